//! Each step of a proof: what is given, what the numbers say, and what follows.

use saolei_rules::Cell;

use super::{Idea, Mark, Step, Wording, key};
use crate::text::Values;
use crate::{Deduction, Number, Proof, Reason, Tally};

/// Adds `cell` to an ordered set. The sets are small, and a sort would add to the download.
pub(super) fn add(cells: &mut Vec<Cell>, cell: Cell) {
    if let Err(at) = cells.binary_search_by_key(&(cell.y, cell.x), |cell| (cell.y, cell.x)) {
        cells.insert(at, cell);
    }
}

/// How many mines `numbers` still need between them.
pub(super) fn needed(numbers: &[Number]) -> u32 {
    numbers.iter().map(|number| u32::from(number.needs)).sum()
}

impl Wording<'_> {
    /// The [plain](Deduction::is_plain) mines in one step, then one or more steps for each other
    /// deduction. The proven cell is the last step's first mark.
    pub fn proof(&self, proof: &Proof) -> Vec<Step> {
        let (mut numbers, mut mines, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        for step in proof.steps.iter().filter(|step| step.is_plain()) {
            step.numbers.iter().for_each(|number| add(&mut numbers, number.cell));
            step.mines.iter().for_each(|&mine| add(&mut mines, mine));
        }
        if !numbers.is_empty() {
            let premise = if numbers.len() == 1 { key::WHY_PLAIN } else { key::WHY_PLAIN_EACH };
            let sentences =
                [self.count(premise, &mines.len()), self.any(key::SO_MINES, mines.len())];
            let step = self.step(&sentences, &[(Mark::Mine, &mines), (Mark::Clue, &numbers)]);
            steps.push(Step { idea: Some(Idea::Full), ..step });
        }
        for step in proof.steps.iter().filter(|step| !step.is_plain()) {
            self.deduction(proof, step, &mut steps);
        }
        if let Some(last) = steps.last_mut()
            && let Some(proven) = last.marks.iter().position(|marked| marked.0 == proof.cell)
        {
            last.marks.swap(0, proven);
        }
        steps
    }

    fn deduction(&self, proof: &Proof, step: &Deduction, steps: &mut Vec<Step>) {
        let Deduction { safe, mines, reason, numbers, given_safe, given_mines, walk } = step;
        let mut push = |sentences: &[String], drawn: &[(Mark, &[Cell])]| {
            steps.push(Step { idea: Some(step.idea()), ..self.step(sentences, drawn) });
        };
        let (mut counted, mut left) = (String::new(), 0);
        if let Reason::Count(tally) | Reason::CountTogether(tally) = reason {
            (counted, left) = (self.tally(tally), tally.left);
            // Working out what is left is a step of its own, unless the counter shows it.
            if !walk.is_empty() || tally.unflagged + tally.unproven > 0 {
                push(&[std::mem::take(&mut counted)], &[(Mark::Known, given_mines)]);
            }
        }
        if !walk.is_empty() {
            return self.walk(step, left, steps);
        }
        let cells: Vec<Cell> = numbers.iter().map(|number| number.cell).collect();
        let mut hatched = Vec::new();
        let (a, b, ringed): (&[Cell], &[Cell], &[Cell]) = match (reason, &cells[..]) {
            (Reason::Overlap { shared, .. }, [_, _]) => {
                hatched.clone_from(shared);
                (&cells[..1], &cells[1..], &[])
            }
            _ => {
                let around = numbers.iter().flat_map(|number| &number.undecided);
                for &cell in around.filter(|cell| !safe.contains(cell) && !mines.contains(cell)) {
                    add(&mut hatched, cell);
                }
                (&[], &[], &cells)
            }
        };
        let mut conclude = |premise: &[String], safe: &[Cell], mines: &[Cell], known: &[Cell]| {
            let drawn: [(Mark, &[Cell]); 9] = [
                (Mark::Safe, safe),
                (Mark::Mine, mines),
                (Mark::A, a),
                (Mark::B, b),
                (Mark::Clue, ringed),
                (Mark::Shaded, &hatched),
                (Mark::Known, known),
                (Mark::Known, given_mines),
                (Mark::Cleared, given_safe),
            ];
            let sentences = [
                self.join(premise),
                self.any(key::SO_MINES, mines.len()),
                self.any(key::SO_SAFE, safe.len()),
            ];
            push(&sentences, &drawn);
        };
        let premise = [counted, self.premise(step)];
        match (reason, &numbers[..]) {
            // This is two thoughts, and the second is told only if the proof goes on to need it.
            (Reason::Overlap { .. }, [_, b]) if !mines.is_empty() => {
                conclude(&premise, &[], mines, &[]);
                let is_used = |cell: &Cell| {
                    *cell == proof.cell || proof.steps.iter().any(|by| by.given_safe.contains(cell))
                };
                if safe.iter().any(is_used) {
                    conclude(&[self.count(key::WHY_OVERLAP_REST, &b.needs)], safe, &[], mines);
                }
            }
            _ => conclude(&premise, safe, mines, &[]),
        }
    }

    fn premise(&self, Deduction { mines, reason, numbers, .. }: &Deduction) -> String {
        let has_mines = numbers.iter().any(|number| number.needs < number.shows);
        match (reason, &numbers[..]) {
            (Reason::Satisfied, [Number { shows: 0, .. }]) => self.say(key::WHY_EMPTY),
            (Reason::Satisfied, [number]) => self.has(key::WHY_HAS, number),
            (Reason::Full, [number]) if has_mines => self.join(&[
                self.has(key::WHY_HAS, number),
                self.count(key::WHY_FULL_MORE, &number.needs),
            ]),
            (Reason::Full, [number]) => self.count(key::WHY_FULL, &number.needs),
            (Reason::Overlap { pattern, .. }, [a, b]) => {
                let name = if has_mines { key::WHY_PATTERN_REDUCED } else { key::WHY_PATTERN };
                let name = pattern.as_ref().map(|kind| self.fill(name, &[("name", kind)]));
                let argument = match mines.is_empty() {
                    true => self.count(key::WHY_OVERLAP_SAFE, &a.needs),
                    false => self.count(key::WHY_OVERLAP_MINES, &b.needs),
                };
                self.join(&[
                    self.needs(a, [key::WHY_A_NEEDS, key::WHY_A_HAS]),
                    self.needs(b, [key::WHY_B_NEEDS, key::WHY_B_HAS]),
                    name.unwrap_or_default(),
                    argument,
                ])
            }
            (Reason::Count(Tally { left, .. }), _) => {
                let needed = needed(numbers);
                let argument = match () {
                    () if *left == 0 => self.say(key::WHY_COUNT_NONE),
                    () if mines.is_empty() => self.count(key::WHY_COUNT_SAFE, left),
                    () if numbers.is_empty() => self.count(key::WHY_COUNT_ALL, left),
                    () => self.count(key::WHY_COUNT_MINES, &left.saturating_sub(needed)),
                };
                self.join(&[self.sum(numbers, &needed), argument])
            }
            _ => self.say(key::WHY_TOO_LONG),
        }
    }

    /// That `numbers` share no cell and need `total` between them, or nothing if there are none.
    pub(super) fn sum(&self, numbers: &[Number], total: &u32) -> String {
        let terms: Vec<String> = numbers.iter().map(|number| number.needs.to_string()).collect();
        let values: Values = &[("terms", &self.chain(key::JOIN_SUM, &terms)), ("n", total)];
        match numbers {
            [] => String::new(),
            [_] => self.fill(key::WHY_SUM_SINGLE, values),
            _ => self.fill(key::WHY_SUM, values),
        }
    }

    /// A sentence about the mines that `number` already touches.
    fn has(&self, key: &str, Number { shows, needs, .. }: &Number) -> String {
        self.fill(key, &[("shows", shows), ("n", &shows.saturating_sub(*needs)), ("needs", needs)])
    }

    /// What `number` needs, and why that is less than it shows, if it is.
    fn needs(&self, number: &Number, [whole, reduced]: [&str; 2]) -> String {
        match number.needs == number.shows {
            true => self.count(whole, &number.needs),
            false => self.has(reduced, number),
        }
    }

    /// How many mines are left, worked out from the counter that the player sees.
    fn tally(&self, &Tally { counter, unflagged, unproven, left }: &Tally) -> String {
        let (differs, none) = (unflagged > 0 || unproven > 0, left == 0);
        let left = match (differs, none) {
            (false, false) => self.count(key::TALLY_AGREES, &left),
            (false, true) => self.say(key::TALLY_AGREES_NONE),
            (true, false) => self.count(key::TALLY_LEFT, &left),
            (true, true) => self.say(key::TALLY_LEFT_NONE),
        };
        self.join(&[
            if differs { self.count(key::TALLY_COUNTER, &counter) } else { String::new() },
            self.any(key::TALLY_UNFLAGGED, unflagged as usize),
            self.any(key::TALLY_UNPROVEN, unproven as usize),
            left,
        ])
    }
}
