//! Watching, listing, keeping and filming runs.

mod attraction;
mod export;
mod keeping;
mod list;
mod watching;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use peg_core::pegs::{Aim, Color, Input, Level, Options, Peg, Pegs, Setting};
use peg_core::{Discard, Game, Outcome, Point, Recorder, Replay, Seed};
use peg_format::{Document, Notes};

use crate::author::{Author, Hand};

/// The ticks at which [`run`] misses, and at which it fires the shot that wins.
const MISS: u32 = 120;
const HIT: u32 = 900;

/// A win with the second shot, on a level of this name.
fn run(name: &str) -> Replay<Pegs> {
    let mut level = Level::new(name);
    level.pegs.push(Peg::new(Point::new(403.0, 300.0), Color::Orange));
    level.tuning[Setting::BucketWidth] = 0.0;
    let mut run = Recorder::<Pegs>::new(&level, Options::default(), Seed(1)).unwrap();
    while run.game().outcome() == Outcome::Playing {
        let aim = match run.game().tick().0 {
            MISS => Aim::from_hundredths(3000),
            HIT => Some(Aim::DOWN),
            _ => None,
        };
        run.step(aim.map(Input::Fire).as_slice(), &mut Discard);
    }
    assert_eq!(run.game().outcome(), Outcome::Won);
    run.replay()
}

fn write(path: &Path, replay: &Replay<Pegs>, notes: &[(&str, &str)]) {
    let mut all = Notes::default();
    notes.iter().for_each(|&(key, note)| all.set(key, note));
    fs::write(path, peg_format::replay_to_bytes(replay, &all).unwrap()).unwrap();
}

fn read(path: &Path) -> (Replay<Pegs>, Notes) {
    Document::open(path).unwrap().replay().unwrap()
}

impl Author {
    /// Watching a replay from outside the data folder, which has just been dropped on the window.
    fn watching(hand: Hand, replay: &Replay<Pegs>, notes: &[(&str, &str)]) -> Self {
        let mut author = Self::at_the_menu(hand);
        let file = author.outside_file();
        write(&file, replay, notes);
        author.drop_file(file);
        author.send([]);
        author
    }

    /// With [`run`] paused at its start.
    fn paused(hand: Hand) -> Self {
        let mut author = Self::watching(hand, &run("Two shots"), &[]);
        author.press("Pause");
        author.tap(egui::Key::Home);
        author
    }

    fn outside_file(&self) -> PathBuf {
        self.folder.path().join("friend.pegr")
    }

    /// The tick that the theatre says it shows.
    fn tick(&self) -> u32 {
        self.name_with("Tick ")["Tick ".len()..].parse().unwrap()
    }

    fn wait_until_still(&mut self) {
        self.wait_until(|author| author.redraw_after == Duration::MAX);
    }
}
