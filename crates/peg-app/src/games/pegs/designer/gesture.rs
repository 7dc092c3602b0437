//! What a mouse or a finger does on the canvas.

use egui::{Event, MouseWheelUnit, PointerButton, Pos2, Sense, TouchPhase, vec2};
use glam::DVec2;
use peg_core::pegs::{Level, Motion};
use peg_render::Painter;

use super::Designer;
use super::handles::Handle;
use super::model::{Area, Lifted, PieceId, Selection, point, vector};
use super::stroke::{Stroke, straightened};
use super::toolbox::Tool;
use crate::ui::Ui;

/// A press that moves further than this, in stage units, is a drag.
const SLOP: f32 = 6.0;

/// Seconds for which a piece is held to delete it.
pub(super) const LONG_PRESS: f64 = 0.7;

/// A press this close to a piece is on it. In stage units.
const PIECE_SLACK: f32 = 2.0;

/// How far one notch of the wheel scrolls, in stage units.
const NOTCH: f32 = 70.0;

/// A drag this near the top or bottom of the canvas scrolls it, at this rate for each unit nearer.
const EDGE: f32 = 14.0;
const EDGE_SPEED: f32 = 16.0;

pub(super) struct Gesture {
    /// Where the press was, on the board.
    pub from: DVec2,
    /// Where the pointer is, on the stage.
    pub at: Pos2,
    pub kind: Kind,
}

pub(super) enum Kind {
    /// It has not moved yet, so it may still be a tap or a long press.
    Press {
        on: Option<PieceId>,
        start: Pos2,
        held: f64,
    },
    Scroll,
    /// The selection follows the pointer. `grabbed` is the centre of the piece under it.
    Move {
        lifted: Box<Lifted>,
        grabbed: DVec2,
    },
    /// What is in the box is selected, besides these.
    Box(Selection),
    Lay,
    Rub,
    Spring(DVec2),
    Mover(Handle, Box<Lifted>),
}

impl Designer {
    pub(super) fn piece_at(&self, at: Pos2) -> Option<PieceId> {
        self.bench
            .sketch()
            .pick(self.viewport.on_board(at), (PIECE_SLACK / self.viewport.scale()).into())
    }

    pub(super) fn cancel_gesture(&mut self) {
        if self.gesture.take().is_some() {
            self.bench.abandon_draft();
            self.stroke = None;
        }
    }

    pub(super) fn read_pointer(&mut self, stage: &Painter, ui: &mut Ui) {
        let canvas = self.viewport.canvas();
        let [left, right] = [0.0, Level::WIDTH].map(|x| self.viewport.on_stage(DVec2::X * x).x);
        ui.area(
            stage,
            canvas.with_min_x(left.max(canvas.left())).with_max_x(right.min(canvas.right())),
            "Board",
            Sense::hover(),
        );
        if !ui.is_enabled || ui.keyboard.lost_focus() {
            return self.cancel_gesture();
        }
        if let Some(pinch) = ui.pinch(stage) {
            self.cancel_gesture();
            self.viewport.magnify(pinch.zoom_delta, pinch.center_pos);
            return self.viewport.drag(pinch.translation_delta);
        }

        let is_shifted = ui.keyboard.holds_shift();
        let mut moved_to = None;
        for event in ui.events() {
            match event {
                Event::PointerMoved(at) => moved_to = Some(self.note_move(ui.locate(stage, at))),
                Event::PointerButton { pos, button, pressed, modifiers } => {
                    let (at, is_shifted) = (ui.locate(stage, pos), is_shifted || modifiers.shift);
                    moved_to = None;
                    if pressed && self.gesture.is_none() && canvas.contains(at) {
                        self.press(at, button);
                    } else if !pressed && button != PointerButton::Secondary {
                        self.drag_to(at, is_shifted);
                        self.release(is_shifted);
                    }
                }
                Event::Touch { phase: TouchPhase::Cancel, .. } => self.cancel_gesture(),
                Event::Zoom(factor) => {
                    self.viewport.magnify(factor, ui.pointer(stage).unwrap_or(canvas.center()));
                }
                Event::MouseWheel { unit, delta, modifiers, .. } => {
                    let delta = if unit == MouseWheelUnit::Point { delta } else { delta * NOTCH };
                    match ui.pointer(stage).filter(|&at| canvas.contains(at)) {
                        Some(at) if modifiers.command => self.viewport.zoom_by(delta.y / NOTCH, at),
                        Some(_) if modifiers.shift => {
                            self.viewport.scroll(vec2(delta.x + delta.y, 0.0));
                        }
                        Some(_) => self.viewport.scroll(delta),
                        None => {}
                    }
                }
                _ => {}
            }
        }
        // However many moves a frame brings, the edit is worked out once.
        if let Some(at) = moved_to.or(self.scroll_at_the_edge(ui)) {
            self.drag_to(at, is_shifted);
        }
        self.hold(ui);
    }

