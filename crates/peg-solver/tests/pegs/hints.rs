//! Hints.

use peg_core::pegs::{Aim, Color, Event, Input, Level, Options, Pegs};
use peg_core::{Discard, Game, Outcome, Point, Seed};
use peg_solver::Watch;
use peg_solver::pegs::{Hint, hint};

use crate::boards::{strewn, with_pegs};
use crate::threads::on_threads;

fn start(level: &Level) -> Pegs {
    Pegs::new(level, &Options::default(), Seed(5)).unwrap()
}

fn hint_for(game: &Pegs) -> Hint {
    hint(game, &Watch::default()).unwrap()
}

/// Plays a whole shot, and returns its events and where the main ball went.
fn fire(game: &mut Pegs, aim: Aim) -> (Vec<Event>, Vec<Point>) {
    let (mut events, mut path) = (Vec::new(), Vec::new());
    game.step(&[Input::Fire(aim)], &mut events);
    while let Some(ball) = game.balls().first() {
        path.push(ball.center());
        game.step(&[], &mut events);
    }
    (events, path)
}

#[test]
fn each_hint_comes_true_whatever_the_powers_do() {
    let mut level = strewn(2);
    for (peg, &color) in level.pegs[25..50].iter_mut().zip(Color::ALL.iter().cycle()) {
        peg.color = color;
    }
    let (mut game, mut returns) = (start(&level), 0);
    while game.awaits_input() {
        let hint = hint_for(&game);
        let (events, path) = fire(&mut game, hint.aim);
        let count = |is_it: fn(&Event) -> bool| events.iter().filter(|event| is_it(event)).count();
        let hit =
            |event: &Event| if let Event::PegHit { peg, .. } = *event { Some(peg) } else { None };
        assert_eq!(hint.pegs, events.iter().filter_map(hit).collect::<Vec<_>>());
        assert_eq!(hint.path.concat(), path);
        assert_eq!(hint.path.len() - 1, count(|event| matches!(event, Event::Reappeared { .. })));
        assert_eq!(hint.helpers.len(), 4 * count(|event| matches!(event, Event::RainFire { .. })));
        assert_eq!(
            hint.catch.is_some(),
            count(|event| matches!(event, Event::FreeBall { .. })) == 1
        );
        returns += hint.path.len() - 1;
    }
    assert_eq!(game.outcome(), Outcome::Won);
    assert!(returns > 0);
}

#[test]
fn a_hint_clears_twice_the_orange_pegs_of_an_average_shot() {
    let game = start(&strewn(3));
    let cleared = |aim| {
        let mut game = game.clone();
        fire(&mut game, aim);
        25 - game.orange_left()
    };
    let fan: u32 = (-50..50).map(|n| cleared(Aim::from_hundredths(n * 150).unwrap())).sum();
    assert!(cleared(hint_for(&game).aim) * 100 >= 2 * fan);
}

#[test]
fn a_hint_wins_if_one_shot_can() {
    let mut game =
        start(&with_pegs(&[(60.0, 500.0, Color::Orange), (400.0, 200.0, Color::Yellow)]));
    let aim = hint_for(&game).aim;
    fire(&mut game, aim);
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn a_hint_is_the_same_on_any_number_of_threads() {
    let game = start(&strewn(4));
    assert_eq!(on_threads(1, || hint_for(&game)), on_threads(5, || hint_for(&game)));
}

#[test]
fn there_is_none_once_cancelled_or_during_a_shot() {
    let (mut game, cancelled) = (start(&strewn(4)), Watch::default());
    cancelled.cancel();
    assert_eq!(hint(&game, &cancelled), None);
    game.step(&[Input::Fire(Aim::DOWN)], &mut Discard);
    assert_eq!(hint(&game, &Watch::default()), None);
}
