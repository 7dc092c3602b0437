//! The rules that a track must keep.

use std::ops::RangeInclusive;

use super::road::{Post, measure};
use super::{Level, Road, Spot, Wave, Waypoint};
use crate::Problem;
use crate::findings::Findings;
use crate::problem::rounded;
use crate::space::Metres;

/// The lengths of lap allowed, in metres.
const LENGTHS: RangeInclusive<f64> = 200.0..=10_000.0;
/// The least radius of a bend, in metres. It leaves room for buildings inside the verge.
const TIGHTEST_BEND: f64 = 30.0;
/// The most that the road rises or falls in a metre.
const STEEPEST_SLOPE: f64 = 0.3;
/// The least distance on the map between two stretches of road, so that neither's walls are in the
/// other's way.
const CLEARANCE: f64 = 50.0;

impl Level {
    /// The smooth road that the waypoints give, if it keeps the rules.
    pub fn smooth_road(&self) -> Option<Road> {
        sound_road(&mut Findings::default(), &self.road)
    }
}

/// The road if it keeps the rules, and every error.
pub(super) fn survey(level: &Level) -> (Option<Road>, Vec<Problem>) {
    let mut found = Findings::default();
    let road = sound_road(&mut found, &level.road);
    check_goals(&mut found, level);
    check_waves(&mut found, level, road.as_ref().map(Road::length));
    (road, found.finish())
}

fn sound_road(found: &mut Findings, waypoints: &[Waypoint]) -> Option<Road> {
    if !Level::WAYPOINTS.contains(&waypoints.len()) {
        let (count, (least, most)) = (waypoints.len(), Level::WAYPOINTS.into_inner());
        let message = format!("it has {count} points; a road needs from {least} to {most}");
        found.error("road", message);
        return None;
    }
    for (index, &Waypoint { place, speed, .. }) in waypoints.iter().enumerate() {
        for (key, value) in [("x", place.x), ("y", place.y), ("z", place.z)] {
            found.range(|| format!("road[{index}].{key}"), value, Waypoint::COORDINATES);
        }
        found.range(|| format!("road[{index}].speed"), speed, Waypoint::SPEEDS);
    }
    let distances = found.is_empty().then(|| measure(waypoints))?;
    let length = distances[distances.len() - 1];
    if !LENGTHS.contains(&length) {
        let (length, (least, most)) = (rounded(length), LENGTHS.into_inner());
        let message = format!("a lap is {length} m long; it must be from {least} to {most}");
        found.error("road", message);
        return None;
    }
    let road = Road::new(waypoints, &distances);
    found.extend(sharp_bend(&road).or_else(|| near_miss(&road)));
    found.extend(steep_slope(&road));
    found.is_empty().then_some(road)
}

fn check_goals(found: &mut Findings, Level { goals, .. }: &Level) {
    if goals.is_empty() {
        found.error("goals", "there are none; the first lap needs one");
    }
    found.limit("goals", goals.len(), "goals", Level::MAX_GOALS);
    let allowed = *Level::GOALS.start() as f64..=*Level::GOALS.end() as f64;
    for (index, goal) in goals.iter().enumerate().take(Level::MAX_GOALS) {
        found.range(|| format!("goals[{index}]"), goal.0 as f64, allowed.clone());
    }
}

