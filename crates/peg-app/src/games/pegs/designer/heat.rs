//! The heat map, and the marks on pegs that no shot has reached.

use egui::{Pos2, vec2};
use peg_core::Point;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::Color;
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
        let in_view: Vec<_> =
            self.bench.sketch().near(self.viewport.visible().grown(10.0)).collect();
        // For a peg on the map: its share and its warmth, unless it was never reached.
        let reading = |id| {
            let HeatMap { shares, hottest } = heat?;
            let warmth = |share: f32| ((share / hottest).sqrt() * SHADES).round() / SHADES;
            Some(shares.get(id)?.map(|share| (share, warmth(share))))
        };
        for (piece, reading) in in_view.iter().filter_map(|(id, piece)| Some((piece, reading(id)?)))
        {
            let color = reading.map_or(UNREACHED, |(_, warmth)| Rgba::along(&RAMP, warmth));
            let cover = art::silhouette(&mut board, piece, color);
            board.stamp(&cover, place(piece.center()));
        }
        // Rings and then figures go over every cover, or the next brick would hide them.
        for (_, piece) in in_view.iter().filter(|(id, _)| reading(id).is_some()) {
            if matches!(piece, Piece::Peg(peg) if peg.color == Color::Orange) {
                let ring = art::halo(&mut board, piece, Gloss::of(Color::Orange).plain());
                board.stamp(&ring, place(piece.center()));
            }
        }
        for (id, piece) in &in_view {
            let at = place(piece.center());
            match reading(id) {
                Some(Some((share, warmth))) if self.viewport.zoom() >= LEAST_ZOOM_FOR_FIGURES => {
                    figure(&mut board, at, share, if warmth > 0.65 { INK } else { Rgba::WHITE });
                }
                Some(None) => cross(&mut board, at),
                None if assessment.unreached().binary_search(id).is_ok() => cross(&mut board, at),
                _ => {}
            }
        }
    }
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
