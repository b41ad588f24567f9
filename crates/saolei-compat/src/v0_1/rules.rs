//! `saolei-rules` 0.1.0. Frozen: do not edit.

use saolei_rules as rules;

use crate::is;

fn read_action_reveal(this: &rules::Action) {
    if let rules::Action::Reveal { 0: _0, .. } = this {
        is::<rules::Cell>(_0);
    }
}
fn make_action_reveal(_0: rules::Cell) -> rules::Action {
    rules::Action::Reveal(_0)
}
fn read_action_mark(this: &rules::Action) {
    if let rules::Action::Mark { 0: _0, .. } = this {
        is::<rules::Cell>(_0);
    }
}
fn make_action_mark(_0: rules::Cell) -> rules::Action {
    rules::Action::Mark(_0)
}
fn read_action_chord(this: &rules::Action) {
    if let rules::Action::Chord { 0: _0, .. } = this {
        is::<rules::Cell>(_0);
    }
}
fn make_action_chord(_0: rules::Cell) -> rules::Action {
    rules::Action::Chord(_0)
}
fn match_action(this: rules::Action) {
    match this {
        rules::Action::Reveal { .. } | rules::Action::Mark { .. } | rules::Action::Chord { .. } => {
        }
    }
}
fn action_cell(this: rules::Action) -> rules::Cell {
    rules::Action::cell(this)
}
fn traits_of_action()
where
    rules::Action: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_board_error_size(this: &rules::BoardError) {
    if let rules::BoardError::Size { width, height, .. } = this {
        is::<u32>(width);
        is::<u32>(height);
    }
}
fn make_board_error_size(width: u32, height: u32) -> rules::BoardError {
    rules::BoardError::Size { width, height }
}
fn read_board_error_too_many_mines(this: &rules::BoardError) {
    if let rules::BoardError::TooManyMines { mines, room, .. } = this {
        is::<u32>(mines);
        is::<u32>(room);
    }
}
fn make_board_error_too_many_mines(mines: u32, room: u32) -> rules::BoardError {
    rules::BoardError::TooManyMines { mines, room }
}
fn read_board_error_off_board(this: &rules::BoardError) {
    if let rules::BoardError::OffBoard { 0: _0, .. } = this {
        is::<rules::Cell>(_0);
    }
}
fn make_board_error_off_board(_0: rules::Cell) -> rules::BoardError {
    rules::BoardError::OffBoard(_0)
}
fn read_board_error_repeated_mine(this: &rules::BoardError) {
    if let rules::BoardError::RepeatedMine { 0: _0, .. } = this {
        is::<rules::Cell>(_0);
    }
}
fn make_board_error_repeated_mine(_0: rules::Cell) -> rules::BoardError {
    rules::BoardError::RepeatedMine(_0)
}
fn read_board_error_impossible_number(this: &rules::BoardError) {
    if let rules::BoardError::ImpossibleNumber { cell, number, .. } = this {
        is::<rules::Cell>(cell);
        is::<u8>(number);
    }
}
fn make_board_error_impossible_number(cell: rules::Cell, number: u8) -> rules::BoardError {
    rules::BoardError::ImpossibleNumber { cell, number }
}
fn make_board_error_mismatch() -> rules::BoardError {
    rules::BoardError::Mismatch
}
fn make_board_error_not_alevel() -> rules::BoardError {
    rules::BoardError::NotALevel
}
fn match_board_error(this: rules::BoardError) {
    match this {
        rules::BoardError::Size { .. }
        | rules::BoardError::TooManyMines { .. }
        | rules::BoardError::OffBoard { .. }
        | rules::BoardError::RepeatedMine { .. }
        | rules::BoardError::ImpossibleNumber { .. }
        | rules::BoardError::Mismatch { .. }
        | rules::BoardError::NotALevel { .. }
        | _ => {}
    }
}
fn traits_of_board_error()
where
    rules::BoardError: Clone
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

