//! The heat map, and the marks on pegs that no shot has reached.

use egui::{Pos2, vec2};
use peg_core::Point;
use peg_core::pegs::{Color, Piece};
use peg_render::pegs::art::{self, Gloss};
use peg_render::theme::{ALARM, INK};
use peg_render::{Painter, Rgba, Text};

use super::Designer;
use super::assessment::HeatMap;

/// From seldom to often. It grows lighter all the way, so it reads without colour too, and keeps clear
/// of orange, which marks the pegs to clear.
const RAMP: [(f32, Rgba); 5] = [
    (0.0, Rgba::hex(0x33217a)),
    (0.3, Rgba::hex(0x2f55b8)),
    (0.55, Rgba::hex(0x1b93b0)),
    (0.8, Rgba::hex(0x6fdcae)),
    (1.0, Rgba::hex(0xeaffe0)),
];

/// The ramp is cut into this many colours, each a sprite.
const SHADES: f32 = 12.0;

/// Zoomed out further than this, figures would be too small to read.
const LEAST_ZOOM_FOR_FIGURES: f32 = 0.7;

const UNREACHED: Rgba = Rgba::hex(0x3a3548);

impl Designer {
    pub(super) fn heat_on_show(&self) -> Option<&HeatMap> {
        let is_wanted = self.assessment.shows_heat && self.preview.is_none();
        self.assessment.heat.as_ref().filter(|_| is_wanted && self.checks.is_playable())
    }

    pub(super) fn draw_heat(&self, board: &mut Painter, place: impl Fn(Point) -> Pos2) {
        let assessment = &self.assessment;
        let heat = self.heat_on_show();
        if self.preview.is_some() || heat.is_none() && assessment.unreached().is_empty() {
            return;
        }
        let is_current = heat.is_none() || assessment.rating.is_some();
        let mut board = board.faded(if is_current { 1.0 } else { 0.45 });
        for (id, piece) in self.bench.sketch().near(self.viewport.visible().grown(10.0)) {
            let at = place(piece.center());
            match heat.and_then(|heat| Some((*heat.shares.get(&id)?, heat.hottest))) {
                Some((Some(share), hottest)) => {
                    let warmth = ((share / hottest).sqrt() * SHADES).round() / SHADES;
                    paint(&mut board, piece, at, Rgba::along(&RAMP, warmth));
                    if self.viewport.zoom() >= LEAST_ZOOM_FOR_FIGURES {
                        figure(
                            &mut board,
                            at,
                            share,
                            if warmth > 0.65 { INK } else { Rgba::WHITE },
                        );
                    }
                }
                Some((None, _)) => {
                    paint(&mut board, piece, at, UNREACHED);
                    cross(&mut board, at);
                }
                None if assessment.unreached().binary_search(&id).is_ok() => cross(&mut board, at),
                None => {}
            }
        }
    }
}

/// Covers a peg in one colour. An orange one keeps a ring of its own.
fn paint(board: &mut Painter, piece: &Piece, at: Pos2, color: Rgba) {
    if matches!(piece, Piece::Peg(peg) if peg.color == Color::Orange) {
        let ring = art::halo(board, piece, Gloss::of(Color::Orange).plain());
        board.stamp(&ring, at);
    }
    let cover = art::silhouette(board, piece, color);
    board.stamp(&cover, at);
}

fn figure(board: &mut Painter, at: Pos2, share: f32, ink: Rgba) {
    let percent = if share < 0.005 { "<1".into() } else { format!("{:.0}", share * 100.0) };
    board.text(at + vec2(0.0, 0.5), Text::new(&percent, 12.0).color(ink).within(17.0));
}

fn cross(board: &mut Painter, at: Pos2) {
    for (width, color) in [(6.0, INK), (3.0, ALARM.mix(Rgba::WHITE, 0.25))] {
        for arm in [vec2(7.0, 7.0), vec2(7.0, -7.0)] {
            board.line([at - arm, at + arm], width, color);
        }
    }
}
