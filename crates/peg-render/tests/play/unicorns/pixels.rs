//! What must be so of any picture of Unicorns, whatever its art.

use emath::{Pos2, Rect, pos2, vec2};
use peg_core::unicorns::{
    Backdrop, Decoration, Event, Facing, Input, Level, Map, Motif, Placement, Refusal, Tile,
    Unicorns,
};
use peg_render::unicorns::{Grid, Layout, draw_draft};
use peg_render::{Drawn, Image, Size, View};

use super::{arrow, level, showroom, watch};
use crate::viewer::{FRAME, Viewer};

/// Half of the stage, so a pixel is two of its units.
const SIZE: Size = Size::new(568, 320);

/// The least rectangle that holds every pixel in which two pictures differ.
fn difference(one: &Image, other: &Image) -> Rect {
    let width = one.size().width;
    let pairs = one.pixels().iter().zip(other.pixels()).zip(0..);
    let places = pairs.filter(|((a, b), _)| a != b).map(|(_, it)| (it % width, it / width));
    Rect::from_points(&places.map(|(x, y)| pos2(x as f32, y as f32)).collect::<Vec<_>>())
}

/// Where a tile is in a picture of [`SIZE`].
fn square(level: &Level, tile: Tile) -> Rect {
    Layout::of(SIZE).grid(&level.map).square(tile) / 2.0
}

#[test]
fn any_map_fits_any_window_clear_of_the_buttons_and_each_tile_is_found_where_it_is_drawn() {
    for (width, height) in [(1280, 720), (611, 977), (3440, 900), (800, 600), (1, 1)] {
        let layout = Layout::of(Size::new(width, height));
        let ends = [layout.pause, layout.finish];
        let places = [&layout.buttons[..], &layout.speeds, &ends, &[layout.board]].concat();
        for (index, place) in places.iter().enumerate() {
            assert!(places[..index].iter().all(|other| !other.intersects(*place)));
        }
        for map in [Map::new(3, 1), Map::new(1, 24), Map::new(Map::MAX_COLUMNS, Map::MAX_ROWS)] {
            let grid = layout.grid(&map);
            assert!(layout.board.contains_rect(grid.bounds()));
            assert!(map.tiles().all(|(tile, _)| grid.tile_at(grid.center(tile)) == Some(tile)));
            for outside in [grid.origin - vec2(0.1, 0.0), grid.bounds().max + vec2(0.1, 0.1)] {
                assert_eq!(grid.tile_at(outside), None);
            }
        }
    }
}

#[test]
fn every_pixel_is_painted_in_a_window_of_any_shape() {
    let mut viewer = watch(&showroom(Backdrop::Storm));
    viewer.wait(1.0);
    for (width, height) in [(0, 0), (1, 1), (7, 300), (400, 3), (333, 211)] {
        let screen = viewer.screen(Size::new(width, height));
        assert!(screen.pixels().iter().all(|pixel| pixel >> 24 == 0xff), "{width}x{height}");
    }
}

#[test]
fn the_hover_and_the_ghost_mark_their_own_tile_and_never_the_sky() {
    let level = level(&["S....G", "##.###"]);
    let plain = watch(&level);
    for (x, y, is_path) in [(2, 1, true), (4, 1, false)] {
        let (mut hovered, mut haunted) = (plain.clone(), plain.clone());
        hovered.view.set_hover(Some(Tile::new(x, y)));
        haunted.view.set_ghost(Some(arrow(x, y, Facing::Up)));
        for viewer in [hovered, haunted] {
            let changed = difference(&plain.screen(SIZE), &viewer.screen(SIZE));
            assert_eq!(changed.is_positive(), is_path);
            assert!(!is_path || square(&level, Tile::new(x, y)).contains_rect(changed));
        }
    }
}

#[test]
fn creatures_move_between_ticks_unless_the_game_is_paused() {
    let mut viewer = watch(&level(&["S....G"]));
    viewer.wait(0.8);
    let moves = |Viewer { view, game, .. }: &Viewer<Unicorns>| {
        let [early, late] =
            [0.0, 1.0].map(|it| Image::painted(SIZE, |painter| view.draw(game, painter, it)));
        difference(&early, &late).is_positive()
    };
    assert!(moves(&viewer));
    viewer.view.set_paused(true);
    assert!(!moves(&viewer));
}

#[test]
fn a_pause_comes_to_rest_and_a_refusal_leaves_no_trace() {
    let mut viewer = watch(&showroom(Backdrop::Space));
    viewer.wait(1.2).view.set_paused(true);
    let before = viewer.rest().screen(SIZE);
    assert!(before.pixels() == viewer.rest().screen(SIZE).pixels());

    let mut viewer = watch(&level(&["S....G"]));
    viewer.view.set_reduced_motion(true);
    let before = viewer.screen(SIZE);
    viewer.view.refuse(Tile::new(5, 0), Refusal::NotEmpty);
    assert!(!viewer.view.is_settled());
    assert!(difference(&before, &viewer.screen(SIZE)).is_positive());
    assert!(before.pixels() == viewer.rest().screen(SIZE).pixels());
}