fn read_cell(this: &rules::Cell) {
    if let rules::Cell { x, y, .. } = this {
        is::<u16>(x);
        is::<u16>(y);
    }
}
fn make_cell(x: u16, y: u16) -> rules::Cell {
    rules::Cell { x, y }
}
const fn cell_new(x: u16, y: u16) -> rules::Cell {
    rules::Cell::new(x, y)
}
fn cell_distance(this: rules::Cell, other: rules::Cell) -> u16 {
    rules::Cell::distance(this, other)
}
fn impl_18_of_cell<T>() {
    fn require<T>()
    where
        rules::Grid<T>: std::ops::Index<rules::Cell, Output = T>,
    {
    }
    require::<T>();
}
fn impl_19_of_cell<T>() {
    fn require<T>()
    where
        rules::Grid<T>: std::ops::IndexMut<rules::Cell>,
    {
    }
    require::<T>();
}
fn traits_of_cell()
where
    rules::Cell: Clone
        + Copy
        + Default
        + Eq
        + Ord
        + PartialEq
        + PartialOrd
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

fn read_clicks(this: &rules::Clicks) {
    if let rules::Clicks { left, right, double, effective, .. } = this {
        is::<u32>(left);
        is::<u32>(right);
        is::<u32>(double);
        is::<u32>(effective);
    }
}
fn clicks_total(this: rules::Clicks) -> u32 {
    rules::Clicks::total(this)
}
fn traits_of_clicks()
where
    rules::Clicks: Clone
        + Copy
        + Default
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

fn clues_new(level: rules::Level) -> rules::Clues {
    rules::Clues::new(level)
}
fn clues_open(
    this: &mut rules::Clues,
    cell: rules::Cell,
    number: u8,
) -> Result<(), rules::BoardError> {
    rules::Clues::open(this, cell, number)
}
fn clues_size(this: &rules::Clues) -> rules::Size {
    rules::Clues::size(this)
}
fn clues_level(this: &rules::Clues) -> rules::Level {
    rules::Clues::level(this)
}
fn clues_number(this: &rules::Clues, cell: rules::Cell) -> Option<u8> {
    rules::Clues::number(this, cell)
}
fn clues_numbers<'this>(this: &'this rules::Clues) -> &'this rules::Grid<Option<u8>> {
    rules::Clues::numbers(this)
}
fn traits_of_clues()
where
    rules::Clues: Clone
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

