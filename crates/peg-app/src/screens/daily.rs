//! Today's board, which is offered once the solver has won it.

use egui::{Rect, Sense, pos2, vec2};
use peg_core::pegs::{Backdrop, Pegs};
use peg_core::{Game, Replay};
use peg_format::Notes;
use peg_render::theme::{self, GILT, INK, MINT, MIST};
use peg_render::{Drawn, Painter, Text};
use peg_solver::pegs::{Date, daily_board};

use super::play::{Billing, Play};
use super::{HighScores, Navigation, Screen, Theatre, header, menu_stage};
use crate::solving::Solving;
use crate::ui::{Button, Icon, Services, Ui, star};

const PANEL: Rect = Rect::from_min_max(pos2(60.0, 104.0), pos2(1076.0, 600.0));
const PICTURE: Rect = Rect::from_min_max(pos2(84.0, 128.0), pos2(681.0, 576.0));

/// The middle of the column beside the picture.
const COLUMN: f32 = 878.0;

pub(crate) struct Daily {
    date: jiff::civil::Date,
    making: Solving<Replay<Pegs>>,
    proof: Option<Replay<Pegs>>,
}

impl Daily {
    pub(crate) fn new() -> Self {
        let date = today();
        let day =
            Date { year: date.year() as u16, month: date.month() as u8, day: date.day() as u8 };
        let making =
            Solving::start(move |watch, send| daily_board(day, watch).into_iter().for_each(send));
        Self { date, making, proof: None }
    }

    fn key(&self) -> String {
        format!("daily-{}", self.date)
    }

    fn draw_board(&self, stage: &mut Painter, ui: &Ui) {
        theme::well(stage, PICTURE, 10.0);
        let Some(proof) = &self.proof else {
            let words = "Making today's board, and proving that it can be won…";
            stage.text(PICTURE.center(), Text::new(words, 20.0).color(MIST));
            ui.area(stage, PICTURE, words, Sense::hover());
            return ui.wake_after(0.05);
        };
        let picture = stage.sprite(self.key(), PICTURE.expand(6.0), |painter| {
            Pegs::thumbnail(&proof.level, painter, PICTURE);
            painter.frame(PICTURE.expand(3.0), 10.0, 4.5, INK);
        });
        stage.stamp(&picture, pos2(0.0, 0.0));
    }

    fn draw_facts(&self, stage: &mut Painter, ui: &Ui) {
        let date = self.date.strftime("%-d %B %Y").to_string();
        stage.text(pos2(COLUMN, 158.0), Text::new(&date, 34.0).gradient(GILT).within(340.0));
        let note = "The same for everyone until midnight UTC";
        stage.text(pos2(COLUMN, 194.0), Text::new(note, 16.0).color(MIST).within(350.0));
        if self.proof.is_some() {
            let badge = Rect::from_center_size(pos2(COLUMN, 228.0), vec2(200.0, 24.0));
            stage.text(badge.center(), Text::new("Proved winnable", 19.0).color(MINT));
            ui.area(stage, badge, "Proved winnable", Sense::hover());
        }
        let record = ui.services.profiles.record(Pegs::ID, &self.key());
        let (stars, best) = record.map(|it| (it.stars(), it.best())).unwrap_or_default();
        for (is_earned, step) in stars.into_iter().zip([-1.0, 0.0, 1.0]) {
            star(stage, pos2(COLUMN + 62.0 * step, 286.0), 24.0, is_earned);
        }
        let best = best.map_or("No score yet today".into(), |best| {
            format!("Your best: {}", theme::grouped(best))
        });
        let place = Rect::from_center_size(pos2(COLUMN, 340.0), vec2(340.0, 24.0));
        stage.text(place.center(), Text::new(&best, 21.0));
        ui.area(stage, place, &best, Sense::hover());
    }
}

fn today() -> jiff::civil::Date {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date()
}

impl Screen for Daily {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        self.proof = self.making.poll().or(self.proof.take());
        let stage =
            &mut menu_stage(painter, Backdrop::Dawn, "daily", |stage| theme::panel(stage, PANEL));
        let back = header(stage, ui, "Daily board");
        self.draw_board(stage, ui);
        self.draw_facts(stage, ui);

        let row =
            |y: f32, height: f32| Rect::from_center_size(pos2(COLUMN, y), vec2(320.0, height));
        let [play, scores, watch] = [
            (Button::new("Play").with_icon(Icon::Play).primary(), row(412.0, 72.0)),
            (Button::new("High scores"), row(488.0, 52.0)),
            (Button::new("Watch the proof"), row(550.0, 52.0)),
        ]
        .map(|(button, rect)| {
            button.available(self.proof.is_some()).show(stage, ui, rect).is_clicked
        });
        ui.arrange([["Back"], ["Play"], ["High scores"], ["Watch the proof"]]);

        back.or_else(|| {
            let proof = self.proof.as_ref()?;
            let screen: Box<dyn Screen> = if play {
                let mut billing = Billing::<Pegs>::keyed(proof.level.clone(), self.key());
                billing.seed = Some(proof.seed);
                Play::start(billing, ui.services)?
            } else if scores {
                Box::new(HighScores::new(Pegs::ID, &self.key(), &proof.level.name, ui.services))
            } else {
                Box::new(Theatre::new(watch.then(|| proof.clone())?, Notes::of_solver()).ok()?)
            };
            Some(Navigation::Open(screen))
        })
    }

    fn resume(&mut self, _: &mut Services) {
        if self.date != today() {
            *self = Self::new();
        }
    }

    fn title(&self) -> Option<String> {
        Some("Daily board".into())
    }
}
