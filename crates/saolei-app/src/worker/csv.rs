//! The history as a spreadsheet.

use std::fmt::Write;

use saolei_formats::{StartTime, csv_field};

use super::Host;
use crate::records::Summary;
use crate::records::history::level_name;
use crate::text::{fixed, seconds};

/// The byte-order mark tells Excel that names are UTF-8.
const HEADER: &str = "\u{feff}date,level,width,height,mines,mode,unranked,result,seconds,bbbv,bbbv_solved,bbbv_per_second,clicks,player\r\n";

pub fn history(games: &[Summary], host: &Host) -> String {
    let mut csv = HEADER.to_owned();
    for game in games {
        let (about, size) = (&game.about, game.about.level.size());
        let local = about.date + i64::from((host.utc_offset)(about.date)) * 60_000;
        let iso = StartTime::from_unix_ms(local.max(0) as u64)
            .map(|date| date.to_string())
            .unwrap_or_default();
        let date = iso.get(.."2000-01-01T00:00:00".len()).unwrap_or_default().replace('T', " ");
        let result = game.outcome.name();
        let _ = write!(
            csv,
            "{date},{},{},{},{},{},{},{result},{},{},{},{},{},{}\r\n",
            level_name(about.level),
            size.width(),
            size.height(),
            about.level.mines(),
            about.mode_name(),
            about.unranked().unwrap_or_default(),
            seconds(about.time_ms),
            game.bbbv,
            game.bbbv_solved,
            game.bbbv_per_second().map(|speed| fixed(speed, 3)).unwrap_or_default(),
            game.clicks,
            csv_field(&about.player),
        );
    }
    csv
}