fn read_event(this: &rules::Event) {
    if let rules::Event { time_ms, input, x, y, .. } = this {
        is::<u32>(time_ms);
        is::<rules::Input>(input);
        is::<i32>(x);
        is::<i32>(y);
    }
}
fn make_event(time_ms: u32, input: rules::Input, x: i32, y: i32) -> rules::Event {
    rules::Event { time_ms, input, x, y }
}
fn event_cell(
    this: &rules::Event,
    size: rules::Size,
    cell_size: std::num::NonZeroU16,
) -> Option<rules::Cell> {
    rules::Event::cell(this, size, cell_size)
}
fn traits_of_event()
where
    rules::Event: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_figures(this: &rules::Figures) {
    if let rules::Figures {
        level,
        time_ms,
        bbbv,
        bbbv_solved,
        openings,
        islands,
        clicks,
        path,
        ..
    } = this
    {
        is::<rules::Level>(level);
        is::<u32>(time_ms);
        is::<u32>(bbbv);
        is::<u32>(bbbv_solved);
        is::<u32>(openings);
        is::<u32>(islands);
        is::<rules::Clicks>(clicks);
        is::<f64>(path);
    }
}
fn figures_bbbv_per_second(this: &rules::Figures) -> Option<f64> {
    rules::Figures::bbbv_per_second(this)
}
fn figures_ioe(this: &rules::Figures) -> Option<f64> {
    rules::Figures::ioe(this)
}
fn figures_correctness(this: &rules::Figures) -> Option<f64> {
    rules::Figures::correctness(this)
}
fn figures_throughput(this: &rules::Figures) -> Option<f64> {
    rules::Figures::throughput(this)
}
fn figures_rqp(this: &rules::Figures) -> Option<f64> {
    rules::Figures::rqp(this)
}
fn figures_stnb(this: &rules::Figures) -> Option<f64> {
    rules::Figures::stnb(this)
}
fn traits_of_figures()
where
    rules::Figures: Clone
        + Copy
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_first_click_opening() -> rules::FirstClick {
    rules::FirstClick::Opening
}
fn make_first_click_safe() -> rules::FirstClick {
    rules::FirstClick::Safe
}
fn match_first_click(this: rules::FirstClick) {
    match this {
        rules::FirstClick::Opening { .. } | rules::FirstClick::Safe { .. } => {}
    }
}
const _: () = assert!(rules::FirstClick::Opening as u8 == 0);
const _: () = assert!(rules::FirstClick::Safe as u8 == 1);
fn first_click_clears(this: rules::FirstClick, start: rules::Cell, cell: rules::Cell) -> bool {
    rules::FirstClick::clears(this, start, cell)
}
fn first_click_room(this: rules::FirstClick, size: rules::Size) -> u32 {
    rules::FirstClick::room(this, size)
}
fn traits_of_first_click()
where
    rules::FirstClick: Clone
        + Copy
        + Default
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn game_new(field: rules::Minefield) -> rules::Game {
    rules::Game::new(field)
}
fn game_replace_minefield(
    this: &mut rules::Game,
    field: rules::Minefield,
) -> Result<(), rules::BoardError> {
    rules::Game::replace_minefield(this, field)
}
fn game_apply(this: &mut rules::Game, action: rules::Action) -> bool {
    rules::Game::apply(this, action)
}
fn game_targets<'this>(
    this: &'this rules::Game,
    action: rules::Action,
) -> impl Iterator<Item = rules::Cell> + 'this {
    rules::Game::targets(this, action)
}
fn game_can_chord(this: &rules::Game, cell: rules::Cell) -> bool {
    rules::Game::can_chord(this, cell)
}
fn game_tile(this: &rules::Game, cell: rules::Cell) -> rules::Tile {
    rules::Game::tile(this, cell)
}
fn game_is_open(this: &rules::Game, cell: rules::Cell) -> bool {
    rules::Game::is_open(this, cell)
}
fn game_flags<'this>(this: &'this rules::Game) -> impl Iterator<Item = rules::Cell> + 'this {
    rules::Game::flags(this)
}
fn game_flag_count(this: &rules::Game) -> u32 {
    rules::Game::flag_count(this)
}
fn game_clues(this: &rules::Game) -> rules::Clues {
    rules::Game::clues(this)
}
fn game_just_opened<'this>(this: &'this rules::Game) -> &'this [rules::Cell] {
    rules::Game::just_opened(this)
}
fn game_minefield<'this>(this: &'this rules::Game) -> &'this rules::Minefield {
    rules::Game::minefield(this)
}
fn game_size(this: &rules::Game) -> rules::Size {
    rules::Game::size(this)
}
fn game_status(this: &rules::Game) -> rules::Status {
    rules::Game::status(this)
}
fn game_score(this: &rules::Game) -> u32 {
    rules::Game::score(this)
}
fn game_question_marks(this: &rules::Game) -> bool {
    rules::Game::question_marks(this)
}
fn game_set_question_marks(this: &mut rules::Game, on: bool) {
    rules::Game::set_question_marks(this, on)
}
fn traits_of_game()
where
    rules::Game: Clone
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn grid_filled<T>(size: rules::Size, value: T) -> rules::Grid<T>
where
    T: Clone,
{
    rules::Grid::filled(size, value)
}
fn grid_from_fn<T>(size: rules::Size, value: impl FnMut(rules::Cell) -> T) -> rules::Grid<T> {
    rules::Grid::from_fn(size, value)
}
fn grid_size<T>(this: &rules::Grid<T>) -> rules::Size {
    rules::Grid::size(this)
}
fn grid_get<'this, T>(this: &'this rules::Grid<T>, cell: rules::Cell) -> Option<&'this T> {
    rules::Grid::get(this, cell)
}
fn grid_as_slice<'this, T>(this: &'this rules::Grid<T>) -> &'this [T] {
    rules::Grid::as_slice(this)
}
fn impl_0_of_grid<T>()
where
    T: Send,
{
    fn require<T>()
    where
        rules::Grid<T>: Send,
    {
    }
    require::<T>();
}
fn impl_1_of_grid<T>()
where
    T: Sync,
{
    fn require<T>()
    where
        rules::Grid<T>: Sync,
    {
    }
    require::<T>();
}
fn impl_4_of_grid<T>()
where
    T: Unpin,
{
    fn require<T>()
    where
        rules::Grid<T>: Unpin,
    {
    }
    require::<T>();
}
fn impl_5_of_grid<T>()
where
    T: std::panic::UnwindSafe,
{
    fn require<T>()
    where
        rules::Grid<T>: std::panic::UnwindSafe,
    {
    }
    require::<T>();
}
fn impl_6_of_grid<T>()
where
    T: std::panic::RefUnwindSafe,
{
    fn require<T>()
    where
        rules::Grid<T>: std::panic::RefUnwindSafe,
    {
    }
    require::<T>();
}
fn impl_7_of_grid<T: std::fmt::Debug>() {
    fn require<T>()
    where
        rules::Grid<T>: std::fmt::Debug,
    {
    }
    require::<T>();
}
fn impl_8_of_grid<T: Clone>() {
    fn require<T>()
    where
        rules::Grid<T>: Clone,
    {
    }
    require::<T>();
}
fn impl_10_of_grid<T: PartialEq>() {
    fn require<T>()
    where
        rules::Grid<T>: PartialEq,
    {
    }
    require::<T>();
}
fn impl_11_of_grid<T: Eq>() {
    fn require<T>()
    where
        rules::Grid<T>: Eq,
    {
    }
    require::<T>();
}
fn impl_12_of_grid<T: std::hash::Hash>() {
    fn require<T>()
    where
        rules::Grid<T>: std::hash::Hash,
    {
    }
    require::<T>();
}
fn impl_13_of_grid<T>() {
    fn require<T>()
    where
        rules::Grid<T>: std::ops::Index<rules::Cell, Output = T>,
    {
    }
    require::<T>();
}
fn impl_14_of_grid<T>() {
    fn require<T>()
    where
        rules::Grid<T>: std::ops::IndexMut<rules::Cell>,
    {
    }
    require::<T>();
}

