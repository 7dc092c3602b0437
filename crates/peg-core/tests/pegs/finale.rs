//! The prize pockets.

use peg_core::pegs::{Aim, Color, Event, Setting, Surface};
use peg_core::{Degrees, Game, Outcome, Point, Score};

use crate::scene::{Run, Scene};

/// A weightless shot that grazes the only orange peg, and flies on to the height of the posts at this x.
fn dropped_at(x: f64) -> Run {
    let Degrees(degrees) = Aim::toward(Point::new(x, 572.0)).degrees();
    let (sin, cos) = libm::sincos(Degrees(degrees).radians());
    // So slight a graze turns the ball by well under a degree.
    let (along, aside) = (150.0, 16.0 - 1e-5);
    let peg = (400.0 + along * sin + aside * cos, 40.0 + along * cos - aside * sin);
    let scene = Scene::weightless().set(Setting::Bounce, 0.0).still_bucket(700.0);
    scene.peg(peg.0, peg.1, Color::Orange).peg(30.0, 120.0, Color::Green).fire(degrees)
}

#[test]
fn after_the_last_orange_peg_the_bucket_gives_way_to_five_pockets_with_their_prizes() {
    for (pocket, prize) in [5_000, 10_000, 25_000, 10_000, 5_000].into_iter().enumerate() {
        let mut run = dropped_at(80.0 + 160.0 * pocket as f64);
        assert!(run.game.bucket().is_some() && run.game.pockets().is_none());
        run.until(is!(Event::LastOrange { .. }));
        assert!(run.game.bucket().is_none() && run.game.pockets().is_some());
        run.until(is!(Event::Pocketed { pocket: found, points, .. } if (found, points) == (pocket, Score(prize))));
        assert_eq!((run.game.outcome(), run.game.score()), (Outcome::Won, Score(10_000)));
        assert_eq!(run.game.bonus(), Score(prize + 9 * 2_500));
        assert_eq!(run.count(is!(Event::FreeBall { .. })), 0);
    }
}

#[test]
fn the_posts_between_the_pockets_are_solid() {
    for x in [160.0, 320.0, 480.0, 640.0] {
        let mut run = dropped_at(x);
        run.until(
            is!(Event::Bounced { surface: Surface::Post, at, .. } if (at.x - x).abs() <= 8.0),
        );
        run.until(is!(Event::Won));
        assert_eq!(run.count(is!(Event::Pocketed { .. })), 1);
    }
}

#[test]
fn before_the_finale_there_is_no_post_and_no_prize() {
    let mut run = Scene::weightless().fire(8.55);
    run.finish_shot();
    assert_eq!(run.count(is!(Event::Bounced { .. } | Event::Pocketed { .. })), 0);
}
