//! What holds of a recorded run of any game.

use peg_core::{Discard, Game, Recorder, Seed, StateHash, Tick, Timeline};

/// Records so many ticks under the first rules, and asserts that the run verifies and that seeking to
/// and fro in it equals playing it. Returns its last hash.
pub(crate) fn assert_seeks_as_it_plays<G: Game, I: IntoIterator<Item = G::Input>>(
    level: &G::Level,
    options: G::Options,
    ticks: u32,
    player: impl Fn(&G) -> I,
) -> StateHash {
    let mut run = Recorder::<G>::with_rules(1, level, options, Seed(9)).unwrap();
    let mut hashes = vec![run.game().state_hash()];
    for _ in 0..ticks {
        run.step(&Vec::from_iter(player(run.game())), &mut Discard);
        hashes.push(run.game().state_hash());
    }
    let mut replay = run.replay();
    assert_eq!(replay.verify().unwrap().rules_version(), 1);
    let mut timeline = Timeline::new(&replay).unwrap();
    for tick in [ticks - 1, 121, ticks / 2 + 7, 720] {
        assert_eq!(timeline.seek(Tick(tick)).game().state_hash(), hashes[tick as usize]);
    }
    replay.rules_version = G::RULES_VERSION + 1;
    assert!(replay.verify().unwrap_err().to_string().contains("rules_version"));
    run.game().state_hash()
}
