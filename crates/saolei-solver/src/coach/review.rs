//! Judges every move of a recorded game.
//!
//! Most moves follow from the numbers beside them, which a board that is kept up to date shows at
//! almost no cost. The exact solver is called only for the rest, and within one total allowance.

use std::cmp::Reverse;

use saolei_rules::{Action, Cell, Game, Input, Minefield, Recording, Status, Tile};

use super::verdict::{Verdict, lowest, verdict};
use crate::Budget;
use crate::board::{Finding, ReasoningBoard, State};
use crate::deduce::search::Search;
use crate::odds::{self, Odds};
use crate::strategy::Player;

/// The steps that the exact solver may take over a whole game.
const ALLOWANCE: u64 = 1_000_000_000;
/// The steps that the search for sets of numbers may take for one cell, and over a whole game.
const SEARCH_STEPS: (u64, u64) = (20_000, 50_000_000);
/// At how many forced guesses to look for the chance of winning.
const ENDGAMES: u32 = 200;
const HESITATIONS: usize = 3;

/// What a move was, going by what could be seen before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Judgement {
    /// The first click, and it was safe.
    FirstClick,
    /// Every cell that it opened was provably safe.
    Proven,
    /// A guess, when no cell was provably safe.
    ForcedGuess,
    /// A guess, when some cell was provably safe.
    NeedlessGuess,
    /// It was sure to hit a mine.
    KnownMine,
    /// The budget ran out.
    Unknown,
}

impl Judgement {
    /// `first-click`, `proven`, `forced-guess`, `needless-guess`, `known-mine` or `unknown`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FirstClick => "first-click",
            Self::Proven => "proven",
            Self::ForcedGuess => "forced-guess",
            Self::NeedlessGuess => "needless-guess",
            Self::KnownMine => "known-mine",
            Self::Unknown => "unknown",
        }
    }

    /// Whether it is a guess, forced or needless.
    pub const fn is_guess(self) -> bool {
        matches!(self, Self::ForcedGuess | Self::NeedlessGuess)
    }
}

/// A move that opened at least one cell.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its index among the recording's events.
    pub event: usize,
    /// The time since the first click.
    pub time_ms: u32,
    /// The longest that the board stood unchanged since the move before.
    pub pause_ms: u32,
    /// What was done.
    pub action: Action,
    /// What it was.
    pub judgement: Judgement,
    /// The chance of a mine that was taken. For a chord it is that of the riskiest cell or flag,
    /// which can understate it. `None` for a safe first click, and when the budget ran out.
    pub mine_odds: Option<f64>,
    /// The lowest chance of a mine on offer, where it is known.
    pub lowest_odds: Option<f64>,
    /// Before a forced guess, the chance of winning with perfect play, if it could be searched.
    pub win_chance: Option<f64>,
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    /// Every safe cell was opened.
    Won,
    /// The recording stops before the end.
    Unfinished,
    /// A mine was opened.
    Lost {
        /// The index of the fatal event.
        event: usize,
        /// Why.
        verdict: Verdict,
    },
}

impl Outcome {
    /// `won`, `unfinished`, or the [name of the verdict](Verdict::name).
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Unfinished => "unfinished",
            Self::Lost { verdict, .. } => verdict.name(),
        }
    }
}

/// The coach's account of a game.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The moves that opened a cell, in order.
    pub moves: Vec<ReviewedMove>,
    /// Where in `moves` the three longest pauses are, longest first.
    pub hesitations: Vec<usize>,
    /// The chance of surviving all the guesses whose odds are known, a fatal one included.
    pub luck: f64,
    /// False if the budget left a move unjudged or a guess without odds.
    pub complete: bool,
    /// How it ended.
    pub outcome: Outcome,
}

