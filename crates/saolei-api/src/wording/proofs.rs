//! Each step of a proof: what is given, what the numbers say, and what follows.

use saolei_rules::Cell;

use super::{Mark, Step, Wording, key};
use crate::text::Values;
use crate::{Deduction, Number, Proof, Reason, Tally};

/// Adds `cell` to an ordered set. The sets are small, and a sort would add to the download.
pub(super) fn add(cells: &mut Vec<Cell>, cell: Cell) {
    if let Err(at) = cells.binary_search(&cell) {
        cells.insert(at, cell);
    }
}

impl Wording<'_> {
    /// A step for each deduction. The proven cell is the last one's first mark.
    pub fn proof(&self, proof: &Proof) -> Vec<Step> {
        let mut steps: Vec<Step> = proof.steps.iter().map(|step| self.deduction(step)).collect();
        if let Some(last) = steps.last_mut()
            && let Some(proven) = last.marks.iter().position(|marked| marked.0 == proof.cell)
        {
            last.marks.swap(0, proven);
        }
        steps
    }

    fn deduction(&self, step: &Deduction) -> Step {
        let Deduction { safe, mines, reason, numbers, .. } = step;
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
        let drawn: [(Mark, &[Cell]); 8] = [
            (Mark::Safe, safe),
            (Mark::Mine, mines),
            (Mark::A, a),
            (Mark::B, b),
            (Mark::Clue, ringed),
            (Mark::Shaded, &hatched),
            (Mark::Known, &step.given_mines),
            (Mark::Cleared, &step.given_safe),
        ];
        let (then_mines, then_safe) = match reason {
            Reason::Together | Reason::CountTogether(_) if mines.is_empty() => {
                (key::SO_ALWAYS_MINES, key::SO_ALWAYS_SAFE)
            }
            Reason::Together | Reason::CountTogether(_) => {
                (key::SO_ALWAYS_MINES, key::SO_ALSO_SAFE)
            }
            _ if mines.is_empty() => (key::SO_MINES, key::SO_SAFE),
            _ => (key::SO_MINES, key::SO_B_SAFE),
        };
        let sentences = [
            self.premise(step),
            self.any(then_mines, mines.len()),
            self.any(then_safe, safe.len()),
        ];
        Step { idea: Some(step.idea()), ..self.step(&sentences, &drawn) }
    }

    fn premise(&self, Deduction { mines, reason, numbers, .. }: &Deduction) -> String {
        let reduced = numbers.iter().filter(|number| number.needs < number.shows).count();
        let has_mines = reduced > 0;
        // A number that needs less than it shows is never used without saying why.
        let known = match &numbers[..] {
            [number] if has_mines => self.has(key::WHY_HAS, number),
            _ => self.any(key::WHY_KNOWN, reduced),
        };
        match (reason, &numbers[..]) {
            (Reason::Satisfied, [Number { shows: 0, .. }]) => self.say(key::WHY_EMPTY),
            (Reason::Satisfied, [_]) => known,
            (Reason::Full, [number]) if has_mines => {
                self.join(&[known, self.count(key::WHY_FULL_MORE, &number.needs)])
            }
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
            (Reason::Count(tally), _) => {
                let needed: u32 = numbers.iter().map(|number| u32::from(number.needs)).sum();
                let values: Values = &[("n", &numbers.len()), ("needed", &needed)];
                let argument = match () {
                    () if tally.left == 0 => String::new(),
                    () if numbers.is_empty() => self.count(key::WHY_COUNT_ALL, &tally.left),
                    () if mines.is_empty() => self.fill(key::WHY_COUNT_SAFE, values),
                    () => self.fill(key::WHY_COUNT_MINES, values),
                };
                self.join(&[self.tally(tally), known, argument])
            }
            (Reason::CountTogether(tally), _) => {
                let argument = self.count(key::WHY_COUNT_TOGETHER, &numbers.len());
                self.join(&[self.tally(tally), known, argument])
            }
            _ => self.join(&[known, self.count(key::WHY_TOGETHER, &numbers.len())]),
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
