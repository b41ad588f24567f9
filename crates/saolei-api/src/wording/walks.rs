//! A walk through the cases, a few sentences to a step.
//!
//! What is only supposed is drawn dashed, and never as a tick, so that nobody opens it.

use saolei_rules::Cell;

use super::proofs::{add, needed};
use super::{Mark, Marked, Step, Wording, key};
use crate::text::Values;
use crate::{Deduction, Link, Number, Rule};

/// The most sentences in one step. The first is about a supposition, so three letters will do.
const MOST_SENTENCES: usize = 4;

/// The names for the numbers of one step.
const LETTERS: [(&str, Mark); 3] = [("A", Mark::A), ("B", Mark::B), ("C", Mark::C)];

/// The step that is being written.
#[derive(Default)]
struct Page {
    sentences: Vec<String>,
    /// The cell with the question mark.
    asked: Option<Marked>,
    lettered: Vec<Cell>,
    ringed: Vec<Cell>,
    hatched: Vec<Cell>,
    /// Whether it counts mines, which leans on every cell that has been proven.
    counts: bool,
}

impl Page {
    fn letter(&mut self, cell: Cell) -> &'static str {
        let index = self.lettered.iter().position(|&other| other == cell).unwrap_or_else(|| {
            self.lettered.push(cell);
            self.lettered.len() - 1
        });
        LETTERS[index % LETTERS.len()].0
    }

    fn has_room_for(&self, link: &Link) -> bool {
        let sentences = match link.rule {
            // A step has one question mark, and one use for its hatching.
            Rule::Suppose | Rule::Otherwise => return false,
            _ if !self.hatched.is_empty() => return false,
            Rule::Satisfied | Rule::Full | Rule::TooMany | Rule::TooFew => 1,
            _ => 3,
        };
        self.sentences.len() + sentences <= MOST_SENTENCES
    }
}

/// A walk, as far as it has been told.
struct Telling<'a> {
    wording: &'a Wording<'a>,
    deduction: &'a Deduction,
    /// The mines that were left to find before the walk.
    left: u32,
    /// The links in force: first those that are proven, then those that are only supposed.
    held: Vec<&'a Link>,
    /// Where in `held` each supposition is.
    suppositions: Vec<usize>,
    page: Page,
    /// The cell that last had the question mark.
    last_asked: Option<Cell>,
}

impl Wording<'_> {
    /// Adds the steps of the walk of `deduction`, before which `left` mines were left to find.
    pub(super) fn walk(&self, deduction: &Deduction, left: u32, steps: &mut Vec<Step>) {
        let (held, suppositions, page, last_asked) = Default::default();
        let mut telling =
            Telling { wording: self, deduction, left, held, suppositions, page, last_asked };
        for link in &deduction.walk {
            if !telling.page.has_room_for(link) && !telling.page.sentences.is_empty() {
                steps.push(telling.turn(&[], &[]));
            }
            telling.tell(link);
            if telling.suppositions.is_empty() {
                steps.push(telling.turn(&link.safe, &link.mines));
            }
        }
    }
}

impl<'a> Telling<'a> {
    /// Opens a step with the one cell of `link`, by the key for a safe cell or for a mine.
    fn ask(&mut self, link: &Link, [safe, mine]: [&str; 2]) {
        let (key, cells, mark) = match link.mines.is_empty() {
            true => (safe, &link.safe, Mark::SupposedSafe),
            false => (mine, &link.mines, Mark::SupposedMine),
        };
        self.page.asked = cells.first().map(|&cell| Marked(cell, mark));
        self.last_asked = cells.first().copied();
        self.page.sentences.push(self.wording.say(key));
    }

    fn tell(&mut self, link: &'a Link) {
        // No step may read as if what is only supposed were true.
        if let Some(&at) = self.suppositions.last()
            && self.page.sentences.is_empty()
            && !matches!(link.rule, Rule::Suppose | Rule::Otherwise)
        {
            let supposed = self.held[at];
            let keys = match supposed.mines.first().or(supposed.safe.first()).copied()
                == self.last_asked
            {
                true => [key::WALK_STILL_SAFE, key::WALK_STILL_MINE],
                false => [key::WALK_BACK_SAFE, key::WALK_BACK_MINE],
            };
            self.ask(supposed, keys);
        }
        match (link.rule, &link.numbers[..]) {
            (Rule::Suppose, _) => {
                let keys = match self.suppositions.is_empty() {
                    true => [key::WALK_SUPPOSE_SAFE, key::WALK_SUPPOSE_MINE],
                    false => [key::WALK_ALSO_SAFE, key::WALK_ALSO_MINE],
                };
                self.ask(link, keys);
                self.suppositions.push(self.held.len());
            }
            (Rule::Otherwise, _) => {
                self.held.truncate(self.suppositions.pop().unwrap_or(0));
                let keys = match self.suppositions.is_empty() {
                    true => [key::WALK_SO_SAFE, key::WALK_SO_MINE],
                    false => [key::WALK_INSTEAD_SAFE, key::WALK_INSTEAD_MINE],
                };
                self.ask(link, keys);
            }
            (Rule::Overlap | Rule::Clash, [a, b]) => self.two(link, a, b),
            (Rule::Overrun | Rule::Shortfall { .. }, _) => self.count(link),
            (rule, [Number { cell, shows, needs, .. }, ..]) => {
                let key = match rule {
                    Rule::Satisfied => key::WALK_SATISFIED,
                    Rule::Full => key::WALK_FULL,
                    Rule::TooMany => key::WALK_TOO_MANY,
                    _ => key::WALK_TOO_FEW,
                };
                let (a, n) = (self.page.letter(*cell), link.safe.len() + usize::from(*needs));
                let values: Values = &[("shows", shows), ("a", &a), ("n", &n)];
                self.page.sentences.push(self.wording.fill(key, values));
            }
            _ => {}
        }
        self.held.push(link);
    }

