//! The display that goes up behind the board when a level is won.

use std::f32::consts::TAU;

use emath::{Vec2, vec2};
use peg_core::Point;

use crate::cabinet::{SCREEN, place};
use crate::particles::{Particles, Shape};
use crate::theme::{FESTIVE, GOLD};
use crate::{Accent, Painter, Rgba};

/// Seconds from one launch to the next, and from a launch to its burst.
const INTERVAL: f32 = 0.3;
const CLIMB: f32 = 0.5;

/// Where rockets burst in turn, as shares of the width, so that each has the sky to itself.
const LANES: [f32; 5] = [0.22, 0.78, 0.42, 0.12, 0.64];

/// The stars in each shell of a burst, and their speed as a share of the outermost's.
const SHELLS: [(u8, f32); 3] = [(26, 1.0), (15, 0.64), (7, 0.3)];

#[derive(Clone, Debug, Default)]
pub(crate) struct Fireworks {
    /// Their places are in the view, not the level, so that they stay put while the camera falls.
    pub sky: Particles,
    /// How many rockets are still to go up.
    pub rockets: u8,
    launched: usize,
    until_launch: f32,
    /// Where each rocket in the air will burst, in which colour, and in how many seconds.
    climbing: Vec<(Point, Rgba, f32)>,
}

impl Fireworks {
    pub(crate) fn is_on(&self) -> bool {
        self.rockets > 0 || !self.climbing.is_empty()
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.is_on() && self.sky.is_empty()
    }

    /// Draws through a painter whose origin is the top left of the view.
    pub(crate) fn draw(&self, painter: &mut Painter, is_calm: bool) {
        self.sky.draw(painter, is_calm, place);
    }

    pub(crate) fn animate(&mut self, elapsed: f32, accents: &mut Vec<Accent>) {
        self.sky.animate(elapsed);
        self.climbing.retain_mut(|(at, color, fuse)| {
            *fuse -= elapsed;
            if *fuse <= 0.0 {
                burst(&mut self.sky, *at, *color);
                accents.push(Accent::Firework { across: at.x as f32 / SCREEN.x });
            }
            *fuse > 0.0
        });
        self.until_launch -= elapsed;
        if self.rockets > 0 && self.until_launch <= 0.0 {
            self.launch();
        }
    }

    fn launch(&mut self) {
        let scatter = &mut self.sky.scatter;
        let x = SCREEN.x * (LANES[self.launched % LANES.len()] + scatter.between(-0.04, 0.1));
        let at = Point::new(x.into(), scatter.between(110.0, 330.0).into());
        let way = vec2(scatter.between(-60.0, 60.0), at.y as f32 - SCREEN.y);
        let ground = Point::new((x - way.x).into(), SCREEN.y.into());
        self.sky.add(Shape::Comet { way, width: 3.0 }.at(ground, GOLD, CLIMB));
        self.climbing.push((at, FESTIVE[self.launched % FESTIVE.len()], CLIMB));
        self.until_launch = INTERVAL + self.sky.scatter.between(0.0, INTERVAL / 2.0);
        (self.rockets, self.launched) = (self.rockets - 1, self.launched + 1);
    }
}

fn burst(sky: &mut Particles, at: Point, color: Rgba) {
    let speed = sky.scatter.between(320.0, 440.0);
    sky.flash(at, color * 0.8, speed * 0.27, 0.45);
    for ((stars, share), color) in
        SHELLS.into_iter().zip([color, color.mix(Rgba::WHITE, 0.5), GOLD])
    {
        for star in 0..stars {
            let turn = (f32::from(star) + sky.scatter.between(0.0, 0.6)) / f32::from(stars);
            let velocity =
                Vec2::angled(TAU * turn) * speed * share * sky.scatter.between(0.88, 1.0);
            let life = sky.scatter.between(0.85, 1.2);
            sky.add(Shape::Ember { velocity }.at(at, color, life));
        }
    }
}
