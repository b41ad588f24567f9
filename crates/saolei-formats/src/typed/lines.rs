//! Finds the rows of a board among the other lines of a text.

use super::header::{Header, Source};
use super::meaning::{Judge, Verdict};
use super::symbol::{self, Symbol};
use super::table::{Draft, MOST};
use super::{Remark, labels, layout, spoilers, titles};
use crate::{Cause, Fault, ReadError, Sign, text};

/// No row of a board is longer, even with wide fields.
const LONGEST: usize = 32 * MOST;
/// Enough for the largest board as a padded table.
const MOST_CHARS: usize = 6_000_000;

/// A line, in [plain](symbol::plain) characters.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) number: u32,
    /// Each character, after its column.
    pub(super) chars: Vec<(u32, char)>,
    /// Whether it stands outside the block of code that holds the board.
    pub(super) is_aside: bool,
    /// Whether it is a title, a comment or a header in words.
    pub(super) is_words: bool,
}

/// Whether `c` can part the cells of a row.
pub(super) fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'')
}

/// Refuses a text that would take too long, and too much memory, to make lines of.
pub(super) fn check_length<'a>(texts: impl Iterator<Item = &'a str>) -> Result<(), ReadError> {
    let length: usize = texts.map(|text| text.chars().count()).sum();
    if length > MOST_CHARS { Err(Cause::LongText.into()) } else { Ok(()) }
}

impl Line {
    pub(super) fn new(number: u32, first_column: u32, text: &str) -> Self {
        let mut chars: Vec<(u32, char)> = Vec::new();
        // Where the last colon stands, which may open the name of an emoji.
        let mut colon = None;
        for (column, c) in (first_column..).zip(text.chars().take(LONGEST)) {
            match symbol::plain(c) {
                '…' => chars.extend([(column, '.'); 3]),
                ':' => {
                    let name = |at: usize| String::from_iter(chars[at + 1..].iter().map(|it| it.1));
                    match colon.take().and_then(|at| Some((at, symbol::named(&name(at))?))) {
                        Some((at, c)) => {
                            chars.truncate(at + 1);
                            chars[at].1 = c;
                        }
                        None => {
                            colon = Some(chars.len());
                            chars.push((column, ':'));
                        }
                    }
                }
                // In `[1][ ][2]`, a bracket closes each field.
                ']' => chars.push((column, '|')),
                c if c == '[' || symbol::is_invisible(c) => {}
                c => chars.push((column, c)),
            }
        }
        Self { number, chars, is_aside: false, is_words: false }
    }

    pub(super) fn text(&self) -> String {
        self.chars.iter().map(|it| it.1).collect()
    }

    pub(super) fn has(&self, c: char) -> bool {
        self.chars.iter().any(|it| it.1 == c)
    }

    /// The runs of characters between gaps.
    pub(super) fn words(&self) -> impl Iterator<Item = &[(u32, char)]> {
        self.chars.split(|it| is_gap(it.1)).filter(|word| !word.is_empty())
    }

    pub(super) fn is_blank(&self) -> bool {
        self.words().next().is_none()
    }

    pub(super) fn is_row(&self) -> bool {
        !self.is_blank() && !self.is_words
    }

    /// How many cells it has, if each is one character.
    pub(super) fn width(&self) -> usize {
        self.words().map(<[_]>::len).sum()
    }

    /// Whether it holds a word of some language. A row with one stray letter does not.
    fn is_prose(&self) -> bool {
        let is_foreign = |it: &(u32, char)| Symbol::of_char(it.1).is_none();
        let is_word = |run: &[(u32, char)]| {
            let is_cell = Symbol::of_word(&String::from_iter(run.iter().map(|it| it.1))).is_some();
            let foreign = run.iter().filter(|it| is_foreign(it)).count();
            let is_varied =
                has_many_letters(run) || run.len() > 1 && run.iter().all(|it| !it.1.is_ascii());
            !is_cell && (foreign > 1 || foreign == 1 && is_varied)
        };
        let text = self.text();
        let counts_mines = |word| text.contains(word) && text.contains([':', '=']);
        self.chars.split(|it| !it.1.is_alphabetic()).any(is_word)
            || ["mine", "bomb", "雷", "w"].into_iter().any(counts_mines)
            || text.contains("bombs")
    }

