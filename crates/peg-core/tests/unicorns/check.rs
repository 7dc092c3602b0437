//! What `check` says of a level.

use peg_core::unicorns::{
    Decoration, Facing, Level, Map, Motif, Options, Placement, Tile, Unicorns,
};
use peg_core::{Game, Seconds, Seed, Severity};

use crate::scene::level;

#[track_caller]
fn assert_only(level: &Level, severity: Severity, expected: &str) {
    let problems = Unicorns::check(level);
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert!(problems[0].to_string().contains(expected), "{problems:?}");
    assert_eq!(problems[0].severity, severity);
    let is_playable = Unicorns::new(level, &Options::default(), Seed(0)).is_ok();
    assert_eq!(is_playable, severity == Severity::Warning);
}

#[test]
fn a_sound_level_has_no_problems() {
    assert_eq!(Unicorns::check(&level("S..c..f.G ###v##### ###r#####")), []);
}

#[test]
fn a_map_has_one_start_and_one_goal_and_all_that_is_needed_can_be_reached() {
    for (rows, expected) in [
        ("..G", "tiles: there is no start (S)"),
        ("S..", "tiles: there is no goal (G)"),
        ("S.G .S.", "tiles[1]: there is a second start at row 2, column 2 (x 1, y 1)"),
        ("SG.G", "a second goal at row 1, column 4"),
        ("S.#G", "no unicorn can reach the goal at row 1, column 4"),
        ("S.G# ###c", "tiles[1]: no unicorn can reach the coin at row 2, column 4 (x 3, y 1)"),
    ] {
        assert_only(&level(rows), Severity::Error, expected);
    }
    assert_only(&level("S.G#f"), Severity::Warning, "no unicorn can reach the fire");
}

#[test]
fn a_path_that_joins_only_where_no_arrow_can_stand_is_out_of_reach() {
    // Every unicorn crosses the goal straight, so none ever takes the branch below it.
    let level = level("S.G. ##.# ##c#");
    assert_eq!(level.unreachable(), [Tile::new(2, 1), Tile::new(2, 2)]);
    assert_only(&level, Severity::Error, "the coin at row 3");
    assert_eq!(self::level("S.G ##. ##c").unreachable(), []);
    assert_eq!(self::level("S.cG ##.# ##c#").unreachable(), []);
}

#[test]
fn a_cloud_starts_on_a_path_that_leads_somewhere() {
    for (x, expected) in
        [(3, "not on a path"), (9, "not on a path"), (0, "on the start"), (4, "no path to")]
    {
        let mut level = level("S.G#.");
        level.clouds.push(Placement::new(Tile::new(x, 0), Facing::Up));
        assert_only(&level, Severity::Error, expected);
    }
}

#[test]
fn a_decoration_off_the_map_is_only_a_warning() {
    let mut level = level("S.G");
    level.decorations.push(Decoration::new(Tile::new(3, 0), Motif::Moon));
    assert_only(&level, Severity::Warning, "decorations[0]: the moon at row 1, column 4");
}

#[test]
fn each_setting_and_size_has_its_range() {
    type Change = fn(&mut Level);
    let changes: [(Change, &str); 9] = [
        (|it| it.herd = 0, "unicorns: 0 is out of range; it must be from 1 to 50"),
        (|it| it.herd = 51, "unicorns: 51"),
        (|it| it.quota_percent = 0, "quota_percent: 0"),
        (|it| it.quota_percent = 101, "from 1 to 100"),
        (|it| it.time_limit = Seconds(f64::NAN), "time_limit: NaN"),
        (|it| it.time_limit = Seconds(600.5), "from 5 to 600"),
        (|it| it.arrows = 21, "arrows: 21 is out of range; it must be from 0 to 20"),
        (|it| it.map = Map::new(41, 1), "41 columns are over the limit of 40"),
        (|it| it.clouds = vec![it.clouds[0]; 51], "51 clouds are over the limit of 50"),
    ];
    for (change, expected) in changes {
        let mut level = level("S.>G");
        change(&mut level);
        assert_only(&level, Severity::Error, expected);
    }
}
