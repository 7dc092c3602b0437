//! What a mouse or a finger does on the map. All of one press is one step of the history.

use egui::{Event, PointerButton, Pos2, TouchPhase};
use peg_audio::Sound;
use peg_core::unicorns::{Facing, Level, Tile};
use peg_render::Painter;
use peg_render::unicorns::Grid;

use super::Designer;
use super::edits::{Edit, Refusal};
use super::tools::{Drag, Tool};
use crate::games::unicorns::hand::nearest_way;
use crate::ui::Ui;

/// How far a press must move to aim something, in tiles.
const AIMING_DISTANCE: f32 = 0.4;

pub(super) struct Gesture {
    pub tool: Tool,
    button: PointerButton,
    from: Pos2,
    /// The tiles that it has crossed, once each, the first first.
    trail: Vec<Tile>,
    /// The tile that it is on.
    tile: Tile,
    aim: Option<Facing>,
}

impl Gesture {
    fn follow(&mut self, grid: &Grid, to: Pos2, is_straight: bool) {
        let (mut tile, moved) = (nearest(grid, to), to - self.from);
        let (first, is_sideways) = (self.trail[0], moved.x.abs() >= moved.y.abs());
        if moved.length() >= AIMING_DISTANCE * grid.side {
            self.aim = Some(nearest_way(moved));
        }
        if is_straight {
            tile =
                if is_sideways { Tile { y: first.y, ..tile } } else { Tile { x: first.x, ..tile } };
            (self.trail, self.tile) = (vec![first], first);
        }
        for step in steps(self.tile, tile) {
            if !self.trail.contains(&step) {
                self.trail.push(step);
            }
        }
        self.tile = tile;
    }

    /// What it has made of the level so far, and why it did no more.
    fn applied(&self, before: &Level) -> (Level, Result<(), Refusal>) {
        let click = |tile| self.tool.edit(before, tile);
        let edits = match (self.tool.drag(), click(self.trail[0]), self.aim) {
            (Drag::Paints, ..) => self.trail.iter().copied().map(click).collect(),
            (Drag::Carries, ..) => vec![click(self.tile)],
            (Drag::Aims, Edit::Start(tile, _), Some(aim)) => vec![Edit::Start(tile, aim)],
            (Drag::Aims, Edit::Cloud(tile, _), Some(aim)) => vec![Edit::Cloud(tile, aim)],
            (Drag::Aims, edit, _) => vec![edit],
        };
        // A stroke goes on past a tile that refuses it.
        let (mut level, mut last) = (before.clone(), Ok(()));
        for edit in edits {
            last = edit.apply(&mut level);
        }
        (level, last)
    }
}

/// A drag that leaves the map runs along its edge.
fn nearest(grid: &Grid, at: Pos2) -> Tile {
    let tiles = (at - grid.origin) / grid.side;
    let within = |place: f32, count: u8| (place as u8).min(count.saturating_sub(1));
    Tile::new(within(tiles.x, grid.columns), within(tiles.y, grid.rows))
}

/// The tiles after `from` on a line `to` another. Each shares a side with the last, so that a path
/// has no gap however fast the pointer moves.
pub(super) fn steps(from: Tile, to: Tile) -> Vec<Tile> {
    let [across, down] = [from.x.abs_diff(to.x), from.y.abs_diff(to.y)].map(u32::from);
    let toward = |at: u8, goal: u8| if goal > at { at + 1 } else { at - 1 };
    let mut tile = from;
    let step = |_| {
        let [x, y] = [tile.x.abs_diff(from.x), tile.y.abs_diff(from.y)].map(u32::from);
        // The line next crosses whichever edge of the tile is the smaller share of the way along.
        if (2 * x + 1) * down <= (2 * y + 1) * across {
            tile.x = toward(tile.x, to.x);
        } else {
            tile.y = toward(tile.y, to.y);
        }
        tile
    };
    (0..across + down).map(step).collect()
}

impl Designer {
    pub(super) fn read_pointer(&mut self, stage: &Painter, ui: &mut Ui, grid: &Grid) {
        if !ui.is_enabled || ui.keyboard.lost_focus() {
            return self.cancel_gesture();
        }
        for event in ui.events() {
            match event {
                Event::PointerButton { pos, button, pressed: true, .. } => {
                    self.press(grid, ui.locate(stage, pos), button, ui);
                }
                Event::PointerButton { button, .. } => {
                    self.gesture.take_if(|gesture| gesture.button == button);
                    self.settle(ui);
                }
                Event::PointerMoved(pos) => {
                    let Some(gesture) = &mut self.gesture else { continue };
                    gesture.follow(grid, ui.locate(stage, pos), ui.keyboard.holds_shift());
                    self.draft_gesture(ui);
                }
                Event::Touch { phase: TouchPhase::Cancel, .. } => self.cancel_gesture(),
                _ => {}
            }
        }
    }

    pub(super) fn cancel_gesture(&mut self) {
        if self.gesture.take().is_some() {
            self.history.abandon_draft();
        }
    }

    fn press(&mut self, grid: &Grid, at: Pos2, button: PointerButton, ui: &mut Ui) {
        let tool = match button {
            PointerButton::Primary => self.tool,
            PointerButton::Secondary => Tool::Destroy,
            _ => return,
        };
        if let Some(tile) = grid.tile_at(at).filter(|_| !self.is_held()) {
            let trail = vec![tile];
            self.gesture = Some(Gesture { tool, button, from: at, trail, tile, aim: None });
            self.spotlight = None;
            self.draft_gesture(ui);
        }
    }

    fn draft_gesture(&mut self, ui: &mut Ui) {
        let Some(gesture) = &self.gesture else { return };
        let (level, result) = gesture.applied(self.history.settled());
        if level != *self.history.current() {
            ui.services.play(Sound::new(gesture.tool.sound()));
            self.history.draft(level);
        }
        self.complaint.report(result);
    }
}
