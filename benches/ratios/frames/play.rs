//! The busy frames of real games, with the backdrop, the board, the effects and the HUD.

use std::ops::Range;

use peg_benches::PegCore;
use peg_benches::board::{Board, fan};
use peg_benches::window::SIZE;
use peg_core::pegs::{Input, Options, Pegs};
use peg_core::{Game, Seed};
use peg_render::pegs::PegsView;
use peg_render::{Cache, Image, Painter, View};

use super::FRAME;
use crate::contest::Lap;

/// How many sparks, rings, flashes and words make a frame busy.
const BUSY: Range<usize> = 200..250;

/// Frames in a row are much alike, so only one in this many is drawn.
const SAMPLING: usize = 15;

/// A lap draws a sample of the busy frames that the fan of shots gives.
pub(super) fn busy_frames() -> impl FnMut() -> Lap {
    let frames: Vec<_> = find_busy_frames().into_iter().step_by(SAMPLING).collect();
    println!("play: {} busy frames", frames.len());
    assert!(frames.len() >= fan().count(), "too few frames are busy");
    let (mut screen, mut cache) = (Image::new(SIZE), Cache::default());
    move || {
        Lap::of(|| {
            for (game, view) in &frames {
                view.draw(game, &mut Painter::new(screen.pixels_mut(), SIZE, &mut cache), 0.5);
            }
            frames.len() as u64
        })
    }
}

fn find_busy_frames() -> Vec<(Pegs, PegsView)> {
    let level = PegCore::level_with_powers(&Board::standard());
    let mut frames = Vec::new();
    for aim in fan() {
        let mut game = Pegs::new(&level, &Options::default(), Seed(0)).unwrap();
        let (mut view, mut shot) = (PegsView::new(&game), Some(Input::Fire(aim)));
        while shot.is_some() || !game.balls().is_empty() || !view.is_settled() {
            for _ in 0..FRAME.ticks().0 {
                let mut events = Vec::new();
                game.step(shot.take().as_slice(), &mut events);
                view.observe(&game, &events);
            }
            view.animate(&game, FRAME);
            if BUSY.contains(&view.particle_count()) {
                frames.push((game.clone(), view.clone()));
            }
        }
    }
    frames
}
