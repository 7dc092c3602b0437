//! Equal balls that collide with each other, spin, roll and pile up among fixed shapes.
//!
//! A lone ball can be swept from one contact to the next. In a pile every ball presses on several
//! at once, so a tick instead goes in three parts:
//!
//! 1. [`neighbours`] lists what each ball could reach before the tick is out.
//! 2. [`solver`] takes a few short steps. Each finds the impulses that keep every gap from closing
//!    past zero, starting from those of the last, so a pile's weight is worked out only once.
//! 3. [`sleep`] stops each group in which nothing has moved for a while.
//!
//! No ball goes as far as its radius in a tick, and each is checked against all fixed shapes within
//! that distance, so none can get through one. Masses are in balls.

mod contact;
mod neighbours;
mod sleep;
mod solver;
mod terrain;

use glam::DVec2;

pub(crate) use self::terrain::{Laws, Mount, Solid, Terrain};

use self::contact::{Pair, Rest};
use self::sleep::Slumber;
use super::{Grid, Oscillation};
use crate::hash::Digest;
use crate::reserved::Reserved;

/// The furthest that a ball goes in a tick, in radii.
const STRIDE: f64 = 0.85;

/// The most neighbours of each kind for which room is kept, per ball.
const USUAL_NEIGHBOURS: usize = 6;

/// One ball, and what a game wants to remember about it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ball<T> {
    pub center: DVec2,
    pub velocity: DVec2,
    /// How fast its rim goes round its centre, clockwise, in units a second.
    pub spin: f64,
    /// How far its rim has gone round. Nothing depends on it.
    pub rolled: f64,
    /// Its centre and how far it had rolled, a tick ago.
    pub before: (DVec2, f64),
    pub tag: T,
    slumber: Slumber,
}

impl<T> Ball<T> {
    pub(crate) fn is_asleep(&self) -> bool {
        self.slumber.is_asleep()
    }
}

/// The motion of a shape on a [`Mount`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Piston {
    pub swing: Oscillation,
    /// Its offset a tick ago.
    pub before: DVec2,
    /// What its spring adds to its velocity in this tick.
    pull: DVec2,
    slumber: Slumber,
}

/// A collision in the last tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Knock {
    /// The terrain's solid that a ball met, or else it met a ball.
    pub solid: Option<usize>,
    pub at: DVec2,
    /// How fast the two closed, in units a second.
    pub speed: f64,
}

/// All that moves on a [`Terrain`].
#[derive(Clone, Debug)]
pub(crate) struct Heap<T> {
    balls: Reserved<Ball<T>>,
    /// One for each of the terrain's mounts.
    pistons: Vec<Piston>,
    /// Both lists are in the order of their first ball.
    pairs: Reserved<Pair>,
    rests: Reserved<Rest>,
    is_asleep: bool,
    /// How many groups have fallen asleep, which names the next.
    naps: u32,
    scratch: Scratch,
}

/// Memory that a tick reuses, and reads nothing from.
#[derive(Clone, Debug)]
struct Scratch {
    grid: Grid,
    pairs: Reserved<Pair>,
    rests: Reserved<Rest>,
    groups: Reserved<sleep::Group>,
}

impl<T> Heap<T> {
    /// An empty heap. Up to about `room` balls, its ticks allocate nothing.
    pub(crate) fn new(terrain: &Terrain, room: usize) -> Self {
        let contacts = room * USUAL_NEIGHBOURS;
        Self {
            balls: Reserved::new(room),
            pistons: vec![Piston::default(); terrain.mounts.len()],
            pairs: Reserved::new(contacts),
            rests: Reserved::new(contacts),
            is_asleep: false,
            naps: 0,
            scratch: Scratch {
                grid: Grid::for_points(terrain.size * terrain.grid_scale(), room),
                pairs: Reserved::new(contacts),
                rests: Reserved::new(contacts),
                groups: Reserved::new(room + terrain.mounts.len()),
            },
        }
    }

    pub(crate) fn balls(&self) -> &[Ball<T>] {
        &self.balls
    }

    pub(crate) fn tag_mut(&mut self, ball: usize) -> &mut T {
        &mut self.balls[ball].tag
    }

    pub(crate) fn pistons(&self) -> &[Piston] {
        &self.pistons
    }

    /// Whether nothing will move until something is added, removed or kicked.
    pub(crate) fn is_asleep(&self) -> bool {
        self.is_asleep
    }

    pub(crate) fn add(&mut self, center: DVec2, velocity: DVec2, tag: T) {
        let (before, slumber) = ((center, 0.0), Slumber::default());
        self.balls.push(Ball { center, velocity, spin: 0.0, rolled: 0.0, before, tag, slumber });
        self.is_asleep = false;
    }

    /// Takes a ball out and wakes all that it may have held up. Later balls move down one place.
    pub(crate) fn remove(&mut self, ball: usize) -> Ball<T> {
        self.wake(ball);
        let gone = ball as u32;
        let stays = |index: &mut u32| {
            let stays = *index != gone;
            *index -= u32::from(*index > gone);
            stays
        };
        self.pairs.retain_mut(|pair| stays(&mut pair.a) && stays(&mut pair.b));
        self.rests.retain_mut(|rest| stays(&mut rest.ball));
        self.balls.remove(ball)
    }

    /// Adds to a ball's velocity.
    pub(crate) fn kick(&mut self, ball: usize, change: DVec2) {
        self.wake(ball);
        self.balls[ball].velocity += change;
    }

    pub(crate) fn step(&mut self, terrain: &Terrain) {
        self.balls.iter_mut().for_each(|ball| ball.before = (ball.center, ball.rolled));
        self.pistons.iter_mut().for_each(|piston| piston.before = piston.swing.offset);
        if !self.is_asleep {
            self.find_neighbours(terrain);
            self.wake_neighbours();
            self.solve(terrain);
            self.put_to_sleep(terrain);
        }
    }

    /// The pairs of balls that were no further apart than `gap` at some time in the last tick. That
    /// may be up to a fifth of a radius. The earlier ball of each comes first.
    pub(crate) fn touching(&self, gap: f64) -> impl Iterator<Item = (usize, usize)> {
        let close = self.pairs.iter().filter(move |pair| pair.contact.least_gap <= gap);
        close.map(|pair| (pair.a as usize, pair.b as usize))
    }

    /// The last tick's collisions that were hard enough to bounce.
    pub(crate) fn knocks(&self, terrain: &Terrain) -> impl Iterator<Item = Knock> {
        let pairs = self.pairs.iter().map(|pair| (pair.a, None, &pair.contact));
        let rests = self.rests.iter().map(|it| (it.ball, Some(it.solid as usize), &it.contact));
        pairs.chain(rests).filter_map(|(ball, solid, contact)| {
            let (speed, ball) = (contact.impact()?, ball as usize);
            let at = self.balls[ball].center - contact.normal * terrain.laws.radius;
            Some(Knock { solid, at, speed })
        })
    }

    /// The impulses are left out. A difference in one shows in a velocity a tick later.
    pub(crate) fn hash(&self, digest: &mut Digest, hash_tag: impl Fn(&T, &mut Digest)) {
        digest.word(self.balls.len() as u64);
        for ball in self.balls.iter() {
            digest.vector(ball.center).vector(ball.velocity).real(ball.spin);
            ball.slumber.hash(digest);
            hash_tag(&ball.tag, digest);
        }
        for piston in &self.pistons {
            piston.slumber.hash(digest.vector(piston.swing.offset).vector(piston.swing.velocity));
        }
    }
}
