//! `saolei share`, and its links as the input of other commands.

use std::path::Path;

use crate::{Run, command, pipe, run};

fn with(line: &str, link: &str) -> Run {
    Run::of(command(line, &[Path::new(link)]), b"")
}

#[test]
fn a_link_reads_as_its_replay_wherever_a_replay_does() {
    let shared = run("share v4.evf --base example.org/mines/ --json").succeeds();
    let link = shared.json()[0]["link"].as_str().unwrap().to_owned();
    assert!(link.starts_with("https://example.org/mines/#/challenge/1") && shared.err.is_empty());

    let original = &run("inspect --json v4.evf").json()[0];
    let wrapped = format!("> Beat this: {}\n> {}.\n", &link[..50], &link[50..]);
    for read in [with("inspect --json", &link), pipe("inspect --json -", wrapped)] {
        let read = &read.succeeds().json()[0];
        assert_eq!(read["format"], "challenge");
        for key in ["time_ms", "bbbv", "result", "player", "left", "right", "double"] {
            assert_eq!(read[key], original[key], "{key}");
        }
    }
    assert_eq!(with("review", &link).succeeds().out, run("review v4.evf").out);
    assert_eq!(with("clicks --json", &link).succeeds().json()[0]["file"], "link");
    let again = with("share --base https://example.org/mines/", &link).succeeds();
    assert_eq!(again.out.trim(), link);
    with("inspect", &link[..link.len() - 1]).fails_with(1, "link: the challenge link is cut short");
    with("inspect", "https://example.org/#/ch").fails_with(1, "no whole challenge link");
    with("solve", &link).fails_with(1, "this is a replay");
}

#[test]
fn an_answer_that_is_shared_again_keeps_both_games() {
    let answer = include_str!("../../../saolei-formats/tests/challenges/v1-answer.txt");
    let again = pipe("share - --base example.org", answer).succeeds().out;
    let [old, new] = [answer, &again].map(|link| saolei_formats::challenge::parse(link).unwrap());
    assert_eq!((new.score, new.answers.unwrap().player), (old.score, "Ann".into()));
}

#[test]
fn what_the_sender_must_know_is_said() {
    let local = run("share two.evfs --game 2 --name Bo").succeeds();
    assert!(local.out.starts_with("http://127.0.0.1:9910/#/challenge/"));
    assert!(local.err.contains("needs Saolei"));
    assert_eq!(pipe("inspect --json -", local.out).json()[0]["player"], "Bo");
    run("share two.evfs").fails_with(1, "--game");
    run("share board.mbf").fails_with(1, "no game to race");
    run("share v4.evf --base javascript:alert(1)").fails_with(2, "web address");
}
