//! Describes the position after a guess, as the inputs from which a network tells the win chance.
//!
//! What matters most is whether play can go on for free, how far it is likely to get, how safe the
//! next guess would be, and which 50/50s loom. Every input is scaled to about 0 to 1 and is capped,
//! so that a strange board still looks like one that the network has seen.

use super::guess_area::{GuessArea, INTERIOR, REACHED};
use super::lanes::{LANES, Lanes};
use super::network::log2;
use super::probe::Probe;
use crate::board::{CountingBoard, State};

pub(super) const INPUTS: usize = 64;

/// Odds this close to certain count as certain, and a sum this close to whole as whole.
const SLACK: f32 = 2e-5;
/// Neighbours below these odds are all clear in the likeliest case.
pub(super) const LIKELY_CLEAR: f32 = 0.33;

/// What one class adds to the cells next to it.
#[derive(Debug, Clone, Copy, Default)]
struct Share {
    odds: Lanes,
    /// 1 if uncertain.
    doubt: Lanes,
    /// The chance of being clear, or 1 for a certain mine.
    clear: Lanes,
    /// The same if it is likely to be clear, or else 1.
    calm: Lanes,
}

/// Sums and maxima over the cells of the area.
#[derive(Default)]
struct Pool {
    safe: Lanes,
    mines: Lanes,
    doubtful: Lanes,
    spread: Lanes,
    reach: Lanes,
    // Of the safe cells that can show more than one number.
    live: Lanes,
    live_zero: Lanes,
    live_calm: Lanes,
    best_zero: Lanes,
    best_calm: Lanes,
    live_tight: Lanes,
    best_tight: Lanes,
    live_doubt: Lanes,
    live_reach: Lanes,
    live_inward: Lanes,
    live_risk: Lanes,
    live_split: Lanes,
    // Of the uncertain cells that can.
    safest: [Lanes; 3],
    promising: [Lanes; 3],
    good: Lanes,
    // Of the other uncertain cells.
    dead: Lanes,
    dead_even: Lanes,
    /// The spread of the cells that touch no interior cell.
    walled: Lanes,
    /// The spread of the cells with few uncertain neighbours, and with likely mines for neighbours.
    cramped: Lanes,
    dense: Lanes,
    /// The cells with even odds.
    even: Lanes,
    /// How far dead cells are safer than 3 in 4.
    dead_safe: Lanes,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Outlook {
    shares: Vec<Share>,
    /// Each input, in each lane.
    inputs: Vec<Lanes>,
}

impl Outlook {
    /// Describes the area with `place` open. It had `2 ^ bits` layouts with that cell safe.
    /// Returns how many safe cells can show more than one number.
    pub(super) fn describe(
        &mut self,
        board: &CountingBoard,
        area: &GuessArea,
        probe: &Probe,
        place: usize,
        bits: f32,
    ) -> Lanes {
        self.shares.clear();
        self.shares.extend(probe.odds.iter().map(|&odds| {
            let doubt = odds.is(|odds| (odds > SLACK) & (odds < 1.0 - SLACK));
            let calm = (odds * odds.is(|odds| odds < LIKELY_CLEAR)).not();
            Share { odds, doubt, clear: (odds * doubt).not(), calm }
        }));
        let mut pool = Pool::default();
        let nooks = area.nooks.iter().copied().filter(|&nook| area.classes[nook] == INTERIOR);
        let reached = board.undecided_around(place).filter(|&other| area.classes[other] == REACHED);
        let safe = board.proven.iter().map(|&other| other as usize);
        let frontier = area.cells.iter().copied().chain(safe).filter(|&other| other != place);
        for other in frontier.chain(reached).chain(nooks.clone()) {
            self.add(&mut pool, &area.classes, other, board.neighbours(other));
        }

        let (mut shapes, mut worst, mut toll) = ([Lanes::ZERO; 3], Lanes::ZERO, Lanes::ZERO);
        for hazard in area.hazards.iter().filter(|hazard| !hazard.places().contains(&place)) {
            let chance = hazard.chance(area, &probe.odds);
            shapes[hazard.shape as usize] += chance;
            worst = worst.max(chance);
            toll += cost((chance * 0.5).not());
        }

        let interior = probe.interior as f32;
        let has_interior = f32::from(probe.interior > 0);
        let inside = self.shares[usize::from(INTERIOR)];
        let density = inside.odds * has_interior;
        let freed = inside.odds.is(|odds| odds <= SLACK) * has_interior;
        let live = pool.live + freed * interior.min(4.0);
        let stuck = live.is(|live| live < 0.5);
        let best = pool.safest[0].max(inside.odds.not() * inside.doubt * has_interior);
        let bits = Lanes(probe.chances.map(|chance| bits + log2(chance.into()))).max(Lanes::ZERO);
        let risk = |safety: Lanes| (cost(safety) * 2.5).min(Lanes::splat(2.0));
        let soft = |value: Lanes, half: f32| value.map(|value| 2.0 * value / (value + half));
        let fixed = Lanes::splat;
        let inputs: [Lanes; INPUTS] = [
            Lanes::ONE,
            stuck,
            stuck * risk(best),
            (toll * 2.0).min(fixed(3.9)),
            live.is(|live| live > 1.5),
            live.is(|live| live > 2.5),
            soft(live, 4.0),
            soft(pool.safe - pool.live, 2.0),
            soft(pool.mines, 3.0),
            freed,
            soft(pool.live_zero, 1.0),
            soft(pool.live_calm, 1.5),
            pool.best_zero * 2.0,
            pool.best_calm,
            soft(pool.live_tight, 1.0),
            pool.best_tight * 2.0,
            soft(pool.live_doubt, 12.0),
            soft(pool.live_reach, 6.0),
            soft(pool.live_inward, 2.0),
            soft(pool.live_risk, 3.0),
            risk(best),
            risk(pool.safest[0]),
            risk(pool.safest[1]),
            risk(pool.safest[2]),
            stuck * risk(pool.safest[1]),
            risk(pool.promising[0] * (1.0 / 1.15)),
            risk(pool.promising[1] * (1.0 / 1.1)),
            risk(pool.promising[2] * (1.0 / 1.15)),
            soft(pool.good, 3.0),
            soft(pool.dead, 1.0),
            soft(pool.dead_even, 3.0),
            soft(pool.walled, 1.5),
            soft(pool.doubtful, 20.0),
            soft(pool.spread, 4.0),
            soft(pool.reach, 30.0),
            soft(shapes[0], 0.7),
            soft(shapes[1], 0.3),
            soft(shapes[2], 0.5),
            worst,
            (density * 5.0).min(fixed(2.5)),
            (density * (interior / 50.0)).min(fixed(2.5)),
            (density * density * (interior / 10.0)).min(fixed(3.0)),
            fixed(interior / 240.0),
            soft(fixed(interior), 40.0),
            soft(fixed(interior), 4.0),
            (bits * (1.0 / 200.0)).min(fixed(2.0)),
            soft(bits, 20.0),
            soft(fixed(nooks.count() as f32), 3.0),
            soft(fixed(area.numbers as f32 + 1.0), 12.0),
            soft(fixed(probe.regions as f32), 3.0),
            soft(fixed(probe.rim as f32), 30.0),
            soft(density * interior, 3.0),
            fixed(f32::from(board.state(place) == State::Safe)),
            soft(pool.even, 4.0),
            soft(pool.cramped, 1.0),
            soft(pool.dense, 2.0),
            soft(pool.live_split, 1.0),
            soft(pool.dead_safe, 1.0),
            // The move itself tells of the lie of the land, which the sums above cannot.
            Lanes(probe.chances) * 2.0,
            Lanes([0.0, 0.4, 0.8, 1.2, 1.5, 1.7, 1.9, 2.0]),
            fixed(f32::from(board.room(place)) / 4.0),
            fixed(f32::from(area.sizes[usize::from(REACHED)]) / 4.0),
            fixed(f32::from(probe.from_interior)),
            fixed(f32::from(
                board.neighbours(place).iter().any(|&n| board.state(n) == State::Margin),
            )),
        ];
        self.inputs.clear();
        self.inputs.extend_from_slice(&inputs);
        live
    }

