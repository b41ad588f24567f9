//! `saolei-formats` 0.1.1. Frozen: do not edit.

use saolei_formats as formats;

fn serde_of_cause() where formats::Cause: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_count() where formats::Count: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_format() where formats::Format: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_loss() where formats::Loss: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_mode() where formats::Mode: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_place() where formats::Place: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_remark() where formats::Remark: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_sign() where formats::Sign: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_sketch() where formats::Sketch: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_symbol() where formats::Symbol: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_write_error() where formats::WriteError: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_challenge_attempt() where formats::challenge::Attempt: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_challenge_challenge() where formats::challenge::Challenge: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_challenge_score() where formats::challenge::Score: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_link_link_error() where formats::link::LinkError: for<'de> serde::Deserialize<'de> + serde::Serialize {}
