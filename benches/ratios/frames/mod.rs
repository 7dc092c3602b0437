//! Whole frames at 1080p, beside a plain copy of one.

mod designer;
pub(crate) mod first_person;
mod play;

use std::hint::black_box;

use peg_benches::window::SIZE;
use peg_core::Seconds;
use peg_render::Size;

use self::designer::Designer;
use crate::contest::{Case, Contest, Lap};
use crate::table::Target;

const COPY: &str = "copy";

/// From one frame to the next.
const FRAME: Seconds = Seconds(1.0 / 60.0);

/// How many frames a lap is, where they are all alike.
const LAP: u64 = 30;

pub(crate) fn contest() -> Contest {
    let designer = |name, open: fn() -> Designer, target| {
        Case::new(name, move || laps(open().circling())).against(COPY, target)
    };
    let within = Target::AtMost(8.0);
    let cases = vec![
        Case::new(COPY, || laps(copying(SIZE))),
        Case::new("play, 200 particles", play::busy_frames).against(COPY, Target::AtMost(4.0)),
        Case::new("play, the finale", play::finale_frames).against(COPY, Target::AtMost(4.0)),
        designer("designer, pointing", || Designer::new(120), within),
        designer("designer, dragging 1 of 10,000", || Designer::new(10_000).holding(false), within),
        designer(
            "designer, dragging 1 of 100,000",
            || Designer::new(100_000).holding(false),
            within,
        ),
        designer(
            "designer, dragging all 10,000",
            || Designer::new(10_000).holding(true),
            Target::None,
        ),
    ];
    Contest { name: "frame", units: 1, cases }
}

fn copying(size: Size) -> impl FnMut() {
    let (from, mut to) = (vec![1u32; size.area()], vec![0u32; size.area()]);
    move || black_box(&mut to).copy_from_slice(black_box(&from))
}

fn laps(mut draw: impl FnMut()) -> impl FnMut() -> Lap {
    move || {
        Lap::of(|| {
            (0..LAP).for_each(|_| draw());
            LAP
        })
    }
}
