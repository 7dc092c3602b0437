//! Gliding on an outlook gives the same bits as playing each tick in full.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::{Aim, Block, Brick, Color, Input, Motion, Mover, Options, Peg, PegShape};
use super::*;
use crate::{Degrees, Game, Outcome, Point, Seed};

/// What a board has besides round pegs.
#[derive(Clone, Copy, Debug)]
enum Extra {
    Nothing,
    Blocks,
    Bricks,
    Wheel,
}

fn level(pegs: &[(f64, f64, usize)], extra: Extra, height: f64) -> Level {
    let mut level = Level::new("Outlook");
    level.height = height;
    level.pegs.push(Peg::new(Point::new(20.0, 120.0), Color::Orange));
    for (n, &(x, y, color)) in pegs.iter().enumerate() {
        let mut peg = Peg::new(Point::new(x, y), Color::ALL[color]);
        match extra {
            Extra::Blocks if n % 4 == 0 => {
                let spring = Some(60.0).filter(|_| n % 8 == 0);
                level.blocks.push(Block { spring, angle: Degrees(x), ..Block::new(peg.center) });
                continue;
            }
            Extra::Bricks if n % 2 == 0 => {
                peg.shape = PegShape::Brick(Brick::new(40.0, 16.0, Degrees(30.0)));
                peg.angle = Degrees(x);
            }
            Extra::Wheel if n % 8 == 0 => {
                let pivot = Point::new(x + 20.0, y);
                peg.mover = Some(level.movers.len());
                level.movers.push(Mover::new(Motion::Turn { pivot, clockwise: true }));
            }
            _ => {}
        }
        level.pegs.push(peg);
    }
    level
}

/// Plays one shot both ways, comparing every tick, and gives the share of ticks that glided.
fn share_glided(game: &mut Pegs, aim: Aim) -> f64 {
    let (mut events, mut expected) = (Vec::new(), Vec::new());
    let (mut ticks, mut glides) = (0.0, 0.0);
    game.step(&[Input::Fire(aim)], &mut events);
    let mut in_full = game.clone();
    while !game.balls.is_empty() {
        events.clear();
        expected.clear();
        game.step(&[], &mut events);
        in_full.begin_tick();
        in_full.play_shot_in_full(&mut expected);
        in_full.watch_the_clock(&mut expected);

        assert_eq!(events, expected);
        // The hash leaves out where a ball came from, and the sign of a zero.
        assert_eq!(format!("{:?}", game.balls), format!("{:?}", in_full.balls));
        assert_eq!(game.state_hash(), in_full.state_hash());
        ticks += 1.0;
        glides += f64::from(game.outlook.until >= game.tick);
    }
    glides / ticks
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn gliding_gives_the_same_bits_as_playing_in_full(
        pegs in prop::collection::vec((130.0..670.0, 210.0..430.0, 0..Color::ALL.len()), 0..40),
        extra in prop::sample::select(&[Extra::Nothing, Extra::Blocks, Extra::Bricks, Extra::Wheel]),
        height in prop_oneof![Just(600.0), 600.0..2000.0],
        aims in [-8500..=8500i16, -8500..=8500i16, -8500..=8500i16],
        gravity in prop_oneof![Just(0.0), Just(500.0), 0.0..10_000.0],
        launch_speed in 0.0..2000.0,
        max_speed in prop_oneof![50.0..600.0, 50.0..5000.0],
        bounce in 0.0..=1.0,
        bucket_width in prop_oneof![Just(0.0), 0.0..400.0],
        bucket_period in 0.5..8.0,
        time_limit in 1.0..20.0,
    ) {
        let mut level = level(&pegs, extra, height);
        level.tuning[Setting::Gravity] = gravity;
        level.tuning[Setting::LaunchSpeed] = launch_speed;
        level.tuning[Setting::MaxSpeed] = max_speed;
        level.tuning[Setting::Bounce] = bounce;
        level.tuning[Setting::BucketWidth] = bucket_width;
        level.tuning[Setting::BucketPeriod] = bucket_period;
        level.tuning[Setting::TimeLimit] = time_limit;
        let mut game = Pegs::new(&level, &Options::default(), Seed(0)).unwrap();
        for aim in aims {
            if game.outcome == Outcome::Playing {
                share_glided(&mut game, Aim::from_hundredths(aim).unwrap());
            }
        }
    }
}

#[test]
fn a_ball_glides_through_most_of_a_shot_at_any_speed() {
    let green = Color::ALL.iter().position(|&color| color == Color::Green).unwrap();
    let row: Vec<_> = (3..14).map(|n| (f64::from(n) * 50.0, 300.0, green)).collect();
    // In the taller level it spends most of the shot at the speed limit.
    for height in [600.0, 20_000.0] {
        let level = level(&row, Extra::Nothing, height);
        let mut game = Pegs::new(&level, &Options::default(), Seed(0)).unwrap();
        assert!(share_glided(&mut game, Aim::from_hundredths(100).unwrap()) > 0.9);
    }
}
