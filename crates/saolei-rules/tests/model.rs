//! The rules against a naive model that shares no code with them.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use saolei_rules::{
    Action, Cell, Game, Minefield, Progress, Shape, Size, Status, Tile, greedy_zini,
};

type At = (u16, u16);

#[derive(Debug, Clone)]
struct Model {
    /// In column order.
    cells: Vec<At>,
    mines: BTreeSet<At>,
    open: BTreeSet<At>,
    marks: BTreeMap<At, Tile>,
    score: u32,
}

impl Model {
    fn around(&self, at: At) -> Vec<At> {
        let touches =
            |other: &&At| **other != at && other.0.abs_diff(at.0) < 2 && other.1.abs_diff(at.1) < 2;
        self.cells.iter().filter(touches).copied().collect()
    }

    fn number(&self, at: At) -> usize {
        self.around(at).iter().filter(|other| self.mines.contains(other)).count()
    }

    fn is_zero(&self, at: At) -> bool {
        !self.mines.contains(&at) && self.number(at) == 0
    }

    fn is_island(&self, at: At) -> bool {
        !self.mines.contains(&at)
            && !self.is_zero(at)
            && !self.around(at).iter().any(|&other| self.is_zero(other))
    }

    fn flagged(&self, at: At) -> bool {
        self.marks.get(&at) == Some(&Tile::Flag)
    }

    fn status(&self) -> Status {
        match self.open.len() {
            0 => Status::Ready,
            _ if !self.open.is_disjoint(&self.mines) => Status::Lost,
            open if open + self.mines.len() == self.cells.len() => Status::Won,
            _ => Status::Playing,
        }
    }

    fn reveal(&mut self, at: At) {
        if !self.flagged(at) && self.open.insert(at) && self.is_zero(at) {
            self.around(at).into_iter().for_each(|other| self.reveal(other));
        }
    }

    fn apply(&mut self, action: Action, question_marks: bool) {
        let at = (action.cell().x, action.cell().y);
        if self.status().is_over() || !self.cells.contains(&at) {
            return;
        }
        match (action, self.open.contains(&at)) {
            (Action::Reveal(_), false) if !self.flagged(at) => {
                self.score += if self.mines.contains(&at) { 0 } else { self.number(at) as u32 };
                self.reveal(at);
            }
            (Action::Mark(_), false) => match self.marks.remove(&at) {
                None => drop(self.marks.insert(at, Tile::Flag)),
                Some(Tile::Flag) if question_marks => drop(self.marks.insert(at, Tile::Question)),
                Some(_) => {}
            },
            (Action::Chord(_), true) => {
                let flags =
                    self.around(at).into_iter().filter(|&other| self.flagged(other)).count();
                if self.is_zero(at) || flags == self.number(at) {
                    self.around(at).into_iter().for_each(|other| self.reveal(other));
                }
            }
            _ => {}
        }
    }

    fn tile(&self, at: At) -> Tile {
        match (self.open.contains(&at), self.mines.contains(&at), self.status()) {
            (true, true, _) => Tile::Exploded,
            (true, false, _) => Tile::Open(self.number(at) as u8),
            (false, _, Status::Won) => Tile::Flag,
            (false, false, Status::Lost) if self.flagged(at) => Tile::WrongFlag,
            (false, true, Status::Lost) if !self.flagged(at) => Tile::Mine,
            _ => self.marks.get(&at).copied().unwrap_or(Tile::Covered),
        }
    }

    /// Each opening, as the cells that a click on one of its zeros opens.
    fn openings(&self) -> BTreeSet<BTreeSet<At>> {
        let opened_by = |&zero: &At| {
            let mut fresh = Self { open: BTreeSet::new(), marks: BTreeMap::new(), ..self.clone() };
            fresh.reveal(zero);
            fresh.open
        };
        self.cells.iter().filter(|&&at| self.is_zero(at)).map(opened_by).collect()
    }

    fn solved(&self) -> usize {
        self.openings().iter().filter(|opening| opening.is_subset(&self.open)).count()
            + self.open.iter().filter(|&&at| self.is_island(at)).count()
    }

