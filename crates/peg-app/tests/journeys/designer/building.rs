//! Placing, moving, sizing and deleting pieces.

use egui::{Event, Key, Modifiers, PointerButton, TouchPhase};
use peg_core::pegs::{BlockShape, Brick, Color, Motion, PegShape};
use peg_core::{Degrees, Point, Seconds};

use super::{Desk, NONE, THREE, with_each_hand};
use crate::author::Hand;

const BLOCK: &str = r#""pegs": [], "blocks": [{"x": 400, "y": 300}]"#;

#[test]
fn a_tap_places_what_the_palette_holds_and_the_counts_follow() {
    with_each_hand(NONE, |desk| {
        desk.one_step(|desk| desk.tap_board((100.0, 200.0)));
        for (choice, x) in
            [("Blue: Ka-Boom", 200.0), ("Brick", 300.0), ("Block", 400.0), ("Triangle", 500.0)]
        {
            desk.press_each(&[choice]);
            desk.tap_board((x, 200.0));
        }
        assert_eq!(desk.places(), [(100.0, 200.0), (200.0, 200.0), (300.0, 200.0)]);
        assert_eq!(desk.colors(), [Color::Orange, Color::Blue, Color::Blue]);
        let level = desk.level();
        assert_eq!(level.pegs[2].shape, PegShape::Brick(Brick::default()));
        assert_eq!(
            [level.blocks[0].shape, level.blocks[1].shape],
            [BlockShape::Box, BlockShape::Triangle]
        );
        assert!(
            ["Pegs: 3", "orange: 1", "blue: 2", "green: 0", "Blocks: 2"]
                .iter()
                .all(|count| desk.sees(count))
        );
    });
}

#[test]
fn a_drag_moves_a_piece_and_stops_at_the_edges_of_the_board() {
    with_each_hand(THREE, |desk| {
        desk.one_step(|desk| desk.drag((300.0, 380.0), (500.0, 300.0)));
        assert_eq!(desk.places()[2], (500.0, 300.0));
        desk.drag((500.0, 300.0), (830.0, 40.0));
        assert_eq!(desk.places()[2], (790.0, 110.0));
    });
}

#[test]
fn a_drag_onto_another_piece_slides_to_the_nearest_free_place() {
    with_each_hand(THREE, |desk| {
        desk.drag((300.0, 380.0), (165.0, 260.0));
        assert_eq!(desk.places()[2], (180.0, 260.0));
    });
}

#[test]
fn a_long_press_deletes_and_a_short_one_selects() {
    with_each_hand(THREE, |desk| {
        let hold = |desk: &mut Desk, seconds| {
            desk.hand_event(TouchPhase::Start, desk.at((160.0, 260.0)));
            desk.wait(seconds);
            desk.hand_event(TouchPhase::End, desk.at((160.0, 260.0)));
            desk.wait(0.1);
        };
        hold(desk, 0.3);
        assert!(desk.sees("1 SELECTED"));
        desk.one_step(|desk| hold(desk, 1.0));
        assert_eq!(desk.places(), [(100.0, 200.0), (300.0, 380.0)]);
    });
}

#[test]
fn a_right_click_deletes() {
    let mut desk = Desk::new(Hand::Mouse, THREE);
    let (pos, button) = (desk.at((100.0, 200.0)), PointerButton::Secondary);
    desk.send([true, false].map(|pressed| Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: Modifiers::NONE,
    }));
    assert_eq!(desk.places(), [(160.0, 260.0), (300.0, 380.0)]);
}

#[test]
fn the_eraser_takes_what_it_taps_or_is_dragged_across() {
    with_each_hand(THREE, |desk| {
        desk.press_each(&["Eraser"]);
        assert_eq!(desk.one_step(|desk| desk.drag((100.0, 200.0), (200.0, 300.0))).pegs.len(), 1);
        desk.tap_board((300.0, 380.0));
        assert!(desk.level().pegs.is_empty());
    });
}

#[test]
fn escape_or_a_cancelled_touch_puts_a_dragged_piece_back() {
    with_each_hand(THREE, |desk| {
        let (before, to) = (desk.level(), desk.at((600.0, 300.0)));
        desk.hand_event(TouchPhase::Start, desk.at((300.0, 380.0)));
        desk.hand_event(TouchPhase::Move, to);
        match desk.hand {
            Hand::Mouse => desk.tap(Key::Escape),
            Hand::Finger => desk.touch(TouchPhase::Cancel, to),
        }
        desk.hand_event(TouchPhase::End, to);
        assert_eq!(desk.level(), before);
    });
}

