//! A shot from the cannon to its end, and the end of the game.

use glam::DVec2;

use super::outlook::Outlook;
use super::stuck::Progress;
use super::{Ball, BallId, Bucket, Event, Loss, Pegs, Pockets, Setting};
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
        self.flair.begin_shot(self.orange_left());
        self.settle_duel();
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
        if self.is_finale() && self.pockets.is_none() {
            self.begin_finale(events);
        }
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

    /// The bucket gives way to the pockets, and a spooky ball no longer comes back.
    #[cold]
    fn begin_finale(&mut self, events: &mut dyn Events<Event>) {
        (self.spooky, self.pockets) = (false, Some(Pockets::of(&self.board.level)));
        self.balls.iter().for_each(|ball| self.report_overlaps(ball, events));
    }

    fn leave_by_the_bottom(&mut self, events: &mut dyn Events<Event>) {
        if let Some(ball) = self.caught_ball() {
            events.push(Event::FreeBall { ball: ball.id, at: ball.center() });
            self.balls_left += 1;
            self.judge_catch(!ball.id.is_helper(), ball.center, events);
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
            self.flair.forget_flight();
            events.push(Event::Reappeared { at: main.center() });
            return self.report_overlaps(&main, events);
        }
        if self.pockets.is_some() {
            let pocket = Pockets::under(main.center);
            self.bonus.pocket = Pockets::PRIZES[pocket];
            events.push(Event::Pocketed { pocket, at: main.center(), points: self.bonus.pocket });
        }
        self.flair.break_streak();
        self.end_shot(events);
        if let Some(duel) = self.duel.as_mut().filter(|_| self.outcome == Outcome::Playing) {
            events.push(Event::TurnPassed { to: duel.pass_turn() });
        }
    }

    /// While the bucket has its lid it catches nothing, not even a stuck ball that the lid lets through.
    fn caught_ball(&self) -> Option<Ball> {
        let bucket = self.bucket().filter(|_| !self.spooky)?;
        self.balls.iter().copied().find(|ball| bucket.catches(ball.from, ball.center, self.tick))
    }

    fn end_shot(&mut self, events: &mut dyn Events<Event>) {
        self.score_shot(events);
        if self.is_finale() {
            let spare_balls = if self.duel.is_some() { 0 } else { self.balls_left };
            self.bonus.add_for_winning(spare_balls, self.field.pegs_left());
        }
        self.settle_duel();
        if self.is_finale() || self.balls_left == 0 && self.duel.is_some() {
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        } else if self.balls_left == 0 {
            self.lose(Loss::OutOfBalls, events);
        }
    }

    fn settle_duel(&mut self) {
        if let Some(duel) = &mut self.duel {
            duel.settle(self.balls_left, self.score + self.bonus.total());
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
        self.lose(Loss::OutOfTime, events);
    }

    fn score_shot(&mut self, events: &mut dyn Events<Event>) {
        self.balls.clear();
        self.spooky = false;
        let (points, multiplier) = (self.field.end_shot(events), self.multiplier());
        self.score += points.times(multiplier);
        events.push(Event::ShotEnded { points, multiplier });
    }

    fn lose(&mut self, cause: Loss, events: &mut dyn Events<Event>) {
        (self.outcome, self.loss) = (Outcome::Lost, Some(cause));
        events.push(Event::Lost { cause });
    }
}
