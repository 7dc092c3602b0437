//! The things that are sketched in the skies.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, TSTransform, Vec2, pos2, vec2};

use crate::scatter::{lattice, noise, smooth_step};
use crate::scenery::Scene;
use crate::sketch::{Form, PAPER, PENCIL, Wash, hatching, trace};
use crate::theme::FESTIVE;
use crate::{Outline, Painter, Rgba};

/// The line around what is far away.
pub(super) const FAINT: Rgba = PENCIL.faded(0.32);

/// A wash for what is far away.
pub(super) fn distant(color: Rgba, shade: Rgba) -> Wash {
    Wash::of(color).shaded(shade, 9.0).lined(FAINT, 1.2).wobbling(1.3)
}

impl Scene<'_, '_> {
    /// A painter for something at this share of the way across, at this size.
    fn spot(&mut self, share: f32, y: f32, size: f32) -> Painter<'_> {
        let at = vec2(self.across(share), y);
        self.painter.transformed(TSTransform::new(at, size))
    }

    /// Patches of long pencil strokes, which give the sky its tone.
    pub(super) fn hatch(&mut self, color: Rgba) {
        for x in self.spread(130.0) {
            let (y, strokes) = (self.scatter.between(30.0, 520.0), self.scatter.between(7.0, 15.0));
            for stroke in 0..strokes as u8 {
                let share = (f32::from(stroke) + 0.5) / strokes;
                let reach = self.scatter.between(16.0, 26.0) * (share * TAU / 2.0).sin().sqrt();
                let (at, way) = (pos2(x + 6.5 * f32::from(stroke), y), vec2(0.62, -0.78) * reach);
                self.painter.line([at - way, at + way], 1.0, color);
            }
        }
    }

    /// A bank of billows `size` across, from `y` to the nearer of the page's top and bottom.
    pub(super) fn bank(&mut self, y: f32, size: f32, color: Rgba, shade: Rgba) {
        let (seed, is_overhead) = (y as i32, y < self.area.center().y);
        let down = if is_overhead { -1.0 } else { 1.0 };
        let billows: Vec<_> = (-1..=(self.area.width() / size).min(4000.0) as i32 + 2)
            .map(|index| {
                let swell = noise(index as f32 / 2.6 + y, 0.0) - 0.5;
                let x = (index as f32 + 0.4 * lattice(index, seed)) * size;
                (pos2(x, y + size * swell), size * (0.58 + 0.26 * lattice(seed, index)))
            })
            .collect();
        let distance = |at: Pos2| {
            let near = billows.iter().skip((at.x / size) as usize).take(4);
            let to_billow = |&(center, radius): &(Pos2, f32)| {
                let (across, up) = (at.x - center.x, ((center.y - at.y) * down).max(0.0));
                (across * across + up * up).sqrt() - radius
            };
            near.map(to_billow).fold(size, f32::min)
        };
        let (crest, foot) =
            (y - down * 1.4 * size, if is_overhead { 0.0 } else { self.area.bottom() });
        let bounds = Rect::from_two_pos(pos2(0.0, crest), pos2(self.area.right(), foot));
        let detail = self.painter.detail();
        distant(color, shade).flat().paint_field(self.painter, bounds, distance, |at| {
            let deep = smooth_step(-0.5 * size, 1.3 * size, (at.y - y) * down);
            color.mix(
                shade,
                deep * (0.45 + 0.4 * hatching((at / 1.5).to_vec2().to_pos2(), detail * 1.5)),
            )
        });
    }

    /// A range of peaks that stand about as high as `y`.
    pub(super) fn peaks(&mut self, y: f32, color: Rgba) {
        let ridge = |x: f32| {
            let jag = |width: f32| ((x / width + y).rem_euclid(1.0) - 0.5).abs() * width;
            y - 50.0 + 0.5 * jag(310.0) + 0.55 * jag(127.0)
        };
        let bounds = self.area.with_min_y(y - 55.0).with_max_y(y + 110.0);
        let distance = |at: Pos2| 0.75 * (ridge(at.x) - at.y);
        distant(color, PENCIL).shaded(PENCIL, 0.0).paint_field(
            self.painter,
            bounds,
            distance,
            |_| color,
        );
    }

    /// A lone cloud with a flat foot.
    pub(super) fn cloudlet(&mut self, share: f32, y: f32, size: f32, wash: Wash) {
        let flip = self.scatter.between(-1.0, 1.0).signum() * size;
        let puffs =
            [(-30.0, -7.0, 15.0), (-6.0, -16.0, 22.0), (22.0, -9.0, 16.0), (42.0, -2.0, 10.0)];
        let form = Form::default()
            .limb([pos2(-50.0 * size, 0.0), pos2(54.0 * size, 0.0)], [8.0 * size; 2])
            .balls(puffs.map(|(x, y, radius)| (x * flip, y * size, radius * size)));
        wash.paint(&mut self.spot(share, y, 1.0).faded(0.85), &form);
    }

    /// A disc with strokes of `rays` all round.
    pub(super) fn sun(&mut self, share: f32, y: f32, radius: f32, [core, rays]: [Rgba; 2]) {
        let painter = &mut self.spot(share, y, 1.0);
        painter.glow(Pos2::ZERO, 4.0 * radius, core.faded(0.55));
        for ray in 0..22u8 {
            let way = Vec2::angled(TAU * f32::from(ray) / 22.0) * radius;
            let reach = 1.45 + 0.3 * f32::from(ray % 2) + 0.15 * lattice(ray.into(), 3);
            painter.line([1.2, reach].map(|it| (way * it).to_pos2()), 2.6, rays);
        }
        distant(core, rays).lined(rays, 2.0).paint(painter, &Form::disc(Pos2::ZERO, radius));
    }

    pub(super) fn moon(&mut self, share: f32, y: f32, radius: f32) {
        let (painter, shade) = (&mut self.spot(share, y, radius / 50.0), Rgba::hex(0x6a62b8));
        painter.glow(Pos2::ZERO, 150.0, PAPER.faded(0.22));
        distant(Rgba::hex(0xf0ecdc), shade)
            .shaded(shade, 16.0)
            .paint(painter, &Form::disc(Pos2::ZERO, 50.0));
        let craters =
            [(-16.0, -18.0, 10.0), (18.0, -4.0, 7.0), (-8.0, 18.0, 12.0), (14.0, -30.0, 4.0)];
        distant(Rgba::hex(0xd4cedc), shade).flat().paint(painter, &Form::default().balls(craters));
    }

    pub(super) fn banded_planet(&mut self, share: f32, y: f32) {
        let painter = &mut self.spot(share, y, 1.0);
        let ring = |painter: &mut Painter, half| {
            let arc = Outline::svg(half).placed(Pos2::ZERO, 1.0, -0.35);
            trace(painter, &arc, 5.0, Rgba::hex(0xc8a8d8));
        };
        ring(painter, "M-52 0A52 13 0 0 1 52 0");
        let stripes = |at: Pos2| {
            let band = smooth_step(-0.3, 0.3, (0.36 * (at.y + 0.36 * at.x)).sin());
            Rgba::hex(0xd8809c).mix(Rgba::hex(0xe8ac98), band)
        };
        distant(PAPER, PENCIL).paint_with(painter, &Form::disc(Pos2::ZERO, 28.0), stripes);
        ring(painter, "M-52 0A52 13 0 0 0 52 0");
    }

    /// The curve of the world, far below.
    pub(super) fn earth(&mut self) {
        let radius = 1.3 * self.area.width().max(600.0);
        let center = pos2(self.across(0.42), 512.0 + radius);
        let (bounds, distance) =
            (self.area.with_min_y(470.0), |at: Pos2| at.distance(center) - radius);
        self.painter
            .stain(bounds, Rgba::hex(0x78c8ff), |at| 0.4 * smooth_step(40.0, -10.0, distance(at)));
        distant(PAPER, PENCIL).flat().lined(PAPER.faded(0.6), 1.5).paint_field(
            self.painter,
            bounds,
            distance,
            |at| {
                let land =
                    noise(at.x / 90.0, distance(at) / 17.0) + 0.25 * noise(at.x / 17.0, at.y / 7.0);
                let ground =
                    Rgba::hex(0x3468b8).mix(Rgba::hex(0x4c9c8c), smooth_step(0.7, 0.72, land));
                ground.mix(Rgba::hex(0x1c2060), smooth_step(0.0, -130.0, distance(at)))
            },
        );
    }

    pub(super) fn striped_balloon(&mut self, share: f32, y: f32, size: f32) {
        let mut painter = self.spot(share, y, size);
        let painter = &mut painter.faded(0.8);
        trace(painter, &Outline::svg("M-7 26L-5 38M7 26L5 38"), 1.0, FAINT);
        distant(Rgba::hex(0xd8a878), PENCIL).flat().paint(painter, &Form::svg("M-6 37H6L5 46H-5Z"));
        let envelope = Form::svg("M-8 27C-14 16-25 8-25-6C-25-38 25-38 25-6C25 8 14 16 8 27Z");
        distant(PAPER, Rgba::hex(0x9078c8)).paint_with(painter, &envelope, |at| {
            let girth = (1.0 - ((at.y + 4.0) / 34.0).powi(2)).max(0.05).sqrt();
            PAPER.mix(Rgba::hex(0xff9ca8), smooth_step(-0.2, 0.2, (0.33 * at.x / girth).cos()))
        });
    }

    pub(super) fn gulls(&mut self, share: f32, y: f32) {
        for (x, drop, size) in [(0.0, 0.0, 1.0), (26.0, -13.0, 0.8), (40.0, 9.0, 0.65)] {
            let wings = Outline::svg("M-10-2Q-4-7 0 1Q4-7 10-3").placed(pos2(x, drop), size, -0.1);
            trace(&mut self.spot(share, y, 1.0), &wings, 1.4, PENCIL.faded(0.45));
        }
    }

    /// A pale bow whose top is at `y`.
    pub(super) fn bow(&mut self, share: f32, y: f32, radius: f32) {
        const BAND: f32 = 9.0;
        let painter = &mut self.spot(share, y + radius, 1.0);
        for (color, index) in FESTIVE.into_iter().zip(0u8..) {
            let color = color.mix(PAPER, 0.3).faded(0.26);
            painter.ring(Pos2::ZERO, radius - BAND * f32::from(index), BAND, color);
        }
    }

    pub(super) fn lightning(&mut self, share: f32, y: f32) {
        let bolt = Form::svg("M0 0H24L8 44H22L-14 112L-4 60H-18Z");
        distant(Rgba::hex(0xfff0b0), PENCIL)
            .flat()
            .paint(&mut self.spot(share, y, 1.0).faded(0.6), &bolt);
    }

    pub(super) fn downpour(&mut self, color: Rgba) {
        for x in self.spread(4.0) {
            let (at, length) =
                (pos2(x, self.scatter.between(40.0, 560.0)), self.scatter.between(10.0, 34.0));
            self.painter.dart([at, at + vec2(-0.3, 1.0) * length], 1.1, color);
        }
    }

    /// Dots and crosses of chalk, `spacing` apart, down to `lowest`.
    pub(super) fn chalk_stars(&mut self, spacing: f32, lowest: f32) {
        for (x, index) in self.spread(spacing).into_iter().zip(0u32..) {
            let (at, size) =
                (pos2(x, self.scatter.between(0.0, lowest)), self.scatter.between(0.5, 1.0));
            let color = PAPER.faded(0.85 * size * smooth_step(lowest, 0.5 * lowest, at.y));
            if index % 9 == 0 {
                for way in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
                    self.painter.dart([at + way * 8.0 * size, at], 1.6, color);
                }
            }
            self.painter.disc(at, 1.4 * size, color);
        }
    }

    pub(super) fn constellation(&mut self, share: f32, y: f32, stars: &[(f32, f32)]) {
        let painter = &mut self.spot(share, y, 1.0);
        trace(painter, &Outline::through(stars.iter().copied()), 0.9, PAPER.faded(0.25));
        for &star in stars {
            let form = Outline::star(5, 5.5, 2.5).placed(star.into(), 1.0, star.0).into();
            Wash::hex(0xe8e0c0).flat().bare().paint(painter, &form);
        }
    }
}
