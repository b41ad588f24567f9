//! Chooses what the symbols of a text mean, by trying every meaning against the rules.

use saolei_rules::{Sides, Size};

use super::header::Header;
use super::symbol::ZERO;
use super::table::{Draft, Table, place};
use super::{Reading, Remark, Symbol, rules};
use crate::{Cause, Fault, ReadError, Sign, Sketch};

/// The most symbols with several meanings in one text. Each multiplies the readings to try.
const MOST_DOUBTFUL: usize = 4;
/// The most readings that the solver is asked about.
const MOST_ASKED: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    /// The total, whatever the text says.
    pub(super) mines: Option<u32>,
    /// The sides that are cut, besides any that the text names.
    pub(super) cut: Sides,
    /// Whether no side is cut, whatever the text says.
    pub(super) is_whole: bool,
    pub(super) fits: &'a dyn Fn(&Sketch) -> bool,
}

pub(super) struct Verdict {
    pub(super) reading: Reading,
    /// Whether nothing was found against it.
    pub(super) obeys: bool,
}

impl Verdict {
    pub(super) fn with(mut self, remark: Remark) -> Self {
        self.reading.remarks.push(remark);
        self
    }
}

/// What speaks against a reading, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doubts {
    /// Nobody has two symbols for covered cells, or two for zeros.
    synonyms: usize,
    broken: usize,
    /// A symbol other than 0 was taken for a zero beside a covered cell.
    unopened: bool,
    table: usize,
    rare: usize,
    /// Nobody asks about a board with no covered cell.
    finished: bool,
}

type Key = Vec<(Symbol, Sign)>;

/// A table that is a rectangle.
struct Fitted {
    table: Table,
    size: Size,
    is_turned: bool,
}

/// A table read by one key.
struct Entry {
    doubts: Doubts,
    key: Key,
}

