//! `saolei-solver` 0.1.0. Frozen: do not edit.

use saolei_rules as rules;
use saolei_solver as solver;

use crate::is;

const _: solver::Budget = solver::Budget::INTERACTIVE;
const fn budget_new(steps: u64, bytes: u64) -> solver::Budget {
    solver::Budget::new(steps, bytes)
}
const fn budget_steps(this: solver::Budget) -> u64 {
    solver::Budget::steps(this)
}
const fn budget_bytes(this: solver::Budget) -> u64 {
    solver::Budget::bytes(this)
}
fn traits_of_budget()
where
    solver::Budget: Clone
        + Copy
        + Default
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_solve_error_contradictory(this: &solver::SolveError) {
    if let solver::SolveError::Contradictory { numbers, .. } = this {
        is::<Vec<rules::Cell>>(numbers);
    }
}
fn make_solve_error_contradictory(numbers: Vec<rules::Cell>) -> solver::SolveError {
    solver::SolveError::Contradictory { numbers }
}
fn make_solve_error_out_of_budget() -> solver::SolveError {
    solver::SolveError::OutOfBudget
}
fn match_solve_error(this: solver::SolveError) {
    match this {
        solver::SolveError::Contradictory { .. } | solver::SolveError::OutOfBudget { .. } | _ => {}
    }
}
fn traits_of_solve_error()
where
    solver::SolveError: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::error::Error
        + std::fmt::Debug
        + std::fmt::Display
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_coach_advice_safe(this: &solver::coach::Advice) {
    if let solver::coach::Advice::Safe { 0: _0, .. } = this {
        is::<solver::coach::Proof>(_0);
    }
}
fn make_coach_advice_safe(_0: solver::coach::Proof) -> solver::coach::Advice {
    solver::coach::Advice::Safe(_0)
}
fn read_coach_advice_guess(this: &solver::coach::Advice) {
    if let solver::coach::Advice::Guess { 0: _0, .. } = this {
        is::<solver::strategy::Choice>(_0);
    }
}
fn make_coach_advice_guess(_0: solver::strategy::Choice) -> solver::coach::Advice {
    solver::coach::Advice::Guess(_0)
}
fn make_coach_advice_finished() -> solver::coach::Advice {
    solver::coach::Advice::Finished
}
fn match_coach_advice(this: solver::coach::Advice) {
    match this {
        solver::coach::Advice::Safe { .. }
        | solver::coach::Advice::Guess { .. }
        | solver::coach::Advice::Finished { .. } => {}
    }
}
fn traits_of_coach_advice()
where
    solver::coach::Advice: Clone
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_coach_hint(this: &solver::coach::Hint) {
    if let solver::coach::Hint { advice, wrong_flags, .. } = this {
        is::<solver::coach::Advice>(advice);
        is::<Vec<solver::coach::Proof>>(wrong_flags);
    }
}
fn traits_of_coach_hint()
where
    solver::coach::Hint: Clone
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_coach_judgement_first_click() -> solver::coach::Judgement {
    solver::coach::Judgement::FirstClick
}
fn make_coach_judgement_proven() -> solver::coach::Judgement {
    solver::coach::Judgement::Proven
}
fn make_coach_judgement_forced_guess() -> solver::coach::Judgement {
    solver::coach::Judgement::ForcedGuess
}
fn make_coach_judgement_needless_guess() -> solver::coach::Judgement {
    solver::coach::Judgement::NeedlessGuess
}
fn make_coach_judgement_known_mine() -> solver::coach::Judgement {
    solver::coach::Judgement::KnownMine
}
fn make_coach_judgement_unknown() -> solver::coach::Judgement {
    solver::coach::Judgement::Unknown
}
fn match_coach_judgement(this: solver::coach::Judgement) {
    match this {
        solver::coach::Judgement::FirstClick { .. }
        | solver::coach::Judgement::Proven { .. }
        | solver::coach::Judgement::ForcedGuess { .. }
        | solver::coach::Judgement::NeedlessGuess { .. }
        | solver::coach::Judgement::KnownMine { .. }
        | solver::coach::Judgement::Unknown { .. } => {}
    }
}
const _: () = assert!(solver::coach::Judgement::FirstClick as u8 == 0);
const _: () = assert!(solver::coach::Judgement::Proven as u8 == 1);
const _: () = assert!(solver::coach::Judgement::ForcedGuess as u8 == 2);
const _: () = assert!(solver::coach::Judgement::NeedlessGuess as u8 == 3);
const _: () = assert!(solver::coach::Judgement::KnownMine as u8 == 4);
const _: () = assert!(solver::coach::Judgement::Unknown as u8 == 5);
const fn coach_judgement_name(this: solver::coach::Judgement) -> &'static str {
    solver::coach::Judgement::name(this)
}
const fn coach_judgement_is_guess(this: solver::coach::Judgement) -> bool {
    solver::coach::Judgement::is_guess(this)
}
fn traits_of_coach_judgement()
where
    solver::coach::Judgement: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_coach_outcome_won() -> solver::coach::Outcome {
    solver::coach::Outcome::Won
}
fn make_coach_outcome_unfinished() -> solver::coach::Outcome {
    solver::coach::Outcome::Unfinished
}
fn read_coach_outcome_lost(this: &solver::coach::Outcome) {
    if let solver::coach::Outcome::Lost { event, verdict, .. } = this {
        is::<usize>(event);
        is::<solver::coach::Verdict>(verdict);
    }
}
fn make_coach_outcome_lost(
    event: usize,
    verdict: solver::coach::Verdict,
) -> solver::coach::Outcome {
    solver::coach::Outcome::Lost { event, verdict }
}
fn match_coach_outcome(this: solver::coach::Outcome) {
    match this {
        solver::coach::Outcome::Won { .. }
        | solver::coach::Outcome::Unfinished { .. }
        | solver::coach::Outcome::Lost { .. } => {}
    }
}
const fn coach_outcome_name(this: &solver::coach::Outcome) -> &'static str {
    solver::coach::Outcome::name(this)
}
fn traits_of_coach_outcome()
where
    solver::coach::Outcome: Clone
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_coach_proof(this: &solver::coach::Proof) {
    if let solver::coach::Proof { cell, steps, .. } = this {
        is::<rules::Cell>(cell);
        is::<Vec<solver::coach::Step>>(steps);
    }
}
fn coach_proof_shown<'this>(
    this: &'this solver::coach::Proof,
) -> impl Iterator<Item = &'this solver::deduce::Deduction> {
    solver::coach::Proof::shown(this)
}
fn coach_proof_grade(this: &solver::coach::Proof) -> solver::deduce::Grade {
    solver::coach::Proof::grade(this)
}
fn traits_of_coach_proof()
where
    solver::coach::Proof: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_coach_puzzle(this: &solver::coach::Puzzle) {
    if let solver::coach::Puzzle { clues, grade, flags, safe, proof, .. } = this {
        is::<rules::Clues>(clues);
        is::<solver::deduce::Grade>(grade);
        is::<Vec<rules::Cell>>(flags);
        is::<Vec<rules::Cell>>(safe);
        is::<solver::coach::Proof>(proof);
    }
}
fn traits_of_coach_puzzle()
where
    solver::coach::Puzzle: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_coach_review(this: &solver::coach::Review) {
    if let solver::coach::Review { moves, hesitations, luck, complete, outcome, .. } = this {
        is::<Vec<solver::coach::ReviewedMove>>(moves);
        is::<Vec<usize>>(hesitations);
        is::<f64>(luck);
        is::<bool>(complete);
        is::<solver::coach::Outcome>(outcome);
    }
}
fn traits_of_coach_review()
where
    solver::coach::Review: Clone
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_coach_reviewed_move(this: &solver::coach::ReviewedMove) {
    if let solver::coach::ReviewedMove {
        event,
        time_ms,
        pause_ms,
        action,
        judgement,
        mine_odds,
        lowest_odds,
        win_chance,
        ..
    } = this
    {
        is::<usize>(event);
        is::<u32>(time_ms);
        is::<u32>(pause_ms);
        is::<rules::Action>(action);
        is::<solver::coach::Judgement>(judgement);
        is::<Option<f64>>(mine_odds);
        is::<Option<f64>>(lowest_odds);
        is::<Option<f64>>(win_chance);
    }
}
fn traits_of_coach_reviewed_move()
where
    solver::coach::ReviewedMove: Clone
        + Copy
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_coach_step(this: &solver::coach::Step) {
    if let solver::coach::Step { deduction, skippable, .. } = this {
        is::<solver::deduce::Deduction>(deduction);
        is::<bool>(skippable);
    }
}
fn traits_of_coach_step()
where
    solver::coach::Step: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_coach_verdict_wrong_flag(this: &solver::coach::Verdict) {
    if let solver::coach::Verdict::WrongFlag { flags, proofs, .. } = this {
        is::<Vec<rules::Cell>>(flags);
        is::<Vec<solver::coach::Proof>>(proofs);
    }
}
fn make_coach_verdict_wrong_flag(
    flags: Vec<rules::Cell>,
    proofs: Vec<solver::coach::Proof>,
) -> solver::coach::Verdict {
    solver::coach::Verdict::WrongFlag { flags, proofs }
}
fn read_coach_verdict_known_mine(this: &solver::coach::Verdict) {
    if let solver::coach::Verdict::KnownMine { 0: _0, .. } = this {
        is::<solver::coach::Proof>(_0);
    }
}
fn make_coach_verdict_known_mine(_0: solver::coach::Proof) -> solver::coach::Verdict {
    solver::coach::Verdict::KnownMine(_0)
}
fn read_coach_verdict_needless_guess(this: &solver::coach::Verdict) {
    if let solver::coach::Verdict::NeedlessGuess { mine_odds, safe, .. } = this {
        is::<Option<f64>>(mine_odds);
        is::<solver::coach::Proof>(safe);
    }
}
fn make_coach_verdict_needless_guess(
    mine_odds: Option<f64>,
    safe: solver::coach::Proof,
) -> solver::coach::Verdict {
    solver::coach::Verdict::NeedlessGuess { mine_odds, safe }
}
fn read_coach_verdict_forced_guess(this: &solver::coach::Verdict) {
    if let solver::coach::Verdict::ForcedGuess { mine_odds, lowest_odds, best, .. } = this {
        is::<f64>(mine_odds);
        is::<f64>(lowest_odds);
        is::<solver::strategy::Choice>(best);
    }
}
fn make_coach_verdict_forced_guess(
    mine_odds: f64,
    lowest_odds: f64,
    best: solver::strategy::Choice,
) -> solver::coach::Verdict {
    solver::coach::Verdict::ForcedGuess { mine_odds, lowest_odds, best }
}
fn make_coach_verdict_out_of_budget() -> solver::coach::Verdict {
    solver::coach::Verdict::OutOfBudget
}
fn match_coach_verdict(this: solver::coach::Verdict) {
    match this {
        solver::coach::Verdict::WrongFlag { .. }
        | solver::coach::Verdict::KnownMine { .. }
        | solver::coach::Verdict::NeedlessGuess { .. }
        | solver::coach::Verdict::ForcedGuess { .. }
        | solver::coach::Verdict::OutOfBudget { .. } => {}
    }
}
const fn coach_verdict_name(this: &solver::coach::Verdict) -> &'static str {
    solver::coach::Verdict::name(this)
}
fn traits_of_coach_verdict()
where
    solver::coach::Verdict: Clone
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn coach_hint(
    clues: &rules::Clues,
    flags: &[rules::Cell],
    near: Option<rules::Cell>,
    budget: solver::Budget,
) -> Result<solver::coach::Hint, solver::SolveError> {
    solver::coach::hint(clues, flags, near, budget)
}

