//! Boards on which cells can only be opened, in a byte for each cell.
//!
//! A batch is too large for the processor's nearest caches, so a click reads one byte, and what a
//! board shows is worked out from the same bytes in a pass without branches. Nothing is allocated
//! between games. The tests hold this to the boards and the play of a `Game`.

use saolei_rules::{Cell, FirstClick, Level, Minefield, Rng, Size};

/// An open cell is its number, and a covered one is its number plus this.
pub const COVERED: u8 = 16;
/// A mine is at least this.
const MINE: u8 = 2 * COVERED;

pub fn is_open(cell: u8) -> bool {
    cell < COVERED
}

pub fn is_mine(cell: u8) -> bool {
    cell >= MINE
}

/// What the player sees: the number, or 9 for a covered cell.
pub fn shown(cell: u8) -> u8 {
    cell.min(9)
}

/// Lays and opens the boards of one level, which take turns to use its lists.
pub struct Dealer {
    level: Level,
    /// 1 for a mine, on a board with a margin of one cell all round.
    mines: Vec<u8>,
    /// The cells' bytes, in rows as long as those of `mines`.
    counted: Vec<u8>,
    /// Where each cell is in `mines`.
    places: Vec<u32>,
    free: Vec<u32>,
    zeros: Vec<u32>,
}

fn stride(size: Size) -> usize {
    usize::from(size.width()) + 2
}

impl Dealer {
    pub fn new(level: Level) -> Self {
        let size = level.size();
        let (stride, height) = (stride(size), usize::from(size.height()));
        let place = |Cell { x, y }| (u32::from(y) + 1) * stride as u32 + u32::from(x) + 1;
        Self {
            level,
            mines: vec![0; stride * (height + 2)],
            counted: vec![0; stride * height - 2],
            places: size.cells().map(place).collect(),
            free: Vec::new(),
            zeros: vec![0; size.area() + 1],
        }
    }

    /// Lays the mines of `field`.
    pub fn copy(&mut self, field: &Minefield, board: &mut [u8]) {
        self.mines.fill(0);
        for cell in field.mines() {
            self.mines[self.places[field.size().index(cell)] as usize] = 1;
        }
        self.count(board);
    }

    /// Lays the mines that [`Minefield::random`] would. Without a rule, the start is an opening if
    /// they leave room.
    pub fn deal(&mut self, start: Cell, rule: Option<FirstClick>, rng: &mut Rng, board: &mut [u8]) {
        let (size, count) = (self.level.size(), self.level.mines() as usize);
        let has_room = count + size.block(start).count() <= size.area();
        let rule = rule.unwrap_or(if has_room { FirstClick::Opening } else { FirstClick::Safe });
        let Self { mines, places, free, .. } = self;
        free.clear();
        let mut next = 0;
        for clear in size.block(start).filter(|&cell| rule.clears(start, cell)) {
            free.extend_from_slice(&places[next..size.index(clear)]);
            next = size.index(clear) + 1;
        }
        free.extend_from_slice(&places[next..]);
        mines.fill(0);
        for &place in rng.choose(free, count) {
            mines[place as usize] = 1;
        }
        self.count(board);
    }

    /// Covers `board`, with the numbers of the mines. The margin makes them one sum of nine shifted
    /// copies, which the compiler does many cells at a time.
    fn count(&mut self, board: &mut [u8]) {
        let (size, length) = (self.level.size(), self.counted.len());
        let stride = stride(size);
        let shifted: [&[u8]; 9] =
            std::array::from_fn(|at| &self.mines[at / 3 * stride + at % 3..][..length]);
        let [a, b, c, d, own, e, f, g, h] = shifted;
        for (i, cell) in self.counted.iter_mut().enumerate() {
            *cell =
                COVERED + own[i] * COVERED + a[i] + b[i] + c[i] + d[i] + e[i] + f[i] + g[i] + h[i];
        }
        let width = usize::from(size.width());
        for (row, counted) in board.chunks_mut(width).zip(self.counted.chunks(stride)) {
            row.copy_from_slice(&counted[..width]);
        }
    }

    /// Opens a safe cell that is covered, and the area round it if it is a zero. Gives how many
    /// cells that was.
    #[inline]
    pub fn open(&mut self, index: usize, board: &mut [u8]) -> u32 {
        board[index] %= COVERED;
        if board[index] == 0 { 1 + self.flood(index as u32, board) } else { 1 }
    }

    fn flood(&mut self, start: u32, board: &mut [u8]) -> u32 {
        let size = self.level.size();
        let (width, height) = (u32::from(size.width()), u32::from(size.height()));
        // At an edge this names a cell twice, which does no harm.
        let around = |at: u32, length: u32| [at.saturating_sub(1), at, (at + 1).min(length - 1)];
        let zeros = &mut self.zeros[..];
        let (mut waiting, mut opened) = (1, 0);
        zeros[0] = start;
        while waiting > 0 {
            waiting -= 1;
            let zero = zeros[waiting];
            for y in around(zero / width, height) {
                for x in around(zero % width, width) {
                    // No branch here could be predicted, so every cell is written.
                    let cell = &mut board[(y * width + x) as usize];
                    zeros[waiting] = y * width + x;
                    waiting += usize::from(*cell == COVERED);
                    opened += u32::from(*cell / COVERED);
                    *cell %= COVERED;
                }
            }
        }
        opened
    }
}
