//! The panels around the board.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2, lerp, pos2, vec2};
use peg_core::pegs::{Color, MULTIPLIERS, PegState, Pegs};
use peg_core::{Game, Score, Seconds, Tick};

use super::PegsView;
use super::art::{self, Gloss};
use super::layout::{Layout, SCREEN};
use crate::theme::{self, ALARM, GILT, GOLD, INK, MIST};
use crate::{Painter, Pose, Rgba, Text};

/// The clock turns red with this much left.
const HURRY: Tick = Seconds(30.0).ticks();

/// How many balls the rack shows.
const RACK_SLOTS: u8 = 10;

/// The depth gauge marks orange pegs in so many bands.
const GAUGE_BANDS: u8 = 60;

/// Where a panel's number goes.
fn figure(panel: Rect) -> Pos2 {
    panel.center_top() + vec2(0.0, panel.height().min(84.0) * 0.65)
}

/// The space under a tall panel's number, if it has any.
fn below_figure(panel: Rect) -> Option<Rect> {
    Some(Rect::from_min_max(panel.min + vec2(12.0, 84.0), panel.max - vec2(12.0, 14.0)))
        .filter(Rect::is_positive)
}

/// Draws all that never changes.
pub(super) fn draw_panels(painter: &mut Painter, layout: &Layout) {
    let panels = [
        (layout.score, "SCORE"),
        (layout.time, "TIME"),
        (layout.balls, "BALLS"),
        (layout.orange, "ORANGE"),
        (layout.pegs, "PEGS"),
        (layout.multiplier, "MULTIPLIER"),
    ];
    for (panel, caption) in panels {
        theme::panel(painter, panel);
        painter.text(panel.center_top() + vec2(0.0, 21.0), theme::caption(caption));
    }
}

pub(super) fn draw(view: &PegsView, game: &Pegs, painter: &mut Painter, layout: &Layout) {
    let effects = &view.effects;
    let number = |painter: &mut Painter, panel: Rect, text: &str, colors: [Rgba; 2]| {
        painter.text(
            figure(panel),
            Text::new(text, 32.0).gradient(colors).within(panel.width() - 18.0),
        );
    };
    let warning_if = |is_low: bool| [if is_low { ALARM } else { Rgba::WHITE }; 2];
    number(painter, layout.score, &theme::grouped(Score(effects.score.round() as i64)), GILT);
    if let Some(left) = game.time_left() {
        let is_late = left <= HURRY && !game.is_finale();
        number(painter, layout.time, &theme::clock(left), warning_if(is_late));
    }
    number(
        painter,
        layout.balls,
        &game.balls_left().to_string(),
        warning_if(game.balls_left() <= 2),
    );
    count(painter, layout.orange, &[Color::Orange], game.orange_left());
    count(painter, layout.pegs, &[Color::Blue, Color::Orange, Color::Green], game.pegs_left());

    let multiplier = format!("×{}", game.multiplier());
    let multiplier = painter.text_sprite(Text::new(&multiplier, 32.0).gradient(GILT));
    match effects.multiplier_rose.0 {
        0.0 => painter.stamp(&multiplier, figure(layout.multiplier)),
        rose => painter
            .pose(&multiplier, Pose::at(figure(layout.multiplier)).scaled(1.0 + 0.6 * rose * rose)),
    }

    if let Some(area) = below_figure(layout.balls) {
        rack(painter, area, effects.balls_left as f32);
    }
    if let Some(area) = below_figure(layout.multiplier) {
        ladder(painter, area, game.multiplier());
    }
    if game.level().is_tall() {
        depth_gauge(view, game, painter, layout.depth_gauge);
    }
    headings(view, game, painter, layout.board);
}

/// The level's name and the points of the shot in play, in the corners beside the cannon.
fn headings(view: &PegsView, game: &Pegs, painter: &mut Painter, board: Rect) {
    let name = Text::new(&game.level().name, 20.0).color(Rgba::hex(0xe9e4ff)).left().within(280.0);
    painter
        .faded(0.9 - view.camera.top() as f32 / 60.0)
        .text(board.left_top() + vec2(18.0, 26.0), name);
    if game.shot_points() > Score(0) {
        let points = format!("{} × {}", theme::grouped(game.shot_points()), game.multiplier());
        painter.text(
            board.right_top() + vec2(-18.0, 26.0),
            Text::new(&points, 22.0).gradient(GILT).edged().right(),
        );
    }
}

