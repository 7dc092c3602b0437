//! The levels that ship with Peg Arcade, embedded in the binary, each with a bot's run of it.
//!
//! This crate is internal, and its API may change in any release.

mod names;

use peg_core::GameId;

pub use names::{Source, UnknownName};

/// One built-in level.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// The game that it is for.
    pub game: GameId,
    /// Its name on a command line and in saved data, and its files' without the extension.
    pub id: &'static str,
    /// A line that teaches what it brings in, if it brings in anything.
    pub lesson: Option<&'static str>,
    /// Its level file.
    pub level: &'static [u8],
    /// A replay file that wins it or, in a game that has no winning, goes a long way.
    pub proof: &'static [u8],
}

impl BuiltIn {
    /// The levels of one game, in the order that players meet them.
    pub fn of(game: GameId) -> impl Iterator<Item = &'static Self> + Clone {
        ALL.iter().filter(move |level| level.game == game)
    }
}

macro_rules! built_in {
    (@lesson) => { None };
    (@lesson $lesson:literal) => { Some($lesson) };
    ($($game:ident in $folder:literal: $($id:literal $(: $lesson:literal)?),+;)+) => {
        &[$($(BuiltIn {
            game: GameId::$game,
            id: $id,
            lesson: built_in!(@lesson $($lesson)?),
            level: include_bytes!(concat!($folder, "/", $id, ".json")),
            proof: include_bytes!(concat!($folder, "/", $id, ".pegr")),
        }),+),+]
    };
}

/// Every built-in level, in the order that players meet them.
pub const ALL: &[BuiltIn] = built_in! {
    Pegs in "pegs":
        // Dawn
        "first-light": "Aim, fire, and hit every orange peg to win",
        "snails-pace": "Skim a curve of bricks and the ball slides along it",
        "sunflower": "Blue pegs explode, and take their neighbours with them",
        "april-showers": "Pink pegs rain down four helper balls",
        "windmill": "Some pegs move: watch the guide, and time your shot",
        "beanstalk": "This board is tall: look down it before you fire",
        // Reef
        "rock-crab": "Stone never breaks, so bank your shots off it",
        "jellyfish": "Teal blocks are on springs, and throw the ball back up",
        "pufferfish": "Gray pegs can change the size of your ball",
        "ghost-ship": "Purple pegs bring a lost ball back at the top, once",
        "anglerfish": "Yellow pegs score 1,000, and can double the ball's speed",
        "anchors-aweigh",
        // Dunes
        "saguaro",
        "scarab",
        "ship-of-the-desert",
        "hourglass",
        "sidewinder",
        "powder-keg",
        // Aurora
        "snow-spirit",
        "reindeer",
        "emperor",
        "igloo",
        "downhill",
        "snowman",
        // Cosmos
        "shooting-star",
        "ringed-giant",
        "close-encounter",
        "spiral-galaxy",
        "orrery",
        "moonshot";
    Marbles in "marbles":
        // Workshop
        "mixing-bowl": "Drop a marble on two of its colour, and clear the bowl",
        "three-cups": "Join four or more at once for a Multi, worth 24",
        "marble-run": "Pop a pair and wait: the row closes up for a combo",
        // Glasshouse
        "toadstool": "Let go while you move, to throw a marble under the cap",
        "trellis": "Graze one marble on the way to another for a style bonus",
        "tulip": "Match a bomb, and it tosses the pile into new clusters",
        // Seaside
        "high-dive": "Springs throw a marble back: bounce it under the parasol",
        "sandcastle": "Use up a colour, and it is never dealt again",
        "big-wheel": "Keep the piles low: one that blocks the rail loses",
        // Lanterns
        "pagoda",
        "paper-lantern",
        "fireworks";
    Unicorns in "unicorns":
        // Day
        "sweetheart": "Put arrows on the path: take every coin, then go home",
        "flying-fish": "Where the way is blocked they turn left, else right, else back",
        "castle-in-the-air": "You have one arrow: take it back, and use it again",
        // Storm
        "umbrella": "Clouds catch unicorns: find a way that misses them",
        "storm-in-a-teapot": "Clouds obey arrows too, so send them out of the way",
        "heavy-weather": "Fire dries every cloud for 15 seconds",
        // Dusk
        "rainbows-end": "With the rainbow, unicorns burst the clouds they touch",
        "pinwheel": "Pause and turn an arrow mid-herd, to split the herd",
        "snail-mail": "Too far to trot: speed up, and the clock stays the same",
        // Space
        "ring-road": "In the open, only arrows and edges turn the herd",
        "afterburner": "A faster herd gets further before the fire goes out",
        "crown-of-stars": "Fire and rainbow, and not an arrow or a unicorn to spare";
    Bananas in "bananas":
        "brimstone-loop";
    Chomp in "chomp":
        "tea-table";
};