impl Judge<'_> {
    /// People type a corner of a board without saying so, and its false walls must not force an odd
    /// meaning on the symbols. Such a reading yields to the plain one of a crop, if there is one.
    pub(super) fn choose(&self, draft: Draft) -> Result<Verdict, ReadError> {
        let Header { width, mines, mines_left, cut, .. } = draft.header;
        let may_be_crop = (self.mines.or(mines), width, mines_left) == (None, None, None)
            && !self.cut.union(cut).any()
            && !self.is_whole;
        let again = may_be_crop.then(|| draft.clone());
        let (whole, is_plain) = self.weigh(draft)?;
        let as_crop = |draft| Self { cut: Sides::ALL, ..*self }.weigh(draft);
        let mut crop = match again.filter(|_| !is_plain).map(as_crop) {
            Some(Ok((crop, true))) => crop,
            Some(Err(error)) if matches!(error.fault, Fault::Ambiguous { .. }) => {
                return Err(error);
            }
            _ => return Ok(whole),
        };
        let meaning = |remark: &Remark| match *remark {
            Remark::Meaning { symbol, sign } => Some((symbol, sign)),
            _ => None,
        };
        let [one, other] = [&crop, &whole].map(|it| it.reading.remarks.iter().filter_map(meaning));
        let mut pairs = one.flat_map(|one| other.clone().map(move |other| (one, other)));
        match pairs.find(|(a, b)| a.0 == b.0 && a.1 != b.1) {
            None => Ok(whole),
            Some(((symbol, one), (_, other))) if whole.obeys => {
                Err(Fault::Ambiguous { symbol, meanings: [one, other] }.into())
            }
            Some(_) => {
                (crop.reading.sketch.cut, crop.obeys) = (Sides::default(), false);
                Ok(crop)
            }
        }
    }

    /// The best reading, and whether it is a plain one: it obeys the rules, looks like a game in
    /// progress, and has no mine for a symbol that is usually a covered cell.
    fn weigh(&self, draft: Draft) -> Result<(Verdict, bool), ReadError> {
        let Draft { mut header, mut tables, mut remarks } = draft;
        if let (Some(line), None) = (header.clash, self.mines) {
            return Err(Cause::TwoTotals.at(place(line, 1)));
        }
        header.cut = if self.is_whole { self.cut } else { header.cut.union(self.cut) };
        let (lacks_columns, lacks_rows) = shortfall(&tables, &header).unwrap_or_default();
        let Sides { top, right, bottom, left } = header.cut;
        let is_explained = (!lacks_columns || left || right) && (!lacks_rows || top || bottom);
        if (lacks_columns || lacks_rows) && is_explained {
            // The size is that of the whole board.
            (header.width, header.height) = (None, None);
            remarks.push(Remark::Crop);
            tables.retain(|table| table.as_ref().is_ok_and(|it| !it.is_drawn));
        }
        let (fitted, mut entries) =
            self.enter(tables, &header).map_err(|error| match error.fault {
                Fault::RowLength { .. } if lacks_columns => {
                    Cause::MayBeCrop.at(place(header.line, 1))
                }
                _ => error,
            })?;
        let sketch = |entry: &Entry| self.sketch(&fitted[entry.doubts.table], &header, &entry.key);
        entries.sort_by_key(|entry| entry.doubts);

        let (synonyms, leader) = (entries[0].doubts.synonyms, entries[0].key.clone());
        let is_rival =
            |entry: &Entry| (entry.doubts.synonyms, entry.doubts.broken) == (synonyms, 0);
        if entries.iter().any(|entry| is_rival(entry) && entry.key != leader) {
            for entry in entries.iter_mut().filter(|entry| is_rival(entry)).take(MOST_ASKED) {
                entry.doubts.broken = usize::from(!(self.fits)(&sketch(entry)));
            }
            // A guess at the layout, or a rare meaning, stands only while it obeys the rules.
            let is_lapsed =
                |it: &Doubts| it.broken > 0 && (it.rare > 0 || fitted[it.table].table.is_guess);
            entries.sort_by_key(|entry| (is_lapsed(&entry.doubts), entry.doubts));
        }

        let Entry { doubts, key } = &entries[0];
        let (Fitted { table, is_turned, .. }, obeys) = (&fitted[doubts.table], doubts.broken == 0);
        if let Some(rival) = entries.get(1).filter(|rival| obeys && rival.doubts == *doubts) {
            let mut meanings = key.iter().zip(&rival.key);
            let (one, other) = meanings.find(|(a, b)| a != b).expect("a table's keys differ");
            return Err(ambiguous(table, one.0, [one.1, other.1]));
        }
        let mut said = choices(key);
        said.extend((!obeys && !said.is_empty()).then_some(Remark::BreaksRules));
        said.extend(remarks.into_iter().chain(is_turned.then_some(Remark::HeightFirst)));
        let places = table.tokens().map(|token| (token.line, token.column)).collect();
        let sketch = sketch(&entries[0]);
        let is_counted = |&total: &u32| {
            self.mines.or(header.mines).is_none() && header.mines_left != Some(total.into())
        };
        said.extend(sketch.mines.filter(is_counted).map(|total| Remark::Counter { total }));
        let is_odd = |it: &(Symbol, Sign)| it.1 == Sign::Mine && it.0.meanings().0[0] != it.1;
        let is_plain = obeys && !doubts.unopened && !key.iter().any(is_odd);
        Ok((Verdict { reading: Reading { sketch, remarks: said, places }, obeys }, is_plain))
    }

    /// The tables that fit the header, and every reading of them that is not ruled out. If there
    /// is none, the error is that of the last table that was no guess.
    fn enter(
        &self,
        tables: Vec<Result<Table, ReadError>>,
        header: &Header,
    ) -> Result<(Vec<Fitted>, Vec<Entry>), ReadError> {
        let (mut fitted, mut entries) = (Vec::new(), Vec::new());
        let mut error = ReadError::from(Fault::UnknownFormat);
        for table in tables {
            let is_guess = table.as_ref().is_ok_and(|table| table.is_guess);
            let table = table.and_then(|table| fit(table, header));
            match table.and_then(|it| Ok((keys(&it.table)?, it))) {
                Ok((keys, table)) => {
                    for key in keys {
                        let doubts = self.doubts(&table, header, &key, fitted.len());
                        entries.extend(doubts.map(|doubts| Entry { doubts, key }));
                    }
                    error = needless_code(&table.table).unwrap_or(error);
                    fitted.push(table);
                }
                Err(_) if is_guess => {}
                Err(other) => error = other,
            }
        }
        if entries.is_empty() { Err(error) } else { Ok((fitted, entries)) }
    }

    fn sketch(&self, Fitted { table, size, .. }: &Fitted, header: &Header, key: &Key) -> Sketch {
        let mut sketch = Sketch::from_fn(*size, |cell| {
            let symbol = table.rows[usize::from(cell.y)].tokens[usize::from(cell.x)].symbol;
            key.iter().find(|entry| entry.0 == symbol).expect("a key has every symbol").1
        });
        // Flags out of sight count against the counter too.
        let left = header.mines_left.filter(|_| !header.cut.any());
        let marks = || sketch.cells(Sign::Flag).chain(sketch.cells(Sign::Mine)).count() as i64;
        let counted = left.and_then(|left| u32::try_from(left + marks()).ok());
        (sketch.mines, sketch.cut) = (self.mines.or(header.mines).or(counted), header.cut);
        sketch
    }

    /// What speaks against reading a table by `key`, unless that rules it out.
    fn doubts(&self, fitted: &Fitted, header: &Header, key: &Key, table: usize) -> Option<Doubts> {
        let sketch = self.sketch(fitted, header, key);
        let mut cells = fitted.size.cells().zip(fitted.table.tokens());
        let is_zero = |symbol| symbol == Symbol::Character('0');
        let doubts = Doubts {
            synonyms: synonyms(key),
            broken: rules::broken(&sketch),
            unopened: cells.any(|(at, it)| !is_zero(it.symbol) && rules::is_unopened(&sketch, at)),
            table,
            rare: rare(key),
            finished: sketch.cells(Sign::Covered).next().is_none(),
        };
        let is_clean = doubts.broken == 0 && !doubts.unopened && doubts.synonyms == 0;
        // A table with a slip in it is still read, so that the slip can be pointed out.
        let is_usual =
            |it: &(Symbol, Sign)| it.0 == Symbol::Blank || it.0.meanings().0.contains(&it.1);
        let is_allowed = doubts.broken == 0 || key.iter().all(is_usual);
        let has_blanks = key.iter().any(|entry| entry.0 == Symbol::Blank);
        let is_sure = !fitted.table.is_guess || is_clean && !(has_blanks && doubts.finished);
        (is_allowed && is_sure).then_some(doubts)
    }
}

