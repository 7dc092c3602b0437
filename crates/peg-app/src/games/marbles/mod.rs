//! Marbles, as a player meets it.

mod controls;
mod legend;
mod standing;
mod swing;

use peg_core::Score;
use peg_core::marbles::{self, Backdrop, Event, Level, Marbles, Options, Rank};
use peg_render::Rgba;
use peg_render::marbles::paint_backdrop;

use super::{
    About, Awards, Control, Goal, HelpPage, Mark, MarkKind, Mode, Playable, Wish, World, counted,
};

const MODES: &[Mode] = &[
    Mode {
        id: marbles::Mode::Normal.name(),
        name: "Normal",
        summary: "Clear the level in style: the higher your score, the higher your rank",
        is_race: false,
        has_goals: true,
    },
    Mode {
        id: marbles::Mode::Time.name(),
        name: "Time",
        summary: "Clear the level against the clock: the quicker you are, the higher your rank",
        is_race: true,
        has_goals: true,
    },
    Mode {
        id: marbles::Mode::Relaxed.name(),
        name: "Relaxed",
        summary: "Clear the level at your own pace: no limits, no ranks and no losing",
        is_race: false,
        has_goals: false,
    },
];

impl Playable for Marbles {
    type Controls = controls::Hand;

    const ABOUT: &About = &About {
        title: "Marbles",
        pitch: "Throw marbles, and clear them in threes.",
        colors: [Rgba::hex(0x1fa3b8), Rgba::hex(0x17407e)],
        emblem: legend::draw_emblem,
        awards: Awards { name: "Medals", draw: legend::draw_medal },
        tally: super::points,
        haul: None,
        modes: MODES,
        extras: &[],
        designer: None,
        endless: None,
    };

    const BUTTONS: &[Wish] =
        &[Wish::Pause, Wish::Help, Wish::Restart, Wish::InstantReplay, Wish::FastForward];

    const CONTROLS: &[Control] = &[
        Control { action: "Move", how: "Point or drag, or Left and Right" },
        Control { action: "Fine move", how: "Shift with Left and Right" },
        Control { action: "Drop", how: "Click or let go, or Space" },
        Control { action: "Throw", how: "Drop it while you are moving" },
        Control { action: "Speed up", how: "Hold F or the right button" },
        Control { action: "Watch again", how: "R replays the last throw" },
        Control { action: "Start again", how: "Backspace" },
        Control { action: "Also", how: "Esc pauses, F11 is full screen, M mutes" },
    ];

    const HELP: &[HelpPage] = legend::PAGES;

    const WORLD_SIZE: usize = 3;

    fn world(level: &Level) -> World {
        let name = match level.backdrop {
            Backdrop::Workshop => "The Workshop",
            Backdrop::Glasshouse => "The Glasshouse",
            Backdrop::Seaside => "The Pier",
            _ => "Lantern Night",
        };
        let backdrop = level.backdrop;
        World::new(name, move |painter| paint_backdrop(backdrop, painter))
    }

    fn options(mode: &Mode) -> Options {
        let mode = marbles::Mode::ALL.iter().find(|other| other.name() == mode.id);
        mode.copied().unwrap_or_default().into()
    }

    fn describe(level: &Level) -> String {
        let is_used = |&&color: &&_| level.marbles.iter().any(|marble| marble.color == color);
        let colors = marbles::Color::ALL.iter().filter(is_used).count();
        format!(
            "{} in {}",
            counted(level.marbles.len() as i64, "marble"),
            counted(colors as i64, "colour")
        )
    }

    fn targets(level: &Level, mode: &Mode) -> Option<[(&'static str, String); 3]> {
        let target =
            |rank: Rank| (rank.name(), standing::limit(level, Self::options(mode).mode, rank));
        mode.has_goals.then(|| Rank::ALL.map(target))
    }

    fn goals(&self) -> Option<[Goal; 3]> {
        standing::goals(self)
    }

    fn verdict(&self) -> (&'static str, String) {
        standing::verdict(self)
    }

    fn mark(event: &Event) -> Option<Mark> {
        let (name, kind) = match event {
            Event::Released { .. } => ("Throw", MarkKind::Move),
            Event::Matched { cluster, .. } => {
                let combo = cluster.combo().map(|_| "Combo");
                let call = cluster.style().map(marbles::Style::name);
                (combo.or(call).or(cluster.is_multi().then_some("Multi"))?, MarkKind::Highlight)
            }
            Event::Exploded { .. } => ("Bomb", MarkKind::Highlight),
            Event::Promoted { rank, .. } => (rank.name(), MarkKind::Climax),
            Event::Won { .. } => ("Cleared", MarkKind::Climax),
            _ => return None,
        };
        Some(Mark { name, kind })
    }

    fn counted_as(event: &Event) -> &'static [&'static str] {
        match event {
            Event::Released { .. } => &["marbles dropped"],
            Event::Matched { cluster, .. } => match (cluster.style(), cluster.combo()) {
                (None, None) => &["clusters"],
                (Some(_), None) => &["clusters", "style calls"],
                (None, Some(_)) => &["clusters", "combos"],
                (Some(_), Some(_)) => &["clusters", "style calls", "combos"],
            },
            Event::Exploded { .. } => &["bombs set off"],
            _ => &[],
        }
    }

    fn parts_of_total(&self, counted: &[Event]) -> Vec<(String, Score)> {
        standing::parts_of_score(self, counted)
    }
}
