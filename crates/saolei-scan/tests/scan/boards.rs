//! Boards that must be read.

use saolei_rules::{Cell, Sides};
use saolei_scan::{Face, Lattice, Reading, scan, scan_grid};

use crate::draw::{Canvas, Skin, position};

fn read(rows: &[impl AsRef<str>], skin: Skin) -> Reading {
    scan(&Canvas::new(420, 460).board(rows, skin, [18.0, 60.0], 24.0).picture()).unwrap()
}

#[test]
fn every_skin_is_read_at_any_pitch() {
    for (seed, skin) in (0..).zip(Skin::ALL) {
        for pitch in [15.0, 21.7, 38.3] {
            let (rows, side) = (position(seed + pitch as u64), (pitch * 20.0) as u32);
            let picture = Canvas::new(side, side).board(&rows, skin, [31.4, 42.0], pitch).picture();
            let reading = scan(&picture).unwrap();
            assert_eq!(reading.rows(), rows, "{skin:?} at {pitch}");
            assert!(!reading.cut.any() && reading.doubtful.is_empty(), "{skin:?} at {pitch}");
            assert!((reading.lattice.left - 31.4).abs() < pitch / 8.0);
            assert!((reading.lattice.pitch_y / pitch - 1.0).abs() < 0.01);
        }
    }
}

#[test]
fn a_crop_has_its_cut_sides() {
    let rows = position(3);
    for skin in [Skin::Bevelled, Skin::Tiles] {
        let picture = Canvas::new(360, 270).board(&rows, skin, [-60.0, 20.0], 24.0).picture();
        let reading = scan(&picture).unwrap();
        assert_eq!(reading.rows(), Vec::from_iter(rows[..10].iter().map(|row| &row[3..])));
        assert_eq!(Vec::from_iter(reading.cut.names()), ["bottom", "left"]);
    }
}

#[test]
fn a_side_that_shows_no_frame_may_be_cut() {
    let rows = position(3);
    for skin in [Skin::Bevelled, Skin::Tiles] {
        // It ends exactly with a column, and a fifth of a cell into a row.
        let picture = Canvas::new(260, 284).board(&rows, skin, [20.0, 20.0], 20.0).picture();
        let reading = scan(&picture).unwrap();
        assert_eq!(reading.rows(), Vec::from_iter(rows[..13].iter().map(|row| &row[..12])));
        assert_eq!(Vec::from_iter(reading.cut.names()), ["right", "bottom"], "{skin:?}");
    }
    let rows = ["0001....", "0001....", "0001....", "1101....", ".112....", "........"];
    let tight = |rows: &[&str], [width, height]: [u32; 2]| {
        scan(&Canvas::new(width, height).board(rows, Skin::Tiles, [0.0; 2], 20.0).picture())
            .unwrap()
    };
    let reading = tight(&rows, [160, 120]);
    assert_eq!((reading.cut, reading.unframed), (Sides::ALL, Sides::ALL));
    // The size of Beginner is not enough: open cells must show that the edges are edges.
    let beginner = [&rows[..], &["........"; 2]].concat();
    assert_eq!(tight(&beginner, [160, 160]).unframed, Sides::ALL);
    let opened = [&["000001.."; 3][..], &["110001..", ".11111.."], &["........"; 3]].concat();
    let reading = tight(&opened, [160, 160]);
    assert_eq!((reading.cut, reading.presumed), (Sides::default(), Sides::ALL));
    let half = Canvas::new(180, 200).board(&opened, Skin::Tiles, [20.0; 2], 20.0).picture();
    assert_eq!(Vec::from_iter(scan(&half).unwrap().unframed.names()), ["right"]);
}

#[test]
fn a_board_that_is_wider_than_a_phone_may_go_on_under_its_toolbars() {
    let covered = [".".repeat(16)];
    let rows = [&covered, &position(3)[4..13], &covered].concat();
    let picture = Canvas::new(204, 440).board(&rows, Skin::Tiles, [-84.0, 100.0], 24.0).picture();
    let reading = scan(&picture).unwrap();
    assert!(reading.cut.left && reading.unframed.top && reading.unframed.bottom, "{reading:?}");
}

