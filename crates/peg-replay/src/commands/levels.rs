//! `levels`: which levels are built in?

use std::fs;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use peg_core::{GameId, with_game};
use peg_format::{Document, Kind, save_new};
use peg_levels::{ALL, BuiltIn};

use crate::console::Console;
use crate::fields::fields;
use crate::games::Headless;
use crate::report::{Failure, Report};
use crate::source::file_of;

const EXAMPLES: &str = "\
Examples:
  peg-replay levels
  peg-replay levels --game marbles --json
  peg-replay levels moonshot -o my-levels

Every other command, and peg-desktop, takes a name from the first column in place of a file.";

/// List the built-in levels, or write them and their proofs to a folder
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Levels {
    /// Only these levels
    #[arg(value_name = "NAME", conflicts_with = "game")]
    names: Vec<String>,

    /// Only the levels of this game
    #[arg(long, value_parser = game_parser(), ignore_case = true)]
    game: Option<GameId>,

    /// Write each as NAME.json and NAME.pegr in this folder; no file is overwritten
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

fn game_parser() -> impl TypedValueParser<Value = GameId> {
    PossibleValuesParser::new(GameId::ALL.iter().map(|game| game.name()))
        .try_map(|name| GameId::from_name(&name.to_lowercase()).ok_or("no such game"))
}

impl Levels {
    pub(super) fn execute(&self, console: &mut Console) {
        let listed = ALL.iter().filter(|level| self.game.is_none_or(|game| game == level.game));
        let names: Vec<&str> = match self.names.as_slice() {
            [] => listed.map(|level| level.id).collect(),
            names => names.iter().map(String::as_str).collect(),
        };
        for name in names {
            console.report(Report::of(Path::new(name), self.list(name)));
        }
    }

    fn list(&self, name: &str) -> Result<Report, Failure> {
        let built_in = BuiltIn::named(name)?;
        let mut report = with_game!(built_in.game, G => describe::<G>(built_in))?;
        if let Some(folder) = &self.output {
            let level = export(built_in, Kind::Level, folder)?;
            let proof = export(built_in, Kind::Replay, folder)?;
            report.lines = vec![format!("{}, {}", level.display(), proof.display())];
            report.fields.extend(
                fields! {"output": level.to_string_lossy(), "replay": proof.to_string_lossy()},
            );
        }
        Ok(report)
    }
}

fn describe<G: Headless>(built_in: &BuiltIn) -> Result<Report, Failure> {
    let &BuiltIn { id, game, lesson, .. } = built_in;
    let level = Document::from_bytes(id, built_in.level)?.level::<G>()?;
    let name = G::level_name(&level);
    let number = 1 + BuiltIn::of(game).take_while(|other| other.id != id).count();
    let modes: Vec<_> = G::modes().into_iter().map(|(name, _)| name).collect();

    let mut report = Report::new(Path::new(id));
    report.fields.extend(fields! {
        "game": game.name(), "number": number, "name": name, "lesson": lesson, "modes": modes,
    });
    let (ids, games) = (widest(|level| level.id), widest(|level| level.game.name()));
    report.lines.push(format!("{id:<ids$}  {game:<games$}  {number:>2}  {name}"));
    Ok(report)
}

fn widest(column: fn(&BuiltIn) -> &'static str) -> usize {
    ALL.iter().map(|level| column(level).len()).max().unwrap_or(0)
}

/// Writes one of a level's two files, unless just that is there already.
fn export(built_in: &BuiltIn, kind: Kind, folder: &Path) -> Result<PathBuf, Failure> {
    fs::create_dir_all(folder).map_err(|error| {
        Failure::trouble(format!("{}: cannot make this folder: {error}", folder.display()))
    })?;
    let (file, bytes) =
        (folder.join(built_in.id).with_extension(kind.extension()), file_of(built_in, kind));
    let is_as_long = fs::metadata(&file).is_ok_and(|there| there.len() == bytes.len() as u64);
    if !(is_as_long && fs::read(&file).is_ok_and(|there| there == bytes)) {
        save_new(&file, bytes)?;
    }
    Ok(file)
}
