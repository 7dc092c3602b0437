//! The built-in levels keep the rules, each can be won, and the campaign keeps its promises.

use std::collections::BTreeSet;
use std::fs;
use std::num::NonZeroU32;
use std::path::Path;

use peg_core::pegs::{Backdrop, Color, Level, Options, PegShape, Pegs};
use peg_core::{Game, GameId, Outcome, with_game};
use peg_format::Document;
use peg_levels::{ALL, BuiltIn};
use peg_solver::{Watch, rate};

const LEVELS_IN_A_WORLD: usize = 6;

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
fn every_level_is_won_by_the_replay_beside_it_unless_it_has_no_winning() {
    for built_in in ALL {
        let is_endless = matches!(built_in.game, GameId::Bananas | GameId::Chomp);
        let end = if is_endless { Outcome::Lost } else { Outcome::Won };
        with_game!(built_in.game, G => {
            let (replay, _) = Document::from_bytes(built_in.id, built_in.proof).unwrap().replay::<G>().unwrap();
            assert!(replay.level == level_file(built_in).level::<G>().unwrap(), "{}'s proof is of another level", built_in.id);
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
        let listed = ALL.iter().filter(|built_in| built_in.game == game);
        let listed = listed.flat_map(|built_in| {
            ["json", "pegr"].map(|extension| format!("{}.{extension}", built_in.id))
        });
        assert_eq!(found, listed.collect());
    }
}

/// The levels of Pegs, in order.
fn campaign() -> Vec<(&'static BuiltIn, Level)> {
    let levels = ALL.iter().filter(|built_in| built_in.game == GameId::Pegs);
    levels.map(|built_in| (built_in, level_file(built_in).level::<Pegs>().unwrap())).collect()
}

/// Something beyond round green and orange pegs on one screen, which a player has to be taught.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Feature {
    Power(Color),
    Brick,
    Block,
    Spring,
    Mover,
    Tall,
}

impl Feature {
    fn all() -> Vec<Self> {
        let powers = [Color::Blue, Color::Pink, Color::Gray, Color::Purple, Color::Yellow];
        let others = [Self::Brick, Self::Block, Self::Spring, Self::Mover, Self::Tall];
        powers.map(Self::Power).into_iter().chain(others).collect()
    }

    fn is_in(self, level: &Level) -> bool {
        match self {
            Self::Power(color) => level.count(color) > 0,
            Self::Brick => level.pegs.iter().any(|peg| matches!(peg.shape, PegShape::Brick(_))),
            Self::Block => !level.blocks.is_empty(),
            Self::Spring => level.blocks.iter().any(|block| block.spring.is_some()),
            Self::Mover => !level.movers.is_empty(),
            Self::Tall => level.is_tall(),
        }
    }
}

#[test]
fn the_campaign_is_five_worlds_of_six_levels() {
    use Backdrop::{Aurora, Cosmos, Dawn, Dunes, Reef};
    let found: Vec<_> = campaign().iter().map(|(_, level)| level.backdrop).collect();
    let worlds = [Dawn, Reef, Dunes, Aurora, Cosmos];
    assert_eq!(found, worlds.map(|world| [world; LEVELS_IN_A_WORLD]).concat());
}

#[test]
fn every_world_has_a_level_two_screens_tall() {
    let two_screens = 2.0 * Level::HEIGHTS.start();
    for world in campaign().chunks(LEVELS_IN_A_WORLD) {
        let has_one = world.iter().any(|(_, level)| level.height >= two_screens);
        assert!(has_one, "{:?}", world[0].1.backdrop);
    }
}

#[test]
fn every_level_is_a_full_board_with_a_name_of_its_own() {
    let mut names = BTreeSet::new();
    for (BuiltIn { id, .. }, level) in campaign() {
        assert!((60..=160).contains(&(level.pegs.len() + level.blocks.len())), "{id}");
        assert!((15..=25).contains(&level.count(Color::Orange)), "{id}");
        assert!(names.insert(level.name), "{id}");
    }
}

#[test]
fn the_first_two_worlds_bring_in_each_feature_alone_and_with_a_lesson() {
    let mut unmet = Feature::all();
    for (index, (built_in, level)) in campaign().iter().take(2 * LEVELS_IN_A_WORLD).enumerate() {
        let new: Vec<_>;
        (new, unmet) = unmet.into_iter().partition(|feature| feature.is_in(level));
        assert!(new.len() <= usize::from(index > 0), "{} brings in {new:?}", built_in.id);
        let teaches = index < 3 || !new.is_empty();
        assert_eq!(built_in.lesson.is_some(), teaches, "{} brings in {new:?}", built_in.id);
    }
    assert_eq!(unmet, []);
}

#[test]
fn every_lesson_fits_on_one_line() {
    for lesson in ALL.iter().filter_map(|built_in| built_in.lesson) {
        assert!((1..=62).contains(&lesson.chars().count()) && !lesson.contains('\n'), "{lesson}");
    }
}

#[test]
fn the_first_world_is_surely_easier_than_the_last() {
    // These few games tell a world from a world, but not a level from the next.
    const GAMES: NonZeroU32 = NonZeroU32::new(10).unwrap();
    let mean_win_rate = |world: &[(&BuiltIn, Level)]| {
        let rates = world.iter().map(|(_, level)| {
            let rating = rate::<Pegs>(level, &Options::default(), GAMES, &Watch::default());
            rating.unwrap().unwrap().win_rate()
        });
        rates.sum::<f64>() / world.len() as f64
    };
    let campaign = campaign();
    let first = mean_win_rate(&campaign[..LEVELS_IN_A_WORLD]);
    let last = mean_win_rate(&campaign[campaign.len() - LEVELS_IN_A_WORLD..]);
    assert!(first >= 0.8 && last <= 0.5, "the bot wins {first} of the first, {last} of the last");
}
