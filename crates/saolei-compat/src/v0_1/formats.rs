//! `saolei-formats` 0.1.0. Frozen: do not edit.

use saolei_formats as formats;
use saolei_rules as rules;

use crate::is;

fn read_board(this: &formats::Board) {
    if let formats::Board { minefield, start, format, .. } = this {
        is::<rules::Minefield>(minefield);
        is::<Option<rules::Cell>>(start);
        is::<Option<formats::Format>>(format);
    }
}
fn traits_of_board()
where
    formats::Board: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_document_replays(this: &formats::Document) {
    if let formats::Document::Replays { 0: _0, .. } = this {
        is::<Vec<formats::Replay>>(_0);
    }
}
fn make_document_replays(_0: Vec<formats::Replay>) -> formats::Document {
    formats::Document::Replays(_0)
}
fn read_document_board(this: &formats::Document) {
    if let formats::Document::Board { 0: _0, .. } = this {
        is::<formats::Board>(_0);
    }
}
fn make_document_board(_0: formats::Board) -> formats::Document {
    formats::Document::Board(_0)
}
fn read_document_position(this: &formats::Document) {
    if let formats::Document::Position { 0: _0, .. } = this {
        is::<formats::Position>(_0);
    }
}
fn make_document_position(_0: formats::Position) -> formats::Document {
    formats::Document::Position(_0)
}
fn match_document(this: formats::Document) {
    match this {
        formats::Document::Replays { .. }
        | formats::Document::Board { .. }
        | formats::Document::Position { .. } => {}
    }
}
fn document_format(this: &formats::Document) -> Option<formats::Format> {
    formats::Document::format(this)
}
fn document_minefield(this: &formats::Document) -> Option<rules::Minefield> {
    formats::Document::minefield(this)
}
fn traits_of_document()
where
    formats::Document: Clone
        + From<formats::Position>
        + From<formats::Replay>
        + From<rules::Minefield>
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_fault_empty() -> formats::Fault {
    formats::Fault::Empty
}
fn make_fault_too_large() -> formats::Fault {
    formats::Fault::TooLarge
}
fn make_fault_unknown_format() -> formats::Fault {
    formats::Fault::UnknownFormat
}
fn read_fault_cut_short(this: &formats::Fault) {
    if let formats::Fault::CutShort { 0: _0, .. } = this {
        is::<&'static str>(_0);
    }
}
fn make_fault_cut_short(_0: &'static str) -> formats::Fault {
    formats::Fault::CutShort(_0)
}
fn read_fault_invalid(this: &formats::Fault) {
    if let formats::Fault::Invalid { 0: _0, .. } = this {
        is::<&'static str>(_0);
    }
}
fn make_fault_invalid(_0: &'static str) -> formats::Fault {
    formats::Fault::Invalid(_0)
}
fn read_fault_unsupported(this: &formats::Fault) {
    if let formats::Fault::Unsupported { 0: _0, .. } = this {
        is::<&'static str>(_0);
    }
}
fn make_fault_unsupported(_0: &'static str) -> formats::Fault {
    formats::Fault::Unsupported(_0)
}
fn read_fault_row_length(this: &formats::Fault) {
    if let formats::Fault::RowLength { expected, found, .. } = this {
        is::<usize>(expected);
        is::<usize>(found);
    }
}
fn make_fault_row_length(expected: usize, found: usize) -> formats::Fault {
    formats::Fault::RowLength { expected, found }
}
fn read_fault_row_count(this: &formats::Fault) {
    if let formats::Fault::RowCount { expected, found, .. } = this {
        is::<usize>(expected);
        is::<usize>(found);
    }
}
fn make_fault_row_count(expected: usize, found: usize) -> formats::Fault {
    formats::Fault::RowCount { expected, found }
}
fn read_fault_character(this: &formats::Fault) {
    if let formats::Fault::Character { 0: _0, .. } = this {
        is::<char>(_0);
    }
}
fn make_fault_character(_0: char) -> formats::Fault {
    formats::Fault::Character(_0)
}
fn read_fault_board(this: &formats::Fault) {
    if let formats::Fault::Board { 0: _0, .. } = this {
        is::<rules::BoardError>(_0);
    }
}
fn make_fault_board(_0: rules::BoardError) -> formats::Fault {
    formats::Fault::Board(_0)
}
fn read_fault_link(this: &formats::Fault) {
    if let formats::Fault::Link { 0: _0, .. } = this {
        is::<formats::link::LinkError>(_0);
    }
}
fn make_fault_link(_0: formats::link::LinkError) -> formats::Fault {
    formats::Fault::Link(_0)
}
fn match_fault(this: formats::Fault) {
    match this {
        formats::Fault::Empty { .. }
        | formats::Fault::TooLarge { .. }
        | formats::Fault::UnknownFormat { .. }
        | formats::Fault::CutShort { .. }
        | formats::Fault::Invalid { .. }
        | formats::Fault::Unsupported { .. }
        | formats::Fault::RowLength { .. }
        | formats::Fault::RowCount { .. }
        | formats::Fault::Character { .. }
        | formats::Fault::Board { .. }
        | formats::Fault::Link { .. }
        | _ => {}
    }
}
fn traits_of_fault()
where
    formats::Fault: Clone
        + Eq
        + From<formats::link::LinkError>
        + From<rules::BoardError>
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::error::Error
        + std::fmt::Debug
        + std::fmt::Display
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_format_avf() -> formats::Format {
    formats::Format::Avf
}
fn make_format_rmv() -> formats::Format {
    formats::Format::Rmv
}
fn make_format_mvf() -> formats::Format {
    formats::Format::Mvf
}
fn make_format_evf() -> formats::Format {
    formats::Format::Evf
}
fn make_format_evfs() -> formats::Format {
    formats::Format::Evfs
}
fn make_format_rawvf() -> formats::Format {
    formats::Format::Rawvf
}
fn make_format_mbf() -> formats::Format {
    formats::Format::Mbf
}
fn make_format_abf() -> formats::Format {
    formats::Format::Abf
}
fn make_format_pttacg() -> formats::Format {
    formats::Format::Pttacg
}
fn make_format_tatham() -> formats::Format {
    formats::Format::Tatham
}
fn make_format_mine() -> formats::Format {
    formats::Format::Mine
}
fn match_format(this: formats::Format) {
    match this {
        formats::Format::Avf { .. }
        | formats::Format::Rmv { .. }
        | formats::Format::Mvf { .. }
        | formats::Format::Evf { .. }
        | formats::Format::Evfs { .. }
        | formats::Format::Rawvf { .. }
        | formats::Format::Mbf { .. }
        | formats::Format::Abf { .. }
        | formats::Format::Pttacg { .. }
        | formats::Format::Tatham { .. }
        | formats::Format::Mine { .. }
        | _ => {}
    }
}
fn format_name(this: formats::Format) -> &'static str {
    formats::Format::name(this)
}
fn format_from_file_name(name: &str) -> Option<formats::Format> {
    formats::Format::from_file_name(name)
}
fn traits_of_format()
where
    formats::Format: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::fmt::Display
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_loss_moves() -> formats::Loss {
    formats::Loss::Moves
}
fn make_loss_progress() -> formats::Loss {
    formats::Loss::Progress
}
fn make_loss_start() -> formats::Loss {
    formats::Loss::Start
}
fn make_loss_question_marks() -> formats::Loss {
    formats::Loss::QuestionMarks
}
fn read_loss_time(this: &formats::Loss) {
    if let formats::Loss::Time { written_ms, .. } = this {
        is::<u32>(written_ms);
    }
}
fn make_loss_time(written_ms: u32) -> formats::Loss {
    formats::Loss::Time { written_ms }
}
fn make_loss_name() -> formats::Loss {
    formats::Loss::Name
}
fn make_loss_large_link() -> formats::Loss {
    formats::Loss::LargeLink
}
fn match_loss(this: formats::Loss) {
    match this {
        formats::Loss::Moves { .. }
        | formats::Loss::Progress { .. }
        | formats::Loss::Start { .. }
        | formats::Loss::QuestionMarks { .. }
        | formats::Loss::Time { .. }
        | formats::Loss::Name { .. }
        | formats::Loss::LargeLink { .. }
        | _ => {}
    }
}
fn traits_of_loss()
where
    formats::Loss: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::fmt::Display
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

