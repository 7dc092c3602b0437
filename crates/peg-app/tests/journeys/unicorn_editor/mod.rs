//! The editor of Unicorns. Each journey is judged by the files that it leaves.

mod building;
mod saving;
mod solving;
mod story;

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use egui::{Event, Pos2, TouchPhase, vec2};
use peg_core::unicorns::{Level, Tile, Unicorns};
use peg_format::Document;

use crate::author::{Author, Hand};
use crate::player::button;

const SKY: [&str; 3] = ["#######"; 3];

/// Only an arrow at the fork leads to the coin, and the way back from it leads to the goal.
const FORK: [&str; 3] = ["S.....G", "###.###", "###c###"];

/// An author with a level file open in the editor.
struct Easel {
    author: Author,
    file: PathBuf,
}

impl Deref for Easel {
    type Target = Author;

    fn deref(&self) -> &Author {
        &self.author
    }
}

impl DerefMut for Easel {
    fn deref_mut(&mut self) -> &mut Author {
        &mut self.author
    }
}

impl Easel {
    fn new(rows: &[&str]) -> Self {
        Self::with(Hand::Mouse, rows, r#""time_limit": 60"#)
    }

    /// The level is `levels/mine.json`, and has these other keys.
    fn with(hand: Hand, rows: &[&str], keys: &str) -> Self {
        let mut author = Author::at_the_menu(hand);
        let file = author.path("levels/mine.json");
        let level = format!(
            r#"{{"format": 1, "game": "unicorns", "name": "Mine", "tiles": {rows:?},
            "facing": "right", "unicorns": 1, "quota_percent": 100, {keys}}}"#
        );
        fs::write(&file, level).unwrap();
        author.app().edit(Some(&file)).unwrap();
        author.wait(0.4);
        Self { author, file }
    }

    /// Where the middle of a tile is, in points.
    fn at(&self, (x, y): (u8, u8)) -> Pos2 {
        let (map, size) = (self.widget("Map"), self.name_with("Size: "));
        let columns: f32 = size.split(' ').nth(1).unwrap().parse().unwrap();
        map.min + vec2(f32::from(x) + 0.5, f32::from(y) + 0.5) * map.width() / columns
    }

    /// Presses the button whose name holds these words.
    #[track_caller]
    fn choose(&mut self, words: &str) {
        let name = self.name_with(words);
        self.press(&name);
    }

    /// Presses on the first tile, jumps to each of the others, and lets go.
    fn stroke(&mut self, tiles: &[(u8, u8)]) {
        let places: Vec<_> = tiles.iter().map(|&tile| self.at(tile)).collect();
        let (first, last) = (places[0], places[places.len() - 1]);
        match self.hand {
            Hand::Mouse => {
                self.send([Event::PointerMoved(first), button(first, true)]);
                places.iter().for_each(|&at| self.send([Event::PointerMoved(at)]));
                self.send([button(last, false)]);
            }
            Hand::Finger => {
                self.touch(TouchPhase::Start, first);
                places.iter().for_each(|&at| self.touch(TouchPhase::Move, at));
                self.touch(TouchPhase::End, last);
            }
        }
        self.wait(0.1);
    }

    #[track_caller]
    fn put(&mut self, tool: &str, tile: (u8, u8)) {
        self.choose(tool);
        self.stroke(&[tile]);
    }

    fn right_click(&mut self, tile: (u8, u8)) {
        let at = self.at(tile);
        self.author.right_click(at);
        self.wait(0.1);
    }

    /// Saves, as a draft if need be, and reads the file.
    fn saved(&mut self) -> Level {
        self.press("Save");
        if self.sees("Save as a draft") {
            self.press("Save as a draft");
        }
        read(&self.file)
    }
}

fn read(path: &Path) -> Level {
    Document::open(path).unwrap().level::<Unicorns>().unwrap()
}

fn rows(Level { map, .. }: &Level) -> Vec<String> {
    let row = |y| (0..map.columns()).map(|x| map.get(Tile::new(x, y)).symbol()).collect();
    (0..map.rows()).map(row).collect()
}

#[test]
fn it_looks_as_it_should_and_fills_any_window() {
    let keys = r#""time_limit": 45, "clouds": [{"x": 5, "y": 2, "facing": "left"}],
        "decorations": [{"x": 0, "y": 2, "kind": "sun"}]"#;
    let mut easel = Easel::with(Hand::Mouse, &["S..c..f.G", "##.###.##", "##r....#c"], keys);
    easel.wait(0.6);
    crate::reference::assert_looks_like(&easel.screen, "unicorns-editor");
    easel.survives_any_size();
}
