//! Profiles and settings. The fixtures are each format as it was released, and never change.

use peg_core::{Outcome, Score, Tick};
use peg_format::{Document, Error, ErrorKind, HighScore, Merit, Profile, Record, Settings, limits};

const PROFILE: &str = include_str!("fixtures/profile-1.json");
const SECOND_PROFILE: &str = include_str!("fixtures/profile-2.json");
const THIRD_PROFILE: &str = include_str!("fixtures/profile-3.json");
const FOURTH_PROFILE: &str = include_str!("fixtures/profile-4.json");
const SECOND_SETTINGS: &str = include_str!("fixtures/settings-2.json");
const SETTINGS: &str = include_str!("fixtures/settings-1.json");

fn profile(text: &str) -> Result<Profile, Error> {
    Profile::from_bytes("p.json", text.as_bytes())
}

fn settings(text: &str) -> Result<Settings, Error> {
    Settings::from_bytes("s.json", text.as_bytes())
}

#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T, Error>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn the_first_profile_format_opens_whole_and_is_written_back_the_same() {
    let profile = profile(PROFILE).unwrap();
    let record = profile.record("pegs", "first-light").unwrap();
    assert_eq!((profile.name(), record.level_name()), ("Zoë \"初\"", "First Light"));
    assert_eq!((record.plays(), record.wins(), record.ticks()), (3, 2, 21_600));
    assert_eq!((record.stars(), record.best()), ([true, false, true], Some(Score(84_200))));
    let unknown = profile.record("later-game", "unknown").unwrap();
    assert_eq!((unknown.plays(), unknown.best()), (u64::MAX, Some(Score(-(1 << 53) - 1))));
    assert_eq!(profile.statistics().last(), Some(("pegs", "pegs hit", 161)));
    assert_eq!(profile.to_json().unwrap(), PROFILE);
}

