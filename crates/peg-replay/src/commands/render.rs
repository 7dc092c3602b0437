//! `render`: what did it look like?

use std::path::PathBuf;

use peg_core::{Discard, Game, Outcome, Playback, Recorder, Replay, Seed, Tick, with_game};
use peg_format::{Document, Kind, save};
use peg_render::{Size, still};

use crate::console::Console;
use crate::games::Headless;
use crate::paths;
use crate::report::{Failure, Report, fields};

const EXAMPLES: &str = "\
Examples:
  peg-replay render my-level.json -o level.png
  peg-replay render my-run.pegr --tick 300 --size 1920x1080 -o shot.png

A second of play is 120 ticks.";

/// Draw a level, or a moment of a replay, as a PNG
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Render {
    /// A level or a replay
    file: PathBuf,

    /// The picture to write, ending in .png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,

    /// The moment to draw [default: a replay's last tick, or a level's start]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    tick: Option<u32>,

    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value_t = Size::DEFAULT)]
    size: Size,
}

impl Render {
    pub(super) fn execute(&self, console: &mut Console) {
        console.report(Report::of(&self.file, self.render()));
    }

    fn render(&self) -> Result<Report, Failure> {
        if !paths::has_extension(&self.output, "png") {
            let output = self.output.display();
            return Err(Failure::trouble(format!("{output}: the output's name must end in .png")));
        }
        let document = Document::open(&self.file)?;
        paths::check_output(&self.output, [&self.file])?;
        with_game!(document.game(), G => self.render_as::<G>(&document))
    }

    fn render_as<G: Headless>(&self, document: &Document) -> Result<Report, Failure> {
        let replay = match document.kind() {
            Kind::Replay => document.replay::<G>()?.0,
            _ => self.left_alone(&document.level::<G>()?)?,
        };
        let end = replay.result.ticks;
        let tick = self.tick.map_or(end, Tick);
        if tick > end {
            let file = self.file.display();
            let why = format!("--tick {tick} is past the end; it must be from 0 to {end}");
            return Err(Failure::trouble(format!("{file}: {why}")));
        }
        let playback =
            Playback::new(&replay).map_err(|why| Failure::unplayable_replay(&self.file, why))?;
        save(&self.output, &still(playback, tick, self.size).to_png())?;

        let mut report = Report::new(&self.file);
        report.lines.push(format!("{}: tick {tick}, {}", self.output.display(), self.size));
        report.fields.extend(fields! {
            "game": G::ID.name(),
            "output": self.output.to_string_lossy(),
            "tick": tick.0,
            "width": self.size.width,
            "height": self.size.height,
        });
        Ok(report)
    }

    /// A run of `level` with no input, up to `--tick` or the end of the game.
    fn left_alone<G: Game>(&self, level: &G::Level) -> Result<Replay<G>, Failure> {
        let mut run = Recorder::<G>::new(level, G::Options::default(), Seed::default())
            .map_err(|why| Failure::unplayable_level(&self.file, why))?;
        let last = Tick(self.tick.unwrap_or(0));
        while run.game().tick() < last && run.game().outcome() == Outcome::Playing {
            run.step(&[], &mut Discard);
        }
        Ok(run.replay())
    }
}
