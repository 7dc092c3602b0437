//! Finished runs on their way into profiles, through every fault of the disk.

use std::fs;
use std::path::Path;

use peg_core::pegs::{Color, Level, Options, Peg, Pegs};
use peg_core::{GameId, Outcome, Point, Recorder, Score, Tick};
use peg_format::{Document, Profile, Record};

use super::*;
use crate::data::{Assistance, Finished, Improvement, Recording};

const FILE: &str = "profiles/player.json";

fn start(data: &Path) -> Services {
    Services::new(Config { data_dir: data.into(), seed: None, muted: false }, Default::default())
}

fn win(total: i64) -> Finished {
    Finished {
        game: GameId::Pegs,
        level: "one".into(),
        level_name: "One".into(),
        outcome: Outcome::Won,
        ticks: Tick(100),
        merit: Score(total).into(),
        remark: None,
        qualifies: total > 0,
        stars: [true, false, false],
        assistance: Assistance::None,
        counts: vec![("pegs hit", 3)],
    }
}

fn finish(services: &mut Services, run: Finished) -> Option<Improvement> {
    let mut level = Level::new("One");
    level.pegs.push(Peg::new(Point::new(400.0, 300.0), Color::Orange));
    let seed = Seed(run.merit.total.0.unsigned_abs());
    let replay = Recorder::<Pegs>::new(&level, Options::default(), seed).unwrap().replay();
    services.end_run(Recording::played(replay, run.merit.total, run.assistance), None, Some(run))
}

fn saved(file: &Path) -> Record {
    Profile::open(file).unwrap().record("pegs", "one").unwrap().clone()
}

fn totals(record: &Record) -> Vec<i64> {
    record.scores().iter().map(|score| score.total.0).collect()
}

fn told(services: &Services, words: &str) -> bool {
    services.notices.messages().any(|message| message.contains(words))
}

#[test]
fn a_run_is_compared_with_those_before_and_its_replay_names_its_player() {
    let data = tempfile::tempdir().unwrap();
    let mut services = start(data.path());
    let first = Improvement { previous_best: None, is_best: true, stars_before: [false; 3] };
    assert_eq!(finish(&mut services, win(500)), Some(first));
    let equal = finish(&mut services, Finished { stars: [false, false, true], ..win(500) });
    let (previous_best, stars_before) = (Some(Score(500).into()), [true, false, false]);
    assert_eq!(equal, Some(Improvement { previous_best, is_best: false, stars_before }));

    let record = saved(&data.path().join(FILE));
    assert_eq!((record.wins(), record.ticks(), record.stars()), (2, 200, [true, false, true]));
    let replay = services.replays.find(record.scores()[0].replay.as_ref().unwrap()).unwrap();
    let (_, notes) = Document::open(&replay).unwrap().replay::<Pegs>().unwrap();
    assert_eq!((notes.get("player"), notes.get("high_score")), (Some("Player"), Some("true")));
}

#[test]
fn an_assisted_win_completes_the_level_and_earns_nothing_else() {
    let data = tempfile::tempdir().unwrap();
    let run = Finished { assistance: Assistance::Assisted, stars: [true; 3], ..win(500) };
    assert!(!finish(&mut start(data.path()), run).unwrap().is_best);
    let record = saved(&data.path().join(FILE));
    assert_eq!((record.is_completed(), record.stars(), record.best()), (true, [false; 3], None));
}

#[test]
fn a_lost_run_sets_a_high_score_and_an_abandoned_one_is_only_counted() {
    let data = tempfile::tempdir().unwrap();
    let mut services = start(data.path());
    finish(&mut services, Finished { outcome: Outcome::Lost, ..win(5) });
    finish(&mut services, Finished { outcome: Outcome::Playing, qualifies: false, ..win(9) });
    let record = saved(&data.path().join(FILE));
    assert_eq!((record.plays(), record.is_completed(), totals(&record)), (2, false, vec![5]));
}

