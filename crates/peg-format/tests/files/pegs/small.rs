//! A small level, on which the tests of what all games share are run.

use peg_core::pegs::{Backdrop, Block, Color, Level, Peg, PegShape, Pegs, Setting};
use peg_core::{Degrees, Point};
use peg_format::{Document, Error};

/// [`level`], exactly as it is written.
pub(crate) const LEVEL: &str = r#"{
  "format": 1, "game": "pegs", "name": "First Light", "backdrop": "reef", "height": 900,
  "pegs": [
    {"x": 400, "y": 300, "color": "orange"},
    {"x": 450.5, "y": 320, "color": "gray", "radius": 15, "angle": 30}
  ],
  "blocks": [
    {"x": 200, "y": 400, "width": 90, "angle": -30, "spring": 80}
  ],
  "tuning": {"balls": 5}
}
"#;

pub(crate) fn level() -> Level {
    let mut gray = Peg::new(Point::new(450.5, 320.0), Color::Gray);
    (gray.shape, gray.angle) = (PegShape::Round { radius: 15.0 }, Degrees(30.0));
    let mut block = Block::new(Point::new(200.0, 400.0));
    (block.width, block.angle, block.spring) = (90.0, Degrees(-30.0), Some(80.0));

    let mut level = Level::new("First Light");
    (level.backdrop, level.height) = (Backdrop::Reef, 900.0);
    level.pegs = vec![Peg::new(Point::new(400.0, 300.0), Color::Orange), gray];
    level.blocks = vec![block];
    level.tuning[Setting::Balls] = 5.0;
    level
}

/// [`LEVEL`] with one piece of text replaced.
#[track_caller]
pub(crate) fn edited(from: &str, to: &str) -> String {
    assert!(LEVEL.contains(from), "the sample has no {from}");
    LEVEL.replacen(from, to, 1)
}

pub(crate) fn read_level(file: impl AsRef<[u8]>) -> Result<Level, Error> {
    Document::from_bytes("my.json", file.as_ref())?.level::<Pegs>()
}
