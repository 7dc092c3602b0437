//! What reading a file costs the real `peg-replay` under a memory cap: the worst files that it has
//! to refuse, and sound ones of growing size. It needs a Unix shell and GNU `time`.
//!
//! It measures a release build, or the binary that `PEG_REPLAY` names.

mod growing;
mod hostile;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

/// The cap on address space, in kibibytes as `ulimit -v` takes it.
const MEMORY_CAP: u32 = 1 << 20;

/// The processor time within which a file has to be refused.
const MOST_SECONDS: f64 = 1.0;

/// GNU `time` counts in hundredths of a second, so a quick job is repeated for at least this long.
const LEAST_SECONDS: f64 = 0.3;

struct Cost {
    status: Option<i32>,
    said: String,
    seconds: f64,
    megabytes: f64,
}

fn main() -> ExitCode {
    let given = std::env::var_os("PEG_REPLAY");
    let program = given.unwrap_or_else(|| peg_benches::peg_replay().get_program().to_owned());
    let program = &fs::canonicalize(program).expect("PEG_REPLAY names a file");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");

    let mut failures = 0;
    println!(
        "| Refused file | Processor time | Peak memory | The message says |\n|---|---|---|---|"
    );
    for case in hostile::CASES {
        fs::write(&file, (case.make)()).unwrap();
        let Cost { status, said, seconds, megabytes } = measure(program, case.command, &file, 1);
        let passes = status == Some(2) && said.contains(case.words) && seconds < MOST_SECONDS;
        let verdict = if passes { case.words.to_owned() } else { format!("FAILED: {said}") };
        println!("| {} | {seconds:.2} s | {megabytes:.0} MB | {verdict} |", case.name);
        failures += u32::from(!passes);
    }

    println!("\n| Sound file | Size | Processor time | Peak memory |\n|---|---|---|---|");
    for series in growing::SERIES {
        for &size in series.sizes {
            fs::write(&file, (series.make)(size)).unwrap();
            let cost = measure_repeatedly(program, series.command, &file);
            assert_eq!(cost.status, Some(0), "{}, {size}: {}", series.name, cost.said);
            let (name, milliseconds) = (series.name, cost.seconds * 1e3);
            println!("| {name} | {size} | {milliseconds:.2} ms | {:.1} MB |", cost.megabytes);
        }
    }
    if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The memory for one file, and the time for each of many, which leaves out starting the program.
fn measure_repeatedly(program: &Path, command: &[&str], file: &Path) -> Cost {
    let once = measure(program, command, file, 1);
    let (mut copies, mut seconds) = (1, once.seconds);
    while seconds < LEAST_SECONDS {
        copies *= 4;
        seconds = measure(program, command, file, copies).seconds;
    }
    Cost { seconds: seconds / copies as f64, ..once }
}

fn measure(program: &Path, command: &[&str], file: &Path, copies: usize) -> Cost {
    let ran = Command::new("sh")
        .args([
            "-c",
            &format!("ulimit -v {MEMORY_CAP} && exec env time -q -f '%U %S %M' \"$@\""),
            "sh",
        ])
        .arg(program)
        .args(command)
        .args(vec![file.file_name().unwrap(); copies])
        .current_dir(file.parent().unwrap())
        .stdout(Stdio::null())
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&ran.stderr).into_owned();
    let last_line = said.lines().last().unwrap_or_default();
    let figures: Vec<f64> = last_line.split(' ').filter_map(|it| it.parse().ok()).collect();
    let [user, system, kibibytes] = figures[..] else { panic!("GNU time is needed: {said}") };
    Cost { status: ran.status.code(), said, seconds: user + system, megabytes: kibibytes * 1024e-6 }
}
