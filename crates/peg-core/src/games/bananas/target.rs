//! The villains and tokens that are out: sending them, moving them and letting them go.

use glam::DVec3;

use super::{Bananas, Event, Kind, Road, Spot, Wave};
use crate::hash::Digest;
use crate::space::{Metres, Moving, Place};
use crate::units::DT;
use crate::{Events, Seconds, Tick};

/// A target that is less than this far ahead of the cart dives out of its way.
const TOO_CLOSE: f64 = 2.5;

/// Tells one target from all the others of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TargetId(pub u32);

/// A villain or a token that is out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// Which it is.
    pub id: TargetId,
    /// What it is.
    pub kind: Kind,
    /// The middle of the ball that a banana must touch.
    pub middle: Moving,
    /// That ball's radius.
    pub radius: Metres,
    /// Where its feet are, with `ahead` measured as [`Cart::along`](super::Cart::along) is.
    pub spot: Spot,
    /// How long it has been out.
    pub age: Tick,
    /// How long a demon has been winding up. It throws at [`Fireball::WARNING`](super::Fireball::WARNING).
    pub wind_up: Tick,
    /// When a demon may next wind up.
    pub(super) rested: Tick,
    /// An index into the board's waves.
    wave: u32,
    member: u32,
}

impl Target {
    /// The most that are out at once. One that would be more stays away.
    pub const MAX_OUT: usize = 48;

    /// How fast it went in the last tick, in metres a second.
    pub fn speed(&self) -> f64 {
        self.middle.stride().length() / DT
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.word(self.id.0).word(self.wave).word(self.member).word(self.age.0);
        digest.word(self.wind_up.0).word(self.rested.0).place(self.middle.now);
    }
}

/// A wave that has begun, and still has members to send.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sending {
    wave: u32,
    began: Tick,
    sent: u32,
}

impl Sending {
    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.word(self.wave).word(self.began.0).word(self.sent);
    }
}

/// Where the paths of one lap lie, and how fast they are followed.
#[derive(Clone, Copy)]
struct Stage<'a> {
    road: &'a Road,
    waves: &'a [Wave],
    lap_start: f64,
    pace: f64,
}

impl Stage<'_> {
    /// Where a member's feet are at an age, unless it has got to the end of its path.
    fn spot(self, wave: u32, member: u32, age: Tick) -> Option<Spot> {
        let (wave, age) = (self.waves.get(wave as usize)?, Seconds(age.seconds().0 * self.pace));
        let origin = Spot::new(self.lap_start + wave.at.0, 0.0, 0.0);
        (age <= wave.time).then(|| wave.spot(member, age).plus(origin, 1.0))
    }

    fn middle(self, feet: Spot, radius: Metres) -> DVec3 {
        self.road.place(feet).vector() + DVec3::Y * radius.0
    }
}

impl Bananas {
    fn stage(&self) -> Stage<'_> {
        Stage {
            road: self.road(),
            waves: &self.board.waves,
            lap_start: self.lap_start(),
            pace: self.lap.pace,
        }
    }

    /// Where the middle of one of [`targets`](Self::targets) will be after so long, unless it will
    /// have got away.
    pub fn foresee(&self, target: &Target, later: Tick) -> Option<Place> {
        let cart = self.cart.along + self.cart.speed * later.seconds().0;
        let spot = self.stage().spot(target.wave, target.member, target.age + later)?;
        (spot.ahead >= cart + TOO_CLOSE)
            .then(|| Place::at(self.stage().middle(spot, target.radius)))
    }

    pub(super) fn move_targets(&mut self, events: &mut dyn Events<Event>) {
        let (lap_start, nearest) = (self.lap_start(), self.cart.along + TOO_CLOSE);
        let stage = Stage {
            road: &self.board.road,
            waves: &self.board.waves,
            lap_start,
            pace: self.lap.pace,
        };
        self.targets.retain_mut(|target| {
            target.age = target.age + Tick(1);
            let spot = stage.spot(target.wave, target.member, target.age);
            let Some(spot) = spot.filter(|spot| spot.ahead >= nearest) else {
                events.push(Event::Escaped { target: *target });
                return false;
            };
            target.spot = spot;
            target.middle.go_to(stage.middle(spot, target.radius));
            true
        });
    }

    /// Begins the waves that the cart has come to, and sends out each member that is due.
    pub(super) fn send_targets(&mut self, events: &mut dyn Events<Event>) {
        while let Some(wave) = self.board.waves.get(self.next_wave as usize)
            && wave.at.0 <= self.along_lap()
        {
            if wave.lap <= self.lap.number {
                self.sending.push(Sending { wave: self.next_wave, began: self.tick, sent: 0 });
            }
            self.next_wave += 1;
        }
        for index in 0..self.sending.len() {
            let Sending { wave, began, mut sent } = self.sending[index];
            let Wave { count, every, .. } = self.board.waves[wave as usize];
            let time = self.tick.since(began).seconds().0 * self.lap.pace;
            while sent < count && f64::from(sent) * every.0 <= time {
                self.send(wave, sent, events);
                sent += 1;
            }
            self.sending[index].sent = sent;
        }
        self.sending.retain(|it| it.sent < self.board.waves[it.wave as usize].count);
    }

    fn send(&mut self, wave: u32, member: u32, events: &mut dyn Events<Event>) {
        let (kind, age) = (self.board.waves[wave as usize].kind, Tick(0));
        let Some(spot) = self.stage().spot(wave, member, age) else { return };
        if self.targets.len() == Target::MAX_OUT || spot.ahead < self.cart.along + TOO_CLOSE {
            return;
        }
        let (id, radius) = (TargetId(self.sent), Metres(kind.radius().0 * self.lap.size()));
        let middle = Moving::still(self.stage().middle(spot, radius));
        let (wind_up, rested) = (Tick(0), self.tick + Self::FIRST_REST);
        let target = Target { id, kind, middle, radius, spot, age, wind_up, rested, wave, member };
        self.sent = self.sent.wrapping_add(1);
        self.targets.push(target);
        events.push(Event::Appeared { target });
    }

    /// Readies the road for a new lap.
    pub(super) fn clear_the_road(&mut self, events: &mut dyn Events<Event>) {
        self.targets.drain(..).for_each(|target| events.push(Event::Escaped { target }));
        self.sending.clear();
        self.fireballs.clear();
        self.next_wave = 0;
    }
}
