//! `run`: what happens when a level is played from a script?

use std::path::PathBuf;
use std::slice;

use peg_core::{Degrees, Game, Outcome, Recorder, Script, Tick, with_game};
use peg_format::{Document, Kind, Notes, open_inputs};
use serde_json::json;

use crate::console::Console;
use crate::fields::{fields, merged};
use crate::flags::{Mode, Seeded};
use crate::games::Headless;
use crate::overwriting::check_output;
use crate::report::{Failure, Report};
use crate::source;
use crate::standing::{setup_fields, standing_fields, standing_text};

const EXAMPLES: &str = r#"Examples:
  peg-replay run first-light --shots -20,0,35.5
  peg-replay run my-level.json --inputs moves.json --seed 7 --record my-run.pegr
  peg-replay run my-level.json --shots 10 --ticks 240 --trace
  peg-replay run my-marbles.json --inputs throws.json --mode relaxed

An inputs file is a JSON list such as [{"tick": 240, "aim": -12.5, "fire": true}] for Pegs,
[{"tick": 60, "x": 250.5, "release": true, "speed": -400}] for Marbles,
[{"tick": 0, "x": 4, "y": 0, "arrow": "down"}, {"tick": 0, "speed": 2}] for Unicorns,
[{"tick": 300, "yaw": -6.5, "pitch": -1}, {"tick": 300, "throw": true}] for Bananas, or
[{"tick": 0, "walk": "forward"}, {"tick": 240, "yaw": 90}] for Chomp.
A second of play is 120 ticks.

The run stops when the game ends, or when the input is used up and nothing is in play. Unicorns,
Bananas and Chomp never rest, so they are played to the end. It exits with 0 whatever the outcome."#;

/// Play a level from scripted input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Run {
    /// The level, or the name of a built-in one
    level: PathBuf,

    /// In Pegs: aims in degrees from straight down, positive to the right, each fired as soon as it can be
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', value_parser = parse_aim)]
    #[arg(allow_hyphen_values = true, conflicts_with = "inputs")]
    shots: Vec<Degrees>,

    /// A JSON list of inputs, each with its tick
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,

    #[command(flatten)]
    seeded: Seeded,

    /// Play exactly this many ticks, unless the game ends first
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: Option<u32>,

    #[command(flatten)]
    mode: Mode,

    /// Save the run as a replay
    #[arg(short = 'o', long, visible_alias = "output", value_name = "OUT")]
    record: Option<PathBuf>,

    /// Print each tick's events and state as a line of JSON; implies --json
    #[arg(long)]
    trace: bool,
}

fn parse_aim(text: &str) -> Result<Degrees, &'static str> {
    let degrees = text.trim().parse().ok().filter(|degrees: &f64| degrees.is_finite());
    degrees.map(Degrees).ok_or("expected aims in degrees with commas between, such as -20,0,35.5")
}

impl Run {
    pub(super) fn execute(&self, console: &mut Console) {
        if self.trace {
            console.switch_to_json();
        }
        let answer = self.run(console);
        console.report(Report::of(&self.level, answer));
    }

    fn run(&self, console: &mut Console) -> Result<Report, Failure> {
        let document = source::open_as(&self.level, Kind::Level)?;
        if let Some(output) = &self.record {
            check_output(output, self.inputs.iter().chain([&self.level]))?;
        }
        with_game!(document.game(), G => self.run_as::<G>(&document, console))
    }

    fn run_as<G: Headless>(
        &self,
        document: &Document,
        console: &mut Console,
    ) -> Result<Report, Failure> {
        let player = self.player::<G>()?;
        let (options, seed) = (self.mode.options::<G>()?, self.seeded.seed());
        let mut recorder = Recorder::<G>::new(&document.level::<G>()?, options.clone(), seed)
            .map_err(|why| Failure::unplayable_level(&self.level, why))?;
        self.play(&mut recorder, player, console);

        let game = recorder.game();
        let mut report = Report::new(&self.level);
        report.fields.extend(merged([setup_fields::<G>(&options, seed), standing_fields(game)]));
        report.lines.push(standing_text(game));
        if let Some(output) = &self.record {
            report.save_replay(output, &recorder.replay(), &Notes::default());
        }
        Ok(report)
    }

    fn play<G: Headless>(
        &self,
        recorder: &mut Recorder<G>,
        mut player: Player<G::Input>,
        console: &mut Console,
    ) {
        let mut events = Vec::new();
        while !self.is_over(recorder.game(), &player) {
            events.clear();
            recorder.step(player.inputs(recorder.game()), &mut events);
            if self.trace && console.is_open() {
                console.json_line(&trace_line(recorder.game(), &events));
            }
        }
    }

    fn is_over<G: Game>(&self, game: &G, player: &Player<G::Input>) -> bool {
        game.outcome() != Outcome::Playing
            || match self.ticks {
                Some(last) => game.tick() >= Tick(last),
                None => player.is_used_up(game.tick()) && game.awaits_input(),
            }
    }

    fn player<G: Headless>(&self) -> Result<Player<G::Input>, Failure> {
        if let Some(file) = &self.inputs {
            return Ok(Player::Timed(open_inputs::<G>(file)?));
        }
        let shots = self.shots.iter().map(|&aim| G::shot(aim)).collect::<Result<_, _>>();
        let shots = shots.map_err(|why| Failure::trouble(format!("--shots: {why}")))?;
        Ok(Player::Eager { shots, fired: 0 })
    }
}

/// Where the inputs come from.
enum Player<I> {
    /// `--inputs`: each at its tick, whether or not the game is ready for it.
    Timed(Script<I>),
    /// `--shots`: each on the first tick at which the game awaits input.
    Eager { shots: Vec<I>, fired: usize },
}

impl<I: Copy> Player<I> {
    /// The inputs for the next step of `game`.
    fn inputs(&mut self, game: &impl Game) -> &[I] {
        match self {
            Self::Timed(script) => script.at(game.tick()),
            Self::Eager { shots, fired } => match shots.get(*fired) {
                Some(shot) if game.awaits_input() => {
                    *fired += 1;
                    slice::from_ref(shot)
                }
                _ => &[],
            },
        }
    }

    fn is_used_up(&self, now: Tick) -> bool {
        match self {
            Self::Timed(script) => script.last_tick().is_none_or(|last| last < now),
            Self::Eager { shots, fired } => *fired == shots.len(),
        }
    }
}

fn trace_line<G: Headless>(game: &G, events: &[G::Event]) -> serde_json::Value {
    let describe = |event| {
        let (name, details) = G::trace_event(event)
            .unwrap_or_else(|| ("other", fields! {"description": format!("{event:?}")}));
        merged([fields! {"type": name}, details])
    };
    let events: Vec<_> = events.iter().map(describe).collect();
    let state = merged([fields! {"score": game.score().0}, game.trace_state()]);
    json!({"tick": game.tick().0, "events": events, "state": state})
}