/// Whether the rows are narrower, and whether they are fewer, than a stated size that holds them.
fn shortfall(tables: &[Result<Table, ReadError>], header: &Header) -> Option<(bool, bool)> {
    let table = tables.iter().flatten().find(|it| !it.is_drawn).filter(|it| it.is_even())?;
    let (width, height) = (header.width? as usize, header.height? as usize);
    let is_held = table.width() <= width && (2..=height).contains(&table.rows.len());
    is_held.then(|| (table.width() < width, table.rows.len() < height))
}

fn fit(table: Table, header: &Header) -> Result<Fitted, ReadError> {
    let stated = header.width.zip(header.height);
    let size = |(width, height)| {
        Size::new(width, height).map_err(|error| Fault::from(error).at(place(header.line, 1)))
    };
    let fit = |stated, is_turned| {
        table.clone().fit(stated).map(|(table, size)| Fitted { table, size, is_turned })
    };
    fit(stated.map(size).transpose()?, false).or_else(|error| {
        let turned = stated.filter(|_| !table.is_drawn).and_then(|(w, h)| size((h, w)).ok());
        turned.and_then(|size| fit(Some(size), true).ok()).ok_or(error)
    })
}

/// The ways to give each symbol a meaning that have the fewest synonyms.
fn keys(table: &Table) -> Result<Vec<Key>, ReadError> {
    let mut keys: Vec<Key> = vec![Vec::new()];
    for token in table.tokens() {
        if keys[0].iter().any(|entry| entry.0 == token.symbol) {
            continue;
        }
        let (usual, rare) = token.symbol.meanings();
        let rare = if table.is_drawn && token.symbol == Symbol::Blank { &[] } else { rare };
        let signs = [usual, rare].concat();
        if let ([one, other, ..], MOST_DOUBTFUL..) = (&signs[..], doubtful(&keys[0])) {
            return Err(ambiguous(table, token.symbol, [*one, *other]));
        }
        let longer = |key: &Key, sign| [&key[..], &[(token.symbol, sign)]].concat();
        keys = keys.iter().flat_map(|key| signs.iter().map(|&sign| longer(key, sign))).collect();
    }
    let fewest = keys.iter().map(synonyms).min();
    keys.retain(|key| Some(synonyms(key)) == fewest);
    Ok(keys)
}

