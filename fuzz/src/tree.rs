//! Changing one value in a tree of JSON.

use peg_soak::Dice;
use serde_json::Value;

use crate::mutate;

/// The ends of the integer types, and of what `f64` holds at all and holds exactly.
const EXTREMES: &[f64] = &[
    0.0,
    -0.0,
    -1.0,
    255.0,
    256.0,
    32_768.0,
    65_536.0,
    1e6,
    4_294_967_295.0,
    4_294_967_296.0,
    9_007_199_254_740_992.0,
    i64::MAX as f64,
    i64::MIN as f64,
    u64::MAX as f64,
    1e154,
    f64::MAX,
    f64::MIN,
    f64::MIN_POSITIVE,
    5e-324,
];

/// Changes one value, which a walk down from the root ends at.
pub(crate) fn change(root: &mut Value, is_gentle: bool, dice: &mut Dice) {
    let donor = walk(root, dice).clone();
    let value = walk(root, dice);
    if !is_gentle && dice.one_in(8) {
        *value = if dice.one_in(4) { Value::Null } else { donor };
        return;
    }
    match value {
        Value::Null => *value = donor,
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(old) => *value = number(old.as_f64().unwrap_or(0.0), is_gentle, dice),
        Value::String(text) => change_text(text, is_gentle, dice),
        Value::Array(items) => change_list(items, dice),
        Value::Object(fields) => {
            let key = fields.keys().nth(dice.below(fields.len())).cloned().unwrap_or_default();
            match donor {
                Value::Object(more) if !is_gentle => fields.extend(more),
                _ => drop(fields.remove(&key)),
            }
        }
    }
}

/// Takes at least one step if it can, and mostly goes on to a leaf.
fn walk<'a>(value: &'a mut Value, dice: &mut Dice) -> &'a mut Value {
    let size = |value: &Value| match value {
        Value::Array(items) => items.len(),
        Value::Object(fields) => fields.len(),
        _ => 0,
    };
    if size(value) == 0 {
        return value;
    }
    let mut children: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => unreachable!("only lists and objects have a size"),
    };
    // The largest of three, or the header's few keys would get as many changes as all the pieces.
    let drawn = [(); 3].map(|()| dice.below(children.len()));
    let index = drawn.into_iter().max_by_key(|&index| size(children[index]).min(1)).unwrap_or(0);
    let child = children.swap_remove(index);
    if dice.one_in(6) { child } else { walk(child, dice) }
}

fn number(old: f64, is_gentle: bool, dice: &mut Dice) -> Value {
    let sign = if dice.one_in(2) { 1.0 } else { -1.0 };
    let new = match dice.below(if is_gentle { 7 } else { 10 }) {
        0 | 1 => old + sign * (1 + dice.below(20)) as f64,
        2 => old + sign * 0.1_f64.powi(dice.below(12) as i32),
        3 => old * 2_f64.powf(sign),
        4 => (old * (0.8 + dice.below(400) as f64 / 1000.0)).round(),
        5 => (old / 10.0).round() * 10.0,
        _ => EXTREMES[dice.below(EXTREMES.len())],
    };
    if new.fract() == 0.0 && new.abs() < 1e18 && new != 0.0 {
        (new as i64).into()
    } else {
        new.into()
    }
}

/// A gentle change is what a row of tiles needs: one letter in the place of another.
fn change_text(text: &mut String, is_gentle: bool, dice: &mut Dice) {
    let mut letters: Vec<_> = text.chars().collect();
    if !letters.is_empty() && (is_gentle || dice.one_in(3)) {
        let [from, to] = [(); 2].map(|()| dice.below(letters.len()));
        letters[to] = letters[from];
        *text = letters.into_iter().collect();
    } else if dice.one_in(8) {
        *text = text.repeat(dice.below(40));
    } else {
        *text = String::from_utf8_lossy(&mutate::bytes(text.as_bytes())).into_owned();
    }
}

fn change_list(items: &mut Vec<Value>, dice: &mut Dice) {
    let Some(item) = dice.pick(items).cloned() else { return };
    let at = dice.below(items.len());
    match dice.below(5) {
        0 => items.truncate(at + 1),
        1 => drop(items.remove(at)),
        2 => items[at] = item,
        3 => items.insert(at, item),
        _ => items.extend(std::iter::repeat_n(item, dice.below(60))),
    }
}
