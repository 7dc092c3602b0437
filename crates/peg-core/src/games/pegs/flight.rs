//! Moving the balls through one tick.
//!
//! A tick is half of gravity's pull, a straight drift, and the other half, which follows a parabola
//! exactly. The drift goes from one contact to the next in order of time, for all balls together, so
//! nothing ever overlaps and nothing has to be pushed apart.

use glam::DVec2;

use super::ball::{MAX_BALLS, limited, slowed_to};
use super::field::Hit;
use super::solids::sweep_walls;
use super::{Ball, Event, PegState, Pegs, Setting, Surface, springs};
use crate::physics::{Circle, Impact, SINK_TOLERANCE};
use crate::units::DT;
use crate::{Events, Point};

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
struct Contact {
    /// The ball's index among those in play.
    ball: usize,
    surface: Surface,
    /// Its time is a share of what is left of the tick.
    impact: Impact,
    /// How fast a block or the bucket is moving.
    surface_velocity: DVec2,
}

/// What has happened to one ball so far in a tick.
#[derive(Clone, Copy, Default)]
struct Journey {
    contacts: u8,
    /// Whether it has touched something that moves, and so may have gained energy honestly.
    was_pushed: bool,
}

impl Journey {
    fn is_cornered(self) -> bool {
        self.was_pushed && self.contacts >= CORNERED_AFTER
    }

    #[inline(always)]
    fn is_wedged(self) -> bool {
        self.contacts >= MAX_CONTACTS
    }

    #[inline(always)]
    fn velocity(self, ball: &Ball) -> DVec2 {
        if self.is_wedged() { DVec2::ZERO } else { ball.velocity }
    }
}

type Journeys = [Journey; MAX_BALLS];

impl Pegs {
    /// Moves a lone ball that touches nothing in this tick, which is nearly every tick of a game.
    /// Otherwise it changes nothing and returns false. [`fly`](Self::fly) would give the same result.
    #[inline(always)]
    pub(super) fn glide(&mut self) -> bool {
        let [ball] = &self.balls[..] else { return false };
        let velocity = self.pulled(ball, ball.velocity);
        let motion = velocity * DT;
        let path = Circle {
            center: ball.center + motion / 2.0,
            radius: ball.radius + SINK_TOLERANCE + motion.abs().element_sum() / 2.0,
        };
        let glides = self.board.is_open(path) || self.first_touch().is_none();
        if glides {
            let velocity = self.pulled(ball, velocity);
            let ball = &mut self.balls[0];
            (ball.from, ball.center, ball.velocity) = (ball.center, ball.center + motion, velocity);
        }
        glides
    }

    /// What the main ball will touch first in this tick, if it is alone, and where.
    #[inline(never)]
    pub(super) fn first_touch(&self) -> Option<(Surface, Point)> {
        let ball = &self.balls[0];
        let velocity = self.pulled(ball, ball.velocity);
        let mut first: Option<(Surface, Impact)> = None;
        self.sweep(ball, velocity, 0.0, |surface, impact, _| {
            if first.is_none_or(|(_, first)| impact.time < first.time) {
                first = Some((surface, impact));
            }
        });
        let (surface, Impact { time, normal }) = first?;
        Some((surface, Point::at(ball.center + velocity * (time * DT) - normal * ball.radius)))
    }

    /// Moves every ball, bouncing it off whatever it meets.
    pub(super) fn fly(&mut self, events: &mut dyn Events<Event>) {
        let before = self.balls.clone();
        for (index, ball) in before.iter().enumerate() {
            self.balls[index].from = ball.center;
            self.balls[index].velocity = self.pulled(ball, ball.velocity);
        }

        let mut journeys = Journeys::default();
        let mut time = 0.0;
        while let Some(contact) = self.next_contact(time, &journeys) {
            let share = contact.impact.time * (1.0 - time);
            self.drift(share, &journeys);
            time += share;
            self.touch(contact, time, &mut journeys, events);
        }
        self.drift(1.0 - time, &journeys);

        for (index, (before, journey)) in before.iter().zip(journeys).enumerate() {
            let mut ball = self.balls[index];
            ball.velocity = self.pulled(&ball, ball.velocity);
            if journey.contacts > 0 && !journey.was_pushed {
                self.shed_gained_energy(&mut ball, before);
            }
            self.balls[index] = ball;
        }
    }

