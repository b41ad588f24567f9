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
