//! The road: a smooth loop, and the ground and walls that go with it.

use glam::{DVec3, DVec4, Vec4Swizzles};

use super::{Spot, Waypoint, Zone};
use crate::Degrees;
use crate::space::{Metres, Place};

/// How finely each span of the curve is measured.
const CHORDS: usize = 32;

/// A closed cubic B-spline, which passes near its waypoints and never changes its bend suddenly.
/// Distances along it are measured on the map, and wrap round.
#[derive(Clone, Debug)]
pub struct Road {
    /// Evenly spaced, about a metre apart.
    pub(super) posts: Vec<Post>,
    pub(super) spacing: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Post {
    pub(super) middle: DVec3,
    /// Level, and of length 1 unless the road doubles back here.
    pub(super) forward: DVec3,
    /// The index of the nearest waypoint.
    pub(super) waypoint: usize,
    speed: f64,
    zone: Zone,
}

/// A point's place in `xyz` and its speed in `w`, `t` spans round the curve.
fn spline(waypoints: &[Waypoint], t: f64) -> DVec4 {
    let (span, u, count) = (t as usize, t - t.floor(), waypoints.len());
    let outer = |u: f64| u * u * u / 6.0;
    let inner = |u: f64| (4.0 - u * u * (6.0 - 3.0 * u)) / 6.0;
    let weights = [outer(1.0 - u), inner(u), inner(1.0 - u), outer(u)];
    weights.into_iter().zip(span + count - 1..).fold(DVec4::ZERO, |sum, (weight, index)| {
        let waypoint = &waypoints[index % count];
        sum + waypoint.place.vector().extend(waypoint.speed) * weight
    })
}

fn level(vector: DVec3) -> DVec3 {
    vector.with_y(0.0)
}

/// The distance round the curve to the end of each chord, starting with 0.
pub(super) fn measure(waypoints: &[Waypoint]) -> Vec<f64> {
    let point = |chord: usize| level(spline(waypoints, chord as f64 / CHORDS as f64).xyz());
    let mut distances = vec![0.0];
    for chord in 0..waypoints.len() * CHORDS {
        distances.push(distances[chord] + point(chord).distance(point(chord + 1)));
    }
    distances
}

impl Road {
    /// How far the open ground reaches on each side of the road's middle. It is as high as the road.
    pub const VERGE: Metres = Metres(14.0);

    /// `distances` is the [`measure`] of the waypoints, and ends at more than a metre.
    pub(super) fn new(waypoints: &[Waypoint], distances: &[f64]) -> Self {
        let length = distances[distances.len() - 1];
        let spacing = length / length.ceil();
        let post = |index: u32| {
            let along = f64::from(index) * spacing;
            let chord = distances.partition_point(|&distance| distance <= along) - 1;
            let share = (along - distances[chord]) / (distances[chord + 1] - distances[chord]);
            let t = (chord as f64 + share) / CHORDS as f64;
            let (point, waypoint) = (spline(waypoints, t), t.round() as usize % waypoints.len());
            let forward = level((spline(waypoints, t + 1e-4) - point).xyz()).normalize_or_zero();
            Post {
                middle: point.xyz(),
                forward,
                waypoint,
                speed: point.w,
                zone: waypoints[waypoint].zone,
            }
        };
        Self { posts: (0..length.ceil() as u32).map(post).collect(), spacing }
    }

    /// The length of a lap.
    pub fn length(&self) -> Metres {
        Metres(self.posts.len() as f64 * self.spacing)
    }

    /// Where a spot is, with its `ahead` measured from the starting line.
    pub fn place(&self, spot: Spot) -> Place {
        let (middle, forward) = self.frame(spot.ahead);
        Place::at(middle + forward.cross(DVec3::Y) * spot.side + DVec3::Y * spot.up)
    }

    /// The way that the road runs, clockwise from north.
    pub fn heading(&self, along: Metres) -> Degrees {
        let (_, forward) = self.frame(along.0);
        Degrees::from_radians(libm::atan2(forward.x, -forward.z))
    }

    /// What the road runs through.
    pub fn zone(&self, along: Metres) -> Zone {
        self.around(along.0).0.zone
    }

    /// The cart's speed on the first lap, in metres a second.
    pub fn speed(&self, along: Metres) -> f64 {
        let (before, after, share) = self.around(along.0);
        before.speed + (after.speed - before.speed) * share
    }

    /// The spot that a place is at, given that it is beside the road within a few metres of `near`.
    pub(super) fn locate(&self, place: DVec3, near: f64) -> Spot {
        /// Far inside a bend, a place is about as near to all of it, and a full step would leap about.
        const LONGEST_STEP: f64 = 3.0;
        let (middle, forward) = self.frame(near);
        let ahead = near + (place - middle).dot(forward).clamp(-LONGEST_STEP, LONGEST_STEP);
        let (middle, forward) = self.frame(ahead);
        Spot::new(ahead, (place - middle).dot(forward.cross(DVec3::Y)), place.y - middle.y)
    }

    /// Whether a spot is under the ground or behind a wall.
    pub(super) fn is_solid(&self, spot: Spot) -> bool {
        let is_outside = spot.side.abs() > Self::VERGE.0;
        spot.up < if is_outside { self.zone(Metres(spot.ahead)).wall().0 } else { 0.0 }
    }

    /// How far one can see along a unit vector from a place beside `near`, to within a metre, and no
    /// further than `most`.
    pub(super) fn sight(&self, from: DVec3, mut near: f64, way: DVec3, most: f64) -> f64 {
        let mut steps = (1..=most as u32).map(f64::from);
        let blocked = steps.find(|&distance| {
            let spot = self.locate(from + way * distance, near);
            near = spot.ahead;
            self.is_solid(spot)
        });
        blocked.unwrap_or(most)
    }

    fn around(&self, along: f64) -> (&Post, &Post, f64) {
        let (posts, count) = (along / self.spacing, self.posts.len());
        let index = (posts.floor() as i64).rem_euclid(count as i64) as usize;
        (&self.posts[index], &self.posts[(index + 1) % count], posts - posts.floor())
    }

    fn frame(&self, along: f64) -> (DVec3, DVec3) {
        let (before, after, share) = self.around(along);
        let mix = |before: DVec3, after: DVec3| before + (after - before) * share;
        (mix(before.middle, after.middle), mix(before.forward, after.forward).normalize_or_zero())
    }
}
