//! Looking for a Master's run.

use peg_core::marbles::{Input, Level, Marbles, Mode, Rank, Spot};
use peg_core::{Game, Outcome, Score, Seconds, Seed, TICKS_PER_SECOND, Tick};
use peg_solver::{Effort, Search, Watch, solve};

use crate::boxes::{heaped, pair, walled_off};
use crate::threads::{assert_stops_when_cancelled, on_threads};

fn search(level: &Level, mode: Mode, effort: u64) -> Search<Marbles> {
    solve(level, &mode.into(), Seed(3), Effort(effort), &Watch::default()).unwrap()
}

/// The game at the end of the win that was found.
#[track_caller]
fn won(search: &Search<Marbles>) -> Marbles {
    let game = search.win.as_ref().expect("a win").verify().unwrap();
    assert_eq!((game.outcome(), game.marbles().len()), (Outcome::Won, 0));
    game
}

#[test]
fn unseen_levels_are_won_in_each_mode_and_as_a_master_where_there_are_ranks() {
    for (&mode, seed) in Mode::ALL.iter().cycle().zip(0..6) {
        let game = won(&search(&heaped(seed, 30), mode, 6_000));
        let rank = (mode != Mode::Relaxed).then_some(Rank::Master);
        assert_eq!((game.mode(), game.rank()), (mode, rank), "level {seed}");
    }
}

#[test]
fn with_master_out_of_reach_it_spends_its_effort_and_gives_a_lesser_win() {
    let mut level = pair();
    level.scores.master = Score(1_000_000);
    let search = search(&level, Mode::Normal, 300);
    assert_eq!((won(&search).rank(), search.tried), (Some(Rank::Amateur), 300));
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let result = |threads| {
        let Search { win, tried, heat, .. } =
            on_threads(threads, || search(&heaped(7, 8), Mode::Time, 2_000));
        (win.expect("a win"), tried, heat)
    };
    assert_eq!(result(1), result(5));
}

#[test]
fn a_proof_glides_to_each_throw_at_its_speed_and_keeps_a_persons_pace() {
    let win = search(&heaped(8, 12), Mode::Relaxed, 2_000).win.unwrap();
    let (mut spot, mut released, mut flung) = (Spot::MIDDLE, Tick(0), 0);
    for (tick, input) in win.inputs.iter() {
        let speed = (input.spot().x() - spot.x()) * f64::from(TICKS_PER_SECOND);
        assert!(speed.abs() < 2_400.0, "it jumps at tick {tick}");
        spot = input.spot();
        if let Input::Release(throw) = input {
            let Seconds(pause) = tick.since(released).seconds();
            assert!((0.5..2.5).contains(&pause), "it waits {pause} s for tick {tick}");
            // Against a wall there is no room for a run-up.
            if (20.0..780.0).contains(&spot.x()) {
                assert!((speed - f64::from(throw.speed)).abs() < 100.0, "at tick {tick}");
                flung += u32::from(throw.speed.abs() > 200);
            }
            released = tick;
        }
    }
    assert!(flung > 0);
}

#[test]
fn with_no_win_it_spends_its_effort_exactly_and_names_the_marbles_never_removed() {
    for &mode in Mode::ALL {
        let search = search(&walled_off(), mode, 205);
        assert_eq!((search.win, search.tried, search.unreached), (None, 205, vec![2]));
    }
}

#[test]
fn it_shows_progress_and_stops_when_cancelled() {
    assert_stops_when_cancelled::<Marbles>(&walled_off(), &Mode::Relaxed.into());
}
