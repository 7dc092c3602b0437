//! The figures that a daily board is made of. Each keeps to its own part of the board.

use peg_core::{Degrees, Point};

use super::easel::{Easel, MIDDLE, around};
use crate::dice::Dice;

type Motif = fn(&mut Easel, &mut Dice);

/// Each reaches about 140 from the [`HEART`].
pub(super) const CENTREPIECES: &[Motif] = &[flower, wheels, star, whirl, rainbow, clover];

/// Each is drawn on the left, and mirrored.
pub(super) const WINGS: &[Motif] = &[buttons, chutes, chevrons, lanterns, ribbons];

pub(super) const FLOORS: &[Motif] = &[wave, scallops, trampolines, domes];

const HEART: Point = Point::new(MIDDLE, 300.0);

/// `count` angles evenly round a circle.
fn spokes(count: u32) -> impl Iterator<Item = f64> {
    (0..count).map(move |spoke| 360.0 * f64::from(spoke) / f64::from(count))
}

fn flower(easel: &mut Easel, dice: &mut Dice) {
    let petals = dice.pick(&[5, 6]);
    easel.peg(HEART, 18.0);
    easel.ring(HEART, 48.0, 2 * petals, Degrees(0.0));
    for angle in spokes(petals) {
        let middle = around(HEART, 98.0, Degrees(angle));
        easel.peg(middle, 12.0);
        easel.arc(middle, 38.0, [angle - 100.0, angle + 100.0]);
    }
}

fn wheels(easel: &mut Easel, dice: &mut Dice) {
    let (blades, clockwise) = (dice.pick(&[3, 4, 5]), dice.pick(&[true, false]));
    let half = 180.0 / f64::from(blades) - 14.0;
    easel.peg(HEART, 16.0);
    easel.ring(HEART, 46.0, 8, Degrees(22.5));
    easel.turning(HEART, !clockwise, |easel| easel.ring(HEART, 88.0, 14, Degrees(0.0)));
    easel.turning(HEART, clockwise, |easel| {
        spokes(blades).for_each(|angle| easel.arc(HEART, 132.0, [angle - half, angle + half]));
    });
}

fn star(easel: &mut Easel, dice: &mut Dice) {
    let points = dice.pick(&[5, 6]);
    let half = 180.0 / f64::from(points);
    easel.peg(HEART, 20.0);
    for angle in spokes(points) {
        let tip = around(HEART, 148.0, Degrees(angle));
        easel.peg(tip, 13.0);
        easel.peg(around(HEART, 62.0, Degrees(angle)), 10.0);
        for notch in [-half, half].map(|side| around(HEART, 72.0, Degrees(angle + side))) {
            for share in [1.0, 0.68, 0.36] {
                let along = |from: f64, to: f64| from + (to - from) * share;
                easel.peg(Point::new(along(tip.x, notch.x), along(tip.y, notch.y)), 10.0);
            }
        }
    }
}

fn whirl(easel: &mut Easel, dice: &mut Dice) {
    let (arms, way) = (dice.pick(&[5, 6, 7]), dice.pick(&[1.0, -1.0]));
    easel.peg(HEART, 15.0);
    easel.turning(HEART, way < 0.0, |easel| {
        for (angle, step) in
            spokes(arms).flat_map(|angle| (0..6).map(move |step| (angle, f64::from(step))))
        {
            let at = around(
                HEART,
                42.0 + 19.0 * step,
                Degrees(angle + way * (26.0 - 1.7 * step) * step),
            );
            easel.peg(at, 10.0 + 0.6 * step);
        }
    });
}

fn rainbow(easel: &mut Easel, dice: &mut Dice) {
    let (foot, gap) = (Point::new(MIDDLE, 350.0), dice.pick(&[7.0, 10.0]));
    easel.peg(foot, 18.0);
    easel.mirrored(|easel| {
        easel.arc(foot, 150.0, [gap, 100.0]);
        easel.arc(foot, 76.0, [2.0 * gap, 115.0]);
        (0..6).for_each(|step| {
            easel.peg(around(foot, 113.0, Degrees(10.0 + 20.0 * f64::from(step))), 10.0);
        });
    });
    easel.ring(foot, 44.0, 6, Degrees(30.0));
    easel.arc(foot, 84.0, [145.0, 215.0]);
}

