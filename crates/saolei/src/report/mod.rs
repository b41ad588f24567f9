//! `saolei report`: a player's records and habits, from files, folders and zips.

mod html;
mod json;
mod level;
mod place;
mod sources;
mod text;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use saolei_api::records::Rules;
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;

use self::level::{Chapter, Totals};
use self::sources::Game;
use crate::{output, workers};

/// The most names that a message lists.
const MOST_NAMES: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Replays, folders to search, zips, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Count only the games of this name, in any case; repeat it for a player's other names
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
    /// Count only the games of this mode
    #[arg(long, value_parser = modes())]
    mode: Option<Rules>,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
    /// Print a page to keep, which needs no other file
    #[arg(long, conflicts_with = "json")]
    html: bool,
    #[command(flatten)]
    threads: workers::Threads,
}

fn modes() -> impl TypedValueParser<Value = Rules> {
    let named = |name: String| Rules::ALL.into_iter().find(|rules| rules.name() == name);
    PossibleValuesParser::new(Rules::ALL.map(Rules::name))
        .map(move |name| named(name).expect("it is one of the names"))
}

/// All that has been read.
#[derive(Default)]
struct Library {
    /// By area, width and mines.
    levels: BTreeMap<(usize, u16, u32), Totals>,
    /// How many games each name has, chosen or not.
    names: BTreeMap<String, u64>,
    seen: HashSet<u64>,
}

impl Args {
    fn wants(&self, player: &str) -> bool {
        let is_it = |name: &String| name.trim().to_lowercase() == player.to_lowercase();
        self.players.is_empty() || self.players.iter().any(is_it)
    }
}

impl Library {
    fn add(&mut self, player: String, game: Option<Game>) {
        *self.names.entry(player).or_default() += 1;
        let Some(game) = game else { return };
        let level = game.figures.level;
        let order = (level.size().area(), level.size().width(), level.mines());
        let totals = self.levels.entry(order).or_insert_with(|| Totals::new(level));
        if self.seen.insert(game.key) { totals.add(game) } else { totals.repeats += 1 }
    }

    /// The commonest names, each with its count of games.
    fn roster(&self) -> String {
        let mut names = Vec::from_iter(&self.names);
        names.sort_by_key(|&(_, games)| Reverse(games));
        let listed =
            names.iter().take(MOST_NAMES).map(|(name, games)| format!("\"{name}\" ({games})"));
        let more = (names.len() > MOST_NAMES).then(|| format!("{} more", names.len() - MOST_NAMES));
        Vec::from_iter(listed.chain(more)).join(", ")
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut library = Library::default();
    let is_in_mode = |game: &Game| args.mode.is_none() || args.mode == Rules::of(game.mode);
    let failed =
        sources::read(args, &mut |player, game| library.add(player, game.filter(is_in_mode)))?;
    if library.names.is_empty() {
        bail!("{}: no replay was found", args.paths[0].display());
    }
    ensure!(
        library.names.keys().any(|name| args.wants(name)),
        "no game has that name. The names are {}",
        library.roster()
    );
    ensure!(!library.levels.is_empty(), "none of the games is in that mode");
    if args.players.is_empty() && library.names.len() > 1 {
        let roster = library.roster();
        output::warn(format_args!(
            "these games have several names, and all are counted: {roster}. Choose with --player"
        ));
    }

    let players = Vec::from_iter(library.names.into_keys().filter(|name| args.wants(name)));
    let mut chapters = Vec::from_iter(library.levels.into_values().rev().map(Chapter::new));
    if !args.json {
        chapters.sort_by_key(|chapter| Reverse(chapter.totals.games));
    }
    let catalog = Catalog::bundled("en").expect("English is bundled");
    let (wording, mut out) = (Wording::new(&catalog), output::stdout());
    if args.json {
        chapters
            .iter()
            .rev()
            .try_for_each(|chapter| output::json_line(&mut out, &json::of(chapter, wording)))?;
    } else if args.html {
        html::write(&mut out, &chapters, &players, wording)?;
    } else {
        text::write(&mut out, &chapters, wording)?;
    }
    out.flush()?;
    ensure!(
        failed == 0,
        "{failed} of the files could not be read, and the report is of the others"
    );
    Ok(())
}
