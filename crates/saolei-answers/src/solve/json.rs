//! A solved position for programs.

use saolei_api::{Advice, Candidate, Findings, Proof};
use saolei_formats::{Remark, Sign};
use saolei_rules::Cell;
use serde::Serialize;

use super::Answer;

#[derive(Serialize)]
pub struct Json<'a> {
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    density: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cut: Vec<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    flags_trusted: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    #[serde(flatten)]
    scanned: Option<Scanned>,
    #[serde(flatten)]
    advice: Option<AdviceJson<'a>>,
}

/// What was read in a screenshot, which the answer rests on.
#[derive(Serialize)]
struct Scanned {
    rows: Vec<String>,
    doubtful: Vec<Cell>,
}

impl Json<'_> {
    pub fn scanned(self, answer: &Answer, doubtful: Option<Vec<Cell>>) -> Self {
        let scanned = |doubtful| Scanned { rows: answer.study.sketch.rows(), doubtful };
        Self { scanned: doubtful.map(scanned), ..self }
    }
}

#[derive(Serialize)]
struct AdviceJson<'a> {
    best: Option<Cell>,
    hint: String,
    win_chance: Option<f64>,
    wrong_flags: Vec<Cell>,
    proof: Option<&'a Proof>,
    wrong_flag_proofs: &'a [Proof],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    guesses: &'a [Candidate],
}

pub(super) fn of(answer: &Answer) -> Json<'_> {
    let Answer { study, odds, .. } = answer;
    let row = |y| (0..odds.size().width()).map(|x| odds.get(Cell::new(x, y))).collect();
    Json {
        exact: odds.is_exact(),
        probabilities: (0..odds.size().height()).map(row).collect(),
        safe: odds.safe().collect(),
        mines: odds.mines().collect(),
        total: study.sketch.mines.filter(|_| study.density_in_force().is_none()),
        density: study.density_in_force().map(|percent| f64::from(percent) / 100.0),
        cut: study.sketch.cut.names().collect(),
        flags_trusted: study.trust,
        notes: answer.remarks.iter().map(Remark::to_string).collect(),
        scanned: None,
        advice: answer.findings.as_ref().map(|findings| advice(answer, findings)),
    }
}

fn advice<'a>(answer: &Answer, findings: &'a Findings) -> AdviceJson<'a> {
    let (sketch, hint) = (&answer.study.sketch, &findings.hint);
    let (proof, win_chance) = match &hint.advice {
        Advice::Safe(proof) => (Some(proof), None),
        Advice::Guess(guess) => (None, guess.win_chance),
        Advice::Finished => (None, None),
    };
    // Those with proofs come first, in the same order.
    let proven = hint.wrong_flags.iter().map(|proof| proof.cell);
    let mut wrong_flags: Vec<Cell> = proven.collect();
    let is_unlisted =
        |cell: &&Cell| sketch.signs[**cell] == Sign::Flag && !wrong_flags.contains(cell);
    wrong_flags.extend(Vec::from_iter(findings.wrong_flags.iter().filter(is_unlisted)));
    AdviceJson {
        best: findings.best,
        hint: answer.lesson.join("\n"),
        win_chance,
        wrong_flags,
        proof,
        wrong_flag_proofs: &hint.wrong_flags,
        guesses: &findings.guesses,
    }
}
