//! The report for a terminal.

use std::io::{self, Write};

use saolei_api::records::Records;
use saolei_api::text::{fixed, percent};
use saolei_api::wording::Wording;

use super::level::{Chapter, MEASURES, STYLES, Win, day, show};
use crate::output::printable;
use crate::table;

const WIDTH: usize = 96;

pub fn write(out: &mut impl Write, chapters: &[Chapter], wording: Wording) -> io::Result<()> {
    for (number, chapter) in chapters.iter().enumerate() {
        let (title, words) = (chapter.title(), wording.report(&chapter.report));
        let gap = if number == 0 { "" } else { "\n\n" };
        writeln!(out, "{gap}{title}\n{}\n{}", "=".repeat(title.len()), chapter.count())?;

        for (mode, records) in chapter.records() {
            heading(out, &format!("Records{mode}"))?;
            bests(out, records)?;
        }

        heading(out, "What to work on")?;
        paragraph(out, "", &words.verdict)?;
        for ((tip, line), place) in words.tips.iter().zip(chapter.report.advised()).zip(1..) {
            writeln!(out, "\n{place}. {}: {}", tip.title, tip.cost)?;
            paragraph(out, "   ", &tip.evidence)?;
            paragraph(out, "   ", &tip.remedy)?;
            for moment in &line.moments {
                let (game, at) = (
                    printable(&chapter.game(moment).0.to_string()),
                    fixed(f64::from(moment.time_ms) / 1000.0, 1),
                );
                writeln!(out, "   - {game} at {at} s")?;
            }
        }
        if !words.doubt.is_empty() {
            writeln!(out)?;
            paragraph(out, "", &words.doubt)?;
        }

        heading(out, "Where the time goes")?;
        let parts =
            words.parts.map(|part| vec![part.name, percent(Some(part.share)), part.per_board]);
        table::write(out, &parts, |column| column > 0)?;
        if !words.breaks.is_empty() {
            paragraph(out, "", &words.breaks)?;
        }
        for section in words.tables {
            heading(out, &section.title)?;
            if !section.rows.is_empty() {
                let rows =
                    [section.columns].into_iter().chain(section.rows.into_iter().map(|row| row.1));
                table::write(out, &Vec::from_iter(rows), |column| column > 0)?;
            }
            paragraph(out, "", &section.note)?;
        }
        for (mode, records) in chapter.records() {
            heading(out, &format!("Best time for each 3BV{mode}"))?;
            by_bbbv(out, records)?;
        }
    }
    Ok(())
}

fn bests(out: &mut impl Write, records: &Records<Win>) -> io::Result<()> {
    let [flagging, no_flag] = STYLES.map(|style| style.2);
    let mut rows = vec![["", flagging, no_flag, "Best", "Date", "File"].map(String::from).into()];
    for (measure, _, label) in MEASURES {
        let Some(best) = records.all.by(measure) else { continue };
        let [flagging, no_flag] =
            STYLES.map(|style| show(measure, records.in_style(style.0).by(measure)));
        let (value, file) = (show(measure, Some(best)), best.place.to_string());
        rows.push(vec![label.into(), flagging, no_flag, value, day(best.start), file]);
    }
    table::write(out, &rows, |column| (1..=3).contains(&column))
}

fn by_bbbv(out: &mut impl Write, records: &Records<Win>) -> io::Result<()> {
    const COLUMNS: usize = 6;
    let cell = |(bbbv, (best, _)): (&u32, &(Win, usize))| {
        format!("{bbbv:>4}: {:>9}", show(records.measure, Some(best)))
    };
    let cells = Vec::from_iter(records.by_bbbv.iter().map(cell));
    cells.chunks(COLUMNS).try_for_each(|row| writeln!(out, "{}", row.join(" ")))
}

fn heading(out: &mut impl Write, title: &str) -> io::Result<()> {
    writeln!(out, "\n{title}\n{}", "-".repeat(title.len()))
}

fn paragraph(out: &mut impl Write, indent: &str, text: &str) -> io::Result<()> {
    let mut lines = Vec::<String>::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.chars().count() + word.len() < WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(format!("{indent}{word}")),
        }
    }
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))
}