fn coach_puzzle(grade: solver::deduce::Grade, rng: &mut rules::Rng) -> solver::coach::Puzzle {
    solver::coach::puzzle(grade, rng)
}

fn coach_rescue(
    clues: &rules::Clues,
    targets: &[rules::Cell],
    rng: &mut rules::Rng,
    budget: solver::Budget,
) -> Result<Option<rules::Minefield>, solver::SolveError> {
    solver::coach::rescue(clues, targets, rng, budget)
}

fn coach_review(recording: &rules::Recording) -> solver::coach::Review {
    solver::coach::review(recording)
}

fn coach_verdict(
    clues: &rules::Clues,
    flags: &[rules::Cell],
    fatal: rules::Action,
    minefield: &rules::Minefield,
    budget: solver::Budget,
) -> Result<Option<solver::coach::Verdict>, solver::SolveError> {
    solver::coach::verdict(clues, flags, fatal, minefield, budget)
}

fn coach_why(
    clues: &rules::Clues,
    flags: &[rules::Cell],
    cell: rules::Cell,
    budget: solver::Budget,
) -> Result<Option<solver::coach::Proof>, solver::SolveError> {
    solver::coach::why(clues, flags, cell, budget)
}

fn read_deduce_certain(this: &solver::deduce::Certain) {
    if let solver::deduce::Certain { steps, complete, .. } = this {
        is::<Vec<solver::deduce::Deduction>>(steps);
        is::<bool>(complete);
    }
}
fn deduce_certain_safe<'this>(
    this: &'this solver::deduce::Certain,
) -> impl Iterator<Item = rules::Cell> + 'this {
    solver::deduce::Certain::safe(this)
}
fn deduce_certain_mines<'this>(
    this: &'this solver::deduce::Certain,
) -> impl Iterator<Item = rules::Cell> + 'this {
    solver::deduce::Certain::mines(this)
}
fn traits_of_deduce_certain()
where
    solver::deduce::Certain: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_deduce_deduction(this: &solver::deduce::Deduction) {
    if let solver::deduce::Deduction { safe, mines, reason, given_safe, given_mines, .. } = this {
        is::<Vec<rules::Cell>>(safe);
        is::<Vec<rules::Cell>>(mines);
        is::<solver::deduce::Reason>(reason);
        is::<Vec<rules::Cell>>(given_safe);
        is::<Vec<rules::Cell>>(given_mines);
    }
}
fn traits_of_deduce_deduction()
where
    solver::deduce::Deduction: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_deduce_grade_easy() -> solver::deduce::Grade {
    solver::deduce::Grade::Easy
}
fn make_deduce_grade_medium() -> solver::deduce::Grade {
    solver::deduce::Grade::Medium
}
fn make_deduce_grade_hard() -> solver::deduce::Grade {
    solver::deduce::Grade::Hard
}
fn make_deduce_grade_expert() -> solver::deduce::Grade {
    solver::deduce::Grade::Expert
}
fn match_deduce_grade(this: solver::deduce::Grade) {
    match this {
        solver::deduce::Grade::Easy { .. }
        | solver::deduce::Grade::Medium { .. }
        | solver::deduce::Grade::Hard { .. }
        | solver::deduce::Grade::Expert { .. } => {}
    }
}
const _: () = assert!(solver::deduce::Grade::Easy as u8 == 0);
const _: () = assert!(solver::deduce::Grade::Medium as u8 == 1);
const _: () = assert!(solver::deduce::Grade::Hard as u8 == 2);
const _: () = assert!(solver::deduce::Grade::Expert as u8 == 3);
const _: [solver::deduce::Grade; 4] = solver::deduce::Grade::ALL;
const fn deduce_grade_name(this: solver::deduce::Grade) -> &'static str {
    solver::deduce::Grade::name(this)
}
fn traits_of_deduce_grade()
where
    solver::deduce::Grade: Clone
        + Copy
        + Eq
        + Ord
        + PartialEq
        + PartialOrd
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::fmt::Display
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe
        + std::str::FromStr<Err = solver::deduce::NotAGrade>,
{
}

