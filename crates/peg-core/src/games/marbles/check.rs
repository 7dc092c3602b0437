//! The rules that a level must keep, and the things worth a warning.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::board::shapes;
use super::reach::walled_in;
use super::{Bowl, Fixture, Level, Pad, Pin, Ramp, Settling, Times, Tuning};
use crate::findings::Findings;
use crate::physics::Shape;
use crate::problem::rounded;
use crate::{Point, Problem};

/// A marble may start this many radii inside something: one that has settled lies a little deep,
/// and files give places to a few decimals.
const SLACK: f64 = 0.05;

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
    let mut found = Findings::default();
    check_counts(&mut found, level);
    check_tuning(&mut found, level.tuning);
    check_fixtures(&mut found, level);
    if found.is_empty() {
        check_places(&mut found, level);
    }
    check_ranks(&mut found, level);
    found.finish()
}

fn check_range(
    found: &mut Findings,
    of: impl Display,
    key: &str,
    value: f64,
    range: RangeInclusive<f64>,
) {
    found.range(|| format!("{of}.{key}"), value, range);
}

fn check_point(
    found: &mut Findings,
    of: impl Display + Copy,
    [x, y]: [&str; 2],
    at: Point,
    beyond: f64,
) {
    check_range(found, of, x, at.x, 0.0 - beyond..=Level::WIDTH + beyond);
    check_range(found, of, y, at.y, 0.0 - beyond..=Level::HEIGHT + beyond);
}

fn check_counts(found: &mut Findings, level: &Level) {
    let fixtures = level.ramps.len() + level.bowls.len() + level.pins.len() + level.springs.len();
    found.limit("ramps", fixtures, "fixtures", Level::MAX_FIXTURES);
    found.limit("marbles", level.marbles.len(), "marbles", Level::MAX_MARBLES);
    if level.marbles.is_empty() {
        let message = "there is no marble; a level needs at least one to be played";
        found.error("marbles", message);
    }
}

fn check_tuning(found: &mut Findings, Tuning { radius, gravity, bounce }: Tuning) {
    check_range(found, "tuning", "radius", radius, Tuning::RADII);
    check_range(found, "tuning", "gravity", gravity, Tuning::GRAVITIES);
    check_range(found, "tuning", "bounce", bounce, Tuning::BOUNCES);
}

fn check_ranks(found: &mut Findings, Level { scores, times, .. }: &Level) {
    let [master, normal, max] = [times.master.0, times.normal.0, times.max.0];
    for (key, seconds) in [("master", master), ("normal", normal), ("max", max)] {
        check_range(found, "times", key, seconds, Times::RANGE);
    }
    if master >= normal || normal >= max {
        let message = format!("{master}, {normal}, {max} must rise: master < normal < max");
        found.error("times", message);
    }
    let [min, normal, master] = [scores.min, scores.normal, scores.master];
    if min >= normal || normal >= master {
        let message = format!("{min}, {normal}, {master} must rise: min < normal < master");
        found.error("scores", message);
    }
}

fn check_fixtures(found: &mut Findings, level: &Level) {
    for (ramp, name) in level.ramps.iter().zip((0..).map(Fixture::Ramp)) {
        check_point(found, name, ["x1", "y1"], ramp.ends[0], 0.0);
        check_point(found, name, ["x2", "y2"], ramp.ends[1], 0.0);
        check_range(found, name, "thickness", ramp.thickness, Ramp::THICKNESSES);
    }
    for (bowl, name) in level.bowls.iter().zip((0..).map(Fixture::Bowl)) {
        check_point(found, name, ["x", "y"], bowl.center, *Bowl::RADII.end());
        check_range(found, name, "radius", bowl.radius, Bowl::RADII);
        check_range(found, name, "arc", bowl.arc.0, Bowl::ARCS);
        check_range(found, name, "thickness", bowl.thickness, Bowl::THICKNESSES);
        found.angle(|| format!("{name}.angle"), bowl.angle);
    }
    for (pin, name) in level.pins.iter().zip((0..).map(Fixture::Pin)) {
        check_point(found, name, ["x", "y"], pin.center, 0.0);
        check_range(found, name, "radius", pin.radius, Pin::RADII);
    }
    for (pad, name) in level.springs.iter().zip((0..).map(Fixture::Spring)) {
        check_point(found, name, ["x", "y"], pad.center, 0.0);
        check_range(found, name, "width", pad.width, Pad::WIDTHS);
        check_range(found, name, "height", pad.height, Pad::HEIGHTS);
        found.angle(|| format!("{name}.angle"), pad.angle);
    }
}

/// Checks that nothing is near the rail, and that each marble starts in the open.
fn check_places(found: &mut Findings, level: &Level) {
    let (shapes, radius): (Vec<_>, _) = (shapes(level).collect(), level.tuning.radius);
    for parts in shapes.chunk_by(|a, b| a.0 == b.0) {
        let top = parts.iter().map(|it| it.1.bounds().min.y).fold(f64::INFINITY, f64::min);
        if top < Level::TOP_MARGIN - SLACK {
            let (top, margin) = (rounded(top), Level::TOP_MARGIN);
            let message = format!("it reaches up to y = {top}; all of it must stay below {margin}");
            found.error(parts[0].0.to_string(), message);
        }
    }
    let least = radius * (1.0 - SLACK);
    for (index, marble) in level.marbles.iter().enumerate() {
        let (name, at) = (format!("marbles[{index}]"), marble.center);
        let inside = |limit: f64| (limit * 100.0).round() / 100.0;
        check_range(found, &name, "x", at.x, inside(least)..=inside(Level::WIDTH - least));
        check_range(found, &name, "y", at.y, Level::TOP_MARGIN..=inside(Level::HEIGHT - least));
        let is_in = |shape: &Shape| shape.distance(at.vector()) < least;
        let fixture = shapes.iter().find(|it| is_in(&it.1)).map(|it| it.0.to_string());
        let earlier = &level.marbles[..index];
        let other = earlier.iter().position(|it| it.center.distance(at) < radius + least);
        if let Some(other) = fixture.or(other.map(|other| format!("marbles[{other}]"))) {
            let message = format!("it overlaps {other}; a marble's radius is {radius}");
            found.error(name, message);
        }
    }
}
