//! The real program killed, short of disk, and started twice. `peg-app`'s journeys check its words.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use peg_core::pegs::Pegs;
use peg_core::unicorns::Unicorns;
use peg_core::{Game, Outcome};
use peg_format::{Document, Profile, Settings, Stored};
use rustix::process::{Resource, Rlimit, Signal, getrlimit, prlimit};

use crate::desktop::{Desktop, LEVEL, eventually};

/// How often a test kills the game during saves, unless `PEG_KILLS` says.
const KILLS: usize = 6;

/// A save can be too quick to be seen, so the kill comes after this long at the latest.
const LONGEST_LIFE: Duration = Duration::from_secs(4);

impl Desktop {
    fn drafts(&self) -> impl Iterator<Item = PathBuf> {
        let folders = ["", "autosave", "profiles", "replays"].map(|name| self.data(name));
        let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
        entries
            .filter(|it| it.file_name().to_string_lossy().starts_with(".saving-"))
            .map(|it| it.path())
    }

    /// Starts the game again and again, works it, and kills it as soon as it begins a save that is
    /// chosen by lot. `count` reads every file, and what it counts must never go down.
    fn kill_during_saves(
        &mut self,
        arguments: &[&str],
        work: impl Fn(&mut fastrand::Rng) -> String,
        count: impl Fn(&Self) -> [usize; 2],
    ) {
        let kills = std::env::var("PEG_KILLS").map_or(KILLS, |kills| kills.parse().unwrap());
        let (mut random, mut cut_short) = (fastrand::Rng::with_seed(1), 0);
        let first = count(self);
        let (mut saved, mut lives) = (first, 0);
        while lives < kills || saved == first {
            lives += 1;
            assert!(lives < kills + 30, "nothing is ever saved");
            self.launch(self.command().arg("--mute").arg(self.level()).args(arguments), "");
            self.focus();
            let mut seen: BTreeSet<_> = self.drafts().collect();
            let (old, wanted) = (seen.len(), random.usize(1..9));
            let (_hand, start) = (self.meanwhile(&work(&mut random)), Instant::now());
            while seen.len() < old + wanted && start.elapsed() < LONGEST_LIFE {
                seen.extend(self.drafts());
                std::thread::sleep(Duration::from_micros(100));
            }
            self.end(Signal::KILL);
            cut_short += usize::from(self.drafts().count() > old);

            let settings = self.data("settings.json");
            assert!(!settings.exists() || Settings::open(&settings).is_ok());
            let now = count(self);
            assert!(
                now.iter().zip(saved).all(|(&now, before)| now >= before),
                "{saved:?} became {now:?}"
            );
            saved = now;
        }
        assert!(!self.data("damaged").exists());
        println!("{cut_short} of {lives} kills cut a save short; {saved:?} were saved");
    }

    fn wins(&self) -> usize {
        let wins = |file: &PathBuf| {
            Profile::open(file).unwrap().records().map(|(.., record)| record.wins()).sum::<u64>()
        };
        self.files("profiles", "json").iter().map(wins).sum::<u64>() as usize
    }

    /// The outcome of each replay in a folder, all of which must verify.
    fn outcomes(&self, folder: &str) -> Vec<Outcome> {
        let outcome = |file: &PathBuf| {
            Document::open(file).unwrap().replay::<Pegs>().unwrap().0.verify().unwrap().outcome()
        };
        self.files(folder, "pegr").iter().map(outcome).collect()
    }
}

fn read<G: Stored>(file: &std::path::Path) -> G::Level {
    Document::open(file).unwrap().level::<G>().unwrap()
}