fn traits_of_deduce_not_agrade()
where
    solver::deduce::NotAGrade: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::error::Error
        + std::fmt::Debug
        + std::fmt::Display
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_deduce_number(this: &solver::deduce::Number) {
    if let solver::deduce::Number { cell, shows, needs, undecided, .. } = this {
        is::<rules::Cell>(cell);
        is::<u8>(shows);
        is::<u8>(needs);
        is::<Vec<rules::Cell>>(undecided);
    }
}
fn traits_of_deduce_number()
where
    solver::deduce::Number: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_deduce_pattern(this: &solver::deduce::Pattern) {
    if let solver::deduce::Pattern { kind, cells, .. } = this {
        is::<solver::deduce::PatternKind>(kind);
        is::<Vec<rules::Cell>>(cells);
    }
}
fn traits_of_deduce_pattern()
where
    solver::deduce::Pattern: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_deduce_pattern_kind_one_one() -> solver::deduce::PatternKind {
    solver::deduce::PatternKind::OneOne
}
fn make_deduce_pattern_kind_one_two() -> solver::deduce::PatternKind {
    solver::deduce::PatternKind::OneTwo
}
fn make_deduce_pattern_kind_one_two_one() -> solver::deduce::PatternKind {
    solver::deduce::PatternKind::OneTwoOne
}
fn make_deduce_pattern_kind_one_two_two_one() -> solver::deduce::PatternKind {
    solver::deduce::PatternKind::OneTwoTwoOne
}
fn match_deduce_pattern_kind(this: solver::deduce::PatternKind) {
    match this {
        solver::deduce::PatternKind::OneOne { .. }
        | solver::deduce::PatternKind::OneTwo { .. }
        | solver::deduce::PatternKind::OneTwoOne { .. }
        | solver::deduce::PatternKind::OneTwoTwoOne { .. }
        | _ => {}
    }
}
fn traits_of_deduce_pattern_kind()
where
    solver::deduce::PatternKind: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::fmt::Display
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_deduce_reason_satisfied(this: &solver::deduce::Reason) {
    if let solver::deduce::Reason::Satisfied { number, .. } = this {
        is::<solver::deduce::Number>(number);
    }
}
fn make_deduce_reason_satisfied(number: solver::deduce::Number) -> solver::deduce::Reason {
    solver::deduce::Reason::Satisfied { number }
}
fn read_deduce_reason_full(this: &solver::deduce::Reason) {
    if let solver::deduce::Reason::Full { number, .. } = this {
        is::<solver::deduce::Number>(number);
    }
}
fn make_deduce_reason_full(number: solver::deduce::Number) -> solver::deduce::Reason {
    solver::deduce::Reason::Full { number }
}
fn read_deduce_reason_overlap(this: &solver::deduce::Reason) {
    if let solver::deduce::Reason::Overlap { more, fewer, shared, pattern, .. } = this {
        is::<solver::deduce::Number>(more);
        is::<solver::deduce::Number>(fewer);
        is::<Vec<rules::Cell>>(shared);
        is::<Option<solver::deduce::Pattern>>(pattern);
    }
}
fn make_deduce_reason_overlap(
    more: solver::deduce::Number,
    fewer: solver::deduce::Number,
    shared: Vec<rules::Cell>,
    pattern: Option<solver::deduce::Pattern>,
) -> solver::deduce::Reason {
    solver::deduce::Reason::Overlap { more, fewer, shared, pattern }
}
fn read_deduce_reason_together(this: &solver::deduce::Reason) {
    if let solver::deduce::Reason::Together { numbers, .. } = this {
        is::<Vec<solver::deduce::Number>>(numbers);
    }
}
fn make_deduce_reason_together(numbers: Vec<solver::deduce::Number>) -> solver::deduce::Reason {
    solver::deduce::Reason::Together { numbers }
}
fn read_deduce_reason_count(this: &solver::deduce::Reason) {
    if let solver::deduce::Reason::Count { mines_left, numbers, .. } = this {
        is::<u32>(mines_left);
        is::<Vec<solver::deduce::Number>>(numbers);
    }
}
fn make_deduce_reason_count(
    mines_left: u32,
    numbers: Vec<solver::deduce::Number>,
) -> solver::deduce::Reason {
    solver::deduce::Reason::Count { mines_left, numbers }
}
fn read_deduce_reason_count_together(this: &solver::deduce::Reason) {
    if let solver::deduce::Reason::CountTogether { mines_left, numbers, elsewhere, .. } = this {
        is::<u32>(mines_left);
        is::<Vec<solver::deduce::Number>>(numbers);
        is::<u32>(elsewhere);
    }
}
fn make_deduce_reason_count_together(
    mines_left: u32,
    numbers: Vec<solver::deduce::Number>,
    elsewhere: u32,
) -> solver::deduce::Reason {
    solver::deduce::Reason::CountTogether { mines_left, numbers, elsewhere }
}
fn match_deduce_reason(this: solver::deduce::Reason) {
    match this {
        solver::deduce::Reason::Satisfied { .. }
        | solver::deduce::Reason::Full { .. }
        | solver::deduce::Reason::Overlap { .. }
        | solver::deduce::Reason::Together { .. }
        | solver::deduce::Reason::Count { .. }
        | solver::deduce::Reason::CountTogether { .. }
        | _ => {}
    }
}
fn deduce_reason_grade(this: &solver::deduce::Reason) -> solver::deduce::Grade {
    solver::deduce::Reason::grade(this)
}
fn deduce_reason_numbers<'this>(
    this: &'this solver::deduce::Reason,
) -> Vec<&'this solver::deduce::Number> {
    solver::deduce::Reason::numbers(this)
}
fn traits_of_deduce_reason()
where
    solver::deduce::Reason: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn deduce_certain(
    clues: &rules::Clues,
    budget: solver::Budget,
) -> Result<solver::deduce::Certain, solver::SolveError> {
    solver::deduce::certain(clues, budget)
}

