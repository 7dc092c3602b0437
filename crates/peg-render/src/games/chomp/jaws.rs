//! The mouth that the player looks out of. Each part is baked once, and slides up and down.

use std::f32::consts::PI;

use emath::{Pos2, Rect, Vec2, lerp, pos2, vec2};
use peg_core::space::Metres;

use crate::scatter::smooth_step;
use crate::{Fill, Outline, Painter, Rgba};

/// The way from one bite to the next. With a cherry, that makes 1.44 bites a second.
const BITE: Metres = Metres(4.8);
/// The share of that way, at its end, over which the jaws close and open again.
const SNAP: f32 = 0.38;

// Heights are shares of the view's.
/// How far the front teeth are from the middle of the view, at rest.
const GAPE: f32 = 0.375;
/// How much nearer to it the back teeth are.
const ARCH: f32 = 0.16;
/// How much of a lip shows beyond the teeth.
const LIP: f32 = 0.022;
/// The length of a front tooth, and about the width of any.
const TOOTH: Vec2 = vec2(0.15, 0.115);

const LINE: Rgba = Rgba::hex(0x4a0c24);
const GUM: Rgba = Rgba::hex(0xf4708c);
const CHEEK: Rgba = Rgba::hex(0x7a1434);

/// How far the jaws have closed for one who has gone so far, from 0 to 1.
pub(super) fn closure(travelled: Metres) -> f32 {
    let phase = (travelled.0 / BITE.0).fract() as f32;
    let bite = (PI * (phase - (1.0 - SNAP)).max(0.0) / SNAP).sin();
    // They stay shut for a few frames, so that no frame rate misses the moment.
    smooth_step(0.0, 0.96, bite * bite.sqrt())
}

/// The rows of `area` that the mouth may leave uncovered. They stay the same all through a bite.
pub(super) fn opening(area: Rect, closure: f32) -> Rect {
    let gape = GAPE * (1.0 - closure.min(0.0)) - LIP / 2.0;
    Rect::from_center_size(area.center(), area.size() * vec2(1.0, 2.0 * gape))
}

/// Draws the mouth over `area`. At a `closure` of 0 it rests open, and at -1 it is out of sight.
pub(super) fn draw(painter: &mut Painter, area: Rect, closure: f32) {
    let (mut painter, size) = (painter.clipped(area), area.size());
    let gape = GAPE * (1.0 - closure) - 0.004 * closure;
    let jaws = [1.0, -1.0].map(|side| Jaw { size, side });
    let place = |jaw: &Jaw, gape: f32| area.center() + vec2(0.0, jaw.side * gape * size.y);
    let key = |jaw: &Jaw| [size.x, size.y, jaw.side].map(f32::to_bits);
    for jaw in &jaws {
        let lip = painter.sprite(key(jaw), jaw.bounds(0.08), |painter| jaw.paint_lip(painter));
        painter.stamp(&lip, place(jaw, gape - LIP));
    }
    for jaw in &jaws {
        let teeth = painter.sprite(key(jaw), jaw.bounds(0.52), |painter| jaw.paint(painter));
        painter.stamp(&teeth, place(jaw, gape));
    }
}

/// One jaw, with the edge of its front teeth at the origin.
struct Jaw {
    /// That of the view.
    size: Vec2,
    /// 1 for the lower jaw, and -1 for the upper.
    side: f32,
}

impl Jaw {
    /// The point that is `depth` into the jaw from the edge of the teeth, and from -1 to 1 across.
    fn point(&self, across: f32, depth: f32) -> Pos2 {
        let depth = depth - ARCH * across * across * (0.7 + 0.3 * across * across);
        pos2(across * self.size.x / 2.0, self.side * depth * self.size.y)
    }

    fn bounds(&self, depth: f32) -> Rect {
        Rect::from_two_pos(self.point(-1.0, -0.02), self.point(1.0, depth + ARCH)).expand(1.0)
    }

    /// The line across the jaw at a depth.
    fn contour(&self, depth: f32) -> impl DoubleEndedIterator<Item = Pos2> {
        (-32..=32i8).map(move |step| self.point(f32::from(step) / 31.0, depth))
    }

    fn line_width(&self) -> f32 {
        0.005 * self.size.y
    }

    fn paint_lip(&self, painter: &mut Painter) {
        let band =
            |from, to| Outline::through(self.contour(from).chain(self.contour(to).rev())).close();
        painter.fill(&band(0.0, 0.075), Rgba::hex(0xa01838));
        painter.fill(&band(0.0, 0.016), Rgba::hex(0xe83458));
        painter.stroke(&Outline::through(self.contour(0.0)), self.line_width(), LINE);
    }

