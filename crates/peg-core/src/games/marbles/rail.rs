//! The rail: dealing marbles, reloading, letting go, and a pile that gets in its way.

use glam::DVec2;

use super::marble::Tag;
use super::{Color, DROP_COST, Event, Input, Kind, Level, MarbleId, Marbles, Mode, Spot, Throw};
use crate::hash::Digest;
use crate::physics::Heap;
use crate::random::Random;
use crate::{Events, Point, Score, Seconds, Tick};

/// A marble leaves the rail downward at this many radii a second. Even with no gravity that would
/// take it out of the way of the next by the end of the reload.
const PUSH_OFF: f64 = 10.0;

/// A release that a marble is in the way of waits this long for room, and is then refused.
const PATIENCE: Tick = Seconds(0.25).ticks();

/// Marbles that are only passing are out of the rail's way sooner than this.
const PASSING: Tick = Seconds(0.5).ticks();

/// The carriage that holds the next marble.
#[derive(Clone, Debug)]
pub struct Rail {
    spot: Spot,
    held: Kind,
    next: Kind,
    reload: Tick,
    /// A release that has yet to be made, and how long it has waited for room.
    wish: Option<(Throw, Tick)>,
    thrown: u32,
}

impl Rail {
    /// The time from one release to the earliest next.
    pub const RELOAD: Tick = Seconds(0.2).ticks();
    /// Every marble that is dealt at a multiple of this is a bomb.
    pub const BOMB_EVERY: u32 = 10;
    /// How long a marble may be in the way.
    pub const MOST_BLOCKED: Tick = Seconds(3.0).ticks();

    pub(super) fn new(heap: &Heap<Tag>, random: &mut Random) -> Self {
        let colors = Colors::of(heap);
        let [held, next] = [(); 2].map(|()| Kind::new(colors.draw(random), false));
        Self { spot: Spot::MIDDLE, held, next, reload: Tick(0), wish: None, thrown: 0 }
    }

    /// Where the hand is.
    pub fn spot(&self) -> Spot {
        self.spot
    }

    /// The marble that is thrown next.
    pub fn held(&self) -> Kind {
        self.held
    }

    /// The one after it.
    pub fn next(&self) -> Kind {
        self.next
    }

    /// How long until the held marble can be let go.
    pub fn reload(&self) -> Tick {
        self.reload
    }

    /// A release that has been remembered, and is yet to be made.
    pub fn pending(&self) -> Option<Throw> {
        self.wish.map(|(throw, _)| throw)
    }

    /// How many marbles have been let go.
    pub fn thrown(&self) -> u32 {
        self.thrown
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.word(self.spot.tenths()).word(self.reload.0).word(self.thrown);
        [self.held, self.next].into_iter().for_each(|kind| kind.hash(digest));
        if let Some((Throw { spot, speed }, waited)) = self.wish {
            digest.word(spot.tenths()).word(speed.cast_unsigned()).word(waited.0);
        }
    }
}

/// The colours that are in the box, a bit for each.
#[derive(Clone, Copy)]
struct Colors(u32);

impl Colors {
    fn of(heap: &Heap<Tag>) -> Self {
        Self(heap.balls().iter().fold(0, |set, ball| set | 1 << ball.tag.kind.color as u32))
    }

    fn has(self, color: Color) -> bool {
        self.0 & 1 << color as u32 != 0
    }

    /// Each is as likely as any other, however few marbles have it.
    fn draw(self, random: &mut Random) -> Color {
        let mut present = Color::ALL.iter().copied().filter(|&color| self.has(color));
        present.nth(random.below(self.0.count_ones()) as usize).expect("the box is not empty")
    }
}

impl Marbles {
    /// The centre of a marble that hangs at `spot`.
    pub fn hanging_at(&self, spot: Spot) -> Point {
        let radius = self.radius();
        Point::new(spot.x().clamp(radius, Level::WIDTH - radius), Level::RAIL)
    }

    /// Whether a marble could be let go at `spot` without being inside another.
    pub fn has_room_at(&self, spot: Spot) -> bool {
        let (center, width) = (self.hanging_at(spot).vector(), 2.0 * self.radius());
        self.heap.balls().iter().all(|ball| ball.center.distance_squared(center) >= width * width)
    }

