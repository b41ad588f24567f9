//! EVF exports, as the `ms-toollib` package from PyPI reads them. `TOOLLIB_PYTHON` names a
//! Python that has it.

use std::path::Path;
use std::process::Command;

use saolei_formats::{Format, Replay, write};
use saolei_rules::{Action, Recording, Status, Tile};

use crate::games::random_game;
use crate::setting;

const GAMES: u64 = 3000;
const SCRIPT: &str = "
import sys, ms_toollib
for seed in range(int(sys.argv[2])):
    video = ms_toollib.EvfVideo(f'{sys.argv[1]}/{seed}.evf')
    video.parse()
    video.analyse()
    video.current_time = 1e9
    print(video.rtime_ms, video.bbbv, int(video.is_completed), video.left, video.right, video.double)
";

/// Whether the game meets a rule of ms-toollib's own, which no file could get round.
fn meets_other_rules(recording: &Recording) -> bool {
    let mut playback = recording.start();
    for &event in &recording.events {
        let was_ready = playback.game().status() == Status::Ready;
        let Some(played) = playback.feed(event).filter(|played| played.effective) else { continue };
        let game = playback.game();
        match played.action {
            // It does not chord on a zero that has a flag beside it.
            Action::Chord(cell) if game.tile(cell) == Tile::Open(0) => return true,
            // It does not count clicks that leave no trace by the start, and a game that ends
            // there has no later moment for them.
            _ if was_ready && game.status().is_over() => {
                return playback.clicks().total() > game.flag_count() + 1;
            }
            _ => {}
        }
    }
    playback.game().status() == Status::Ready
}

#[test]
fn ms_toollib_finds_the_same_time_3bv_and_clicks() {
    let Some(python) = setting("TOOLLIB_PYTHON") else { return };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("toollib");
    std::fs::create_dir_all(&folder).unwrap();
    let games: Vec<Replay> =
        (0..GAMES).map(|seed| Replay::new(random_game(seed), "玩家", None)).collect();
    for (seed, game) in games.iter().enumerate() {
        let bytes = write(&game.clone().into(), Format::Evf).unwrap().bytes;
        std::fs::write(folder.join(format!("{seed}.evf")), bytes).unwrap();
    }
    let mut command = Command::new(python);
    let output = command.args(["-c", SCRIPT]).arg(folder).arg(GAMES.to_string()).output().unwrap();
    let lines: Vec<&str> = str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert_eq!(lines.len(), games.len(), "{}", String::from_utf8_lossy(&output.stderr));

    let mut compared = 0;
    for (seed, (game, line)) in games.iter().zip(lines).enumerate() {
        let (figures, won) = (game.figures(), game.recording.play().game().status() == Status::Won);
        let mut expected = vec![figures.time_ms, figures.bbbv];
        if !meets_other_rules(&game.recording) {
            let clicks = figures.clicks;
            expected.extend([won.into(), clicks.left, clicks.right, clicks.double]);
            compared += 1;
        }
        let found = line.split(' ').map(|word| word.parse::<u32>().unwrap()).take(expected.len());
        assert_eq!(found.collect::<Vec<_>>(), expected, "seed {seed}");
    }
    println!("compared the clicks of {compared} games");
    assert!(compared > GAMES * 3 / 4);
}
