//! Everyone who plays here, and who is playing now. There is always someone.

mod finished;
mod progress;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use peg_core::GameId;
use peg_format::{Error, ErrorKind, HighScore, Profile, Record};

pub(crate) use self::finished::{Finished, Improvement};
pub(crate) use self::progress::Progress;
use super::files::{self, Failure};
use super::folders::{DAMAGED, PROFILES};
use super::ledger::{self, Contents, Ledger};
use crate::games::{About, Mode};

const EXTENSION: &str = "json";

/// What a newcomer is called, who is asked nothing.
const FIRST_NAME: &str = "Player";

impl Contents for Profile {
    const NOUN: &str = "profile";

    fn open(path: &Path) -> Result<Self, Error> {
        Self::open(path)
    }

    fn to_json(&self) -> Result<String, Error> {
        self.to_json()
    }
}

/// The name of a profile's file, which stays the same when the player's name changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ProfileId(pub String);

/// A line of a level's table of high scores.
pub(crate) struct Standing {
    pub id: ProfileId,
    pub player: String,
    pub score: HighScore,
    /// The name of its mode, on a board that has several.
    pub mode: Option<&'static str>,
}

pub(crate) struct Profiles {
    data_dir: PathBuf,
    /// The one who is playing comes first.
    ledgers: Vec<Ledger<Profile>>,
}

impl Profiles {
    /// Reads them all. The one who plays is `last`, or else whoever played most lately.
    pub(crate) fn load(data_dir: &Path, last: Option<&str>, news: &mut Vec<String>) -> Self {
        news.extend(reminder(data_dir));
        let mut profiles = Self { data_dir: data_dir.to_owned(), ledgers: Vec::new() };
        profiles.read_again(news);
        if let Some(last) = last {
            profiles.choose(&ProfileId(last.to_owned()));
        }
        profiles
    }

    /// Catches up with other copies of the game. The one who is playing stays, even with no file,
    /// and so does any with unsaved changes.
    pub(crate) fn read_again(&mut self, news: &mut Vec<String>) {
        let playing = self.ledgers.first().map(|ledger| ledger.path.clone());
        self.ledgers.retain(|ledger| !ledger.is_saved() || Some(&ledger.path) == playing.as_ref());
        for files::Listed { path, .. } in files::list(&self.data_dir.join(PROFILES), EXTENSION) {
            let Some(profile) = ledger::read(&self.data_dir, &path, news) else { continue };
            let found = Ledger::new(&self.data_dir, path, profile);
            match self.ledgers.iter_mut().find(|known| known.path == found.path) {
                Some(known) if known.is_saved() => *known = found,
                Some(_) => {}
                None => self.ledgers.push(found),
            }
        }
        self.welcome_a_newcomer();
    }

    pub(crate) fn current(&self) -> &Profile {
        self.ledgers[0].value()
    }

    pub(crate) fn current_id(&self) -> ProfileId {
        id_of(&self.ledgers[0])
    }

    pub(crate) fn name(&self) -> &str {
        self.current().name()
    }

    /// What the one who is playing has done on a level.
    pub(crate) fn record(&self, game: GameId, level: &str) -> Option<&Record> {
        self.current().record(game.name(), level)
    }

    /// The game that the one who is playing last chose.
    pub(crate) fn game(&self) -> GameId {
        self.current().last_game().and_then(GameId::from_name).unwrap_or(GameId::ALL[0])
    }

    pub(crate) fn choose_game(&mut self, game: GameId) {
        self.ledgers[0].change(move |profile| profile.set_last_game(game.name()));
    }

