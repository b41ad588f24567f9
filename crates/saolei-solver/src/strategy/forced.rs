//! Guesses that can never be avoided, so that waiting cannot help and taking them at once can.
//!
//! Two layouts are *twins* if no cell that is safe in both shows a different number. No strategy
//! wins both. So if every layout with a mine at some cell has its own twin without, opening that
//! cell costs nothing, and its number comes free.

use crate::board::{CountingBoard, State};
use crate::count::Counter;

/// No chain of linked 50/50s is followed further than this.
pub(super) const LONGEST_CHAIN: usize = 12;

/// A cell that is in an unavoidable 50/50, or is either safe or in one.
pub(super) fn unavoidable(board: &CountingBoard, counter: &Counter) -> Option<usize> {
    let unwatched = |chain: &Chain| chain.watchers(board).next().is_none();
    pair(board, counter).or_else(|| Chain::all(board, counter).find(unwatched)?.places().next())
}

/// Two cells that hold at most one mine, and that no other cell can tell apart.
fn pair(board: &CountingBoard, counter: &Counter) -> Option<usize> {
    let shielded = |a, b| board.undecided_around(a).all(|c| c == b || board.touches(b, c));
    let layers = counter.trellis.edges.chunk_by(|a, b| a.group == b.group);
    layers.filter(|layer| layer.iter().all(|edge| edge.mines <= 1)).find_map(|layer| {
        let places = counter.frontier.groups[layer[0].group as usize].places;
        places.iter().find(|&a| places.iter().any(|b| a < b && shielded(a, b) && shielded(b, a)))
    })
}

/// Cells that are linked by numbers with one mine in two cells, and so alternate between mine and
/// safe in one of two ways. Both ways take equally many mines.
pub(super) struct Chain {
    /// Each cell, and 1 or -1 for which way makes it a mine.
    cells: [(usize, i32); LONGEST_CHAIN],
    len: usize,
}

impl Chain {
    /// Every chain of more than two cells.
    pub(super) fn all<'a>(
        board: &'a CountingBoard,
        counter: &'a Counter,
    ) -> impl Iterator<Item = Self> + 'a {
        let groups = counter.frontier.groups.iter().filter(|group| group.places.len() == 1);
        groups.filter_map(|group| {
            let mut numbers = group.numbers.iter().map(|number| &counter.frontier.numbers[number]);
            numbers.find(|number| number.room == 2)?;
            Self::starting_at(board, group.places.iter().next()?)
        })
    }

    /// The chain whose first cell in row order is `start`.
    fn starting_at(board: &CountingBoard, start: usize) -> Option<Self> {
        let is_link =
            |&place: &usize| (board.state(place) == State::Open) & (board.room(place) == 2);
        let (mut cells, mut done, mut len) = ([(start, 1); LONGEST_CHAIN], 0, 1);
        while done < len {
            let (place, sign) = cells[done];
            done += 1;
            for link in board.neighbours(place).into_iter().filter(is_link) {
                let other = board.undecided_around(link).find(|&other| other != place)?;
                if other < start {
                    return None;
                }
                if cells[..len].iter().all(|cell| cell.0 != other) {
                    *cells.get_mut(len)? = (other, -sign);
                    len += 1;
                }
            }
        }
        (len > 2 && cells[..len].iter().map(|cell| cell.1).sum::<i32>() == 0)
            .then_some(Self { cells, len })
    }

    pub(super) fn places(&self) -> impl Iterator<Item = usize> + '_ {
        self.cells[..self.len].iter().map(|cell| cell.0)
    }

    /// The cells outside that could tell the two ways apart, unless they are mines, with repeats.
    pub(super) fn watchers<'a>(
        &'a self,
        board: &'a CountingBoard,
    ) -> impl Iterator<Item = usize> + 'a {
        self.places().flat_map(|place| board.neighbours(place)).filter(|&watcher| {
            let seen = self.cells[..self.len].iter().filter(|cell| board.touches(cell.0, watcher));
            !matches!(board.state(watcher), State::Mine | State::Margin)
                && seen.map(|cell| cell.1).sum::<i32>() != 0
                && self.places().all(|place| place != watcher)
        })
    }
}

/// Whether no cell of `region` touches an undecided cell outside it. If its mine count is fixed
/// too, it is a game of its own.
pub(super) fn is_enclosed(board: &CountingBoard, counter: &Counter, region: usize) -> bool {
    let frontier = &counter.frontier;
    let groups = &frontier.regions[region].groups;
    let inside = |place| frontier.group_at(place).is_some_and(|group| groups.contains(&group));
    frontier.places(region).all(|place| board.undecided_around(place).all(inside))
}
