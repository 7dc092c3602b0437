//! A level's marbles falling into place, before the clock and the score start.

use std::sync::Arc;

use glam::DVec2;

use super::board::Board;
use super::links::Links;
use super::marble::Tag;
use super::{Kind, Level, Marble, MarbleId, check};
use crate::physics::Heap;
use crate::{Problem, Seconds, Tick, Unplayable};

/// Marbles that are still moving after this long are taken never to stop.
const LONGEST: Tick = Seconds(40.0).ticks();

/// The starting marbles of a level on their way to rest. Every game does this before its first
/// tick. Stepped by itself, it is the physics with no rules.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Settling {
    pub(super) board: Arc<Board>,
    pub(super) heap: Heap<Tag>,
    pub(super) links: Links,
    /// The first marbles that made a cluster, by their indices in the level.
    cluster: Option<Vec<usize>>,
}

impl Settling {
    /// The marbles where the level puts them.
    ///
    /// # Errors
    ///
    /// If a value or a place breaks the rules.
    pub fn new(level: &Level) -> Result<Self, Unplayable> {
        Unplayable::unless_sound(check::layout_errors(level))?;
        let board = Arc::new(Board::new(level));
        let mut heap = Heap::new(&board.terrain, board.capacity());
        for (marble, id) in level.marbles.iter().zip(0..) {
            let kind = Kind::new(marble.color, marble.is_bomb);
            let tag = Tag { id: MarbleId(id), kind, is_thrown: false, in_the_way: Tick(0) };
            heap.add(marble.center.vector(), DVec2::ZERO, tag);
        }
        Ok(Self { links: Links::new(board.capacity()), board, heap, cluster: None })
    }

    /// Plays one tick. Clusters are looked for, but not removed.
    pub fn step(&mut self) {
        self.heap.step(&self.board.terrain);
        self.links.update(&self.heap, self.board.level.tuning.radius);
        if self.links.gather(&self.heap) {
            self.cluster.get_or_insert_with(|| self.links.members().to_vec());
            self.links.forget();
        }
    }

    /// Whether every marble has stopped.
    pub fn is_at_rest(&self) -> bool {
        self.heap.is_asleep()
    }

    /// The marbles, in the level's order.
    pub fn marbles(&self) -> impl ExactSizeIterator<Item = Marble> {
        self.heap.balls().iter().map(|ball| Marble::of(ball, self.board.level.tuning.radius))
    }

    /// Plays on to rest, unless the marbles match by themselves or never stop.
    pub(super) fn finish(mut self) -> Result<Self, Unplayable> {
        for _ in 0..LONGEST.0 {
            if self.is_at_rest() || self.cluster.is_some() {
                break;
            }
            self.step();
        }
        Unplayable::unless_sound(self.fault())?;
        // One more, so that where each was a tick ago is where it is.
        self.step();
        Ok(self)
    }

    fn fault(&self) -> Option<Problem> {
        if let Some([first, others @ ..]) = self.cluster.as_deref() {
            let color = self.board.level.marbles[*first].color.name();
            let others: Vec<_> = others.iter().take(4).map(|it| format!("marbles[{it}]")).collect();
            let message = format!(
                "as they settle, it makes a {color} cluster with {}; starting marbles must not \
                 match by themselves",
                others.join(" and ")
            );
            return Some(Problem::error(format!("marbles[{first}]"), message));
        }
        let moving = self.marbles().filter(|marble| !marble.is_asleep);
        let fastest = moving.max_by(|a, b| a.velocity.speed().total_cmp(&b.velocity.speed()))?;
        let seconds = LONGEST.seconds().0;
        let message = format!("it is still moving after {seconds} s; starting marbles must settle");
        Some(Problem::error(format!("marbles[{}]", fastest.id.0), message))
    }
}
