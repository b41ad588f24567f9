//! The best few guesses, and what makes each good.

use saolei_rules::Cell;

use super::Study;
use super::outcomes::{Prospects, ROUNDING, Recounter};
use crate::coach::{Advice, Hint};
use crate::strategy::{Choice, Player};

/// How many cells beside numbers are tried, and how many away from them.
const TRIED: [usize; 2] = [10, 4];
/// A cell is not tried if its chance of a mine is this much above the safest cell's.
const RISKIER: f64 = 0.15;

/// A cell that is worth a guess. Every chance includes surviving it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The cell, in the view.
    pub cell: Cell,
    /// The chance that it is a mine.
    pub mine_odds: f64,
    /// The chance that some cell in sight is then provably safe, or that none is left to open.
    /// It is `None` if the budget ran out.
    pub progress: Option<f64>,
    /// The chance that it shows a zero. It is `None` if the budget ran out.
    pub opening: Option<f64>,
    /// The chance of winning with perfect play, if the rest of the game could be searched.
    pub win_chance: Option<f64>,
    /// What it is best at. It may be nothing, for a runner-up.
    pub merits: Vec<Merit>,
}

/// What makes a [`Candidate`] good.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Merit {
    /// It is in a 50/50 that nothing can ever resolve, so waiting cannot help.
    FiftyFifty,
    /// No guess wins more often: for certain if it has a win chance, and else as judged by
    /// looking ahead.
    Winning,
    /// No cell is less likely to be a mine.
    Safest,
    /// Of the cells tried, none is likelier to lead to a safe cell.
    Progress,
    /// Of the cells tried, none is likelier to show a zero.
    Opening,
}

/// A cell of the frame that has been tried.
#[derive(Clone, Copy)]
struct Trial {
    cell: Cell,
    risk: f64,
    prospects: Option<Prospects>,
    is_fifty_fifty: bool,
}

type Measure = fn(&Trial) -> Option<f64>;

impl Trial {
    /// A 50/50 has to be taken some time, and its number may help. After that, surviving two moves
    /// counts most, and progress a little.
    fn worth(&self) -> f64 {
        let ahead = self.prospects.map(|it| 1.0 + it.two_moves + it.progress / 10.0);
        if self.is_fifty_fifty { 3.0 } else { ahead.unwrap_or(1.0 - self.risk) }
    }
}

