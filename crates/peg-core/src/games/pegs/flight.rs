//! Moving the balls through one tick.
//!
//! A tick is half of gravity's pull, a straight drift, and the other half, which follows a parabola
//! exactly. The drift goes from one contact to the next in order of time, for all balls together, so
//! nothing ever overlaps and nothing has to be pushed apart.

use glam::DVec2;

use super::ball::{limited, slowed_to};
use super::contact::{Contact, Journeys};
use super::solids::sweep_walls;
use super::{Ball, Event, Pegs, Setting, Surface};
use crate::physics::Impact;
use crate::units::DT;
use crate::{Events, Point, Tick};

impl Pegs {
    /// Moves the ball through `tick` if the outlook proves that it only falls, as in nearly every
    /// tick of a game. Otherwise it changes nothing and returns false.
    #[inline(always)]
    pub(super) fn glide(&mut self, tick: Tick) -> bool {
        if tick > self.outlook.until {
            return false;
        }
        let ball = &self.balls[0];
        let midway = self.pulled(ball, ball.velocity);
        let motion = midway * DT;
        let glides = self.outlook.suspect.is_missed(ball.circle(), motion);
        if glides {
            let velocity = self.pulled(ball, midway);
            let ball = &mut self.balls[0];
            (ball.from, ball.center, ball.velocity) = (ball.center, ball.center + motion, velocity);
            ball.progress.follow(ball.center, tick);
        }
        glides
    }

    /// What the main ball will touch first in this tick, if it is alone, and where.
    pub(super) fn first_touch(&self) -> Option<(Surface, Point)> {
        let ball = &self.balls[0];
        let velocity = self.pulled(ball, ball.velocity);
        let mut first: Option<(Surface, Impact)> = None;
        self.sweep(ball, velocity, 0.0, |surface, impact, _| {
            if first.is_none_or(|(_, first)| impact.time < first.time) {
                first = Some((surface, impact));
            }
        });
        let (surface, Impact { time, normal, .. }) = first?;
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
    /// the tick, with how far the touched part of it moves in a tick.
    #[inline(always)]
    pub(super) fn sweep(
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
                if !gives_way && let Some(impact) = solid.body.sweep(ball.circle(), motion, left) {
                    let touched = ball.center + motion * impact.time - impact.normal * ball.radius;
                    meet(solid.surface, impact, solid.body.movement.at(touched));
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
}
