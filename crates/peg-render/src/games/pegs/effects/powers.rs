//! A spectacle for each power, each in shapes of its own.

use std::f32::consts::{FRAC_PI_2, TAU};

use emath::{Vec2, vec2};
use peg_core::pegs::{Ball, BallId, Color, Event, Pegs, Setting};
use peg_core::{Game, Point};

use super::{Beat, Effects, above, shine};
use crate::Rgba;
use crate::motion::Pulse;
use crate::particles::Shape;
use crate::pegs::art::{self, FLAME};
use crate::pegs::camera::Camera;
use crate::theme::GOLD;

/// The size of the words that name a power.
const NAME_SIZE: f32 = 28.0;

/// A ball that is under a power sheds something once in so many ticks.
const SHEDDING: u32 = 9;

impl Effects {
    pub(super) fn show_power(&mut self, game: &Pegs, event: Event, camera: &Camera) {
        match event {
            Event::Exploded { at, .. } if camera.shows(at, 100.0) => {
                self.ka_boom(
                    at,
                    (game.level().tuning[Setting::BlastRadius] as f32).clamp(20.0, 150.0),
                );
            }
            Event::RainFire { at, .. } => self.rain_fire(at, game.balls().get(1..).unwrap_or(&[])),
            Event::Spooked { at, .. } => {
                self.haunt(at, -FRAC_PI_2);
                self.name(at, Color::Purple, "Spooky Ball!");
            }
            Event::Reappeared { at, .. } => {
                self.trails.remove(&BallId::MAIN.number());
                self.haunt(at, FRAC_PI_2);
            }
            Event::ShapeShifted { at, .. } => self.shape_shift(at),
            Event::Flashed { at, .. } => self.lightning(at, camera.top()),
            _ => {}
        }
    }

    /// Helpers drop embers, a spooky ball leaves mist, and a fast one crackles.
    pub(super) fn shed(&mut self, game: &Pegs, ball: &Ball) {
        let (at, number) = (ball.previous_center(), u32::from(ball.id().number()));
        if !(game.tick().0 + 2 * number).is_multiple_of(SHEDDING) {
            return;
        }
        if ball.id().is_helper() {
            self.particles.spray(at, FLAME, 1, vec2(0.0, -50.0), 70.0);
        } else if self.pulses[Beat::Flash].0 > 0.3 {
            let way = self.particles.scatter.direction() * 30.0;
            self.particles.add(Shape::Bolt { way, width: 1.5 }.at(at, shine(Color::Yellow), 0.2));
        } else if game.is_spooky() {
            self.particles.smoke(at, shine(Color::Purple).faded(0.5), 1, Vec2::ZERO, 13.0);
        } else if game.is_finale() {
            self.particles.add(Shape::Glint { radius: 11.0 }.at(at, GOLD, 0.5));
        }
    }

    fn name(&mut self, at: Point, color: Color, name: &str) {
        self.particles.words(above(at, 56.0), shine(color), name, NAME_SIZE);
    }

    /// A fireball, a shock wave and debris. A chain shakes the board once, and is named once.
    fn ka_boom(&mut self, at: Point, reach: f32) {
        let (blue, is_first) = (shine(Color::Blue), self.pulses[Beat::Shake].0 < 0.5);
        self.pulses[Beat::Shake] = Pulse::FULL;
        if is_first {
            self.name(at, Color::Blue, "Ka-Boom!");
            for (color, puffs, radius) in [(blue, 4, 38.0), (Rgba::hex(0xe8f8ff), 2, 28.0)] {
                self.particles.smoke(at, color, puffs, Vec2::ZERO, radius);
            }
        }
        self.particles.flash(at, Rgba::hex(0xd8f0ff), reach * 1.6, 0.4);
        self.particles.add(Shape::Ripple { radii: [10.0, reach + 16.0] }.at(
            at,
            Rgba::hex(0xbfe4ff),
            0.45,
        ));
        self.particles.add(Shape::Rays { radius: reach * 2.0, count: 12 }.at(
            at,
            Rgba::WHITE,
            0.35,
        ));
        self.particles.sparks(at, blue, 12, 420.0);
        self.particles.sparks(at, GOLD, 6, 280.0);
    }

    /// A fountain of flame, and a comet from it to where each helper drops.
    fn rain_fire(&mut self, at: Point, helpers: &[Ball]) {
        self.name(at, Color::Pink, "Rain Fire!");
        self.particles.spray(at, FLAME, 14, vec2(0.0, -300.0), 170.0);
        for helper in helpers.iter().map(Ball::center) {
            let way = vec2((helper.x - at.x) as f32, (helper.y - at.y) as f32 + 14.0);
            self.particles.add(Shape::Comet { way, width: 6.0 }.at(at, shine(Color::Pink), 0.3));
            self.particles.flash(helper, FLAME, 70.0, 0.7);
            self.particles.spray(helper, FLAME, 9, vec2(0.0, 220.0), 190.0);
        }
    }

    /// Rings close in on the ball, and a fan of little ghosts flies out toward `radians`.
    fn haunt(&mut self, at: Point, radians: f32) {
        let purple = shine(Color::Purple);
        self.particles.flash(at, purple, 70.0, 0.6);
        for delay in [0.0, 0.14] {
            self.particles
                .add(Shape::Ripple { radii: [70.0, 8.0] }.at(at, purple, 0.55).after(delay));
        }
        for place in [-2.0_f32, -1.0, 0.0, 1.0, 2.0] {
            let velocity = Vec2::angled(radians + place * TAU / 8.0) * 250.0;
            let ghost = Shape::Wisp { picture: art::ghost, velocity };
            self.particles.add(ghost.at(at, purple, 1.1).after(0.05 * place.abs()));
        }
    }

    /// The gray peg's nested diamonds twist open, and the ball wobbles into its new size.
    fn shape_shift(&mut self, at: Point) {
        self.pulses[Beat::ShapeShift] = Pulse::FULL;
        self.name(at, Color::Gray, "Shape Shift!");
        for (radius, turn, delay) in
            [(70.0, FRAC_PI_2, 0.0), (50.0, -FRAC_PI_2, 0.07), (30.0, FRAC_PI_2, 0.14)]
        {
            let diamond = Shape::Diamond { radii: [6.0, radius], turn };
            self.particles.add(diamond.at(at, Rgba::hex(0xe8f0ff), 0.7).after(delay));
        }
    }

    /// Lightning strikes the ball from the `top` of the view, and forks from it.
    fn lightning(&mut self, at: Point, top: f64) {
        self.pulses[Beat::Flash] = Pulse::FULL;
        self.name(at, Color::Yellow, "Flash!");
        let yellow = shine(Color::Yellow);
        let way = vec2(self.particles.scatter.between(-90.0, 90.0), (top - at.y) as f32);
        self.particles.add(Shape::Bolt { way, width: 3.6 }.at(at, yellow, 0.4));
        for turn in [0.04, 0.2, 0.42] {
            let way = Vec2::angled(TAU * turn) * 70.0;
            self.particles.add(Shape::Bolt { way, width: 2.0 }.at(at, yellow, 0.35));
        }
        self.particles.flash(at, yellow, 70.0, 0.35);
        self.particles.sparks(at, yellow, 10, 320.0);
    }
}
