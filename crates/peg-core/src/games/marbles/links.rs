//! Remembered contacts between marbles of one colour, and the clusters that they make.

use super::marble::Tag;
use super::{Marble, MarbleId};
use crate::hash::Digest;
use crate::physics::Heap;
use crate::reserved::Reserved;
use crate::{Seconds, Tick};

/// Marbles this many radii apart touch. It is about a pixel: what looks like touching, counts.
const TOUCH: f64 = 0.08;

/// Two marbles of one colour that touch, or lately did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// The two, the older first.
    pub ends: [Marble; 2],
    /// How long ago they last touched: zero if they still do.
    pub age: Tick,
}

impl Link {
    /// The greatest age of a link.
    pub const MEMORY: Tick = Seconds(0.2).ticks();
}

/// A link between two of the heap's balls, by index.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tie {
    pub ends: [usize; 2],
    pub age: Tick,
}

/// Between ticks no marble has two ties, because it would have been in a cluster.
#[derive(Clone, Debug)]
pub(super) struct Links {
    ties: Reserved<Tie>,
    /// While updating, each marble's tie.
    tie_of: Reserved<Option<u32>>,
    /// The marbles that were found to have a second tie, and so are in a cluster.
    knots: Reserved<MarbleId>,
    /// The cluster that was last gathered, by index, in ascending order.
    members: Reserved<usize>,
}

impl Links {
    pub(super) fn new(marbles: usize) -> Self {
        Self {
            ties: Reserved::new(marbles),
            tie_of: Reserved::new(marbles),
            knots: Reserved::new(marbles),
            members: Reserved::new(marbles),
        }
    }

    pub(super) fn ties(&self) -> &[Tie] {
        &self.ties
    }

    pub(super) fn members(&self) -> &[usize] {
        &self.members
    }

    /// Ages every tie by a tick, and makes or renews those of the marbles that touched in it.
    pub(super) fn update(&mut self, heap: &Heap<Tag>, radius: f64) {
        self.ties.retain_mut(|tie| {
            tie.age = tie.age + Tick(1);
            tie.age <= Link::MEMORY
        });
        self.knots.clear();
        self.tie_of.clear();
        self.tie_of.resize(heap.balls().len(), None);
        for (tie, index) in self.ties.iter().zip(0..) {
            tie.ends.iter().for_each(|&end| self.tie_of[end] = Some(index));
        }
        let tag = |marble: usize| heap.balls()[marble].tag;
        let matching = |&(a, b): &(usize, usize)| tag(a).kind.color == tag(b).kind.color;
        for (a, b) in heap.touching(TOUCH * radius).filter(matching) {
            match (self.tie_of[a], self.tie_of[b]) {
                (Some(tie), Some(same)) if tie == same => self.ties[tie as usize].age = Tick(0),
                (of_a, of_b) => {
                    let new = Some(self.ties.len() as u32);
                    self.ties.push(Tie { ends: [a, b], age: Tick(0) });
                    (self.tie_of[a], self.tie_of[b]) = (of_a.or(new), of_b.or(new));
                    self.knots.extend(of_a.or(of_b).map(|_| tag(a).id));
                }
            }
        }
    }

    /// Finds one more of this tick's clusters, which is then the [`members`](Self::members).
    /// They must be [removed](Self::remove) before the next is asked for.
    pub(super) fn gather(&mut self, heap: &Heap<Tag>) -> bool {
        let find = |id| heap.balls().binary_search_by_key(&id, |ball| ball.tag.id).ok();
        self.members.clear();
        self.members.extend(self.knots.iter().find_map(|&id| find(id)));
        let mut visited = 0;
        while let Some(&marble) = self.members.get(visited) {
            for tie in self.ties.iter().filter(|tie| tie.ends.contains(&marble)) {
                let other = tie.ends[usize::from(tie.ends[0] == marble)];
                if !self.members.contains(&other) {
                    self.members.push(other);
                }
            }
            visited += 1;
        }
        self.members.sort();
        !self.members.is_empty()
    }

    /// Forgets a marble that is leaving the heap. Later ones move down one place.
    pub(super) fn remove(&mut self, marble: usize) {
        self.ties.retain(|tie| !tie.ends.contains(&marble));
        for end in self.ties.iter_mut().flat_map(|tie| &mut tie.ends) {
            *end -= usize::from(*end > marble);
        }
    }

    pub(super) fn forget(&mut self) {
        self.ties.clear();
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        for Tie { ends: [a, b], age } in self.ties.iter() {
            digest.word(*a as u64).word(*b as u64).word(age.0);
        }
    }
}
