//! A level in the form that suits editing. Its clones share all that they have in common, so a copy
//! for undoing costs next to nothing, however large the level.

use glam::DVec2;
use imbl::{OrdMap, OrdSet};
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Color, Level, Mover};

use super::{Area, GRID, point, vector};

/// The side of a cell of the index.
const CELL: f64 = 64.0;

/// No part of the largest piece is further than this from its centre.
const REACH: f64 = 64.0;

/// Names a piece for as long as it exists. Pieces are saved in the order of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PieceId(pub u64);

/// What a piece in a sketch holds as its `mover`. Ids are dealt in pairs, one for a mover's mirror image.
pub(crate) type MoverId = usize;

#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    /// The level without its pieces and movers.
    pub frame: Level,
    /// The height that the level keeps however little is in it.
    pub least_height: f64,
    pieces: OrdMap<PieceId, Piece>,
    movers: OrdMap<MoverId, Mover>,
    /// Each piece under the row and column of its centre.
    by_place: OrdMap<(i32, i32, PieceId), Piece>,
    riders: OrdSet<(MoverId, PieceId)>,
    /// How many pegs there are of each of [`Color::ALL`].
    pegs: [usize; Color::ALL.len()],
    next_id: u64,
}

impl PartialEq for Sketch {
    fn eq(&self, other: &Self) -> bool {
        (&self.frame, &self.movers) == (&other.frame, &other.movers) && self.pieces == other.pieces
    }
}

fn cell(at: DVec2) -> (i32, i32) {
    ((at.y / CELL).floor() as i32, (at.x / CELL).floor() as i32)
}

fn place(id: PieceId, piece: &Piece) -> (i32, i32, PieceId) {
    let (row, column) = cell(vector(piece.center()));
    (row, column, id)
}

impl Sketch {
    pub(crate) fn empty() -> Self {
        Self::new(&Level::new(""))
    }

    pub(crate) fn new(level: &Level) -> Self {
        let mut frame = Level::new(level.name.as_str());
        (frame.backdrop, frame.height, frame.tuning) =
            (level.backdrop, level.height, level.tuning.clone());
        let mut sketch = Self {
            frame,
            least_height: *Level::HEIGHTS.start(),
            pieces: OrdMap::new(),
            movers: level
                .movers
                .iter()
                .enumerate()
                .map(|(index, &mover)| (2 * index, mover))
                .collect(),
            by_place: OrdMap::new(),
            riders: OrdSet::new(),
            pegs: Default::default(),
            next_id: 0,
        };
        let pegs = level.pegs.iter().map(|&peg| Piece::Peg(peg));
        for mut piece in pegs.chain(level.blocks.iter().map(|&block| Piece::Block(block))) {
            *piece.mover_mut() = piece.mover().map(|index| index.saturating_mul(2));
            sketch.add(piece);
        }
        if level.height > sketch.fitted_height() {
            sketch.least_height = level.height;
        }
        sketch
    }

    pub(crate) fn to_level(&self) -> Level {
        let mut level = self.frame.clone();
        let ids: Vec<_> = self.mover_ids().collect();
        level.movers = self.movers.values().copied().collect();
        for mut piece in self.pieces.values().copied() {
            // A piece whose mover is missing goes on naming one that is.
            let index = |id: MoverId| ids.binary_search(&id).unwrap_or((id / 2).max(ids.len()));
            *piece.mover_mut() = piece.mover().map(index);
            piece.add_to(&mut level);
        }
        level
    }

    pub(crate) fn len(&self) -> usize {
        self.pieces.len()
    }

    pub(crate) fn pegs_of(&self, color: Color) -> usize {
        self.pegs[color as usize]
    }

    pub(crate) fn blocks(&self) -> usize {
        self.len() - self.pegs.iter().sum::<usize>()
    }

    pub(crate) fn get(&self, id: PieceId) -> Option<&Piece> {
        self.pieces.get(&id)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (PieceId, &Piece)> {
        self.pieces.iter().map(|(&id, piece)| (id, piece))
    }

    /// The pieces whose centres are in `area`.
    pub(crate) fn centered_in(&self, area: Area) -> impl Iterator<Item = (PieceId, &Piece)> {
        let ((top, left), (bottom, right)) = (cell(area.min), cell(area.max));
        let rows = top.max(-2)..=bottom.min(cell(DVec2::splat(*Level::HEIGHTS.end())).0 + 2);
        rows.filter(move |_| left <= right)
            .flat_map(move |row| {
                self.by_place.range((row, left, PieceId(0))..=(row, right, PieceId(u64::MAX)))
            })
            .map(|(&(_, _, id), piece)| (id, piece))
            .filter(move |(_, piece)| area.contains(vector(piece.center())))
    }

    /// Every piece that reaches into `area`, and some that come close.
    pub(crate) fn near(&self, area: Area) -> impl Iterator<Item = (PieceId, &Piece)> {
        self.centered_in(area.grown(REACH))
    }

    /// The piece nearest to `at`, if one is within `slack`.
    pub(crate) fn pick(&self, at: DVec2, slack: f64) -> Option<PieceId> {
        let distances = self
            .near(Area::between(at, at).grown(slack))
            .map(|(id, piece)| (id, piece.footprint().distance(point(at))));
        distances
            .filter(|&(_, distance)| distance <= slack)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(id, _)| id)
    }

