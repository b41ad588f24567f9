//! The board that odds are counted on and guesses are chosen from.
//!
//! It applies the one-number rule as it changes, and keeps no reasons. The look-ahead loads, copies
//! and scans it thousands of times a game, so each field is a byte array of its own, which the
//! processor reads many cells at a time, and the margin is the least that will do: one cell.

use saolei_rules::{Cell, Clues, Level, Size};

use super::{ONES, Place, State, bits, refill};
use crate::error::Stop;

/// The `needs` of a place without a number: so high that no rule fires.
const SILENT: i8 = 64;

#[derive(Debug, Clone)]
pub(crate) struct CountingBoard {
    size: Size,
    stride: usize,
    /// From a place to its neighbours in row order, so direction `7 - d` undoes direction `d`.
    offsets: [isize; 8],
    states: Vec<State>,
    /// The mines that each number still lacks.
    needs: Vec<i8>,
    /// Bit `d` is set if the neighbour in direction `d` is undecided.
    around: Vec<u8>,
    /// Numbers that may decide their neighbours.
    pending: Vec<u32>,
    /// The places proven safe, for the caller to take.
    pub(crate) proven: Vec<u32>,
    undecided: u32,
    /// Negative in a position that cannot be.
    mines_left: i32,
}

impl Default for CountingBoard {
    fn default() -> Self {
        Self {
            size: Level::BEGINNER.size(),
            stride: 0,
            offsets: [0; 8],
            states: Vec::new(),
            needs: Vec::new(),
            around: Vec::new(),
            pending: Vec::new(),
            proven: Vec::new(),
            undecided: 0,
            mines_left: 0,
        }
    }
}

impl CountingBoard {
    /// Becomes the position `clues`, with no rule applied yet.
    pub(crate) fn load(&mut self, clues: &Clues) {
        let size = clues.size();
        let width = usize::from(size.width());
        let stride = width + 2;
        let places = stride * (usize::from(size.height()) + 2);
        let down = stride as isize;
        (self.size, self.stride) = (size, stride);
        self.offsets = [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1];
        self.mines_left = clues.level().mines() as i32;
        refill(&mut self.states, places, State::Margin);
        refill(&mut self.needs, places, SILENT);
        refill(&mut self.around, places, 0);
        for (y, row) in clues.numbers().as_slice().chunks_exact(width).enumerate() {
            let start = (y + 1) * stride + 1;
            let places = self.states[start..].iter_mut().zip(&mut self.needs[start..]);
            for ((state, needs), number) in places.zip(row) {
                *state = if number.is_some() { State::Open } else { State::Undecided };
                *needs = number.map_or(SILENT, |number| number as i8);
            }
        }
        self.undecided =
            self.states.iter().map(|&state| u32::from(state == State::Undecided)).sum();
        let inner = stride + 1..places - stride - 1;
        for (direction, &offset) in self.offsets.iter().enumerate() {
            let others = &self.states[inner.start.wrapping_add_signed(offset)..];
            for (around, &other) in self.around[inner.clone()].iter_mut().zip(others) {
                *around |= if other == State::Undecided { 1 << direction } else { 0 };
            }
        }
        self.proven.clear();
        self.proven.reserve(64);
        refill(&mut self.pending, places, 0);
        let mut count = 0;
        for (place, (&needs, &around)) in self.needs.iter().zip(&self.around).enumerate() {
            self.pending[count] = place as u32;
            count += usize::from(fires(needs, around));
        }
        self.pending.truncate(count);
    }

    /// Becomes a copy of `other`, keeping its own buffers.
    pub(crate) fn copy(&mut self, other: &Self) {
        (self.size, self.stride, self.offsets) = (other.size, other.stride, other.offsets);
        (self.undecided, self.mines_left) = (other.undecided, other.mines_left);
        self.states.clone_from(&other.states);
        self.needs.clone_from(&other.needs);
        self.around.clone_from(&other.around);
        self.pending.clone_from(&other.pending);
        self.proven.clone_from(&other.proven);
    }

    /// Records that the undecided `place` is a mine, or is safe.
    #[inline]
    pub(crate) fn decide(&mut self, place: Place, mine: bool) {
        debug_assert_eq!(self.states[place], State::Undecided);
        self.states[place] = if mine { State::Mine } else { State::Safe };
        self.undecided -= 1;
        self.mines_left -= i32::from(mine);
        if !mine {
            self.proven.push(place as u32);
        }
        let (mut fired, mut count) = ([0; 9], 0);
        for (direction, &offset) in self.offsets.iter().enumerate() {
            let other = place.wrapping_add_signed(offset);
            self.around[other] &= !(0x80 >> direction);
            self.needs[other] -= i8::from(mine);
            fired[count] = other as u32;
            count += usize::from(fires(self.needs[other], self.around[other]));
        }
        let len = self.pending.len();
        self.pending.extend_from_slice(&fired[..8]);
        self.pending.truncate(len + count);
    }

