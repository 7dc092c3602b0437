//! Pegs, as a player meets it.

mod controls;
mod designer;
mod hint;
mod legend;

use peg_core::pegs::{Backdrop, Color, Event, Level, Loss, Options, Pegs, Seat};
use peg_core::{Game, Outcome, Score};
use peg_render::theme::grouped;
use peg_render::{Rgba, scenery};

use super::{
    About, Awards, Control, Extra, Goal, HelpPage, Mark, MarkKind, Mode, Playable, Wish, World,
    counted,
};
use crate::screens::{Daily, Designer, LevelChoice};
use crate::ui::star;

/// The balls to spare, and the tenths of all the pegs to hit, for a star each.
const SPARE_BALLS: u32 = 3;
const TENTHS_OF_THE_PEGS: usize = 9;

impl Playable for Pegs {
    type Controls = controls::Cannoneer;

    const ABOUT: &About = &About {
        title: "Pegs",
        pitch: "Aim the cannon, and clear the orange pegs.",
        colors: [Rgba::hex(0xd8622a), Rgba::hex(0x7c2438)],
        emblem: legend::draw_emblem,
        awards: Awards {
            name: "Stars",
            draw: |painter, _, at, radius, is_earned| star(painter, at, radius, is_earned),
        },
        tally: super::points,
        haul: None,
        modes: &[Mode {
            id: "solo",
            name: "Solo",
            summary: "Clear the orange pegs",
            is_race: false,
            has_goals: true,
        }],
        extras: &[
            Extra { name: "Daily board", open: |_| Box::new(Daily::new()) },
            Extra {
                name: "Duel",
                open: |services| {
                    let rules = "Five balls each, in turn. The higher total wins";
                    Box::new(LevelChoice::<Self>::unranked("Duel", rules, Options::DUEL, services))
                },
            },
        ],
        designer: Some(Designer::of::<Self>()),
        endless: None,
    };

    const BUTTONS: &[Wish] =
        &[Wish::Pause, Wish::Hint, Wish::TakeBack, Wish::InstantReplay, Wish::FastForward];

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

    const HELP: &[HelpPage] = legend::PAGES;

    const WORLD_SIZE: usize = 6;

    fn describe(level: &Level) -> String {
        let pegs = format!("{} orange of {} pegs", level.count(Color::Orange), level.pegs.len());
        if level.is_tall() { format!("{pegs} · tall") } else { pegs }
    }

    fn verdict(&self) -> (&'static str, String) {
        if let Some(duel) = self.duel() {
            let why =
                if self.is_finale() { "The orange pegs are gone" } else { "The balls are gone" };
            let lead = Score((duel.total(Seat::First).0 - duel.total(Seat::Second).0).abs());
            let margin = format!("{why}, and the lead is {} points.", grouped(lead));
            return match duel.winner() {
                Some(Seat::First) => ("Player 1 wins!", margin),
                Some(Seat::Second) => ("Player 2 wins!", margin),
                None => ("A draw!", format!("{why}, and the totals are level.")),
            };
        }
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
            if self.loss() == Some(Loss::OutOfTime) { "Out of time" } else { "Out of balls" };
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

    fn total(&self) -> Score {
        self.parts_of_total(&[]).into_iter().fold(Score(0), |total, (_, part)| total + part)
    }

    /// A run that scored nothing is nothing to boast of, even as the only one.
    fn qualifies(outcome: Outcome, total: Score) -> bool {
        outcome != Outcome::Playing && total > Score(0)
    }

    fn parts_of_total(&self, _: &[Event]) -> Vec<(String, Score)> {
        if let Some(duel) = self.duel() {
            return vec![
                ("Player 1".into(), duel.total(Seat::First)),
                ("Player 2".into(), duel.total(Seat::Second)),
            ];
        }
        let bonus = self.bonus_parts();
        let bonuses = [
            ("Style shots", bonus.style),
            ("Prize pocket", bonus.pocket),
            ("Spare balls", bonus.spare_balls),
            ("Every peg", bonus.clean_sweep),
        ];
        let earned = bonuses.into_iter().filter(|&(_, points)| points > Score(0));
        let parts = [("Score", self.score())].into_iter().chain(earned);
        parts.map(|(name, points)| (name.into(), points)).collect()
    }

    fn world(level: &Level) -> World {
        let name = match level.backdrop {
            Backdrop::Dawn => "Sunrise Hills",
            Backdrop::Reef => "Coral Deep",
            Backdrop::Dunes => "Dusk Dunes",
            Backdrop::Aurora => "Frost Peaks",
            _ => "Far Stars",
        };
        let backdrop = level.backdrop;
        World::new(name, move |painter| scenery::paint(backdrop, painter))
    }

    fn is_decided(&self) -> bool {
        self.is_finale()
    }

    fn goals(&self) -> Option<[Goal; 3]> {
        let (is_won, pegs) = (self.outcome() == Outcome::Won, self.level().pegs.len());
        let hit = pegs - self.pegs_left() as usize;
        let goal = |name, progress, is_met| Goal { name, progress, is_met: is_won && is_met };
        let (orange, balls) = (self.level().count(Color::Orange), self.balls_left());
        self.duel().is_none().then(|| {
            [
                goal(
                    "Clear the orange pegs",
                    format!("{} of {orange}", orange - self.orange_left() as usize),
                    true,
                ),
                goal("Win with 3 balls to spare", format!("{balls} left"), balls >= SPARE_BALLS),
                goal(
                    "Win with 90% of pegs hit",
                    format!("{}% hit", 100 * hit / pegs),
                    10 * hit >= TENTHS_OF_THE_PEGS * pegs,
                ),
            ]
        })
    }

    fn counted_as(event: &Event) -> &'static [&'static str] {
        match event {
            Event::Fired { .. } => &["shots"],
            Event::PegHit { color: Color::Orange, .. } => &["pegs hit", "orange pegs hit"],
            Event::PegHit { .. } => &["pegs hit"],
            Event::FreeBall { .. } => &["free balls"],
            Event::Style { .. } => &["style shots"],
            _ => &[],
        }
    }
}
