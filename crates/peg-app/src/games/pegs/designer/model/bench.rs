//! The level being edited, with its selection and its history. Each edit is left as a draft, so a
//! gesture can redo it on every frame; [`Bench::settle`] makes it a step.

use glam::DVec2;
use imbl::OrdSet;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Block, Color, Level, Motion, Mover};

use super::lifted::room;
use super::{
    Area, Arrangement, Fit, GRID, Group, Lifted, MoverId, PieceId, Refusal, Sketch, pattern, point,
};
use crate::history::History;

/// How far a piece that is placed or dragged may slide to find room.
const SLIDE: f64 = 160.0;

/// The spring that a block gets when it is first made to oscillate.
const FIRST_SPRING: f64 = 80.0;

/// How far a new shuttle travels, if there is room.
const FIRST_TRAVEL: f64 = 160.0;

pub(crate) type Selection = OrdSet<PieceId>;

#[derive(Clone, Debug)]
struct Work {
    sketch: Sketch,
    selection: Selection,
}

#[derive(Debug)]
pub(crate) struct Bench {
    history: History<Work>,
    /// Whether each edit is also made on the other side of the board.
    pub is_mirrored: bool,
    pub is_snapping: bool,
}

impl Bench {
    pub(crate) fn new(level: &Level) -> Self {
        let work = Work { sketch: Sketch::new(level), selection: Selection::new() };
        Self { history: History::new(work), is_mirrored: false, is_snapping: false }
    }

    pub(crate) fn sketch(&self) -> &Sketch {
        &self.history.current().sketch
    }

    /// The sketch as it was before the gesture that is under way.
    pub(crate) fn settled(&self) -> &Sketch {
        &self.history.settled().sketch
    }

    pub(crate) fn selection(&self) -> &Selection {
        &self.history.current().selection
    }

    pub(crate) fn select(&mut self, selection: Selection) {
        self.history.amend().selection = selection;
    }

    pub(crate) fn selected(&self) -> impl Iterator<Item = &Piece> {
        self.selection().iter().filter_map(|&id| self.sketch().get(id))
    }

    /// The mover of the first selected piece.
    pub(crate) fn selected_mover(&self) -> Option<(MoverId, Mover)> {
        let id = self.selected().next()?.mover()?;
        Some((id, *self.sketch().mover(id)?))
    }

    pub(crate) fn revision(&self) -> u64 {
        self.history.revision()
    }

    pub(crate) fn has_draft(&self) -> bool {
        self.history.has_draft()
    }