const _: usize = formats::MAX_FILE_BYTES;

const _: formats::Mode = formats::Mode::STANDARD;
const _: formats::Mode = formats::Mode::UPK;
const _: formats::Mode = formats::Mode::CHEAT;
const _: formats::Mode = formats::Mode::DENSITY;
const _: formats::Mode = formats::Mode::WINDOWS_7;
const _: formats::Mode = formats::Mode::NO_GUESS;
const _: formats::Mode = formats::Mode::FORGIVING;
fn traits_of_mode()
where
    formats::Mode: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::fmt::Display
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_place_byte(this: &formats::Place) {
    if let formats::Place::Byte { 0: _0, .. } = this {
        is::<usize>(_0);
    }
}
fn make_place_byte(_0: usize) -> formats::Place {
    formats::Place::Byte(_0)
}
fn read_place_text(this: &formats::Place) {
    if let formats::Place::Text { line, column, .. } = this {
        is::<usize>(line);
        is::<usize>(column);
    }
}
fn make_place_text(line: usize, column: usize) -> formats::Place {
    formats::Place::Text { line, column }
}
fn match_place(this: formats::Place) {
    match this {
        formats::Place::Byte { .. } | formats::Place::Text { .. } => {}
    }
}
fn traits_of_place()
where
    formats::Place: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::fmt::Display
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_position(this: &formats::Position) {
    if let formats::Position { clues, flags, known_mines, .. } = this {
        is::<rules::Clues>(clues);
        is::<Vec<rules::Cell>>(flags);
        is::<Vec<rules::Cell>>(known_mines);
    }
}
fn position_new(clues: rules::Clues) -> formats::Position {
    formats::Position::new(clues)
}
fn position_from_rows(
    rows: &[impl AsRef<str>],
    mines: u32,
) -> Result<formats::Position, formats::ReadError> {
    formats::Position::from_rows(rows, mines)
}
fn position_place(this: &formats::Position, cell: rules::Cell) -> Option<formats::Place> {
    formats::Position::place(this, cell)
}
fn position_minefield(this: &formats::Position) -> Option<rules::Minefield> {
    formats::Position::minefield(this)
}
fn traits_of_position()
where
    formats::Position: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
    formats::Document: From<formats::Position>,
{
}

