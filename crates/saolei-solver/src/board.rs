//! The solver's working copy of a position, which applies the one-number rule as it changes.
//!
//! Cells are addressed by *spot*: an index into arrays that have a border all round, so that every
//! cell has eight neighbours at fixed offsets.

use saolei_rules::{Cell, Clues, Level, Size};

use crate::error::Stop;

/// What is known of a spot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Unknown,
    /// Proven safe, but its number has not been seen.
    Safe,
    Mine,
    Open,
    Border,
}

/// The `need` of a spot without a number: so high that no rule fires.
const SILENT: i8 = 64;

/// The bits set in each byte. Baseline x86-64 has no instruction for it.
pub(crate) const ONES: [u8; 256] = {
    let mut ones = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        ones[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    ones
};

#[derive(Debug, Clone)]
pub(crate) struct Board {
    size: Size,
    stride: usize,
    /// From a spot to its neighbours in row order, so direction `7 - d` undoes direction `d`.
    offsets: [isize; 8],
    kinds: Vec<Kind>,
    /// The mines that each number still lacks.
    need: Vec<i8>,
    /// Bit `d` is set if the neighbour in direction `d` is unknown.
    around: Vec<u8>,
    /// Numbers that may settle their neighbours.
    pending: Vec<u32>,
    /// The spots proven safe, for the caller to take.
    pub(crate) proven: Vec<u32>,
    unknown: u32,
    /// Negative in a position that cannot be.
    mines_left: i32,
}

impl Default for Board {
    fn default() -> Self {
        Self {
            size: Level::BEGINNER.size(),
            stride: 0,
            offsets: [0; 8],
            kinds: Vec::new(),
            need: Vec::new(),
            around: Vec::new(),
            pending: Vec::new(),
            proven: Vec::new(),
            unknown: 0,
            mines_left: 0,
        }
    }
}

impl Board {
    /// Becomes the position `clues`, with no rule applied yet.
    pub(crate) fn load(&mut self, clues: &Clues) {
        let size = clues.size();
        let width = usize::from(size.width());
        let stride = width + 2;
        let spots = stride * (usize::from(size.height()) + 2);
        let down = stride as isize;
        (self.size, self.stride) = (size, stride);
        self.offsets = [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1];
        self.mines_left = clues.level().mines() as i32;
        refill(&mut self.kinds, spots, Kind::Border);
        refill(&mut self.need, spots, SILENT);
        refill(&mut self.around, spots, 0);
        for (y, row) in clues.numbers().as_slice().chunks_exact(width).enumerate() {
            let start = (y + 1) * stride + 1;
            let spots = self.kinds[start..].iter_mut().zip(&mut self.need[start..]);
            for ((kind, need), number) in spots.zip(row) {
                *kind = if number.is_some() { Kind::Open } else { Kind::Unknown };
                *need = number.map_or(SILENT, |number| number as i8);
            }
        }
        self.unknown = self.kinds.iter().map(|&kind| u32::from(kind == Kind::Unknown)).sum();
        let inner = stride + 1..spots - stride - 1;
        for (direction, &offset) in self.offsets.iter().enumerate() {
            let others = &self.kinds[inner.start.wrapping_add_signed(offset)..];
            for (around, &other) in self.around[inner.clone()].iter_mut().zip(others) {
                *around |= if other == Kind::Unknown { 1 << direction } else { 0 };
            }
        }
        self.proven.clear();
        self.proven.reserve(64);
        refill(&mut self.pending, spots, 0);
        let mut count = 0;
        for (spot, (&need, &around)) in self.need.iter().zip(&self.around).enumerate() {
            self.pending[count] = spot as u32;
            count += usize::from(fires(need, around));
        }
        self.pending.truncate(count);
    }

    /// Becomes a copy of `other`, keeping its own buffers.
    pub(crate) fn copy(&mut self, other: &Self) {
        (self.size, self.stride, self.offsets) = (other.size, other.stride, other.offsets);
        (self.unknown, self.mines_left) = (other.unknown, other.mines_left);
        self.kinds.clone_from(&other.kinds);
        self.need.clone_from(&other.need);
        self.around.clone_from(&other.around);
        self.pending.clone_from(&other.pending);
        self.proven.clone_from(&other.proven);
    }

    /// Records that the unknown `spot` is a mine, or is safe.
    #[inline]
    pub(crate) fn settle(&mut self, spot: usize, mine: bool) {
        debug_assert_eq!(self.kinds[spot], Kind::Unknown);
        self.kinds[spot] = if mine { Kind::Mine } else { Kind::Safe };
        self.unknown -= 1;
        self.mines_left -= i32::from(mine);
        if !mine {
            self.proven.push(spot as u32);
        }
        let (mut fired, mut count) = ([0; 9], 0);
        for (direction, &offset) in self.offsets.iter().enumerate() {
            let other = spot.wrapping_add_signed(offset);
            self.around[other] &= !(0x80 >> direction);
            self.need[other] -= i8::from(mine);
            fired[count] = other as u32;
            count += usize::from(fires(self.need[other], self.around[other]));
        }
        let len = self.pending.len();
        self.pending.extend_from_slice(&fired[..8]);
        self.pending.truncate(len + count);
    }

    /// Records that the safe `spot` shows `number`.
    #[inline]
    pub(crate) fn open(&mut self, spot: usize, number: u8) {
        debug_assert_eq!(self.kinds[spot], Kind::Safe);
        self.kinds[spot] = Kind::Open;
        self.need[spot] += number as i8 - SILENT;
        if fires(self.need[spot], self.around[spot]) {
            self.pending.push(spot as u32);
        }
    }

    /// Applies the one-number rule until it finds no more. Afterwards each number with unknown
    /// neighbours lacks at least one mine, and fewer than it has such neighbours.
    pub(crate) fn propagate(&mut self) -> Result<(), Stop> {
        while let Some(spot) = self.pending.pop() {
            let spot = spot as usize;
            let need = self.need[spot];
            if need != 0 && need != self.room(spot) as i8 {
                return Err(Stop::Numbers);
            }
            for other in self.unknown_around(spot) {
                self.settle(other, need != 0);
            }
        }
        Ok(())
    }

    /// The unknown neighbours of `spot`, in row order.
    #[inline]
    pub(crate) fn unknown_around(&self, spot: usize) -> impl Iterator<Item = usize> + use<> {
        let offsets = self.offsets;
        bits(self.around[spot].into()).map(move |d| spot.wrapping_add_signed(offsets[d & 7]))
    }

    /// The eight spots round `spot`, in row order.
    #[inline]
    pub(crate) fn neighbours(&self, spot: usize) -> [usize; 8] {
        let (up, down) = (spot - self.stride, spot + self.stride);
        [up - 1, up, up + 1, spot - 1, spot + 1, down - 1, down, down + 1]
    }

    /// Lists the numbers that have unknown neighbours, in row order.
    pub(crate) fn live_numbers(&self, spots: &mut Vec<u32>) {
        const CHUNK: usize = 32;
        spots.clear();
        let chunks = self.kinds.chunks(CHUNK).zip(self.around.chunks(CHUNK));
        for (chunk, (kinds, around)) in chunks.enumerate() {
            let mut live = [0; CHUNK];
            for (live, (&kind, &around)) in live.iter_mut().zip(kinds.iter().zip(around)) {
                *live = u8::from((kind == Kind::Open) & (around != 0));
            }
            for (word, &bytes) in live.as_chunks().0.iter().enumerate() {
                let start = chunk * CHUNK + word * 8;
                spots.extend(bits(u64::from_le_bytes(bytes)).map(|bit| (start + bit / 8) as u32));
            }
        }
    }

    /// The spots of one kind, in row order.
    pub(crate) fn spots(&self, kind: Kind) -> impl Iterator<Item = usize> + '_ {
        self.kinds.iter().enumerate().filter(move |&(_, &other)| other == kind).map(|(i, _)| i)
    }

    /// The rows of the board, without the border.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Kind]> {
        let rows = self.kinds.chunks_exact(self.stride).skip(1).take(self.size.height().into());
        rows.map(|row| &row[1..row.len() - 1])
    }

    /// What is known of every spot.
    pub(crate) fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    #[inline]
    pub(crate) fn kind(&self, spot: usize) -> Kind {
        self.kinds[spot]
    }

    /// The mines that the number at `spot` still lacks.
    #[inline]
    pub(crate) fn need(&self, spot: usize) -> u8 {
        self.need[spot] as u8
    }

    /// How many neighbours of `spot` are unknown.
    #[inline]
    pub(crate) fn room(&self, spot: usize) -> u8 {
        ONES[usize::from(self.around[spot])]
    }

    /// How many neighbours of `spot` are unknown, among the directions set in `directions`.
    #[inline]
    pub(crate) fn room_towards(&self, spot: usize, directions: u8) -> u8 {
        ONES[usize::from(self.around[spot] & directions)]
    }

    /// Whether two different spots are neighbours.
    #[inline]
    pub(crate) fn touches(&self, a: usize, b: usize) -> bool {
        let gap = a.abs_diff(b);
        (gap == 1) | (gap.abs_diff(self.stride) <= 1)
    }

    /// From a spot to the one below it.
    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    /// How many cells are unknown.
    pub(crate) fn unknown(&self) -> u32 {
        self.unknown
    }

    /// The mines among the unknown cells.
    pub(crate) fn mines_left(&self) -> i32 {
        self.mines_left
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// One more than the highest spot.
    pub(crate) fn spot_count(&self) -> usize {
        self.kinds.len()
    }

    #[inline]
    pub(crate) fn spot(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + 1) * self.stride + usize::from(cell.x) + 1
    }

    #[inline]
    pub(crate) fn cell(&self, spot: usize) -> Cell {
        let (spot, stride) = (spot as u32, self.stride as u32);
        Cell::new((spot % stride - 1) as u16, (spot / stride - 1) as u16)
    }
}

/// Whether a spot is a number that settles its neighbours, or one that cannot be met.
#[inline]
fn fires(need: i8, around: u8) -> bool {
    let room = ONES[usize::from(around)] as i8;
    ((need <= 0) | (need >= room)) & (need <= 8) & (need | room != 0)
}

/// The places of the set bits of `mask`, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Makes `buffer` hold `len` copies of `value`, keeping its memory.
#[inline]
pub(crate) fn refill<T: Clone>(buffer: &mut Vec<T>, len: usize, value: T) {
    buffer.clear();
    buffer.resize(len, value);
}
