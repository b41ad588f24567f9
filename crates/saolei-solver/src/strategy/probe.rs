//! Tries a cell: recounts the area for all the numbers that it could show, in one sweep.
//!
//! The cell's number gets a slot in the key like any other, but is never finished. So the trellis
//! ends in a node for each number, and the sweep back from them runs in a lane for each.

use super::guess_area::{GuessArea, INTERIOR, KNOWN, REACHED};
use super::lanes::{LANES, Lanes};
use crate::Budget;
use crate::board::{CountingBoard, refill};
use crate::count::Counter;
use crate::count::ledger::Rest;
use crate::count::sweep::{Key, SLOTS, Stage};
use crate::count::trellis::Trellis;
use crate::error::Stop;

/// One in the slot of the cell being tried. The slot counts down from 7: an 8 is too rare to
/// matter.
const OWN: Key = 1 << (4 * SLOTS);

#[derive(Debug, Clone, Default)]
pub(super) struct Probe {
    /// The chance of each count of mines among the cell's undecided neighbours, if it is safe.
    pub(super) chances: [f32; LANES],
    /// The odds of each class in each case.
    pub(super) odds: Vec<Lanes>,
    /// The interior cells that are left.
    pub(super) interior: u32,
    /// Whether the cell was one of them.
    pub(super) from_interior: bool,
    /// How many of them are on the area's rim.
    pub(super) rim: usize,
    /// The regions, once the cell has joined those that it touches.
    pub(super) regions: usize,
    /// The classes that the area had, to be put back.
    changed: Vec<(usize, u8)>,
    stages: Vec<Stage>,
    trellis: Trellis,
    before: Vec<f64>,
    after: Vec<Lanes>,
    ways: Vec<f64>,
}

impl Probe {
    /// Opens `place` in the area, until [`Self::undo`].
    pub(super) fn open(
        &mut self,
        board: &CountingBoard,
        counter: &Counter,
        area: &mut GuessArea,
        place: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let rest = self.plan(board, counter, area, place);
        self.interior = rest.cells;
        let on_rim = |&&(place, class): &&(usize, u8)| class == INTERIOR && board.room(place) <= 5;
        self.rim = area.rim.len().saturating_sub(self.changed.iter().filter(on_rim).count());
        let paths = self.trellis.rebuild(&self.stages, budget)?;
        refill(&mut self.before, self.trellis.weights, 0.0);
        self.trellis.forward(&paths, &mut self.before);
        area.spread(&mut self.odds);
        self.odds.resize(area.sizes.len(), Lanes::ZERO);
        self.weigh_ends(rest)?;
        self.sweep_back();
        Ok(())
    }

    pub(super) fn undo(&mut self, area: &mut GuessArea) {
        self.changed.drain(..).for_each(|(place, class)| area.classes[place] = class);
        area.sizes.truncate(area.odds.len());
    }

