//! Splits a graph into parts, and copies pieces out of it.

use super::{Chord, Graph, Kind, NONE, Site};
use crate::sets::{DisjointSets, Lists};

impl Graph {
    /// Sets of chords whose savings add up, so that each can be solved alone.
    ///
    /// They share nothing but the largest opening. Groups that meet at one point form no ring, so
    /// what a set saves by joining that opening does not depend on the others.
    pub fn parts(&self) -> Lists {
        let mut degrees = vec![0u32; self.sites.len()];
        let touched = self.chords.iter().flat_map(Chord::around);
        touched.for_each(|&site| degrees[site as usize] += 1);
        let largest = (0..self.sites.len() as u32)
            .filter(|&site| self.site(site).kind == Kind::Opening)
            .max_by_key(|&site| degrees[site as usize]);
        let mut sets = DisjointSets::new(self.sites.len());
        for chord in &self.chords {
            for &id in chord.around().iter().filter(|&&site| Some(site) != largest) {
                let site = self.site(id);
                let matters = site.kind != Kind::Rim
                    || site.chord != NONE && !chord.shares_an_opening(self.chord(site.chord));
                if matters {
                    sets.join(chord.site, id);
                }
            }
        }
        let roots: Vec<u32> = self.chords.iter().map(|chord| sets.root(chord.site)).collect();
        Lists::new(self.sites.len(), roots.iter().copied().zip(0..))
    }
}

/// Copies pieces of a graph, in time that depends on the piece alone.
pub(crate) struct Cutter<'a> {
    graph: &'a Graph,
    /// The piece's name for each site. All are [`NONE`] between cuts.
    names: Vec<u32>,
}

impl<'a> Cutter<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, names: vec![NONE; graph.sites.len()] }
    }

    /// The graph of `chords` alone, which keep their order.
    pub fn cut(&mut self, chords: &[u32]) -> Graph {
        let graph = self.graph;
        self.cut_as(chords, |site| (site, graph.site(site).kind))
    }

    /// As [`Self::cut`], where `role` gives the site that stands for each site, and its kind.
    pub fn cut_as(&mut self, chords: &[u32], mut role: impl FnMut(u32) -> (u32, Kind)) -> Graph {
        let (mut piece, mut named) = (Graph::default(), Vec::new());
        let mut name = |site: u32, sites: &mut Vec<Site>| {
            let (site, kind) = role(site);
            let name = &mut self.names[site as usize];
            if *name == NONE {
                *name = named.len() as u32;
                named.push(site);
                sites.push(Site { kind, cell: self.graph.site(site).cell, chord: NONE });
            }
            *name
        };
        for chord in chords.iter().map(|&chord| self.graph.chord(chord)) {
            let (own, mut around) = (name(chord.site, &mut piece.sites), chord.around);
            let around = &mut around[..chord.around().len()];
            around.iter_mut().for_each(|site| *site = name(*site, &mut piece.sites));
            piece.chords.push(Chord::new(own, around.iter().copied(), &piece.sites));
        }
        for (chord, id) in piece.chords.iter().zip(0..) {
            piece.sites[chord.site as usize].chord = id;
        }
        named.iter().for_each(|&site| self.names[site as usize] = NONE);
        piece
    }
}
