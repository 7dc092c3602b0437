//! A file of any kind and any game.

use std::any::Any;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use peg_core::{GameId, Replay, with_game};

use crate::json::Source;
use crate::level::LevelFile;
use crate::replay::{self, ReplayFile};
use crate::{Error, Notes, Stored, disk, limits};

/// What a [`Document`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A level, in JSON.
    Level,
    /// A recorded run, with its level.
    Replay,
}

impl Kind {
    /// The usual extension of such a file, without the dot. Reading never depends on it.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Level => "json",
            Self::Replay => "pegr",
        }
    }

    /// What `bytes` appear to be, going by how they start.
    fn of(bytes: &[u8]) -> Option<Self> {
        if replay::is_replay(bytes) {
            Some(Self::Replay)
        } else {
            Source::starts_like_json(bytes).then_some(Self::Level)
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Level => "level",
            Self::Replay => "replay",
        })
    }
}

/// A level or a replay of any game, read in full. Ask for its [`game`](Self::game), then take its
/// contents inside [`with_game!`](peg_core::with_game). A clone shares them.
///
/// ```no_run
/// use peg_core::with_game;
/// use peg_format::{Document, Kind};
///
/// let document = Document::open_as("run.pegr".as_ref(), Kind::Replay)?;
/// let is_sound = with_game!(document.game(), G => document.replay::<G>()?.0.verify().is_ok());
/// # Ok::<(), peg_format::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document {
    name: String,
    kind: Kind,
    game: GameId,
    /// A `G::Level` or a `(Replay<G>, Notes)`, as `kind` and `game` say.
    contents: Contents,
}

type Contents = Arc<dyn Any + Send + Sync>;

impl Document {
    /// Reads a file, and tells its kind by its content.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::from_bytes(&path.to_string_lossy(), &disk::read(path)?)
    }

    /// Reads a file that has to be of one kind. For any other file the error says just that, and
    /// not what else is wrong with it.
    pub fn open_as(path: &Path, kind: Kind) -> Result<Self, Error> {
        let name = path.to_string_lossy();
        Self::read(&name, &disk::read(path)?, Some(kind)).map_err(|error| error.in_file(&name))
    }

    /// Reads a file's contents. Errors call it `name`.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Self::read(name, bytes, None).map_err(|error| error.in_file(name))
    }

    /// The game that it belongs to.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// Whether it is a level or a replay.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The level. This fails only if the document is a replay, or belongs to another game.
    pub fn level<G: Stored>(&self) -> Result<G::Level, Error> {
        self.contents(Kind::Level, G::ID)
    }

    /// The replay and its notes. This fails only if the document is a level, or belongs to another
    /// game.
    pub fn replay<G: Stored>(&self) -> Result<(Replay<G>, Notes), Error> {
        self.contents(Kind::Replay, G::ID)
    }

    fn contents<T: Any + Clone>(&self, kind: Kind, game: GameId) -> Result<T, Error> {
        self.contents.downcast_ref().cloned().ok_or_else(|| {
            let error = if self.kind == kind {
                Error::wrong_kind(format!("{kind} for {game}"), format!("it is for {}", self.game))
            } else {
                Error::wrong_kind(kind, format!("it is a {}", self.kind))
            };
            error.in_file(&self.name)
        })
    }

    fn read(name: &str, bytes: &[u8], wanted: Option<Kind>) -> Result<Self, Error> {
        limits::check_file_size(bytes.len() as u64)?;
        let kind = Kind::of(bytes)
            .filter(|&kind| wanted.is_none_or(|wanted| wanted == kind))
            .ok_or_else(|| wrong_kind(bytes, wanted))?;
        let (game, contents): (_, Contents) = match kind {
            Kind::Level => {
                let source = Source::decode(bytes)?;
                let file = LevelFile::open(&source)?;
                (file.game(), with_game!(file.game(), G => Arc::new(file.read::<G>()?)))
            }
            Kind::Replay => {
                let file = ReplayFile::open(bytes)?;
                (file.game(), with_game!(file.game(), G => Arc::new(file.read::<G>()?)))
            }
        };
        Ok(Self { name: name.to_owned(), kind, game, contents })
    }
}

fn wrong_kind(bytes: &[u8], wanted: Option<Kind>) -> Error {
    let why = match (Kind::of(bytes), wanted) {
        _ if bytes.trim_ascii().is_empty() => "the file is empty",
        (Some(Kind::Replay), _) => "it is a replay",
        (Some(Kind::Level), _) => "it is JSON, as a level is",
        (None, Some(Kind::Level)) => "a level is JSON, with only comments before its opening `{`",
        (None, Some(Kind::Replay)) => "it does not start with `PEGR`",
        (None, None) => "it starts with neither `PEGR` nor `{`",
    };
    let wanted = wanted.map_or("replay or a level".to_owned(), |kind| kind.to_string());
    Error::wrong_kind(wanted, why)
}
