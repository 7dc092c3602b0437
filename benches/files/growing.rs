//! Sound files of a usual size, and of ten times that, as far as their limits allow.

use std::f64::consts::TAU;

use peg_core::pegs::{Aim, Input, Options, Pegs};
use peg_core::{Discard, Recorder, Seed, TICKS_PER_SECOND};
use peg_format::{Document, Notes, replay_to_bytes};

pub(crate) struct Series {
    /// The kind of file, and what its size counts.
    pub name: &'static str,
    pub command: &'static [&'static str],
    pub sizes: &'static [usize],
    pub make: fn(usize) -> Vec<u8>,
}

const CHECK: &[&str] = &["check"];

pub(crate) const SERIES: &[Series] = &[
    Series {
        name: "Pegs: pegs",
        command: CHECK,
        sizes: &[100, 1_000, 10_000, 100_000],
        make: pegs,
    },
    Series { name: "Marbles: marbles", command: CHECK, sizes: &[100, 1_000], make: marbles },
    Series { name: "Unicorns: tiles", command: CHECK, sizes: &[96, 960], make: unicorns },
    Series { name: "Bananas: waves", command: CHECK, sizes: &[50, 500], make: bananas },
    Series { name: "Chomp: tiles", command: CHECK, sizes: &[121, 1_089], make: chomp },
    Series {
        name: "Profile: records",
        command: CHECK,
        sizes: &[200, 2_000, 20_000],
        make: profile,
    },
    Series {
        name: "Replay: minutes",
        command: &["verify", "--jobs=1"],
        sizes: &[5, 50],
        make: replay,
    },
];

fn level(game: &str, keys: &str) -> Vec<u8> {
    format!(r#"{{"format": 1, "game": "{game}", "name": "Large", {keys}}}"#).into()
}

fn list(count: usize, item: impl FnMut(usize) -> String) -> String {
    format!("[{}]", (0..count).map(item).collect::<Vec<_>>().join(",\n"))
}

/// Rows of `columns` letters, as many as make `count` tiles.
fn tiles(count: usize, columns: usize, letter: impl Fn(usize, usize) -> char) -> String {
    list(count / columns, |y| {
        format!("\"{}\"", String::from_iter((0..columns).map(|x| letter(x, y))))
    })
}

/// Twenty to a row, on a board that is tall enough.
fn pegs(count: usize) -> Vec<u8> {
    let pegs = list(count, |it| {
        format!(r#"{{"x": {}, "y": {}, "color": "orange"}}"#, 40 + it % 20 * 38, 150 + it / 20 * 40)
    });
    let height = 600 + count * 2;
    level(
        "pegs",
        &format!(r#""height": {height}, "pegs": {pegs}, "tuning": {{"time_limit": 3600}}"#),
    )
}

/// Rows that already lie packed on the floor, with no two neighbours of a colour.
fn marbles(count: usize) -> Vec<u8> {
    const COLORS: [&str; 6] = ["red", "yellow", "green", "blue", "purple", "white"];
    let marbles = list(count, |it| {
        let (column, row) = (it % 49, it / 49);
        let (x, y) =
            (8.1 + 16.15 * column as f64 + 8.07 * (row % 2) as f64, 591.9 - 14.0 * row as f64);
        format!(r#"{{"x": {x:.2}, "y": {y:.2}, "color": "{}"}}"#, COLORS[(column + 3 * row) % 6])
    });
    level("marbles", &format!(r#""marbles": {marbles}, "tuning": {{"radius": 8}}"#))
}

/// An open field of coins.
fn unicorns(count: usize) -> Vec<u8> {
    let columns = if count < 500 { 12 } else { 40 };
    let tiles = tiles(count, columns, |x, y| match y * columns + x {
        0 => 'S',
        last if last == count - 1 => 'G',
        _ => 'c',
    });
    let rules = r#""facing": "right", "unicorns": 10, "quota_percent": 50, "time_limit": 600"#;
    level("unicorns", &format!(r#""tiles": {tiles}, {rules}"#))
}

/// A round track with a wave every 19 metres, and two points of road for every five waves.
fn bananas(count: usize) -> Vec<u8> {
    let (points, radius) = (count * 2 / 5, count as f64 * 3.1);
    let road = list(points, |it| {
        let (z, x) = (TAU * it as f64 / points as f64).sin_cos();
        format!(r#"{{"x": {:.2}, "z": {:.2}, "zone": "town"}}"#, radius * x, radius * z)
    });
    let waves = list(count, |it| {
        format!(r#"{{"at": {}, "kind": "robber", "from": {{"ahead": 40}}}}"#, 19 * it)
    });
    level("bananas", &format!(r#""goals": [100], "road": {road}, "waves": {waves}"#))
}

/// A ladder of corridors, whose long walls give enemies somewhere to appear.
fn chomp(count: usize) -> Vec<u8> {
    let side = count.isqrt();
    let tiles = tiles(count, side, |x, y| match (x, y) {
        (1, 1) => 'S',
        _ if x % (side - 1) == 0 || y % (side - 1) == 0 => '#',
        _ if y % 2 == 0 && (2..side - 2).contains(&x) => '#',
        _ => '.',
    });
    level("chomp", &format!(r#""tiles": {tiles}, "facing": "right""#))
}

/// Records of five dated scores each.
fn profile(count: usize) -> Vec<u8> {
    let scores = list(5, |it| format!(r#"{{"total": {it}, "date": "2026-12-25T10:00:00Z"}}"#));
    let records = list(count, |it| {
        format!(r#"{{"game": "pegs", "level": "{it}", "plays": 5, "scores": {scores}}}"#)
    });
    format!(r#"{{"format": 1, "kind": "profile", "name": "Large", "records": {records}}}"#).into()
}

/// A run of Pegs in which the cannon turns on every tick.
fn replay(minutes: usize) -> Vec<u8> {
    let level = Document::from_bytes("", &pegs(100)).unwrap().level::<Pegs>().unwrap();
    let mut run = Recorder::<Pegs>::new(&level, Options::default(), Seed(0)).unwrap();
    for hundredths in (-8_000..8_000).cycle().take(minutes * 60 * TICKS_PER_SECOND as usize) {
        run.step(&[Input::Aim(Aim::from_hundredths(hundredths).unwrap())], &mut Discard);
    }
    replay_to_bytes(&run.replay(), &Notes::default()).unwrap()
}
