//! What demons throw back.

use glam::DVec3;

use super::{Bananas, Event, Kind, Target, TargetId};
use crate::hash::Digest;
use crate::space::{Metres, Moving, Place};
use crate::{Degrees, Events, Seconds, Tick};

/// The first lap on which demons throw.
const FIRST_LAP: u32 = 2;
/// A demon throws from no nearer and no further than this, in metres.
const RANGE: std::ops::RangeInclusive<f64> = 12.0..=55.0;
/// How high a lob rises above the straight line, as a share of its length.
const LOFT: f64 = 0.06;
/// How long a demon waits after a throw.
const REST: Tick = Seconds(2.5).ticks();

/// A ball of fire on its way to the rider. It keeps pace with the cart, so only a banana stops it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fireball {
    /// Who threw it.
    pub demon: TargetId,
    /// Where its middle is.
    pub middle: Moving,
    /// How long it has flown.
    pub age: Tick,
    /// From the rider's eye to the demon, as it threw.
    origin: DVec3,
}

impl Fireball {
    /// The radius of the ball that a banana must touch.
    pub const RADIUS: Metres = Metres(0.8);
    /// How long a demon winds up. Only time on screen counts.
    pub const WARNING: Tick = Seconds(1.0).ticks();
    /// How long one takes to arrive.
    pub const FLIGHT: Tick = Seconds(2.2).ticks();
    /// The most that are in the air at once.
    pub const MAX_OUT: usize = 3;

    /// From the rider's eye to the fireball, at an age.
    fn offset(&self, age: Tick) -> DVec3 {
        let share = f64::from(age.0) / f64::from(Self::FLIGHT.0);
        (self.origin + DVec3::Y * (4.0 * LOFT * self.origin.length() * share)) * (1.0 - share)
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.word(self.demon.0).word(self.age.0).place(self.origin).place(self.middle.now);
    }
}

impl Bananas {
    /// What the rules count as on screen: this far to each side of the crosshair, and this far above
    /// and below it. Every window and field of view must show at least so much.
    pub const SURE_VIEW: (Degrees, Degrees) = (Degrees(30.0), Degrees(20.0));

    /// How long a demon waits after it comes out.
    pub(super) const FIRST_REST: Tick = Seconds(0.4).ticks();

    /// Where one of [`fireballs`](Self::fireballs) will be after so long if the cart keeps its speed,
    /// unless it will have arrived.
    pub fn foresee_fireball(&self, fireball: &Fireball, later: Tick) -> Option<Place> {
        let cart = self.cart.advanced(Metres(self.cart.speed * later.seconds().0));
        let age = Some(fireball.age + later).filter(|&age| age < Fireball::FLIGHT)?;
        Some(Place::at(cart.eye(self.road()).vector() + fireball.offset(age)))
    }

    /// Whether no wall or hill hides a place from the rider.
    pub fn is_in_sight(&self, place: Place) -> bool {
        /// Nothing further off is worth the search.
        const HORIZON: f64 = 200.0;
        let eye = self.eye().vector();
        let (way, distance) = (place.vector() - eye).normalize_and_length();
        distance < HORIZON && self.road().sight(eye, self.cart.along, way, distance) >= distance
    }

    fn has_a_shot(&self, demon: &Target) -> bool {
        let way = demon.middle.now - self.eye().vector();
        let [right, up, depth] = self.gaze().axes().map(|axis| axis.dot(way));
        let is_within =
            |across: f64, angle: Degrees| across.abs() <= depth * libm::tan(angle.radians());
        RANGE.contains(&way.length())
            && is_within(right, Self::SURE_VIEW.0)
            && is_within(up, Self::SURE_VIEW.1)
            && self.is_in_sight(demon.middle.place())
    }

    pub(super) fn wind_up_demons(&mut self, events: &mut dyn Events<Event>) {
        for index in 0..self.targets.len() {
            let mut demon = self.targets[index];
            let may_throw = demon.kind == Kind::Demon && self.lap.number >= FIRST_LAP;
            let is_ready = demon.rested <= self.tick && self.fireballs.len() < Fireball::MAX_OUT;
            if !(may_throw && is_ready && self.has_a_shot(&demon)) {
                continue;
            }
            if demon.wind_up == Tick(0) {
                events.push(Event::WindingUp { demon });
            }
            if demon.wind_up < Fireball::WARNING {
                demon.wind_up = demon.wind_up + Tick(1);
            } else {
                (demon.wind_up, demon.rested) = (Tick(0), self.tick + REST);
                let (middle, origin) =
                    (Moving::still(demon.middle.now), demon.middle.now - self.eye().vector());
                let fireball = Fireball { demon: demon.id, middle, age: Tick(0), origin };
                self.fireballs.push(fireball);
                events.push(Event::Lobbed { fireball });
            }
            self.targets[index] = demon;
        }
    }

    pub(super) fn move_fireballs(&mut self, events: &mut dyn Events<Event>) {
        let eye = self.eye().vector();
        self.fireballs.retain_mut(|fireball| {
            fireball.age = fireball.age + Tick(1);
            fireball.middle.go_to(eye + fireball.offset(fireball.age));
            let has_arrived = fireball.age == Fireball::FLIGHT;
            if has_arrived {
                self.health = self.health.saturating_sub(1);
                events.push(Event::Burnt { fireball: *fireball, health: self.health });
            }
            !has_arrived
        });
    }
}
