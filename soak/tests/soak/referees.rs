//! Each referee is shown each foul. Either it is told of a level other than the one that is played,
//! or it is given a state that has been tampered with.

use peg_core::space::{Metres, Place};
use peg_core::{Discard, Game, Point, Score, Seconds, Seed, Tick};
use peg_soak::{Dice, Foul, Offence, Referee, Soaked, Trial};

fn offence(verdict: Result<(), Foul>) -> Option<Offence> {
    verdict.err().map(|foul| foul.offence)
}

/// Plays five seconds of `level`, with these inputs in the first tick, under a referee who thinks
/// that it has been changed so.
fn mistaken<G: Soaked>(
    level: &G::Level,
    inputs: &[G::Input],
    change: impl FnOnce(&mut G::Level),
) -> Option<Offence> {
    let (mut told, mut events) = (level.clone(), Vec::new());
    change(&mut told);
    let mut referee = G::Referee::new(&told);
    let mut game = G::new(level, &G::Options::default(), Seed(0)).unwrap();
    (0..600).find_map(|tick| {
        events.clear();
        game.step(if tick == 0 { inputs } else { &[] }, &mut events);
        offence(referee.watch(&game, &events))
    })
}

fn any_level<G: Soaked>() -> G::Level {
    G::any_level(&mut Dice::new(Seed(0)))
}

mod pegs {
    use peg_core::pegs::{Aim, Color, Input, Level, Motion, Mover, Options, Peg, Pegs, Setting};

    use super::*;

    /// A ball goes straight down from (400, 80) at this speed, and meets nothing.
    fn open_board(speed: f64) -> Level {
        let mut level = Level::new("Open");
        level.height = 900.0;
        level.pegs.push(Peg::new(Point::new(700.0, 200.0), Color::Orange));
        level.tuning[Setting::Gravity] = 0.0;
        level.tuning[Setting::BucketWidth] = 0.0;
        level.tuning[Setting::LaunchSpeed] = speed;
        level.tuning[Setting::MaxSpeed] = 5000.0;
        level
    }

    fn shot(speed: f64, change: impl FnOnce(&mut Level)) -> Option<Offence> {
        mistaken::<Pegs>(&open_board(speed), &[Input::Fire(Aim::DOWN)], change)
    }

    fn peg_at(x: f64, y: f64) -> impl FnOnce(&mut Level) {
        move |level| level.pegs.push(Peg::new(Point::new(x, y), Color::Green))
    }

    #[test]
    fn a_ball_in_a_peg_is_seen_and_one_beside_it_is_not() {
        assert_eq!(shot(300.0, peg_at(412.0, 300.0)), Some(Offence::Inside));
        assert_eq!(shot(300.0, peg_at(420.0, 300.0)), None);
    }

    /// At 40 units a tick the ball is seen at y = 280 and 320, clear of the peg both times.
    #[test]
    fn a_ball_that_skips_a_peg_between_two_ticks_is_seen() {
        assert_eq!(shot(4800.0, peg_at(400.0, 300.0)), Some(Offence::Tunnel));
    }

    /// After half a second the ball is at y = 130, and the peg has come 300 units to be there.
    #[test]
    fn a_peg_that_comes_from_afar_into_a_slow_ball_is_seen() {
        let pivot = Point::new(250.0, 130.0);
        for motion in
            [Motion::Shuttle { dx: 300.0, dy: 0.0 }, Motion::Turn { pivot, clockwise: true }]
        {
            let change = |level: &mut Level| {
                peg_at(100.0, 130.0)(level);
                level.pegs[1].mover = Some(0);
                level.movers.push(Mover::new(motion));
                level.movers[0].period = Seconds(1.0);
            };
            assert_eq!(shot(100.0, change), Some(Offence::Inside), "{motion:?}");
        }
    }

