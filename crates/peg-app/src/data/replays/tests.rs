use jiff::Timestamp;
use peg_core::pegs::{Color, Level, Options, Peg, Pegs};
use peg_core::{Outcome, Point, Recorder, Score, Seed};

use super::pruning::{CROWDED, KEPT};
use super::*;

fn run_on(name: &str) -> Replay<Pegs> {
    let mut level = Level::new(name);
    level.pegs.push(Peg::new(Point::new(400.0, 300.0), Color::Orange));
    let mut replay = Recorder::new(&level, Options::default(), Seed(0)).unwrap().replay();
    replay.result.outcome = Outcome::Lost;
    replay
}

fn count(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn any_name_stays_inside_the_folder_and_overwrites_nothing() {
    let data = tempfile::tempdir().unwrap();
    let replays = Replays::new(data.path());
    for name in ["../x", "../x", "CON", "a/b", "A/B", "🎯", ""] {
        replays.save(&Recording::played(run_on(name), Score(0), Assistance::None)).unwrap();
        replays.keep(None, &run_on("Level"), &Notes::default(), name).unwrap();
        replays.save_gif(name, b"GIF").unwrap();
    }
    assert_eq!([replays.folder(), data.path().join(GIFS)].map(|it| count(&it)), [14, 7]);
    assert_eq!(count(data.path()), 2);
}

#[test]
fn a_copy_that_is_kept_is_no_best_whatever_it_claims() {
    let data = tempfile::tempdir().unwrap();
    let replays = Replays::new(data.path());
    replays.save(&Recording::played(run_on("Usual"), Score(5), Assistance::None)).unwrap();
    let mut notes = Notes::default();
    notes.set(TOTAL, "9000");
    replays.keep(None, &run_on("Usual"), &notes, "A friend's").unwrap();

    let runs = replays.runs(usize::MAX);
    let best = runs.iter().zip(bests(&runs)).filter(|&(_, is_best)| is_best);
    assert_eq!(
        best.map(|(run, _)| &run.facts.as_ref().unwrap().title).collect::<Vec<_>>(),
        ["Usual"]
    );
}

#[test]
fn pruning_spares_the_best_high_scores_the_named_and_the_unreadable_but_not_the_assisted() {
    let data = tempfile::tempdir().unwrap();
    let replays = Replays::new(data.path());
    fs::create_dir(replays.folder()).unwrap();
    let path = |name: &str| replays.folder().join(format!("{name}.pegr"));
    let mut clock = 0..;
    let mut write = |name: &str, replay: &Replay<Pegs>, total: usize, mut notes: Notes| {
        notes.set(SAVED_AS, format!("{name}.pegr"));
        notes.set(TOTAL, total.to_string());
        notes.set(DATE, Timestamp::from_second(clock.next().unwrap()).unwrap().to_string());
        fs::write(path(name), peg_format::replay_to_bytes(replay, &notes).unwrap()).unwrap();
    };
    let (usual, mut win, mut assisted) = (run_on("Usual"), run_on("Usual"), Notes::default());
    win.result.outcome = Outcome::Won;
    assisted.mark_assisted();
    write("best", &usual, 9_000, Notes::default());
    write("equal", &usual, 9_000, Notes::default());
    write("best-win", &win, 1, Notes::default());
    write("assisted", &win, 99_000, assisted);
    write("only", &run_on("Rare"), 1, Notes::default());
    let mut high_score = Notes::default();
    high_score.set(HIGH_SCORE, "true");
    write("high-score", &usual, 1, high_score);
    write("named", &usual, 0, Notes::default());
    write("other", &usual, 0, Notes::default());
    (0..CROWDED).for_each(|number| write(&number.to_string(), &usual, number, Notes::default()));
    fs::rename(path("other"), path("renamed")).unwrap();
    fs::write(path("broken"), "not a replay").unwrap();
    // What was read before the naming must not be trusted after it.
    replays.runs(usize::MAX);
    replays.name(&path("named"), "Mine").unwrap();

    replays.prune();

    let spared = ["best", "best-win", "only", "high-score", "named", "renamed", "broken"];
    assert!(spared.iter().chain(&["50", "249"]).all(|name| path(name).exists()));
    assert!(!["equal", "assisted", "49"].iter().any(|name| path(name).exists()));
    assert_eq!(count(&replays.folder()), KEPT + spared.len());
}
