//! `saolei-api` 0.1.1. Frozen: do not edit.

use saolei_rules as rules;
use saolei_solver as solver;
use saolei_formats as formats;
use saolei_clicks as clicks;
use saolei_scan as scan;
use saolei_api as api;

use crate::is;

fn read_advice_safe(this: &api::Advice){ if let api::Advice::Safe { 0: _0, .. } = this { is::<api::Proof>(_0); } }
fn make_advice_safe(_0: api::Proof) -> api::Advice { api::Advice::Safe(_0) }
fn read_advice_guess(this: &api::Advice){ if let api::Advice::Guess { 0: _0, .. } = this { is::<api::Guess>(_0); } }
fn make_advice_guess(_0: api::Guess) -> api::Advice { api::Advice::Guess(_0) }
fn make_advice_finished() -> api::Advice { api::Advice::Finished }
fn match_advice(this: api::Advice){ match this { api::Advice::Safe { .. } | api::Advice::Guess { .. } | api::Advice::Finished { .. } => {} } }
fn serde_of_advice() where api::Advice: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_advice() where api::Advice: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_analysis(this: &api::Analysis){ if let api::Analysis { odds,exact,best, .. } = this { is::<Vec<api::Odds>>(odds);is::<bool>(exact);is::<Option<api::Best>>(best); } }
fn serde_of_analysis() where api::Analysis: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_analysis() where api::Analysis: Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn same_audit(this: api::Audit) -> clicks::Audit { this }
fn same_audited_click(this: api::AuditedClick) -> clicks::AuditedClick { this }
fn read_best_safe(this: &api::Best){ if let api::Best::Safe { cell,safe,mines,win_chance, .. } = this { is::<rules::Cell>(cell);is::<u32>(safe);is::<u32>(mines);is::<Option<f64>>(win_chance); } }
fn read_best_guess(this: &api::Best){ if let api::Best::Guess { 0: _0, .. } = this { is::<api::Guess>(_0); } }
fn make_best_guess(_0: api::Guess) -> api::Best { api::Best::Guess(_0) }
fn make_best_finished() -> api::Best { api::Best::Finished }
fn match_best(this: api::Best){ match this { api::Best::Safe { .. } | api::Best::Guess { .. } | api::Best::Finished { .. } => {} } }
fn serde_of_best() where api::Best: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_best() where api::Best: Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_board(this: &api::Board){ if let api::Board { field,start,grade, .. } = this { is::<rules::Minefield>(field);is::<Option<rules::Cell>>(start);is::<Option<api::Grade>>(grade); } }
fn board_new(field: rules::Minefield, start: Option<rules::Cell>) -> api::Board { api::Board::new(field, start) }
fn serde_of_board() where api::Board: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_board() where api::Board: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_candidate(this: &api::Candidate){ if let api::Candidate { cell,mine_odds,progress,opening,win_chance,merits, .. } = this { is::<rules::Cell>(cell);is::<f64>(mine_odds);is::<Option<f64>>(progress);is::<Option<f64>>(opening);is::<Option<f64>>(win_chance);is::<Vec<api::Merit>>(merits); } }
fn serde_of_candidate() where api::Candidate: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_candidate() where api::Candidate: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn same_count(this: api::Count) -> formats::Count { this }
fn read_deduction(this: &api::Deduction){ if let api::Deduction { safe,mines,reason,numbers,given_safe,given_mines,walk, .. } = this { is::<Vec<rules::Cell>>(safe);is::<Vec<rules::Cell>>(mines);is::<api::Reason>(reason);is::<Vec<api::Number>>(numbers);is::<Vec<rules::Cell>>(given_safe);is::<Vec<rules::Cell>>(given_mines);is::<Vec<api::Link>>(walk); } }
fn deduction_idea(this: & api::Deduction) -> api::Idea { api::Deduction::idea(this) }
fn deduction_is_plain(this: & api::Deduction) -> bool { api::Deduction::is_plain(this) }
fn serde_of_deduction() where api::Deduction: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_deduction() where api::Deduction: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_error_contradiction(this: &api::Error){ if let api::Error::Contradiction { cells, .. } = this { is::<Vec<rules::Cell>>(cells); } }
fn make_error_contradiction(cells: Vec<rules::Cell>) -> api::Error { api::Error::Contradiction{ cells, } }
fn read_error_wrong_total(this: &api::Error){ if let api::Error::WrongTotal { mines, .. } = this { is::<u32>(mines); } }
fn make_error_wrong_total(mines: u32) -> api::Error { api::Error::WrongTotal{ mines, } }
fn make_error_out_of_budget() -> api::Error { api::Error::OutOfBudget }
fn read_error_off_board(this: &api::Error){ if let api::Error::OffBoard { cell, .. } = this { is::<rules::Cell>(cell); } }
fn make_error_off_board(cell: rules::Cell) -> api::Error { api::Error::OffBoard{ cell, } }
fn read_error_too_large(this: &api::Error){ if let api::Error::TooLarge { side, .. } = this { is::<u16>(side); } }
fn make_error_too_large(side: u16) -> api::Error { api::Error::TooLarge{ side, } }
fn read_error_too_dense(this: &api::Error){ if let api::Error::TooDense { room, .. } = this { is::<u32>(room); } }
fn make_error_too_dense(room: u32) -> api::Error { api::Error::TooDense{ room, } }
fn read_error_grade_not_reached(this: &api::Error){ if let api::Error::GradeNotReached { grade, .. } = this { is::<api::Grade>(grade); } }
fn make_error_grade_not_reached(grade: api::Grade) -> api::Error { api::Error::GradeNotReached{ grade, } }
fn make_error_no_board() -> api::Error { api::Error::NoBoard }
fn read_error_file(this: &api::Error){ if let api::Error::File { 0: _0, .. } = this { is::<api::FileError>(_0); } }
fn make_error_file(_0: api::FileError) -> api::Error { api::Error::File(_0) }
fn read_error_crop_too_large(this: &api::Error){ if let api::Error::CropTooLarge { side, .. } = this { is::<u16>(side); } }
fn make_error_crop_too_large(side: u16) -> api::Error { api::Error::CropTooLarge{ side, } }
fn match_error(this: api::Error){ match this { api::Error::Contradiction { .. } | api::Error::WrongTotal { .. } | api::Error::OutOfBudget { .. } | api::Error::OffBoard { .. } | api::Error::TooLarge { .. } | api::Error::TooDense { .. } | api::Error::GradeNotReached { .. } | api::Error::NoBoard { .. } | api::Error::File { .. } | api::Error::CropTooLarge { .. } | _ => {} } }
fn serde_of_error() where api::Error: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_error() where api::Error: Clone + Eq + From<api::Problem> + From<formats::ReadError> + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_file_error(this: &api::FileError){ if let api::FileError { problem,place, .. } = this { is::<api::Problem>(problem);is::<Option<formats::Place>>(place); } }
fn serde_of_file_error() where api::FileError: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_file_error() where api::FileError: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_findings(this: &api::Findings){ if let api::Findings { odds,exact,density,safe,mines,wrong_flags,best,guesses,hint,proof, .. } = this { is::<Vec<api::Odds>>(odds);is::<bool>(exact);is::<Option<u8>>(density);is::<Vec<rules::Cell>>(safe);is::<Vec<rules::Cell>>(mines);is::<Vec<rules::Cell>>(wrong_flags);is::<Option<rules::Cell>>(best);is::<Vec<api::Candidate>>(guesses);is::<api::Hint>(hint);is::<Option<api::Proof>>(proof); } }
fn serde_of_findings() where api::Findings: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_findings() where api::Findings: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_grade_easy() -> api::Grade { api::Grade::Easy }
fn make_grade_medium() -> api::Grade { api::Grade::Medium }
fn make_grade_hard() -> api::Grade { api::Grade::Hard }
fn make_grade_expert() -> api::Grade { api::Grade::Expert }
fn match_grade(this: api::Grade){ match this { api::Grade::Easy { .. } | api::Grade::Medium { .. } | api::Grade::Hard { .. } | api::Grade::Expert { .. } => {} } }
const _: () = assert!(api::Grade::Easy as u8 == 0);
const _: () = assert!(api::Grade::Medium as u8 == 1);
const _: () = assert!(api::Grade::Hard as u8 == 2);
const _: () = assert!(api::Grade::Expert as u8 == 3);
const _: [api::Grade; 4] = api::Grade::ALL;
const fn grade_name(this: api::Grade) -> &'static str { api::Grade::name(this) }
fn serde_of_grade() where api::Grade: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_grade() where api::Grade: Clone + Copy + Eq + From<solver::deduce::Grade> + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe, solver::deduce::Grade: From<api::Grade> {}
fn read_guess(this: &api::Guess){ if let api::Guess { cell,mine_odds,exact,win_chance,flagged, .. } = this { is::<rules::Cell>(cell);is::<f64>(mine_odds);is::<bool>(exact);is::<Option<f64>>(win_chance);is::<bool>(flagged); } }
fn serde_of_guess() where api::Guess: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_guess() where api::Guess: Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_hint(this: &api::Hint){ if let api::Hint { advice,wrong_flags,spared, .. } = this { is::<api::Advice>(advice);is::<Vec<api::Proof>>(wrong_flags);is::<bool>(spared); } }
fn serde_of_hint() where api::Hint: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_hint() where api::Hint: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_idea_satisfied() -> api::Idea { api::Idea::Satisfied }
fn make_idea_full() -> api::Idea { api::Idea::Full }
fn make_idea_one_one() -> api::Idea { api::Idea::OneOne }
fn make_idea_one_two() -> api::Idea { api::Idea::OneTwo }
fn make_idea_one_two_one() -> api::Idea { api::Idea::OneTwoOne }
fn make_idea_one_two_two_one() -> api::Idea { api::Idea::OneTwoTwoOne }
fn make_idea_overlap() -> api::Idea { api::Idea::Overlap }
fn make_idea_chain() -> api::Idea { api::Idea::Chain }
fn make_idea_count() -> api::Idea { api::Idea::Count }
fn make_idea_guess() -> api::Idea { api::Idea::Guess }
fn make_idea_fifty_fifty() -> api::Idea { api::Idea::FiftyFifty }
fn make_idea_chord() -> api::Idea { api::Idea::Chord }
fn match_idea(this: api::Idea){ match this { api::Idea::Satisfied { .. } | api::Idea::Full { .. } | api::Idea::OneOne { .. } | api::Idea::OneTwo { .. } | api::Idea::OneTwoOne { .. } | api::Idea::OneTwoTwoOne { .. } | api::Idea::Overlap { .. } | api::Idea::Chain { .. } | api::Idea::Count { .. } | api::Idea::Guess { .. } | api::Idea::FiftyFifty { .. } | api::Idea::Chord { .. } | _ => {} } }
fn serde_of_idea() where api::Idea: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_idea() where api::Idea: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_judged_proven() -> api::Judged { api::Judged::Proven }
fn make_judged_forced() -> api::Judged { api::Judged::Forced }
fn make_judged_needless() -> api::Judged { api::Judged::Needless }
fn make_judged_unknown() -> api::Judged { api::Judged::Unknown }
fn make_judged_hesitation() -> api::Judged { api::Judged::Hesitation }
fn match_judged(this: api::Judged){ match this { api::Judged::Proven { .. } | api::Judged::Forced { .. } | api::Judged::Needless { .. } | api::Judged::Unknown { .. } | api::Judged::Hesitation { .. } | _ => {} } }
fn serde_of_judged() where api::Judged: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_judged() where api::Judged: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_judgement_first_click() -> api::Judgement { api::Judgement::FirstClick }
fn make_judgement_proven() -> api::Judgement { api::Judgement::Proven }
fn make_judgement_forced_guess() -> api::Judgement { api::Judgement::ForcedGuess }
fn make_judgement_needless_guess() -> api::Judgement { api::Judgement::NeedlessGuess }
fn make_judgement_known_mine() -> api::Judgement { api::Judgement::KnownMine }
fn make_judgement_unknown() -> api::Judgement { api::Judgement::Unknown }
fn match_judgement(this: api::Judgement){ match this { api::Judgement::FirstClick { .. } | api::Judgement::Proven { .. } | api::Judgement::ForcedGuess { .. } | api::Judgement::NeedlessGuess { .. } | api::Judgement::KnownMine { .. } | api::Judgement::Unknown { .. } | _ => {} } }
const fn judgement_name(this: api::Judgement) -> &'static str { api::Judgement::name(this) }
fn serde_of_judgement() where api::Judgement: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_judgement() where api::Judgement: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_link(this: &api::Link){ if let api::Link { rule,numbers,safe,mines, .. } = this { is::<api::Rule>(rule);is::<Vec<api::Number>>(numbers);is::<Vec<rules::Cell>>(safe);is::<Vec<rules::Cell>>(mines); } }
fn serde_of_link() where api::Link: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_link() where api::Link: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_loss(this: &api::Loss){ if let api::Loss { event,mine,verdict,easier, .. } = this { is::<usize>(event);is::<rules::Cell>(mine);is::<api::Verdict>(verdict);is::<Option<api::Proof>>(easier); } }
fn serde_of_loss() where api::Loss: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_loss() where api::Loss: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_mark_clue() -> api::Mark { api::Mark::Clue }
fn make_mark_a() -> api::Mark { api::Mark::A }
fn make_mark_b() -> api::Mark { api::Mark::B }
fn make_mark_shaded() -> api::Mark { api::Mark::Shaded }
fn make_mark_known() -> api::Mark { api::Mark::Known }
fn make_mark_cleared() -> api::Mark { api::Mark::Cleared }
fn make_mark_safe() -> api::Mark { api::Mark::Safe }
fn make_mark_mine() -> api::Mark { api::Mark::Mine }
fn make_mark_guess() -> api::Mark { api::Mark::Guess }
fn make_mark_fault() -> api::Mark { api::Mark::Fault }
fn make_mark_start() -> api::Mark { api::Mark::Start }
fn make_mark_c() -> api::Mark { api::Mark::C }
fn make_mark_supposed_mine() -> api::Mark { api::Mark::SupposedMine }
fn make_mark_supposed_safe() -> api::Mark { api::Mark::SupposedSafe }
fn make_mark_if_mine() -> api::Mark { api::Mark::IfMine }
fn make_mark_if_safe() -> api::Mark { api::Mark::IfSafe }
fn match_mark(this: api::Mark){ match this { api::Mark::Clue { .. } | api::Mark::A { .. } | api::Mark::B { .. } | api::Mark::Shaded { .. } | api::Mark::Known { .. } | api::Mark::Cleared { .. } | api::Mark::Safe { .. } | api::Mark::Mine { .. } | api::Mark::Guess { .. } | api::Mark::Fault { .. } | api::Mark::Start { .. } | api::Mark::C { .. } | api::Mark::SupposedMine { .. } | api::Mark::SupposedSafe { .. } | api::Mark::IfMine { .. } | api::Mark::IfSafe { .. } | _ => {} } }
fn serde_of_mark() where api::Mark: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_mark() where api::Mark: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_marked(this: &api::Marked){ if let api::Marked { 0: _0,1: _1, .. } = this { is::<rules::Cell>(_0);is::<api::Mark>(_1); } }
fn make_marked(_0: rules::Cell, _1: api::Mark) -> api::Marked { api::Marked(_0, _1) }
fn serde_of_marked() where api::Marked: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_marked() where api::Marked: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_merit_fifty_fifty() -> api::Merit { api::Merit::FiftyFifty }
fn make_merit_winning() -> api::Merit { api::Merit::Winning }
fn make_merit_safest() -> api::Merit { api::Merit::Safest }
fn make_merit_progress() -> api::Merit { api::Merit::Progress }
fn make_merit_opening() -> api::Merit { api::Merit::Opening }
fn match_merit(this: api::Merit){ match this { api::Merit::FiftyFifty { .. } | api::Merit::Winning { .. } | api::Merit::Safest { .. } | api::Merit::Progress { .. } | api::Merit::Opening { .. } | _ => {} } }
fn serde_of_merit() where api::Merit: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_merit() where api::Merit: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_minimum(this: &api::Minimum){ if let api::Minimum { clicks,proven, .. } = this { is::<u32>(clicks);is::<bool>(proven); } }
fn serde_of_minimum() where api::Minimum: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_minimum() where api::Minimum: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_moves(this: &api::Moves){ if let api::Moves { flag,open,guess, .. } = this { is::<Vec<rules::Cell>>(flag);is::<Vec<rules::Cell>>(open);is::<Option<api::Guess>>(guess); } }
fn serde_of_moves() where api::Moves: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_moves() where api::Moves: Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_note(this: &api::Note){ if let api::Note { event,kind,cell,action,judgement,unavoidable,time_ms,pause_ms,mine_odds,lowest_odds,win_chance, .. } = this { is::<usize>(event);is::<api::Judged>(kind);is::<rules::Cell>(cell);is::<rules::Action>(action);is::<api::Judgement>(judgement);is::<bool>(unavoidable);is::<u32>(time_ms);is::<u32>(pause_ms);is::<Option<f64>>(mine_odds);is::<Option<f64>>(lowest_odds);is::<Option<f64>>(win_chance); } }
fn serde_of_note() where api::Note: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_note() where api::Note: Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_number(this: &api::Number){ if let api::Number { cell,shows,needs,undecided, .. } = this { is::<rules::Cell>(cell);is::<u8>(shows);is::<u8>(needs);is::<Vec<rules::Cell>>(undecided); } }
fn serde_of_number() where api::Number: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_number() where api::Number: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_odds_safe() -> api::Odds { api::Odds::Safe }
fn make_odds_mine() -> api::Odds { api::Odds::Mine }
fn read_odds_exact(this: &api::Odds){ if let api::Odds::Exact { 0: _0, .. } = this { is::<u8>(_0); } }
fn make_odds_exact(_0: u8) -> api::Odds { api::Odds::Exact(_0) }
fn read_odds_far(this: &api::Odds){ if let api::Odds::Far { 0: _0, .. } = this { is::<u8>(_0); } }
fn make_odds_far(_0: u8) -> api::Odds { api::Odds::Far(_0) }
fn read_odds_rough(this: &api::Odds){ if let api::Odds::Rough { 0: _0, .. } = this { is::<u8>(_0); } }
fn make_odds_rough(_0: u8) -> api::Odds { api::Odds::Rough(_0) }
fn match_odds(this: api::Odds){ match this { api::Odds::Safe { .. } | api::Odds::Mine { .. } | api::Odds::Exact { .. } | api::Odds::Far { .. } | api::Odds::Rough { .. } => {} } }
fn serde_of_odds() where api::Odds: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_odds() where api::Odds: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_outcome_won() -> api::Outcome { api::Outcome::Won }
fn make_outcome_unfinished() -> api::Outcome { api::Outcome::Unfinished }
fn read_outcome_lost(this: &api::Outcome){ if let api::Outcome::Lost { 0: _0, .. } = this { is::<api::Loss>(_0); } }
fn make_outcome_lost(_0: api::Loss) -> api::Outcome { api::Outcome::Lost(_0) }
fn match_outcome(this: api::Outcome){ match this { api::Outcome::Won { .. } | api::Outcome::Unfinished { .. } | api::Outcome::Lost { .. } => {} } }
const fn outcome_name(this: & api::Outcome) -> &'static str { api::Outcome::name(this) }
fn serde_of_outcome() where api::Outcome: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_outcome() where api::Outcome: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_pocket(this: &api::Pocket){ if let api::Pocket { cells,fifty_fifty, .. } = this { is::<Vec<rules::Cell>>(cells);is::<bool>(fifty_fifty); } }
fn serde_of_pocket() where api::Pocket: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_pocket() where api::Pocket: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn position_from_fn(level: rules::Level, tile: impl FnMut(rules::Cell) -> rules::Tile) -> api::Position { api::Position::from_fn(level, tile) }
fn position_of(game: & rules::Game, level: rules::Level) -> api::Position { api::Position::of(game, level) }
fn position_from_clues(clues: & rules::Clues, flags: & [rules::Cell]) -> api::Position { api::Position::from_clues(clues, flags) }
fn position_level(this: & api::Position) -> rules::Level { api::Position::level(this) }
fn position_tile(this: & api::Position, cell: rules::Cell) -> rules::Tile { api::Position::tile(this, cell) }
fn position_set(this: & mut api::Position, cell: rules::Cell, tile: rules::Tile) { api::Position::set(this, cell, tile) }
fn position_flags(this: & api::Position) -> Vec<rules::Cell> { api::Position::flags(this) }
fn position_clues(this: & api::Position) -> Result<rules::Clues, rules::BoardError> { api::Position::clues(this) }
fn serde_of_position() where api::Position: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_position() where api::Position: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_problem_empty() -> api::Problem { api::Problem::Empty }
fn make_problem_too_large() -> api::Problem { api::Problem::TooLarge }
fn make_problem_unknown_format() -> api::Problem { api::Problem::UnknownFormat }
fn read_problem_format(this: &api::Problem){ if let api::Problem::Format { 0: _0, .. } = this { is::<formats::Cause>(_0); } }
fn make_problem_format(_0: formats::Cause) -> api::Problem { api::Problem::Format(_0) }
fn read_problem_row_length(this: &api::Problem){ if let api::Problem::RowLength { expected,found, .. } = this { is::<usize>(expected);is::<usize>(found); } }
fn make_problem_row_length(expected: usize, found: usize) -> api::Problem { api::Problem::RowLength{ expected,found, } }
fn read_problem_row_count(this: &api::Problem){ if let api::Problem::RowCount { expected,found, .. } = this { is::<usize>(expected);is::<usize>(found); } }
fn make_problem_row_count(expected: usize, found: usize) -> api::Problem { api::Problem::RowCount{ expected,found, } }
fn read_problem_character(this: &api::Problem){ if let api::Problem::Character { 0: _0, .. } = this { is::<char>(_0); } }
fn make_problem_character(_0: char) -> api::Problem { api::Problem::Character(_0) }
fn read_problem_size(this: &api::Problem){ if let api::Problem::Size { width,height, .. } = this { is::<u32>(width);is::<u32>(height); } }
fn make_problem_size(width: u32, height: u32) -> api::Problem { api::Problem::Size{ width,height, } }
fn read_problem_too_many_mines(this: &api::Problem){ if let api::Problem::TooManyMines { room, .. } = this { is::<u32>(room); } }
fn make_problem_too_many_mines(room: u32) -> api::Problem { api::Problem::TooManyMines{ room, } }
fn read_problem_off_board(this: &api::Problem){ if let api::Problem::OffBoard { 0: _0, .. } = this { is::<rules::Cell>(_0); } }
fn make_problem_off_board(_0: rules::Cell) -> api::Problem { api::Problem::OffBoard(_0) }
fn read_problem_repeated_mine(this: &api::Problem){ if let api::Problem::RepeatedMine { 0: _0, .. } = this { is::<rules::Cell>(_0); } }
fn make_problem_repeated_mine(_0: rules::Cell) -> api::Problem { api::Problem::RepeatedMine(_0) }
fn read_problem_impossible_number(this: &api::Problem){ if let api::Problem::ImpossibleNumber { 0: _0, .. } = this { is::<rules::Cell>(_0); } }
fn make_problem_impossible_number(_0: rules::Cell) -> api::Problem { api::Problem::ImpossibleNumber(_0) }
fn read_problem_link(this: &api::Problem){ if let api::Problem::Link { 0: _0, .. } = this { is::<formats::link::LinkError>(_0); } }
fn make_problem_link(_0: formats::link::LinkError) -> api::Problem { api::Problem::Link(_0) }
fn make_problem_other() -> api::Problem { api::Problem::Other }
fn read_problem_ambiguous(this: &api::Problem){ if let api::Problem::Ambiguous { symbol,meanings, .. } = this { is::<formats::Symbol>(symbol);is::<[formats::Sign; 2]>(meanings); } }
fn make_problem_ambiguous(symbol: formats::Symbol, meanings: [formats::Sign; 2]) -> api::Problem { api::Problem::Ambiguous{ symbol,meanings, } }
fn match_problem(this: api::Problem){ match this { api::Problem::Empty { .. } | api::Problem::TooLarge { .. } | api::Problem::UnknownFormat { .. } | api::Problem::Format { .. } | api::Problem::RowLength { .. } | api::Problem::RowCount { .. } | api::Problem::Character { .. } | api::Problem::Size { .. } | api::Problem::TooManyMines { .. } | api::Problem::OffBoard { .. } | api::Problem::RepeatedMine { .. } | api::Problem::ImpossibleNumber { .. } | api::Problem::Link { .. } | api::Problem::Other { .. } | api::Problem::Ambiguous { .. } | _ => {} } }
fn serde_of_problem() where api::Problem: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_problem() where api::Problem: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe, api::Error: From<api::Problem> {}
fn read_proof(this: &api::Proof){ if let api::Proof { cell,steps, .. } = this { is::<rules::Cell>(cell);is::<Vec<api::Deduction>>(steps); } }
fn proof_grade(this: & api::Proof) -> api::Grade { api::Proof::grade(this) }
fn proof_is_hard(this: & api::Proof) -> bool { api::Proof::is_hard(this) }
fn serde_of_proof() where api::Proof: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_proof() where api::Proof: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_puzzle(this: &api::Puzzle){ if let api::Puzzle { position,safe,mines,proof, .. } = this { is::<api::Position>(position);is::<Vec<rules::Cell>>(safe);is::<Vec<rules::Cell>>(mines);is::<api::Proof>(proof); } }
fn serde_of_puzzle() where api::Puzzle: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_puzzle() where api::Puzzle: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_reading(this: &api::Reading){ if let api::Reading { sketch,remarks, .. } = this { is::<formats::Sketch>(sketch);is::<Vec<formats::Remark>>(remarks); } }
fn serde_of_reading() where api::Reading: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_reading() where api::Reading: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_reason_satisfied() -> api::Reason { api::Reason::Satisfied }
fn make_reason_full() -> api::Reason { api::Reason::Full }
fn read_reason_overlap(this: &api::Reason){ if let api::Reason::Overlap { shared,pattern, .. } = this { is::<Vec<rules::Cell>>(shared);is::<Option<String>>(pattern); } }
fn make_reason_together() -> api::Reason { api::Reason::Together }
fn read_reason_count(this: &api::Reason){ if let api::Reason::Count { 0: _0, .. } = this { is::<api::Tally>(_0); } }
fn make_reason_count(_0: api::Tally) -> api::Reason { api::Reason::Count(_0) }
fn read_reason_count_together(this: &api::Reason){ if let api::Reason::CountTogether { 0: _0, .. } = this { is::<api::Tally>(_0); } }
fn make_reason_count_together(_0: api::Tally) -> api::Reason { api::Reason::CountTogether(_0) }
fn match_reason(this: api::Reason){ match this { api::Reason::Satisfied { .. } | api::Reason::Full { .. } | api::Reason::Overlap { .. } | api::Reason::Together { .. } | api::Reason::Count { .. } | api::Reason::CountTogether { .. } | _ => {} } }
fn reason_grade(this: & api::Reason) -> api::Grade { api::Reason::grade(this) }
fn serde_of_reason() where api::Reason: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_reason() where api::Reason: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn same_remark(this: api::Remark) -> formats::Remark { this }
use api::Request as _;
fn read_review(this: &api::Review){ if let api::Review { notes,luck,complete,outcome, .. } = this { is::<Vec<api::Note>>(notes);is::<f64>(luck);is::<bool>(complete);is::<api::Outcome>(outcome); } }
fn review_moves<'this>(this: &'this api::Review) -> impl Iterator<Item = &'this api::Note> { api::Review::moves(this) }
fn review_count(this: & api::Review, judgement: api::Judgement) -> usize { api::Review::count(this, judgement) }
fn serde_of_review() where api::Review: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_review() where api::Review: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_rule_suppose() -> api::Rule { api::Rule::Suppose }
fn make_rule_satisfied() -> api::Rule { api::Rule::Satisfied }
fn make_rule_full() -> api::Rule { api::Rule::Full }
fn make_rule_overlap() -> api::Rule { api::Rule::Overlap }
fn make_rule_too_many() -> api::Rule { api::Rule::TooMany }
fn make_rule_too_few() -> api::Rule { api::Rule::TooFew }
fn make_rule_clash() -> api::Rule { api::Rule::Clash }
fn make_rule_overrun() -> api::Rule { api::Rule::Overrun }
fn read_rule_shortfall(this: &api::Rule){ if let api::Rule::Shortfall { room, .. } = this { is::<u32>(room); } }
fn make_rule_shortfall(room: u32) -> api::Rule { api::Rule::Shortfall{ room, } }
fn make_rule_otherwise() -> api::Rule { api::Rule::Otherwise }
fn match_rule(this: api::Rule){ match this { api::Rule::Suppose { .. } | api::Rule::Satisfied { .. } | api::Rule::Full { .. } | api::Rule::Overlap { .. } | api::Rule::TooMany { .. } | api::Rule::TooFew { .. } | api::Rule::Clash { .. } | api::Rule::Overrun { .. } | api::Rule::Shortfall { .. } | api::Rule::Otherwise { .. } | _ => {} } }
fn serde_of_rule() where api::Rule: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_rule() where api::Rule: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_shortest(this: &api::Shortest){ if let api::Shortest { minimum,moves, .. } = this { is::<api::Minimum>(minimum);is::<Vec<rules::Action>>(moves); } }
fn serde_of_shortest() where api::Shortest: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_shortest() where api::Shortest: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn same_sides(this: api::Sides) -> rules::Sides { this }
fn same_sign(this: api::Sign) -> formats::Sign { this }
fn same_sketch(this: api::Sketch) -> formats::Sketch { this }
fn read_step(this: &api::Step){ if let api::Step { text,places,marks,idea, .. } = this { is::<String>(text);is::<String>(places);is::<Vec<api::Marked>>(marks);is::<Option<api::Idea>>(idea); } }
fn serde_of_step() where api::Step: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_step() where api::Step: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn same_symbol(this: api::Symbol) -> formats::Symbol { this }
fn read_tally(this: &api::Tally){ if let api::Tally { counter,unflagged,unproven,left, .. } = this { is::<i32>(counter);is::<u32>(unflagged);is::<u32>(unproven);is::<u32>(left); } }
fn serde_of_tally() where api::Tally: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_tally() where api::Tally: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_verdict_wrong_flag(this: &api::Verdict){ if let api::Verdict::WrongFlag { flags,proofs,unavoidable, .. } = this { is::<Vec<rules::Cell>>(flags);is::<Vec<api::Proof>>(proofs);is::<Option<api::Pocket>>(unavoidable); } }
fn read_verdict_known_mine(this: &api::Verdict){ if let api::Verdict::KnownMine { 0: _0, .. } = this { is::<api::Proof>(_0); } }
fn make_verdict_known_mine(_0: api::Proof) -> api::Verdict { api::Verdict::KnownMine(_0) }
fn read_verdict_off_start(this: &api::Verdict){ if let api::Verdict::OffStart { start, .. } = this { is::<rules::Cell>(start); } }
fn read_verdict_needless_guess(this: &api::Verdict){ if let api::Verdict::NeedlessGuess { mine_odds,safe, .. } = this { is::<Option<f64>>(mine_odds);is::<api::Proof>(safe); } }
fn read_verdict_forced_guess(this: &api::Verdict){ if let api::Verdict::ForcedGuess { mine_odds,lowest_odds,best,unavoidable, .. } = this { is::<f64>(mine_odds);is::<f64>(lowest_odds);is::<api::Guess>(best);is::<Option<api::Pocket>>(unavoidable); } }
fn make_verdict_out_of_budget() -> api::Verdict { api::Verdict::OutOfBudget }
fn match_verdict(this: api::Verdict){ match this { api::Verdict::WrongFlag { .. } | api::Verdict::KnownMine { .. } | api::Verdict::OffStart { .. } | api::Verdict::NeedlessGuess { .. } | api::Verdict::ForcedGuess { .. } | api::Verdict::OutOfBudget { .. } | _ => {} } }
fn verdict_proof<'this>(this: &'this api::Verdict) -> Option<&'this api::Proof> { api::Verdict::proof(this) }
const fn verdict_name(this: & api::Verdict) -> &'static str { api::Verdict::name(this) }
fn serde_of_verdict() where api::Verdict: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_verdict() where api::Verdict: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn same_waste(this: api::Waste) -> clicks::Waste { this }
fn same_pictures_lattice(this: api::pictures::Lattice) -> scan::Lattice { this }
fn read_pictures_scan(this: &api::pictures::Scan){ if let api::pictures::Scan { sketch,unframed,presumed,mines_left,doubtful,shown_mines,groups,lattice, .. } = this { is::<formats::Sketch>(sketch);is::<rules::Sides>(unframed);is::<rules::Sides>(presumed);is::<Option<i32>>(mines_left);is::<Vec<rules::Cell>>(doubtful);is::<Vec<rules::Cell>>(shown_mines);is::<Vec<u32>>(groups);is::<scan::Lattice>(lattice); } }
fn serde_of_pictures_scan() where api::pictures::Scan: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_pictures_scan() where api::pictures::Scan: Clone + From<scan::Reading> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn same_pictures_scan_error(this: api::pictures::ScanError) -> scan::ScanError { this }
use api::pictures::is_picture as _;
fn pictures_scan(bytes: & [u8], lattice: Option<scan::Lattice>) -> Result<api::pictures::Scan, scan::ScanError> { api::pictures::scan(bytes, lattice) }
fn read_requests_analyse(this: &api::requests::Analyse){ if let api::requests::Analyse { position,best, .. } = this { is::<api::Position>(position);is::<bool>(best); } }
fn requests_analyse_new(position: api::Position, best: bool) -> api::requests::Analyse { api::requests::Analyse::new(position, best) }
fn serde_of_requests_analyse() where api::requests::Analyse: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_analyse() where api::requests::Analyse: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = api::Analysis> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_audit_clicks(this: &api::requests::AuditClicks){ if let api::requests::AuditClicks { recording, .. } = this { is::<rules::Recording>(recording); } }
fn requests_audit_clicks_new(recording: rules::Recording) -> api::requests::AuditClicks { api::requests::AuditClicks::new(recording) }
fn serde_of_requests_audit_clicks() where api::requests::AuditClicks: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_audit_clicks() where api::requests::AuditClicks: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = clicks::Audit> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_daily(this: &api::requests::Daily){ if let api::requests::Daily { level,day, .. } = this { is::<rules::Level>(level);is::<u32>(day); } }
fn requests_daily_new(level: rules::Level, day: u32) -> api::requests::Daily { api::requests::Daily::new(level, day) }
fn serde_of_requests_daily() where api::requests::Daily: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_daily() where api::requests::Daily: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = api::Board> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_efficient_board(this: &api::requests::EfficientBoard){ if let api::requests::EfficientBoard { level,start,percent,seed, .. } = this { is::<rules::Level>(level);is::<rules::Cell>(start);is::<u32>(percent);is::<u64>(seed); } }
fn requests_efficient_board_new(level: rules::Level, start: rules::Cell, percent: u32, seed: u64) -> api::requests::EfficientBoard { api::requests::EfficientBoard::new(level, start, percent, seed) }
fn serde_of_requests_efficient_board() where api::requests::EfficientBoard: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_efficient_board() where api::requests::EfficientBoard: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = Option<api::Board>> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_find_mistake(this: &api::requests::FindMistake){ if let api::requests::FindMistake { recording, .. } = this { is::<rules::Recording>(recording); } }
fn requests_find_mistake_new(recording: rules::Recording) -> api::requests::FindMistake { api::requests::FindMistake::new(recording) }
fn serde_of_requests_find_mistake() where api::requests::FindMistake: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_find_mistake() where api::requests::FindMistake: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = Option<api::Puzzle>> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_find_shortest(this: &api::requests::FindShortest){ if let api::requests::FindShortest { field, .. } = this { is::<rules::Minefield>(field); } }
fn requests_find_shortest_new(field: rules::Minefield) -> api::requests::FindShortest { api::requests::FindShortest::new(field) }
fn serde_of_requests_find_shortest() where api::requests::FindShortest: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_find_shortest() where api::requests::FindShortest: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = api::Shortest> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_give_hint(this: &api::requests::GiveHint){ if let api::requests::GiveHint { position,near,fair, .. } = this { is::<api::Position>(position);is::<Option<rules::Cell>>(near);is::<bool>(fair); } }
fn requests_give_hint_new(position: api::Position, near: Option<rules::Cell>, fair: bool) -> api::requests::GiveHint { api::requests::GiveHint::new(position, near, fair) }
fn serde_of_requests_give_hint() where api::requests::GiveHint: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_give_hint() where api::requests::GiveHint: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = api::Hint> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_judge_loss(this: &api::requests::JudgeLoss){ if let api::requests::JudgeLoss { recording,start, .. } = this { is::<rules::Recording>(recording);is::<Option<rules::Cell>>(start); } }
fn requests_judge_loss_new(recording: rules::Recording, start: Option<rules::Cell>) -> api::requests::JudgeLoss { api::requests::JudgeLoss::new(recording, start) }
fn serde_of_requests_judge_loss() where api::requests::JudgeLoss: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_judge_loss() where api::requests::JudgeLoss: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = Option<api::Loss>> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_make_puzzle(this: &api::requests::MakePuzzle){ if let api::requests::MakePuzzle { grade,seed, .. } = this { is::<api::Grade>(grade);is::<u64>(seed); } }
fn requests_make_puzzle_new(grade: api::Grade, seed: u64) -> api::requests::MakePuzzle { api::requests::MakePuzzle::new(grade, seed) }
fn serde_of_requests_make_puzzle() where api::requests::MakePuzzle: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_make_puzzle() where api::requests::MakePuzzle: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = api::Puzzle> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_next_moves(this: &api::requests::NextMoves){ if let api::requests::NextMoves { position,first_click, .. } = this { is::<api::Position>(position);is::<rules::FirstClick>(first_click); } }
fn requests_next_moves_new(position: api::Position, first_click: rules::FirstClick) -> api::requests::NextMoves { api::requests::NextMoves::new(position, first_click) }
fn serde_of_requests_next_moves() where api::requests::NextMoves: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_next_moves() where api::requests::NextMoves: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = api::Moves> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_no_guess(this: &api::requests::NoGuess){ if let api::requests::NoGuess { level,start,grade,seed, .. } = this { is::<rules::Level>(level);is::<rules::Cell>(start);is::<Option<api::Grade>>(grade);is::<u64>(seed); } }
fn requests_no_guess_new(level: rules::Level, start: rules::Cell, grade: Option<api::Grade>, seed: u64) -> api::requests::NoGuess { api::requests::NoGuess::new(level, start, grade, seed) }
fn serde_of_requests_no_guess() where api::requests::NoGuess: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_no_guess() where api::requests::NoGuess: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = api::Board> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_read_sketch(this: &api::requests::ReadSketch){ if let api::requests::ReadSketch { text,mines,cut, .. } = this { is::<Vec<u8>>(text);is::<Option<u32>>(mines);is::<rules::Sides>(cut); } }
fn requests_read_sketch_new(text: Vec<u8>, mines: Option<u32>) -> api::requests::ReadSketch { api::requests::ReadSketch::new(text, mines) }
fn serde_of_requests_read_sketch() where api::requests::ReadSketch: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_read_sketch() where api::requests::ReadSketch: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = api::Reading> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
use api::requests::Request as _;
fn read_requests_rescue(this: &api::requests::Rescue){ if let api::requests::Rescue { position,targets,seed, .. } = this { is::<api::Position>(position);is::<Vec<rules::Cell>>(targets);is::<u64>(seed); } }
fn requests_rescue_new(position: api::Position, targets: Vec<rules::Cell>, seed: u64) -> api::requests::Rescue { api::requests::Rescue::new(position, targets, seed) }
fn serde_of_requests_rescue() where api::requests::Rescue: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_rescue() where api::requests::Rescue: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = Option<rules::Minefield>> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_review_game(this: &api::requests::ReviewGame){ if let api::requests::ReviewGame { recording, .. } = this { is::<rules::Recording>(recording); } }
fn requests_review_game_new(recording: rules::Recording) -> api::requests::ReviewGame { api::requests::ReviewGame::new(recording) }
fn serde_of_requests_review_game() where api::requests::ReviewGame: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_review_game() where api::requests::ReviewGame: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = api::Review> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_requests_study(this: &api::requests::Study){ if let api::requests::Study { sketch,density,trust,cell,guesses, .. } = this { is::<formats::Sketch>(sketch);is::<u8>(density);is::<bool>(trust);is::<Option<rules::Cell>>(cell);is::<u8>(guesses); } }
const _: u8 = api::requests::Study::DENSITY;
fn requests_study_new(sketch: formats::Sketch) -> api::requests::Study { api::requests::Study::new(sketch) }
fn requests_study_density_in_force(this: & api::requests::Study) -> Option<u8> { api::requests::Study::density_in_force(this) }
fn requests_study_odds_within(this: & api::requests::Study, budget: solver::Budget) -> Result<solver::odds::Odds, api::Error> { api::requests::Study::odds_within(this, budget) }
fn requests_study_answer_within(this: & api::requests::Study, budget: solver::Budget) -> Result<(api::Findings,solver::odds::Odds,), api::Error> { api::requests::Study::answer_within(this, budget) }
fn serde_of_requests_study() where api::requests::Study: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_requests_study() where api::requests::Study: Clone + Eq + PartialEq + Send + Sync + Unpin + api::Request<Reply = api::Findings> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn text_catalog_bundled_tags() -> impl Iterator<Item = &'static str> { api::text::Catalog::bundled_tags() }
fn text_catalog_bundled(tag: & str) -> Option<api::text::Catalog> { api::text::Catalog::bundled(tag) }
fn text_catalog_parse(source: & str, plural: impl Fn(u64) -> api::text::Plural + Send + Sync + 'static) -> api::text::Catalog { api::text::Catalog::parse(source, plural) }
fn text_catalog_entries<'this>(this: &'this api::text::Catalog) -> impl Iterator<Item = (&'this str,&'this str,)> { api::text::Catalog::entries(this) }
fn text_catalog_find<'this>(this: &'this api::text::Catalog, key: & str) -> Option<&'this str> { api::text::Catalog::find(this, key) }
fn text_catalog_get<'this>(this: &'this api::text::Catalog, key: & str) -> &'this str { api::text::Catalog::get(this, key) }
fn text_catalog_fill(this: & api::text::Catalog, key: & str, values: api::text::Values<'_>) -> String { api::text::Catalog::fill(this, key, values) }
fn traits_of_text_catalog() where api::text::Catalog: Send + Sync + Unpin + std::fmt::Debug {}
fn make_text_plural_zero() -> api::text::Plural { api::text::Plural::Zero }
fn make_text_plural_one() -> api::text::Plural { api::text::Plural::One }
fn make_text_plural_two() -> api::text::Plural { api::text::Plural::Two }
fn make_text_plural_few() -> api::text::Plural { api::text::Plural::Few }
fn make_text_plural_many() -> api::text::Plural { api::text::Plural::Many }
fn make_text_plural_other() -> api::text::Plural { api::text::Plural::Other }
fn match_text_plural(this: api::text::Plural){ match this { api::text::Plural::Zero { .. } | api::text::Plural::One { .. } | api::text::Plural::Two { .. } | api::text::Plural::Few { .. } | api::text::Plural::Many { .. } | api::text::Plural::Other { .. } => {} } }
const _: () = assert!(api::text::Plural::Zero as u8 == 0);
const _: () = assert!(api::text::Plural::One as u8 == 1);
const _: () = assert!(api::text::Plural::Two as u8 == 2);
const _: () = assert!(api::text::Plural::Few as u8 == 3);
const _: () = assert!(api::text::Plural::Many as u8 == 4);
const _: () = assert!(api::text::Plural::Other as u8 == 5);
const _: [api::text::Plural; 6] = api::text::Plural::ALL;
fn text_plural_name(this: api::text::Plural) -> &'static str { api::text::Plural::name(this) }
fn text_plural_from_name(name: & str) -> api::text::Plural { api::text::Plural::from_name(name) }
fn traits_of_text_plural() where api::text::Plural: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn same_text_values<'a>(this: api::text::Values<'a>) -> &'a [(&'a str,&'a dyn std::fmt::Display,)] { this }
fn make_wording_mark_clue() -> api::wording::Mark { api::wording::Mark::Clue }
fn make_wording_mark_a() -> api::wording::Mark { api::wording::Mark::A }
fn make_wording_mark_b() -> api::wording::Mark { api::wording::Mark::B }
fn make_wording_mark_shaded() -> api::wording::Mark { api::wording::Mark::Shaded }
fn make_wording_mark_known() -> api::wording::Mark { api::wording::Mark::Known }
fn make_wording_mark_cleared() -> api::wording::Mark { api::wording::Mark::Cleared }
fn make_wording_mark_safe() -> api::wording::Mark { api::wording::Mark::Safe }
fn make_wording_mark_mine() -> api::wording::Mark { api::wording::Mark::Mine }
fn make_wording_mark_guess() -> api::wording::Mark { api::wording::Mark::Guess }
fn make_wording_mark_fault() -> api::wording::Mark { api::wording::Mark::Fault }
fn make_wording_mark_start() -> api::wording::Mark { api::wording::Mark::Start }
fn make_wording_mark_c() -> api::wording::Mark { api::wording::Mark::C }
fn make_wording_mark_supposed_mine() -> api::wording::Mark { api::wording::Mark::SupposedMine }
fn make_wording_mark_supposed_safe() -> api::wording::Mark { api::wording::Mark::SupposedSafe }
fn make_wording_mark_if_mine() -> api::wording::Mark { api::wording::Mark::IfMine }
fn make_wording_mark_if_safe() -> api::wording::Mark { api::wording::Mark::IfSafe }
fn match_wording_mark(this: api::wording::Mark){ match this { api::wording::Mark::Clue { .. } | api::wording::Mark::A { .. } | api::wording::Mark::B { .. } | api::wording::Mark::Shaded { .. } | api::wording::Mark::Known { .. } | api::wording::Mark::Cleared { .. } | api::wording::Mark::Safe { .. } | api::wording::Mark::Mine { .. } | api::wording::Mark::Guess { .. } | api::wording::Mark::Fault { .. } | api::wording::Mark::Start { .. } | api::wording::Mark::C { .. } | api::wording::Mark::SupposedMine { .. } | api::wording::Mark::SupposedSafe { .. } | api::wording::Mark::IfMine { .. } | api::wording::Mark::IfSafe { .. } | _ => {} } }
fn serde_of_wording_mark() where api::Mark: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_wording_mark() where api::Mark: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_wording_marked(this: &api::wording::Marked){ if let api::wording::Marked { 0: _0,1: _1, .. } = this { is::<rules::Cell>(_0);is::<api::Mark>(_1); } }
fn make_wording_marked(_0: rules::Cell, _1: api::Mark) -> api::wording::Marked { api::wording::Marked(_0, _1) }
fn serde_of_wording_marked() where api::Marked: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_wording_marked() where api::Marked: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_wording_step(this: &api::wording::Step){ if let api::wording::Step { text,places,marks,idea, .. } = this { is::<String>(text);is::<String>(places);is::<Vec<api::Marked>>(marks);is::<Option<api::Idea>>(idea); } }
fn serde_of_wording_step() where api::Step: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn traits_of_wording_step() where api::Step: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn wording_wording_hint(this: & api::wording::Wording<'_>, hint: & api::Hint) -> Vec<api::Step> { api::wording::Wording::hint(this, hint) }
fn wording_wording_solution(this: & api::wording::Wording<'_>, puzzle: & api::Puzzle) -> Vec<api::Step> { api::wording::Wording::solution(this, puzzle) }
fn wording_wording_analysis(this: & api::wording::Wording<'_>, analysis: & api::Analysis) -> api::Step { api::wording::Wording::analysis(this, analysis) }
fn wording_wording_moves(this: & api::wording::Wording<'_>, moves: & api::Moves) -> api::Step { api::wording::Wording::moves(this, moves) }
fn wording_wording_error(this: & api::wording::Wording<'_>, error: & api::Error) -> api::Step { api::wording::Wording::error(this, error) }
fn wording_wording_verdict(this: & api::wording::Wording<'_>, loss: & api::Loss) -> Vec<api::Step> { api::wording::Wording::verdict(this, loss) }
fn wording_wording_review(this: & api::wording::Wording<'_>, review: & api::Review) -> String { api::wording::Wording::review(this, review) }
fn wording_wording_note(this: & api::wording::Wording<'_>, review: & api::Review, index: usize) -> api::Step { api::wording::Wording::note(this, review, index) }
fn wording_wording_proof(this: & api::wording::Wording<'_>, proof: & api::Proof) -> Vec<api::Step> { api::wording::Wording::proof(this, proof) }
fn wording_wording_basis(this: & api::wording::Wording<'_>, study: & api::requests::Study) -> String { api::wording::Wording::basis(this, study) }
fn wording_wording_findings(this: & api::wording::Wording<'_>, findings: & api::Findings) -> api::Step { api::wording::Wording::findings(this, findings) }
fn wording_wording_explanation(this: & api::wording::Wording<'_>, study: & api::requests::Study, findings: & api::Findings) -> Vec<api::Step> { api::wording::Wording::explanation(this, study, findings) }
fn wording_wording_on_sketch(this: & api::wording::Wording<'_>, steps: Vec<api::Step>, sketch: & formats::Sketch) -> Vec<api::Step> { api::wording::Wording::on_sketch(this, steps, sketch) }
fn wording_wording_candidate(this: & api::wording::Wording<'_>, guess: & api::Candidate) -> api::Step { api::wording::Wording::candidate(this, guess) }
fn wording_wording_study_error(this: & api::wording::Wording<'_>, study: & api::requests::Study, error: & api::Error) -> api::Step { api::wording::Wording::study_error(this, study, error) }
fn wording_wording_remarks(this: & api::wording::Wording<'_>, remarks: & [formats::Remark]) -> String { api::wording::Wording::remarks(this, remarks) }
fn wording_wording_new<'a>(catalog: &'a api::text::Catalog) -> api::wording::Wording<'a> { api::wording::Wording::new(catalog) }
fn traits_of_wording_wording() where api::wording::Wording<'static>: Clone + Copy + Send + Sync + Unpin + std::fmt::Debug {}
