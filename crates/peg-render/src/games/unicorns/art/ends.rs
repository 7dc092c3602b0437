//! The tent that the herd leaves, and the castle that it makes for.

use std::rc::Rc;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::unicorns::Facing;

use super::BOUNDS;
use super::things::{COIN, radians};
use crate::paint::square;
use crate::scatter::smooth_step;
use crate::sketch::{Form, PAPER, PENCIL, Wash, pencil, trace};
use crate::{Outline, Painter, Rgba, Sprite, Text};

/// Where the padlock hangs, and where the number of those that wait is.
pub(crate) const LOCK: Vec2 = vec2(0.0, 3.0);
pub(crate) const TALLY: Vec2 = vec2(-21.0, -33.0);

const CANVAS: Rgba = Rgba::hex(0x38b0e8);

/// The tent, with a pennant and a sign that point the way that the herd leaves.
pub(crate) fn start(painter: &mut Painter, facing: Facing) -> Rc<Sprite> {
    painter.sprite(facing, BOUNDS, |painter| {
        let stripes = |spread: f32| PAPER.mix(CANVAS, smooth_step(-0.2, 0.2, (9.4 * spread).cos()));
        painter.fill(&Outline::default().oval((0.0, 12.0), (27.0, 6.0)), PENCIL.faded(0.18));
        pencil(painter, "M0-38V-53", 1.5);
        Wash::of(COIN).flat().lined(PENCIL, 1.1).paint(painter, &Form::svg("M0-53L14-49L0-44Z"));
        let walls = Form::svg("M-20-16H20L23 12Q0 16-23 12Z");
        Wash::of(PAPER).paint_with(painter, &walls, |at| stripes(at.x / (22.0 + at.y / 9.0)));
        Wash::hex(0x483878).flat().paint(painter, &Form::svg("M0-13Q3 3 12 13.5H-12Q-3 3 0-13Z"));
        let roof = Form::svg(
            "M0-40Q9-25 25-17Q21-8 15-14Q10-6 5-13Q0-6-5-13Q-10-6-15-14Q-21-8-25-17Q-9-25 0-40Z",
        );
        Wash::of(PAPER).paint_with(painter, &roof, |at| stripes(at.x / (at.y + 43.0).max(1.0)));
        let sign = pos2(19.0, 12.0);
        Wash::of(PAPER).flat().lined(PENCIL, 1.2).paint(painter, &Form::disc(sign, 8.0));
        let pointer =
            Outline::svg("M-4 0H4M0.5-3.6L4.2 0L0.5 3.6").placed(sign, 1.0, radians(facing));
        trace(painter, &pointer, 2.0, Rgba::hex(0x1878b8));
    })
}

/// The castle: grey and barred, or else in colour, with its flags up and its door alight.
pub(crate) fn goal(painter: &mut Painter, is_open: bool) -> Rc<Sprite> {
    painter.sprite(is_open, BOUNDS, |painter| {
        let [wall, roof, door] =
            if is_open { [0xfff0f0, 0xf860a8, 0xffe870] } else { [0xb4b0c8, 0x78749c, 0x584868] }
                .map(Wash::hex);
        painter.fill(&Outline::default().oval((0.0, 13.0), (30.0, 6.0)), PENCIL.faded(0.18));
        for (x, y, size) in [(0.0, -17.0, 1.0), (-20.0, 0.0, 0.95), (20.0, 0.0, 0.95)] {
            let part = |data| Outline::svg(data).placed(pos2(x, y), size, 0.0);
            if is_open {
                trace(painter, &part("M0-34V-42"), 1.2, PENCIL);
                Wash::of(COIN)
                    .flat()
                    .lined(PENCIL, 1.0)
                    .paint(painter, &part("M0-43L10-40L0-36.5Z").into());
            }
            wall.paint(painter, &part("M-7-19H7L7.5 14Q0 16-7.5 14Z").into());
            roof.paint(painter, &part("M0-36Q4-25 10-18Q0-15-10-18Q-4-25 0-36Z").into());
            door.flat()
                .lined(PENCIL, 1.0)
                .paint(painter, &part("M-2.2-6V-10Q0-14 2.2-10V-6Z").into());
            if x == 0.0 {
                wall.paint(painter, &Form::svg("M-15 13V-21H-9V-17H-3V-21H3V-17H9V-21H15V13Z"));
            }
        }
        door.flat().paint(painter, &Form::svg("M-10 13.5V-3C-10-16 10-16 10-3V13.5Z"));
        if is_open {
            painter.glow(pos2(0.0, 4.0), 13.0, Rgba::WHITE);
        } else {
            trace(
                painter,
                &Outline::svg("M-5-11V13M0-12V13M5-11V13M-9-4H9"),
                1.3,
                Rgba::hex(0xb0a8c0),
            );
        }
    })
}

/// A padlock that shows how many coins it still wants, if that is known.
pub(crate) fn padlock(painter: &mut Painter, coins: Option<u32>) -> Rc<Sprite> {
    painter.sprite(coins, square(Pos2::ZERO, 24.0), |painter| {
        let shackle = Form::default().band(&Outline::svg("M-7-4V-10C-7-20 7-20 7-10V-4"), 2.5);
        Wash::hex(0xffe890).flat().lined(PENCIL, 1.2).paint(painter, &shackle);
        let body = Form::svg("M-9-6H9Q12-6 12-3V9Q12 12 9 12H-9Q-12 12-12 9V-3Q-12-6-9-6Z");
        Wash::of(COIN).shaded(Rgba::hex(0xc06810), 3.0).paint(painter, &body);
        match coins {
            Some(coins) => painter.text(
                pos2(0.0, 3.0),
                Text::new(&coins.to_string(), 16.0).color(PENCIL).within(21.0),
            ),
            None => pencil(painter, "M0 1V6M-0.8 1H0.8", 3.0),
        }
    })
}

/// A scrap of paper with the number of unicorns that are still in the tent.
pub(crate) fn tally(painter: &mut Painter, waiting: u32) -> Rc<Sprite> {
    painter.sprite(waiting, Rect::from_center_size(Pos2::ZERO, Vec2::splat(28.0)), |painter| {
        Wash::of(PAPER).flat().lined(PENCIL, 1.2).paint(painter, &Form::disc(Pos2::ZERO, 10.0));
        painter.text(Pos2::ZERO, Text::new(&waiting.to_string(), 14.0).color(PENCIL).within(16.0));
    })
}
