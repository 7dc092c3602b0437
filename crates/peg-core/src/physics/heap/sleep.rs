//! Stopping what has come to rest, and starting it again.
//!
//! Neighbours sleep and wake as one group. So a sleeper never has to bear a moving ball, and never
//! hangs in the air when its support has gone.

use glam::DVec2;

use super::{Heap, Terrain};
use crate::Seconds;
use crate::hash::Digest;

/// Slower than this, in radii a second, a thing is calm. That is about a pixel a second.
const CALM: f64 = 0.06;

/// A group sleeps once all of it has been calm for this many ticks. A ball at the top of a bounce,
/// or about to roll off another, is calm for fewer.
const DROWSE: u32 = Seconds(0.3).ticks().0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slumber {
    /// For how many ticks it has been calm.
    calm: u32,
    /// What it fell asleep with.
    nap: Option<u32>,
}

impl Slumber {
    #[inline(always)]
    pub(super) fn is_asleep(self) -> bool {
        self.nap.is_some()
    }

    pub(super) fn hash(self, digest: &mut Digest) {
        digest.word(self.calm).word(self.is_asleep());
    }

    /// Counts a tick at this speed squared, and returns whether it could sleep.
    fn drowse(&mut self, speed_squared: f64, calm: f64) -> bool {
        self.calm = if speed_squared < calm * calm { DROWSE.min(self.calm + 1) } else { 0 };
        self.calm == DROWSE && !self.is_asleep()
    }
}

/// A node in a forest of neighbours: the balls, and then the pistons.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    parent: u32,
    /// At a root, whether all of its tree could sleep.
    is_drowsy: bool,
}

fn root(groups: &mut [Group], mut node: u32) -> usize {
    while groups[node as usize].parent != node {
        let above = groups[groups[node as usize].parent as usize].parent;
        (groups[node as usize].parent, node) = (above, above);
    }
    node as usize
}

fn join(groups: &mut [Group], a: u32, b: u32) {
    let (a, b) = (root(groups, a), root(groups, b));
    groups[a].is_drowsy &= groups[b].is_drowsy;
    groups[b].parent = a as u32;
}

impl<T> Heap<T> {
    pub(super) fn wake(&mut self, ball: usize) {
        self.end_nap(self.balls[ball].slumber.nap);
        self.balls[ball].slumber = Slumber::default();
        self.is_asleep = false;
    }

    fn end_nap(&mut self, nap: Option<u32>) {
        if nap.is_some() {
            let balls = self.balls.iter_mut().map(|ball| &mut ball.slumber);
            let all = balls.chain(self.pistons.iter_mut().map(|piston| &mut piston.slumber));
            all.filter(|it| it.nap == nap).for_each(|slumber| *slumber = Slumber::default());
        }
    }

    /// Wakes each group that has a waking neighbour, and marks the contacts of the others.
    pub(super) fn wake_neighbours(&mut self) {
        while let Some(nap) = self.disturbed_nap() {
            self.end_nap(Some(nap));
        }
        let is_asleep = |ball: u32| self.balls[ball as usize].is_asleep();
        self.pairs.iter_mut().for_each(|pair| pair.contact.is_asleep = is_asleep(pair.a));
        self.rests.iter_mut().for_each(|rest| rest.contact.is_asleep = is_asleep(rest.ball));
    }

    fn disturbed_nap(&self) -> Option<u32> {
        let nap = |ball: u32| self.balls[ball as usize].slumber.nap;
        let mounted = self.rests.iter().filter_map(|rest| Some((rest.ball, rest.mount? as usize)));
        let mounted = mounted.map(|(ball, mount)| (nap(ball), self.pistons[mount].slumber.nap));
        let pairs = self.pairs.iter().map(|pair| (nap(pair.a), nap(pair.b)));
        pairs.chain(mounted).find_map(|(a, b)| a.xor(b))
    }

    pub(super) fn put_to_sleep(&mut self, terrain: &Terrain) {
        let (calm, groups) = (CALM * terrain.laws.radius, &mut self.scratch.groups);
        let balls = self.balls.iter_mut().map(|ball| {
            ball.slumber.drowse(ball.velocity.length_squared() + ball.spin * ball.spin, calm)
        });
        let pistons = (self.pistons.iter_mut())
            .map(|piston| piston.slumber.drowse(piston.swing.velocity.length_squared(), calm));
        groups.clear();
        let nodes = balls.chain(pistons).zip(0..);
        groups.extend(nodes.map(|(is_drowsy, parent)| Group { parent, is_drowsy }));
        if groups.iter().any(|group| group.is_drowsy) {
            self.lull_groups();
        }
        self.is_asleep = self.balls.iter().all(|ball| ball.is_asleep())
            && self.pistons.iter().all(|piston| piston.slumber.is_asleep());
    }

    fn lull_groups(&mut self) {
        let (groups, first_piston) = (&mut self.scratch.groups[..], self.balls.len() as u32);
        self.pairs.iter().for_each(|pair| join(groups, pair.a, pair.b));
        for rest in self.rests.iter() {
            rest.mount.iter().for_each(|mount| join(groups, rest.ball, first_piston + mount));
        }
        let first_nap = self.naps;
        self.naps = first_nap.wrapping_add(groups.len() as u32);
        let mut nap_of = |node: u32| {
            let root = root(groups, node);
            groups[root].is_drowsy.then_some(first_nap.wrapping_add(root as u32))
        };
        for (ball, node) in self.balls.iter_mut().zip(0..) {
            if let nap @ Some(_) = nap_of(node) {
                (ball.slumber.nap, ball.velocity, ball.spin) = (nap, DVec2::ZERO, 0.0);
            }
        }
        for (piston, node) in self.pistons.iter_mut().zip(first_piston..) {
            if let nap @ Some(_) = nap_of(node) {
                (piston.slumber.nap, piston.swing.velocity) = (nap, DVec2::ZERO);
            }
        }
    }
}
