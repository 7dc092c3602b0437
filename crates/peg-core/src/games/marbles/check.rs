//! The rules that a level must keep, and the things worth a warning.

use std::fmt::Display;
use std::ops::RangeInclusive;

use glam::DVec2;

use super::board::{Board, SIZE, shapes};
use super::{Bowl, Fixture, Level, Pad, Pin, Ramp, Settling, Times, Tuning};
use crate::physics::Shape;
use crate::problem::rounded;
use crate::{Degrees, Point, Problem};

/// A marble may start this many radii inside something: one that has settled lies a little deep,
/// and files give places to a few decimals.
const SLACK: f64 = 0.05;

/// The side of the squares on which a marble's ways down from the rail are traced.
const TRACE: f64 = 2.0;

/// The errors and then the warnings.
pub(super) fn problems(level: &Level) -> Vec<Problem> {
    let mut problems = Vec::new();
    match Settling::new(level).and_then(Settling::finish) {
        Ok(settled) => problems.extend(walled_in(&settled)),
        Err(why) => problems.extend_from_slice(why.errors()),
    }
    let (count, (least, most)) = (level.marbles.len(), Level::USUAL_MARBLES.into_inner());
    if (1..=Level::MAX_MARBLES).contains(&count) && !Level::USUAL_MARBLES.contains(&count) {
        let message = format!("there are {count}; a level is meant to have {least} to {most}");
        problems.push(Problem::warning("marbles", message));
    }
    problems
}

/// The errors that show without letting the marbles fall. Places are judged once sizes are sound.
pub(super) fn layout_errors(level: &Level) -> Vec<Problem> {
    let mut found = Findings(Vec::new());
    found.counts(level);
    found.tuning(level.tuning);
    found.fixtures(level);
    if found.0.is_empty() {
        found.places(level);
    }
    found.ranks(level);
    found.0
}

struct Findings(Vec<Problem>);

impl Findings {
    fn range(&mut self, of: impl Display, key: &str, value: f64, range: RangeInclusive<f64>) {
        self.0.extend(Problem::out_of_range(|| format!("{of}.{key}"), value, range));
    }

    fn point(&mut self, of: impl Display + Copy, [x, y]: [&str; 2], at: Point, beyond: f64) {
        self.range(of, x, at.x, 0.0 - beyond..=Level::WIDTH + beyond);
        self.range(of, y, at.y, 0.0 - beyond..=Level::HEIGHT + beyond);
    }

    fn angle(&mut self, of: Fixture, angle: Degrees) {
        self.0.extend(Problem::not_an_angle(|| format!("{of}.angle"), angle));
    }

    fn counts(&mut self, level: &Level) {
        let fixtures =
            level.ramps.len() + level.bowls.len() + level.pins.len() + level.springs.len();
        let limits = [
            ("ramps", "fixtures", fixtures, Level::MAX_FIXTURES),
            ("marbles", "marbles", level.marbles.len(), Level::MAX_MARBLES),
        ];
        for (place, things, count, limit) in limits {
            self.0.extend(Problem::over_limit(place, count, things, limit));
        }
        if level.marbles.is_empty() {
            let message = "there is no marble; a level needs at least one to be played";
            self.0.push(Problem::error("marbles", message));
        }
    }

    fn tuning(&mut self, Tuning { radius, gravity, bounce }: Tuning) {
        self.range("tuning", "radius", radius, Tuning::RADII);
        self.range("tuning", "gravity", gravity, Tuning::GRAVITIES);
        self.range("tuning", "bounce", bounce, Tuning::BOUNCES);
    }

    fn ranks(&mut self, Level { scores, times, .. }: &Level) {
        let [master, normal, max] = [times.master.0, times.normal.0, times.max.0];
        for (key, seconds) in [("master", master), ("normal", normal), ("max", max)] {
            self.range("times", key, seconds, Times::RANGE);
        }
        if master >= normal || normal >= max {
            let message = format!("{master}, {normal}, {max} must rise: master < normal < max");
            self.0.push(Problem::error("times", message));
        }
        let [min, normal, master] = [scores.min, scores.normal, scores.master];
        if min >= normal || normal >= master {
            let message = format!("{min}, {normal}, {master} must rise: min < normal < master");
            self.0.push(Problem::error("scores", message));
        }
    }

    fn fixtures(&mut self, level: &Level) {
        for (ramp, name) in level.ramps.iter().zip((0..).map(Fixture::Ramp)) {
            self.point(name, ["x1", "y1"], ramp.ends[0], 0.0);
            self.point(name, ["x2", "y2"], ramp.ends[1], 0.0);
            self.range(name, "thickness", ramp.thickness, Ramp::THICKNESSES);
        }
        for (bowl, name) in level.bowls.iter().zip((0..).map(Fixture::Bowl)) {
            self.point(name, ["x", "y"], bowl.center, *Bowl::RADII.end());
            self.range(name, "radius", bowl.radius, Bowl::RADII);
            self.range(name, "arc", bowl.arc.0, Bowl::ARCS);
            self.range(name, "thickness", bowl.thickness, Bowl::THICKNESSES);
            self.angle(name, bowl.angle);
        }
        for (pin, name) in level.pins.iter().zip((0..).map(Fixture::Pin)) {
            self.point(name, ["x", "y"], pin.center, 0.0);
            self.range(name, "radius", pin.radius, Pin::RADII);
        }
        for (pad, name) in level.springs.iter().zip((0..).map(Fixture::Spring)) {
            self.point(name, ["x", "y"], pad.center, 0.0);
            self.range(name, "width", pad.width, Pad::WIDTHS);
            self.range(name, "height", pad.height, Pad::HEIGHTS);
            self.angle(name, pad.angle);
        }
    }

