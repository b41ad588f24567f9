//! Partly known positions, against a list of every layout.

use std::collections::BTreeSet;

use saolei_rules::{Cell, Grid, Rng, Size};
use saolei_solver::coach::{Advice, Proof};
use saolei_solver::deduce::Reason;
use saolei_solver::study::{Merit, Seen, View};
use saolei_solver::{Budget, SolveError};

/// A place that may be one step past a side.
type Spot = (i32, i32);

fn spot(cell: Cell) -> Spot {
    (cell.x.cast_signed().into(), cell.y.cast_signed().into())
}

fn touch(a: Spot, b: Spot) -> bool {
    (a.0 - b.0).abs().max((a.1 - b.1).abs()) == 1
}

/// Every layout of the cells that are not open, as a mask with its weight.
struct Layouts {
    spots: Vec<Spot>,
    all: Vec<(u32, f64)>,
}

impl Layouts {
    fn spots(view: &View) -> Vec<Spot> {
        let size = view.cells.size();
        let xs = -i32::from(view.cut.left)..i32::from(size.width()) + i32::from(view.cut.right);
        let ys = -i32::from(view.cut.top)..i32::from(size.height()) + i32::from(view.cut.bottom);
        let is_open = |&(x, y): &Spot| {
            matches!(
                view.cells.get(Cell::new(x as u16, y as u16)),
                Some(Seen::Number(_) | Seen::Open)
            )
        };
        ys.flat_map(|y| xs.clone().map(move |x| (x, y))).filter(|spot| !is_open(spot)).collect()
    }

    fn of(view: &View) -> Self {
        let mut layouts = Self { spots: Self::spots(view), all: Vec::new() };
        let is_cut = view.cut.any();
        let rule = |cell| match view.cells[cell] {
            Seen::Number(number) => Some((layouts.around(spot(cell)), u32::from(number))),
            Seen::Mine => Some((layouts.bit(spot(cell)), 1)),
            _ => None,
        };
        let mut rules: Vec<_> = view.cells.size().cells().filter_map(rule).collect();
        let total = view.total.filter(|_| !is_cut);
        rules.extend(total.map(|total| (u32::MAX, total)));
        let ratio = if total.is_some() { 1.0 } else { view.density / (1.0 - view.density) };
        layouts.all = (0..1u32 << layouts.spots.len())
            .filter(|layout| {
                rules.iter().all(|&(mask, mines)| (layout & mask).count_ones() == mines)
            })
            .map(|layout| (layout, ratio.powi(layout.count_ones() as i32)))
            .collect();
        layouts
    }

    fn mask(&self, is_in: impl Fn(Spot) -> bool) -> u32 {
        (0..).zip(&self.spots).map(|(bit, &spot)| u32::from(is_in(spot)) << bit).sum()
    }

    fn bit(&self, spot: Spot) -> u32 {
        self.mask(|other| other == spot)
    }

    fn around(&self, spot: Spot) -> u32 {
        self.mask(|other| touch(spot, other))
    }

    fn chance(&self, holds: impl Fn(u32) -> bool) -> f64 {
        let weight =
            |all: bool| self.all.iter().filter(|it| all || holds(it.0)).map(|it| it.1).sum::<f64>();
        weight(false) / weight(true)
    }

    /// Those of `layouts` that survive opening `spot`, by the number that it shows.
    fn split(&self, layouts: &[u32], spot: Spot) -> Vec<Vec<u32>> {
        let (bit, around, mut parts) = (self.bit(spot), self.around(spot), vec![Vec::new(); 9]);
        for &layout in layouts.iter().filter(|&layout| layout & bit == 0) {
            parts[(layout & around).count_ones() as usize].push(layout);
        }
        parts.retain(|part| !part.is_empty());
        parts
    }

    /// How many of `layouts` perfect play wins.
    fn wins(&self, layouts: &[u32]) -> usize {
        let splits = || self.spots.iter().map(|&spot| self.split(layouts, spot));
        let is_free =
            |parts: &Vec<Vec<u32>>| parts.len() > 1 && parts.concat().len() == layouts.len();
        let wins = |parts: Vec<Vec<u32>>| parts.iter().map(|part| self.wins(part)).sum();
        let tells = |parts: &Vec<Vec<u32>>| parts.iter().all(|part| part.len() < layouts.len());
        match splits().find(is_free) {
            _ if layouts.len() == 1 => 1,
            Some(parts) => wins(parts),
            None => splits().filter(tells).map(wins).max().unwrap(),
        }
    }
}

