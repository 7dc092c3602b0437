//! What one player has done, in every game.

mod file;
mod merit;
mod record;

use std::collections::BTreeMap;
use std::path::Path;

pub use self::merit::Merit;
pub use self::record::{HighScore, Record};
use crate::{Error, disk};

/// The contents of a profile file. Games, levels and statistics are named by text, so those that
/// this build does not know are kept like any other. A game goes by its
/// [id](peg_core::GameId::name), and ids of games and modes are in lower case.
///
/// ```
/// use peg_core::{Outcome, Score, Tick};
/// use peg_format::{HighScore, Profile};
///
/// let mut profile = Profile::new("Player");
/// let record = profile.record_mut("pegs", "first-light");
/// record.count_run("First Light", Outcome::Won, Tick(7_200));
/// record.enter(HighScore::new(Score(84_200)));
///
/// let json = profile.to_json()?;
/// assert_eq!(Profile::from_bytes("player.json", json.as_bytes())?, profile);
/// # Ok::<(), peg_format::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    name: String,
    last_game: Option<String>,
    /// The mode that was last chosen in each game.
    modes: BTreeMap<String, String>,
    /// By game, and then by level.
    records: BTreeMap<String, BTreeMap<String, Record>>,
    /// In the order in which they were first counted.
    statistics: Vec<Statistic>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Statistic {
    game: String,
    name: String,
    count: u64,
}

impl Profile {
    /// A player who has not played.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            last_game: None,
            modes: BTreeMap::new(),
            records: BTreeMap::new(),
            statistics: Vec::new(),
        }
    }

    /// Reads a file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::from_bytes(&path.to_string_lossy(), &disk::read(path)?)
    }

    /// Reads a file's contents. Errors call it `name`.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        file::parse(bytes).map_err(|error| error.in_file(name))
    }

    /// Strict JSON with a record on each line, unless it is past one of the [`limits`](crate::limits).
    pub fn to_json(&self) -> Result<String, Error> {
        file::to_json(self)
    }

    /// What the player is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Changes what the player is called.
    pub fn set_name(&mut self, name: impl Into<String>) {
        self.name = name.into();
    }

    /// The game that the player last chose.
    pub fn last_game(&self) -> Option<&str> {
        self.last_game.as_deref()
    }

    /// Remembers a choice of game.
    pub fn set_last_game(&mut self, game: &str) {
        self.last_game = Some(game.to_owned());
    }

    /// The mode that the player last chose in a game.
    pub fn mode(&self, game: &str) -> Option<&str> {
        self.modes.get(game).map(String::as_str)
    }

    /// Remembers a choice of mode.
    pub fn set_mode(&mut self, game: &str, mode: &str) {
        self.modes.insert(game.to_owned(), mode.to_owned());
    }

    /// What has been done on a level, if it has been played.
    pub fn record(&self, game: &str, level: &str) -> Option<&Record> {
        self.records.get(game)?.get(level)
    }

    /// A level's record, which is begun if there is none.
    pub fn record_mut(&mut self, game: &str, level: &str) -> &mut Record {
        self.records.entry(game.to_owned()).or_default().entry(level.to_owned()).or_default()
    }

    /// Every record with its game and its level, in the order of those.
    pub fn records(&self) -> impl Iterator<Item = (&str, &str, &Record)> {
        self.records.iter().flat_map(|(game, levels)| {
            levels.iter().map(move |(level, record)| (game.as_str(), level.as_str(), record))
        })
    }

    /// Adds to one of a game's statistics, such as "pegs hit".
    pub fn count(&mut self, game: &str, name: &str, count: u64) {
        match self.statistics.iter_mut().find(|it| it.game == game && it.name == name) {
            Some(statistic) => statistic.count = statistic.count.saturating_add(count),
            None => self.statistics.push(Statistic { game: game.into(), name: name.into(), count }),
        }
    }

    /// The count of one of a game's statistics, which is 0 until it has been counted.
    pub fn statistic(&self, game: &str, name: &str) -> u64 {
        let found = self.statistics.iter().find(|it| it.game == game && it.name == name);
        found.map_or(0, |it| it.count)
    }

    /// Every statistic's game, name and count, in the order in which they were first counted.
    pub fn statistics(&self) -> impl Iterator<Item = (&str, &str, u64)> {
        self.statistics.iter().map(|it| (it.game.as_str(), it.name.as_str(), it.count))
    }
}
