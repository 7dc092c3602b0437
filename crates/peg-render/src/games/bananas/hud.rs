//! The panels along the top of the ride.

use emath::{Pos2, Rect, easing, lerp, pos2, vec2};
use peg_core::bananas::{Bananas, Zone};

use super::BananasView;
use super::effects::{Beat, Effects, token_color};
use super::layout::Layout;
use super::world::Way;
use crate::cabinet::SCREEN;
use crate::cabinet::panel::{caption_in, draw_bar, figure, number, points};
use crate::motion::Pulse;
use crate::paint::square;
use crate::theme::{self, ALARM, GILT, GOLD, INK, MINT, MIST};
use crate::{Outline, Painter, Rgba, Text};

/// The width of the part of the middle panel that has the level's number.
const LEVEL_WIDTH: f32 = 76.0;
/// The strip of the lap is drawn in this many pieces.
const LAP_PIECES: u8 = 100;
/// The size of the tags that hang under the corner panels.
const TAG_HEIGHT: f32 = 42.0;

pub(super) fn draw(view: &BananasView, game: &Bananas, painter: &mut Painter, layout: &Layout) {
    let effects = &view.effects;
    let level = layout.goal.with_max_x(layout.goal.left() + LEVEL_WIDTH);
    for panel in [layout.score, layout.goal, layout.health] {
        theme::panel(painter, panel);
    }
    for (panel, caption) in [(layout.score, "SCORE"), (level, "LEVEL"), (layout.health, "HEALTH")] {
        caption_in(painter, panel, caption, MIST);
    }
    number(
        painter,
        layout.score,
        &points(effects.score),
        GILT,
        Pulse(0.7 * effects.pulses[Beat::Hit].0),
    );
    number(
        painter,
        level,
        &game.lap().number.to_string(),
        [Rgba::WHITE; 2],
        effects.pulses[Beat::Level],
    );
    let bars = layout.goal.with_min_x(level.right()).with_max_x(layout.goal.right() - 16.0);
    draw_goal(
        effects,
        game,
        painter,
        bars.with_min_y(bars.top() + 12.0).with_max_y(bars.top() + 38.0),
    );
    let strip = Rect::from_x_y_ranges(
        bars.left() + 36.0..=bars.right() - 4.0,
        bars.top() + 47.0..=bars.top() + 55.0,
    );
    draw_lap(&view.world.way, game.progress() as f32, painter, strip);
    draw_hearts(effects, painter, figure(layout.health));
    let tag = |panel: Rect| {
        Rect::from_min_size(panel.left_bottom() + vec2(0.0, 7.0), vec2(panel.width(), TAG_HEIGHT))
    };
    draw_run(game.run(), effects.pulses[Beat::Hit], painter, tag(layout.score));
    draw_multiplier(effects, game, painter, tag(layout.health));
    effects
        .callouts
        .draw(&mut painter.shifted(vec2(layout.window.center().x - SCREEN.x / 2.0, 0.0)));
}

/// This lap's points, as a bar that the goal fills.
fn draw_goal(effects: &Effects, game: &Bananas, painter: &mut Painter, bar: Rect) {
    let (share, pulse) =
        ((effects.lap_score.0 / game.goal().0 as f64) as f32, effects.pulses[Beat::Goal]);
    let is_met = game.lap().tally.score >= game.goal();
    let color = if is_met { Rgba::hex(0x20b070) } else { Rgba::hex(0xe88018) };
    draw_bar(painter, bar, share, color);
    if is_met {
        painter.frame(bar.expand(4.0 * pulse.sharp()), bar.height() / 2.0, 2.0, MINT);
    }
    let caption = Text::new(if is_met { "GOAL MET" } else { "GOAL" }, 14.0).spaced().edged().left();
    painter.text(bar.left_center() + vec2(12.0, 0.0), caption);
    let figures = format!("{} / {}", points(effects.lap_score), theme::grouped(game.goal()));
    painter.figures(
        bar.right_center() - vec2(12.0, 0.0),
        Text::new(&figures, 19.0).right().within(bar.width() - 110.0),
    );
}