fn read_read_error(this: &formats::ReadError) {
    if let formats::ReadError { format, place, fault, .. } = this {
        is::<Option<formats::Format>>(format);
        is::<Option<formats::Place>>(place);
        is::<formats::Fault>(fault);
    }
}
fn impl_12_of_read_error<T: std::convert::Into<formats::Fault>>() {
    fn require<T>()
    where
        formats::ReadError: From<T>,
    {
    }
    require::<T>();
}
fn traits_of_read_error()
where
    formats::ReadError: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::error::Error
        + std::fmt::Debug
        + std::fmt::Display
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn reader_new<'a>() -> formats::Reader<'a> {
    formats::Reader::new()
}
fn reader_gbk<'a>(
    this: formats::Reader<'a>,
    decode: &'a dyn Fn(&[u8]) -> Option<String>,
) -> formats::Reader<'a> {
    formats::Reader::gbk(this, decode)
}
fn reader_lenient<'a>(this: formats::Reader<'a>) -> formats::Reader<'a> {
    formats::Reader::lenient(this)
}
fn reader_read<'a>(
    this: &formats::Reader<'a>,
    bytes: &[u8],
    file_name: Option<&str>,
) -> Result<formats::Document, formats::ReadError> {
    formats::Reader::read(this, bytes, file_name)
}
fn traits_of_reader()
where
    formats::Reader<'static>: Clone + Copy + Default + Unpin,
{
}

fn read_replay(this: &formats::Replay) {
    if let formats::Replay {
        recording,
        time_ms,
        player,
        player_bytes,
        program,
        format,
        version,
        start,
        mode,
        stored_right_clicks,
        ..
    } = this
    {
        is::<rules::Recording>(recording);
        is::<u32>(time_ms);
        is::<String>(player);
        is::<Vec<u8>>(player_bytes);
        is::<String>(program);
        is::<Option<formats::Format>>(format);
        is::<Option<String>>(version);
        is::<Option<formats::StartTime>>(start);
        is::<formats::Mode>(mode);
        is::<Option<u16>>(stored_right_clicks);
    }
}
fn replay_new(
    recording: rules::Recording,
    player: &str,
    start: Option<formats::StartTime>,
) -> formats::Replay {
    formats::Replay::new(recording, player, start)
}
fn replay_figures(this: &formats::Replay) -> rules::Figures {
    formats::Replay::figures(this)
}
fn traits_of_replay()
where
    formats::Replay: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
    formats::Document: From<formats::Replay>,
{
}

