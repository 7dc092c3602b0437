//! What the pixels must tell a player, whatever the art.

use emath::{Rect, pos2, vec2};
use peg_core::marbles::{
    Backdrop, Bowl, Color, Event, Kind, Level, Link, Marbles, Mode, Pad, Pin, Ramp, Spot, Throw,
};
use peg_core::{Degrees, Game, Point, Tick};
use peg_render::marbles::{Layout, MarblesView, marble_icon};
use peg_render::theme::STAGE;
use peg_render::{Cache, Drawn, Image, Size, View};

use super::{FLOOR, R, floor, holding, piled_up, showroom};
use crate::viewer::Viewer;

/// One pixel to the unit.
const SIZE: Size = Size::new(STAGE.x as u32, STAGE.y as u32);

fn rgb(pixel: u32) -> [f32; 3] {
    let [_, rgb @ ..] = pixel.to_be_bytes();
    rgb.map(f32::from)
}

/// The pixels within `reach` of a point of the box.
fn around(screen: &Image, center: Point, reach: f64) -> Vec<[f32; 3]> {
    let (center, reach) = (Layout::of(SIZE).on_stage(center).round(), reach as i16);
    let offsets =
        (-reach..reach).flat_map(|y| (-reach..reach).map(move |x| vec2(x.into(), y.into())));
    let inside = offsets.filter(|it| it.length() < reach.into()).map(|it| center + it);
    inside.map(|at| rgb(screen.pixels()[(at.y * STAGE.x + at.x) as usize])).collect()
}

/// How far the most changed channel of each pixel differs, on average, of 255.
fn difference(one: &[[f32; 3]], other: &[[f32; 3]]) -> f32 {
    let most =
        |(a, b): (&[f32; 3], &[f32; 3])| (0..3).map(|it| (a[it] - b[it]).abs()).fold(0.0, f32::max);
    one.iter().zip(other).map(most).sum::<f32>() / one.len() as f32
}

/// The game as a view that has seen none of its events draws it.
fn bare(game: &Marbles) -> Image {
    Viewer::watching(game.clone()).screen(SIZE)
}

#[test]
fn every_colour_stands_out_from_the_others_and_from_every_backdrop() {
    let marbles: Vec<_> =
        Color::ALL.iter().zip(1..).map(|(&it, n)| (110.0 * f64::from(n), it)).collect();
    for &backdrop in Backdrop::ALL {
        let mut level = floor(&marbles);
        level.backdrop = backdrop;
        let screen = holding(&level, Mode::Normal, Color::Red).screen(SIZE);
        let at = |x: f64, y: f64| around(&screen, Point::new(x, y), R - 2.0);
        for (index, &(x, color)) in marbles.iter().enumerate() {
            let others = marbles[..index].iter().map(|&(x, _)| at(x, FLOOR));
            for other in others.chain([150.0, 300.0, 450.0].map(|y| at(x, y))) {
                assert!(difference(&at(x, FLOOR), &other) > 50.0, "{color:?} on {backdrop:?}");
            }
        }
    }
}

#[test]
fn with_no_colour_at_all_the_symbols_still_differ() {
    // Which pixels near the middle are nearer in lightness to the very middle than to the glass.
    let symbol = |&color: &Color| -> Vec<bool> {
        let icon = Image::painted(Size::new(100, 100), |painter| {
            let icon = marble_icon(painter, Kind::new(color, false), 48.0);
            painter.stamp(&icon, pos2(50.0, 50.0));
        });
        let gray = |x: usize, y: usize| rgb(icon.pixels()[100 * y + x]).iter().sum::<f32>();
        let (ink, glass) = (gray(44, 52), gray(18, 58));
        let middle = (28..72).flat_map(|y| (28..72).map(move |x| (x, y)));
        middle.map(|(x, y)| (gray(x, y) - ink).abs() < (gray(x, y) - glass).abs()).collect()
    };
    let symbols: Vec<_> = Color::ALL.iter().map(symbol).collect();
    for (index, one) in symbols.iter().enumerate() {
        for (earlier, other) in symbols[..index].iter().enumerate() {
            let unlike = one.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(unlike > one.len() / 8, "{index} and {earlier} differ in {unlike} pixels");
        }
    }
}

