//! Whole journeys through the game, as a player makes them but with no window.

mod aiming;
mod files;
mod menus;
mod player;
mod time;