    /// Splits the classes round `place`, writes the stages, and returns what they leave out.
    fn plan(
        &mut self,
        board: &CountingBoard,
        counter: &Counter,
        area: &mut GuessArea,
        place: usize,
    ) -> Rest {
        let own_class = std::mem::replace(&mut area.classes[place], KNOWN);
        self.changed.push((place, own_class));
        self.from_interior = own_class == INTERIOR;
        // For each class, the new class of its cells next to `place`.
        let mut near = [0; 128];
        near[usize::from(INTERIOR)] = REACHED;
        area.sizes[usize::from(REACHED)] = 0;
        let mut touched: u128 = 1 << own_class;
        for other in board.undecided_around(place) {
            let class = area.classes[other];
            let split = &mut near[usize::from(class)];
            if *split == 0 {
                *split = area.sizes.len() as u8;
                area.sizes.push(0);
            }
            area.sizes[usize::from(*split)] += 1;
            area.classes[other] = *split;
            self.changed.push((other, class));
            touched |= 1 << class;
        }

        let mut rest = area.rest;
        self.stages.clear();
        self.regions = 1;
        // Regions that the cell does not touch go first, while the trellis is still narrow.
        for wanted in [false, true] {
            for member in &area.members {
                let classes = (1 << member.classes.end) - (1 << member.classes.start);
                if (touched & classes != 0) != wanted {
                    continue;
                }
                self.regions += usize::from(!wanted);
                if let (false, Some((mines, _))) = (wanted, counter.fixed_count(member.region)) {
                    rest.mines -= mines as i32;
                    continue;
                }
                let groups = counter.frontier.regions[member.region].groups.clone();
                for stage in &counter.sweep.stages[groups.clone()] {
                    let class = member.classes.start + (stage.group - groups.start as u32) as u8;
                    let split = near[usize::from(class)];
                    let moved = area.sizes[usize::from(split)];
                    let size = stage.size - moved - u8::from(class == own_class);
                    let mut stage = Stage { room: stage.room + 7 * OWN, ..*stage };
                    if size > 0 || moved == 0 {
                        let room = stage.room + stage.touches * Key::from(moved);
                        self.stages.push(Stage { room, group: class.into(), size, ..stage });
                        stage.starts = 0;
                    }
                    if moved > 0 {
                        let touches = stage.touches + OWN;
                        self.stages.push(Stage {
                            touches,
                            group: split.into(),
                            size: moved,
                            ..stage
                        });
                    }
                }
            }
        }
        let size = area.sizes[usize::from(REACHED)];
        self.stages.push(Stage {
            starts: 0,
            touches: OWN,
            room: 7 * OWN,
            group: REACHED.into(),
            size,
        });
        self.stages[0].starts += 7 * OWN;
        rest.cells = rest.cells.saturating_sub(u32::from(size) + u32::from(own_class == INTERIOR));
        rest
    }

    /// Finds each number's chance, and scales the end of each lane so that its paths sum to 1.
    fn weigh_ends(&mut self, rest: Rest) -> Result<(), Stop> {
        let ends = || self.trellis.finals().map(|(key, run)| (7 - (key / OWN) as usize, run));
        let (low, high) =
            ends().fold((u32::MAX, 0), |(a, b), (_, run)| (a.min(run.low), b.max(run.high)));
        refill(&mut self.ways, (high - low) as usize + 1, 0.0);
        rest.ways(low, &mut self.ways);
        refill(&mut self.after, self.trellis.weights, Lanes::ZERO);
        let (mut totals, mut interior) = ([0.0; LANES], Lanes::ZERO);
        for (lane, run) in ends() {
            let ways = &self.ways[(run.low - low) as usize..][..run.len()];
            let weights = || self.before[run.range()].iter().zip(ways).map(|(a, b)| a * b);
            let total: f64 = weights().sum();
            if total > 0.0 {
                let frontier: f64 = weights().zip(run.low..).map(|(w, m)| w * f64::from(m)).sum();
                let mines = f64::from(rest.mines) - frontier / total;
                interior.0[lane] = (mines / f64::from(rest.cells.max(1))) as f32;
                for (after, way) in self.after[run.range()].iter_mut().zip(ways) {
                    after.0[lane] = (way / total) as f32;
                }
                totals[lane] = total;
            }
        }
        let all: f64 = totals.iter().sum();
        self.chances = totals.map(|total| (total / all) as f32);
        self.odds[usize::from(INTERIOR)] = interior;
        if all > 0.0 { Ok(()) } else { Err(Stop::Total) }
    }

    fn sweep_back(&mut self) {
        for stage in &self.stages {
            self.odds[stage.group as usize] = Lanes::ZERO;
        }
        for edge in self.trellis.edges.iter().rev() {
            let (from, to) = self.trellis.ends(edge);
            let (earlier, later) = self.after.split_at_mut(to);
            let mut through = Lanes::ZERO;
            let sums = earlier[from.clone()].iter_mut().zip(&self.before[from]);
            for ((sum, &before), &weight) in sums.zip(&*later) {
                let weight = weight * f32::from(edge.ways);
                *sum += weight;
                through += weight * before as f32;
            }
            self.odds[edge.group as usize] += through * f32::from(edge.mines);
        }
        for stage in &self.stages {
            let odds = &mut self.odds[stage.group as usize];
            *odds = *odds * (1.0 / f32::from(stage.size.max(1)));
        }
    }
}
