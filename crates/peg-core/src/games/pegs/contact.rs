//! What happens when a ball touches something.

use glam::DVec2;

use super::ball::MAX_BALLS;
use super::field::Hit;
use super::{Ball, Event, PegState, Pegs, Setting, Surface, springs};
use crate::physics::Impact;
use crate::units::DT;
use crate::{Events, Point, TICKS_PER_SECOND};

/// Below this closing speed, in units a second, a ball rolls or rests instead of bouncing.
const RESTING_SPEED: f64 = 15.0;

/// Strong gravity raises that to the speed gained in this many ticks. A slower bounce could rise
/// further in one drift than its energy pays for, and would never die down.
const RESTING_TICKS: f64 = 3.0;

/// Dead bounces between two surfaces only ever approach the velocity that suits both, so a ball in
/// a corner that moves would count as wedged. After this many contacts in a tick its soft ones
/// are elastic instead, and those leave a corner of angle θ within π / θ more.
const CORNERED_AFTER: u8 = 4;

/// A ball that makes this many contacts in one tick is wedged, and holds still for the rest of it.
const MAX_CONTACTS: u8 = 16;

/// The next thing that a ball touches.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// The ball's index among those in play.
    pub ball: usize,
    pub surface: Surface,
    /// Its time is a share of what is left of the tick.
    pub impact: Impact,
    /// How fast the surface is moving where it is touched.
    pub surface_velocity: DVec2,
}

impl Contact {
    /// The least speed at which the ball leaves the surface, in units a second.
    fn lift(self) -> f64 {
        self.impact.lift * f64::from(TICKS_PER_SECOND)
    }
}

/// What has happened to one ball so far in a tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Journey {
    pub contacts: u8,
    /// Whether it has touched something that moves, and so may have gained energy honestly.
    pub was_pushed: bool,
}

impl Journey {
    fn is_cornered(self) -> bool {
        self.was_pushed && self.contacts >= CORNERED_AFTER
    }

    #[inline(always)]
    pub(super) fn is_wedged(self) -> bool {
        self.contacts >= MAX_CONTACTS
    }

    #[inline(always)]
    pub(super) fn velocity(self, ball: &Ball) -> DVec2 {
        if self.is_wedged() { DVec2::ZERO } else { ball.velocity }
    }
}

pub(super) type Journeys = [Journey; MAX_BALLS];

impl Pegs {
    /// Plays out a contact that comes when the share `time` of the tick has passed.
    pub(super) fn touch(
        &mut self,
        mut contact: Contact,
        time: f64,
        journeys: &mut Journeys,
        events: &mut dyn Events<Event>,
    ) {
        let Contact { ball: index, surface, .. } = contact;
        if let Surface::Peg(peg) = surface {
            if self.balls[index].is_stuck() && self.field.states()[peg] == PegState::Lit {
                return self.field.vanish(peg, events);
            }
            if !self.board.peg_shapes.is_empty() {
                self.ride_over_seam(&mut contact, peg, time);
            }
        }
        let (ball, normal) = (self.balls[index], contact.impact.normal);

        // A wedged ball is as fixed as a peg.
        let partner = (0..self.balls.len()).find(|&other| {
            surface == Surface::Ball(self.balls[other].id) && !journeys[other].is_wedged()
        });
        let speed = self.bounce(contact, partner, journeys[index]);
        if speed >= self.resting_speed(contact) {
            let at = Point::at(ball.center - normal * ball.radius);
            events.push(Event::Bounced { ball: ball.id, surface, at, speed });
            if let Surface::Block(block) = surface {
                self.springs.strike(&self.board, block, -normal * speed);
            }
        }
        let has_lit = matches!(surface, Surface::Peg(peg) if self.light(index, peg, events));
        if index == 0 || partner == Some(0) {
            self.judge_touch(surface, has_lit, events);
        }

        for index in [Some(index), partner].into_iter().flatten() {
            let journey = &mut journeys[index];
            journey.contacts += 1;
            journey.was_pushed |= partner.is_some() || contact.surface_velocity != DVec2::ZERO;
            if journey.is_wedged() {
                self.give_way(index, time, events);
            }
        }
    }

