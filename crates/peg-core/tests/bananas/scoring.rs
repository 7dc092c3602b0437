//! Points, runs of hits and tokens.

use peg_core::bananas::{Event, Kind, Level, Wave};
use peg_core::space::Metres;
use peg_core::{Game, Score, Seconds, Tick};

use crate::scene::{SECOND, Scene, look, straight, wave};

/// One that keeps about 20 m ahead of the cart.
fn escort(kind: Kind, side: f64) -> Wave {
    let mut escort = wave(10.0, kind, 20.0, side);
    escort.to.ahead += 300.0;
    escort
}

fn gallery(tokens: &[Kind]) -> Level {
    let mut imps = escort(Kind::Imp, 0.0);
    (imps.count, imps.every) = (12, Seconds(0.0));
    straight(tokens.iter().zip([-8.0, 8.0]).map(|(&kind, side)| escort(kind, side)).chain([imps]))
}

#[test]
fn a_villain_pays_more_when_small_far_or_fast() {
    let worth = |kind, speed: f64, distance| {
        let mut villain = wave(0.0, kind, 50.0, 0.0);
        villain.to.ahead += 20.0 * speed;
        villain.time = Seconds(20.0);
        let mut scene = Scene::new(&straight([villain]));
        scene.wait(1);
        scene.game.targets()[0].worth(Metres(distance)).0
    };
    // 70 over the radius, doubled at 35 m and again at 12 m/s.
    assert_eq!([worth(Kind::Preacher, 0.0, 0.0), worth(Kind::Crow, 0.0, 0.0)], [50, 90]);
    assert_eq!([worth(Kind::Preacher, 0.0, 35.0), worth(Kind::Preacher, 12.0, 35.0)], [100, 200]);
    assert_eq!(worth(Kind::Triple, 12.0, 35.0), 0);
}

#[test]
fn every_fifth_hit_in_a_row_earns_a_larger_bonus() {
    let mut scene = Scene::new(&gallery(&[]));
    for (hits, bonus) in [(4, 0), (1, 100), (4, 100), (1, 300)] {
        (0..hits).for_each(|_| scene.pelt(Kind::Imp));
        assert_eq!(scene.game.score(), Score(scene.payments().iter().sum::<i64>() + bonus));
    }
}

#[test]
fn a_miss_ends_the_run() {
    let mut scene = Scene::new(&gallery(&[]));
    (0..4).for_each(|_| scene.pelt(Kind::Imp));
    scene.throw(look(0.0, -45.0));
    scene.pelt(Kind::Imp);
    assert_eq!((scene.game.run(), scene.game.score().0), (1, scene.payments().iter().sum()));
}

#[test]
fn a_token_multiplies_points_for_ten_seconds() {
    let plain = {
        let mut scene = Scene::new(&gallery(&[]));
        scene.pelt(Kind::Imp);
        scene.payments()[0]
    };
    let mut scene = Scene::new(&gallery(&[Kind::Triple]));
    scene.pelt(Kind::Triple);
    scene.pelt(Kind::Imp);
    assert_eq!(scene.payments(), [0, 3 * plain]);
    scene.until(|game| game.multiplier() == 1);
    let taken = scene.ticks_of(|event| matches!(event, Event::Hit { .. }))[0];
    assert_eq!(
        scene.ticks_of(|event| matches!(event, Event::TokenEnded { .. })),
        [taken + 10 * SECOND]
    );
}

#[test]
fn the_higher_token_applies_and_the_lower_has_what_is_left_of_its_time() {
    let mut scene = Scene::new(&gallery(&[Kind::Double, Kind::Triple]));
    scene.pelt(Kind::Triple);
    scene.wait(2 * SECOND);
    scene.pelt(Kind::Double);
    assert_eq!(scene.game.multiplier(), 3);
    scene.until(|game| game.multiplier() != 3);
    let taken = scene.ticks_of(|event| matches!(event, Event::Hit { .. }));
    assert_eq!((scene.game.multiplier(), scene.token_left()), (2, Tick(taken[1] - taken[0])));
}
