//! The things that give each world its story. They are too large and too dim to be taken for pieces.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{HEIGHT, Scene};
use crate::paint::square;
use crate::scatter::{noise, smooth_step};
use crate::{Fill, Outline, Rgba};

impl Scene<'_, '_> {
    /// Fills a shape that is given as SVG path data, shaded from its top to its bottom.
    pub(super) fn figure(
        &mut self,
        path: &str,
        at: Pos2,
        scale: f32,
        radians: f32,
        [top, bottom]: [Rgba; 2],
    ) {
        let outline = Outline::svg(path).placed(at, scale, radians);
        let ends = [outline.bounds().center_top(), outline.bounds().center_bottom()];
        self.painter.fill(&outline, Fill::Gradient(ends, &[(0.0, top), (1.0, bottom)]));
    }

    /// Still water from `shore` down, with a path of light under the `sun`.
    pub(super) fn lake(&mut self, shore: f32, sun: f32, [far, near, gleam]: [Rgba; 3]) {
        let coverage = self.painter.coverage();
        self.painter.shade(Rect::from_min_max(pos2(0.0, shore - 1.0), self.area.max), |at| {
            let out = (at.y - shore) / (HEIGHT - shore);
            let ripple =
                smooth_step(0.45, 0.8, noise(at.x / (26.0 + 50.0 * out.max(0.0)), at.y / 2.2));
            let path = smooth_step(60.0 + 120.0 * out, 0.0, (at.x - sun).abs());
            let shining = (0.07 + 0.6 * path) * ripple + 0.15 * path;
            far.mix(near, 1.3 * out).mix(gleam, shining * (1.0 - 0.8 * out))
                * coverage(shore - at.y)
        });
    }

    pub(super) fn balloon(&mut self, at: Pos2, scale: f32, [cloth, stripe]: [Rgba; 2]) {
        let night = Rgba::hex(0x2a2468);
        self.figure(
            "M-5 36H5L4 44H-4ZM-6 28H-5L-3 36H-4ZM6 28H5L3 36H4Z",
            at,
            scale,
            0.0,
            [night; 2],
        );
        for (half, color) in [(1.0, cloth), (0.66, stripe), (0.26, cloth)] {
            let [waist, neck] = [24.0 * half, 6.0 * half];
            let gore = format!(
                "M-{neck} 29C-{neck} 20-{waist} 10-{waist}-6A{waist} 23 0 0 1 {waist}-6C{waist} 10 {neck} 20 {neck} 29Z"
            );
            self.figure(&gore, at, scale, 0.0, [color, color.mix(night, 0.45)]);
        }
    }

    pub(super) fn birds(&mut self, center: Pos2, color: Rgba) {
        for place in [-3.0_f32, -2.0, -1.0, 0.0, 1.0, 2.0] {
            let at =
                center + vec2(17.0 * place, 7.0 * place.abs() + self.scatter.between(-3.0, 3.0));
            let tilt = self.scatter.between(-0.3, 0.3);
            self.figure("M-7-1Q-3-5 0 0Q3-5 7-1Q3-2 0 2Q-3-2-7-1Z", at, 1.0, tilt, [color; 2]);
        }
    }

    pub(super) fn whale(&mut self, at: Pos2, scale: f32, colors: [Rgba; 2]) {
        const BODY: &str = "M-100 0C-96-20-58-30-16-26C14-24 26-22 34-27L40-18C58-13 72-12 84-20\
            C86-32 96-42 110-42C106-34 104-27 103-21C110-20 118-15 123-7C108-6 98-7 90-10\
            C70 10 28 26-14 28C-10 40 0 50 10 56C-12 54-32 42-42 27C-72 23-98 14-100 0Z";
        self.figure(BODY, at, scale, -0.12, colors);
        let pleats = Outline::svg("M-97 2Q-80 8-60 2M-88 11Q-68 19-46 18M-76 10Q-60 13-44 12");
        self.painter.stroke(&pleats.placed(at, scale, -0.12), 0.9 * scale, colors[0]);
    }

    pub(super) fn wreck(&mut self, at: Pos2, scale: f32, colors: [Rgba; 2]) {
        const SHIP: &str = "M-78-40L-48-38V-26H-27V-78H-48V-81H-27V-112H-23V-81H-2V-78H-23V-26H22\
            V-70L27-78V-26H56L62-34L104-52L105-49L72-32Q64 6 36 22H-58Q-74-4-78-40Z\
            M-44-77H-29V-44L-34-55L-39-46ZM-21-77H-5L-9-58L-14-64L-21-50Z\
            M-40-16h7v7h-7ZM-16-16h7v7h-7ZM8-16h7v7h-7ZM32-16h7v7h-7Z";
        self.figure(SHIP, at, scale, -0.2, colors);
    }

    /// A bridge of rock that the wind has worn through.
    pub(super) fn arch(&mut self, foot: Pos2, scale: f32, colors: [Rgba; 2]) {
        const ROCK: &str = "M-104 30L-84-8L-76-14L-73-52L-66-58L-64-88L-50-104L-22-112L12-114L40-106\
            L54-94L57-70L65-62L68-24L80-14L104 30H48L42-22L39-58L28-82L6-93L-20-90L-37-76L-44-48L-47-14L-56 30Z";
        self.figure(ROCK, foot, scale, 0.0, colors);
    }

    /// A cabin with snow on its roof and a lamp in its window.
    pub(super) fn cabin(&mut self, foot: Pos2, [wall, snow]: [Rgba; 2]) {
        let lamp = Rgba::hex(0xffc468);
        self.figure("M-22 6V-18L0-34L10-27V-38H16V-22L22-18V6Z", foot, 1.0, 0.0, [wall; 2]);
        self.figure("M-29-14L0-39L29-14L25-12L0-32L-25-12Z", foot, 1.0, 0.0, [snow; 2]);
        self.painter.glow(foot - vec2(0.0, 6.0), 44.0, lamp.as_light() * 0.3);
        self.figure("M-13-14h8v9h-8ZM5-14h8v9h-8Z", foot, 1.0, 0.0, [lamp; 2]);
    }

    /// A spiral of stars, seen at a slant.
    pub(super) fn galaxy(&mut self, center: Pos2, radius: f32) {
        self.painter.shade(square(center, radius), |at| {
            let offset = (at - center) / radius;
            let flat = Vec2::new(offset.x + 0.4 * offset.y, (offset.y + 0.42 * offset.x) * 2.3);
            let out = flat.length();
            let arms = 0.55 + 0.45 * (2.0 * flat.angle() - 9.0 * out.sqrt()).sin();
            let disc = smooth_step(1.0, 0.1, out) * arms * arms * 0.55;
            (Rgba::hex(0x98b8d8) * disc + Rgba::hex(0xffd8c0) * (0.7 * (-9.0 * out).exp()))
                .as_light()
        });
    }

    pub(super) fn craters(&mut self, ground: &impl Fn(f32) -> f32, [rim, floor]: [Rgba; 2]) {
        for x in self.spread(85.0) {
            let (depth, radius) =
                (self.scatter.between(9.0, 34.0), self.scatter.between(9.0, 24.0));
            for (drop, color) in [(1.6, rim), (0.0, floor)] {
                let oval = Outline::default()
                    .oval((x, ground(x) + depth + drop), (radius + drop, radius * 0.22));
                self.painter.fill(&oval, color);
            }
        }
    }
}