    fn note_move(&mut self, at: Pos2) -> Pos2 {
        if let (Some(Gesture { kind: Kind::Lay, .. }), Some(stroke)) =
            (&self.gesture, &mut self.stroke)
        {
            stroke.pass(self.viewport.on_board(at));
        }
        at
    }

    fn press(&mut self, at: Pos2, button: PointerButton) {
        self.bench.settle();
        self.stroke = None;
        let kind = match (button, self.handle_at(at)) {
            (PointerButton::Secondary, _) => return self.erase_at(at),
            (PointerButton::Primary, Some(Handle::Spring(home))) => Kind::Spring(home),
            (
                PointerButton::Primary,
                Some(handle @ (Handle::Pivot(id) | Handle::Travel(id, _))),
            ) => Kind::Mover(handle, Box::new(self.bench.lift_riders(id))),
            (PointerButton::Primary, None) => {
                Kind::Press { on: self.piece_at(at), start: at, held: 0.0 }
            }
            _ => Kind::Scroll,
        };
        self.gesture = Some(Gesture { from: self.viewport.on_board(at), at, kind });
    }

    /// What a press becomes once it moves.
    fn start_drag(&mut self, on: Option<PieceId>, from: DVec2, is_shifted: bool) -> Kind {
        let is_extending = is_shifted || self.tools.is_extending;
        match (self.tools.tool, on) {
            (Tool::Erase, Some(_)) => Kind::Rub,
            // A pattern may start on a piece, as a ring does about one, unless that is selected.
            (Tool::Lay(pattern), on)
                if on.is_none_or(|id| !self.bench.selection().contains(&id)) =>
            {
                self.stroke = Some(Stroke::new(pattern, from, self.bench.sketch()));
                Kind::Lay
            }
            (_, Some(id)) => {
                if !self.bench.selection().contains(&id) {
                    self.pick(if is_extending {
                        self.bench.selection().update(id)
                    } else {
                        Selection::unit(id)
                    });
                }
                let grabbed =
                    self.bench.sketch().get(id).map_or(from, |piece| vector(piece.center()));
                Kind::Move { lifted: Box::new(self.bench.lift()), grabbed }
            }
            _ if is_extending => Kind::Box(self.bench.selection().clone()),
            (Tool::Select, _) => Kind::Box(Selection::new()),
            _ => Kind::Scroll,
        }
    }

