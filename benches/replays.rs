//! Folders of replays, and the binary that verifies them.

use std::path::Path;
use std::process::{Command, Stdio};

use peg_core::pegs::{Input, Level, Options, Pegs, Setting};
use peg_core::{Discard, Game, Outcome, Recorder, Seed};
use peg_format::{Notes, replay_to_bytes};
use serde_json::Value;
use tempfile::TempDir;

use crate::PegCore;
use crate::board::{Board, scattered_aim};

/// A temporary folder of whole games, no two alike, with a ball in flight in every tick.
pub struct Replays {
    folder: TempDir,
    ticks: u64,
}

impl Replays {
    /// Games of ten balls on the standard board.
    pub fn ordinary(count: u32) -> Self {
        Self::of(&PegCore::level(&Board::standard()), count)
    }

    /// Games of fifty balls on a board of ten times as many pegs.
    pub fn long(count: u32) -> Self {
        let mut level = PegCore::level(&Board::new(1200));
        level.tuning[Setting::Balls] = 50.0;
        Self::of(&level, count)
    }

    /// Games of any level.
    pub fn of(level: &Level, count: u32) -> Self {
        let mut replays = Self { folder: TempDir::new().unwrap(), ticks: 0 };
        let mut shots = (0..).map(|n| Input::Fire(scattered_aim(n)));
        for n in 0..count {
            let mut run = Recorder::<Pegs>::new(level, Options::default(), Seed(n.into())).unwrap();
            while run.game().outcome() == Outcome::Playing {
                let shot = run.game().awaits_input().then(|| shots.next()).flatten();
                run.step(shot.as_slice(), &mut Discard);
            }
            replays.ticks += u64::from(run.game().tick().0);
            let bytes = replay_to_bytes(&run.replay(), &Notes::default()).unwrap();
            std::fs::write(replays.folder().join(format!("{n}.pegr")), bytes).unwrap();
        }
        replays
    }

    /// Where they are.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The length of them all together.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }
}

/// A call of `peg-replay`, as `cargo build --release` makes it from this checkout.
pub fn peg_replay() -> Command {
    let build = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release", "--package=peg-replay", "--message-format=json"])
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(build.status.success(), "peg-replay does not build");
    let mut messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter::<Value>();
    let program =
        messages.find_map(|message| message.ok()?["executable"].as_str().map(Command::new));
    program.expect("cargo names the binary")
}
