//! `saolei-rules` 0.1.1. Frozen: do not edit.

use saolei_rules as rules;

use crate::is;

fn traits_of_board_error() where rules::BoardError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe, rules::ParseError: From<rules::BoardError> {}
const fn cell_signed(this: rules::Cell) -> [i32; 2] { rules::Cell::signed(this) }
fn traits_of_cell() where rules::Cell: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = rules::ParseError> {}
fn clues_from_rows(rows: & [impl AsRef<str>], mines: u32) -> Result<rules::Clues, rules::ParseError> { rules::Clues::from_rows(rows, mines) }
fn traits_of_clues() where rules::Clues: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = rules::ParseError> {}
const _: rules::Level = rules::Level::BEGINNER_8X8;
fn traits_of_minefield() where rules::Minefield: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = rules::ParseError> {}
fn make_parse_error_not_acell() -> rules::ParseError { rules::ParseError::NotACell }
fn make_parse_error_not_asize() -> rules::ParseError { rules::ParseError::NotASize }
fn make_parse_error_header() -> rules::ParseError { rules::ParseError::Header }
fn read_parse_error_ragged(this: &rules::ParseError){ if let rules::ParseError::Ragged { row,expected,found, .. } = this { is::<u16>(row);is::<usize>(expected);is::<usize>(found); } }
fn make_parse_error_ragged(row: u16, expected: usize, found: usize) -> rules::ParseError { rules::ParseError::Ragged{ row,expected,found, } }
fn read_parse_error_character(this: &rules::ParseError){ if let rules::ParseError::Character { cell,found,expected, .. } = this { is::<rules::Cell>(cell);is::<char>(found);is::<&'static str>(expected); } }
fn make_parse_error_character(cell: rules::Cell, found: char, expected: &'static str) -> rules::ParseError { rules::ParseError::Character{ cell,found,expected, } }
fn read_parse_error_board(this: &rules::ParseError){ if let rules::ParseError::Board { 0: _0, .. } = this { is::<rules::BoardError>(_0); } }
fn make_parse_error_board(_0: rules::BoardError) -> rules::ParseError { rules::ParseError::Board(_0) }
fn match_parse_error(this: rules::ParseError){ match this { rules::ParseError::NotACell { .. } | rules::ParseError::NotASize { .. } | rules::ParseError::Header { .. } | rules::ParseError::Ragged { .. } | rules::ParseError::Character { .. } | rules::ParseError::Board { .. } | _ => {} } }
fn traits_of_parse_error() where rules::ParseError: Clone + Eq + From<rules::BoardError> + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_sides(this: &rules::Sides){ if let rules::Sides { top,right,bottom,left, .. } = this { is::<bool>(top);is::<bool>(right);is::<bool>(bottom);is::<bool>(left); } }
fn make_sides(top: bool, right: bool, bottom: bool, left: bool) -> rules::Sides { rules::Sides{ top,right,bottom,left, } }
const _: rules::Sides = rules::Sides::ALL;
const _: [& str; 4] = rules::Sides::NAMES;
fn sides_from_names(is_chosen: impl FnMut(&'static str) -> bool) -> rules::Sides { rules::Sides::from_names(is_chosen) }
fn sides_names(this: rules::Sides) -> impl Iterator<Item = &'static str> { rules::Sides::names(this) }
fn sides_union(this: rules::Sides, other: rules::Sides) -> rules::Sides { rules::Sides::union(this, other) }
fn sides_without(this: rules::Sides, other: rules::Sides) -> rules::Sides { rules::Sides::without(this, other) }
fn sides_any(this: rules::Sides) -> bool { rules::Sides::any(this) }
fn traits_of_sides() where rules::Sides: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn traits_of_size() where rules::Size: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = rules::ParseError> {}
fn greedy_moves(field: & rules::Minefield) -> Vec<rules::Action> { rules::greedy_moves(field) }