fn read_generate_board(this: &solver::generate::Board) {
    if let solver::generate::Board { minefield, start, grade, repaired, .. } = this {
        is::<rules::Minefield>(minefield);
        is::<rules::Cell>(start);
        is::<solver::deduce::Grade>(grade);
        is::<bool>(repaired);
    }
}
fn traits_of_generate_board()
where
    solver::generate::Board: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_generate_generate_error_too_large() -> solver::generate::GenerateError {
    solver::generate::GenerateError::TooLarge
}
fn read_generate_generate_error_off_board(this: &solver::generate::GenerateError) {
    if let solver::generate::GenerateError::OffBoard { 0: _0, .. } = this {
        is::<rules::Cell>(_0);
    }
}
fn make_generate_generate_error_off_board(_0: rules::Cell) -> solver::generate::GenerateError {
    solver::generate::GenerateError::OffBoard(_0)
}
fn read_generate_generate_error_too_dense(this: &solver::generate::GenerateError) {
    if let solver::generate::GenerateError::TooDense { room, .. } = this {
        is::<u32>(room);
    }
}
fn make_generate_generate_error_too_dense(room: u32) -> solver::generate::GenerateError {
    solver::generate::GenerateError::TooDense { room }
}
fn read_generate_generate_error_grade_not_reached(this: &solver::generate::GenerateError) {
    if let solver::generate::GenerateError::GradeNotReached { 0: _0, .. } = this {
        is::<solver::deduce::Grade>(_0);
    }
}
fn make_generate_generate_error_grade_not_reached(
    _0: solver::deduce::Grade,
) -> solver::generate::GenerateError {
    solver::generate::GenerateError::GradeNotReached(_0)
}
fn make_generate_generate_error_out_of_budget() -> solver::generate::GenerateError {
    solver::generate::GenerateError::OutOfBudget
}
fn match_generate_generate_error(this: solver::generate::GenerateError) {
    match this {
        solver::generate::GenerateError::TooLarge { .. }
        | solver::generate::GenerateError::OffBoard { .. }
        | solver::generate::GenerateError::TooDense { .. }
        | solver::generate::GenerateError::GradeNotReached { .. }
        | solver::generate::GenerateError::OutOfBudget { .. }
        | _ => {}
    }
}
fn traits_of_generate_generate_error()
where
    solver::generate::GenerateError: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::error::Error
        + std::fmt::Debug
        + std::fmt::Display
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