#[test]
fn glyphs_that_are_no_digits_are_named_by_the_rules() {
    for seed in 1..4 {
        let rows = position(seed);
        let reading = read(&rows, Skin::Runes);
        assert_eq!((reading.size().width(), reading.size().height()), (16, 16));
        let drawn = Vec::from_iter(rows.concat().chars());
        for (cell, drawn) in reading.size().cells().zip(drawn) {
            let is_right = reading.cells[cell].symbol() == drawn;
            assert!(is_right || reading.doubtful.contains(&cell), "{cell} of {seed}");
        }
        assert!(reading.doubtful.len() <= 4, "{:?} of {seed}", reading.doubtful);
    }
}

#[test]
fn a_deciphered_crop_is_seen_to_be_cut() {
    let picture = Canvas::new(420, 366).board(&position(1), Skin::Runes, [18.0, 20.0], 24.0);
    let reading = scan(&picture.picture()).unwrap();
    assert!(reading.cut.bottom && !reading.unframed.bottom, "{reading:?}");
}

#[test]
fn a_counter_in_plain_type_counts_only_if_the_flags_bear_it_out() {
    let rows = ["0001F...", "0001....", "0001....", "1101....", "F112....", "........"];
    for (text, left) in [("2/12", Some(10)), ("1O/12", Some(10)), ("3/12", None), ("12", None)] {
        let canvas = Canvas::new(260, 240).board(&rows, Skin::Tiles, [30.0, 30.0], 24.0);
        let reading = scan(&canvas.write(text, [60.0, 206.0]).picture()).unwrap();
        assert_eq!(reading.mines_left, left, "{text}");
    }
}

#[test]
fn an_untouched_board_is_all_covered() {
    let rows = vec![".".repeat(9); 9];
    for skin in [Skin::Bevelled, Skin::Chequered, Skin::Tiles] {
        assert_eq!(read(&rows, skin).rows(), rows, "{skin:?}");
    }
}

#[test]
fn a_question_mark_is_covered() {
    let rows = position(5);
    let marked = Vec::from_iter(rows.iter().map(|row| row.replace('F', "?")));
    let covered = Vec::from_iter(rows.iter().map(|row| row.replace('F', ".")));
    assert_eq!(read(&marked, Skin::Bevelled).rows(), covered);
}

#[test]
fn a_number_that_breaks_the_rules_is_doubtful() {
    let rows = ["0001....", "0001....", "0005....", "1101....", ".112....", "........"];
    assert!(read(&rows, Skin::Tiles).doubtful.contains(&Cell::new(3, 2)));
    // On the rim, mines beyond the frame would explain it.
    let rows = ["0005....", "0001....", "0001....", "1101....", ".112....", "........"];
    let picture = Canvas::new(228, 180).board(&rows, Skin::Tiles, [17.0; 2], 24.0).picture();
    assert!(scan(&picture).unwrap().doubtful.contains(&Cell::new(3, 0)));
}

#[test]
fn a_wrong_flag_stays_a_flag() {
    let rows = ["0001F...", "0001F...", "0001....", "1101....", ".112....", "........"];
    for skin in Skin::ALL {
        let rows = [&rows[..], &["........"; 2]].concat();
        let canvas = Canvas::new(260, 260).board(&rows, skin, [30.0; 2], 24.0);
        assert_eq!(scan(&canvas.picture()).unwrap().rows(), rows, "{skin:?}");
    }
}

#[test]
fn numbers_that_need_more_room_show_that_a_toolbar_is_no_wall() {
    let rows = ["0001....", "0001....", "0012....", "001.....", "0012....", "1101...."];
    let reading = read(&rows, Skin::Tiles);
    assert_eq!(Vec::from_iter(reading.cut.names()), ["bottom"]);
}

#[test]
fn sixteen_rows_of_an_upright_board_are_not_presumed_whole() {
    let canvas = Canvas::new(380, 350).board(&position(3), Skin::Tiles, [30.0; 2], 20.0);
    assert_eq!(Vec::from_iter(scan(&canvas.picture()).unwrap().cut.names()), ["bottom"]);
}