/// A crop of a random board, which now and then holds a mistake.
fn random_view(rng: &mut Rng) -> View {
    let mut below = |bound: u32| (rng.unit() * f64::from(bound)) as u32;
    loop {
        let size = Size::new(2 + below(5), 2 + below(3)).unwrap();
        let mut view = View::new(Grid::filled(size, Seen::Covered));
        [view.cut.top, view.cut.right, view.cut.bottom, view.cut.left] =
            [0; 4].map(|_| below(7) == 0);
        let mines: Vec<Spot> =
            Layouts::spots(&view).into_iter().filter(|_| below(4) == 0).collect();
        let (opened, marked) = (3 + below(6), below(3));
        view.cells = Grid::from_fn(size, |cell| {
            let number = mines.iter().filter(|&&mine| touch(mine, spot(cell))).count() as u8;
            match (mines.contains(&spot(cell)) != (below(150) == 0), below(10)) {
                (true, roll) if roll < 2 * marked => Seen::Mine,
                (false, 0) if marked == 2 => Seen::Open,
                (false, roll) if roll < opened && (number > 0 || roll < 2) => Seen::Number(number),
                (_, 9) => Seen::Flag,
                _ => Seen::Covered,
            }
        });
        view.total = (below(2) == 0).then_some(mines.len() as u32);
        view.density = f64::from(1 + below(9)) / 10.0;
        if Layouts::spots(&view).len() <= 14 {
            return view;
        }
    }
}

/// Each step must follow from the numbers that it cites and from what is given by then.
fn check_proof(view: &View, layouts: &Layouts, proof: &Proof) {
    let mask = |cells: &[Cell]| layouts.mask(|at| cells.iter().any(|&cell| spot(cell) == at));
    let trusted = |(x, y): Spot| view.cells.get(Cell::new(x as u16, y as u16)) == Some(&Seen::Mine);
    let (mut mines, mut safe) = (layouts.mask(trusted), 0);
    for step in proof.steps.iter().map(|step| &step.deduction) {
        let (given_mines, given_safe) = (mask(&step.given_mines), mask(&step.given_safe));
        assert_eq!((given_mines & !mines, given_safe & !safe), (0, 0), "{view:?} {proof:?}");
        let numbers = step.reason.numbers().into_iter();
        let mut rules: Vec<_> =
            numbers.map(|it| (layouts.around(spot(it.cell)), u32::from(it.shows))).collect();
        rules.extend([(given_mines, given_mines.count_ones()), (given_safe, 0)]);
        if matches!(step.reason, Reason::Count { .. } | Reason::CountTogether { .. }) {
            assert_eq!(layouts.spots.len(), Layouts::spots(&View::new(view.cells.clone())).len());
            rules.push((u32::MAX, view.total.expect("a proof counts only a known total")));
        }
        let (new_mines, new_safe) = (mask(&step.mines), mask(&step.safe));
        for layout in 0..1u32 << layouts.spots.len() {
            let fits = rules.iter().all(|&(mask, mines)| (layout & mask).count_ones() == mines);
            assert!(!fits || layout & (new_mines | new_safe) == new_mines, "{view:?} {proof:?}");
        }
        (mines, safe) = (mines | new_mines, safe | new_safe);
    }
    assert_ne!(mask(&[proof.cell]) & (mines | safe), 0, "{view:?} {proof:?}");
}

#[test]
fn odds_certainty_and_proofs_match_every_layout() {
    let (mut rng, mut contradictions, mut grades) = (Rng::new(12), 0, BTreeSet::new());
    for _ in 0..2500 {
        let view = random_view(&mut rng);
        let layouts = Layouts::of(&view);
        let study = match view.study(Budget::default()) {
            Err(SolveError::Contradictory { numbers }) => {
                assert!(layouts.all.is_empty(), "{view:?}");
                assert!(numbers.iter().all(|&cell| matches!(view.cells[cell], Seen::Number(_))));
                contradictions += 1;
                continue;
            }
            study => study.unwrap(),
        };
        assert!(!layouts.all.is_empty() && study.odds().is_exact(), "{view:?}");
        for cell in view.cells.size().cells() {
            let bit = layouts.bit(spot(cell));
            let Some(odds) = study.odds().get(cell) else {
                assert_eq!(bit, 0, "{view:?}");
                continue;
            };
            let expected = layouts.chance(|layout| layout & bit != 0);
            assert!((odds - expected).abs() < 1e-9, "{cell} of {view:?}");
            let is_certain = layouts.all.iter().all(|it| it.0 & bit == layouts.all[0].0 & bit);
            assert_eq!(odds == 0.0 || odds == 1.0, is_certain, "{cell} of {view:?}");
            let proof = study.why(cell);
            assert_eq!(
                proof.is_some(),
                is_certain && view.cells[cell] != Seen::Mine,
                "{cell} of {view:?}"
            );
            if let Some(proof) = proof {
                check_proof(&view, &layouts, &proof);
                grades.insert(proof.grade());
            }
        }
        match study.hint().unwrap().advice {
            Advice::Safe(proof) => {
                assert!(study.odds().is_safe(proof.cell));
                check_proof(&view, &layouts, &proof);
            }
            Advice::Guess(_) => assert!(study.odds().needs_guess(), "{view:?}"),
            Advice::Finished => {
                assert!(!study.odds().needs_guess() && study.odds().safe().count() == 0)
            }
        }
    }
    assert!(contradictions > 20 && grades.len() == 4, "{contradictions} {grades:?}");
}

