//! `saolei-formats` 0.1.1. Frozen: do not edit.

use saolei_rules as rules;
use saolei_formats as formats;

use crate::is;

fn board_new(minefield: rules::Minefield, start: Option<rules::Cell>) -> formats::Board { formats::Board::new(minefield, start) }
fn make_cause_cut_in_header() -> formats::Cause { formats::Cause::CutInHeader }
fn make_cause_cut_before_board() -> formats::Cause { formats::Cause::CutBeforeBoard }
fn make_cause_cut_in_details() -> formats::Cause { formats::Cause::CutInDetails }
fn make_cause_cut_in_result() -> formats::Cause { formats::Cause::CutInResult }
fn make_cause_cut_in_program() -> formats::Cause { formats::Cause::CutInProgram }
fn make_cause_cut_in_player() -> formats::Cause { formats::Cause::CutInPlayer }
fn make_cause_cut_in_name() -> formats::Cause { formats::Cause::CutInName }
fn make_cause_cut_in_board() -> formats::Cause { formats::Cause::CutInBoard }
fn make_cause_cut_in_mines() -> formats::Cause { formats::Cause::CutInMines }
fn make_cause_cut_in_flags() -> formats::Cause { formats::Cause::CutInFlags }
fn make_cause_cut_in_properties() -> formats::Cause { formats::Cause::CutInProperties }
fn make_cause_cut_in_extensions() -> formats::Cause { formats::Cause::CutInExtensions }
fn make_cause_cut_in_events() -> formats::Cause { formats::Cause::CutInEvents }
fn make_cause_cut_in_games() -> formats::Cause { formats::Cause::CutInGames }
fn make_cause_cut_in_checksum() -> formats::Cause { formats::Cause::CutInChecksum }
fn make_cause_cut_in_trailer() -> formats::Cause { formats::Cause::CutInTrailer }
fn make_cause_event_code() -> formats::Cause { formats::Cause::EventCode }
fn make_cause_event_line() -> formats::Cause { formats::Cause::EventLine }
fn make_cause_cell_size() -> formats::Cause { formats::Cause::CellSize }
fn make_cause_square_size() -> formats::Cause { formats::Cause::SquareSize }
fn make_cause_mine_count() -> formats::Cause { formats::Cause::MineCount }
fn make_cause_extra_bytes() -> formats::Cause { formats::Cause::ExtraBytes }
fn make_cause_arbiter_level() -> formats::Cause { formats::Cause::ArbiterLevel }
fn make_cause_rmv_signature() -> formats::Cause { formats::Cause::RmvSignature }
fn make_cause_not_anumber() -> formats::Cause { formats::Cause::NotANumber }
fn make_cause_no_size() -> formats::Cause { formats::Cause::NoSize }
fn make_cause_board_row() -> formats::Cause { formats::Cause::BoardRow }
fn make_cause_position_header() -> formats::Cause { formats::Cause::PositionHeader }
fn make_cause_game_id() -> formats::Cause { formats::Cause::GameId }
fn make_cause_seed() -> formats::Cause { formats::Cause::Seed }
fn make_cause_first_click() -> formats::Cause { formats::Cause::FirstClick }
fn make_cause_hex_digits() -> formats::Cause { formats::Cause::HexDigits }
fn make_cause_many_events() -> formats::Cause { formats::Cause::ManyEvents }
fn make_cause_many_games() -> formats::Cause { formats::Cause::ManyGames }
fn make_cause_long_header() -> formats::Cause { formats::Cause::LongHeader }
fn make_cause_evf_version() -> formats::Cause { formats::Cause::EvfVersion }
fn make_cause_evfs_version() -> formats::Cause { formats::Cause::EvfsVersion }
fn make_cause_rmv_version() -> formats::Cause { formats::Cause::RmvVersion }
fn make_cause_clone_release() -> formats::Cause { formats::Cause::CloneRelease }
fn make_cause_free_sweeper() -> formats::Cause { formats::Cause::FreeSweeper }
fn make_cause_recursive() -> formats::Cause { formats::Cause::Recursive }
fn make_cause_other_rules() -> formats::Cause { formats::Cause::OtherRules }
fn make_cause_not_aposition() -> formats::Cause { formats::Cause::NotAPosition }
fn make_cause_saved_game() -> formats::Cause { formats::Cause::SavedGame }
fn make_cause_other_puzzle() -> formats::Cause { formats::Cause::OtherPuzzle }
fn make_cause_no_moves() -> formats::Cause { formats::Cause::NoMoves }
fn make_cause_two_totals() -> formats::Cause { formats::Cause::TwoTotals }
fn make_cause_cut_sides() -> formats::Cause { formats::Cause::CutSides }
fn make_cause_may_be_crop() -> formats::Cause { formats::Cause::MayBeCrop }
fn make_cause_long_text() -> formats::Cause { formats::Cause::LongText }
fn make_cause_challenge_cut() -> formats::Cause { formats::Cause::ChallengeCut }
fn make_cause_challenge_altered() -> formats::Cause { formats::Cause::ChallengeAltered }
fn make_cause_challenge_invalid() -> formats::Cause { formats::Cause::ChallengeInvalid }
fn make_cause_challenge_version() -> formats::Cause { formats::Cause::ChallengeVersion }
fn match_cause(this: formats::Cause){ match this { formats::Cause::CutInHeader { .. } | formats::Cause::CutBeforeBoard { .. } | formats::Cause::CutInDetails { .. } | formats::Cause::CutInResult { .. } | formats::Cause::CutInProgram { .. } | formats::Cause::CutInPlayer { .. } | formats::Cause::CutInName { .. } | formats::Cause::CutInBoard { .. } | formats::Cause::CutInMines { .. } | formats::Cause::CutInFlags { .. } | formats::Cause::CutInProperties { .. } | formats::Cause::CutInExtensions { .. } | formats::Cause::CutInEvents { .. } | formats::Cause::CutInGames { .. } | formats::Cause::CutInChecksum { .. } | formats::Cause::CutInTrailer { .. } | formats::Cause::EventCode { .. } | formats::Cause::EventLine { .. } | formats::Cause::CellSize { .. } | formats::Cause::SquareSize { .. } | formats::Cause::MineCount { .. } | formats::Cause::ExtraBytes { .. } | formats::Cause::ArbiterLevel { .. } | formats::Cause::RmvSignature { .. } | formats::Cause::NotANumber { .. } | formats::Cause::NoSize { .. } | formats::Cause::BoardRow { .. } | formats::Cause::PositionHeader { .. } | formats::Cause::GameId { .. } | formats::Cause::Seed { .. } | formats::Cause::FirstClick { .. } | formats::Cause::HexDigits { .. } | formats::Cause::ManyEvents { .. } | formats::Cause::ManyGames { .. } | formats::Cause::LongHeader { .. } | formats::Cause::EvfVersion { .. } | formats::Cause::EvfsVersion { .. } | formats::Cause::RmvVersion { .. } | formats::Cause::CloneRelease { .. } | formats::Cause::FreeSweeper { .. } | formats::Cause::Recursive { .. } | formats::Cause::OtherRules { .. } | formats::Cause::NotAPosition { .. } | formats::Cause::SavedGame { .. } | formats::Cause::OtherPuzzle { .. } | formats::Cause::NoMoves { .. } | formats::Cause::TwoTotals { .. } | formats::Cause::CutSides { .. } | formats::Cause::MayBeCrop { .. } | formats::Cause::LongText { .. } | formats::Cause::ChallengeCut { .. } | formats::Cause::ChallengeAltered { .. } | formats::Cause::ChallengeInvalid { .. } | formats::Cause::ChallengeVersion { .. } | _ => {} } }
const _: & [formats::Cause] = formats::Cause::ALL;
fn cause_name(this: formats::Cause) -> &'static str { formats::Cause::name(this) }
fn traits_of_cause() where formats::Cause: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe, formats::ReadError: From<formats::Cause> {}
const _: formats::Count = formats::Count::ZERO;
const fn count_new(number: u8) -> Option<formats::Count> { formats::Count::new(number) }
const fn count_get(this: formats::Count) -> u8 { formats::Count::get(this) }
fn traits_of_count() where formats::Count: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_fault_ambiguous(this: &formats::Fault){ if let formats::Fault::Ambiguous { symbol,meanings, .. } = this { is::<formats::Symbol>(symbol);is::<[formats::Sign; 2]>(meanings); } }
fn make_fault_ambiguous(symbol: formats::Symbol, meanings: [formats::Sign; 2]) -> formats::Fault { formats::Fault::Ambiguous{ symbol,meanings, } }
fn match_fault(this: formats::Fault){ match this { formats::Fault::Empty { .. } | formats::Fault::TooLarge { .. } | formats::Fault::UnknownFormat { .. } | formats::Fault::CutShort { .. } | formats::Fault::Invalid { .. } | formats::Fault::Unsupported { .. } | formats::Fault::RowLength { .. } | formats::Fault::RowCount { .. } | formats::Fault::Character { .. } | formats::Fault::Ambiguous { .. } | formats::Fault::Board { .. } | formats::Fault::Link { .. } | _ => {} } }
fn make_format_challenge() -> formats::Format { formats::Format::Challenge }
fn match_format(this: formats::Format){ match this { formats::Format::Avf { .. } | formats::Format::Rmv { .. } | formats::Format::Mvf { .. } | formats::Format::Evf { .. } | formats::Format::Evfs { .. } | formats::Format::Rawvf { .. } | formats::Format::Mbf { .. } | formats::Format::Abf { .. } | formats::Format::Pttacg { .. } | formats::Format::Tatham { .. } | formats::Format::Mine { .. } | formats::Format::Challenge { .. } | _ => {} } }
fn traits_of_format() where formats::Format: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = formats::ParseError> {}
fn make_loss_program() -> formats::Loss { formats::Loss::Program }
fn make_loss_local_time() -> formats::Loss { formats::Loss::LocalTime }
fn read_loss_path(this: &formats::Loss){ if let formats::Loss::Path { written_px, .. } = this { is::<u32>(written_px); } }
fn make_loss_path(written_px: u32) -> formats::Loss { formats::Loss::Path{ written_px, } }
fn read_loss_effective(this: &formats::Loss){ if let formats::Loss::Effective { written, .. } = this { is::<u32>(written); } }
fn make_loss_effective(written: u32) -> formats::Loss { formats::Loss::Effective{ written, } }
fn make_loss_stored_right_clicks() -> formats::Loss { formats::Loss::StoredRightClicks }
fn make_loss_early_clicks() -> formats::Loss { formats::Loss::EarlyClicks }
fn make_loss_zero_chord() -> formats::Loss { formats::Loss::ZeroChord }
fn match_loss(this: formats::Loss){ match this { formats::Loss::Moves { .. } | formats::Loss::Progress { .. } | formats::Loss::Start { .. } | formats::Loss::QuestionMarks { .. } | formats::Loss::Time { .. } | formats::Loss::Name { .. } | formats::Loss::LargeLink { .. } | formats::Loss::Program { .. } | formats::Loss::LocalTime { .. } | formats::Loss::Path { .. } | formats::Loss::Effective { .. } | formats::Loss::StoredRightClicks { .. } | formats::Loss::EarlyClicks { .. } | formats::Loss::ZeroChord { .. } | _ => {} } }
const _: formats::Mode = formats::Mode::KABOOM;
const _: formats::Mode = formats::Mode::FAIR;
const fn mode_from_code(code: u16) -> formats::Mode { formats::Mode::from_code(code) }
const fn mode_code(this: formats::Mode) -> u16 { formats::Mode::code(this) }
fn traits_of_mode() where formats::Mode: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = formats::ParseError> {}
fn make_parse_error_not_aformat() -> formats::ParseError { formats::ParseError::NotAFormat }
fn make_parse_error_not_amode() -> formats::ParseError { formats::ParseError::NotAMode }
fn make_parse_error_not_atime() -> formats::ParseError { formats::ParseError::NotATime }
fn match_parse_error(this: formats::ParseError){ match this { formats::ParseError::NotAFormat { .. } | formats::ParseError::NotAMode { .. } | formats::ParseError::NotATime { .. } | _ => {} } }
fn traits_of_parse_error() where formats::ParseError: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_position(this: &formats::Position){ if let formats::Position { clues,flags,known_mines,start, .. } = this { is::<rules::Clues>(clues);is::<Vec<rules::Cell>>(flags);is::<Vec<rules::Cell>>(known_mines);is::<Option<rules::Cell>>(start); } }
fn traits_of_position() where formats::Position: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe, formats::Document: From<formats::Position>, formats::Sketch: From<&'static formats::Position>, formats::Reading: From<formats::Position> {}
fn read_read_error(this: &formats::ReadError){ if let formats::ReadError { format,place,fault,cause, .. } = this { is::<Option<formats::Format>>(format);is::<Option<formats::Place>>(place);is::<formats::Fault>(fault);is::<Option<formats::Cause>>(cause); } }
fn impl_13_of_read_error<T: std::convert::Into<formats::Fault>>() { fn require<T>() where formats::ReadError: From<T> {} require::<T>(); }
fn traits_of_read_error() where formats::ReadError: Clone + Eq + From<formats::Cause> + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn reader_decode<'a, 't>(this: & formats::Reader<'a>, bytes: &'t [u8]) -> std::borrow::Cow<'t, str> { formats::Reader::decode(this, bytes) }
fn reader_cut(this: formats::Reader<'_>, sides: rules::Sides) -> formats::Reader<'_> { formats::Reader::cut(this, sides) }
fn reader_whole(this: formats::Reader<'_>) -> formats::Reader<'_> { formats::Reader::whole(this) }
fn reader_read_position(this: & formats::Reader<'_>, bytes: & [u8], mines: Option<u32>, fits: & dyn Fn(& formats::Sketch) -> bool) -> Result<formats::Reading, formats::ReadError> { formats::Reader::read_position(this, bytes, mines, fits) }
fn read_reading(this: &formats::Reading){ if let formats::Reading { sketch,remarks, .. } = this { is::<formats::Sketch>(sketch);is::<Vec<formats::Remark>>(remarks); } }
fn reading_place(this: & formats::Reading, cell: rules::Cell) -> Option<formats::Place> { formats::Reading::place(this, cell) }
fn traits_of_reading() where formats::Reading: Clone + Eq + From<formats::Position> + From<formats::Sketch> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_remark_meaning(this: &formats::Remark){ if let formats::Remark::Meaning { symbol,sign, .. } = this { is::<formats::Symbol>(symbol);is::<formats::Sign>(sign); } }
fn make_remark_meaning(symbol: formats::Symbol, sign: formats::Sign) -> formats::Remark { formats::Remark::Meaning{ symbol,sign, } }
fn make_remark_breaks_rules() -> formats::Remark { formats::Remark::BreaksRules }
fn read_remark_skipped(this: &formats::Remark){ if let formats::Remark::Skipped { line, .. } = this { is::<u32>(line); } }
fn make_remark_skipped(line: u32) -> formats::Remark { formats::Remark::Skipped{ line, } }
fn make_remark_labels() -> formats::Remark { formats::Remark::Labels }
fn make_remark_height_first() -> formats::Remark { formats::Remark::HeightFirst }
fn read_remark_prose(this: &formats::Remark){ if let formats::Remark::Prose { line, .. } = this { is::<u32>(line); } }
fn make_remark_prose(line: u32) -> formats::Remark { formats::Remark::Prose{ line, } }
fn read_remark_counter(this: &formats::Remark){ if let formats::Remark::Counter { total, .. } = this { is::<u32>(total); } }
fn make_remark_counter(total: u32) -> formats::Remark { formats::Remark::Counter{ total, } }
fn read_remark_header(this: &formats::Remark){ if let formats::Remark::Header { line, .. } = this { is::<u32>(line); } }
fn make_remark_header(line: u32) -> formats::Remark { formats::Remark::Header{ line, } }
fn read_remark_row(this: &formats::Remark){ if let formats::Remark::Row { line, .. } = this { is::<u32>(line); } }
fn make_remark_row(line: u32) -> formats::Remark { formats::Remark::Row{ line, } }
fn make_remark_no_labels() -> formats::Remark { formats::Remark::NoLabels }
fn make_remark_crop() -> formats::Remark { formats::Remark::Crop }
fn make_remark_spoilers_covered() -> formats::Remark { formats::Remark::SpoilersCovered }
fn make_remark_spoilers_shown() -> formats::Remark { formats::Remark::SpoilersShown }
fn match_remark(this: formats::Remark){ match this { formats::Remark::Meaning { .. } | formats::Remark::BreaksRules { .. } | formats::Remark::Skipped { .. } | formats::Remark::Labels { .. } | formats::Remark::HeightFirst { .. } | formats::Remark::Prose { .. } | formats::Remark::Counter { .. } | formats::Remark::Header { .. } | formats::Remark::Row { .. } | formats::Remark::NoLabels { .. } | formats::Remark::Crop { .. } | formats::Remark::SpoilersCovered { .. } | formats::Remark::SpoilersShown { .. } | _ => {} } }
fn traits_of_remark() where formats::Remark: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn traits_of_replay() where formats::Replay: Clone + Eq + From<formats::challenge::Attempt> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe, formats::challenge::Attempt: From<formats::Replay>, formats::Document: From<formats::Replay> {}
fn read_sign_number(this: &formats::Sign){ if let formats::Sign::Number { 0: _0, .. } = this { is::<formats::Count>(_0); } }
fn make_sign_number(_0: formats::Count) -> formats::Sign { formats::Sign::Number(_0) }
fn make_sign_covered() -> formats::Sign { formats::Sign::Covered }
fn make_sign_flag() -> formats::Sign { formats::Sign::Flag }
fn make_sign_mine() -> formats::Sign { formats::Sign::Mine }
fn make_sign_safe() -> formats::Sign { formats::Sign::Safe }
fn match_sign(this: formats::Sign){ match this { formats::Sign::Number { .. } | formats::Sign::Covered { .. } | formats::Sign::Flag { .. } | formats::Sign::Mine { .. } | formats::Sign::Safe { .. } | _ => {} } }
const fn sign_open(number: u8) -> formats::Sign { formats::Sign::open(number) }
fn sign_to_char(this: formats::Sign) -> char { formats::Sign::to_char(this) }
fn sign_from_char(c: char) -> Option<formats::Sign> { formats::Sign::from_char(c) }
fn traits_of_sign() where formats::Sign: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn read_sketch(this: &formats::Sketch){ if let formats::Sketch { signs,mines,cut, .. } = this { is::<rules::Grid<formats::Sign>>(signs);is::<Option<u32>>(mines);is::<rules::Sides>(cut); } }
fn sketch_from_fn(size: rules::Size, sign: impl FnMut(rules::Cell) -> formats::Sign) -> formats::Sketch { formats::Sketch::from_fn(size, sign) }
fn sketch_from_rows(rows: & [impl AsRef<str>]) -> Result<formats::Sketch, formats::ReadError> { formats::Sketch::from_rows(rows) }
fn sketch_size(this: & formats::Sketch) -> rules::Size { formats::Sketch::size(this) }
fn sketch_rows(this: & formats::Sketch) -> Vec<String> { formats::Sketch::rows(this) }
fn sketch_cells<'this>(this: &'this formats::Sketch, sign: formats::Sign) -> impl Iterator<Item = rules::Cell> + 'this { formats::Sketch::cells(this, sign) }
fn sketch_position(this: & formats::Sketch) -> Option<formats::Position> { formats::Sketch::position(this) }
fn traits_of_sketch() where formats::Sketch: Clone + Eq + From<&'static formats::Position> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe, formats::Reading: From<formats::Sketch> {}
fn start_time_to_utc(this: formats::StartTime, offset_minutes: i32) -> Option<formats::StartTime> { formats::StartTime::to_utc(this, offset_minutes) }
fn traits_of_start_time() where formats::StartTime: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = formats::ParseError> {}
fn make_symbol_blank() -> formats::Symbol { formats::Symbol::Blank }
fn read_symbol_character(this: &formats::Symbol){ if let formats::Symbol::Character { 0: _0, .. } = this { is::<char>(_0); } }
fn make_symbol_character(_0: char) -> formats::Symbol { formats::Symbol::Character(_0) }
fn read_symbol_code(this: &formats::Symbol){ if let formats::Symbol::Code { 0: _0, .. } = this { is::<i8>(_0); } }
fn make_symbol_code(_0: i8) -> formats::Symbol { formats::Symbol::Code(_0) }
fn match_symbol(this: formats::Symbol){ match this { formats::Symbol::Blank { .. } | formats::Symbol::Character { .. } | formats::Symbol::Code { .. } | _ => {} } }
fn traits_of_symbol() where formats::Symbol: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn make_write_error_no_start() -> formats::WriteError { formats::WriteError::NoStart }
fn make_write_error_too_many_clicks() -> formats::WriteError { formats::WriteError::TooManyClicks }
fn make_write_error_other_board() -> formats::WriteError { formats::WriteError::OtherBoard }
fn match_write_error(this: formats::WriteError){ match this { formats::WriteError::ReadOnly { .. } | formats::WriteError::NotAReplay { .. } | formats::WriteError::NotOneGame { .. } | formats::WriteError::HiddenMines { .. } | formats::WriteError::TooLarge { .. } | formats::WriteError::CheatMode { .. } | formats::WriteError::NoStart { .. } | formats::WriteError::TooManyClicks { .. } | formats::WriteError::OtherBoard { .. } | _ => {} } }
fn read_challenge_attempt(this: &formats::challenge::Attempt){ if let formats::challenge::Attempt { recording,time_ms,player,mode,earlier_tries, .. } = this { is::<rules::Recording>(recording);is::<u32>(time_ms);is::<String>(player);is::<formats::Mode>(mode);is::<u32>(earlier_tries); } }
fn challenge_attempt_new(recording: rules::Recording, time_ms: u32, player: impl std::convert::Into<String>, mode: formats::Mode) -> formats::challenge::Attempt { formats::challenge::Attempt::new(recording, time_ms, player, mode) }
fn challenge_attempt_start(this: & formats::challenge::Attempt) -> Option<rules::Cell> { formats::challenge::Attempt::start(this) }
fn traits_of_challenge_attempt() where formats::challenge::Attempt: Clone + Eq + From<formats::Replay> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe, formats::Replay: From<formats::challenge::Attempt> {}
fn read_challenge_challenge(this: &formats::challenge::Challenge){ if let formats::challenge::Challenge { game,answers,score,series,no_guess, .. } = this { is::<formats::challenge::Attempt>(game);is::<Option<formats::challenge::Attempt>>(answers);is::<formats::challenge::Score>(score);is::<Option<u32>>(series);is::<bool>(no_guess); } }
fn challenge_challenge_new(game: formats::challenge::Attempt) -> formats::challenge::Challenge { formats::challenge::Challenge::new(game) }
fn traits_of_challenge_challenge() where formats::challenge::Challenge: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
const _: usize = formats::challenge::LONGEST_LINK;
const _: usize = formats::challenge::LONGEST_NAME;
fn read_challenge_score(this: &formats::challenge::Score){ if let formats::challenge::Score { won,lost,drawn, .. } = this { is::<u32>(won);is::<u32>(lost);is::<u32>(drawn); } }
fn make_challenge_score(won: u32, lost: u32, drawn: u32) -> formats::challenge::Score { formats::challenge::Score{ won,lost,drawn, } }
fn challenge_score_reversed(this: formats::challenge::Score) -> formats::challenge::Score { formats::challenge::Score::reversed(this) }
fn traits_of_challenge_score() where formats::challenge::Score: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
fn challenge_address(base: & str, code: & str) -> String { formats::challenge::address(base, code) }
fn challenge_find(text: impl AsRef<[u8]>) -> Result<String, formats::ReadError> { formats::challenge::find(text) }
fn challenge_parse(text: impl AsRef<[u8]>) -> Result<formats::challenge::Challenge, formats::ReadError> { formats::challenge::parse(text) }
fn challenge_write(challenge: & formats::challenge::Challenge) -> Result<String, formats::WriteError> { formats::challenge::write(challenge) }
fn make_link_link_error_start() -> formats::link::LinkError { formats::link::LinkError::Start }
fn read_link_link_error_start_off_board(this: &formats::link::LinkError){ if let formats::link::LinkError::StartOffBoard { 0: _0, .. } = this { is::<rules::Cell>(_0); } }
fn make_link_link_error_start_off_board(_0: rules::Cell) -> formats::link::LinkError { formats::link::LinkError::StartOffBoard(_0) }
fn read_link_link_error_start_on_mine(this: &formats::link::LinkError){ if let formats::link::LinkError::StartOnMine { 0: _0, .. } = this { is::<rules::Cell>(_0); } }
fn make_link_link_error_start_on_mine(_0: rules::Cell) -> formats::link::LinkError { formats::link::LinkError::StartOnMine(_0) }
fn match_link_link_error(this: formats::link::LinkError){ match this { formats::link::LinkError::NoBoard { .. } | formats::link::LinkError::Size { .. } | formats::link::LinkError::Length { .. } | formats::link::LinkError::Digit { .. } | formats::link::LinkError::Start { .. } | formats::link::LinkError::StartOffBoard { .. } | formats::link::LinkError::StartOnMine { .. } | _ => {} } }
fn link_parse_board(text: & str) -> Result<(rules::Minefield,Option<rules::Cell>,), formats::link::LinkError> { formats::link::parse_board(text) }
fn link_write_board(field: & rules::Minefield, start: Option<rules::Cell>) -> String { formats::link::write_board(field, start) }
