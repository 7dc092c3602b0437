//! Which sounds a game of Marbles makes, heard by playing small levels.

use peg_audio::{Audible, Effect, Music, Pan, Sound, Step};
use peg_core::marbles::{
    Backdrop, Color, Input, Level, Marbles, Mode, Pad, Pin, Placement, Rail, Ramp, Spot, Throw,
};
use peg_core::{Game, Point, Score, Seconds, Seed, Tick};

use crate::{FRAME, listen, news, only, steps};

/// The height of a marble that lies on the floor.
const FLOOR: f64 = 582.0;

/// A level whose marbles are all red, so that red is what is dealt.
fn level(places: &[(f64, f64)]) -> Level {
    let mut level = Level::new("Sounds");
    level.marbles.extend(places.iter().map(|&(x, y)| Placement::new(Point::new(x, y), Color::Red)));
    level.scores.min = Score(0);
    level
}

/// One marble, well out of the way.
fn bare() -> Level {
    level(&[(782.0, FLOOR)])
}

/// The sounds of the five seconds in which marbles are dropped at `places`, one on each reload.
fn drop_all(mut game: Marbles, places: &[f64]) -> Vec<Sound> {
    let mut drops = places.iter().map(|&x| Input::Release(Throw::drop_at(Spot::nearest(x))));
    listen(&mut game, 5.0, |game| {
        drops.by_ref().take(usize::from(game.rail().reload() == Tick(0))).collect()
    })
}

fn drop_in(level: &Level, mode: Mode, x: f64) -> Vec<Sound> {
    drop_all(Marbles::new(level, &mode.into(), Seed(0)).unwrap(), &[x])
}

fn drop_at(level: &Level, x: f64) -> Vec<Sound> {
    drop_in(level, Mode::Relaxed, x)
}

#[test]
fn a_dropped_marble_bounces_ever_more_softly_on_its_own_side() {
    for (x, is_left) in [(100.0, true), (650.0, false)] {
        let sounds = drop_at(&bare(), x);
        assert_eq!(news(&sounds), [Effect::Release]);
        assert!(sounds.iter().all(|sound| (sound.pan < Pan::CENTRE) == is_left));
        let bounces = only(Effect::Clack, &sounds);
        assert!(bounces.len() >= 3);
        assert!(bounces.is_sorted_by(|earlier, later| earlier.loudness > later.loudness));
    }
}

#[test]
fn each_surface_has_a_knock_of_its_own() {
    let below = Point::new(400.0, 300.0);
    let [mut ramp, mut pin, mut spring] = [(); 3].map(|()| bare());
    ramp.ramps.push(Ramp::new(Point::new(350.0, 290.0), Point::new(450.0, 310.0)));
    pin.pins.push(Pin::new(below));
    spring.springs.push(Pad::new(below));
    let first =
        [level(&[(405.0, FLOOR)]), ramp, pin, spring].map(|it| drop_at(&it, 400.0)[1].effect);
    assert_eq!(first, [Effect::Clink, Effect::Clack, Effect::Ping, Effect::Boing]);
}

#[test]
fn a_lower_pin_rings_lower() {
    let steps = [130.0, 300.0, 500.0].map(|y| {
        let mut level = bare();
        level.pins.push(Pin::new(Point::new(405.0, y)));
        drop_at(&level, 400.0)[1].step
    });
    assert!(steps[0] > steps[1] && steps[1] > steps[2], "{steps:?}");
}

#[test]
fn a_plain_cluster_pops_on_the_keynote_and_the_last_one_wins() {
    let sounds = drop_at(&level(&[(382.0, FLOOR), (418.0, FLOOR)]), 400.0);
    assert_eq!(news(&sounds), [Effect::Release, Effect::Cluster, Effect::Win]);
    assert_eq!(only(Effect::Cluster, &sounds)[0].step, Step(0));
}

#[test]
fn a_multi_its_bomb_and_the_rank_that_it_earns_are_all_heard() {
    use Effect::{Cluster, Explosion, Multi, Promotion, Release, Win};
    let mut level = level(&[(344.0, FLOOR), (380.0, FLOOR), (420.0, FLOOR)]);
    level.marbles[0].is_bomb = true;
    level.scores.normal = Score(10);
    let sounds = drop_in(&level, Mode::Normal, 400.0);
    assert_eq!(news(&sounds), [Release, Cluster, Multi, Explosion, Promotion, Win]);
}

