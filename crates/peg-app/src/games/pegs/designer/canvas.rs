//! Drawing the level being edited, and the marks on it.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::internal::pegs::{Piece, swing};
use peg_core::pegs::{CANNON_PIVOT, Level, Motion};
use peg_core::{Point, Seconds};
use peg_render::pegs::{art, resting_cannon};
use peg_render::theme::{self, ALARM, GOLD, INK, MINT, MIST};
use peg_render::{Painter, Pose, Rgba, Text};

use super::Designer;
use super::gesture::{Gesture, Kind, LONG_PRESS};
use super::model::{Area, GRID, point};
use super::toolbox::Tool;
use crate::ui::Ui;

/// In a preview, pieces whose homes are this far out of view may move into it.
const PREVIEW_REACH: f64 = 700.0;

/// Seconds between the knocks that a previewed spring gets.
const KNOCK_INTERVAL: f64 = 3.0;

/// A long press shows its progress after this share of its time, so that a tap shows none.
const PRESS_SHOWS_FROM: f64 = 0.3;

/// So many pieces that are off the board are shown, this far inside its edge.
const MOST_STRAYS: usize = 200;
const STRAY_INSET: f64 = 14.0;

const SELECTED: Rgba = Rgba::hex(0xeaffff);
const SPRING_CIRCLE: Rgba = Rgba::hex(0xb4b4bc);

impl Designer {
    pub(super) fn draw_canvas(&self, stage: &mut Painter, ui: &Ui) {
        let canvas = self.viewport.canvas();
        let mut clipped = stage.clipped(canvas);
        let (mut board, place) = self.viewport.painter(&mut clipped);
        self.draw_bounds(&mut board, place);
        self.draw_pieces(&mut board, place);
        self.draw_heat(&mut board, place);
        self.draw_strays(&mut board, place);
        self.draw_sweep(&mut board, place);
        self.draw_paths(&mut board, place);
        self.draw_spring_circles(&mut board, place);

        let pointer = ui.pointer(stage).filter(|&at| ui.is_enabled && canvas.contains(at));
        let mut clipped = stage.clipped(canvas);
        self.draw_handles(&mut clipped, ui);
        match (&self.gesture, pointer) {
            (Some(gesture), _) => self.draw_gesture(&mut clipped, gesture),
            (None, Some(at)) => self.draw_hover(&mut clipped, at),
            (None, None) => {}
        }
    }

    /// The parts of the board that take no pieces, the grid and the mirror.
    fn draw_bounds(&self, board: &mut Painter, place: impl Fn(Point) -> Pos2) {
        let (height, view) = (self.bench.sketch().frame.height, board.visible());
        let (width, hair) = (Level::WIDTH as f32, 1.0 / board.transform().scaling);
        let y = |depth: f64| {
            place(Point::new(0.0, depth)).y.clamp(view.top() - 99.0, view.bottom() + 99.0)
        };
        let band = |top: f32, bottom: f32| Rect::from_x_y_ranges(0.0..=width, top..=bottom);
        let upright = |x: f32, thickness: f32| {
            Rect::from_x_y_ranges(x - thickness / 2.0..=x + thickness / 2.0, view.y_range())
        };
        let (top, floor, bottom) =
            (y(Level::TOP_MARGIN), y(height - Level::BOTTOM_MARGIN), y(height));

        for outside in [view.with_max_x(0.0), view.with_min_x(width), band(bottom, view.bottom())] {
            board.rect(outside, 0.0, INK.faded(0.6));
        }
        for margin in [band(y(0.0), top), band(floor, bottom)] {
            board.rect(margin, 0.0, INK.faded(0.3));
        }
        if self.bench.is_snapping && self.viewport.zoom() >= 0.5 {
            let (visible, ink) = (self.viewport.visible(), Rgba::WHITE.faded(0.09));
            for line in (visible.min.y / GRID) as u32..=(visible.max.y / GRID) as u32 {
                let y = y(f64::from(line) * GRID);
                board.rect(band(y, y + hair), 0.0, ink);
            }
            for line in 1..(Level::WIDTH / GRID) as u8 {
                board.rect(upright(f32::from(line) * GRID as f32, hair), 0.0, ink);
            }
        }
        for (y, color) in
            [(top, MIST.faded(0.35)), (floor, MIST.faded(0.35)), (bottom, GOLD.faded(0.8))]
        {
            board.rect(band(y - hair, y + hair), 0.0, color);
        }
        let note = |words| Text::new(words, 15.0).color(MIST.faded(0.8)).spaced();
        board.text(pos2(width / 2.0, (floor + bottom) / 2.0), note("THE BUCKET RUNS HERE"));
        board.text(pos2(width / 2.0, bottom + 30.0), note("BUILD BELOW AND THE LEVEL GROWS"));
        resting_cannon(board, place(CANNON_PIVOT));
        if self.bench.is_mirrored {
            board.rect(upright(width / 2.0, 2.0 * hair).with_min_y(top), 0.0, MINT.faded(0.7));
        }
    }

