//! What the pixels of Chomp must show, and what they must not.

use emath::{Rect, pos2, vec2};
use peg_core::chomp::{Chomp, Event, Ground, Input, Level, Maze, Tile};
use peg_core::space::Look;
use peg_core::{Degrees, Seconds, Tick};
use peg_render::chomp::{ChompView, Layout};
use peg_render::solid::FirstPerson;
use peg_render::{Cache, Drawn, Image, Painter, Size, View};

use super::{CHERRY, POISON, level, watch};
use crate::viewer::Viewer;

/// In this size, a unit of the layout is one pixel.
const STAGE: Size = Size::new(1136, 640);
const SMALL: Size = Size::new(284, 160);

fn crop(image: &Image, rect: Rect) -> Vec<u32> {
    let rows = image.pixels().chunks(image.size().width as usize);
    let rows = rows.take(rect.bottom() as usize).skip(rect.top() as usize);
    rows.flat_map(|row| row[rect.left() as usize..rect.right() as usize].to_vec()).collect()
}

fn parts(pixel: u32) -> [i32; 3] {
    [16, 8, 0].map(|shift| (pixel >> shift & 0xff) as i32)
}

/// The share of the pixels that differ by more than rounding could make them.
fn difference(one: &[u32], other: &[u32]) -> f32 {
    let differ = |&(&one, &other): &(&u32, &u32)| {
        parts(one).into_iter().zip(parts(other)).any(|(one, other)| (one - other).abs() > 2)
    };
    one.iter().zip(other).filter(differ).count() as f32 / one.len() as f32
}

/// How many pixels have a red, a green and a blue of which this is so.
fn count(pixels: &[u32], is_it: fn([i32; 3]) -> bool) -> usize {
    pixels.iter().filter(|&&pixel| is_it(parts(pixel))).count()
}

fn is_venom([red, green, blue]: [i32; 3]) -> bool {
    green > 170 && green > red + 60 && green > blue + 120
}

fn is_jelly([red, green, blue]: [i32; 3]) -> bool {
    red > green + 60 && blue > green + 70
}

fn bare(viewer: &Viewer<Chomp>, cache: &mut Cache) -> Image {
    let mut image = Image::new(SMALL);
    let painter = &mut Painter::new(image.pixels_mut(), SMALL, cache);
    viewer.view.draw_bare(&viewer.game, painter, painter.visible(), 1.0);
    image
}

fn scene(viewer: &Viewer<Chomp>) -> Vec<u32> {
    bare(viewer, &mut Cache::default()).pixels().to_vec()
}

fn with(tile: Tile, ground: Ground) -> Level {
    let mut level = level();
    level.maze.set(tile, ground);
    level
}

fn minimap(viewer: &Viewer<Chomp>) -> Vec<u32> {
    // The test's maze is wider than tall, and so fills only the bottom of the room.
    let room = Layout::of(STAGE).map.shrink(6.0);
    crop(&viewer.screen(STAGE), room.with_min_y(room.bottom() - 136.0))
}

#[test]
fn the_minimap_shows_balls_and_cherries_but_poison_as_bare_floor() {
    let [floor, poison, ball, cherry] =
        [Ground::Floor, Ground::Poison, Ground::Ball, Ground::Cherry]
            .map(|ground| minimap(&watch(&with(POISON, ground), true)));
    assert!(poison == floor);
    assert!(ball != floor && cherry != floor && cherry != ball);
}

#[test]
fn the_minimap_shows_the_heading_and_where_the_enemies_are() {
    let mut viewer = watch(&level(), false);
    let at_first = minimap(&viewer);
    assert!(minimap(viewer.clone().wait(0.5)) != at_first);
    viewer.view.viewpoint_mut().live = Some(Look::nearest(Degrees(90.0), Degrees(0.0)).into());
    assert!(minimap(&viewer) != at_first);
}

#[test]
fn poison_is_plain_to_see_from_three_tiles_off() {
    let venom = |ground| count(watch(&with(POISON, ground), true).screen(STAGE).pixels(), is_venom);
    assert!(venom(Ground::Poison) > venom(Ground::Floor) + 500);
}

