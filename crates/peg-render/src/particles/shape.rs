//! What each kind of particle looks like at each age.

use std::f32::consts::TAU;
use std::rc::Rc;

use emath::{Pos2, Vec2, easing, lerp, vec2};

use super::Particle;
use crate::paint::square;
use crate::scatter::lattice;
use crate::{Outline, Painter, Pose, Rgba, Sprite, Text};

/// How fast the air slows what is thrown, per second.
const DRAG: f32 = 3.0;

/// How fast things fall, in units a second squared.
const SPARK_GRAVITY: f32 = 220.0;
const EMBER_GRAVITY: f32 = 55.0;
const PAPER_GRAVITY: f32 = 130.0;
const GLASS_GRAVITY: f32 = 620.0;

/// The size that a shard is baked at, and the distance from one bead to the next.
const SHARD: f32 = 8.0;
const BEAD_PITCH: f32 = 9.0;

/// The seconds of their paths that show as tails.
const SPARK_TAIL: f32 = 0.045;
const EMBER_TAIL: f32 = 0.2;

/// The length of a straight piece of lightning, and how many shapes it takes in a second.
const BOLT_PIECE: f32 = 22.0;
const BOLT_FLICKER: f32 = 14.0;

/// How far words rise in their life, and the seconds that they take to pop up.
const RISE: f32 = 28.0;
const POP_UP: f32 = 0.18;

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Spark {
        velocity: Vec2,
        width: f32,
    },
    /// A firework's star, which hangs in the air on a long tail.
    Ember {
        velocity: Vec2,
    },
    Confetti {
        velocity: Vec2,
        spin: f32,
    },
    /// A splinter of glass, which tumbles as it falls.
    Shard {
        velocity: Vec2,
        spin: f32,
        size: f32,
    },
    /// A row of beads that reaches so far.
    Tether {
        way: Vec2,
    },
    Puff {
        velocity: Vec2,
        radius: f32,
    },
    /// A head and a tail that fly so far.
    Comet {
        way: Vec2,
        width: f32,
    },
    /// A wave that goes from one radius to another as it fades.
    Ripple {
        radii: [f32; 2],
    },
    /// A square that does the same while it turns.
    Diamond {
        radii: [f32; 2],
        turn: f32,
    },
    /// Spokes that shoot out as far as `radius`.
    Rays {
        radius: f32,
        count: u8,
    },
    /// A twinkle with four points.
    Glint {
        radius: f32,
    },
    Flash {
        radius: f32,
    },
    /// Lightning that reaches so far.
    Bolt {
        way: Vec2,
        width: f32,
    },
    /// A picture that swells, and sways as it drifts off.
    Wisp {
        picture: fn(&mut Painter) -> Rc<Sprite>,
        velocity: Vec2,
    },
    Words {
        text: String,
        size: f32,
    },
}

impl Shape {
    /// Whether it is a sudden light, which reduced motion leaves out.
    pub(super) fn is_flash(&self) -> bool {
        matches!(self, Self::Flash { .. } | Self::Bolt { .. } | Self::Rays { .. })
    }
}