#[test]
fn a_rolling_marble_turns_under_a_highlight_that_stays_put() {
    let mut viewer = holding(&floor(&[(780.0, Color::Red)]), Mode::Relaxed, Color::Red);
    let rolling = |viewer: &Viewer<Marbles>| viewer.game.marbles().last().unwrap();
    viewer.throw(30.0, 500).wait(1.4);
    let start = rolling(&viewer).angle.0;
    let [before, after] = [0.0, 150.0].map(|turn| {
        let center = rolling(viewer.until(|it| rolling(it).angle.0 >= start + turn)).center;
        let (screen, lamp) =
            (bare(&viewer.game), Point::new(center.x - 0.39 * R, center.y - 0.59 * R));
        let brightest = around(&screen, lamp, 2.0).iter().map(|it| it[2]).fold(0.0, f32::max);
        assert!(brightest > 200.0, "only white has so much blue, and this has {brightest}");
        around(&screen, center, 0.55 * R)
    });
    assert!(difference(&before, &after) > 35.0);
}

#[test]
fn a_link_fades_with_its_age_and_then_is_gone() {
    let mut viewer = holding(&floor(&[(400.0, Color::Green)]), Mode::Relaxed, Color::Green);
    let empty = bare(&viewer.game);
    viewer.throw(400.0, 0).until(|it| it.game.links().next().is_some());
    let strengths = [8, 14, 20, Link::MEMORY.0 + 4].map(|age| {
        let mut game = viewer.game.clone();
        (0..age).for_each(|_| game.step(&[], &mut Vec::new()));
        // Just above the marble that lay there, on the way to the one that bounced off it.
        let between = Point::new(400.0, FLOOR - R - 5.0);
        difference(&around(&bare(&game), between, 2.0), &around(&empty, between, 2.0))
    });
    assert!(strengths.is_sorted_by(|a, b| *a > b + 10.0), "{strengths:?}");
    assert!(strengths[3] < 2.0, "{strengths:?}");
}

#[test]
fn the_held_marble_and_its_guide_follow_the_hand_with_no_tick() {
    let mut viewer = holding(&floor(&[(700.0, Color::Yellow)]), Mode::Normal, Color::Yellow);
    let before = viewer.screen(SIZE);
    let change = |viewer: &Viewer<Marbles>, y: f64| {
        let [now, then] =
            [&viewer.screen(SIZE), &before].map(|it| around(it, Point::new(150.0, y), R));
        difference(&now, &then)
    };
    viewer.view.set_hand(Some(Throw::drop_at(Spot::nearest(150.0))));
    assert!(change(&viewer, Level::RAIL) > 80.0);
    assert_eq!(change(&viewer, FLOOR), 0.0);
    viewer.view.set_guide(true);
    assert!(change(&viewer, FLOOR) > 20.0);
}

#[test]
fn a_falling_marble_is_drawn_between_its_ticks() {
    let mut viewer = holding(&floor(&[(700.0, Color::Blue)]), Mode::Normal, Color::Blue);
    let mut game = viewer.throw(200.0, 0).wait(0.5).game.clone();
    let (view, center) = (MarblesView::new(&game), game.marbles().last().unwrap().center);
    let seen = |game: &Marbles, between_ticks: f32| {
        around(
            &Image::painted(SIZE, |painter| view.draw(game, painter, between_ticks)),
            center,
            2.0 * R,
        )
    };
    let then = seen(&game, 1.0);
    game.step(&[], &mut Vec::new());
    let moved = [0.0, 0.5, 1.0].map(|share| difference(&then, &seen(&game, share)));
    assert!(moved[0] == 0.0 && moved.is_sorted_by(|a, b| a < b), "{moved:?}");
}

#[test]
fn reduced_motion_keeps_the_marbles_still_through_a_blast() {
    let mut level = floor(&[(382.0, Color::Red), (418.0, Color::Red), (60.0, Color::Blue)]);
    level.marbles[0].is_bomb = true;
    let jolt = |is_reduced: bool| {
        let mut viewer = holding(&level, Mode::Normal, Color::Red);
        viewer.view.set_reduced_motion(is_reduced);
        let bystander = |it: &Viewer<Marbles>| around(&it.screen(SIZE), Point::new(60.0, FLOOR), R);
        let before = bystander(&viewer);
        viewer.throw(400.0, 0).until_event(|event| matches!(event, Event::Exploded { .. }));
        (0..3).map(|_| difference(&before, &bystander(viewer.wait(0.02)))).sum::<f32>()
    };
    assert!(jolt(false) > 10.0);
    assert_eq!(jolt(true), 0.0);
}

#[test]
fn a_pile_in_the_way_turns_the_rail_red() {
    let mut viewer = piled_up(Mode::Normal);
    let redness = |viewer: &Viewer<Marbles>| {
        let pixels = around(&viewer.screen(SIZE), Point::new(700.0, 42.0), 6.0);
        pixels.iter().map(|[red, green, _]| red - green).sum::<f32>() / pixels.len() as f32
    };
    let before = redness(&viewer);
    viewer.until(|it| it.game.blocked_for().is_some());
    assert!(redness(viewer.wait(0.3)) > before + 15.0);
}