    /// Bricks laid end to end are flush only to within rounding, and a ball that tripped on each
    /// seam would hop along them. So it is put on top of a ledge that low, if there is room.
    fn ride_over_seam(&mut self, contact: &mut Contact, peg: usize, time: f64) {
        let (ball, body) = (self.balls[contact.ball], self.peg_at(peg, time));
        if let Some((center, impact)) =
            body.ledge(ball.circle(), ball.velocity * DT, contact.impact)
            && self.is_clear(&Ball { center, ..ball }, time)
        {
            (self.balls[contact.ball].center, contact.impact) = (center, impact);
        }
    }

    /// The ball with this index has touched `peg`. Returns whether that lit it.
    fn light(&mut self, index: usize, peg: usize, events: &mut dyn Events<Event>) -> bool {
        let ball = &mut self.balls[index];
        let hit = Hit { peg: peg as u32, ball: ball.id, blasted: false };
        let has_lit = self.field.light(&self.board, hit, self.tick, events);
        if has_lit {
            ball.progress.made(ball.center, self.tick);
        }
        has_lit
    }

    /// A ball that is sliding round a hollow comes back as fast as it was lifted off. That, with as
    /// much again to spare, is not a bounce.
    fn resting_speed(&self, contact: Contact) -> f64 {
        let on_the_flat =
            RESTING_SPEED.max(self.board.setting(Setting::Gravity) * (RESTING_TICKS * DT));
        on_the_flat + 2.0 * contact.lift()
    }

    /// The share of its `closing` speed that a ball gets back from a contact.
    fn restitution(&self, contact: Contact, closing: f64, journey: Journey) -> f64 {
        let bounce = self.board.setting(Setting::Bounce);
        match contact.surface {
            _ if closing < self.resting_speed(contact) => f64::from(journey.is_cornered()),
            Surface::Block(block) if self.board.springs[block].is_some() => {
                bounce.min(springs::MOST_BOUNCE)
            }
            _ => bounce,
        }
    }

    /// Turns back a share of the closing speed, which it returns. Two free balls split the change by
    /// mass, which goes with area, so their momentum is kept.
    fn bounce(&mut self, contact: Contact, partner: Option<usize>, journey: Journey) -> f64 {
        let (ball, normal) = (self.balls[contact.ball], contact.impact.normal);
        let surface_velocity =
            partner.map_or(contact.surface_velocity, |other| self.balls[other].velocity);
        let closing = (surface_velocity - ball.velocity).dot(normal);
        let restitution = self.restitution(contact, closing, journey);
        let mut push = closing * (1.0 + restitution);
        if contact.lift() > 0.0 {
            push = push.max(closing + contact.lift()).max(0.0);
        }
        let change = normal * push;

        let max_speed = self.board.setting(Setting::MaxSpeed);
        let mut share = 1.0;
        if let Some(other) = partner {
            let other = &mut self.balls[other];
            let (mass, other_mass) = (ball.radius * ball.radius, other.radius * other.radius);
            share = other_mass / (mass + other_mass);
            other.set_velocity(other.velocity - change * (1.0 - share), max_speed);
        }
        self.balls[contact.ball].set_velocity(ball.velocity + change * share, max_speed);
        closing
    }

    /// A wedged ball is not swept, so a piece that moves into it in what is left of the tick finds
    /// it inside, and is not solid for it until it is out. That is all there is to not being crushed.
    /// A peg that passes through it has still been touched.
    fn give_way(&mut self, index: usize, time: f64, events: &mut dyn Events<Event>) {
        let ball = self.balls[index];
        self.sweep(&ball, DVec2::ZERO, time, |surface, _, _| {
            events.push(Event::LetThrough { ball: ball.id, surface });
        });
        while let Some(peg) = self.unlit_peg_reaching(&ball, time) {
            self.light(index, peg, events);
        }
    }

    /// An unlit peg that moves into `ball` if it holds still from `time` to the end of the tick.
    fn unlit_peg_reaching(&self, ball: &Ball, time: f64) -> Option<usize> {
        let mut found = None;
        self.sweep(ball, DVec2::ZERO, time, |surface, _, _| {
            if let Surface::Peg(peg) = surface
                && self.field.states()[peg] == PegState::Unlit
            {
                found.get_or_insert(peg);
            }
        });
        found
    }
}