    fn drag_to(&mut self, at: Pos2, is_shifted: bool) {
        let Some(mut gesture) = self.gesture.take() else { return };
        if let Kind::Press { on, start, .. } = gesture.kind {
            if start.distance(at) <= SLOP {
                self.gesture = Some(gesture);
                return;
            }
            gesture.kind = self.start_drag(on, gesture.from, is_shifted);
        }
        let (last, from, to) =
            (std::mem::replace(&mut gesture.at, at), gesture.from, self.viewport.on_board(at));
        match &mut gesture.kind {
            Kind::Press { .. } => {}
            Kind::Scroll => self.viewport.drag(at - last),
            Kind::Move { lifted, grabbed } => {
                let by = self.bench.snapped(*grabbed + to - from) - *grabbed;
                // Off the grid, pieces move by whole units and keep their fractions.
                let by = if self.bench.is_snapping { by } else { (to - from).round() };
                let moved = lifted.down(&lifted.group.moved(by), self.bench.sliding());
                let moved = moved.map(|sketch| self.bench.draft(sketch));
                self.complaint.report(moved);
            }
            Kind::Box(kept) => {
                let boxed =
                    self.bench.sketch().centered_in(Area::between(from, to)).map(|(id, _)| id);
                self.pick(kept.iter().copied().chain(boxed).collect());
            }
            Kind::Lay => self.extend_stroke(from, to, is_shifted),
            Kind::Rub => {
                let steps = (last.distance(at) / PIECE_SLACK / 2.0).ceil().clamp(1.0, 500.0);
                let rubbed = (0..=steps as u16)
                    .filter_map(|step| self.piece_at(last.lerp(at, f32::from(step) / steps)));
                self.bench.erase(&rubbed.collect());
            }
            Kind::Spring(home) => self.bench.set_spring((to - *home).abs().max_element()),
            Kind::Mover(handle, lifted) => {
                let (to, handle) = (self.bench.snapped(to), *handle);
                let moved =
                    self.bench.change_mover(lifted, |mover| match (&mut mover.motion, handle) {
                        (Motion::Shuttle { dx, dy }, Handle::Travel(_, start)) => {
                            let travel =
                                if is_shifted { straightened(to - start) } else { to - start };
                            (*dx, *dy) = travel.round().into();
                        }
                        (Motion::Turn { pivot, .. }, _) => *pivot = point(to),
                        _ => {}
                    });
                self.complaint.report(moved);
            }
        }
        self.gesture = Some(gesture);
    }

    fn release(&mut self, is_shifted: bool) {
        if let Some(Gesture { kind: Kind::Press { on, start, .. }, from, .. }) = self.gesture.take()
        {
            let (selection, is_extending) =
                (self.bench.selection(), is_shifted || self.tools.is_extending);
            match (self.tools.tool, on) {
                (Tool::Erase, _) => self.erase_at(start),
                (_, Some(id)) if is_extending && selection.contains(&id) => {
                    self.pick(selection.without(&id));
                }
                (_, Some(id)) if is_extending => self.pick(selection.update(id)),
                (_, Some(id)) => self.pick(Selection::unit(id)),
                (_, None) if is_extending => {}
                (Tool::Place, None) => {
                    let placed = self.bench.place(self.tools.brush(), from);
                    self.complaint.report(placed);
                }
                (_, None) => self.pick(Selection::new()),
            }
        }
    }

    /// Lets a press grow into a long one.
    fn hold(&mut self, ui: &Ui) {
        if let Some(Gesture { kind: Kind::Press { on: Some(_), start, held }, .. }) =
            &mut self.gesture
        {
            *held += ui.elapsed.0;
            ui.keep_moving();
            if *held >= LONG_PRESS {
                let at = *start;
                self.gesture = None;
                self.erase_at(at);
            }
        }
    }

    fn erase_at(&mut self, at: Pos2) {
        if let Some(id) = self.piece_at(at) {
            self.bench.erase(&Selection::unit(id));
        }
    }

    /// Scrolls under a drag that has come to the top or bottom, and returns where the pointer is if so.
    fn scroll_at_the_edge(&mut self, ui: &Ui) -> Option<Pos2> {
        let is_building = |gesture: &&Gesture| {
            matches!(gesture.kind, Kind::Move { .. } | Kind::Box(_) | Kind::Lay)
        };
        let at = self.gesture.as_ref().filter(is_building)?.at;
        let inside = self.viewport.canvas().shrink(EDGE);
        let beyond = (at.y - inside.bottom()).max(0.0) + (at.y - inside.top()).min(0.0);
        (beyond != 0.0).then(|| {
            self.viewport.drag(vec2(0.0, -beyond * EDGE_SPEED * ui.elapsed.0 as f32));
            ui.keep_moving();
            at
        })
    }
}