#[test]
fn a_lifted_marble_floats_off_and_does_not_just_vanish() {
    let mut viewer = piled_up(Mode::Relaxed);
    viewer.view.set_hand(Some(Throw::drop_at(Spot::nearest(700.0))));
    let top = viewer.wait(2.0).game.marbles().last().unwrap().center;
    viewer.until_event(|event| matches!(event, Event::Lifted { .. }));
    let [soon, later, last] =
        [0.3, 0.7, 0.5].map(|it| around(&viewer.wait(it).screen(SIZE), top, 0.5 * R));
    assert!(difference(&soon, &last) > 60.0);
    assert_eq!(difference(&later, &last), 0.0);
}

#[test]
fn a_view_settles_on_the_picture_that_a_seek_would_give() {
    let level = floor(&[(382.0, Color::Red), (418.0, Color::Red), (60.0, Color::Blue)]);
    let mut viewer = holding(&level, Mode::Normal, Color::Red);
    viewer.throw(400.0, 0).until_event(|event| matches!(event, Event::Matched { .. }));
    assert!(
        !viewer.view.is_settled() && viewer.screen(SIZE).pixels() != bare(&viewer.game).pixels()
    );
    viewer.until(|it| it.view.is_settled());
    assert!(viewer.screen(SIZE).pixels() == bare(&viewer.game).pixels());
    assert_eq!(viewer.view.paced(Tick(1).seconds()), Tick(1).seconds());
}

#[test]
fn levels_that_share_a_cache_do_not_share_their_fixtures() {
    let (cache, mut level) = (&mut Cache::default(), floor(&[(60.0, Color::Red)]));
    let size = Size::new(320, 180);
    let without = holding(&level, Mode::Normal, Color::Red).screen_with(size, cache);
    level.pins.push(Pin::new(Point::new(400.0, 300.0)));
    let with = holding(&level, Mode::Normal, Color::Red).screen_with(size, cache);
    assert!(with.pixels() != without.pixels());
}

#[test]
fn a_window_of_any_size_is_filled() {
    for (&backdrop, &mode) in Backdrop::ALL.iter().zip(Mode::ALL.iter().cycle()) {
        let mut viewer = holding(&showroom(backdrop), mode, Color::Red);
        viewer.view.set_guide(true);
        viewer.throw(400.0, 0).wait(0.1);
        for (width, height) in [(0, 0), (1, 1), (3, 400), (900, 2), (333, 217)] {
            let screen = viewer.screen(Size::new(width, height));
            let clear = screen.pixels().iter().filter(|&&it| it >> 24 < 250).count();
            assert_eq!(clear, 0, "{backdrop:?} at {width} by {height}");
        }
    }
}

#[test]
fn a_draft_with_wild_values_has_a_thumbnail_with_its_marbles_in_it() {
    let size = Size::new(160, 102);
    let thumbnail = |level: &Level| {
        let rect = Rect::from_min_size(pos2(0.0, 0.0), size.vector());
        Image::painted(size, |painter| Marbles::thumbnail(level, painter, rect))
    };
    for wild in [f64::NAN, f64::INFINITY, -1e30, 1e9, 0.0] {
        let (mut level, at) = (Level::new(""), Point::new(wild, 300.0));
        level.ramps.push(Ramp::new(at, Point::new(100.0, wild)));
        level.bowls.push(Bowl::new(Point::new(400.0, 300.0), wild));
        level.pins.push(Pin::new(at));
        level.springs.extend([Pad::new(at), Pad::new(Point::new(100.0, 200.0))]);
        (level.springs[1].width, level.springs[1].height, level.tuning.radius) = (wild, wild, wild);
        let without = thumbnail(&level);
        level.marbles = floor(&[(700.0, Color::Red)]).marbles;
        assert!(thumbnail(&level).pixels() != without.pixels(), "{wild}");
    }
}

#[test]
fn a_bowl_of_a_whole_turn_is_a_ring() {
    let size = Size::new(200, 150);
    let changed_by = |arc| {
        let mut level = Level::new("");
        let rect = Rect::from_min_size(pos2(0.0, 0.0), size.vector());
        let bare = Image::painted(size, |painter| Marbles::thumbnail(&level, painter, rect));
        level.bowls.push(Bowl::new(Point::new(400.0, 300.0), 150.0));
        level.bowls[0].arc = Degrees(arc);
        let drawn = Image::painted(size, |painter| Marbles::thumbnail(&level, painter, rect));
        bare.pixels().iter().zip(drawn.pixels()).filter(|(before, after)| before != after).count()
    };
    assert!(changed_by(360.0) > changed_by(180.0) * 3 / 2);
}
