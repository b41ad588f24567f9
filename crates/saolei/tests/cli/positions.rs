//! `solve` on positions that are typed loosely, or known only in part.

use serde_json::{Value, json};

use crate::pipe;

fn solved(options: &str, text: &str) -> Value {
    pipe(format!("solve - --json {options}").trim_end(), text).succeeds().json().remove(0)
}

#[test]
fn a_position_needs_no_header_and_no_total() {
    let text = "#1.\n#1.\n#1.".replace('#', "###");
    let open = solved("--density 30%", &text);
    assert_eq!([&open["density"], &open["probabilities"][0][0]], [0.3, 0.3]);
    assert_eq!(open["notes"], json!(["read '.' as a zero"]));
    let counted = solved("--mines 1", &text);
    assert_eq!((counted.get("density"), &counted["probabilities"][0][0]), (None, &json!(0.0)));
    let shown = pipe("solve -", &text).succeeds();
    assert!(shown.out.contains("20% of cells") && shown.err.contains("read '.' as a zero"));
    pipe("solve - --mines 16", &text).fails_with(1, "16 mines");
    pipe("solve - --density 0", &text).fails_with(2, "from 1 to 99");
}

#[test]
fn flags_are_trusted_on_request() {
    assert_eq!(solved("", "2x2x1\nF.\n11")["guesses"][0]["merits"][0], "fifty-fifty");
    for text in ["2x2x1\nF.\n11", "M.\n11"] {
        let answer = solved("--trust-flags", text);
        assert_eq!([&answer["best"], &answer["proof"]["cell"]], [&json!([1, 0]); 2]);
        assert_eq!(answer["proof"]["steps"][0]["given_mines"], json!([[0, 0]]));
    }
    pipe("solve - --trust-flags", ".F.\n121").fails_with(1, "the trusted flags at [1, 0]");
}

#[test]
fn a_proof_may_pass_beyond_a_cut_side() {
    let answer = solved("--cut left", "SS\n3S\n2S\nS#");
    assert_eq!([&answer["best"], &answer["proof"]["cell"]], [&json!([1, 3]); 2]);
    assert_eq!(answer["proof"]["steps"][0]["mines"], json!([[-1, 0], [-1, 1], [-1, 2]]));
}

#[test]
fn other_commands_read_a_loosely_typed_position_that_has_its_total() {
    let shown = pipe("inspect - --json", "5x3x2\n.1???\n.1???\n.1???").succeeds();
    assert!(shown.err.contains("read '.' as a zero"), "{}", shown.err);
    pipe("inspect - --json", "4 3 2\n#F##\n1211\n0000").succeeds();
}

#[test]
fn the_total_in_force_is_always_given() {
    assert_eq!(solved("", "1 mine left\nF1##\n11##")["total"], 2);
    assert!(pipe("solve -", "3x2x2\n...\n121").succeeds().out.contains("2 mines in all"));
    assert_eq!(solved("--mines 99 --cut right", "01#\n01#").get("total"), None);
}

#[test]
fn a_crop_is_read_as_one() {
    assert_eq!(solved("--cut left,top", "4#\n##").get("notes"), None);
    pipe("solve -", "9x9x10\n1##\n###").fails_with(1, "crop");
    pipe("solve - --cut top", "1#\n".repeat(1000)).fails_with(1, "at most 1000x1000");
}

#[test]
fn a_sketch_is_read_from_its_own_json() {
    let mut sketch = saolei_formats::Sketch::from_rows(&["F.S", "41M"]).unwrap();
    (sketch.cut.left, sketch.cut.bottom, sketch.mines) = (true, true, Some(40));
    let text = serde_json::to_vec(&sketch).unwrap();
    let reading = saolei_formats::Reader::new().read_position(&text, None, &|_| true);
    assert_eq!(reading.unwrap().sketch, sketch);
}

#[test]
fn a_stream_takes_cuts_and_counters() {
    for (options, line, expected) in [
        ("", r#"{"rows": ["4.", ".."], "cut": ["left", "top"]}"#, r#""cut":["top","left"]"#),
        ("", r#"{"rows": ["4.", ".."], "cut": {"left": true}}"#, r#""cut":["left"]"#),
        (" --cut left,top", r#"{"rows": ["4.", ".."], "mines": 99}"#, r#""density":0.2"#),
        ("", r#"{"rows": ["F1.", "11."], "mines_left": 0}"#, r#""total":1"#),
        ("", r#"{"rows": ["1.", ".."], "mines": null, "game": 3}"#, r#""density":0.2"#),
        ("", r#"{"rows": ["1.", ".."], "mine": 1}"#, r#"{"error":"found"#),
        ("", r#"{"rows": ["1.", ".."], "cut": ["lft"]}"#, r#"{"error":"cut must"#),
    ] {
        let out = pipe(format!("solve --stream{options}").as_str(), line).succeeds().out;
        assert!(out.contains(expected), "{line}: {out}");
    }
}
