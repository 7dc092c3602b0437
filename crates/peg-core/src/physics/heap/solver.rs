//! Moving a heap through one tick.

use glam::DVec2;

use super::contact::{Contact, Pair, Rest, Round, STEP, STEPS, resist};
use super::{Ball, Heap, Mount, Piston, Terrain};
use crate::physics::{Gap, Shape};
use crate::units::DT;

/// What a unit impulse at its rim adds to a ball's spin. A solid sphere's inertia is 2/5 m r².
const SPIN_GAIN: f64 = 2.5;

/// The most resistance to rolling, as a share of the push. A ball stays on a slope of that
/// gradient, which is just over two degrees. Nothing round has any, so no ball balances on it.
const ROLLING_GRIP: f64 = 0.04;

/// The share of its spin that a ball loses in a second, at the margin. It brings one that rolls to
/// and fro in a bowl to rest before the player tires of it.
const SPIN_DRAG: f64 = 1.6;

/// A ball that lands within this sine of the very top of something round is nudged off at this
/// speed, in units a second. Perfect balls would otherwise stand on each other in a tower.
const SUMMIT: f64 = 0.04;
const NUDGE: f64 = 24.0;

impl<T> Heap<T> {
    pub(super) fn solve(&mut self, terrain: &Terrain) {
        for (piston, mount) in self.pistons.iter_mut().zip(&terrain.mounts) {
            piston.pull = mount.spring.step(piston.swing).velocity - piston.swing.velocity;
        }
        let (balls, pistons) = (&mut self.balls[..], &mut self.pistons[..]);
        let mut moving = Moving { balls, pistons, terrain };
        let (pairs, rests) = (&mut self.pairs[..], &mut self.rests[..]);
        for _ in 0..STEPS {
            awake_pairs(pairs).for_each(|pair| moving.measure_pair(pair));
            awake_rests(rests).for_each(|rest| moving.measure_rest(rest));
            moving.accelerate();
            awake_pairs(pairs).for_each(|pair| moving.repeat_pair(pair));
            awake_rests(rests).for_each(|rest| moving.repeat_rest(rest));
            moving.adjust(Round::Separate, pairs, rests);
            moving.advance();
            moving.adjust(Round::Relax, pairs, rests);
        }
        awake_pairs(pairs).for_each(|pair| moving.bounce_pair(pair));
        awake_rests(rests).for_each(|rest| moving.bounce_rest(rest));
        moving.hold_pistons();
    }
}

fn awake_pairs(pairs: &mut [Pair]) -> impl Iterator<Item = &mut Pair> {
    pairs.iter_mut().filter(|pair| !pair.contact.is_asleep)
}

fn awake_rests(rests: &mut [Rest]) -> impl Iterator<Item = &mut Rest> {
    rests.iter_mut().filter(|rest| !rest.contact.is_asleep)
}

impl<T> Ball<T> {
    /// Takes an impulse at the point of its rim from which `normal` leads to its centre.
    #[inline(always)]
    fn take(&mut self, normal: DVec2, push: f64, friction: f64) {
        self.velocity += normal * push + normal.perp() * friction;
        self.spin -= SPIN_GAIN * friction;
    }
}

impl Piston {
    /// Takes as much of an impulse as lies along its mount.
    fn take(&mut self, mount: &Mount, impulse: DVec2) {
        self.swing.velocity += mount.axis * (mount.axis.dot(impulse) / mount.mass);
    }
}

struct Moving<'a, T> {
    balls: &'a mut [Ball<T>],
    pistons: &'a mut [Piston],
    terrain: &'a Terrain,
}

