//! Unicorns, as a player meets it.

mod buttons;
mod controls;
mod editor;
mod hand;
mod legend;
mod plan;
mod standing;
mod tips;

use peg_core::unicorns::{Backdrop, Event, Ground, Item, Level, Unicorns};
use peg_core::{Score, Tick};
use peg_format::Merit;
use peg_render::Rgba;
use peg_render::unicorns::{draw_award, draw_emblem, paint_backdrop};

use super::{
    About, Awards, Control, Extra, Goal, HelpPage, Mark, MarkKind, Mode, Playable, Wish, World,
    counted,
};
use crate::screens::{Designer, Players};

const COINS: &str = "coins collected";

impl Playable for Unicorns {
    type Controls = controls::Herder;

    const ABOUT: &About = &About {
        title: "Unicorns",
        pitch: "Steer the herd to every coin, and home.",
        colors: [Rgba::hex(0xe066b8), Rgba::hex(0x5b34b0)],
        emblem: draw_emblem,
        awards: Awards { name: "Horseshoes", draw: draw_award },
        tally: |Score(home)| format!("{home} home"),
        haul: Some(COINS),
        modes: &[Mode {
            id: "story",
            name: "Story",
            summary: "Collect every coin, and bring the herd home",
            is_race: false,
            has_goals: true,
        }],
        extras: &[Extra {
            name: "Save and load",
            open: |services| Box::new(Players::saves(<Self as peg_core::Game>::ID, services)),
        }],
        designer: Some(Designer::of::<Self>()),
        endless: None,
    };

    const BUTTONS: &[Wish] = &[Wish::Menu, Wish::Help, Wish::Retry];

    const CONTROLS: &[Control] = &[
        Control { action: "Place", how: "Click or tap a path, or Enter" },
        Control { action: "Turn", how: "Click the arrow again, or Enter" },
        Control { action: "Point", how: "Drag from its tile, or Shift with an arrow key" },
        Control { action: "Remove", how: "Right-click, hold a finger on it, or Delete" },
        Control { action: "Choose a tile", how: "Point at it, or the arrow keys" },
        Control { action: "Go, pause", how: "Space. Arrows can be planned in a pause" },
        Control { action: "Speed", how: "1 to 4. The clock takes no notice" },
        Control { action: "Also", how: "R retries, F finishes, C clears, Esc opens the menu" },
    ];

    const HELP: &[HelpPage] = legend::PAGES;

    const WORLD_SIZE: usize = 3;

    fn world(level: &Level) -> World {
        let name = match level.backdrop {
            Backdrop::Day => "Morning Sky",
            Backdrop::Storm => "Stormy Heights",
            Backdrop::Dusk => "Sunset Trail",
            _ => "Starlight Road",
        };
        let backdrop = level.backdrop;
        World::new(name, move |painter| paint_backdrop(backdrop, painter))
    }

    fn describe(level: &Level) -> String {
        let coins = counted(level.map.find(Ground::Coin).count() as i64, "coin");
        format!("{coins} · {}", counted(level.arrows, "arrow"))
    }

    fn targets(level: &Level, _: &Mode) -> Option<[(&'static str, String); 3]> {
        Some(standing::targets(level))
    }

    fn goals(&self) -> Option<[Goal; 3]> {
        Some(standing::goals(self))
    }

    fn verdict(&self) -> (&'static str, String) {
        standing::verdict(self)
    }

    fn mark(event: &Event) -> Option<Mark> {
        let (name, kind) = match event {
            Event::Placed { .. } | Event::Turned { .. } => ("Arrow", MarkKind::Move),
            Event::Used { item: Item::Fire, .. } => ("Fire", MarkKind::Highlight),
            Event::Used { .. } => ("Rainbow", MarkKind::Highlight),
            Event::Fainted { .. } => ("Caught", MarkKind::Highlight),
            Event::Burst { .. } => ("Cloud burst", MarkKind::Highlight),
            Event::Opened { .. } => ("Last coin", MarkKind::Climax),
            Event::QuotaMet => ("Enough home", MarkKind::Climax),
            _ => return None,
        };
        Some(Mark { name, kind })
    }

    fn is_decided(&self) -> bool {
        self.is_quota_met()
    }

    fn counted_as(event: &Event) -> &'static [&'static str] {
        match event {
            Event::Collected { .. } => &[COINS],
            Event::Arrived { .. } => &["unicorns brought home"],
            Event::Fainted { .. } => &["unicorns caught"],
            Event::Burst { .. } => &["clouds burst"],
            _ => &[],
        }
    }

    fn parts_of_total(&self, _: &[Event]) -> Vec<(String, Score)> {
        vec![("Unicorns home".into(), self.total())]
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        standing::facts(self)
    }

    fn merit(level: &Level, _: &Mode, home: Score, length: Tick) -> Merit {
        Merit::with_time_left(home, level.time_limit.ticks().since(length))
    }
}
