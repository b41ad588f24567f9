//! The next move and why. None is given about a game that would rank until the player insists.

use std::rc::Rc;

use saolei_api::requests::Study;
use saolei_api::{Advice, Candidate, Error, Findings, Grade, Mark, Odds, Position};
use saolei_rules::{Cell, Level, Size, Tile};

use crate::coach::{self, Card, Coach};
use crate::context::{Cx, Task};
use crate::jobs::{Failure, Priority};
use crate::record::Known;
use crate::route::Drawing;
use crate::scene::{Face, Spotlight};
use crate::storage::Stake;
use crate::text::{Words, t};

pub enum Msg {
    /// Goes to the next step of the reasons, or from the last to the first.
    Explain,
    /// Analyses the position of a game in progress, which unranks that game.
    Insist,
    Coach(coach::Msg),
    Stakes(Vec<Stake>),
    /// With the cell that was asked about, since the player may have chosen another by now.
    Studied(Option<Cell>, Result<Box<Findings>, Failure>),
}

/// A cell that may be misread is the move only if no other is safe.
fn ask(study: &Study, doubtful: &[Cell], cx: &mut Cx<Msg>) -> Task {
    let (mut study, doubtful, jobs) = (study.clone(), doubtful.to_vec(), cx.io.jobs.clone());
    let (cell, reply) = (study.cell, jobs.run(&study, Priority::Advice));
    let findings = async move {
        let mut findings = reply.await?;
        if findings.best.is_some_and(|best| doubtful.contains(&best))
            && let Some(&surer) = findings.safe.iter().find(|cell| !doubtful.contains(cell))
        {
            study.cell = Some(surer);
            if let Some(proof) = jobs.run(&study, Priority::Advice).await?.proof {
                (findings.best, findings.hint.advice) = (Some(surer), Advice::Safe(proof));
            }
        }
        Ok(Box::new(findings))
    };
    cx.spawn(async move { Msg::Studied(cell, findings.await) })
}

/// What the coach's words come to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Open(Cell),
    Guess(Cell),
    /// Of a cell that the player has asked about.
    Safe(Cell),
    Mine(Cell),
    Finished,
    Impossible,
    Unsolved,
}

/// The last answer stays on show until the next is here, so that the panel does not jump.
#[derive(Default)]
pub struct Adviser {
    study: Option<Study>,
    /// The games that the drawing is of, while they wait for the player's word.
    withheld: Vec<Stake>,
    /// The drawing's doubtful cells.
    doubtful: Vec<Cell>,
    findings: Option<Rc<Findings>>,
    /// The cell that the findings' proof is of.
    asked: Option<Cell>,
    verdict: Option<Verdict>,
    /// Whether the answer is about the drawing as it is now.
    is_current: bool,
    coach: Coach,
    /// Whether the player is at work on the board, whose view and cursor then stay where they are.
    is_drawing: bool,
    job: Task,
}

impl Adviser {
    /// The drawing has changed, and will change again in a moment.
    pub(super) fn outdate(&mut self) {
        (self.job, self.is_current, self.is_drawing) = (Task::default(), false, true);
    }

    pub(super) fn consider(&mut self, drawing: &Drawing, cx: &mut Cx<Msg>) {
        let mut study = Study::new(drawing.sketch.clone());
        (study.density, study.trust) = (drawing.density, drawing.trusts_flags);
        self.is_drawing |= self.study.replace(study).is_some();
        (self.is_current, self.doubtful) = (false, drawing.doubtful.clone());
        if drawing.is_blank() {
            *self = Self { is_drawing: true, ..Self::default() };
            return;
        }
        self.check(cx);
    }