fn start_time_from_unix_ms(ms: u64) -> Option<formats::StartTime> {
    formats::StartTime::from_unix_ms(ms)
}
fn start_time_unix_ms(this: formats::StartTime) -> u64 {
    formats::StartTime::unix_ms(this)
}
fn start_time_is_local(this: formats::StartTime) -> bool {
    formats::StartTime::is_local(this)
}
fn traits_of_start_time()
where
    formats::StartTime: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::fmt::Display
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_write_error_read_only(this: &formats::WriteError) {
    if let formats::WriteError::ReadOnly { 0: _0, .. } = this {
        is::<formats::Format>(_0);
    }
}
fn make_write_error_read_only(_0: formats::Format) -> formats::WriteError {
    formats::WriteError::ReadOnly(_0)
}
fn read_write_error_not_areplay(this: &formats::WriteError) {
    if let formats::WriteError::NotAReplay { 0: _0, .. } = this {
        is::<formats::Format>(_0);
    }
}
fn make_write_error_not_areplay(_0: formats::Format) -> formats::WriteError {
    formats::WriteError::NotAReplay(_0)
}
fn read_write_error_not_one_game(this: &formats::WriteError) {
    if let formats::WriteError::NotOneGame { 0: _0, .. } = this {
        is::<usize>(_0);
    }
}
fn make_write_error_not_one_game(_0: usize) -> formats::WriteError {
    formats::WriteError::NotOneGame(_0)
}
fn make_write_error_hidden_mines() -> formats::WriteError {
    formats::WriteError::HiddenMines
}
fn read_write_error_too_large(this: &formats::WriteError) {
    if let formats::WriteError::TooLarge { 0: _0, 1: _1, .. } = this {
        is::<formats::Format>(_0);
        is::<rules::Size>(_1);
    }
}
fn make_write_error_too_large(_0: formats::Format, _1: rules::Size) -> formats::WriteError {
    formats::WriteError::TooLarge(_0, _1)
}
fn make_write_error_cheat_mode() -> formats::WriteError {
    formats::WriteError::CheatMode
}
fn match_write_error(this: formats::WriteError) {
    match this {
        formats::WriteError::ReadOnly { .. }
        | formats::WriteError::NotAReplay { .. }
        | formats::WriteError::NotOneGame { .. }
        | formats::WriteError::HiddenMines { .. }
        | formats::WriteError::TooLarge { .. }
        | formats::WriteError::CheatMode { .. }
        | _ => {}
    }
}
fn traits_of_write_error()
where
    formats::WriteError: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::error::Error
        + std::fmt::Debug
        + std::fmt::Display
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_written(this: &formats::Written) {
    if let formats::Written { bytes, losses, .. } = this {
        is::<Vec<u8>>(bytes);
        is::<Vec<formats::Loss>>(losses);
    }
}
fn traits_of_written()
where
    formats::Written: Clone
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn csv_field(text: &str) -> std::borrow::Cow<'_, str> {
    formats::csv_field(text)
}

fn make_link_link_error_no_board() -> formats::link::LinkError {
    formats::link::LinkError::NoBoard
}
fn make_link_link_error_size() -> formats::link::LinkError {
    formats::link::LinkError::Size
}
fn read_link_link_error_length(this: &formats::link::LinkError) {
    if let formats::link::LinkError::Length { expected, found, .. } = this {
        is::<usize>(expected);
        is::<usize>(found);
    }
}
fn make_link_link_error_length(expected: usize, found: usize) -> formats::link::LinkError {
    formats::link::LinkError::Length { expected, found }
}
fn read_link_link_error_digit(this: &formats::link::LinkError) {
    if let formats::link::LinkError::Digit { 0: _0, .. } = this {
        is::<usize>(_0);
    }
}
fn make_link_link_error_digit(_0: usize) -> formats::link::LinkError {
    formats::link::LinkError::Digit(_0)
}
fn match_link_link_error(this: formats::link::LinkError) {
    match this {
        formats::link::LinkError::NoBoard { .. }
        | formats::link::LinkError::Size { .. }
        | formats::link::LinkError::Length { .. }
        | formats::link::LinkError::Digit { .. }
        | _ => {}
    }
}
fn traits_of_link_link_error()
where
    formats::link::LinkError: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::error::Error
        + std::fmt::Debug
        + std::fmt::Display
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
    formats::Fault: From<formats::link::LinkError>,
{
}

fn link_parse(text: &str) -> Result<rules::Minefield, formats::link::LinkError> {
    formats::link::parse(text)
}

fn link_write(field: &rules::Minefield) -> String {
    formats::link::write(field)
}

fn read(bytes: &[u8], file_name: Option<&str>) -> Result<formats::Document, formats::ReadError> {
    formats::read(bytes, file_name)
}

fn write(
    document: &formats::Document,
    format: formats::Format,
) -> Result<formats::Written, formats::WriteError> {
    formats::write(document, format)
}
