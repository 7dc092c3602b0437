//! Links, clusters, bombs and the score.

use std::collections::BTreeMap;

use peg_core::marbles::Color::{Blue, Green, Red};
use peg_core::marbles::{Cluster, Event, Level, Link, Style};
use peg_core::{Game, Score, Tick};

use crate::scene::{FLOOR, R, Scene, add_tube, floor, marble, ramp, throw, tube};

#[test]
fn a_plain_cluster_of_three_gives_three_and_the_drop_costs_one() {
    let mut scene = Scene::of(&tube(&[Red, Red]));
    scene.step(&[throw(400.0, 0)]);
    assert_eq!(scene.game.score(), Score(-1));
    scene.rest();
    assert_eq!((scene.game.score(), scene.game.marbles().len()), (Score(2), 0));
    assert_eq!(scene.count(|event| matches!(event, Event::Popped { .. })), 3);
    assert_eq!(scene.count(|event| matches!(event, Event::Joined { .. })), 2);
}

#[test]
fn two_of_a_colour_stay_linked_and_other_colours_do_not_link() {
    let mut scene = Scene::dealt(&tube(&[Red, Blue]), [Blue, Red]);
    scene.drop_at(400.0);
    scene.drop_at(400.0);
    scene.wait(600);
    let links: Vec<_> =
        scene.game.links().map(|it| (it.ends.map(|end| end.id.0), it.age)).collect();
    assert_eq!(links, [([1, 2], Tick(0))]);
    assert_eq!((scene.game.score(), scene.game.marbles().len()), (Score(-2), 4));
}

#[test]
fn four_at_once_is_a_multi() {
    // It lands in the notch between a single and a pair.
    let mut scene = Scene::of(&floor(&[(380.0, Red), (420.0, Red), (456.0, Red)]));
    scene.drop_at(400.0);
    assert_eq!(scene.clusters().iter().map(|it| it.size).collect::<Vec<_>>(), [4]);
    assert_eq!(scene.game.score(), Score(24 - 1));
}

