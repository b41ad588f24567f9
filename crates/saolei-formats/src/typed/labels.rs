//! The names of rows and columns, as consoles and spreadsheets print them round a board.
//!
//! A count that reaches 3 cannot be cells: it ends in a corner that has an open neighbour, and so
//! at most two mines. In a crop it can, so there the rules decide.

use super::lines::{Line, is_gap};
use crate::text::number;

/// How many `words` there are, if they count up from 0, 1 or A, and whether only labels could.
fn count(words: impl Iterator<Item = String>) -> Option<(usize, bool)> {
    let (mut counted, mut start, mut is_sure) = (0, None, false);
    for word in words {
        let (value, is_letter) = match word.trim_end_matches([':', '.', ')']).as_bytes() {
            [letter @ b'a'..=b'z'] => (u32::from(letter - b'a'), true),
            [high @ b'a'..=b'z', low @ b'a'..=b'z'] => {
                (u32::from(high - b'a' + 1) * 26 + u32::from(low - b'a'), true)
            }
            digits => (number(digits)?, false),
        };
        let (first, letters) = *start.get_or_insert((value, is_letter));
        let expected = first.checked_add(counted)?;
        if first > 1 || letters != is_letter || value != expected && value != expected % 10 {
            return None;
        }
        is_sure |= expected >= 3 || is_letter && counted > 0;
        counted += 1;
    }
    (counted > 1).then_some((counted as usize, is_sure))
}

/// As [`count`], but rows may be numbered from the bottom too.
fn count_either_way(words: impl Iterator<Item = String>) -> Option<(usize, bool)> {
    let words = Vec::from_iter(words);
    count(words.iter().cloned()).or_else(|| count(words.into_iter().rev()))
}

fn text(word: &[(u32, char)]) -> String {
    word.iter().map(|it| it.1).collect()
}

fn columns(line: &Line) -> Option<(usize, bool)> {
    let run_together = || count(line.words().flatten().map(|it| it.1.to_string()));
    count(line.words().map(text)).or_else(run_together)
}

pub(super) fn are_columns(line: &Line) -> bool {
    columns(line).is_some_and(|(_, is_sure)| is_sure)
}

/// Removes the labels from `rows`, and says whether there were any.
pub(super) fn remove(rows: &mut Vec<Line>) -> bool {
    let top = rows.iter().position(|line| !line.is_blank());
    let bottom = rows.iter().rposition(|line| !line.is_blank());
    let Some((top, bottom)) = top.zip(bottom) else { return false };
    let (is_above, is_below) =
        (are_columns(&rows[top]), top < bottom && are_columns(&rows[bottom]));
    if is_above && is_below {
        rows.remove(bottom);
    }
    let is_upturned = is_below && !is_above;
    if is_upturned {
        rows.reverse();
    }
    let has_right = remove_right(rows, is_above || is_below);
    let has_others = remove_top_and_left(rows);
    if is_upturned {
        rows.reverse();
    }
    has_right || has_others || is_below
}

fn remove_right(rows: &mut [Line], has_top: bool) -> bool {
    let filled = rows.iter_mut().filter(|line| !line.is_blank());
    let mut rows = Vec::from_iter(filled.skip(has_top.into()));
    let last = |row: &&mut Line| row.words().skip(1).last().map(text).unwrap_or_default();
    let names = count_either_way(rows.iter().map(last));
    if !names.is_some_and(|(_, is_sure)| is_sure) {
        return false;
    }
    for Line { chars, .. } in &mut rows {
        while chars.pop_if(|it| is_gap(it.1)).is_some() {}
        while chars.pop_if(|it| !is_gap(it.1)).is_some() {}
        while chars.pop_if(|it| matches!(it.1, ' ' | '"')).is_some() {}
        chars.pop_if(|it| matches!(it.1, ',' | ';' | '\t'));
    }
    true
}

fn remove_top_and_left(rows: &mut Vec<Line>) -> bool {
    let Some(top) = rows.iter().position(|line| !line.is_blank()) else { return false };
    let above = columns(&rows[top]);
    let filled = |skipped| rows.iter().filter(|line| !line.is_blank()).skip(skipped);
    let beside =
        |skipped| count_either_way(filled(skipped).filter_map(|row| row.words().next().map(text)));
    let (has_top, has_side) = match (above, beside(1)) {
        (Some((width, is_sure)), Some((_, is_side_sure))) => {
            let is_wider = filled(1).all(|row| row.width() > width);
            let is_any_wider = filled(1).any(|row| row.width() > width);
            (is_sure || is_wider, is_wider || is_sure && (is_side_sure || is_any_wider))
        }
        (Some((_, true)), None) => (filled(1).next().is_some(), false),
        _ => (
            false,
            beside(0).is_some_and(|it| it.1) && filled(0).all(|row| row.words().count() > 1),
        ),
    };
    if has_top {
        rows.remove(top);
    }
    for row in rows.iter_mut().filter(|row| has_side && !row.is_blank()) {
        let start = row.chars.iter().take_while(|it| is_gap(it.1)).count();
        let end = start + row.chars[start..].iter().take_while(|it| !is_gap(it.1)).count();
        let padding = row.chars[end..].iter().take_while(|it| matches!(it.1, ' ' | '"')).count();
        match row.chars.get(end + padding) {
            // A table keeps the pipe that now opens the row.
            Some((_, '|')) => drop(row.chars.drain(..end + padding)),
            Some((_, ',' | ';' | '\t')) => drop(row.chars.drain(..=end + padding)),
            _ => row.chars[..end].iter_mut().for_each(|it| it.1 = ' '),
        }
    }
    has_top || has_side
}