    fn two(&mut self, link: &Link, first: &Number, second: &Number) {
        let Self { wording, page, .. } = self;
        let (a, b) = (page.letter(first.cell), page.letter(second.cell));
        page.hatched.clone_from(&first.undecided);
        page.hatched.retain(|cell| second.undecided.contains(cell));
        let own = first.undecided.len() - page.hatched.len();
        let (argument, n, end) = match (link.rule, own, link.safe.len()) {
            (Rule::Clash, 0, _) => (key::WALK_AT_MOST, 0, key::WALK_CLASH_NONE),
            (Rule::Clash, ..) => (key::WALK_AT_MOST, own, key::WALK_CLASH),
            (_, 0, safe) => (key::WALK_WITHIN, safe, key::WALK_B_SAFE),
            (_, _, 0) => (key::WALK_AT_MOST, own, key::WALK_A_MINES),
            _ => (key::WALK_AT_MOST, own, key::WALK_BOTH),
        };
        for (key, n) in [(key::WALK_NEEDS, 0), (argument, first.needs.into()), (end, n)] {
            let (more, fewer) = (&first.needs, &second.needs);
            let values: Values = &[
                ("a", &a),
                ("b", &b),
                ("more", more),
                ("fewer", fewer),
                ("n", &n),
                ("first", &first.shows),
                ("second", &second.shows),
            ];
            page.sentences.push(wording.fill(key, values));
        }
    }

    fn count(&mut self, link: &Link) {
        let Self { wording, page, left, .. } = self;
        page.counts = true;
        let placed: usize = self.held.iter().map(|link| link.mines.len()).sum();
        let rest = *left as i32 - placed as i32;
        for number in &link.numbers {
            page.ringed.push(number.cell);
            number.undecided.iter().for_each(|&cell| add(&mut page.hatched, cell));
        }
        let values: Values = &[("n", &rest), ("left", left), ("placed", &placed)];
        let start = match () {
            () if rest < 0 => key::WALK_OVER,
            () if placed == 0 => key::WALK_LEFT,
            () => key::WALK_PLACED,
        };
        let end = match link.rule {
            Rule::Shortfall { room: 0 } => wording.say(key::WALK_NO_ROOM),
            Rule::Shortfall { room } if link.numbers.is_empty() => {
                wording.count(key::WALK_ROOM_LEFT, &room)
            }
            Rule::Shortfall { room } => wording.count(key::WALK_ROOM, &room),
            _ => wording.when(rest >= 0, key::WALK_OVERRUN),
        };
        let sum = wording.sum(&link.numbers, &needed(&link.numbers));
        page.sentences.extend([wording.fill(start, values), sum, end]);
    }

    /// Ends the step, which has proven these cells.
    fn turn(&mut self, safe: &[Cell], mines: &[Cell]) -> Step {
        let Page { sentences, asked, lettered, ringed, hatched, counts } =
            std::mem::take(&mut self.page);
        let mut marks = Vec::new();
        let mut draw = |cells: &[Cell], mark| {
            for &cell in cells {
                if marks.iter().all(|marked: &Marked| marked.0 != cell) {
                    marks.push(Marked(cell, mark));
                }
            }
        };
        draw(safe, Mark::Safe);
        draw(mines, Mark::Mine);
        let (proven, supposed) =
            self.held.split_at(self.suppositions.first().copied().unwrap_or(self.held.len()));
        asked.into_iter().for_each(|Marked(cell, mark)| draw(&[cell], mark));
        for (&cell, (_, mark)) in lettered.iter().zip(LETTERS) {
            draw(&[cell], mark);
        }
        draw(&ringed, Mark::Clue);
        draw(&hatched, Mark::Shaded);
        for (links, safe, mine) in
            [(supposed, Mark::IfSafe, Mark::IfMine), (proven, Mark::Cleared, Mark::Known)]
        {
            // Newest first, since only so many places are read out.
            for link in links.iter().rev() {
                draw(&link.safe, safe);
                draw(&link.mines, mine);
            }
        }
        // Short of a count, only what the lettered and ringed numbers touch matters.
        let Deduction { given_safe, given_mines, .. } = self.deduction;
        for (given, mark) in [(given_mines, Mark::Known), (given_safe, Mark::Cleared)] {
            for &cell in given {
                let touches = |by: &Cell| by.x.abs_diff(cell.x).max(by.y.abs_diff(cell.y)) == 1;
                if counts || lettered.iter().chain(&ringed).any(touches) {
                    draw(&[cell], mark);
                }
            }
        }
        Step { idea: Some(self.deduction.idea()), ..self.wording.marked(&sentences, marks) }
    }
}
