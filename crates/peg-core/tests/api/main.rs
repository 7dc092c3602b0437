//! The public declarations of the supported crates are the ones that each lists in its `api.txt`.

mod listing;

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

const SUPPORTED: [&str; 3] = ["peg-core", "peg-format", "peg-solver"];

#[test]
fn the_api_is_the_one_that_is_listed() {
    let mut changes = Vec::new();
    for name in SUPPORTED {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(name);
        let (file, found) = (root.join("api.txt"), listing::of_folder(&root.join("src")));
        if env::var_os("PEG_UPDATE_API").is_some() {
            fs::write(&file, found.iter().map(|line| format!("{line}\n")).collect::<String>())
                .unwrap();
        }
        let listed: BTreeSet<_> =
            fs::read_to_string(&file).unwrap().lines().map(String::from).collect();
        changes.extend(listed.difference(&found).map(|line| format!("{name} lost   {line}")));
        changes.extend(found.difference(&listed).map(|line| format!("{name} gained {line}")));
    }
    assert!(changes.is_empty(), "the API has changed; see docs/api.md\n{}", changes.join("\n"));
}

#[test]
fn a_listing_has_what_a_user_can_rely_on_and_nothing_else() {
    let source = "
        /// Words.
        #[derive(Clone)]
        #[non_exhaustive]
        pub struct Open { pub seen: u8, unseen: u8 }
        pub enum Choice { Plain, #[non_exhaustive] Rich { part: u8 } }
        impl Open { pub fn shown(&self) -> u8 { 0 } pub(crate) fn kept(&self) {} }
        impl Default for Open { fn default() -> Self { todo!() } }
        pub(crate) struct Shut { pub field: u8 }
        impl Default for Shut { fn default() -> Self { todo!() } }
        #[doc(hidden)]
        pub struct Hidden;
        impl Hidden { pub fn method() {} }
    ";
    let expected = [
        "m::Choice: Plain",
        "m::Choice: Rich: part: u8",
        "m::Choice: #[non_exhaustive] Rich",
        "m::Choice: enum, closed with 2 variants",
        "m::Open: #[derive(Clone)]",
        "m::Open: fn shown(&self) -> u8",
        "m::Open: impl Default for Open",
        "m::Open: seen: u8",
        "m::Open: struct",
    ];
    assert_eq!(
        listing::of_sources(&[("m".into(), source.into())]),
        expected.map(String::from).into()
    );
}