/// The share of the middle of the view that the jaws hide in each frame of a walk.
fn hidden_on_a_walk(frames: u32) -> Vec<f32> {
    let mut level = with(POISON, Ground::Floor);
    level.maze.set(Tile::new(7, 8), Ground::Cherry);
    let (mut viewers, mut cache) =
        ([true, false].map(|jaws| watch(&level, jaws)), Cache::default());
    viewers.iter_mut().for_each(|viewer| _ = viewer.walk());
    let middle = Rect::from_center_size(pos2(142.0, 80.0), vec2(80.0, 80.0));
    let frame = |_| {
        let [jaws, plain] = viewers.each_mut().map(|viewer| {
            viewer.frame();
            crop(&bare(viewer, &mut cache), middle)
        });
        difference(&jaws, &plain)
    };
    (0..frames).map(frame).collect()
}

#[test]
fn the_jaws_hide_the_view_for_a_split_second_at_most_three_times_in_two_seconds() {
    let hidden = hidden_on_a_walk(180);
    let is_shut = |frame: usize| hidden[frame] > 0.98;
    let bites: Vec<_> = (1..hidden.len()).filter(|&it| is_shut(it) && !is_shut(it - 1)).collect();
    assert!(bites.len() >= 3, "{bites:?}");
    assert!(bites.windows(2).all(|pair| pair[1] - pair[0] >= 40), "{bites:?}");
    assert!(bites.iter().all(|&frame| hidden.get(frame + 10).is_none_or(|&it| it < 0.98)));
    assert!(hidden.iter().filter(|&&share| share < 0.02).count() > hidden.len() / 2);
    assert!(
        hidden.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.5),
        "they shut in two frames"
    );
}

#[test]
fn the_jaws_open_for_one_who_stops_in_mid_bite_and_never_cover_a_panel() {
    let mut viewers = [true, false].map(|jaws| watch(&level(), jaws));
    let both = |viewers: &[Viewer<Chomp>; 2], rect: Rect| {
        let [jaws, plain] = viewers.each_ref().map(|viewer| crop(&viewer.screen(STAGE), rect));
        difference(&jaws, &plain)
    };
    let layout @ Layout { window, .. } = Layout::of(STAGE);
    let middle = Rect::from_center_size(window.center(), vec2(400.0, 300.0));
    for viewer in &mut viewers {
        viewer.walk().until(|it| it.game.eater().travelled.0 > 3.85);
    }
    assert!(both(&viewers, middle) > 0.98);
    for panel in [layout.score, layout.clock, layout.arrival] {
        assert_eq!(both(&viewers, panel.shrink(8.0)), 0.0);
    }
    assert!(minimap(&viewers[0]) == minimap(&viewers[1]));
    viewers.iter_mut().for_each(|viewer| _ = viewer.halt().wait(0.5));
    assert!(both(&viewers, middle) < 0.02);
}

#[test]
fn poison_turns_the_view_green_and_a_cherry_warms_it() {
    let after = |ground: Ground| {
        let mut level = with(POISON, ground);
        level.maze.set(CHERRY, Ground::Floor);
        let mut viewer = watch(&level, false);
        viewer.walk().until(|it| it.game.eater().tile().y < POISON.y).halt().wait(0.6);
        let pixels = scene(&viewer);
        let total = |shift: u32| pixels.iter().map(|pixel| pixel >> shift & 0xff).sum::<u32>();
        [total(16), total(8), total(0)].map(|total| total as f32 / pixels.len() as f32)
    };
    let [plain, poison, cherry] = [Ground::Floor, Ground::Poison, Ground::Cherry].map(after);
    assert!(poison[1] - poison[0] > plain[1] - plain[0] + 25.0, "{poison:?} {plain:?}");
    assert!(cherry[0] - cherry[2] > plain[0] - plain[2] + 25.0, "{cherry:?} {plain:?}");
}

#[test]
fn the_head_bobs_unless_that_is_off_or_motion_is_reduced() {
    let walking = |head_bob: bool, is_reduced: bool| {
        let mut viewer = watch(&level(), false);
        viewer.view.viewpoint_mut().optics.head_bob = head_bob;
        viewer.view.set_reduced_motion(is_reduced);
        scene(viewer.walk().until(|it| it.game.eater().travelled.0 > 3.0))
    };
    assert!(walking(true, false) != walking(false, false));
    assert!(walking(true, true) == walking(false, false));
}

