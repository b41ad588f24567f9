//! Turns a random board into a no-guess one, by moving a few mines wherever reasoning sticks.
//!
//! A step from one or two numbers leaves no undecided cell that touches just one of them, so
//! moving mines among undecided cells cannot spoil it. One pass therefore repairs nearly
//! everything. Other moves can spoil earlier steps, so passes go on until one changes nothing, and
//! that last pass is the proof.

use saolei_rules::Rng;

use super::TOTAL_WORK;
use super::clearer::{Clearer, Thoroughness};
use crate::board::{Place, State, ones};
use crate::deduce::Grade;

/// After this many passes, a fresh layout has the better chance.
const PASSES: u32 = 60;
/// How many numbers to compare, in search of the smallest change.
const SHORTLIST: u32 = 4;

/// Repairs the clearer's layout, moving mines only among the `free` places. Gives the board's
/// grade, which is at most the one wanted, and whether any mine was moved.
pub(super) fn repair(
    clearer: &mut Clearer,
    free: &[Place],
    wanted: Option<Grade>,
    rng: &mut Rng,
) -> (Option<Grade>, bool) {
    let limit = wanted.unwrap_or(Grade::Hard);
    let mut repairer = Repairer { clearer, free, pools: [Vec::new(), Vec::new()], rng, pass: 0 };
    while repairer.pass < PASSES && repairer.clearer.work < TOTAL_WORK {
        repairer.clearer.restart();
        if let Ok(Some(grade)) = repairer.clearer.clear(limit, Thoroughness::Quick) {
            return (Some(grade), repairer.pass > 0);
        }
        repairer.fill_pools();
        while repairer.move_mines().is_some() {
            if let Ok(Some(_)) = repairer.clearer.clear(limit, Thoroughness::Quick) {
                break;
            }
        }
        repairer.pass += 1;
    }
    (None, true)
}

struct Repairer<'a> {
    clearer: &'a mut Clearer,
    free: &'a [Place],
    /// The undecided safe cells and mines. Entries that are no longer so are dropped when met.
    pools: [Vec<Place>; 2],
    rng: &'a mut Rng,
    pass: u32,
}

impl Repairer<'_> {
    fn is_mine(&self, place: Place) -> bool {
        self.clearer.search.layout[place]
    }

    fn state(&self, place: Place) -> State {
        self.clearer.board.facts[place].state
    }

    fn index(&mut self, len: usize) -> Option<usize> {
        self.clearer.work += 1;
        (len > 0).then(|| self.rng.below(len as u32) as usize)
    }

    fn fill_pools(&mut self) {
        self.pools.iter_mut().for_each(Vec::clear);
        for &place in self.free {
            if self.state(place) == State::Undecided {
                self.pools[usize::from(self.is_mine(place))].push(place);
            }
        }
        self.clearer.work += self.free.len() as u64 / 8;
    }

    /// Makes one change that lets reasoning go on. `None` if there is none to make.
    fn move_mines(&mut self) -> Option<()> {
        if self.clearer.work >= TOTAL_WORK {
            return None;
        }
        // Filling a number's cells draws mines from the undecided part, and emptying them pushes
        // mines into it, so choose whichever keeps its density even. Filling builds walls, though,
        // so do it less as passes fail.
        let [safe, mines] = self.clearer.left.map(u64::from);
        let level = self.clearer.level;
        let crowded =
            mines * level.size().area() as u64 > u64::from(level.mines()) * (safe + mines);
        let fill = crowded && self.rng.below(PASSES / 2) >= self.pass;

        let Some(number) = self.nearly_plain_number(fill) else { return self.breach() };
        for place in self.clearer.board.undecided(number) {
            if self.is_mine(place) != fill {
                let partner = self.undecided(fill, Some(number)).or_else(|| self.decided(fill))?;
                self.toggle(place);
                self.toggle(partner);
            }
        }
        Some(())
    }

    /// A random live number that few changes would fill, or empty.
    fn nearly_plain_number(&mut self, fill: bool) -> Option<Place> {
        let (mut best, mut least, mut seen) = (None, i8::MAX, 0);
        while seen < SHORTLIST && least > 1 {
            let index = self.index(self.clearer.numbers.len())?;
            let number = self.clearer.numbers[index];
            let facts = self.clearer.board.facts[number];
            if !facts.is_live() {
                self.clearer.numbers.swap_remove(index);
                continue;
            }
            let changes = if fill { ones(facts.undecided) - facts.needs } else { facts.needs };
            if changes < least {
                (best, least) = (Some(number), changes);
            }
            seen += 1;
        }
        best
    }

    /// When mines wall in all that is left, trades one from the wall for a safe cell behind it.
    fn breach(&mut self) -> Option<()> {
        let inside = self.undecided(false, None)?;
        // Walk towards the start. The cell before the first open one is part of the wall.
        let board = &self.clearer.board;
        let (mut cell, start) = (board.cell(inside), board.cell(self.clearer.start));
        let mut wall = inside;
        while self.state(board.place(cell)) != State::Open {
            wall = board.place(cell);
            let (x, y) = (cell.x.abs_diff(start.x), cell.y.abs_diff(start.y));
            if self.rng.below(u32::from(x + y)) < u32::from(x) {
                cell.x = if cell.x < start.x { cell.x + 1 } else { cell.x - 1 };
            } else {
                cell.y = if cell.y < start.y { cell.y + 1 } else { cell.y - 1 };
            }
            self.clearer.work += 1;
        }
        self.toggle(inside);
        self.toggle(wall);
        Some(())
    }

    /// A random undecided mine, or safe cell, that does not touch `number`.
    fn undecided(&mut self, mine: bool, number: Option<Place>) -> Option<Place> {
        let pool = usize::from(mine);
        let mut misses = 0;
        while misses < 16 {
            let index = self.index(self.pools[pool].len())?;
            let place = self.pools[pool][index];
            if self.state(place) != State::Undecided || self.is_mine(place) != mine {
                self.pools[pool].swap_remove(index);
            } else if number.is_some_and(|at| self.clearer.board.undecided(at).any(|p| p == place))
            {
                misses += 1;
            } else {
                return Some(place);
            }
        }
        None
    }

    /// A random decided mine, or safe cell.
    fn decided(&mut self, mine: bool) -> Option<Place> {
        let (before, after) = self.free.split_at(self.index(self.free.len())?);
        let fits =
            |&place: &Place| self.state(place) != State::Undecided && self.is_mine(place) == mine;
        after.iter().chain(before).copied().find(fits)
    }

    fn toggle(&mut self, place: Place) {
        let mine = !self.is_mine(place);
        let clearer = &mut *self.clearer;
        clearer.search.layout[place] = mine;
        clearer.work += 2;
        match clearer.board.facts[place].state {
            State::Undecided => {
                clearer.left[usize::from(mine)] += 1;
                clearer.left[usize::from(!mine)] -= 1;
                clearer.board.count_mine(place, if mine { 1 } else { -1 });
                clearer.board.reread(place);
                self.pools[usize::from(mine)].push(place);
            }
            // The rest of this pass only looks for other trouble, so a decided cell that becomes
            // a mine can go on serving as a number.
            State::Mine if !mine => {
                clearer.board.open(place);
                clearer.numbers.push(place);
            }
            _ => {}
        }
    }
}
