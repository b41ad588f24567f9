//! The board that proofs are built on, with the rules that need only one or two numbers.
//!
//! Everything is incremental: deciding a cell queues the numbers beside it, so the work follows
//! what changed and not the size of the board. A rule only reports a [`Finding`], so that the
//! caller can choose among them and keep it as a reason. The margin is two cells, since numbers
//! two apart are compared, and a cell's [`Facts`] lie together, since they are read together.

use saolei_rules::{Cell, Clues, Size};

use super::{ONES, Place, State};

/// The eight neighbours. Bit `d` of a mask stands for `AROUND[d]`, and `7 - d` is its opposite.
const AROUND: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// For each cell of the 5x5 block, in row order, the centre's neighbours that touch it too.
const SHARED: [u8; 25] = {
    let mut table = [0; 25];
    let mut i = 0;
    while i < 25 * 8 {
        let (other, (x, y)) = (i as isize / 8, AROUND[i % 8]);
        if (other % 5 - 2 - x).abs() <= 1 && (other / 5 - 2 - y).abs() <= 1 {
            table[i / 8] |= 1 << (i % 8);
        }
        i += 1;
    }
    table
};

/// The number of cells in a mask.
#[inline]
pub(crate) fn ones(mask: u8) -> i8 {
    ONES[usize::from(mask)] as i8
}

/// The directions in a mask.
#[inline]
pub(crate) fn directions(mut mask: u8) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let direction = (mask != 0).then(|| mask.trailing_zeros() as usize & 7);
        mask &= mask.wrapping_sub(1);
        direction
    })
}

/// What is known of a cell and of its neighbours.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Facts {
    pub(crate) state: State,
    /// The mask of undecided neighbours.
    pub(crate) undecided: u8,
    /// The mask of open neighbours.
    pub(crate) numbers: u8,
    /// The mines among the undecided neighbours. Reasoning reads it only on open cells.
    pub(crate) needs: i8,
}

impl Facts {
    /// Whether this is a number that still says something about an undecided cell.
    #[inline]
    pub(crate) fn is_live(self) -> bool {
        (self.state == State::Open) & (self.undecided != 0)
    }

    /// Whether the number alone decides all its neighbours.
    #[inline]
    fn is_plain(self) -> bool {
        (self.needs == 0) | (self.needs == ones(self.undecided))
    }
}

/// A conclusion from one number (`more == fewer`) or from two.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Finding {
    pub(crate) more: Place,
    /// The neighbours of `more` that are mines.
    pub(crate) mines: u8,
    pub(crate) fewer: Place,
    /// The neighbours of `fewer` that are safe.
    pub(crate) safe: u8,
}

/// A stack of places that holds each at most once.
#[derive(Debug, Clone)]
pub(crate) struct Pending {
    places: Vec<u32>,
    len: usize,
    held: Vec<bool>,
}

impl Pending {
    fn new(places: usize) -> Self {
        Self { places: vec![0; places + 1], len: 0, held: vec![false; places] }
    }

    /// Has no branch, because `wanted` is as good as random.
    #[inline]
    pub(crate) fn push_if(&mut self, wanted: bool, place: Place) {
        let held = &mut self.held[place];
        self.places[self.len] = place as u32;
        self.len += usize::from(wanted & !*held);
        *held |= wanted;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Place> {
        self.len = self.len.checked_sub(1)?;
        let place = self.places[self.len] as Place;
        self.held[place] = false;
        Some(place)
    }

    pub(crate) fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}

/// The state of a line of reasoning.
#[derive(Debug, Clone)]
pub(crate) struct ReasoningBoard {
    stride: usize,
    offsets: [isize; 8],
    pub(crate) facts: Vec<Facts>,
    /// Numbers that changed since they were last read alone.
    singles: Pending,
    /// Numbers that changed since they were last compared with those nearby.
    pub(crate) pairs: Pending,
}

impl ReasoningBoard {
    /// A board on which nothing is known.
    pub(crate) fn new(size: Size) -> Self {
        let stride = usize::from(size.width()) + 2;
        let places = (usize::from(size.height()) + 4) * stride + 4;
        let margin = Facts { state: State::Margin, undecided: 0, numbers: 0, needs: 0 };
        let mut board = Self {
            stride,
            offsets: AROUND.map(|(x, y)| y * stride as isize + x),
            facts: vec![margin; places],
            singles: Pending::new(places),
            pairs: Pending::new(places),
        };
        for cell in size.cells() {
            let unless = |edge: bool, mask: u8| if edge { !mask } else { 0xff };
            let undecided = unless(cell.y == 0, 0b0000_0111)
                & unless(cell.x == 0, 0b0010_1001)
                & unless(cell.x + 1 == size.width(), 0b1001_0100)
                & unless(cell.y + 1 == size.height(), 0b1110_0000);
            let place = board.place(cell);
            board.facts[place] = Facts { state: State::Undecided, undecided, ..margin };
        }
        board
    }