#[test]
fn the_chances_of_guesses_match_every_layout() {
    let (mut rng, mut met, mut searched) = (Rng::new(13), Vec::new(), 0);
    for _ in 0..2500 {
        let view = random_view(&mut rng);
        let Ok(study) = view.study(Budget::default()) else { continue };
        let guesses = study.guesses(&study.hint().unwrap(), 4);
        assert_eq!(!guesses.is_empty(), study.odds().needs_guess(), "{view:?}");
        let layouts = Layouts::of(&view);
        let all: Vec<u32> = layouts.all.iter().map(|it| it.0).collect();
        let in_sight =
            layouts.mask(|(x, y)| view.cells.size().contains(Cell::new(x as u16, y as u16)));
        let near =
            |a: Option<f64>, b: f64| assert!((a.unwrap() - b).abs() < 1e-9, "{view:?} {guesses:?}");
        for guess in &guesses {
            let (bit, around) = (layouts.bit(spot(guess.cell)), layouts.around(spot(guess.cell)));
            let parts = layouts.split(&all, spot(guess.cell));
            let leads_on = |part: &&Vec<u32>| {
                let (ever, always) = part.iter().fold((0, u32::MAX), |(a, b), it| (a | it, b & it));
                in_sight & !bit & !ever != 0 || in_sight & !bit & !always == 0
            };
            let leading: BTreeSet<u32> = parts.iter().filter(leads_on).flatten().copied().collect();
            near(guess.progress, layouts.chance(|layout| leading.contains(&layout)));
            near(guess.opening, layouts.chance(|layout| layout & (bit | around) == 0));
            if guess.win_chance.is_some() && all.len() <= 16 {
                let wins: usize = parts.iter().map(|part| layouts.wins(part)).sum();
                near(guess.win_chance, wins as f64 / all.len() as f64);
                assert_eq!(
                    guess.merits.contains(&Merit::Winning),
                    wins == layouts.wins(&all),
                    "{view:?}"
                );
                searched += 1;
            }
            let odds = || view.cells.size().cells().filter_map(|cell| study.odds().get(cell));
            let is_safest = odds().all(|odds| odds > guess.mine_odds - 1e-9);
            assert_eq!(guess.merits.contains(&Merit::Safest), is_safest, "{view:?}");
            met.extend(guess.merits.iter().copied());
        }
    }
    assert!(searched > 50 && met.contains(&Merit::FiftyFifty) && met.contains(&Merit::Opening));
}

fn view(rows: &[&str]) -> View {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    View::new(Grid::from_fn(size, |cell| {
        match rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] {
            b'.' => Seen::Covered,
            b'M' => Seen::Mine,
            digit => Seen::Number(digit - b'0'),
        }
    }))
}

#[test]
fn a_fifty_fifty_is_unavoidable_only_if_nothing_beyond_could_settle_it() {
    let is_unavoidable = |view: &View| {
        let study = view.study(Budget::default()).unwrap();
        study.guesses(&study.hint().unwrap(), 4)[0].merits.contains(&Merit::FiftyFifty)
    };
    let mut walled = view(&[".10", ".31", "MM1"]);
    assert!(is_unavoidable(&walled));
    walled.cut.left = true;
    assert!(!is_unavoidable(&walled));
}

#[test]
fn a_small_budget_gives_an_estimate_that_claims_nothing_false() {
    let tangle = view(&[".......", ".2.3.2.", ".......", ".3.4.3.", ".......", "01....."]);
    let exact = tangle.study(Budget::default()).unwrap();
    let rough = tangle.study(Budget::new(10, 1 << 20)).unwrap();
    assert!(!rough.odds().is_exact() && rough.odds().safe().count() > 0);
    assert!(rough.odds().safe().all(|cell| exact.odds().is_safe(cell)));
    assert!(rough.odds().mines().all(|cell| exact.odds().is_mine(cell)));
}