fn make_held_nothing() -> rules::Held {
    rules::Held::Nothing
}
fn make_held_cell() -> rules::Held {
    rules::Held::Cell
}
fn make_held_block() -> rules::Held {
    rules::Held::Block
}
fn match_held(this: rules::Held) {
    match this {
        rules::Held::Nothing { .. } | rules::Held::Cell { .. } | rules::Held::Block { .. } => {}
    }
}
const _: () = assert!(rules::Held::Nothing as u8 == 0);
const _: () = assert!(rules::Held::Cell as u8 == 1);
const _: () = assert!(rules::Held::Block as u8 == 2);
fn traits_of_held()
where
    rules::Held: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_input_move() -> rules::Input {
    rules::Input::Move
}
fn make_input_left_down() -> rules::Input {
    rules::Input::LeftDown
}
fn make_input_left_up() -> rules::Input {
    rules::Input::LeftUp
}
fn make_input_right_down() -> rules::Input {
    rules::Input::RightDown
}
fn make_input_right_up() -> rules::Input {
    rules::Input::RightUp
}
fn make_input_middle_down() -> rules::Input {
    rules::Input::MiddleDown
}
fn make_input_middle_up() -> rules::Input {
    rules::Input::MiddleUp
}
fn make_input_shift_left_down() -> rules::Input {
    rules::Input::ShiftLeftDown
}
fn make_input_toggle_question_marks() -> rules::Input {
    rules::Input::ToggleQuestionMarks
}
fn make_input_cancel() -> rules::Input {
    rules::Input::Cancel
}
fn make_input_reveal() -> rules::Input {
    rules::Input::Reveal
}
fn make_input_mark() -> rules::Input {
    rules::Input::Mark
}
fn make_input_chord() -> rules::Input {
    rules::Input::Chord
}
fn match_input(this: rules::Input) {
    match this {
        rules::Input::Move { .. }
        | rules::Input::LeftDown { .. }
        | rules::Input::LeftUp { .. }
        | rules::Input::RightDown { .. }
        | rules::Input::RightUp { .. }
        | rules::Input::MiddleDown { .. }
        | rules::Input::MiddleUp { .. }
        | rules::Input::ShiftLeftDown { .. }
        | rules::Input::ToggleQuestionMarks { .. }
        | rules::Input::Cancel { .. }
        | rules::Input::Reveal { .. }
        | rules::Input::Mark { .. }
        | rules::Input::Chord { .. }
        | _ => {}
    }
}
fn traits_of_input()
where
    rules::Input: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

