//! The pages of help on Bananas.

use egui::Rect;
use peg_core::bananas::{Bananas, Kind};
use peg_render::Painter;
use peg_render::bananas::{draw_emblem, draw_fireball, draw_target};

use crate::games::legend::{Portrait, draw_gallery};
use crate::games::{HelpPage, whole_seconds};

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage { title: "The ride", draw: draw_ride },
    HelpPage { title: "The villains", draw: draw_villains },
];

fn target(kind: Kind) -> impl Fn(&mut Painter, Rect) {
    move |painter, rect| draw_target(painter, kind, rect)
}

fn draw_ride(painter: &mut Painter, page: Rect) {
    let portraits: [Portrait; 3] = [
        (
            &|painter, rect| draw_emblem(painter, rect.center(), 0.4 * rect.height()),
            "Throw",
            "The cart drives itself. A banana takes a moment to land, so lead a fast target.",
        ),
        (
            &|painter, rect| {
                let (left, right) = rect.split_left_right_at_fraction(0.5);
                draw_target(painter, Kind::Double, left.shrink(8.0));
                draw_target(painter, Kind::Triple, right.shrink(8.0));
            },
            "Multiply",
            "Hit a token to double or triple your points. The higher one applies.",
        ),
        (
            &|painter, rect| draw_fireball(painter, rect.center(), 0.3 * rect.height()),
            "Stay cool",
            "From level 2, demons lob fireballs. Knock each down, or it costs a heart.",
        ),
    ];
    let figures = [
        (Bananas::RUN_LENGTH.to_string(), "hits in a row earn a bonus"),
        (whole_seconds(Bananas::TOKEN_TIME), "is what a token lasts"),
        (Bananas::FULL_HEALTH.to_string(), "hearts, and one back each level"),
    ];
    let words = "One lap is one level. Earn its goal before the line, and you ride on, faster.";
    draw_gallery(painter, page, &portraits, words, &figures);
}

fn draw_villains(painter: &mut Painter, page: Rect) {
    let portraits: [Portrait; 5] = [
        (&target(Kind::Preacher), "Fake preacher", "Sells miracles, and keeps the change."),
        (&target(Kind::Robber), "Robber", "Makes off with the town's savings."),
        (&target(Kind::Crow), "Crow", "A small thief, and a quick one."),
        (&target(Kind::Imp), "Imp", "Up to no good, down in hell."),
        (&target(Kind::Demon), "Demon", "Pelt it while it winds up to throw."),
    ];
    let figures = [
        ("Small", "pays more than large"),
        ("Far", "pays more than near"),
        ("Fast", "pays more than slow"),
    ];

    let words =
        "Everyone on this road deserves a banana, and the harder the hit, the more it pays.";
    draw_gallery(painter, page, &portraits, words, &figures);
}
