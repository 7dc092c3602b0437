//! The file that holds an editor's unsaved work: a level file whose first line says where it belongs.

use std::path::Path;

use peg_core::with_game;
use peg_format::{Document, Error, Stored};
use peg_levels::BuiltIn;
use serde_json::{Value, json};

use super::Slot;
use crate::data::levels::{self, LevelFile};
use crate::data::{files, folders};

/// The version of the header. The level below it has a version of its own.
const FORMAT: u64 = 1;

/// The header is a comment, so an autosave is a level file too.
const HEADER_START: &str = "// ";

/// Where a level being edited came from, and where saving puts it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Home {
    /// There is none until the first save.
    pub file: Option<LevelFile>,
    pub origin: Option<&'static BuiltIn>,
}

impl Slot {
    /// What this slot's file is to hold for a level.
    pub(crate) fn work_to_bytes<G: Stored>(
        &self,
        level: &G::Level,
        home: &Home,
    ) -> Result<Vec<u8>, Error> {
        let (file, library) = (home.file.as_ref(), self.data_dir.join(folders::LEVELS));
        // A file in the library goes by its name alone, so that the data folder can be moved.
        let path = file.map(|file| file.path.strip_prefix(&library).unwrap_or(&file.path));
        let header = json!({
            "autosave": FORMAT,
            "file": path.and_then(Path::to_str),
            "fingerprint": file.map(|file| format!("{:016x}", file.fingerprint)),
            "built_in": home.origin.map(|origin| origin.id),
        });
        Ok(format!("{HEADER_START}{header}\n{}", peg_format::level_to_json::<G>(level)?).into())
    }

    /// The level, all of which can be read, and where it belongs.
    pub(crate) fn read_work(&self) -> Result<(Document, Home), String> {
        let name = self.path.display().to_string();
        let bytes = files::read(&self.path).map_err(|failure| failure.to_string())?;
        let header = read_header(&bytes).map_err(|why| format!("{name}: {why}"))?;
        let document = Document::from_bytes(&name, &bytes).map_err(|error| error.to_string())?;
        with_game!(document.game(), G => document.level::<G>().map(drop))
            .map_err(|error| error.to_string())?;
        let file = || {
            let fingerprint = u64::from_str_radix(header["fingerprint"].as_str()?, 16).ok()?;
            let path = self.data_dir.join(folders::LEVELS).join(header["file"].as_str()?);
            Some(LevelFile { path, fingerprint })
        };
        let origin = header["built_in"].as_str().and_then(levels::built_in);
        Ok((document, Home { file: file(), origin }))
    }
}

fn read_header(file: &[u8]) -> Result<Value, String> {
    let first_line = file.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let header: Value = first_line
        .strip_prefix(HEADER_START.as_bytes())
        .and_then(|header| serde_json::from_slice(header).ok())
        .unwrap_or_default();
    match header["autosave"].as_u64() {
        Some(FORMAT) => Ok(header),
        Some(newer) if newer > FORMAT => Err(format!(
            "made by a newer version of Peg Arcade: it has autosave format {newer}, \
             and this one reads {FORMAT}"
        )),
        _ => Err("its first line is damaged".into()),
    }
}
