//! What lies on a path: coins, items, arrows and marks.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::rc::Rc;

use emath::{Pos2, pos2, vec2};
use peg_core::unicorns::{Facing, Item};

use crate::paint::square;
use crate::scatter::smooth_step;
use crate::sketch::{Form, PAPER, PENCIL, Wash, pencil, trace};
use crate::theme::FESTIVE;
use crate::{Outline, Painter, Rgba, Sprite};

pub(crate) const COIN: Rgba = Rgba::hex(0xffcc38);
pub(crate) const FLAME: Rgba = Rgba::hex(0xff7030);
pub(crate) const ARROW: Rgba = Rgba::hex(0xf83c78);
pub(crate) const ROUTE: Rgba = Rgba::hex(0x9030d0);
pub(crate) const WRONG: Rgba = Rgba::hex(0xe0243c);

/// How many drawings a coin's spin and a flame's flicker are baked as.
const FRAMES: f32 = 12.0;

/// How far any of these reaches from its middle.
const REACH: f32 = 30.0;

fn frame(cycles: f32) -> u8 {
    (cycles.rem_euclid(1.0) * FRAMES) as u8
}

/// A coin that has made so many half turns.
pub(crate) fn coin(painter: &mut Painter, half_turns: f32) -> Rc<Sprite> {
    const RADIUS: f32 = 13.5;
    let frame = frame(half_turns);
    painter.sprite(frame, square(Pos2::ZERO, RADIUS + 4.0), |painter| {
        let (sine, cosine) = (PI * f32::from(frame) / FRAMES).sin_cos();
        let (width, rim) = (cosine.abs().max(0.16), 2.0 * sine * cosine.signum());
        let oval =
            |x: f32, radius: f32| Outline::default().oval((x, 0.0), (radius * width, radius));
        let amber = Rgba::hex(0xd07810);
        Wash::of(amber).flat().wobbling(0.5).paint(painter, &oval(rim, RADIUS).into());
        Wash::of(COIN).shaded(amber, 3.0).wobbling(0.5).paint(painter, &oval(-rim, RADIUS).into());
        painter.stroke(&oval(-rim, RADIUS - 3.4), 0.9, amber);
        let points = Outline::star(5, 7.2, 3.3).pieces().into_iter();
        let star =
            Outline::through(points.map(|[at, _]| pos2(at.x * width - rim, at.y + 0.3))).close();
        painter.stroke(&star, 1.6, amber);
        painter.fill(&star, Rgba::hex(0xfff8c8));
    })
}

/// An item, after so many cycles of its own movement.
pub(crate) fn item(painter: &mut Painter, item: Item, cycles: f32) -> Rc<Sprite> {
    let frame = if item == Item::Fire { frame(cycles) } else { 0 };
    painter.sprite((item, frame), square(Pos2::ZERO, REACH), |painter| match item {
        Item::Fire => fire(painter, TAU * f32::from(frame) / FRAMES),
        _ => rainbow(painter),
    })
}

fn fire(painter: &mut Painter, phase: f32) {
    let tongues = "M0 15C-17 15-17 0-11-10Q-9-4-6-4C-7-13-2-19 3-24C2-15 9-12 9-5Q12-6 12-11C18 0 16 15 0 15Z";
    let flicker = |size: f32, lag: f32| {
        let points = Outline::svg(tongues).pieces().into_iter().map(|[at, _]| {
            let sway = (phase + lag + 0.2 * at.y).sin() * 2.6 * smooth_step(10.0, -24.0, at.y);
            pos2(
                (at.x + sway) * size,
                13.0 + (at.y - 15.0) * size * (1.0 + 0.04 * (phase + lag).cos()),
            )
        });
        Form::from(Outline::through(points).close())
    };
    for lean in [-1.0, 1.0] {
        let log =
            Form::default().limb([pos2(-14.0 * lean, 16.0), pos2(12.0 * lean, 11.0)], [3.2; 2]);
        Wash::hex(0xa86838).paint(painter, &log);
    }
    Wash::of(FLAME).shaded(WRONG, 4.0).paint(painter, &flicker(1.0, 0.0));
    Wash::hex(0xffc030).flat().bare().paint(painter, &flicker(0.66, 1.0));
    Wash::hex(0xfff8c0).flat().bare().paint(painter, &flicker(0.34, 2.0));
}

fn rainbow(painter: &mut Painter) {
    bow(painter, pos2(0.0, 7.0), [8.0, 22.0]);
    for side in [-1.0, 1.0] {
        let puffs = [(10.0, 9.5, 4.4), (15.5, 7.5, 5.8), (21.0, 10.0, 4.2), (15.5, 11.0, 4.0)];
        let form = Form::default().balls(puffs.map(|(x, y, radius)| (x * side, y, radius)));
        Wash::of(Rgba::WHITE).lined(PENCIL, 1.2).paint(painter, &form);
    }
}

/// The upper half of a ring of every colour.
pub(crate) fn bow(painter: &mut Painter, center: Pos2, [inner, outer]: [f32; 2]) {
    let radius = |at: Pos2| (at - center).length_sq().sqrt();
    let distance = |at: Pos2| (radius(at) - outer).max(inner - radius(at)).max(at.y - center.y);
    let (bounds, band) =
        (square(center, outer).with_max_y(center.y), (outer - inner) / FESTIVE.len() as f32);
    let cover = painter.coverage();
    Wash::of(PAPER).flat().paint_field(painter, bounds, distance, |at| {
        let bands = FESTIVE.into_iter().zip(0u8..);
        bands.fold(FESTIVE[0], |so_far, (color, index)| {
            so_far.mix(color, cover(radius(at) - outer + band * f32::from(index)))
        })
    });
}

