//! Chomp, as a player meets it.

mod controls;
mod legend;

use peg_core::chomp::{Chomp, Event, Level, Options};
use peg_core::{Game, Score};
use peg_render::Rgba;
use peg_render::chomp::{ChompView, draw_emblem, draw_sample, enemy_name, paint_backdrop};
use peg_render::solid::{FirstPerson, Viewpoint};
use peg_render::theme::stopwatch;

use super::{
    About, Awards, Control, Endless, HelpPage, Mark, MarkKind, Mode, Playable, Wish, World,
    first_person, points,
};

const JAWS: Mode = Mode {
    id: "jaws",
    name: "Jaws",
    summary: "Each bite hides the view for a moment",
    is_race: false,
    has_goals: false,
};

const PLAIN: Mode =
    Mode { id: "plain", name: "No jaws", summary: "A clear view, and easier on the eyes", ..JAWS };

impl Playable for Chomp {
    type Controls = controls::Walker;

    const ABOUT: &About = &About {
        title: "Chomp",
        pitch: "Eat a maze, from inside the mouth.",
        colors: [Rgba::hex(0x35b56a), Rgba::hex(0x14565e)],
        emblem: draw_emblem,
        awards: Awards::NONE,
        tally: points,
        haul: None,
        modes: &[JAWS, PLAIN],
        extras: &[],
        designer: None,
        endless: Some(Endless {
            story: "You are a mouth, loose on a giant's tea table. Eat all that you can before the tea things catch you.",
            illustrate: |painter, rect, mode| draw_sample(painter, rect, *mode == JAWS),
            start: "Start",
            longest: "Longest survival",
        }),
    };

    const BUTTONS: &[Wish] = first_person::BUTTONS;

    const CONTROLS: &[Control] = &[
        Control { action: "Walk", how: "W, A, S and D, or the arrow keys" },
        Control { action: "Look", how: "Move the mouse or drag. Q and E turn" },
        Control { action: "Without keys", how: "Hold the left button, or a finger, to go forward" },
        Control { action: "Pause", how: "Esc, P or the right button frees the mouse" },
        Control { action: "Start again", how: "Backspace" },
        Control { action: "Also", how: "H is help, F11 is full screen, M mutes" },
    ];

    const HELP: &[HelpPage] = legend::PAGES;

    fn world(_: &Level) -> World {
        World::new("The Tea Table", paint_backdrop)
    }

    fn options(mode: &Mode) -> Options {
        Options::with_jaws(*mode == JAWS)
    }

    fn describe(level: &Level) -> String {
        format!("Up to {} enemies", level.enemies())
    }

    fn verdict(&self) -> (&'static str, String) {
        let captor = self.captor().map_or("Something", |enemy| enemy_name(enemy.hunt()));
        ("Caught!", format!("{captor} got you after {}.", stopwatch(self.tick())))
    }

    fn mark(event: &Event) -> Option<Mark> {
        let (name, kind) = match event {
            Event::AteCherry { .. } => ("Cherry", MarkKind::Move),
            Event::AteEnemy { .. } => ("Enemy eaten", MarkKind::Highlight),
            Event::AtePoison { .. } => ("Poison", MarkKind::Highlight),
            Event::Emptied { .. } => ("District cleared", MarkKind::Highlight),
            Event::Quickening => ("They speed up", MarkKind::Climax),
            Event::Caught { .. } => ("Caught", MarkKind::Climax),
            _ => return None,
        };
        Some(Mark { name, kind })
    }

    fn counted_as(event: &Event) -> &'static [&'static str] {
        match event {
            Event::AteBall { .. } => &["balls eaten"],
            Event::AteCherry { .. } => &["cherries eaten"],
            Event::AteEnemy { .. } => &["enemies eaten"],
            Event::AtePoison { .. } => &["times poisoned"],
            Event::Emptied { .. } => &["districts cleared"],
            _ => &[],
        }
    }

    fn parts_of_total(&self, counted: &[Event]) -> Vec<(String, Score)> {
        let names = ["White balls", "Cherries", "Enemies", "Districts cleared"];
        first_person::parts(&names, counted, |event| match *event {
            Event::AteBall { points, .. } => Some((0, points)),
            Event::AteCherry { points, .. } => Some((1, points)),
            Event::AteEnemy { points, .. } => Some((2, points)),
            Event::Emptied { points, .. } => Some((3, points)),
            _ => None,
        })
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        vec![("Time survived", stopwatch(self.tick()))]
    }

    fn remark(&self) -> Option<String> {
        Some(format!("Survived {}", stopwatch(self.tick())))
    }

    fn viewpoint(view: &mut ChompView) -> Option<&mut Viewpoint> {
        Some(view.viewpoint_mut())
    }
}
