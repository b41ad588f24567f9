//! Runs the built program as its users do.

#[cfg(unix)]
mod arena;
mod boards;
mod clicks;
mod files;
mod positions;
mod report;
mod screenshots;
mod server;
mod share;
mod solving;

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../saolei-formats/tests/fixtures");

/// The program, in the folder of the fixtures. `line` is split at spaces, and `paths` follow it.
fn command(line: &str, paths: &[&std::path::Path]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_saolei"));
    command.args(line.split_whitespace()).args(paths).current_dir(FIXTURES);
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(mut command: Command, input: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        // The program may rightly stop before it has read everything.
        _ = child.stdin.take().unwrap().write_all(input);
        Self::finish(child)
    }

    fn finish(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { code: output.status.code().expect("not killed by a signal"), out, err }
    }

    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn succeeds(self) -> Self {
        assert_eq!(self.code, 0, "{self:?}");
        self
    }

    #[track_caller]
    fn fails_with(self, code: i32, message: &str) -> Self {
        assert!(self.code == code && self.err.contains(message), "{self:?}");
        self
    }
}

fn run(line: &str) -> Run {
    pipe(line, b"")
}

fn pipe(line: &str, input: impl AsRef<[u8]>) -> Run {
    Run::of(command(line, &[]), input.as_ref())
}

#[test]
fn bad_usage_exits_with_2() {
    for (line, message) in [
        ("dig", "dig"),
        ("generate", "--size"),
        ("generate --size huge", "30x16/99"),
        ("generate --size 1001x5/1", "1 to 1000"),
        ("generate --size expert --start 4", "such as 4,2"),
        ("generate --size expert --difficulty hard", "--no-guess"),
        ("generate --size expert --threads 0", "--threads"),
        ("simulate --size expert --first-click safe --games 0", "--games"),
        ("generate --size expert --bbbv 9..3", "MIN is above MAX"),
        ("generate --size expert --bbbv 3-9", "such as 120..150"),
        ("generate --size expert --bbbv=", "such as 120..150"),
        ("arena --size expert --first-click safe --games 1", "COMMAND"),
        ("arena --size expert --first-click safe --games 1 --timeout 0 -- bot", "seconds"),
        ("arena --size expert --first-click safe --games 1 --timeout nan -- bot", "seconds"),
        ("solve", "FILE"),
        ("inspect --json --csv v4.evf", "--csv"),
        ("play --port 70000", "--port"),
    ] {
        assert_eq!(run(line).fails_with(2, message).out, "");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for (line, input) in [
        ("generate --size expert --count 1000000000 --threads 3", ""),
        ("generate --size expert --count 1000000000 --threads 1 --json", ""),
        ("solve --stream", "{\"mines\": 1, \"rows\": [\"1.\"]}\n"),
        ("solve position.mine", ""),
        ("simulate --size beginner --first-click safe --games 1", ""),
        ("inspect . --csv", ""),
        ("inspect v4.evf", ""),
        ("review v4.evf", ""),
        ("report v4.evf", ""),
        ("clicks v4.evf two.evfs --json", ""),
        ("completions bash", ""),
        ("man", ""),
    ] {
        let mut command = command(line, &[]);
        command.stdout(std::io::pipe().unwrap().1);
        assert_eq!(Run::of(command, input.as_bytes()).succeeds().err, "", "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let mut command = command("generate --size beginner", &[]);
    command.stdout(std::fs::File::create("/dev/full").unwrap());
    Run::of(command, b"").fails_with(1, "No space left");
}

#[test]
fn the_manual_and_completions_cover_every_command() {
    let docs = include_str!("../../../../docs/cli.md");
    let [manual, script] = ["man", "completions zsh"].map(|line| run(line).succeeds().out);
    for name in [
        "play", "site", "generate", "solve", "simulate", "arena", "inspect", "review", "clicks",
        "convert", "scan", "share", "report",
    ] {
        assert!(manual.contains(&format!("SAOLEI {}", name.to_uppercase())), "{name}");
        let help = run(&format!("{name} --help")).succeeds().out;
        let words = help.split(|c: char| !c.is_ascii_alphabetic() && c != '-');
        for flag in words.filter(|word| word.starts_with("--")) {
            assert!(manual.contains(&flag.replace('-', "\\-")), "{flag} in the manual");
            assert!(script.contains(flag) && docs.contains(flag), "{flag}");
        }
    }
}

/// Reads one line without reading ahead.
fn read_line(source: &mut impl Read) -> String {
    let (mut line, mut byte) = (Vec::new(), [0]);
    while source.read_exact(&mut byte).is_ok() && byte != *b"\n" {
        line.extend(byte);
    }
    String::from_utf8(line).unwrap()
}
