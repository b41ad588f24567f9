//! `saolei report`.

use std::fs;
use std::path::Path;

use saolei_formats::{Format, Mode, Replay, StartTime};
use saolei_rules::{Cell, Event, Input, Minefield, Recording, Size};
use serde_json::json;

use crate::{Run, command, run};

/// A Beginner game that takes `time_ms`, and that is won by one guess or lost on a known mine.
fn game(player: &str, time_ms: u32, wins: bool) -> Replay {
    let is_mine =
        |cell: Cell| cell.x == 5 || (cell.x == 6 && cell.y == 0) || cell == Cell::new(7, 0);
    let field = Minefield::from_fn(Size::new(8, 8).unwrap(), is_mine);
    let click =
        |time_ms, x: i32, y: i32| Event { time_ms, input: Input::Reveal, x: x * 16, y: y * 16 };
    let events = vec![click(0, 0, 0), click(time_ms, if wins { 7 } else { 5 }, 7)];
    Replay::new(Recording::new(field, events), player, None)
}

fn write(path: &Path, replay: Replay) {
    fs::write(path, saolei_formats::write(&replay.into(), Format::Evf).unwrap().bytes).unwrap();
}

fn write_game(path: &Path, player: &str, time_ms: u32, wins: bool, mode: Mode) {
    let mut replay = game(player, time_ms, wins);
    replay.mode = mode;
    write(path, replay);
}

fn report(flags: &str, paths: &[&Path]) -> Run {
    Run::of(command(&format!("report {flags}"), paths), b"")
}

#[test]
fn a_folder_gives_records_and_reasoning_for_the_chosen_player() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    write_game(&path("a.evf"), "Ann", 3000, true, Mode::STANDARD);
    write_game(&path("a-copy.evf"), "Ann", 3000, true, Mode::STANDARD);
    write_game(&path("b.evf"), "ann", 500, false, Mode::STANDARD);
    write_game(&path("c.evf"), "Ann", 1000, true, Mode::CHEAT);
    write_game(&path("d.evf"), "<b>Bo</b>", 2000, true, Mode::STANDARD);
    write_game(&path("e.evf"), "<b>Bo</b>", 900, true, Mode::NO_GUESS);
    fs::write(path("notes.txt"), "Dear diary").unwrap();

    let all = report("--json", &[folder.path()]).succeeds();
    assert!(all.err.contains("\"Ann\" (3)") && all.err.contains("--player"), "{all:?}");
    assert_eq!(all.json()[0]["best_time_ms"], 2000);
    assert_eq!(all.json()[0]["records"]["no_guess"]["no_flag"]["time_ms"]["value"], 900);
    let no_guess = report("--json --mode no-guess", &[folder.path()]).succeeds().json().remove(0);
    assert_eq!((&no_guess["games"], &no_guess["best_time_ms"]), (&json!(1), &json!(null)));
    report("--mode fair", &[folder.path()]).fails_with(1, "none of the games fits");
    assert_eq!(report("--json --threads 3", &[folder.path()]).out, all.out);

    let own = report("--json --player ANN", &[folder.path()]).succeeds();
    let [level] = &own.json()[..] else { panic!("{own:?}") };
    let fields = [
        "level",
        "size",
        "games",
        "wins",
        "best_time_ms",
        "copies",
        "unranked",
        "analysed",
        "advice",
    ];
    assert_eq!(
        json!(fields.map(|field| &level[field])),
        json!(["beginner", "8x8/10", 3, 2, 3000, 1, 1, 2, []])
    );
    assert_eq!(
        level["reasoning"]["guess"],
        json!({"moves": 1, "median_ms": 3000, "total_ms": 3000})
    );
    assert_eq!(level["reasoning"]["expert"], json!({"moves": 0, "median_ms": null, "total_ms": 0}));
    assert_eq!(level["topics"]["lost-to-known-mine"]["count"], 1);

    report("--player Cy", &[folder.path()])
        .fails_with(1, "no game has that name. The names are \"Ann\"");
    assert!(report("", &[folder.path()]).out.contains("too little to tell a habit"));
    let page = report("--html", &[folder.path()]).succeeds().out;
    assert!(page.contains("&lt;b&gt;Bo") && !page.contains("<b>Bo") && page.contains("2.000 s"));
}

