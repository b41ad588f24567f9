//! The `||spoilers||` of chat, which hide a cell until it is clicked.

use super::Remark;
use super::lines::{Line, is_gap};

/// Takes the marks out of `rows`. Beside cells in plain sight, a hidden cell is a covered one.
pub(super) fn remove(rows: &mut [Line]) -> Option<Remark> {
    let filled = || rows.iter().filter(|row| !row.is_blank());
    if !filled().any(|row| row.has('|')) || filled().all(has_double_bars) {
        return None;
    }
    let marked: Vec<_> = rows.iter().map(hidden).collect::<Option<_>>()?;
    let is_mixed = marked.iter().flatten().any(|&((_, c), is_hidden)| !is_hidden && !is_gap(c));
    for (row, chars) in rows.iter_mut().zip(marked) {
        let shown = |((column, c), is_hidden)| {
            (column, if is_mixed && is_hidden && !is_gap(c) { '■' } else { c })
        };
        row.chars = chars.into_iter().map(shown).collect();
    }
    Some(if is_mixed { Remark::SpoilersCovered } else { Remark::SpoilersShown })
}

/// Whether `||` only parts the cells, as in the tables of wikis.
fn has_double_bars(row: &Line) -> bool {
    let text = row.text();
    let text = text.trim();
    text.starts_with('|') == text.ends_with('|')
        && text.trim_matches('|').split("||").all(|cell| cell.trim().chars().count() == 1)
}

/// Each character and whether it is hidden, unless some bar belongs to no spoiler.
fn hidden(row: &Line) -> Option<Vec<((u32, char), bool)>> {
    let (mut rest, mut chars) = (&row.chars[..], Vec::new());
    while let [first, after @ ..] = rest {
        rest = match (first.1, after) {
            ('|', [(_, '|'), after @ ..]) => {
                let (inside, after) = after.split_at(after.iter().position(|it| it.1 == '|')?);
                let [_, (_, '|'), after @ ..] = after else { return None };
                inside.iter().find(|it| !is_gap(it.1))?;
                chars.extend(inside.iter().map(|&it| (it, true)));
                after
            }
            ('|', _) => return None,
            _ => {
                chars.push((*first, false));
                after
            }
        };
    }
    Some(chars)
}
