//! A solved position for people. Every cell can be read without its colour.

use std::io::{self, Write};

use anstyle::{AnsiColor, Color, Style};
use saolei_answers::lesson::{Coach, list};
use saolei_answers::solve::Answer;
use saolei_api::text::chance;
use saolei_formats::{Count, Sign};
use saolei_rules::Cell;

const SAFE: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::Green)));
const MINE: Style = AnsiColor::BrightWhite.on_default().bg_color(Some(Color::Ansi(AnsiColor::Red)));
const BEST: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::Yellow)));
const UNSURE: Style =
    AnsiColor::BrightWhite.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightBlack)));
const DIM: Style = Style::new().dimmed();
/// The colours of 1 to 6. The classic black 7 and grey 8 keep the terminal's own.
const NUMBERS: [AnsiColor; 6] = [
    AnsiColor::BrightBlue,
    AnsiColor::Green,
    AnsiColor::Red,
    AnsiColor::Magenta,
    AnsiColor::Yellow,
    AnsiColor::Cyan,
];

pub(super) fn write(out: &mut impl Write, answer: &Answer, coach: &Coach) -> io::Result<()> {
    let Answer { study, odds, findings, .. } = answer;
    let (size, best) = (odds.size(), findings.as_ref().and_then(|findings| findings.best));
    write!(out, "{DIM}   ")?;
    (0..size.width()).try_for_each(|x| write!(out, "{:>3}", x % 100))?;
    writeln!(out, "{DIM:#}")?;
    for y in 0..size.height() {
        write!(out, "{DIM}{y:<3}{DIM:#}")?;
        for cell in (0..size.width()).map(|x| Cell::new(x, y)) {
            let (text, style) = match (study.sketch.signs[cell], odds.get(cell)) {
                (Sign::Number(Count::ZERO), _) => ("0".into(), DIM),
                (Sign::Number(count), _) => {
                    let number = count.get();
                    let colour = NUMBERS.get(usize::from(number) - 1).map(|&colour| colour.into());
                    (number.to_string(), Style::new().bold().fg_color(colour))
                }
                _ if odds.is_safe(cell) => ("S".into(), SAFE),
                _ if odds.is_mine(cell) => ("*".into(), MINE),
                (_, Some(risk)) => (format!("{:02.0}", (risk * 100.0).clamp(1.0, 99.0)), UNSURE),
                (_, None) => ("-".into(), DIM),
            };
            let style = if best == Some(cell) { BEST } else { style };
            write!(out, "{style}{text:>3}{style:#}")?;
        }
        writeln!(out)?;
    }

    writeln!(out, "\nS is safe, * is a mine, and two digits are the chance of a mine in percent.")?;
    if !odds.is_exact() {
        writeln!(out, "The position is too hard for exact odds: these chances are estimates.")?;
    }
    writeln!(out, "{}", coach.wording().basis(study))?;
    writeln!(out, "Safe:  {}", list(odds.safe()))?;
    writeln!(out, "Mines: {}", list(odds.mines()))?;
    if let Some(cell) = best {
        let risk = odds.get(cell).filter(|_| !odds.is_safe(cell));
        let risk = risk.map_or("safe".into(), |risk| format!("{} risk", chance(risk)));
        writeln!(out, "Best:  {cell} ({risk})")?;
    }
    if !answer.lesson.is_empty() {
        writeln!(out, "Hint:  {}", answer.lesson.join("\n       "))?;
    }
    for guess in findings.iter().flat_map(|findings| &findings.guesses) {
        writeln!(out, "Guess: {} {}", guess.cell, coach.wording().candidate(guess).text)?;
    }
    Ok(())
}
