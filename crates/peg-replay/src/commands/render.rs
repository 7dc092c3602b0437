//! `render`: what did it look like?

use std::ops::ControlFlow;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use peg_core::{Discard, Game, Outcome, Playback, Recorder, Replay, Seed, Tick, with_game};
use peg_format::{Document, Kind, save};
use peg_levels::Source;
use peg_render::{Film, FilmError, Size, still};

use crate::console::Console;
use crate::fields::{Fields, fields};
use crate::games::Headless;
use crate::overwriting::check_output;
use crate::report::{Failure, Report};
use crate::search::has_extension;
use crate::source;
use crate::text::counted;

/// How finely the progress bar moves.
const PROGRESS_STEPS: u16 = 1000;

const EXAMPLES: &str = "\
Examples:
  peg-replay render my-level.json -o level.png
  peg-replay render my-run.pegr --tick 300 --size 1920x1080 -o shot.png
  peg-replay render my-run.pegr -o run.gif
  peg-replay render first-light -o proof.gif
  peg-replay render my-run.pegr --from 240 --to 900 --size 960x540 -o shot.gif

A second of play is 120 ticks.";

/// Draw a level, or a moment of a replay, as a PNG, or a replay as an animated GIF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Render {
    /// A level or a replay, or the name of a built-in level, whose GIF is of its proof
    file: PathBuf,

    /// The picture to write, ending in .png or .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,

    /// The moment that a PNG shows [default: a replay's last tick, or a level's start]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    tick: Option<u32>,

    /// The tick at which a GIF starts [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    from: Option<u32>,

    /// The tick at which a GIF ends [default: the replay's last]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<u32>,

    /// The picture's size in pixels [default: 1280x720 for a PNG, 640x360 for a GIF]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
}

#[derive(Clone, Copy)]
enum Format {
    Png,
    Gif,
}

/// A picture, and what there is to say about it.
struct Rendered {
    bytes: Vec<u8>,
    words: String,
    fields: Fields,
}

impl Render {
    pub(super) fn execute(&self, console: &mut Console) {
        console.report(Report::of(&self.file, self.render()));
    }

    fn render(&self) -> Result<Report, Failure> {
        let format = self.format()?;
        let document = match (Source::of(&self.file)?, format) {
            (Source::File(file), _) => Document::open(file)?,
            (built_in, Format::Png) => source::read_as(built_in, Kind::Level)?,
            (built_in, Format::Gif) => source::read_as(built_in, Kind::Replay)?,
        };
        check_output(&self.output, [&self.file])?;
        with_game!(document.game(), G => self.render_as::<G>(&document, format))
    }

    /// The format that the output's name asks for, if the other options suit it.
    fn format(&self) -> Result<Format, Failure> {
        let [is_png, is_gif] = ["png", "gif"].map(|end| has_extension(&self.output, end));
        let why = match (self.tick, self.from.or(self.to)) {
            (_, None) if is_png => return Ok(Format::Png),
            (None, _) if is_gif => return Ok(Format::Gif),
            _ if is_png => "--from and --to are for a GIF; a PNG takes --tick",
            _ if is_gif => "--tick is for a PNG; a GIF takes --from and --to",
            _ => "the output's name must end in .png or .gif",
        };
        Err(Failure::trouble(format!("{}: {why}", self.output.display())))
    }

    fn render_as<G: Headless>(
        &self,
        document: &Document,
        format: Format,
    ) -> Result<Report, Failure> {
        let replay = match (document.kind(), format) {
            (Kind::Replay, _) => document.replay::<G>()?.0,
            (_, Format::Png) => self.left_alone(&document.level::<G>()?)?,
            (_, Format::Gif) => {
                return Err(self
                    .wrong("a GIF needs a replay, and this is a level; `run --record` makes one"));
            }
        };
        let playback =
            Playback::new(&replay).map_err(|why| Failure::unplayable_replay(&self.file, why))?;
        let end = replay.result.ticks;
        let (size, draw): (_, fn(_, _, _, _) -> _) = match format {
            Format::Png => (self.size.unwrap_or(Size::DEFAULT), Self::png::<G>),
            Format::Gif => (self.size.unwrap_or(Film::DEFAULT_SIZE), Self::gif::<G>),
        };
        let rendered: Rendered = draw(self, playback, end, size)?;
        save(&self.output, &rendered.bytes)?;

        let mut report = Report::new(&self.file);
        report.lines.push(format!("{}: {}, {size}", self.output.display(), rendered.words));
        report
            .fields
            .extend(fields! {"game": G::ID.name(), "output": self.output.to_string_lossy()});
        report.fields.extend(rendered.fields);
        report.fields.extend(fields! {"width": size.width, "height": size.height});
        Ok(report)
    }

    fn png<G: Headless>(
        &self,
        playback: Playback<G>,
        end: Tick,
        size: Size,
    ) -> Result<Rendered, Failure> {
        let tick = self.within("--tick", self.tick, end)?.unwrap_or(end);
        let bytes = still(playback, tick, size).to_png();
        Ok(Rendered { bytes, words: format!("tick {tick}"), fields: fields! {"tick": tick.0} })
    }

    fn gif<G: Headless>(
        &self,
        playback: Playback<G>,
        end: Tick,
        size: Size,
    ) -> Result<Rendered, Failure> {
        let from = self.within("--from", self.from, end)?.unwrap_or(Tick(0));
        let to = self.within("--to", self.to, end)?.unwrap_or(end);
        if from > to {
            return Err(self.wrong(&format!("--from {from} is after --to {to}")));
        }
        // It draws on standard error, and only if that is a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
        let bar = ProgressBar::new(PROGRESS_STEPS.into())
            .with_style(style.expect("the template is well formed"));
        let film = Film::shoot(&playback, from..=to, size, |share| {
            bar.set_position((share * f32::from(PROGRESS_STEPS)) as u64);
            ControlFlow::Continue(())
        });
        bar.finish_and_clear();
        let Film { bytes, frames, length } = film.map_err(|error| match error {
            FilmError::TooLarge => {
                self.wrong(&format!("{error}; use --from, --to or a smaller --size"))
            }
            _ => self.wrong(&error.to_string()),
        })?;

        let (seconds, megabytes) = (length.0, bytes.len() as f64 / 1e6);
        let counted = counted(frames as usize, "frame");
        let words = format!("ticks {from} to {to}, {counted}, {seconds:.1} s, {megabytes:.2} MB");
        let fields = fields! {
            "from": from.0, "to": to.0, "frames": frames, "seconds": seconds, "bytes": bytes.len(),
        };
        Ok(Rendered { bytes, words, fields })
    }

    /// The tick that an option gives, unless it is past `end`.
    fn within(&self, option: &str, tick: Option<u32>, end: Tick) -> Result<Option<Tick>, Failure> {
        match tick.map(Tick) {
            Some(tick) if tick > end => {
                Err(self
                    .wrong(&format!("{option} {tick} is past the end; it must be from 0 to {end}")))
            }
            tick => Ok(tick),
        }
    }

    fn wrong(&self, why: &str) -> Failure {
        Failure::trouble(format!("{}: {why}", self.file.display()))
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