#[test]
fn a_sign_points_to_an_enemy_close_behind_but_not_to_one_in_view() {
    let mut viewer = watch(&level(), false);
    let edge = Rect::from_center_size(pos2(568.0, 540.0), vec2(260.0, 100.0));
    let alarm = |viewer: &Viewer<Chomp>| {
        count(&crop(&viewer.screen(STAGE), edge), |[red, green, _]| red > 245 && green < 60)
    };
    assert_eq!(alarm(&viewer), 0);
    viewer.until(|it| it.steps_to_enemy() <= 1);
    viewer.look_at(viewer.game.enemies()[0].feet.place()).wait(0.1);
    assert_eq!(alarm(&viewer), 0);
    viewer.give(Input::Look(viewer.game.eater().look.turned(Degrees(180.0)))).wait(0.1);
    assert!(alarm(&viewer) > 200);
}

#[test]
fn the_view_turns_to_the_captor_before_it_settles() {
    let mut viewer = watch(&level(), false);
    viewer.until(|it| it.steps_to_enemy() <= 1).look_at(Maze::middle(Tile::new(7, 10)));
    let jelly = |viewer: &Viewer<Chomp>| {
        count(
            &crop(
                &bare(viewer, &mut Cache::default()),
                Rect::from_x_y_ranges(122.0..=162.0, 40.0..=120.0),
            ),
            is_jelly,
        )
    };
    assert_eq!(jelly(viewer.until_caught()), 0);
    assert!(!viewer.view.is_settled());
    let last = viewer.until(|it| it.view.is_settled()).screen(SMALL);
    assert!(jelly(&viewer) > 40 * 80 / 4, "it should fill a quarter of the middle");
    assert!(viewer.wait(1.0).screen(SMALL).pixels() == last.pixels());
}

#[test]
fn an_enemy_is_pale_while_a_cherry_lasts_and_blinks_before_it_ends() {
    let mut viewer = watch(&with(Tile::new(7, 8), Ground::Cherry), false);
    let is_pale = |viewer: &Viewer<Chomp>| {
        count(&minimap(viewer), |[red, green, blue]| red > 180 && green < 80 && blue > 200) == 0
    };
    assert!(!is_pale(&viewer));
    viewer.walk().until_event(|event| matches!(event, Event::AteCherry { .. })).halt();
    let mut looks = |left: f64| {
        viewer.until(|it| it.game.cherry_left() <= Some(Seconds(left).ticks()));
        [(); 4].map(|()| is_pale(viewer.wait(0.1)))
    };
    assert_eq!(looks(4.0), [true; 4]);
    let ending = looks(1.5);
    assert!(ending.contains(&true) && ending.contains(&false));
}

#[test]
fn a_view_made_after_a_seek_shows_what_one_that_watched_does() {
    let mut viewer = watch(&level(), true);
    viewer.walk().until(|it| it.game.eater().tile() == CHERRY).halt().wait(2.0);
    assert!(viewer.game.cherry_left() > Some(Tick(0)));
    let sought = Viewer::watching(viewer.game.clone());
    assert!(difference(sought.screen(STAGE).pixels(), viewer.screen(STAGE).pixels()) < 0.001);
    assert!(ChompView::new(&viewer.game).is_settled());
}

#[test]
fn every_pixel_is_drawn_in_a_window_of_any_size() {
    let mut viewer = watch(&level(), true);
    viewer.walk().wait(2.9);
    for (width, height) in [(0, 0), (1, 1), (3, 500), (900, 2), (333, 217)] {
        let screen = viewer.screen(Size::new(width, height));
        assert!(screen.pixels().iter().all(|pixel| pixel >> 24 == 0xff), "{width}x{height}");
    }
}

#[test]
fn a_thumbnail_fills_its_place_even_for_a_level_that_breaks_the_rules() {
    for level in
        [level(), Level::new("Empty", Maze::new(0, 0)), Level::new("Solid", Maze::new(3, 3))]
    {
        let (mut image, mut cache) = (Image::new(SMALL), Cache::default());
        let rect = Rect::from_min_size(pos2(20.0, 10.0), vec2(200.0, 120.0));
        Chomp::thumbnail(&level, &mut Painter::new(image.pixels_mut(), SMALL, &mut cache), rect);
        assert!(crop(&image, rect).iter().all(|pixel| pixel >> 24 == 0xff));
        assert_eq!(image.pixels().iter().filter(|&&pixel| pixel != 0).count(), 200 * 120);
    }
}
