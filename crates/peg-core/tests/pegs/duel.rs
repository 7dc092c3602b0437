//! Two players on one board.

use peg_core::pegs::{Color, Event, Options, Pegs, Seat, Setting};
use peg_core::{Game, Outcome, Score, Seed};

use crate::scene::{Run, SECOND, Scene};

const MISS: f64 = -30.0;

fn duel(scene: Scene) -> Run {
    let game = Pegs::new(&scene.level(), &Options::DUEL, Seed(0)).unwrap();
    Run { game, events: Vec::new() }
}

/// Whose turn it is, and each player's balls and total.
fn standing(run: &Run) -> (Seat, [u32; 2], [i64; 2]) {
    let duel = run.game.duel().unwrap();
    (
        duel.turn(),
        Seat::ALL.map(|seat| duel.balls_left(seat)),
        Seat::ALL.map(|seat| duel.total(seat).0),
    )
}

#[test]
fn players_alternate_with_five_balls_each_and_the_higher_total_wins_when_they_run_out() {
    let mut run = duel(Scene::new().set(Setting::Balls, 3.0).peg(400.0, 300.0, Color::Green));
    assert_eq!(standing(run.fire(MISS)), (Seat::First, [4, 5], [0, 0]));
    assert_eq!(standing(run.finish_shot()), (Seat::Second, [4, 5], [0, 0]));
    assert_eq!(standing(run.fire(0.0).finish_shot()), (Seat::First, [4, 4], [0, 5 * 10]));
    for _ in 0..8 {
        assert_eq!(run.game.outcome(), Outcome::Playing);
        run.fire(MISS).finish_shot();
    }
    assert_eq!((run.game.outcome(), standing(&run).1), (Outcome::Won, [0, 0]));
    assert_eq!(run.game.duel().unwrap().winner(), Some(Seat::Second));
    assert_eq!(run.count(is!(Event::TurnPassed { .. })), 9);
}

#[test]
fn a_free_ball_is_another_shot_for_the_same_player() {
    let mut run = duel(Scene::weightless().still_bucket(100.0));
    assert_eq!(standing(run.fire(0.0).finish_shot()), (Seat::First, [5, 5], [0, 0]));
    assert_eq!(standing(run.fire(MISS).finish_shot()), (Seat::Second, [4, 5], [0, 0]));
}

#[test]
fn the_last_orange_peg_ends_it_with_its_prizes_and_nothing_for_spare_balls() {
    let mut run =
        duel(Scene::new().peg(400.0, 300.0, Color::Orange).peg(700.0, 200.0, Color::Green));
    run.fire(MISS).finish_shot().fire(0.0).finish_shot();
    assert_eq!((run.game.outcome(), standing(&run).2), (Outcome::Won, [0, 10_000 + 25_000]));
}

#[test]
fn there_is_no_clock_and_equal_totals_are_a_draw() {
    let mut run = duel(Scene::new().set(Setting::TimeLimit, 1.0));
    run.wait(400 * SECOND);
    assert_eq!((run.game.outcome(), run.game.time_left()), (Outcome::Playing, None));
    (0..10).for_each(|_| _ = run.fire(MISS).finish_shot());
    assert_eq!((run.game.outcome(), run.game.duel().unwrap().winner()), (Outcome::Won, None));
    assert_eq!(run.game.score(), Score(0));
}

#[test]
fn the_hash_tells_a_duel_from_a_game_for_one() {
    assert_ne!(duel(Scene::new()).game.state_hash(), Scene::new().start().game.state_hash());
}
