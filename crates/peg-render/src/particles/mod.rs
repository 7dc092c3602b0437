//! Sparks, rings and rising words. Each is a pure function of its age, so none needs stepping.

mod shape;

use emath::{Pos2, Vec2, vec2};
use peg_core::Point;

pub(crate) use self::shape::Shape;
use crate::cabinet::SCREEN;
use crate::scatter::Scatter;
use crate::theme::FESTIVE;
use crate::{Painter, Rgba};

/// More than this many at once would only be a blur, so the rest are not made.
const MOST: usize = 600;

/// Words of this size or more name something, and must stay readable.
const CALL: f32 = 20.0;

#[derive(Clone, Debug)]
pub(crate) struct Particle {
    shape: Shape,
    origin: Point,
    color: Rgba,
    /// In seconds. It is negative until the particle appears.
    age: f32,
    life: f32,
}

impl Shape {
    /// A particle of this shape that lasts `life` seconds.
    pub(crate) fn at(self, origin: Point, color: Rgba, life: f32) -> Particle {
        Particle { shape: self, origin, color, age: 0.0, life }
    }
}

impl Particle {
    /// The same, but appearing only after so many seconds.
    pub(crate) fn after(self, delay: f32) -> Self {
        Self { age: -delay, ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Particles {
    live: Vec<Particle>,
    pub scatter: Scatter,
}

impl Particles {
    pub(crate) fn add(&mut self, particle: Particle) {
        if self.live.len() < MOST {
            self.live.push(particle);
        }
    }

    /// Throws sparks in every direction, at up to `speed` units a second.
    pub(crate) fn sparks(&mut self, origin: Point, color: Rgba, count: u32, speed: f32) {
        self.spray(origin, color, count, Vec2::ZERO, speed);
    }

    /// Throws sparks at about `velocity`, give or take `spread` in any direction.
    pub(crate) fn spray(
        &mut self,
        origin: Point,
        color: Rgba,
        count: u32,
        velocity: Vec2,
        spread: f32,
    ) {
        for _ in 0..count {
            let velocity = self.about(velocity, spread);
            let (width, life) = (self.scatter.between(2.0, 3.8), self.scatter.between(0.3, 0.5));
            let color = color.mix(Rgba::WHITE, self.scatter.between(0.0, 0.6));
            let life = life + velocity.length() / 700.0;
            self.add(Shape::Spark { velocity, width }.at(origin, color, life));
        }
    }

    /// Breaks a glass ball of this `radius` into splinters.
    pub(crate) fn shards(&mut self, origin: Point, color: Rgba, count: u32, radius: f32) {
        for _ in 0..count {
            let velocity = self.about(Vec2::UP * 110.0, 130.0 + 9.0 * radius);
            let (spin, size) =
                (self.scatter.between(-13.0, 13.0), self.scatter.between(0.25, 0.55));
            let life = self.scatter.between(0.5, 0.8);
            self.add(Shape::Shard { velocity, spin, size: size * radius }.at(origin, color, life));
        }
    }

    /// Throws scraps of paper in these colours, at about `velocity`.
    pub(crate) fn confetti(
        &mut self,
        origin: Point,
        colors: &[Rgba],
        count: usize,
        velocity: Vec2,
    ) {
        for &color in colors.iter().cycle().take(count) {
            let velocity = self.about(velocity, 0.55 * velocity.length());
            let (spin, life) = (self.scatter.between(-14.0, 14.0), self.scatter.between(1.1, 1.7));
            self.add(Shape::Confetti { velocity, spin }.at(origin, color, life));
        }
    }

    /// Throws confetti of every colour over the view, from both of its bottom corners.
    pub(crate) fn salute(&mut self) {
        for (x, lean) in [(0.0, 1.0), (SCREEN.x, -1.0)] {
            let corner = Point::new(x.into(), SCREEN.y.into());
            self.confetti(corner, &FESTIVE, 44, vec2(620.0 * lean, -1000.0));
        }
    }

    /// Lets out puffs of smoke that drift at about `velocity` and grow to `radius`.
    pub(crate) fn smoke(
        &mut self,
        origin: Point,
        color: Rgba,
        count: u32,
        velocity: Vec2,
        radius: f32,
    ) {
        for _ in 0..count {
            let (velocity, life) =
                (self.about(velocity, 5.0 * radius), self.scatter.between(0.45, 0.7));
            self.add(Shape::Puff { velocity, radius }.at(origin, color, life));
        }
    }

    /// A soft light that dies away. One that is bright nearby already serves for both.
    pub(crate) fn flash(&mut self, origin: Point, color: Rgba, radius: f32, life: f32) {
        let serves = |other: &Particle| {
            matches!(other.shape, Shape::Flash { radius: reach } if reach >= radius
                && other.origin.distance(origin) < f64::from(0.7 * reach)
                && other.age < other.life / 4.0)
        };
        if !self.live.iter().any(serves) {
            self.add(Shape::Flash { radius }.at(origin, color.as_light(), life));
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
                matches!(other.shape, Shape::Words { size: other_size, .. } if other_size >= CALL
                    && (other.origin.x - origin.x).abs() < f64::from(3.0 * (size + other_size))
                    && (other.origin.y - origin.y).abs() < f64::from(0.6 * (size + other_size)))
            })
        };
        while size >= CALL && is_taken(origin) {
            origin.y += f64::from(size / 2.0);
        }
        self.add(Shape::Words { text: text.into(), size }.at(origin, color, 0.35 + size / 26.0));
    }

    fn about(&mut self, velocity: Vec2, spread: f32) -> Vec2 {
        velocity + self.scatter.direction() * self.scatter.between(0.3, 1.0) * spread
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

    /// Draws them with the words on top, and without the flashes if it `is_calm`. `place` says
    /// where a point of the board is.
    pub(crate) fn draw(&self, painter: &mut Painter, is_calm: bool, place: impl Fn(Point) -> Pos2) {
        let is_shown = |it: &&Particle| it.age >= 0.0 && !(is_calm && it.shape.is_flash());
        for is_words in [false, true] {
            for particle in self.live.iter().filter(is_shown) {
                if matches!(particle.shape, Shape::Words { .. }) == is_words {
                    particle.draw(painter, place(particle.origin));
                }
            }
        }
    }
}
