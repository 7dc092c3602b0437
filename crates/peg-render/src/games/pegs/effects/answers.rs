//! How the events of a shot are answered on screen, apart from the [powers](super::powers).

use emath::{Vec2, vec2};
use peg_core::pegs::{Color, Event, Peg, PegShape, Pegs, Pockets, Surface};
use peg_core::{Game, Point, Score};

use super::{Beat, Effects, above, shine};
use crate::Rgba;
use crate::motion::Pulse;
use crate::particles::Shape;
use crate::pegs::camera::Camera;
use crate::pegs::machines::barrel_direction;
use crate::pegs::seat_color;
use crate::theme::{self, FESTIVE, GOLD, MINT, MIST, plus};

/// The most rockets that go up while the last ball falls, and how many follow its landing.
const ROCKETS: u8 = 24;
const LAST_ROCKETS: u8 = 3;

/// The headline goes low, under the ribbons, unless that would hide the close-up.
const HEADLINE_YS: [f32; 2] = [165.0, 470.0];

const SMOKE: Rgba = Rgba::hex(0xe8e0f0).faded(0.5);

/// The ribbons that name a style shot, and that give a shot's score.
const STYLE_RIBBON: Rgba = Rgba::hex(0xe8347c);
const SCORE_RIBBON: Rgba = Rgba::hex(0x5a48d8);

impl Effects {
    pub(super) fn answer(&mut self, game: &Pegs, event: Event, camera: &Camera) {
        match event {
            Event::Fired { aim, .. } => self.fire(aim.muzzle(), barrel_direction(aim)),
            Event::PegHit { peg, color, at, blasted, .. } => {
                if color == Color::Orange {
                    self.pulses[Beat::Orange] = Pulse::FULL;
                }
                if camera.shows(at, 100.0) {
                    self.struck_pegs.insert(peg, Pulse::FULL);
                    self.light(&game.level().pegs[peg], at, blasted);
                }
            }
            Event::Bounced { surface, at, speed, .. } => self.bounce(surface, at, speed),
            Event::BallLeft { ball, at, .. } if ball.is_helper() => {
                self.particles.sparks(at, MIST, 8, 90.0);
            }
            Event::FreeBall { at, .. } => self.catch(at),
            Event::Style { style, at, points, .. } => {
                self.pulses[Beat::Bonus] = Pulse::FULL;
                self.callouts.ribbon(STYLE_RIBBON, style.name(), plus(points));
                self.particles.add(Shape::Rays { radius: 60.0, count: 10 }.at(at, GOLD, 0.45));
                self.particles.confetti(at, &FESTIVE, 14, vec2(0.0, -220.0));
            }
            Event::LastOrange { at, .. } => self.triumph(at, camera),
            Event::Pocketed { pocket, points, .. } => self.land(game, pocket, points),
            Event::TurnPassed { to, .. } => {
                let color = seat_color(to).mix(theme::INK, 0.2);
                self.callouts.ribbon(color, format!("Player {}", to.number()), "Your shot");
            }
            Event::ShotEnded { points, multiplier, .. } if points > Score(0) => {
                let sum = match multiplier {
                    1 => "Shot".into(),
                    _ => format!("{} × {multiplier}", theme::grouped(points)),
                };
                self.callouts.ribbon(SCORE_RIBBON, sum, plus(points.times(multiplier)));
            }
            _ => {}
        }
    }

    /// A ball has just missed the last orange peg, which is `at` this place.
    pub(crate) fn groan(&mut self, at: Point) {
        self.particles.words(above(at, 34.0), Rgba::hex(0x9cc8ff), "So close!", 22.0);
    }

    fn fire(&mut self, muzzle: Point, direction: Vec2) {
        (self.pulses[Beat::Recoil], self.readings.load.0) = (Pulse::FULL, 0.0);
        self.particles.smoke(muzzle, SMOKE, 5, direction * 110.0, 20.0);
        self.particles.flash(muzzle, Rgba::hex(0xffc060), 60.0, 0.25);
        self.particles.spray(muzzle, GOLD, 12, direction * 280.0, 190.0);
    }

