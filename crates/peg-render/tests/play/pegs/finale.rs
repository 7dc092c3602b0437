//! The drama around the last orange peg.

use peg_core::pegs::{Aim, Color, Event, Input, Level, Motion, Mover, Options, Pegs};
use peg_core::{Discard, Game, Outcome, Seconds, Seed};
use peg_render::{Accent, Cache, Size, View};

use super::{IN_THE_WAY, OUT_OF_THE_WAY, level};
use crate::viewer::Viewer;

const SIZE: Size = Size::new(568, 320);

fn direct_hit() -> Level {
    level(&[(IN_THE_WAY, Color::Orange)])
}

/// The ball passes with a gap of 4.
fn near_miss() -> Level {
    level(&[((420.0, 340.0), Color::Orange)])
}

/// How many pixels of the board are as orange as a peg.
fn orange_on_show(viewer: &Viewer<Pegs>) -> usize {
    let screen = viewer.screen(SIZE);
    let board = screen.pixels().chunks(568).skip(60).take(220).flat_map(|row| &row[100..468]);
    board.filter(|pixel| matches!(pixel.to_be_bytes(), [_, 220..=255, 90..170, ..70])).count()
}

#[track_caller]
fn assert_builds_up_to_the_hit(level: &Level) -> Viewer<Pegs> {
    let mut viewer = Viewer::of(level);
    let rolled = viewer.until(|it| it.heard(Accent::DrumRoll) > 0).frames;
    viewer.until(|it| it.game.is_finale());
    assert!(viewer.pace() < 0.25, "the pace is {}", viewer.pace());
    assert!(viewer.frames - rolled > 60, "it took {} frames", viewer.frames - rolled);
    assert_eq!(viewer.heard(Accent::Groan), 0);
    viewer
}

#[test]
fn time_slows_and_a_drum_rolls_as_the_ball_closes_on_the_last_orange_peg() {
    assert_builds_up_to_the_hit(&direct_hit());
}

#[test]
fn a_blast_that_will_take_the_last_two_at_once_is_foreseen() {
    let oranges = [(445.0, 340.0), (435.0, 375.0)].map(|at| (at, Color::Orange));
    assert_builds_up_to_the_hit(&level(&[(IN_THE_WAY, Color::Blue), oranges[0], oranges[1]]));
}

#[test]
fn a_helper_that_will_hit_it_is_foreseen() {
    let level = level(&[((401.0, 300.0), Color::Pink), ((642.0, 200.0), Color::Orange)]);
    let by_a_helper =
        |event: &Event| matches!(event, Event::PegHit { ball, .. } if ball.is_helper());
    assert!(assert_builds_up_to_the_hit(&level).events.iter().any(by_a_helper));
}

#[test]
fn a_peg_that_will_move_into_the_way_is_foreseen() {
    let mut level = level(&[((200.0, 340.0), Color::Orange)]);
    let mut mover = Mover::new(Motion::Shuttle { dx: 200.0, dy: 0.0 });
    // It gets to the far end as the ball does.
    (mover.period, mover.phase) = (Seconds(1.0), 0.1);
    (level.movers, level.pegs[0].mover) = (vec![mover], Some(0));
    assert_builds_up_to_the_hit(&level);
}

#[test]
fn a_near_miss_gets_the_same_build_up_and_then_a_groan() {
    let mut viewer = Viewer::of(&near_miss());
    viewer.until(|it| it.heard(Accent::Groan) > 0);
    assert!(viewer.pace() < 0.25);
    assert_eq!(viewer.until_settled().accents, [Accent::DrumRoll, Accent::Groan]);
    assert_eq!(viewer.pace(), 1.0);
}

#[test]
fn a_wide_miss_and_an_orange_peg_that_is_not_the_last_get_no_drama() {
    let wide = level(&[((440.0, 340.0), Color::Orange)]);
    for level in [wide, level(&[(IN_THE_WAY, Color::Orange), (OUT_OF_THE_WAY, Color::Orange)])] {
        let mut viewer = Viewer::of(&level);
        viewer.until(|it| it.pace() < 1.0 || it.frames > 0 && it.game.balls().is_empty());
        assert_eq!((viewer.pace(), viewer.heard(Accent::DrumRoll)), (1.0, 0));
    }
}

#[test]
fn slow_motion_changes_nothing_in_the_game() {
    let mut unwatched = Pegs::new(&direct_hit(), &Options::default(), Seed(0)).unwrap();
    unwatched.step(&[Input::Fire(Aim::DOWN)], &mut Discard);
    while unwatched.outcome() == Outcome::Playing {
        unwatched.step(&[], &mut Discard);
    }
    assert_eq!(Viewer::of(&direct_hit()).until_settled().game.summary(), unwatched.summary());
}

#[test]
fn the_view_zooms_in_unless_motion_is_reduced() {
    let mut viewer = Viewer::of(&near_miss());
    let at_rest = orange_on_show(&viewer);
    viewer.until(|it| it.heard(Accent::Groan) > 0);
    let close = orange_on_show(&viewer);
    viewer.view.set_reduced_motion(true);
    let calm = orange_on_show(&viewer);
    assert!(at_rest > 10 && close > 3 * at_rest && calm < 2 * at_rest, "{at_rest} {close} {calm}");
}

#[test]
fn fireworks_follow_the_hit_and_then_all_comes_to_rest() {
    let mut viewer = Viewer::of(&direct_hit());
    let bursts = |it: &Viewer<Pegs>| {
        it.accents.iter().filter(|it| matches!(it, Accent::Firework { .. })).count()
    };
    assert_eq!(bursts(viewer.until(|it| it.game.is_finale())), 0);
    assert!(bursts(viewer.until_settled()) >= 6);
    let last = viewer.screen(SIZE);
    assert_eq!(viewer.wait(1.0).screen(SIZE), last);
}

#[test]
fn no_window_upsets_a_finale_at_the_foot_of_a_tall_level() {
    let mut level = level(&[((402.0, 1_430.0), Color::Orange)]);
    level.height = 1_500.0;
    for (options, size) in
        [(1, 1), (3, 300), (300, 2), (150, 260)].into_iter().flat_map(|(width, height)| {
            [Options::default(), Options::DUEL].map(|it| (it, Size::new(width, height)))
        })
    {
        let (mut viewer, mut cache) = (Viewer::with(&level, &options, Aim::DOWN), Cache::default());
        while !viewer.wait(0.15).view.is_settled() || !viewer.game.is_finale() {
            let screen = viewer.screen_with(size, &mut cache);
            assert!(screen.pixels().iter().all(|pixel| pixel >> 24 >= 0xfe), "{size}");
        }
    }
}
