//! Picking pieces up and putting them down. Every edit that could make pieces overlap or leave the
//! board goes through here, and so does the mirror.

use std::cell::Cell;
use std::f64::consts::TAU;

use glam::DVec2;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::Level;

use peg_format::limits;

use super::{Area, Group, PieceId, Selection, Sketch, point, vector};

/// Pieces whose centres are this close are in the same place.
const SAME_PLACE: f64 = 0.5;

/// The search for a free place tries so many directions, at distances that grow by this factor.
const DIRECTIONS: u8 = 32;
const WIDENING: f64 = 1.25;

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("There is no room for that here")]
    NoRoom,
    #[error("That would make the pieces overlap")]
    Crowded,
    #[error("That would not fit on the board")]
    OffTheBoard,
    #[error("A level holds at most 100,000 objects")]
    Full,
    #[error("A level holds at most {} movers", limits::MOVERS)]
    TooManyMovers,
    #[error("No pieces have been copied")]
    NothingCopied,
}

/// How far, and in what steps, a group may slide to find a free place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    pub reach: f64,
    pub step: f64,
}

impl Fit {
    /// Just where it is, or not at all.
    pub(crate) const EXACT: Self = Self { reach: 0.0, step: 1.0 };
    /// A little aside, as when a piece grows against its neighbour.
    pub(crate) const CLOSE: Self = Self { reach: 40.0, step: 1.0 };
}

/// Pieces that are off the board while they are changed.
#[derive(Clone, Debug)]
pub(crate) struct Lifted {
    /// The board without them.
    rest: Sketch,
    ids: Vec<PieceId>,
    /// They themselves, as they were picked up.
    pub group: Group,
    /// With the mirror on, the pieces that follow: an index into the group, and its twin.
    twins: Vec<(usize, PieceId, Piece)>,
}

impl Lifted {
    /// Picks up the selected pieces and, if `is_mirrored`, their twins across the board.
    pub(crate) fn up(sketch: &Sketch, selection: &Selection, is_mirrored: bool) -> Self {
        let mut rest = sketch.clone();
        let (ids, pieces): (Vec<_>, Vec<_>) =
            selection.iter().filter_map(|&id| Some((id, rest.remove(id)?))).unzip();
        let mut group = Group { pieces, movers: Vec::new() };

        let mut twins = Vec::new();
        if is_mirrored {
            for (index, image) in group.mirrored().pieces.iter().enumerate() {
                let at = vector(image.center());
                let is_alike =
                    |other: &Piece| std::mem::discriminant(other) == std::mem::discriminant(image);
                let twin = rest
                    .centered_in(Area::between(at, at).grown(SAME_PLACE))
                    .find(|(_, other)| is_alike(other));
                if let Some((id, &twin)) = twin {
                    twins.push((index, id, twin));
                    rest.remove(id);
                }
            }
        }

        let carriers: std::collections::BTreeSet<_> =
            group.pieces.iter().filter_map(Piece::mover).collect();
        let is_all_here = |&id: &_| sketch.riders(id).all(|rider| selection.contains(&rider));
        group.movers = carriers
            .into_iter()
            .filter(is_all_here)
            .filter_map(|id| Some((id, *sketch.mover(id)?)))
            .collect();
        Self { rest, ids, group, twins }
    }

    /// Pieces that are new to the sketch. If `is_mirrored`, each gets a twin, unless it would overlap
    /// the group. Their movers get ids of their own.
    pub(crate) fn fresh(sketch: &Sketch, mut group: Group, is_mirrored: bool) -> Self {
        let mut rest = sketch.clone();
        let mut renamed = Vec::new();
        for (id, mover) in &mut group.movers {
            renamed.push((*id, rest.new_mover_id()));
            *id = rest.new_mover_id();
            rest.put_mover(*id, *mover);
        }
        for piece in &mut group.pieces {
            let index = piece
                .mover()
                .and_then(|id| renamed.binary_search_by_key(&id, |&(old, _)| old).ok());
            *piece.mover_mut() = index.map(|index| renamed[index].1);
        }

        let ids = group.pieces.iter().map(|_| rest.new_id()).collect();
        let mut twins = Vec::new();
        if is_mirrored {
            let own = scratch(&group.pieces);
            for (index, mut image) in group
                .mirrored()
                .pieces
                .into_iter()
                .enumerate()
                .filter(|(_, image)| own.is_free_for(image))
            {
                *image.mover_mut() = None;
                twins.push((index, rest.new_id(), image));
            }
        }
        Self { rest, ids, group, twins }
    }

