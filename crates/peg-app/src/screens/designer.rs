//! The ways into the editor of a game that has one.

use std::path::Path;

use peg_core::GameId;
use peg_format::{Document, Error};
use peg_levels::BuiltIn;

use super::editing::Editing;
use super::library::Library;
use super::recovery::{self, Found};
use super::{OpenError, Screen};
use crate::data::{Home, LevelFile};
use crate::games::{About, Editable};
use crate::ui::Services;

type Opened = Box<dyn Screen>;

#[derive(Clone, Copy)]
pub(crate) struct Designer {
    pub(super) library: fn(&Services) -> Opened,
    editing: fn(&Document, Home, &Services) -> Result<Opened, Error>,
    /// Offers one autosave, and then the others.
    pub(super) offer: fn(Found, Vec<Found>) -> Option<Opened>,
    modifies_built_ins: bool,
}

impl Designer {
    pub(crate) const fn of<G: Editable>() -> Self {
        Self {
            library: |services| Box::new(Library::<G>::new(services)),
            editing: |document, home, services| {
                Ok(Box::new(Editing::<G>::new(&document.level::<G>()?, home, services)))
            },
            offer: recovery::offer_of::<G>,
            modifies_built_ins: G::MODIFIES_BUILT_INS,
        }
    }

    /// The designer for a level of `game`. An error calls the level `name`.
    fn for_level(game: GameId, name: &str) -> Result<Self, OpenError> {
        let About { title, designer, .. } = About::of(game);
        designer.ok_or_else(|| OpenError::NoDesigner(name.to_owned(), title))
    }

    fn screens(
        self,
        level: &Document,
        home: Home,
        services: &Services,
    ) -> Result<Vec<Opened>, OpenError> {
        Ok(vec![(self.library)(services), (self.editing)(level, home, services)?])
    }
}

/// The library, and on top of it the editor for a level file. With no file, the first library.
pub(crate) fn edit(path: Option<&Path>, services: &Services) -> Result<Vec<Opened>, OpenError> {
    let Some(path) = path else {
        let first = GameId::ALL.iter().find_map(|&game| About::of(game).designer);
        return Ok(Vec::from_iter(first.map(|designer| (designer.library)(services))));
    };
    let (file, document) = LevelFile::open(path)?;
    let designer = Designer::for_level(document.game(), &path.display().to_string())?;
    let home = Home { file: Some(file), origin: services.levels.origin(path) };
    designer.screens(&document, home, services)
}

/// The same for a built-in level, which opens as it would from the library.
pub(crate) fn edit_built_in(
    built_in: &'static BuiltIn,
    services: &Services,
) -> Result<Vec<Opened>, OpenError> {
    let designer = Designer::for_level(built_in.game, built_in.id)?;
    let (file, document) = match services.levels.modification(built_in) {
        Some(listed) => LevelFile::open(&listed.path).map(|(file, read)| (Some(file), read))?,
        None => (
            designer.modifies_built_ins.then(|| services.levels.place_of(built_in)),
            Document::from_bytes(built_in.id, built_in.level)?,
        ),
    };
    designer.screens(&document, Home { file, origin: Some(built_in) }, services)
}