const _: rules::Level = rules::Level::BEGINNER;
const _: rules::Level = rules::Level::INTERMEDIATE;
const _: rules::Level = rules::Level::EXPERT;
fn level_new(size: rules::Size, mines: u32) -> Result<rules::Level, rules::BoardError> {
    rules::Level::new(size, mines)
}
const fn level_size(this: rules::Level) -> rules::Size {
    rules::Level::size(this)
}
const fn level_mines(this: rules::Level) -> u32 {
    rules::Level::mines(this)
}
fn traits_of_level()
where
    rules::Level: Clone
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
        + std::panic::UnwindSafe
        + std::str::FromStr<Err = rules::BoardError>,
{
}

fn minefield_empty(size: rules::Size) -> rules::Minefield {
    rules::Minefield::empty(size)
}
fn minefield_new(
    size: rules::Size,
    mines: impl IntoIterator<Item = rules::Cell>,
) -> Result<rules::Minefield, rules::BoardError> {
    rules::Minefield::new(size, mines)
}
fn minefield_from_fn(
    size: rules::Size,
    is_mine: impl FnMut(rules::Cell) -> bool,
) -> rules::Minefield {
    rules::Minefield::from_fn(size, is_mine)
}
fn minefield_random(
    level: rules::Level,
    start: rules::Cell,
    rule: rules::FirstClick,
    rng: &mut rules::Rng,
) -> Result<rules::Minefield, rules::BoardError> {
    rules::Minefield::random(level, start, rule, rng)
}
fn minefield_size(this: &rules::Minefield) -> rules::Size {
    rules::Minefield::size(this)
}
fn minefield_level(this: &rules::Minefield) -> rules::Level {
    rules::Minefield::level(this)
}
fn minefield_is_mine(this: &rules::Minefield, cell: rules::Cell) -> bool {
    rules::Minefield::is_mine(this, cell)
}
fn minefield_number(this: &rules::Minefield, cell: rules::Cell) -> Option<u8> {
    rules::Minefield::number(this, cell)
}
fn minefield_mines<'this>(
    this: &'this rules::Minefield,
) -> impl Iterator<Item = rules::Cell> + 'this {
    rules::Minefield::mines(this)
}
fn traits_of_minefield()
where
    rules::Minefield: Clone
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

fn read_move(this: &rules::Move) {
    if let rules::Move { action, effective, .. } = this {
        is::<rules::Action>(action);
        is::<bool>(effective);
    }
}
fn traits_of_move()
where
    rules::Move: Clone
        + Copy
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

