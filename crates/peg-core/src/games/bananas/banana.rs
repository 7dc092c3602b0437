//! Throwing, and what a banana meets.

use glam::DVec3;

use super::{Bananas, Event, Fireball, Spot};
use crate::hash::Digest;
use crate::space::{Metres, Moving, Place, first_touch};
use crate::units::DT;
use crate::{Events, Seconds, Tick};

/// How fast a banana goes along the line to its mark, in metres a second.
const SPEED: f64 = 62.0;
/// In metres a second squared: enough for an arc of most of a metre at 30 m.
const GRAVITY: f64 = 26.0;
/// The hand lets go this far right of the eye, above it and ahead of it.
const HAND: [f64; 3] = [0.45, -0.35, 0.7];
/// The nearest and furthest that an arc meets the crosshair.
const RANGE: (f64, f64) = (3.0, 80.0);
/// A thing is taken for the mark when it is within this slope of the crosshair: about 11 degrees.
const NEAR_THE_CROSSHAIR: f64 = 0.2;

/// A rotten banana in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Banana {
    /// How many were thrown before it.
    pub number: u32,
    /// Where its middle is.
    pub middle: Moving,
    /// How long it has flown.
    pub age: Tick,
    velocity: DVec3,
    /// How far along the road it is.
    beside: f64,
}

impl Banana {
    /// The radius of the ball that must touch a target.
    pub const RADIUS: Metres = Metres(0.35);
    /// The least time from one throw to the next.
    pub const INTERVAL: Tick = Tick(30);
    /// One that has flown for this long has missed.
    pub const LONGEST_FLIGHT: Tick = Seconds(1.75).ticks();
    /// The most that can be in the air at once.
    pub(super) const MAX_OUT: usize = (Self::LONGEST_FLIGHT.0 / Self::INTERVAL.0) as usize + 1;

    /// How long one takes to go so far.
    pub fn flight(distance: Metres) -> Tick {
        Seconds(distance.0 / SPEED).ticks().max(Tick(1))
    }

    /// An exact step along its parabola.
    fn fly(&mut self) {
        let fall = DVec3::NEG_Y * (GRAVITY * DT);
        self.middle.go_to(self.middle.now + (self.velocity + fall * 0.5) * DT);
        self.velocity += fall;
        self.age = self.age + Tick(1);
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.word(self.age.0).place(self.middle.now).place(self.velocity).real(self.beside);
    }
}

/// What a banana came to in a tick.
enum Meeting {
    Target(usize),
    Fireball(usize),
}

impl Bananas {
    /// Whether the next tick would obey [`Input::Throw`](super::Input::Throw).
    pub fn can_throw(&self) -> bool {
        self.tick >= self.arm_ready
    }

    /// Where a thing will be when a banana thrown now gets there. `foresee` says where it will be
    /// after so long, as [`foresee`](Self::foresee) does. A throw at that place hits it.
    pub fn lead(&self, foresee: impl Fn(Tick) -> Option<Place>) -> Option<Place> {
        // Each round cuts the error by the ratio of the thing's speed to the banana's.
        let eye = self.eye();
        (0..3).try_fold(foresee(Tick(0))?, |place, _| foresee(Banana::flight(eye.distance(place))))
    }

    /// How far along the crosshair the arc should meet it: at whatever the rider is most nearly
    /// aiming at, with or without a lead, or else at the scenery. The banana does not home in.
    fn range(&self, eye: DVec3, forward: DVec3) -> f64 {
        let slope = |place: DVec3| {
            let depth = (place - eye).dot(forward);
            if depth > 0.0 { place.distance(eye + forward * depth) / depth } else { f64::INFINITY }
        };
        let targets =
            self.targets.iter().map(|it| (it.middle, self.lead(|later| self.foresee(it, later))));
        let fireballs = self
            .fireballs
            .iter()
            .map(|it| (it.middle, self.lead(|later| self.foresee_fireball(it, later))));
        let marks = targets.chain(fireballs).map(|(middle, lead)| {
            let lead = lead.map_or(middle.now, Place::vector);
            (slope(middle.now).min(slope(lead)), (lead - eye).dot(forward))
        });
        let mark = marks
            .filter(|it| it.0 < NEAR_THE_CROSSHAIR)
            .min_by(|one, other| one.0.total_cmp(&other.0));
        let scenery = self.road().sight(eye, self.cart.along, forward, RANGE.1);
        mark.map_or(scenery, |(_, depth)| depth.min(scenery)).max(RANGE.0)
    }

    pub(super) fn throw(&mut self, events: &mut dyn Events<Event>) {
        if !self.can_throw() {
            return;
        }
        let (eye, [right, up, forward]) = (self.eye().vector(), self.gaze().axes());
        let (hand, range) =
            (eye + right * HAND[0] + up * HAND[1] + forward * HAND[2], self.range(eye, forward));
        let time = Banana::flight(Metres(range)).seconds().0;
        let velocity = (eye + forward * range - hand) / time + DVec3::Y * (0.5 * GRAVITY * time);
        let (number, middle) = (self.thrown, Moving::still(hand));
        let banana = Banana { number, middle, age: Tick(0), velocity, beside: self.cart.along };
        (self.thrown, self.arm_ready) = (number.wrapping_add(1), self.tick + Banana::INTERVAL);
        self.bananas.push(banana);
        events.push(Event::Thrown { banana });
    }

    pub(super) fn move_bananas(&mut self, events: &mut dyn Events<Event>) {
        let mut index = 0;
        while let Some(&(mut banana)) = self.bananas.get(index) {
            banana.fly();
            let spot = self.road().locate(banana.middle.now, banana.beside);
            banana.beside = spot.ahead;
            if self.lands(banana, spot, events) {
                self.bananas.remove(index);
            } else {
                self.bananas[index] = banana;
                index += 1;
            }
        }
    }

    /// Whether the banana's last tick was the end of it.
    fn lands(&mut self, banana: Banana, spot: Spot, events: &mut dyn Events<Event>) -> bool {
        match self.first_meeting(banana.middle) {
            Some(Meeting::Target(index)) => self.hit(index, events),
            Some(Meeting::Fireball(index)) => self.knock_down(index, events),
            None if self.road().is_solid(spot) => {
                events.push(Event::Splatted { banana, spot });
                self.miss(events);
            }
            None if banana.age == Banana::LONGEST_FLIGHT => self.miss(events),
            None => return false,
        }
        true
    }

    fn first_meeting(&self, banana: Moving) -> Option<Meeting> {
        let targets = self
            .targets
            .iter()
            .enumerate()
            .map(|(index, it)| (Meeting::Target(index), it.middle, it.radius));
        let fireballs = self
            .fireballs
            .iter()
            .enumerate()
            .map(|(index, it)| (Meeting::Fireball(index), it.middle, Fireball::RADIUS));
        let touches = fireballs.chain(targets).filter_map(|(meeting, middle, radius)| {
            Some((first_touch(banana, middle, radius.0 + Banana::RADIUS.0)?, meeting))
        });
        touches.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, meeting)| meeting)
    }
}
