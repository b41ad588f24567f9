//! Pictures and grids that hold no board.

use saolei_rules::Rng;
use saolei_scan::{Lattice, Picture, ScanError, scan, scan_grid};

use crate::draw::{Canvas, Skin};

#[test]
fn noise_and_plain_pictures_have_no_board() {
    let mut rng = Rng::new(1);
    for (width, height) in [(1, 1), (2, 3000), (3000, 1), (9, 9), (97, 97), (400, 300)] {
        let mut canvas = Canvas::new(width, height);
        assert_eq!(scan(&canvas.picture()), Err(ScanError::NoBoard));
        canvas.rgba.fill_with(|| rng.below(256) as u8);
        assert_eq!(scan(&canvas.picture()), Err(ScanError::NoBoard));
    }
}

#[test]
fn a_table_of_digits_is_no_board() {
    let mut rng = Rng::new(2);
    let row = |_| String::from_iter((0..9).map(|_| char::from(b'1' + rng.below(8) as u8)));
    let rows = Vec::from_iter((0..9).map(row));
    let picture = Canvas::new(300, 300).board(&rows, Skin::Tiles, [30.0; 2], 25.0).picture();
    assert_eq!(scan(&picture), Err(ScanError::NoBoard));
}

#[test]
fn tiles_that_obey_no_rules_are_not_read_as_numbers() {
    for seed in 0..6 {
        let mut rng = Rng::new(seed);
        let row =
            |_| String::from_iter((0..9).map(|_| char::from(b".123F"[rng.below(5) as usize])));
        let rows = Vec::from_iter((0..9).map(row));
        let picture = Canvas::new(300, 300).board(&rows, Skin::Runes, [30.0; 2], 25.0).picture();
        assert!(scan(&picture).ok().is_none_or(|reading| reading.doubtful.len() > 16), "{seed}");
    }
}

#[test]
fn pixels_must_match_the_size() {
    assert_eq!(Picture::from_rgba(0, 0, &[]), Err(ScanError::BadPixels));
    assert_eq!(Picture::from_rgba(2, 2, &[0; 12]), Err(ScanError::BadPixels));
    let (width, height) = (u32::MAX, u32::MAX);
    assert_eq!(
        Picture::from_rgba(width, height, &[0; 4]),
        Err(ScanError::TooManyPixels { width, height })
    );
}

#[test]
fn any_grid_is_read_or_refused() {
    let picture = Canvas::new(50, 40).picture();
    let values = [f32::NAN, f32::INFINITY, -1e30, -20.0, 0.0, 3.9, 4.0, 39.0, 50.0, 1e30];
    for (origin, pitch) in values.into_iter().flat_map(|origin| values.map(|pitch| (origin, pitch)))
    {
        for count in [0, 1, 5, 1001] {
            match scan_grid(&picture, Lattice::new([origin; 2], [pitch; 2], count, count)) {
                Ok(reading) => assert_eq!(reading.size().width(), count),
                Err(error) => assert_eq!(error, ScanError::BadLattice),
            }
        }
    }
}