    fn light(&mut self, peg: &Peg, at: Point, is_blasted: bool) {
        let radius = match peg.shape {
            PegShape::Round { radius } => radius as f32,
            PegShape::Brick(brick) => brick.thickness as f32 / 2.0,
            _ => *Peg::RADII.start() as f32,
        };
        let (color, is_precious) = (shine(peg.color), peg.color.points() >= Color::Orange.points());
        if !is_blasted {
            let reach = radius + if is_precious { 34.0 } else { 22.0 };
            self.particles.add(Shape::Ripple { radii: [radius, reach] }.at(at, color, 0.5));
            self.particles.add(Shape::Glint { radius: reach * 0.8 }.at(at, Rgba::WHITE, 0.3));
            self.particles.sparks(at, color, if is_precious { 9 } else { 4 }, 170.0);
        }
        let (points, size) =
            (theme::grouped(peg.color.points()), if is_precious { 18.0 } else { 14.0 });
        self.particles.words(above(at, f64::from(radius) + 6.0), color, points, size);
    }

    fn bounce(&mut self, surface: Surface, at: Point, speed: f64) {
        let sparks = (speed / 110.0).min(6.0) as u32;
        match surface {
            Surface::Peg(peg) => drop(self.struck_pegs.insert(peg, Pulse::FULL)),
            Surface::Rim | Surface::Lid | Surface::Post => {
                (self.pulses[Beat::Rim], self.at_the_bucket) = (Pulse::FULL, at);
                self.particles.add(Shape::Glint { radius: 20.0 }.at(at, Rgba::WHITE, 0.3));
                self.particles.spray(at, GOLD, 2 * sparks, vec2(0.0, -90.0), 150.0);
            }
            _ => {
                if let Surface::Block(block) = surface {
                    self.struck_blocks.insert(block, Pulse::FULL);
                }
                self.particles.sparks(at, MIST, sparks, 110.0);
            }
        }
    }

    fn catch(&mut self, at: Point) {
        (self.pulses[Beat::Catch], self.pulses[Beat::Return]) = (Pulse::FULL, Pulse::FULL);
        self.at_the_bucket = at;
        self.particles.spray(above(at, 10.0), GOLD, 20, vec2(0.0, -330.0), 220.0);
        self.particles.confetti(above(at, 10.0), &[MINT, GOLD], 12, vec2(0.0, -330.0));
        self.particles.words(above(at, 66.0), MINT, "Free ball!", 30.0);
    }

    fn triumph(&mut self, at: Point, camera: &Camera) {
        (self.pulses[Beat::Shake], self.pulses[Beat::Triumph]) = (Pulse::FULL, Pulse::FULL);
        self.fireworks.rockets = ROCKETS;
        let [high, low] = HEADLINE_YS;
        self.callouts.headline("Grand Finale!", if camera.place(at).y > low { high } else { low });
        self.particles.flash(at, shine(Color::Orange), 80.0, 0.5);
        self.particles.add(Shape::Rays { radius: 120.0, count: 16 }.at(at, GOLD, 0.6));
        for (color, delay) in [(Rgba::WHITE, 0.0), (shine(Color::Orange), 0.1)] {
            self.particles
                .add(Shape::Ripple { radii: [10.0, 95.0] }.at(at, color, 0.5).after(delay));
        }
        FESTIVE.into_iter().for_each(|color| self.particles.sparks(at, color, 10, 520.0));
    }

    fn land(&mut self, game: &Pegs, pocket: usize, prize: Score) {
        (self.pulses[Beat::Pocket], self.pulses[Beat::Bonus]) = (Pulse::FULL, Pulse::FULL);
        (self.pocket, self.fireworks.rockets) = (Some(pocket), LAST_ROCKETS);
        let mouth = Point::new((pocket as f64 + 0.5) * Pockets::WIDTH, game.level().height - 20.0);
        self.particles.spray(mouth, GOLD, 26, vec2(0.0, -620.0), 300.0);
        self.particles.confetti(mouth, &FESTIVE, 48, vec2(0.0, -700.0));
        self.particles.words(above(mouth, 90.0), GOLD, plus(prize), 44.0);
    }
}
