//! Positions to test on, and the check that a step proves what it says.

use saolei_rules::{Action, Cell, Clues, FirstClick, Game, Level, Minefield, Rng, Size, Status};
use saolei_solver::coach::{self, Proof};
use saolei_solver::deduce::{Deduction, Grade, Reason};
use saolei_solver::{Budget, odds};

use crate::naive::{self, Known, Sum};

pub fn level(text: &str) -> Level {
    text.parse().unwrap()
}

/// A position drawn as text, with `.` for covered.
pub fn clues(mines: u32, rows: &[&str]) -> Clues {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let mut clues = Clues::new(Level::new(size, mines).unwrap());
    for (cell, shown) in size.cells().zip(rows.concat().chars()) {
        if let Some(number) = shown.to_digit(10) {
            clues.open(cell, number as u8).unwrap();
        }
    }
    clues
}

pub fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len() as u32) as usize]
}

pub fn any_cell(size: Size, rng: &mut Rng) -> Cell {
    size.cell(rng.below(size.area() as u32) as usize)
}

pub fn covered(game: &Game) -> Vec<Cell> {
    game.size().cells().filter(|&cell| !game.is_open(cell)).collect()
}

/// Positions from small games, by a lucky player who leaves few safe cells unopened, so that the
/// harder kinds of reasoning often come up. Some mines are flagged, and some safe cells too.
pub fn games(count: u64) -> Vec<Game> {
    let levels = ["5x5/6", "8x8/14", "9x9/18", "7x6/12", "12x3/8", "10x1/3", "6x6/5"].map(level);
    let mut positions = Vec::new();
    for seed in 0..count {
        let rng = &mut Rng::new(seed);
        let level = pick(&levels, rng);
        let start = any_cell(level.size(), rng);
        let mut game = Game::new(Minefield::random(level, start, FirstClick::Safe, rng).unwrap());
        game.apply(Action::Reveal(start));
        while game.status() == Status::Playing {
            let mut flagged = game.clone();
            let (mine_share, safe_share) = pick(&[(0, 0), (9, 0), (10, 0), (5, 1)], rng);
            for cell in covered(&game) {
                let share = if game.minefield().is_mine(cell) { mine_share } else { safe_share };
                if rng.below(10) < share {
                    flagged.apply(Action::Mark(cell));
                }
            }
            positions.push(flagged);

            let odds = odds::exact(&game.clues(), Budget::default()).unwrap();
            let mut next: Vec<_> = odds.safe().filter(|_| rng.below(4) > 0).collect();
            if next.is_empty() {
                let mut safe = covered(&game);
                safe.retain(|&cell| !game.minefield().is_mine(cell));
                next.push(pick(&safe, rng));
            }
            for cell in next {
                game.apply(Action::Reveal(cell));
            }
        }
    }
    positions
}

pub fn is_unavoidable(clues: &Clues, cell: Cell) -> bool {
    coach::unavoidable(clues, cell, Budget::default()).unwrap().is_some()
}

fn labelled<'a>(safe: &'a [Cell], mines: &'a [Cell]) -> impl Iterator<Item = (Cell, bool)> {
    safe.iter().map(|&cell| (cell, false)).chain(mines.iter().map(|&cell| (cell, true)))
}

/// Checks that what a step cites is true, is known by then and is enough. Adds what it proves.
pub fn check_step(clues: &Clues, known: &mut Known, step: &Deduction) {
    let context = || format!("{step:?} in\n{clues}\n{}", clues.level());
    let given: Known = labelled(&step.given_safe, &step.given_mines).collect();
    assert!(given.iter().all(|(cell, mine)| known.get(cell) == Some(mine)), "{}", context());

    let mut sums = Vec::new();
    for number in step.reason.numbers() {
        let sum = Sum::round(clues, &given, number.cell).unwrap();
        assert_eq!(clues.number(number.cell), Some(number.shows));
        assert_eq!((&sum.cells, sum.mines), (&number.undecided, number.needs.into()));
        sums.push(sum);
    }
    let total = Sum::total(clues, &given);
    let cited = || sums.iter().flat_map(|sum| &sum.cells);
    let is_told_truly = match &step.reason {
        Reason::Satisfied { number } => number.needs == 0 && step.safe == number.undecided,
        Reason::Full { number } => step.mines == number.undecided,
        Reason::Overlap { more, fewer, shared, .. } => {
            shared.len() + step.mines.len() == more.undecided.len()
                && shared.len() + step.safe.len() == fewer.undecided.len()
                && usize::from(more.needs - fewer.needs) == step.mines.len()
        }
        Reason::Together { numbers } => numbers.len() > 2,
        Reason::Count { mines_left, .. } => {
            let taken: i32 = sums.iter().map(|sum| sum.mines).sum();
            *mines_left as i32 == total.mines
                && taken + step.mines.len() as i32 == total.mines
                && cited().all(|cell| cited().filter(|&other| other == cell).count() == 1)
        }
        Reason::CountTogether { mines_left, elsewhere, .. } => {
            let outside = total.cells.iter().filter(|&cell| !cited().any(|other| other == cell));
            *mines_left as i32 == total.mines && outside.count() == *elsewhere as usize
        }
        _ => false,
    };
    assert!(is_told_truly, "{}", context());

    let total = (step.reason.grade() == Grade::Expert).then_some(&total);
    assert!(step.safe.len() + step.mines.len() > 0, "{}", context());
    for (cell, mine) in labelled(&step.safe, &step.mines) {
        assert!(!naive::is_possible(&sums, total, cell, !mine), "{cell}: {}", context());
        known.insert(cell, mine);
    }
}

/// Checks that a proof stands on its own, has no idle step, and skips only what is flagged.
pub fn check_proof(clues: &Clues, flags: &[Cell], proof: &Proof, mine: bool) {
    let (mut known, mut seen) = (Known::new(), Known::new());
    for step in &proof.steps {
        let this = &step.deduction;
        check_step(clues, &mut known, this);
        assert!(!matches!(this.reason, Reason::Full { .. }) || this.given_mines.is_empty());
        if !step.skippable {
            for (cell, mine) in labelled(&this.given_safe, &this.given_mines) {
                let is_plain = seen.contains_key(&cell) || mine && flags.contains(&cell);
                assert!(is_plain, "{cell} comes from nowhere in {proof:?}\n{clues}");
            }
            seen.extend(labelled(&this.safe, &this.mines));
        }
    }
    assert_eq!(seen.get(&proof.cell), Some(&mine));

    let mut owed = Known::from([(proof.cell, mine)]);
    for this in proof.steps.iter().rev().map(|step| &step.deduction) {
        let paid = labelled(&this.safe, &this.mines).filter_map(|(cell, _)| owed.remove(&cell));
        assert!(paid.count() > 0, "{this:?} is idle in {proof:?}\n{clues}");
        owed.extend(labelled(&this.given_safe, &this.given_mines));
    }
}
