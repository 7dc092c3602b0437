//! The levels of Marbles are all different, and every rank can be had.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use peg_core::marbles::{Backdrop, Marbles, Mode, Options, Rank};
use peg_solver::{Watch, rate};

use crate::{levels, proof};

#[test]
fn there_are_four_worlds_of_three_levels() {
    use Backdrop::{Glasshouse, Lanterns, Seaside, Workshop};
    let found: Vec<_> = levels::<Marbles>().map(|(_, level)| level.backdrop).collect();
    assert_eq!(found, [Workshop, Glasshouse, Seaside, Lanterns].map(|world| [world; 3]).concat());
}

#[test]
fn each_level_has_a_name_and_a_shape_of_its_own() {
    let (mut names, mut shapes) = (BTreeSet::new(), BTreeSet::new());
    for (built_in, level) in levels::<Marbles>() {
        let shape = [level.ramps.len(), level.bowls.len(), level.pins.len(), level.springs.len()];
        assert!(shapes.insert(shape) && names.insert(level.name), "{}", built_in.id);
    }
    assert!((0..4).all(|fixture| shapes.iter().filter(|shape| shape[fixture] > 0).count() >= 2));
}

// That each proof gives the score that it claims is tested with those of the other games.
#[test]
fn every_proof_reaches_master_in_normal() {
    for (built_in, level) in levels::<Marbles>() {
        let proof = proof::<Marbles>(built_in);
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
    let (_, first) = levels::<Marbles>().next().unwrap();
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
