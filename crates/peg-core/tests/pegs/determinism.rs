//! A busy game gives the same bits everywhere, and allocates nothing while it does.

use peg_core::pegs::{
    BlockShape, Brick, Color, Event, Input, Level, Motion, PegShape, Pegs, Setting, Surface,
};
use peg_core::{Degrees, Events, Game, Outcome, Point, Seed, StateHash};
use peg_soak::pegs::boards::arc_of_bricks;

use crate::scene::{Run, Scene, aim, brick, shuttle, turn};

/// Rows of every colour over two spring blocks, a fixed one and the bucket.
fn busy_scene() -> Scene {
    let scene = (0..60).fold(Scene::new(), |scene, n: u32| {
        let (column, row) = (f64::from(n % 12), f64::from(n / 12));
        let x = 50.0 + 60.0 * column + 30.0 * (row % 2.0);
        scene.peg(x, 160.0 + 50.0 * row, Color::ALL[n as usize % 7])
    });
    scene
        .block(200.0, 460.0, 20.0, Some(60.0))
        .block(400.0, 470.0, 0.0, None)
        .block(600.0, 460.0, -20.0, Some(140.0))
        .set(Setting::BucketWidth, 100.0)
        .set(Setting::BucketSweep, 330.0)
        .set(Setting::BucketPeriod, 6.0)
        .seed(1)
}

fn busy_game() -> Pegs {
    busy_scene().start().game
}

/// The same with a triangle that turns, an arc of bricks, and a wheel and a ferry of blue ones.
fn moving_level() -> Level {
    let size = Brick::new(40.0, 12.0, Degrees(-20.0));
    let scene = busy_scene().pegs(arc_of_bricks(size, Point::new(60.0, 430.0), 60.0, 6));
    let mut level =
        scene.block(400.0, 400.0, 0.0, None).triangular().on(turn(410.0, 400.0, 3.0)).level();
    for mover in [turn(300.0, 300.0, 2.0), shuttle(300.0, 40.0, 4.0)] {
        for x in [200.0, 260.0] {
            let mut peg = brick(x, 280.0, size, 0.0, Color::Blue);
            peg.mover = Some(level.movers.len());
            level.pegs.push(peg);
        }
        level.movers.push(mover);
    }
    level
}

fn moving_game() -> Pegs {
    Run::new(&moving_level(), Seed(1)).game
}

/// Plays to the end, and folds the hashes of all of the ticks into one.
fn hash_of_every_tick(mut game: Pegs) -> StateHash {
    let (mut events, mut every_tick) = (Vec::new(), 0u64);
    while game.outcome() == Outcome::Playing {
        play(&mut game, 1, &mut events);
        every_tick = every_tick.rotate_left(1) ^ game.state_hash().0;
    }
    assert_everything_happened(&events);
    StateHash(every_tick)
}

/// Plays up to `ticks` ticks, firing across the board whenever the cannon is ready.
fn play(game: &mut Pegs, ticks: u32, events: &mut dyn Events<Event>) {
    for _ in 0..ticks {
        game.step(&[Input::Fire(aim(f64::from(game.tick().0 % 120) - 55.0))], events);
    }
}

#[track_caller]
fn assert_everything_happened(events: &[Event]) {
    let wanted: [fn(&Event) -> bool; 7] = [
        is!(Event::Exploded { .. }),
        is!(Event::Reappeared { .. }),
        is!(Event::Flashed { .. }),
        is!(Event::ShapeShifted { .. }),
        is!(Event::RainFire { .. }),
        is!(Event::Bounced { surface: Surface::Block(0 | 2), .. }),
        is!(Event::Won | Event::Lost { .. }),
    ];
    assert_eq!(wanted.map(|wanted| events.iter().any(wanted)), [true; 7]);
}

#[test]
fn a_tick_allocates_nothing_in_a_new_game_or_in_a_clone() {
    let mut in_flight = busy_game();
    play(&mut in_flight, 10, &mut Vec::new());
    for mut game in [busy_game(), busy_game().clone(), in_flight.clone(), moving_game().clone()] {
        let mut events = Vec::with_capacity(100_000);
        let allocations = allocation_counter::measure(|| play(&mut game, 36_000, &mut events));
        assert_eq!(allocations.count_total, 0);
        assert_everything_happened(&events);
    }
}

#[test]
fn a_game_with_every_power_and_a_spring_has_the_same_hash_on_every_machine() {
    // This and the next are the only expected values in these tests that come from running the
    // code. If one changes, old replays no longer verify, and the change needs a new `RULES_VERSION`.
    let hash = hash_of_every_tick(busy_game());
    assert_eq!((Pegs::RULES_VERSION, hash), (1, StateHash(0x5eac_b552_de9a_219f)));
}

#[test]
fn so_does_a_game_with_bricks_a_triangle_and_movers() {
    let hash = hash_of_every_tick(moving_game());
    assert_eq!((Pegs::RULES_VERSION, hash), (1, StateHash(0xa2d0_3826_a528_48c2)));
}

#[test]
fn the_hash_covers_every_value_of_a_brick_a_triangle_and_a_mover() {
    fn size(level: &mut Level) -> &mut Brick {
        let PegShape::Brick(brick) = &mut level.pegs[60].shape else { unreachable!() };
        brick
    }
    let changes: [fn(&mut Level); 14] = [
        |_| {},
        |level| size(level).length += 1.0,
        |level| size(level).thickness += 1.0,
        |level| size(level).curve.0 += 1.0,
        |level| level.pegs[60].angle.0 += 1.0,
        |level| level.pegs[66].mover = None,
        |level| level.pegs[66].mover = Some(2),
        |level| level.blocks[3].shape = BlockShape::Box,
        |level| level.blocks[3].mover = None,
        |level| level.movers[0].period.0 += 1.0,
        |level| level.movers[0].phase = 0.5,
        |level| level.movers[0] = turn(411.0, 400.0, 3.0),
        |level| level.movers[2] = shuttle(300.0, 41.0, 4.0),
        |level| {
            level.movers[0].motion =
                Motion::Turn { pivot: Point::new(410.0, 400.0), clockwise: false };
        },
    ];
    let hashes = changes.map(|change| {
        let mut level = moving_level();
        change(&mut level);
        Run::new(&level, Seed(1)).game.state_hash().0
    });
    assert_eq!(std::collections::BTreeSet::from(hashes).len(), hashes.len());
}