    /// Checks that nothing is near the rail, and that each marble starts in the open.
    fn places(&mut self, level: &Level) {
        let (shapes, radius): (Vec<_>, _) = (shapes(level).collect(), level.tuning.radius);
        for parts in shapes.chunk_by(|a, b| a.0 == b.0) {
            let top = parts.iter().map(|it| it.1.bounds().min.y).fold(f64::INFINITY, f64::min);
            if top < Level::TOP_MARGIN - SLACK {
                let (top, margin) = (rounded(top), Level::TOP_MARGIN);
                let message =
                    format!("it reaches up to y = {top}; all of it must stay below {margin}");
                self.0.push(Problem::error(parts[0].0.to_string(), message));
            }
        }
        let least = radius * (1.0 - SLACK);
        for (index, marble) in level.marbles.iter().enumerate() {
            let (name, at) = (format!("marbles[{index}]"), marble.center);
            let inside = |limit: f64| (limit * 100.0).round() / 100.0;
            self.range(&name, "x", at.x, inside(least)..=inside(Level::WIDTH - least));
            self.range(&name, "y", at.y, Level::TOP_MARGIN..=inside(Level::HEIGHT - least));
            let is_in = |shape: &Shape| shape.distance(at.vector()) < least;
            let fixture = shapes.iter().find(|it| is_in(&it.1)).map(|it| it.0.to_string());
            let earlier = &level.marbles[..index];
            let other = earlier.iter().position(|it| it.center.distance(at) < radius + least);
            if let Some(other) = fixture.or(other.map(|other| format!("marbles[{other}]"))) {
                let message = format!("it overlaps {other}; a marble's radius is {radius}");
                self.0.push(Problem::error(name, message));
            }
        }
    }
}

/// Warns of the first settled marble that no marble from the rail could get to, if all the others
/// were gone.
fn walled_in(settled: &Settling) -> Option<Problem> {
    let open = Reach::from_the_rail(&settled.board);
    let mut shut = settled.marbles().filter(|marble| !open.comes_near(marble.center.vector()));
    let place = format!("marbles[{}]", shut.next()?.id.0);
    let others = match shut.count() {
        0 => String::new(),
        more => format!(" (nor {more} more)"),
    };
    Some(Problem::warning(place, format!("no marble from the rail can reach it{others}")))
}

/// The corners of squares that a marble's centre can get to.
struct Reach {
    is_reached: Vec<bool>,
    radius: f64,
}

impl Reach {
    const COLUMNS: i32 = (SIZE.x / TRACE) as i32;
    const ROWS: i32 = (SIZE.y / TRACE) as i32;

    fn index((column, row): (i32, i32)) -> Option<usize> {
        let is_inside = (0..Self::COLUMNS).contains(&column) && (0..Self::ROWS).contains(&row);
        is_inside.then(|| (row * Self::COLUMNS + column) as usize)
    }

    fn from_the_rail(Board { terrain, .. }: &Board) -> Self {
        let radius = terrain.laws.radius;
        let has_room = |(column, row): (i32, i32)| {
            let at = DVec2::new(column.into(), row.into()) * TRACE;
            let mut near = terrain.around(at).iter().map(|&it| &terrain.solids[it as usize]);
            near.all(|solid| solid.shape.gap(at).width > radius - TRACE / 2.0)
        };
        let mut is_reached = vec![false; (Self::COLUMNS * Self::ROWS) as usize];
        let mut frontier = vec![(Self::COLUMNS / 2, (Level::RAIL / TRACE) as i32)];
        while let Some(corner @ (x, y)) = frontier.pop() {
            if let Some(index) =
                Self::index(corner).filter(|&it| !is_reached[it] && has_room(corner))
            {
                is_reached[index] = true;
                frontier.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        Self { is_reached, radius }
    }

    /// Whether a marble can get near enough to touch one at `center`.
    fn comes_near(&self, center: DVec2) -> bool {
        let (at, span) = (center / TRACE, 2.0 * self.radius / TRACE);
        let around = |middle: f64| (middle - span) as i32..=(middle + span) as i32;
        let mut corners = around(at.y).flat_map(|y| around(at.x).map(move |x| (x, y)));
        corners.any(|(x, y)| {
            at.distance(DVec2::new(x.into(), y.into())) <= span
                && Self::index((x, y)).is_some_and(|index| self.is_reached[index])
        })
    }
}