#[test]
fn copies_of_the_game_that_save_at_once_lose_nothing() {
    let data = tempfile::tempdir().unwrap();
    let started = std::sync::Barrier::new(3);
    std::thread::scope(|threads| {
        for copy in 1..=3 {
            let (data, started) = (data.path(), &started);
            threads.spawn(move || {
                let mut services = start(data);
                started.wait();
                for run in 0..5 {
                    finish(&mut services, win(100 * run + copy)).unwrap();
                }
                while !services.profiles.is_saved() {
                    services.save_afresh();
                }
            });
        }
    });
    let record = saved(&data.path().join(FILE));
    assert_eq!((record.plays(), totals(&record)), (15, vec![403, 402, 401, 303, 302]));
    let profile = Profile::open(&data.path().join(FILE)).unwrap();
    assert_eq!(profile.statistics().collect::<Vec<_>>(), [("pegs", "pegs hit", 45)]);
}

#[test]
fn a_profile_that_could_not_be_saved_is_saved_later_with_all_its_runs() {
    let data = tempfile::tempdir().unwrap();
    let (mut services, file) = (start(data.path()), data.path().join(FILE));
    fs::create_dir(&file).unwrap();
    finish(&mut services, win(1)).unwrap();
    finish(&mut services, win(2)).unwrap();
    assert!(told(&services, "Not saved yet: your progress") && told(&services, "it is a folder"));
    fs::remove_dir(&file).unwrap();
    services.save_afresh();
    assert_eq!(totals(&saved(&file)), [2, 1]);
}

#[test]
fn runs_count_at_once_and_their_scores_lead_to_their_replays_once_those_are_saved() {
    let data = tempfile::tempdir().unwrap();
    let (mut services, replays) = (start(data.path()), data.path().join("replays"));
    fs::remove_dir(&replays).and_then(|()| fs::write(&replays, "")).unwrap();
    assert!([7, 8].iter().all(|&total| finish(&mut services, win(total)).unwrap().is_best));
    assert!(told(&services, "Not saved yet: 2 replays") && told(&services, "a file is in the way"));
    assert_eq!(totals(&saved(&data.path().join(FILE))), [8, 7]);

    let another = services.profiles.create("Another");
    services.choose_profile(&another);
    fs::remove_file(&replays).unwrap();
    services.save_afresh();
    let record = saved(&data.path().join(FILE));
    assert_eq!((record.plays(), totals(&record)), (2, vec![8, 7]));
    let seed_of = |score: &peg_format::HighScore| {
        let file = replays.join(score.replay.as_ref().unwrap());
        Document::open(&file).unwrap().replay::<Pegs>().unwrap().0.seed
    };
    assert_eq!(record.scores().iter().map(seed_of).collect::<Vec<_>>(), [Seed(8), Seed(7)]);
}

#[test]
fn a_file_that_is_damaged_or_deleted_during_play_is_made_again_from_memory() {
    let data = tempfile::tempdir().unwrap();
    let (mut services, file) = (start(data.path()), data.path().join(FILE));
    finish(&mut services, win(1));
    fs::write(&file, "{oops").unwrap();
    finish(&mut services, win(2));
    assert!(told(&services, "A damaged profile was set aside"));
    assert_eq!(fs::read(data.path().join("damaged/player.json")).unwrap(), b"{oops");
    fs::remove_file(&file).unwrap();
    finish(&mut services, win(3));
    assert_eq!(totals(&saved(&file)), [3, 2, 1]);
}

#[test]
fn a_file_that_a_newer_version_takes_over_is_left_to_it() {
    let data = tempfile::tempdir().unwrap();
    let (mut services, file) = (start(data.path()), data.path().join(FILE));
    finish(&mut services, win(1));
    fs::write(&file, r#"{"format": 5}"#).unwrap();
    finish(&mut services, win(2));
    assert!(told(&services, "made by a newer version"));
    assert_eq!(fs::read(&file).unwrap(), br#"{"format": 5}"#);
    assert_eq!(totals(&saved(&data.path().join("profiles/player-2.json"))), [2, 1]);
}

#[test]
fn any_name_is_just_a_name() {
    let data = tempfile::tempdir().unwrap();
    let mut services = start(data.path());
    let mut names = vec!["../x", "CON", "a/b", "A/B", "🎯", "\"\\\n", "Player", ".lock"];
    for name in &names {
        services.profiles.create(name);
    }
    services.save_afresh();
    let again = start(data.path());
    let mut found: Vec<_> = again.profiles.all().iter().map(|(_, it)| it.name()).collect();
    names.push("Player");
    names.sort_unstable();
    found.sort_unstable();
    assert_eq!(found, names);
}