    pub(crate) fn selection(&self) -> Selection {
        self.ids.iter().copied().collect()
    }

    /// The board without them.
    pub(crate) fn rest(&self) -> &Sketch {
        &self.rest
    }

    /// Puts down `group`, which is the lifted one with its pieces changed or moved apart.
    pub(crate) fn down_reshaped(&self, group: &Group, fit: Fit) -> Result<Sketch, Refusal> {
        let mut placed = Sketch::empty();
        for piece in &group.pieces {
            if !placed.is_free_for(piece) {
                return Err(Refusal::Crowded);
            }
            placed.add(*piece);
        }
        self.down(group, fit)
    }

    /// Puts down `group`, which is the lifted one moved as a whole, at the nearest free place.
    pub(crate) fn down(&self, group: &Group, fit: Fit) -> Result<Sketch, Refusal> {
        if self.rest.len() + group.pieces.len() + self.twins.len() > Level::MAX_OBJECTS {
            return Err(Refusal::Full);
        }
        // Each mover may gain a mirror image.
        if !group.movers.is_empty()
            && self.rest.mover_ids().count() + 2 * group.movers.len() > limits::MOVERS
        {
            return Err(Refusal::TooManyMovers);
        }
        let mut room = room(group.sweep(), fit.step).ok_or(Refusal::OffTheBoard)?;
        if fit.reach == 0.0 {
            room = Some(Area::between(DVec2::ZERO, DVec2::ZERO))
                .filter(|_| room.contains(DVec2::ZERO))
                .ok_or(Refusal::OffTheBoard)?;
        }

        let twins = self.twins_of(group);
        let twins_alone = scratch(&twins.pieces);
        let shifted = |piece: &Piece, by: DVec2| {
            let mut piece = *piece;
            *piece.center_mut() = point(vector(piece.center()) + by);
            piece
        };
        // The piece that was in the way last time usually still is, so it is tried first.
        let culprit = Cell::new(0);
        let is_free = |by: DVec2| {
            let count = group.pieces.len();
            let is_blocked = |&index: &usize| {
                let piece = &group.pieces[index];
                // The twins go the other way, so the two close at twice the rate.
                !self.rest.is_free_for(&shifted(piece, by))
                    || !twins.pieces.is_empty()
                        && !twins_alone.is_free_for(&shifted(piece, DVec2::X * 2.0 * by.x))
            };
            let blocked = (culprit.get()..count).chain(0..culprit.get()).find(is_blocked);
            blocked.inspect(|&index| culprit.set(index)).is_none()
                && twins
                    .pieces
                    .iter()
                    .all(|twin| self.rest.is_free_for(&shifted(twin, by.with_x(-by.x))))
        };
        let by = nearest(room, fit, is_free).ok_or(Refusal::NoRoom)?;
        Ok(if by == DVec2::ZERO {
            self.down_anyway(group)
        } else {
            self.down_anyway(&group.moved(by))
        })
    }

    /// Puts down `group` where it is. This is for changes that leave every piece covering what it did.
    pub(crate) fn down_anyway(&self, group: &Group) -> Sketch {
        let mut sketch = self.rest.clone();
        let twins = self.twins_of(group);
        let twin_ids = self.twins.iter().map(|&(_, id, _)| id);
        for (id, piece) in
            self.ids.iter().copied().zip(&group.pieces).chain(twin_ids.zip(&twins.pieces))
        {
            sketch.put(id, *piece);
        }
        twins
            .movers
            .iter()
            .chain(&group.movers)
            .for_each(|&(id, mover)| sketch.put_mover(id, mover));
        sketch
    }

