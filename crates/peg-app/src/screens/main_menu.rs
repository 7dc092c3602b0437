//! The first screen.

use std::f32::consts::PI;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::pegs::{Backdrop, Color, Pegs};
use peg_render::pegs::art::{self, Gloss};
use peg_render::theme::{GILT, GOLD, STAGE};
use peg_render::{Painter, Rgba, Text};

use super::help::Help;
use super::level_choice::LevelChoice;
use super::library::Library;
use super::{Navigation, Screen, menu_stage};
use crate::Request;
use crate::ui::{Button, Icon, Ui};

const MIDDLE: f32 = STAGE.x / 2.0;

pub(crate) struct MainMenu;

impl Screen for MainMenu {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let stage = &mut menu_stage(painter, Backdrop::Dawn, (), title_picture);
        let row = |y: f32, size: Vec2| Rect::from_center_size(pos2(MIDDLE, y), size);
        let far_corner = Rect::from_min_size(pos2(24.0, STAGE.y - 80.0), vec2(124.0, 56.0));
        let corner =
            |x: f32| Rect::from_min_size(pos2(STAGE.x - x, STAGE.y - 80.0), vec2(56.0, 56.0));
        let sound = match ui.services.is_muted() {
            true => Button::icon("Sound", Icon::SoundOff),
            false => Button::icon("Sound", Icon::SoundOn),
        };
        let [play, designer, help, quit, sound, full_screen] = [
            (Button::new("Play").with_icon(Icon::Play).primary(), row(406.0, vec2(320.0, 84.0))),
            (Button::new("Designer"), row(492.0, vec2(260.0, 58.0))),
            (Button::new("How to play"), row(562.0, vec2(260.0, 58.0))),
            (Button::new("Quit").going_back(), far_corner),
            (sound, corner(148.0)),
            (Button::icon("Full screen", Icon::FullScreen), corner(80.0)),
        ]
        .map(|(button, rect)| button.show(stage, ui, rect).is_clicked);

        if sound {
            ui.services.toggle_sound();
        }
        ui.services.requests.extend(full_screen.then_some(Request::ToggleFullScreen));
        ui.services.requests.extend(quit.then_some(Request::Quit));
        if play {
            return Some(Navigation::Open(Box::new(LevelChoice::<Pegs>::new(ui.services))));
        }
        if designer {
            return Some(Navigation::Open(Box::new(Library::<Pegs>::new(ui.services))));
        }
        help.then(|| Navigation::Open(Box::new(Help)))
    }
}

/// The name under a rainbow of pegs, with a ball bouncing over it.
fn title_picture(stage: &mut Painter) {
    use Color::{Blue, Gray, Green, Orange, Pink, Purple, Yellow};
    let center = pos2(MIDDLE, 470.0);
    let on_arch = |reach: Vec2, share: f32| center + Vec2::angled(PI * (1.0 + share)) * reach;
    let arches = [
        (
            vec2(486.0, 424.0),
            21.0,
            25,
            &[Orange, Green, Blue, Green, Orange, Green, Purple, Green][..],
        ),
        (vec2(424.0, 366.0), 13.0, 33, &[Yellow, Green, Pink, Green, Gray, Green, Pink, Green]),
    ];
    for (reach, radius, count, colors) in arches {
        for (index, &color) in (0..count).zip(colors.iter().cycle()) {
            let at = on_arch(reach, f32::from(index as u8) / f32::from(count as u8 - 1));
            let peg = art::peg_icon(stage, color, radius);
            stage.glow(at, radius * 2.6, Gloss::of(color).plain().as_light() * 0.3);
            stage.stamp(&peg, at);
        }
    }

    let lettering = [
        ("PEG", 190.0, 132.0, [Rgba::hex(0xffdf9e), Rgba::hex(0xff7412)]),
        ("ARCADE", 288.0, 104.0, GILT),
    ];
    for (word, y, size, colors) in lettering {
        let text = Text::new(word, size).spaced().edged();
        stage.text(pos2(MIDDLE, y + 5.0), text.color(Rgba::hex(0x8a3d0c)));
        stage.text(pos2(MIDDLE, y), text.gradient(colors));
    }
    bouncing_ball(stage, pos2(MIDDLE + 238.0, 366.0));
}

/// A ball on its way up from `bounce`.
fn bouncing_ball(stage: &mut Painter, bounce: Pos2) {
    let at = |share: f32| bounce + vec2(62.0 * share, -96.0 * share + 44.0 * share * share);
    for step in 0..6u8 {
        let share = f32::from(step) / 7.0;
        stage.disc(at(share), 2.0 + 4.0 * share, GOLD.faded(0.35 + 0.6 * share));
    }
    let ball = art::ball(stage, 19.0, Gloss::RED);
    stage.stamp(&ball, at(1.05));
}