    /// Whether it is the top, bottom or inner border of a drawn table.
    fn is_border(&self) -> bool {
        let is_corner = |c| matches!(c, '+' | '=' | '─'..='╿');
        self.chars.iter().any(|it| is_corner(it.1))
            && self.chars.iter().all(|it| is_corner(it.1) || is_gap(it.1) || it.1 == '-')
    }

    /// Whether it could be the rule under the head of a Markdown table.
    fn is_rule(&self) -> bool {
        let is_dashes = |word: &[(u32, char)]| word.iter().all(|it| matches!(it.1, '-' | ':'));
        self.has('|') && self.words().count() > 1 && self.words().all(is_dashes)
    }
}

/// A row such as `hhzh` repeats a few letters, where a word has many.
fn has_many_letters(run: &[(u32, char)]) -> bool {
    let mut letters: Vec<char> = run.iter().map(|it| it.1).collect();
    letters.sort_unstable();
    letters.dedup();
    letters.len() > 3
}

/// The lines of `text`, without fences, borders and the marks of a quotation.
fn split(text: &str) -> Result<Vec<Line>, ReadError> {
    let numbered = text::lines(text.strip_suffix('\n').unwrap_or(text).as_bytes());
    if numbered.clone().nth(2 * MOST).is_some() {
        return Err(Fault::UnknownFormat.into());
    }
    check_length([text].into_iter())?;
    let (mut lines, mut fences) = (Vec::new(), Vec::new());
    for (number, line) in numbered {
        let line = str::from_utf8(line).unwrap_or_default();
        let quoted = line.trim_start_matches('>');
        let rest = quoted.strip_prefix(' ').filter(|_| quoted != line).unwrap_or(quoted);
        let read = Line::new(number as u32, (line.len() - rest.len()) as u32 + 1, rest);
        // Chat lets a fence share its line with a row, but then it does not name a language.
        let is_fence = rest.trim_start().starts_with("```") || rest.trim() == "~~~";
        let is_named =
            read.chars.iter().all(|it| it.1.is_alphabetic() || matches!(it.1, '~' | ' '));
        if is_fence && is_named {
            fences.push(lines.len());
        } else if !read.is_border() && !rest.starts_with("sep=") {
            lines.push(read);
        }
    }
    if let [open, close] = fences[..] {
        let (before, rest) = lines.split_at_mut(open);
        for line in before.iter_mut().chain(&mut rest[close - open..]) {
            line.is_aside = Header::bare(&line.text(), line.number).is_none();
        }
        lines.retain(|line| !(line.is_aside && line.is_blank()));
    }
    for line in &mut lines {
        line.is_words = line.is_aside || line.is_prose() && !labels::are_columns(line);
    }
    titles::settle(&mut lines);
    Ok(lines)
}

pub(super) fn read(text: &str, judge: &Judge) -> Result<Verdict, ReadError> {
    let lines = split(text)?;
    let first = lines.iter().position(Line::is_row).ok_or(Fault::UnknownFormat)?;
    let last = lines.iter().rposition(Line::is_row).unwrap_or(first);

    // A bare header may stand apart from the rows, with words between.
    let bare = Header::bare(&lines[first].text(), lines[first].number);
    let second = (first + 1..=last).find(|&at| lines[at].is_row());
    let read_from = |start: usize, mut header: Header| {
        let (mut remarks, mut rows) = (Vec::new(), Vec::new());
        // The blank lines round the rows may be rows of zeros.
        let above = lines[..start].iter().rev().take_while(|line| line.is_blank()).count();
        let below = lines[last + 1..].iter().take_while(|line| line.is_blank()).count();
        for (at, line) in lines.iter().enumerate() {
            // Words among the rows may be a spoilt row, unless a stated height would show the loss.
            let is_remark = header.height.is_some() && line.is_words;
            if (start - above..=last + below).contains(&at) && !is_remark {
                rows.push(line.clone());
            } else if line.is_words {
                remarks.extend(match header.learn(&line.text(), line.number) {
                    Some(Source::Header) => None,
                    Some(Source::Prose) => Some(Remark::Prose { line: line.number }),
                    None => Some(Remark::Skipped { line: line.number }),
                });
            }
        }
        drop_rule(&mut rows, header.height, &mut remarks);
        read_rows(rows, header, &remarks, judge)
    };
    let headless = || {
        let verdict = read_from(first, Header::default())?;
        // Any short word or number could pass for one row.
        let sketch = &verdict.reading.sketch;
        let has =
            |open| sketch.signs.as_slice().iter().any(|it| matches!(it, Sign::Number(_)) == open);
        let is_board = sketch.size().height() > 1 || has(true) && has(false);
        if is_board { Ok(verdict) } else { Err(ReadError::from(Fault::UnknownFormat)) }
    };
    let Some(header) = bare else { return headless() };
    // `1x2x1` and `2 2 1` can be rows too, and the rows below them tell which they are.
    let headed = read_from(second.unwrap_or(last + 1), header);
    let (top, line) = (&lines[first], header.line);
    let size = headed.as_ref().ok().filter(|it| it.obeys).map(|it| it.reading.sketch.size());
    let sides = size.map(|size| [size.width(), size.height()].map(|side| Some(u32::from(side))));
    let is_exact = [[header.width, header.height], [header.height, header.width]]
        .iter()
        .any(|&stated| Some(stated) == sides);
    if is_exact && size.is_some_and(|size| usize::from(size.width()) != top.width()) {
        return headed;
    }
    match (headed, headless()) {
        (Ok(headed), Ok(rows)) if headed.obeys && rows.obeys => {
            let is_header = is_exact && top.chars.iter().any(|it| matches!(it.1, 'x' | '*'));
            Ok(match is_header {
                true => headed.with(Remark::Header { line }),
                false => rows.with(Remark::Row { line }),
            })
        }
        (_, Ok(rows)) if rows.obeys => Ok(rows),
        (headed, Err(error))
            if matches!(error.fault, Fault::Ambiguous { .. })
                && (headed.is_err() || size.is_some() && !is_exact) =>
        {
            Err(error)
        }
        (headed, _) => headed,
    }
}

