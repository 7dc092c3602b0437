//! Which sounds a game of Pegs makes, heard by playing small levels.

use peg_audio::{Effect, Pan, Sound, Step};
use peg_core::pegs::{Aim, Block, Color, Input, Level, Options, Peg, Pegs, Setting};
use peg_core::{Game, Point, Seed};

use crate::{news, only, play_out};

/// Just off the line of a shot straight down, so that the ball glances off to the left.
const IN_THE_WAY: Point = Point::new(405.0, 300.0);

/// A level with these pegs, no bucket, powers that always work, and an orange peg out of reach.
fn level(pegs: &[(Point, Color)]) -> Level {
    let mut level = Level::new("Sounds");
    level.pegs.push(Peg::new(Point::new(780.0, 120.0), Color::Orange));
    level.pegs.extend(pegs.iter().map(|&(center, color)| Peg::new(center, color)));
    level.tuning[Setting::BucketWidth] = 0.0;
    level.tuning[Setting::PowerChance] = 1.0;
    (level.tuning[Setting::LaunchSpeed], level.tuning[Setting::Bounce]) = (450.0, 0.8);
    level
}

fn with(mut level: Level, setting: Setting, value: f64) -> Level {
    level.tuning[setting] = value;
    level
}

/// The sounds of one shot straight down.
fn shoot(level: &Level) -> Vec<Sound> {
    shoot_in(&mut Pegs::new(level, &Options::default(), Seed(0)).unwrap())
}

fn shoot_in(game: &mut Pegs) -> Vec<Sound> {
    play_out(game, &[Input::Fire(Aim::DOWN)])
}

fn shoot_for(effect: Effect, level: &Level) -> Vec<Sound> {
    only(effect, &shoot(level))
}

#[track_caller]
fn check(level: &Level, expected: &[Effect]) {
    assert_eq!(news(&shoot(level)), expected);
}

#[test]
fn a_miss_is_only_the_cannon() {
    check(&level(&[]), &[Effect::Cannon]);
}

#[test]
fn each_power_follows_its_pegs_chime_with_its_own_sound() {
    for (color, power) in [
        (Color::Blue, Effect::Explosion),
        (Color::Gray, Effect::ShapeShift),
        (Color::Yellow, Effect::Flash),
        (Color::Pink, Effect::RainFire),
        (Color::Purple, Effect::Ghost),
    ] {
        check(&level(&[(IN_THE_WAY, color)]), &[Effect::Cannon, Effect::Peg, power]);
    }
}

#[test]
fn a_power_that_fails_is_silent() {
    for color in [Color::Gray, Color::Yellow] {
        let unlucky = with(level(&[(IN_THE_WAY, color)]), Setting::PowerChance, 0.0);
        check(&unlucky, &[Effect::Cannon, Effect::Peg]);
    }
}

#[test]
fn the_ghost_is_not_heard_unless_the_ball_comes_back() {
    let mut level = with(level(&[(IN_THE_WAY, Color::Purple)]), Setting::TimeLimit, 1.0);
    level.height = 5_000.0;
    check(&level, &[Effect::Cannon, Effect::Peg, Effect::Loss]);
}

#[test]
fn pegs_in_a_blast_do_not_chime() {
    let level = level(&[(IN_THE_WAY, Color::Blue), (Point::new(440.0, 320.0), Color::Green)]);
    check(&level, &[Effect::Cannon, Effect::Peg, Effect::Explosion]);
}

#[test]
fn the_bucket_a_win_and_a_loss_are_heard() {
    let bucket = with(with(level(&[]), Setting::BucketWidth, 100.0), Setting::BucketSweep, 0.0);
    check(&bucket, &[Effect::Cannon, Effect::FreeBall]);

    check(&with(level(&[]), Setting::Balls, 1.0), &[Effect::Cannon, Effect::Loss]);

    let mut last_orange = level(&[]);
    last_orange.pegs[0].center = IN_THE_WAY;
    let mut heard = news(&shoot(&last_orange));
    heard.retain(|&effect| effect != Effect::Rim);
    assert_eq!(heard, [Effect::Cannon, Effect::Peg, Effect::Fanfare, Effect::Pocket, Effect::Win]);
}

#[test]
fn the_buckets_rim_clangs() {
    let narrow = with(with(level(&[]), Setting::BucketWidth, 6.0), Setting::BucketSweep, 0.0);
    assert_eq!(shoot(&narrow)[1].effect, Effect::Rim);
}

#[test]
fn a_style_shot_is_heard() {
    let chain = [0.0, 40.0, 80.0].map(|aside| (Point::new(405.0 + aside, 300.0), Color::Blue));
    assert_eq!(shoot_for(Effect::Style, &level(&chain)).len(), 1);
}

#[test]
fn each_player_of_a_duel_is_called_on_a_note_of_their_own() {
    let mut game = Pegs::new(&level(&[]), &Options::DUEL, Seed(0)).unwrap();
    let [second, first] = [(); 2].map(|()| *shoot_in(&mut game).last().unwrap());
    assert_eq!([second.effect, first.effect], [Effect::Turn; 2]);
    assert_ne!(first.step, second.step);
}

#[test]
fn each_peg_of_a_shot_is_a_step_higher_and_panned_to_its_side() {
    let floor = (1..18).map(|i| (Point::new(f64::from(i) * 21.0, 500.0), Color::Green));
    let pegs: Vec<_> = floor.chain([(IN_THE_WAY, Color::Green)]).collect();
    let chimes = shoot_for(Effect::Peg, &level(&pegs));
    assert!(chimes.len() >= 3);
    for (hit, chime) in (0..).zip(&chimes) {
        assert_eq!(chime.step, Step(hit));
        assert_eq!(chime.pan > Pan::CENTRE, hit == 0, "only the first peg is right of the middle");
    }
}

#[test]
fn a_block_knocks_more_softly_as_the_ball_slows() {
    let mut level = with(level(&[]), Setting::Bounce, 0.5);
    level.blocks.push(Block::new(Point::new(400.0, 300.0)));
    let knocks = shoot_for(Effect::Block, &level);
    assert!(knocks.len() >= 2);
    assert!(knocks[0].loudness > knocks[1].loudness);
}