    /// A board that knows the open numbers.
    pub(crate) fn of(clues: &Clues) -> Self {
        let mut board = Self::new(clues.size());
        for (cell, number) in clues.size().cells().zip(clues.numbers().as_slice()) {
            if let Some(number) = *number {
                let place = board.place(cell);
                board.facts[place].needs = number as i8;
                board.open(place);
            }
        }
        board
    }

    /// Goes back to `facts`, taken before any cell was open.
    pub(crate) fn restore(&mut self, facts: &[Facts]) {
        self.facts.copy_from_slice(facts);
        self.singles.clear();
        self.pairs.clear();
    }

    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    /// An empty stack that fits this board.
    pub(crate) fn pending(&self) -> Pending {
        Pending::new(self.facts.len())
    }

    #[inline]
    pub(crate) fn place(&self, cell: Cell) -> Place {
        (usize::from(cell.y) + 2) * self.stride + usize::from(cell.x) + 2
    }

    #[inline]
    pub(crate) fn cell(&self, place: Place) -> Cell {
        let (index, stride) = ((place - 2) as u32, self.stride as u32);
        Cell::new((index % stride) as u16, (index / stride - 2) as u16)
    }

    #[inline]
    pub(crate) fn step(&self, place: Place, direction: usize) -> Place {
        place.wrapping_add_signed(self.offsets[direction])
    }

    /// The neighbours of `place` that `mask` picks.
    #[inline]
    pub(crate) fn around(&self, place: Place, mask: u8) -> impl Iterator<Item = Place> + use<> {
        let offsets = self.offsets;
        directions(mask).map(move |direction| place.wrapping_add_signed(offsets[direction]))
    }

    /// The undecided neighbours of `place`.
    #[inline]
    pub(crate) fn undecided(&self, place: Place) -> impl Iterator<Item = Place> + use<> {
        self.around(place, self.facts[place].undecided)
    }

    /// Every live number, in row order.
    pub(crate) fn live(&self) -> impl Iterator<Item = Place> + '_ {
        (0..self.facts.len()).filter(|&place| self.facts[place].is_live())
    }

    /// Whether the neighbours of `place` in two directions touch exactly the same numbers.
    #[inline]
    pub(crate) fn are_twins(&self, place: Place, one: usize, other: usize) -> bool {
        let ((x, y), (other_x, other_y)) = (AROUND[one], AROUND[other]);
        let way = (12 + (other_y - y) * 5 + other_x - x) as usize;
        let numbers = |direction| self.facts[self.step(place, direction)].numbers;
        (numbers(one) & !SHARED[way]) | (numbers(other) & !SHARED[24 - way]) == 0
    }

    /// Shows the number at `place`, which the caller has already counted into its `needs`.
    #[inline]
    pub(crate) fn open(&mut self, place: Place) {
        self.update(place, State::Open);
        self.singles.push_if(true, place);
    }

    /// Records that an undecided cell is a mine, or is safe.
    #[inline]
    pub(crate) fn decide(&mut self, place: Place, mine: bool) {
        self.update(place, if mine { State::Mine } else { State::Safe });
    }

