//! EVF exports, as the `ms-toollib` package from PyPI reads them. `TOOLLIB_PYTHON` names a
//! Python that has it.

use std::path::Path;
use std::process::Command;

use saolei_formats::{Format, Loss, Mode, Replay, StartTime, read, write};
use saolei_rules::Status;

use crate::games::{random_game, with_cell_size};
use crate::{files_in, replays, setting};

const SCRIPT: &str = "
import sys, ms_toollib
for index in range(int(sys.argv[2])):
    video = ms_toollib.EvfVideo(f'{sys.argv[1]}/{index}.evf')
    video.parse()
    video.analyse()
    video.current_time = 1e9
    print(video.mode, video.rtime_ms, video.start_time // 1000, video.bbbv,
          int(video.is_completed), video.left, video.right, video.double)
";
/// How many of those numbers come from the header and the board, before those from the play.
const HEADER: usize = 4;

/// Checks that ms-toollib finds our figures, unless a loss says that it will not. Returns the
/// games that have such a loss, and whether each really differs.
fn compare(name: &str, games: &[Replay]) -> Vec<(Loss, bool)> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    let mut excuses = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let written = write(&game.clone().into(), Format::Evf).unwrap();
        std::fs::write(folder.join(format!("{index}.evf")), written.bytes).unwrap();
        let mut losses = written.losses.into_iter();
        excuses.push(losses.find(|loss| matches!(loss, Loss::EarlyClicks | Loss::ZeroChord)));
    }
    let mut command = Command::new(setting("TOOLLIB_PYTHON"));
    command.args(["-c", SCRIPT]).arg(folder).arg(games.len().to_string());
    let output = command.output().unwrap();
    let lines: Vec<&str> = str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert_eq!(lines.len(), games.len(), "{}", String::from_utf8_lossy(&output.stderr));

    let mut excused = Vec::new();
    for (index, (game, line)) in games.iter().zip(lines).enumerate() {
        let (figures, won) = (game.figures(), game.recording.play().game().status() == Status::Won);
        let (start_ms, clicks) = (game.start.map_or(0, StartTime::unix_ms), figures.clicks);
        let mut expected = vec![game.mode.code().into(), figures.time_ms.into(), start_ms];
        expected.extend(
            [figures.bbbv, won.into(), clicks.left, clicks.right, clicks.double].map(u64::from),
        );
        let found: Vec<u64> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        let sure = if excuses[index].is_some() { HEADER } else { expected.len() };
        assert_eq!(found[..sure], expected[..sure], "game {index}");
        excused.extend(excuses[index].map(|loss| (loss, found != expected)));
    }
    excused
}

#[test]
#[ignore = "needs TOOLLIB_PYTHON"]
fn random_games_have_the_same_mode_time_and_clicks() {
    let game = |seed: u64| {
        let recording = with_cell_size(random_game(seed), [16, 16, 24, 3, 300][seed as usize % 5]);
        let mut game = Replay::new(recording, "玩家", StartTime::from_unix_ms(seed * 999_999_937));
        game.mode = Mode::from_code((seed % 11) as u16);
        if game.recording.play().game().status() == Status::Playing {
            game.time_ms += seed as u32 % 3 * 4149;
        }
        game
    };
    let excused = compare("random", &Vec::from_iter((0..3000).map(game)));
    for loss in [Loss::EarlyClicks, Loss::ZeroChord] {
        let count = |differs| excused.iter().filter(|&&pair| pair == (loss, differs)).count();
        println!("{loss:?}: {} games differ, and {} do not", count(true), count(false));
        // An ignored chord may leave the result and the counts as they are.
        assert!(count(true) > 0 && (count(false) == 0 || loss == Loss::ZeroChord), "{loss:?}");
    }
    assert!(excused.len() < 100, "{} games were not compared", excused.len());
}

#[test]
#[ignore = "needs TOOLLIB_PYTHON and SAOLEI_SAMPLES"]
fn real_samples_have_the_same_mode_time_and_clicks() {
    let mut games = Vec::new();
    for (name, bytes) in files_in(&setting("SAOLEI_SAMPLES")) {
        games.extend_from_slice(replays(&read(&bytes, Some(&name)).unwrap()));
    }
    assert!(!games.is_empty());
    assert_eq!(compare("real", &games), []);
}