#[test]
fn each_call_starts_just_over_its_time() {
    // A tick is 8⅓ ms: 6 are exactly 50 ms, 12 are 100, 18 are 150, and 21 are the first over 170.
    let calls = [0, 1, 2, 6, 7, 12, 13, 18, 19, 20, 21, 24]
        .map(|age| Style::of(Tick(age)).map_or(1, Style::multiplier));
    assert_eq!(calls, [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
}

/// A falling marble brushes one on a shelf, and lands on a pair that is `depth` further down.
/// Returns the ticks from its last touch of the one to its first of the pair, and its cluster.
fn one_here_and_two_there(depth: f64) -> Option<(u32, Cluster)> {
    let (mut level, y) = (Level::new("Two shelves"), 200.0 + depth);
    level.ramps.extend([ramp(190.0, 224.0, 205.0, 224.0), ramp(235.0, y + 24.0, 290.0, y + 24.0)]);
    level.marbles.extend([marble(200.0, 200.0, Red), marble(245.0, y, Red), marble(281.0, y, Red)]);

    let mut scene = Scene::of(&level);
    scene.step(&[throw(236.5, 0)]);
    let mut touched = None;
    for _ in 0..240 {
        let is_touching = |link: Link| link.ends[0].id.0 == 0 && link.age == Tick(0);
        touched = scene.game.links().any(is_touching).then_some(scene.game.tick()).or(touched);
        scene.step(&[]);
        if let [cluster] = scene.clusters()[..] {
            return Some((scene.game.tick().since(touched?).0, cluster));
        }
    }
    None
}

#[test]
fn one_here_and_two_there_is_a_cluster_just_inside_the_memory_and_not_just_outside() {
    let by_gap: BTreeMap<_, _> =
        (40..260).filter_map(|depth| one_here_and_two_there(f64::from(depth))).collect();
    // 0.2 s is 24 ticks. Four with a Lucky link are 24 x 6; the three left without it are plain.
    assert_eq!(
        (by_gap[&24].size, by_gap[&24].gap, by_gap[&24].points()),
        (4, Tick(24), Score(144))
    );
    assert_eq!((by_gap[&25].size, by_gap[&25].gap, by_gap[&25].points()), (3, Tick(0), Score(3)));
    for (ticks, points) in [(6, 48), (7, 72), (12, 72), (13, 96), (18, 96), (19, 120), (21, 144)] {
        assert_eq!(by_gap[&ticks].points(), Score(points), "{ticks} ticks");
    }
}

#[test]
fn later_clusters_from_one_release_are_combos() {
    // The reds hold the greens apart, and the greens the blues. A side door lets the red in.
    let mut level = tube(&[Blue, Blue, Green, Green, Red, Red, Green, Blue]);
    level.ramps.pop();
    let (x, door) = (400.0 + R + 6.5, FLOOR - 10.0 * R);
    level.ramps.extend([ramp(x, 120.0, x, door - 24.0), ramp(x, door + 24.0, x, 600.0)]);
    level.ramps.push(ramp(x, door + 24.0, 600.0, door - 6.0));
    level.ramps.push(ramp(x, door - 24.0, x + 20.0, door - 32.0));
    let mut scene = Scene::dealt(&level, [Red, Red]);
    scene.drop_at(540.0);
    let points: Vec<_> = scene.clusters().iter().map(|it| (it.color, it.points().0)).collect();
    assert_eq!(points, [(Red, 3), (Green, 3 * 10), (Blue, 3 * 20)]);
    assert_eq!(scene.game.score(), Score(93 - 1));
}

#[test]
fn a_release_ends_a_combo() {
    let mut level = tube(&[Red, Red]);
    add_tube(&mut level, 200.0, &[Red, Red]);
    let mut apart = Scene::of(&level);
    let mut together = apart.clone();
    apart.drop_at(400.0);
    apart.drop_at(200.0);
    assert_eq!(apart.game.score(), Score(3 + 3 - 2));

    together.step(&[throw(400.0, 0)]);
    together.drop_at(200.0);
    assert_eq!(together.game.score(), Score(3 + 30 - 2));
}

#[test]
fn a_cluster_of_thrown_marbles_only_gives_back_their_cost() {
    let mut level = tube(&[]);
    add_tube(&mut level, 200.0, &[]);
    level.marbles.push(marble(700.0, FLOOR, Red));
    let mut scene = Scene::of(&level);
    [400.0, 400.0, 200.0, 200.0].into_iter().for_each(|x| scene.drop_at(x));
    scene.step(&[throw(400.0, 0)]);
    scene.drop_at(200.0);
    let clusters: Vec<_> = scene.clusters().iter().map(|it| (it.nth, it.points().0)).collect();
    assert_eq!((clusters, scene.game.score()), (vec![(1, 3), (2, 3)], Score(0)));
}

#[test]
fn a_matched_bomb_shoves_its_neighbours_and_no_others() {
    let shifts = |is_bomb| {
        let mut level = floor(&[(382.0, Red), (418.0, Red), (480.0, Blue), (700.0, Blue)]);
        level.marbles[1].is_bomb = is_bomb;
        let mut scene = Scene::dealt(&level, [Red, Red]);
        scene.drop_at(400.0);
        assert_eq!(scene.count(|event| matches!(event, Event::Exploded { .. })), is_bomb.into());
        scene.wait(1);
        scene.game.marbles().next().unwrap().center.x - 480.0
    };
    assert_eq!(shifts(false), 0.0);
    assert!(shifts(true) > 2.0 * R, "{}", shifts(true));

    let mut level = floor(&[(382.0, Red), (418.0, Red), (418.0 + 8.5 * R, Blue)]);
    level.marbles[1].is_bomb = true;
    let mut scene = Scene::dealt(&level, [Red, Red]);
    scene.drop_at(400.0);
    assert_eq!(scene.newest().center.x, 418.0 + 8.5 * R);
}
