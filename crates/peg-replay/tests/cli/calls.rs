//! What holds for every command.

use crate::sandbox::{Ran, Sandbox};

#[test]
fn every_command_has_help_with_examples() {
    let sandbox = Sandbox::new();
    for command in
        ["", "verify", "run", "info", "render", "check", "solve", "rate", "levels", "completions"]
    {
        sandbox.run(&format!("{command} --help")).exits(0).prints("Examples:").prints("--json");
    }
    sandbox.run("--version").exits(0).prints(env!("CARGO_PKG_VERSION"));
}

#[test]
fn a_wrong_call_exits_with_two_and_prints_nothing_on_standard_output() {
    let sandbox = Sandbox::new();
    for arguments in ["", "verfy", "verify", "check hit.json --loud"] {
        assert_eq!(sandbox.run(arguments).exits(2).complains("Usage:").out, "");
    }
}

#[test]
fn a_closed_pipe_is_no_error_and_loses_no_recording() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = sandbox.command("run hit.json --shots 0 --trace --record a.pegr");
    assert_eq!(Ran::of(command.stdout(writer)).exits(0).err, "");
    sandbox.run("verify a.pegr").exits(0).prints("won");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_behind_standard_output_is_trouble() {
    let sandbox = Sandbox::with_replay();
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let ran = Ran::of(sandbox.command("info won.pegr --level").stdout(full));
    ran.exits(2).complains("cannot write to standard output");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_may_hold_any_bytes() {
    use std::os::unix::ffi::OsStrExt;

    let sandbox = Sandbox::with_replay();
    let name = std::ffi::OsStr::from_bytes(b"\xff\x1b[2J.pegr");
    std::fs::rename(sandbox.path("won.pegr"), sandbox.path("").join(name)).unwrap();
    let shown = "\u{fffd}\\u{1b}[2J.pegr";
    Ran::of(sandbox.command("verify").arg(name)).exits(0).prints(shown);
    Ran::of(sandbox.command("check").arg(name)).exits(2).complains(shown);
    assert_eq!(sandbox.run("verify . --json").object()["file"], "./\u{fffd}\u{1b}[2J.pegr");
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_flag_after_a_command() {
    let script = Sandbox::new().run("completions bash").exits(0).out;
    let tab = r#"COMP_WORDS=(peg-replay run --sho) COMP_CWORD=2
        "$(complete -p peg-replay | grep -o '_peg[^ ]*')" peg-replay --sho run; echo "${COMPREPLY[@]}""#;
    let ran = std::process::Command::new("bash").args(["-c", &(script + tab)]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&ran.stdout), "--shots\n");
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish"] {
        let ran = sandbox.run(&format!("completions {shell}")).exits(0);
        let script = ran.prints("levels").prints("effort").out;
        assert_eq!(sandbox.run(&format!("completions {shell} --json")).object()["script"], script);
    }
}