    fn draw_pieces(&self, board: &mut Painter, place: impl Fn(Point) -> Pos2 + Copy) {
        let sketch = self.bench.sketch();
        let reach = if self.preview.is_some() { PREVIEW_REACH } else { 10.0 };
        let in_view: Vec<_> = sketch.near(self.viewport.visible().grown(reach)).collect();

        for id in in_view.iter().filter_map(|(_, piece)| piece.mover()).collect::<BTreeSet<_>>() {
            if let Some(mover) = sketch.mover(id) {
                art::track(board, mover, point(self.middle_of(id)), place);
            }
        }
        // Halos go under every piece, or those of bricks laid end to end would cross their neighbours.
        for (id, piece) in &in_view {
            let marks = [
                (self.bench.selection().contains(id), SELECTED),
                (self.checks.at_fault.contains(id), ALARM),
            ];
            if let Some((_, color)) = marks.into_iter().find(|&(applies, _)| applies)
                && self.previewed(piece).is_none()
            {
                let halo = art::halo(board, piece, color);
                board.stamp(&halo, place(piece.center()));
            }
        }
        for (_, piece) in &in_view {
            let sprite = art::piece_in(board, piece, self.bench.sketch().frame.backdrop);
            match self.previewed(piece) {
                Some((at, radians)) => board.pose(&sprite, Pose::at(place(at)).turned(radians)),
                None => board.stamp(&sprite, place(piece.center())),
            }
        }
    }

    /// Where the preview has a piece that moves, and how far it has turned it.
    fn previewed(&self, piece: &Piece) -> Option<(Point, f32)> {
        let seconds = self.preview?;
        if let Some(mover) = piece.mover().and_then(|id| self.bench.sketch().mover(id)) {
            let (at, angle) = mover.carry(piece.center(), piece.angle(), Seconds(seconds));
            return Some((at, (angle.radians() - piece.angle().radians()) as f32));
        }
        let Piece::Block(block) = piece else { return None };
        Some((swing(block, Seconds(seconds % KNOCK_INTERVAL).ticks())?, 0.0))
    }

    /// A piece that a file puts off the board is shown at the nearest edge, so that it can be seen.
    fn draw_strays(&self, board: &mut Painter, place: impl Fn(Point) -> Pos2) {
        for piece in self
            .checks
            .at_fault
            .iter()
            .take(MOST_STRAYS)
            .filter_map(|&id| self.bench.sketch().get(id))
        {
            let Point { x, y } = piece.center();
            if !(0.0..=Level::WIDTH).contains(&x) || y < 0.0 {
                let at = place(Point::new(
                    x.clamp(STRAY_INSET, Level::WIDTH - STRAY_INSET),
                    y.max(STRAY_INSET),
                ));
                let (sprite, halo) = (art::piece(board, piece), art::halo(board, piece, ALARM));
                board.stamp(&halo, at);
                board.faded(0.6).stamp(&sprite, at);
            }
        }
    }

