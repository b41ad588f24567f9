//! `saolei-solver` 0.1.1. Frozen: do not edit.

use saolei_solver as solver;

fn serde_of_budget() where solver::Budget: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_solve_error() where solver::SolveError: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_coach_technique() where solver::coach::Technique: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_deduce_certain() where solver::deduce::Certain: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_deduce_deduction() where solver::deduce::Deduction: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_deduce_grade() where solver::deduce::Grade: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_deduce_link() where solver::deduce::Link: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_deduce_number() where solver::deduce::Number: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_deduce_pattern() where solver::deduce::Pattern: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_deduce_pattern_kind() where solver::deduce::PatternKind: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_deduce_reason() where solver::deduce::Reason: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_deduce_rule() where solver::deduce::Rule: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_generate_board() where solver::generate::Board: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_generate_generate_error() where solver::generate::GenerateError: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_simulate_tally() where solver::simulate::Tally: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_strategy_choice() where solver::strategy::Choice: for<'de> serde::Deserialize<'de> + serde::Serialize {}