/// The radians clockwise from facing right.
pub(crate) fn radians(facing: Facing) -> f32 {
    FRAC_PI_2 * f32::from(facing as u8)
}

pub(crate) fn arrow(painter: &mut Painter, facing: Facing) -> Rc<Sprite> {
    painter.sprite(facing, square(Pos2::ZERO, REACH), |painter| {
        let shape =
            Outline::svg("M-18-6.5L0-6L-1-16Q11-9 20 0Q11 9-1 16L0 6L-18 6.5Q-16 0-18-6.5Z");
        let shape = shape.placed(Pos2::ZERO, 1.0, radians(facing));
        painter.stroke(&shape, 6.0, PAPER.faded(0.9));
        Wash::of(ARROW)
            .shaded(Rgba::hex(0x801050), 4.0)
            .lined(PENCIL, 1.6)
            .paint(painter, &shape.into());
    })
}

/// A small mark that points along a path that is foreseen.
pub(crate) fn chevron(painter: &mut Painter, facing: Facing) -> Rc<Sprite> {
    painter.sprite(facing, square(Pos2::ZERO, 9.0), |painter| {
        let shape =
            Outline::svg("M-2.2-4.2L2.2 0L-2.2 4.2").placed(Pos2::ZERO, 1.0, radians(facing));
        painter.stroke(&shape, 5.4, PAPER);
        painter.stroke(&shape, 2.8, ROUTE);
    })
}

/// The mark of what cannot be done, or reached.
pub(crate) fn cross(painter: &mut Painter) -> Rc<Sprite> {
    painter.sprite((), square(Pos2::ZERO, REACH), |painter| {
        let strokes = Outline::svg("M-14-15Q0-2 15 13M14-16Q-2-2-14 14");
        painter.stroke(&strokes, 9.5, PAPER);
        painter.stroke(&strokes, 5.5, WRONG);
    })
}

/// A loop of red pencil, around a coin that will be missed.
pub(crate) fn lasso(painter: &mut Painter) -> Rc<Sprite> {
    painter.sprite((), square(Pos2::ZERO, REACH), |painter| {
        let line = Outline::svg("M8-21C-24-26-29 16-3 20C26 23 29-18-6-23");
        painter.stroke(&line, 4.6, PAPER.faded(0.8));
        painter.stroke(&line, 2.3, WRONG);
    })
}

/// The shadow of something that hovers.
pub(crate) fn shadow(painter: &mut Painter) -> Rc<Sprite> {
    painter.sprite((), square(Pos2::ZERO, 14.0), |painter| {
        painter.fill(&Outline::default().oval((0.0, 0.0), (11.0, 3.6)), PENCIL.faded(0.2));
    })
}

pub(crate) fn heart(painter: &mut Painter) -> Rc<Sprite> {
    painter.sprite((), square(Pos2::ZERO, 12.0), |painter| {
        let form = Form::svg("M0 8C-14-1-6-12 0-4C6-12 14-1 0 8Z");
        Wash::hex(0xff6c9c).flat().lined(PENCIL, 1.1).paint(painter, &form);
    })
}

pub(crate) fn twinkle(painter: &mut Painter) -> Rc<Sprite> {
    painter.sprite((), square(Pos2::ZERO, 10.0), |painter| {
        Wash::hex(0xffe868)
            .flat()
            .lined(PENCIL, 1.0)
            .paint(painter, &Outline::star(5, 7.0, 3.4).into());
    })
}

pub(super) fn clock(painter: &mut Painter) {
    Wash::of(COIN)
        .paint(painter, &Form::default().limb([pos2(-3.0, -19.0), pos2(3.0, -19.0)], [3.0; 2]));
    Wash::hex(0x68c0f0).paint(painter, &Form::disc((0.0, 2.0), 18.0));
    Wash::of(Rgba::WHITE).flat().lined(PENCIL, 1.0).paint(painter, &Form::disc((0.0, 2.0), 13.0));
    pencil(painter, "M0-7V2L6 6", 2.4);
}

pub(super) fn eraser(painter: &mut Painter) {
    let tilted = |data| Form::from(Outline::svg(data).placed(pos2(1.0, -2.0), 1.0, -0.7));
    trace(painter, &Outline::svg("M-20 19Q-10 16-4 19T14 18"), 1.6, PENCIL.faded(0.6));
    Wash::hex(0xff94ac).paint(painter, &tilted("M-15-9H19V9H-15Q-20 9-20 4V-4Q-20-9-15-9Z"));
    Wash::hex(0x68b0f0).paint(painter, &tilted("M-4-10H20V10H-4Z"));
}

/// A horseshoe with its ends up, in this metal.
pub(super) fn horseshoe(painter: &mut Painter, metal: Rgba, shade: Rgba) {
    let shape = "M-16-19H-5L-6-13C-14 2-7 10 0 10C7 10 14 2 6-13L5-19H16L15-13C26 6 14 20 0 20C-14 20-26 6-15-13Z";
    Wash::of(metal).shaded(shade, 3.5).lined(PENCIL, 2.2).paint(painter, &Form::svg(shape));
    for nail in [vec2(13.0, -5.0), vec2(13.6, 4.5), vec2(7.5, 13.0)] {
        for side in [-1.0, 1.0] {
            painter.disc(pos2(nail.x * side, nail.y), 1.4, PENCIL.faded(0.8));
        }
    }
}
