//! The line of time, with its marks and a knob to drag.

use egui::{CursorIcon, Pos2, Rangef, Rect, Sense, lerp, pos2, vec2};
use peg_core::Tick;
use peg_render::theme::{self, ALARM, GILT, GOLD, INK, MINT, MIST};
use peg_render::{Outline, Painter, Rgba, Text};

use super::transport::Transport;
use crate::games::{MarkKind, Playable};
use crate::ui::{Ui, draw_knob};

/// The room at each end for a time.
const TIME_WIDTH: f32 = 78.0;

/// Of the marks of a kind that are closer than this, only the first is drawn.
const CROWDING: f32 = 7.0;

/// The pointer names a mark that is this near.
const REACH: f32 = 8.0;

/// Between ticks and places along the track.
struct Scale {
    track: Rangef,
    start: Tick,
    length: f32,
}

impl Scale {
    fn x(&self, tick: Tick) -> f32 {
        lerp(self.track, (tick.since(self.start).0 as f32 / self.length).min(1.0))
    }

    fn tick(&self, x: f32) -> Tick {
        let share = ((x - self.track.min) / self.track.span()).clamp(0.0, 1.0);
        self.start + Tick((share * self.length).round() as u32)
    }
}

/// Returns the tick that the knob is being held at, if it is.
pub(super) fn show<G: Playable>(
    painter: &mut Painter,
    ui: &Ui,
    rect: Rect,
    transport: &Transport<G>,
) -> Option<Tick> {
    let (start, end) = (transport.start(), transport.end());
    let area = rect.shrink2(vec2(TIME_WIDTH, 0.0));
    let track =
        Rect::from_center_size(area.center() + vec2(0.0, 4.0), vec2(area.width() - 24.0, 8.0));
    let scale = Scale { track: track.x_range(), start, length: end.since(start).0.max(1) as f32 };

    let response = ui.area(painter, area, "Seek bar", Sense::CLICK | Sense::DRAG);
    let tick_at = |at: Option<Pos2>| {
        Some(scale.tick(ui.locate(painter, at.filter(|_| ui.is_enabled)?).x).min(end))
    };
    let held = tick_at(response.interact_pointer_pos());
    let pointed = held.or(tick_at(response.hover_pos()).filter(|_| !ui.keyboard.is_in_use()));
    let now = held.unwrap_or(transport.now());

    let ends = [
        (now, rect.with_max_x(area.left()), "Tick"),
        (end, rect.with_min_x(area.right()), "Ends at tick"),
    ];
    for ((tick, place, name), color) in ends.into_iter().zip([Rgba::WHITE, MIST]) {
        let (clock, ticks) = (theme::stopwatch(tick.since(start)), format!("tick {tick}"));
        painter.text(place.center() - vec2(0.0, 5.0), Text::new(&clock, 19.0).color(color));
        painter
            .text(place.center() + vec2(0.0, 11.0), Text::new(&ticks, 12.0).color(MIST.faded(0.8)));
        ui.area(painter, place, &format!("{name} {tick}"), Sense::hover());
    }

    let groove = track.expand2(vec2(4.0, 0.0));
    theme::well(painter, groove.expand(1.5), 5.5);
    let surveyed = transport.surveyed();
    painter.rect(groove.with_max_x(scale.x(surveyed.game().tick()) + 4.0), 4.0, MIST.faded(0.38));
    painter.gradient_rect(groove.with_max_x(scale.x(now)), 4.0, [GOLD, GILT[1]]);
    if let Some(divergence) = surveyed.divergence() {
        painter.rect(groove.with_min_x(scale.x(divergence.after) - 4.0), 4.0, ALARM.faded(0.8));
    }
    draw_marks(painter, transport, &scale, track.top());
    draw_knob(painter, pos2(scale.x(now), track.center().y), pointed.is_some());
    if let Some(tick) = pointed {
        response.on_hover_cursor(CursorIcon::PointingHand);
        draw_bubble(
            painter,
            ui,
            pos2(scale.x(tick), rect.top() - 20.0),
            &describe(transport, &scale, tick),
        );
    }
    held
}

/// Each kind has its own shape, and stands on the track.
fn draw_marks<G: Playable>(
    painter: &mut Painter,
    transport: &Transport<G>,
    scale: &Scale,
    top: f32,
) {
    for kind in [MarkKind::Highlight, MarkKind::Move, MarkKind::Climax] {
        let bounds = Rect::from_min_max(pos2(-10.0, -20.0), pos2(10.0, 10.0));
        let sprite = painter.sprite(kind as u8, bounds, |painter| {
            let (shape, size, color) = match kind {
                MarkKind::Highlight => (Outline::star(2, 1.0, 0.8), 4.5, MINT),
                MarkKind::Move => (Outline::svg("M-1-1H1L0 1z"), 5.0, Rgba::WHITE),
                MarkKind::Climax => (Outline::star(5, 1.0, 0.48), 8.0, GOLD),
            };
            let shape = shape.placed(pos2(0.0, -3.0 - size), size, 0.0);
            painter.line([pos2(0.0, 1.0), pos2(0.0, 7.0)], 1.5, INK.faded(0.5));
            painter.stroke(&shape, 2.0, INK);
            painter.fill(&shape, color);
        });
        let mut free_from = f32::MIN;
        for (tick, _) in transport.marks.all().iter().filter(|(_, mark)| mark.kind == kind) {
            let x = scale.x(*tick);
            if x >= free_from {
                painter.stamp(&sprite, pos2(x, top));
                free_from = x + CROWDING;
            }
        }
    }
}

/// The time at `tick`, and the mark that is there.
fn describe<G: Playable>(transport: &Transport<G>, scale: &Scale, tick: Tick) -> String {
    let clock = theme::stopwatch(tick.since(scale.start));
    let nearest = transport.marks.all().iter().min_by_key(|(other, _)| other.0.abs_diff(tick.0));
    match nearest.filter(|&&(other, _)| (scale.x(other) - scale.x(tick)).abs() <= REACH) {
        Some((_, mark)) => format!("{clock} · {}", mark.name),
        None => clock,
    }
}

fn draw_bubble(painter: &mut Painter, ui: &Ui, at: Pos2, words: &str) {
    let text = Text::new(words, 15.0);
    let bubble = Rect::from_center_size(at, vec2(painter.text_width(text) + 22.0, 28.0));
    ui.tip_plate(painter, bubble, words);
    painter.text(at, text);
}
