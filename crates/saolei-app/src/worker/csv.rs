//! The history as a spreadsheet.

use saolei_api::Error;
use saolei_api::files::{Host, Written};
use saolei_api::text::{fixed, seconds};
use saolei_formats::{StartTime, csv_field};

use crate::jobs::protocol::WriteTable;
use crate::policy::{self, Unranked};
use crate::record::{Outcome, Player, Summary, Tier};
use crate::stored::Stored;

/// The byte-order mark tells Excel that names are UTF-8.
const HEADER: &str = "\u{feff}date,level,width,height,mines,mode,unranked,result,seconds,bbbv,bbbv_solved,bbbv_per_second,clicks,player\r\n";

pub fn write(WriteTable(games): &WriteTable, host: &Host) -> Option<Result<Written, Error>> {
    let rows: String =
        Vec::<Summary>::decode(games).ok()?.iter().map(|game| row(game, host)).collect();
    Some(Ok(Written { bytes: [HEADER, &rows].concat().into_bytes(), changes: Vec::new() }))
}

fn row(game: &Summary, host: &Host) -> String {
    let (facts, size) = (&game.facts, game.facts.level.size());
    let local = facts.date + i64::from((host.utc_offset)(facts.date)) * 60_000;
    let iso = StartTime::from_unix_ms(local.max(0) as u64)
        .filter(|_| facts.dated)
        .map(|date| date.to_string())
        .unwrap_or_default();
    let unranked = policy::unranked(facts).map_or("", |why| match why {
        Unranked::Imported => "imported",
        Unranked::Solver => "solver",
        Unranked::Retried => "retried",
        Unranked::Shared => "shared",
        Unranked::Assisted => "assisted",
        Unranked::Seen => "seen",
        Unranked::Late => "late",
        Unranked::Custom => "custom",
    });
    let result = match game.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Abandoned => "abandoned",
    };
    format!(
        "{},{},{},{},{},{},{unranked},{result},{},{},{},{},{},{}\r\n",
        iso.get(.."2000-01-01T00:00:00".len()).unwrap_or_default().replace('T', " "),
        Tier::of(facts.level).name(),
        size.width(),
        size.height(),
        facts.level.mines(),
        facts.kind().name(),
        seconds(facts.time_ms),
        game.bbbv,
        game.bbbv_solved,
        game.bbbv_per_second().map(|speed| fixed(speed, 3)).unwrap_or_default(),
        game.clicks,
        csv_field(if let Player::Other(name) = &facts.player { name } else { "" }),
    )
}
