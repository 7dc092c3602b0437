//! A hint, from being asked for until the next shot.

use peg_core::pegs::{Aim, Pegs};
use peg_render::pegs::Advice;
use peg_solver::pegs::{Hint, hint};

use crate::solving::Solving;

/// A pointer this many hundredths of a degree from the hint's aim takes that aim. No hand could
/// find it exactly, and a shot that is off by a hair goes somewhere else.
const ATTRACTION: i16 = 600;

#[derive(Default)]
pub(super) enum Hinting {
    #[default]
    Off,
    Looking(Solving<Hint>),
    Showing(Hint),
}

impl Hinting {
    pub(super) fn about(game: &Pegs) -> Self {
        let game = game.clone();
        Self::Looking(Solving::start(move |watch, send| {
            hint(&game, watch).into_iter().for_each(send);
        }))
    }

    pub(super) fn is_on(&self) -> bool {
        !matches!(self, Self::Off)
    }

    /// The hint's aim, at the moment that it is found.
    pub(super) fn poll(&mut self) -> Option<Aim> {
        let Self::Looking(search) = self else { return None };
        let found = search.poll();
        let aim = found.as_ref().map(|hint| hint.aim);
        if found.is_some() || !search.is_working() {
            *self = found.map_or(Self::Off, Self::Showing);
        }
        aim
    }

    /// The aim that pointing at `aim` gives.
    pub(super) fn attract(&self, aim: Aim) -> Aim {
        match self {
            Self::Showing(hint)
                if (hint.aim.hundredths() - aim.hundredths()).abs() <= ATTRACTION =>
            {
                hint.aim
            }
            _ => aim,
        }
    }

    pub(super) fn prompt(&self, aim: Aim) -> Option<&'static str> {
        match self {
            Self::Off => None,
            Self::Looking(_) => Some("Looking for a strong shot…"),
            Self::Showing(hint) if hint.aim == aim => {
                Some("On target. Click or press Space to fire")
            }
            Self::Showing(_) => {
                Some("Point along the start of the golden path, or fire your own shot")
            }
        }
    }

    /// Brings what the view shows up to date.
    pub(super) fn show(&self, cannon: Aim, advice: &mut Option<Advice>) {
        let Self::Showing(Hint { path, helpers, pegs, catch, .. }) = self else {
            return *advice = None;
        };
        advice.get_or_insert_with(|| Advice::new(cannon, [path, helpers], pegs, *catch)).cannon =
            cannon;
    }
}