    /// What half a tick of gravity makes of a `velocity` of `ball`.
    #[inline(always)]
    fn pulled(&self, ball: &Ball, velocity: DVec2) -> DVec2 {
        let gravity = ball.progress.gravity(self.board.setting(Setting::Gravity));
        let velocity = DVec2::new(velocity.x, velocity.y + gravity * (DT / 2.0));
        limited(velocity, self.board.setting(Setting::MaxSpeed))
    }

    /// A bounce in mid-tick puts gravity's two halves slightly out of step with the height gained.
    /// Energy allows v² ≤ v₀² + 2g(y − y₀); any more than that is taken back. A ball that has risen
    /// further than it could at all, as one rocking in a shallow corner does, stays where it was.
    fn shed_gained_energy(&self, ball: &mut Ball, before: &Ball) {
        let gravity = before.progress.gravity(self.board.setting(Setting::Gravity));
        let fallen = ball.center.y - before.center.y;
        let allowed = before.velocity.length_squared() + 2.0 * gravity * fallen;
        if ball.velocity.length_squared() > allowed.max(0.0) {
            ball.velocity = slowed_to(ball.velocity, allowed.max(0.0).sqrt());
        }
        if allowed < 0.0 && !self.is_overrun(before) {
            ball.center = before.center;
        }
    }

    fn drift(&mut self, share: f64, journeys: &Journeys) {
        for (ball, journey) in self.balls.iter_mut().zip(journeys) {
            ball.center += journey.velocity(ball) * (share * DT);
        }
    }

    /// Reports each wall or solid that `ball` would meet at `velocity` between `time` and the end of
    /// the tick, with how far that surface moves in a tick.
    #[inline(always)]
    fn sweep(
        &self,
        ball: &Ball,
        velocity: DVec2,
        time: f64,
        mut meet: impl FnMut(Surface, Impact, DVec2),
    ) {
        let left = 1.0 - time;
        let motion = velocity * (left * DT);
        if let Some(impact) = sweep_walls(ball, motion) {
            meet(Surface::Wall, impact, DVec2::ZERO);
        }
        let reach = ball.radius + motion.abs().max_element() / 2.0;
        self.solids_near(
            ball.center + motion / 2.0,
            reach,
            time,
            #[inline(always)]
            |solid| {
                let gives_way = !matches!(solid.surface, Surface::Peg(_)) && ball.is_stuck();
                if !gives_way
                    && let Some(impact) =
                        solid.shape.sweep(ball.circle(), motion - solid.motion * left)
                {
                    meet(solid.surface, impact, solid.motion);
                }
            },
        );
    }

    /// The earliest contact after `time`. Of two at once, the first found comes first.
    fn next_contact(&self, time: f64, journeys: &Journeys) -> Option<Contact> {
        let mut earliest: Option<Contact> = None;
        for (index, ball) in self.balls.iter().enumerate() {
            if journeys[index].is_wedged() {
                continue;
            }
            let mut meet = |surface, impact: Impact, motion: DVec2| {
                if earliest.is_none_or(|earliest| impact.time < earliest.impact.time) {
                    let surface_velocity = motion / DT;
                    earliest = Some(Contact { ball: index, surface, impact, surface_velocity });
                }
            };
            self.sweep(ball, ball.velocity, time, &mut meet);
            for (other, journey) in self.balls.iter().zip(journeys) {
                let motion = (ball.velocity - journey.velocity(other)) * ((1.0 - time) * DT);
                if other.id != ball.id
                    && let Some(impact) = other.circle().sweep(ball.circle(), motion)
                {
                    meet(Surface::Ball(other.id), impact, DVec2::ZERO);
                }
            }
        }
        earliest
    }

