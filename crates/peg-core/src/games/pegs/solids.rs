//! What is solid near a place, at a moment within the tick.

use arrayvec::ArrayVec;
use glam::DVec2;

use super::board::Object;
use super::{Ball, Bucket, Event, Level, PegState, Pegs, Surface};
use crate::physics::{Impact, OrientedBox, SINK_TOLERANCE, Shape};
use crate::{Events, Tick};

/// A peg, a block or a part of the bucket, as it stands at one moment.
#[derive(Clone, Copy)]
pub(super) struct Solid {
    pub surface: Surface,
    pub shape: Shape,
    /// How far it moves in the whole tick.
    pub motion: DVec2,
}

impl Pegs {
    /// Visits every solid that may come within `reach` of `center`, some more than once, as it stands
    /// when the share `time` of the current tick has passed.
    #[inline(always)]
    pub(super) fn solids_near(
        &self,
        center: DVec2,
        reach: f64,
        time: f64,
        mut visit: impl FnMut(Solid),
    ) {
        let board = &*self.board;
        board.solids.near(
            center,
            reach,
            #[inline(always)]
            |id| match board.object(id) {
                Object::Peg(peg) if self.field.states()[peg] == PegState::Gone => {}
                Object::Peg(peg) => {
                    let shape = Shape::Circle(board.pegs[peg]);
                    visit(Solid { surface: Surface::Peg(peg), shape, motion: DVec2::ZERO });
                }
                Object::Block(block) => visit(self.block_at(block, time)),
            },
        );
        if let Some(bucket) = &board.bucket
            && center.y + reach >= bucket.rim_y() - Bucket::RIM_RADIUS
        {
            for solid in self.bucket_at(bucket, time) {
                visit(solid);
            }
        }
    }

    fn block_at(&self, block: usize, time: f64) -> Solid {
        let (home, swing) = (self.board.blocks[block], self.springs.swing(block));
        let motion = swing.to.offset - swing.from;
        let center = home.center + swing.from + motion * time;
        let shape = Shape::Box(OrientedBox { center, ..home });
        Solid { surface: Surface::Block(block), shape, motion }
    }

    fn bucket_at(&self, bucket: &Bucket, time: f64) -> ArrayVec<Solid, 3> {
        let from = bucket.x(self.tick.since(Tick(1)));
        let motion = DVec2::new(bucket.x(self.tick) - from, 0.0);
        let x = from + motion.x * time;
        let [left, right] =
            bucket.sides(x).map(|shape| Solid { surface: Surface::Rim, shape, motion });
        let lid =
            self.spooky.then(|| Solid { surface: Surface::Lid, shape: bucket.lid(x), motion });
        [left, right].into_iter().chain(lid).collect()
    }

    /// The largest radius, up to `wanted`, that `ball` could have at the end of the tick without
    /// reaching into a wall, a solid or another ball. What it is passing through does not count.
    pub(super) fn room_for(&self, ball: &Ball, wanted: f64) -> f64 {
        let mut room = wanted;
        self.distances_near(ball, wanted, |distance| {
            if distance >= ball.radius - SINK_TOLERANCE {
                room = room.min(distance);
            }
        });
        room
    }

    /// Whether `ball` would be clear of everything at the end of the tick.
    pub(super) fn is_clear(&self, ball: &Ball) -> bool {
        let mut clear = true;
        self.distances_near(ball, ball.radius, |distance| clear &= distance >= ball.radius);
        clear
    }

    /// Whether another ball or a moving piece ends the tick inside `ball`.
    pub(super) fn is_overrun(&self, ball: &Ball) -> bool {
        let mut others = self.balls.iter().filter(|other| other.id != ball.id);
        let mut overrun = others.any(|other| ball.is_in(Shape::Circle(other.circle())));
        self.solids_near(ball.center, ball.radius, 1.0, |solid| {
            overrun |= solid.motion != DVec2::ZERO && ball.is_in(solid.shape);
        });
        overrun
    }

    /// Reports each piece that is already in `ball` as one of the two appears. Such a piece is not
    /// solid for the ball until it is out.
    pub(super) fn report_overlaps(&self, ball: &Ball, events: &mut dyn Events<Event>) {
        self.solids_near(ball.center, ball.radius, 1.0, |Solid { surface, shape, .. }| {
            if ball.is_in(shape) {
                events.push(Event::LetThrough { ball: ball.id, surface });
            }
        });
    }

    /// Visits the distance from the centre of `ball` to everything that may be within `reach` of it.
    fn distances_near(&self, ball: &Ball, reach: f64, mut visit: impl FnMut(f64)) {
        let center = ball.center;
        [center.x, Level::WIDTH - center.x, center.y].into_iter().for_each(&mut visit);
        for other in self.balls.iter().filter(|other| other.id != ball.id) {
            visit(Shape::Circle(other.circle()).distance(center));
        }
        self.solids_near(center, reach, 1.0, |solid| visit(solid.shape.distance(center)));
    }
}

/// When `ball`, moved by `motion`, first presses on a side or the top. A wall stops any ball.
#[inline(always)]
pub(super) fn sweep_walls(ball: &Ball, motion: DVec2) -> Option<Impact> {
    let (from, to) = (ball.center, ball.center + motion);
    if to.x >= ball.radius && to.x <= Level::WIDTH - ball.radius && to.y >= ball.radius {
        return None;
    }
    [(DVec2::X, from.x), (DVec2::NEG_X, Level::WIDTH - from.x), (DVec2::Y, from.y)]
        .into_iter()
        .filter_map(|(normal, distance)| {
            let (gap, closing) = ((distance - ball.radius).max(0.0), -motion.dot(normal));
            (gap < closing).then(|| Impact { time: gap / closing, normal })
        })
        .min_by(|a, b| a.time.total_cmp(&b.time))
}
