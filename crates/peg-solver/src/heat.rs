//! How often each of a level's targets is hit.

/// For each target of a level, how many moves hit it and how many could have. Targets are numbered
/// as the level lists them: in Pegs they are the pegs, and a move is a shot. In Marbles they are the
/// starting marbles, a move is a throw, and it hits those that it removes. In Unicorns they are
/// [the coins and the goal](crate::unicorns::targets), and a move is a tile's walk of the whole herd.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heat {
    hits: Vec<u64>,
    /// The moves that were made while the target stood.
    chances: Vec<u64>,
}

impl Heat {
    pub(crate) fn new(targets: usize) -> Self {
        Self { hits: vec![0; targets], chances: vec![0; targets] }
    }

    /// How many targets there are.
    pub fn targets(&self) -> usize {
        self.hits.len()
    }

    /// Of the moves made while this target stood, the share that hit it.
    pub fn share(&self, target: usize) -> f64 {
        let count = |counts: &[u64]| counts.get(target).copied().unwrap_or(0);
        count(&self.hits) as f64 / count(&self.chances).max(1) as f64
    }

    /// Whether any move hit this target.
    pub fn was_reached(&self, target: usize) -> bool {
        self.hits.get(target).is_some_and(|&hits| hits > 0)
    }

    pub(crate) fn add_hit(&mut self, target: usize) {
        self.hits[target] += 1;
    }

    /// Counts `moves` made while these targets stood.
    pub(crate) fn add_chances(&mut self, standing: impl Iterator<Item = usize>, moves: u64) {
        standing.for_each(|target| self.chances[target] += moves);
    }

    /// Whole numbers add up the same in any order, so threads may merge as they finish.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (sums, counts) in [(&mut self.hits, &other.hits), (&mut self.chances, &other.chances)] {
            sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        }
    }
}
