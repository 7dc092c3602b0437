//! The player's level files. One that is deleted, reset or overwritten is kept in the trash folder.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use peg_core::GameId;
use peg_format::{Document, Error, Kind, Stored};
use peg_levels::BuiltIn;

use super::files::{self, Failure, Listed, absolute};
use super::folders::{LEVELS, ORIGINS};

const EXTENSION: &str = Kind::Level.extension();

/// A level's file, as it was when it was last read or written here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelFile {
    pub path: PathBuf,
    /// A hash of its bytes.
    pub fingerprint: u64,
}

impl LevelFile {
    /// Reads a level of any game.
    pub(crate) fn open(path: &Path) -> Result<(Self, Document), Error> {
        // The hash is taken first, so a change between the two readings counts as a change.
        let file = Self::holding(path, &files::read(path).unwrap_or_default());
        Ok((file, Document::open_as(path, Kind::Level)?))
    }

    /// Whether something else has written to it since. One that is gone has nothing to lose.
    pub(crate) fn has_changed(&self) -> bool {
        let is_same = |bytes: Vec<u8>| Self::holding(&self.path, &bytes) == *self;
        self.path.is_file() && !files::read(&self.path).is_ok_and(is_same)
    }

    pub(super) fn save<G: Stored>(&self, level: &G::Level) -> Result<Self, Error> {
        let json = peg_format::level_to_json::<G>(level)?;
        peg_format::save(&self.path, json.as_bytes())?;
        // The file may be anywhere, and no start of the game looks for drafts outside its own folders.
        self.path.parent().into_iter().for_each(files::remove_stale_drafts);
        Ok(Self::holding(&self.path, json.as_bytes()))
    }

    pub(super) fn holding(path: &Path, bytes: &[u8]) -> Self {
        Self { path: absolute(path), fingerprint: xxhash_rust::xxh64::xxh64(bytes, 0) }
    }
}

pub(crate) struct Levels {
    pub(super) data_dir: PathBuf,
    /// Each file as it was when it was last opened, and its game if it named one.
    games: RefCell<HashMap<PathBuf, (Listed, Option<GameId>)>>,
}

impl Levels {
    pub(crate) fn new(data_dir: &Path) -> Self {
        Self { data_dir: absolute(data_dir), games: RefCell::default() }
    }

    fn folder(&self) -> PathBuf {
        self.data_dir.join(LEVELS)
    }

    /// Every level file that is not another game's, the latest first.
    pub(crate) fn list(&self, game: GameId) -> Vec<Listed> {
        let mut files = files::list(&self.folder(), EXTENSION);
        self.games.borrow_mut().retain(|path, _| path.is_file());
        files.retain(|file| self.game_of(file).is_none_or(|its| its == game));
        files
    }

    fn game_of(&self, file: &Listed) -> Option<GameId> {
        let mut games = self.games.borrow_mut();
        if games.get(&file.path).is_none_or(|(known, _)| known != file) {
            let game = Document::open(&file.path).ok().map(|document| document.game());
            games.insert(file.path.clone(), (file.clone(), game));
        }
        games[&file.path].1
    }

    pub(crate) fn holds(&self, path: &Path) -> bool {
        absolute(path).parent() == Some(&self.folder())
    }

    /// Gives a level a file of its own.
    pub(crate) fn add<G: Stored>(
        &self,
        level: &G::Level,
        origin: Option<&BuiltIn>,
    ) -> Result<LevelFile, Failure> {
        let json = peg_format::level_to_json::<G>(level)?;
        self.add_bytes(G::level_name(level), json.as_bytes(), origin)
    }

    /// Copies a file in, byte for byte.
    pub(crate) fn import(&self, path: &Path, name: &str) -> Result<LevelFile, Failure> {
        self.add_bytes(name, &files::read(path)?, None)
    }

    /// Saves a level that has a new name, and names its file to match.
    pub(crate) fn rename<G: Stored>(
        &self,
        file: &LevelFile,
        level: &G::Level,
    ) -> Result<LevelFile, Failure> {
        if file.path.file_stem() == Some(peg_format::file_stem(G::level_name(level)).as_ref()) {
            return Ok(file.save::<G>(level)?);
        }
        let renamed = self.add::<G>(level, self.origin(&file.path))?;
        self.delete(&file.path)?;
        Ok(renamed)
    }

    /// Replaces a file, and keeps what it held in the trash.
    pub(crate) fn overwrite<G: Stored>(
        &self,
        file: &LevelFile,
        level: &G::Level,
    ) -> Result<LevelFile, Failure> {
        files::copy_to_trash(&self.data_dir, &file.path)?;
        self.save::<G>(file, level)
    }

    /// Moves a file of the data folder to the trash.
    pub(crate) fn delete(&self, path: &Path) -> Result<(), Failure> {
        files::discard(&self.data_dir, path)?;
        self.set_origin(path, None);
        Ok(())
    }

    /// The built-in level that a file began as.
    pub(crate) fn origin(&self, path: &Path) -> Option<&'static BuiltIn> {
        built_in(str::from_utf8(&files::read(&self.origin_note(path)?).ok()?).ok()?.trim())
    }

    fn add_bytes(
        &self,
        name: &str,
        bytes: &[u8],
        origin: Option<&BuiltIn>,
    ) -> Result<LevelFile, Failure> {
        let path =
            files::create(&self.folder(), &peg_format::file_stem(name), EXTENSION, |_| Ok(bytes))?;
        self.set_origin(&path, origin);
        Ok(LevelFile::holding(&path, bytes))
    }

    /// A note that is lost costs no work: resetting then says that it gives an empty board.
    fn set_origin(&self, path: &Path, origin: Option<&BuiltIn>) {
        let Some(note) = self.origin_note(path) else { return };
        let _ = match origin {
            Some(origin) => fs::create_dir_all(self.data_dir.join(ORIGINS))
                .and_then(|()| fs::write(note, origin.id)),
            None => fs::remove_file(note),
        };
    }

    fn origin_note(&self, path: &Path) -> Option<PathBuf> {
        let note = self.data_dir.join(ORIGINS).join(path.file_name()?).with_extension("txt");
        self.holds(path).then_some(note)
    }
}

pub(super) fn built_in(id: &str) -> Option<&'static BuiltIn> {
    peg_levels::ALL.iter().find(|level| level.id == id)
}

pub(crate) fn read_built_in<G: Stored>(built_in: &BuiltIn) -> G::Level {
    let level =
        Document::from_bytes(built_in.id, built_in.level).and_then(|file| file.level::<G>());
    level.expect("a test reads every built-in level")
}
