//! The busy frames of real games, with the backdrop, the board, the effects and the HUD.

use std::ops::Range;

use peg_benches::PegCore;
use peg_benches::board::{Board, fan};
use peg_benches::window::SIZE;
use peg_core::pegs::{Aim, Color, Input, Level, Options, PegState, Pegs};
use peg_core::{Discard, Game, Score, Seconds, Seed};
use peg_render::pegs::PegsView;
use peg_render::{Cache, Image, Painter, View};

use super::FRAME;
use crate::contest::Lap;

/// How many sparks, rings, flashes and words make a frame busy.
const BUSY: Range<usize> = 200..250;

/// Frames in a row are much alike, so only one in this many is drawn.
const SAMPLING: usize = 15;

/// A finale is long, so only one shot of the fan in this many is given one.
const FINALE_SAMPLING: usize = 8;

/// A lap draws a sample of the busy frames that the fan of shots gives, short of a finale.
pub(super) fn busy_frames() -> impl FnMut() -> Lap {
    let level = PegCore::level_with_powers(&Board::standard());
    let is_busy =
        |game: &Pegs, view: &PegsView| !game.is_finale() && BUSY.contains(&view.particle_count());
    laps("play", fan().flat_map(|aim| frames_of(&level, aim, is_busy)).collect())
}

/// A lap draws a sample of the frames of some finales, from the start of the drum roll until the
/// ball is in its pocket.
pub(super) fn finale_frames() -> impl FnMut() -> Lap {
    let is_dramatic = |game: &Pegs, view: &PegsView| {
        !game.balls().is_empty() && (game.is_finale() || view.paced(FRAME) < FRAME)
    };
    laps(
        "finale",
        fan()
            .step_by(FINALE_SAMPLING)
            .flat_map(|aim| frames_of(&won_by(aim), aim, is_dramatic))
            .collect(),
    )
}

fn laps(name: &str, frames: Vec<(Pegs, PegsView)>) -> impl FnMut() -> Lap + use<> {
    let frames: Vec<_> = frames.into_iter().step_by(SAMPLING).collect();
    println!("{name}: {} frames", frames.len());
    assert!(frames.len() >= fan().count(), "there are too few frames");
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

/// The board with powers, where the only orange peg is the first that this shot hits.
fn won_by(aim: Aim) -> Level {
    let mut level = PegCore::level_with_powers(&Board::standard());
    let mut game = Pegs::new(&level, &Options::default(), Seed(0)).unwrap();
    game.step(&[Input::Fire(aim)], &mut Discard);
    while game.shot_points() == Score(0) && !game.balls().is_empty() {
        game.step(&[], &mut Discard);
    }
    let first = game.peg_states().iter().position(|&state| state != PegState::Unlit);
    for peg in level.pegs.iter_mut().filter(|peg| peg.color == Color::Orange) {
        peg.color = Color::Green;
    }
    level.pegs[first.expect("every shot of the fan hits a peg")].color = Color::Orange;
    level
}

/// The frames of one shot that are `wanted`.
fn frames_of(
    level: &Level,
    aim: Aim,
    wanted: fn(&Pegs, &PegsView) -> bool,
) -> Vec<(Pegs, PegsView)> {
    let mut game = Pegs::new(level, &Options::default(), Seed(0)).unwrap();
    let (mut view, mut shot) = (PegsView::new(&game), Some(Input::Fire(aim)));
    let (mut frames, mut played) = (Vec::new(), Seconds(0.0));
    while shot.is_some() || !game.balls().is_empty() || !view.is_settled() {
        played.0 += view.paced(FRAME).0;
        for _ in game.tick().0..played.ticks().0 {
            let mut events = Vec::new();
            game.step(shot.take().as_slice(), &mut events);
            view.observe(&game, &events);
        }
        view.animate(&game, FRAME);
        if wanted(&game, &view) {
            frames.push((game.clone(), view.clone()));
        }
    }
    frames
}
