//! The soak: plays generated levels for a long time under their referees. See `docs/testing.md`.

mod bots;
mod run;
mod tally;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Instant;

use clap::Parser;
use peg_core::{GameId, Seconds, Seed, with_game};
use peg_format::{Notes, replay_to_bytes};
use rayon::prelude::*;

use crate::bots::Botted;
use crate::run::Failure;
use crate::tally::Tally;

/// A game's soak stops after this many failures, which by then repeat themselves.
const MOST_FAILURES: u64 = 20;

/// Plays generated levels at random and with bots, and checks every tick for panics, values that
/// are not finite, tunnels, escapes and endless shots. Exits with 1 if it finds any.
#[derive(Parser)]
#[command(version)]
struct Soak {
    /// The games to play [default: all]
    #[arg(value_parser = game)]
    games: Vec<GameId>,
    /// The seed of each game's first run; the next run has the next seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many shots of Pegs to play
    #[arg(long, default_value_t = 1_000_000)]
    shots: u64,
    /// How many minutes of each other game to play, by the game's clock
    #[arg(long, default_value_t = 600)]
    minutes: u32,
    /// Play only the first run
    #[arg(long)]
    once: bool,
    /// Call a game endless that goes on by itself for longer than this [default: by game]
    #[arg(long, value_name = "SECONDS")]
    patience: Option<u32>,
    /// Where to write the replay of each failure
    #[arg(long, value_name = "DIR", default_value = "target/soak")]
    out: PathBuf,
}

fn game(name: &str) -> Result<GameId, String> {
    let names: Vec<_> = GameId::ALL.iter().map(|game| game.name()).collect();
    GameId::from_name(name).ok_or_else(|| format!("the games are {}", names.join(", ")))
}

fn main() -> ExitCode {
    let soak = Soak::parse();
    let mut failures = 0;
    for &game in if soak.games.is_empty() { GameId::ALL } else { &soak.games } {
        let began = Instant::now();
        let tally = with_game!(game, G => soak.play::<G>());
        println!("{game}, in {:.0} s: {tally}", began.elapsed().as_secs_f64());
        failures += tally.failures;
    }
    ExitCode::from(u8::from(failures > 0))
}

impl Soak {
    /// Plays one run after another on every thread, until there have been enough.
    fn play<G: Botted>(&self) -> Tally {
        let total = Mutex::new(Tally::default());
        let total_so_far = || total.lock().expect("a run's panic is caught outside the lock");
        let is_wanted =
            |&number: &u64| number == 0 || !self.once && !self.is_done(G::ID, &total_so_far());
        (0..).take_while(is_wanted).par_bridge().for_each(|number| {
            let (seed, mut tally) = (Seed(self.seed.wrapping_add(number)), Tally::default());
            let patience = self.patience.map_or(G::PATIENCE, |it| Seconds(it.into()).ticks());
            if let Err(failure) = run::play::<G>(seed, patience, &mut tally) {
                tally.failures += 1;
                self.report(seed, &failure);
            }
            total_so_far().add(tally);
        });
        std::mem::take(&mut total_so_far())
    }

    fn is_done(&self, game: GameId, tally: &Tally) -> bool {
        tally.failures >= MOST_FAILURES
            || match game {
                GameId::Pegs => tally.count("Fired") >= self.shots,
                _ => tally.minutes() >= f64::from(self.minutes),
            }
    }

    fn report<G: Botted>(&self, Seed(seed): Seed, Failure { foul, replay }: &Failure<G>) {
        let (game, file) = (G::ID, self.out.join(format!("{}-{seed}.pegr", G::ID)));
        let evidence = match replay.as_ref().map(|it| (it.result.ticks, write(it, &file))) {
            Some((tick, Ok(()))) => format!("{}, to tick {tick}", file.display()),
            Some((_, Err(why))) => format!("not written: {why}"),
            None => "none, because the run did not start".into(),
        };
        println!(
            "{game}, seed {seed}: {foul}\n  again: peg-soak {game} --seed {seed} --once\n  replay: {evidence}"
        );
    }
}

fn write<G: Botted>(
    replay: &peg_core::Replay<G>,
    file: &Path,
) -> Result<(), Box<dyn std::error::Error>> {
    file.parent().map(std::fs::create_dir_all).transpose()?;
    Ok(std::fs::write(file, replay_to_bytes(replay, &Notes::default())?)?)
}