    #[test]
    fn a_ball_that_is_too_fast_or_off_the_board_is_seen() {
        assert_eq!(shot(300.0, |it| it.tuning[Setting::MaxSpeed] = 299.0), Some(Offence::Jump));
        assert_eq!(shot(300.0, |it| it.height = 600.0), Some(Offence::Escape));
    }

    fn fired(patience: Seconds) -> Trial<Pegs> {
        let mut trial = Trial::new(&open_board(300.0), Options::default(), Seed(0)).unwrap();
        trial.patience = patience.ticks();
        trial.step(&[Input::Fire(Aim::DOWN)]).unwrap();
        trial
    }

    /// The ball takes 2.75 seconds to leave.
    #[test]
    fn a_shot_that_outlasts_the_patience_is_endless() {
        for (seconds, wanted) in [(2.5, Some(Offence::Endless)), (3.0, None)] {
            let mut trial = fired(Seconds(seconds));
            assert_eq!((0..900).find_map(|_| offence(trial.step(&[]).map(drop))), wanted);
        }
    }

    #[test]
    fn a_recording_that_is_changed_or_stale_does_not_reproduce_the_run() {
        let mut trial = fired(Seconds(1.0));
        let (earlier, mut changed) = (trial.replay(), trial.replay());
        changed.result.score = Score(1);
        assert_eq!(offence(trial.is_reproduced_by(&earlier)), None);
        assert_eq!(offence(trial.is_reproduced_by(&changed)), Some(Offence::Divergence));
        trial.step(&[]).unwrap();
        assert_eq!(offence(trial.is_reproduced_by(&earlier)), Some(Offence::Divergence));
    }
}

mod marbles {
    use peg_core::marbles::{
        Color, Input, Level, Marble, Marbles, Options, Pad, Placement, Ramp, Spot, Throw,
    };
    use peg_soak::marbles::MarblesReferee;

    use super::*;

    fn two_on_the_floor() -> Level {
        let mut level = Level::new("Two");
        level
            .marbles
            .extend([100.0, 700.0].map(|x| Placement::new(Point::new(x, 582.0), Color::Red)));
        level
    }

    #[test]
    fn a_marble_that_falls_through_a_ramp_or_a_spring_is_seen() {
        let fall = |change: fn(&mut Level)| {
            let drop = [Input::Release(Throw::drop_at(Spot::MIDDLE))];
            mistaken::<Marbles>(&two_on_the_floor(), &drop, change)
        };
        assert_eq!(fall(|_| {}), None);
        let ramp =
            fall(|it| it.ramps.push(Ramp::new(Point::new(0.0, 400.0), Point::new(800.0, 400.0))));
        let spring = fall(|it| it.springs.push(Pad::new(Point::new(400.0, 400.0))));
        assert_eq!([ramp, spring], [Some(Offence::Tunnel); 2]);
    }

    #[test]
    fn a_marble_that_is_tampered_with_is_seen() {
        let level = two_on_the_floor();
        let game = Marbles::new(&level, &Options::default(), Seed(0)).unwrap();
        let moved = |from: f64, to: f64| {
            let mut marbles: Vec<Marble> = game.marbles().collect();
            (marbles[0].previous_center.x, marbles[0].center.x) = (from, to);
            offence(MarblesReferee::new(&level).judge(&marbles))
        };
        assert_eq!(moved(100.0, 101.0), None);
        assert_eq!(moved(100.0, f64::NAN), Some(Offence::NotFinite));
        assert_eq!(moved(100.0, 120.0), Some(Offence::Jump));
        assert_eq!(moved(10.0, 5.0), Some(Offence::Escape));
        assert_eq!(moved(680.0, 690.0), Some(Offence::Inside));
    }
}

mod unicorns {
    use peg_core::unicorns::{Map, Options, Unicorns};
    use peg_soak::unicorns::UnicornsReferee;

    use super::*;

    #[test]
    fn a_creature_in_the_sky_is_seen() {
        let level = any_level::<Unicorns>();
        assert_eq!(mistaken::<Unicorns>(&level, &[], |_| {}), None);
        assert_eq!(
            mistaken::<Unicorns>(&level, &[], |it| it.map = Map::new(7, 7)),
            Some(Offence::Escape)
        );
    }

