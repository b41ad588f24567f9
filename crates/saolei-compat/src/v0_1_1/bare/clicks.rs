//! `saolei-clicks` 0.1.1. Frozen: do not edit.

use saolei_rules as rules;
use saolei_clicks as clicks;

use crate::is;

fn read_audit(this: &clicks::Audit){ if let clicks::Audit { fewest,remaining,clicks, .. } = this { is::<u32>(fewest);is::<u32>(remaining);is::<Vec<clicks::AuditedClick>>(clicks); } }
fn traits_of_audit() where clicks::Audit: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_audited_click(this: &clicks::AuditedClick){ if let clicks::AuditedClick { event,action,cost,waste,missed_chord, .. } = this { is::<usize>(event);is::<Option<rules::Action>>(action);is::<u32>(cost);is::<Option<clicks::Waste>>(waste);is::<Option<rules::Cell>>(missed_chord); } }
fn traits_of_audited_click() where clicks::AuditedClick: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
const _: clicks::Budget = clicks::Budget::INTERACTIVE;
const fn budget_new(steps: u64, bytes: u64) -> clicks::Budget { clicks::Budget::new(steps, bytes) }
const fn budget_steps(this: clicks::Budget) -> u64 { clicks::Budget::steps(this) }
const fn budget_bytes(this: clicks::Budget) -> u64 { clicks::Budget::bytes(this) }
fn traits_of_budget() where clicks::Budget: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn traits_of_out_of_budget() where clicks::OutOfBudget: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn solution_clicks(this: & clicks::Solution) -> u32 { clicks::Solution::clicks(this) }
fn solution_is_proven(this: & clicks::Solution) -> bool { clicks::Solution::is_proven(this) }
fn solution_lower_bound(this: & clicks::Solution) -> u32 { clicks::Solution::lower_bound(this) }
fn solution_moves<'this>(this: &'this clicks::Solution) -> &'this [rules::Action] { clicks::Solution::moves(this) }
fn solution_steps(this: & clicks::Solution) -> u64 { clicks::Solution::steps(this) }
fn traits_of_solution() where clicks::Solution: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_waste_idle() -> clicks::Waste { clicks::Waste::Idle }
fn make_waste_empty_chord() -> clicks::Waste { clicks::Waste::EmptyChord }
fn make_waste_needless_chord() -> clicks::Waste { clicks::Waste::NeedlessChord }
fn make_waste_missed_chord() -> clicks::Waste { clicks::Waste::MissedChord }
fn make_waste_missed_opening() -> clicks::Waste { clicks::Waste::MissedOpening }
fn make_waste_unused_flag() -> clicks::Waste { clicks::Waste::UnusedFlag }
fn make_waste_needless_flag() -> clicks::Waste { clicks::Waste::NeedlessFlag }
fn make_waste_wrong_flag() -> clicks::Waste { clicks::Waste::WrongFlag }
fn make_waste_unmark() -> clicks::Waste { clicks::Waste::Unmark }
fn match_waste(this: clicks::Waste){ match this { clicks::Waste::Idle { .. } | clicks::Waste::EmptyChord { .. } | clicks::Waste::NeedlessChord { .. } | clicks::Waste::MissedChord { .. } | clicks::Waste::MissedOpening { .. } | clicks::Waste::UnusedFlag { .. } | clicks::Waste::NeedlessFlag { .. } | clicks::Waste::WrongFlag { .. } | clicks::Waste::Unmark { .. } | _ => {} } }
fn waste_name(this: clicks::Waste) -> &'static str { clicks::Waste::name(this) }
fn traits_of_waste() where clicks::Waste: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn audit(recording: & rules::Recording, budget: clicks::Budget) -> Result<clicks::Audit, clicks::OutOfBudget> { clicks::audit(recording, budget) }
fn efficient_board(boards: impl IntoIterator<Item = rules::Minefield>, percent: u32, budget: clicks::Budget) -> Option<(rules::Minefield,clicks::Solution,)> { clicks::efficient_board(boards, percent, budget) }
fn fewest_clicks(field: & rules::Minefield, budget: clicks::Budget) -> clicks::Solution { clicks::fewest_clicks(field, budget) }