/// The meanings in `key` that were chosen. A covered `.` goes without saying, if it is the only one.
fn choices(key: &Key) -> Vec<Remark> {
    let is_usual =
        |it: &(Symbol, Sign)| *it == (Symbol::Character('.'), Sign::Covered) && doubtful(key) == 1;
    let chosen = key.iter().filter(|it| !matches!(it.0.meanings(), ([_], [])) && !is_usual(it));
    chosen.map(|&(symbol, sign)| Remark::Meaning { symbol, sign }).collect()
}

/// How many symbols of `key` have several meanings.
fn doubtful(key: &Key) -> usize {
    key.iter().filter(|entry| !matches!(entry.0.meanings(), ([_], []) | ([], [_]))).count()
}

/// Beside `H`, a `?` is JSMinesweeper's known mine. Beside `#` it marks the cell that is asked about.
fn rare(key: &Key) -> usize {
    let has = |c| key.iter().any(|it| it.0 == Symbol::Character(c));
    let is_rare = |&&(symbol, sign): &&(Symbol, Sign)| match symbol {
        Symbol::Character('?') if has('h') => sign == Sign::Covered,
        Symbol::Character('?') if has('#') => sign == Sign::Mine,
        _ => symbol.meanings().1.contains(&sign),
    };
    key.iter().filter(is_rare).count()
}

/// A `?` may be covered beside a symbol that can be nothing else.
fn synonyms(key: &Key) -> usize {
    let is_plain = |it: &(Symbol, Sign)| matches!(it.0.meanings(), ([Sign::Covered], []));
    let is_query = |it: &(Symbol, Sign)| it.0 == Symbol::Character('?') && key.iter().any(is_plain);
    let count = |sign| key.iter().filter(|it| it.1 == sign && !is_query(it)).count();
    count(Sign::Covered).saturating_sub(1) + count(ZERO).saturating_sub(1)
}

fn ambiguous(table: &Table, symbol: Symbol, meanings: [Sign; 2]) -> ReadError {
    let place = table.tokens().find(|token| token.symbol == symbol).map(|token| token.place());
    ReadError { place, ..Fault::Ambiguous { symbol, meanings }.into() }
}

/// The error for a number that is a cell only where the rules demand it, such as a 9.
fn needless_code(table: &Table) -> Option<ReadError> {
    let token = table.tokens().find(|token| token.symbol.meanings().0.is_empty())?;
    let c = if token.symbol == Symbol::Code(9) { '9' } else { '1' };
    Some(Fault::Character(c).at(token.place()))
}