    fn zini(mut self) -> u32 {
        let openings = self.openings();
        let mut clicks = 0;
        while self.open.len() + self.mines.len() < self.cells.len() {
            let unflagged = |at| {
                self.around(at).into_iter().filter(|m| self.mines.contains(m) && !self.flagged(*m))
            };
            let premium = |at: At| {
                let closed: Vec<At> = self
                    .around(at)
                    .into_iter()
                    .chain([at])
                    .filter(|c| !self.open.contains(c))
                    .collect();
                let gain = closed.iter().filter(|&&c| self.is_island(c)).count()
                    + openings
                        .iter()
                        .filter(|opening| {
                            closed.iter().any(|c| self.is_zero(*c) && opening.contains(c))
                        })
                        .count();
                gain as i32 - unflagged(at).count() as i32 - 1 - i32::from(!self.open.contains(&at))
            };
            let safe = self.cells.iter().copied().filter(|at| !self.mines.contains(at));
            let best = safe.clone().rev().max_by_key(|&at| premium(at)).unwrap();
            if premium(best) >= 0 {
                let mines: Vec<At> = unflagged(best).collect();
                clicks += u32::from(!self.open.contains(&best)) + mines.len() as u32 + 1;
                self.marks.extend(mines.into_iter().map(|mine| (mine, Tile::Flag)));
                self.around(best).into_iter().chain([best]).for_each(|at| self.reveal(at));
            } else {
                let first = safe.clone().find(|&at| {
                    !self.open.contains(&at) && (self.is_zero(at) || self.is_island(at))
                });
                clicks += 1;
                self.reveal(first.unwrap());
            }
        }
        clicks
    }
}

fn boards() -> impl Strategy<Value = (Minefield, Model)> {
    (1..8u16, 1..7u16, prop::collection::vec(prop::bool::weighted(0.16), 42)).prop_map(
        |(width, height, bits)| {
            let size = Size::new(width.into(), height.into()).unwrap();
            let field = Minefield::from_fn(size, |cell| bits[size.index(cell)]);
            let cells: Vec<At> =
                (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).collect();
            let mines =
                cells.iter().copied().filter(|&(x, y)| bits[usize::from(y * width + x)]).collect();
            (field, Model { cells, mines, open: BTreeSet::new(), marks: BTreeMap::new(), score: 0 })
        },
    )
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action = (0..5usize, 0..8u16, 0..7u16).prop_map(|(kind, x, y)| {
        [Action::Reveal, Action::Mark, Action::Mark, Action::Chord, Action::Chord][kind](Cell::new(
            x, y,
        ))
    });
    prop::collection::vec(action, 0..80)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_action_does_what_the_model_does((field, mut model) in boards(), actions in actions(), question_marks: bool) {
        let shape = Shape::of(&field);
        let mut progress = Progress::new(&shape);
        let mut game = Game::new(field);
        game.set_question_marks(question_marks);
        for action in actions {
            let before = (model.open.clone(), model.marks.clone());
            model.apply(action, question_marks);
            prop_assert_eq!(game.apply(action), before != (model.open.clone(), model.marks.clone()));
            game.just_opened().iter().for_each(|&cell| progress.open(cell));
            prop_assert_eq!((game.status(), game.score()), (model.status(), model.score));
            prop_assert_eq!(game.flag_count() as usize, model.marks.values().filter(|&&mark| mark == Tile::Flag).count());
            for &(x, y) in &model.cells {
                prop_assert_eq!(game.tile(Cell::new(x, y)), model.tile((x, y)));
            }
        }
        prop_assert_eq!(progress.solved() as usize, model.solved());
    }

    #[test]
    fn bbbv_and_zini_match_their_definitions((field, model) in boards()) {
        let islands = model.cells.iter().filter(|&&at| model.is_island(at)).count();
        prop_assert_eq!(Shape::of(&field).bbbv() as usize, model.openings().len() + islands);
        prop_assert_eq!(greedy_zini(&field), model.zini());
    }
}