/// A peg or a cluster of them, and how many are left, side by side.
fn count(painter: &mut Painter, panel: Rect, colors: &[Color], left: u32) {
    let left = left.to_string();
    let text = Text::new(&left, 32.0).left().within(panel.width() - 50.0);
    let start = figure(panel) - vec2(painter.text_width(text) / 2.0 - 15.0, 0.0);
    let (radius, spread) = if colors.len() == 1 { (11.5, 0.0) } else { (7.0, 7.5) };
    for (&color, turn) in colors.iter().zip(0u8..) {
        let icon = art::peg_icon(painter, color, radius);
        let aside = Vec2::angled(TAU * (f32::from(turn) / colors.len() as f32 - 0.25)) * spread;
        painter.stamp(&icon, start - vec2(20.0, 0.0) + aside);
    }
    painter.text(start, text);
}

/// A tube of the balls left. `balls` is fractional while one comes or goes.
fn rack(painter: &mut Painter, area: Rect, balls: f32) {
    let pitch = (area.height() - 8.0) / f32::from(RACK_SLOTS);
    let tube = Rect::from_center_size(area.center(), vec2(pitch + 12.0, area.height()));
    theme::well(painter, tube, tube.width() / 2.0);
    let ball = art::ball(painter, pitch / 2.0 - 1.5, Gloss::RED);
    for slot in (0..RACK_SLOTS).map(f32::from) {
        let at = tube.center_bottom() - vec2(0.0, 4.0 + (slot + 0.5) * pitch);
        match balls - slot {
            1.0.. => painter.stamp(&ball, at),
            ..=0.0 => painter.disc(at, 2.5, MIST.faded(0.2)),
            part => painter.pose(&ball, Pose::at(at).scaled(part)),
        }
    }
}

/// A rung for each multiplier, with the orange pegs left at which it starts.
fn ladder(painter: &mut Painter, area: Rect, current: u32) {
    let pitch = (area.height() + 6.0) / MULTIPLIERS.len() as f32;
    for (&(multiplier, orange_left), step) in MULTIPLIERS.iter().rev().zip(0u8..) {
        let rung = Rect::from_min_size(
            area.min + vec2(0.0, f32::from(step) * pitch),
            vec2(area.width(), pitch - 6.0),
        );
        let is_reached = multiplier <= current;
        let (big, small) = if is_reached { (INK, INK) } else { (MIST, MIST.faded(0.8)) };
        if is_reached {
            let shade = if multiplier == current { 0.0 } else { 0.35 };
            painter.gradient_rect(
                rung,
                10.0,
                [Rgba::hex(0xffe28a), GILT[1]].map(|gold| gold.mix(theme::PANEL[1], shade)),
            );
        } else {
            theme::well(painter, rung, 10.0);
        }
        painter.text(
            rung.center() - vec2(0.0, 7.0),
            Text::new(&format!("×{multiplier}"), 22.0).color(big),
        );
        let when =
            if orange_left == 0 { "last orange".into() } else { format!("{orange_left} or fewer") };
        painter.text(rung.center() + vec2(0.0, 12.5), Text::new(&when, 12.5).color(small));
    }
}

/// The whole level as a strip: where the orange pegs are, and which part is in view.
fn depth_gauge(view: &PegsView, game: &Pegs, painter: &mut Painter, gauge: Rect) {
    let level = game.level();
    painter.rect(gauge, 9.0, GOLD);
    painter.rect(gauge.shrink(1.5), 7.5, INK);
    let track = gauge.shrink2(vec2(3.0, 4.0));
    let y = |depth: f64| lerp(track.y_range(), (depth / level.height) as f32);

    let top = view.camera.top();
    let window = Rect::from_x_y_ranges(
        track.x_range(),
        y(top)..=y(top + f64::from(SCREEN.y)).max(y(top) + 4.0),
    );
    painter.gradient_rect(window, 5.0, [Rgba::hex(0x8676d6), Rgba::hex(0x5a4aa8)]);
    let band = level.height / f64::from(GAUGE_BANDS);
    let is_target = |peg: usize| {
        level.pegs[peg].color == Color::Orange && game.peg_states()[peg] == PegState::Unlit
    };
    let mut has_carried = [false; GAUGE_BANDS as usize];
    for peg in view.pegs_by_depth.carried_between(0.0, level.height).filter(|&peg| is_target(peg)) {
        has_carried[((game.peg_center(peg).y / band) as usize).min(has_carried.len() - 1)] = true;
    }
    for (index, has_carried) in (0..GAUGE_BANDS).zip(has_carried) {
        let depth = f64::from(index) * band;
        if has_carried || view.pegs_by_depth.still_between(depth, depth + band).any(is_target) {
            painter.disc(
                pos2(gauge.center().x, y(depth + band / 2.0)),
                3.2,
                Gloss::of(Color::Orange).plain(),
            );
        }
    }
    if let Some(ball) = game.balls().first() {
        let at = pos2(gauge.center().x, y(ball.center().y.min(level.height)));
        painter.disc(at, 5.0, Rgba::WHITE);
        painter.disc(at, 3.8, Gloss::RED.plain());
    }
}
