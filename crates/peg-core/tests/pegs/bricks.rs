//! Bricks, and balls that slide along them.

use peg_core::pegs::{Brick, Color, Event, Peg, PegState, Setting, Style, Surface};
use peg_core::{Degrees, Game, Point, Score};
use peg_soak::pegs::boards::arc_of_bricks;

use crate::scene::{Run, SECOND, Scene, assert_close, brick};

fn curved(length: f64, curve: f64) -> Brick {
    Brick::new(length, 16.0, Degrees(curve))
}

fn distance(peg: Peg, x: f64, y: f64) -> f64 {
    peg.footprint().distance(Point::new(x, y))
}

/// Plays from the first brick's lighting to that of the last of `count`, and returns the ball's
/// greatest height above them. They must light in order, and with no bounce.
#[track_caller]
fn slide(run: &mut Run, count: usize) -> f64 {
    let bricks = run.game.level().pegs[..count].to_vec();
    run.until(is!(Event::PegHit { peg: 0, .. }));
    let (start, mut highest) = (run.events.len(), 0.0f64);
    while run.peg(count - 1) == PegState::Unlit {
        let Point { x, y } = run.ball().center();
        let nearest = bricks.iter().map(|&brick| distance(brick, x, y)).fold(f64::MAX, f64::min);
        highest = highest.max(nearest - 6.0);
        run.wait(1);
    }
    let lit = run.events[start..].iter().filter_map(|event| match *event {
        Event::PegHit { peg, .. } => Some(peg),
        Event::Style { style: Style::Slide, .. } => None,
        _ => panic!("{event:?} interrupted the slide"),
    });
    assert_eq!(lit.collect::<Vec<_>>(), (1..count).collect::<Vec<_>>());
    highest
}

#[test]
fn a_brick_lies_along_x_and_a_positive_curve_makes_an_arch() {
    let straight = brick(400.0, 300.0, Brick::default(), 0.0, Color::Green);
    assert_close(distance(straight, 430.0, 300.0), 10.0);
    assert_close(distance(straight, 400.0, 280.0), 12.0);

    // A quarter of a circle of radius 60, whose centre is 8 further from the middle line than a face.
    for (curve, focus) in [(90.0, 360.0), (-90.0, 240.0)] {
        let size = curved(30.0 * std::f64::consts::PI, curve);
        assert_close(distance(brick(400.0, 300.0, size, 0.0, Color::Green), 400.0, focus), 52.0);
    }
}

#[test]
fn under_half_a_degree_a_brick_is_straight() {
    let [flat, bent] = [0.49, 0.5].map(|curve| {
        distance(brick(400.0, 300.0, curved(120.0, curve), 0.0, Color::Green), 455.0, 280.0)
    });
    assert_close(flat, 12.0);
    assert!(bent > 12.1, "{bent}");
}

#[test]
fn a_brick_reflects_a_ball_lights_scores_and_goes_like_a_round_peg() {
    for curve in [0.0, 60.0, -60.0] {
        let target = brick(400.0, 300.0, curved(80.0, curve), 0.0, Color::Green);
        let mut run = Scene::weightless().pegs([target]).spare_orange(16).fire(0.0);
        let Event::Bounced { at, .. } = run.until(is!(Event::Bounced { .. })) else { panic!() };
        assert_close(at.distance(Point::new(400.0, 292.0)), 0.0);
        assert_close(run.ball().velocity().y, -0.8 * 450.0);
        assert_eq!(run.peg(0), PegState::Lit);
        run.finish_shot();
        assert_eq!((run.peg(0), run.game.score()), (PegState::Gone, Score(5)));
    }
}

#[test]
fn a_blast_is_measured_between_middles() {
    // The ball hits the end of the blue brick, and both green ones reach well within the radius.
    let long = curved(120.0, 0.0);
    let mut run = Scene::new()
        .pegs([brick(450.0, 300.0, long, 0.0, Color::Blue)])
        .pegs([354.0, 356.0].map(|y| brick(450.0, y, long, 90.0, Color::Green)))
        .pegs([brick(504.0, 300.0, long, 0.0, Color::Green)])
        .fire(0.0);
    let Event::Exploded { at, .. } = run.until(is!(Event::Exploded { .. })) else { panic!() };
    assert_eq!(at, Point::new(450.0, 300.0));
    assert_eq!(
        [1, 2, 3].map(|peg| run.peg(peg)),
        [PegState::Gone, PegState::Unlit, PegState::Gone]
    );
}

