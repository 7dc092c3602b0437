//! Many marbles: rest, overlap and solidity, measured by the soak's own geometry.

use peg_core::Point;
use peg_core::internal::marbles::Settling;
use peg_core::marbles::{Bowl, Level, Marble, Mode, Pad};
use peg_soak::marbles::Solids;
use peg_soak::marbles::boxes::{pour, thin_boxes};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::scene::{Scene, ramp, throw};

/// The deepest that any marble is in a fixture, and in another marble, in radii.
fn overlaps(marbles: &[Marble], solids: &Solids, radius: f64) -> [f64; 2] {
    let in_solids = marbles.iter().map(|it| radius - solids.clearance(it.center));
    let in_others = marbles.iter().enumerate().flat_map(|(index, a)| {
        marbles[..index].iter().map(|b| 2.0 * radius - a.center.distance(b.center))
    });
    [in_solids.fold(0.0, f64::max) / radius, in_others.fold(0.0, f64::max) / radius]
}

#[test]
fn a_pile_of_a_hundred_sleeps_with_under_two_percent_of_overlap_and_stays_put() {
    type Shaped = (&'static str, [f64; 2], fn(&mut Level));
    let boxes: [Shaped; 5] = [
        ("floor", [0.0, 800.0], |_| {}),
        ("silo", [0.0, 380.0], |level| level.ramps.push(ramp(386.0, 120.0, 386.0, 600.0))),
        ("wedge", [60.0, 740.0], |level| {
            level.ramps.extend([ramp(40.0, 120.0, 400.0, 600.0), ramp(760.0, 120.0, 400.0, 600.0)]);
        }),
        ("bowl", [30.0, 770.0], |level| {
            level.bowls.push(Bowl::new(Point::new(400.0, 200.0), 390.0));
        }),
        ("springs", [0.0, 800.0], |level| {
            level.springs.extend([200.0, 400.0, 600.0].map(|x| Pad::new(Point::new(x, 540.0))));
        }),
    ];
    for (name, sides, build) in boxes {
        let mut level = Level::new(name);
        build(&mut level);
        pour(&mut level, 100, sides);
        assert_eq!(level.marbles.len(), 100, "{name}");

        let mut pile = Settling::new(&level).unwrap();
        (0..6 * 120).for_each(|_| pile.step());
        let still: Vec<_> = pile.marbles().collect();
        let deepest = overlaps(&still, &Solids::of(&level), level.tuning.radius);
        assert!(pile.is_at_rest() && deepest.iter().all(|&it| it < 0.02), "{name}: {deepest:?}");

        (0..120).for_each(|_| pile.step());
        assert!(pile.marbles().zip(still).all(|(now, then)| now.center == then.center), "{name}");
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 40, rng_seed: RngSeed::Fixed(6), failure_persistence: None, max_shrink_iters: 0,
        ..Config::default()
    })]

    /// A marble goes less than its radius in a tick, so to get through anything it would have to be
    /// seen over half a radius deep.
    #[test]
    fn nothing_escapes_or_tunnels_and_every_pile_comes_to_rest(
        level in thin_boxes(),
        throws in prop::collection::vec((0.0..800.0, -2500i16..2500), 80),
    ) {
        let (solids, radius) = (Solids::of(&level), level.tuning.radius);
        let mut scene = Scene::new(&level, Mode::Relaxed, 0);
        let mut worst = [0f64; 2];
        for (x, speed) in throws {
            scene.step(&[throw(x, speed)]);
            for _ in 0..24 {
                scene.step(&[]);
                let marbles: Vec<_> = scene.game.marbles().collect();
                prop_assert!(marbles.iter().all(|it| it.center.distance(it.previous_center) < radius));
                let [in_solid, in_marble] = overlaps(&marbles, &solids, radius);
                worst = [worst[0].max(in_solid), worst[1].max(in_marble)];
            }
        }
        scene.rest();
        let resting = overlaps(&scene.game.marbles().collect::<Vec<_>>(), &solids, radius);
        prop_assert!(worst[0] < 0.05 && worst[1] < 0.2, "{worst:?}");
        prop_assert!(resting.iter().all(|&it| it < 0.02), "{resting:?}");
    }
}