#[test]
fn the_sliders_turn_a_piece_and_take_its_sizes_up_to_double() {
    with_each_hand(&format!(r#"{THREE}, "blocks": [{{"x": 500, "y": 300}}]"#), |desk| {
        desk.tap_board((300.0, 380.0));
        let level = desk.one_step(|desk| desk.slide("Radius", 1.0));
        assert_eq!(level.pegs[2].shape, PegShape::Round { radius: 20.0 });
        desk.tap_board((500.0, 300.0));
        desk.slide("Width", 1.0);
        desk.slide("Height", 1.0);
        let block = desk.one_step(|desk| desk.slide("Rotation", 0.5)).blocks[0];
        assert_eq!((block.width, block.height, block.angle), (120.0, 40.0, Degrees(180.0)));
        assert_eq!(block.center, Point::new(500.0, 300.0));
    });
}

#[test]
fn oscillate_gives_a_block_a_circle_whose_four_handles_set_its_spring() {
    with_each_hand(BLOCK, |desk| {
        desk.tap_board((400.0, 300.0));
        assert!(!desk.sees("Spring handle"));
        desk.one_step(|desk| desk.press_each(&["Oscillate"]));
        let drags = [
            (1, (500.0, 400.0), 100.0),
            (2, (340.0, 360.0), 60.0),
            (3, (100.0, 20.0), 160.0),
            (4, (405.0, 295.0), 40.0),
        ];
        for (handle, to, radius) in drags {
            let level =
                desk.one_step(|desk| desk.drag_handle(&format!("Spring handle {handle}"), to));
            assert_eq!(level.blocks[0].spring, Some(radius));
        }
        desk.press_each(&["Oscillate"]);
        assert_eq!(desk.level().blocks[0].spring, None);
    });
}

#[test]
fn a_selection_is_set_turning_or_shuttling_and_its_mover_goes_where_it_goes() {
    with_each_hand(BLOCK, |desk| {
        desk.tap_board((400.0, 300.0));
        desk.one_step(|desk| desk.press_each(&["Mover: turn about a point"]));
        desk.one_step(|desk| desk.drag_handle("Pivot", (400.0, 360.0)));
        desk.slide("Period", 0.0);
        desk.slide("Phase", 0.5);
        desk.press_each(&["Clockwise"]);
        desk.drag((400.0, 300.0), (300.0, 300.0));
        let mover = desk.level().movers[0];
        assert_eq!(
            mover.motion,
            Motion::Turn { pivot: Point::new(300.0, 360.0), clockwise: false }
        );
        assert_eq!((mover.period, mover.phase), (Seconds(1.0), 0.5));

        desk.press_each(&["Mover: shuttle along a line"]);
        desk.drag_handle("End of the line", (350.0, 400.0));
        let level = desk.level();
        assert_eq!(
            (level.movers.len(), level.movers[0].motion),
            (1, Motion::Shuttle { dx: 50.0, dy: 100.0 })
        );
        desk.press_each(&["Mover: shuttle along a line"]);
        assert_eq!((desk.level().movers.len(), desk.level().blocks[0].mover), (0, None));
    });
}

/// Draws with a tool on an empty board, and returns where the pegs are.
fn laid(desk: &mut Desk, tool: &str, stroke: &[(f32, f32)]) -> Vec<Point> {
    desk.press_each(&["Select all", "Delete", tool]);
    let stroke: Vec<_> = stroke.iter().map(|&at| desk.at(at)).collect();
    desk.one_step(|desk| desk.stroke(&stroke)).pegs.iter().map(|peg| peg.center).collect()
}

/// The least and the most distance from each peg to the next.
fn pitches(pegs: &[Point]) -> (f64, f64) {
    let pitches = || pegs.windows(2).map(|pair| pair[0].distance(pair[1]));
    (pitches().fold(f64::INFINITY, f64::min), pitches().fold(0.0, f64::max))
}

