//! Rooftops and paper lanterns at night.

use emath::{Pos2, Rect, pos2, vec2};

use crate::scatter::{clouds, smooth_step};
use crate::scenery::{HEIGHT, Scene, hex, land, sky};
use crate::{Outline, Rgba};

const SKY: [(f32, Rgba); 3] =
    [(0.0, hex(0x0e0c30)), (260.0, hex(0x281c54)), (450.0, hex(0x6c305c))];

const FLAME: Rgba = hex(0xff9848);

/// A roof whose eaves turn up at the ends. It is 120 wide, and rests on the origin.
const ROOF: &str =
    "M-60-10Q-40-8-28-28L-31-35L-22-30H22L31-35L28-28Q40-8 60-10Q54 1 40 1H-40Q-54 1-60-10Z";

pub(super) fn paint(scene: &mut Scene) {
    let moon = pos2(scene.across(0.66), 220.0);
    scene
        .painter
        .wash(|at| Rgba::along(&SKY, at.y).mix(hex(0x70609c), 0.7 * sky::halo(at, moon, 280.0)));
    scene.stars(330.0, 7.0);
    scene.orb(moon, 66.0, |offset| {
        let seas = smooth_step(0.42, 0.7, clouds(offset.x * 1.7 + 5.0, offset.y * 1.7 + 2.0));
        hex(0x8878a8).mix(hex(0x645890), 0.7 * seas + 0.2 * offset.length_sq())
    });
    let veil = Rect::from_x_y_ranges(scene.area.x_range(), 170.0..=370.0);
    scene.painter.stain(veil, hex(0x483470), |at| {
        let band = smooth_step(100.0, 30.0, (at.y - 270.0).abs());
        0.8 * band * smooth_step(0.48, 0.68, clouds(at.x / 240.0, at.y / 22.0))
    });
    scene.ridge(land::peaks(330.0, 110.0, 190.0, 41.0), [hex(0x302054), hex(0x582c5c)], 110.0);
    // Lanterns that have been let go stay far off and faint, or they would be taken for pins.
    for x in scene.spread(60.0) {
        let (at, size) =
            (pos2(x, scene.scatter.between(310.0, 410.0)), scene.scatter.between(0.25, 0.5));
        scene.painter.glow(at, 20.0 * size, FLAME.as_light() * 0.25);
        let paper = [hex(0xa85848), hex(0xf0b068)].map(|it| it.faded(size + 0.1));
        scene.figure("M-3 6L-5-4Q0-9 5-4L3 6Z", at, size, 0.0, paper);
    }
    pagoda(scene, pos2(scene.across(0.29), 450.0), hex(0x2c1a48));
    street(scene, 452.0, 0.55, hex(0x38204c));
    street(scene, 502.0, 0.85, hex(0x26163c));
    street(scene, 572.0, 1.3, hex(0x160e2a));
    let [left, middle, right] = [-0.02, 0.5, 1.02].map(|share| scene.across(share));
    garland(scene, [pos2(left, 130.0), pos2(middle - 60.0, -30.0)]);
    garland(scene, [pos2(middle + 90.0, -30.0), pos2(right, 110.0)]);
}

/// A roof, the walls under it down to `floor`, and windows of which some are lit.
fn house(scene: &mut Scene, eaves: Pos2, floor: f32, scale: f32, color: Rgba) {
    let walls =
        Rect::from_x_y_ranges(eaves.x - 40.0 * scale..=eaves.x + 40.0 * scale, eaves.y..=floor);
    scene.painter.rect(walls, 0.0, color);
    scene.figure(ROOF, eaves, scale, 0.0, [color.mix(hex(0x8070b0), 0.22), color]);
    for bay in [-24.0, 0.0, 24.0] {
        if scene.scatter.between(0.0, 1.0) < 0.5 {
            let (at, lit) = (eaves + vec2(bay, 13.0) * scale, color.mix(FLAME, 0.5));
            scene.painter.glow(at, 26.0 * scale, FLAME.as_light() * 0.12);
            scene.figure("M-6-6h5.4v12h-5.4ZM.6-6h5.4v12h-5.4Z", at, scale, 0.0, [lit; 2]);
        }
    }
}

fn street(scene: &mut Scene, eaves: f32, scale: f32, color: Rgba) {
    let foot = Rect::from_x_y_ranges(scene.area.x_range(), eaves + 24.0 * scale..=HEIGHT);
    scene.painter.rect(foot.expand(1.0), 0.0, color);
    for x in scene.spread(112.0 * scale) {
        let y = eaves + scale * scene.scatter.between(-24.0, 10.0);
        house(scene, pos2(x, y), HEIGHT, scale, color);
    }
}

fn pagoda(scene: &mut Scene, foot: Pos2, color: Rgba) {
    scene.painter.line([foot, foot - vec2(0.0, 226.0)], 2.0, color);
    for storey in (1..=5u8).rev().map(f32::from) {
        let eaves = foot - vec2(0.0, 35.0 * storey);
        house(scene, eaves, eaves.y + 35.0, 1.05 - 0.1 * storey, color);
    }
}

/// A slack cord with lanterns on it. They are tall and square-shouldered, unlike any marble.
fn garland(scene: &mut Scene, [from, to]: [Pos2; 2]) {
    let cord = |share: f32| from.lerp(to, share) + vec2(0.0, 200.0 * share * (1.0 - share));
    let line = Outline::through((0..=24u8).map(|it| cord(f32::from(it) / 24.0)));
    scene.painter.stroke(&line, 1.2, hex(0x3c2850));
    let count = (from.distance(to) / 74.0).min(60.0) as u8;
    for lantern in 0..count {
        let at = cord((f32::from(lantern) + 0.5) / f32::from(count)) + vec2(0.0, 21.0);
        scene.painter.glow(at, 54.0, FLAME.as_light() * 0.16);
        scene.figure(
            "M-8-15H8Q12-12 12 0T8 15H-8Q-12 12-12 0T-8-15Z",
            at,
            1.0,
            0.0,
            [hex(0x7c3038), hex(0x943c34)],
        );
        scene.painter.glow(at + vec2(0.0, 2.0), 15.0, FLAME.faded(0.6));
        let ribs = Outline::svg("M-11-8H11M-12-3H12M-12 3H12M-11 8H11").placed(at, 1.0, 0.0);
        scene.painter.stroke(&ribs, 0.6, hex(0x541c2c).faded(0.6));
        let caps = "M-7-15V-18H-.5V-21H.5V-18H7V-15ZM-7 15V18H-.5L-2 30H2L.5 18H7V15Z";
        scene.figure(caps, at, 1.0, 0.0, [hex(0x40203c); 2]);
    }
}
