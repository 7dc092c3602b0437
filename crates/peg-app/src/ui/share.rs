//! Telling the player where a file is.

use std::path::Path;

use egui::{Key, Rect, Sense, vec2};
use peg_render::theme::{self, GOLD};
use peg_render::{Painter, Text};

use super::{Button, Dialog, Ui, paragraph};
use crate::Request;

const SHARE_WIDTH: f32 = 600.0;
const PATH_SIZE: f32 = 18.0;
const PATH_LINE: f32 = 24.0;

#[derive(Clone, Copy)]
enum Sharing {
    CopyPath,
    ShowFolder,
    Done,
}

/// Shows two lines of `words` over a path, and returns something once it is closed. Until then the
/// path is still there if no file manager appears.
pub(crate) fn share(
    dialog: &mut Dialog,
    painter: &mut Painter,
    ui: &mut Ui,
    heading: &str,
    words: &str,
    path: &Path,
) -> Option<()> {
    let buttons = [
        (Button::new("Copy path"), Sharing::CopyPath),
        (Button::new("Show folder"), Sharing::ShowFolder),
        (Button::new("Done").primary(), Sharing::Done),
    ];
    let path_text = path.display().to_string();
    let mut lines = painter.wrap(&path_text, PATH_SIZE, SHARE_WIDTH - 36.0);
    lines.drain(..lines.len().saturating_sub(8));
    let size = vec2(SHARE_WIDTH, 92.0 + lines.len() as f32 * PATH_LINE);
    let body = |painter: &mut Painter, ui: &mut Ui, body: Rect| {
        paragraph(painter, ui, body, words);
        let hollow = body.with_min_y(body.top() + 68.0);
        theme::well(painter, hollow, 12.0);
        ui.area(painter, hollow, &path_text, Sense::hover());
        for (line, row) in lines.into_iter().zip(0u8..) {
            let at = hollow.center_top() + vec2(0.0, 12.0 + (f32::from(row) + 0.5) * PATH_LINE);
            painter.text(at, Text::new(line, PATH_SIZE).color(GOLD));
        }
    };
    let chosen = dialog.show_form(painter, ui, heading, &buttons, size, body);
    match chosen.or(ui.keyboard.typed(Key::Escape).then_some(Sharing::Done))? {
        Sharing::CopyPath => {
            ui.copy(path_text);
            ui.services.notices.announce("Path copied".into());
        }
        Sharing::ShowFolder => {
            ui.services.requests.push(Request::ShowFolder(path.parent()?.into()));
        }
        Sharing::Done => return Some(()),
    }
    None
}
