//! The decorations that a level puts in its sky. They are pale, so that none looks like a thing to collect.

use std::rc::Rc;

use emath::{Pos2, pos2, vec2};
use peg_core::unicorns::Motif;

use crate::paint::square;
use crate::sketch::{Form, PAPER, PENCIL, Wash, trace};
use crate::unicorns::creatures::RAIN;
use crate::{Outline, Painter, Rgba, Sprite};

const LINE: Rgba = PENCIL.faded(0.7);
const CHEEK: Rgba = Rgba::hex(0xff8878).faded(0.7);

pub(crate) fn motif(painter: &mut Painter, motif: Motif) -> Rc<Sprite> {
    painter.sprite(motif, square(Pos2::ZERO, 42.0), |painter| match motif {
        Motif::Rain => shower(painter),
        Motif::Sun => sun(painter),
        Motif::Moon => moon(painter),
        _ => stars(painter),
    })
}

fn soft(rgb: u32) -> Wash {
    Wash::hex(rgb).shaded(Rgba::hex(0xd88838), 4.0).lined(LINE, 1.2)
}

fn shower(painter: &mut Painter) {
    for (x, y) in
        [(-14.0, 8.0), (-2.0, 10.0), (11.0, 7.0), (-10.0, 21.0), (4.0, 22.0), (16.0, 18.0)]
    {
        let drop = Form::default().limb([pos2(x, y), pos2(x - 1.6, y + 5.5)], [0.4, 2.1]);
        Wash::of(RAIN.mix(PAPER, 0.25)).flat().lined(LINE.faded(0.6), 0.8).paint(painter, &drop);
    }
    let cloud = Form::default()
        .limb([pos2(-19.0, -4.0), pos2(20.0, -4.0)], [7.0; 2])
        .balls([(-7.0, -13.0, 12.0), (9.0, -10.0, 9.5)]);
    soft(0xf4f8ff).shaded(Rgba::hex(0x5878c8), 4.0).paint(painter, &cloud);
}

fn sun(painter: &mut Painter) {
    painter.glow(Pos2::ZERO, 42.0, Rgba::hex(0xfff0a0).faded(0.6));
    soft(0xffc468).flat().paint(painter, &Outline::star(12, 31.0, 20.0).into());
    soft(0xffec90).paint(painter, &Form::disc(Pos2::ZERO, 18.5));
    trace(painter, &Outline::svg("M-10-2Q-7-7-4-2M4-2Q7-7 10-2M-5 5Q0 11 5 5"), 1.4, LINE);
    for side in [-1.0, 1.0] {
        painter.glow(pos2(11.0 * side, 4.0), 5.5, CHEEK);
    }
}

fn moon(painter: &mut Painter) {
    painter.glow(Pos2::ZERO, 40.0, PAPER.faded(0.3));
    let crescent =
        Form::svg("M5-25C-30-24-32 22 0 25Q16 26 24 12C4 20-4 8-2 3L1 0L-3-3Q-5-16 5-25Z");
    soft(0xfff4c8).paint(painter, &crescent);
    trace(painter, &Outline::svg("M-15-4Q-12 0-8-4M-9 10Q-6 13-2 11"), 1.3, LINE);
    painter.glow(pos2(-14.0, 5.0), 5.0, CHEEK);
}

fn stars(painter: &mut Painter) {
    painter.glow(Pos2::ZERO, 30.0, PAPER.faded(0.3));
    for (at, size, lean) in
        [(vec2(-3.0, 1.0), 1.0, -0.2), (vec2(19.0, -15.0), 0.4, 0.3), (vec2(17.0, 18.0), 0.3, 0.0)]
    {
        let star = Outline::star(5, 17.0, 8.4).placed(at.to_pos2(), size, lean);
        soft(0xfff4c0).flat().paint(painter, &star.into());
    }
    trace(painter, &Outline::svg("M-6.6 0V1M-0.6-1V0M-5 4.4Q-2.6 6.4-0.6 3.6"), 1.3, LINE);
}
