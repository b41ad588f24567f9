//! Makes a [`Drill`] of one of a game's moments.

use std::cell::RefCell;
use std::collections::BTreeMap;

use saolei_rules::{Cell, Clues, Recording, Tile};
use saolei_solver::odds::{self, Odds};
use saolei_solver::{Budget, coach};

use super::clock::FAIR_RISK;
use super::costs::{Charge, LONGEST_MOVE_MS, charges};
use super::drill::is_within;
use super::{Downfall, Drill, Goal, Technique, Timing, Topic};
use crate::{Position, Proof, Waste};

/// How many of a game's moments are tried.
const TRIES: usize = 8;
/// How far a frame reaches from its middle. The first that makes a fair task is taken.
const REACHES: [u16; 3] = [2, 3, 1];
/// A flag costs a click, so its chord must open this many cells to be worth as much as they are.
const WORTH_A_FLAG: usize = 2;

type Frame = Option<[Cell; 2]>;

/// The drill of the dearest moment of `topic` that makes a fair one.
pub(crate) fn pose(recording: &Recording, topic: Topic) -> Option<Drill> {
    let timing = Timing::of(recording);
    let mut moments = charges(&timing);
    moments.retain(|charge| charge.topic == topic && topic.has_drill());
    moments.sort_by(|one, other| other.cost_ms.total_cmp(&one.cost_ms));
    moments.iter().take(TRIES).find_map(|charge| pose_at(recording, &timing, charge))
}

fn pose_at(recording: &Recording, timing: &Timing, charge: &Charge) -> Option<Drill> {
    let Charge { topic, event, .. } = *charge;
    let next = timing.moves.iter().find(|made| made.event >= event);
    let clicked = recording.events[event].cell(recording.minefield.size(), recording.cell_size);
    let spot = match topic {
        Topic::Overlooked => next?.at_hand?,
        // The player was after the move that followed.
        Topic::Waste(Waste::Idle) => next?.action.cell(),
        _ => clicked?,
    };
    let scene = Scene::before(recording, event, topic, spot)?;
    let (frame, (goal, right)) =
        scene.frames(event).find_map(|frame| Some((frame, scene.task(frame)?)))?;
    let took_ms = next.map(|made| made.took.total_ms() as u32);
    // At any other moment, what the player did is not what the task asks for.
    let is_a_move = matches!(topic, Topic::Technique(used) if used != Technique::NeedlessGuess);
    let took_ms = took_ms.filter(|&ms| is_a_move && u64::from(ms) <= LONGEST_MOVE_MS);
    Some(Drill { position: scene.position, frame, goal, right, event, took_ms })
}

/// What the player saw at a moment, less any flag that the numbers do not prove.
struct Scene {
    topic: Topic,
    /// The cell that the moment is about.
    spot: Cell,
    position: Position,
    clues: Clues,
    flags: Vec<Cell>,
    odds: Odds,
    /// Frames overlap, so each cell's proof is kept.
    proofs: RefCell<BTreeMap<Cell, Option<coach::Proof>>>,
}

impl Scene {
    fn before(recording: &Recording, event: usize, topic: Topic, spot: Cell) -> Option<Self> {
        let mut playback = recording.start();
        recording.events[..event].iter().for_each(|&event| _ = playback.feed(event));
        let clues = playback.game().clues();
        let odds = odds::exact(&clues, Budget::INTERACTIVE).ok()?;
        let is_removed = |flag| topic == Topic::Waste(Waste::Unmark) && flag == spot;
        let flags = playback.game().flags().filter(|&flag| odds.is_mine(flag) && !is_removed(flag));
        let flags = Vec::from_iter(flags);
        let position = Position::from_clues(&clues, &flags);
        Some(Self { topic, spot, position, clues, flags, odds, proofs: RefCell::default() })
    }

    /// The frames to try. The spot is not always in the middle, which would give it away.
    fn frames(&self, seed: usize) -> impl Iterator<Item = Frame> {
        let (size, spot) = (self.clues.size(), self.spot);
        let frame = move |reach: u16, shift: usize| {
            let span = |at: u16, by: usize, side: u16| {
                let middle = (at + (by % 3) as u16).saturating_sub(1);
                [middle.saturating_sub(reach), (middle + reach).min(side - 1)]
            };
            let [left, right] = span(spot.x, shift, size.width());
            let [top, bottom] = span(spot.y, shift / 3, size.height());
            Some([Cell::new(left, top), Cell::new(right, bottom)])
        };
        let near = REACHES
            .into_iter()
            .flat_map(move |reach| (seed..seed + 9).map(move |shift| frame(reach, shift)));
        // These are about the choice of a place, and a forced guess may have a better one elsewhere.
        let (has_near, has_whole) = match self.topic {
            Topic::Search | Topic::Loss(Downfall::RiskyGuess) => (false, true),
            Topic::Technique(Technique::ForcedGuess | Technique::NeedlessGuess)
            | Topic::Loss(Downfall::NeedlessGuess) => (true, true),
            _ => (true, false),
        };
        near.filter(move |_| has_near).chain(has_whole.then_some(None))
    }

