//! Profiles.

use peg_core::{Outcome, Score, Tick};
use peg_format::ErrorKind::{Invalid, Limit, WrongKind};
use peg_format::{Document, Error, HighScore, Merit, Profile, Record, Settings};

use crate::settings::SETTINGS;
use crate::support::refused;

pub(crate) const PROFILE: &str = include_str!("fixtures/format-1/profile.json");

fn profile(text: &str) -> Result<Profile, Error> {
    Profile::from_bytes("p.json", text.as_bytes())
}

#[test]
fn the_released_profile_opens_whole_and_is_written_back_the_same() {
    let profile = profile(PROFILE).unwrap();
    assert_eq!((profile.name(), profile.last_game()), ("Zoë \"初\"", Some("marbles")));
    let modes = ["chomp", "marbles", "pegs"].map(|game| profile.mode(game));
    assert_eq!(modes, [Some("plain"), Some("time"), None]);

    let counts = profile.records().map(|(game, level, it)| {
        (game, level, it.level_name(), [it.plays(), it.wins(), it.ticks()], it.stars())
    });
    assert_eq!(
        Vec::from_iter(counts),
        [
            ("chomp", "tea-table/plain", "Tea Table", [1, 0, 9_000], [false; 3]),
            ("later-game", "unknown", "", [u64::MAX, 0, 0], [false; 3]),
            ("marbles", "bowl/time", "Bowl", [2, 2, 10_800], [true, true, false]),
            ("pegs", "first-light", "First Light", [3, 2, 21_600], [true, false, true]),
            ("unicorns", "file-0123456789abcdef", "Hop", [4, 1, 4_800], [true, false, false]),
        ]
    );

    let plain = |total| HighScore::new(Score(total));
    let race = |time, total| HighScore::new(Merit::timed(Tick(time), Score(total)));
    let (mut remarked, mut dated) = (plain(2_340), plain(84_200));
    remarked.remark = Some("Survived 1:15".into());
    dated.date = Some("2026-12-25T10:00:00Z".into());
    dated.replay = Some("2026-12-25_10-00-00_pegs_first-light.pegr".into());
    assert_eq!(
        Vec::from_iter(profile.records().map(|(.., record)| record.scores())),
        [
            &[remarked][..],
            &[plain(-(1 << 53) - 1)],
            &[race(4_800, -7), race(6_000, 310)],
            &[dated, plain(1_500)],
            &[HighScore::new(Merit::with_time_left(Score(4), Tick(600)))],
        ]
    );

    assert_eq!(
        Vec::from_iter(profile.statistics()),
        [("pegs", "shots", 24), ("later-game", "laps", 7), ("pegs", "pegs hit", 161)]
    );
    assert_eq!(["pegs hit", "hats"].map(|name| profile.statistic("pegs", name)), [161, 0]);
    assert_eq!(profile.to_json().unwrap(), PROFILE);
}

#[test]
fn only_the_name_is_required() {
    let bare = r#"{"format": 1, "kind": "profile", "name": "Red", "last_game": null}"#;
    assert_eq!(profile(bare), Ok(Profile::new("Red")));
}

#[test]
fn the_quicker_race_is_the_better_and_the_score_only_breaks_a_tie() {
    let race = |ticks, total| Merit::timed(Tick(ticks), Score(total));
    let mut record = Record::default();
    for merit in [race(900, 500), race(600, -3), race(601, 9_000), race(600, 0), race(700, 1)] {
        record.enter(HighScore::new(merit));
    }
    let order: Vec<_> = record.scores().iter().map(HighScore::merit).collect();
    assert_eq!(
        order,
        [race(600, 0), race(600, -3), race(601, 9_000), race(700, 1), race(900, 500)]
    );
    assert!(record.has_room_for(race(899, -50)) && !record.has_room_for(race(901, 9_999)));
}

#[test]
fn the_time_left_only_breaks_a_tie() {
    let run = |home, ticks| Merit::with_time_left(Score(home), Tick(ticks));
    let mut record = Record::default();
    for merit in [run(4, 600), run(3, 9_000), run(4, 601), run(5, 0)] {
        record.enter(HighScore::new(merit));
    }
    let order: Vec<_> = record.scores().iter().map(HighScore::merit).collect();
    assert_eq!(order, [run(5, 0), run(4, 601), run(4, 600), run(3, 9_000)]);
}

#[test]
fn each_kind_of_file_is_told_from_the_others() {
    let as_settings = Settings::from_bytes("", br#"{"format": 2, "game": "pegs"}"#);
    refused(as_settings, WrongKind, &["not a settings file: it is a level"]);
    refused(profile(SETTINGS), WrongKind, &["not a profile: it is a settings file"]);
    refused(profile(" "), WrongKind, &["the file is empty"]);
    let as_level = Document::from_bytes("", PROFILE.as_bytes());
    refused(as_level, WrongKind, &["not a level: it is a profile"]);
    let misspelt = Document::from_bytes("", br#"{"format": 1, "kind": "setings"}"#);
    refused(misspelt, Invalid, &["did you mean \"settings\"?"]);
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (from, to, words) in [
        ("\"wins\": 2", "\"wnis\": 2", "did you mean \"wins\"?"),
        ("\"wins\": 2", "\"wins\": -2", "records[2].wins (line 10"),
        ("[1, 3]", "[1, 4]", "a whole number from 1 to 3, found 4"),
        ("84200", "1e19", "records[3].scores[0].total"),
        ("\"shots\"", "\"pegs hit\"", "the statistic \"pegs hit\" of pegs is listed twice"),
        ("later-game\", \"level\": \"unknown", "pegs\", \"level\": \"first-light", "listed twice"),
        ("chomp\", \"mode", "marbles\", \"mode", "the mode of marbles is listed twice"),
    ] {
        refused(profile(&PROFILE.replace(from, to)), Invalid, &[words]);
    }
}

#[test]
fn a_profile_that_is_past_a_limit_is_not_written() {
    refused(Profile::new("x".repeat(101)).to_json(), Limit, &["cannot save", "100 for a name"]);
}

#[test]
fn a_record_keeps_its_stars_and_its_five_best_scores_with_the_older_of_equals_first() {
    let mut record = Record::default();
    for (total, order) in [10, 50, 30, 50, 20, 5, 40].into_iter().zip(0..) {
        let mut score = HighScore::new(Score(total));
        score.date = Some(format!("{order}"));
        record.enter(score);
    }
    let order: Vec<_> = record.scores().iter().filter_map(|score| score.date.as_deref()).collect();
    assert_eq!(order, ["1", "3", "6", "2", "4"]);
    assert!(record.has_room_for(Score(21)) && !record.has_room_for(Score(20)));

    record.earn([true, false, false]);
    record.earn([false, false, true]);
    record.count_run("Level", Outcome::Lost, Tick(5));
    assert_eq!((record.stars(), record.is_completed()), ([true, false, true], false));
}
