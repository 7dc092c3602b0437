//! Standard output, standard error and the exit status.

use std::io::{self, BufWriter, Stdout, Write};

use peg_format::printable;
use serde_json::Value;

use crate::report::{Report, Status};

/// Where reports go. When its reader leaves, as `head` does, it falls silent and the command goes
/// on, so that files are still written and the exit status is still true.
pub(crate) struct Console {
    /// Or `None` once writing has failed.
    out: Option<BufWriter<Stdout>>,
    json: bool,
    worst: Status,
}

impl Console {
    pub(crate) fn new(json: bool) -> Self {
        Self { out: Some(BufWriter::new(io::stdout())), json, worst: Status::Yes }
    }

    pub(crate) fn is_json(&self) -> bool {
        self.json
    }

    /// Prints every later report as JSON.
    pub(crate) fn switch_to_json(&mut self) {
        self.json = true;
    }

    /// Whether anything that is printed can still be read.
    pub(crate) fn is_open(&self) -> bool {
        self.out.is_some()
    }

    pub(crate) fn report(&mut self, report: Report) {
        self.worst = self.worst.max(report.status);
        for message in &report.messages {
            self.message(message);
        }
        if self.json {
            self.json_line(&report.fields.into());
        } else {
            report.lines.iter().for_each(|line| self.line(line));
        }
    }

    /// Prints a line of text for people.
    pub(crate) fn line(&mut self, line: &str) {
        self.write(|out| writeln!(out, "{}", printable(line)));
    }

    pub(crate) fn json_line(&mut self, value: &Value) {
        self.write(|out| writeln!(out, "{}", printable_json(&value.to_string())));
    }

    /// Prints a script that no user's text went into.
    pub(crate) fn script(&mut self, script: &[u8]) {
        self.write(|out| out.write_all(script));
    }

    /// Prints a file that `peg-format` wrote, whose text is escaped already.
    pub(crate) fn file(&mut self, json: &str) {
        if self.json {
            let line: String = json.lines().map(str::trim_ascii_start).collect();
            self.write(|out| writeln!(out, "{line}"));
        } else {
            self.write(|out| out.write_all(json.as_bytes()));
        }
    }

    /// Shows what has been printed so far.
    pub(crate) fn flush(&mut self) {
        self.write(Write::flush);
    }

    /// Flushes the output, and gives the worst status that was reported.
    pub(crate) fn finish(mut self) -> Status {
        self.write(Write::flush);
        self.worst
    }

    fn message(&mut self, message: &str) {
        // On a terminal the two streams are one, and should keep their order.
        self.write(Write::flush);
        print_message(message);
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
        let Some(Err(error)) = self.out.as_mut().map(write) else { return };
        self.out = None;
        if error.kind() != io::ErrorKind::BrokenPipe {
            self.worst = Status::Trouble;
            print_message(&format!("error: cannot write to standard output: {error}"));
        }
    }
}

/// Prints the help, the version, or what is wrong with the call.
pub(crate) fn explain_usage(usage: &clap::Error) -> Status {
    if usage.use_stderr() {
        // It quotes the arguments, which a shell may have taken from any file's name.
        usage.to_string().lines().for_each(print_message);
        Status::Trouble
    } else {
        let _ = usage.print();
        Status::Yes
    }
}

fn print_message(message: &str) {
    // With standard error gone, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// JSON escapes only the ASCII controls. This escapes the other characters that steer a terminal,
/// which can only be inside strings, so the value stays the same.
fn printable_json(json: &str) -> String {
    if json.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return json.to_owned();
    }
    let escaped = |character: char| match character.to_string() {
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04x}", u32::from(character)),
    };
    json.chars().map(escaped).collect()
}
