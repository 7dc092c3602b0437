//! A disk that is full or read-only. Each fault is the system's own, and bites root too.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, SystemTime};

use caps::{CapSet, Capability};
use egui::{Key, Modifiers};
use peg_app::Request;
use peg_core::Outcome;
use peg_core::pegs::Pegs;
use peg_format::{Document, Profile, Settings};
use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};

use super::{assert_told, contents};
use crate::author::{Author, Hand};
use crate::player::Player;

/// It is set for a test that runs in a process of its own, and holds a folder for it.
const CHILD: &str = "PEG_TEST_CHILD";

/// A write gets this many bytes in before the disk is full.
const ROOM: u64 = 16;

/// Runs one of these tests in a new process, after a line of shell. A limit on the size of files
/// holds for a whole process, and would fail the tests on its other threads.
fn run_apart(test: &str, shell: &str, folder: &Path) -> Output {
    let mut child = Command::new("sh");
    child.args(["-c", &format!(r#"{shell}; exec "$0" --exact faults::disks::{test}"#)]);
    child.arg(std::env::current_exe().unwrap()).env(CHILD, folder).output().unwrap()
}

fn set_full(is_full: bool) {
    let Rlimit { maximum, .. } = getrlimit(Resource::Fsize);
    let current = if is_full { Some(ROOM) } else { maximum };
    setrlimit(Resource::Fsize, Rlimit { current, maximum }).unwrap();
}

/// Root gives up its right to ignore permissions, on this thread and any that it starts.
fn obey_permissions() {
    for right in [Capability::CAP_DAC_OVERRIDE, Capability::CAP_DAC_READ_SEARCH] {
        caps::drop(None, CapSet::Effective, right).unwrap();
    }
}

fn set_read_only(path: &Path, is_read_only: bool) {
    let mode = if is_read_only { 0o555 } else { 0o755 };
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    for entry in fs::read_dir(path).into_iter().flatten() {
        set_read_only(&entry.unwrap().path(), is_read_only);
    }
}

/// Saves one of everything, tries to again during a fault, and then lets the fault clear.
fn check_every_save(cause: &str, set_fault: impl Fn(&Path, bool)) {
    let mut author = Author::in_library(Hand::Mouse, &["mine"]);
    author.win();
    author.tap(Key::M);
    author.press("Okay");
    let data = author.path("");
    let saved = || {
        let mut files = contents(&data);
        files.retain(|path, _| path.extension().is_none_or(|extension| extension != "lock"));
        files
    };
    let before = saved();

    set_fault(&data, true);
    let mut later = author.another();
    assert!(later.sees("Nothing can be saved in") && later.sees("Playing as Player"));
    later.terminate();
    author.win();
    assert_told(&author.read_troubles(), &["Not saved yet: a replay and your progress.", cause]);
    assert!(author.sees("Your best: "));
    author.press("Okay");
    author.tap(Key::M);
    author.wait_for("Not saved yet: a replay, your progress and the settings.");
    author.read_troubles();

    author.press("Edit");
    author.place_peg();
    author.wait_until(|author| author.sees("The autosave is not working"));
    author.chord(Modifiers::COMMAND, Key::S);
    let troubles = author.read_troubles();
    assert_told(&troubles, &["The autosave is not working", cause]);
    assert_told(&troubles, &["Not saved, but your work is still here", "mine.json"]);
    assert!(saved() == before, "{:?}", saved().keys());

    set_fault(&data, false);
    let has_autosave = || {
        contents(&data).keys().any(|path| {
            path.starts_with("autosave") && path.extension().is_some_and(|it| it == "json")
        })
    };
    author.wait_until(|author| has_autosave() && author.replay_files().len() == 2);
    assert_eq!(author.levels("autosave"), ["mine: 2"]);
    author.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(author.levels("levels"), ["mine: 2"]);
    assert!(!Settings::open(&data.join("settings.json")).unwrap().muted);
    let profile = Profile::open(&data.join("profiles/player.json")).unwrap();
    let [(.., record)] = &profile.records().collect::<Vec<_>>()[..] else {
        panic!("not one level")
    };
    assert_eq!((record.wins(), record.scores().len()), (2, 2));
    for score in record.scores() {
        let file = Document::open(&data.join("replays").join(score.replay.as_ref().unwrap()));
        let (replay, _) = file.unwrap().replay::<Pegs>().unwrap();
        assert!(replay.verify().is_ok() && replay.result.outcome == Outcome::Won);
    }
    assert!(author.app().may_quit());
    author.terminate();
    assert_eq!(saved().len(), before.len() + 1, "only the replay is new: {:?}", saved().keys());
}

#[test]
fn a_full_disk_loses_nothing_and_all_is_saved_once_there_is_room() {
    if std::env::var_os(CHILD).is_some() {
        return check_every_save("no file so large", |_, is_full| set_full(is_full));
    }
    let test = "a_full_disk_loses_nothing_and_all_is_saved_once_there_is_room";
    let report = run_apart(test, "trap '' XFSZ", Path::new("unused")).stdout;
    let report = String::from_utf8_lossy(&report);
    assert!(report.contains(" 1 passed"), "{report}");
}

#[test]
fn a_read_only_folder_loses_nothing_and_all_is_saved_once_it_can_be() {
    obey_permissions();
    check_every_save("permission is denied", set_read_only);
}

#[test]
fn quitting_asks_first_while_a_run_cannot_be_saved() {
    obey_permissions();
    let mut author = Author::at_the_menu(Hand::Mouse);
    let level = author.write_level(crate::player::TALL);
    author.app().open(&level).unwrap();
    set_read_only(&author.path(""), true);
    author.wait(0.1);
    author.tap(Key::Space);
    author.wait(0.1);
    assert!(!author.app().may_quit());
    author.wait_for("Quitting now loses a replay.");
    author.tap(Key::Enter);
    assert!(
        author.requests.is_empty() && author.sees("How to play"),
        "a stray Enter loses nothing"
    );

    author.read_troubles();
    author.press("Quit");
    author.press("Quit anyway");
    assert_eq!(author.requests, [Request::Quit]);

    author.press("Quit");
    set_read_only(&author.path(""), false);
    author.wait_for("Everything is saved now");
    assert!(!author.sees("Quit anyway") && author.replay_files().len() == 1);
}

#[test]
fn a_profile_that_may_not_be_read_is_named_and_not_replaced() {
    obey_permissions();
    let mut first = Player::at_the_menu();
    first.win();
    first.terminate();
    let file = first.data("profiles/player.json");
    let before = fs::read(&file).unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o200)).unwrap();

    let mut second = first.another();
    assert!(second.sees("is left as it is") && second.sees("player.json: cannot read it"));
    second.win();
    second.terminate();
    set_read_only(&file, false);
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn a_death_halfway_through_a_write_leaves_the_old_file_and_a_draft_that_is_cleared_up() {
    if let Some(data) = std::env::var_os(CHILD) {
        let mut player = Player::starting_on(data.into());
        set_full(true);
        return player.tap(Key::M);
    }
    let mut player = Player::at_the_menu();
    player.tap(Key::M);
    let (data, before) = (player.data(""), contents(&player.data("")));
    let test = "a_death_halfway_through_a_write_leaves_the_old_file_and_a_draft_that_is_cleared_up";
    assert_eq!(run_apart(test, "ulimit -c 0", &data).status.signal(), Some(Signal::XFSZ.as_raw()));

    // So new a draft may be that of another copy, which is saving just now.
    player.another();
    let mut left = contents(&data);
    left.retain(|path, _| !before.contains_key(path));
    let [(draft, bytes)] = &Vec::from_iter(left)[..] else { panic!("not one draft") };
    assert_eq!(bytes.len() as u64, ROOM);

    let lock = data.join("autosave/of-nothing.lock");
    fs::create_dir(data.join("autosave")).and_then(|()| fs::write(&lock, "")).unwrap();
    for file in contents(&data).keys() {
        let an_hour_ago = SystemTime::now() - Duration::from_secs(3600);
        File::open(data.join(file)).unwrap().set_modified(an_hour_ago).unwrap();
    }
    player.another();
    assert!(contents(&data) == before, "{draft:?} or {lock:?} is still there");
}
