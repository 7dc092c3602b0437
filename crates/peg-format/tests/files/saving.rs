//! Files on disk, and their names.

use std::fs;

use peg_format::ErrorKind::{AlreadyExists, Io, Limit, NotFound, WrongKind};
use peg_format::{Document, Kind, file_stem, save, save_new};
use proptest::prelude::*;
use tempfile::tempdir;

use crate::pegs::small::LEVEL;
use crate::support::{refused, seeded};

#[test]
fn saving_replaces_a_file_and_leaves_nothing_else() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("level.json");
    save(&path, b"old").unwrap();
    save(&path, LEVEL.as_bytes()).unwrap();
    assert_eq!(Document::open(&path).unwrap().kind(), Kind::Level);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn saving_as_new_never_overwrites() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("taken");
    save_new(&path, b"first").unwrap();
    refused(save_new(&path, b"second"), AlreadyExists, &["taken", "already exists"]);
    assert_eq!(fs::read(&path).unwrap(), b"first");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_failed_save_says_why_and_changes_nothing() {
    let folder = tempdir().unwrap();
    refused(save(&folder.path().join("absent/a"), b""), NotFound, &["no folder", "absent"]);
    refused(save(folder.path(), b""), Io, &["it is a folder"]);

    let path = folder.path().join("locked");
    fs::write(&path, "kept").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    refused(save(&path, b""), Io, &["read-only"]);
    assert_eq!(fs::read(&path).unwrap(), b"kept");
}

#[test]
fn what_cannot_be_opened_says_why() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.pegr");
    refused(Document::open(&path), NotFound, &["a.pegr", "no such file"]);
    refused(Document::open(folder.path()), Io, &["it is a folder"]);
    fs::write(&path, "{ broken").unwrap();
    refused(Document::open_as(&path, Kind::Replay), WrongKind, &["a.pegr: not a replay"]);
    fs::File::create(&path).unwrap().set_len((32 << 20) + 1).unwrap();
    refused(Document::open(&path), Limit, &["a.pegr", "32 MiB"]);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::Path;

    use super::*;

    #[test]
    fn the_old_contents_are_never_written_over() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("a");
        fs::write(&path, "old").unwrap();
        let reader = fs::File::open(&path).unwrap();
        save(&path, b"new").unwrap();
        assert_eq!(std::io::read_to_string(reader).unwrap(), "old");
    }

    #[test]
    fn a_new_file_gets_ordinary_permissions_and_an_old_one_keeps_its_own() {
        let folder = tempdir().unwrap();
        let (plain, saved) = (folder.path().join("plain"), folder.path().join("saved"));
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        save(&saved, b"").unwrap();
        assert_eq!(mode(&saved), mode(&plain));
        fs::set_permissions(&saved, PermissionsExt::from_mode(0o640)).unwrap();
        save(&saved, b"").unwrap();
        assert_eq!(mode(&saved), 0o640);
    }

    #[test]
    fn saving_through_a_link_keeps_the_link() {
        let folder = tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        fs::write(&real, "old").unwrap();
        symlink(&real, &link).unwrap();
        save(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"new");
    }

    #[test]
    fn an_endless_file_is_refused() {
        refused(Document::open(Path::new("/dev/zero")), Limit, &["32 MiB"]);
    }
}

#[test]
fn any_name_gives_a_safe_stem() {
    for (name, stem) in [
        ("../x", "x"),
        ("a/b\\c:d", "a-b-c-d"),
        (" Été 2. ", "été-2"),
        ("CON", "con_"),
        ("Lpt¹", "lpt¹_"),
        ("nul.txt", "nul-txt"),
        ("Comet", "comet"),
        ("😀", "untitled"),
        ("", "untitled"),
        (&"光".repeat(100), &"光".repeat(16)),
    ] {
        assert_eq!(file_stem(name), stem);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_stem_is_short_and_has_no_punctuation_but_its_own(name in "(?s).{0,100}") {
        let stem = file_stem(&name);
        prop_assert!((1..=48).contains(&stem.len()) && !stem.starts_with('-'));
        prop_assert!(stem.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_'));
    }
}
