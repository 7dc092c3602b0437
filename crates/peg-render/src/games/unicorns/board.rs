//! All that moves on the map, drawn in the units of the art.

use std::f32::consts::TAU;

use emath::{Vec2, vec2};
use peg_core::unicorns::{Forecast, Ground, Leg, Unicorns};
use peg_core::{Game, Outcome};

use super::UnicornsView;
use super::art::things::{self, WRONG, radians};
use super::art::{ends, walkway};
use super::effects::Beat;
use super::layout::{TILE, middle};
use super::scene::{self, SURFACE};
use crate::cabinet::place;
use crate::sketch::PAPER;
use crate::{Painter, Rgba};

/// How many marks a foreseen path has in each tile, and how many tiles they march in a second.
const MARKS: u8 = 2;
const MARCH: f32 = 0.5;

/// How far to their right the herd's marks keep, and the clouds', so that all ways along a path show.
const LANES: [f32; 2] = [7.0, 18.0];

/// The clouds' marks are as dark as they are.
const CLOUD_ROUTE: Rgba = Rgba::hex(0x3d3a63);

pub(super) fn draw(
    view: &UnicornsView,
    game: &Unicorns,
    painter: &mut Painter,
    between_ticks: f32,
) {
    let (effects, is_playing) = (&view.effects, game.outcome() == Outcome::Playing);
    let clock = (!effects.is_calm && !view.is_still).then_some(effects.clock);
    let forecast = view.forecast.as_ref().filter(|_| is_playing);
    if is_playing {
        draw_hover(view, game, painter);
    }
    forecast.inspect(|forecast| draw_forecast(painter, forecast, clock.unwrap_or(0.0)));
    effects.arrows.draw(painter, game.arrows());
    if let Some(ghost) = view.ghost.filter(|it| is_playing && game.refusal(it.tile).is_none()) {
        let sprite = things::arrow(painter, ghost.facing);
        painter.faded(0.6).stamp(&sprite, middle(ghost.tile) + SURFACE);
    }
    draw_ends(view, game, painter, clock.unwrap_or(0.0));
    scene::draw_pickups(painter, game.map(), clock);
    for &tile in forecast.iter().flat_map(|forecast| &forecast.missed) {
        let lasso = things::lasso(painter);
        painter.stamp(&lasso, middle(tile) + SURFACE);
    }
    effects.draw_cast(painter, game, between_ticks);

    let refused = effects.pulses[Beat::Refused];
    if refused.0 > 0.0 {
        let shake = if effects.is_calm { 0.0 } else { 6.0 * refused.wobble(3.0) };
        let (cross, at) =
            (things::cross(painter), middle(effects.refused) + SURFACE + Vec2::X * shake);
        painter.faded(3.0 * refused.0).stamp(&cross, at);
    }
    effects.particles.draw(painter, effects.is_calm, place);
}

fn draw_hover(view: &UnicornsView, game: &Unicorns, painter: &mut Painter) {
    if let Some(tile) = view.hover.filter(|&tile| game.map().get(tile) != Ground::Sky) {
        let tread = walkway::TREAD.translate(middle(tile).to_vec2()).shrink(1.0);
        let color = if game.refusal(tile).is_some() { WRONG.mix(PAPER, 0.3) } else { Rgba::WHITE };
        painter.rect(tread, 11.0, color.faded(0.35));
        painter.frame(tread, 11.0, 2.5, color);
    }
}

/// Chevrons for the herd, and dark dots for the clouds.
pub(super) fn draw_forecast(painter: &mut Painter, forecast: &Forecast, clock: f32) {
    let marks = |leg: &Leg, lane: f32| {
        let (way, from) = (Vec2::angled(radians(leg.facing)), middle(leg.from) + SURFACE);
        let marched = (clock * MARCH * f32::from(MARKS)).fract();
        (0..MARKS).map(move |mark| {
            from + way * TILE * (f32::from(mark) + marched) / f32::from(MARKS) - way.rot90() * lane
        })
    };
    for leg in &forecast.clouds {
        let way = Vec2::angled(radians(leg.facing));
        for at in marks(leg, LANES[1]) {
            for wing in [way.rot90(), -way.rot90()] {
                painter.line([at + way * 3.5, at + (wing - way) * 4.5], 3.4, CLOUD_ROUTE);
            }
        }
    }
    for leg in &forecast.herd {
        let (way, from) = (Vec2::angled(radians(leg.facing)), middle(leg.from) + SURFACE);
        let from = from - way.rot90() * LANES[0];
        painter.line(
            [from + way * LANES[0], from + way * (TILE - LANES[0])],
            2.2,
            things::ROUTE.faded(0.55),
        );
    }
    for leg in &forecast.herd {
        let chevron = things::chevron(painter, leg.facing);
        marks(leg, LANES[0]).for_each(|at| painter.stamp(&chevron, at));
    }
}

fn draw_ends(view: &UnicornsView, game: &Unicorns, painter: &mut Painter, clock: f32) {
    let (open, pulses) = (view.effects.open.0, &view.effects.pulses);
    for goal in game.map().find(Ground::Goal) {
        if open > 0.0 {
            let (at, light) = (middle(goal) - vec2(0.0, 14.0), Rgba::hex(0xfff4a8).faded(open));
            painter.glow(at, 66.0, light.faded(0.8));
            for ray in 0..10u8 {
                let way = Vec2::angled(TAU * f32::from(ray) / 10.0 + 0.4 * clock);
                painter.dart([at + way * 56.0, at + way * 24.0], 5.0, light);
            }
        }
        scene::draw_goal(painter, goal, open, game.coins_left(), 0.4 * pulses[Beat::Coin].sharp());
    }
    for start in game.map().find(Ground::Start).filter(|_| game.waiting() > 0) {
        let tally = ends::tally(painter, game.waiting());
        painter.stamp(&tally, middle(start) + ends::TALLY);
    }
}