const _: u16 = solver::generate::MAX_SIDE;

const _: u32 = solver::generate::VERSION;

fn generate_daily(
    level: rules::Level,
    day: u32,
) -> Result<solver::generate::Board, solver::generate::GenerateError> {
    solver::generate::daily(level, day)
}

fn generate_grade(
    minefield: &rules::Minefield,
    start: rules::Cell,
) -> Result<Option<solver::deduce::Grade>, solver::SolveError> {
    solver::generate::grade(minefield, start)
}

fn generate_no_guess(
    level: rules::Level,
    start: rules::Cell,
    grade: Option<solver::deduce::Grade>,
    rng: &mut rules::Rng,
) -> Result<solver::generate::Board, solver::generate::GenerateError> {
    solver::generate::no_guess(level, start, grade, rng)
}

fn odds_odds_size(this: &solver::odds::Odds) -> rules::Size {
    solver::odds::Odds::size(this)
}
fn odds_odds_get(this: &solver::odds::Odds, cell: rules::Cell) -> Option<f64> {
    solver::odds::Odds::get(this, cell)
}
fn odds_odds_is_safe(this: &solver::odds::Odds, cell: rules::Cell) -> bool {
    solver::odds::Odds::is_safe(this, cell)
}
fn odds_odds_is_mine(this: &solver::odds::Odds, cell: rules::Cell) -> bool {
    solver::odds::Odds::is_mine(this, cell)
}
fn odds_odds_safe<'this>(
    this: &'this solver::odds::Odds,
) -> impl Iterator<Item = rules::Cell> + 'this {
    solver::odds::Odds::safe(this)
}
fn odds_odds_mines<'this>(
    this: &'this solver::odds::Odds,
) -> impl Iterator<Item = rules::Cell> + 'this {
    solver::odds::Odds::mines(this)
}
fn odds_odds_needs_guess(this: &solver::odds::Odds) -> bool {
    solver::odds::Odds::needs_guess(this)
}
fn odds_odds_is_exact(this: &solver::odds::Odds) -> bool {
    solver::odds::Odds::is_exact(this)
}
fn traits_of_odds_odds()
where
    solver::odds::Odds: Clone
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn odds_estimate(
    clues: &rules::Clues,
    budget: solver::Budget,
) -> Result<solver::odds::Odds, solver::SolveError> {
    solver::odds::estimate(clues, budget)
}

