//! Moments, as files hold them and as players read them.

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// The present moment as files hold it: in UTC, as RFC 3339.
pub(crate) fn date_now() -> String {
    Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

/// The present moment as the start of a file's name, so that names sort by date.
pub(super) fn stem_now() -> String {
    Timestamp::now().strftime("%Y-%m-%d_%H-%M-%S").to_string()
}

/// A moment as the player reads it.
pub(crate) fn local_date(date: Timestamp) -> String {
    date.to_zoned_datetime(TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string()
}
