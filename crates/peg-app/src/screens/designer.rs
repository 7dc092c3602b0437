//! The ways into the editor of a game that has one.

use std::path::Path;

use peg_core::GameId;
use peg_format::{Document, Error};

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
}

impl Designer {
    pub(crate) const fn of<G: Editable>() -> Self {
        Self {
            library: |services| Box::new(Library::<G>::new(services)),
            editing: |document, home, services| {
                Ok(Box::new(Editing::<G>::new(&document.level::<G>()?, home, services)))
            },
            offer: recovery::offer_of::<G>,
        }
    }
}

/// The library, and on top of it the editor for a level file. With no file, the first library.
pub(crate) fn edit(path: Option<&Path>, services: &Services) -> Result<Vec<Opened>, OpenError> {
    let Some(path) = path else {
        let first = GameId::ALL.iter().find_map(|&game| About::of(game).designer);
        return Ok(Vec::from_iter(first.map(|designer| (designer.library)(services))));
    };
    let (file, document) = LevelFile::open(path)?;
    let About { title, designer, .. } = About::of(document.game());
    let designer = designer.ok_or(OpenError::NoDesigner(path.display().to_string(), title))?;
    let home = Home { file: Some(file), origin: services.levels.origin(path) };
    Ok(vec![(designer.library)(services), (designer.editing)(&document, home, services)?])
}
