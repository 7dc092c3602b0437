//! The panels, countdowns and announcements that lie over the view.

mod badges;
mod cues;
mod minimap;

use emath::{Rect, vec2};
use peg_core::chomp::Chomp;
use peg_core::{Game, TICKS_PER_SECOND, Tick};

use super::Layout;
use super::enemies::enemy_name;
use super::moment::Moment;
use super::palette::{CHERRY, CREAM, VENOM};
use crate::cabinet::{SCREEN, panel};
use crate::motion::Pulse;
use crate::theme::{self, ALARM, GILT};
use crate::{Painter, Rgba, Sprite, Text};

/// A panel's edge, its face from top to bottom, and its caption.
const EDGE: Rgba = Rgba::hex(0xd07cb0);
const FACE: [Rgba; 2] = [Rgba::hex(0x5c2a68), Rgba::hex(0x361848)];
const QUIET: Rgba = Rgba::hex(0xf4c4e4);

/// The height of a countdown, and the gap above it.
const COUNTDOWN: (f32, f32) = (46.0, 6.0);
/// The time to the next enemy is shown in red once it is this short.
const IMMINENT: Tick = Tick(3 * TICKS_PER_SECOND);

pub(super) fn draw(stage: &mut Painter, moment: &Moment, layout: &Layout) {
    let Moment { game, effects, .. } = moment;
    let still = Pulse(0.0);
    let scored = if moment.is_calm { still } else { effects.scored };
    reading(stage, layout.score, "SCORE", &panel::points(effects.score), GILT, scored);
    let survived = Tick(game.tick().0 - game.tick().0 % TICKS_PER_SECOND);
    reading(stage, layout.clock, "SURVIVED", &theme::clock(survived), [CREAM; 2], still);
    let (caption, figure, color) = match game.next_arrival().map(|due| due.since(game.tick())) {
        Some(wait) => {
            ("NEXT ENEMY", theme::clock(wait), if wait <= IMMINENT { ALARM } else { CREAM })
        }
        None => ("ENEMY SPEED", format!("+{:.0}%", 100.0 * (game.haste() - 1.0)), ALARM),
    };
    reading(stage, layout.arrival, caption, &figure, [color; 2], still);
    draw_countdowns(stage, moment, layout.score);
    minimap::draw(stage, moment, layout.map);
    cues::draw(stage, moment, layout);
    effects.callouts.draw(&mut stage.shifted(vec2((layout.window.width() - SCREEN.x) / 2.0, 0.0)));
    if let Some(captor) = game.captor() {
        let words = format!("Caught by the {}!", enemy_name(captor.hunt()));
        let words = Text::new(&words, 46.0).gradient(GILT).edged();
        stage.faded(moment.turned()).text(layout.banner - vec2(0.0, 52.0), words);
    }
}

fn draw_panel(stage: &mut Painter, rect: Rect) {
    theme::tinted_panel(stage, rect, EDGE, FACE);
}

fn reading(
    stage: &mut Painter,
    rect: Rect,
    caption: &str,
    figure: &str,
    colors: [Rgba; 2],
    pulse: Pulse,
) {
    draw_panel(stage, rect);
    panel::caption_in(stage, rect, caption, QUIET);
    panel::number(stage, rect, figure, colors, pulse);
}

/// The cherry's hangs under `above`, and the poison's under whichever is last.
fn draw_countdowns(stage: &mut Painter, Moment { game, effects, .. }: &Moment, above: Rect) {
    let (height, gap) = COUNTDOWN;
    let first =
        Rect::from_min_size(above.left_bottom() + vec2(0.0, gap), vec2(above.width(), height));
    if effects.feasting.0 > 0.0 {
        let (left, sign) = (game.cherry_left().unwrap_or_default(), badges::cherry(stage, 12.0));
        let caption = match left > Chomp::CHERRY_WARNING {
            true => format!("NEXT +{}", theme::grouped(game.bounty())),
            false => "ENDING!".into(),
        };
        let stage = &mut stage.faded(effects.feasting.0);
        countdown(stage, first, (&sign, &caption, CHERRY), [left, Chomp::CHERRY_TIME]);
    }
    if effects.queasy.0 > 0.0 {
        let (left, sign) = (game.poison_left().unwrap_or_default(), badges::poison(stage, 12.0));
        let rect = first.translate(vec2(0.0, (height + gap) * effects.feasting.0));
        let stage = &mut stage.faded(effects.queasy.0);
        countdown(stage, rect, (&sign, "SLOWED", VENOM), [left, Chomp::POISON_TIME]);
    }
}

fn countdown(
    stage: &mut Painter,
    rect: Rect,
    (sign, caption, color): (&Sprite, &str, Rgba),
    [left, whole]: [Tick; 2],
) {
    draw_panel(stage, rect);
    stage.stamp(sign, rect.left_center() + vec2(23.0, 0.0));
    let tube = Rect::from_min_max(rect.min + vec2(43.0, 25.0), rect.max - vec2(12.0, 8.0));
    let caption = theme::caption(caption).color(QUIET).left().within(tube.width() - 12.0);
    stage.text(tube.left_top() - vec2(0.0, 10.0), caption);
    let seconds = left.0.div_ceil(TICKS_PER_SECOND).to_string();
    stage.text(tube.right_top() - vec2(0.0, 10.0), Text::new(&seconds, 16.0).right());
    panel::draw_bar(stage, tube, left.0 as f32 / whole.0 as f32, color);
}
