//! Bananas, as a player meets it.

mod controls;
mod legend;

use peg_core::Score;
use peg_core::bananas::{Bananas, Event, Level, Loss, Tally};
use peg_render::Rgba;
use peg_render::bananas::{BananasView, draw_emblem, draw_story, paint_backdrop};
use peg_render::solid::{FirstPerson, Viewpoint};
use peg_render::theme::grouped;

use super::{
    About, Awards, Control, Endless, HelpPage, Interval, Mark, MarkKind, Mode, Playable, Wish,
    World, counted, first_person, points,
};

const STORY: &str = "Pio is a devout chimp who cannot abide wrongdoing. So he has stolen a mine cart, \
    filled it with rotten bananas, and set off to pelt every villain from here to hell and back.";

impl Playable for Bananas {
    type Controls = controls::Rider;

    const ABOUT: &About = &About {
        title: "Bananas",
        pitch: "Ride to hell and back, pelting villains.",
        colors: [Rgba::hex(0xe8a417), Rgba::hex(0xa3321c)],
        emblem: draw_emblem,
        awards: Awards::NONE,
        tally: points,
        haul: None,
        modes: &[Mode {
            id: "ride",
            name: "Ride",
            summary: "Earn each level's goal to ride on",
            is_race: false,
            has_goals: false,
        }],
        extras: &[],
        designer: None,
        endless: Some(Endless {
            story: STORY,
            illustrate: |painter, rect, _| draw_story(painter, rect),
            start: "Ride",
            longest: "Longest ride",
        }),
    };

    const BUTTONS: &[Wish] = first_person::BUTTONS;

    const CONTROLS: &[Control] = &[
        Control { action: "Aim", how: "Move the mouse, drag, or the arrow keys" },
        Control { action: "Throw", how: "Click or touch, or Space" },
        Control { action: "Throw more", how: "Hold it down: four bananas a second" },
        Control { action: "Pause", how: "Esc, P or the right button frees the mouse" },
        Control { action: "Start again", how: "Backspace" },
        Control { action: "Also", how: "H is help, F11 is full screen, M mutes" },
    ];

    const HELP: &[HelpPage] = legend::PAGES;

    fn world(_: &Level) -> World {
        World::new("Pio's Road", paint_backdrop)
    }

    fn describe(level: &Level) -> String {
        format!("{} of villains", counted(level.waves.len() as i64, "wave"))
    }

    fn verdict(&self) -> (&'static str, String) {
        let level = self.lap().number;
        if self.loss() == Some(Loss::Burnt) {
            return ("Toasted!", format!("The fireballs got Pio on level {level}."));
        }
        let short = points(Score(self.goal().0 - self.lap().tally.score.0));
        ("End of the line", format!("Level {level} ended {short} short of its goal."))
    }

    fn mark(event: &Event) -> Option<Mark> {
        let (name, kind) = match event {
            Event::Entered { .. } => ("Stretch", MarkKind::Move),
            Event::Hit { target, .. } => match target.kind.multiplier()? {
                2 => ("2x token", MarkKind::Highlight),
                _ => ("3x token", MarkKind::Highlight),
            },
            Event::Burnt { .. } => ("Burnt", MarkKind::Highlight),
            Event::LapWon { .. } => ("Level complete", MarkKind::Climax),
            Event::Lost { .. } => ("End of the ride", MarkKind::Climax),
            _ => return None,
        };
        Some(Mark { name, kind })
    }

    fn counted_as(event: &Event) -> &'static [&'static str] {
        match event {
            Event::Thrown { .. } => &["bananas thrown"],
            Event::Hit { target, .. } if target.kind.multiplier().is_some() => &["tokens hit"],
            Event::Hit { .. } => &["villains pelted"],
            Event::RunBonus { .. } => &["run bonuses"],
            Event::KnockedDown { .. } => &["fireballs put out"],
            Event::LapWon { .. } => &["goals met"],
            _ => &[],
        }
    }

    fn parts_of_total(&self, counted: &[Event]) -> Vec<(String, Score)> {
        let names = ["Villains pelted", "Run bonuses", "Fireballs put out"];
        first_person::parts(&names, counted, |event| match *event {
            Event::Hit { points, .. } if points > Score(0) => Some((0, points)),
            Event::RunBonus { points, .. } => Some((1, points)),
            Event::KnockedDown { points, .. } => Some((2, points)),
            _ => None,
        })
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        vec![("Level reached", self.lap().number.to_string()), ("Accuracy", accuracy(self.tally()))]
    }

    fn remark(&self) -> Option<String> {
        Some(format!("Level {} · {} accuracy", self.lap().number, accuracy(self.tally())))
    }

    fn interval(event: &Event) -> Option<Interval> {
        let &Event::LapWon { lap, goal, .. } = event else { return None };
        let outlook = match lap.number {
            1 => "Level 2 is faster, and its demons throw fireballs. Knock them down!".into(),
            done => format!(
                "Level {} asks for more. Pio gets a heart back, if he has lost one.",
                done + 1
            ),
        };
        Some(Interval {
            heading: format!("Level {} complete!", lap.number),
            outlook,
            facts: vec![
                ("Points this level", grouped(lap.tally.score)),
                ("Its goal", grouped(goal)),
                ("Hits", lap.tally.hits.to_string()),
                ("Misses", lap.tally.misses.to_string()),
                ("Accuracy", accuracy(lap.tally)),
            ],
            onward: "Ride on",
        })
    }

    fn viewpoint(view: &mut BananasView) -> Option<&mut Viewpoint> {
        Some(view.viewpoint_mut())
    }
}

/// It is rounded down, so that only a ride with no miss has 100%.
fn accuracy(Tally { hits, misses, .. }: Tally) -> String {
    let percent = (100 * u64::from(hits)).checked_div(u64::from(hits) + u64::from(misses));
    percent.map_or("–".into(), |percent| format!("{percent}%"))
}