    /// Names the level in every state, so that undoing a change does not undo the name that it was saved under.
    pub(crate) fn rename(&mut self, name: &str) {
        self.history.amend_all(|work| work.sketch.frame.name = name.into());
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(crate) fn undo(&mut self) {
        self.history.undo();
    }

    pub(crate) fn redo(&mut self) {
        self.history.redo();
    }

    pub(crate) fn settle(&mut self) {
        self.history.settle(|draft, before| draft.sketch == before.sketch);
    }

    pub(crate) fn abandon_draft(&mut self) {
        self.history.abandon_draft();
    }

    /// Shows `sketch`, with the same pieces selected.
    pub(crate) fn draft(&mut self, sketch: Sketch) {
        self.draft_selecting(sketch, self.selection().clone());
    }

    /// Shows `sketch` without fitting its height, for changes that are not to the pieces.
    pub(crate) fn draft_as_it_is(&mut self, sketch: Sketch) {
        self.history.draft(Work { sketch, selection: self.selection().clone() });
    }

    fn draft_selecting(&mut self, mut sketch: Sketch, selection: Selection) {
        sketch.tidy();
        self.history.draft(Work { sketch, selection });
    }

    /// The nearest whole point, or with snapping on the nearest crossing of the grid.
    pub(crate) fn snapped(&self, at: DVec2) -> DVec2 {
        let step = self.sliding().step;
        (at / step).round() * step
    }

    /// How pieces that are placed or dragged find room.
    pub(crate) fn sliding(&self) -> Fit {
        Fit { reach: SLIDE, step: if self.is_snapping { GRID } else { 1.0 } }
    }

    /// Picks up the selection.
    pub(crate) fn lift(&self) -> Lifted {
        Lifted::up(self.sketch(), self.selection(), self.is_mirrored)
    }

    /// Picks up all that a mover carries.
    pub(crate) fn lift_riders(&self, mover: MoverId) -> Lifted {
        Lifted::up(self.sketch(), &self.sketch().riders(mover).collect(), self.is_mirrored)
    }

    /// The sketch with one more piece at or near `at`, and the id that it has there.
    pub(crate) fn with_placed(
        &self,
        mut piece: Piece,
        at: DVec2,
    ) -> Result<(Sketch, Selection), Refusal> {
        *piece.center_mut() = point(self.snapped(at));
        let mut group = Group::of(piece);
        // A piece that would overlap its own mirror image goes on the mirror itself.
        if self.is_mirrored && piece.footprint().overlaps(&group.mirrored().pieces[0].footprint()) {
            group.pieces[0].center_mut().x = Level::WIDTH / 2.0;
        }
        let lifted = Lifted::fresh(self.settled(), group, self.is_mirrored);
        Ok((
            lifted.down(&lifted.group, Fit { reach: SLIDE / 3.0, ..self.sliding() })?,
            lifted.selection(),
        ))
    }

    pub(crate) fn place(&mut self, piece: Piece, at: DVec2) -> Result<(), Refusal> {
        let (sketch, _) = self.with_placed(piece, at)?;
        self.draft_selecting(sketch, Selection::new());
        Ok(())
    }

    /// Shows `base` with those of `pieces` that have room just where they are, and selects them.
    pub(crate) fn lay(&mut self, base: &Sketch, pieces: &[Piece], is_mirrored: bool) {
        let has_room = |sketch: &Sketch, piece: &Piece| {
            let is_on_board = room(Area::of(piece.footprint().bounds()), 1.0)
                .is_some_and(|room| room.contains(DVec2::ZERO));
            is_on_board && sketch.len() < Level::MAX_OBJECTS && sketch.is_free_for(piece)
        };
        let (mut sketch, mut laid, mut group) = (base.clone(), Selection::new(), Group::default());
        for &piece in pieces {
            if let Some(piece) = pattern::trimmed(piece).find(|piece| has_room(&sketch, piece)) {
                laid.insert(sketch.add(piece));
                group.pieces.push(piece);
            }
        }
        // A pattern that mostly lies on its own mirror image is left as it is, not filled in at its gaps.
        let images = if is_mirrored { group.mirrored().pieces } else { Vec::new() };
        let on_itself = images
            .iter()
            .filter(|image| has_room(base, image) && !has_room(&sketch, image))
            .count();
        for image in images.iter().filter(|_| 2 * on_itself < images.len()) {
            if has_room(&sketch, image) {
                sketch.add(*image);
            }
        }
        self.draft_selecting(sketch, laid);
    }

    /// Adds and selects a copy of `group` as near to where it is as there is room: at worst, below
    /// everything else.
    pub(crate) fn add_copy(&mut self, group: Group) -> Result<(), Refusal> {
        // A group that spans the mirror is both sides already.
        let Area { min, max } = group.bounds();
        let is_to_one_side = !(min.x..=max.x).contains(&(Level::WIDTH / 2.0));
        let lifted = Lifted::fresh(self.settled(), group, self.is_mirrored && is_to_one_side);
        let fit = Fit { reach: 3.0 * SLIDE, ..self.sliding() };
        let below =
            self.snapped(DVec2::Y * (self.settled().fitted_height() - lifted.group.sweep().min.y));
        let sketch = lifted
            .down_reshaped(&lifted.group, fit)
            .or_else(|_| lifted.down_reshaped(&lifted.group.moved(below), fit))?;
        self.draft_selecting(sketch, lifted.selection());
        Ok(())
    }

    pub(crate) fn duplicate(&mut self) -> Result<(), Refusal> {
        self.add_copy(self.lift().group.moved(DVec2::splat(GRID)))
    }

    pub(crate) fn erase(&mut self, ids: &Selection) {
        let sketch = Lifted::up(self.sketch(), ids, self.is_mirrored).rest().clone();
        let left =
            self.selection().iter().copied().filter(|&id| sketch.get(id).is_some()).collect();
        self.draft_selecting(sketch, left);
    }

    /// Moves the selection by so many steps, or brings it back from off the board.
    pub(crate) fn nudge(&mut self, steps: DVec2) -> Result<(), Refusal> {
        let (lifted, step) = (self.lift(), self.sliding().step);
        self.draft(
            lifted.down(&lifted.group.moved(steps * step), Fit { reach: step / 2.0, step })?,
        );
        Ok(())
    }

    pub(crate) fn arrange(&mut self, arrangement: Arrangement) -> Result<(), Refusal> {
        let lifted = self.lift();
        let group = arrangement.of(&lifted.group);
        let sketch = match arrangement.is_rigid() {
            true => lifted.down(&group, Fit::CLOSE),
            false => lifted.down_reshaped(&group, Fit::EXACT),
        };
        self.draft(sketch?);
        Ok(())
    }

    pub(crate) fn recolor(&mut self, color: Color) {
        self.restyle(|piece| {
            if let Piece::Peg(peg) = piece {
                peg.color = color;
            }
        });
    }

    /// Gives the selected blocks a spring in place of any mover, or takes it away.
    pub(crate) fn set_oscillating(&mut self, is_on: bool) {
        self.restyle(|piece| {
            if let Piece::Block(block) = piece {
                block.spring = is_on.then_some(block.spring.unwrap_or(FIRST_SPRING));
                block.mover = block.mover.filter(|_| !is_on);
            }
        });
    }

    /// Sets the spring of each selected block that has one.
    pub(crate) fn set_spring(&mut self, radius: f64) {
        let radius = radius.round().clamp(*Block::SPRINGS.start(), *Block::SPRINGS.end());
        self.restyle(|piece| {
            if let Piece::Block(block) = piece {
                block.spring = block.spring.and(Some(radius));
            }
        });
    }

    /// Makes the selection turn about its middle.
    pub(crate) fn make_turn(&mut self) -> Result<(), Refusal> {
        self.set_motion(|group| Motion::Turn { pivot: point(group.middle()), clockwise: true })
    }

    /// Makes the selection shuttle toward the further wall, or downward if it fills the width.
    pub(crate) fn make_shuttle(&mut self) -> Result<(), Refusal> {
        self.set_motion(|group| {
            let Area { min, max } = group.bounds();
            let (left, right) =
                (min.x.floor().min(FIRST_TRAVEL), (Level::WIDTH - max.x).floor().min(FIRST_TRAVEL));
            match if right >= left { right } else { -left } {
                dx if dx.abs() >= GRID => Motion::Shuttle { dx, dy: 0.0 },
                _ => Motion::Shuttle { dx: 0.0, dy: FIRST_TRAVEL / 2.0 },
            }
        })
    }

    pub(crate) fn make_still(&mut self) {
        self.restyle(|piece| *piece.mover_mut() = None);
    }

    fn set_motion(&mut self, motion: impl FnOnce(&Group) -> Motion) -> Result<(), Refusal> {
        let (lifted, id) = (self.lift(), self.sketch().new_mover_id());
        let mut group = lifted.group.with_each(|piece| {
            *piece.mover_mut() = Some(id);
            if let Piece::Block(block) = piece {
                block.spring = None;
            }
        });
        group.movers = vec![(id, Mover::new(motion(&group)))];
        self.draft(lifted.down(&group, Fit::CLOSE)?);
        Ok(())
    }

    /// Changes the mover whose riders are `lifted`, unless that takes them off the board.
    pub(crate) fn change_mover(
        &mut self,
        lifted: &Lifted,
        change: impl Fn(&mut Mover),
    ) -> Result<(), Refusal> {
        let mut group = lifted.group.clone();
        group.movers.iter_mut().for_each(|(_, mover)| change(mover));
        self.draft(lifted.down(&group, Fit::EXACT)?);
        Ok(())
    }

    /// Changes the selected pieces in a way that leaves each covering what it did.
    fn restyle(&mut self, change: impl FnMut(&mut Piece)) {
        let lifted = self.lift();
        self.draft(lifted.down_anyway(&lifted.group.with_each(change)));
    }
}
