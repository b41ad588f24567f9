//! Readers and writers for Minesweeper replays, boards and positions.
