//! Ranks the cells that might be the best guess, at a glance, so that only a few need be tried.

use super::guess_area::{GuessArea, INTERIOR};
use super::lanes::Lanes;
use super::network::Network;
use super::outlook::LIKELY_CLEAR;
use crate::board::{CountingBoard, State, refill};
use crate::count::Counter;

pub(super) const INPUTS: usize = 24;
pub(super) type Ranker = Network<INPUTS, 24, 8>;

/// A cell this much riskier than the safest is never the best, unless it deals with a 50/50.
const HOPELESS: f32 = 0.2;

#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub(super) place: usize,
    #[cfg(feature = "unstable-training")]
    pub(super) inputs: [f32; INPUTS],
    /// The logarithm of the chance that it is the best, plus a constant.
    pub(super) promise: f32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Shortlist {
    /// The most promising first.
    pub(super) candidates: Vec<Candidate>,
    /// For each place, the chances of the 50/50s that it is in, and of those that it watches.
    relief: Vec<[f32; 2]>,
    listed: Vec<bool>,
    places: Vec<usize>,
    odds: Vec<Lanes>,
}

impl Shortlist {
    pub(super) fn rank(
        &mut self,
        board: &CountingBoard,
        counter: &Counter,
        area: &GuessArea,
        ranker: &Ranker,
    ) {
        area.spread(&mut self.odds);
        self.relief.resize(board.place_count(), [0.0; 2]);
        for hazard in &area.hazards {
            let chance = hazard.chance(area, &self.odds).0[0];
            for (index, &place) in hazard.places().iter().enumerate() {
                self.relief[place][usize::from(index >= hazard.cells().len())] += chance;
            }
        }
        let interior = if area.rest.cells > 0 { counter.interior_odds as f32 } else { 1.0 };
        let odds = |place: usize| area.odds[usize::from(area.classes[place])];
        let safest = area.cells.iter().map(|&place| odds(place)).fold(interior, f32::min);
        self.places.clear();
        self.places.extend(&area.cells);
        if interior <= safest + HOPELESS {
            self.list_interior(board, counter, area);
        }
        self.candidates.clear();
        for &place in &self.places {
            let relief = self.relief[place];
            if odds(place) - (relief[0] + relief[1]) / 2.0 <= safest + HOPELESS {
                let inputs = describe(board, counter, area, place, safest, relief);
                let promise = ranker.judge(&inputs);
                self.candidates.push(Candidate {
                    place,
                    #[cfg(feature = "unstable-training")]
                    inputs,
                    promise,
                });
            }
        }
        for &place in area.hazards.iter().flat_map(|hazard| hazard.places()) {
            self.relief[place] = [0.0; 2];
        }
        self.candidates.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    }

    /// Adds the interior cells next to the frontier. Further in, cells with equally many undecided
    /// neighbours are much alike, so one stands for all.
    fn list_interior(&mut self, board: &CountingBoard, counter: &Counter, area: &GuessArea) {
        let is_interior = |place| counter.frontier.group_at(place).is_none();
        refill(&mut self.listed, board.place_count(), false);
        for other in area.cells.iter().flat_map(|&place| board.undecided_around(place)) {
            if is_interior(other) && !std::mem::replace(&mut self.listed[other], true) {
                self.places.push(other);
            }
        }
        let mut far: [Option<(u32, usize)>; 6] = [None; 6];
        for &place in area.rim.iter().filter(|&&place| !self.listed[place]) {
            let room = usize::from(board.room(place));
            let cell = board.cell(place);
            let gaps = area.cells.iter().map(|&other| board.cell(other).distance(cell));
            let gap = if room <= 3 { gaps.min().unwrap_or(0) } else { 0 };
            let relief = self.relief[place][0] + self.relief[place][1];
            let rank = (relief * 1000.0) as u32 * 1024 + u32::from(1023 - gap);
            if far[room].is_none_or(|(best, _)| rank > best) {
                far[room] = Some((rank, place));
            }
        }
        self.places.extend(far.into_iter().flatten().map(|(_, place)| place));
    }
}

fn describe(
    board: &CountingBoard,
    counter: &Counter,
    area: &GuessArea,
    place: usize,
    safest: f32,
    relief: [f32; 2],
) -> [f32; INPUTS] {
    let class = usize::from(area.classes[place]);
    let odds = area.odds[class];
    let (mut sum, mut zero, mut calm, mut least, mut most) = (0.0, 1.0, 1.0, 1.0f32, 0.0f32);
    let (mut inner, mut mates) = (0, 0);
    // The numbers that share cells with this one, and how many.
    let (mut shared, mut count) = ([(0, 0u8); 24], 0);
    for other in board.undecided_around(place) {
        let other_class = area.classes[other];
        let odds = area.odds[usize::from(other_class)];
        sum += odds;
        zero *= 1.0 - odds;
        calm *= if odds < LIKELY_CLEAR { 1.0 - odds } else { 1.0 };
        (least, most) = (least.min(odds), most.max(odds));
        inner += u8::from(other_class == INTERIOR);
        mates += u8::from(usize::from(other_class) == class && other_class != INTERIOR);
        let Some(group) = counter.frontier.group_at(other) else { continue };
        for number in counter.frontier.groups[group].numbers.iter() {
            let at = shared[..count].iter().take_while(|entry| entry.0 != number).count();
            count = count.max(at + 1);
            shared[at] = (number, shared[at].1 + 1);
        }
    }
    // The chance of the lowest number, where that clears cells by comparison with another number.
    let room = board.room(place);
    let (mut covered, mut overlap, mut fewest_extra, mut gain) = (0, 0, 8, 0.0f32);
    for &(number, cells) in &shared[..count] {
        let number = &counter.frontier.numbers[number];
        let left = number.room - u8::from(board.touches(place, number.place as usize));
        let least = number.needs.saturating_sub(left - cells);
        covered += u8::from(left == cells);
        overlap = overlap.max(cells);
        if least > 0 && room > cells {
            fewest_extra = fewest_extra.min(room - cells);
            gain = gain.max(1.0 / (1.0 + f32::from(left - cells)));
        }
    }
    let whole = |value: f32| (value - (value + 0.5) as i32 as f32).abs() < 1e-5;
    let is_open = |other: &usize| board.state(*other) == State::Open;
    let numbers = board.neighbours(place).into_iter().filter(is_open).count();
    [
        1.0,
        (odds - safest) * 10.0,
        zero * 2.0,
        relief[0].min(1.0) * 4.0,
        relief[1].min(1.0) * 4.0,
        f32::from(whole(sum) || whole(sum + odds)),
        safest * 4.0,
        calm,
        sum / 2.0,
        least * 3.0,
        most * 2.0,
        f32::from(room) / 4.0,
        f32::from(inner) / 4.0,
        f32::from(mates) / 2.0,
        f32::from(area.sizes[class]) / 3.0,
        f32::from(class == usize::from(INTERIOR)),
        f32::from(covered.min(3)) / 2.0,
        f32::from(overlap) / 3.0,
        f32::from(fewest_extra) / 4.0,
        gain,
        numbers as f32 / 3.0,
        count as f32 / 5.0,
        area.odds[usize::from(INTERIOR)].min(0.5) * 4.0,
        2.0 * area.rest.cells as f32 / (area.rest.cells as f32 + 40.0),
    ]
}
