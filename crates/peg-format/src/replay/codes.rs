//! Values that a replay stores as one byte.

use crate::Error;

/// Values in the order of their codes. That order is the format, so it is spelled out here and
/// never borrowed from `peg-core`, which is free to reorder an enum.
pub(crate) struct Codes<T: 'static> {
    /// What an error calls one of them.
    pub noun: &'static str,
    pub values: &'static [T],
}

impl<T: Copy + PartialEq> Codes<T> {
    /// A value that is not listed gets a code that is not, so the replay is refused when it is read
    /// back.
    pub(crate) fn code(&self, value: T) -> u8 {
        self.values.iter().position(|&listed| listed == value).map_or(u8::MAX, |code| code as u8)
    }

    pub(crate) fn value(&self, code: u8) -> Result<T, Error> {
        let unknown = || Error::corrupt(format!("it has an unknown {}", self.noun));
        self.values.get(usize::from(code)).copied().ok_or_else(unknown)
    }
}