/// Reviews a game. The work is bounded: on a huge board, late guesses may go unjudged.
pub fn review(recording: &Recording) -> Review {
    let mut playback = recording.start();
    let mut judge = Judge::new(&recording.minefield);
    let (mut moves, mut outcome) = (Vec::new(), Outcome::Unfinished);
    let (mut changed_ms, mut pause_ms) = (0, 0);
    for (index, &event) in recording.events.iter().enumerate() {
        let game = playback.game();
        let action = if event.input == Input::Move { None } else { playback.peek(event) };
        let opening = action.filter(|&action| game.targets(action).next().is_some());
        let judged = opening.map(|action| {
            let fatal = game.targets(action).any(|cell| recording.minefield.is_mine(cell));
            if fatal {
                outcome = Outcome::Lost { event: index, verdict: loss(game, action) };
            }
            (action, judge.judge(game, action, fatal))
        });
        let started = playback.start_ms().is_some();
        if playback.feed(event).is_some_and(|made| made.effective) {
            if started {
                pause_ms = pause_ms.max(event.time_ms.saturating_sub(changed_ms));
            }
            changed_ms = event.time_ms;
        }
        if let Some((action, Judged { judgement, mine_odds, lowest_odds, win_chance })) = judged {
            moves.push(ReviewedMove {
                event: index,
                time_ms: playback.time_ms(),
                pause_ms: std::mem::take(&mut pause_ms),
                action,
                judgement,
                mine_odds,
                lowest_odds,
                win_chance,
            });
            judge.see(playback.game());
        }
    }
    if playback.game().status() == Status::Won {
        outcome = Outcome::Won;
    }

    let mut hesitations: Vec<_> = (0..moves.len()).filter(|&at| moves[at].pause_ms > 0).collect();
    hesitations.sort_by_key(|&at| Reverse(moves[at].pause_ms));
    hesitations.truncate(HESITATIONS);
    let guesses = moves.iter().filter(|made| made.judgement.is_guess());
    let luck = guesses.filter_map(|made| made.mine_odds).map(|odds| 1.0 - odds).product();
    let complete = moves
        .iter()
        .all(|made| made.mine_odds.is_some() || made.judgement == Judgement::FirstClick);
    Review { moves, hesitations, luck, complete, outcome }
}

fn loss(game: &Game, fatal: Action) -> Verdict {
    let flags: Vec<_> = game.flags().collect();
    let verdict = verdict(&game.clues(), &flags, fatal, game.minefield(), Budget::INTERACTIVE);
    verdict.ok().flatten().unwrap_or(Verdict::OutOfBudget)
}

struct Judged {
    judgement: Judgement,
    mine_odds: Option<f64>,
    lowest_odds: Option<f64>,
    win_chance: Option<f64>,
}

impl Judged {
    fn new(judgement: Judgement, mine_odds: Option<f64>, lowest_odds: Option<f64>) -> Self {
        Self { judgement, mine_odds, lowest_odds, win_chance: None }
    }
}

struct Judge {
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
    fn new(minefield: &Minefield) -> Self {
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

    /// Takes in the numbers that the last move showed.
    fn see(&mut self, game: &Game) {
        for &cell in game.just_opened() {
            let place = self.board.place(cell);
            let facts = &mut self.board.facts[place];
            self.safe_cells -= u32::from(facts.state == State::Safe);
            facts.needs += game.minefield().number(cell).unwrap_or(0) as i8;
            self.board.open(place);
        }
    }

    fn judge(&mut self, game: &Game, action: Action, fatal: bool) -> Judged {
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
        let Some(odds) = self.odds(game) else {
            let is_mine = |cell| game.minefield().is_mine(cell);
            return if game.targets(action).any(|cell| is_mine(cell) && self.is_certain(cell)) {
                Judged::new(Judgement::KnownMine, Some(1.0), None)
            } else if self.safe_cells > 0 && (fatal || self.is_surely_a_guess(game, action)) {
                Judged::new(Judgement::NeedlessGuess, None, Some(0.0))
            } else {
                Judged::new(Judgement::Unknown, None, None)
            };
        };

        let (risk, lowest) = (risk(game, action, &odds), lowest(&odds));
        let judgement = match risk {
            0.0 => Judgement::Proven,
            1.0 => Judgement::KnownMine,
            _ if lowest == 0.0 => Judgement::NeedlessGuess,
            _ => Judgement::ForcedGuess,
        };
        let mut judged = Judged::new(judgement, Some(risk), Some(lowest));
        if judgement == Judgement::ForcedGuess && self.endgames_left > 0 {
            self.endgames_left -= 1;
            judged.win_chance = self.player.win_chance(&game.clues());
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

    /// Tries a small budget first, because each try is charged in full.
    fn odds(&mut self, game: &Game) -> Option<Odds> {
        let reading = 16 * game.size().area() as u64;
        [200_000 + reading, Budget::INTERACTIVE.steps()].into_iter().find_map(|steps| {
            let budget = Budget::new(steps, Budget::INTERACTIVE.bytes());
            self.spend(steps + reading).then(|| odds::exact(&game.clues(), budget).ok())?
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