impl<T> Moving<'_, T> {
    fn accelerate(&mut self) {
        let fall = self.terrain.laws.gravity * STEP;
        for ball in self.balls.iter_mut().filter(|ball| !ball.is_asleep()) {
            ball.velocity.y += fall;
            ball.spin *= 1.0 - SPIN_DRAG * STEP;
        }
        for piston in self.pistons.iter_mut().filter(|piston| !piston.slumber.is_asleep()) {
            piston.swing.velocity += piston.pull * (STEP / DT);
        }
    }

    /// One pass over every contact. Solids come last, so that they have the last word.
    #[inline(always)]
    fn adjust(&mut self, round: Round, pairs: &mut [Pair], rests: &mut [Rest]) {
        self.hold_pistons();
        awake_pairs(pairs).for_each(|pair| self.adjust_pair(round, pair));
        awake_rests(rests).for_each(|rest| self.adjust_rest(round, rest));
    }

    fn advance(&mut self) {
        let top_speed = self.terrain.laws.top_speed();
        for ball in self.balls.iter_mut() {
            ball.velocity = ball.velocity.clamp_length_max(top_speed);
            ball.center += ball.velocity * STEP;
            ball.rolled += ball.spin * STEP;
        }
        self.hold_pistons();
        self.pistons.iter_mut().for_each(|it| it.swing.offset += it.swing.velocity * STEP);
    }

    /// Slows each piston that would pass one of its stops in the next step.
    fn hold_pistons(&mut self) {
        for (piston, &Mount { axis, reach, .. }) in
            self.pistons.iter_mut().zip(&self.terrain.mounts)
        {
            let (offset, speed) = (piston.swing.offset.dot(axis), piston.swing.velocity.dot(axis));
            piston.swing.velocity =
                axis * speed.clamp((-reach - offset) / STEP, (reach - offset) / STEP);
        }
    }

    #[inline(always)]
    fn two(&self, pair: &Pair) -> (&Ball<T>, &Ball<T>) {
        (&self.balls[pair.a as usize], &self.balls[pair.b as usize])
    }

    #[inline(always)]
    fn measure_pair(&self, pair: &mut Pair) {
        let (a, b) = self.two(pair);
        let gap = Gap::round(a.center - b.center, 2.0 * self.terrain.laws.radius);
        pair.contact.measure(gap, a.velocity - b.velocity);
    }

    #[inline(always)]
    fn part(&mut self, pair: &Pair, push: f64, friction: f64) {
        self.balls[pair.a as usize].take(pair.contact.normal, push, friction);
        self.balls[pair.b as usize].take(-pair.contact.normal, push, friction);
    }

    /// Gives the last step's impulses again. At rest they are already the right ones.
    #[inline(always)]
    fn repeat_pair(&mut self, pair: &Pair) {
        self.part(pair, pair.contact.push, pair.contact.friction);
    }

    #[inline(always)]
    fn adjust_pair(&mut self, round: Round, pair: &mut Pair) {
        let ((a, b), normal) = (self.two(pair), pair.contact.normal);
        let velocity = a.velocity - b.velocity;
        let parting = velocity.dot(normal);
        if !pair.contact.is_slack(parting) {
            let slip = normal.perp_dot(velocity) - a.spin - b.spin;
            let push = pair.contact.press(round, parting, 1.0 / 2.0);
            let friction = pair.contact.rub(slip, 1.0 / (2.0 + 2.0 * SPIN_GAIN));
            self.part(pair, push, friction);
        }
    }

    #[inline(always)]
    fn bounce_pair(&mut self, pair: &mut Pair) {
        if pair.contact.impact().is_some() {
            let ((a, b), normal) = (self.two(pair), pair.contact.normal);
            let parting = (a.velocity - b.velocity).dot(normal);
            let push = pair.contact.rebound(self.terrain.laws.bounce, parting, 1.0 / 2.0);
            self.part(pair, push, 0.0);
            let (upper, normal) = if normal.y < 0.0 { (pair.a, normal) } else { (pair.b, -normal) };
            self.topple(upper, normal);
        }
    }

    /// Nudges a ball that has landed on the summit of something round. From the very top it goes
    /// toward the middle, so that a mirrored level plays alike.
    fn topple(&mut self, ball: u32, normal: DVec2) {
        let ball = &mut self.balls[ball as usize];
        if normal.y < 0.0 && normal.x.abs() < SUMMIT && ball.velocity.x.abs() < NUDGE {
            let inward = self.terrain.size.x / 2.0 - ball.center.x;
            let way = if normal.x == 0.0 { inward } else { normal.x };
            ball.velocity.x = if way < 0.0 { -NUDGE } else { NUDGE };
        }
    }

    /// A resting ball's centre and velocity, as its solid sees them from home.
    #[inline(always)]
    fn relative(&self, rest: &Rest) -> (DVec2, DVec2) {
        let ball = &self.balls[rest.ball as usize];
        let swing = rest.mount.map(|it| self.pistons[it as usize].swing).unwrap_or_default();
        (ball.center - swing.offset, ball.velocity - swing.velocity)
    }

    /// The speed that a unit impulse along `direction` gives a solid, along the same.
    #[inline(always)]
    fn yielding(&self, rest: &Rest, direction: DVec2) -> f64 {
        rest.mount.map_or(0.0, |mount| {
            let Mount { axis, mass, .. } = self.terrain.mounts[mount as usize];
            axis.dot(direction) * axis.dot(direction) / mass
        })
    }

    #[inline(always)]
    fn shape(&self, rest: &Rest) -> &Shape {
        &self.terrain.solids[rest.solid as usize].shape
    }

    #[inline(always)]
    fn measure_rest(&self, rest: &mut Rest) {
        let (center, velocity) = self.relative(rest);
        let gap = self.shape(rest).gap(center);
        rest.contact.measure(Gap { width: gap.width - self.terrain.laws.radius, ..gap }, velocity);
    }

    #[inline(always)]
    fn lift(&mut self, rest: &Rest, push: f64, friction: f64) {
        let normal = rest.contact.normal;
        self.balls[rest.ball as usize].take(normal, push, friction);
        if let Some(mount) = rest.mount.map(|mount| mount as usize) {
            let impulse = normal * push + normal.perp() * friction;
            self.pistons[mount].take(&self.terrain.mounts[mount], -impulse);
        }
    }

    #[inline(always)]
    fn repeat_rest(&mut self, rest: &Rest) {
        let Contact { push, friction, .. } = rest.contact;
        self.lift(rest, push, friction);
        self.balls[rest.ball as usize].spin += SPIN_GAIN * rest.brake;
    }

    #[inline(always)]
    fn adjust_rest(&mut self, round: Round, rest: &mut Rest) {
        let (ball, normal, (_, velocity)) =
            (rest.ball as usize, rest.contact.normal, self.relative(rest));
        let parting = velocity.dot(normal);
        if rest.contact.is_slack(parting) {
            return;
        }
        let push = rest.contact.press(round, parting, 1.0 / (1.0 + self.yielding(rest, normal)));
        let grip = if let Shape::Circle(_) = self.shape(rest) { 0.0 } else { ROLLING_GRIP };
        let spin = &mut self.balls[ball].spin;
        *spin += SPIN_GAIN * resist(&mut rest.brake, *spin / SPIN_GAIN, grip * rest.contact.push);
        let slip = normal.perp_dot(velocity) - *spin;
        let mass = 1.0 / (1.0 + SPIN_GAIN + self.yielding(rest, normal.perp()));
        let friction = rest.contact.rub(slip, mass);
        self.lift(rest, push, friction);
    }

    #[inline(always)]
    fn bounce_rest(&mut self, rest: &mut Rest) {
        if rest.contact.impact().is_some() {
            let (normal, share) =
                (rest.contact.normal, self.terrain.solids[rest.solid as usize].bounce);
            let mass = 1.0 / (1.0 + self.yielding(rest, normal));
            let push = rest.contact.rebound(share, self.relative(rest).1.dot(normal), mass);
            rest.brake = 0.0;
            self.lift(rest, push, 0.0);
            if let Shape::Circle(_) = self.shape(rest) {
                self.topple(rest.ball, normal);
            }
        }
    }
}