impl Particle {
    pub(super) fn draw(&self, painter: &mut Painter, origin: Pos2) {
        let (age, color, done) = (self.age, self.color, self.age / self.life);
        let (left, lingering, spread) = (1.0 - done, 1.0 - done * done, easing::cubic_out(done));
        let thrown = |velocity: Vec2, gravity: f32, age: f32| {
            let age = age.max(0.0);
            origin
                + velocity * (1.0 - (-DRAG * age).exp()) / DRAG
                + Vec2::Y * gravity * age * age / 2.0
        };
        match self.shape {
            Shape::Spark { velocity, width } => {
                let ends = [age - SPARK_TAIL, age].map(|age| thrown(velocity, SPARK_GRAVITY, age));
                painter.dart(ends, width * lingering, color.faded(lingering));
            }
            Shape::Ember { velocity } => {
                let tail = age - EMBER_TAIL * (0.5 + 2.0 * done);
                let ends = [tail, age].map(|age| thrown(velocity, EMBER_GRAVITY, age));
                let hot = Rgba::WHITE.mix(color, 0.3 + 2.2 * done.min(0.26));
                painter.dart(ends, 1.6 + 3.2 * lingering, hot.faded((3.5 * left).min(1.0)));
            }
            Shape::Confetti { velocity, spin } => {
                let at =
                    thrown(velocity, PAPER_GRAVITY, age) + Vec2::X * (spin * age / 2.0).sin() * 5.0;
                let (half, face) = (Vec2::angled(spin * age) * 2.6, (spin * age * 0.7).cos().abs());
                painter.line(
                    [at - half, at + half],
                    1.2 + 3.2 * face,
                    color.faded((4.0 * left).min(1.0)),
                );
            }
            Shape::Shard { velocity, spin, size } => {
                let (sprite, at) = (shard(painter, color), thrown(velocity, GLASS_GRAVITY, age));
                painter.pose(
                    &sprite,
                    Pose::at(at).scaled(size / SHARD * lingering).turned(spin * age + spin),
                );
            }
            Shape::Tether { way } => {
                let gaps = (way.length() / BEAD_PITCH).clamp(1.0, 60.0) as u8;
                for bead in 0..=gaps {
                    let at = origin + way * f32::from(bead) / f32::from(gaps);
                    let radius = if bead.is_multiple_of(gaps) { 5.0 } else { 2.4 };
                    painter.disc(at, radius * lingering.sqrt(), color.faded(lingering));
                }
            }
            Shape::Puff { velocity, radius } => {
                let at = thrown(velocity, -40.0, age);
                painter.glow(at, radius * (0.4 + 0.6 * spread), color.faded(left));
            }
            Shape::Comet { way, width } => {
                let at = |done: f32| origin + way * easing::quadratic_out(done.max(0.0));
                painter.dart([at(done - 0.3), at(done)], width, color);
                painter.disc(at(done), width * 0.6, color.mix(Rgba::WHITE, 0.7));
            }
            Shape::Ripple { radii: [from, to] } => {
                let depth = (4.0 + (to - from).abs() / 5.0).min(20.0) * (0.3 + 0.7 * left);
                painter.ripple(origin, lerp(from..=to, spread), depth, color.faded(left));
            }
            Shape::Diamond { radii: [from, to], turn } => {
                let corner = |index: u8| {
                    let radians = TAU * f32::from(index) / 4.0 + turn * spread;
                    origin + Vec2::angled(radians) * lerp(from..=to, spread)
                };
                for side in 0..4 {
                    painter.line(
                        [corner(side), corner(side + 1)],
                        3.5 * left + 0.5,
                        color.faded(lingering),
                    );
                }
            }
            Shape::Rays { radius, count } => {
                for index in 0..count {
                    let length = radius * if index % 2 == 0 { 1.0 } else { 0.68 };
                    let way =
                        Vec2::angled(0.3 + TAU * f32::from(index) / f32::from(count)) * length;
                    let ends = [done * 0.9, spread].map(|share| origin + way * share);
                    painter.dart(ends, 5.0 * left, color.faded(lingering));
                }
            }
            Shape::Glint { radius } => {
                let size = (done.sqrt() * TAU / 2.0).sin();
                for point in 0..4u8 {
                    let way = Vec2::angled(TAU * f32::from(point) / 4.0 + 0.6 * done);
                    painter.dart([origin + way * radius * size, origin], 2.4 * size, color);
                }
            }
            Shape::Flash { radius } => painter.glow(origin, radius, color * (left * left)),
            Shape::Bolt { way, width } => {
                let pieces = (way.length() / BOLT_PIECE).clamp(3.0, 40.0) as i32;
                let seed = (age * BOLT_FLICKER + way.x) as i32;
                let corner = |index: i32| {
                    let aside = if index % pieces == 0 { 0.0 } else { lattice(index, seed) - 0.5 };
                    origin + (way * index as f32 + way.rot90() * aside * 1.3) / pieces as f32
                };
                for (width, color) in
                    [(3.2 * width, color.as_light() * 0.35), (width, color.mix(Rgba::WHITE, 0.7))]
                {
                    for index in 0..pieces {
                        painter.line(
                            [corner(index), corner(index + 1)],
                            width * lingering,
                            color.faded(lingering),
                        );
                    }
                }
            }
            Shape::Wisp { picture, velocity } => {
                let at = thrown(velocity, -70.0, age)
                    + Vec2::X * (9.0 * age + velocity.x).sin() * 6.0 * done;
                let (picture, size) = (picture(painter), easing::back_out((3.0 * done).min(1.0)));
                painter.faded(2.0 * left).pose(&picture, Pose::at(at).scaled(size));
            }
            Shape::Words { ref text, size } => self.draw_words(painter, origin, text, size),
        }
    }

    /// Words keep inside the picture for as long as their place is near it.
    fn draw_words(&self, painter: &mut Painter, origin: Pos2, text: &str, size: f32) {
        let (done, visible) = (self.age / self.life, painter.visible());
        let at = origin - vec2(0.0, RISE * easing::quadratic_out(done));
        if visible.expand(RISE + size).contains(at) {
            let text = Text::new(text, size)
                .gradient([0.95, 0.2].map(|share| self.color.mix(Rgba::WHITE, share)))
                .edged();
            let half = vec2(painter.text_width(text) / 2.0 + 6.0, size);
            let at = at.max(visible.min + half).min(visible.max - half);
            let (sprite, size) =
                (painter.text_sprite(text), easing::back_out((self.age / POP_UP).min(1.0)));
            painter.faded((1.0 - done) * 4.0).stamp_scaled(&sprite, at, size);
        }
    }
}

fn shard(painter: &mut Painter, color: Rgba) -> Rc<Sprite> {
    painter.sprite(color, square(Pos2::ZERO, SHARD + 1.0), |painter| {
        let facet = |path| Outline::svg(path).placed(Pos2::ZERO, SHARD, 0.0);
        painter.fill(&facet("M0-1L.62 .35L.1 .8L-.55 .45Z"), color);
        painter.fill(&facet("M0-1L.05 .3L-.55 .45Z"), color.mix(Rgba::WHITE, 0.7));
    })
}
