//! Generated games: crowded boards, with tuning that is often at the ends of its ranges.

use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Aim, Color, Event, Input, Level, Options, Peg, Pegs, Setting};
use peg_core::{Game, Outcome, Point, Seed};
use peg_soak::Soaked;
use peg_soak::pegs::boards::{add, blocks, levels, movers, tracks, values};
use proptest::collection::vec;
use proptest::prelude::*;

/// A level and the shots to fire in it.
#[derive(Clone, Debug)]
pub(super) struct Match {
    pub level: Level,
    pub seed: Seed,
    pub shots: Vec<Aim>,
}

impl Match {
    pub(super) fn start(&self) -> Pegs {
        Pegs::new(&self.level, &Options::default(), self.seed).unwrap()
    }

    /// Plays every shot, and shows `watch` the game before and after each tick, and its events.
    pub(super) fn play(&self, mut watch: impl FnMut(&Pegs, &[Input], &Pegs, &[Event])) {
        let (mut game, mut events) = (self.start(), Vec::new());
        for &aim in &self.shots {
            let mut input = Some(Input::Fire(aim));
            let fired_at = game.tick();
            while game.outcome() == Outcome::Playing && (input.is_some() || !game.awaits_input()) {
                assert!(game.tick().since(fired_at) < Pegs::PATIENCE, "the shot does not end");
                let (before, input) = (game.clone(), input.take());
                events.clear();
                game.step(input.as_slice(), &mut events);
                watch(&before, input.as_slice(), &game, &events);
            }
        }
    }
}

pub(super) fn matches() -> impl Strategy<Value = Match> {
    let aims = prop_oneof![1 => Just(0), 7 => -8500..=8500i16];
    let shots = vec(aims.prop_map(|aim| Aim::from_hundredths(aim).unwrap()), 1..4);
    (levels(), any::<u64>(), shots).prop_map(|(level, seed, shots)| Match {
        level,
        seed: Seed(seed),
        shots,
    })
}

/// Shots at one track or block, on a mover or not, with nothing near that it could crush a ball
/// against and no speed that a ball cannot match.
pub(super) fn open_matches() -> impl Strategy<Value = Match> {
    const HEIGHT: f64 = 900.0;
    let track = tracks(HEIGHT).prop_map(|track| track.into_iter().map(Piece::Peg).collect());
    let pieces = prop_oneof![3 => track, 1 => blocks(HEIGHT).prop_map(|it| vec![Piece::Block(it)])];
    let shots = vec((-2500..=2500i16).prop_map(|aim| Aim::from_hundredths(aim).unwrap()), 6);
    let tuning = (values(Setting::Bounce), values(Setting::Gravity), 0.0..1500.0);
    (pieces, movers(HEIGHT), tuning, shots).prop_map(
        |(pieces, mover, tuning, shots): (Vec<_>, _, _, _)| {
            let mut level = Level::new("Open");
            (level.height, level.movers) = (HEIGHT, vec![mover]);
            for (setting, value) in [
                (Setting::Bounce, tuning.0),
                (Setting::Gravity, tuning.1),
                (Setting::LaunchSpeed, tuning.2),
                (Setting::MaxSpeed, 5000.0),
                (Setting::BucketWidth, 0.0),
                (Setting::TimeLimit, 3600.0),
            ] {
                level.tuning[setting] = value;
            }
            for piece in pieces {
                let (min, max) = mover.sweep(&piece.footprint());
                if min.x > 30.0 && max.x < 770.0 && min.y > 100.0 && max.y < HEIGHT - 100.0 {
                    add(&mut level, piece);
                }
            }
            level.pegs.push(Peg::new(Point::new(10.0, HEIGHT - 70.0), Color::Orange));
            Match { level, seed: Seed(0), shots }
        },
    )
}