fn playback_new(game: rules::Game, cell_size: std::num::NonZeroU16) -> rules::Playback {
    rules::Playback::new(game, cell_size)
}
fn playback_peek(this: &rules::Playback, event: rules::Event) -> Option<rules::Action> {
    rules::Playback::peek(this, event)
}
fn playback_feed(this: &mut rules::Playback, event: rules::Event) -> Option<rules::Move> {
    rules::Playback::feed(this, event)
}
fn playback_replace_minefield(
    this: &mut rules::Playback,
    field: rules::Minefield,
) -> Result<(), rules::BoardError> {
    rules::Playback::replace_minefield(this, field)
}
fn playback_game<'this>(this: &'this rules::Playback) -> &'this rules::Game {
    rules::Playback::game(this)
}
fn playback_held(this: &rules::Playback) -> rules::Held {
    rules::Playback::held(this)
}
fn playback_is_released(this: &rules::Playback) -> bool {
    rules::Playback::is_released(this)
}
fn playback_clicks(this: &rules::Playback) -> rules::Clicks {
    rules::Playback::clicks(this)
}
fn playback_path(this: &rules::Playback) -> f64 {
    rules::Playback::path(this)
}
fn playback_start_ms(this: &rules::Playback) -> Option<u32> {
    rules::Playback::start_ms(this)
}
fn playback_time_ms(this: &rules::Playback) -> u32 {
    rules::Playback::time_ms(this)
}
fn playback_figures(this: &rules::Playback) -> rules::Figures {
    rules::Playback::figures(this)
}
fn traits_of_playback()
where
    rules::Playback: Clone
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn progress_new<'a>(shape: &'a rules::Shape) -> rules::Progress<'a> {
    rules::Progress::new(shape)
}
fn progress_open<'a>(this: &mut rules::Progress<'a>, cell: rules::Cell) {
    rules::Progress::open(this, cell)
}
fn progress_solved<'a>(this: &rules::Progress<'a>) -> u32 {
    rules::Progress::solved(this)
}
fn traits_of_progress()
where
    rules::Progress<'static>: Clone
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn read_recording(this: &rules::Recording) {
    if let rules::Recording { minefield, cell_size, question_marks, events, .. } = this {
        is::<rules::Minefield>(minefield);
        is::<std::num::NonZeroU16>(cell_size);
        is::<bool>(question_marks);
        is::<Vec<rules::Event>>(events);
    }
}
const _: std::num::NonZeroU16 = rules::Recording::CLASSIC_CELL;
fn recording_new(minefield: rules::Minefield, events: Vec<rules::Event>) -> rules::Recording {
    rules::Recording::new(minefield, events)
}
fn recording_start(this: &rules::Recording) -> rules::Playback {
    rules::Recording::start(this)
}
fn recording_play(this: &rules::Recording) -> rules::Playback {
    rules::Recording::play(this)
}
fn traits_of_recording()
where
    rules::Recording: Clone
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

fn rng_new(seed: u64) -> rules::Rng {
    rules::Rng::new(seed)
}
fn rng_with_stream(seed: u64, stream: u64) -> rules::Rng {
    rules::Rng::with_stream(seed, stream)
}
fn rng_next_u64(this: &mut rules::Rng) -> u64 {
    rules::Rng::next_u64(this)
}
fn rng_below(this: &mut rules::Rng, bound: u32) -> u32 {
    rules::Rng::below(this, bound)
}
fn rng_unit(this: &mut rules::Rng) -> f64 {
    rules::Rng::unit(this)
}
fn rng_choose<'a, T>(this: &mut rules::Rng, items: &'a mut [T], count: usize) -> &'a [T] {
    rules::Rng::choose(this, items, count)
}
fn traits_of_rng()
where
    rules::Rng: Clone
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn shape_of(field: &rules::Minefield) -> rules::Shape {
    rules::Shape::of(field)
}
fn shape_bbbv(this: &rules::Shape) -> u32 {
    rules::Shape::bbbv(this)
}
fn shape_openings(this: &rules::Shape) -> u32 {
    rules::Shape::openings(this)
}
fn shape_islands(this: &rules::Shape) -> u32 {
    rules::Shape::islands(this)
}
fn traits_of_shape()
where
    rules::Shape: Clone
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

