//! The button state machine, on a board that no click can finish.

use saolei_rules::Input::{self, *};
use saolei_rules::{Cell, Event, Held, Minefield, Recording, Size};

const OPEN: i32 = 8;
const COVERED: i32 = 40;
const OFF: i32 = -1;

/// Left, right and double clicks after an opening click, and what is still held.
fn after(inputs: &[(Input, i32)]) -> ([u32; 3], Held) {
    let field =
        Minefield::new(Size::new(5, 1).unwrap(), [Cell::new(1, 0), Cell::new(3, 0)]).unwrap();
    let events = [(Reveal, OPEN)].iter().chain(inputs).map(|&(input, x)| Event {
        time_ms: 0,
        input,
        x,
        y: 8,
    });
    let end = Recording::new(field, events.collect()).play();
    let clicks = end.clicks();
    ([clicks.left - 1, clicks.right, clicks.double], end.held())
}

#[test]
fn two_buttons_make_one_chord_in_any_order() {
    for presses in [[LeftDown, RightDown], [RightDown, LeftDown]] {
        assert_eq!(after(&presses.map(|input| (input, OPEN))), ([0, 0, 0], Held::Block));
        for releases in [[LeftUp, RightUp], [RightUp, LeftUp]] {
            let inputs: Vec<_> =
                presses.iter().chain(&releases).map(|&input| (input, OPEN)).collect();
            assert_eq!(after(&inputs[..3]), ([0, 0, 1], Held::Nothing));
            assert_eq!(after(&inputs), ([0, 0, 1], Held::Nothing));
        }
    }
}

#[test]
fn a_right_click_counts_on_press_if_it_marks_and_otherwise_on_release() {
    assert_eq!(after(&[(RightDown, COVERED)]).0, [0, 1, 0]);
    assert_eq!(after(&[(RightDown, OPEN)]).0, [0, 0, 0]);
    assert_eq!(after(&[(RightDown, OFF), (RightUp, COVERED)]).0, [0, 1, 0]);
}

#[test]
fn the_one_and_a_half_click_is_a_right_and_a_double() {
    assert_eq!(
        after(&[(RightDown, COVERED), (LeftDown, OPEN), (LeftUp, OPEN), (RightUp, OPEN)]).0,
        [0, 1, 1]
    );
}

#[test]
fn cancelling_lets_go_and_keys_leave_the_buttons_alone() {
    assert_eq!(
        after(&[(LeftDown, COVERED), (Cancel, COVERED), (LeftUp, COVERED)]),
        ([0, 0, 0], Held::Nothing)
    );
    assert_eq!(after(&[(LeftDown, OPEN), (Mark, COVERED)]), ([0, 1, 0], Held::Cell));
}
