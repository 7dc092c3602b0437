//! What to tell a player of Unicorns, and when.

use peg_core::unicorns::{Event, Forecast, Ground, Refusal, Speed, Tile, Unicorns};
use peg_core::{Game, Seconds, Tick};

use crate::games::campaign;

/// How long a remark on something that the player did stays.
const REMARK_TIME: Seconds = Seconds(3.5);

/// Someone who has read the first lesson for this long and placed nothing is told how.
const HESITATION: Seconds = Seconds(5.0);

/// Once the first level's herd is off, the tip on pausing stays for this long, and then that on speed.
const TIP_TIME: Tick = Seconds(3.5).ticks();

const PLACE: &str = "Click a path to put down an arrow, or drag to point it. Then press Go";
const TURN: &str = "Watch the trail. Click or drag an arrow to turn it; right-click removes it";
const TURN_BY_FINGER: &str = "Watch the trail. Tap an arrow to turn it, and hold it to remove it";

#[derive(Default)]
pub(super) struct Tips {
    /// For how long the level has been on screen.
    age: Seconds,
    /// The words, and the age at which they go.
    remark: Option<(&'static str, Seconds)>,
}

/// All that a prompt depends on, besides the game.
pub(super) struct Situation<'a> {
    /// There is one while the clock is stopped.
    pub forecast: Option<&'a Forecast>,
    pub is_finger: bool,
    pub standing: Option<&'static str>,
    pub lesson: Option<&'static str>,
}

impl Tips {
    pub(super) fn move_on(&mut self, elapsed: Seconds) {
        self.age = Seconds(self.age.0 + elapsed.0);
        self.remark.take_if(|(_, until)| self.age.0 >= until.0);
    }

    pub(super) fn remark(&mut self, words: &'static str) {
        self.remark = Some((words, Seconds(self.age.0 + REMARK_TIME.0)));
    }

    /// Explains a refusal. Whatever else is done puts the explanation away.
    pub(super) fn note(&mut self, game: &Unicorns, event: &Event) {
        match *event {
            Event::Refused { tile, why, .. } => self.remark(reason(game, tile, why)),
            _ => self.remark = None,
        }
    }

    pub(super) fn prompt(&self, game: &Unicorns, it: &Situation) -> Option<&'static str> {
        let is_first = it.lesson.is_some()
            && campaign(Unicorns::ID).next().is_some_and(|first| first.lesson == it.lesson);
        let finish = "Enough are home! Wait for the rest, or press Finish";
        let is_waiting = game.is_quota_met() && game.alive() > game.home();
        let tip = || match it.forecast {
            Some(forecast) if is_first => Some(self.first_steps(game, forecast, it)),
            Some(_) if game.tick() > Tick(0) => Some("Paused. Change your arrows, then press Go"),
            Some(forecast) if !game.arrows().is_empty() && !forecast.missed.is_empty() => {
                Some("The herd's trail misses the coins with red rings")
            }
            Some(_) => it.lesson.or(Some(PLACE)),
            None if !is_first => None,
            None if game.tick() < TIP_TIME => Some("Pause at any time, and plan more arrows"),
            None => (game.speed() == Speed::Normal)
                .then_some("2× and 3× hurry the herd, but never the clock"),
        };
        let remark = self.remark.map(|(words, _)| words);
        remark.or(is_waiting.then_some(finish)).or(it.standing).or_else(tip)
    }

    /// The one thing that a newcomer who is planning has to do next.
    fn first_steps(&self, game: &Unicorns, forecast: &Forecast, it: &Situation) -> &'static str {
        if game.home() + forecast.home >= game.level().needed() {
            "The trail takes every coin and leads home. Press Go!"
        } else if game.arrows().is_empty() {
            it.lesson.filter(|_| self.age.0 < HESITATION.0).unwrap_or(PLACE)
        } else if it.is_finger {
            TURN_BY_FINGER
        } else {
            TURN
        }
    }
}

fn reason(game: &Unicorns, tile: Tile, why: Refusal) -> &'static str {
    match (why, game.map().get(tile)) {
        (Refusal::NoPath, _) => "That is open sky: arrows go on the path",
        (Refusal::NoneLeft, _) if game.level().arrows == 0 => "This level allows no arrows",
        (Refusal::NoneLeft, _) => "No arrows are left: remove one to use it again",
        (_, Ground::Start) => "An arrow cannot go on the start",
        (_, Ground::Goal) => "An arrow cannot go on the goal",
        (_, Ground::Coin) => "An arrow can go here once the coin is collected",
        _ => "An arrow can go here once the item is used",
    }
}