    /// The twins, as mirror images of `group`. Each keeps the colour or mover that it had, unless the
    /// edit is to that.
    fn twins_of(&self, group: &Group) -> Group {
        if self.twins.is_empty() {
            return Group::default();
        }
        let images = group.mirrored();
        let follow = |&(index, _, twin): &(usize, PieceId, Piece)| {
            let (before, mut image) = (self.group.pieces[index], images.pieces[index]);
            if let (Piece::Peg(before), Piece::Peg(twin), Piece::Peg(image)) =
                (before, twin, &mut image)
                && image.color == before.color
            {
                image.color = twin.color;
            }
            let has_spring = matches!(image, Piece::Block(block) if block.spring.is_some());
            *image.mover_mut() = match image.mover() {
                Some(id) if group.mover(id).is_some() => Some(id ^ 1),
                None if before.mover().is_some() || has_spring => None,
                _ => twin.mover(),
            };
            image
        };
        let pieces: Vec<_> = self.twins.iter().map(follow).collect();
        let is_ridden =
            |&(id, _): &(usize, _)| pieces.iter().any(|piece| piece.mover() == Some(id));
        let movers =
            images.movers.iter().map(|&(id, mover)| (id ^ 1, mover)).filter(is_ridden).collect();
        Group { pieces, movers }
    }
}

/// A sketch of just these pieces, to test others against.
fn scratch(pieces: &[Piece]) -> Sketch {
    let mut sketch = Sketch::empty();
    for &piece in pieces {
        sketch.add(piece);
    }
    sketch
}

/// The shifts, in whole steps, that keep `covered` on the part of the board that takes objects.
pub(super) fn room(covered: Area, step: f64) -> Option<Area> {
    let floor = Level::HEIGHTS.end() - Level::BOTTOM_MARGIN;
    let least = (DVec2::new(0.0, Level::TOP_MARGIN) - covered.min) / step;
    let most = (DVec2::new(Level::WIDTH, floor) - covered.max) / step;
    // Rounding must not push a piece that touches a wall a whole step off it.
    let (min, max) = ((least - 1e-6).ceil() * step, (most + 1e-6).floor() * step);
    (min.cmple(max).all() && min.is_finite()).then_some(Area { min, max })
}

/// About the shortest shift within `room` that is free. It looks in widening rings, and then closes
/// in along each direction that succeeded.
fn nearest(room: Area, fit: Fit, is_free: impl Fn(DVec2) -> bool) -> Option<DVec2> {
    let allowed = |shift: DVec2| ((shift / fit.step).round() * fit.step).clamp(room.min, room.max);
    let start = allowed(DVec2::ZERO);
    if is_free(start) {
        return Some(start);
    }
    let (mut inner, mut outer) = (0.0, fit.step);
    while outer <= fit.reach {
        let close_in = |direction: DVec2| {
            let (mut near, mut far) = (inner, outer);
            while far - near > fit.step / 2.0 {
                let between = (near + far) / 2.0;
                *(if is_free(allowed(start + direction * between)) {
                    &mut far
                } else {
                    &mut near
                }) = between;
            }
            allowed(start + direction * far)
        };
        let found = (0..DIRECTIONS)
            .map(|turn| DVec2::from_angle(TAU * f64::from(turn) / f64::from(DIRECTIONS)))
            .filter(|&direction| is_free(allowed(start + direction * outer)))
            .map(close_in)
            .min_by(|a, b| a.distance_squared(start).total_cmp(&b.distance_squared(start)));
        if found.is_some() {
            return found;
        }
        (inner, outer) = (outer, (outer * WIDENING).max(outer + fit.step));
    }
    None
}
