//! What there is to throw at, and which of it comes first.

use peg_core::bananas::{Banana, Bananas, Fireball, Kind, TargetId};
use peg_core::space::{Metres, Place};
use peg_core::{Seconds, Tick};

use crate::wrist::Turn;

/// A rider leaves alone what is further off than this, or further from the cart's heading.
const FURTHEST: Metres = Metres(55.0);
const WIDEST: f64 = 45.0;

/// How many degrees out of his way he goes for each of these.
const FOR_A_FIREBALL: f64 = 80.0;
const FOR_A_TOKEN: f64 = 40.0;
const FOR_A_DEMON_WINDING_UP: f64 = 25.0;
const FOR_A_LAST_CHANCE: f64 = 8.0;
const FOR_A_POINT: f64 = 0.02;

/// It is the last chance at a target that will be gone in this long.
const SOON: Tick = Seconds(1.5).ticks();

/// Names a thing from one beat to the next. A demon has one fireball in the air at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    Target(TargetId),
    Fireball(TargetId),
}

/// A thing that a banana could still reach.
#[derive(Clone, Copy)]
pub(super) struct Quarry {
    pub(super) name: Name,
    pub(super) place: Place,
    /// Where a banana thrown now would meet it.
    pub(super) lead: Place,
    radius: Metres,
    age: Tick,
    /// How many degrees out of the way it is worth going.
    appeal: f64,
}

impl Quarry {
    /// All of them whose names pass a test.
    pub(super) fn all(
        game: &Bananas,
        is_wanted: impl Fn(Name) -> bool + Copy,
    ) -> impl Iterator<Item = Self> {
        let targets = game.targets().iter().filter_map(move |it| {
            let name = Some(Name::Target(it.id)).filter(|&name| is_wanted(name))?;
            let (place, lead) = (it.middle.place(), game.lead(|later| game.foresee(it, later))?);
            let reasons = [
                (it.kind.multiplier().is_some(), FOR_A_TOKEN),
                (it.kind == Kind::Demon && it.wind_up > Tick(0), FOR_A_DEMON_WINDING_UP),
                (game.foresee(it, SOON).is_none(), FOR_A_LAST_CHANCE),
                (true, FOR_A_POINT * it.worth(game.eye().distance(place)).0 as f64),
            ];
            let appeal = reasons.iter().filter(|it| it.0).map(|it| it.1).sum();
            Some(Self { name, place, lead, radius: it.radius, age: it.age, appeal })
        });
        let fireballs = game.fireballs().iter().filter_map(move |it| {
            let name = Some(Name::Fireball(it.demon)).filter(|&name| is_wanted(name))?;
            let lead = game.lead(|later| game.foresee_fireball(it, later))?;
            let appeal = FOR_A_FIREBALL * (1.0 + it.age.seconds().0);
            let (place, radius) = (it.middle.place(), Fireball::RADIUS);
            Some(Self { name, place, lead, radius, age: it.age, appeal })
        });
        targets.chain(fireballs)
    }

    /// The one to go for, of those that have been out for long enough to be noticed.
    pub(super) fn best(
        game: &Bananas,
        reaction: Tick,
        is_wanted: impl Fn(Name) -> bool + Copy,
    ) -> Option<Self> {
        let cost = |it: &Self| Turn::between(game.look(), game.look_at(it.lead)).size() - it.appeal;
        Self::all(game, is_wanted)
            .filter(|it| it.age >= reaction && it.is_in_reach(game) && game.is_in_sight(it.lead))
            .min_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    pub(super) fn is_in_reach(&self, game: &Bananas) -> bool {
        game.eye().distance(self.place) <= FURTHEST
            && game.look_at(self.lead).yaw().0.abs() <= WIDEST
    }

    /// About how many degrees from its middle a throw may be, and still hit.
    pub(super) fn leeway(&self, game: &Bananas) -> f64 {
        ((self.radius.0 + Banana::RADIUS.0) / game.eye().distance(self.lead).0).to_degrees()
    }
}
