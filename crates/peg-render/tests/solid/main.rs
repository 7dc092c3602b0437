//! What the 3D renderer puts in a buffer, and that no scene upsets it.

mod cast;
mod coverage;
mod models;
mod scenes;
mod viewing;

use emath::Rect;
use peg_core::Degrees;
use peg_render::solid::{Atmosphere, Camera, Facing, Fog, Light, Scene, Sky, Vec3};
use peg_render::{Cache, Image, Painter, Rgba, Size};
use proptest::test_runner::{Config, RngSeed};

/// Three bands high, and with a width that is no whole number of fours.
const SIZE: Size = Size::new(131, 90);

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

fn whole(size: Size) -> Rect {
    Rect::from_min_size(emath::Pos2::ZERO, size.vector())
}

/// Looks north from the origin.
fn camera(area: Rect) -> Camera {
    Camera::new(Vec3::ZERO, Facing::default(), Degrees(90.0), area)
}

/// A black sky, no fog, and a light that leaves every colour as it is.
fn plain_air() -> Atmosphere {
    let light =
        Light { sun: Rgba::BLACK, above: Rgba::WHITE, below: Rgba::WHITE, ..Light::default() };
    Atmosphere { light, fog: Fog::NONE, sky: Sky::plain(Rgba::BLACK) }
}

fn picture(size: Size, draw: impl FnOnce(&mut Painter)) -> Image {
    let mut image = Image::new(size);
    draw(&mut Painter::new(image.pixels_mut(), size, &mut Cache::default()));
    image
}

fn shot(air: Atmosphere, fill: impl FnOnce(&mut Scene)) -> Image {
    let mut scene = Scene::new(camera(whole(SIZE)), air);
    fill(&mut scene);
    picture(SIZE, |painter| painter.scene(&scene, 1.0))
}

fn rgb(image: &Image, x: u32, y: u32) -> u32 {
    image.pixels()[(y * image.size().width + x) as usize] & 0xff_ffff
}

fn middle(image: &Image) -> u32 {
    rgb(image, image.size().width / 2, image.size().height / 2)
}
