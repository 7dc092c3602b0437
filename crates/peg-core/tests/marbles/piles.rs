//! Many marbles: rest, overlap and solidity, measured by parry2d.

use parry2d_f64::math::Vector;
use parry2d_f64::query::PointQuery;
use parry2d_f64::shape::{Polyline, Segment};
use peg_core::internal::marbles::Settling;
use peg_core::marbles::{Bowl, Color, Level, Marble, Mode, Pad, Pin};
use peg_core::{Degrees, Point};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::scene::{Scene, marble, ramp, throw};

/// The middle line of each fixed fixture, and half its thickness.
struct Solids(Vec<(Box<dyn PointQuery>, f64)>);

impl Solids {
    fn of(level: &Level) -> Self {
        let at = |point: Point| Vector::new(point.x, point.y);
        let line = |[a, b]: [Point; 2]| Box::new(Segment::new(at(a), at(b))) as Box<dyn PointQuery>;
        let ramps = level.ramps.iter().map(|it| (line(it.ends), it.thickness / 2.0));
        let pins = level.pins.iter().map(|it| (line([it.center; 2]), it.radius));
        let bowls = level.bowls.iter().map(|it| {
            let points = (0..=400).map(|step| {
                let turn = Degrees(90.0 + it.angle.0 + it.arc.0 * (f64::from(step) / 400.0 - 0.5));
                let (sin, cos) = libm::sincos(turn.radians());
                at(it.center) + Vector::new(cos, sin) * it.radius
            });
            let curve: Box<dyn PointQuery> = Box::new(Polyline::new(points.collect(), None));
            (curve, it.thickness / 2.0)
        });
        Self(ramps.chain(pins).chain(bowls).collect())
    }

    /// How far a point is from the nearest fixture or wall.
    fn clearance(&self, Point { x, y }: Point) -> f64 {
        let walls = [x, y, Level::WIDTH - x, Level::HEIGHT - y];
        let gap = |(line, half): &(Box<dyn PointQuery>, f64)| {
            line.distance_to_local_point(Vector::new(x, y), true) - half
        };
        self.0.iter().map(gap).chain(walls).fold(f64::INFINITY, f64::min)
    }
}

/// The deepest that any marble is in a fixture, and in another marble, in radii.
fn overlaps(marbles: &[Marble], solids: &Solids, radius: f64) -> [f64; 2] {
    let in_solids = marbles.iter().map(|it| radius - solids.clearance(it.center));
    let in_others = marbles.iter().enumerate().flat_map(|(index, a)| {
        marbles[..index].iter().map(|b| 2.0 * radius - a.center.distance(b.center))
    });
    [in_solids.fold(0.0, f64::max) / radius, in_others.fold(0.0, f64::max) / radius]
}

/// Adds up to `count` marbles in loose, crooked rows, wherever they fit between two sides.
fn pour(level: &mut Level, count: usize, [left, right]: [f64; 2]) {
    let (solids, radius) = (Solids::of(level), level.tuning.radius);
    let pitch = 2.1 * radius;
    let places = (0..40).flat_map(|row| (0..50).map(move |column| (row, column)));
    let marbles = places.map(|(row, column): (u8, u8)| {
        let x = left + radius + f64::from(column) * pitch + f64::from(row % 3) * 0.3 * radius;
        marble(x, 112.0 + f64::from(row) * pitch, Color::ALL[usize::from(2 * row + column) % 6])
    });
    let pads = level.springs.clone();
    let fits = |at: Point| {
        at.x < right - radius
            && solids.clearance(at) > radius
            && pads.iter().all(|pad| pad.center.distance(at) > pad.width / 2.0 + 10.0 + radius)
    };
    level.marbles.extend(marbles.filter(|it| fits(it.center)).take(count));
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

prop_compose! {
    fn places()(x in 0.0..800.0, y in 260.0..600.0) -> Point {
        Point::new(x, y)
    }
}

prop_compose! {
    /// The thinnest fixtures at any angle, crossing each other, with any tuning.
    fn boxes()(
        tuning in (8.0..=24.0, 200.0..=2000.0, 0.0..=0.8),
        ramps in prop::collection::vec([places(), places()], 0..6),
        bowls in prop::collection::vec((places(), 30.0..140.0, 5.0..=360.0, 0.0..360.0), 0..3),
        pins in prop::collection::vec(places(), 0..8),
        pads in prop::collection::vec((places(), 0.0..360.0), 0..3),
    ) -> Level {
        let mut level = Level::new("Any");
        (level.tuning.radius, level.tuning.gravity, level.tuning.bounce) = tuning;
        level.ramps.extend(ramps.iter().map(|[a, b]| ramp(a.x, a.y, b.x, b.y)));
        level.ramps.iter_mut().for_each(|ramp| ramp.thickness = 6.0);
        level.bowls.extend(bowls.into_iter().map(|(center, radius, arc, angle)| {
            let mut bowl = Bowl::new(center, radius);
            (bowl.arc, bowl.angle, bowl.thickness) = (Degrees(arc), Degrees(angle), 6.0);
            bowl
        }));
        level.pins.extend(pins.into_iter().map(Pin::new));
        level.springs.extend(pads.into_iter().map(|(center, angle)| {
            let mut pad = Pad::new(center);
            pad.angle = Degrees(angle);
            pad
        }));
        pour(&mut level, 6, [0.0, 800.0]);
        level.marbles.iter_mut().for_each(|marble| marble.is_bomb = true);
        level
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
        level in boxes(),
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