#[test]
fn a_dated_season_has_advice_and_falling_times_in_every_form() {
    let folder = tempfile::tempdir().unwrap();
    let path = |day: u32| folder.path().join(format!("{day:02}.evf"));
    for day in 0..16 {
        let mut replay = game("Ann", 9000 - 100 * day, day % 5 == 0);
        replay.start = StartTime::from_unix_ms(u64::from(18_322 + day) * 86_400_000);
        // One file claims a time that its clicks do not bear out.
        replay.time_ms = if day == 10 { 1 } else { replay.time_ms };
        write(&path(day), replay);
    }
    let mut restart = game("Ann", 100, true);
    restart.recording.events.pop();
    write(&path(16), restart);

    let level = report("--json", &[folder.path()]).succeeds().json().remove(0);
    let counts = ["games", "restarts", "analysed", "wins", "losses", "unfinished"];
    assert_eq!(json!(counts.map(|count| &level[count])), json!([17, 1, 16, 4, 12, 0]));
    let records = &level["records"]["classic"];
    let falls = records["best_times"].as_array().unwrap().iter().map(|best| &best["value"]);
    assert_eq!(json!(Vec::from_iter(falls)), json!([9000, 8500, 8000, 7500]));
    assert_eq!(
        records["by_bbbv"],
        json!([{"bbbv": 2, "wins": 4, "time_ms": records["best_times"][3]}])
    );
    assert_eq!(level["advice"][0]["topic"], "lost-to-known-mine");
    assert_eq!(
        level["topics"]["lost-to-known-mine"]["moments"][0],
        json!({"at_ms": 0, "cost_ms": 8900, "file": path(1)})
    );

    let lately = report("--json --since 2020-03-11 --style no-flag", &[folder.path()]).succeeds();
    assert_eq!(lately.json()[0]["games"], 6);
    report("--style flagging", &[folder.path()]).fails_with(1, "none of the games fits");
    report("--since 2020-3-11", &[folder.path()]).fails_with(2, "a day such as");

    let text = report("", &[folder.path()]).succeeds().out;
    for said in ["1. Opening a known mine", "01.evf at 0.0 s", "7.500 s  2020-03-16", "Restarts"] {
        assert!(text.contains(said), "{said} in {text}");
    }
    let page = report("--html", &[folder.path()]).succeeds().out;
    assert_eq!(page.matches(r#"class="ring""#).count(), 3);
    assert!(page.contains("fell from 9.000 to 7.500"));
    assert!(!page.contains(folder.path().to_str().unwrap()));
}

#[test]
fn bad_files_are_named_and_the_rest_reported() {
    let folder = tempfile::tempdir().unwrap();
    let [game, cut, zip] = ["a.evf", "cut.evf", "cut.zip"].map(|name| folder.path().join(name));
    report("", &[folder.path()]).fails_with(1, "no replay was found");
    write_game(&game, "Ann", 3000, true, Mode::STANDARD);
    fs::write(&cut, &fs::read(&game).unwrap()[..30]).unwrap();
    fs::write(&zip, b"PK\x03\x04 and no more").unwrap();
    let partial = report("--json", &[folder.path()]).fails_with(1, "2 of the files");
    assert!(partial.err.contains("cut.evf") && partial.err.contains("cut.zip"), "{partial:?}");
    assert_eq!(partial.json()[0]["games"], 1);
    run("report board.mbf").fails_with(1, "not a replay");
}

#[test]
fn a_zip_is_read_as_its_folder_is() {
    let folder = tempfile::tempdir().unwrap();
    let [game, zip] = ["a.evf", "all.zip"].map(|name| folder.path().join(name));
    write_game(&game, "Ann", 3000, true, Mode::STANDARD);
    let bytes = fs::read(&game).unwrap();
    let mut archive = rawzip::ZipArchiveWriter::new(fs::File::create(&zip).unwrap());
    for (name, content) in
        [("games/a.evf", &bytes[..]), ("cut.evf", &bytes[..30]), ("read.me", b"Hello")]
    {
        let (mut entry, config) = archive.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        std::io::Write::write_all(&mut writer, content).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    let zipped = report("--json", &[&zip]).fails_with(1, "all.zip/cut.evf").json().remove(0);
    assert_eq!(
        zipped["records"]["classic"]["all"]["time_ms"],
        json!({"value": 3000, "start": null, "file": zip, "entry": "games/a.evf"})
    );
    assert_eq!(zipped["reasoning"], report("--json", &[&game]).succeeds().json()[0]["reasoning"]);
}
