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
use saolei_api::records::{Rules, Score, Style};
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;

use self::level::{Chapter, Totals, day};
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
    #[arg(long, value_parser = named(Rules::ALL, Rules::name))]
    mode: Option<Rules>,
    /// Count only the games with a right click, or only those without
    #[arg(long, value_parser = named(Style::ALL, Style::name))]
    style: Option<Style>,
    /// Count only the games of this day, such as 2022-01-31, or a later one
    #[arg(long, value_name = "DAY", value_parser = parse_day)]
    since: Option<String>,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
    /// Print a page to keep, which needs no other file
    #[arg(long, conflicts_with = "json")]
    html: bool,
    #[command(flatten)]
    threads: workers::Threads,
}

fn named<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| all.into_iter().find(|&each| name(each) == text);
    PossibleValuesParser::new(all.map(name)).map(move |text| find(text).expect("it is a name"))
}

/// Days in this form sort as their texts do.
fn parse_day(text: &str) -> Result<String, &'static str> {
    let fits = |(part, (digits, most)): (&str, (usize, u16))| {
        let is_digits = part.len() == digits && part.bytes().all(|byte| byte.is_ascii_digit());
        is_digits && part.parse().is_ok_and(|number| (1..=most).contains(&number))
    };
    let is_day = text.len() == 10 && text.split('-').zip([(4, 9999), (2, 12), (2, 31)]).all(fits);
    is_day.then(|| text.into()).ok_or("expected a day such as 2022-01-31")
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
    fn takes(&self, game: &Game) -> bool {
        self.mode.is_none_or(|mode| Rules::of(game.mode) == Some(mode))
            && self.style.is_none_or(|style| style == Style::of(&Score::new(&game.figures, None)))
            && self.since.as_ref().is_none_or(|since| day(game.start) >= *since)
    }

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
    let failed = sources::read(args, &mut |player, game| {
        library.add(player, game.filter(|game| args.takes(game)))
    })?;
    if library.names.is_empty() {
        bail!("{}: no replay was found", args.paths[0].display());
    }
    ensure!(
        library.names.keys().any(|name| args.wants(name)),
        "no game has that name. The names are {}",
        library.roster()
    );
    ensure!(!library.levels.is_empty(), "none of the games fits --mode, --style and --since");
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
