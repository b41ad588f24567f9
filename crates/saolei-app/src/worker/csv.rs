//! The history as a spreadsheet. `docs/progress.md` has its columns.

use saolei_api::Error;
use saolei_api::files::Host;
use saolei_api::text::{fixed, seconds};
use saolei_formats::{StartTime, csv_field};
use saolei_rules::{Figures, greedy_zini};
use serde_bytes::ByteBuf;

use crate::jobs::protocol::WriteRows;
use crate::policy::{self, Unranked};
use crate::record::{NameKey, Player, Record, Style, Summary, Target, Tier};
use crate::stored::Stored;

/// The byte-order mark tells Excel that names are UTF-8.
const HEADER: &str = "\u{feff}date,level,width,height,mines,mode,unranked,result,seconds,bbbv,bbbv_solved,bbbv_per_second,clicks,player,\
    own,rules,aided,style,target,ioe,stnb,fewest_clicks,left,right,double,effective,correctness,throughput,rqp,path,openings,islands,zini,score\r\n";

pub fn write(job: &WriteRows, host: &Host) -> Option<Result<ByteBuf, Error>> {
    let own_names = Vec::from_iter(job.own_names.iter().copied().map(NameKey));
    let mut records = job.records.iter().filter_map(|bytes| Record::decode(bytes).ok()).peekable();
    let mut text = if job.with_header { HEADER } else { "" }.to_owned();
    for (game, &fewest) in Vec::<Summary>::decode(&job.games).ok()?.iter().zip(&job.minima) {
        let record = records
            .next_if(|record| record.facts.id == game.facts.id)
            .filter(|record| record.facts.deleted.is_none());
        let replayed = record.as_ref().map(replayed).unwrap_or_default();
        text +=
            &[summarised(game, fewest, &own_names, host).join(","), replayed.join(",")].join(",");
        text += "\r\n";
    }
    Some(Ok(text.into_bytes().into()))
}

fn decimal(value: Option<f64>) -> String {
    value.map(|value| fixed(value, 3)).unwrap_or_default()
}

fn summarised(
    game: &Summary,
    fewest: Option<u32>,
    own_names: &[NameKey],
    host: &Host,
) -> [String; 22] {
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
        Unranked::Race => "race",
        Unranked::Assisted => "assisted",
        Unranked::Seen => "seen",
        Unranked::Late => "late",
        Unranked::Custom => "custom",
    });
    [
        iso.get(.."2000-01-01T00:00:00".len()).unwrap_or_default().replace('T', " "),
        Tier::of(facts.level).name().into(),
        size.width().to_string(),
        size.height().to_string(),
        facts.level.mines().to_string(),
        facts.kind().name().into(),
        unranked.into(),
        game.outcome.name().into(),
        seconds(facts.time_ms),
        game.bbbv.to_string(),
        game.bbbv_solved.to_string(),
        decimal(game.bbbv_per_second()),
        game.clicks.to_string(),
        csv_field(if let Player::Other(name) = &facts.player { name } else { "" }).to_string(),
        if policy::is_own(facts, own_names) { "yes" } else { "no" }.into(),
        facts.category().kind.name().into(),
        if policy::is_charted(facts, false) { "no" } else { "yes" }.into(),
        Style::of(game).name().into(),
        match facts.target {
            // A spreadsheet would take 2-12 for a date.
            Some(Target::Bbbv(least, most)) => format!("{least}..{most}"),
            Some(Target::Efficiency(percent)) => percent.to_string(),
            None => String::new(),
        },
        decimal(game.efficiency()),
        decimal(game.stnb),
        fewest.map(|fewest| fewest.to_string()).unwrap_or_default(),
    ]
}

fn replayed(record: &Record) -> [String; 12] {
    let end = record.recording.play();
    let figures @ Figures { clicks, .. } = record.figures(&end);
    let zini = policy::has_minimum(&record.facts).then(|| greedy_zini(end.game().minefield()));
    [
        clicks.left.to_string(),
        clicks.right.to_string(),
        clicks.double.to_string(),
        clicks.effective.to_string(),
        decimal(figures.correctness()),
        decimal(figures.throughput()),
        decimal(figures.rqp()),
        fixed(figures.path, 0),
        figures.openings.to_string(),
        figures.islands.to_string(),
        zini.map(|zini| zini.to_string()).unwrap_or_default(),
        end.game().score().to_string(),
    ]
}
