//! A data folder in which a file of every kind is damaged, or is from a newer version.

use std::collections::BTreeMap;
use std::fs;

use egui::Key;
use peg_core::pegs::Pegs;
use peg_format::{Document, Notes, Profile, Settings};

use super::assert_told;
use crate::fixtures::PEGS_WORK;
use crate::player::Player;
use crate::profiles::veteran;

const PROFILE: &str = "profiles/player.json";
const SETTINGS: &str = "settings.json";
const LEVEL: &str = "levels/test.json";
const ORIGIN: &str = "origins/test.txt";
const STORY: &str = "levels/story/unicorns/sweetheart.json";
const REPLAY: &str = "replays/run.pegr";
const WORK: &str = "autosave/unsaved-work.json";
const RUN: &str = "autosave/unsaved-run.pegr";

/// Enough to be pruned.
const CROWD: usize = 260;

type Files = BTreeMap<&'static str, Vec<u8>>;

fn sound_files() -> Files {
    let (first, sweetheart) =
        (&peg_levels::ALL[0], peg_levels::ALL.iter().find(|it| it.id == "sweetheart").unwrap());
    BTreeMap::from([
        (PROFILE, veteran("Player", 1).into()),
        (SETTINGS, r#"{"format": 1, "kind": "settings", "music": 50}"#.into()),
        (LEVEL, first.level.into()),
        (ORIGIN, first.id.into()),
        (STORY, sweetheart.level.into()),
        (REPLAY, first.proof.into()),
        (WORK, PEGS_WORK.into()),
        (RUN, first.proof.into()),
    ])
}

fn replaced(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
    String::from_utf8_lossy(bytes).replacen(old, new, 1).into()
}

/// Starts on the files, beside a sound autosave, and goes wherever one of them is shown. Returns
/// all that is said of them, at the start and on their cards.
fn visit(files: &Files) -> (Player, Vec<String>) {
    let sound = ("autosave/a-sound-one.json", PEGS_WORK.as_bytes());
    let mut player =
        Player::with_files(files.iter().map(|(&name, bytes)| (name, &bytes[..])).chain([sound]));
    let mut said = player.read_troubles();
    player.click("Decide later");
    for (button, card) in [
        ("Designer", "test.json"),
        ("Unicorns designer", "sweetheart.json"),
        ("Replays", "run.pegr"),
    ] {
        player.wait(0.4);
        player.click(button);
        player.wait_until(|player| player.sees(card));
        said.push(player.name_with(card));
        player.tap(Key::Escape);
    }
    (player, said)
}

#[test]
fn each_damaged_file_is_named_and_kept_and_the_game_goes_on() {
    type Damage = fn(&[u8]) -> Vec<u8>;
    let damages: [Damage; 4] = [
        |_| Vec::new(),
        |bytes| bytes[..bytes.len() / 2].into(),
        |bytes| vec![0; bytes.len()],
        // It is still JSON, and still says what it is.
        |bytes| replaced(bytes, r#""format": 1,"#, r#""format": 1, "ßlip": 0,"#),
    ];
    for damage in damages {
        let files = sound_files().into_iter().map(|(name, bytes)| (name, damage(&bytes))).collect();
        let (mut player, said) = visit(&files);
        assert_told(&said, &["A damaged profile was set aside as", "player.json"]);
        assert_told(&said, &["A damaged settings file was set aside as", "settings.json"]);
        assert_told(&said, &["An autosave cannot be read", "unsaved-work.json"]);
        assert_told(&said, &["A run's autosave cannot be used", "unsaved-run.pegr"]);
        assert_told(&said, &["run.pegr", "BROKEN"]);

        player.win();
        player.tap(Key::M);
        player.terminate();
        assert!(Profile::open(&player.data("profiles/player-2.json")).is_ok());
        assert!(!player.data(PROFILE).exists(), "the damaged one can be moved back");
        assert!(Settings::open(&player.data(SETTINGS)).unwrap().muted);
        for (name, bytes) in files {
            let place = match name {
                PROFILE => "damaged/player.json",
                SETTINGS => "damaged/settings.json",
                _ => name,
            };
            assert_eq!(fs::read(player.data(place)).unwrap(), bytes, "{name}");
        }
    }
}

#[test]
fn a_newer_file_is_refused_by_name_and_outlasts_play_settings_pruning_and_quitting() {
    for newer_part_of_work in [r#""autosave":"#, r#""format": "#] {
        let mut files = sound_files();
        files.remove(ORIGIN);
        for (&name, bytes) in &mut files {
            let key = if name == WORK { newer_part_of_work } else { r#""format": "# };
            match name {
                REPLAY | RUN => bytes[4..6].copy_from_slice(&900u16.to_le_bytes()),
                _ => *bytes = replaced(bytes, &format!("{key}1"), &format!("{key}900")),
            }
        }
        let (mut player, said) = visit(&files);
        for name in files.keys() {
            let file = name.rsplit('/').next().unwrap();
            assert_told(&said, &[file, "made by a newer version of Peg Arcade", "900"]);
        }

        player.tap(Key::M);
        assert_told(&player.read_troubles(), &["last only until you quit", "newer version"]);
        crowd(&player);
        player.win();
        player.wait_until(|player| player.replay_files().len() < CROWD - 40);
        assert!(player.app().may_quit(), "nothing is waiting to be written over them");
        player.terminate();
        for (name, bytes) in files {
            assert_eq!(fs::read(player.data(name)).unwrap(), bytes, "{name}");
        }
    }
}

/// Fills the replays folder with ordinary runs, all later than any that it holds.
fn crowd(player: &Player) {
    let proof = Document::from_bytes("", peg_levels::ALL[0].proof).unwrap();
    let (replay, _) = proof.replay::<Pegs>().unwrap();
    for name in (0..CROWD).map(|number| format!("{number}.pegr")) {
        let mut notes = Notes::default();
        notes.set("saved_as", &name);
        notes.set("total", "1");
        let bytes = peg_format::replay_to_bytes(&replay, &notes).unwrap();
        fs::write(player.data("replays").join(name), bytes).unwrap();
    }
}
