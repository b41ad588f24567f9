//! `saolei-scan` 0.1.1. Frozen: do not edit.

use saolei_scan as scan;

fn serde_of_face() where scan::Face: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn serde_of_lattice() where scan::Lattice: for<'de> serde::Deserialize<'de> + serde::Serialize {}
fn picture_decode(bytes: & [u8]) -> Result<scan::Picture, scan::ScanError> { scan::Picture::decode(bytes) }
fn serde_of_scan_error() where scan::ScanError: for<'de> serde::Deserialize<'de> + serde::Serialize {}
