//! The screens that there are. They are read from the source, so that a new one cannot be missed.

use std::fs;
use std::path::Path;

use peg_core::{GameId, with_game};

/// The screens that every game has, and those of the games with an editor.
const OF_EVERY_GAME: [&str; 3] = ["Help", "Play", "Theatre"];
const OF_EDITORS: [&str; 3] = ["Editing", "Library", "Offer"];

#[derive(Debug)]
pub(crate) struct Screen {
    name: String,
    game: Option<GameId>,
}

impl Screen {
    /// Whether it is what `App::screen` calls by this name.
    pub(crate) fn is(&self, type_name: &str) -> bool {
        let (path, parameter) = type_name.split_once('<').unwrap_or((type_name, ""));
        let is_shown = |game| parameter.contains(with_game!(game, G => std::any::type_name::<G>()));
        path.ends_with(&format!("::{}", self.name)) && self.game.is_none_or(is_shown)
    }
}

pub(crate) fn all() -> Vec<Screen> {
    let names = names_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let of = |names: [&str; 3], games: &[GameId]| {
        let each = |&game| names.map(|name| Screen { name: name.into(), game: Some(game) });
        games.iter().flat_map(each).collect::<Vec<_>>()
    };
    assert!(names.len() > OF_EVERY_GAME.len() + OF_EDITORS.len(), "the source was not understood");
    let any = names.into_iter().map(|name| Screen { name, game: None });
    any.chain(of(OF_EVERY_GAME, GameId::ALL))
        .chain(of(OF_EDITORS, &[GameId::Pegs, GameId::Unicorns]))
        .collect()
}

fn names_in(path: &Path) -> Vec<String> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| names_in(&entry.unwrap().path())).collect();
    }
    let name = |rest: &str| rest.chars().take_while(char::is_ascii_alphanumeric).collect();
    fs::read_to_string(path).unwrap().split(" Screen for ").skip(1).map(name).collect()
}
