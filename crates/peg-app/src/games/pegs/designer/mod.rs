//! The Pegs editor.

use egui::{Event, Key, Rect, Sense, pos2, vec2};
use peg_core::pegs::{Color, Level, Peg, Pegs};
use peg_core::{Point, Replay};
use peg_render::Painter;
use peg_render::theme::{GOLD, PANEL, STAGE};

use crate::games::{Command, Editable, Editor};
use crate::ui::{Button, Ui};

impl Editable for Pegs {
    type Editor = Designer;

    fn blank(name: &str) -> Level {
        Level::new(name)
    }

    fn set_name(level: &mut Level, name: &str) {
        level.name = name.into();
    }
}

pub(crate) struct Designer {
    level: Level,
    revision: u64,
}

impl Editor<Pegs> for Designer {
    fn new(level: &Level) -> Self {
        Self { level: level.clone(), revision: 0 }
    }

    fn snapshot(&self) -> Box<dyn FnOnce() -> Level + Send> {
        let level = self.level.clone();
        Box::new(|| level)
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn name(&self) -> &str {
        &self.level.name
    }

    fn set_name(&mut self, name: &str) {
        self.level.name = name.into();
        self.revision += 1;
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn show(&mut self, painter: &mut Painter, ui: &mut Ui, _: bool) -> Option<Command> {
        painter.gradient_rect(painter.visible(), 0.0, PANEL);
        let stage = &mut painter.fitted(STAGE, painter.visible());
        let board = Rect::from_min_size(pos2(168.0, 20.0), vec2(800.0, 600.0));
        if ui.area(stage, board, "Board", Sense::CLICK).clicked()
            && let Some(at) = ui.pointer(stage).map(|at| at - board.min)
        {
            self.level.pegs.push(Peg::new(Point::new(at.x.into(), at.y.into()), Color::Orange));
            self.revision += 1;
            ui.keep_moving();
        }
        for peg in &self.level.pegs {
            stage.disc(board.min + vec2(peg.center.x as f32, peg.center.y as f32), 10.0, GOLD);
        }
        let mut command = ui.events().into_iter().find_map(|event| match event {
            Event::Key { key, pressed: true, modifiers, .. } if ui.is_enabled => {
                match (key, modifiers.command) {
                    (Key::S, true) if modifiers.shift => Some(Command::SaveAs),
                    (Key::S, true) => Some(Command::Save),
                    (Key::N, true) => Some(Command::New),
                    (Key::O, true) => Some(Command::Open),
                    (Key::T, false) => Some(Command::TestPlay),
                    _ => None,
                }
            }
            _ => None,
        });
        let buttons = [
            ("Back", Command::Close),
            ("New", Command::New),
            ("Library", Command::Open),
            ("Save", Command::Save),
            ("Save as", Command::SaveAs),
            ("Test", Command::TestPlay),
        ];
        for ((name, asks), row) in buttons.into_iter().zip(0u8..) {
            let rect =
                Rect::from_min_size(pos2(16.0, 200.0 + 60.0 * f32::from(row)), vec2(136.0, 50.0));
            if Button::new(name).without_focus().show(stage, ui, rect).is_clicked {
                command = Some(asks);
            }
        }
        command
    }

    fn tested(&mut self, _: &Replay<Pegs>) {}
}
