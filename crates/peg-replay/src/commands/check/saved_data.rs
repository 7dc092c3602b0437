//! Profiles and settings, which have no rules to break: one that can be read is sound.

use std::path::Path;

use peg_format::{Error, ErrorKind, Profile, Settings};
use serde_json::Value;

use crate::fields::fields;
use crate::report::Report;
use crate::text::counted;

/// The report on a profile or a settings file, or nothing if the file is neither.
pub(super) fn check(file: &Path) -> Option<Result<Report, Error>> {
    let profile = || {
        let profile = Profile::open(file)?;
        let levels = counted(profile.records().count(), "level");
        Ok(("profile", format!("a profile with {levels} played"), profile.to_json()?))
    };
    let settings = || Ok(("settings", "settings".to_owned(), Settings::open(file)?.to_json()?));
    let readers: [&dyn Fn() -> Result<_, Error>; 2] = [&profile, &settings];
    let is_other_kind = |error: &Error| error.kind() == ErrorKind::WrongKind;
    let found = readers.iter().map(|read| read()).find(|it| !it.as_ref().is_err_and(is_other_kind));
    Some(found?.map(|(kind, what, json)| {
        let contents: Value = serde_json::from_str(&json).expect("it was written as strict JSON");
        let mut report = Report::new(file);
        report.fields.extend(fields! {"kind": kind, "contents": contents});
        report.lines.push(format!("{}: ok, {what}", file.display()));
        report
    }))
}
