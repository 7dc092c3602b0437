//! The settings, each of which comes into force as it is changed.

use std::ops::RangeInclusive;

use egui::emath::TSTransform;
use egui::{Pos2, Rect, pos2, vec2};
use peg_audio::{Effect, Sound};
use peg_core::pegs::Backdrop;
use peg_format::Settings as Stored;
use peg_render::theme::{self, GOLD, MIST};
use peg_render::{Painter, Text};

use super::{Navigation, Screen, header, rows, shelf};
use crate::ui::{Button, Icon, Services, Slider, Ui, draw_switch, segments};

const PANEL: Rect = Rect::from_min_max(pos2(188.0, 98.0), pos2(948.0, 604.0));
const MARGIN: f32 = 22.0;
const ROW_GAP: f32 = 9.0;

/// How many times their size in the designer the sliders and switches are.
const CONTROL_SCALE: f32 = 1.5;
const SLIDER_WIDTH: f32 = 190.0;

/// The switch between the pages.
const TABS: Rect = Rect::from_min_max(pos2(796.0, 29.0), pos2(1096.0, 77.0));

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Music,
    Effects,
    Sound,
    FullScreen,
    ReducedMotion,
    AimGuide,
    Sensitivity,
    FieldOfView,
    InvertedLook,
    HeadBob,
}

enum Value {
    Amount(u32, Scale),
    Switch(bool),
}

/// What a slider goes over.
struct Scale {
    range: RangeInclusive<u32>,
    step: u32,
    unit: &'static str,
    /// What the slider is called, after its row's name.
    noun: &'static str,
}

const VOLUME: Scale = Scale { range: 0..=Stored::FULL_VOLUME, step: 5, unit: "%", noun: "volume" };
const SENSITIVITY: Scale =
    Scale { range: Stored::SENSITIVITIES, step: 10, unit: "%", noun: "slider" };
const FIELD_OF_VIEW: Scale =
    Scale { range: Stored::FIELDS_OF_VIEW, step: 2, unit: "°", noun: "slider" };

/// A row, its picture, its name and a remark.
type Line = (Row, Icon, &'static str, &'static str);

const PAGES: [(&str, &[Line]); 2] = [("General", GENERAL), ("First person", FIRST_PERSON)];

const FIRST_PERSON: &[Line] = &[
    (Row::Sensitivity, Icon::Mouse, "Sensitivity", "How far the mouse turns you"),
    (Row::FieldOfView, Icon::Preview, "Field of view", "How much you see at once"),
    (Row::InvertedLook, Icon::FlipDown, "Inverted look", "Push the mouse away to look down"),
    (Row::HeadBob, Icon::Calm, "Head bob", "The view moves with each step or bump"),
];

const GENERAL: &[Line] = &[
    (Row::Music, Icon::Music, "Music", "In the menus and in play"),
    (Row::Effects, Icon::Burst, "Effects", "Hits, powers and buttons"),
    (Row::Sound, Icon::SoundOn, "Sound", "M switches it at any time"),
    (Row::FullScreen, Icon::FullScreen, "Full screen", "F11 switches it at any time"),
    (Row::ReducedMotion, Icon::Calm, "Reduced motion", "No shake, zoom, flashes or sliding"),
    (Row::AimGuide, Icon::Paths, "Aim guide", "Dots show where a shot will go"),
];

impl Row {
    fn value(self, services: &Services) -> Value {
        let settings = services.settings();
        match self {
            Self::Music => Value::Amount(settings.music, VOLUME),
            Self::Effects => Value::Amount(settings.effects, VOLUME),
            Self::Sound => Value::Switch(!services.is_muted()),
            Self::FullScreen => Value::Switch(settings.full_screen),
            Self::ReducedMotion => Value::Switch(settings.reduced_motion),
            Self::AimGuide => Value::Switch(settings.aim_guide),
            Self::Sensitivity => Value::Amount(settings.sensitivity, SENSITIVITY),
            Self::FieldOfView => Value::Amount(settings.field_of_view, FIELD_OF_VIEW),
            Self::InvertedLook => Value::Switch(settings.inverted_look),
            Self::HeadBob => Value::Switch(settings.head_bob),
        }
    }

    fn switch(self, is_on: bool, services: &mut Services) {
        match self {
            Self::Sound => services.toggle_sound(),
            Self::FullScreen => services.toggle_full_screen(),
            Self::ReducedMotion => services.change_settings(move |it| it.reduced_motion = is_on),
            Self::AimGuide => services.change_settings(move |it| it.aim_guide = is_on),
            Self::InvertedLook => services.change_settings(move |it| it.inverted_look = is_on),
            Self::HeadBob => services.change_settings(move |it| it.head_bob = is_on),
            Self::Music | Self::Effects | Self::Sensitivity | Self::FieldOfView => {}
        }
    }

