//! Seeking gives what playing straight through gives.

use peg_core::pegs::{Options, Pegs};
use peg_core::{Discard, Game, Playback, Recorder, Replay, StateHash, Tick, Timeline};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::matches::{Match, matches};

fn recorded(game: &Match) -> Replay<Pegs> {
    let mut run = Recorder::new(&game.level, Options::default(), game.seed).unwrap();
    game.play(|_, inputs, _, _| run.step(inputs, &mut Discard));
    run.replay()
}

proptest! {
    #![proptest_config(super::config())]

    #[test]
    fn seeking_in_any_order_and_playing_on_equals_straight_playback(
        game in matches(),
        seeks in vec(any::<Index>(), 1..12),
        forged in proptest::option::of(any::<Index>()),
    ) {
        let mut replay = recorded(&game);
        if let Some(forged) = forged.filter(|_| !replay.checkpoints.is_empty()) {
            *forged.get_mut(&mut replay.checkpoints) = StateHash(0);
        }
        let standing = |playback: &Playback<Pegs>| (playback.game().summary(), playback.divergence());
        let mut playback = Playback::new(&replay).unwrap();
        let mut straight = vec![standing(&playback)];
        while !playback.is_finished() {
            playback.step(&mut Discard);
            straight.push(standing(&playback));
        }

        let (mut timeline, last) = (Timeline::new(&replay).unwrap(), straight.len() - 1);
        for seek in seeks {
            // Some are past the end.
            let tick = seek.index(last + last / 8 + 2);
            let mut playback = timeline.seek(Tick(tick as u32));
            for later in tick..tick + 20 {
                prop_assert_eq!(standing(&playback), straight[later.min(last)]);
                playback.step(&mut Discard);
            }
        }
    }
}
