//! Reads the position in a screenshot of any Minesweeper.
//!
//! ```
//! # #[cfg(feature = "decode")] {
//! use saolei_scan::{Picture, scan};
//!
//! # let bytes = include_bytes!("../examples/board.png");
//! let reading = scan(&Picture::decode(bytes)?)?;
//! assert_eq!(reading.rows().len(), 9);
//! assert!(reading.doubtful.is_empty());
//! # }
//! # Ok::<(), saolei_scan::ScanError>(())
//! ```
//!
//! [`scan`] finds the board, and [`scan_grid`] reads one whose place is given. What the reader is
//! not sure of is in [`Reading::doubtful`]. The crate reads no clock, file or entropy.

mod blanks;
mod blobs;
mod board;
mod cipher;
mod clashes;
mod counter;
#[cfg(feature = "decode")]
mod decode;
mod error;
mod extent;
mod groups;
mod interpret;
mod lattice;
mod levels;
mod network;
mod odds;
mod patch;
mod picture;
mod pitch;
mod pyramid;
mod reading;
mod search;
mod seeds;
mod sides;
mod snap;
mod survey;
mod trim;

pub use error::ScanError;
pub use lattice::Lattice;
pub use picture::{MAX_FILE_BYTES, MAX_PIXELS, Picture, is_picture};
pub use reading::{Face, Reading};

use network::Network;
use pyramid::Pyramid;
use survey::Survey;

/// Finds the board in `picture` and reads it. Of several boards, it takes the fullest.
///
/// # Errors
/// [`ScanError::NoBoard`] if nothing in the picture looks like one.
pub fn scan(picture: &Picture) -> Result<Reading, ScanError> {
    let (pyramid, network) = (Pyramid::new(picture), Network::load());
    let reading = search::best_board(&pyramid, &network).ok_or(ScanError::NoBoard)?;
    let reading = trim::unreadable_lines(reading, pyramid.lengths());
    Ok(with_counter(&pyramid, &network, reading))
}

/// Reads the cells of `lattice`, whatever they hold. Those off the picture are doubtful.
/// If they read badly, but well within half a cell of there, [`Reading::lattice`] is moved.
///
/// # Errors
/// [`ScanError::BadLattice`] unless the lattice has 1 to 1,000 cells a side, each at least 4 pixels
/// across and no larger than the picture, and its middle is in the picture.
pub fn scan_grid(picture: &Picture, lattice: Lattice) -> Result<Reading, ScanError> {
    let (mesh, area) = lattice.checked(picture)?;
    let (pyramid, network) = (Pyramid::new(picture), Network::load());
    let mut survey = Survey::new(&pyramid, &network, mesh);
    let given = search::read(&mut survey, area);
    let reading = match snap::better(&survey, area, &given) {
        Some(snapped) => snapped.reading,
        None => Reading { lattice, ..given.reading },
    };
    Ok(with_counter(&pyramid, &network, reading))
}

fn with_counter(pyramid: &Pyramid, network: &Network, mut reading: Reading) -> Reading {
    reading.mines_left = counter::read(pyramid, network, &reading);
    sides::heed_counter(&mut reading);
    reading
}

#[cfg(all(doctest, feature = "decode"))]
#[doc = include_str!("../README.md")]
struct Readme;