    fn set(self, amount: u32, services: &mut Services) {
        services.change_settings(move |settings| match self {
            Self::Music => settings.music = amount,
            Self::Effects => settings.effects = amount,
            Self::Sensitivity => settings.sensitivity = amount,
            Self::FieldOfView => settings.field_of_view = amount,
            _ => {}
        });
        if self != Self::Music {
            services.play(Sound::new(Effect::Click));
        }
    }

    /// Answers the Left and Right keys.
    fn nudge(self, steps: i32, services: &mut Services) {
        match self.value(services) {
            Value::Amount(amount, Scale { range, step, .. }) => {
                let amount = amount.saturating_add_signed(steps * step as i32);
                self.set(amount.clamp(*range.start(), *range.end()), services);
            }
            Value::Switch(is_on) if is_on != (steps > 0) => self.switch(!is_on, services),
            Value::Switch(_) => {}
        }
    }

    /// Shows its slider or switch, which ends at the painter's origin. Returns its value in words.
    fn show_control(self, painter: &mut Painter, ui: &mut Ui, name: &str) -> String {
        match self.value(ui.services) {
            Value::Amount(amount, Scale { range, step, unit, noun }) => {
                let rect = Rect::from_min_max(pos2(-SLIDER_WIDTH, -16.0), pos2(0.0, 11.0));
                let name = format!("{name} {noun}");
                let range = f64::from(*range.start())..=f64::from(*range.end());
                let slider = Slider::new(&name, range).step(step.into());
                if let Some(to) = slider.bare().show(painter, ui, rect, amount.into()).to {
                    self.set(to.round() as u32, ui.services);
                    ui.keep_moving();
                }
                format!("{amount}{unit}")
            }
            Value::Switch(is_on) => {
                draw_switch(painter, ui, pos2(-27.0, 0.0), name, is_on, false);
                if is_on { "On" } else { "Off" }.into()
            }
        }
    }
}

pub(crate) struct Settings {
    /// An index into [`PAGES`].
    page: usize,
}

impl Settings {
    pub(crate) fn new() -> Self {
        Self { page: 0 }
    }

    /// Open at the page for games in first person.
    pub(crate) fn of_first_person() -> Self {
        Self { page: 1 }
    }
}

impl Screen for Settings {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let hint = "Up and Down choose a setting, and Left and Right change it";
        let stage = &mut shelf::stage(painter, Backdrop::Reef, hint);
        let back = header(stage, ui, "Settings");
        let (tabs, lines) = (PAGES.map(|page| page.0), PAGES[self.page].1);
        self.page = segments(stage, ui, TABS, &tabs, self.page).unwrap_or(self.page);
        let inside = PANEL.shrink(MARGIN);
        let pitch = (inside.height() + ROW_GAP) / GENERAL.len() as f32;
        let spare = (GENERAL.len() - lines.len()) as f32 * pitch;
        theme::panel(stage, PANEL.with_max_y(PANEL.bottom() - spare));
        for (&row, index) in lines.iter().zip(0u8..) {
            let corner = inside.min + vec2(0.0, f32::from(index) * pitch);
            let rect = Rect::from_min_size(corner, vec2(inside.width(), pitch - ROW_GAP));
            show_row(stage, ui, rect, row, index == 0);
        }

        let order = lines.iter().map(|&(_, _, name, _)| vec![name]);
        let order = order.chain([[&["Back"], &tabs[..]].concat()]);
        let focused = lines.iter().find(|(_, _, name, _)| ui.is_focused(name));
        let steps = ui.arrange(order);
        if let Some((row, ..)) = focused.filter(|_| steps != 0) {
            row.nudge(steps, ui.services);
        }
        back
    }

    fn title(&self) -> Option<String> {
        Some("Settings".into())
    }
}

fn show_row(
    stage: &mut Painter,
    ui: &mut Ui,
    rect: Rect,
    (row, icon, name, remark): Line,
    is_first: bool,
) {
    let button = if is_first { Button::new(name).primary() } else { Button::new(name) };
    let state = button.interact(stage, ui, rect);
    if let (true, Value::Switch(is_on)) = (state.is_clicked, row.value(ui.services)) {
        row.switch(!is_on, ui.services);
    }
    rows::draw_bed(stage, rect, state.highlight, state.shows_focus);
    let start = rect.left_center() + vec2(38.0, 0.0);
    icon.draw(stage, start, 15.0, GOLD);
    stage.text(start + vec2(36.0, -11.0), Text::new(name, 24.0).left());
    stage.text(start + vec2(36.0, 14.0), Text::new(remark, 16.0).color(MIST).left());

    let end = rect.right_center() - vec2(84.0, 0.0);
    let placed = TSTransform::new(end - Pos2::ZERO, CONTROL_SCALE);
    let value = row.show_control(&mut stage.transformed(placed), ui, name);
    let words = Rect::from_center_size(end + vec2(38.0, 0.0), vec2(60.0, 24.0));
    stage.text(words.center(), Text::new(&value, 22.0));
    ui.area(stage, words, &format!("{name}: {value}"), egui::Sense::hover());
}