#[test]
fn a_planned_arrow_grows_in_and_ends_as_a_new_view_shows_it() {
    let mut viewer = watch(&level(&["S....G"]));
    viewer.view.set_reduced_motion(true);
    viewer.game =
        viewer.game.planned(&[Input::Place(arrow(3, 0, Facing::Left))], &mut peg_core::Discard);
    let mut fresh = Viewer::watching(viewer.game.clone());
    fresh.view.set_reduced_motion(true);
    let whole = fresh.screen(SIZE);
    viewer.view.animate(&viewer.game, FRAME);
    assert!(difference(&whole, &viewer.screen(SIZE)).is_positive());
    assert!(whole.pixels() == viewer.rest().screen(SIZE).pixels());
}

#[test]
fn a_level_that_is_lost_says_so_and_then_comes_to_rest() {
    let mut level = level(&["S.....cG"]);
    (level.herd, level.clouds) = (1, vec![Placement::new(Tile::new(4, 0), Facing::Left)]);
    let mut viewer = watch(&level);
    let told =
        viewer.until_event(|event| matches!(event, Event::Lost { .. })).wait(0.5).screen(SIZE);
    let rested = viewer.until(|it| it.view.is_settled()).screen(SIZE);
    assert!(difference(&told, &rested).contains(pos2(284.0, 85.0)), "the ribbon is not there");
    assert!(rested.pixels() == viewer.wait(1.0).screen(SIZE).pixels());
}

#[test]
fn reduced_motion_stops_the_rain() {
    let mut level = level(&["S....G"]);
    level.backdrop = Backdrop::Storm;
    for is_reduced in [false, true] {
        let mut viewer = watch(&level);
        viewer.view.set_reduced_motion(is_reduced);
        let changed = difference(&viewer.screen(SIZE), &viewer.wait(0.2).screen(SIZE));
        let near_the_herd = square(&level, Tile::new(0, 0)).expand(40.0);
        assert_eq!(near_the_herd.contains_rect(changed), is_reduced, "{changed}");
    }
}

#[test]
fn the_goal_changes_colour_with_the_last_coin_and_not_before() {
    let mut level = level(&["Sc.c....G"]);
    level.herd = 1;
    let (mut viewer, goal) = (watch(&level), square(&level, Tile::new(8, 0)));
    let roof = goal.center() - vec2(0.0, 0.64 * goal.height());
    let is_pink = |viewer: &Viewer<Unicorns>| {
        let pixel =
            viewer.screen(SIZE).pixels()[roof.y as usize * SIZE.width as usize + roof.x as usize];
        let [_, red, green, _] = pixel.to_be_bytes();
        red.saturating_sub(green) > 60
    };
    assert!(!is_pink(viewer.until(|it| it.game.coins_left() == 1).wait(0.8)));
    assert!(is_pink(viewer.until_event(|event| matches!(event, Event::Opened { .. })).wait(1.6)));
}

#[test]
fn a_draft_that_breaks_every_rule_keeps_to_its_area() {
    let mut broken = level(&["SS#G", "c#G."]);
    broken.clouds.push(Placement::new(Tile::new(255, 255), Facing::Up));
    broken.decorations.push(Decoration::new(Tile::new(9, 9), Motif::Sun));
    let area = Rect::from_min_size(pos2(40.0, 30.0), vec2(200.0, 120.0));
    for level in [broken, Level::new("", Map::new(0, 0))] {
        let grid = Grid { origin: Pos2::ZERO, ..Grid::fit(&level.map, area, 80.0) };
        let draft =
            Image::painted(SIZE, |it| draw_draft(it, area, &level, &grid, &[Tile::new(0, 1)]));
        for picture in [draft, Image::painted(SIZE, |it| Unicorns::thumbnail(&level, it, area))] {
            let expected = Rect::from_min_max(area.min, area.max - vec2(1.0, 1.0));
            assert_eq!(difference(&picture, &Image::new(SIZE)), expected);
        }
    }
}

#[test]
fn a_wide_walkway_has_no_seam_at_any_scale() {
    let level = level(&["....", "....", "....", "...."]);
    let area = Rect::from_min_size(Pos2::ZERO, vec2(200.0, 200.0));
    for side in [17.0, 23.37, 32.0, 40.5] {
        let grid = Grid { origin: pos2(10.3, 9.5), side, columns: 4, rows: 4 };
        let picture =
            Image::painted(Size::new(200, 200), |it| draw_draft(it, area, &level, &grid, &[]));
        let inside = grid.bounds().shrink(side / 2.0);
        for (pixel, index) in picture.pixels().iter().zip(0u16..) {
            // The day's sky is blue, and its walkways are green.
            let ([.., green, blue], at) =
                (pixel.to_be_bytes(), pos2((index % 200).into(), (index / 200).into()));
            assert!(!inside.contains(at) || green > blue, "sky at {at} with sides of {side}");
        }
    }
}