fn odds_exact(
    clues: &rules::Clues,
    budget: solver::Budget,
) -> Result<solver::odds::Odds, solver::SolveError> {
    solver::odds::exact(clues, budget)
}

fn odds_sample(
    clues: &rules::Clues,
    safe: &[rules::Cell],
    rng: &mut rules::Rng,
    budget: solver::Budget,
) -> Result<Option<rules::Minefield>, solver::SolveError> {
    solver::odds::sample(clues, safe, rng, budget)
}

fn read_simulate_tally(this: &solver::simulate::Tally) {
    if let solver::simulate::Tally { games, wins, .. } = this {
        is::<u64>(games);
        is::<u64>(wins);
    }
}
fn make_simulate_tally(games: u64, wins: u64) -> solver::simulate::Tally {
    solver::simulate::Tally { games, wins }
}
fn simulate_tally_win_rate(this: solver::simulate::Tally) -> f64 {
    solver::simulate::Tally::win_rate(this)
}
fn simulate_tally_interval(this: solver::simulate::Tally) -> (f64, f64) {
    solver::simulate::Tally::interval(this)
}
fn traits_of_simulate_tally()
where
    solver::simulate::Tally: Clone
        + Copy
        + Default
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::hash::Hash
        + std::iter::Sum
        + std::ops::Add<Output = solver::simulate::Tally>
        + std::ops::AddAssign
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn simulate_play(
    level: rules::Level,
    rule: rules::FirstClick,
    seed: u64,
    games: std::ops::Range<u64>,
) -> Result<solver::simulate::Tally, rules::BoardError> {
    solver::simulate::play(level, rule, seed, games)
}