    /// For how long a pile has been in the rail's way, if one is. See [`Rail::MOST_BLOCKED`].
    pub fn blocked_for(&self) -> Option<Tick> {
        self.heap.balls().iter().map(|ball| ball.tag.in_the_way).filter(|&it| it >= PASSING).max()
    }

    /// The centre and velocity with which a marble leaves the rail.
    pub(super) fn launch(&self, throw: Throw) -> (DVec2, DVec2) {
        let velocity = DVec2::new(throw.sideways(), PUSH_OFF * self.radius());
        let top_speed = self.board.terrain.laws.top_speed();
        (self.hanging_at(throw.spot).vector(), velocity.clamp_length_max(top_speed))
    }

    /// Takes a tick's inputs, and lets a marble go if one is wanted and ready.
    pub(super) fn work_the_rail(&mut self, inputs: &[Input], events: &mut dyn Events<Event>) {
        for &input in inputs {
            self.rail.spot = input.spot();
            if let Input::Release(throw) = input {
                self.rail.wish = Some((throw, Tick(0)));
            }
        }
        if let Some((throw, waited)) = self.rail.wish.take_if(|_| self.rail.reload == Tick(0)) {
            if self.has_room_at(throw.spot) {
                self.release(throw, events);
            } else if waited < PATIENCE {
                self.rail.wish = Some((throw, waited + Tick(1)));
            } else {
                events.push(Event::Refused { at: self.hanging_at(throw.spot) });
            }
        }
        self.rail.reload = self.rail.reload.since(Tick(1));
    }

    fn release(&mut self, throw: Throw, events: &mut dyn Events<Event>) {
        let (center, velocity) = self.launch(throw);
        let id = MarbleId(self.board.level.marbles.len() as u32 + self.rail.thrown);
        let tag = Tag { id, kind: self.rail.held, is_thrown: true, in_the_way: Tick(0) };
        self.heap.add(center, velocity, tag);
        self.score += Score(-DROP_COST.0);
        self.clusters_since_release = 0;

        let rail = &mut self.rail;
        (rail.thrown, rail.reload) = (rail.thrown + 1, Rail::RELOAD);
        let is_bomb = (rail.thrown + 2).is_multiple_of(Rail::BOMB_EVERY);
        let dealt = Kind::new(Colors::of(&self.heap).draw(&mut self.random), is_bomb);
        (rail.held, rail.next) = (rail.next, dealt);
        events.push(Event::Released { marble: self.marble(self.heap.balls().len() - 1) });
    }

    /// Gives a new colour to each marble on the rail whose own has run out.
    pub(super) fn recolor(&mut self, events: &mut dyn Events<Event>) {
        let colors = Colors::of(&self.heap);
        for (kind, is_held) in [(&mut self.rail.held, true), (&mut self.rail.next, false)] {
            if colors.0 != 0 && !colors.has(kind.color) {
                kind.color = colors.draw(&mut self.random);
                events.push(Event::Recolored { is_held, color: kind.color });
            }
        }
    }

    /// Times each marble that is in the rail's way. Returns whether one has been there too long,
    /// which in Relaxed instead lifts out all that are not just passing.
    pub(super) fn watch_the_rail(&mut self, events: &mut dyn Events<Event>) -> bool {
        let line = self.board.level.danger_line();
        for marble in 0..self.heap.balls().len() {
            let is_high = self.heap.balls()[marble].center.y < line;
            let time = &mut self.heap.tag_mut(marble).in_the_way;
            *time = if is_high { *time + Tick(1) } else { Tick(0) };
        }
        let Some(blocked) = self.blocked_for() else { return false };
        if blocked < Rail::MOST_BLOCKED {
            if (blocked.0 - PASSING.0).is_multiple_of(PASSING.0) {
                events.push(Event::Blocked { left: Rail::MOST_BLOCKED.since(blocked) });
            }
            return false;
        }
        if self.mode != Mode::Relaxed {
            return true;
        }
        for index in (0..self.heap.balls().len()).rev() {
            if self.heap.balls()[index].tag.in_the_way >= PASSING {
                events.push(Event::Lifted { marble: self.take_out(index) });
            }
        }
        self.recolor(events);
        false
    }
}