    /// The edge of all that the selected mover's riders pass over.
    fn draw_sweep(&self, board: &mut Painter, place: impl Fn(Point) -> Pos2) {
        let (sketch, color) = (self.bench.sketch(), MINT.faded(0.55));
        let Some((id, mover)) = self.bench.selected_mover() else { return };
        let sweeps = sketch
            .riders(id)
            .filter_map(|rider| Some(Area::of(mover.sweep(&sketch.get(rider)?.footprint()))));
        let Some(Area { min, max }) = sweeps.reduce(Area::union) else { return };
        let rect = Rect::from_min_max(place(point(min)), place(point(max))).expand(2.0);
        let corner = if let Motion::Turn { .. } = mover.motion { rect.width() / 2.0 } else { 12.0 };
        if rect.is_finite() {
            board.frame(rect, corner, 1.5, color);
        }
    }

    /// The last shot is the brightest.
    fn draw_paths(&self, board: &mut Painter, place: impl Fn(Point) -> Pos2) {
        let last_shot = self.paths.all.last().map(|path| path.shot);
        let view = board.visible().expand(60.0);
        for path in self.paths.all.iter().filter(|_| self.paths.is_shown) {
            let color = if path.is_helper { MIST } else { Rgba::hex(0xffd9a0) };
            let color = color.faded(if Some(path.shot) == last_shot { 0.95 } else { 0.45 });
            for ends in path.points.windows(2).map(|ends| [place(ends[0]), place(ends[1])]) {
                if view.contains(ends[0]) {
                    board.line(ends, 1.6, color);
                }
            }
        }
    }

    /// The gray circle over each selected block that oscillates.
    fn draw_spring_circles(&self, board: &mut Painter, place: impl Fn(Point) -> Pos2) {
        let in_view = self.bench.sketch().near(self.viewport.visible().grown(200.0));
        for (id, piece) in in_view {
            if let Piece::Block(block) = piece
                && let Some(radius) = block.spring.filter(|_| self.bench.selection().contains(&id))
            {
                board.disc(place(block.center), radius as f32, SPRING_CIRCLE.faded(0.28));
                board.ring(place(block.center), radius as f32, 1.6, SPRING_CIRCLE);
            }
        }
    }

    fn draw_gesture(&self, stage: &mut Painter, gesture: &Gesture) {
        let from = self.viewport.on_stage(gesture.from);
        match gesture.kind {
            Kind::Box(_) => {
                let rect = Rect::from_two_pos(from, gesture.at);
                stage.rect(rect, 3.0, SELECTED.faded(0.1));
                stage.frame(rect, 3.0, 1.4, SELECTED.faded(0.85));
            }
            Kind::Lay => {
                stage.disc(from, 3.0, GOLD);
                let count = self.bench.selection().len().to_string();
                stage.text(
                    gesture.at + vec2(22.0, -22.0),
                    Text::new(&count, 18.0).gradient(theme::GILT).edged(),
                );
            }
            Kind::Press { on: Some(_), held, .. } => {
                let done = (held / LONG_PRESS - PRESS_SHOWS_FROM) / (1.0 - PRESS_SHOWS_FROM);
                for step in 0..(done * 24.0) as u8 {
                    stage.disc(
                        from + Vec2::angled(TAU * (f32::from(step) / 24.0 - 0.25)) * 30.0,
                        3.0,
                        ALARM,
                    );
                }
            }
            _ => {}
        }
    }

    /// What a press here would do: the piece that it would take, or the one that it would place.
    fn draw_hover(&self, stage: &mut Painter, at: Pos2) {
        let (under, on_board) = (self.piece_at(at), self.viewport.on_board(at));
        let is_on_handle = self.handle_at(at).is_some();
        let (mut board, place) = self.viewport.painter(stage);
        if let Some(piece) = under.and_then(|id| self.bench.sketch().get(id)) {
            let halo = art::halo(
                &mut board,
                piece,
                if self.tools.tool == Tool::Erase { ALARM } else { SELECTED },
            );
            board.faded(0.6).stamp(&halo, place(piece.center()));
        } else if self.tools.tool == Tool::Place
            && !is_on_handle
            && let Ok((sketch, placed)) = self.bench.with_placed(self.tools.brush(), on_board)
            && let Some(piece) = placed.iter().find_map(|&id| sketch.get(id))
        {
            let ghost = art::piece(&mut board, piece);
            board.faded(0.5).stamp(&ghost, place(piece.center()));
        }
    }
}
