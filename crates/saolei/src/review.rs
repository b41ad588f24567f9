//! `saolei review`: the coach's account of a replay.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use saolei_answers::lesson::Coach;
use saolei_answers::review::{Json, action_name, hesitations, reason};
use saolei_api::requests::ReviewGame;
use saolei_api::text::{chance, seconds};
use saolei_api::{Judgement, Request, Review};
use saolei_formats::Document;

use crate::{input, output, table};

#[derive(clap::Args)]
pub struct Args {
    /// A replay in any known format, or - for standard input
    file: PathBuf,
    /// Which game of an EVFS file to review, from 1 [default: each in turn]
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let name = input::name(&args.file);
    let Document::Replays(replays) = input::document(&args.file)? else {
        bail!("{name}: this is a board or position, so it has no moves to review");
    };
    let (mut out, coach) = (output::stdout(), Coach::new());
    for number in args.game.map_or(1..=replays.len(), |number| number..=number) {
        let game = input::game(&replays, number).context(name.clone())?;
        let review = ReviewGame::new(game.recording.clone()).answer()?;
        if args.json {
            write_json(&mut out, &review, &coach)?;
        } else {
            if replays.len() > 1 {
                let gap = if number > 1 && args.game.is_none() { "\n" } else { "" };
                writeln!(out, "{gap}Game {number} of {}\n", replays.len())?;
            }
            write_text(&mut out, &review, &coach)?;
        }
        out.flush()?;
    }
    Ok(())
}

/// Writes move by move, since a game can have a million. No text in it comes from the file, so
/// none needs the escaping of [`output::json_line`].
fn write_json(out: &mut impl Write, review: &Review, coach: &Coach) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Json::of(review, coach))?;
    writeln!(out)
}

fn write_text(out: &mut impl Write, review: &Review, coach: &Coach) -> io::Result<()> {
    let headings = ["Move", "Time", "Action", "Cell", "Judgement", "Risk", "Lowest", "To win"];
    let mut rows = vec![headings.map(String::from).to_vec()];
    for (number, played) in (1..).zip(review.moves()) {
        let chances = [played.mine_odds, played.lowest_odds, played.win_chance].map(|odds| {
            odds.filter(|_| played.judgement != Judgement::Proven).map(chance).unwrap_or_default()
        });
        let mut row =
            vec![format!("{number}"), seconds(played.time_ms), action_name(played.action).into()];
        let remark = if played.unavoidable { " (unavoidable)" } else { "" };
        row.extend([played.cell.to_string(), played.judgement.name().replace('-', " ") + remark]);
        rows.push(row.into_iter().chain(chances).collect());
    }
    table::write(out, &rows, |column| !(2..5).contains(&column))?;

    let [proven, forced, needless] =
        [Judgement::Proven, Judgement::ForcedGuess, Judgement::NeedlessGuess]
            .map(|judgement| review.count(judgement));
    writeln!(out, "\nProven:  {proven} of {} moves", review.moves().count())?;
    writeln!(out, "Guesses: {forced} forced, {needless} needless")?;
    if review.count(Judgement::KnownMine) > 0 {
        writeln!(out, "Mistake: the last move was sure to hit a mine")?;
    }
    writeln!(out, "Luck:    {} chance of surviving those guesses", chance(review.luck))?;
    let pauses: Vec<String> = hesitations(review)
        .map(|(index, pause)| format!("{} s before move {}", seconds(pause.pause_ms), index + 1))
        .collect();
    if !pauses.is_empty() {
        writeln!(out, "Pauses:  {}", pauses.join(", "))?;
    }
    if !review.complete {
        writeln!(out, "Some moves were too hard to judge within the budget.")?;
    }
    writeln!(out, "Verdict: {}", review.outcome.name().replace('-', " "))?;
    reason(review, coach).iter().flatten().try_for_each(|line| writeln!(out, "         {line}"))
}