    fn touch(
        &mut self,
        contact: Contact,
        time: f64,
        journeys: &mut Journeys,
        events: &mut dyn Events<Event>,
    ) {
        let Contact { ball: index, surface, impact: Impact { normal, .. }, .. } = contact;
        let ball = self.balls[index];
        if let Surface::Peg(peg) = surface
            && ball.is_stuck()
            && self.field.states()[peg] == PegState::Lit
        {
            return self.field.vanish(peg, events);
        }

        // A wedged ball is as fixed as a peg.
        let partner = (0..self.balls.len()).find(|&other| {
            surface == Surface::Ball(self.balls[other].id) && !journeys[other].is_wedged()
        });
        let speed = self.bounce(contact, partner, journeys[index]);
        if speed >= self.resting_speed() {
            let at = Point::at(ball.center - normal * ball.radius);
            events.push(Event::Bounced { ball: ball.id, surface, at, speed });
            if let Surface::Block(block) = surface {
                self.springs.strike(&self.board, block, -normal * speed);
            }
        }
        if let Surface::Peg(peg) = surface {
            let hit = Hit { peg: peg as u32, ball: ball.id, blasted: false };
            if self.field.light(&self.board, hit, events) {
                self.balls[index].progress.made(ball.center, self.tick);
            }
        }

        for index in [Some(index), partner].into_iter().flatten() {
            let journey = &mut journeys[index];
            journey.contacts += 1;
            journey.was_pushed |= partner.is_some() || contact.surface_velocity != DVec2::ZERO;
            if journey.is_wedged() {
                self.report_crush(&self.balls[index], time, events);
            }
        }
    }

    fn resting_speed(&self) -> f64 {
        RESTING_SPEED.max(self.board.setting(Setting::Gravity) * (RESTING_TICKS * DT))
    }

    /// The share of its `closing` speed that a ball gets back from `surface`.
    fn restitution(&self, surface: Surface, closing: f64, journey: Journey) -> f64 {
        let bounce = self.board.setting(Setting::Bounce);
        match surface {
            _ if closing < self.resting_speed() => f64::from(journey.is_cornered()),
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
        let restitution = self.restitution(contact.surface, closing, journey);
        let change = normal * (closing * (1.0 + restitution));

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
    fn report_crush(&self, ball: &Ball, time: f64, events: &mut dyn Events<Event>) {
        self.sweep(ball, DVec2::ZERO, time, |surface, _, _| {
            events.push(Event::LetThrough { ball: ball.id, surface });
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::{Aim, Block, Color, Input, Level, Options, Peg};
    use super::*;
    use crate::{Discard, Game, Seed};

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn gliding_gives_the_same_bits_as_flying(
            aim in -8500..=8500i16,
            gravity in prop_oneof![Just(0.0), 0.0..3000.0],
            launch_speed in 0.0..2000.0,
            max_speed in 50.0..5000.0,
        ) {
            let mut level = Level::new("Glide");
            level.tuning[Setting::Gravity] = gravity;
            level.tuning[Setting::LaunchSpeed] = launch_speed;
            level.tuning[Setting::MaxSpeed] = max_speed;
            let all_but_pink = Color::ALL[1..].iter().cycle();
            for (x, color) in (1..16).map(|n| f64::from(n * 50)).zip(all_but_pink) {
                level.pegs.push(Peg::new(Point::new(x, 250.0), *color));
                let spring = Some(80.0).filter(|_| x % 100.0 == 0.0);
                level.blocks.push(Block { spring, ..Block::new(Point::new(x, 300.0 + x / 4.0)) });
            }
            let mut game = Pegs::new(&level, &Options::default(), Seed(0)).unwrap();
            game.step(&[Input::Fire(Aim::from_hundredths(aim).unwrap())], &mut Discard);
            let mut glides = 0;
            while !game.balls.is_empty() && game.tick.0 < 600 {
                let mut glided = game.clone();
                glided.begin_tick();
                let (mut flown, mut events) = (glided.clone(), Vec::new());
                if glided.glide() {
                    flown.fly(&mut events);
                    prop_assert_eq!(&events, &[]);
                    prop_assert_eq!(glided.balls[0].from, flown.balls[0].from);
                    glides += 1;
                }
                prop_assert_eq!(glided.state_hash(), flown.state_hash());
                game.step(&[], &mut Discard);
            }
            prop_assert!(glides > 0);
        }
    }
}
