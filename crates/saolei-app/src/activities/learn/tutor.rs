//! The coach, as lessons and puzzles use it: to say why one cell may or may not be played.

use saolei_api::requests::{Examine, GiveHint};
use saolei_api::{Advice, Finding, Hint, Mark, Position, Step};
use saolei_rules::Cell;

use crate::coach::{self, Coach};
use crate::context::{Cx, Env, Task};
use crate::jobs::{Failure, Priority};
use crate::text::{Phrase, Words};

pub enum Msg {
    Coach(coach::Msg),
    Examined(Result<Finding, Failure>),
    Hinted(Result<Hint, Failure>),
}

/// What a move says of its cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Safe,
    Mine,
}

/// Why the coach is speaking.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Occasion {
    #[default]
    Remark,
    /// The player asked, and asking again turns the page.
    Help,
    /// The player made a move that claimed this.
    Objection(Claim),
}

#[derive(Default)]
pub struct Tutor {
    pub coach: Coach,
    asking: Task,
    occasion: Occasion,
}

impl Tutor {
    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match (message, self.occasion) {
            (Msg::Coach(coach::Msg::Close), _) => self.close(),
            (Msg::Coach(message), _) => self.coach.update(message, cx),
            (Msg::Examined(Ok(finding)), Occasion::Objection(claim)) => self
                .coach
                .tell(cx, move |words| words.coach().objection(&finding, claim == Claim::Mine)),
            (Msg::Examined(Ok(Finding::Safe(proof) | Finding::Mine(proof))), _) => {
                self.coach.teach(cx, move |words| words.coach().proof(&proof))
            }
            (Msg::Examined(Ok(Finding::Unsure(_))), _) => self.close(),
            (Msg::Hinted(Ok(Hint { advice: Advice::Safe(proof), .. })), _) => {
                self.coach.teach(cx, move |words| words.coach().proof(&proof))
            }
            (Msg::Hinted(Ok(hint)), _) => {
                self.coach.teach(cx, move |words| words.coach().hint(&hint))
            }
            (Msg::Examined(Err(failure)) | Msg::Hinted(Err(failure)), _) => {
                self.close();
                cx.notify(failure.into());
            }
        }
    }

    /// Goes on to the next step of the help that is being given. Says whether there is any such help.
    pub fn goes_on(&mut self, env: &mut Env) -> bool {
        if self.occasion == Occasion::Help {
            self.coach.update(coach::Msg::Next, env);
        }
        self.occasion == Occasion::Help
    }

    fn begin(&mut self, occasion: Occasion, asking: Task) {
        self.coach.close();
        (self.occasion, self.asking) = (occasion, asking);
    }

    /// Explains why `claim` may not be made of `cell`.
    pub fn object(&mut self, position: Position, cell: Cell, claim: Claim, cx: &mut Cx<Msg>) {
        let asking = cx.ask(&Examine::new(position, cell), Priority::Advice, Msg::Examined);
        self.begin(Occasion::Objection(claim), asking);
    }

    /// Shows the proof of a cell that is certain.
    pub fn prove(&mut self, position: Position, cell: Cell, cx: &mut Cx<Msg>) {
        let asking = cx.ask(&Examine::new(position, cell), Priority::Advice, Msg::Examined);
        self.begin(Occasion::Help, asking);
    }

    pub fn hint(&mut self, position: Position, near: Option<Cell>, cx: &mut Cx<Msg>) {
        let asking = cx.ask(&GiveHint::new(position, near, false), Priority::Advice, Msg::Hinted);
        self.begin(Occasion::Help, asking);
    }

    pub fn teach(&mut self, env: &mut Env, steps: impl Fn(&Words) -> Vec<Step> + 'static) {
        self.begin(Occasion::Help, Task::default());
        self.coach.teach(env, steps);
    }

    pub fn say(&mut self, env: &mut Env, text: Phrase, marks: Vec<(Mark, Vec<Cell>)>) {
        self.close();
        self.coach.tell(env, move |words| {
            let drawn = Vec::from_iter(marks.iter().map(|(mark, cells)| (*mark, &cells[..])));
            vec![words.coach().remark(words.say(&text), &drawn)]
        });
    }

    pub fn close(&mut self) {
        self.begin(Occasion::Remark, Task::default());
    }
}
