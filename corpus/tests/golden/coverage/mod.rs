//! Plays the golden replays, and ticks off what really happens in them.

mod bananas;
mod checklist;
mod chomp;
mod marbles;
mod pegs;
mod unicorns;

use peg_core::{GameId, Outcome, Playback, Replay, with_game};
use peg_format::{Document, Stored};

use self::checklist::Checklist;
use crate::{files_in, in_corpus};

/// What a game adds to its [`Checklist`], beyond the kinds of its inputs and events.
trait Covered: Stored {
    /// Ticks off what a whole run shows, given the game as it ended.
    fn cover_run(&self, replay: &Replay<Self>, list: &mut Checklist);

    /// Ticks off what an event shows, given the game after its tick.
    fn cover_event(&self, event: &Self::Event, list: &mut Checklist);
}

fn cover<G: Covered>(replay: &Replay<G>, list: &mut Checklist) {
    let (mut playback, mut events) = (Playback::new(replay).unwrap(), Vec::new());
    while !playback.is_finished() {
        replay.inputs.at(playback.game().tick()).iter().for_each(|input| list.variant(input));
        playback.step(&mut events);
        for event in events.drain(..) {
            list.variant(&event);
            playback.game().cover_event(&event, list);
        }
    }
    list.either("the run is abandoned", playback.game().outcome() == Outcome::Playing);
    playback.game().cover_run(replay, list);
}

#[test]
fn the_golden_replays_show_everything_in_every_game() {
    let mut missing = Vec::new();
    for &game in GameId::ALL {
        let mut list = Checklist::of(game);
        for path in files_in(&in_corpus("replays").join(game.name())) {
            let document = Document::open(&path).unwrap();
            with_game!(game, G => cover(&document.replay::<G>().unwrap().0, &mut list));
        }
        missing.extend(list.missing().map(|item| format!("{game}: {item}")));
    }
    assert!(missing.is_empty(), "no golden replay shows:\n{}", missing.join("\n"));
}
