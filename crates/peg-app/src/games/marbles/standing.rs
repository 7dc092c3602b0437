//! The words for how a run of Marbles went.

use peg_core::marbles::{DROP_COST, Event, Level, Loss, Marbles, Mode, Rank, Style};
use peg_core::{Game, Outcome, Score, TICKS_PER_SECOND};
use peg_render::theme::clock;

use crate::games::{Goal, counted, race_time};

/// What a rank takes, in a mode that has ranks.
pub(super) fn limit(level: &Level, mode: Mode, rank: Rank) -> String {
    let time = level.times.allowed_for(rank);
    match mode {
        Mode::Time if time.0.is_multiple_of(TICKS_PER_SECOND) => clock(time),
        Mode::Time => race_time(time),
        _ => counted(level.scores.needed_for(rank).0, "point"),
    }
}

/// By how much a cleared level missed a rank.
fn shortfall(game: &Marbles, rank: Rank) -> String {
    match game.mode() {
        Mode::Time => {
            let over = game.tick().since(game.level().times.allowed_for(rank));
            format!("a run {} quicker", race_time(over))
        }
        _ => counted(game.level().scores.needed_for(rank).0 - game.score().0, "more point"),
    }
}

pub(super) fn goals(game: &Marbles) -> Option<[Goal; 3]> {
    let goal = |rank: Rank| {
        let limit = limit(game.level(), game.mode(), rank);
        let progress = match game.mode() {
            Mode::Time => format!("Clear it within {limit}"),
            _ => format!("Clear it with {limit}"),
        };
        let is_met = game.outcome() == Outcome::Won && game.rank() >= Some(rank);
        Goal { name: rank.name(), progress, is_met }
    };
    (game.mode() != Mode::Relaxed).then(|| Rank::ALL.map(goal))
}

pub(super) fn verdict(game: &Marbles) -> (&'static str, String) {
    let left = counted(game.marbles().len() as i64, "marble");
    let cleared = match game.mode() {
        Mode::Normal => format!("Cleared with {}.", counted(game.score().0, "point")),
        _ => format!("Cleared in {}.", race_time(game.tick())),
    };
    let needs = |rank: Rank| format!("{cleared} {} needs {}.", rank.name(), shortfall(game, rank));
    match (game.loss(), game.rank()) {
        (Some(Loss::LowScore), _) => ("Too few points", needs(Rank::Amateur)),
        (Some(Loss::OutOfTime), _) => {
            ("Out of time", format!("The clock ran out with {left} to go."))
        }
        (Some(_), _) => {
            ("Piled too high", format!("The pile stayed in the rail's way, with {left} to go."))
        }
        (None, Some(Rank::Amateur)) => ("Amateur", needs(Rank::Professional)),
        (None, Some(Rank::Professional)) => ("Professional!", needs(Rank::Master)),
        (None, Some(Rank::Master)) => ("Master!", format!("{cleared} There is no higher rank.")),
        (None, None) => (
            "All clear!",
            format!("Cleared with {}, at your own pace.", counted(game.rail().thrown(), "throw")),
        ),
    }
}

/// Each cluster's points are split into what it is worth, as a Multi or not, and what each multiplier adds.
pub(super) fn parts_of_score(game: &Marbles, events: &[Event]) -> Vec<(String, Score)> {
    let mut parts = ["cluster", "Multi", "style call", "combo"].map(|name| (name, 0_u32, 0));
    for event in events {
        let Event::Matched { cluster, .. } = event else { continue };
        let plain = if cluster.is_multi() { Score(0) } else { cluster.base() };
        let styled = cluster.base().times(cluster.style().map_or(1, Style::multiplier));
        let steps = [Score(0), plain, cluster.base(), styled, cluster.points()];
        for ((_, count, points), step) in parts.iter_mut().zip(steps.windows(2)) {
            *count += u32::from(step[1] > step[0]);
            *points += step[1].0 - step[0].0;
        }
    }
    let earned = parts.into_iter().filter(|&(_, count, _)| count > 0);
    let earned = earned.map(|(name, count, points)| (counted(count, name), Score(points)));
    let thrown = game.rail().thrown();
    let cost =
        (format!("{} dropped", counted(thrown, "marble")), Score(-DROP_COST.times(thrown).0));
    earned.chain([cost]).collect()
}

#[cfg(test)]
mod tests {
    use peg_core::Playback;
    use peg_format::Document;

    use super::*;
    use crate::games::{Playable, campaign};

    #[test]
    fn the_parts_add_up_to_the_score_of_each_of_the_first_proofs() {
        for level in campaign(Marbles::ID).take(Marbles::WORLD_SIZE) {
            let (replay, _) = Document::from_bytes("", level.proof).unwrap().replay().unwrap();
            let (mut playback, mut events) =
                (Playback::<Marbles>::new(&replay).unwrap(), Vec::new());
            while !playback.is_finished() {
                playback.step(&mut events);
            }
            let parts = parts_of_score(playback.game(), &events);
            let sum: i64 = parts.iter().map(|(_, points)| points.0).sum();
            assert_eq!(Score(sum), replay.result.score, "{}: {parts:?}", level.id);
        }
    }
}
