//! Judges the moves of one game in turn.
//!
//! Most moves follow from the numbers beside them, which a board that is kept up to date shows at
//! almost no cost. The exact solver is called only for the rest, and within one total allowance.

use saolei_rules::{Action, Cell, Clues, Game, Minefield, Size, Status, Tile};

use super::Judgement;
use super::unavoidable::{is_even, pocket};
use super::verdict::safest;
use crate::Budget;
use crate::board::{Finding, ReasoningBoard, State};
use crate::deduce::Grade;
use crate::deduce::search::Search;
use crate::odds::{self, Odds};
use crate::strategy::Player;

/// The steps that the exact solver may take over a whole game.
const ALLOWANCE: u64 = 1_000_000_000;
/// The steps that the search for sets of numbers may take for one cell, and over a whole game.
const SEARCH_STEPS: (u64, u64) = (20_000, 50_000_000);
/// At how many forced guesses to look for the chance of winning.
const ENDGAMES: u32 = 200;

pub(super) struct Judged {
    pub(super) judgement: Judgement,
    pub(super) mine_odds: Option<f64>,
    pub(super) lowest_odds: Option<f64>,
    pub(super) win_chance: Option<f64>,
    pub(super) unavoidable: bool,
}

impl Judged {
    fn new(judgement: Judgement, mine_odds: Option<f64>, lowest_odds: Option<f64>) -> Self {
        Self { judgement, mine_odds, lowest_odds, win_chance: None, unavoidable: false }
    }
}

pub(super) struct Judge {
    board: ReasoningBoard,
    /// It starts from the true layout, which changes its speed but not its answers.
    search: Search,
    player: Player,
    /// How many covered cells are proven safe.
    safe_cells: u32,
    allowance: u64,
    search_allowance: u64,
    endgames_left: u32,
}

impl Judge {
    pub(super) fn new(minefield: &Minefield) -> Self {
        let board = ReasoningBoard::new(minefield.size());
        let mut search = Search::new(&board, 0);
        minefield.mines().for_each(|cell| search.layout[board.place(cell)] = true);
        Self {
            board,
            search,
            player: Player::with_budget(Budget::INTERACTIVE),
            safe_cells: 0,
            allowance: ALLOWANCE,
            search_allowance: SEARCH_STEPS.1,
            endgames_left: ENDGAMES,
        }
    }

    /// A judge that looks for no chance of winning, which is the dearest part of a review.
    pub(super) fn without_endgames(self) -> Self {
        Self { endgames_left: 0, ..self }
    }

    /// Keeps a mine that has been proven.
    pub(super) fn learn_mine(&mut self, cell: Cell) {
        let place = self.board.place(cell);
        if self.board.facts[place].state == State::Undecided {
            self.board.decide(place, true);
        }
    }

    /// The reasoning that proves what `cell` holds, if any is found. It is `Medium` at the least.
    pub(super) fn grade(&mut self, game: &Game, cell: Cell) -> Option<Grade> {
        self.use_one_and_two_numbers();
        if self.board.facts[self.board.place(cell)].state != State::Undecided {
            return Some(Grade::Medium);
        }
        let differs = self.can_differ(cell);
        let is_certain = differs == Some(false)
            || self.odds(game).is_some_and(|(_, odds)| odds.is_safe(cell) || odds.is_mine(cell));
        is_certain.then_some(if differs == Some(true) { Grade::Expert } else { Grade::Hard })
    }

    /// Takes in the numbers that the last move showed.
    pub(super) fn see(&mut self, game: &Game) {
        for &cell in game.just_opened() {
            let place = self.board.place(cell);
            let facts = &mut self.board.facts[place];
            self.safe_cells -= u32::from(facts.state == State::Safe);
            facts.needs += game.minefield().number(cell).unwrap_or(0) as i8;
            self.board.open(place);
        }
    }

    pub(super) fn judge(&mut self, game: &Game, action: Action, fatal: bool) -> Judged {
        if game.status() == Status::Ready && !fatal {
            return Judged::new(Judgement::FirstClick, None, None);
        }
        self.use_one_and_two_numbers();
        if !fatal && game.targets(action).all(|cell| self.is_certain(cell)) {
            return Judged::new(Judgement::Proven, Some(0.0), Some(0.0));
        }
        // The one fatal move is worth solving, whatever has been spent.
        if fatal {
            self.allowance = ALLOWANCE;
        }
        let Some((clues, odds)) = self.odds(game) else {
            let is_mine = |cell| game.minefield().is_mine(cell);
            return if game.targets(action).any(|cell| is_mine(cell) && self.is_certain(cell)) {
                Judged::new(Judgement::KnownMine, Some(1.0), None)
            } else if self.safe_cells > 0 && (fatal || self.is_surely_a_guess(game, action)) {
                Judged::new(Judgement::NeedlessGuess, None, Some(0.0))
            } else {
                Judged::new(Judgement::Unknown, None, None)
            };
        };

        let (risk, lowest) = (risk(game, action, &odds), safest(&odds, game.size().cells()).1);
        let is_guess = 0.0 < risk && risk < 1.0;
        let could_wait = lowest == 0.0;
        let pocket = if is_guess && (could_wait || is_even(risk)) {
            self.lowest_in_pockets(&clues, &odds, game.targets(action))
        } else {
            None
        };
        let judgement = match risk {
            0.0 => Judgement::Proven,
            1.0 => Judgement::KnownMine,
            _ if could_wait && pocket.is_none() => Judgement::NeedlessGuess,
            _ => Judgement::ForcedGuess,
        };
        let mut judged = Judged::new(judgement, Some(risk), pocket.or(Some(lowest)));
        judged.unavoidable = pocket.is_some();
        if judgement == Judgement::ForcedGuess && self.endgames_left > 0 {
            self.endgames_left -= 1;
            judged.win_chance = self.player.win_chance(&clues);
        }
        judged
    }

