//! The levels of Marbles are all different, and every rank can be had.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use peg_core::marbles::{Backdrop, Level, Marbles, Mode, Options, Rank};
use peg_core::{GameId, Replay};
use peg_format::{Document, level_to_json};
use peg_levels::{ALL, BuiltIn};
use peg_solver::{Watch, rate};

fn levels() -> impl Iterator<Item = (&'static BuiltIn, Level)> {
    let read =
        |built_in: &BuiltIn| Document::from_bytes(built_in.id, built_in.level)?.level::<Marbles>();
    ALL.iter().filter(|it| it.game == GameId::Marbles).map(move |it| (it, read(it).unwrap()))
}

fn proof(built_in: &BuiltIn) -> Replay<Marbles> {
    Document::from_bytes(built_in.id, built_in.proof).unwrap().replay().unwrap().0
}

#[test]
fn there_are_four_worlds_of_three_levels() {
    use Backdrop::{Glasshouse, Lanterns, Seaside, Workshop};
    let found: Vec<_> = levels().map(|(_, level)| level.backdrop).collect();
    assert_eq!(found, [Workshop, Glasshouse, Seaside, Lanterns].map(|world| [world; 3]).concat());
}

#[test]
fn each_level_has_a_name_and_a_shape_of_its_own_and_is_as_the_writer_gives_it() {
    let (mut names, mut shapes) = (BTreeSet::new(), BTreeSet::new());
    for (built_in, level) in levels() {
        assert_eq!(
            level_to_json::<Marbles>(&level).unwrap().as_bytes(),
            built_in.level,
            "{}",
            built_in.id
        );
        let shape = [level.ramps.len(), level.bowls.len(), level.pins.len(), level.springs.len()];
        assert!(shapes.insert(shape) && names.insert(level.name), "{}", built_in.id);
    }
    assert!((0..4).all(|fixture| shapes.iter().filter(|shape| shape[fixture] > 0).count() >= 2));
}

// That each proof gives the score that it claims is tested with those of the other games.
#[test]
fn every_proof_reaches_master_in_normal() {
    for (built_in, level) in levels() {
        let proof = proof(built_in);
        let rank = level.scores.rank(proof.result.score);
        assert_eq!(
            (proof.options.mode, rank),
            (Mode::Normal, Some(Rank::Master)),
            "{}",
            built_in.id
        );
    }
}

#[test]
fn a_casual_player_passes_the_first_level_in_both_ranked_modes() {
    let (_, first) = levels().next().unwrap();
    for mode in [Mode::Normal, Mode::Time] {
        let rating = rate::<Marbles>(
            &first,
            &Options::from(mode),
            NonZeroU32::new(6).unwrap(),
            &Watch::default(),
        );
        assert_eq!(rating.unwrap().unwrap().win_rate(), 1.0, "{mode:?}");
    }
}
