//! Replay files: an [`envelope`] around a postcard [`body`].

mod body;
mod codes;
mod envelope;
mod notes;
mod packing;

pub(crate) use body::ReplayFile;
pub(crate) use codes::Codes;
pub(crate) use envelope::is_replay;
pub use notes::Notes;
pub(crate) use packing::{Packer, Unpacker};
use peg_core::Replay;

use crate::{Error, Stored, limits};

/// A replay and its notes as the contents of a `.pegr` file. The same replay always gives the same
/// bytes. One that could not be read back, such as one past a limit, is refused.
pub fn replay_to_bytes<G: Stored>(replay: &Replay<G>, notes: &Notes) -> Result<Vec<u8>, Error> {
    let bytes = envelope::seal(&body::write(replay, notes));
    limits::check_file_size(bytes.len() as u64)
        .and_then(|()| ReplayFile::open(&bytes)?.read::<G>())
        .and_then(|(read, _)| if read == *replay { Ok(()) } else { Err(Error::altered()) })
        .map_err(|error| error.unwritable("replay"))?;
    Ok(bytes)
}
