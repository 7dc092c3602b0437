//! Placing, turning and removing arrows, by mouse, finger or keyboard.

use egui::{Event, Key, PointerButton, Pos2, TouchPhase, Vec2};
use peg_core::Seconds;
use peg_core::unicorns::{Arrow, Facing, Ground, Input, Map, Tile, Unicorns};
use peg_render::Painter;
use peg_render::unicorns::Grid;

use crate::games::keys::{DOWN, LEFT, RIGHT, UP};
use crate::ui::Ui;

/// A press is a drag once it has gone this share of a tile, within these bounds in stage units:
/// further than a click slips, and no further than a short flick.
const DRAG: f32 = 0.3;
const DRAG_BOUNDS: (f32, f32) = (10.0, 20.0);

/// A finger has no right button, so it removes an arrow by resting on it for this long.
const HOLD: Seconds = Seconds(0.5);

/// The keys for each of [`Facing::ALL`].
const WAYS: [&[Key]; 4] = [RIGHT, DOWN, LEFT, UP];

/// A press that began on a tile, and has not ended.
struct Grip {
    tile: Tile,
    from: Pos2,
    /// Whether letting go turns the arrow: it was there before, and has not been dragged.
    turns: bool,
    /// For how long a finger has rested. A mouse has none.
    rested: Option<Seconds>,
}

#[derive(Default)]
pub(super) struct Hand {
    /// The tile that the pointer is over, or that keys have chosen.
    tile: Option<Tile>,
    grip: Option<Grip>,
    /// Whether a touch has begun, whose press is still to come.
    has_landed: bool,
    /// Whether the latest press was a finger's.
    is_finger: bool,
}

impl Hand {
    /// The tile that is being worked on.
    pub(super) fn tile(&self) -> Option<Tile> {
        self.grip.as_ref().map(|grip| grip.tile).or(self.tile)
    }

    pub(super) fn is_finger(&self) -> bool {
        self.is_finger
    }

    pub(super) fn let_go(&mut self) {
        (self.tile, self.grip) = (None, None);
    }

    /// What one event asks of a game that stands as `game` does.
    pub(super) fn answer(
        &mut self,
        event: &Event,
        game: &Unicorns,
        grid: &Grid,
        (stage, ui): (&Painter, &Ui),
    ) -> Option<Input> {
        match *event {
            Event::Touch { phase: TouchPhase::Start, .. } => self.has_landed = true,
            Event::Touch { phase: TouchPhase::Cancel, .. } | Event::PointerGone => self.let_go(),
            Event::PointerMoved(at) => return self.follow(ui.locate(stage, at), grid),
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                let at = ui.locate(stage, pos);
                return if pressed {
                    self.press(at, game, grid)
                } else {
                    self.release(at, game, grid)
                };
            }
            Event::PointerButton {
                pos, button: PointerButton::Secondary, pressed: true, ..
            } => {
                self.grip = None;
                return grid.tile_at(ui.locate(stage, pos)).map(Input::Remove);
            }
            Event::Key { key, physical_key, pressed: true, modifiers, .. }
                if !modifiers.alt && !modifiers.command =>
            {
                return self.answer_key(physical_key.unwrap_or(key), modifiers.shift, game);
            }
            _ => {}
        }
        None
    }

    /// What a finger asks for by staying where it is.
    pub(super) fn rest(&mut self, elapsed: Seconds) -> Option<Input> {
        let held = self.grip.take_if(|grip| {
            grip.rested = grip.rested.map(|Seconds(rested)| Seconds(rested + elapsed.0));
            grip.turns && grip.rested.is_some_and(|rested| rested.0 >= HOLD.0)
        });
        held.map(|grip| Input::Remove(grip.tile))
    }

    /// A new arrow goes down with the press, because the herd does not wait for the release.
    fn press(&mut self, at: Pos2, game: &Unicorns, grid: &Grid) -> Option<Input> {
        self.is_finger = std::mem::take(&mut self.has_landed);
        let tile = grid.tile_at(at)?;
        let (turns, rested) =
            (game.arrow_at(tile).is_some(), self.is_finger.then(Seconds::default));
        self.grip = game.refusal(tile).is_none().then_some(Grip { tile, from: at, turns, rested });
        (!turns).then(|| Input::Place(clicked(game, tile)))
    }

    fn follow(&mut self, at: Pos2, grid: &Grid) -> Option<Input> {
        self.tile = grid.tile_at(at);
        let least = (DRAG * grid.side).clamp(DRAG_BOUNDS.0, DRAG_BOUNDS.1);
        let grip = self.grip.as_mut().filter(|grip| grip.from.distance(at) > least)?;
        grip.turns = false;
        Some(Input::Place(Arrow { tile: grip.tile, facing: nearest_way(at - grip.from) }))
    }

    fn release(&mut self, at: Pos2, game: &Unicorns, grid: &Grid) -> Option<Input> {
        let dragged = self.follow(at, grid);
        let grip = self.grip.take()?;
        dragged.or(grip.turns.then(|| Input::Place(clicked(game, grip.tile))))
    }

    fn answer_key(&mut self, key: Key, is_shifted: bool, game: &Unicorns) -> Option<Input> {
        let way = WAYS.iter().position(|keys| keys.contains(&key)).map(|way| Facing::ALL[way]);
        match (key, way) {
            (Key::Enter, _) => Some(Input::Place(clicked(game, self.tile?))),
            (Key::Delete | Key::Backspace, _) => self.tile.map(Input::Remove),
            (_, Some(facing)) if is_shifted => {
                Some(Input::Place(Arrow { tile: self.tile?, facing }))
            }
            (_, Some(way)) => {
                let from = self.tile.or_else(|| game.map().find(Ground::Start).next())?;
                self.tile = next_path(game.map(), from, way).or(Some(from));
                None
            }
            _ => None,
        }
    }
}

