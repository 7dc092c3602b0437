//! The meter that fills, one orange peg at a time, toward each multiplier.

use std::cmp::Ordering;

use emath::{Pos2, Rect, lerp, pos2, vec2};
use peg_core::pegs::{Color, MULTIPLIERS};

use super::{Hud, below_figure};
use crate::pegs::art::Gloss;
use crate::pegs::effects::Beat;
use crate::theme::{GILT, GOLD, INK};
use crate::{Painter, Rgba, Text};

const TUBE_WIDTH: f32 = 26.0;

/// A stretch of the tube has a notch for each of its pegs, if it has no more than this.
const MOST_NOTCHES: u32 = 12;

/// Where a multiplier lies on the player's way.
#[derive(Clone, Copy, Hash)]
enum Standing {
    Passed,
    Current,
    Next { to_go: u32 },
    Far,
}

impl Hud<'_> {
    /// The whole meter and its tube, if there is room for them.
    fn meter_places(&self) -> Option<(Rect, Rect)> {
        below_figure(self.layout.multiplier)
            .map(|area| (area, area.with_max_x(area.left() + TUBE_WIDTH)))
    }

    pub(super) fn empty_meter(&self, painter: &mut Painter) {
        if let Some((_, tube)) = self.meter_places() {
            self.palette.draw_tube(painter, tube, 8.0);
        }
    }

    /// Each multiplier, with the orange pegs left as its stretch starts and as it ends.
    fn stretches(&self) -> impl Iterator<Item = (u32, [u32; 2])> {
        let starts =
            [self.view.oranges].into_iter().chain(MULTIPLIERS.iter().map(|&(_, most)| most));
        MULTIPLIERS
            .iter()
            .zip(starts)
            .map(|(&(multiplier, end), start)| (multiplier, [start.max(end + 1), end]))
    }

    /// How full each stretch is.
    fn fillings(&self) -> impl Iterator<Item = f32> {
        let left = self.effects.readings.orange_left.0 as f32;
        self.stretches().map(move |(_, [start, end])| {
            ((start as f32 - left) / (start - end) as f32).clamp(0.0, 1.0)
        })
    }

    pub(super) fn meter(&self, painter: &mut Painter) {
        let Gloss([light, plain, _]) = Gloss::of(Color::Orange);
        let flare = self.effects.pulses[Beat::Orange].sharp() * f32::from(!self.view.is_calm);
        let liquid = [light, plain].map(|color| color.mix(Rgba::WHITE, 0.5 * flare));
        let Some((area, tube)) = self.meter_places() else {
            return self.small_meter(painter, liquid);
        };
        let inside = tube.shrink(3.0);
        let y = |stretches: f32| {
            lerp(inside.bottom()..=inside.top(), stretches / MULTIPLIERS.len() as f32)
        };
        for ((multiplier, [_, end]), index) in self.stretches().zip(0u8..) {
            let ys = y(f32::from(index + 1)) - 1.0..=y(f32::from(index)) - 5.0;
            let rect = Rect::from_x_y_ranges(tube.right() + 7.0..=area.right(), ys);
            let standing = self.standing(multiplier, end);
            let badge =
                painter.sprite((self.palette, multiplier, standing), rect.expand(2.0), |painter| {
                    self.badge(painter, rect, multiplier, standing);
                });
            painter.stamp(&badge, Pos2::ZERO);
        }
        painter.gradient_rect(inside.with_min_y(y(self.fillings().sum())), 5.0, liquid);

        let glass = painter.sprite((self.palette, self.view.oranges), tube, |painter| {
            for ((_, [start, end]), index) in self.stretches().zip(0u8..) {
                let notches = if start - end > MOST_NOTCHES { 1 } else { start - end };
                for notch in u32::from(index == 0)..notches {
                    let y = y(f32::from(index) + notch as f32 / notches as f32);
                    let (width, opacity) = if notch == 0 { (3.0, 1.0) } else { (1.4, 0.7) };
                    let ends = [inside.left(), inside.right()].map(|x| pos2(x, y));
                    painter.line(ends, width, self.palette.panel[1].faded(opacity));
                }
            }
            let sheen =
                Rect::from_min_size(inside.min + vec2(3.0, 4.0), vec2(4.0, inside.height() - 8.0));
            painter.rect(sheen, 2.0, Rgba::WHITE.faded(0.2));
        });
        painter.stamp(&glass, Pos2::ZERO);
    }

    /// The standing of a multiplier that starts with `end` orange pegs left.
    fn standing(&self, multiplier: u32, end: u32) -> Standing {
        let current = self.game.multiplier();
        let next = MULTIPLIERS.iter().map(|&(it, _)| it).find(|&it| it > current);
        match multiplier.cmp(&current) {
            Ordering::Less => Standing::Passed,
            Ordering::Equal => Standing::Current,
            _ if next == Some(multiplier) => {
                Standing::Next { to_go: self.game.orange_left() - end }
            }
            _ => Standing::Far,
        }
    }

    fn badge(&self, painter: &mut Painter, rect: Rect, multiplier: u32, standing: Standing) {
        let name = format!("×{multiplier}");
        let name = Text::new(&name, 24.0);
        self.palette.draw_well(painter, rect, 10.0);
        match standing {
            Standing::Passed => painter.text(rect.center(), name.gradient(GILT)),
            Standing::Current => {
                painter.gradient_rect(rect, 10.0, [Rgba::hex(0xffe89c), GILT[1]]);
                painter.text(rect.center(), name.color(INK));
            }
            Standing::Next { to_go } => {
                painter.frame(rect, 10.0, 1.8, GOLD);
                painter.text(rect.center() - vec2(0.0, 8.0), name);
                let to_go = format!("{to_go} to go");
                let to_go = Text::new(&to_go, 14.0).color(GOLD).within(rect.width() - 8.0);
                painter.text(rect.center() + vec2(0.0, 13.0), to_go);
            }
            Standing::Far => {
                painter.text(rect.center(), name.color(self.palette.quiet.faded(0.55)));
            }
        }
    }

    /// With no room for the tube, a bar along the panel's foot fills toward the next multiplier.
    fn small_meter(&self, painter: &mut Painter, liquid: [Rgba; 2]) {
        let panel = self.layout.multiplier;
        let bar = Rect::from_min_max(
            panel.left_bottom() + vec2(14.0, -12.0),
            panel.max - vec2(14.0, 6.0),
        );
        let filled = self.fillings().find(|&filled| filled < 1.0).unwrap_or(1.0);
        self.palette.draw_well(painter, bar, 3.0);
        painter.gradient_rect(bar.with_max_x(lerp(bar.x_range(), filled)), 3.0, liquid);
    }
}
