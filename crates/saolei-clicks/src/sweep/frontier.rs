//! Gives each site on the frontier a bit, and says what each chord does to those bits.

use crate::budget::OutOfBudget;
use crate::graph::{Graph, Kind, NONE};
use crate::sets::bits;

/// What deciding one chord does. Each field is a set of the frontier's slots.
#[derive(Default)]
pub(super) struct Step {
    /// The mines that the chord needs flagged.
    pub mines: u64,
    /// The 3BV units that it opens.
    pub units: u64,
    /// Its own site and its openings. A group that reaches one of these is joined to it.
    pub joins: u64,
    /// The undecided chords and the openings that it reaches.
    pub reach: u64,
    /// What no group can reach from now on.
    pub closed: u64,
    /// The sites that leave the frontier.
    pub retired: u64,
    /// Those of them that cost a click if nothing has opened them.
    pub due: u64,
}

pub(super) struct Frontier<'a> {
    graph: &'a Graph,
    /// For each site, the last chord that has to do with it.
    last: Vec<u32>,
    slots: Vec<u8>,
    decided: Vec<bool>,
    sites: [u32; 64],
    used: u64,
    /// The slots of undecided chords.
    pub chords: u64,
    pub islands: u64,
    pub openings: u64,
    /// For a slot, those that touch it or, for two chords, share an opening with it. It may also
    /// name slots that are no longer chords. Mines are left out.
    pub near: [u64; 64],
}

const NO_SLOT: u8 = u8::MAX;

impl<'a> Frontier<'a> {
    pub fn new(graph: &'a Graph, order: &[u32]) -> Self {
        let mut last = vec![NONE; graph.sites.len()];
        for &id in order {
            let chord = graph.chord(id);
            for site in chord.block() {
                if site == chord.site || graph.site(site).kind != Kind::Rim {
                    last[site as usize] = id;
                }
            }
        }
        Self {
            graph,
            last,
            slots: vec![NO_SLOT; graph.sites.len()],
            decided: vec![false; graph.chords.len()],
            sites: [NONE; 64],
            used: 0,
            chords: 0,
            islands: 0,
            openings: 0,
            near: [0; 64],
        }
    }

    /// Moves past the chord `id`.
    pub fn advance(&mut self, id: u32) -> Result<Step, OutOfBudget> {
        let (graph, mut step) = (self.graph, Step::default());
        let chord = graph.chord(id);
        for name in chord.block() {
            let site = graph.site(name);
            let is_own = name == chord.site;
            let is_reached = !is_own
                && self.is_undecided(site.chord)
                && !chord.shares_an_opening(graph.chord(site.chord));
            if site.kind == Kind::Rim && !is_own && !is_reached {
                continue;
            }
            let bit = self.bit(name)?;
            let when = |condition: bool| if condition { bit } else { 0 };
            let (is_opening, is_last) =
                (site.kind == Kind::Opening, self.last[name as usize] == id);
            step.mines |= when(site.kind == Kind::Mine);
            step.units |= when(site.kind.is_unit());
            step.joins |= when(is_own || is_opening);
            step.reach |= when(is_reached || is_opening);
            step.closed |= when(is_own || is_last);
            step.retired |= when(is_last);
        }
        step.due = step.retired & step.units;
        self.decided[id as usize] = true;
        self.chords &= !step.closed;
        self.used &= !step.retired;
        self.islands &= self.used;
        self.openings &= self.used;
        Ok(step)
    }

    fn is_undecided(&self, chord: u32) -> bool {
        chord != NONE && !self.decided[chord as usize]
    }

    /// The bit of the site `name`, which joins the frontier if it is new.
    fn bit(&mut self, name: u32) -> Result<u64, OutOfBudget> {
        if self.slots[name as usize] != NO_SLOT {
            return Ok(1 << self.slots[name as usize]);
        }
        let slot = bits(!self.used).next().ok_or(OutOfBudget)?;
        let (bit, site) = (1 << slot, self.graph.site(name));
        self.near.iter_mut().for_each(|near| *near &= !bit);
        self.near[slot] = 0;
        if site.kind != Kind::Mine {
            for other in bits(self.chords | self.islands | self.openings) {
                if self.are_near(name, self.sites[other]) {
                    self.near[slot] |= 1 << other;
                    self.near[other] |= bit;
                }
            }
        }
        (self.slots[name as usize], self.sites[slot]) = (slot as u8, name);
        self.used |= bit;
        self.chords |= u64::from(self.is_undecided(site.chord)) << slot;
        self.islands |= u64::from(site.kind == Kind::Island) << slot;
        self.openings |= u64::from(site.kind == Kind::Opening) << slot;
        Ok(bit)
    }

    fn are_near(&self, a: u32, b: u32) -> bool {
        let chord = |site| self.graph.chords.get(self.graph.site(site).chord as usize);
        match (chord(a), chord(b)) {
            (Some(one), Some(other)) => one.is_linked(other),
            (Some(one), None) => one.touches(b),
            (None, other) => other.is_some_and(|other| other.touches(a)),
        }
    }

    /// Some of the slots `among`, with the lowest, that are in one group if their chords are made.
    #[inline]
    pub fn clique(&self, mut among: u64) -> u64 {
        let mut clique = 0;
        while among != 0 {
            let slot = among.trailing_zeros() as usize;
            clique |= 1 << slot;
            among &= self.near[slot];
        }
        clique
    }

    /// The chords that touch the openings in `reach`.
    #[inline]
    pub fn rims(&self, reach: u64) -> u64 {
        bits(reach & self.openings).fold(0, |rims, opening| rims | self.near[opening]) & self.chords
    }
}