impl Study<'_> {
    /// Up to `most` guesses, led by that of `hint`, which must be this study's. It is empty if the
    /// hint is no guess.
    pub fn guesses(&self, hint: &Hint, most: usize) -> Vec<Candidate> {
        let (Advice::Guess(lead), 1..) = (&hint.advice, most) else { return Vec::new() };
        let lead = Choice { cell: self.frame.framed(lead.cell), ..*lead };
        let trials = self.trials(Some(lead.cell));
        let top = |of: Measure| trials.iter().filter_map(of).fold(0.0, f64::max);
        let measures: [(Merit, Measure); 3] = [
            (Merit::Safest, |trial| Some(1.0 - trial.risk)),
            (Merit::Progress, |trial| Some(trial.prospects?.progress)),
            (Merit::Opening, |trial| Some(trial.prospects?.opening)),
        ];
        let merits = |trial: &Trial| {
            let leads = |of: Measure| {
                of(trial).is_some_and(|value| value > 0.0 && value > top(of) - ROUNDING)
            };
            let led = measures.iter().filter(|measure| leads(measure.1)).map(|measure| measure.0);
            trial.is_fifty_fifty.then_some(Merit::FiftyFifty).into_iter().chain(led).collect()
        };
        let mut listed: Vec<(&Trial, Vec<Merit>)> = trials.iter().map(|t| (t, merits(t))).collect();

        // The first with each merit goes before the runners-up, so that the list offers a choice.
        let mut met: Vec<Merit> = Vec::new();
        let mut is_new = |merits: &[Merit]| {
            let is_new = merits.iter().any(|merit| !met.contains(merit));
            met.extend(merits);
            is_new
        };
        let is_runner_up =
            |(trial, merits): &mut (&Trial, Vec<Merit>)| !is_new(merits) && trial.cell != lead.cell;
        let rest: Vec<_> = listed.extract_if(.., is_runner_up).collect();

        let (mut recounter, mut player) = (Recounter::new(self), Player::with_budget(self.budget));
        let candidate = |(trial, mut merits): (&Trial, Vec<Merit>)| {
            let win_chance = match lead.win_chance {
                Some(_) if trial.cell != lead.cell => recounter.win_chance(trial.cell, &mut player),
                known => known,
            };
            let ties = win_chance.zip(lead.win_chance).is_some_and(|(a, b)| a > b - ROUNDING);
            if ties || trial.cell == lead.cell && self.is_searchable() {
                merits.insert(usize::from(trial.is_fifty_fifty), Merit::Winning);
            }
            Some(Candidate {
                cell: self.frame.in_view(trial.cell)?,
                mine_odds: trial.risk,
                progress: trial.prospects.map(|prospects| prospects.progress),
                opening: trial.prospects.map(|prospects| prospects.opening),
                win_chance,
                merits,
            })
        };
        listed.into_iter().chain(rest).take(most).filter_map(candidate).collect()
    }

    /// Whether the [`Player`] can judge the position. It plays to the end of the game, so it needs
    /// the total, and to be able to read every cell that is safe.
    fn is_searchable(&self) -> bool {
        self.uses_total()
            && self.odds.is_exact()
            && self.frame.premises.decided.iter().all(|&(_, is_mine)| is_mine)
    }

    /// The best guess, as a cell of the frame, when no cell in sight is safe, unless only mines are left.
    pub(super) fn best_guess(&self) -> Option<Choice> {
        if self.is_searchable() {
            let mut player = Player::with_budget(self.budget);
            self.frame.load(&mut player.position.board);
            return player.best_on_board().ok()?;
        }
        let Trial { cell, risk, .. } = *self.trials(None).first()?;
        Some(Choice { cell, mine_odds: risk, exact: self.odds.is_exact(), win_chance: None })
    }

    /// The cells that are worth a closer look, `lead` first and then the best.
    fn trials(&self, lead: Option<Cell>) -> Vec<Trial> {
        let (mut recounter, exact) = (Recounter::new(self), self.odds.is_exact());
        let others = self.shortlist().into_iter().filter(|&cell| Some(cell) != lead);
        let trial = |cell| {
            let risk = self.framed.get(cell).filter(|&risk| 0.0 < risk && risk < 1.0)?;
            let is_fifty_fifty = exact && recounter.is_fifty_fifty(cell);
            let prospects = exact.then(|| recounter.prospects(cell)).flatten();
            Some(Trial { cell, risk, prospects, is_fifty_fifty })
        };
        let mut trials: Vec<Trial> = lead.into_iter().chain(others).filter_map(trial).collect();
        let rank = |trial: &Trial| (Some(trial.cell) != lead, -(trial.worth() / ROUNDING) as i64);
        trials.sort_by_key(rank);
        trials
    }

    /// The safest cells beside numbers and away from them, and any 50/50. Of equally safe cells,
    /// those with the fewest uncertain neighbours tell the most.
    fn shortlist(&self) -> Vec<Cell> {
        let (frame, odds, size) = (&self.frame, &self.framed, self.framed.size());
        let risk = |cell| odds.get(cell).filter(|&risk| 0.0 < risk && risk < 1.0);
        let unknowns = |cell| size.neighbours(cell).filter(|&at| risk(at).is_some()).count();
        let ranked = |cell| Some(((risk(cell)? / ROUNDING).round() as u64, unknowns(cell), cell));
        let playable = size.cells().filter(|&cell| frame.is_playable(cell));
        let mut cells: Vec<_> = playable.filter_map(ranked).collect();
        cells.sort_by_key(|&(risk, unknowns, _)| (risk, unknowns));
        let cells = || cells.iter().map(|ranked| ranked.2);

        let bar = cells().next().and_then(risk).unwrap_or(0.0) + RISKIER;
        let is_near = |cell| size.neighbours(cell).any(|at| frame.clues.number(at).is_some());
        let mut list = Vec::new();
        for (near, most) in [true, false].into_iter().zip(TRIED) {
            let safe_enough = cells().take_while(|&cell| risk(cell) <= Some(bar));
            list.extend(safe_enough.filter(|&cell| is_near(cell) == near).take(most));
        }
        let mut recounter = Recounter::new(self);
        let forced = cells().find(|&cell| odds.is_exact() && recounter.is_fifty_fifty(cell));
        list.extend(forced.filter(|cell| !list.contains(cell)));
        list
    }
}
