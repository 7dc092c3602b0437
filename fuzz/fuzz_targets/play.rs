//! Any level that a game accepts, played with any inputs under the soak's referee. Its recording
//! must survive a file and verify.
//!
//! A case is a level file, a zero byte and a script. The script's first byte chooses the options and
//! the seed. Each five after it are a wait in ticks, and the bits of an input.

#![no_main]

use std::sync::atomic::{AtomicU64, Ordering};

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};
use peg_core::{Game, Seconds, Seed, Tick, with_game};
use peg_format::{Document, Notes, Stored};
use peg_fuzz::{invariants, mutate};
use peg_soak::{Dice, Foul, Soaked, Trial};

/// The bytes of one wait and one input.
const MOVE: usize = 5;

/// The script is cut off here, to keep cases quick. The soak plays the long runs.
const LONGEST: Tick = Seconds(30.0).ticks();

/// How long the last input gets to play out.
const AFTERMATH: Tick = Seconds(1.0).ticks();

fuzz_target!(|case: &[u8]| -> Corpus {
    let (file, script) = split(case);
    let document = Document::from_bytes(invariants::FILE, file).ok();
    let was_played =
        document.is_some_and(|it| with_game!(it.game(), G => play::<G>(&it, script)).is_some());
    count(was_played);
    if was_played { Corpus::Keep } else { Corpus::Reject }
});

fn split(case: &[u8]) -> (&[u8], &[u8]) {
    let zero = case.iter().position(|&byte| byte == 0);
    zero.map_or((case, &[]), |zero| (&case[..zero], &case[zero + 1..]))
}

/// Gives nothing if the level is not playable.
fn play<G: Soaked + Stored>(document: &Document, script: &[u8]) -> Option<()> {
    let (&choice, moves) = script.split_first().unwrap_or((&0, &[]));
    let (options, seed) = (G::any_options(choice.into()), Seed(choice.into()));
    let mut trial = Trial::<G>::new(&document.level::<G>().ok()?, options, seed).ok()?;
    let verdict = follow(&mut trial, moves).and_then(|()| {
        trial.is_reproduced_by(&invariants::replay_survives(&trial.replay(), &Notes::default()))
    });
    verdict.map_err(|foul| panic!("at tick {}, {foul}", trial.game().tick())).ok()
}

fn follow<G: Soaked>(trial: &mut Trial<G>, moves: &[u8]) -> Result<(), Foul> {
    let mut inputs = Vec::new();
    for &[wait, a, b, c, d] in moves.as_chunks::<MOVE>().0 {
        wait_for(trial, Tick(wait.into()), &mut inputs)?;
        if trial.game().tick() > LONGEST {
            break;
        }
        inputs.push(trial.game().any_input(u32::from_le_bytes([a, b, c, d])));
    }
    wait_for(trial, AFTERMATH, &mut inputs)
}

/// The first of these ticks takes the `inputs`.
fn wait_for<G: Soaked>(
    trial: &mut Trial<G>,
    ticks: Tick,
    inputs: &mut Vec<G::Input>,
) -> Result<(), Foul> {
    for _ in 0..ticks.0 {
        trial.step(inputs)?;
        inputs.clear();
    }
    Ok(())
}

/// Reports how many cases really play, which libFuzzer cannot know.
fn count(was_played: bool) {
    static CASES: AtomicU64 = AtomicU64::new(0);
    static PLAYED: AtomicU64 = AtomicU64::new(0);
    let played = PLAYED.fetch_add(was_played.into(), Ordering::Relaxed) + u64::from(was_played);
    let cases = CASES.fetch_add(1, Ordering::Relaxed) + 1;
    if cases.is_multiple_of(1000) {
        eprintln!("played {played} of {cases} cases");
    }
}

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::apply((buffer, size, most, seed), |case, dice| {
        let (file, script) = split(case);
        let (file, script) = match dice.below(40) {
            0 => (mutate::generated_level(dice)?, longer(&[], dice)),
            _ if script.len() < MOVE => (file.to_vec(), longer(script, dice)),
            1..4 => (file.to_vec(), longer(script, dice)),
            4..20 => (file.to_vec(), mutate::bytes(script)),
            _ => (changed_level(file, dice)?, script.to_vec()),
        };
        Some([file, vec![0], script].concat())
    })
});

fn longer(script: &[u8], dice: &mut Dice) -> Vec<u8> {
    let more = 1 + MOVE * (1 + dice.below(8));
    script.iter().copied().chain((0..more).map(|_| dice.bits() as u8)).collect()
}

/// Changes one value, and tries again a few times if that breaks the file or the rules.
fn changed_level(file: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
    const TRIES: usize = 4;
    let is_playable = |file: &Vec<u8>| {
        Document::from_bytes(invariants::FILE, file).is_ok_and(|it| {
            with_game!(it.game(), G => it.level::<G>().is_ok_and(|level| {
                G::new(&level, &Default::default(), Seed(0)).is_ok()
            }))
        })
    };
    let found = (1..TRIES).filter_map(|_| mutate::json(file, true, dice)).find(is_playable);
    found.or_else(|| mutate::json(file, true, dice))
}
