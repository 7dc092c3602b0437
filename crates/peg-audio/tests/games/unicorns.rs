//! Which sounds a game of Unicorns makes, heard by playing small levels.

use peg_audio::{Audible, Effect, Music, Pan, Sound, Step};
use peg_core::unicorns::{
    Arrow, Backdrop, Creature, Facing, Ground, Input, Level, Map, Placement, Speed, Tile, Unicorns,
};
use peg_core::{Game, Seconds, Seed, Tick};

use crate::{FRAME, news, play_out, steps};

/// A level of one row, with one unicorn and a minute to walk it.
fn lane(row: &str) -> Level {
    let mut map = Map::new(row.len() as u8, 1);
    for (symbol, x) in row.chars().zip(0..) {
        map.set(Tile::new(x, 0), Ground::from_symbol(symbol).unwrap());
    }
    let mut level = Level::new("Sounds", map);
    level.herd = 1;
    level
}

fn place(x: u8, facing: Facing) -> Input {
    Input::Place(Arrow { tile: Tile::new(x, 0), facing })
}

/// The sounds of a whole game that begins with `inputs`.
fn play(level: &Level, inputs: &[Input]) -> Vec<Sound> {
    play_out(&mut Unicorns::new(level, &Default::default(), Seed(0)).unwrap(), inputs)
}

fn rises(steps: &[Step]) -> bool {
    steps.is_sorted_by(|earlier, later| earlier < later)
}

#[test]
fn each_thing_done_to_an_arrow_sounds_different_and_on_its_own_side() {
    use Effect::{Erase, Refusal, Stamp, Swivel};
    for (x, is_left) in [(2, true), (16, false)] {
        let remove = Input::Remove(Tile::new(x, 0));
        let inputs =
            [place(x, Facing::Down), place(x, Facing::Up), remove, place(x + 1, Facing::Up)];
        let sounds = &play(&lane("S..c.............cG"), &inputs)[..4];
        assert_eq!(news(sounds), [Stamp, Swivel, Erase, Refusal]);
        assert!(sounds.iter().all(|sound| (sound.pan < Pan::CENTRE) == is_left));
        assert!(sounds[1].step > sounds[0].step, "up is higher than down");
    }
}

#[test]
fn a_map_of_any_width_is_panned_from_side_to_side() {
    for width in [5, 17, 39] {
        let level = lane(&format!("S{}G", ".".repeat(width - 2)));
        let pan = |x: usize| play(&level, &[place(x as u8, Facing::Right)])[0].pan.0;
        assert!(pan(1) < -0.2 && pan(width / 2).abs() < 0.01 && pan(width - 2) > 0.2, "{width}");
    }
}

#[test]
fn a_faster_speed_sounds_higher() {
    let changes: Vec<_> = Speed::ALL.iter().copied().map(Input::Speed).collect();
    let gaits = steps(Effect::Gait, &play(&lane("S.G"), &changes));
    assert!(gaits.len() == Speed::ALL.len() && rises(&gaits), "{gaits:?}");
}

#[test]
fn any_number_of_coins_rise_to_the_keynote_and_open_the_goal() {
    use Effect::{Coin, Home, Quota, Unlock, Win};
    for count in [1, 5, 38] {
        let sounds = play(&lane(&format!("S{}G", "c".repeat(count))), &[]);
        assert_eq!(news(&sounds), [vec![Coin; count], vec![Unlock, Home, Quota, Win]].concat());
        let coins = steps(Coin, &sounds);
        assert!(rises(&coins) && coins[count - 1].0.is_multiple_of(7), "{coins:?}");
    }
}

#[test]
fn each_unicorn_comes_home_a_note_higher_and_the_quota_is_called_once() {
    use Effect::{Home, Quota, Win};
    let mut level = lane("S..G");
    (level.herd, level.quota_percent) = (4, 50);
    let sounds = play(&level, &[]);
    assert_eq!(news(&sounds), [Home, Home, Quota, Home, Home, Win]);
    assert!(rises(&steps(Home, &sounds)));
}

#[test]
fn hooves_are_heard_where_an_arrow_turns_a_unicorn_and_not_a_cloud() {
    let mut level = lane("S.........G");
    level.time_limit = Seconds(5.0);
    level.clouds.push(Placement::new(Tile::new(9, 0), Facing::Left));
    let hooves = |inputs: &[Input]| steps(Effect::Hoof, &play(&level, inputs)).len();
    assert_eq!(hooves(&[place(7, Facing::Right), place(2, Facing::Right)]), 0);
    assert_eq!(hooves(&[place(7, Facing::Right), place(4, Facing::Left)]), 1);
}

#[test]
fn a_cloud_sounds_different_for_what_the_unicorn_has_taken() {
    use Effect::{Blaze, Faint, Home, Loss, Puff, Quota, Rainbow, Win};
    let meet = |row| {
        let mut level = lane(row);
        level.clouds.push(Placement::new(Tile::new(6, 0), Facing::Left));
        news(&play(&level, &[]))
    };
    assert_eq!(meet("S......G"), [Faint, Loss]);
    assert_eq!(meet("Sf.....G"), [Blaze, Home, Quota, Win]);
    assert_eq!(meet("Sr.....G"), [Rainbow, Puff, Home, Quota, Win]);
}

#[test]
fn an_effect_counts_down_the_scale_and_the_last_seconds_count_up_it() {
    use Effect::{Blaze, Fading, Hurry, Loss, Stamp, WearOff};
    let sounds = play(&lane("Sf..G"), &[place(3, Facing::Left)]);
    let countdown = [Stamp, Blaze, Fading, Fading, Fading, WearOff];
    assert_eq!(news(&sounds), [&countdown[..], &[Hurry; 10], &[Loss]].concat());
    assert_eq!(steps(Fading, &sounds), [3, 2, 1].map(Step));
    assert!(rises(&steps(Hurry, &sounds)));
}

#[test]
fn what_each_unicorn_sets_off_is_over_a_frame_before_the_next_at_full_speed() {
    let tile = Tick((Creature::PACES / Speed::Triple.paces()).into()).seconds().0;
    for effect in [Effect::Coin, Effect::Home, Effect::Hoof, Effect::Puff] {
        assert!(effect.length().as_secs_f64() <= tile - FRAME, "{effect:?}");
    }
}

#[test]
fn the_backdrop_chooses_the_music() {
    let pieces = Backdrop::ALL.iter().map(|&backdrop| {
        let mut level = lane("SG");
        level.backdrop = backdrop;
        Unicorns::new(&level, &Default::default(), Seed(0)).unwrap().music()
    });
    assert!(pieces.eq([Music::Jig, Music::Tango, Music::Ballad, Music::Orbit]));
}
