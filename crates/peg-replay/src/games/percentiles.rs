//! How `rate` shows the spread of a bot's results.

use serde_json::Value;

use crate::fields::Fields;

/// The percentiles that `--json` gives. People are shown the first, the middle and the last.
const PERCENTILES: [u8; 5] = [10, 25, 50, 75, 90];

/// Such as `{"p10": 4, ...}`, if there are any results.
pub(super) fn percentiles(at: impl Fn(u8) -> Option<Value>) -> Option<Fields> {
    PERCENTILES.iter().map(|&percent| Some((format!("p{percent}"), at(percent)?))).collect()
}

/// Such as `4 / 7 / 9`, or a dash if there are no results.
pub(super) fn spread(at: impl Fn(u8) -> Option<String>) -> String {
    let values: Option<Vec<_>> = PERCENTILES.into_iter().step_by(2).map(at).collect();
    values.map_or("-".into(), |values| values.join(" / "))
}
