//! `saolei-solver` 0.1.1. Frozen: do not edit.

use saolei_rules as rules;
use saolei_solver as solver;

use crate::is;

fn read_coach_pocket(this: &solver::coach::Pocket){ if let solver::coach::Pocket { cells,is_fifty_fifty, .. } = this { is::<Vec<rules::Cell>>(cells);is::<bool>(is_fifty_fifty); } }
fn traits_of_coach_pocket() where solver::coach::Pocket: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn coach_proof_technique(this: & solver::coach::Proof) -> solver::coach::Technique { solver::coach::Proof::technique(this) }
fn read_coach_reasoned_move(this: &solver::coach::ReasonedMove){ if let solver::coach::ReasonedMove { event,action,judgement,technique,extra_risk,easy_cells,at_hand, .. } = this { is::<usize>(event);is::<rules::Action>(action);is::<solver::coach::Judgement>(judgement);is::<Option<solver::coach::Technique>>(technique);is::<Option<f64>>(extra_risk);is::<u32>(easy_cells);is::<Option<rules::Cell>>(at_hand); } }
fn traits_of_coach_reasoned_move() where solver::coach::ReasonedMove: Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_coach_reviewed_move(this: &solver::coach::ReviewedMove){ if let solver::coach::ReviewedMove { event,time_ms,pause_ms,action,judgement,mine_odds,lowest_odds,win_chance,unavoidable, .. } = this { is::<usize>(event);is::<u32>(time_ms);is::<u32>(pause_ms);is::<rules::Action>(action);is::<solver::coach::Judgement>(judgement);is::<Option<f64>>(mine_odds);is::<Option<f64>>(lowest_odds);is::<Option<f64>>(win_chance);is::<bool>(unavoidable); } }
fn make_coach_technique_one_number() -> solver::coach::Technique { solver::coach::Technique::OneNumber }
fn make_coach_technique_one_one() -> solver::coach::Technique { solver::coach::Technique::OneOne }
fn make_coach_technique_one_two() -> solver::coach::Technique { solver::coach::Technique::OneTwo }
fn make_coach_technique_one_two_one() -> solver::coach::Technique { solver::coach::Technique::OneTwoOne }
fn make_coach_technique_one_two_two_one() -> solver::coach::Technique { solver::coach::Technique::OneTwoTwoOne }
fn make_coach_technique_reduced_one_one() -> solver::coach::Technique { solver::coach::Technique::ReducedOneOne }
fn make_coach_technique_reduced_one_two() -> solver::coach::Technique { solver::coach::Technique::ReducedOneTwo }
fn make_coach_technique_hole() -> solver::coach::Technique { solver::coach::Technique::Hole }
fn make_coach_technique_triangle() -> solver::coach::Technique { solver::coach::Technique::Triangle }
fn make_coach_technique_pair() -> solver::coach::Technique { solver::coach::Technique::Pair }
fn make_coach_technique_sequence() -> solver::coach::Technique { solver::coach::Technique::Sequence }
fn make_coach_technique_chain() -> solver::coach::Technique { solver::coach::Technique::Chain }
fn make_coach_technique_count() -> solver::coach::Technique { solver::coach::Technique::Count }
fn make_coach_technique_forced_guess() -> solver::coach::Technique { solver::coach::Technique::ForcedGuess }
fn make_coach_technique_needless_guess() -> solver::coach::Technique { solver::coach::Technique::NeedlessGuess }
fn match_coach_technique(this: solver::coach::Technique){ match this { solver::coach::Technique::OneNumber { .. } | solver::coach::Technique::OneOne { .. } | solver::coach::Technique::OneTwo { .. } | solver::coach::Technique::OneTwoOne { .. } | solver::coach::Technique::OneTwoTwoOne { .. } | solver::coach::Technique::ReducedOneOne { .. } | solver::coach::Technique::ReducedOneTwo { .. } | solver::coach::Technique::Hole { .. } | solver::coach::Technique::Triangle { .. } | solver::coach::Technique::Pair { .. } | solver::coach::Technique::Sequence { .. } | solver::coach::Technique::Chain { .. } | solver::coach::Technique::Count { .. } | solver::coach::Technique::ForcedGuess { .. } | solver::coach::Technique::NeedlessGuess { .. } | _ => {} } }
const _: & [solver::coach::Technique] = solver::coach::Technique::ALL;
const fn coach_technique_grade(this: solver::coach::Technique) -> Option<solver::deduce::Grade> { solver::coach::Technique::grade(this) }
fn traits_of_coach_technique() where solver::coach::Technique: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn coach_reasoning(recording: & rules::Recording) -> Vec<solver::coach::ReasonedMove> { solver::coach::reasoning(recording) }
fn coach_unavoidable(clues: & rules::Clues, cell: rules::Cell, budget: solver::Budget) -> Result<Option<solver::coach::Pocket>, solver::SolveError> { solver::coach::unavoidable(clues, cell, budget) }
fn deduce_deduction_walk(this: & solver::deduce::Deduction, cells: & [rules::Cell]) -> Option<Vec<solver::deduce::Link>> { solver::deduce::Deduction::walk(this, cells) }
fn read_deduce_link(this: &solver::deduce::Link){ if let solver::deduce::Link { rule,numbers,safe,mines, .. } = this { is::<solver::deduce::Rule>(rule);is::<Vec<solver::deduce::Number>>(numbers);is::<Vec<rules::Cell>>(safe);is::<Vec<rules::Cell>>(mines); } }
fn traits_of_deduce_link() where solver::deduce::Link: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_deduce_rule_suppose() -> solver::deduce::Rule { solver::deduce::Rule::Suppose }
fn make_deduce_rule_satisfied() -> solver::deduce::Rule { solver::deduce::Rule::Satisfied }
fn make_deduce_rule_full() -> solver::deduce::Rule { solver::deduce::Rule::Full }
fn make_deduce_rule_overlap() -> solver::deduce::Rule { solver::deduce::Rule::Overlap }
fn make_deduce_rule_too_many() -> solver::deduce::Rule { solver::deduce::Rule::TooMany }
fn make_deduce_rule_too_few() -> solver::deduce::Rule { solver::deduce::Rule::TooFew }
fn make_deduce_rule_clash() -> solver::deduce::Rule { solver::deduce::Rule::Clash }
fn make_deduce_rule_overrun() -> solver::deduce::Rule { solver::deduce::Rule::Overrun }
fn read_deduce_rule_shortfall(this: &solver::deduce::Rule){ if let solver::deduce::Rule::Shortfall { room, .. } = this { is::<u32>(room); } }
fn make_deduce_rule_shortfall(room: u32) -> solver::deduce::Rule { solver::deduce::Rule::Shortfall{ room, } }
fn make_deduce_rule_otherwise() -> solver::deduce::Rule { solver::deduce::Rule::Otherwise }
fn match_deduce_rule(this: solver::deduce::Rule){ match this { solver::deduce::Rule::Suppose { .. } | solver::deduce::Rule::Satisfied { .. } | solver::deduce::Rule::Full { .. } | solver::deduce::Rule::Overlap { .. } | solver::deduce::Rule::TooMany { .. } | solver::deduce::Rule::TooFew { .. } | solver::deduce::Rule::Clash { .. } | solver::deduce::Rule::Overrun { .. } | solver::deduce::Rule::Shortfall { .. } | solver::deduce::Rule::Otherwise { .. } | _ => {} } }
fn traits_of_deduce_rule() where solver::deduce::Rule: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_generate_generate_error_none_kept() -> solver::generate::GenerateError { solver::generate::GenerateError::NoneKept }
fn match_generate_generate_error(this: solver::generate::GenerateError){ match this { solver::generate::GenerateError::TooLarge { .. } | solver::generate::GenerateError::OffBoard { .. } | solver::generate::GenerateError::TooDense { .. } | solver::generate::GenerateError::GradeNotReached { .. } | solver::generate::GenerateError::OutOfBudget { .. } | solver::generate::GenerateError::NoneKept { .. } | _ => {} } }
fn generate_no_guess_where(level: rules::Level, start: rules::Cell, grade: Option<solver::deduce::Grade>, rng: & mut rules::Rng, keep: impl FnMut(& rules::Minefield) -> bool) -> Result<solver::generate::Board, solver::generate::GenerateError> { solver::generate::no_guess_where(level, start, grade, rng, keep) }
fn read_study_candidate(this: &solver::study::Candidate){ if let solver::study::Candidate { cell,mine_odds,progress,opening,win_chance,merits, .. } = this { is::<rules::Cell>(cell);is::<f64>(mine_odds);is::<Option<f64>>(progress);is::<Option<f64>>(opening);is::<Option<f64>>(win_chance);is::<Vec<solver::study::Merit>>(merits); } }
fn traits_of_study_candidate() where solver::study::Candidate: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_study_merit_fifty_fifty() -> solver::study::Merit { solver::study::Merit::FiftyFifty }
fn make_study_merit_winning() -> solver::study::Merit { solver::study::Merit::Winning }
fn make_study_merit_safest() -> solver::study::Merit { solver::study::Merit::Safest }
fn make_study_merit_progress() -> solver::study::Merit { solver::study::Merit::Progress }
fn make_study_merit_opening() -> solver::study::Merit { solver::study::Merit::Opening }
fn match_study_merit(this: solver::study::Merit){ match this { solver::study::Merit::FiftyFifty { .. } | solver::study::Merit::Winning { .. } | solver::study::Merit::Safest { .. } | solver::study::Merit::Progress { .. } | solver::study::Merit::Opening { .. } | _ => {} } }
fn traits_of_study_merit() where solver::study::Merit: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_study_seen_number(this: &solver::study::Seen){ if let solver::study::Seen::Number { 0: _0, .. } = this { is::<u8>(_0); } }
fn make_study_seen_number(_0: u8) -> solver::study::Seen { solver::study::Seen::Number(_0) }
fn make_study_seen_open() -> solver::study::Seen { solver::study::Seen::Open }
fn make_study_seen_covered() -> solver::study::Seen { solver::study::Seen::Covered }
fn make_study_seen_flag() -> solver::study::Seen { solver::study::Seen::Flag }
fn make_study_seen_mine() -> solver::study::Seen { solver::study::Seen::Mine }
fn match_study_seen(this: solver::study::Seen){ match this { solver::study::Seen::Number { .. } | solver::study::Seen::Open { .. } | solver::study::Seen::Covered { .. } | solver::study::Seen::Flag { .. } | solver::study::Seen::Mine { .. } | _ => {} } }
fn traits_of_study_seen() where solver::study::Seen: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn study_study_guesses(this: & solver::study::Study<'_>, hint: & solver::coach::Hint, most: usize) -> Vec<solver::study::Candidate> { solver::study::Study::guesses(this, hint, most) }
fn study_study_odds<'this>(this: &'this solver::study::Study<'_>) -> &'this solver::odds::Odds { solver::study::Study::odds(this) }
fn study_study_uses_total(this: & solver::study::Study<'_>) -> bool { solver::study::Study::uses_total(this) }
fn study_study_hint(this: & solver::study::Study<'_>) -> Result<solver::coach::Hint, solver::SolveError> { solver::study::Study::hint(this) }
fn study_study_why(this: & solver::study::Study<'_>, cell: rules::Cell) -> Option<solver::coach::Proof> { solver::study::Study::why(this, cell) }
fn traits_of_study_study() where solver::study::Study<'static>: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_study_view(this: &solver::study::View){ if let solver::study::View { cells,total,density,cut, .. } = this { is::<rules::Grid<solver::study::Seen>>(cells);is::<Option<u32>>(total);is::<f64>(density);is::<rules::Sides>(cut); } }
fn study_view_new(cells: rules::Grid<solver::study::Seen>) -> solver::study::View { solver::study::View::new(cells) }
fn study_view_study<'this>(this: &'this solver::study::View, budget: solver::Budget) -> Result<solver::study::Study<'this>, solver::SolveError> { solver::study::View::study(this, budget) }
fn traits_of_study_view() where solver::study::View: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
