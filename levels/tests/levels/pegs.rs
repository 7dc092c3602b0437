//! The campaign of Pegs keeps its promises.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use peg_core::pegs::{Backdrop, Color, Level, Options, PegShape, Pegs};
use peg_levels::BuiltIn;
use peg_solver::{Watch, rate};

use crate::levels;

const LEVELS_IN_A_WORLD: usize = 6;

/// The levels of Pegs, in order.
fn campaign() -> Vec<(&'static BuiltIn, Level)> {
    levels::<Pegs>().collect()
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
