//! The states after some of the chords are decided, and how one more decision changes them.

use super::frontier::{Frontier, Step};
use super::table::{Table, mix};
use crate::graph::NONE;
use crate::sets::bits;

/// All that the undecided chords need to know about the decided ones.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    /// The frontier's mines that are flagged, and its units that are open.
    pub paid: u64,
    /// Its groups, as an index into the layer's [`Groupings`].
    pub grouping: u32,
    /// The clicks so far, with one for each group. Joining two groups takes one back.
    pub clicks: u32,
    /// Twice the index of the state that it came from, plus one if the chord was made.
    pub origin: u32,
}

/// Lists of groups, which many states share. A group is known by its reach: the undecided chords
/// and the openings that it touches. Each list is sorted.
#[derive(Default)]
pub(super) struct Groupings {
    reaches: Vec<u64>,
    starts: Vec<u32>,
}

impl Groupings {
    fn clear(&mut self) {
        self.reaches.clear();
        self.starts.clear();
        self.starts.push(0);
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn get(&self, index: u32) -> &[u64] {
        &self.reaches
            [self.starts[index as usize] as usize..self.starts[index as usize + 1] as usize]
    }

    /// Makes `self` a copy of `other`, with each reach passed through `change`.
    pub fn copy_from(&mut self, other: &Self, change: impl Fn(u64) -> u64) {
        self.starts.clone_from(&other.starts);
        self.reaches.clear();
        self.reaches.extend(other.reaches.iter().map(|&reach| change(reach)));
    }

    /// Adds a group to the list that is being built, unless it reaches nothing.
    #[inline]
    fn push(&mut self, reach: u64) {
        if reach != 0 {
            let (start, mut place) = (self.starts[self.len()] as usize, self.reaches.len());
            self.reaches.push(reach);
            while place > start && self.reaches[place - 1] > reach {
                self.reaches.swap(place - 1, place);
                place -= 1;
            }
        }
    }

    /// Ends the list that is being built, and gives the index of it or of an equal one.
    #[inline]
    fn finish(&mut self, table: &mut Table) -> u32 {
        let new = self.len() as u32;
        let start = self.starts[new as usize] as usize;
        let list = &self.reaches[start..];
        let hash = list.iter().fold(0, |hash, &reach| mix(hash, reach));
        let index = table.find_or_file(hash, new, |other| self.get(other).iter().eq(list));
        if index == new {
            self.starts.push(self.reaches.len() as u32);
        } else {
            self.reaches.truncate(start);
        }
        index
    }
}

#[derive(Default)]
pub(super) struct Layer {
    pub states: Vec<State>,
    pub groupings: Groupings,
}

impl Layer {
    /// The layer before any chord is decided.
    pub fn first() -> Self {
        let groupings = Groupings { reaches: Vec::new(), starts: vec![0, 0] };
        Self { states: vec![State::default()], groupings }
    }

