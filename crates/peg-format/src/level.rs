//! The part of a level file that every game shares: `format`, `game` and `name`.

use peg_core::GameId;

use crate::json::{Defaults, Fields, Node, Source, Writer, suggest};
use crate::text::excerpt;
use crate::{Error, ErrorKind, Stored, header, limits};

/// The newest version of the level format.
const FORMAT: u32 = 1;

const SHARED_KEYS: &[&str] = &["format", "game", "name"];

/// A level file whose format is one that can be read, and whose game is known.
pub(crate) struct LevelFile<'a> {
    fields: Fields<'a>,
    game: GameId,
}

impl<'a> LevelFile<'a> {
    pub(crate) fn open(source: &'a Source) -> Result<Self, Error> {
        let fields = source.root().fields()?;
        header::refuse_other_kinds(&fields, "level")?;
        header::check_format(&fields, "level", FORMAT)?;
        let (Some(_), Some(game)) = (fields.optional("format"), fields.optional("game")) else {
            fields.optional("kind").map(header::Header::named).transpose()?;
            let key = if fields.optional("format").is_none() { "format" } else { "game" };
            let example = format!(r#"{{"format": {FORMAT}, "game": "{}", ..."#, GameId::ALL[0]);
            let message = format!("the key \"{key}\" is missing; a level starts {example}");
            return Err(source.root().error(ErrorKind::Invalid, message));
        };
        Ok(Self { game: read_game(game)?, fields })
    }

    pub(crate) fn game(&self) -> GameId {
        self.game
    }

    pub(crate) fn read<G: Stored>(&self) -> Result<G::Level, Error> {
        self.fields.allow_only(&[SHARED_KEYS, G::LEVEL_KEYS].concat())?;
        G::read_level(self.fields.required("name")?.name()?, &self.fields)
    }
}

/// An id that is no slip for one of this version's may be that of a later game.
fn read_game(node: Node<'_>) -> Result<GameId, Error> {
    node.choice("game", GameId::ALL, GameId::name, &[]).map_err(|mistake| {
        let known: Vec<_> = GameId::ALL.iter().map(|game| game.name()).collect();
        match node.text() {
            Ok(id) if suggest::nearest(&id, &known).is_none() => {
                node.locate(Error::newer(format!(
                    "this one has no game \"{}\" (unless that is a mistake for one of {})",
                    excerpt(&id),
                    known.join(", ")
                )))
            }
            _ => mistake,
        }
    })
}

/// A level as strict JSON, one object a line, with defaults left out.
///
/// A level that breaks its game's rules is written like any other. One that could not be read back,
/// because it is past a limit or holds a number that is not finite, is refused.
pub fn level_to_json<G: Stored>(level: &G::Level) -> Result<String, Error> {
    let json = write::<G>(level, Defaults::LeftOut);
    limits::check_file_size(json.len() as u64)
        .and_then(|()| read::<G>(&json))
        .and_then(|read| if read == *level { Ok(()) } else { Err(Error::altered()) })
        .map_err(|error| error.unwritable("level"))?;
    Ok(json)
}

/// Reads a level that has to belong to `G`.
pub(crate) fn read<G: Stored>(json: &str) -> Result<G::Level, Error> {
    let source = Source::new(json)?;
    let file = LevelFile::open(&source)?;
    if file.game != G::ID {
        let wanted = format!("level for {}", G::ID);
        return Err(Error::wrong_kind(wanted, format!("it is for {}", file.game)));
    }
    file.read::<G>()
}

pub(crate) fn write<G: Stored>(level: &G::Level, defaults: Defaults) -> String {
    Writer::object_file(defaults, |out| {
        out.number("format", FORMAT.into());
        out.text("game", G::ID.name());
        out.text("name", G::level_name(level));
        G::write_level(level, out);
    })
}