/// The arrow that a click on a tile makes. One that stands there turns clockwise. A new one points
/// into the side path of a junction, which is most often what it is for. At a crossroads it turns the
/// herd to its left, and elsewhere it points along a path.
pub(super) fn clicked(game: &Unicorns, tile: Tile) -> Arrow {
    let is_open = |way: Facing| game.map().path_toward(tile, way).is_some();
    let open = || Facing::ALL.into_iter().filter(|&way| is_open(way));
    let herds_left = || {
        let leg = game.forecast().herd.into_iter().find(|leg| leg.from == tile)?;
        Some(leg.facing.anticlockwise())
    };
    let facing = (game.arrow_at(tile).map(Facing::clockwise))
        .or_else(|| open().find(|way| !is_open(way.reversed())))
        .or_else(|| (open().count() == Facing::ALL.len()).then(herds_left)?)
        .or_else(|| open().next());
    Arrow { tile, facing: facing.unwrap_or_default() }
}

/// The way that a drag mostly goes.
pub(super) fn nearest_way(drag: Vec2) -> Facing {
    match drag.x.abs() >= drag.y.abs() {
        true if drag.x > 0.0 => Facing::Right,
        true => Facing::Left,
        false if drag.y > 0.0 => Facing::Down,
        false => Facing::Up,
    }
}

/// The nearest path that way: straight on if there is any, and otherwise to a side.
fn next_path(map: &Map, from: Tile, way: Facing) -> Option<Tile> {
    let (dx, dy) = way.offset();
    let remoteness = |tile: Tile| {
        let (x, y) = (i32::from(tile.x) - i32::from(from.x), i32::from(tile.y) - i32::from(from.y));
        let (ahead, aside) =
            (x * i32::from(dx) + y * i32::from(dy), (x * i32::from(dy) + y * i32::from(dx)).abs());
        (ahead > 0).then_some((aside > 0, ahead + aside, tile))
    };
    let paths = map.tiles().filter(|&(_, ground)| ground != Ground::Sky);
    paths.filter_map(|(tile, _)| remoteness(tile)).min().map(|(.., tile)| tile)
}
