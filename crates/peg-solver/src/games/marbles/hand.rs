//! The hand that carries the marble from one throw to the next, so that a proof looks like play.
//!
//! Between two releases the hand coasts to a stop, and then sweeps to the next spot and arrives at
//! the speed that the throw names. Where it is in between has no effect on the box.

use peg_core::marbles::{Input, Spot, Throw};
use peg_core::{Script, Seconds, Tick};

/// After a throw the hand coasts for this long.
const FOLLOW_THROUGH: Tick = Seconds(0.12).ticks();

/// A sweep takes no longer than this. Before that the hand rests, as if its owner were watching.
const SWEEP: Tick = Seconds(0.9).ticks();

/// The inputs that make these throws, each at its tick, starting from the middle of the rail.
pub(super) fn gestures(throws: &[(Tick, Throw)]) -> Script<Input> {
    let mut inputs = Vec::new();
    let mut last = (Tick(0), Throw::drop_at(Spot::MIDDLE));
    for &next in throws {
        let mut spot = last.1.spot;
        for tick in (last.0.0 + 1..next.0.0).map(Tick) {
            let before = std::mem::replace(&mut spot, between(last, next, tick));
            inputs.extend((spot != before).then_some((tick, Input::Move(spot))));
        }
        inputs.push((next.0, Input::Release(next.1)));
        last = next;
    }
    inputs.into_iter().collect()
}

fn between((left, last): (Tick, Throw), (due, next): (Tick, Throw), now: Tick) -> Spot {
    // Slowing evenly to a stop covers half the distance that keeping on would.
    let coast = FOLLOW_THROUGH.seconds().0;
    let coasted = now.since(left).seconds().0.min(coast);
    let coasting = f64::from(last.speed) * coasted * (1.0 - coasted / (2.0 * coast));
    let from = Spot::nearest(last.spot.x() + coasting).x();

    // A cubic Hermite curve from rest. For a fast throw it first draws back, as an arm does.
    let sweep = SWEEP.min(due.since(left)).seconds().0;
    let time = (1.0 - due.since(now).seconds().0 / sweep).max(0.0);
    let travel = (next.spot.x() - from) * time * time * (3.0 - 2.0 * time);
    let wind_up = f64::from(next.speed) * sweep * time * time * (time - 1.0);
    Spot::nearest(from + travel + wind_up)
}