    /// Looks for the games that the drawing is of.
    fn check(&mut self, cx: &mut Cx<Msg>) {
        let Some(study) = &self.study else { return };
        let drawing = Drawing::from(study.sketch.clone());
        let level = Level::new(drawing.size(), 0).expect("any board has room for no mines");
        let position = Position::from_fn(level, |cell| drawing.tile(cell));
        // A game in another window may have begun, or moved on, since the last stroke.
        let (storage, doubtful) = (cx.io.storage.clone(), self.doubtful.clone());
        self.job = cx.spawn(async move {
            let mut stakes = storage.stakes().await;
            stakes.retain(|stake| stake.is_shown_by(&position, &doubtful));
            Msg::Stakes(stakes)
        });
    }

    /// Turns to `cell` if there is anything to say of it, and else to the best move.
    pub(super) fn explain(&mut self, cell: Option<Cell>, cx: &mut Cx<Msg>) {
        let Some(study) = &mut self.study else { return };
        study.cell = cell;
        match self.findings.clone().filter(|_| self.is_current) {
            Some(findings)
                if cell.is_some_and(|cell| {
                    findings.safe.contains(&cell) || findings.mines.contains(&cell)
                }) =>
            {
                self.job = ask(study, &self.doubtful, cx);
            }
            Some(findings) => {
                self.job.stop();
                let mut findings = Findings::clone(&findings);
                findings.proof = None;
                self.present(None, findings, cx);
            }
            None => {}
        }
    }

    /// Lets the next answer bring its cell into view.
    pub(super) fn lead_on(&mut self) {
        self.is_drawing = false;
    }

