//! The rules that a level must keep, and the things worth a warning.

use std::ops::RangeInclusive;

use super::board::{Board, Object};
use super::{Block, Color, Footprint, Level, Peg, PegShape, Setting};
use crate::physics::Shape;
use crate::{Degrees, Point, Problem};

/// Objects may reach this far into each other or past an edge: files give positions to a few decimals.
const SLACK: f64 = 0.01;

/// A level is too tall for its clock if falling takes more than this share of the time limit.
const MOST_OF_THE_TIME: f64 = 0.5;

/// Everything that stops `level` from being played.
pub(super) fn errors(level: &Level) -> Vec<Problem> {
    let mut errors = Errors { found: Vec::new(), level };
    errors.range(|| "height".into(), level.height, Level::HEIGHTS);
    let objects = level.pegs.len() + level.blocks.len();
    if objects > Level::MAX_OBJECTS {
        let message = format!("{objects} objects are over the limit of {}", Level::MAX_OBJECTS);
        errors.found.push(Problem::error("pegs", message));
    }
    for &setting in Setting::ALL {
        errors.setting(setting);
    }
    for (index, peg) in level.pegs.iter().enumerate() {
        errors.peg(Object::Peg(index), peg);
    }
    for (index, block) in level.blocks.iter().enumerate() {
        errors.block(Object::Block(index), block);
    }
    if level.count(Color::Orange) == 0 {
        let message = "there is no orange peg; a level needs at least one to be played";
        errors.found.push(Problem::error("pegs", message));
    }
    errors.found
}

struct Errors<'a> {
    found: Vec<Problem>,
    level: &'a Level,
}

impl Errors<'_> {
    fn range(&mut self, place: impl Fn() -> String, value: f64, range: RangeInclusive<f64>) {
        if !range.contains(&value) {
            let (value, (least, most)) = (short(value), range.into_inner());
            let message = format!("{value} is out of range; it must be from {least} to {most}");
            self.found.push(Problem::error(place(), message));
        }
    }

    fn setting(&mut self, setting: Setting) {
        let place = || format!("tuning.{}", setting.name());
        let value = self.level.tuning[setting];
        if setting.is_whole() && value.is_finite() && value.round() != value {
            self.found.push(Problem::error(place(), format!("{value} is not a whole number")));
        } else {
            self.range(place, value, setting.range());
        }
    }

    fn peg(&mut self, object: Object, peg: &Peg) {
        let before = self.found.len();
        if let PegShape::Round { radius } = peg.shape {
            self.range(|| format!("{object}.radius"), radius, Peg::RADII);
        }
        self.angle(object, peg.angle);
        if self.found.len() == before {
            self.position(object, peg.center, peg.solid());
        }
    }

    fn block(&mut self, object: Object, block: &Block) {
        let before = self.found.len();
        self.range(|| format!("{object}.width"), block.width, Block::WIDTHS);
        self.range(|| format!("{object}.height"), block.height, Block::HEIGHTS);
        self.angle(object, block.angle);
        if self.found.len() == before {
            self.position(object, block.center, block.solid());
        }
        if let Some(spring) = block.spring {
            self.range(|| format!("{object}.spring"), spring, Block::SPRINGS);
        }
    }

    fn angle(&mut self, object: Object, Degrees(angle): Degrees) {
        if !angle.is_finite() {
            let message = format!("{angle} is not a number of degrees");
            self.found.push(Problem::error(format!("{object}.angle"), message));
        }
    }

    /// Checks that a shape lies wholly on the part of the board that takes objects.
    fn position(&mut self, object: Object, center: Point, shape: Shape) {
        let reach = shape.bounds().max - center.vector();
        let floor = self.level.height - Level::BOTTOM_MARGIN;
        let axes = [
            ("x", center.x, reach.x, Level::WIDTH - reach.x),
            ("y", center.y, Level::TOP_MARGIN + reach.y, floor - reach.y),
        ];
        for (axis, value, least, most) in axes {
            if !(least - SLACK..=most + SLACK).contains(&value) {
                let [least, most] = [least, most].map(|end| short((end * 100.0).round() / 100.0));
                let message = format!(
                    "{} puts it outside the board; it must be from {least} to {most}",
                    short(value)
                );
                self.found.push(Problem::error(format!("{object}.{axis}"), message));
            }
        }
    }
}

/// Prints a number without spelling out hundreds of zeros.
fn short(value: f64) -> String {
    if value.abs() < 1e15 && (value.abs() > 1e-6 || value == 0.0) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

/// What is doubtful on a board that can be played.
pub(super) fn warnings(board: &Board) -> Vec<Problem> {
    overlaps(board).chain(too_tall_for_its_clock(&board.level)).collect()
}

/// One warning for each object that overlaps an earlier one, so a heap of them stays cheap to report.
fn overlaps(board: &Board) -> impl Iterator<Item = Problem> {
    (0..board.object_count()).filter_map(|id| {
        let shape = board.shape(id);
        let overlapped =
            |&other: &u32| other < id && Footprint(shape).overlaps(&Footprint(board.shape(other)));
        let other = board.solids.within(shape.bounds()).find(overlapped)?;
        let message = format!("it overlaps {}", board.object(other));
        Some(Problem::warning(board.object(id).to_string(), message))
    })
}

fn too_tall_for_its_clock(level: &Level) -> Option<Problem> {
    let falling = seconds_to_fall(level) * level.tuning[Setting::Balls];
    let limit = level.tuning[Setting::TimeLimit];
    (falling > limit * MOST_OF_THE_TIME).then(|| {
        let message = format!(
            "falling the level's height once for each ball takes {falling:.0} s, \
             which is most or all of the time limit of {limit} s"
        );
        Problem::warning("tuning.time_limit", message)
    })
}

/// How long a ball fired straight down takes to reach the bottom of an empty board. It speeds up
/// evenly from v₀ to v, at the mean of the two, and covers the rest at v.
fn seconds_to_fall(level: &Level) -> f64 {
    let (gravity, top_speed) = (level.tuning[Setting::Gravity], level.tuning[Setting::MaxSpeed]);
    let start = level.tuning[Setting::LaunchSpeed].min(top_speed);
    let end = (start * start + 2.0 * gravity * level.height).sqrt().min(top_speed);
    let speeding_up = if end > start { (end * end - start * start) / (2.0 * gravity) } else { 0.0 };
    // A ball that nothing moves still gets there, as a stuck one.
    let end = end.max(1.0);
    speeding_up / ((start + end) / 2.0) + (level.height - speeding_up) / end
}
