//! The first screen.

use std::f32::consts::PI;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::Seconds;
use peg_core::pegs::{Color, Pegs};
use peg_render::pegs::art::{self, Gloss};
use peg_render::theme::{GILT, INK, STAGE};
use peg_render::{Painter, Rgba, Text};

use super::attraction::Attraction;
use super::help::Help;
use super::library::Library;
use super::runs::Runs;
use super::{Navigation, Screen, Settings};
use crate::Request;
use crate::ui::{Button, Icon, Ui};

/// The middle of the column that holds the title and the buttons.
const COLUMN: f32 = 210.0;

/// Where a proof is played, clear of the column.
const ATTRACTION: Rect =
    Rect::from_min_max(pos2(428.0, 40.0), pos2(STAGE.x - 36.0, STAGE.y - 40.0));

pub(crate) struct MainMenu {
    attraction: Attraction,
}

impl MainMenu {
    pub(crate) fn new() -> Self {
        Self { attraction: Attraction::starting_at(0) }
    }

    /// The play goes on only for someone who is there to see it.
    fn show_background(&mut self, painter: &mut Painter, ui: &Ui) {
        let is_watched = ui.keyboard.has_focus();
        let area = painter.fitted(STAGE, painter.visible()).transform() * ATTRACTION;
        self.attraction.show(painter, area, if is_watched { ui.elapsed } else { Seconds(0.0) });
        if is_watched {
            ui.keep_moving();
        }
    }
}

impl Screen for MainMenu {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        self.show_background(painter, ui);
        let stage = &mut painter.fitted(STAGE, painter.visible());
        let column = stage.visible().with_max_x(ATTRACTION.left());
        let title = stage.sprite((), column, |stage| title_picture(stage, column));
        stage.stamp(&title, Pos2::ZERO);

        let row = |y: f32, size: Vec2| Rect::from_center_size(pos2(COLUMN, y), size);
        let half = |y, side: f32| row(y, vec2(170.0, 54.0)).translate(vec2(90.0 * side, 0.0));
        let foot = |left: f32, width: f32| {
            Rect::from_min_size(pos2(COLUMN + left, 560.0), vec2(width, 52.0))
        };
        let sound = match ui.services.is_muted() {
            true => Button::icon("Sound", Icon::SoundOff),
            false => Button::icon("Sound", Icon::SoundOn),
        };
        let [play, daily, duel, designer, replays, help, quit, sound, settings] = [
            (Button::new("Play").with_icon(Icon::Play).primary(), row(300.0, vec2(296.0, 76.0))),
            (Button::new("Daily board"), half(382.0, -1.0)),
            (Button::new("Duel"), half(382.0, 1.0)),
            (Button::new("Designer"), half(446.0, -1.0)),
            (Button::new("Replays"), half(446.0, 1.0)),
            (Button::new("How to play"), row(510.0, vec2(260.0, 54.0))),
            (Button::new("Quit").going_back(), foot(-130.0, 128.0)),
            (sound, foot(8.0, 56.0)),
            (Button::icon("Settings", Icon::Settings), foot(74.0, 56.0)),
        ]
        .map(|(button, rect)| button.show(stage, ui, rect).is_clicked);

        if sound {
            ui.services.toggle_sound();
        }
        if settings {
            return Some(Navigation::Open(Box::new(Settings::new())));
        }
        ui.services.requests.extend(quit.then_some(Request::Quit));
        if play {
            return Some(Navigation::Restart(super::campaign::start(ui.services)));
        }
        if daily {
            return Some(Navigation::Open(Box::new(super::daily::Daily::new())));
        }
        if duel {
            return Some(Navigation::Open(super::campaign::for_duel(ui.services)));
        }
        if designer {
            return Some(Navigation::Open(Box::new(Library::<Pegs>::new(ui.services))));
        }
        if replays {
            return Some(Navigation::Open(Box::new(Runs::saved(ui.services))));
        }
        help.then(|| Navigation::Open(Box::new(Help)))
    }
}

/// The name under a rainbow of pegs, on a shade that fills `column` and sets it off from any scenery.
fn title_picture(stage: &mut Painter, column: Rect) {
    use Color::{Blue, Green, Orange, Pink, Purple, Yellow};
    stage.stain(column, INK, |at| {
        let inward = ((column.right() - at.x) / 260.0).clamp(0.0, 1.0);
        0.62 * inward * inward * (3.0 - 2.0 * inward)
    });

    let half = [Orange, Green, Blue, Yellow, Orange, Pink, Purple];
    let colors: Vec<_> = half.iter().chain(half.iter().rev().skip(1)).collect();
    for (&&color, index) in colors.iter().zip(0u8..) {
        let share = f32::from(index) / (colors.len() - 1) as f32;
        let at =
            pos2(COLUMN, 196.0) + Vec2::angled(PI * (1.04 + 0.92 * share)) * vec2(166.0, 150.0);
        let peg = art::peg_icon(stage, color, 14.0);
        stage.glow(at, 39.0, Gloss::of(color).plain().as_light() * 0.3);
        stage.stamp(&peg, at);
    }

    let lettering = [
        ("PEG", 138.0, 96.0, [Rgba::hex(0xffdf9e), Rgba::hex(0xff7412)]),
        ("ARCADE", 208.0, 60.0, GILT),
    ];
    for (word, y, size, colors) in lettering {
        let text = Text::new(word, size).spaced().edged();
        stage.text(pos2(COLUMN, y + 4.0), text.color(Rgba::hex(0x8a3d0c)));
        stage.text(pos2(COLUMN, y), text.gradient(colors));
    }
}
