//! The coach, as lessons and puzzles use it: to say why one cell may or may not be played.

use saolei_api::requests::Examine;
use saolei_api::{Finding, Mark, Position};
use saolei_rules::Cell;

use crate::coach::{self, Coach};
use crate::context::{Cx, Env, Task};
use crate::jobs::{Failure, Priority};
use crate::text::Phrase;

pub enum Msg {
    Coach(coach::Msg),
    Examined(Result<Finding, Failure>),
}

#[derive(Default)]
pub struct Tutor {
    pub coach: Coach,
    examining: Task,
    /// If the cell under examination was played wrongly, whether that was with a flag.
    as_flag: Option<bool>,
}

impl Tutor {
    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match (message, self.as_flag) {
            (Msg::Coach(message), _) => self.coach.update(message, cx),
            (Msg::Examined(Ok(finding)), Some(as_flag)) => {
                self.coach.tell(cx, move |words| words.coach().objection(&finding, as_flag))
            }
            (Msg::Examined(Ok(Finding::Safe(proof) | Finding::Mine(proof))), None) => {
                self.coach.teach(cx, move |words| words.coach().proof(&proof))
            }
            (Msg::Examined(Ok(Finding::Unsure(_))), None) => {}
            (Msg::Examined(Err(failure)), _) => cx.notify(failure.into()),
        }
    }

    /// Explains why `cell` may not be flagged, or else opened.
    pub fn object(&mut self, position: Position, cell: Cell, as_flag: bool, cx: &mut Cx<Msg>) {
        self.prove(position, cell, cx);
        self.as_flag = Some(as_flag);
    }

    /// Shows the proof of a cell that is certain.
    pub fn prove(&mut self, position: Position, cell: Cell, cx: &mut Cx<Msg>) {
        self.examining = cx.ask(&Examine::new(position, cell), Priority::Advice, Msg::Examined);
        self.as_flag = None;
    }

    pub fn say(&mut self, env: &mut Env, text: Phrase, marks: Vec<(Mark, Vec<Cell>)>) {
        self.examining.stop();
        self.coach.tell(env, move |words| {
            let drawn = Vec::from_iter(marks.iter().map(|(mark, cells)| (*mark, &cells[..])));
            vec![words.coach().remark(words.say(&text), &drawn)]
        });
    }

    pub fn close(&mut self) {
        self.examining.stop();
        self.coach.close();
    }
}
