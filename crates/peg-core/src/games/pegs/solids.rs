//! What is solid near a place, at a moment within the tick.

use arrayvec::ArrayVec;
use glam::DVec2;

use super::board::{Object, TRAFFIC};
use super::{Ball, Bucket, Event, Level, PegState, Pegs, Surface};
use crate::physics::{Body, Impact, Movement, SINK_TOLERANCE, Shape};
use crate::{Events, Tick};

/// A peg, a block, a post or a part of the bucket, as it stands at one moment.
#[derive(Clone, Copy)]
pub(super) struct Solid {
    pub surface: Surface,
    pub body: Body,
}

impl Solid {
    /// One that moves by `shift` in the whole tick, and does not turn.
    #[inline(always)]
    fn new(surface: Surface, shape: Shape, shift: DVec2) -> Self {
        Self { surface, body: Body { shape, movement: Movement::along(shift) } }
    }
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
                // Round pegs and boxes have arms to themselves, where `visit` is inlined for that shape.
                Object::Peg(peg) if board.peg_shapes.is_empty() => {
                    visit(Solid::new(
                        Surface::Peg(peg),
                        Shape::Circle(board.pegs[peg]),
                        DVec2::ZERO,
                    ));
                }
                _ if id == TRAFFIC => {}
                Object::Block(block) => match board.blocks[block] {
                    Shape::Box(home) => visit(self.block_at(block, Shape::Box(home), time)),
                    home => visit(self.block_at(block, home, time)),
                },
                Object::Peg(peg) => {
                    visit(Solid::new(Surface::Peg(peg), board.peg_shapes[peg], DVec2::ZERO));
                }
            },
        );
        if let Some(carried) = &board.carried {
            carried.near(board, (center, reach), (self.tick, time), |object, body| match object {
                Object::Peg(peg) if self.field.states()[peg] == PegState::Gone => {}
                Object::Peg(peg) => visit(Solid { surface: Surface::Peg(peg), body }),
                Object::Block(block) => visit(Solid { surface: Surface::Block(block), body }),
            });
        }
        if let Some(pockets) = self.pockets {
            for post in pockets.solids().filter(|_| center.y + reach >= pockets.highest()) {
                visit(Solid::new(Surface::Post, post, DVec2::ZERO));
            }
        } else if let Some(bucket) = &board.bucket
            && center.y + reach >= bucket.rim_y() - Bucket::RIM_RADIUS
        {
            for solid in self.bucket_at(bucket, time) {
                visit(solid);
            }
        }
    }

    #[inline(always)]
    fn block_at(&self, block: usize, home: Shape, time: f64) -> Solid {
        let swing = self.springs.swing(block);
        let motion = swing.to.offset - swing.from;
        let shape = home.at(home.center() + swing.from + motion * time);
        Solid::new(Surface::Block(block), shape, motion)
    }

    /// A peg as it stands when the share `time` of the current tick has passed.
    pub(super) fn peg_at(&self, peg: usize, time: f64) -> Body {
        let (level, shape) = (&self.board.level, self.board.home(Object::Peg(peg)));
        match level.pegs[peg].mover {
            Some(mover) => level.movers[mover].during(self.tick, time).body(shape),
            None => Body { shape, movement: Movement::default() },
        }
    }

    fn bucket_at(&self, bucket: &Bucket, time: f64) -> ArrayVec<Solid, 3> {
        let from = bucket.x(self.tick.since(Tick(1)));
        let motion = DVec2::new(bucket.x(self.tick) - from, 0.0);
        let x = from + motion.x * time;
        let [left, right] = bucket.sides(x).map(|shape| Solid::new(Surface::Rim, shape, motion));
        let lid = self.spooky.then(|| Solid::new(Surface::Lid, bucket.lid(x), motion));
        [left, right].into_iter().chain(lid).collect()
    }

    /// The largest radius, up to `wanted`, that `ball` could have at the end of the tick without
    /// reaching into a wall, a solid or another ball. What it is passing through does not count.
    pub(super) fn room_for(&self, ball: &Ball, wanted: f64) -> f64 {
        let mut room = wanted;
        self.distances_near(ball, wanted, 1.0, |distance| {
            if distance >= ball.radius - SINK_TOLERANCE {
                room = room.min(distance);
            }
        });
        room
    }

    /// Whether `ball` would be clear of everything when the share `time` of the tick has passed.
    pub(super) fn is_clear(&self, ball: &Ball, time: f64) -> bool {
        let mut clear = true;
        self.distances_near(ball, ball.radius, time, |distance| clear &= distance >= ball.radius);
        clear
    }

    /// Whether another ball or a moving piece ends the tick inside `ball`.
    pub(super) fn is_overrun(&self, ball: &Ball) -> bool {
        let mut others = self.balls.iter().filter(|other| other.id != ball.id);
        let mut overrun = others.any(|other| ball.is_in(Shape::Circle(other.circle())));
        self.solids_near(ball.center, ball.radius, 1.0, |solid| {
            overrun |= !solid.body.movement.is_still() && ball.is_in(solid.body.shape);
        });
        overrun
    }

    /// Reports each piece that is already in `ball` as one of the two appears. Such a piece is not
    /// solid for the ball until it is out.
    pub(super) fn report_overlaps(&self, ball: &Ball, events: &mut dyn Events<Event>) {
        self.solids_near(ball.center, ball.radius, 1.0, |Solid { surface, body }| {
            if ball.is_in(body.shape) {
                events.push(Event::LetThrough { ball: ball.id, surface });
            }
        });
    }

    /// Visits the distance from the centre of `ball` to everything that may be within `reach` of it.
    fn distances_near(&self, ball: &Ball, reach: f64, time: f64, mut visit: impl FnMut(f64)) {
        let center = ball.center;
        [center.x, Level::WIDTH - center.x, center.y].into_iter().for_each(&mut visit);
        for other in self.balls.iter().filter(|other| other.id != ball.id) {
            visit(Shape::Circle(other.circle()).distance(center));
        }
        self.solids_near(center, reach, time, |solid| visit(solid.body.shape.distance(center)));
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
            (gap < closing).then(|| Impact::new(gap / closing, normal))
        })
        .min_by(|a, b| a.time.total_cmp(&b.time))
}
