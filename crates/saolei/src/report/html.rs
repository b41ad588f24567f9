//! The report as one page, with no script and no other file.

mod pictures;

use std::io::{self, Write};

use saolei_api::habits::Report;
use saolei_api::records::Records;
use saolei_api::text::{fixed, percent};
use saolei_api::wording::{Table, WordedReport, Wording};

use super::level::{Chapter, MEASURES, STYLES, Win, day, show};
use super::place::Place;
use crate::output::printable;

const STYLE: &str = include_str!("html/page.css");
/// With more names than this, the heading counts them.
const MOST_NAMES: usize = 3;

/// `text` as it may stand in an element or a quoted attribute.
fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// A game's file without its folders, which a page that is passed on should not give away.
fn short(place: &Place) -> String {
    escaped(place.to_string().rsplit(['/', '\\']).next().unwrap_or_default())
}

pub fn write(
    out: &mut impl Write,
    chapters: &[Chapter],
    players: &[String],
    wording: Wording,
) -> io::Result<()> {
    let named =
        Vec::from_iter(players.iter().filter(|name| !name.is_empty()).map(|name| escaped(name)));
    let title = match named.len() {
        0 => "Minesweeper report".to_owned(),
        1..=MOST_NAMES => named.join(", "),
        many => format!("{many} players"),
    };
    writeln!(
        out,
        r#"<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title} · Saolei</title><style>
{STYLE}</style></head><body>
<header><p>Records and habits</p><h1>{title}</h1><nav>"#
    )?;
    for (number, chapter) in chapters.iter().enumerate().filter(|_| chapters.len() > 1) {
        writeln!(out, r##"<a href="#level-{number}">{}</a>"##, chapter.title())?;
    }
    writeln!(out, "</nav></header><main>")?;
    for (number, chapter) in chapters.iter().enumerate() {
        let words = wording.report(&chapter.report);
        writeln!(
            out,
            r#"<section id="level-{number}"><h2>{}</h2><p class="quiet">{}</p>"#,
            chapter.title(),
            chapter.count()
        )?;
        chapter.records().try_for_each(|(mode, records)| bests(out, mode, records))?;
        advice(out, chapter, &words)?;
        parts(out, &words)?;
        words
            .tables
            .iter()
            .try_for_each(|section| table(out, section, &chapter.report, wording))?;
        chapter.records().try_for_each(|(mode, records)| best_times(out, mode, records))?;
        writeln!(out, "</section>")?;
    }
    writeln!(
        out,
        "</main><footer>Made by Saolei {}.</footer></body></html>",
        env!("CARGO_PKG_VERSION")
    )
}

fn bests(out: &mut impl Write, mode: &str, records: &Records<Win>) -> io::Result<()> {
    write!(out, r#"<h3>Records{mode}</h3><dl class="records">"#)?;
    for (measure, _, label) in MEASURES {
        let Some(best) = records.all.by(measure) else { continue };
        let (value, day, game) = (show(measure, Some(best)), day(best.start), short(&best.place));
        write!(
            out,
            "<div><dt>{label}</dt><dd><b>{value}</b><small>{day}</small><small>{game}</small></dd>"
        )?;
        for (style, _, label) in STYLES {
            let value = show(measure, records.in_style(style).by(measure));
            write!(out, r#"<dd class="style">{label}<span>{value}</span></dd>"#)?;
        }
        writeln!(out, "</div>")?;
    }
    writeln!(out, "</dl>")
}

/// How the best time has fallen, and the best for each 3BV.
fn best_times(out: &mut impl Write, mode: &str, records: &Records<Win>) -> io::Result<()> {
    if let Some(chart) = pictures::falls(&records.steps) {
        writeln!(
            out,
            r#"<div class="card"><h3>How the best time has fallen{mode}</h3>{chart}</div>"#
        )?;
    }
    write!(out, r#"<div class="card"><h3>Best time for each 3BV{mode}</h3><dl class="by-bbbv">"#)?;
    for (bbbv, (best, _)) in &records.by_bbbv {
        let (game, time) = (short(&best.place), show(records.measure, Some(best)));
        writeln!(out, r#"<div title="{game}"><dt>{bbbv}</dt><dd>{time}</dd></div>"#)?;
    }
    writeln!(out, "</dl></div>")
}

fn advice(out: &mut impl Write, chapter: &Chapter, words: &WordedReport) -> io::Result<()> {
    writeln!(
        out,
        r#"<h3>What to work on</h3><p>{}</p><ol class="tips">"#,
        escaped(&words.verdict)
    )?;
    for (tip, line) in words.tips.iter().zip(chapter.report.advised()) {
        let [title, cost, evidence, remedy] =
            [&tip.title, &tip.cost, &tip.evidence, &tip.remedy].map(|text| escaped(text));
        writeln!(
            out,
            r#"<li><div><h4>{title}</h4><b>{cost}</b><p class="quiet">{evidence}</p><p>{remedy}</p></div><div class="moments">"#
        )?;
        for moment in &line.moments {
            let (game, Some(recording)) = chapter.game(moment) else { continue };
            let (board, at) = (
                pictures::board(recording, moment.event, line.topic),
                fixed(f64::from(moment.time_ms) / 1000.0, 1),
            );
            writeln!(
                out,
                "<figure>{board}<figcaption>At {at} s in<br>{}</figcaption></figure>",
                short(game)
            )?;
        }
        writeln!(out, "</div></li>")?;
    }
    writeln!(out, r#"</ol><p class="quiet">{}</p>"#, escaped(&words.doubt))
}

fn parts(out: &mut impl Write, words: &WordedReport) -> io::Result<()> {
    write!(out, r#"<div class="card"><h3>Where the time goes</h3><div class="split">"#)?;
    words
        .parts
        .iter()
        .try_for_each(|part| write!(out, r#"<i style="flex:{:.4}"></i>"#, part.share))?;
    writeln!(out, r#"</div><dl class="parts">"#)?;
    for part in &words.parts {
        let [name, per_board, meaning] =
            [&part.name, &part.per_board, &part.meaning].map(|text| escaped(text));
        let share = percent(Some(part.share));
        writeln!(
            out,
            "<div><dt>{name}</dt><dd><b>{share}</b> {per_board}<small>{meaning}</small></dd></div>"
        )?;
    }
    writeln!(out, r#"</dl><p class="quiet">{}</p></div>"#, escaped(&words.breaks))
}

fn table(out: &mut impl Write, table: &Table, report: &Report, wording: Wording) -> io::Result<()> {
    let (title, note) = (escaped(&table.title), escaped(&table.note));
    writeln!(out, r#"<div class="card"><h3>{title}</h3><p class="quiet">{note}</p>"#)?;
    if !table.rows.is_empty() {
        write!(out, r#"<div class="scroll" tabindex="0"><table><tr>"#)?;
        table
            .columns
            .iter()
            .try_for_each(|column| write!(out, r#"<th scope="col">{}</th>"#, escaped(column)))?;
        writeln!(out, r#"<td class="bar"></td></tr>"#)?;
        for (topic, cells) in &table.rows {
            let (name, meaning) = (escaped(&cells[0]), escaped(&wording.topic(*topic).1));
            write!(out, r#"<tr><th scope="row" title="{meaning}">{name}</th>"#)?;
            cells[1..].iter().try_for_each(|cell| write!(out, "<td>{}</td>", escaped(cell)))?;
            writeln!(out, r#"<td class="bar">{}</td></tr>"#, pictures::bar(report, *topic))?;
        }
        writeln!(out, "</table></div>")?;
    }
    writeln!(out, "</div>")
}
