//! A run's inputs as a JSON list, for scripts to write and people to read.

use std::path::Path;

use peg_core::{MAX_REPLAY_LENGTH, Script, Tick};

use crate::json::{Source, Writer};
use crate::{Error, Stored, disk, limits, replay};

/// Reads a file that lists inputs, such as `[{"tick": 240, "aim": -12.5, "fire": true}]`.
pub fn open_inputs<G: Stored>(path: &Path) -> Result<Script<G::Input>, Error> {
    inputs_from_bytes::<G>(&path.to_string_lossy(), &disk::read(path)?)
}

/// Reads a JSON list of inputs, in any order of ticks. Errors call it `name`.
pub fn inputs_from_bytes<G: Stored>(name: &str, bytes: &[u8]) -> Result<Script<G::Input>, Error> {
    read::<G>(bytes).map_err(|error| error.in_file(name))
}

/// Inputs as a JSON list, one a line.
pub fn inputs_to_json<G: Stored>(inputs: &Script<G::Input>) -> String {
    Writer::list_file(inputs.iter(), |out, (tick, input)| {
        out.number("tick", tick.0.into());
        G::write_input(input, out);
    })
}

fn read<G: Stored>(bytes: &[u8]) -> Result<Script<G::Input>, Error> {
    limits::check_file_size(bytes.len() as u64)?;
    if replay::is_replay(bytes) {
        return Err(Error::wrong_kind("list of inputs", "it is a replay"));
    }
    let source = Source::decode(bytes)?;
    let keys = [&["tick"], G::INPUT_KEYS].concat();

    // An entry may lean on the one that is played before it, so they are put in order first.
    let mut entries = Vec::new();
    source.root().each(|entry| {
        let tick = entry.object(&keys)?.required("tick")?.whole(0..=MAX_REPLAY_LENGTH.0)?;
        entries.push((Tick(tick), entry));
        Ok(())
    })?;
    entries.sort_by_key(|&(tick, _)| tick);

    let mut previous = None;
    entries
        .into_iter()
        .map(|(tick, entry)| {
            let input = G::read_input(&entry.fields()?, previous)?;
            previous = Some(input);
            Ok((tick, input))
        })
        .collect()
}
