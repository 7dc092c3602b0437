//! The rules of Unicorns, in a player's words.

use egui::{Pos2, Rect, Vec2, vec2};
use peg_core::TICKS_PER_SECOND;
use peg_core::unicorns::{Creature, Facing, Item, Level, Speed};
use peg_render::theme::{ALARM, GOLD, MINT};
use peg_render::unicorns::{Icon, draw_award, draw_icon};
use peg_render::{Painter, Rgba, Text};

use crate::games::legend::{Step, draw_page};
use crate::games::{HelpPage, counted, whole_seconds};

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage { title: "The goal", draw: goal },
    HelpPage { title: "Arrows", draw: arrows },
    HelpPage { title: "Clouds and items", draw: clouds },
    HelpPage { title: "Time and speed", draw: time },
];

/// The side of a tile in the pictures.
const TILE: f32 = 62.0;

fn goal(painter: &mut Painter, page: Rect) {
    let steps: [Step; 3] = [
        (
            draw_herd,
            "The herd never stops",
            "Unicorns leave the start in single file, and trot on.",
        ),
        (
            draw_coins,
            "Collect every coin",
            "The goal is locked, and walked over, until the last is taken.",
        ),
        (draw_home, "Bring enough home", "Each level says how many, and how long you have."),
    ];
    let turns = [("Left", "if it can"), ("Right", "if it cannot"), ("Back", "at a dead end")];
    draw_page(painter, page, &steps, "Where the way ahead is blocked, a unicorn turns", &turns);
}

fn arrows(painter: &mut Painter, page: Rect) {
    let steps: [Step; 3] = [
        (draw_place, "Place", "Click an empty path. Drag as you do, and it points that way."),
        (draw_turn, "Turn", "Each click on an arrow turns it clockwise, by a quarter."),
        (draw_remove, "Remove", "Right-click an arrow, and you can use it somewhere else."),
    ];
    let most = Level::MAX_ARROWS.to_string();
    let facts =
        [(&*most, "at once, or fewer"), ("Any time", "paused or not"), ("Kept", "when you retry")];
    draw_page(
        painter,
        page,
        &steps,
        "An arrow steers all who come to the middle of its tile, and that means clouds too",
        &facts,
    );
}

fn clouds(painter: &mut Painter, page: Rect) {
    let steps: [Step; 3] = [
        (draw_cloud, "Clouds", "They wander as unicorns do, and catch any that they touch."),
        (draw_fire, "Fire", "It dries every cloud, which stands still and does no harm."),
        (draw_rainbow, "Rainbow", "It lets every unicorn burst the clouds that it touches."),
    ];
    let [lasts, warning] = [Item::LASTS, Item::WARNING].map(whole_seconds);
    let facts =
        [(&*lasts, "on the clock"), (&warning, "of warning"), ("Another", "restarts the time")];
    draw_page(painter, page, &steps, "An item works as soon as a unicorn walks on it", &facts);
}

fn time(painter: &mut Painter, page: Rect) {
    let steps: [Step; 3] = [
        (draw_plan, "Pause and plan", "The clock stops, and a trail shows where the herd will go."),
        (draw_clock, "Beat the clock", "Once enough are home, Finish ends the level at once."),
        (draw_awards, "Three horseshoes", "For a win, for the whole herd, and for time to spare."),
    ];
    let speeds = Speed::ALL.iter().map(|speed| {
        let tiles = u32::from(speed.paces()) * TICKS_PER_SECOND / u32::from(Creature::PACES);
        (format!("{}×", speed.factor()), format!("{} a second", counted(tiles, "tile")))
    });
    let speeds: Vec<_> = speeds.collect();
    draw_page(painter, page, &steps, "Speed hurries every creature, and never the clock", &speeds);
}

/// Lays three tiles of path in a row about `at`, with these things on them.
fn draw_row(painter: &mut Painter, at: Pos2, things: [Option<Icon>; 3]) {
    let places = [-1.0, 0.0, 1.0].map(|across| at + vec2(across * (TILE + 14.0), 22.0));
    places.into_iter().for_each(|place| draw_icon(painter, Icon::Path, place, 0.62 * TILE));
    for (place, thing) in places.into_iter().zip(things) {
        match thing {
            Some(arrow @ Icon::Arrow(_)) => draw_icon(painter, arrow, place, 0.42 * TILE),
            Some(thing) => draw_icon(painter, thing, place - vec2(0.0, 20.0), 0.56 * TILE),
            None => {}
        }
    }
}

fn draw_call(painter: &mut Painter, at: Pos2, words: &str, color: Rgba) {
    painter.text(at - vec2(0.0, 56.0), Text::new(words, 23.0).color(color).edged());
}

fn draw_herd(painter: &mut Painter, at: Pos2) {
    draw_row(painter, at, [Icon::Start, Icon::Unicorn, Icon::Unicorn].map(Some));
}

fn draw_coins(painter: &mut Painter, at: Pos2) {
    draw_row(painter, at, [Icon::Unicorn, Icon::Coin, Icon::LockedGoal].map(Some));
}

fn draw_home(painter: &mut Painter, at: Pos2) {
    draw_row(painter, at, [Icon::Unicorn, Icon::Unicorn, Icon::Goal].map(Some));
}

fn draw_place(painter: &mut Painter, at: Pos2) {
    draw_row(painter, at, [Some(Icon::Unicorn), Some(Icon::Arrow(Facing::Right)), None]);
    draw_call(painter, at, "Click", MINT);
}

fn draw_turn(painter: &mut Painter, at: Pos2) {
    draw_row(
        painter,
        at,
        [Facing::Up, Facing::Right, Facing::Down].map(|it| Some(Icon::Arrow(it))),
    );
    draw_call(painter, at, "Click again", MINT);
}

fn draw_remove(painter: &mut Painter, at: Pos2) {
    draw_row(painter, at, [Some(Icon::Arrow(Facing::Right)), Some(Icon::Destroy), None]);
    draw_call(painter, at, "Right-click", ALARM);
}

fn draw_cloud(painter: &mut Painter, at: Pos2) {
    draw_row(painter, at, [Some(Icon::Unicorn), None, Some(Icon::Cloud)]);
    draw_call(painter, at, "Look out!", ALARM);
}

fn draw_fire(painter: &mut Painter, at: Pos2) {
    draw_row(painter, at, [Icon::Unicorn, Icon::Item(Item::Fire), Icon::DryCloud].map(Some));
}

fn draw_rainbow(painter: &mut Painter, at: Pos2) {
    draw_row(painter, at, [Icon::Unicorn, Icon::Item(Item::Rainbow), Icon::Cloud].map(Some));
}

fn draw_plan(painter: &mut Painter, at: Pos2) {
    draw_row(painter, at, [Some(Icon::Unicorn), None, None]);
    for mark in [0, 1, 2, 4, 5_u8] {
        let tip = at + vec2(-16.0 + 20.0 * f32::from(mark), 16.0);
        for side in [-7.0, 7.0] {
            painter.line([tip + vec2(-7.0, side), tip], 3.5, Rgba::hex(0x9b30d0));
        }
    }
}

fn draw_clock(painter: &mut Painter, at: Pos2) {
    draw_icon(painter, Icon::Clock, at + Vec2::Y * 6.0, 56.0);
}

fn draw_awards(painter: &mut Painter, at: Pos2) {
    painter.glow(at, 100.0, GOLD.as_light() * 0.25);
    for (goal, across) in [-76.0, 0.0, 76.0].into_iter().enumerate() {
        draw_award(painter, goal, at + vec2(across, 8.0), 32.0, true);
    }
}
