//! A drill's task, its solution, and what is wrong with any other answer.

use saolei_rules::{Cell, Tile};

use super::{Mark, Step, Wording};
use crate::habits::{Drill, Goal};
use crate::text::chance;
use crate::{Finding, Idea};

/// The keys of `drills.properties`.
mod key {
    include!(concat!(env!("OUT_DIR"), "/drills.keys.rs"));
}

/// The cells round `cell` that show `tile`.
fn around(drill: &Drill, cell: Cell, tile: Tile) -> Vec<Cell> {
    let neighbours = drill.position.level().size().neighbours(cell);
    neighbours.filter(|&by| drill.position.tile(by) == tile).collect()
}

#[doc(hidden)]
impl Wording<'_> {
    /// What is to be done.
    pub fn drill_task(&self, drill: &Drill) -> String {
        self.say(match (&drill.goal, drill.frame) {
            (Goal::Safe(_), None) => key::DRILL_SAFE_ANYWHERE,
            (Goal::Safe(_), Some(_)) => key::DRILL_SAFE,
            (Goal::SafeAtOnce(_), _) => key::DRILL_SAFE_AT_ONCE,
            (Goal::Mine(_), _) => key::DRILL_MINE,
            (Goal::Flag { .. }, _) => key::DRILL_FLAG,
            (Goal::Chord(_), _) => key::DRILL_CHORD,
            (Goal::Guess { .. }, None) => key::DRILL_GUESS_ANYWHERE,
            (Goal::Guess { .. }, Some(_)) => key::DRILL_GUESS,
        })
    }

    /// What a right answer is told.
    pub fn drill_praise(&self, drill: &Drill, cell: Cell) -> Step {
        let (text, mark) = match drill.goal {
            Goal::Safe(_) | Goal::SafeAtOnce(_) => (self.say(key::DRILL_RIGHT_SAFE), Mark::Safe),
            Goal::Mine(_) => (self.say(key::DRILL_RIGHT_MINE), Mark::Mine),
            Goal::Flag { .. } => (self.say(key::DRILL_RIGHT_FLAG), Mark::Mine),
            Goal::Chord(_) => (self.say(key::DRILL_RIGHT_CHORD), Mark::Clue),
            Goal::Guess { mine_odds, .. } => {
                (self.odds(key::DRILL_RIGHT_GUESS, Some(mine_odds)), Mark::Guess)
            }
        };
        self.step(&[text], &[(mark, &[cell])])
    }

    /// One right answer, and why it is right.
    pub fn drill_solution(&self, drill: &Drill) -> Vec<Step> {
        let chord = |text, number, flag: Option<Cell>| {
            let mut opened = around(drill, number, Tile::Covered);
            opened.retain(|&cell| Some(cell) != flag);
            let drawn =
                [(Mark::Clue, &[number][..]), (Mark::Mine, flag.as_slice()), (Mark::Safe, &opened)];
            Step {
                idea: Some(Idea::Chord),
                ..self.step(&[self.count(text, &opened.len())], &drawn)
            }
        };
        match &drill.goal {
            Goal::Safe(proof) | Goal::SafeAtOnce(proof) | Goal::Mine(proof) => self.proof(proof),
            Goal::Flag { proof, chord: number } => {
                let then = chord(key::DRILL_THEN_CHORD, *number, Some(proof.cell));
                [self.proof(proof), vec![then]].concat()
            }
            Goal::Chord(number) => vec![chord(key::DRILL_READY, *number, None)],
            &Goal::Guess { cell, mine_odds } => {
                let text = self.odds(key::DRILL_SAFEST, Some(mine_odds));
                vec![Step {
                    idea: Some(Idea::Guess),
                    ..self.step(&[text], &[(Mark::Guess, &[cell])])
                }]
            }
        }
    }

    /// Why `cell` is no right answer. For a covered one, it takes the `finding` of
    /// [`Examine`](crate::requests::Examine).
    pub fn drill_objection(
        &self,
        drill: &Drill,
        cell: Cell,
        finding: Option<&Finding>,
    ) -> Vec<Step> {
        let fault = |text| vec![self.step(&[text], &[(Mark::Fault, &[cell])])];
        match (&drill.goal, drill.position.tile(cell), finding) {
            (Goal::Chord(_), Tile::Open(_), _) if around(drill, cell, Tile::Covered).is_empty() => {
                fault(self.say(key::DRILL_NOTHING_LEFT))
            }
            (Goal::Chord(_), Tile::Open(number), _) => {
                let lacks =
                    usize::from(number).saturating_sub(around(drill, cell, Tile::Flag).len());
                fault(self.count(key::DRILL_NOT_READY, &lacks))
            }
            (_, _, None) => fault(self.say(key::DRILL_IDLE)),
            (Goal::Flag { .. }, _, Some(Finding::Mine(_))) => fault(self.say(key::DRILL_NO_CHORD)),
            (&Goal::Guess { cell: best, mine_odds }, _, Some(Finding::Unsure(unsure))) => {
                let [own, least] = [unsure.mine_odds, mine_odds].map(chance);
                let text = self.fill(key::DRILL_RISKIER, &[("odds", &own), ("least", &least)]);
                let drawn = [(Mark::Guess, &[best][..]), (Mark::Fault, &[cell])];
                vec![Step { idea: Some(Idea::Guess), ..self.step(&[text], &drawn) }]
            }
            (goal, _, Some(finding)) => {
                self.objection(finding, matches!(goal, Goal::Mine(_) | Goal::Flag { .. }))
            }
        }
    }
}
