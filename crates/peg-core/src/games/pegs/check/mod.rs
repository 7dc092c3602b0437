//! The rules that a level must keep, and the things worth a warning.

mod overlaps;

use glam::DVec2;

use super::board::Object;
use super::{Block, Brick, Color, Footprint, Level, Motion, Mover, Peg, PegShape, Piece, Setting};
use crate::Problem;
use crate::findings::Findings;
use crate::physics::{Bounds, Shape};
use crate::problem::{rounded, short};

/// Objects may reach this far past an edge: files give positions to a few decimals.
const SLACK: f64 = 0.01;

/// A level is too tall for its clock if falling takes more than this share of the time limit.
const MOST_OF_THE_TIME: f64 = 0.5;

/// Everything that stops `level` from being played.
pub(super) fn errors(level: &Level) -> Vec<Problem> {
    Inspection::of(level).found.finish()
}

/// The errors and then the warnings. An error hides only the warnings that need the value at fault.
pub(super) fn problems(level: &Level) -> Vec<Problem> {
    let Inspection { mut found, footprints, has_sound_numbers, .. } = Inspection::of(level);
    found.extend(overlaps::overlaps(&footprints));
    found.extend(unused_movers(level));
    if has_sound_numbers {
        found.extend(too_tall_for_its_clock(level));
    }
    found.finish()
}

/// The errors in a level, and the parts of it that are sound enough to look at further.
struct Inspection<'a> {
    level: &'a Level,
    found: Findings,
    /// Whether the height and the tuning are in range.
    has_sound_numbers: bool,
    /// For each mover, whether its values are in range.
    sound_movers: Vec<bool>,
    /// The pieces whose sizes are in range.
    footprints: Vec<(Object, Footprint)>,
}

impl<'a> Inspection<'a> {
    fn of(level: &'a Level) -> Self {
        let (found, sound_movers, footprints) = Default::default();
        let mut this = Self { level, found, has_sound_numbers: false, sound_movers, footprints };
        this.has_sound_numbers = this.passes(|this| {
            this.found.range(|| "height".into(), level.height, Level::HEIGHTS);
            Setting::ALL.iter().for_each(|&setting| this.setting(setting));
        });
        let objects = level.pegs.len() + level.blocks.len();
        this.found.limit("pegs", objects, "objects", Level::MAX_OBJECTS);
        for (index, mover) in level.movers.iter().enumerate() {
            let is_sound = this.passes(|this| this.mover(index, mover));
            this.sound_movers.push(is_sound);
        }
        level.pieces().for_each(|(object, piece)| this.piece(object, piece));
        if level.count(Color::Orange) == 0 {
            let message = "there is no orange peg; a level needs at least one to be played";
            this.found.error("pegs", message);
        }
        this
    }

    /// Runs some checks, and returns whether they found nothing.
    fn passes(&mut self, checks: impl FnOnce(&mut Self)) -> bool {
        let before = self.found.len();
        checks(self);
        self.found.len() == before
    }

    fn setting(&mut self, setting: Setting) {
        let place = || format!("tuning.{}", setting.name());
        let value = self.level.tuning[setting];
        if setting.is_whole() && value.is_finite() && value.round() != value {
            self.found.error(place(), format!("{value} is not a whole number"));
        } else {
            self.found.range(place, value, setting.range());
        }
    }

    fn mover(&mut self, index: usize, mover: &Mover) {
        let place = |key| format!("movers[{index}].{key}");
        let lengths = match mover.motion {
            Motion::Turn { pivot, .. } => [("x", pivot.x), ("y", pivot.y)],
            Motion::Shuttle { dx, dy } => [("dx", dx), ("dy", dy)],
        };
        for (key, value) in lengths.into_iter().filter(|(_, value)| !value.is_finite()) {
            self.found.error(place(key), format!("{value} is not a distance"));
        }
        self.found.range(|| place("period"), mover.period.0, Mover::PERIODS);
        self.found.range(|| place("phase"), mover.phase, Mover::PHASES);
    }