    /// Whether `piece` would overlap nothing.
    pub(crate) fn is_free_for(&self, piece: &Piece) -> bool {
        let footprint = piece.footprint();
        !self
            .near(Area::of(footprint.bounds()))
            .any(|(_, other)| footprint.overlaps(&other.footprint()))
    }

    /// An id that no piece has had.
    pub(crate) fn new_id(&mut self) -> PieceId {
        self.next_id += 1;
        PieceId(self.next_id)
    }

    pub(crate) fn add(&mut self, piece: Piece) -> PieceId {
        let id = self.new_id();
        self.put(id, piece);
        id
    }

    /// Adds a piece under an id, in place of any that has it.
    pub(crate) fn put(&mut self, id: PieceId, piece: Piece) {
        self.remove(id);
        self.pieces.insert(id, piece);
        self.by_place.insert(place(id, &piece), piece);
        self.riders.extend(piece.mover().map(|mover| (mover, id)));
        if let Piece::Peg(peg) = piece {
            self.pegs[peg.color as usize] += 1;
        }
    }

    pub(crate) fn remove(&mut self, id: PieceId) -> Option<Piece> {
        // Removing copies the path to the key even if it is not there.
        let piece = *self.pieces.get(&id)?;
        self.pieces.remove(&id);
        self.by_place.remove(&place(id, &piece));
        if let Some(mover) = piece.mover() {
            self.riders.remove(&(mover, id));
        }
        if let Piece::Peg(peg) = piece {
            self.pegs[peg.color as usize] -= 1;
        }
        Some(piece)
    }

    pub(crate) fn mover(&self, id: MoverId) -> Option<&Mover> {
        self.movers.get(&id)
    }

    /// In the order that they are saved in.
    pub(crate) fn mover_ids(&self) -> impl Iterator<Item = MoverId> {
        self.movers.keys().copied()
    }

    pub(crate) fn put_mover(&mut self, id: MoverId, mover: Mover) {
        self.movers.insert(id, mover);
    }

    /// The first of a pair of ids after all that are in use.
    pub(crate) fn new_mover_id(&self) -> MoverId {
        let mut id = self.movers.get_max().map_or(0, |&(last, _)| (last | 1) + 1);
        while self.riders(id).next().is_some() {
            id += 2;
        }
        id
    }

    /// The pieces that a mover carries.
    pub(crate) fn riders(&self, mover: MoverId) -> impl Iterator<Item = PieceId> {
        self.riders.range((mover, PieceId(0))..=(mover, PieceId(u64::MAX))).map(|&(_, id)| id)
    }

    /// Drops the movers that carry nothing, and fits the height to what is built.
    pub(crate) fn tidy(&mut self) {
        let idle: Vec<_> =
            self.mover_ids().filter(|&id| self.riders(id).next().is_none()).collect();
        for id in idle {
            self.movers.remove(&id);
        }
        self.frame.height = self.fitted_height().max(self.least_height);
    }

    /// The least height, in whole squares of the grid, that holds every piece wherever it goes.
    pub(crate) fn fitted_height(&self) -> f64 {
        let lowest_row = self.by_place.get_max().map_or(0, |((row, ..), _)| *row);
        let low = self.by_place.range((lowest_row.saturating_sub(2), i32::MIN, PieceId(0))..);
        let at_home = low.map(|(_, piece)| piece.footprint().bounds().1.y);
        let carried = self.riders.iter().filter_map(|&(mover, id)| {
            Some(self.mover(mover)?.sweep(&self.get(id)?.footprint()).1.y)
        });
        let lowest = at_home.chain(carried).fold(0.0, f64::max);
        (((lowest + Level::BOTTOM_MARGIN) / GRID).ceil() * GRID)
            .clamp(*Level::HEIGHTS.start(), *Level::HEIGHTS.end())
    }
}
