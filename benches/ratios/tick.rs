//! A full tick of Pegs with a ball in flight, beside Box2D and Rapier and on larger boards.

use peg_benches::board::{Board, Survey, fan};
use peg_benches::{Box2d, Engine, PegCore, Rapier};
use peg_core::pegs::Ball;

use crate::contest::{Case, Contest, Lap};
use crate::table::Target;

const BASE: &str = "peg-core";

pub(crate) fn contest() -> Contest {
    let plain = |name, pegs| Case::new(name, move || fans(PegCore::new(&Board::new(pegs))));
    let moving = |name, pegs| Case::new(name, move || fans(PegCore::moving(&Board::new(pegs))));
    let cases = vec![
        checked(BASE, PegCore::new),
        checked("Box2D", Box2d::new).against(BASE, Target::AtLeast(60.0)),
        checked("Rapier", Rapier::new).against(BASE, Target::AtLeast(60.0)),
        plain("12,000 pegs", 12_000).against(BASE, Target::AtMost(1.5)),
        plain("100,000 pegs", 100_000).against(BASE, Target::AtMost(1.5)),
        moving("120 moving bricks", 120).against(BASE, Target::None),
        moving("12,000 moving bricks", 12_000).against(BASE, Target::None),
    ];
    Contest { name: "tick", units: 1000, cases }
}

/// An engine on the standard board, once it is seen to play the game: its ball hits pegs and passes
/// through none.
pub(crate) fn checked<E: Engine + 'static>(name: &'static str, build: fn(&Board) -> E) -> Case {
    Case::new(name, move || {
        let board = Board::standard();
        let mut engine = build(&board);
        let Survey { ticks, peg_hits, deepest } = Survey::of(&mut engine, &board);
        println!("{name}: {ticks} ticks, {peg_hits} peg hits, at most {deepest:.2} units deep");
        assert!(peg_hits as usize >= 10 * fan().count(), "{name}: the ball hits too few pegs");
        assert!(deepest < Ball::RADIUS, "{name}: the ball goes through things");
        fans(engine)
    })
}

/// A lap plays every shot of the fan to its end. Resetting the board between shots is not timed.
fn fans(mut engine: impl Engine) -> impl FnMut() -> Lap {
    move || {
        let mut lap = Lap::default();
        for aim in fan() {
            engine.load(aim);
            lap += Lap::of(|| engine.finish_shot());
        }
        lap
    }
}
