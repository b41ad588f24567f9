//! `saolei-clicks` 0.1.1. Frozen: do not edit.

use saolei_clicks as clicks;

fn serde_of_audit() where clicks::Audit: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_audited_click() where clicks::AuditedClick: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_solution() where clicks::Solution: serde::Serialize {}
fn serde_of_waste() where clicks::Waste: for<'de> serde::Deserialize<'de> + serde::Serialize {}