    #[test]
    fn a_unicorn_that_leaps_or_shares_its_place_with_a_wet_cloud_is_seen() {
        let mut level = any_level::<Unicorns>();
        level.clouds.clear();
        let mut game = Unicorns::new(&level, &Options::default(), Seed(0)).unwrap();
        let (mut referee, herd) = (UnicornsReferee::new(&level), game.unicorns());
        assert_eq!(offence(referee.judge(herd, herd, false)), Some(Offence::Inside));
        assert_eq!(offence(referee.judge(herd, herd, true)), None);
        (0..5).for_each(|_| game.step(&[], &mut Discard));
        assert_eq!(offence(referee.watch(&game, &[])), Some(Offence::Jump));
    }
}

mod chomp {
    use peg_core::chomp::{Chomp, Maze};
    use peg_soak::chomp::ChompReferee;

    use super::*;

    #[test]
    fn anyone_in_a_wall_is_seen() {
        let level = any_level::<Chomp>();
        assert_eq!(mistaken::<Chomp>(&level, &[], |_| {}), None);
        assert_eq!(
            mistaken::<Chomp>(&level, &[], |it| it.maze = Maze::new(9, 9)),
            Some(Offence::Escape)
        );
    }

    /// The middle of the top left corner of every generated maze is at (4.5, 4.5).
    #[test]
    fn steps_that_are_tampered_with_are_seen() {
        let referee = ChompReferee::new(&any_level::<Chomp>());
        let step = |from: f64, to: f64| [from, to].map(|x| Place::new(x, 0.0, 4.5));
        let alone = |from, to| offence(referee.judge(step(from, to), &[], false));
        assert_eq!(alone(3.65, 3.61), None);
        assert_eq!(alone(3.63, 3.59), Some(Offence::Escape));
        assert_eq!(alone(4.5, 4.6), Some(Offence::Jump));
        assert_eq!(alone(4.5, f64::INFINITY), Some(Offence::NotFinite));

        let still = step(4.5, 4.5);
        assert_eq!(offence(referee.judge(still, &[still], true)), None);
        assert_eq!(offence(referee.judge(still, &[still], false)), Some(Offence::Inside));
        assert_eq!(offence(referee.judge(still, &[still; 2], true)), Some(Offence::Inside));
    }
}

mod bananas {
    use peg_core::bananas::{Bananas, Input, Level};
    use peg_soak::bananas::BananasReferee;

    use super::*;

    #[test]
    fn a_rider_under_the_road_is_seen() {
        let ride = |change| mistaken::<Bananas>(&any_level::<Bananas>(), &[Input::Throw], change);
        let [leave, raise]: [fn(&mut Level); 2] =
            [|_| {}, |level| level.road.iter_mut().for_each(|it| it.place.y += 200.0)];
        assert_eq!([ride(leave), ride(raise)], [None, Some(Offence::Escape)]);
    }

    /// The two touch at 1.35 m.
    #[test]
    fn a_banana_that_flies_through_a_target_or_for_ever_is_seen() {
        let referee = BananasReferee::new(&any_level::<Bananas>());
        let flown = |to: f64, age: u32, aside: f64| {
            let flight = [-0.5, to].map(|x| Place::new(x, 100.0, 0.0));
            let mark = ([Place::new(0.0, 100.0, aside); 2], Metres(1.0));
            offence(referee.judge(flight, Tick(age), &[mark]))
        };
        assert_eq!(flown(0.5, 1, 1.4), None);
        assert_eq!(flown(0.5, 1, 1.3), Some(Offence::Tunnel));
        assert_eq!(flown(0.5, 240, 1.4), Some(Offence::Endless));
        assert_eq!(flown(f64::NAN, 1, 1.4), Some(Offence::NotFinite));
    }
}