    /// Records that the safe `place` shows `number`.
    #[inline]
    pub(crate) fn open(&mut self, place: Place, number: u8) {
        debug_assert_eq!(self.states[place], State::Safe);
        self.states[place] = State::Open;
        self.needs[place] += number as i8 - SILENT;
        if fires(self.needs[place], self.around[place]) {
            self.pending.push(place as u32);
        }
    }

    /// Applies the one-number rule until it finds no more. Afterwards each number with undecided
    /// neighbours lacks at least one mine, and fewer than it has such neighbours.
    pub(crate) fn propagate(&mut self) -> Result<(), Stop> {
        while let Some(place) = self.pending.pop() {
            let place = place as usize;
            let needs = self.needs[place];
            if needs != 0 && needs != self.room(place) as i8 {
                return Err(Stop::Numbers);
            }
            for other in self.undecided_around(place) {
                self.decide(other, needs != 0);
            }
        }
        Ok(())
    }

    /// The undecided neighbours of `place`, in row order.
    #[inline]
    pub(crate) fn undecided_around(&self, place: Place) -> impl Iterator<Item = Place> + use<> {
        let offsets = self.offsets;
        bits(self.around[place].into()).map(move |d| place.wrapping_add_signed(offsets[d & 7]))
    }

    /// The eight places round `place`, in row order.
    #[inline]
    pub(crate) fn neighbours(&self, place: Place) -> [Place; 8] {
        let (up, down) = (place - self.stride, place + self.stride);
        [up - 1, up, up + 1, place - 1, place + 1, down - 1, down, down + 1]
    }

    /// Lists the numbers that have undecided neighbours, in row order.
    pub(crate) fn live_numbers(&self, places: &mut Vec<u32>) {
        const CHUNK: usize = 32;
        places.clear();
        let chunks = self.states.chunks(CHUNK).zip(self.around.chunks(CHUNK));
        for (chunk, (states, around)) in chunks.enumerate() {
            let mut live = [0; CHUNK];
            for (live, (&state, &around)) in live.iter_mut().zip(states.iter().zip(around)) {
                *live = u8::from((state == State::Open) & (around != 0));
            }
            for (word, &bytes) in live.as_chunks().0.iter().enumerate() {
                let start = chunk * CHUNK + word * 8;
                places.extend(bits(u64::from_le_bytes(bytes)).map(|bit| (start + bit / 8) as u32));
            }
        }
    }

    /// The places of one state, in row order.
    pub(crate) fn places(&self, state: State) -> impl Iterator<Item = Place> + '_ {
        self.states.iter().enumerate().filter(move |&(_, &other)| other == state).map(|(i, _)| i)
    }

    /// The rows of the board, without the margin.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[State]> {
        let rows = self.states.chunks_exact(self.stride).skip(1).take(self.size.height().into());
        rows.map(|row| &row[1..row.len() - 1])
    }

    /// What is known of every place.
    pub(crate) fn states(&self) -> &[State] {
        &self.states
    }

    #[inline]
    pub(crate) fn state(&self, place: Place) -> State {
        self.states[place]
    }

    /// The mines that the number at `place` still lacks.
    #[inline]
    pub(crate) fn needs(&self, place: Place) -> u8 {
        self.needs[place] as u8
    }

    /// How many neighbours of `place` are undecided.
    #[inline]
    pub(crate) fn room(&self, place: Place) -> u8 {
        ONES[usize::from(self.around[place])]
    }

    /// How many neighbours of `place` are undecided, among the directions set in `directions`.
    #[inline]
    pub(crate) fn room_towards(&self, place: Place, directions: u8) -> u8 {
        ONES[usize::from(self.around[place] & directions)]
    }

    /// Whether two different places are neighbours.
    #[inline]
    pub(crate) fn touches(&self, a: Place, b: Place) -> bool {
        let gap = a.abs_diff(b);
        (gap == 1) | (gap.abs_diff(self.stride) <= 1)
    }

    /// From a place to the one below it.
    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    /// How many cells are undecided.
    pub(crate) fn undecided(&self) -> u32 {
        self.undecided
    }

    /// The mines among the undecided cells.
    pub(crate) fn mines_left(&self) -> i32 {
        self.mines_left
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// One more than the highest place.
    pub(crate) fn place_count(&self) -> usize {
        self.states.len()
    }

    #[inline]
    pub(crate) fn place(&self, cell: Cell) -> Place {
        (usize::from(cell.y) + 1) * self.stride + usize::from(cell.x) + 1
    }

    #[inline]
    pub(crate) fn cell(&self, place: Place) -> Cell {
        let (place, stride) = (place as u32, self.stride as u32);
        Cell::new((place % stride - 1) as u16, (place / stride - 1) as u16)
    }
}

/// Whether a place is a number that decides its neighbours, or one that cannot be met.
#[inline]
fn fires(needs: i8, around: u8) -> bool {
    let room = ONES[usize::from(around)] as i8;
    ((needs <= 0) | (needs >= room)) & (needs <= 8) & (needs | room != 0)
}
