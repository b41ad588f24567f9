//! What there is to say about a file, under the names that JSON and CSV share.

use saolei_formats::{Document, Format, Replay};
use saolei_rules::{Cell, Level, Minefield, Shape, Status, greedy_zini};
use serde_json::{Map, Value, json};

pub type Facts = Map<String, Value>;

/// Each field of a game, with its label. Those without one are for programs only.
pub const FIELDS: [(&str, &str); 33] = [
    ("file", "File"),
    ("game", ""),
    ("format", "Format"),
    ("version", "Version"),
    ("program", "Program"),
    ("player", "Player"),
    ("player_hex", ""),
    ("date", "Date"),
    ("mode", "Mode"),
    ("width", "Width"),
    ("height", "Height"),
    ("mines", "Mines"),
    ("won", ""),
    ("result", "Result"),
    ("time_ms", "Time (s)"),
    ("bbbv", "3BV"),
    ("bbbv_solved", "Solved 3BV"),
    ("bbbv_per_second", "3BV/s"),
    ("openings", "Openings"),
    ("islands", "Islands"),
    ("zini", "Greedy ZiNi"),
    ("left", "Left clicks"),
    ("right", "Right clicks"),
    ("double", "Double clicks"),
    ("clicks", "All clicks"),
    ("effective", "Effective clicks"),
    ("stored_right", "Stored right clicks"),
    ("ioe", "IOE"),
    ("correctness", "Correctness"),
    ("throughput", "Throughput"),
    ("path", "Path (px)"),
    ("rqp", "RQP"),
    ("stnb", "STNB"),
];

fn object(value: Value) -> Facts {
    match value {
        Value::Object(facts) => facts,
        _ => unreachable!("facts are written as an object"),
    }
}

/// The facts of a file. Those of a set's games are in a list under `games`.
pub fn of(file: &str, document: &Document) -> Facts {
    let format = document.format();
    let mut facts = object(json!({ "file": file, "format": format.map(Format::name) }));
    match document {
        Document::Replays(replays) => {
            facts.insert("version".into(), replays[0].version.as_deref().unwrap_or("none").into());
            if format == Some(Format::Evfs) {
                facts.insert("games".into(), replays.iter().map(of_replay).collect());
            } else {
                facts.extend(of_replay(&replays[0]));
            }
        }
        Document::Board(board) => {
            facts.extend(of_board(&board.minefield).into_iter().chain(of_start(board.start)));
        }
        Document::Position(position) => facts.extend(match position.minefield() {
            Some(field) => of_board(&field).into_iter().chain(of_start(position.start)).collect(),
            None => of_level(position.clues.level()),
        }),
    }
    facts
}

/// A file's facts as one row for each game.
pub fn games(mut file: Facts) -> Vec<Facts> {
    let Some(Value::Array(games)) = file.remove("games") else { return vec![file] };
    let row = |(number, game): (usize, Value)| {
        file.clone()
            .into_iter()
            .chain([("game".into(), number.into())])
            .chain(object(game))
            .collect()
    };
    (1..).zip(games).map(row).collect()
}

fn of_start(start: Option<Cell>) -> Option<(String, Value)> {
    start.map(|start| ("start".into(), json!(start)))
}

fn of_level(level: Level) -> Facts {
    let size = level.size();
    object(json!({ "width": size.width(), "height": size.height(), "mines": level.mines() }))
}

fn of_board(field: &Minefield) -> Facts {
    let (mut facts, shape) = (of_level(field.level()), Shape::of(field));
    facts.extend(object(json!({
        "bbbv": shape.bbbv(), "openings": shape.openings(), "islands": shape.islands(),
        "zini": greedy_zini(field),
    })));
    facts
}

pub fn of_replay(replay: &Replay) -> Facts {
    let (mut facts, figures) = (of_board(&replay.recording.minefield), replay.figures());
    let result = match replay.recording.play().game().status() {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Ready | Status::Playing => "unfinished",
    };
    let clicks = figures.clicks;
    let hex: String = replay.player_bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    facts.extend(object(json!({
        "won": result == "won", "result": result, "time_ms": figures.time_ms,
        "bbbv_solved": figures.bbbv_solved, "bbbv_per_second": figures.bbbv_per_second(),
        "left": clicks.left, "right": clicks.right, "double": clicks.double,
        "clicks": clicks.total(), "effective": clicks.effective,
        "ioe": figures.ioe(), "correctness": figures.correctness(),
        "throughput": figures.throughput(), "path": figures.path,
        "rqp": figures.rqp(), "stnb": figures.stnb(),
        "player": replay.player, "player_hex": hex, "program": replay.program,
        "date": replay.start.map(|start| start.to_string()), "mode": replay.mode.to_string(),
    })));
    facts.extend(replay.stored_right_clicks.map(|count| ("stored_right".into(), count.into())));
    facts
}
