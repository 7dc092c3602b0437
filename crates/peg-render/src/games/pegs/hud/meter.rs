//! The meter that fills, one orange peg at a time, toward each multiplier.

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

impl Hud<'_> {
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
        let Some(area) = below_figure(self.layout.multiplier) else {
            return self.small_meter(painter, liquid);
        };
        let tube = area.with_max_x(area.left() + TUBE_WIDTH);
        let inside = tube.shrink(3.0);
        let y = |stretches: f32| {
            lerp(inside.bottom()..=inside.top(), stretches / MULTIPLIERS.len() as f32)
        };
        let key = (self.palette, self.game.orange_left());
        let scale = painter.sprite(key, area.expand(4.0), |painter| {
            self.palette.draw_well(painter, tube, 8.0);
            painter.frame(tube.expand(1.0), 9.0, 1.4, self.palette.trim.plain().faded(0.7));
            for ((multiplier, [_, end]), index) in self.stretches().zip(0u8..) {
                let ys = y(f32::from(index + 1)) - 1.0..=y(f32::from(index)) - 5.0;
                self.badge(
                    painter,
                    Rect::from_x_y_ranges(tube.right() + 7.0..=area.right(), ys),
                    multiplier,
                    end,
                );
            }
        });
        painter.stamp(&scale, Pos2::ZERO);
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

    /// A multiplier that starts with `end` orange pegs left: gold once reached, and ringed if it is next.
    fn badge(&self, painter: &mut Painter, rect: Rect, multiplier: u32, end: u32) {
        let (current, quiet) = (self.game.multiplier(), self.palette.quiet);
        let is_next =
            MULTIPLIERS.iter().find(|&&(it, _)| it > current).is_some_and(|it| it.0 == multiplier);
        let name = format!("×{multiplier}");
        let name = Text::new(&name, 24.0);
        if multiplier == current {
            painter.gradient_rect(rect, 10.0, [Rgba::hex(0xffe89c), GILT[1]]);
            return painter.text(rect.center(), name.color(INK));
        }
        self.palette.draw_well(painter, rect, 10.0);
        if is_next {
            painter.frame(rect, 10.0, 1.8, GOLD);
            painter.text(rect.center() - vec2(0.0, 8.0), name);
            let to_go = format!("{} to go", self.game.orange_left() - end);
            painter.text(
                rect.center() + vec2(0.0, 13.0),
                Text::new(&to_go, 14.0).color(GOLD).within(rect.width() - 8.0),
            );
        } else if multiplier < current {
            painter.text(rect.center(), name.gradient(GILT));
        } else {
            painter.text(rect.center(), name.color(quiet.faded(0.55)));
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