#[test]
fn a_style_shot_pops_higher() {
    // The marble glances off the one on the right, and flies across to the other.
    let sounds = drop_at(&level(&[(350.0, FLOOR), (425.0, FLOOR)]), 400.0);
    assert_eq!(news(&sounds), [Effect::Release, Effect::Cluster, Effect::Style, Effect::Win]);
    assert!(only(Effect::Cluster, &sounds)[0].step > Step(0));
}

/// A single file of marbles in a tube under the middle of the rail, the lowest first.
fn tube(colors: &[Color]) -> Level {
    let mut level = level(&[]);
    let side = |x| Ramp::new(Point::new(x, 116.0), Point::new(x, 600.0));
    level.ramps.extend([side(375.0), side(425.0)]);
    let heights = (0..).map(|row| Point::new(400.0, FLOOR - 36.0 * f64::from(row)));
    level.marbles.extend(heights.zip(colors).map(|(at, &color)| Placement::new(at, color)));
    level
}

/// A game whose first two marbles have these colours.
fn dealt(level: &Level, mode: Mode, colors: [Color; 2]) -> Marbles {
    let mut deals = (0..).map(|seed| Marbles::new(level, &mode.into(), Seed(seed)).unwrap());
    let first_two = |rail: &Rail| [rail.held().color, rail.next().color];
    deals.find(|game| first_two(game.rail()) == colors).unwrap()
}

#[test]
fn the_second_cluster_of_a_combo_pops_higher_than_the_first() {
    use Color::{Blue, Red};
    let sounds =
        drop_all(dealt(&tube(&[Blue, Blue, Red, Red]), Mode::Relaxed, [Red, Blue]), &[400.0; 2]);
    let [first, second] = only(Effect::Cluster, &sounds)[..] else { panic!("{sounds:?}") };
    assert!(second.step > first.step);
    assert_eq!(only(Effect::Multiplier, &sounds).len(), 1);
}

#[test]
fn a_marble_on_the_rail_shimmers_when_its_colour_runs_out() {
    use Color::{Blue, Red};
    let game = dealt(&tube(&[Blue, Blue, Red, Red]), Mode::Relaxed, [Red, Red]);
    assert!(news(&drop_all(game, &[400.0])).contains(&Effect::Recolor));
}

#[test]
fn a_blocked_rail_warns_ever_higher_until_the_loss_or_the_lift() {
    // Three pins hold two marbles just under the rail, and those hold a third in its way.
    let mut level = tube(&[Color::Red, Color::Blue]);
    level.pins.extend([164.0, 200.0, 236.0].map(|x| Pin::new(Point::new(x, 116.0))));
    level.tuning.bounce = 0.0;
    for (mode, last) in [(Mode::Normal, Effect::Loss), (Mode::Relaxed, Effect::Pop)] {
        let sounds =
            drop_all(dealt(&level, mode, [Color::Red, Color::Blue]), &[182.0, 218.0, 200.0]);
        assert_eq!(steps(Effect::Warning, &sounds), [1, 2, 3, 4, 5].map(Step));
        assert_eq!(news(&sounds).last(), Some(&last));
    }
}

#[test]
fn each_rank_that_slips_away_in_time_is_heard() {
    use Effect::{Demotion, Loss, Release};
    let mut level = bare();
    let times = &mut level.times;
    (times.master, times.normal, times.max) = (Seconds(1.0), Seconds(2.0), Seconds(3.0));
    let sounds = drop_in(&level, Mode::Time, 100.0);
    assert_eq!(news(&sounds), [Release, Demotion, Demotion, Loss]);
}

#[test]
fn the_release_is_over_a_frame_before_the_next_can_come() {
    assert!(Effect::Release.length().as_secs_f64() <= Rail::RELOAD.seconds().0 - FRAME);
}

#[test]
fn the_backdrop_chooses_the_music() {
    let pieces = Backdrop::ALL.iter().map(|&backdrop| {
        let mut level = bare();
        level.backdrop = backdrop;
        Marbles::new(&level, &Default::default(), Seed(0)).unwrap().music()
    });
    assert!(pieces.eq([Music::Waltz, Music::Waltz, Music::Calypso, Music::Nocturne]));
}
