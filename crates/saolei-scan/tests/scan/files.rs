//! Decoding, and real screenshots.

use std::path::Path;
use std::{env, fs};

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
use image::{ExtendedColorType, ImageEncoder, RgbaImage, imageops};
use saolei_rules::Rng;
use saolei_scan::{MAX_FILE_BYTES, Picture, Reading, ScanError, is_picture, scan};
use serde_json::Value;

use crate::draw::{Canvas, Skin, position};

fn encode(encoder: impl ImageEncoder, image: &RgbaImage) {
    let rgb = Vec::from_iter(image.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]));
    encoder.write_image(&rgb, image.width(), image.height(), ExtendedColorType::Rgb8).unwrap();
}

fn in_every_format(image: &RgbaImage) -> [Vec<u8>; 3] {
    let [mut png, mut jpeg, mut webp] = [const { Vec::new() }; 3];
    encode(PngEncoder::new(&mut png), image);
    encode(JpegEncoder::new_with_quality(&mut jpeg, 60), image);
    encode(WebPEncoder::new_lossless(&mut webp), image);
    [png, jpeg, webp]
}

fn drawn(rows: &[String]) -> RgbaImage {
    let canvas = Canvas::new(360, 380).board(rows, Skin::Bevelled, [13.0, 30.0], 20.5);
    RgbaImage::from_raw(canvas.width, canvas.height, canvas.rgba).unwrap()
}

fn read(file: &[u8]) -> Result<Reading, ScanError> {
    scan(&Picture::decode(file)?)
}

#[test]
fn every_format_is_read() {
    let rows = position(6);
    for file in in_every_format(&drawn(&rows)) {
        assert!(is_picture(&file));
        assert_eq!(read(&file).unwrap().rows(), rows);
    }
}

#[test]
fn a_picture_is_turned_as_its_exif_says() {
    let (rows, mut file) = (position(7), Vec::new());
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
    let turn_clockwise = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encode(encoder, &imageops::rotate270(&drawn(&rows)));
    assert_eq!(read(&file).unwrap().rows(), rows);
}

#[test]
fn what_is_transparent_is_white() {
    let mut file = Vec::new();
    PngEncoder::new(&mut file).write_image(&[9, 0], 1, 1, ExtendedColorType::La8).unwrap();
    assert_eq!(Picture::decode(&file), Picture::from_rgba(1, 1, &[255; 4]));
}

#[test]
fn limits_are_checked_before_decoding() {
    let [_, mut jpeg, _] = in_every_format(&RgbaImage::new(8, 8));
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..][..4].copy_from_slice(&[0x27, 0x10, 0x27, 0x10]);
    assert_eq!(
        Picture::decode(&jpeg),
        Err(ScanError::TooManyPixels { width: 10_000, height: 10_000 })
    );
    assert_eq!(Picture::decode(&vec![0; MAX_FILE_BYTES + 1]), Err(ScanError::FileTooLarge));
    assert_eq!(Picture::decode(b"GIF89a"), Err(ScanError::NotAPicture));
}

#[test]
fn damaged_files_do_not_panic() {
    let mut rng = Rng::new(1);
    let small = imageops::crop_imm(&drawn(&position(8)), 100, 100, 64, 64).to_image();
    for file in in_every_format(&small) {
        assert_eq!(Picture::decode(&file[..40]), Err(ScanError::Damaged));
        let mut unread = 4;
        for _ in 0..40 {
            let (mut damaged, at) = (file.clone(), rng.below(file.len() as u32) as usize);
            damaged[at] ^= 1 << rng.below(8);
            // The damage is for the decoders. To the reader, one spoilt picture is like another.
            let pictures = [&damaged[..], &file[..at]].map(Picture::decode);
            for picture in pictures.iter().flatten().take(unread) {
                _ = scan(picture);
                unread -= 1;
            }
        }
    }
}

/// Whether every cell is right. On a side that is cut, a line more or less is no fault.
fn agrees(read: &[String], expected: &Value) -> bool {
    let rows = Vec::from_iter(
        expected["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()),
    );
    let slack = |side: &str| i32::from(expected["cut"].as_array().unwrap().contains(&side.into()));
    let shifts = |before: &str, after: &str, extra: i32| {
        let after = slack(after);
        (-slack(before)..=slack(before)).filter(move |shift| (extra - shift).abs() <= after)
    };
    let matches = |dx: i32, dy: i32| {
        let at = |x: i32, y: i32| read.get((y + dy) as usize)?.chars().nth((x + dx) as usize);
        (0..).zip(&rows).all(|(y, row)| {
            (0..).zip(row.chars()).all(|(x, c)| at(x, y).is_none_or(|read| read == c))
        })
    };
    shifts("left", "right", read[0].len() as i32 - rows[0].len() as i32).any(|dx| {
        shifts("top", "bottom", read.len() as i32 - rows.len() as i32).any(|dy| matches(dx, dy))
    })
}

#[test]
#[ignore = "needs real screenshots, in a folder `screenshots` beside SAOLEI_SAMPLES"]
fn samples_of_other_programs_are_read() {
    let folder = Path::new(&env::var_os("SAOLEI_SAMPLES").unwrap()).with_file_name("screenshots");
    let labels = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let mut wrong = Vec::new();
    for expected in labels.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let name = expected["file"].as_str().unwrap();
        let reading = read(&fs::read(folder.join(name)).unwrap());
        if let Ok(Reading { mines_left: Some(counter), .. }) = reading {
            assert_eq!(expected["mines_left"], counter, "{name}");
        }
        match reading {
            Ok(reading) if agrees(&reading.rows(), &expected) => {
                let cut = Vec::from_iter(reading.cut.names());
                for side in expected["cut"].as_array().unwrap() {
                    assert!(cut.contains(&side.as_str().unwrap()), "{name} has a wall at {side}");
                }
            }
            _ => wrong.push(name.to_owned()),
        }
    }
    let count = labels.lines().count();
    assert!(count > 0 && wrong.is_empty(), "of {count}, these are misread: {wrong:?}");
}
