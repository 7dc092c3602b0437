//! What holds in every game. The cases are the same on every run; `PROPTEST_CASES` asks for more.

mod footprints;
mod matches;
mod seeking;

use peg_core::pegs::{Ball, Color, Event, PegState, Setting};
use peg_core::{Discard, Game, Outcome};
use peg_soak::Referee;
use peg_soak::pegs::PegsReferee;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use matches::{Match, matches, open_matches};

/// The same match with nothing in it that can push a ball.
fn passive(mut game: Match) -> Match {
    for peg in &mut game.level.pegs {
        if !matches!(peg.color, Color::Orange | Color::Gray) {
            peg.color = Color::Green;
        }
    }
    game.level.pegs.iter_mut().for_each(|peg| peg.mover = None);
    game.level.blocks.iter_mut().for_each(|block| (block.spring, block.mover) = (None, None));
    game.level.tuning[Setting::BucketSweep] = 0.0;
    // In weaker gravity a stuck ball is pulled harder than others.
    game.level.tuning[Setting::Gravity] = game.level.tuning[Setting::Gravity].max(50.0);
    game
}

fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_ball_ends_a_tick_inside_or_beyond_anything_that_is_solid_for_it(game in matches()) {
        let mut referee = PegsReferee::new(&game.level);
        game.play(|_, _, after, events| referee.watch(after, events).unwrap());
    }

    #[test]
    fn a_piece_in_the_open_never_lets_a_ball_through(game in open_matches()) {
        let mut referee = PegsReferee::new(&game.level);
        game.play(|before, _, after, events| {
            referee.watch(after, events).unwrap();
            assert!(!events.iter().any(is!(Event::LetThrough { .. })), "{:?}", before.balls());
        });
    }

    #[test]
    fn no_ball_exceeds_max_speed(game in matches()) {
        game.play(|_, _, after, _| {
            for ball in after.balls() {
                assert!(ball.velocity().speed() <= game.level.tuning[Setting::MaxSpeed]);
            }
        });
    }

    #[test]
    fn a_passive_bounce_adds_no_energy(game in matches().prop_map(passive)) {
        let gravity = game.level.tuning[Setting::Gravity];
        let energy = |ball: &Ball| {
            let speed = ball.velocity().speed();
            speed * speed / 2.0 - gravity * ball.center().y
        };
        game.play(|before, _, after, _| {
            if let ([before], [after]) = (before.balls(), after.balls()) {
                let gained = energy(after) - energy(before);
                assert!(gained < 1e-6, "{before:?} gained {gained} as {after:?}");
            }
        });
    }

    #[test]
    fn a_spring_block_stays_in_its_circle_and_settles(game in matches()) {
        let blocks = || game.level.blocks.iter().enumerate().filter(|(_, it)| it.mover.is_none());
        let mut last = game.start();
        game.play(|_, _, after, _| {
            for (index, block) in blocks() {
                let offset = after.block_center(index).distance(block.center);
                assert!(offset <= block.spring.unwrap_or(0.0) + 1e-9, "{block:?} is {offset} out");
            }
            last = after.clone();
        });
        if last.outcome() == Outcome::Playing {
            (0..10 * 120).for_each(|_| last.step(&[], &mut Vec::new()));
            blocks().for_each(|(index, block)| assert_eq!(last.block_center(index), block.center));
        }
    }

    #[test]
    fn every_shot_ends_before_the_clock_ends_it(game in matches()) {
        let mut in_play = 0;
        game.play(|_, _, after, events| {
            in_play += events.iter().filter(|e| is!(Event::Fired { .. })(e)).count();
            in_play -= events.iter().filter(|e| is!(Event::ShotEnded { .. })(e)).count();
            assert!(after.time_left().unwrap().0 > 0);
        });
        prop_assert_eq!(in_play, 0);
    }

    #[test]
    fn there_are_never_more_than_four_helpers_and_none_without_the_main_ball(game in matches()) {
        game.play(|before, _, after, events| {
            let numbers: Vec<_> = after.balls().iter().map(|ball| ball.id().number()).collect();
            assert!(numbers.is_sorted_by(|a, b| a < b), "{numbers:?}");
            assert!(matches!(numbers[..], [] | [0] | [0, .., 1..=4]), "{numbers:?}");
            assert!(before.balls().len() <= 1 || !events.iter().any(is!(Event::RainFire { .. })));
        });
    }

    #[test]
    fn a_tick_allocates_nothing(game in matches()) {
        game.play(|before, inputs, _, _| {
            let mut game = before.clone();
            assert_eq!(allocation_counter::measure(|| game.step(inputs, &mut Discard)).count_total, 0);
        });
    }

    #[test]
    fn a_blast_takes_exactly_the_pegs_whose_centres_are_then_in_range(game in matches()) {
        let radius = game.level.tuning[Setting::BlastRadius];
        game.play(|_, _, after, events| {
            let reached = |peg| events.iter().any(is!(
                Event::Exploded { at, .. } if at.distance(after.peg_center(peg)) <= radius
            ));
            for (peg, &state) in after.peg_states().iter().enumerate() {
                let blasted = is!(Event::PegHit { peg: hit, blasted: true, .. } if hit == peg);
                assert!(if reached(peg) { state == PegState::Gone } else { !events.iter().any(blasted) });
            }
        });
    }

    #[test]
    fn a_state_cloned_at_any_tick_and_played_on_equals_the_original(
        game in matches(),
        interval in 1..300u32,
    ) {
        let mut clone = game.start();
        game.play(|before, inputs, after, events| {
            if before.tick().0 % interval == 0 {
                clone = before.clone();
            }
            let mut echoed = Vec::new();
            clone.step(inputs, &mut echoed);
            assert_eq!((clone.summary(), &echoed[..]), (after.summary(), events));
        });
    }
}