    fn use_one_and_two_numbers(&mut self) {
        loop {
            while let Some(finding) = self.board.next_single() {
                self.act_on(finding);
            }
            let Some(number) = self.board.pairs.pop() else { return };
            let finding = self.board.overlaps(number).next();
            if let Some(finding) = finding {
                self.act_on(finding);
                self.board.pairs.push_if(true, number);
            }
        }
    }

    fn act_on(&mut self, Finding { more, mines, fewer, safe }: Finding) {
        self.board.around(more, mines).for_each(|place| self.board.decide(place, true));
        self.board.around(fewer, safe).for_each(|place| self.board.decide(place, false));
        self.safe_cells += safe.count_ones();
    }

    /// Whether the numbers prove what `cell` holds, as far as a short search can tell.
    fn is_certain(&mut self, cell: Cell) -> bool {
        let place = self.board.place(cell);
        self.board.facts[place].state != State::Undecided || self.can_differ(cell) == Some(false)
    }

    fn can_differ(&mut self, cell: Cell) -> Option<bool> {
        let steps = SEARCH_STEPS.0.min(self.search_allowance);
        self.search.steps = steps;
        let differs = self.search.can_differ(&self.board, self.board.place(cell));
        self.search_allowance -= steps - self.search.steps;
        differs.ok()
    }

    /// Whether a layout is at hand that fits the numbers and the mine count, and in which the
    /// move would have hit a mine. Cells far from any number make up the count.
    fn is_surely_a_guess(&mut self, game: &Game, action: Action) -> bool {
        /// How many places to look through for such cells.
        const LOOK: usize = 2000;

        game.targets(action).any(|cell| {
            let place = self.board.place(cell);
            if self.board.facts[place].state != State::Undecided
                || self.can_differ(cell) != Some(true)
            {
                return false;
            }
            let (facts, layout) = (&self.board.facts, &self.search.layout);
            let change = |&at: &usize| if layout[at] { -1 } else { 1 };
            let added: i32 = self.search.flipped.iter().map(change).sum();
            let spare = (1..LOOK).map(|step| (place + step * 509) % facts.len()).filter(|&at| {
                at != place
                    && facts[at].state == State::Undecided
                    && facts[at].numbers == 0
                    && layout[at] == (added > 0)
            });
            let mut spare: Vec<_> = spare.take(64).collect();
            spare.sort_unstable();
            spare.dedup();
            spare.len() >= added.unsigned_abs() as usize
        })
    }

    fn spend(&mut self, steps: u64) -> bool {
        self.allowance.checked_sub(steps).map(|left| self.allowance = left).is_some()
    }

    fn odds(&mut self, game: &Game) -> Option<(Clues, Odds)> {
        self.count(game.size(), |budget| {
            let clues = game.clues();
            odds::exact(&clues, budget).ok().map(|odds| (clues, odds))
        })
    }

    /// If each of the `targets` that is a guess is an unavoidable one, the lowest odds in their
    /// pockets. While no cell is safe every guess is forced, so only a 50/50 is worth naming.
    fn lowest_in_pockets(
        &mut self,
        clues: &Clues,
        odds: &Odds,
        targets: impl Iterator<Item = Cell>,
    ) -> Option<f64> {
        let mut cells = Vec::new();
        for target in targets.filter(|&cell| !odds.is_safe(cell)) {
            if !cells.contains(&target) {
                let suppose =
                    |safe| self.count(clues.size(), |budget| odds::supposing(clues, safe, budget));
                let pocket = pocket(odds, target, suppose).flatten()?;
                cells.extend(
                    (pocket.is_fifty_fifty || !odds.needs_guess()).then_some(pocket.cells)?,
                );
            }
        }
        Some(safest(odds, cells).1)
    }

    /// Runs one count of the position. It tries a small budget first, because each try is charged
    /// in full.
    fn count<T>(&mut self, size: Size, count: impl Fn(Budget) -> Option<T>) -> Option<T> {
        let reading = 16 * size.area() as u64;
        [200_000 + reading, Budget::INTERACTIVE.steps()].into_iter().find_map(|steps| {
            let budget = Budget::new(steps, Budget::INTERACTIVE.bytes());
            self.spend(steps + reading).then(|| count(budget))?
        })
    }
}

/// The chance that a move hits a mine. A chord does so exactly when one of its flags is wrong.
fn risk(game: &Game, action: Action, odds: &Odds) -> f64 {
    let targets = game.targets(action).filter_map(|cell| odds.get(cell));
    let is_chord = matches!(action, Action::Chord(_));
    let flags = game.size().neighbours(action.cell());
    let flags = flags.filter(|&cell| is_chord && game.tile(cell) == Tile::Flag);
    targets.chain(flags.filter_map(|cell| Some(1.0 - odds.get(cell)?))).fold(0.0, f64::max)
}
