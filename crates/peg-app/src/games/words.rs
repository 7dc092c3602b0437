//! Times and counts, as a player reads them.

use peg_core::{Score, TICKS_PER_SECOND, Tick};
use peg_render::theme::grouped;

/// A span to the hundredth of a second. It is rounded up, so a time that is over a limit looks it.
pub(crate) fn race_time(Tick(ticks): Tick) -> String {
    let hundredths = (100 * u64::from(ticks)).div_ceil(TICKS_PER_SECOND.into());
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// A span in seconds, rounded down to the hundredth.
pub(crate) fn seconds(Tick(ticks): Tick) -> String {
    let hundredths = 100 * u64::from(ticks) / u64::from(TICKS_PER_SECOND);
    format!("{}.{:02} s", hundredths / 100, hundredths % 100)
}

pub(crate) fn points(Score(total): Score) -> String {
    counted(total, "point")
}

/// A span in whole seconds.
pub(crate) fn whole_seconds(Tick(ticks): Tick) -> String {
    format!("{} s", ticks / TICKS_PER_SECOND)
}

/// Such as `1 point` or `1,200 points`.
pub(crate) fn counted(count: impl Into<i64>, thing: &str) -> String {
    let count = count.into();
    format!("{} {thing}{}", grouped(Score(count)), if count.unsigned_abs() == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_one_tick_past_a_minute_reads_as_more_than_a_minute() {
        let times = [0, 60, 7_200, 7_201].map(|ticks| race_time(Tick(ticks)));
        assert_eq!(times, ["0:00.00", "0:00.50", "1:00.00", "1:00.01"]);
    }
}
