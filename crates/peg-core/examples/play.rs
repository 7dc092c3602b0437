//! Builds a level of Pegs, plays it by aiming at the first peg that stands, and verifies the replay.

use peg_core::pegs::{Aim, Color, Event, Input, Level, Options, Peg, PegState, Pegs};
use peg_core::{Game, Outcome, Point, Recorder, Seed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut level = Level::new("Three in a row");
    level.pegs.extend([330.0, 400.0, 470.0].map(|x| Peg::new(Point::new(x, 200.0), Color::Orange)));

    let mut run = Recorder::<Pegs>::new(&level, Options::default(), Seed(7))?;
    let mut events = Vec::new();
    while run.game().outcome() == Outcome::Playing {
        let game = run.game();
        let standing = game.peg_states().iter().position(|&state| state == PegState::Unlit);
        let target = standing.filter(|_| game.awaits_input()).map(|peg| game.peg_center(peg));
        run.step(target.map(|at| Input::Fire(Aim::toward(at))).as_slice(), &mut events);
        for event in events.drain(..) {
            if let Event::PegHit { peg, .. } = event {
                println!("tick {}: hit peg {peg}", run.game().tick());
            }
        }
    }

    let game = run.replay().verify()?;
    println!("{} with {} points", game.outcome(), game.score());
    assert_eq!(game.outcome(), Outcome::Won);
    Ok(())
}
