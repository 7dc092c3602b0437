//! Sparks, rings and rising words. Each is a pure function of its age, so none needs stepping.

use emath::{Pos2, Vec2, easing, lerp, vec2};
use peg_core::Point;

use crate::scatter::Scatter;
use crate::{Painter, Pose, Rgba, Text};

/// More than this many at once would only be a blur, so the rest are not made.
const MOST: usize = 900;

/// How fast the air slows a spark, per second.
const DRAG: f32 = 3.0;

/// How fast a spark falls, in units a second squared.
const SPARK_GRAVITY: f32 = 220.0;

/// Words of this size or more name something, and must stay readable.
const CALL: f32 = 20.0;

/// How far words rise in their life.
const RISE: f32 = 26.0;

#[derive(Clone, Debug)]
enum Kind {
    Spark { velocity: Vec2, width: f32 },
    Ring { radii: [f32; 2], width: f32 },
    Flash { radius: f32 },
    Words { text: String, size: f32 },
}

#[derive(Clone, Debug)]
struct Particle {
    kind: Kind,
    origin: Point,
    color: Rgba,
    /// In seconds.
    age: f32,
    life: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Particles {
    /// With reduced motion, there are no flashes.
    pub is_calm: bool,
    live: Vec<Particle>,
    scatter: Scatter,
}

impl Particles {
    /// Throws sparks in every direction, at up to `speed` units a second.
    pub(crate) fn sparks(&mut self, origin: Point, color: Rgba, count: u32, speed: f32) {
        for _ in 0..count {
            let velocity = self.scatter.direction() * self.scatter.between(0.35, 1.0) * speed;
            let (width, life) = (self.scatter.between(1.6, 3.4), self.scatter.between(0.3, 0.5));
            let color = color.mix(Rgba::WHITE, self.scatter.between(0.0, 0.6));
            self.add(Kind::Spark { velocity, width }, origin, color, life + speed / 700.0);
        }
    }

    /// A ring that goes from one radius to another as it fades.
    pub(crate) fn ring(&mut self, origin: Point, color: Rgba, radii: [f32; 2], life: f32) {
        let width = 2.0 + (radii[1] - radii[0]).abs().min(100.0) / 14.0;
        self.add(Kind::Ring { radii, width }, origin, color, life);
    }

    /// A soft light that dies away.
    pub(crate) fn flash(&mut self, origin: Point, color: Rgba, radius: f32, life: f32) {
        if !self.is_calm {
            self.add(Kind::Flash { radius }, origin, color.as_light(), life);
        }
    }

    /// Words that pop up and rise. Larger ones stay longer, and stack clear of each other.
    pub(crate) fn words(
        &mut self,
        mut origin: Point,
        color: Rgba,
        text: impl Into<String>,
        size: f32,
    ) {
        let is_taken = |origin: Point| {
            self.live.iter().any(|other| {
                matches!(other.kind, Kind::Words { size: other_size, .. } if other_size >= CALL
                    && (other.origin.x - origin.x).abs() < f64::from(3.0 * (size + other_size))
                    && (other.origin.y - origin.y).abs() < f64::from(0.6 * (size + other_size)))
            })
        };
        while size >= CALL && is_taken(origin) {
            origin.y += f64::from(size / 2.0);
        }
        self.add(Kind::Words { text: text.into(), size }, origin, color, 0.35 + size / 24.0);
    }

    fn add(&mut self, kind: Kind, origin: Point, color: Rgba, life: f32) {
        if self.live.len() < MOST {
            self.live.push(Particle { kind, origin, color, age: 0.0, life });
        }
    }

    pub(crate) fn animate(&mut self, elapsed: f32) {
        self.live.retain_mut(|particle| {
            particle.age += elapsed;
            particle.age < particle.life
        });
    }

    pub(crate) fn len(&self) -> usize {
        self.live.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    /// Draws them all, the words on top. `place` says where a point of the board is.
    pub(crate) fn draw(&self, painter: &mut Painter, place: impl Fn(Point) -> Pos2) {
        let is_words = |particle: &&Particle| matches!(particle.kind, Kind::Words { .. });
        let (words, rest): (Vec<_>, Vec<_>) = self.live.iter().partition(is_words);
        for particle in rest.into_iter().chain(words) {
            particle.draw(painter, place(particle.origin));
        }
    }
}

impl Particle {
    fn draw(&self, painter: &mut Painter, origin: Pos2) {
        let done = self.age / self.life;
        match &self.kind {
            &Kind::Spark { velocity, width } => {
                let at = |age: f32| {
                    let fallen = vec2(0.0, SPARK_GRAVITY * age * age / 2.0);
                    origin + velocity * (1.0 - (-DRAG * age).exp()) / DRAG + fallen
                };
                let streak = [at((self.age - 0.025).max(0.0)), at(self.age)];
                painter.line(
                    streak,
                    width * (1.0 - done * done),
                    self.color.faded(1.0 - done * done),
                );
            }
            &Kind::Ring { radii: [from, to], width } => {
                let radius = lerp(from..=to, easing::cubic_out(done));
                painter.ring(origin, radius, width * (1.0 - done), self.color.faded(1.0 - done));
            }
            &Kind::Flash { radius } => {
                painter.glow(origin, radius, self.color * (1.0 - done).powi(2));
            }
            Kind::Words { text, size } => {
                let colors = [self.color.mix(Rgba::WHITE, 0.75), self.color];
                let text = Text::new(text, *size).gradient(colors).edged();
                let half = vec2(painter.text_width(text) / 2.0 + 6.0, *size);
                let visible = painter.visible();
                let at = origin - vec2(0.0, RISE * easing::quadratic_out(done));
                if visible.expand(RISE + size).contains(at) {
                    let at = at.max(visible.min + half).min(visible.max - half);
                    let sprite = painter.text_sprite(text);
                    let pose = Pose::at(at).scaled(easing::back_out((self.age / 0.18).min(1.0)));
                    painter.faded((1.0 - done) * 4.0).pose(&sprite, pose);
                }
            }
        }
    }
}