/// The lap in the colours of its zones, with a bead where the cart is.
fn draw_lap(way: &Way, progress: f32, painter: &mut Painter, strip: Rect) {
    painter.text(
        strip.left_center() - vec2(34.0, 0.0),
        Text::new("LAP", 12.0).color(MIST).spaced().left(),
    );
    let across = |piece: u8| f32::from(piece) / f32::from(LAP_PIECES);
    let zones: Vec<Zone> =
        (0..LAP_PIECES).map(|it| way.zone(f64::from(across(it)) * way.length())).collect();
    let local = Rect::from_min_size(Pos2::ZERO, strip.size());
    let sprite = painter.sprite(&zones, local.expand(2.0), |painter| {
        painter.rect(local.expand(1.5), 5.5, INK);
        for (zone, piece) in zones.iter().zip(0..) {
            let [from, to] = [piece, piece + 1].map(|it| local.width() * across(it));
            let color = match zone {
                Zone::Town => 0xffd27c,
                Zone::Hell => 0xf04838,
                _ => 0x6cc44a,
            };
            painter.clipped(Rect::from_x_y_ranges(from..=to, local.y_range())).rect(
                local,
                4.0,
                Rgba::hex(color),
            );
        }
    });
    painter.stamp(&sprite, strip.min);
    let cart = pos2(lerp(strip.x_range(), progress), strip.center().y);
    painter.rect(strip.with_min_x(cart.x), 4.0, INK.faded(0.45));
    painter.disc(cart, 7.5, INK);
    painter.disc(cart, 5.5, Rgba::WHITE);
}

fn draw_hearts(effects: &Effects, painter: &mut Painter, middle: Pos2) {
    let [hollow, full] = [false, true].map(|is_full| {
        painter.sprite(is_full, square(Pos2::ZERO, 15.0), |painter| {
            let heart = Outline::svg("M0 11C-19-2-8-16 0-6C8-16 19-2 0 11Z");
            painter.stroke(&heart, 3.0, if is_full { INK } else { MIST.faded(0.35) });
            painter.fill(&heart, if is_full { ALARM.mix(Rgba::hex(0xff1838), 0.6) } else { INK });
            if is_full {
                painter.disc(pos2(-5.5, -4.0), 2.2, Rgba::WHITE.faded(0.8));
            }
        })
    });
    for heart in (0..Bananas::FULL_HEALTH).map(|it| it as f32) {
        let at = middle + vec2(28.0 * (heart - (Bananas::FULL_HEALTH - 1) as f32 / 2.0), 1.0);
        let size = (effects.health.0 as f32 - heart).clamp(0.0, 1.0);
        painter.stamp(&hollow, at);
        painter.stamp_scaled(&full, at, size * (1.0 + 0.3 * effects.pulses[Beat::Burn].sharp()));
    }
}

/// The hits in a row, and a pip for each toward the next bonus.
fn draw_run(run: u32, hit: Pulse, painter: &mut Painter, tag: Rect) {
    if run == 0 {
        return;
    }
    theme::panel(painter, tag);
    let words = format!("{run} in a row");
    let words = painter.text_sprite(Text::new(&words, 17.0).edged().within(tag.width()));
    painter.stamp_scaled(&words, tag.center() - vec2(0.0, 7.0), 1.0 + 0.25 * hit.sharp());
    for pip in 0..Bananas::RUN_LENGTH {
        let at =
            tag.center() + vec2(17.0 * (pip as f32 - (Bananas::RUN_LENGTH - 1) as f32 / 2.0), 10.0);
        painter.disc(at, 5.5, INK);
        painter.disc(
            at,
            4.0,
            if pip <= (run - 1) % Bananas::RUN_LENGTH { GOLD } else { MIST.faded(0.3) },
        );
    }
}

/// The token in force, and the time that it has left.
fn draw_multiplier(effects: &Effects, game: &Bananas, painter: &mut Painter, tag: Rect) {
    if effects.boosted.0 == 0.0 {
        return;
    }
    let (painter, color) = (&mut painter.faded(effects.boosted.0), token_color(effects.multiplier));
    theme::panel(painter, tag);
    let times = format!("{}x", effects.multiplier);
    let times = painter.text_sprite(Text::new(&times, 30.0).gradient([Rgba::WHITE, color]).edged());
    let size = easing::back_out(effects.boosted.0) + 0.6 * effects.pulses[Beat::Token].sharp();
    painter.stamp_scaled(&times, tag.left_center() + vec2(30.0, 0.0), size);
    let left = game.token().map_or(0.0, |(_, left)| left.seconds().0);
    let bar =
        Rect::from_min_size(tag.left_center() + vec2(56.0, -7.0), vec2(tag.width() - 92.0, 14.0));
    draw_bar(painter, bar, (left / Bananas::TOKEN_TIME.seconds().0) as f32, color);
    painter
        .figures(tag.right_center() - vec2(20.0, 0.0), Text::new(&left.ceil().to_string(), 18.0));
}