    /// Takes back a [decision](Self::decide). No number is queued.
    pub(crate) fn undecide(&mut self, place: Place) {
        let state = std::mem::replace(&mut self.facts[place].state, State::Undecided);
        for direction in 0..8 {
            let other = self.step(place, direction);
            self.facts[other].undecided |= 0x80 >> direction;
            self.facts[other].needs += i8::from(state == State::Mine);
        }
    }

    #[inline(always)]
    fn update(&mut self, place: Place, state: State) {
        self.facts[place].state = state;
        for direction in 0..8 {
            let (other, back) = (self.step(place, direction), 0x80 >> direction);
            let facts = &mut self.facts[other];
            facts.undecided &= !back;
            facts.numbers |= if state == State::Open { back } else { 0 };
            facts.needs -= i8::from(state == State::Mine);
            self.singles.push_if(facts.is_live(), other);
        }
    }

    /// Counts a hidden layout into the `needs` of every cell, while all are undecided.
    pub(crate) fn count_mines(&mut self, layout: &[bool]) {
        let (first, len) = (self.stride + 1, self.facts.len() - 2 * self.stride - 2);
        let rows = self.offsets.map(|offset| &layout[first.wrapping_add_signed(offset)..][..len]);
        for (index, facts) in self.facts[first..][..len].iter_mut().enumerate() {
            facts.needs = rows.iter().map(|row| i8::from(row[index])).sum();
        }
    }

    /// Tells the neighbours of an undecided cell that it gained or lost a hidden mine.
    #[inline]
    pub(crate) fn count_mine(&mut self, place: Place, change: i8) {
        for direction in 0..8 {
            let other = self.step(place, direction);
            self.facts[other].needs += change;
        }
    }

    /// Has the numbers round `place` read again.
    pub(crate) fn reread(&mut self, place: Place) {
        for other in self.around(place, self.facts[place].numbers) {
            self.singles.push_if(true, other);
        }
    }

    /// The next conclusion from one number. Numbers that give none move on to `pairs`.
    #[inline]
    pub(crate) fn next_single(&mut self) -> Option<Finding> {
        loop {
            let place = self.singles.pop()?;
            let facts = self.facts[place];
            let (live, plain) = (facts.undecided != 0, facts.is_plain());
            self.pairs.push_if(live & !plain, place);
            if live & plain {
                let safe = if facts.needs == 0 { facts.undecided } else { 0 };
                let mines = facts.undecided ^ safe;
                return Some(Finding { more: place, mines, fewer: place, safe });
            }
        }
    }

    /// The conclusions from the number at `place` together with one other.
    ///
    /// If one needs as many mines more than the other as it has cells of its own, those cells are
    /// mines and the other's own cells are safe. Two numbers prove nothing else that one does not.
    #[inline]
    pub(crate) fn overlaps(&self, place: Place) -> impl Iterator<Item = Finding> + '_ {
        let this = self.facts[place];
        let corner = place - 2 * self.stride - 2;
        let mut nearby = 0u32;
        if !this.is_plain() {
            for row in 0..5 {
                let facts = &self.facts[corner + row * self.stride..][..5];
                for (column, facts) in facts.iter().enumerate() {
                    nearby |= u32::from(facts.is_live()) << (row * 5 + column);
                }
            }
        }
        std::iter::from_fn(move || {
            while nearby != 0 {
                let way = nearby.trailing_zeros() as usize;
                nearby &= nearby - 1;
                let other = corner + way / 5 * self.stride + way % 5;
                let that = self.facts[other];
                let (own, theirs) =
                    (this.undecided & !SHARED[way], that.undecided & !SHARED[24 - way]);
                let excess = this.needs - that.needs;
                let (forward, backward) = (excess == ones(own), -excess == ones(theirs));
                if (forward | backward) & (own | theirs != 0) && !that.is_plain() {
                    return Some(if forward {
                        Finding { more: place, mines: own, fewer: other, safe: theirs }
                    } else {
                        Finding { more: other, mines: theirs, fewer: place, safe: own }
                    });
                }
            }
            None
        })
    }
}