    pub(super) fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Explain => match self.coach.card(&cx.words) {
                Some(card) if card.index + 1 < card.count() => {
                    self.coach.update(coach::Msg::Next, cx)
                }
                Some(_) => self.teach(Start::First, cx),
                None => {}
            },
            Msg::Insist => {
                spoil(&std::mem::take(&mut self.withheld), cx);
                self.check(cx);
            }
            Msg::Coach(message) => self.coach.update(message, cx),
            Msg::Stakes(mut stakes) => {
                stakes.retain(|stake| {
                    cx.sightings().known(stake.board, 1, Known::Nothing) != Known::Helped
                });
                if stakes.iter().any(|stake| stake.ranks) {
                    self.forget_answer();
                    self.withheld = stakes;
                    cx.announce(t::STAKE_POSITION);
                } else {
                    self.withheld.clear();
                    spoil(&stakes, cx);
                    if let Some(study) = &self.study {
                        self.job = ask(study, &self.doubtful, cx);
                    }
                }
            }
            Msg::Studied(asked, Ok(findings)) => {
                self.present(asked, *findings, cx);
                let chosen = self.study.as_ref().and_then(|study| study.cell);
                if chosen != asked {
                    self.explain(chosen, cx);
                }
            }
            Msg::Studied(_, Err(Failure::Refused(error))) => {
                let Some(study) = self.study.clone() else { return };
                let verdict = if error == Error::OutOfBudget {
                    Verdict::Unsolved
                } else {
                    Verdict::Impossible
                };
                (self.findings, self.verdict, self.is_current) = (None, Some(verdict), true);
                self.coach.tell(cx, move |words| vec![words.coach().study_error(&study, &error)]);
            }
            Msg::Studied(_, Err(failure)) => {
                self.forget_answer();
                cx.notify(failure.into());
            }
        }
    }

    fn forget_answer(&mut self) {
        let Self { study, doubtful, .. } = std::mem::take(self);
        *self = Self { study, doubtful, ..Self::default() };
    }

    fn present(&mut self, asked: Option<Cell>, findings: Findings, cx: &mut Cx<Msg>) {
        let asked = asked.filter(|_| findings.proof.is_some());
        self.asked = asked;
        self.verdict = Some(match (asked, findings.best, &findings.hint.advice) {
            (Some(cell), ..) if findings.safe.contains(&cell) => Verdict::Safe(cell),
            (Some(cell), ..) => Verdict::Mine(cell),
            (None, Some(cell), Advice::Safe(_)) => Verdict::Open(cell),
            (None, Some(cell), _) => Verdict::Guess(cell),
            (None, None, _) => Verdict::Finished,
        });
        let start = match (&findings.proof, &findings.hint.advice) {
            (Some(proof), _) | (None, Advice::Safe(proof))
                if proof.is_hard() || proof.grade() > Grade::Easy =>
            {
                Start::First
            }
            _ => Start::Last,
        };
        (self.findings, self.is_current) = (Some(Rc::new(findings)), true);
        let spotlight = self.coach.spotlight.clone();
        self.teach(start, cx);
        if self.is_drawing || asked.is_some() {
            self.coach.spotlight = spotlight;
        }
        self.is_drawing = true;
    }

    fn teach(&mut self, start: Start, cx: &mut Cx<Msg>) {
        let Some((mut study, findings)) =
            self.study.clone().zip(self.findings.clone()).filter(|_| self.is_current)
        else {
            return;
        };
        study.cell = self.asked;
        self.coach.show(move |words| words.coach().explanation(&study, &findings));
        self.coach
            .update(if start == Start::Last { coach::Msg::Last } else { coach::Msg::Back }, cx);
    }

    /// Whether the position is that of a ranked game in progress, and waits for the player's word.
    pub fn is_withheld(&self) -> bool {
        !self.withheld.is_empty()
    }

    pub fn is_current(&self) -> bool {
        self.is_current
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.findings.as_deref()
    }

    /// The cell to open next.
    pub fn cell(&self) -> Option<Cell> {
        self.findings()?.best
    }

    /// Whether `cell` was called safe, or one of the best guesses.
    pub(super) fn would_open(&self, cell: Cell) -> bool {
        self.cell() == Some(cell)
            || self.findings().is_some_and(|findings| findings.safe.contains(&cell))
            || self.guesses().iter().any(|guess| guess.cell == cell)
    }

    pub fn guesses(&self) -> &[Candidate] {
        self.findings().map_or(&[], |findings| &findings.guesses)
    }

    pub fn card(&self, words: &Rc<Words>) -> Option<Card> {
        self.coach.card(words)
    }

    pub(super) fn spotlight(&self) -> Spotlight {
        self.coach.spotlight.clone()
    }

    /// Gives a cell's face, with the coach's mark or else its odds.
    pub(super) fn marker<'a>(
        &'a self,
        size: Size,
        words: &Rc<Words>,
    ) -> impl Fn(Cell, Tile) -> Face + use<'a> {
        let (marked, findings) =
            (self.coach.marker(words), self.findings().filter(|_| self.is_current));
        move |cell, tile| {
            let face = if self.is_current { marked(cell, tile) } else { tile.into() };
            let odds = findings.and_then(|findings| findings.odds.get(size.index(cell)).copied());
            let odds = odds.filter(|_| matches!(tile, Tile::Covered | Tile::Flag | Tile::Mine));
            let is_wrong = odds == Some(Odds::Safe) && tile != Tile::Covered;
            // The move is in view at every step of its reasons.
            let is_move = findings.is_some() && self.verdict == Some(Verdict::Open(cell));
            let mark =
                (face.mark.or(is_wrong.then_some(Mark::Fault))).or(is_move.then_some(Mark::Safe));
            // The odds that all cells far from a number share would bury those that say something.
            let is_assumed = matches!(odds, Some(Odds::Far(_)));
            let is_hidden = mark.is_some_and(|mark| mark != Mark::Guess) || tile == Tile::Mine;
            Face { mark, odds: odds.filter(|_| !is_hidden && !is_assumed), ..face }
        }
    }
}

/// Notes that each of these games has had help.
fn spoil(stakes: &[Stake], cx: &mut Cx<Msg>) {
    stakes.iter().for_each(|stake| cx.note_sighting(stake.board, 0, Known::Helped));
}

/// Where in its reasons the coach begins. The last step has the move and its nearest reason, but
/// that of a proof over several numbers means little alone.
#[derive(PartialEq)]
enum Start {
    First,
    Last,
}