    fn piece(&mut self, object: Object, piece: Piece) {
        let mut home = None;
        if self.passes(|this| this.shape(object, piece)) {
            let footprint = piece.footprint();
            self.footprints.push((object, footprint));
            home = self.passes(|this| this.position(object, footprint.0)).then_some(footprint.0);
        }
        if let Piece::Block(Block { spring: Some(spring), mover, .. }) = piece {
            self.found.range(|| format!("{object}.spring"), spring, Block::SPRINGS);
            if mover.is_some() {
                let message = "a block may have a spring or a mover, but not both";
                self.found.error(format!("{object}.spring"), message);
            }
        }
        if let Some(mover) = piece.mover() {
            self.passenger(object, mover, home);
        }
    }

    fn shape(&mut self, object: Object, piece: Piece) {
        let mut size =
            |key, value, range| self.found.range(|| format!("{object}.{key}"), value, range);
        match piece {
            Piece::Peg(Peg { shape: PegShape::Round { radius }, .. }) => {
                size("radius", radius, Peg::RADII);
            }
            Piece::Peg(Peg { shape: PegShape::Brick(brick), .. }) => {
                size("length", brick.length, Brick::LENGTHS);
                size("thickness", brick.thickness, Brick::THICKNESSES);
                size("curve", brick.curve.0, Brick::CURVES);
            }
            Piece::Block(block) => {
                size("width", block.width, Block::WIDTHS);
                size("height", block.height, Block::HEIGHTS);
            }
        }
        self.found.angle(|| format!("{object}.angle"), piece.angle());
    }

    /// The part of the board that takes objects.
    fn field(&self) -> Bounds {
        let floor = self.level.height - Level::BOTTOM_MARGIN;
        Bounds { min: DVec2::new(0.0, Level::TOP_MARGIN), max: DVec2::new(Level::WIDTH, floor) }
    }

    /// Checks that a shape lies wholly on the field.
    fn position(&mut self, object: Object, shape: Shape) {
        let (field, reach) = (self.field(), shape.at(DVec2::ZERO).bounds());
        let (least, most) = (field.min - reach.min, field.max - reach.max);
        for (axis, name) in ["x", "y"].into_iter().enumerate() {
            let (value, least, most) = (shape.center()[axis], least[axis], most[axis]);
            if !(least - SLACK..=most + SLACK).contains(&value) {
                let [value, least, most] = [short(value), rounded(least), rounded(most)];
                let message =
                    format!("{value} puts it outside the board; it must be from {least} to {most}");
                self.found.error(format!("{object}.{name}"), message);
            }
        }
    }

    /// Checks that a piece's mover exists and, if its `home` is on the field, keeps it there.
    fn passenger(&mut self, object: Object, mover: usize, home: Option<Shape>) {
        let message = match (self.sound_movers.get(mover), home) {
            (None, _) => {
                let movers = self.level.movers.len();
                Some(format!("there is no mover {mover}; the level has {movers}, counted from 0"))
            }
            (Some(true), Some(home)) => self.overrun(self.level.movers[mover].swept(&home)),
            (Some(_), _) => None,
        };
        self.found
            .extend(message.map(|message| Problem::error(format!("{object}.mover"), message)));
    }

    /// How a mover's `sweep` leaves the field, if it does.
    fn overrun(&self, sweep: Bounds) -> Option<String> {
        let field = self.field();
        ["x", "y"].into_iter().enumerate().find_map(|(axis, name)| {
            let allowed = field.min[axis] - SLACK..=field.max[axis] + SLACK;
            let reached = [sweep.min[axis], sweep.max[axis]];
            let beyond = reached.into_iter().find(|end| !allowed.contains(end))?;
            let [beyond, least, most] = [beyond, field.min[axis], field.max[axis]].map(rounded);
            Some(format!(
                "its mover carries it outside the board, to {name} = {beyond}; \
                 all of it must stay from {least} to {most}"
            ))
        })
    }
}

fn unused_movers(level: &Level) -> impl Iterator<Item = Problem> {
    let mut unused = vec![true; level.movers.len()];
    for mover in level.pieces().filter_map(|(_, piece)| piece.mover()) {
        if let Some(is_unused) = unused.get_mut(mover) {
            *is_unused = false;
        }
    }
    let indices = unused.into_iter().enumerate().filter(|&(_, is_unused)| is_unused);
    indices.map(|(index, _)| Problem::warning(format!("movers[{index}]"), "it carries nothing"))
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
