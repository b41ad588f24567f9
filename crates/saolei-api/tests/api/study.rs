//! Sketches: reading them, studying them, and the words for both.

use saolei_api::requests::{ReadSketch, Study};
use saolei_api::{Error, Findings, Mark, Merit, Odds, Request, Sketch};
use saolei_rules::Cell;
use serde_json::{Value, json};

use crate::boards::{Languages, english, marked};

fn study(request: Value) -> Study {
    serde_json::from_value(request).unwrap()
}

fn cells<const N: usize>(cells: [(u16, u16); N]) -> [Cell; N] {
    cells.map(|(x, y)| Cell::new(x, y))
}

#[test]
fn only_what_holds_whatever_lies_beyond_is_certain() {
    let safe = |sketch: Value| study(json!({"sketch": sketch})).answer().unwrap().safe;
    let rows = ["....", "11.."];
    assert_eq!(safe(json!({"rows": rows, "mines": 1})).len(), 4);
    assert_eq!(safe(json!({"rows": rows})), cells([(2, 0), (2, 1)]));
    assert_eq!(safe(json!({"rows": rows, "mines": 1, "cut": ["right"]})).len(), 2);
    assert_eq!(safe(json!({"rows": rows, "cut": ["left"]})), []);
}

#[test]
fn the_density_is_stated_and_can_be_changed() {
    let study = study(json!({"sketch": {"rows": ["1..", "..."]}, "density": 35}));
    let findings = study.answer().unwrap();
    assert_eq!((findings.density, findings.odds[2]), (Some(35), Odds::Far(35)));
    assert!(english(|wording| wording.basis(&study)).contains("35%"));
}

#[test]
fn trusted_flags_are_premises_and_are_named_when_they_clash() {
    let mut pair = study(json!({"sketch": {"rows": ["F.", "11"]}}));
    assert_eq!(pair.answer().unwrap().guesses[0].merits[0], Merit::FiftyFifty);
    pair.trust = true;
    let findings = pair.answer().unwrap();
    assert_eq!(findings.best, Some(Cell::new(1, 0)));
    assert_eq!(english(|wording| wording.explanation(&pair, &findings)).len(), 1);

    let mut wrong = study(json!({"sketch": {"rows": [".F.", "121"]}}));
    assert_eq!(wrong.answer().unwrap().wrong_flags, cells([(1, 0)]));
    wrong.trust = true;
    let error = wrong.answer().unwrap_err();
    let step = english(|wording| wording.study_error(&wrong, &error));
    assert!(step.text.contains("flags") && marked(&step, Mark::Fault).contains(&Cell::new(1, 0)));
}

#[test]
fn a_proof_through_unseen_cells_is_drawn_on_the_sketch() {
    let sketch = json!({"rows": ["SS", "3S", "2S", "S."], "cut": ["left"]});
    let study = study(json!({"sketch": sketch, "cell": [1, 3]}));
    let findings = study.answer().unwrap();
    let steps = english(|wording| wording.explanation(&study, &findings));
    assert!(steps[0].text.contains("out of sight"), "{steps:?}");
    assert_eq!(marked(steps.last().unwrap(), Mark::Safe), cells([(1, 3)]));
    let written = serde_json::to_value(&findings).unwrap();
    assert_eq!(written["proof"]["cell"], json!([1, 3]));
    assert_eq!(written["proof"]["steps"][0]["mines"][0], json!([-1, 0]));
    assert_eq!(serde_json::from_value::<Findings>(written).unwrap(), findings);
    let mut off_board = study;
    off_board.cell = Some(Cell::new(2, 0));
    assert!(matches!(off_board.answer(), Err(Error::OffBoard { .. })));
}

#[test]
fn everything_crosses_the_wire_and_is_worded_in_every_language() {
    let texts =
        ["4x3x2\n-F--\n1211\n0000", "Help me please\n,,\n1,,", "2 3 1\n#1.\n#1.", ".1???\n.1???"];
    for (text, trust) in texts.into_iter().flat_map(|text| [(text, false), (text, true)]) {
        let reading = ReadSketch::new(text.into(), None).answer().unwrap();
        let bytes = postcard::to_allocvec(&reading.sketch).unwrap();
        let mut study = Study::new(postcard::from_bytes::<Sketch>(&bytes).unwrap());
        study.trust = trust;
        let bytes = postcard::to_allocvec(&study.answer()).unwrap();
        let answer: Result<Findings, Error> = postcard::from_bytes(&bytes).unwrap();
        assert_eq!(answer, study.answer());
        Languages::all().check(|wording| {
            let said = wording.join(&[wording.remarks(&reading.remarks), wording.basis(&study)]);
            assert!(!said.contains('⟦'), "{said}");
            let findings = match &answer {
                Ok(findings) => findings,
                Err(error) => return vec![wording.study_error(&study, error)],
            };
            let guesses = findings.guesses.iter().map(|guess| wording.candidate(guess));
            guesses
                .chain([wording.findings(findings)])
                .chain(wording.explanation(&study, findings))
                .collect()
        });
    }
    let error = ReadSketch::new("_1--\n_1--".into(), None).answer().unwrap_err();
    Languages::all().check(|wording| vec![wording.error(&error)]);
    assert!(
        english(|wording| wording.error(&error).text)
            .contains("“_” could be a covered cell or a zero")
    );
}