    fn paint(&self, painter: &mut Painter) {
        let pairs = (self.size.x / self.size.y / TOOTH.x / 2.0).round().clamp(2.0, 16.0);
        let length = |across: f32| TOOTH.y * (1.0 - 0.25 * across.abs()) * (0.9 - 0.1 * self.side);
        let behind = self.contour(0.03).chain(self.contour(0.15).rev());
        painter.fill(&Outline::through(behind).close(), LINE);
        let edges = |index: i8| [0.0, 1.0].map(|edge| (f32::from(index) + edge) / pairs);
        let teeth = -(pairs as i8)..pairs as i8;
        for [left, right] in teeth.clone().map(edges) {
            self.paint_tooth(painter, [left, right], length(left.midpoint(right)));
        }

        // The gum comes down to a point between each two teeth.
        let mut gum = Outline::through([self.point(-1.02, length(1.0))]);
        for [left, right] in teeth.map(edges) {
            let (start, end) =
                (self.point(left, 0.75 * length(left)), self.point(right, 0.75 * length(right)));
            let crest = self.point(left.midpoint(right), 1.25 * length(left.midpoint(right)));
            gum = gum.line(start.x, start.y).curve(crest.into(), end.into());
        }
        let far = [self.point(1.02, length(1.0)), self.point(1.02, 0.8), self.point(-1.02, 0.8)];
        let gum = far.into_iter().fold(gum, |gum, corner| gum.line(corner.x, corner.y)).close();
        painter.fill(&gum, GUM);
        painter.stroke(&gum, self.line_width(), LINE.mix(GUM, 0.25));
        painter.stain(self.bounds(0.52), CHEEK, |at| {
            let across = 2.0 * at.x / self.size.x;
            let depth = self.side * (at.y - self.point(across, 0.0).y) / self.size.y;
            smooth_step(0.005, 0.2, depth - length(across))
        });
        if self.side > 0.0 {
            return self.paint_tongue(painter);
        }
        for (depth, reach) in [(0.25, 20), (0.32, 15), (0.39, 10)] {
            let ridge = self.contour(depth).skip(32 - reach).take(2 * reach + 1);
            painter.stroke(&Outline::through(ridge), 3.0 * self.line_width(), GUM.faded(0.2));
        }
    }

    fn paint_tooth(&self, painter: &mut Painter, [left, right]: [f32; 2], length: f32) {
        let at = |share: f32, depth: f32| self.point(lerp(left..=right, share), depth * length);
        let tooth = Outline::through([at(0.03, 1.3), at(0.01, 0.4)])
            .curve(at(0.01, 0.0).into(), at(0.3, 0.0).into())
            .curve(at(0.5, -0.02).into(), at(0.7, 0.0).into())
            .curve(at(0.99, 0.0).into(), at(0.99, 0.4).into())
            .curve(at(0.99, 0.8).into(), at(0.97, 1.3).into())
            .close();
        let enamel = [(0.0, Rgba::WHITE), (0.55, Rgba::hex(0xf8eedc)), (1.0, Rgba::hex(0xd8b8b0))];
        painter.fill(&tooth, Fill::Gradient([at(0.5, 0.0), at(0.5, 1.05)], &enamel));
        painter.stroke(&tooth, self.line_width(), LINE);
        painter.line([at(0.2, 0.25), at(0.19, 0.55)], 2.0 * self.line_width(), Rgba::WHITE);
    }

    fn paint_tongue(&self, painter: &mut Painter) {
        let (half, height) = ((0.36 * self.size.y).min(0.4 * self.size.x), self.size.y);
        let at = |x: f32, y: f32| (x * half, y * height);
        let tongue = Outline::through([at(-1.25, 0.6)])
            .curve(at(-1.2, 0.07), at(-0.3, 0.066))
            .curve(at(-0.1, 0.066), at(0.0, 0.078))
            .curve(at(0.1, 0.066), at(0.3, 0.066))
            .curve(at(1.2, 0.07), at(1.25, 0.6))
            .close();
        let shades = [(0.0, Rgba::hex(0xff8fa0)), (0.25, Rgba::hex(0xee4c70)), (1.0, CHEEK)];
        painter
            .fill(&tongue, Fill::Gradient([at(0.0, 0.06).into(), at(0.0, 0.56).into()], &shades));
        painter.stroke(&tongue, self.line_width(), LINE);
        let groove = [at(0.0, 0.42).into(), at(0.0, 0.085).into()];
        painter.dart(groove, 1.6 * self.line_width(), LINE.faded(0.45));
        let shine = [at(-0.58, 0.122).into(), at(-0.3, 0.094).into()];
        painter.dart(shine, 3.0 * self.line_width(), Rgba::WHITE.faded(0.55));
    }
}
