//! Where the balls went in the last test.

use peg_core::pegs::{Ball, Pegs};
use peg_core::{Discard, Game, Playback, Point, Replay};

/// A path keeps a point for each stretch of this length, and at each bounce.
const STRETCH: f64 = 9.0;

/// Paths past this many points in all are not kept.
const MOST_POINTS: usize = 50_000;

#[derive(Debug)]
pub(super) struct Path {
    pub points: Vec<Point>,
    pub is_helper: bool,
    /// Which shot it was part of, from 1.
    pub shot: u32,
}

#[derive(Debug, Default)]
pub(super) struct Paths {
    pub all: Vec<Path>,
    pub is_shown: bool,
}

impl Paths {
    pub(super) fn of(replay: &Replay<Pegs>) -> Self {
        let Ok(mut playback) = Playback::new(replay) else { return Self::default() };
        let (mut all, mut points, mut shot) = (Vec::<Path>::new(), 0, 0);
        // Each ball in play, by number: its path, and where it is and how it moves.
        let mut in_play = Vec::new();
        while !playback.is_finished() && points < MOST_POINTS {
            let was_waiting = playback.game().awaits_input();
            playback.step(&mut Discard);
            shot += u32::from(was_waiting && !playback.game().awaits_input());
            let before = std::mem::take(&mut in_play);
            for &ball in playback.game().balls() {
                // A spooky ball that comes back was not where it is said to have been, and starts a new path.
                let goes_on = |&&(_, last): &&(usize, Ball)| {
                    last.id() == ball.id() && last.center() == ball.previous_center()
                };
                let (index, last) = before.iter().find(goes_on).copied().unwrap_or_else(|| {
                    all.push(Path {
                        points: vec![ball.previous_center()],
                        is_helper: ball.id().is_helper(),
                        shot,
                    });
                    (all.len() - 1, ball)
                });
                let path = &mut all[index].points;
                let has_bounced =
                    last.velocity().x != ball.velocity().x || last.velocity().y > ball.velocity().y;
                let gone = path[path.len() - 1].distance(ball.center());
                if gone >= STRETCH || has_bounced && gone > 1.0 {
                    path.push(ball.center());
                    points += 1;
                }
                in_play.push((index, ball));
            }
        }
        Self { all, is_shown: true }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
}
