//! Any bytes as a replay or a list of inputs: refused cleanly, or read, written, read again and
//! played. The mutator mends the checksum, so that nearly every change gets past it.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use peg_core::{Discard, GameId, Playback, Script, Seed, with_game};
use peg_format::{Document, Notes, Stored, inputs_from_bytes, inputs_to_json, replay_to_bytes};
use peg_fuzz::{invariants, mutate};
use peg_soak::{Dice, Soaked, Trial};

/// How much of a replay is played: past its second checkpoint.
const TICKS: usize = 250;

/// The level is most of a file, and has a target of its own. The rest is about this long before
/// the level, and in a short run this long after it.
const HEAD: usize = 20;
const TAIL: usize = 200;

fuzz_target!(|bytes: &[u8]| {
    if is_a_list(bytes) {
        GameId::ALL.iter().for_each(|&game| with_game!(game, G => examine_list::<G>(bytes)));
    } else if let Some(document) = invariants::read(bytes, Document::from_bytes) {
        with_game!(document.game(), G => examine::<G>(&document, bytes));
    }
});

fn is_a_list(bytes: &[u8]) -> bool {
    bytes.starts_with(b"[")
}

fn examine<G: Stored>(document: &Document, bytes: &[u8]) {
    let Ok((replay, notes)) = document.replay::<G>() else { return };
    invariants::replay_survives(&replay, &notes);
    inputs_survive::<G>(&replay.inputs);
    if invariants::is_sampled(bytes)
        && let Ok(mut playback) = Playback::new(&replay)
    {
        (0..TICKS).for_each(|_| playback.step(&mut Discard));
    }
}

fn examine_list<G: Stored>(bytes: &[u8]) {
    invariants::read(bytes, inputs_from_bytes::<G>).iter().for_each(inputs_survive::<G>);
}

fn inputs_survive<G: Stored>(inputs: &Script<G::Input>) {
    let json = inputs_to_json::<G>(inputs);
    assert_eq!(invariants::read(json.as_bytes(), inputs_from_bytes::<G>).as_ref(), Some(inputs));
}

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::apply((buffer, size, most, seed), |file, dice| match dice.below(1000) {
        0..2 => with_game!(mutate::any_game(dice), G => short_run::<G>(dice)),
        2..20 => None,
        20..500 if is_a_list(file) => mutate::json(file, false, dice),
        _ if is_a_list(file) => None,
        _ => Some(resealed(file, dice)),
    })
});

/// Changes a part of `file`, and gives it the checksum that it should then end with.
fn resealed(file: &[u8], dice: &mut Dice) -> Vec<u8> {
    let checked = &file[..file.len().saturating_sub(size_of::<u32>())];
    let part = match dice.below(8) {
        0 => 0..checked.len().min(HEAD),
        1 | 2 => 0..checked.len(),
        _ => checked.len().saturating_sub(TAIL)..checked.len(),
    };
    let (before, after) = (&checked[..part.start], &checked[part.end..]);
    let mut file = [before, &mutate::bytes(&checked[part]), after].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

/// A new run with a few random inputs, as a replay or as a list of them.
fn short_run<G: Soaked + Stored>(dice: &mut Dice) -> Option<Vec<u8>> {
    let (level, options) = (G::any_level(dice), G::any_options(dice.bits()));
    let mut trial = Trial::<G>::new(&level, options, Seed(dice.bits().into())).ok()?;
    for _ in 0..TICKS {
        let input = dice.one_in(20).then(|| trial.game().any_input(dice.bits()));
        trial.step(input.as_slice()).ok()?;
    }
    if dice.one_in(4) {
        return Some(inputs_to_json::<G>(&trial.replay().inputs).into_bytes());
    }
    let mut notes = Notes::default();
    notes.set("player", "Zoë");
    replay_to_bytes(&trial.replay(), &notes).ok()
}
