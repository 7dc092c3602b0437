//! Unsaved work, kept on disk. Each level being edited has a file of its own, and a lock beside it
//! that the system lets go of however the program ends. A file whose lock is free was abandoned.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use peg_format::{Document, Stored};
use peg_levels::BuiltIn;
use serde_json::{Value, json};

use super::files::Failure;
use super::levels::{self, LevelFile};

const FOLDER: &str = "autosave";
const VERSION: u64 = 1;

/// The header is a comment, so an autosave is a level file too.
const HEADER_START: &str = "// ";

/// Where a level being edited came from, and where saving puts it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Home {
    /// There is none until the first save.
    pub file: Option<LevelFile>,
    pub origin: Option<&'static BuiltIn>,
}

#[derive(Clone)]
pub(crate) struct Autosaves {
    data_dir: PathBuf,
}

impl Autosaves {
    pub(crate) fn new(data_dir: &Path) -> Self {
        Self { data_dir: levels::absolute(data_dir) }
    }

    /// A place for one level's autosave. Nothing is on disk until it is written.
    pub(crate) fn new_slot(&self) -> Slot {
        let now = jiff::Timestamp::now();
        let chance = getrandom::u32().unwrap_or(now.subsec_nanosecond().unsigned_abs());
        let name = format!("{}_{chance:08x}.json", now.strftime("%Y-%m-%d_%H-%M-%S"));
        self.slot(self.data_dir.join(FOLDER).join(name))
    }

    /// Takes hold of each autosave that no running game holds, the oldest first.
    pub(crate) fn abandoned(&self) -> Vec<Slot> {
        let entries = fs::read_dir(self.data_dir.join(FOLDER)).into_iter().flatten().flatten();
        let is_autosave = |path: &PathBuf| path.extension().is_some_and(|end| end == "json");
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_autosave).collect();
        paths.sort();
        let claim = |path| {
            let mut slot = self.slot(path);
            (slot.lock() && slot.path.exists()).then_some(slot)
        };
        paths.into_iter().filter_map(claim).collect()
    }

    fn slot(&self, path: PathBuf) -> Slot {
        Slot { path, library: self.data_dir.join(levels::FOLDER), lock: None }
    }
}

/// One autosave's file, and the right to it.
pub(crate) struct Slot {
    path: PathBuf,
    library: PathBuf,
    lock: Option<File>,
}

impl Slot {
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn write<G: Stored>(
        &mut self,
        level: &G::Level,
        home: &Home,
    ) -> Result<(), Failure> {
        // If this fails, so does the saving, which says why.
        let _ = self.path.parent().map(fs::create_dir_all);
        self.lock();
        let file = home.file.as_ref();
        // A file in the library goes by its name alone, so that the data folder can be moved.
        let path = file.map(|file| file.path.strip_prefix(&self.library).unwrap_or(&file.path));
        let header = json!({
            "autosave": VERSION,
            "file": path.and_then(Path::to_str),
            "fingerprint": file.map(|file| format!("{:016x}", file.fingerprint)),
            "built_in": home.origin.map(|origin| origin.id),
        });
        let text = format!("{HEADER_START}{header}\n{}", peg_format::level_to_json::<G>(level)?);
        Ok(peg_format::save(&self.path, text.as_bytes())?)
    }

    pub(crate) fn read(&self) -> Result<(Document, Home), String> {
        let name = self.path.display().to_string();
        let bytes = levels::contents(&self.path).map_err(|error| format!("{name}: {error}"))?;
        let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let header: Value = first_line
            .strip_prefix(HEADER_START.as_bytes())
            .and_then(|header| serde_json::from_slice(header).ok())
            .unwrap_or_default();
        match header["autosave"].as_u64() {
            Some(VERSION) => {}
            Some(_) => return Err(format!("{name}: made by a newer version of Peg Arcade")),
            None => return Err(format!("{name}: its first line is damaged")),
        }
        let document = Document::from_bytes(&name, &bytes).map_err(|error| error.to_string())?;
        let file = || {
            let fingerprint = u64::from_str_radix(header["fingerprint"].as_str()?, 16).ok()?;
            Some(LevelFile { path: self.library.join(header["file"].as_str()?), fingerprint })
        };
        let origin = header["built_in"].as_str().and_then(levels::built_in);
        Ok((document, Home { file: file(), origin }))
    }

    pub(crate) fn clear(&mut self) {
        // One that will not go is offered once more, which loses nothing.
        let _ = fs::remove_file(&self.path);
    }

    /// Returns whether no other game holds it. Where there can be no locks, none does.
    fn lock(&mut self) -> bool {
        if self.lock.is_none()
            && let Ok(file) =
                File::options().append(true).read(true).create(true).open(self.lock_path())
        {
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return false;
            }
            self.lock = Some(file);
        }
        true
    }

    fn lock_path(&self) -> PathBuf {
        self.path.with_extension("lock")
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if self.lock.is_some() {
            let _ = fs::remove_file(self.lock_path());
        }
    }
}