fn read_strategy_choice(this: &solver::strategy::Choice) {
    if let solver::strategy::Choice { cell, mine_odds, exact, win_chance, .. } = this {
        is::<rules::Cell>(cell);
        is::<f64>(mine_odds);
        is::<bool>(exact);
        is::<Option<f64>>(win_chance);
    }
}
fn traits_of_strategy_choice()
where
    solver::strategy::Choice: Clone
        + Copy
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn strategy_player_new() -> solver::strategy::Player {
    solver::strategy::Player::new()
}
fn strategy_player_with_budget(budget: solver::Budget) -> solver::strategy::Player {
    solver::strategy::Player::with_budget(budget)
}
fn strategy_player_best(
    this: &mut solver::strategy::Player,
    clues: &rules::Clues,
) -> Result<Option<solver::strategy::Choice>, solver::SolveError> {
    solver::strategy::Player::best(this, clues)
}
fn strategy_player_win_chance(
    this: &mut solver::strategy::Player,
    clues: &rules::Clues,
) -> Option<f64> {
    solver::strategy::Player::win_chance(this, clues)
}
fn traits_of_strategy_player()
where
    solver::strategy::Player: Clone
        + Default
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn strategy_first_move(level: rules::Level, rule: rules::FirstClick) -> rules::Cell {
    solver::strategy::first_move(level, rule)
}