    /// The goal and its right answers, if the frame makes a fair task.
    fn task(&self, frame: Frame) -> Option<(Goal, Vec<Cell>)> {
        let is_chord = self.topic == Topic::Waste(Waste::EmptyChord);
        let is_choice = |&cell: &Cell| match self.position.tile(cell) {
            Tile::Open(1..) => is_chord,
            tile => tile == Tile::Covered && !is_chord,
        };
        let framed = self.clues.size().cells().filter(|&cell| is_within(frame, cell));
        let choices = Vec::from_iter(framed.filter(is_choice));
        let those = |is_right: &dyn Fn(Cell) -> bool| {
            let right = Vec::from_iter(choices.iter().copied().filter(|&cell| is_right(cell)));
            // A blind click must be wrong more often than right, unless the player's own was.
            let is_fair =
                2 * right.len() < choices.len() || self.topic == Topic::Loss(Downfall::RiskyGuess);
            Some(right).filter(|right| is_fair && !right.is_empty())
        };
        let worded = |proof: coach::Proof| Proof::of(&proof, &self.position);
        match self.topic {
            Topic::Technique(Technique::ForcedGuess) | Topic::Loss(Downfall::RiskyGuess) => {
                let risk = |cell| self.odds.get(cell).unwrap_or(1.0);
                let cell = *choices.iter().min_by(|&&a, &&b| risk(a).total_cmp(&risk(b)))?;
                let mine_odds = Some(risk(cell)).filter(|&odds| 0.0 < odds && odds < 1.0)?;
                let right = those(&|cell| risk(cell) <= mine_odds + FAIR_RISK)?;
                Some((Goal::Guess { cell, mine_odds }, right))
            }
            Topic::Waste(Waste::EmptyChord) => {
                let right = those(&|cell| self.opened_by(cell, None) > 0)?;
                let best = right.iter().max_by_key(|&&cell| self.opened_by(cell, None));
                Some((Goal::Chord(*best?), right))
            }
            Topic::Waste(Waste::UnusedFlag) => {
                let right = those(&|cell| self.chord_after(cell).is_some())?;
                let proof = worded(self.simplest(&right)?);
                Some((Goal::Flag { chord: self.chord_after(proof.cell)?, proof }, right))
            }
            Topic::Waste(Waste::Unmark) => {
                let right = those(&|cell| self.odds.is_mine(cell))?;
                Some((Goal::Mine(worded(self.simplest(&right)?)), right))
            }
            topic => {
                let right = those(&|cell| self.odds.is_safe(cell))?;
                if let Topic::Technique(needed) = topic
                    && needed.grade().is_some()
                {
                    let needs_it = |&cell: &Cell| {
                        self.proof(cell).is_some_and(|proof| proof.technique() == needed)
                    };
                    right.iter().all(needs_it).then_some(())?;
                }
                let goal =
                    if topic == Topic::Waste(Waste::Idle) { Goal::SafeAtOnce } else { Goal::Safe };
                Some((goal(worded(self.simplest(&right)?)), right))
            }
        }
    }

    fn proof(&self, cell: Cell) -> Option<coach::Proof> {
        let find = || coach::why(&self.clues, &self.flags, cell, Budget::INTERACTIVE).ok()?;
        self.proofs.borrow_mut().entry(cell).or_insert_with(find).clone()
    }

    /// The simplest proof among those of `cells` that are nearest to the spot.
    fn simplest(&self, cells: &[Cell]) -> Option<coach::Proof> {
        let mut cells = cells.to_vec();
        cells.sort_by_key(|cell| cell.distance(self.spot));
        let proofs = cells.iter().take(TRIES).filter_map(|&cell| self.proof(cell));
        proofs.min_by_key(|proof| (proof.grade(), proof.shown().count()))
    }

    /// How many cells a chord on `number` would open by itself, with one more `flag` if given.
    fn opened_by(&self, number: Cell, flag: Option<Cell>) -> usize {
        let tile = |cell| if Some(cell) == flag { Tile::Flag } else { self.position.tile(cell) };
        let count = |of| self.clues.size().neighbours(number).filter(|&by| tile(by) == of).count();
        let is_full = tile(number) == Tile::Open(count(Tile::Flag) as u8);
        if is_full { count(Tile::Covered) } else { 0 }
    }

    /// The best number to chord on once `mine` has a flag, if it is a proven mine and worth one.
    fn chord_after(&self, mine: Cell) -> Option<Cell> {
        let gain = |&number: &Cell| self.opened_by(number, Some(mine));
        let best = self.clues.size().neighbours(mine).max_by_key(gain);
        best.filter(|number| self.odds.is_mine(mine) && gain(number) >= WORTH_A_FLAG)
    }
}
