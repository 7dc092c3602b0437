//! What the next press on the canvas does, and with what.

use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Block, BlockShape, Brick, Color, Peg, PegShape};
use peg_core::{Degrees, Point};

use super::model::{Pattern, Spacing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Place,
    Select,
    Erase,
    Lay(Pattern),
}

/// A shape in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Round,
    Brick,
    CurvedBrick,
    Block,
    Triangle,
}

impl Form {
    const ALL: [Self; 5] =
        [Self::Round, Self::Brick, Self::CurvedBrick, Self::Block, Self::Triangle];

    pub(super) fn is_peg(self) -> bool {
        !matches!(self, Self::Block | Self::Triangle)
    }

    /// A piece of this form at its usual size.
    pub(super) fn sample(self, color: Color) -> Piece {
        let (mut peg, mut block) =
            (Peg::new(Point::default(), color), Block::new(Point::default()));
        match self {
            Self::Round | Self::Block => {}
            Self::Brick => peg.shape = PegShape::Brick(Brick::default()),
            Self::CurvedBrick => peg.shape = PegShape::Brick(Brick::new(48.0, 16.0, Degrees(60.0))),
            Self::Triangle => {
                (block.shape, block.height) = (BlockShape::Triangle, *Block::HEIGHTS.end());
            }
        }
        if self.is_peg() { Piece::Peg(peg) } else { Piece::Block(block) }
    }
}

#[derive(Debug)]
pub(super) struct Toolbox {
    pub tool: Tool,
    pub color: Color,
    pub form: Form,
    pub spacing: Spacing,
    /// Whether selecting adds to the selection, as it does with Shift. This is for fingers.
    pub is_extending: bool,
    /// Each form as its sliders have set it.
    brushes: [Piece; Form::ALL.len()],
}

impl Default for Toolbox {
    fn default() -> Self {
        let color = Color::Orange;
        let brushes = Form::ALL.map(|form| form.sample(color));
        Self {
            tool: Tool::Place,
            color,
            form: Form::Round,
            spacing: Spacing::default(),
            is_extending: false,
            brushes,
        }
    }
}

impl Toolbox {
    /// The piece that is placed or laid.
    pub(super) fn brush(&self) -> Piece {
        let mut brush = self.brushes[self.form as usize];
        if let Piece::Peg(peg) = &mut brush {
            peg.color = self.color;
        }
        brush
    }

    pub(super) fn brush_mut(&mut self) -> &mut Piece {
        &mut self.brushes[self.form as usize]
    }

    /// Whether the tool in hand makes pieces.
    pub(super) fn is_building(&self) -> bool {
        matches!(self.tool, Tool::Place | Tool::Lay(_))
    }

    /// Takes up a form to build with, keeping any pattern.
    pub(super) fn take(&mut self, form: Form) {
        self.form = form;
        if !self.is_building() {
            self.tool = Tool::Place;
        }
    }

    /// What to do with the tool in hand.
    pub(super) fn hint(&self) -> &'static str {
        match self.tool {
            Tool::Place => "Tap to place. Drag a piece to move it, or hold it to delete it",
            Tool::Select => "Tap a piece, or drag a box. Shift adds to the selection",
            Tool::Erase => "Tap a piece, or drag from one across others",
            Tool::Lay(Pattern::Line | Pattern::Arc) => {
                "Drag from one end to the other. Shift snaps the angle"
            }
            Tool::Lay(Pattern::Ring | Pattern::Spiral) => "Drag from the middle outward",
            Tool::Lay(Pattern::Grid) => "Drag from corner to corner",
            Tool::Lay(Pattern::Curve) => "Draw any line",
        }
    }
}
