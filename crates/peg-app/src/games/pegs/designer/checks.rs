//! The level's problems, kept up to date off the frame's thread. They are `peg-replay check`'s own.

use std::collections::BTreeSet;

use peg_core::internal::pegs::Piece;
use peg_core::pegs::Pegs;
use peg_core::{Game, Problem, Severity};

use super::model::{Bench, PieceId, Sketch};
use crate::background::Background;
use crate::games::editor::findings::FindingList;

#[derive(Debug)]
pub(super) struct Finding {
    pub problem: Problem,
    /// The piece that it is about, if any.
    pub piece: Option<PieceId>,
}

#[derive(Default)]
pub(super) struct Checks {
    pub findings: Vec<Finding>,
    /// The pieces that findings are about.
    pub at_fault: BTreeSet<PieceId>,
    pub list: FindingList,
    revision: Option<u64>,
    work: Background<Vec<Finding>>,
}

impl Checks {
    /// Starts checking the level if it has changed. Returns whether there is, or will be, anything new to show.
    pub(super) fn refresh(&mut self, bench: &Bench) -> bool {
        if self.revision.replace(bench.revision()) != Some(bench.revision()) {
            let sketch = bench.settled().clone();
            self.work.ask(move || find(&sketch));
        }
        let was_working = self.work.is_working();
        if let Some(findings) = self.work.poll() {
            self.at_fault = findings.iter().filter_map(|finding| finding.piece).collect();
            self.findings = findings;
        }
        was_working
    }

    /// Whether no finding is an error. Errors come first.
    pub(super) fn is_playable(&self) -> bool {
        self.findings.first().is_none_or(|finding| finding.problem.severity != Severity::Error)
    }

    /// Whether the findings may be of an earlier state of the level.
    pub(super) fn is_stale(&self) -> bool {
        self.revision.is_none() || self.work.is_working()
    }
}

fn find(sketch: &Sketch) -> Vec<Finding> {
    let (pegs, blocks): (Vec<_>, Vec<_>) =
        sketch.iter().partition(|(_, piece)| matches!(piece, Piece::Peg(_)));
    let level = sketch.to_level();
    let finding = |problem: Problem| {
        let piece = match problem.item() {
            Some(("pegs", index)) => pegs.get(index).map(|&(id, _)| id),
            Some(("blocks", index)) => blocks.get(index).map(|&(id, _)| id),
            Some((_, index)) => {
                sketch.mover_ids().nth(index).and_then(|mover| sketch.riders(mover).next())
            }
            None => None,
        };
        Finding { problem, piece }
    };
    Pegs::check(&level).into_iter().map(finding).collect()
}
