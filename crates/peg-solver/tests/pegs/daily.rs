//! The daily board.

use peg_core::pegs::{Color, Options, Pegs};
use peg_core::{Game, Outcome, Replay, StateHash};
use peg_solver::Watch;
use peg_solver::pegs::{Date, daily_board};

use crate::threads::on_threads;

fn board(month: u8, day: u8) -> Replay<Pegs> {
    daily_board(Date { year: 2027, month, day }, &Watch::default()).unwrap()
}

fn start_hash(board: &Replay<Pegs>) -> StateHash {
    Pegs::new(&board.level, &Options::default(), board.seed).unwrap().state_hash()
}

#[test]
fn each_day_has_a_sound_board_of_its_own_and_a_run_that_wins_it() {
    let mut seen = Vec::new();
    for (month, day) in (1..=12).flat_map(|month| [1, 2, 3, 15, 28].map(|day| (month, day))) {
        let board = board(month, day);
        let level = &board.level;
        assert_eq!(level.name, format!("Daily board 2027-{month:02}-{day:02}"));
        assert_eq!(
            (Pegs::check(level), level.count(Color::Orange)),
            (vec![], 20),
            "{}",
            level.name
        );
        assert!((60..=150).contains(&level.pegs.len()), "{}: {}", level.name, level.pegs.len());
        assert_eq!(board.verify().map(|game| game.outcome()), Ok(Outcome::Won));
        assert!(!seen.contains(&level.pegs));
        seen.push(board.level.pegs);
    }
}

#[test]
fn a_date_has_the_same_board_and_seed_on_every_machine() {
    // This comes from running the code. If it changes, so must `GENERATOR_VERSION`.
    let hashes = |threads| {
        on_threads(threads, || (1..=20).fold(0, |all, day| all ^ start_hash(&board(3, day)).0))
    };
    assert_eq!([hashes(1), hashes(3)], [0x3055_6551_c390_1e7f; 2]);
}

#[test]
fn there_is_none_once_cancelled() {
    let watch = Watch::default();
    watch.cancel();
    assert!(daily_board(Date { year: 2027, month: 1, day: 1 }, &watch).is_none());
}