#[test]
fn columns_of_uneven_width_are_all_found() {
    // A toolkit gives its spare pixels to the first columns.
    let (rows, rest) = (position(2), vec![".".repeat(14); 16]);
    let mut canvas = Canvas::new(1040, 580).board(&rest, Skin::Tiles, [558.0, 30.0], 32.0);
    let wide = Canvas::new(1040, 580).board(&rows, Skin::Tiles, [30.0; 2], 32.0);
    canvas.paint(|x, y| {
        let from = 30.0 + (x - 30.0) * 32.0 / 33.0;
        let pixel = &wide.rgba[4 * (y as usize * 1040 + from as usize)..];
        (x < 558.0).then(|| [pixel[0], pixel[1], pixel[2]])
    });
    let reading = scan(&canvas.picture()).unwrap();
    assert_eq!(reading.rows(), Vec::from_iter(rows.iter().map(|row| row.clone() + &rest[0])));
}

#[test]
fn groups_join_only_cells_that_are_alike() {
    let reading = read(&position(1), Skin::Chequered);
    let mut kinds = Vec::from_iter(
        reading.size().cells().map(|cell| (reading.groups[cell], reading.cells[cell].symbol())),
    );
    kinds.sort_unstable();
    kinds.dedup();
    assert!(kinds.len() < 14 && kinds.windows(2).all(|pair| pair[0].0 != pair[1].0), "{kinds:?}");
}

#[test]
fn a_given_grid_is_read_as_it_is() {
    let rows = position(2);
    let picture = Canvas::new(400, 400).board(&rows, Skin::Flat, [8.0, 8.0], 24.0).picture();
    let lattice = Lattice::new([9.0, 7.0], [24.0; 2], 17, 16);
    let reading = scan_grid(&picture, lattice).unwrap();
    assert_eq!(reading.lattice, lattice);
    assert!(reading.rows().iter().zip(&rows).all(|(read, drawn)| read.starts_with(drawn)));
    assert!(reading.doubtful.contains(&Cell::new(16, 0)), "it is off the picture");
}

#[test]
fn a_rough_grid_is_moved_onto_the_cells() {
    let rows = position(2);
    let picture = Canvas::new(440, 440).board(&rows, Skin::Bevelled, [28.0; 2], 24.0).picture();
    let reading = scan_grid(&picture, Lattice::new([18.0, 32.0], [24.4, 23.9], 16, 16)).unwrap();
    assert_eq!(reading.rows(), rows);
    assert!((reading.lattice.left - 28.0).abs() < 3.0, "{:?}", reading.lattice);
}

#[test]
fn a_wall_of_numbers_has_its_mines_on_the_side_that_looks_covered() {
    let rows = ["1.......", "1111....", "0001....", "0001111.", "0000001.", "1221011."];
    let picture = Canvas::new(192, 144).board(&rows, Skin::Chequered, [0.0; 2], 24.0).picture();
    assert_eq!(scan(&picture).unwrap().rows(), rows);
}

#[test]
fn the_counter_gives_the_total() {
    let rows = position(4);
    for (segments, shown) in [([0x3F, 0x4F, 0x6D], 35), ([0x40, 0x3F, 0x06], -1)] {
        let mut canvas = Canvas::new(420, 460).board(&rows, Skin::Bevelled, [18.0, 60.0], 24.0);
        canvas.paint(|x, y| {
            let (x, y) = ((x - 24.0) / 19.5, (y - 12.0) / 34.5);
            let lit: u8 =
                *segments.get(x as usize).filter(|_| x >= 0.0 && (0.0..1.0).contains(&y))?;
            let segment = match ((x.fract() * 13.0) as u8, (y * 23.0) as u8) {
                (4..=8, 1..=3) => 0,
                (9..=11, 4..=10) => 1,
                (9..=11, 12..=18) => 2,
                (4..=8, 19..=21) => 3,
                (1..=3, 12..=18) => 4,
                (1..=3, 4..=10) => 5,
                (4..=8, 10..=12) => 6,
                _ => return Some([0; 3]),
            };
            Some([if lit >> segment & 1 == 1 { 255 } else { 70 }, 0, 0])
        });
        let reading = scan(&canvas.picture()).unwrap();
        let flags = reading.cells.as_slice().iter().filter(|&&face| face == Face::Flag).count();
        assert_eq!(reading.mines_left, Some(shown));
        assert_eq!(reading.total_mines(), (flags as u32).checked_add_signed(shown));
    }
}
