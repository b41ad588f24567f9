//! `saolei share`: a replay as a challenge link.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use saolei_formats::Document;
use saolei_formats::challenge::{self, Attempt, Challenge, LONGEST_LINK, LONGEST_NAME};
use serde_json::json;

use crate::{input, output, play};

#[derive(clap::Args)]
pub struct Args {
    /// A replay in any known format, a challenge link, or - for standard input
    file: PathBuf,
    /// The address of the page that the link opens [default: the one that `saolei play` serves]
    #[arg(long, value_name = "URL", value_parser = parse_base)]
    base: Option<String>,
    /// The sender's name [default: the one in the replay]
    #[arg(long)]
    name: Option<String>,
    /// Which game of an EVFS file to take, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub fn parse_base(text: &str) -> Result<String, &'static str> {
    challenge::base(text).ok_or("expected a web address, such as https://example.org/saolei/")
}

pub fn run(args: &Args) -> Result<()> {
    let name = input::name(&args.file);
    let mut sent = read(args, &name)?;
    if let Some(player) = &args.name {
        sent.game.player.clone_from(player);
    }
    let code = challenge::write(&sent).with_context(|| name.clone())?;
    let own = || format!("http://127.0.0.1:{}/", play::PORT);
    let link = challenge::address(&args.base.clone().unwrap_or_else(own), &code);

    let mut out = output::stdout();
    if args.json {
        output::json_line(&mut out, &json!({ "link": link, "fits": link.len() <= LONGEST_LINK }))?;
    } else {
        writeln!(out, "{link}")?;
    }
    out.flush()?;
    if sent.game.player.len() > LONGEST_NAME {
        output::warn(format_args!("{name}: the player's name is cut to {LONGEST_NAME} bytes"));
    }
    let (stated, played) = (sent.game.time_ms, challenge::parse(&link)?.game.time_ms);
    if stated != played {
        output::warn(format_args!(
            "{name}: the file says {stated} ms, but its clicks take {played} ms, as the link does"
        ));
    }
    if link.len() > LONGEST_LINK {
        output::warn(format_args!(
            "the link has {} characters, and chat programs may cut it: send it in a text file",
            link.len()
        ));
    }
    if args.base.is_none() {
        output::warn(
            "your friend needs Saolei running to open this link; --base names a public copy",
        );
    }
    Ok(())
}

fn read(args: &Args, name: &str) -> Result<Challenge> {
    let bytes = input::bytes(&args.file).with_context(|| name.to_owned())?;
    let Document::Replays(replays) = input::document_of(&args.file, &bytes)? else {
        bail!("{name}: this is a board or position, so it has no game to race against");
    };
    if replays.len() > 1 && args.game.is_none() {
        bail!(
            "{name}: there are {} games, and a link holds one: pick it with --game",
            replays.len()
        );
    }
    let replay = input::game(&replays, args.game.unwrap_or(1)).with_context(|| name.to_owned())?;
    // A link holds more than its replay: the score, and the game that it answers.
    let whole = (replay.format == Some(saolei_formats::Format::Challenge))
        .then(|| challenge::parse(&bytes));
    Ok(whole.transpose()?.unwrap_or_else(|| Challenge::new(Attempt::from(replay.clone()))))
}