fn clover(easel: &mut Easel, dice: &mut Dice) {
    let turn = dice.pick(&[0.0, 45.0]);
    easel.peg(HEART, 14.0);
    for angle in spokes(4).map(|angle| angle + turn) {
        let leaf = around(HEART, 88.0, Degrees(angle));
        easel.arc(leaf, 50.0, [angle - 125.0, angle + 125.0]);
        easel.ring(leaf, 17.0, 3, Degrees(angle));
    }
}

fn buttons(easel: &mut Easel, dice: &mut Dice) {
    let lean = dice.pick(&[-30.0, 30.0]);
    for center in [Point::new(125.0 + lean, 235.0), Point::new(125.0 - lean, 375.0)] {
        easel.mirrored(|easel| {
            easel.peg(center, 15.0);
            easel.ring(center, 44.0, 8, Degrees(22.5));
        });
    }
}

fn chutes(easel: &mut Easel, dice: &mut Dice) {
    let center = Point::new(215.0, dice.pick(&[225.0, 245.0]));
    easel.mirrored(|easel| {
        easel.arc(center, 175.0, [188.0, 272.0]);
        for (radius, count) in [(128.0, 6), (80.0, 4)] {
            let angle = |step| Degrees(200.0 + 80.0 * f64::from(step) / f64::from(count - 1));
            (0..count).for_each(|step| easel.peg(around(center, radius, angle(step)), 10.0));
        }
    });
}

fn chevrons(easel: &mut Easel, dice: &mut Dice) {
    let droop = dice.pick(&[-15.0, 15.0]);
    for (y, step) in [230.0, 310.0, 390.0]
        .into_iter()
        .flat_map(|y| (-2..=2).map(move |step| (y, f64::from(step))))
    {
        let at = Point::new(125.0 + 32.0 * step, y + droop * (step.abs() - 1.0));
        easel.mirrored(|easel| easel.peg(at, if step == 0.0 { 14.0 } else { 10.0 }));
    }
}

fn lanterns(easel: &mut Easel, dice: &mut Dice) {
    let center = Point::new(122.0, dice.pick(&[290.0, 320.0]));
    easel.mirrored(|easel| {
        easel.peg(center, 16.0);
        easel.ring(center, 42.0, 6, Degrees(0.0));
        [[20.0, 160.0], [200.0, 340.0]].into_iter().for_each(|span| easel.arc(center, 80.0, span));
    });
}

fn ribbons(easel: &mut Easel, dice: &mut Dice) {
    let phase = dice.pick(&[0.0, 180.0]);
    for (x, step) in
        [80.0, 170.0].into_iter().flat_map(|x| (0..8).map(move |step| (x, f64::from(step))))
    {
        let sway = around(Point::new(x, 0.0), 26.0, Degrees(phase + 45.0 * step)).x;
        easel.mirrored(|easel| easel.peg(Point::new(sway, 205.0 + 31.0 * step), 10.0));
    }
}

fn wave(easel: &mut Easel, dice: &mut Dice) {
    let (pitch, phase) = (dice.pick(&[40.0, 60.0]), dice.pick(&[0.0, 180.0]));
    for step in (0..11).map(|step| f64::from(step) + 0.5) {
        let y = around(Point::new(0.0, 505.0), 20.0, Degrees(phase + pitch * step)).y;
        easel.mirrored(|easel| easel.peg(Point::new(MIDDLE - 35.0 * step, y), 10.0));
    }
}

/// Bowls with a hole in the bottom, so that no ball stays in one.
fn scallops(easel: &mut Easel, _: &mut Dice) {
    for x in [105.0, 300.0] {
        let center = Point::new(x, 435.0);
        easel.mirrored(|easel| {
            [[122.0, 170.0], [190.0, 238.0]]
                .into_iter()
                .for_each(|span| easel.arc(center, 92.0, span));
            easel.peg(Point::new(x, 485.0), 11.0);
        });
    }
}

fn trampolines(easel: &mut Easel, dice: &mut Dice) {
    let slope = Degrees(dice.pick(&[18.0, 26.0]));
    easel.mirrored(|easel| {
        easel.spring(Point::new(85.0, 505.0), slope);
        for step in (0..6).map(|step| f64::from(step) + 0.5) {
            easel.peg(Point::new(MIDDLE - 38.0 * step, 522.0 - 1.3 * step * step), 10.0);
        }
    });
}

fn domes(easel: &mut Easel, _: &mut Dice) {
    for x in [95.0, 290.0] {
        let center = Point::new(x, 555.0);
        easel.mirrored(|easel| {
            easel.arc(center, 74.0, [-62.0, 62.0]);
            easel.peg(Point::new(x, 520.0), 12.0);
        });
    }
}
