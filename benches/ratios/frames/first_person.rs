//! The busy frames of the 3D games at 720p on one core, beside a plain copy of one.

use std::time::Instant;

use peg_core::bananas::Bananas;
use peg_core::chomp::Chomp;
use peg_core::{Playback, Seconds};
use peg_format::{Document, Stored};
use peg_render::{Cache, Drawn, Image, Painter, Projector, Size, View};

use super::{COPY, copying, laps};
use crate::contest::{Case, Contest, Lap};
use crate::table::Target;

const SIZE: Size = Size::new(1280, 720);

/// A frame is taken from each of so many seconds of a replay.
const SECONDS: u32 = 120;

/// One in this many of those frames is busy: the slowest to draw.
const BUSY: usize = 4;

pub(crate) fn contest() -> Contest {
    let within = Target::AtMost(40.0);
    let cases = vec![
        Case::new(COPY, || laps(copying(SIZE))),
        Case::new("Bananas, one core", busy_frames::<Bananas>).against(COPY, within),
        Case::new("Chomp, one core", busy_frames::<Chomp>).against(COPY, within),
    ];
    Contest { name: "3D frame", units: 1, cases }
}

/// A lap draws the busy frames of the replay of the game's built-in level.
fn busy_frames<G>() -> impl FnMut() -> Lap
where
    G: Stored + Drawn<View: Clone>,
{
    let built_in = peg_levels::ALL.iter().find(|level| level.game == G::ID).unwrap();
    let (replay, _) =
        Document::from_bytes(built_in.id, built_in.proof).unwrap().replay::<G>().unwrap();
    let mut projector = Projector::new(Playback::new(&replay).unwrap());
    let mut frames = Vec::new();
    for second in 1..=SECONDS {
        projector.run_to(Seconds(second.into()).ticks());
        if !projector.playback().is_finished() {
            frames.push((projector.game().clone(), projector.view().clone()));
        }
    }

    // A cache cannot go to another thread, so this one becomes the only worker of a pool. That lasts
    // for good, which is why this contest is the last.
    thread_local! {
        static ONE_CORE: rayon::ThreadPool =
            rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build().unwrap();
    }
    ONE_CORE.with(|_| assert_eq!(rayon::current_num_threads(), 1));

    let (mut screen, mut cache) = (Image::new(SIZE), Cache::default());
    let mut draw = move |(game, view): &(G, G::View)| {
        view.draw(game, &mut Painter::new(screen.pixels_mut(), SIZE, &mut cache), 0.5);
    };
    frames.sort_by_cached_key(|frame| {
        let time = |_| {
            let start = Instant::now();
            draw(frame);
            start.elapsed()
        };
        (0..3).map(time).min()
    });
    let frames = frames.split_off(frames.len() - frames.len().div_ceil(BUSY));
    move || {
        Lap::of(|| {
            frames.iter().for_each(&mut draw);
            frames.len() as u64
        })
    }
}