fn check_waves(found: &mut Findings, Level { waves, .. }: &Level, length: Option<Metres>) {
    found.limit("waves", waves.len(), "waves", Level::MAX_WAVES);
    if !waves.iter().any(|wave| wave.lap <= 1 && wave.kind.multiplier().is_none()) {
        found.error("waves", "the first lap has no villain to hit");
    }
    let last_metre = length.map_or(*LENGTHS.end(), |length| length.0.ceil() - 1.0);
    for (index, wave) in waves.iter().enumerate().take(Level::MAX_WAVES) {
        let (before, place) = (found.len(), |key: &str| format!("waves[{index}].{key}"));
        found.range(|| place("at"), wave.at.0, 0.0..=last_metre);
        found.range(|| place("time"), wave.time.0, Wave::TIMES);
        found.count(|| place("count"), wave.count, Wave::COUNTS);
        found.range(|| place("every"), wave.every.0, Wave::WAITS);
        found.count(|| place("lap"), wave.lap, 1..=Level::MAX_GOALS as u32);
        let ends = [("from", wave.from), ("to", wave.to)];
        for (end, spot) in ends.into_iter().take(if wave.to == wave.from { 1 } else { 2 }) {
            for (key, value, range) in measures(spot) {
                found.range(|| place(&format!("{end}.{key}")), value, range);
            }
        }
        if found.len() == before {
            found.extend(stray_member(wave).map(|message| Problem::error(place("step"), message)));
        }
    }
}

fn measures(spot: Spot) -> [(&'static str, f64, RangeInclusive<f64>); 3] {
    [("ahead", spot.ahead, Spot::AHEAD), ("side", spot.side, Spot::SIDE), ("up", spot.up, Spot::UP)]
}

fn stray_member(wave: &Wave) -> Option<String> {
    let ends = [wave.from, wave.to].map(|end| end.plus(wave.step, (wave.count - 1).into()));
    let (key, value, range) =
        ends.into_iter().flat_map(measures).find(|it| !it.2.contains(&it.1))?;
    let (value, (least, most)) = (rounded(value), range.into_inner());
    Some(format!(
        "it takes the last one's \"{key}\" to {value}, which must be from {least} to {most}"
    ))
}

fn stretches(road: &Road) -> impl Iterator<Item = (&Post, &Post)> {
    road.posts.iter().zip(road.posts.iter().cycle().skip(1))
}

fn near(post: &Post, message: String) -> Problem {
    Problem::error(format!("road[{}]", post.waypoint), message)
}

fn sharp_bend(road: &Road) -> Option<Problem> {
    let turns = stretches(road).map(|(post, next)| (post, post.forward.distance(next.forward)));
    let (post, turn) = turns.max_by(|one, other| one.1.total_cmp(&other.1))?;
    let radius = road.spacing / turn;
    (radius < TIGHTEST_BEND).then(|| {
        let radius = rounded(radius);
        near(
            post,
            format!("the bend here has a radius of {radius} m; the least is {TIGHTEST_BEND}"),
        )
    })
}

fn steep_slope(road: &Road) -> Option<Problem> {
    let rises = stretches(road).map(|(post, next)| (post, (next.middle.y - post.middle.y).abs()));
    let (post, rise) = rises.max_by(|one, other| one.1.total_cmp(&other.1))?;
    (rise / road.spacing > STEEPEST_SLOPE).then(|| {
        let [slope, most] = [rise / road.spacing, STEEPEST_SLOPE].map(|it| rounded(100.0 * it));
        near(post, format!("the slope here is {slope}%; the steepest is {most}%"))
    })
}

/// Posts that are fewer than `APART` apart along the road are one stretch: half a turn of the
/// tightest bend takes about that many.
fn near_miss(road: &Road) -> Option<Problem> {
    const APART: usize = 95;
    const STRIDE: usize = 5;
    let posts = &road.posts;
    posts.iter().enumerate().step_by(STRIDE).find_map(|(index, post)| {
        let mut others =
            posts.iter().take(posts.len() + index - APART).skip(index + APART).step_by(STRIDE);
        let mut other = others.next()?;
        while let spare @ 0.0.. = (other.middle - post.middle).with_y(0.0).length() - CLEARANCE {
            // The road takes that long to come near. Half allows for posts that are unevenly spaced.
            other = others.nth((spare / 2.0 / (STRIDE as f64 * road.spacing)) as usize)?;
        }
        let other = other.waypoint;
        Some(near(
            post,
            format!("the road here comes within {CLEARANCE} m of itself at road[{other}]"),
        ))
    })
}
