//! Bananas: hilly, wavering rings, and a referee that lets no banana through a target or the road.

use std::f64::consts::TAU;

use peg_core::bananas::{
    Banana, Bananas, Event, Fireball, Input, Kind, Level, Motion, Options, Road, Spot, Wave,
    Waypoint, Zone,
};
use peg_core::space::{Metres, Moving, Place};
use peg_core::{Game, Score, Seconds, Tick};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::draw::often_an_end;
use crate::foul::finite;
use crate::{Dice, Foul, Offence, Referee, Soaked};

/// A banana's way in a tick is tried at this many points, which are under 0.2 m apart.
const SAMPLES: u32 = 8;

/// In metres.
const ROUNDING: f64 = 1e-6;

prop_compose! {
    fn spots()(
        ahead in prop_oneof![3 => 5.0..80.0, 1 => often_an_end(Spot::AHEAD)],
        side in often_an_end(Spot::SIDE),
        up in often_an_end(Spot::UP),
    ) -> Spot {
        Spot::new(ahead, side, up)
    }
}

prop_compose! {
    /// Each begins at a share of the lap, in place of a distance.
    fn waves()(
        (share, lap) in (often_an_end(0.0..=1.0), 1..4u32),
        (kind, motion) in (select(Kind::ALL), select(Motion::ALL)),
        [from, to] in [spots(), spots()],
        [time, every] in [Wave::TIMES, Wave::WAITS].map(often_an_end),
        count in Wave::COUNTS,
    ) -> Wave {
        let mut wave = Wave::new(Metres(share), kind, from);
        (wave.to, wave.motion, wave.count, wave.lap) = (to, motion, count, lap);
        (wave.time, wave.every) = (Seconds(time), Seconds(every));
        wave
    }
}

/// Playable rings, down to the tightest, with so few points to earn that runs last many laps.
pub fn levels() -> impl Strategy<Value = Level> {
    let points = (-1.0..1.0, -1.0..1.0, select(Zone::ALL), often_an_end(Waypoint::SPEEDS));
    (often_an_end(38.0..=200.0), 0.0..0.3, vec(points, 4..12), vec(waves(), 1..60), 1..3000i64)
        .prop_filter_map("it keeps the rules", |(radius, unevenness, points, waves, goal)| {
            let (count, stray) = (points.len() as f64, radius * unevenness);
            let road = points.into_iter().zip(0..).map(|((out, up, zone, speed), index)| {
                let (sin, cos) = libm::sincos(TAU * f64::from(index) / count);
                let arm: f64 = radius + stray * out;
                let mut waypoint =
                    Waypoint::new(Place::new(arm * cos, stray * up, arm * sin), zone);
                waypoint.speed = speed;
                waypoint
            });
            let mut level = Level::new("Any", road.collect());
            let last_metre = level.smooth_road()?.length().0.ceil() - 1.0;
            (level.waves, level.goals) = (waves, vec![Score(goal)]);
            level.waves.iter_mut().for_each(|wave| wave.at.0 *= last_metre);
            Bananas::check(&level).is_empty().then_some(level)
        })
}

impl Soaked for Bananas {
    type Referee = BananasReferee;

    /// The rest of one lap and all of the next, on the longest road at the least speed.
    const PATIENCE: Tick = Seconds(2.0 * 10_000.0 / *Waypoint::SPEEDS.start()).ticks();

    fn any_level(dice: &mut Dice) -> Level {
        dice.sample(levels())
    }

    fn any_options(_: u32) -> Options {
        Options::default()
    }

    fn any_input(&self, bits: u32) -> Input {
        let chosen = (bits as usize >> 8).checked_rem(self.targets().len());
        let lead = |index: usize| self.lead(|later| self.foresee(&self.targets()[index], later));
        match bits % 4 {
            0 | 1 => Input::Throw,
            2 => Input::Look(chosen.and_then(lead).map_or(self.look(), |at| self.look_at(at))),
            _ => Input::Look(super::any_look(bits)),
        }
    }
}

/// The referee for Bananas.
pub struct BananasReferee {
    /// A road is nowhere lower than its lowest waypoint.
    lowest: f64,
}

impl Referee<Bananas> for BananasReferee {
    fn new(level: &Level) -> Self {
        let heights = level.road.iter().map(|waypoint| waypoint.place.y);
        Self { lowest: heights.fold(f64::INFINITY, f64::min) }
    }

    fn watch(&mut self, game: &Bananas, _: &[Event]) -> Result<(), Foul> {
        let ends = |middle: Moving| [middle.between_ticks(0.0), middle.place()];
        self.is_above_ground(game.eye())?;
        for target in game.targets() {
            Offence::Escape
                .unless(target.spot.side.abs() <= Road::VERGE.0, || format!("{target:?}"))?;
        }
        // What is of no age came out after the bananas had moved.
        let targets = game.targets().iter().map(|it| (it.age, it.middle, it.radius));
        let fireballs = game.fireballs().iter().map(|it| (it.age, it.middle, Fireball::RADIUS));
        let marks = targets.chain(fireballs).filter(|it| it.0 > Tick(0));
        let marks: Vec<_> = marks.map(|(_, middle, radius)| (ends(middle), radius)).collect();
        marks.iter().try_for_each(|([_, place], _)| finite(place, [place.x, place.y, place.z]))?;
        game.bananas().iter().try_for_each(|it| self.judge(ends(it.middle), it.age, &marks))
    }
}

impl BananasReferee {
    /// Judges where a banana that is still in the air began and ended a tick, against the same for
    /// each thing that it could hit.
    pub fn judge(
        &self,
        flight @ [from, to]: [Place; 2],
        age: Tick,
        marks: &[([Place; 2], Metres)],
    ) -> Result<(), Foul> {
        self.is_above_ground(to)?;
        Offence::Endless.unless(age < Banana::LONGEST_FLIGHT, || format!("{flight:?} flies on"))?;
        marks.iter().try_for_each(|mark @ &([was, now], radius)| {
            let is_clear = (0..=SAMPLES).all(|step| {
                let share = f64::from(step) / f64::from(SAMPLES);
                let distance = from.toward(to, share).distance(was.toward(now, share));
                distance.0 > radius.0 + Banana::RADIUS.0 - ROUNDING
            });
            Offence::Tunnel.unless(is_clear, || format!("{flight:?} went through {mark:?}"))
        })
    }

    fn is_above_ground(&self, place: Place) -> Result<(), Foul> {
        finite(&place, [place.x, place.y, place.z])?;
        Offence::Escape.unless(place.y > self.lowest - ROUNDING, || format!("{place:?} is buried"))
    }
}
