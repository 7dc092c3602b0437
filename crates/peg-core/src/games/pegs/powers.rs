//! The five powers. Each fires once, at the end of the tick in which its peg is first hit.

use glam::DVec2;

use super::ball::{HELPERS, MAX_BALLS};
use super::board::Object;
use super::field::Hit;
use super::{Ball, BallId, Color, Event, Level, Pegs, Setting};
use crate::{Events, Point};

/// Shape Shift picks a whole radius from the smallest to the largest.
const SHIFTED_RADII: (u32, u32) = (3, 12);

/// In a tall level, helpers start at most this far above the main ball.
const MAX_RAIN_HEIGHT: f64 = 500.0;

/// A helper whose place is taken looks for another, up to this many steps of a radius down and aside.
/// Ten aside keeps the four in order and out of the middle.
const RAIN_SEARCH: (u8, i8) = (80, 10);

/// A blast's kick is halved at the blast radius, or at this distance if that is less.
const LEAST_KICK_RANGE: f64 = 30.0;

impl Pegs {
    /// Fires the power of every peg hit in this tick, and of every peg that those powers hit.
    pub(super) fn fire_powers(&mut self, events: &mut dyn Events<Event>) {
        // A chain gives each ball one kick: that of the blast nearest to it.
        let (mut nearest_blasts, mut blasts) = ([None; MAX_BALLS], 0);
        while let Some(hit) = self.field.next_power() {
            let peg = hit.peg as usize;
            match self.board.colors[peg] {
                Color::Blue => {
                    let at = self.peg_center(peg);
                    self.ka_boom(at, hit.ball, events);
                    self.note_blast(at.vector(), &mut nearest_blasts);
                    blasts += 1;
                }
                Color::Pink => self.rain_fire(self.peg_center(peg), hit.ball, events),
                Color::Gray => self.shape_shift(events),
                Color::Purple => self.spooky_ball(events),
                Color::Yellow => self.flash(events),
                Color::Green | Color::Orange => {}
            }
        }
        for (index, blast) in nearest_blasts.into_iter().enumerate() {
            if let Some(blast) = blast {
                self.kick(index, blast);
            }
        }
        self.judge_haul(blasts, events);
    }

    /// Every peg whose centre is in range, the blue one included, counts as hit and vanishes.
    fn ka_boom(&mut self, at: Point, ball: BallId, events: &mut dyn Events<Event>) {
        events.push(Event::Exploded { at });
        let (board, field) = (&*self.board, &mut self.field);
        let (center, radius) = (at.vector(), board.setting(Setting::BlastRadius));
        let mut blast = |peg: usize, place: DVec2| {
            if place.distance_squared(center) <= radius * radius {
                field.light(board, Hit { peg: peg as u32, ball, blasted: true }, self.tick, events);
                field.vanish(peg, events);
            }
        };
        board.peg_centers.near(center, radius, |peg| {
            blast(peg as usize, board.pegs[peg as usize].center);
        });
        if let Some(carried) = &board.carried {
            carried.near(board, (center, radius), (self.tick, 1.0), |object, _| {
                if let Object::Peg(peg) = object {
                    blast(peg, board.center(object, self.tick).vector());
                }
            });
        }
    }

    fn note_blast(&self, blast: DVec2, nearest_blasts: &mut [Option<DVec2>]) {
        for (ball, nearest) in self.balls.iter().zip(nearest_blasts) {
            let distance = |blast| ball.center.distance_squared(blast);
            if nearest.is_none_or(|nearest| distance(blast) < distance(nearest)) {
                *nearest = Some(blast);
            }
        }
    }

    fn kick(&mut self, index: usize, blast: DVec2) {
        let ball = &mut self.balls[index];
        let away = ball.center - blast;
        let range = self.board.setting(Setting::BlastRadius).max(LEAST_KICK_RANGE);
        let fade = 1.0 / (1.0 + away.length_squared() / (range * range));
        let kick = away.normalize_or_zero() * (self.board.setting(Setting::BlastKick) * fade);
        ball.set_velocity(ball.velocity + kick, self.board.setting(Setting::MaxSpeed));
    }

    /// If the main ball hit it and no helper is in play, four helpers drop, evenly spread.
    fn rain_fire(&mut self, at: Point, ball: BallId, events: &mut dyn Events<Event>) {
        if ball.is_helper() || self.balls.len() > 1 {
            return;
        }
        let mut y = Ball::RADIUS;
        if self.board.level.is_tall() {
            y = y.max(self.balls[0].center.y - MAX_RAIN_HEIGHT);
        }
        for number in 1..=HELPERS {
            let x = Level::WIDTH * f64::from(number) / f64::from(HELPERS + 1);
            let helper = self.place_helper(BallId(number), DVec2::new(x, y));
            self.balls.push(helper);
            self.report_overlaps(&helper, events);
        }
        events.push(Event::RainFire { at });
    }

    /// A helper at `place` if that is clear, or else at the first clear place below it, or else
    /// beside that. On a board with no gap at all it falls through what it starts in.
    fn place_helper(&self, id: BallId, place: DVec2) -> Ball {
        let helper = |center| Ball::new(id, center, DVec2::ZERO, self.tick);
        let (down, aside) = RAIN_SEARCH;
        (0..=aside)
            .flat_map(|step| [step, -step])
            .flat_map(|x| (0..=down).map(move |y| DVec2::new(x.into(), y.into())))
            .map(|steps| helper(place + steps * Ball::RADIUS))
            .find(|helper| self.is_clear(helper, 1.0))
            .unwrap_or_else(|| helper(place))
    }

    /// With `power_chance`, the main ball takes a random radius other than the one that it has.
    fn shape_shift(&mut self, events: &mut dyn Events<Event>) {
        if !self.random.chance(self.board.setting(Setting::PowerChance)) {
            return;
        }
        let (ball, (least, most)) = (&mut self.balls[0], SHIFTED_RADII);
        let drawn = f64::from(least + self.random.below(most - least));
        ball.full_radius = if drawn < ball.full_radius { drawn } else { drawn + 1.0 };
        ball.radius = ball.radius.min(ball.full_radius);
        events.push(Event::ShapeShifted { at: ball.center(), radius: ball.full_radius });
    }

    /// Grows the main ball toward the radius that Shape Shift chose, as far as there is room.
    #[inline(always)]
    pub(super) fn grow(&mut self) {
        let ball = &self.balls[0];
        if ball.radius < ball.full_radius {
            self.balls[0].radius = self.room_for(ball, ball.full_radius).max(ball.radius);
        }
    }

    /// The main ball turns spooky, unless it is already or the finale has begun.
    fn spooky_ball(&mut self, events: &mut dyn Events<Event>) {
        if !self.spooky && !self.is_finale() {
            self.spooky = true;
            events.push(Event::Spooked { at: self.balls[0].center() });
            self.balls.iter().for_each(|ball| self.report_overlaps(ball, events));
        }
    }

    /// With `power_chance`, the main ball's speed doubles, unless it is above half of `max_speed`.
    fn flash(&mut self, events: &mut dyn Events<Event>) {
        let (ball, max_speed) = (&mut self.balls[0], self.board.setting(Setting::MaxSpeed));
        if self.random.chance(self.board.setting(Setting::PowerChance))
            && ball.velocity.length() <= max_speed / 2.0
        {
            ball.set_velocity(ball.velocity * 2.0, max_speed);
            events.push(Event::Flashed { at: ball.center() });
        }
    }
}
