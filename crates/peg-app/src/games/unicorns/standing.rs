//! The words for how a run of Unicorns went.

use peg_core::unicorns::{Ground, Level, Loss, Unicorns};
use peg_core::{Game, Outcome, TICKS_PER_SECOND, Tick};

use crate::games::{Goal, counted, seconds, whole_seconds};

/// The third horseshoe takes this share of the time limit to spare. The best known run of a story
/// level leaves about a third.
const SPARE_PARTS: u32 = 4;

/// It is a whole number of seconds, so that a card can say it exactly.
fn time_to_spare(level: &Level) -> Tick {
    Tick((level.time_limit.ticks().0 / SPARE_PARTS / TICKS_PER_SECOND).max(1) * TICKS_PER_SECOND)
}

fn caught(game: &Unicorns) -> u32 {
    game.level().herd - game.alive()
}

pub(super) fn targets(level: &Level) -> [(&'static str, String); 3] {
    [
        ("Enough home", format!("{} of {}", level.needed(), level.herd)),
        ("Whole herd", format!("all {}", level.herd)),
        ("Time to spare", whole_seconds(time_to_spare(level))),
    ]
}

pub(super) fn goals(game: &Unicorns) -> [Goal; 3] {
    let (level, home, is_won) = (game.level(), game.home(), game.outcome() == Outcome::Won);
    let spare = time_to_spare(level);
    let goal = |name, progress, is_met| Goal { name, progress, is_met: is_won && is_met };
    [
        goal("Enough home", format!("{home} home, {} needed", level.needed()), true),
        goal("The whole herd", format!("{home} of {} home", level.herd), home == level.herd),
        goal(
            "Time to spare",
            format!("Win with {} left", whole_seconds(spare)),
            game.time_left() >= spare,
        ),
    ]
}

pub(super) fn facts(game: &Unicorns) -> Vec<(&'static str, String)> {
    let level = game.level();
    let coins = level.map.find(Ground::Coin).count() as u32;
    vec![
        ("Needed", level.needed().to_string()),
        ("Caught by clouds", caught(game).to_string()),
        ("Coins", format!("{} of {coins}", coins - game.coins_left())),
        ("Arrows", format!("{} of {}", game.arrows().len(), level.arrows)),
    ]
}

pub(super) fn verdict(game: &Unicorns) -> (&'static str, String) {
    let (level, home) = (game.level(), game.home());
    let (herd, needed) = (counted(level.herd, "unicorn"), level.needed());
    match game.loss() {
        Some(Loss::TooFew) => (
            "Caught by clouds",
            format!("Clouds caught {} of {herd}, and {needed} had to get home.", caught(game)),
        ),
        Some(_) if game.coins_left() > 0 => {
            let coins = counted(game.coins_left(), "coin");
            ("Out of time", format!("The goal stayed locked, with {coins} still to collect."))
        }
        Some(_) => {
            let words = format!("The goal was open, but {home} got home of the {needed} needed.");
            ("Out of time", words)
        }
        None => {
            let heading = if home == level.herd { "All home!" } else { "You win!" };
            let when = match game.time_left() {
                Tick(0) => "when the time ended".into(),
                left => format!("with {} left", seconds(left)),
            };
            (heading, format!("{home} of {herd} home {when}."))
        }
    }
}
