//! Recording and playback keep to a run's version of the rules, shown with a game that has two.

use super::*;
use crate::game::{require_rules, sealed};
use crate::{Events, GameId, Outcome, Problem, Score};

/// A tick pays a point under the first rules, and two under the second.
#[derive(Clone, Debug)]
struct Meter {
    rules_version: u16,
    tick: Tick,
}

impl sealed::Sealed for Meter {}

impl Game for Meter {
    const ID: GameId = GameId::Pegs;
    const RULES_VERSION: u16 = 2;

    type Level = ();
    type Options = ();
    type Input = ();
    type Event = ();

    fn level_name(_: &()) -> &str {
        "Meter"
    }

    fn check(_: &()) -> Vec<Problem> {
        Vec::new()
    }

    fn with_rules(rules_version: u16, _: &(), _: &(), _: Seed) -> Result<Self, Unplayable> {
        require_rules::<Self>(rules_version)?;
        Ok(Self { rules_version, tick: Tick(0) })
    }

    fn step(&mut self, _: &[()], _: &mut dyn Events<()>) {
        self.tick = self.tick + Tick(1);
    }

    fn reseed(&mut self, _: Seed) {}

    fn rules_version(&self) -> u16 {
        self.rules_version
    }

    fn level(&self) -> &() {
        &()
    }

    fn tick(&self) -> Tick {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    fn score(&self) -> Score {
        Score(self.tick.0.into()).times(self.rules_version.into())
    }

    fn awaits_input(&self) -> bool {
        false
    }

    fn state_hash(&self) -> StateHash {
        StateHash(self.score().0.cast_unsigned())
    }
}

fn after_300_ticks(mut run: Recorder<Meter>) -> Replay<Meter> {
    while run.game().tick() < Tick(300) {
        run.step(&[], &mut Discard);
    }
    run.replay()
}

fn old_replay() -> Replay<Meter> {
    after_300_ticks(Recorder::with_rules(1, &(), (), Seed(0)).unwrap())
}

#[test]
fn a_new_run_takes_the_latest_rules_and_its_replay_names_them() {
    let replay = after_300_ticks(Recorder::new(&(), (), Seed(0)).unwrap());
    assert_eq!((replay.rules_version, replay.verify().unwrap().score()), (2, Score(600)));
}

#[test]
fn an_old_replay_is_verified_sought_and_resumed_under_its_own_rules() {
    let old = old_replay();
    assert_eq!((old.rules_version, old.verify().unwrap().score()), (1, Score(300)));
    assert_eq!(Timeline::new(&old).unwrap().seek(Tick(200)).game().score(), Score(200));
    assert_eq!(after_300_ticks(Recorder::resume(&old, Tick(150)).unwrap()), old);
}

#[test]
fn a_replay_that_names_other_rules_diverges_and_one_that_names_unknown_rules_is_refused() {
    let named = |rules_version| Replay { rules_version, ..old_replay() }.verify().unwrap_err();
    assert_eq!(named(2).to_string(), "diverged between ticks 0 and 120");
    for version in [0, 3] {
        let expected = format!("rules_version: {version} is out of range; it must be from 1 to 2");
        assert!(named(version).to_string().ends_with(&expected), "{}", named(version));
    }
}
