//! The five prize pockets, which take the bucket's place once the last orange peg is hit.

use glam::DVec2;

use super::bucket::upright;
use super::{Bucket, Level};
use crate::physics::Shape;
use crate::{Point, Score};

/// The pockets along the bottom of a level. Four upright posts with round tops divide them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pockets {
    top: f64,
}

impl Pockets {
    /// The bonus for the main ball landing in each, from left to right.
    pub const PRIZES: &[Score] =
        &[Score(5_000), Score(10_000), Score(25_000), Score(10_000), Score(5_000)];
    /// From the middle of one post to the middle of the next.
    pub const WIDTH: f64 = Level::WIDTH / Self::PRIZES.len() as f64;
    /// Half the thickness of a post. The largest ball still passes under the lowest object.
    pub const POST_RADIUS: f64 = 8.0;

    /// The level's pockets. It has them even if it has no bucket.
    pub fn of(level: &Level) -> Self {
        Self { top: level.height - Bucket::HEIGHT }
    }

    /// The y of the centres of the posts' round tops.
    pub fn top(&self) -> f64 {
        self.top
    }

    /// The centres of the posts' round tops, from left to right.
    pub fn posts(self) -> impl ExactSizeIterator<Item = Point> {
        (1..Self::PRIZES.len()).map(move |count| Point::new(count as f64 * Self::WIDTH, self.top))
    }

    /// The y above which a ball touches no post.
    pub(super) fn highest(&self) -> f64 {
        self.top - Self::POST_RADIUS
    }

    pub(super) fn solids(self) -> impl Iterator<Item = Shape> {
        self.posts().map(|top| upright(top.vector(), Self::POST_RADIUS))
    }

    /// The index of the pocket that a ball at `place` is over.
    pub(super) fn under(place: DVec2) -> usize {
        ((place.x / Self::WIDTH) as usize).min(Self::PRIZES.len() - 1)
    }
}
