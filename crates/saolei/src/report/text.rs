//! The report for a terminal.

use std::io::{self, Write};

use saolei_api::text::percent;
use saolei_api::wording::Wording;

use super::level::{Chapter, day};
use crate::output::printable;
use crate::table;

const WIDTH: usize = 96;

pub fn write(out: &mut impl Write, chapters: &[Chapter], wording: Wording) -> io::Result<()> {
    for (number, chapter) in chapters.iter().enumerate() {
        let (title, words) = (chapter.title(), wording.report(&chapter.report));
        let gap = if number == 0 { "" } else { "\n\n" };
        writeln!(out, "{gap}{title}\n{}\n{}", "=".repeat(title.len()), chapter.count())?;

        let records = Vec::from_iter(chapter.records().filter_map(|(row, best)| {
            let best = best?;
            Some(vec![row.label.into(), row.show(best), day(best.start), best.game.clone()])
        }));
        if !records.is_empty() {
            heading(out, "Records")?;
            table::write(out, &records, |column| column == 1)?;
        }

        heading(out, "What to work on")?;
        paragraph(out, "", &words.verdict)?;
        for ((tip, line), place) in words.tips.iter().zip(chapter.report.advised()).zip(1..) {
            writeln!(out, "\n{place}. {}: {}", tip.title, tip.cost)?;
            paragraph(out, "   ", &tip.evidence)?;
            paragraph(out, "   ", &tip.remedy)?;
            for moment in &line.moments {
                let (game, at) =
                    (printable(&chapter.game(moment).0), f64::from(moment.time_ms) / 1000.0);
                writeln!(out, "   - {game} at {at:.1} s")?;
            }
        }
        if !words.doubt.is_empty() {
            writeln!(out)?;
            paragraph(out, "", &words.doubt)?;
        }

        heading(out, "Where the time goes")?;
        let parts =
            words.parts.map(|part| vec![part.name, percent(Some(part.share)), part.per_game]);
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
    }
    Ok(())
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