#[test]
fn the_first_settings_format_opens_whole_and_is_written_back_the_same() {
    let it = settings(SETTINGS).unwrap();
    assert_eq!((it.music, it.effects, it.profile.as_deref()), (35, 80, Some("player.json")));
    assert!(it.muted && it.full_screen && it.reduced_motion && !it.aim_guide);
    assert_eq!(it.to_json().unwrap(), SETTINGS);
    assert_eq!(settings(r#"{"kind": "settings", "format": 1}"#).unwrap(), Settings::default());
}

#[test]
fn the_second_profile_format_holds_the_choice_of_game_and_mode_and_the_times_of_races() {
    let profile = profile(SECOND_PROFILE).unwrap();
    assert_eq!((profile.last_game(), profile.mode("marbles")), (Some("marbles"), Some("time")));
    let best = profile.record("marbles", "bowl/time").unwrap().best_merit();
    assert_eq!(best, Some(Merit::timed(Tick(4_800), Score(-7))));
    assert_eq!(profile.to_json().unwrap(), SECOND_PROFILE);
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
fn the_third_profile_format_holds_the_time_left_which_only_breaks_a_tie() {
    let run = |home, ticks| Merit::with_time_left(Score(home), Tick(ticks));
    let profile = profile(THIRD_PROFILE).unwrap();
    assert_eq!(profile.to_json().unwrap(), THIRD_PROFILE);
    let counts = ["coins collected", "hats"].map(|name| profile.statistic("unicorns", name));
    assert_eq!(counts, [7, 0]);

    let mut record = profile.record("unicorns", "detour").unwrap().clone();
    for merit in [run(3, 9_000), run(4, 601), run(5, 0)] {
        record.enter(HighScore::new(merit));
    }
    let order: Vec<_> = record.scores().iter().map(HighScore::merit).collect();
    assert_eq!(order, [run(5, 0), run(4, 601), run(4, 600), run(3, 9_000)]);
}

#[test]
fn the_fourth_profile_format_holds_a_remark_on_a_score() {
    let profile = profile(FOURTH_PROFILE).unwrap();
    let score = &profile.record("chomp", "tea-table/plain").unwrap().scores()[0];
    assert_eq!((score.total, score.remark.as_deref()), (Score(2_340), Some("Survived 1:15")));
    assert_eq!(profile.to_json().unwrap(), FOURTH_PROFILE);
}

#[test]
fn the_second_settings_format_holds_those_of_the_first_person() {
    let looking = |it: Settings| (it.sensitivity, it.field_of_view, it.inverted_look, it.head_bob);
    assert_eq!(looking(settings(SETTINGS).unwrap()), (100, 80, false, true));
    assert_eq!(looking(settings(SECOND_SETTINGS).unwrap()), (250, 96, true, false));
    assert_eq!(settings(SECOND_SETTINGS).unwrap().to_json().unwrap(), SECOND_SETTINGS);
    refused(settings(&SECOND_SETTINGS.replace("96", "180")), ErrorKind::Invalid, "from 66 to 110");
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let forms: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| format!("// mine\n{}", text.replace("\n}", ", /* the end */\n}")).into(),
        |text| text.replace(": 35,", ": 3.5e1,").replace("615,", "615.00,").into(),
        |text| {
            text.replace(": \"pegs\"", ": \" Pegs\"").replace(": \"profile", ": \"PROFILE").into()
        },
    ];
    for form in forms {
        assert_eq!(Profile::from_bytes("", &form(PROFILE)), profile(PROFILE));
        assert_eq!(Settings::from_bytes("", &form(SETTINGS)), settings(SETTINGS));
    }
}

#[test]
fn a_newer_format_is_refused_as_that_whatever_its_keys() {
    let newer = |text: &str| text.replace("\"format\": 1", "\"hat\": 1, \"format\": 5");
    refused(profile(&newer(PROFILE)), ErrorKind::Newer, "p.json: format (line 2");
    refused(settings(&newer(SETTINGS)), ErrorKind::Newer, "it has settings format 5");
}

#[test]
fn each_kind_of_file_is_told_from_the_others() {
    let level = r#"{"format": 2, "game": "pegs"}"#;
    refused(profile(SETTINGS), ErrorKind::WrongKind, "not a profile: it is a settings file");
    refused(settings(level), ErrorKind::WrongKind, "not a settings file: it is a level");
    refused(profile(" "), ErrorKind::WrongKind, "the file is empty");
    let as_level = Document::from_bytes("", PROFILE.as_bytes());
    refused(as_level, ErrorKind::WrongKind, "not a level: it is a profile");
    let misspelt = Document::from_bytes("", br#"{"format": 1, "kind": "setings"}"#);
    refused(misspelt, ErrorKind::Invalid, "did you mean \"settings\"?");
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (from, to, words) in [
        ("\"wins\": 2", "\"wnis\": 2", "did you mean \"wins\"?"),
        ("\"wins\": 2", "\"wins\": -2", "records[1].wins (line 5"),
        ("[1, 3]", "[1, 4]", "a whole number from 1 to 3, found 4"),
        ("84200", "1e19", "records[1].scores[0].total"),
        ("\"shots\"", "\"pegs hit\"", "the statistic \"pegs hit\" of pegs is listed twice"),
        ("later-game\", \"level\": \"unknown", "pegs\", \"level\": \"first-light", "listed twice"),
    ] {
        refused(profile(&PROFILE.replace(from, to)), ErrorKind::Invalid, words);
    }
    refused(settings(&SETTINGS.replace("35", "135")), ErrorKind::Invalid, "from 0 to 100");
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_refused() {
    for end in 0..PROFILE.trim_end().len() {
        assert!(Profile::from_bytes("", &PROFILE.as_bytes()[..end]).is_err(), "at {end}");
    }
}

#[test]
fn what_is_past_a_limit_is_not_written() {
    refused(Profile::new("x".repeat(101)).to_json(), ErrorKind::Limit, "limit of 100 for a name");
    let mut full = Profile::new("");
    for level in 0..limits::RECORDS {
        full.record_mut("pegs", &level.to_string());
    }
    assert_eq!(profile(&full.to_json().unwrap()).unwrap(), full);
    full.record_mut("pegs", "one more");
    refused(full.to_json(), ErrorKind::Limit, "limit of 20000 records");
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