// Pegs are 20 wide and 10 apart, so each takes 30 of a path or a little more.
#[test]
fn each_pattern_tool_lays_pegs_evenly_along_its_shape() {
    with_each_hand(NONE, |desk| {
        let line = laid(desk, "Line", &[(100.0, 200.0), (400.0, 200.0)]);
        assert_eq!(
            line,
            (0..=10)
                .map(|place| Point::new(100.0 + 30.0 * f64::from(place), 200.0))
                .collect::<Vec<_>>()
        );

        let ring = laid(desk, "Ring", &[(400.0, 300.0), (500.0, 300.0)]);
        assert_eq!(ring.len(), 20);
        assert!(
            ring.iter().all(|peg| (peg.distance(Point::new(400.0, 300.0)) - 100.0).abs() < 0.05)
        );

        // A chord of 200 that bends through 120 degrees has its centre 100 / tan 60 below it.
        let arc = laid(desk, "Arc", &[(300.0, 300.0), (500.0, 300.0)]);
        assert!(
            arc.len() == 9
                && arc
                    .iter()
                    .all(|peg| (peg.distance(Point::new(400.0, 357.735)) - 115.47).abs() < 0.05)
        );

        let spiral = laid(desk, "Spiral", &[(400.0, 290.0), (560.0, 290.0)]);
        let radii: Vec<_> =
            spiral.iter().map(|peg| peg.distance(Point::new(400.0, 290.0))).collect();
        assert!(radii.is_sorted() && (radii[radii.len() - 1] - 160.0).abs() < 0.05, "{radii:?}");

        let curve = laid(desk, "Curve pen", &[(100.0, 200.0), (300.0, 300.0), (500.0, 200.0)]);
        assert!(
            curve.iter().all(|peg| (peg.y - 300.0 + (peg.x - 300.0).abs() / 2.0).abs() < 6.0),
            "{curve:?}"
        );

        for pegs in [ring, arc, spiral, curve] {
            let (least, most) = pitches(&pegs);
            assert!(least > 28.5 && most < 33.0 && most - least < 1.5, "{least} to {most}");
        }

        // Rows of four and of three, staggered.
        assert_eq!(laid(desk, "Grid", &[(100.0, 200.0), (195.0, 265.0)]).len(), 4 + 3 + 4);
    });
}

#[test]
fn the_mirror_places_moves_and_deletes_on_both_sides() {
    with_each_hand(NONE, |desk| {
        desk.press_each(&["Mirror"]);
        desk.tap_board((100.0, 200.0));
        desk.tap_board((395.0, 400.0));
        assert_eq!(desk.places(), [(100.0, 200.0), (700.0, 200.0), (400.0, 400.0)]);
        desk.drag((100.0, 200.0), (398.0, 300.0));
        assert_eq!(desk.places()[..2], [(390.0, 300.0), (410.0, 300.0)]);
        desk.press_each(&["Delete"]);
        assert_eq!(desk.places(), [(400.0, 400.0)]);
    });
}

#[test]
fn snapping_keeps_to_a_grid_of_twenty() {
    with_each_hand(NONE, |desk| {
        desk.press_each(&["Snap to grid"]);
        desk.tap_board((106.0, 213.0));
        assert_eq!(desk.places(), [(100.0, 220.0)]);
        desk.drag((100.0, 220.0), (247.0, 309.0));
        desk.press_each(&["Nudge right"]);
        assert_eq!(desk.places(), [(260.0, 300.0)]);
    });
}

#[test]
fn a_ring_centred_on_the_mirror_is_laid_once_and_turns_as_one() {
    with_each_hand(NONE, |desk| {
        desk.press_each(&["Mirror"]);
        let ring = laid(desk, "Ring", &[(406.0, 300.0), (486.0, 300.0)]);
        assert_eq!(ring.len(), 16);
        assert!(ring.iter().all(|peg| {
            ring.iter().any(|twin| twin.distance(Point::new(800.0 - peg.x, peg.y)) < 0.05)
        }));
        desk.press_each(&["Mover: turn about a point"]);
        let level = desk.level();
        assert!(level.movers.len() == 1 && level.pegs.iter().all(|peg| peg.mover == Some(0)));
    });
}

#[test]
fn the_sliders_reshape_a_pattern_that_was_just_laid() {
    with_each_hand(THREE, |desk| {
        desk.press_each(&["Line"]);
        desk.drag((400.0, 200.0), (700.0, 200.0));
        desk.slide("Gap", 1.0);
        assert_eq!(desk.places()[3..], [400.0, 500.0, 600.0, 700.0].map(|x| (x, 200.0)));
        desk.press_each(&["Undo"]);
        assert_eq!(desk.places().len(), 3 + 11);
    });
}

#[test]
fn a_group_that_is_moved_to_make_room_for_its_sweep_says_so() {
    with_each_hand(r#""pegs": [], "blocks": [{"x": 400, "y": 110}]"#, |desk| {
        desk.press_each(&["Select all", "Mover: turn about a point"]);
        assert!(desk.sees("Moved, so that"));
        // Its corners are √1000 from its middle, and must stay below 100.
        assert_eq!(desk.level().blocks[0].center, Point::new(400.0, 132.0));
    });
}
