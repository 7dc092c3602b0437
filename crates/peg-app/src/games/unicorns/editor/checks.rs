//! What is wrong with the level, and where. The problems are `peg-replay check`'s own.

use std::collections::BTreeSet;

use peg_core::unicorns::{Ground, Level, Tile, Unicorns};
use peg_core::{Game, Problem, Severity};

use super::actions::Action;
use super::edits::Edit;
use super::tools::Tool;
use crate::games::editor::findings::Line;
use crate::ui::capitalised;

pub(super) struct Checks {
    /// Errors come first.
    pub problems: Vec<Problem>,
    /// The tiles that are out of reach, and any others that problems are about.
    pub marked: Vec<Tile>,
    /// Every path that the herd cannot reach. With no start, that goes without saying.
    unreachable: Vec<Tile>,
}

/// Where a click on a problem leads.
pub(super) enum Lead {
    Spot(Tile),
    Mend(Action),
}

impl Checks {
    pub(super) fn of(level: &Level) -> Self {
        let problems = Unicorns::check(level);
        let unreachable = if has(level, Ground::Start) { level.unreachable() } else { Vec::new() };
        let at_fault = problems.iter().filter_map(|problem| tile_of(problem, level));
        let marked = at_fault.filter(|&tile| level.map.contains(tile)).chain(unreachable.clone());
        let marked = BTreeSet::from_iter(marked).into_iter().collect();
        Self { problems, marked, unreachable }
    }

    pub(super) fn is_playable(&self) -> bool {
        self.problems.first().is_none_or(|problem| problem.severity != Severity::Error)
    }

    /// Why it cannot be played, in a sentence or two.
    pub(super) fn flaw(&self, level: &Level) -> Option<String> {
        let first = self.problems.first().filter(|_| !self.is_playable())?;
        let lacking = [Ground::Start, Ground::Goal].into_iter().filter(|&end| !has(level, end));
        let lacking: Vec<_> = lacking.map(Ground::name).collect();
        let cut_off = |it| self.unreachable.iter().filter(|&&at| level.map.get(at) == it).count();
        let coins = format!("{} of the coins", cut_off(Ground::Coin));
        let out_of_reach = match (cut_off(Ground::Goal), cut_off(Ground::Coin)) {
            _ if !lacking.is_empty() => {
                return Some(format!("The level has no {}.", lacking.join(" and no ")));
            }
            (0, 0) => return Some(format!("{}.", in_words(first, level))),
            (_, 0) => "the goal".into(),
            (0, _) => coins,
            _ => format!("the goal or {coins}"),
        };
        Some(format!("No unicorn can reach {out_of_reach}. See the crosses on the map."))
    }

    pub(super) fn line(&self, index: usize, level: &Level) -> Line {
        let problem = &self.problems[index];
        let words = in_words(problem, level);
        Line { severity: problem.severity, name: format!("{words} ({})", problem.place), words }
    }

    pub(super) fn lead(&self, index: usize, level: &Level) -> Option<Lead> {
        let problem = self.problems.get(index)?;
        Some(match tile_of(problem, level) {
            Some(tile) if level.map.contains(tile) => Lead::Spot(tile),
            // What is off the map cannot be pointed at, so this is the way to be rid of it.
            Some(tile) => Lead::Mend(Action::Change(Edit::Destroy(tile))),
            None if problem.place != "tiles" => return None,
            None if problem.message.contains(Ground::Start.name()) => {
                Lead::Mend(Action::Use(Tool::Start))
            }
            None => Lead::Mend(Action::Use(Tool::Goal)),
        })
    }
}

fn has(level: &Level, ground: Ground) -> bool {
    level.map.find(ground).next().is_some()
}

fn tile_of(problem: &Problem, level: &Level) -> Option<Tile> {
    match problem.item()? {
        ("clouds", index) => Some(level.clouds.get(index)?.tile),
        ("decorations", index) => Some(level.decorations.get(index)?.tile),
        // A place in a file is a whole row, and the message names the tile.
        (_, row) => (0..level.map.columns())
            .map(|x| Tile::new(x, row as u8))
            .find(|tile| problem.message.contains(&tile.to_string())),
    }
}

/// A problem without the letters and numbers that only a file has, which are in brackets.
fn in_words(problem: &Problem, level: &Level) -> String {
    let bracketed = problem.message.split_once(" (").and_then(|(before, rest)| {
        let (_, after) = rest.split_once(')')?;
        Some(format!("{before}{after}"))
    });
    match (bracketed, tile_of(problem, level)) {
        (Some(words), Some(tile)) if !level.map.contains(tile) => {
            format!("{}. Click to remove it", capitalised(&words))
        }
        (Some(words), _) => capitalised(&words),
        (None, _) => capitalised(&problem.to_string().replace('_', " ")),
    }
}
