//! A toymaker's bench, by lamplight.

use emath::{Pos2, Rect, pos2, vec2};

use crate::scatter::{lattice, noise, smooth_step};
use crate::scenery::{HEIGHT, Scene, hex, sky};
use crate::{Fill, Outline, Rgba};

/// The height of the back of the bench, and the width of the wall's boards.
const BENCH: f32 = 486.0;
const BOARD: f32 = 62.0;

const LAMPLIGHT: Rgba = hex(0xffb45c).as_light();
const DARK: Rgba = hex(0x1c0f12);

/// Toys stand with their feet at the origin.
const HORSE: &str = "M-58-16Q0 8 58-16L60-11Q0 14-60-11ZM-36-10L-24-48Q-34-52-33-62Q-46-60-48-42\
    Q-58-66-32-69Q-10-72 12-68Q14-92 28-102L30-111L36-102Q46-96 56-80L50-73L36-80Q34-62 27-50L39-11L32-9\
    L17-44Q0-40-14-45L-29-8Z";
const BOAT: &str = "M-40-20H44Q34-4 22-4H8V0H-10V-4H-26Q-36-8-40-20ZM-1-21V-100H2V-21ZM5-94Q30-60 38-26H5Z\
    M-4-84V-26H-34Q-16-52-4-84ZM2-100L18-96L2-92Z";
const ENGINE: &str = "M-46-12V-50H-50V-55H-12V-50H-16V-36H0Q0-45 6-45T12-36H22L19-56H35L32-36Q42-34 42-24V-14L52-4H40V-12\
    H36A8 8 0 1 1 22-12H14A8 8 0 1 1 0-12H-17A13 12 0 0 1-43-12ZM-39-46V-33H-23V-46Z";
const JARS: &str = "M-40 0V-38Q-40-44-33-46V-53H-15V-46Q-8-44-8-38V0ZM0 0V-24Q0-29 5-30V-36H21V-30Q26-29 26-24V0Z\
    M34 0V-26H38L34-60L38-61L43-26H46L52-54L55-53L50-26H56V0Z";
const HOUSE: &str = "M-34 0V-52H-41L0-88L16-74V-86H25V-66L41-52H34V0ZM-24-44V-30H-10V-44ZM10-44V-30H24V-44Z\
    M-7-1H7V-16A7 7 0 0 0-7-16Z";

/// Tools hang from the origin.
const TOOLS: [&str; 4] = [
    "M-9 0H9L13 24L12 104L0 108L-13 24ZM-4 6V17H4V6Z",
    "M-17 0H12Q20 2 23 12Q16 8 4 10V78H-4V10H-17Z",
    "M-4 0H4L6 30L2 34V50L5 72H-5L-2 50V34L-6 30Z",
    "M-3 0H3V10L17 76L0 20L-17 76L-3 10Z",
];

pub(super) fn paint(scene: &mut Scene) {
    let lamp = pos2(scene.across(0.33), 92.0);
    let cone = move |at: Pos2| {
        let offset = at - lamp + vec2(0.0, 50.0);
        smooth_step(0.85, 0.45, offset.x.abs() / offset.y.max(1.0))
            * smooth_step(-4.0, 14.0, at.y - lamp.y)
            * sky::halo(at, lamp, 720.0)
    };
    scene.painter.shade(scene.area.expand(2.0), |at| {
        let wood = if at.y < BENCH { wall(at) } else { bench(at) };
        wood + LAMPLIGHT * (0.2 * cone(at) + 0.1 * sky::halo(at, lamp, 420.0))
    });
    window(scene, pos2(scene.across(0.67), 222.0));
    for (tool, place) in TOOLS.into_iter().zip(0u8..) {
        let at = pos2(scene.across(0.19) + 40.0 * f32::from(place), 196.0);
        prop(scene, tool, at, 0.9, hex(0x4c3c3c));
        scene.painter.disc(at + vec2(0.0, 3.0), 1.6, hex(0x946c44));
    }
    for (toy, share, scale, color) in [
        (HOUSE, 0.07, 1.1, 0x54343c),
        (JARS, 0.21, 1.0, 0x4c4838),
        (HORSE, 0.38, 1.35, 0x86502e),
        (ENGINE, 0.57, 1.1, 0x63302c),
        (BOAT, 0.78, 1.15, 0x484450),
        (JARS, 0.93, 1.1, 0x3c3834),
    ] {
        let foot = pos2(scene.across(share), BENCH + 16.0);
        let shadow = Rect::from_center_size(foot, vec2(100.0 * scale, 8.0));
        scene.painter.shadow(shadow, 4.0, 10.0, DARK);
        prop(scene, toy, foot, scale, hex(color));
    }
    hang_lamp(scene, lamp);
    for x in scene.spread(9.0) {
        let (at, size) =
            (pos2(x, scene.scatter.between(0.0, BENCH)), scene.scatter.between(1.0, 3.0));
        scene.painter.glow(at, size, LAMPLIGHT * (0.6 * cone(at)));
    }
}

