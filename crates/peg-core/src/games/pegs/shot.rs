//! A shot from the cannon to its end, and the end of the game.

use glam::DVec2;

use super::outlook::Outlook;
use super::stuck::Progress;
use super::{Ball, BallId, Bucket, Event, Pegs, Setting, score};
use crate::{Events, Outcome};

impl Pegs {
    /// Fires the cannon, unless a shot is in play.
    pub(super) fn fire(&mut self, events: &mut dyn Events<Event>) {
        if !self.balls.is_empty() {
            return;
        }
        let velocity = self.aim.direction() * self.board.setting(Setting::LaunchSpeed);
        let mut ball = Ball::new(BallId::MAIN, self.aim.muzzle().vector(), velocity, self.tick);
        ball.set_velocity(velocity, self.board.setting(Setting::MaxSpeed));
        self.balls.push(ball);
        self.balls_left -= 1;
        events.push(Event::Fired { aim: self.aim });
        self.report_overlaps(&ball, events);
    }

    /// Plays one tick of a shot.
    #[inline(always)]
    pub(super) fn play_shot(&mut self, events: &mut dyn Events<Event>) {
        if self.tick > self.outlook.until {
            self.outlook = self.look_ahead();
        }
        if !self.glide(self.tick) {
            self.play_shot_in_full(events);
        }
    }

    /// Plays one tick of a shot, taking nothing for granted.
    #[inline(always)]
    pub(super) fn play_shot_in_full(&mut self, events: &mut dyn Events<Event>) {
        self.outlook = Outlook::NONE;
        self.fly(events);
        self.fire_powers(events);
        self.grow();
        let mut near_the_bottom = false;
        for ball in &mut self.balls {
            if ball.progress.watch(ball.center, self.tick) {
                events.push(Event::Stuck { ball: ball.id });
            }
            near_the_bottom |= ball.center.y > self.board.level.height - Bucket::HEIGHT;
        }
        if near_the_bottom {
            self.leave_by_the_bottom(events);
        }
    }

    fn leave_by_the_bottom(&mut self, events: &mut dyn Events<Event>) {
        if let Some(ball) = self.caught_ball() {
            events.push(Event::FreeBall { ball: ball.id, at: ball.center() });
            self.balls_left += 1;
            return self.end_shot(events);
        }

        let bottom = self.board.level.height;
        let has_left = |ball: &Ball| ball.center.y - ball.radius > bottom;
        let mut main = self.balls[0];
        self.balls.retain(|ball| {
            let leaves = has_left(ball) || has_left(&main);
            if leaves {
                events.push(Event::BallLeft { ball: ball.id, at: ball.center() });
            }
            !leaves
        });
        if !self.balls.is_empty() {
            return;
        }
        if std::mem::take(&mut self.spooky) {
            main.center = DVec2::new(main.center.x, main.radius);
            (main.from, main.progress) = (main.center, Progress::new(main.center, self.tick));
            self.balls.push(main);
            events.push(Event::Reappeared { at: main.center() });
            self.report_overlaps(&main, events);
        } else {
            self.end_shot(events);
        }
    }

    /// While the bucket has its lid it catches nothing, not even a stuck ball that the lid lets through.
    fn caught_ball(&self) -> Option<Ball> {
        let bucket = self.board.bucket.filter(|_| !self.spooky)?;
        self.balls.iter().copied().find(|ball| bucket.catches(ball.from, ball.center, self.tick))
    }

    fn end_shot(&mut self, events: &mut dyn Events<Event>) {
        self.score_shot(events);
        if self.is_finale() {
            self.bonus += score::bonus_for_winning(self.balls_left, self.field.pegs_left());
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        } else if self.balls_left == 0 {
            self.lose(events);
        }
    }

    /// Ends the game if its time has run out before the finale. Pegs lit by then still score.
    pub(super) fn watch_the_clock(&mut self, events: &mut dyn Events<Event>) {
        if self.tick < self.board.time_limit || self.outcome != Outcome::Playing || self.is_finale()
        {
            return;
        }
        if !self.balls.is_empty() {
            self.score_shot(events);
        }
        self.lose(events);
    }

    fn score_shot(&mut self, events: &mut dyn Events<Event>) {
        self.balls.clear();
        self.spooky = false;
        let (points, multiplier) = (self.field.end_shot(events), self.multiplier());
        self.score += points.times(multiplier);
        events.push(Event::ShotEnded { points, multiplier });
    }

    fn lose(&mut self, events: &mut dyn Events<Event>) {
        self.outcome = Outcome::Lost;
        events.push(Event::Lost);
    }
}
