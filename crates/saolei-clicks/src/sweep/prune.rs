//! Discards each state that a rival matches or beats, however the sweep goes on.
//!
//! Let the rival make the same chords from here on. It loses at most a click for each flag or open
//! unit that it lacks, and one for each join that its groups cannot make. If it leads by that many
//! clicks, the state is not needed.

use super::frontier::Frontier;
use super::layer::{Groupings, Layer, State};
use super::rivals::{Rivals, Slots};
use crate::budget::{Meter, OutOfBudget};

/// A sort key holds the clicks, then a state's faults, then its index, which the cap on memory
/// keeps within its bits.
const INDEX_BITS: u32 = 24;
const FAULT_BITS: u32 = 17;

#[derive(Default)]
pub(super) struct Pruner {
    /// The layer's groupings, with the rim of each opening added to the group that reaches it.
    widened: Groupings,
    /// A measure of each grouping that is higher for one that joins more.
    merits: Vec<u32>,
    keys: Vec<u64>,
    kept: Vec<State>,
    rivals: Rivals,
}

impl Pruner {
    pub fn prune(
        &mut self,
        layer: &mut Layer,
        frontier: &Frontier,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        self.widened.copy_from(&layer.groupings, |reach| reach | frontier.rims(reach));
        self.sort(&layer.states);
        self.kept.clear();
        self.rivals.clear();
        let mut clicks = u32::MAX;
        for &key in &self.keys {
            let state = layer.states[(key % (1 << INDEX_BITS)) as usize];
            (clicks..state.clicks).for_each(|_| self.rivals.extend_leads());
            clicks = state.clicks;
            let (slots, mut looks) = (Slots::of(state.paid), 0);
            let is_beaten = self.rivals.any(&slots, &mut looks, |index| {
                let rival = &self.kept[index];
                rival.grouping == state.grouping || {
                    let lacks = state.paid & !rival.paid;
                    let lead = state.clicks - rival.clicks - lacks.count_ones();
                    let groups = layer.groupings.get(state.grouping);
                    keeps_up(self.widened.get(rival.grouping), groups, lacks, lead, frontier)
                }
            });
            meter.spend(20 + 7 * looks)?;
            if !is_beaten {
                self.rivals.add(&slots);
                self.kept.push(state);
            }
        }
        std::mem::swap(&mut layer.states, &mut self.kept);
        Ok(())
    }

    /// Puts each state after those that are likely to beat it, as only earlier ones are tried.
    fn sort(&mut self, states: &[State]) {
        self.merits.clear();
        self.merits.extend((0..self.widened.len() as u32).map(|grouping| {
            let merits = self.widened.get(grouping).iter().map(|reach| reach.count_ones() + 1);
            merits.sum::<u32>().min(1023)
        }));
        self.keys.clear();
        self.keys.extend(states.iter().zip(0..).map(|(state, index)| {
            let merit = state.paid.count_ones() << 10 | self.merits[state.grouping as usize];
            let faults = (1 << FAULT_BITS) - 1 - merit;
            (u64::from(state.clicks) << FAULT_BITS | u64::from(faults)) << INDEX_BITS | index
        }));
        self.keys.sort_unstable();
    }
}

/// Whether the `rival` groups are sure to make all but `lead` of the joins that `groups` make.
///
/// Each group is matched, for free, with rival groups that no other has used. The rest of its
/// reach is cut into pieces that are each worth one join at most: those that a used rival group
/// reaches, and cliques, whose chords are all linked to each other.
///
/// The rival has been charged a click for each unit that it `lacks`. A later chord on or beside
/// such a unit opens it after all, so that click also pays for one clique there.
fn keeps_up(rival: &[u64], groups: &[u64], lacks: u64, mut lead: u32, frontier: &Frontier) -> bool {
    let near = &frontier.near;
    let lowest = |mask: u64| mask.trailing_zeros() as usize;
    let clique = |among| frontier.clique(among);
    let mut charged = lacks & (frontier.islands | frontier.openings);
    // One bit for each rival group. Ignoring those past 64 can only make the rival look worse.
    let (rival, mut used) = (&rival[..rival.len().min(64)], 0u64);
    for &group in groups {
        let is_free = |used: u64, index: usize| used >> index & 1 == 0;
        if let Some(twin) = (0..rival.len()).find(|&i| is_free(used, i) && group & !rival[i] == 0) {
            used |= 1 << twin;
            continue;
        }
        let mut rest = group;
        for (index, &reach) in rival.iter().enumerate() {
            if is_free(used, index) && rest & reach != 0 {
                used |= 1 << index;
                rest &= !reach;
            }
        }
        while rest & charged != 0 {
            let unit = lowest(rest & charged);
            rest &= !(1 << unit | clique(rest & near[unit] & !charged));
            charged &= !(1 << unit);
        }
        while rest != 0 {
            let slot = lowest(rest);
            let beside = near[slot] & charged & frontier.islands & !frontier.chords;
            if beside != 0 {
                rest &= !clique(rest & near[lowest(beside)]);
                charged &= !(1 << lowest(beside));
            } else if lead > 0 {
                lead -= 1;
                let reach = rival.iter().copied().find(|reach| reach >> slot & 1 == 1);
                rest &= !reach.unwrap_or_else(|| clique(rest));
            } else {
                return false;
            }
        }
    }
    true
}
