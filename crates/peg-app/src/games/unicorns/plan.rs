//! What a player has done that the game has yet to get, and where it would lead.

use peg_core::unicorns::{Event, Forecast, Input, Unicorns};

/// A pause runs no tick, so all that is done during one waits here for the next.
#[derive(Default)]
pub(super) struct Plan {
    waiting: Vec<Input>,
    /// The game with those inputs, if there are any.
    planned: Option<Unicorns>,
    /// There is one exactly while the clock is stopped.
    forecast: Option<Forecast>,
    /// Whether the waiting inputs were seen and heard as they were made.
    is_rehearsed: bool,
}

impl Plan {
    /// The game as the player sees it.
    pub(super) fn applied_to<'a>(&'a self, game: &'a Unicorns) -> &'a Unicorns {
        self.planned.as_ref().unwrap_or(game)
    }

    pub(super) fn forecast(&self) -> Option<&Forecast> {
        self.forecast.as_ref()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.forecast.is_some()
    }

    pub(super) fn set_paused(&mut self, game: &Unicorns, is_paused: bool) {
        self.forecast = is_paused.then(|| self.applied_to(game).forecast());
    }

    /// Adds an input, unless it is refused or changes nothing. Returns the events to answer it with
    /// now, because no tick is about to.
    pub(super) fn add(&mut self, game: &Unicorns, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        let planned = self.applied_to(game).planned(&[input], &mut events);
        if input != Input::Finish && matches!(events[..], [] | [Event::Refused { .. }]) {
            return events;
        }
        self.waiting.push(input);
        self.planned = Some(planned);
        if !self.is_paused() {
            return Vec::new();
        }
        self.is_rehearsed = true;
        self.set_paused(game, true);
        events
    }

    /// The inputs for the next tick.
    pub(super) fn take(&mut self) -> Vec<Input> {
        self.planned = None;
        std::mem::take(&mut self.waiting)
    }

    /// Leaves out of that tick's events those that were answered during the pause.
    pub(super) fn sift(&mut self, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.is_rehearsed) {
            events.retain(|event| {
                !matches!(
                    event,
                    Event::Placed { .. }
                        | Event::Turned { .. }
                        | Event::Removed { .. }
                        | Event::SpeedChanged { .. }
                )
            });
        }
    }
}
