//! The pages of help on Chomp.

use egui::Rect;
use peg_core::chomp::{Chomp, Ground, Hunt};
use peg_render::Painter;
use peg_render::chomp::{draw_enemy, draw_food, draw_scared_enemy, enemy_name};

use crate::games::legend::{Portrait, draw_gallery};
use crate::games::{HelpPage, whole_seconds};

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage { title: "On the menu", draw: draw_menu },
    HelpPage { title: "The enemies", draw: draw_enemies },
];

/// How each of [`Hunt::ALL`] goes about it.
const HABITS: [&str; Hunt::ALL.len()] = [
    "Chases you by the shortest way.",
    "Cuts you off, where you are heading.",
    "Comes round to your other side.",
    "Lurks by a cherry, and springs.",
];

fn draw_menu(painter: &mut Painter, page: Rect) {
    let food = |ground| move |painter: &mut Painter, rect| draw_food(painter, ground, rect);
    let portraits: [Portrait; 4] = [
        (&food(Ground::Ball), "White balls", "Clear a district for a bonus, and it refills."),
        (&food(Ground::Cherry), "Cherries", "You run faster, and the enemies flee."),
        (
            &|painter, rect| draw_scared_enemy(painter, Hunt::Chase, rect),
            "Scared enemies",
            "Each that you eat pays twice the last.",
        ),
        (
            &food(Ground::Poison),
            "Rat poison",
            "It slows you, and it is not on the map. Step round it.",
        ),
    ];
    let figures = [
        (whole_seconds(Chomp::CHERRY_TIME), "is what a cherry lasts"),
        (whole_seconds(Chomp::CHERRY_WARNING), "of warning before it ends"),
        (whole_seconds(Chomp::POISON_TIME), "is what poison lasts"),
    ];
    let words = "One maze and one life. Eat all that you can, for as long as you can.";
    draw_gallery(painter, page, &portraits, words, &figures);
}

fn draw_enemies(painter: &mut Painter, page: Rect) {
    let hunts: [Hunt; HABITS.len()] = std::array::from_fn(|it| Hunt::ALL[it]);
    let pictures =
        hunts.map(|hunt| move |painter: &mut Painter, rect| draw_enemy(painter, hunt, rect));
    let portraits: [Portrait; 4] =
        std::array::from_fn(|it| (&pictures[it] as _, enemy_name(hunts[it]), HABITS[it]));
    let speed = |hunt: Hunt| (format!("{:.0}%", 100.0 * hunt.speed()), "of your speed");
    let words = format!(
        "Another comes every {}, and then they all speed up. The eaten come back every {}.",
        whole_seconds(Chomp::ARRIVALS),
        whole_seconds(Chomp::RETURNS)
    );
    draw_gallery(painter, page, &portraits, &words, &hunts.map(speed));
}
