//! Looks for a short walk: with as few suppositions inside each other as will do, and no idle link.

use super::rules::{Case, Effect, Layout, Move, Rules, Set, members};

/// How many suppositions may lie inside the first, one within another.
const MOST_DEPTH: u32 = 3;

/// The shortest case against any of the `suppositions`.
pub(super) fn shortest(rules: &Rules, known: Layout, suppositions: &[Layout]) -> Option<Case> {
    let numbers = 0..rules.beside.len();
    let pairs = numbers.clone().flat_map(|one| numbers.clone().map(move |other| (one, other)));
    let pairs = pairs.filter(|&(a, b)| a != b && rules.beside[a] & rules.beside[b] != 0);
    let search = Search {
        rules,
        singles: numbers.clone().map(Move::One).collect(),
        pairs: pairs.map(|(more, fewer)| Move::Two(more, fewer)).collect(),
    };
    (0..=MOST_DEPTH).find_map(|depth| {
        let cases = suppositions.iter().filter_map(|&supposed| search.case(known, supposed, depth));
        cases.min_by_key(|case| length(&case.moves))
    })
}

/// About how many sentences it takes to tell `moves`.
fn length(moves: &[Move]) -> u32 {
    let of = |made: &Move| match made {
        Move::One(_) => 1,
        Move::Two(..) | Move::Count => 3,
        Move::Case(case) => 3 + length(&case.moves),
    };
    moves.iter().map(of).sum()
}

struct Search<'a> {
    rules: &'a Rules<'a>,
    singles: Vec<Move>,
    pairs: Vec<Move>,
}

impl Search<'_> {
    fn case(&self, known: Layout, supposed: Layout, depth: u32) -> Option<Case> {
        let start = known.and(supposed);
        let (mut known, mut moves) = (start, Vec::new());
        while !self.follow(&mut known, &mut moves) {
            let inner = self.inner_case(known, depth.checked_sub(1)?)?;
            known = known.and(inner.supposed.opposite());
            moves.push(Move::Case(inner));
        }
        // Last first, so that a move goes once the moves that leaned on it have gone.
        for index in (0..moves.len()).rev() {
            let made = moves.remove(index);
            if !self.rules.dead_ends(start, &moves) {
                moves.insert(index, made);
            }
        }
        Some(Case { supposed, moves })
    }

    /// Makes every move that needs no supposition, and says whether that came to a dead end. It
    /// goes in rounds, so that the nearest dead end is the one found.
    fn follow(&self, known: &mut Layout, moves: &mut Vec<Move>) -> bool {
        'rounds: loop {
            for kind in [&self.singles[..], &[Move::Count], &self.pairs] {
                let mut round = Vec::new();
                for made in kind {
                    match self.rules.apply(*known, made) {
                        Effect::Nothing => {}
                        Effect::Finds(..) => round.push(made),
                        Effect::DeadEnd(..) => {
                            moves.push(made.clone());
                            return true;
                        }
                    }
                }
                for &made in &round {
                    moves.push(made.clone());
                    match self.rules.apply(*known, made) {
                        Effect::Nothing => drop(moves.pop()),
                        Effect::Finds(_, _, found) => *known = known.and(found),
                        Effect::DeadEnd(..) => return true,
                    }
                }
                if !round.is_empty() {
                    continue 'rounds;
                }
            }
            return false;
        }
    }

    /// The supposition to refute next: one that ends the matter soonest, or else decides most.
    fn inner_case(&self, known: Layout, depth: u32) -> Option<Case> {
        let touched: Set = self.rules.beside.iter().fold(0, |all, cells| all | cells);
        let cells = members(touched & !known.decided());
        let suppositions =
            cells.flat_map(|at| [true, false].map(|mine| Layout::with(1 << at, mine)));
        let cases = suppositions.take_while(|_| !self.rules.is_spent()).filter_map(|supposed| {
            let case = self.case(known, supposed, depth)?;
            let rank = match self.case(known, supposed.opposite(), 0) {
                Some(rest) => (0, length(&rest.moves) + length(&case.moves)),
                None => {
                    let mut after = known.and(supposed.opposite());
                    self.follow(&mut after, &mut Vec::new());
                    (1 + after.decided().count_zeros(), length(&case.moves))
                }
            };
            Some((rank, case))
        });
        cases.min_by_key(|ranked| ranked.0).map(|ranked| ranked.1)
    }
}
