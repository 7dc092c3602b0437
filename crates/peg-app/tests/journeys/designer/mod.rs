//! Every gesture of the designer, made with a mouse and with a finger. Each is judged by the level
//! that is saved afterwards.

mod arranging;
mod building;
mod level;
mod verdict;
mod view;

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use egui::{Event, Pos2, TouchPhase, pos2, vec2};
use peg_core::pegs::{Color, Level};

use crate::author::{Author, HANDS, Hand, read};
use crate::player::button;

/// Three green pegs, none in line with another.
const THREE: &str = r#""pegs": [{"x": 100, "y": 200, "color": "green"},
    {"x": 160, "y": 260, "color": "green"}, {"x": 300, "y": 380, "color": "green"}]"#;

const NONE: &str = r#""pegs": []"#;

/// An author with a level file open in the designer.
struct Desk {
    author: Author,
    file: PathBuf,
}

impl Deref for Desk {
    type Target = Author;

    fn deref(&self) -> &Author {
        &self.author
    }
}

impl DerefMut for Desk {
    fn deref_mut(&mut self) -> &mut Author {
        &mut self.author
    }
}

/// Makes a journey with each hand, starting from a level that has these keys.
fn with_each_hand(keys: &str, journey: impl Fn(&mut Desk)) {
    for hand in HANDS {
        println!("by {hand:?}");
        journey(&mut Desk::new(hand, keys));
    }
}

impl Desk {
    fn new(hand: Hand, keys: &str) -> Self {
        let mut author = Author::in_library(hand, &[]);
        author.press("Back");
        let file = author.write_level(keys);
        author.app().edit(Some(&file)).unwrap();
        author.wait(0.1);
        Self { author, file }
    }

    /// Where a point of the board is while the view is at the top and not zoomed in.
    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        let board = self.widget("Board");
        board.min + vec2(x, y) * board.width() / 800.0
    }

    fn hand_event(&mut self, phase: TouchPhase, at: Pos2) {
        match (self.hand, phase) {
            (Hand::Finger, _) => self.touch(phase, at),
            (Hand::Mouse, TouchPhase::Start) => {
                self.send([Event::PointerMoved(at), button(at, true)]);
            }
            (Hand::Mouse, TouchPhase::Move) => self.send([Event::PointerMoved(at)]),
            (Hand::Mouse, _) => self.send([button(at, false)]),
        }
    }

    /// Presses at the first place, passes through the rest and lets go at the last.
    fn stroke(&mut self, places: &[Pos2]) {
        self.hand_event(TouchPhase::Start, places[0]);
        for ends in places.windows(2) {
            for share in [0.3, 0.7, 1.0] {
                self.hand_event(TouchPhase::Move, ends[0].lerp(ends[1], share));
            }
        }
        self.hand_event(TouchPhase::End, places[places.len() - 1]);
        self.wait(0.1);
    }

    fn tap_board(&mut self, at: (f32, f32)) {
        self.stroke(&[self.at(at)]);
    }

    fn drag(&mut self, from: (f32, f32), to: (f32, f32)) {
        self.stroke(&[self.at(from), self.at(to)]);
    }

    /// Drags a widget to a point of the board.
    fn drag_handle(&mut self, name: &str, to: (f32, f32)) {
        self.stroke(&[self.widget(name).center(), self.at(to)]);
    }

    /// Drags a slider from near its start to this share of its width. At 0 or 1 it is past its end.
    fn slide(&mut self, name: &str, share: f32) {
        let slider = self.widget(name);
        let at = |share: f32| pos2(slider.left() + slider.width() * share, slider.bottom() - 5.0);
        self.stroke(&[at(0.15), at(share)]);
    }

    fn press_each(&mut self, names: &[&str]) {
        for name in names {
            self.stroke(&[self.widget(name).center()]);
        }
    }

    /// Saves, and reads what was saved.
    fn level(&mut self) -> Level {
        self.press_each(&["Save"]);
        read(&self.file)
    }

    fn places(&mut self) -> Vec<(f64, f64)> {
        self.level().pegs.iter().map(|peg| (peg.center.x, peg.center.y)).collect()
    }

    fn colors(&mut self) -> Vec<Color> {
        self.level().pegs.iter().map(|peg| peg.color).collect()
    }

    /// Checks that `gesture` changes the level, and that it is one step of the history.
    #[track_caller]
    fn one_step(&mut self, gesture: impl FnOnce(&mut Self)) -> Level {
        let before = self.level();
        gesture(self);
        let after = self.level();
        assert_ne!(after, before);
        self.press_each(&["Undo"]);
        assert_eq!(self.level(), before);
        self.press_each(&["Redo"]);
        assert_eq!(self.level(), after);
        after
    }
}
