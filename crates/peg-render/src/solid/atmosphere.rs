//! The light, the fog and the sky of a scene.

use emath::lerp;
use glam::{Vec3, vec3};

use crate::Rgba;

/// All of a scene that is not a thing in it. The default is a fine day.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Atmosphere {
    /// What lights the meshes.
    pub light: Light,
    /// What they fade into.
    pub fog: Fog,
    /// What is behind them.
    pub sky: Sky,
}

impl Atmosphere {
    /// The atmosphere that is this share of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (share, Self { light, fog, sky }) = (share.clamp(0.0, 1.0), self);
        Self {
            light: Light {
                toward_sun: light.toward_sun.lerp(other.light.toward_sun, share),
                sun: light.sun.mix(other.light.sun, share),
                above: light.above.mix(other.light.above, share),
                below: light.below.mix(other.light.below, share),
            },
            fog: Fog {
                color: fog.color.mix(other.fog.color, share),
                start: lerp(fog.start..=other.fog.start, share),
                end: lerp(fog.end..=other.fog.end, share),
            },
            sky: Sky {
                zenith: sky.zenith.mix(other.sky.zenith, share),
                middle: sky.middle.mix(other.sky.middle, share),
                horizon: sky.horizon.mix(other.sky.horizon, share),
            },
        }
    }
}

/// A sun, and light from all round. A surface's colour is multiplied by the sum of what falls on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// The way to the sun, of any length.
    pub toward_sun: Vec3,
    /// What the sun adds to a surface that faces it.
    pub sun: Rgba,
    /// The ambient light on a surface that faces up.
    pub above: Rgba,
    /// The ambient light on a surface that faces down.
    pub below: Rgba,
}

impl Default for Light {
    fn default() -> Self {
        Self {
            toward_sun: vec3(-0.5, 0.75, 0.45),
            sun: Rgba::hex(0x786c50),
            above: Rgba::hex(0xa4aec4),
            below: Rgba::hex(0x787078),
        }
    }
}

/// A haze that thickens with the distance from the eye, worked out for each pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    /// Its colour. That of the [horizon](Sky::horizon) hides where the world ends.
    pub color: Rgba,
    /// How many metres away it begins.
    pub start: f32,
    /// How many metres away it hides everything. What lies wholly beyond is not drawn.
    pub end: f32,
}

impl Fog {
    /// Clear air.
    pub const NONE: Self = Self { color: Rgba::BLACK, start: 1e9, end: 2e9 };

    /// How much of something it hides at a distance, from 0 to 1.
    pub fn thickness(&self, distance: f32) -> f32 {
        ((distance - self.start) * self.per_metre()).clamp(0.0, 1.0)
    }

    pub(super) fn per_metre(&self) -> f32 {
        1.0 / (self.end - self.start).max(1e-3)
    }
}

impl Default for Fog {
    fn default() -> Self {
        Self { color: Sky::default().horizon, start: 40.0, end: 220.0 }
    }
}

/// A gradient from the horizon up. Clouds and mountains are meshes with little
/// [fog](super::Instance::fogged), and a sun is a [disc](super::Scene::sun).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    /// Its colour from 50 degrees up.
    pub zenith: Rgba,
    /// Its colour 15 degrees up.
    pub middle: Rgba,
    /// Its colour at the horizon and below.
    pub horizon: Rgba,
}

impl Sky {
    /// One colour all over.
    pub const fn plain(color: Rgba) -> Self {
        Self { zenith: color, middle: color, horizon: color }
    }

    /// Its colour so many degrees up.
    pub(super) fn color(&self, elevation: f32) -> Rgba {
        Rgba::along(&[(0.0, self.horizon), (15.0, self.middle), (50.0, self.zenith)], elevation)
    }
}

impl Default for Sky {
    fn default() -> Self {
        Self {
            zenith: Rgba::hex(0x2f7fe0),
            middle: Rgba::hex(0x7cc0f5),
            horizon: Rgba::hex(0xd6eefa),
        }
    }
}
