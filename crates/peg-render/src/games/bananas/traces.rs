//! What hits and misses leave in the world. Each is a pure function of its age.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use emath::{easing, vec2};
use peg_core::bananas::Target;

use super::cast;
use crate::scatter::{lattice, smooth_step};
use crate::solid::{Camera, HERE, Mesh, Movable, Scene, Vec3};
use crate::{Painter, Rgba, Text};

/// The seconds that a stain, flying bits and rising words last.
const STAIN_LIFE: f32 = 4.0;
const BITS_LIFE: f32 = 0.65;
const WORDS_LIFE: f32 = 0.95;
/// Words that begin nearer together than this many metres would be printed over each other.
const WORDS_APART: f32 = 5.0;

/// How many bits a burst has, and how fast they fly and fall, in metres and seconds.
const BITS: i32 = 16;
const BIT_SPEED: f32 = 7.0;
const GRAVITY: f32 = 16.0;

pub(super) const PULP: [Rgba; 3] = [Rgba::hex(0xffdc40), Rgba::hex(0xfff4b8), Rgba::hex(0x8c6420)];

/// A level splash of pulp, about 1 in radius.
static STAIN: LazyLock<Mesh> = LazyLock::new(|| {
    let rim = |step: i32| {
        let reach = if step / 2 % 2 == 0 { 0.75 + 0.5 * lattice(step / 2, 3) } else { 0.55 };
        let (y, x) = (TAU * step as f32 / 28.0).sin_cos();
        (x * reach, y * reach)
    };
    let splash = |color| Mesh::cutout(&(0..28).map(rim).collect::<Vec<_>>(), color).pitched(-90.0);
    let layer = |color, size: f32| splash(color).scaled(size).at(0.0, 0.1 * (1.1 - size), 0.0);
    (layer(PULP[2], 1.1) + layer(PULP[0], 0.95) + layer(PULP[1], 0.45)).glowing(0.6)
});

#[derive(Clone, Debug)]
pub(super) enum Trace {
    Tumble(Target),
    Escape(Target),
    /// On a surface that faces `out`.
    Stain {
        at: Vec3,
        out: Vec3,
    },
    Bits {
        at: Vec3,
        colors: [Rgba; 3],
    },
    /// At a size in the layout's units, however far off they are.
    Words {
        at: Vec3,
        text: String,
        color: Rgba,
        size: f32,
    },
}

impl Trace {
    fn life(&self) -> f32 {
        match self {
            Self::Tumble(_) => cast::TUMBLE,
            Self::Escape(_) => cast::ESCAPE,
            Self::Stain { .. } => STAIN_LIFE,
            Self::Bits { .. } => BITS_LIFE,
            Self::Words { .. } => WORDS_LIFE,
        }
    }
}

/// Each with its age in seconds.
#[derive(Clone, Debug, Default)]
pub(super) struct Traces(Vec<(Trace, f32)>);

impl Traces {
    pub(super) fn add(&mut self, trace: Trace) {
        if let Trace::Words { at: new, .. } = trace {
            // Earlier words at the same place move on up, so that the two can be told apart.
            for (earlier, age) in &mut self.0 {
                if matches!(earlier, Trace::Words { at, .. } if at.distance(new) < WORDS_APART) {
                    *age += WORDS_LIFE / 2.0;
                }
            }
        }
        self.0.push((trace, 0.0));
    }

    /// Returns whether any are left.
    pub(super) fn animate(&mut self, elapsed: f32) -> bool {
        self.0.iter_mut().for_each(|(_, age)| *age += elapsed);
        self.0.retain(|(trace, age)| *age < trace.life());
        !self.0.is_empty()
    }

    pub(super) fn show(&self, scene: &mut Scene) {
        for &(ref trace, age) in &self.0 {
            let left = 1.0 - age / trace.life();
            match *trace {
                Trace::Tumble(ref target) => cast::tumbling(scene, target, age),
                Trace::Escape(ref target) => cast::escaping(scene, target, age),
                Trace::Stain { at, out } => {
                    let size = easing::back_out((8.0 * age).min(1.0)) * (8.0 * left).min(1.0);
                    let place = HERE.scaled(size.max(0.01)).yawed(100.0 * at.x).pointed(out);
                    scene.add(&STAIN, place.moved(at + out * 0.12)).nearer(0.985);
                }
                Trace::Bits { at, colors } => {
                    for bit in 0..BITS {
                        let chance = |axis: i32| lattice(bit + (64.0 * at.x) as i32, axis);
                        // One that comes at the eye dwindles, and so never blots out the view.
                        let room = smooth_step(1.0, 12.0, scene.camera().eye().distance(at));
                        let way =
                            Vec3::from([0, 1, 2].map(chance)) * 2.0 - Vec3::new(1.0, 0.5, 1.0);
                        let flown = way * BIT_SPEED * age * (0.5 + 0.5 * left)
                            - Vec3::Y * GRAVITY * age * age / 2.0;
                        scene.dot(
                            at + flown,
                            (0.08 + 0.16 * chance(3)) * left.sqrt() * room,
                            colors[bit as usize % 3],
                        );
                    }
                }
                Trace::Words { .. } => {}
            }
        }
    }

    pub(super) fn draw_words(&self, painter: &mut Painter, camera: &Camera) {
        for (trace, age) in self.0.iter().filter(|(_, age)| *age < WORDS_LIFE) {
            if let Trace::Words { at, text, color, size } = trace
                && let Some(at) = camera.project(*at).filter(|&at| camera.area().contains(at))
            {
                let done = age / WORDS_LIFE;
                let sprite = painter
                    .text_sprite(Text::new(text, *size).gradient([Rgba::WHITE, *color]).edged());
                let at = at - vec2(0.0, 26.0 + 44.0 * easing::quadratic_out(done));
                painter.faded(4.0 * (1.0 - done)).stamp_scaled(
                    &sprite,
                    at,
                    easing::back_out((6.0 * done).min(1.0)),
                );
            }
        }
    }
}