    /// The mode that they last chose in a game.
    pub(crate) fn mode(&self, game: GameId) -> &'static Mode {
        About::of(game).mode_called(self.current().mode(game.name()))
    }

    pub(crate) fn choose_mode(&mut self, game: GameId, mode: &'static Mode) {
        self.ledgers[0].change(move |profile| profile.set_mode(game.name(), mode.id));
    }

    /// Everyone, in the order of their names.
    pub(crate) fn all(&self) -> Vec<(ProfileId, &Profile)> {
        let mut all: Vec<_> = self.ledgers.iter().map(|it| (id_of(it), it.value())).collect();
        all.sort_by_cached_key(|(id, profile)| (profile.name().to_lowercase(), id.0.clone()));
        all
    }

    /// Everyone's high scores on a level, the best first. The older of two equals comes first.
    pub(crate) fn standings(&self, game: GameId, level: &str) -> Vec<Standing> {
        let (about, mut standings) = (About::of(game), Vec::new());
        let keys = about.rivals_of(level);
        for (id, profile) in self.all() {
            for key in &keys {
                let scores = profile.record(game.name(), key).map_or(&[][..], Record::scores);
                standings.extend(scores.iter().map(|score| Standing {
                    id: id.clone(),
                    player: profile.name().to_owned(),
                    score: score.clone(),
                    mode: (keys.len() > 1).then(|| about.mode_of_record(key).name),
                }));
            }
        }
        let playing = self.current_id();
        standings.sort_by_cached_key(|it| {
            (Reverse(it.score.merit()), it.score.date.clone(), it.id != playing)
        });
        // A profile and its copy hold the same runs.
        standings.dedup_by(|next, kept| next.score == kept.score && kept.score.replay.is_some());
        standings
    }

    pub(crate) fn choose(&mut self, id: &ProfileId) {
        if let Some(index) = self.index_of(id) {
            self.ledgers.swap(0, index);
        }
    }

    pub(crate) fn create(&mut self, name: &str) -> ProfileId {
        self.add(Profile::new(name))
    }

    /// A new profile with all that the one who is playing has done.
    pub(crate) fn copy(&mut self, name: &str) -> ProfileId {
        let mut copy = self.current().clone();
        copy.set_name(name);
        self.add(copy)
    }

    /// Has the next save write the one who is playing, whether or not anything has changed.
    pub(crate) fn touch(&mut self) {
        self.ledgers[0].change(|_| {});
    }

    fn add(&mut self, profile: Profile) -> ProfileId {
        // A newcomer's profile has no file until it is needed, and is now one of several.
        if !self.ledgers[0].path.exists() {
            self.touch();
        }
        let mut ledger = self.begin(profile);
        ledger.change(|_| {});
        let id = id_of(&ledger);
        self.ledgers.push(ledger);
        id
    }

    pub(crate) fn rename(&mut self, id: &ProfileId, name: String) {
        if let Some(index) = self.index_of(id) {
            self.ledgers[index].change(move |profile| profile.set_name(&name));
        }
    }

    /// Moves a profile to the trash, with all that it has earned.
    pub(crate) fn delete(&mut self, id: &ProfileId, news: &mut Vec<String>) -> Result<(), Failure> {
        let Some(index) = self.index_of(id) else { return Ok(()) };
        self.ledgers[index].save(news)?;
        let _lock = ledger::lock(&self.data_dir)?;
        if self.ledgers[index].path.exists() {
            files::discard(&self.data_dir, &self.ledgers[index].path)?;
        }
        self.ledgers.remove(index);
        self.welcome_a_newcomer();
        Ok(())
    }

    /// Adds all of a run but its score to the profile of the one who is playing.
    pub(crate) fn count(&mut self, run: Finished) {
        self.ledgers[0].change(move |profile| run.count_in(profile));
    }

    pub(crate) fn enter(&mut self, id: &ProfileId, run: Finished, score: HighScore) {
        if let Some(index) = self.index_of(id) {
            self.ledgers[index].change(move |profile| run.enter_in(profile, score.clone()));
        }
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.ledgers.iter().all(Ledger::is_saved)
    }

    /// Tries every profile that has changed, and returns the first failure.
    pub(crate) fn save(&mut self, news: &mut Vec<String>) -> Result<(), Failure> {
        let results: Vec<_> = (0..self.ledgers.len()).map(|it| self.save_one(it, news)).collect();
        results.into_iter().collect()
    }

    /// If a newer version of the game has taken the file over, the profile goes on in another.
    fn save_one(&mut self, index: usize, news: &mut Vec<String>) -> Result<(), Failure> {
        match self.ledgers[index].save(news) {
            Err(Failure::Format(error)) if error.kind() == ErrorKind::Newer => {
                news.push(format!("A profile is left as it is, and goes on as a copy. {error}"));
                self.ledgers[index].path = self.free_path(self.ledgers[index].value().name());
                self.ledgers[index].save(news)
            }
            result => result,
        }
    }

    fn welcome_a_newcomer(&mut self) {
        if self.ledgers.is_empty() {
            self.ledgers.push(self.begin(Profile::new(FIRST_NAME)));
        }
    }

    fn begin(&self, profile: Profile) -> Ledger<Profile> {
        Ledger::new(&self.data_dir, self.free_path(profile.name()), profile)
    }

    fn free_path(&self, name: &str) -> PathBuf {
        let (folder, stem) = (self.data_dir.join(PROFILES), peg_format::file_stem(name));
        let is_free = |path: &PathBuf| {
            path.symlink_metadata().is_err() && self.ledgers.iter().all(|it| it.path != *path)
        };
        // One that was set aside keeps its name, so that moving it back overwrites nothing.
        let mut paths = files::names(&stem, EXTENSION)
            .filter(|name| !self.data_dir.join(DAMAGED).join(name).exists())
            .map(|name| folder.join(name));
        paths.find(is_free).expect("there is no end to the names")
    }

    fn index_of(&self, id: &ProfileId) -> Option<usize> {
        self.ledgers.iter().position(|ledger| id_of(ledger) == *id)
    }
}

/// If the only profile has been set aside, all progress seems lost to one who missed being told.
fn reminder(data_dir: &Path) -> Option<String> {
    let files_in = |folder| files::list(&data_dir.join(folder), EXTENSION).into_iter();
    let mut set_aside = files_in(DAMAGED).map(|file| file.path);
    let is_profile = |path: &PathBuf| {
        path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"settings"))
    };
    let path = set_aside.find(is_profile).filter(|_| files_in(PROFILES).next().is_none())?;
    Some(format!("Your profile is damaged, and waits in {}.\n{}", path.display(), ledger::REMEDY))
}

fn id_of(ledger: &Ledger<Profile>) -> ProfileId {
    ProfileId(ledger.path.file_name().unwrap_or_default().to_string_lossy().into_owned())
}