#[test]
fn a_ball_comes_to_rest_in_a_bowl_which_then_gives_way() {
    let bowl = brick(405.0, 130.0, curved(100.0, -90.0), 0.0, Color::Green);
    let scene = Scene::new().set(Setting::LaunchSpeed, 0.0).set(Setting::Bounce, 0.3);
    let mut run = scene.pegs([bowl]).fire(0.0);
    run.wait(SECOND);
    for _ in 0..SECOND / 2 {
        assert_eq!(run.step(&[]), []);
        let Point { x, y } = run.ball().center();
        assert!(distance(bowl, x, y) < 6.001);
    }
    run.until(is!(Event::Stuck { .. }));
    run.until(is!(Event::PegVanished { peg: 0, .. }));
    assert!(!run.game.balls().is_empty());
}

#[test]
fn a_ball_slides_down_a_row_of_bricks_without_a_bump() {
    for slope in (660..=800).map(|tenths| f64::from(tenths) / 10.0) {
        // The first brick's face is just under the muzzle, so the ball lands softly.
        let start = Point::new(400.0 - 14.2 / libm::sin(Degrees(slope).radians()), 124.0);
        let row = arc_of_bricks(curved(30.0, 0.0), start, slope, 25);
        let scene = Scene::new().height(1200.0).set(Setting::LaunchSpeed, 0.0);
        let mut run = scene.set(Setting::Bounce, 0.0).pegs(row).fire(0.0);
        let highest = slide(&mut run, 25);
        assert!(highest < 0.05, "it rose {highest} at {slope}°");
    }
}

#[test]
fn a_ball_runs_round_the_inside_of_an_arc_and_keeps_its_speed() {
    for (curve, speed) in [(15.0, 450.0), (15.0, 1500.0), (9.0, 900.0), (45.0, 450.0)] {
        // The arc starts straight down, with its hollow face along the ball's left side, and turns
        // the ball right round.
        let (count, radius) = ((225.0 / curve) as usize, 30.0 / Degrees(curve).radians());
        let (sin, cos) = libm::sincos(Degrees(curve / 2.0).radians());
        let first = Point::new(386.0 + radius * (1.0 - cos), 330.0 + radius * sin);
        let arc = arc_of_bricks(curved(30.0, -curve), first, 90.0 - curve / 2.0, count);
        let mut run = Scene::weightless().set(Setting::LaunchSpeed, speed).pegs(arc).fire(0.0);
        let highest = slide(&mut run, count);
        assert!(highest < 0.4, "it rose {highest} at {speed}");
        assert!((0.99 * speed..=speed).contains(&run.ball().velocity().speed()));
    }
}

#[test]
fn a_ball_rolls_over_the_outside_of_an_arc() {
    // A ball leaves a sphere 48 degrees from the top, and these bricks end at 40.
    let arc = arc_of_bricks(curved(25.0, 5.0), Point::new(398.0, 112.0), 7.5, 7);
    let scene = Scene::new().set(Setting::LaunchSpeed, 0.0).set(Setting::Bounce, 0.0);
    let highest = slide(&mut scene.pegs(arc).fire(0.0), 7);
    assert!(highest < 0.05, "{highest}");
}

#[test]
fn a_real_step_between_bricks_is_a_bump() {
    let mut row = arc_of_bricks(curved(120.0, 0.0), Point::new(405.0, 170.0), 60.0, 2);
    row[1].center.y -= 2.0;
    let scene = Scene::new().set(Setting::LaunchSpeed, 0.0).set(Setting::Bounce, 0.0);
    scene.pegs(row).fire(0.0).until(is!(Event::Bounced { surface: Surface::Peg(1), .. }));
}
