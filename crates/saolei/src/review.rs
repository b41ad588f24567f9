//! `saolei review`: the coach's account of a replay.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use saolei_app::coach::chance;
use saolei_app::text::seconds;
use saolei_formats::Document;
use saolei_rules::Action;
use saolei_solver::coach::{Judgement, Outcome, Review, ReviewedMove, review};
use serde_json::{Value, json};

use crate::lesson::Coach;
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
    let mut out = output::stdout();
    for number in args.game.map_or(1..=replays.len(), |number| number..=number) {
        let review = review(&input::game(&replays, number).context(name.clone())?.recording);
        if args.json {
            output::json_line(&mut out, &to_json(&review))?;
        } else {
            if replays.len() > 1 {
                let gap = if number > 1 && args.game.is_none() { "\n" } else { "" };
                writeln!(out, "{gap}Game {number} of {}\n", replays.len())?;
            }
            write_text(&mut out, &review)?;
        }
        out.flush()?;
    }
    Ok(())
}

fn action_name(action: Action) -> &'static str {
    match action {
        Action::Reveal(_) => "reveal",
        Action::Mark(_) => "mark",
        Action::Chord(_) => "chord",
    }
}

/// Why the game was lost, if it was.
fn reason(review: &Review) -> Option<Vec<String>> {
    match &review.outcome {
        Outcome::Lost { verdict, .. } => Some(Coach::new().verdict(verdict)),
        Outcome::Won | Outcome::Unfinished => None,
    }
}

fn to_json(review: &Review) -> Value {
    let to_json = |played: &ReviewedMove| {
        json!({
            "time_ms": played.time_ms, "pause_ms": played.pause_ms,
            "action": action_name(played.action), "cell": output::pair(played.action.cell()),
            "judgement": played.judgement.name(), "mine_odds": played.mine_odds,
            "lowest_odds": played.lowest_odds, "win_chance": played.win_chance,
        })
    };
    json!({
        "verdict": review.outcome.name(),
        "reason": reason(review).map(|lines| lines.join("\n")),
        "luck": review.luck,
        "complete": review.complete,
        "hesitations": review.hesitations,
        "moves": review.moves.iter().map(to_json).collect::<Value>(),
    })
}

fn write_text(out: &mut impl Write, review: &Review) -> io::Result<()> {
    let headings = ["Move", "Time", "Action", "Cell", "Judgement", "Risk", "Lowest", "To win"];
    let mut rows = vec![headings.map(String::from).to_vec()];
    for (number, played) in (1..).zip(&review.moves) {
        let chances = [played.mine_odds, played.lowest_odds, played.win_chance].map(|odds| {
            odds.filter(|_| played.judgement != Judgement::Proven).map(chance).unwrap_or_default()
        });
        let mut row =
            vec![format!("{number}"), seconds(played.time_ms), action_name(played.action).into()];
        row.extend([played.action.cell().to_string(), played.judgement.name().replace('-', " ")]);
        rows.push(row.into_iter().chain(chances).collect());
    }
    table::write(out, &rows, |column| !(2..5).contains(&column))?;

    let count = |kind| review.moves.iter().filter(|played| played.judgement == kind).count();
    let [proven, forced, needless] =
        [Judgement::Proven, Judgement::ForcedGuess, Judgement::NeedlessGuess].map(count);
    writeln!(out, "\nProven:  {proven} of {} moves", review.moves.len())?;
    writeln!(out, "Guesses: {forced} forced, {needless} needless")?;
    writeln!(out, "Luck:    {} chance of surviving those guesses", chance(review.luck))?;
    let pause = |&index: &usize| {
        format!("{} s before move {}", seconds(review.moves[index].pause_ms), index + 1)
    };
    if !review.hesitations.is_empty() {
        let pauses: Vec<String> = review.hesitations.iter().map(pause).collect();
        writeln!(out, "Pauses:  {}", pauses.join(", "))?;
    }
    if !review.complete {
        writeln!(out, "Some moves were too hard to judge within the budget.")?;
    }
    writeln!(out, "Verdict: {}", review.outcome.name().replace('-', " "))?;
    reason(review).iter().flatten().try_for_each(|line| writeln!(out, "         {line}"))
}
