//! What no file may exceed. Past one of these the answer is [`ErrorKind::Limit`], as it is past the
//! limits that each game's `Level` states. A later release may raise a limit, but never lowers one.

use peg_core::MAX_REPLAY_LENGTH;

use crate::{Error, ErrorKind};

const MIB: usize = 1 << 20;

/// The size of a file in bytes. The largest level, with every digit in use, fills four fifths of it.
pub const FILE_SIZE: usize = 32 * MIB;

/// How deep JSON lists and objects may be nested.
pub const DEPTH: usize = 64;

/// The keys in one JSON object: far more than any takes, and few enough to search one by one.
pub const KEYS: usize = 256;

/// The characters in a name: a level's, a player's or a statistic's, or a level's key.
pub const NAME_LENGTH: usize = 100;

/// The characters in the name of a file that another file refers to.
pub const FILE_NAME_LENGTH: usize = 255;

/// The levels that a profile has a record of: enough for a new one every day for fifty years.
pub const RECORDS: usize = 20_000;

/// The high scores in one record.
pub const HIGH_SCORES: usize = 5;

/// The statistics in a profile, of all games together.
pub const STATISTICS: usize = 1_000;

/// The games for which a profile remembers a mode.
pub const MODES: usize = 100;

/// The movers in a level of Pegs.
pub const MOVERS: usize = 1_000;

/// The inputs of one run: two for every tick of the longest replay.
pub const INPUTS: usize = 2 * MAX_REPLAY_LENGTH.0 as usize;

/// The notes in one replay.
pub const NOTES: usize = 256;

pub(crate) fn check_file_size(bytes: u64) -> Result<(), Error> {
    if bytes > FILE_SIZE as u64 {
        let message = format!("it is larger than the limit of {} MiB for a file", FILE_SIZE / MIB);
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}
