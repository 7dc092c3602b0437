//! A player's own versions of built-in levels, which are played in the originals' places.

use std::path::PathBuf;

use peg_format::{Kind, Stored};
use peg_levels::BuiltIn;

use super::files::{self, Failure, Listed};
use super::folders;
use super::levels::{LevelFile, Levels, read_built_in};

impl Levels {
    /// The file that takes a built-in level's place, if there is one.
    pub(crate) fn modification(&self, built_in: &BuiltIn) -> Option<Listed> {
        Listed::at(self.story_path(built_in))
    }

    /// Where a built-in level's modification goes, while it has none.
    pub(crate) fn place_of(&self, built_in: &BuiltIn) -> LevelFile {
        LevelFile::holding(&self.story_path(built_in), &[])
    }

    /// The built-in level whose place a file takes.
    pub(crate) fn replaced_by(&self, file: &LevelFile) -> Option<&'static BuiltIn> {
        peg_levels::ALL.iter().find(|built_in| self.story_path(built_in) == file.path)
    }

    /// Saves a level in its file. A modification that no longer changes anything goes to the trash.
    pub(crate) fn save<G: Stored>(
        &self,
        file: &LevelFile,
        level: &G::Level,
    ) -> Result<LevelFile, Failure> {
        if let Some(built_in) = self.replaced_by(file).filter(|built_in| built_in.game == G::ID) {
            if read_built_in::<G>(built_in) == *level {
                return self.revert(built_in).map(|()| self.place_of(built_in));
            }
            files::make_folder(&folders::story(&self.data_dir, G::ID))?;
        }
        Ok(file.save::<G>(level)?)
    }

    /// Moves a built-in level's modification to the trash, if it has one.
    pub(crate) fn revert(&self, built_in: &BuiltIn) -> Result<(), Failure> {
        self.modification(built_in).map_or(Ok(()), |listed| self.delete(&listed.path))
    }

    fn story_path(&self, built_in: &BuiltIn) -> PathBuf {
        let name = format!("{}.{}", built_in.id, Kind::Level.extension());
        folders::story(&self.data_dir, built_in.game).join(name)
    }
}
