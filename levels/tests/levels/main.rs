//! What holds for every built-in level. Each game's own promises are in a module of its own.

mod first_person;
mod marbles;
mod pegs;
mod unicorns;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use peg_core::{Game, GameId, Outcome, Replay, with_game};
use peg_format::{Document, Stored, level_to_json};
use peg_levels::{ALL, BuiltIn};

fn level<G: Stored>(built_in: &BuiltIn) -> G::Level {
    Document::from_bytes(built_in.id, built_in.level).unwrap().level::<G>().unwrap()
}

fn proof<G: Stored>(built_in: &BuiltIn) -> Replay<G> {
    Document::from_bytes(built_in.id, built_in.proof).unwrap().replay::<G>().unwrap().0
}

/// A game's levels, in order.
fn levels<G: Stored>() -> impl Iterator<Item = (&'static BuiltIn, G::Level)> {
    BuiltIn::of(G::ID).map(|built_in| (built_in, level::<G>(built_in)))
}

#[test]
fn every_level_is_free_of_errors_and_warnings() {
    for built_in in ALL {
        let problems = with_game!(built_in.game, G => G::check(&level::<G>(built_in)));
        assert_eq!(problems, [], "{}", built_in.id);
    }
}

#[test]
fn every_level_is_won_by_the_replay_beside_it_unless_it_has_no_winning() {
    for built_in in ALL {
        let is_endless = matches!(built_in.game, GameId::Bananas | GameId::Chomp);
        let end = if is_endless { Outcome::Lost } else { Outcome::Won };
        with_game!(built_in.game, G => {
            let replay = proof::<G>(built_in);
            assert!(replay.level == level::<G>(built_in), "{}'s proof is of another level", built_in.id);
            assert_eq!(replay.verify().map(|game| game.outcome()), Ok(end), "{}", built_in.id);
        });
    }
}

#[test]
fn the_folders_hold_the_listed_levels_and_nothing_else() {
    for &game in GameId::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(game.name());
        let found: BTreeSet<_> = fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        let listed = BuiltIn::of(game).flat_map(|built_in| {
            ["json", "pegr"].map(|extension| format!("{}.{extension}", built_in.id))
        });
        assert_eq!(found, listed.collect());
    }
}

#[test]
fn every_lesson_fits_on_one_line() {
    for lesson in ALL.iter().filter_map(|built_in| built_in.lesson) {
        assert!((1..=62).contains(&lesson.chars().count()) && !lesson.contains('\n'), "{lesson}");
    }
}

#[test]
fn every_file_is_just_as_the_writer_gives_it() {
    for built_in in ALL {
        let written = with_game!(built_in.game, G => level_to_json::<G>(&level::<G>(built_in)));
        assert!(written.unwrap().as_bytes() == built_in.level, "{}", built_in.id);
    }
}

#[test]
fn no_two_levels_share_a_name_even_across_games() {
    for built_in in ALL {
        let title = with_game!(built_in.game, G => G::level_name(&level::<G>(built_in)).to_owned());
        for name in [built_in.id, &title] {
            assert!(BuiltIn::named(name).unwrap().level == built_in.level, "{name}");
        }
    }
}
