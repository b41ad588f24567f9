//! `saolei-rules` 0.1.1. Frozen: do not edit.

use saolei_rules as rules;

fn serde_of_action() where rules::Action: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_cell() where rules::Cell: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_clicks() where rules::Clicks: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_clues() where rules::Clues: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_event() where rules::Event: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_figures() where rules::Figures: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_first_click() where rules::FirstClick: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_input() where rules::Input: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_level() where rules::Level: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_minefield() where rules::Minefield: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_recording() where rules::Recording: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_sides() where rules::Sides: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_size() where rules::Size: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_status() where rules::Status: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_tile() where rules::Tile: for<'de> serde::Deserialize<'de> + serde::Serialize {}
