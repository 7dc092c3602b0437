//! The settings, each of which comes into force as it is changed.

use egui::emath::TSTransform;
use egui::{Pos2, Rect, pos2, vec2};
use peg_audio::{Effect, Sound};
use peg_core::pegs::Backdrop;
use peg_render::theme::{self, GOLD, MIST};
use peg_render::{Painter, Text};

use super::{Navigation, Screen, header, rows, shelf};
use crate::ui::{Button, Icon, Services, Slider, Ui, draw_switch};

const PANEL: Rect = Rect::from_min_max(pos2(188.0, 98.0), pos2(948.0, 604.0));
const MARGIN: f32 = 22.0;
const ROW_GAP: f32 = 9.0;

/// How many times their size in the designer the sliders and switches are.
const CONTROL_SCALE: f32 = 1.5;
const SLIDER_WIDTH: f32 = 190.0;

const FULL_VOLUME: u32 = peg_format::Settings::FULL_VOLUME;
const VOLUME_STEP: u32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Music,
    Effects,
    Sound,
    FullScreen,
    ReducedMotion,
    AimGuide,
}

enum Value {
    Volume(u32),
    Switch(bool),
}

const ROWS: [(Row, Icon, &str, &str); 6] = [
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
            Self::Music => Value::Volume(settings.music),
            Self::Effects => Value::Volume(settings.effects),
            Self::Sound => Value::Switch(!services.is_muted()),
            Self::FullScreen => Value::Switch(settings.full_screen),
            Self::ReducedMotion => Value::Switch(settings.reduced_motion),
            Self::AimGuide => Value::Switch(settings.aim_guide),
        }
    }

    fn switch(self, is_on: bool, services: &mut Services) {
        match self {
            Self::Sound => services.toggle_sound(),
            Self::FullScreen => services.toggle_full_screen(),
            Self::ReducedMotion => services.change_settings(move |it| it.reduced_motion = is_on),
            Self::AimGuide => services.change_settings(move |it| it.aim_guide = is_on),
            Self::Music | Self::Effects => {}
        }
    }

    fn set_volume(self, volume: u32, services: &mut Services) {
        if self == Self::Music {
            services.change_settings(move |settings| settings.music = volume);
        } else {
            services.change_settings(move |settings| settings.effects = volume);
            services.play(Sound::new(Effect::Click));
        }
    }

    /// Answers the Left and Right keys.
    fn nudge(self, steps: i32, services: &mut Services) {
        match self.value(services) {
            Value::Volume(volume) => {
                let volume = volume.saturating_add_signed(steps * VOLUME_STEP as i32);
                self.set_volume(volume.min(FULL_VOLUME), services);
            }
            Value::Switch(is_on) if is_on != (steps > 0) => self.switch(!is_on, services),
            Value::Switch(_) => {}
        }
    }

    /// Shows its slider or switch, which ends at the painter's origin. Returns its value in words.
    fn show_control(self, painter: &mut Painter, ui: &mut Ui, name: &str) -> String {
        match self.value(ui.services) {
            Value::Volume(volume) => {
                let rect = Rect::from_min_max(pos2(-SLIDER_WIDTH, -16.0), pos2(0.0, 11.0));
                let name = format!("{name} volume");
                let slider = Slider::new(&name, 0.0..=FULL_VOLUME.into()).step(VOLUME_STEP.into());
                if let Some(to) = slider.bare().show(painter, ui, rect, volume.into()).to {
                    self.set_volume(to.round() as u32, ui.services);
                    ui.keep_moving();
                }
                format!("{volume}%")
            }
            Value::Switch(is_on) => {
                draw_switch(painter, ui, pos2(-27.0, 0.0), name, is_on, false);
                if is_on { "On" } else { "Off" }.into()
            }
        }
    }
}

pub(crate) struct Settings;

impl Settings {
    pub(crate) fn new() -> Self {
        Self
    }
}

impl Screen for Settings {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let hint = "Up and Down choose a setting, and Left and Right change it";
        let stage = &mut shelf::stage(painter, Backdrop::Reef, hint);
        let back = header(stage, ui, "Settings");
        theme::panel(stage, PANEL);
        let inside = PANEL.shrink(MARGIN);
        let pitch = (inside.height() + ROW_GAP) / ROWS.len() as f32;
        for (row, index) in ROWS.into_iter().zip(0u8..) {
            let corner = inside.min + vec2(0.0, f32::from(index) * pitch);
            let rect = Rect::from_min_size(corner, vec2(inside.width(), pitch - ROW_GAP));
            show_row(stage, ui, rect, row);
        }

        let order = ROWS.into_iter().map(|(_, _, name, _)| [name]).chain([["Back"]]);
        let focused = ROWS.into_iter().find(|(_, _, name, _)| ui.is_focused(name));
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
    (row, icon, name, remark): (Row, Icon, &str, &str),
) {
    let button = if row == ROWS[0].0 { Button::new(name).primary() } else { Button::new(name) };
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
