//! Replays, their reviews, and the fewest clicks. Each replay comes with its own recording as
//! text, which a package keeps unread and gives as the file of a later call.

use saolei_answers::boards::Board;
use saolei_answers::clicks::{Click, Fewest};
use saolei_answers::{facts, review};
use saolei_api::Request;
use saolei_api::requests::ReviewGame;
use saolei_clicks::Budget;
use saolei_formats::{Document, Format, Replay};
use saolei_rules::{Action, Grid, Recording, Tile};
use serde_json::json;

use crate::{Args, COACH, Kind, Result, boards, json};

fn read(args: &mut Args, file: &[u8]) -> Result<Vec<Replay>> {
    let (what, function) = match saolei_answers::read::document(file, &args.file_name()?)?.0 {
        Document::Replays(replays) => return Ok(replays),
        Document::Board(_) => ("board", "read_board"),
        Document::Position(_) => ("position", "read_position"),
    };
    let function = args.dialect.option(function);
    Err(Kind::Read.because(format_args!("this is a {what}, not a replay: try {function}()")))
}

fn pack(recording: &Recording) -> String {
    let bytes = postcard::to_allocvec(recording).expect("a recording is plain data");
    bytes
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .map(|half| char::from(b'a' + half))
        .collect()
}

fn unpack(text: &[u8]) -> Result<Recording> {
    let byte =
        |pair: &[u8; 2]| pair.iter().fold(0, |byte, half| byte << 4 | half.wrapping_sub(b'a'));
    postcard::from_bytes(&Vec::from_iter(text.as_chunks().0.iter().map(byte)))
        .map_err(|_| Kind::Value.because("this replay was read by another version: read it again"))
}

/// The moves that changed a cell, as a game without question marks would have them.
fn moves(recording: &Recording) -> Vec<Click> {
    let mut playback = recording.start();
    let mut flags = Grid::filled(recording.minefield.size(), false);
    let made = recording.events.iter().filter_map(|&event| {
        let action = playback.feed(event).filter(|made| made.effective)?.action;
        let Action::Mark(cell) = action else { return Some(action) };
        let is_flag = playback.game().tile(cell) == Tile::Flag;
        (std::mem::replace(&mut flags[cell], is_flag) != is_flag).then_some(action)
    });
    made.map(|action| Click::of(Some(action))).collect()
}

pub fn replays(mut args: Args, file: &[u8]) -> Result<String> {
    let describe = |replay: &Replay| {
        let mut facts = facts::of_replay(replay);
        let board = Board::new(replay.recording.minefield.clone(), None);
        facts.extend([
            ("format".into(), json!(replay.format.map(Format::name))),
            ("version".into(), json!(replay.version.as_deref().unwrap_or("none"))),
            ("stored_right".into(), json!(replay.stored_right_clicks)),
            ("board".into(), json!(board.json())),
            ("moves".into(), json!(moves(&replay.recording))),
            ("recording".into(), json!(pack(&replay.recording))),
        ]);
        facts
    };
    let replays = read(&mut args, file)?;
    args.finish()?;
    Ok(json(&Vec::from_iter(replays.iter().map(describe))))
}

pub fn review(args: Args, file: &[u8]) -> Result<String> {
    let request = ReviewGame::new(unpack(file)?);
    args.finish()?;
    let review = request.answer().map_err(|error| Kind::Budget.because(error))?;
    Ok(json(&review::Json::of(&review, &COACH)))
}

pub fn clicks(mut args: Args, file: &[u8]) -> Result<String> {
    let audit = args.flag("audit")?;
    let (field, recording) = match boards::typed(&mut args)? {
        Some(_) if audit => return Err(Kind::Value.because("audit needs a replay, not a board")),
        Some(board) => (board.field, None),
        None => {
            let recording = unpack(file)?;
            (recording.minefield.clone(), Some(recording))
        }
    };
    args.finish()?;
    Ok(json(&Fewest::of(&field, recording.as_ref(), audit, Budget::default())))
}