fn wall(at: Pos2) -> Rgba {
    let (board, across) = ((at.x / BOARD).floor(), at.x.rem_euclid(BOARD));
    let grain =
        noise(at.x / 3.5 + 4.0 * noise(board * 7.0, at.y / 90.0), at.y / 130.0 + board * 5.0);
    let joint = smooth_step(2.2, 0.4, across.min(BOARD - across));
    let shade = 0.4 * joint
        + 0.4 * smooth_step(190.0, -40.0, at.y)
        + 0.4 * smooth_step(BENCH - 60.0, BENCH, at.y);
    hex(0x34201c)
        .mix(hex(0x4c2e22), 0.45 * grain + 0.55 * lattice(board as i32, 3))
        .mix(DARK, shade)
}

fn bench(at: Pos2) -> Rgba {
    let near = (at.y - BENCH) / (HEIGHT - BENCH);
    let grain = noise(at.x / 170.0, at.y / 2.6 + 3.0 * noise(at.x / 200.0, at.y / 40.0));
    hex(0x6c4228).mix(hex(0x4c2c1e), 0.6 * grain).mix(DARK, 0.75 * smooth_step(0.15, 1.1, near))
}

/// A thing and its shadow on the wall.
fn prop(scene: &mut Scene, path: &str, at: Pos2, scale: f32, color: Rgba) {
    scene.figure(path, at + vec2(5.0, 2.0), scale, 0.0, [DARK.faded(0.4); 2]);
    scene.figure(path, at, scale, 0.0, [color, color.mix(DARK, 0.45)]);
}

/// An arched window, and the town outside it under the moon.
fn window(scene: &mut Scene, center: Pos2) {
    let part = |path| Outline::svg(path).placed(center, 1.0, 0.0);
    let pane = part("M-84 112V-30A84 84 0 0 1 84-30V112Z");
    let (ends, dusk) = (
        [-114.0, 112.0].map(|y| center + vec2(0.0, y)),
        [(0.0, hex(0x18204c)), (1.0, hex(0x485484))],
    );
    scene.painter.glow(center, 250.0, hex(0x3050a0).as_light() * 0.2);
    scene.painter.fill(&pane, Fill::Gradient(ends, &dusk));
    scene.painter.glow(center + vec2(34.0, -56.0), 46.0, hex(0x8098d0).as_light() * 0.4);
    scene.painter.fill(&part("M36-73A17 17 0 1 0 51-50A14 14 0 0 1 36-73Z"), hex(0xb8bcd0));
    for _ in 0..16 {
        let star = vec2(scene.scatter.between(-66.0, 66.0), scene.scatter.between(-80.0, 40.0));
        scene.painter.disc(center + star, 0.8, hex(0xa0acd8));
    }
    let town = "M-84 112V76L-62 58L-50 68V56H-44V73L-38 78V66H-22L-14 22L-6 66V84H10L32 62L54 84V70H62V60H68V70H84V112Z";
    scene.painter.fill(&part(town), hex(0x1c2044));
    scene
        .painter
        .fill(&part("M-66 82h6v8h-6ZM-17 72h5v9h-5ZM29 84h6v8h-6ZM66 84h6v8h-6Z"), hex(0xb88850));
    scene.painter.stroke(&part("M0-114V112M-84-30H84M-84 42H84"), 4.5, hex(0x2c1a1a));
    scene.painter.stroke(&pane, 15.0, hex(0x281616));
    scene.painter.stroke(&pane, 9.0, hex(0x4c2e22));
}

fn hang_lamp(scene: &mut Scene, at: Pos2) {
    scene.painter.line([pos2(at.x, 0.0), at], 2.0, DARK);
    scene.painter.glow(at, 90.0, LAMPLIGHT * 0.4);
    scene.figure("M-13 0A13 11 0 0 0 13 0Z", at, 1.0, 0.0, [hex(0xf0c888), hex(0xd09050)]);
    let shade = "M-46 0Q-40-26-10-31V-42H10V-31Q40-26 46 0Z";
    scene.figure(shade, at, 1.0, 0.0, [hex(0x241618), hex(0x30201c)]);
}