/// Reads the lines that hold the cells, and perhaps their labels.
fn read_rows(
    mut rows: Vec<Line>,
    header: Header,
    remarks: &[Remark],
    judge: &Judge,
) -> Result<Verdict, ReadError> {
    let choose = |mut rows: Vec<Line>, labels: Option<Remark>| {
        let chosen = labels.into_iter().chain(spoilers::remove(&mut rows));
        let remarks = remarks.iter().copied().chain(chosen).collect();
        let tables = layout::tables(rows, header.width.is_some());
        judge.choose(Draft { header, tables, remarks })
    };
    let widths = Vec::from_iter(rows.iter().map(Line::width).filter(|&width| width > 0));
    let is_even = widths.windows(2).all(|pair| pair[0] == pair[1]);
    let whole = (judge.cut.union(header.cut).any() && is_even).then(|| rows.clone());
    if !labels::remove(&mut rows) {
        return choose(rows, None);
    }
    match whole.map(|rows| choose(rows, Some(Remark::NoLabels))) {
        Some(Ok(verdict)) if verdict.obeys => Ok(verdict),
        Some(Err(error)) if matches!(error.fault, Fault::Ambiguous { .. }) => Err(error),
        _ => choose(rows, Some(Remark::Labels)),
    }
}

/// Drops the rule of a Markdown table, and an empty head above it. Single dashes are cells if the
/// `height` needs them.
fn drop_rule(rows: &mut Vec<Line>, height: Option<u32>, remarks: &mut Vec<Remark>) {
    let filled = || rows.iter().enumerate().filter(|(_, line)| line.has('|'));
    let Some((at, rule)) = filled().take(2).filter(|(_, line)| line.is_rule()).last() else {
        return;
    };
    let is_first = filled().next().is_some_and(|(first, _)| first == at);
    let could_be_cells = rule.words().all(|word| word.len() == 1);
    // Where dashes are cells, a rule still stands out if it has no spaces and is framed.
    let has_dashes = filled().any(|(other, line)| other != at && line.has('-'));
    let is_like_rows = has_dashes && (rule.has(' ') || !rule.text().starts_with('|'));
    let is_needed = height.map_or(is_like_rows, |height| height == filled().count() as u32);
    if could_be_cells && (is_first || is_needed) {
        return;
    }
    if could_be_cells && height.is_none() {
        remarks.push(Remark::Skipped { line: rule.number });
    }
    // A table must have a head, so an empty one is no row unless the height needs it.
    let is_spare = height.is_none_or(|height| filled().count() as u32 > height.saturating_add(1));
    let has_empty_head = !is_first && is_spare && rows[at - 1].is_blank();
    rows.drain(at - usize::from(has_empty_head)..=at);
}
