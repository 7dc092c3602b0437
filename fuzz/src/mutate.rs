//! Changes to a file that mostly leave it readable, so that what lies behind the parser is reached.

use libfuzzer_sys::fuzzer_mutate;
use peg_core::{GameId, Seed, with_game};
use peg_format::level_to_json;
use peg_soak::{Dice, Soaked};

use crate::tree;

/// Runs `change` as libFuzzer's mutator. If it has no result or too long a one, libFuzzer's own
/// mutator takes over.
pub fn apply(
    (buffer, size, most, seed): (&mut [u8], usize, usize, u32),
    change: impl FnOnce(&[u8], &mut Dice) -> Option<Vec<u8>>,
) -> usize {
    match change(&buffer[..size], &mut Dice::new(Seed(seed.into()))) {
        Some(changed) if changed.len() <= most => {
            buffer[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        _ => fuzzer_mutate(buffer, size, most),
    }
}

/// What libFuzzer's own mutator makes of `bytes`, with its dictionary and the comparisons it has seen.
pub fn bytes(bytes: &[u8]) -> Vec<u8> {
    /// The most that one mutation adds.
    const GROWTH: usize = 64;
    let mut buffer = [bytes, &[0; GROWTH]].concat();
    let size = fuzzer_mutate(&mut buffer, bytes.len(), bytes.len() + GROWTH);
    buffer.truncate(size);
    buffer
}

/// `json` with one value changed, if it is strict JSON. A `gentle` change keeps the value's type,
/// and mostly its order of size.
pub fn json(json: &[u8], is_gentle: bool, dice: &mut Dice) -> Option<Vec<u8>> {
    let mut root = serde_json::from_slice(json).ok()?;
    tree::change(&mut root, is_gentle, dice);
    serde_json::to_vec(&root).ok()
}

/// Any game.
pub fn any_game(dice: &mut Dice) -> GameId {
    GameId::ALL[dice.below(GameId::ALL.len())]
}

/// The file of one of the soak's levels. They have the extremes that no built-in level has.
pub fn generated_level(dice: &mut Dice) -> Option<Vec<u8>> {
    let json = with_game!(any_game(dice), G => level_to_json::<G>(&G::any_level(dice)));
    json.ok().map(String::into_bytes)
}

/// `text` in UTF-16, as some editors save it, in either order and perhaps with its mark.
pub fn utf16(text: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mark = dice.one_in(2).then_some(0xfeff);
    let order = if dice.one_in(2) { u16::to_le_bytes } else { u16::to_be_bytes };
    mark.into_iter().chain(String::from_utf8_lossy(text).encode_utf16()).flat_map(order).collect()
}
