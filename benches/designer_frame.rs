//! A whole frame of the designer with its panels, at 1080p, beside a plain copy of the frame.

use std::hint::black_box;
use std::time::Instant;

use criterion::Criterion;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2};
use peg_app::{App, Config};
use peg_benches::PegCore;
use peg_benches::board::Board;
use peg_core::pegs::Pegs;
use peg_render::{Image, Size};
use tempfile::TempDir;

const SIZE: Size = Size::new(1920, 1080);

/// Where the standard board's first peg is drawn at that size.
const FIRST_PEG: Pos2 = pos2(264.0, 505.0);

/// How many turns each case gets for the closing table, and how many frames a turn is.
const ROUNDS: usize = 11;
const FRAMES: u32 = 30;

type DrawFrame = Box<dyn FnMut()>;

struct Designer {
    app: App,
    screen: Image,
    frames: u32,
    _folder: TempDir,
}

impl Designer {
    fn new(pegs: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("standard.json");
        std::fs::write(
            &file,
            peg_format::level_to_json::<Pegs>(&PegCore::level(&Board::new(pegs))).unwrap(),
        )
        .unwrap();
        let mut app = App::new(Config { data_dir: folder.path().into(), seed: None, muted: true });
        app.edit(Some(&file)).unwrap();
        let mut designer = Self { app, screen: Image::new(SIZE), frames: 0, _folder: folder };
        designer.frame(Vec::new());
        designer
    }

    /// Returns the window's title.
    fn frame(&mut self, events: Vec<Event>) -> String {
        self.frames += 1;
        let input = RawInput {
            events,
            time: Some(f64::from(self.frames) / 60.0),
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SIZE.vector())),
            ..RawInput::default()
        };
        self.app.frame(input, self.screen.pixels_mut(), SIZE).title
    }

    /// Takes hold of the first peg, or of them all, having checked that a drag from there edits the level.
    fn holding(mut self, all: bool) -> Self {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let shortcut = |key| {
            [true, false]
                .map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Modifiers::COMMAND,
                })
                .to_vec()
        };
        let aside = FIRST_PEG - egui::vec2(0.0, 40.0);
        self.frame(vec![button(FIRST_PEG, true), Event::PointerMoved(aside), button(aside, false)]);
        assert!(self.frame(Vec::new()).contains('*'), "the drag missed its peg");
        self.frame(shortcut(Key::Z));
        if all {
            self.frame(shortcut(Key::A));
        }
        self.frame(vec![button(FIRST_PEG, true), Event::PointerMoved(aside)]);
        self
    }

    /// Draws frames in which the pointer circles the first peg.
    fn circling(mut self) -> DrawFrame {
        Box::new(move || {
            let at = FIRST_PEG + egui::Vec2::angled(self.frames as f32 / 9.0) * 60.0;
            self.frame(vec![Event::PointerMoved(at)]);
        })
    }
}

fn main() {
    let (from, mut to) = (vec![1u32; SIZE.area()], vec![0u32; SIZE.area()]);
    let mut cases: Vec<(&str, DrawFrame)> = vec![
        (
            "copying the frame",
            Box::new(move || black_box(&mut to).copy_from_slice(black_box(&from))),
        ),
        ("pointing, 120 pegs", Designer::new(120).circling()),
        ("dragging one of 10,000", Designer::new(10_000).holding(false).circling()),
        ("dragging one of 100,000", Designer::new(100_000).holding(false).circling()),
        ("dragging all of 10,000", Designer::new(10_000).holding(true).circling()),
    ];

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("designer frame");
    for (name, frame) in &mut cases {
        group.bench_function(*name, |bencher| bencher.iter(&mut *frame));
    }
    group.finish();

    // The cases take turns, so that a busy spell of the machine slows them alike.
    let mut times = vec![Vec::new(); cases.len()];
    for _ in 0..ROUNDS {
        for ((_, frame), times) in cases.iter_mut().zip(&mut times) {
            let start = Instant::now();
            (0..FRAMES).for_each(|_| frame());
            times.push(start.elapsed() / FRAMES);
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    for ((name, _), turns) in cases.iter().zip(&times) {
        let median = turns[ROUNDS / 2];
        println!(
            "{name:26}{median:10.2?} a frame{:8.1}x",
            median.div_duration_f64(times[0][ROUNDS / 2])
        );
    }
}