    /// The inputs when the cell has `lane` mines among its undecided neighbours.
    #[inline]
    pub(super) fn inputs(&self, lane: usize) -> [f32; INPUTS] {
        let inputs = &self.inputs[..INPUTS];
        std::array::from_fn(|input| inputs[input].0[lane % LANES])
    }

    #[inline]
    fn add(&self, pool: &mut Pool, classes: &[u8], place: usize, around: [usize; 8]) {
        let class = classes[place];
        let own = &self.shares[usize::from(class)];
        let (mut sum, mut doubt, mut zero, mut calm) =
            (Lanes::ZERO, Lanes::ZERO, Lanes::ONE, Lanes::ONE);
        let mut reach = 0;
        for other in around {
            let class = classes[other];
            let share = &self.shares[usize::from(class)];
            sum += share.odds;
            doubt += share.doubt;
            zero *= share.clear;
            calm *= share.calm;
            reach += u8::from(class == INTERIOR);
        }
        // A whole number of mines expected round a cell almost always means a fixed number.
        let alive = fractional(sum) * fractional(sum + own.odds);
        let calm = calm * calm.is(|calm| calm < 1.0 - SLACK);
        let tight = doubt.map(|doubt| 1.0 / (doubt + 1.0));
        let reach = f32::from(reach);

        let safe = own.odds.is(|odds| odds <= SLACK);
        let live = safe * alive;
        pool.safe += safe;
        pool.live += live;
        pool.live_zero += live * zero;
        pool.live_calm += live * calm;
        pool.best_zero = pool.best_zero.max(live * zero);
        pool.best_calm = pool.best_calm.max(live * calm);
        pool.live_tight += live * tight;
        pool.best_tight = pool.best_tight.max(live * tight);
        pool.live_doubt += live * doubt;
        pool.live_reach += live * reach;
        pool.live_inward += live * reach.min(1.0);
        pool.live_risk += live * sum;
        pool.live_split += live * doubt.is(|doubt| doubt < 1.5);

        let safety = own.doubt * alive * own.odds.not();
        let mut rising = safety;
        for safest in &mut pool.safest {
            (*safest, rising) = (safest.max(rising), safest.min(rising));
        }
        let bonuses = [zero * 0.3, calm * 0.15, tight * 0.5];
        for (best, bonus) in pool.promising.iter_mut().zip(bonuses) {
            *best = best.max(safety * (Lanes::ONE + bonus));
        }
        pool.good += (safety * 5.0 - Lanes::splat(4.0)).max(Lanes::ZERO);

        if class != INTERIOR {
            let spread = own.odds * own.odds.not();
            pool.mines += (safe + own.doubt).not();
            pool.doubtful += own.doubt;
            pool.spread += spread;
            pool.reach += own.doubt * reach;
            pool.walled += spread * f32::from(reach == 0.0);
            pool.dead += spread * alive.not();
            let even = spread.is(|spread| spread > 0.25 - SLACK);
            pool.even += even;
            pool.dead_even += even * alive.not();
            pool.dead_safe += own.doubt * alive.not() * (own.odds * 4.0).not().max(Lanes::ZERO);
            pool.cramped += spread * tight * tight * 4.0;
            pool.dense += spread * (sum * tight).min(Lanes::ONE) * zero.not();
        }
    }
}

/// Nearly the negative logarithm of a chance, since chances multiply and the network adds.
#[inline(always)]
fn cost(chance: Lanes) -> Lanes {
    chance.map(|chance| (1.0 - chance) * (5.0 + chance) / (2.0 + 4.0 * chance))
}

/// 1 where a value from 0 to 9 is not whole.
#[inline(always)]
fn fractional(value: Lanes) -> Lanes {
    // Adding this leaves an `f32` no digits after the point.
    const ROUNDER: f32 = 12_582_912.0;
    value.is(|value| (value - ((value + ROUNDER) - ROUNDER)).abs() > SLACK)
}
