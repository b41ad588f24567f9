//! The lines at the top and bottom of a board that only the other rows can tell from a row.

use super::Symbol;
use super::lines::Line;
use crate::Sign;

/// Whether the line at an index is no row, given the other rows.
type Test = fn(&[Line], usize, &[&Line]) -> bool;

/// Sets aside a short word or an underline, and takes back a row of unknown letters.
pub(super) fn settle(lines: &mut [Line]) {
    let mut rows = Vec::from_iter((0..lines.len()).filter(|&at| lines[at].is_row()));
    let mut set_aside = |is_top: bool, test: Test| {
        let edge = if is_top { 0 } else { rows.len().saturating_sub(1) };
        let Some(&at) = rows.get(edge) else { return };
        let others = Vec::from_iter(rows.iter().filter(|&&it| it != at).map(|&it| &lines[it]));
        if others.len() > 1 && test(lines, at, &others) {
            lines[at].is_words = true;
            rows.remove(edge);
        }
    };
    set_aside(true, |lines, at, others| is_short_word(&lines[at], others));
    set_aside(false, |lines, at, others| is_short_word(&lines[at], others));
    set_aside(true, |lines, at, others| {
        at > 0 && lines[at - 1].is_words && is_underline(&lines[at], &lines[at - 1], others)
    });

    let (Some(&first), Some(&last)) = (rows.first(), rows.last()) else { return };
    let widths = [lines[first].width(), lines[last].width()];
    let is_spoilt = |line: &&mut Line| {
        let (all, different) = letters(line);
        let is_repetitive = different.len() < all.min(3);
        line.is_words && !line.is_aside && is_repetitive && widths.contains(&line.width())
    };
    lines[..first].iter_mut().rev().take_while(is_spoilt).for_each(|it| it.is_words = false);
    lines[last + 1..].iter_mut().take_while(is_spoilt).for_each(|it| it.is_words = false);
}

/// How many letters `line` has, and which.
fn letters(line: &Line) -> (usize, Vec<char>) {
    let mut letters =
        Vec::from_iter(line.chars.iter().map(|it| it.1).filter(|c| c.is_alphabetic()));
    let all = letters.len();
    letters.sort_unstable();
    letters.dedup();
    (all, letters)
}

/// Whether `row` has a symbol for covered cells that cannot be a mine.
fn has_covered(row: &Line) -> bool {
    let mut usual = row.chars.iter().filter_map(|it| Some(Symbol::of_char(it.1)?.meanings().0));
    usual.any(|signs| signs.contains(&Sign::Covered) && !signs.contains(&Sign::Mine))
}

/// `Hi` and `SOS` are made of symbols, but not of those that the board uses.
fn is_short_word(line: &Line, rows: &[&Line]) -> bool {
    let text = line.text();
    let word = text.trim().trim_end_matches(['!', '?', '.', ',', ':']);
    let letters = letters(line).1;
    word.chars().all(char::is_alphabetic)
        && letters.len() > 1
        && Symbol::of_word(word).is_none()
        && rows.iter().all(|row| row.width() != line.width())
        && rows.iter().all(|row| !letters.iter().any(|&c| row.has(c)))
        && rows.iter().any(|row| has_covered(row) || row.has('?') || row.has('x'))
}

/// Dashes under a title are a row only if the board has a use for them.
fn is_underline(line: &Line, title: &Line, rows: &[&Line]) -> bool {
    let is_covered_otherwise = rows.iter().any(|row| has_covered(row));
    let is_odd = rows.iter().all(|row| row.width() != line.width())
        && (is_covered_otherwise || line.width() == title.text().trim().chars().count());
    let cannot_be_zeros = has_covered(rows[0]) || rows.iter().any(|row| row.has('0'));
    let is_needless =
        is_covered_otherwise && cannot_be_zeros && !rows.iter().any(|row| row.has('-'));
    line.text().trim().chars().all(|c| c == '-') && (is_odd || is_needless)
}