    /// An upper estimate of the memory for this layer and the next, and for pruning that.
    pub fn bytes(&self) -> u64 {
        400 * self.states.len() as u64 + 48 * self.groupings.reaches.len() as u64
    }
}

/// What becomes of a grouping. Its two successors are made when a state first needs them.
#[derive(Clone, Copy)]
struct Outcome {
    skipped: u32,
    chorded: u32,
    /// The reach of the chord's group.
    merged: u64,
    /// How many groups the chord joins now.
    joined: u32,
    /// How many more it could join later, beyond one for each unit that it opens.
    prospects: u32,
}

impl Outcome {
    fn of(groups: &[u64], step: &Step, frontier: &Frontier) -> Self {
        let (mut all, mut old, mut joined) = (0, 0, 0);
        for &reach in groups {
            let is_joined = reach & step.joins != 0;
            all |= reach;
            old |= if is_joined { reach } else { 0 };
            joined += u32::from(is_joined);
        }
        // An opening speaks for its rim, and leaving the rim out lets more groups be equal.
        let merged = (old | step.reach) & !step.closed & !frontier.rims(old | step.reach);
        let (mut gained, mut prospects) = (merged & !old & frontier.chords, 0);
        // A later chord on or beside an island cell would open that cell anyway.
        for island in bits(gained & frontier.islands & !all) {
            let beside = gained & frontier.near[island] & (all | !frontier.islands);
            gained &= !(1 << island | frontier.clique(beside));
        }
        while gained != 0 {
            gained &= !frontier.clique(gained);
            prospects += 1;
        }
        Self { skipped: NONE, chorded: NONE, merged, joined, prospects }
    }
}

/// Builds each layer from the one before, reusing its memory.
#[derive(Default)]
pub(super) struct Builder {
    next: Layer,
    outcomes: Vec<Option<Outcome>>,
    groupings: Table,
    states: Table,
}

impl Builder {
    /// Replaces `layer` with all that comes of making the chord of `step`, or skipping it.
    pub fn advance(&mut self, layer: &mut Layer, step: &Step, frontier: &Frontier) {
        self.next.states.clear();
        self.next.groupings.clear();
        self.outcomes.clear();
        self.outcomes.resize(layer.groupings.len(), None);
        self.groupings.reset(2 * layer.groupings.len());
        self.states.reset(2 * layer.states.len());
        for (state, index) in layer.states.iter().zip(0..) {
            let groups = layer.groupings.get(state.grouping);
            let outcome = self.outcomes[state.grouping as usize]
                .get_or_insert_with(|| Outcome::of(groups, step, frontier));
            let unpaid = |slots: u64| (slots & !state.paid).count_ones();
            let (flags, plain_clicks) = (unpaid(step.mines), unpaid(step.due));
            // Often one choice is no worse whatever follows, and the other need not be built. The
            // chord is not, if all that it could open and join is worth no more than itself, its
            // group's start and the flags that nothing else can use. Skipping is not, if the chord
            // pays for itself with units that nothing else can open.
            let may_pay = unpaid(step.units) + outcome.joined + outcome.prospects
                > 2 + unpaid(step.mines & step.retired);
            let must_pay = may_pay && plain_clicks >= 1 + u32::from(outcome.joined == 0) + flags;
            let next = &mut self.next.groupings;
            if !must_pay && outcome.skipped == NONE {
                groups.iter().for_each(|&reach| next.push(reach & !step.closed));
                outcome.skipped = next.finish(&mut self.groupings);
            }
            if may_pay && outcome.chorded == NONE {
                let apart = groups.iter().filter(|&&reach| reach & step.joins == 0);
                apart.for_each(|&reach| next.push(reach));
                next.push(outcome.merged);
                outcome.chorded = next.finish(&mut self.groupings);
            }
            let Outcome { skipped, chorded, joined, .. } = *outcome;
            if !must_pay {
                self.add(State {
                    paid: state.paid & !step.retired,
                    grouping: skipped,
                    clicks: state.clicks + plain_clicks,
                    origin: 2 * index,
                });
            }
            if may_pay {
                self.add(State {
                    paid: (state.paid | step.mines | step.units) & !step.retired,
                    grouping: chorded,
                    clicks: state.clicks + 2 + flags - joined,
                    origin: 2 * index + 1,
                });
            }
        }
        std::mem::swap(layer, &mut self.next);
    }

    #[inline]
    fn add(&mut self, state: State) {
        let states = &mut self.next.states;
        let hash = mix(mix(0, state.grouping.into()), state.paid);
        let index = self.states.find_or_file(hash, states.len() as u32, |other| {
            let other = &states[other as usize];
            other.paid == state.paid && other.grouping == state.grouping
        });
        match states.get_mut(index as usize) {
            None => states.push(state),
            Some(old) if state.clicks < old.clicks => *old = state,
            Some(_) => {}
        }
    }
}
