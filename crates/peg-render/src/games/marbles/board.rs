//! One frame of all that moves inside the box.

use emath::{Pos2, Rect, lerp, pos2, vec2};
use peg_core::marbles::{Level, Link, Marble, Marbles, Mode, Rail};
use peg_core::{Game, Outcome};

use super::MarblesView;
use super::art::{fixtures, glass};
use super::effects::{Beat, Effects};
use crate::cabinet::{SCREEN, place};
use crate::gloss::Gloss;
use crate::scatter::noise;
use crate::theme::{self, ALARM, GOLD, INK};
use crate::{Painter, Pose, Rgba, Text};

/// The length of each dash of the danger line, and of each gap.
const DASH: f32 = 10.0;

/// Draws through a painter whose origin is the top left of the box.
pub(super) fn draw(view: &MarblesView, game: &Marbles, painter: &mut Painter, between_ticks: f32) {
    let (effects, radius) = (&view.effects, game.radius() as f32);
    // A game that is over has no next tick to move toward.
    let between_ticks = if game.outcome() == Outcome::Playing { between_ticks } else { 1.0 };
    let scene = Scene { view, effects, game, radius, between_ticks };

    effects.fireworks.draw(painter, view.is_calm);
    scene.springs(painter);
    for marble in game.marbles() {
        let shadow = glass::shadow(painter, marble.kind, radius);
        painter.stamp(&shadow, scene.center(&marble));
    }
    game.links().for_each(|link| scene.aura(painter, &link));
    scene.guide(painter);
    // Bombs go on top, so that no neighbour hides a fuse.
    for is_bomb in [false, true] {
        for marble in game.marbles().filter(|it| it.kind.is_bomb == is_bomb) {
            scene.marble(painter, &marble);
        }
    }
    game.links().for_each(|link| scene.bond(painter, &link));
    scene.carriage(painter);
    scene.danger(painter);
    effects.departures.draw(painter, radius, view.is_calm);
    effects.particles.draw(painter, view.is_calm, place);
    effects.tallies.draw(painter);
    effects.draw_announcements(painter);
}

pub(super) struct Scene<'a> {
    pub view: &'a MarblesView,
    pub effects: &'a Effects,
    pub game: &'a Marbles,
    pub radius: f32,
    pub between_ticks: f32,
}

impl Scene<'_> {
    pub(super) fn center(&self, marble: &Marble) -> Pos2 {
        place(marble.previous_center).lerp(place(marble.center), self.between_ticks)
    }

    fn springs(&self, painter: &mut Painter) {
        let pads = self.game.level().springs.iter().zip(self.game.springs());
        for (index, (pad, [before, now])) in pads.enumerate() {
            let struck = self.effects.struck_springs.get(&index).filter(|_| !self.view.is_calm);
            let at = place(before).lerp(place(now), self.between_ticks);
            fixtures::draw_spring(painter, pad, at, struck.map_or(0.0, |it| it.sharp()));
        }
    }

    fn marble(&self, painter: &mut Painter, marble: &Marble) {
        let [before, now] = [marble.previous_angle, marble.angle].map(|it| it.radians() as f32);
        let (at, radians) = (self.center(marble), lerp(before..=now, self.between_ticks));
        let sprite = glass::marble(painter, marble.kind, self.radius, radians);
        painter.pose(&sprite, Pose::at(at));
        if marble.kind.is_bomb && !self.view.is_calm {
            // It burns by the game's clock, so it holds still in a pause.
            let flicker = noise(self.game.tick().0 as f32 / 7.0, marble.id.0 as f32);
            let spark = at + glass::fuse_end(self.radius, radians);
            painter.glow(spark, self.radius * (0.55 + 0.5 * flicker), GOLD.as_light() * 0.8);
        }
    }

    /// A link's ends, and how much of it is left.
    fn span(&self, link: &Link) -> ([Pos2; 2], f32) {
        let age = (link.age.0 as f32 - 1.0 + self.between_ticks).max(0.0);
        (link.ends.map(|end| self.center(&end)), 1.0 - age / (Link::MEMORY.0 + 1) as f32)
    }

    /// The light around two linked marbles.
    fn aura(&self, painter: &mut Painter, link: &Link) {
        let ((ends, left), color) = (self.span(link), glass::shine(link.ends[0].kind.color));
        for end in ends {
            painter.glow(end, 1.75 * self.radius, color.faded(left));
        }
        painter.line(ends, 0.9 * self.radius * left, color.faded(0.6 * left));
    }

    /// The thread from one to the other, which thins as it is forgotten.
    fn bond(&self, painter: &mut Painter, link: &Link) {
        let (([from, to], left), color) = (self.span(link), link.ends[0].kind.color);
        let inset = (to - from).normalized() * 0.88 * self.radius;
        let (ends, width) = ([from + inset, to - inset], self.radius * (0.08 + 0.14 * left));
        let Gloss([light, plain, _]) = glass::tint(color);
        painter.line(ends, 2.2 * width, plain.faded(left));
        painter.line(ends, width, light.mix(Rgba::WHITE, 0.4).faded(left));
    }

    /// The line that a pile must keep under, and the time left once one is over it.
    fn danger(&self, painter: &mut Painter) {
        let (readings, game) = (&self.effects.readings, self.game);
        // The rules go by a marble's centre, and the eye by its top.
        let y = game.level().danger_line() as f32 - self.radius;
        let alarm = if game.mode() == Mode::Relaxed { GOLD } else { ALARM };
        let color = Rgba::WHITE.faded(0.5).mix(alarm, readings.blocked.0);
        if readings.crowded.0 > 0.0 {
            for x in (0..(SCREEN.x / DASH) as u8).step_by(2).map(|it| (f32::from(it) + 0.5) * DASH)
            {
                painter.line([pos2(x, y), pos2(x + DASH, y)], 2.2, color.faded(readings.crowded.0));
            }
        }
        let painter = &mut painter.faded(readings.blocked.0);
        let throb = self.effects.pulses[Beat::Alarm].sharp() * f32::from(!self.view.is_calm);
        let strip = Rect::from_min_size(Pos2::ZERO, vec2(SCREEN.x, y));
        if readings.blocked.0 > 0.0 {
            painter.gradient_rect(strip, 0.0, [Rgba::CLEAR, alarm.faded(0.2 + 0.2 * throb)]);
        }
        let Some(blocked) = game.blocked_for() else { return };
        let mut is_on_left = false;
        for marble in game.marbles().filter(|it| 2 * it.in_the_way.0 >= blocked.0) {
            painter.ring(self.center(&marble), self.radius + 2.5 + 3.0 * throb, 3.0, alarm);
            is_on_left |= marble.in_the_way == blocked && marble.center.x < Level::WIDTH / 2.0;
        }
        let at = pos2(SCREEN.x * if is_on_left { 0.78 } else { 0.22 }, y + 8.0);
        let words = if game.mode() == Mode::Relaxed { "Lifting out in" } else { "Rail blocked!" };
        let left = format!("{:.1}", Rail::MOST_BLOCKED.since(blocked).seconds().0);
        let plate = Rect::from_center_size(at, vec2(196.0, 38.0));
        theme::tinted_panel(painter, plate, alarm, [0.55, 0.8].map(|it| alarm.mix(INK, it)));
        painter.text(
            plate.left_center() + vec2(15.0, 0.0),
            Text::new(words, 18.0).left().within(122.0),
        );
        painter.figures(plate.right_center() - vec2(52.0, 0.0), Text::new(&left, 25.0).left());
    }
}
