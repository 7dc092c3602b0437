//! The built-in levels keep the rules, and each can be won.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use peg_core::pegs::{Color, Level, Pegs};
use peg_core::{Game, GameId, Outcome, with_game};
use peg_format::Document;
use peg_levels::{ALL, BuiltIn};

fn level_file(built_in: &BuiltIn) -> Document {
    Document::from_bytes(built_in.id, built_in.level).unwrap()
}

#[test]
fn every_level_is_free_of_errors_and_warnings() {
    for built_in in ALL {
        let problems =
            with_game!(built_in.game, G => G::check(&level_file(built_in).level::<G>().unwrap()));
        assert_eq!(problems, [], "{}", built_in.id);
    }
}

#[test]
fn every_level_is_won_by_the_replay_beside_it() {
    for built_in in ALL {
        with_game!(built_in.game, G => {
            let (replay, _) = Document::from_bytes(built_in.id, built_in.proof).unwrap().replay::<G>().unwrap();
            assert!(replay.level == level_file(built_in).level::<G>().unwrap(), "{}'s proof is of another level", built_in.id);
            assert_eq!(replay.verify().map(|game| game.outcome()), Ok(Outcome::Won), "{}", built_in.id);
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
        let listed = ALL.iter().filter(|built_in| built_in.game == game);
        let listed = listed.flat_map(|built_in| {
            ["json", "pegr"].map(|extension| format!("{}.{extension}", built_in.id))
        });
        assert_eq!(found, listed.collect());
    }
}

#[test]
fn the_pegs_levels_use_every_colour_springs_and_a_tall_board() {
    let levels: Vec<Level> =
        ALL.iter().filter_map(|built_in| level_file(built_in).level::<Pegs>().ok()).collect();
    for &color in Color::ALL {
        assert!(levels.iter().any(|level| level.count(color) > 0), "{color:?}");
    }
    assert!(levels.iter().flat_map(|level| &level.blocks).any(|block| block.spring.is_some()));
    assert!(levels.iter().any(Level::is_tall));
}
