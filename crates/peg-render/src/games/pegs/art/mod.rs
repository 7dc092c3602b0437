//! Sprites of the pegs, balls and blocks. All are lit from the top left.

mod blocks;
mod emblems;
mod form;
mod marks;
mod pegs;

use std::rc::Rc;

use emath::{Pos2, pos2};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Backdrop, Block, Color};

pub(super) use blocks::{block, zigzag};
pub(super) use form::{Form, Kind};
pub use marks::{halo, silhouette, track};
pub(super) use pegs::peg;
pub use pegs::peg_icon;

pub use crate::gloss::Gloss;

use crate::cabinet::World;
use crate::gloss::{TO_LIGHT, glint, sphere};
use crate::paint::square;
use crate::{Fill, Image, Painter, Rgba, Size, Sprite};

impl Gloss {
    /// The main ball.
    pub const RED: Self = Self::hex([0xffa79c, 0xff2b3d, 0x8f0a2c]);
    /// A helper ball.
    pub(super) const HELPER: Self = Self::hex([0x9a9caa, 0x484a58, 0x1e1f29]);

    /// The shades of a colour of peg. Each colour is a step lighter than the next, so that they can be
    /// told apart in gray.
    pub const fn of(color: Color) -> Self {
        Self::hex(match color {
            Color::Yellow => [0xfffdd8, 0xfff040, 0xe8c410],
            Color::Gray => [0xf8faff, 0xc8cddc, 0x9098b0],
            Color::Pink => [0xffd8ee, 0xff96d0, 0xd856a0],
            Color::Orange => [0xffcc6c, 0xff8a10, 0xd44c04],
            Color::Blue => [0x84c0ff, 0x1f68f4, 0x1232a8],
            Color::Purple => [0xc488ff, 0x8424e0, 0x440c90],
            _ => [0x8cec98, 0x1ca650, 0x0a5c3c],
        })
    }

    /// The shades of a block: `stone` if it is fixed, and rubber if it has a spring.
    pub(super) const fn of_block(block: &Block, stone: Self) -> Self {
        match block.spring {
            None => stone,
            Some(_) => Self([Rgba::hex(0xc4fff4), SPRINGY, Rgba::hex(0x0b6a7a)]),
        }
    }

    fn lit(self) -> Self {
        let [light, plain, _] = self.0;
        Self([Rgba::WHITE, light.mix(Rgba::WHITE, 0.35), plain.mix(light, 0.3)])
    }
}

/// Any unlit piece about the origin, at its angle. A size out of range is drawn as the nearest one
/// in range, and pieces that differ by too little to see share a sprite.
pub fn piece(painter: &mut Painter, piece: &Piece) -> Rc<Sprite> {
    piece_in(painter, piece, Backdrop::default())
}

/// Like [`piece`], with a block made of the stone that goes with a backdrop.
pub fn piece_in(painter: &mut Painter, piece: &Piece, backdrop: Backdrop) -> Rc<Sprite> {
    match piece {
        Piece::Peg(it) => peg(painter, it, false),
        Piece::Block(it) => block(painter, it, backdrop.palette().stone, false),
    }
}

/// A ball about the origin, with a pale halo that sets it off from any backdrop.
pub fn ball(painter: &mut Painter, radius: f32, gloss: Gloss) -> Rc<Sprite> {
    let radius = (radius * 4.0).round() / 4.0;
    painter.sprite(gloss, square(Pos2::ZERO, radius * 2.0), |painter| {
        painter.glow(Pos2::ZERO, radius * 2.0, gloss.0[0].as_light() * 0.55);
        sphere(painter, Pos2::ZERO, radius, gloss);
        glint(painter, Pos2::ZERO, radius);
    })
}

/// A little ghost about the origin.
pub(super) fn ghost(painter: &mut Painter) -> Rc<Sprite> {
    painter.sprite((), square(Pos2::ZERO, 20.0), |painter| {
        let (Gloss([light, plain, shadow]), size) = (Gloss::of(Color::Purple), 12.0);
        let sheet = emblems::emblem(Color::Purple).placed(Pos2::ZERO, size, 0.0);
        painter.glow(Pos2::ZERO, 20.0, plain.as_light());
        painter.disc(pos2(0.0, -2.0), size / 2.0, shadow);
        painter.fill(
            &sheet,
            Fill::Gradient([pos2(0.0, 0.0), pos2(0.0, size)], &[(0.0, Rgba::WHITE), (1.0, light)]),
        );
    })
}

/// The colour of fire.
pub(super) const FLAME: Rgba = Rgba::hex(0xff6a2c);

/// The colour of a block on a spring.
pub(super) const SPRINGY: Rgba = Rgba::hex(0x27d3c3);

/// The game's icon: an orange peg that fills a square of so many pixels a side.
pub fn app_icon(side: u32) -> Image {
    let middle = side as f32 / 2.0;
    Image::painted(Size::new(side, side), |painter| {
        let peg = peg_icon(painter, Color::Orange, middle * 0.85);
        painter.stamp(&peg, pos2(middle, middle));
    })
}
