//! `saolei-scan` 0.1.1. Frozen: do not edit.

use saolei_rules as rules;
use saolei_scan as scan;

use crate::is;

fn read_face_open(this: &scan::Face){ if let scan::Face::Open { 0: _0, .. } = this { is::<u8>(_0); } }
fn make_face_open(_0: u8) -> scan::Face { scan::Face::Open(_0) }
fn make_face_covered() -> scan::Face { scan::Face::Covered }
fn make_face_flag() -> scan::Face { scan::Face::Flag }
fn match_face(this: scan::Face){ match this { scan::Face::Open { .. } | scan::Face::Covered { .. } | scan::Face::Flag { .. } | _ => {} } }
fn face_symbol(this: scan::Face) -> char { scan::Face::symbol(this) }
fn traits_of_face() where scan::Face: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_lattice(this: &scan::Lattice){ if let scan::Lattice { left,top,pitch_x,pitch_y,columns,rows, .. } = this { is::<f32>(left);is::<f32>(top);is::<f32>(pitch_x);is::<f32>(pitch_y);is::<u16>(columns);is::<u16>(rows); } }
fn lattice_new(origin: [f32; 2], pitch: [f32; 2], columns: u16, rows: u16) -> scan::Lattice { scan::Lattice::new(origin, pitch, columns, rows) }
fn traits_of_lattice() where scan::Lattice: Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
const _: usize = scan::MAX_FILE_BYTES;
const _: u64 = scan::MAX_PIXELS;
fn picture_from_rgba(width: u32, height: u32, rgba: & [u8]) -> Result<scan::Picture, scan::ScanError> { scan::Picture::from_rgba(width, height, rgba) }
fn picture_width(this: & scan::Picture) -> u32 { scan::Picture::width(this) }
fn picture_height(this: & scan::Picture) -> u32 { scan::Picture::height(this) }
fn traits_of_picture() where scan::Picture: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_reading(this: &scan::Reading){ if let scan::Reading { lattice,cells,doubtful,groups,cut,unframed,presumed,mines_left,shown_mines, .. } = this { is::<scan::Lattice>(lattice);is::<rules::Grid<scan::Face>>(cells);is::<Vec<rules::Cell>>(doubtful);is::<rules::Grid<u32>>(groups);is::<rules::Sides>(cut);is::<rules::Sides>(unframed);is::<rules::Sides>(presumed);is::<Option<i32>>(mines_left);is::<Vec<rules::Cell>>(shown_mines); } }
fn reading_size(this: & scan::Reading) -> rules::Size { scan::Reading::size(this) }
fn reading_rows(this: & scan::Reading) -> Vec<String> { scan::Reading::rows(this) }
fn reading_total_mines(this: & scan::Reading) -> Option<u32> { scan::Reading::total_mines(this) }
fn traits_of_reading() where scan::Reading: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_scan_error_not_apicture() -> scan::ScanError { scan::ScanError::NotAPicture }
fn make_scan_error_damaged() -> scan::ScanError { scan::ScanError::Damaged }
fn make_scan_error_file_too_large() -> scan::ScanError { scan::ScanError::FileTooLarge }
fn read_scan_error_too_many_pixels(this: &scan::ScanError){ if let scan::ScanError::TooManyPixels { width,height, .. } = this { is::<u32>(width);is::<u32>(height); } }
fn make_scan_error_too_many_pixels(width: u32, height: u32) -> scan::ScanError { scan::ScanError::TooManyPixels{ width,height, } }
fn make_scan_error_bad_pixels() -> scan::ScanError { scan::ScanError::BadPixels }
fn make_scan_error_no_board() -> scan::ScanError { scan::ScanError::NoBoard }
fn make_scan_error_bad_lattice() -> scan::ScanError { scan::ScanError::BadLattice }
fn match_scan_error(this: scan::ScanError){ match this { scan::ScanError::NotAPicture { .. } | scan::ScanError::Damaged { .. } | scan::ScanError::FileTooLarge { .. } | scan::ScanError::TooManyPixels { .. } | scan::ScanError::BadPixels { .. } | scan::ScanError::NoBoard { .. } | scan::ScanError::BadLattice { .. } | _ => {} } }
fn traits_of_scan_error() where scan::ScanError: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn is_picture(bytes: & [u8]) -> bool { scan::is_picture(bytes) }
fn scan(picture: & scan::Picture) -> Result<scan::Reading, scan::ScanError> { scan::scan(picture) }
fn scan_grid(picture: & scan::Picture, lattice: scan::Lattice) -> Result<scan::Reading, scan::ScanError> { scan::scan_grid(picture, lattice) }