const _: u16 = rules::Size::MAX_SIDE;
fn size_new(width: u32, height: u32) -> Result<rules::Size, rules::BoardError> {
    rules::Size::new(width, height)
}
const fn size_width(this: rules::Size) -> u16 {
    rules::Size::width(this)
}
const fn size_height(this: rules::Size) -> u16 {
    rules::Size::height(this)
}
const fn size_area(this: rules::Size) -> usize {
    rules::Size::area(this)
}
const fn size_contains(this: rules::Size, cell: rules::Cell) -> bool {
    rules::Size::contains(this, cell)
}
const fn size_index(this: rules::Size, cell: rules::Cell) -> usize {
    rules::Size::index(this, cell)
}
const fn size_cell(this: rules::Size, index: usize) -> rules::Cell {
    rules::Size::cell(this, index)
}
fn size_cells(this: rules::Size) -> impl Iterator<Item = rules::Cell> + Clone {
    rules::Size::cells(this)
}
fn size_block(this: rules::Size, cell: rules::Cell) -> impl Iterator<Item = rules::Cell> + Clone {
    rules::Size::block(this, cell)
}
fn size_neighbours(
    this: rules::Size,
    cell: rules::Cell,
) -> impl Iterator<Item = rules::Cell> + Clone {
    rules::Size::neighbours(this, cell)
}
fn traits_of_size()
where
    rules::Size: Clone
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

fn make_status_ready() -> rules::Status {
    rules::Status::Ready
}
fn make_status_playing() -> rules::Status {
    rules::Status::Playing
}
fn make_status_won() -> rules::Status {
    rules::Status::Won
}
fn make_status_lost() -> rules::Status {
    rules::Status::Lost
}
fn match_status(this: rules::Status) {
    match this {
        rules::Status::Ready { .. }
        | rules::Status::Playing { .. }
        | rules::Status::Won { .. }
        | rules::Status::Lost { .. } => {}
    }
}
const _: () = assert!(rules::Status::Ready as u8 == 0);
const _: () = assert!(rules::Status::Playing as u8 == 1);
const _: () = assert!(rules::Status::Won as u8 == 2);
const _: () = assert!(rules::Status::Lost as u8 == 3);
fn status_is_over(this: rules::Status) -> bool {
    rules::Status::is_over(this)
}
fn traits_of_status()
where
    rules::Status: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn make_tile_covered() -> rules::Tile {
    rules::Tile::Covered
}
fn make_tile_flag() -> rules::Tile {
    rules::Tile::Flag
}
fn make_tile_question() -> rules::Tile {
    rules::Tile::Question
}
fn read_tile_open(this: &rules::Tile) {
    if let rules::Tile::Open { 0: _0, .. } = this {
        is::<u8>(_0);
    }
}
fn make_tile_open(_0: u8) -> rules::Tile {
    rules::Tile::Open(_0)
}
fn make_tile_mine() -> rules::Tile {
    rules::Tile::Mine
}
fn make_tile_exploded() -> rules::Tile {
    rules::Tile::Exploded
}
fn make_tile_wrong_flag() -> rules::Tile {
    rules::Tile::WrongFlag
}
fn match_tile(this: rules::Tile) {
    match this {
        rules::Tile::Covered { .. }
        | rules::Tile::Flag { .. }
        | rules::Tile::Question { .. }
        | rules::Tile::Open { .. }
        | rules::Tile::Mine { .. }
        | rules::Tile::Exploded { .. }
        | rules::Tile::WrongFlag { .. } => {}
    }
}
fn traits_of_tile()
where
    rules::Tile: Clone
        + Copy
        + Eq
        + PartialEq
        + Send
        + Sync
        + Unpin
        + std::fmt::Debug
        + std::hash::Hash
        + std::panic::RefUnwindSafe
        + std::panic::UnwindSafe,
{
}

fn greedy_zini(field: &rules::Minefield) -> u32 {
    rules::greedy_zini(field)
}
