//! Whole journeys through the game, as a player makes them but with no window.

mod aiming;
mod assistance;
mod author;
mod autosave;
mod campaign;
mod designer;
mod faults;
mod files;
mod first_person;
mod fixtures;
mod keyboard;
mod library;
mod looks;
mod marbles;
mod menus;
mod player;
mod profiles;
#[path = "../../../peg-render/tests/play/reference.rs"]
mod reference;
mod replays;
mod saving;
mod settings;
mod time;
mod typing;
mod unicorn_editor;
mod unicorns;