#[test]
fn kills_during_the_saves_of_runs_profiles_and_settings_lose_nothing_that_was_saved() {
    // The run ends with its clock, a second after it starts.
    let json = LEVEL.replace(r#""balls": 1"#, r#""time_limit": 1"#);
    let Some(mut desktop) = Desktop::with_level(&json) else { return };
    let count = |desktop: &Desktop| {
        let plays = |file: &PathBuf| {
            Profile::open(file).unwrap().records().map(|(.., record)| record.plays()).sum::<u64>()
        };
        let plays: u64 = desktop.files("profiles", "json").iter().map(plays).sum();
        assert!(desktop.outcomes("autosave").len() <= 1, "each start takes in the last one's run");
        [desktop.outcomes("replays").len(), plays as usize]
    };
    desktop.kill_during_saves(&[], |_| "sleep 0.5 key --delay 300 m m m m m m m m".into(), count);
}

#[test]
fn kills_during_the_saves_of_a_level_lose_nothing_that_was_saved() {
    let Some(mut desktop) = Desktop::with_level(LEVEL) else { return };
    let work = |random: &mut fastrand::Rng| {
        let mut place = || {
            let (x, y) = (random.u32(300..800), random.u32(200..500));
            format!(
                "mousemove {x} {y} click 1 sleep 0.{} key ctrl+s ",
                random.choice([1, 1, 8]).unwrap()
            )
        };
        // Enter restores any work that the last kill left unsaved.
        format!("sleep 0.4 key Return sleep 0.2 {}", [(); 8].map(|()| place()).concat())
    };
    let count = |desktop: &Desktop| {
        desktop.files("autosave", "json").iter().for_each(|file| drop(read::<Pegs>(file)));
        [read::<Pegs>(&desktop.level()).pegs.len(), 0]
    };
    desktop.kill_during_saves(&["--edit"], work, count);
}

#[test]
fn a_run_survives_sigkill_as_a_replay_with_its_shot() {
    let Some(mut desktop) =
        Desktop::start_on(&LEVEL.replace(r#""balls": 1"#, r#""balls": 2"#), &[])
    else {
        return;
    };
    desktop.click(100, 340);
    eventually("the shot to be autosaved", || {
        let file = Document::open(&desktop.files("autosave", "pegr").pop()?).unwrap();
        let game = file.replay::<Pegs>().unwrap().0.verify().unwrap();
        (game.balls_left() == 1).then_some(())
    });
    desktop.end(Signal::KILL);

    desktop.launch(desktop.command().args(["--mute", "--edit"]), "Designer");
    assert_eq!(desktop.replay::<Pegs>().verify().unwrap().balls_left(), 1);
    assert_eq!(fs::read_dir(desktop.data("autosave")).unwrap().count(), 0);
}

/// Clicks in an editor, kills it, and saves the work that the next start restores.
fn saved_after_sigkill<G: Stored>(json: &str) -> Option<G::Level> {
    let mut desktop = Desktop::start_on(json, &["--edit"])?;
    desktop.click(400, 300);
    let autosaved =
        read::<G>(&eventually("the autosave", || desktop.files("autosave", "json").pop()));
    desktop.end(Signal::KILL);

    desktop.launch(desktop.command().arg("--mute"), "Unsaved.work");
    desktop.focus();
    eventually("the restored level", || {
        desktop.xdotool("key Return");
        desktop.find("Corner")
    });
    assert_eq!(fs::read_to_string(desktop.level()).unwrap(), json);

    desktop.xdotool("key ctrl+s").unwrap();
    eventually("the autosave to go", || desktop.files("autosave", "json").is_empty().then_some(()));
    assert_eq!(read::<G>(&desktop.level()), autosaved);
    Some(autosaved)
}

#[test]
fn work_in_the_designer_survives_sigkill_and_is_saved_to_its_own_file() {
    let Some(level) = saved_after_sigkill::<Pegs>(LEVEL) else { return };
    assert_eq!(level.pegs.len(), 2);
}

#[test]
fn work_in_the_editor_of_unicorns_survives_sigkill_too() {
    let json = r##"{"format": 1, "game": "unicorns", "name": "Corner", "tiles": ["S.G", "#", "#", "#", "#"],
        "facing": "right", "unicorns": 1, "quota_percent": 100, "time_limit": 5}"##;
    let Some(level) = saved_after_sigkill::<Unicorns>(json) else { return };
    let before = Document::from_bytes("", json.as_bytes()).unwrap().level::<Unicorns>().unwrap();
    assert_ne!(level.map, before.map);
}

#[test]
fn a_run_that_ends_on_a_full_disk_is_saved_when_there_is_room() {
    let Some(mut desktop) = Desktop::with_level(LEVEL) else { return };
    desktop.launch(desktop.command().arg("--mute").arg(desktop.level()), "Corner");
    let Rlimit { maximum, .. } = getrlimit(Resource::Fsize);
    let set_room =
        |current| prlimit(Some(desktop.pid()), Resource::Fsize, Rlimit { current, maximum });
    set_room(Some(16)).unwrap();
    desktop.click(700, 340);
    desktop.leave_the_results();
    assert_eq!((desktop.outcomes("replays"), desktop.wins()), (vec![], 0));

    set_room(maximum).unwrap();
    eventually("the profile", || (desktop.wins() == 1).then_some(()));
    assert_eq!(desktop.outcomes("replays"), [Outcome::Won]);
    assert!(desktop.end(Signal::TERM).success());
    assert_eq!(desktop.drafts().count(), 0);
}

#[test]
fn two_copies_at_once_both_count_in_one_profile() {
    let Some(mut desktop) = Desktop::start() else { return };
    let first_window = desktop.window.clone();
    let _first = desktop.launch(desktop.command().arg("--mute").arg(desktop.level()), "Corner");
    desktop.click(700, 340);
    desktop.xdotool(&format!("windowraise {first_window}")).unwrap();
    desktop.window = first_window;
    desktop.click(700, 340);

    eventually("both wins", || (desktop.wins() == 2).then_some(()));
    assert_eq!(desktop.files("profiles", "json").len(), 1);
    assert_eq!(desktop.outcomes("replays"), [Outcome::Won; 2]);
}
