//! GIFs, decoded again and compared with the pictures that they stand for.

use std::ops::ControlFlow;

use peg_core::pegs::{Aim, Color, Input, Level, Options, Peg, Pegs, Setting};
use peg_core::{Discard, Game, Outcome, Playback, Point, Recorder, Seconds, Seed, Tick};
use peg_render::{Film, FilmError, Size, still};

const SIZE: Size = Size::new(320, 180);
const END: Tick = Tick(u32::MAX);

/// A win with one shot, which is fired after so long.
fn win_after(wait: Seconds) -> Playback<Pegs> {
    one_shot(wait, Point::new(403.0, 300.0))
}

/// A game of one shot straight down, on a level with one orange peg.
fn one_shot(wait: Seconds, peg: Point) -> Playback<Pegs> {
    let mut level = Level::new("Film");
    level.pegs.push(Peg::new(peg, Color::Orange));
    level.tuning[Setting::Balls] = 1.0;
    let mut run = Recorder::<Pegs>::new(&level, Options::default(), Seed(0)).unwrap();
    (0..wait.ticks().0).for_each(|_| run.step(&[], &mut Discard));
    run.step(&[Input::Fire(Aim::DOWN)], &mut Discard);
    while run.game().outcome() == Outcome::Playing {
        run.step(&[], &mut Discard);
    }
    Playback::new(&run.replay()).unwrap()
}

fn film(playback: &Playback<Pegs>, from: Tick, to: Tick) -> Film {
    Film::shoot(playback, from..=to, SIZE, |_| ControlFlow::Continue(())).unwrap()
}

/// What a viewer shows after each frame, as red, green, blue and alpha bytes.
fn pictures(film: &Film) -> Vec<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut screen = vec![0; 4 * SIZE.area()];
    let show = |frame: Result<gif::Frame, _>| {
        let frame = frame.unwrap();
        assert!(frame.palette.is_none(), "every frame has the one palette");
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let at = (top + index / width) * SIZE.width as usize + left + index % width;
            screen[4 * at..][..4].copy_from_slice(pixel);
        }
        screen.clone()
    };
    options.read_info(&film.bytes[..]).unwrap().into_iter().map(show).collect()
}

/// Each part of each pixel is near, and on average very near, to that of the still at `tick`.
#[track_caller]
fn assert_shows(picture: &[u8], playback: &Playback<Pegs>, tick: Tick) {
    let exact = still(playback.clone(), tick, SIZE).to_rgba();
    let errors = || picture.iter().zip(&exact).map(|(&a, &b)| u32::from(a.abs_diff(b)));
    let (mean, worst) = (errors().sum::<u32>() as f32 / exact.len() as f32, errors().max());
    assert!(mean < 4.0 && worst < Some(90), "off by {mean} on average and {worst:?} at worst");
}

#[test]
fn a_film_goes_from_the_start_of_a_run_to_its_final_score() {
    let run = win_after(Seconds(0.5));
    let pictures = pictures(&film(&run, Tick(0), END));
    assert_shows(&pictures[0], &run, Tick(0));
    assert_shows(pictures.last().unwrap(), &run, END);
}

#[test]
fn a_stretch_starts_and_ends_on_its_ticks_and_plays_at_the_speed_of_life() {
    let run = one_shot(Seconds(0.0), Point::new(200.0, 300.0));
    let film = film(&run, Tick(10), Tick(82));
    let pictures = pictures(&film);
    assert_shows(&pictures[0], &run, Tick(10));
    assert_shows(pictures.last().unwrap(), &run, Tick(82));
    // Six tenths of a second, and the last picture: once in motion, and then at rest.
    assert!((film.length.0 - (0.6 + 1.58)).abs() < 0.045, "{:?}", film.length);
}

#[test]
fn a_film_slows_down_for_the_last_orange_peg() {
    let [plain, slowed] = [200.0, 403.0]
        .map(|x| film(&one_shot(Seconds(0.0), Point::new(x, 300.0)), Tick(0), Tick(48)).length.0);
    assert!(slowed > plain + 0.8, "{slowed} s against {plain} s");
}

#[test]
fn what_stands_still_never_flickers_and_costs_nothing() {
    // A miss, because a finale darkens the whole board.
    let run = one_shot(Seconds(0.5), Point::new(200.0, 300.0));
    let (first, whole) = (film(&run, Tick(0), Tick(0)), film(&run, Tick(0), END));
    let (pictures, top_row) = (pictures(&whole), ..4 * SIZE.width as usize);
    assert!(pictures.iter().all(|picture| picture[top_row] == pictures[0][top_row]));
    assert!(whole.bytes.len() < first.bytes.len() * whole.frames as usize / 10);
}

#[test]
fn what_has_passed_leaves_no_trace() {
    let run = win_after(Seconds(0.5));
    let pictures = pictures(&film(&run, Tick(0), END));
    // The ball and the score cross these rows, below the cannon and above the peg.
    let across_the_board = |picture: &[u8]| {
        let rows = picture.chunks(4 * SIZE.width as usize).take(80).skip(35);
        rows.flat_map(|row| &row[4 * 60..4 * 260]).copied().collect::<Vec<_>>()
    };
    let rows: Vec<_> = pictures.iter().map(|picture| across_the_board(picture)).collect();
    assert!(rows.iter().any(|crossed| *crossed != rows[0]));
    assert!(rows.last() == rows.first());
}

#[test]
fn a_long_wait_for_the_player_is_hurried() {
    let [prompt, slow] = [0.0, 200.0].map(|wait| film(&win_after(Seconds(wait)), Tick(0), END));
    let added = slow.length.0 - prompt.length.0;
    assert!((1.0..2.5).contains(&added), "the wait took {added} s");
}

#[test]
fn progress_rises_to_the_whole_and_can_stop_the_work() {
    let (run, mut shares) = (win_after(Seconds(0.0)), Vec::new());
    let finished = Film::shoot(&run, Tick(0)..=END, Size::new(16, 16), |share| {
        shares.push(share);
        ControlFlow::Continue(())
    });
    assert!(finished.is_ok() && shares.is_sorted() && shares.last() == Some(&1.0));

    let stopped = Film::shoot(&run, Tick(0)..=END, SIZE, |share| {
        if share > 0.2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert!(matches!(stopped, Err(FilmError::Cancelled)));
}

#[test]
fn a_tall_level_holds_still_for_most_of_a_fall() {
    let mut level = Level::new("Shaft");
    (level.height, level.tuning[Setting::Gravity]) = (1800.0, 0.0);
    let wall = (0..30).map(|row| Point::new(100.0, f64::from(120 + 55 * row)));
    level.pegs.extend(wall.map(|at| Peg::new(at, Color::Orange)));
    let mut run = Recorder::<Pegs>::new(&level, Options::default(), Seed(0)).unwrap();
    run.step(&[Input::Fire(Aim::DOWN)], &mut Discard);
    (0..300).for_each(|_| run.step(&[], &mut Discard));

    // The column of pixels that runs down through the pegs.
    let column = |picture: &Vec<u8>| -> Vec<u8> {
        picture.chunks(4).skip(76).step_by(SIZE.width as usize).flatten().copied().collect()
    };
    let film = film(&Playback::new(&run.replay()).unwrap(), Tick(0), END);
    let columns: Vec<_> = pictures(&film).iter().map(column).collect();
    let moves = columns.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!((3..columns.len() / 2).contains(&moves), "{moves} of {}", columns.len());
}
