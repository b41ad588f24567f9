//! Exact odds against positions that a big-integer counter solved.

use saolei_rules::{Cell, Clues, Level, Size};
use saolei_solver::{Budget, odds};
use serde_json::Value;

#[test]
fn every_reference_position_matches() {
    let lines = include_str!("../fixtures/positions.jsonl").lines();
    assert_eq!(lines.clone().count(), 298);
    for line in lines {
        let position: Value = serde_json::from_str(line).unwrap();
        let whole = |value: &Value| value.as_u64().unwrap() as u32;
        let size = Size::new(whole(&position["width"]), whole(&position["height"])).unwrap();
        let mut clues = Clues::new(Level::new(size, whole(&position["mines"])).unwrap());
        let mut expected = vec![position["interior"].as_f64(); size.area()];
        for cell in size.cells() {
            let row = position["rows"][usize::from(cell.y)].as_str().unwrap();
            if let digit @ b'0'..=b'8' = row.as_bytes()[usize::from(cell.x)] {
                clues.open(cell, digit - b'0').unwrap();
                expected[size.index(cell)] = None;
            }
        }
        for entry in position["frontier"].as_array().unwrap() {
            let cell = Cell::new(whole(&entry[0]) as u16, whole(&entry[1]) as u16);
            expected[size.index(cell)] = entry[2].as_f64();
        }
        let id = &position["id"];
        let odds = odds::exact(&clues, Budget::default()).unwrap_or_else(|e| panic!("{id}: {e}"));
        for (cell, expected) in size.cells().zip(expected) {
            let found = odds.get(cell);
            let close =
                found.zip(expected).map_or(found == expected, |(a, b)| (a - b).abs() < 1e-9);
            assert!(close, "{id} at {cell}: {found:?}, not {expected:?}");
        }
    }
}
