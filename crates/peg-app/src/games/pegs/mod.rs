//! Pegs, as a player meets it.

mod controls;
mod designer;
mod hint;
mod legend;

use peg_core::pegs::{Color, Event, Level, Pegs};
use peg_core::{Game, Outcome, Score, Tick};

pub(crate) use legend::{GOAL, legend};

use super::{Control, Mark, MarkKind, Playable};

impl Playable for Pegs {
    type Controls = controls::Cannoneer;

    const CONTROLS: &[Control] = &[
        Control { action: "Aim", how: "Point or drag, or Left and Right" },
        Control { action: "Fine aim", how: "Wheel, or Shift with Left and Right" },
        Control { action: "Fire", how: "Click or let go, or Space" },
        Control { action: "Look down", how: "Drag the side gauge, or Down and Up" },
        Control { action: "Speed up", how: "Hold F or the right button" },
        Control { action: "Help", how: "H for a hint, Z to take back a shot" },
        Control { action: "Watch again", how: "R replays the last shot" },
        Control { action: "Also", how: "Esc pauses, F11 is full screen, M mutes" },
    ];

    fn describe(level: &Level) -> String {
        let pegs = format!("{} orange of {} pegs", level.count(Color::Orange), level.pegs.len());
        if level.is_tall() { format!("{pegs} · tall") } else { pegs }
    }

    fn verdict(&self) -> (&'static str, String) {
        let counted = |count: u32, thing: &str| {
            format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
        };
        if self.outcome() == Outcome::Won {
            let cleared = if self.pegs_left() == 0 { "Every peg cleared" } else { "Cleared" };
            return match self.balls_left() {
                0 => ("You win!", format!("{cleared} with the very last ball.")),
                balls => {
                    ("You win!", format!("{cleared} with {} to spare.", counted(balls, "ball")))
                }
            };
        }
        let heading =
            if self.time_left() == Some(Tick(0)) { "Out of time" } else { "Out of balls" };
        (heading, format!("Lost with {} to go.", counted(self.orange_left(), "orange peg")))
    }

    fn mark(event: &Event) -> Option<Mark> {
        let (name, kind) = match event {
            Event::Fired { .. } => ("Shot", MarkKind::Move),
            Event::Exploded { .. } => ("Ka-Boom", MarkKind::Highlight),
            Event::Reappeared { .. } => ("Spooky Ball", MarkKind::Highlight),
            Event::RainFire { .. } => ("Rain Fire", MarkKind::Highlight),
            Event::FreeBall { .. } => ("Free ball", MarkKind::Highlight),
            Event::Style { style, .. } => (style.name(), MarkKind::Highlight),
            Event::LastOrange { .. } => ("Last orange", MarkKind::Climax),
            _ => return None,
        };
        Some(Mark { name, kind })
    }

    fn parts_of_total(&self) -> Vec<(&'static str, Score)> {
        vec![("Score", self.score()), ("Bonus", self.bonus())]
    }
}
