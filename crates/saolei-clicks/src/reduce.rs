//! Drops the chords that some shortest solution does without.
//!
//! A chord goes if, whatever else is chosen, leaving it out or chording a neighbour instead is no
//! worse. Chords go one at a time, so of two that are equally good, one stays.

use crate::graph::{Chord, Graph, Kind, NONE};
use crate::sets::bits;

/// Each pass drops far fewer than the one before, and a limit keeps the time linear.
const PASSES: usize = 4;

pub(crate) fn reduce(graph: &mut Graph) {
    let mut degrees = vec![0u32; graph.sites.len()];
    graph.chords.iter().flat_map(Chord::around).for_each(|&site| degrees[site as usize] += 1);
    let mut stale = vec![true; graph.sites.len()];
    for _ in 0..PASSES {
        for id in 0..graph.chords.len() {
            let chord = graph.chords[id];
            let own = chord.site as usize;
            if graph.sites[own].chord == NONE || !std::mem::take(&mut stale[own]) {
                continue;
            }
            if is_needless(graph, &chord, &degrees) {
                graph.sites[own].chord = NONE;
                for &site in chord.around() {
                    degrees[site as usize] -= 1;
                    stale[site as usize] = true;
                }
            }
        }
    }
    graph.chords.retain(|chord| graph.sites[chord.site as usize].chord != NONE);
    for (chord, id) in graph.chords.iter().zip(0..) {
        graph.sites[chord.site as usize].chord = id;
    }
}

fn is_needless(graph: &Graph, chord: &Chord, degrees: &[u32]) -> bool {
    let own_flags = chord.mines().iter().filter(|&&mine| degrees[mine as usize] == 1).count();
    // Leaving it out saves the chord itself and the click that would start its group.
    if loses_at_most(graph, chord, None, own_flags + 2) {
        return true;
    }
    let neighbours = chord.numbers().iter().map(|&site| graph.site(site).chord);
    neighbours.filter(|&other| other != NONE).map(|other| graph.chord(other)).any(|other| {
        let extra = other.mines().iter().filter(|&&mine| !chord.touches(mine));
        (own_flags.checked_sub(extra.count()))
            .is_some_and(|slack| loses_at_most(graph, chord, Some(other), slack))
    })
}

/// Whether what `chord` opens and joins, and `stand_in` does not, is worth at most `slack` clicks.
fn loses_at_most(graph: &Graph, chord: &Chord, stand_in: Option<&Chord>, slack: usize) -> bool {
    let is_lost = |site| stand_in.is_none_or(|other| other.site != site && !other.touches(site));
    let units = chord.block().filter(|&site| graph.site(site).kind.is_unit() && is_lost(site));
    let Some(slack) = slack.checked_sub(units.clone().count()) else { return false };

    // A rim chord that it touches may be a group of its own, unless an opening joins it anyway.
    let rim = |place: usize| graph.chord(graph.site(chord.numbers()[place]).chord);
    let mut rims = 0u64;
    for (place, &id) in chord.numbers().iter().enumerate() {
        let site = graph.site(id);
        if site.kind == Kind::Rim && site.chord != NONE && is_lost(id) {
            let is_joined = |other| rim(place).shares_an_opening(other);
            rims |= u64::from(!is_joined(chord) && !stand_in.is_some_and(is_joined)) << place;
        }
    }
    // Chords that are all linked to each other are one group at most.
    let clique = |among: u64| {
        bits(among).fold(0, |clique, next| {
            let fits = bits(clique).all(|member| rim(member).is_linked(rim(next)));
            clique | u64::from(fits) << next
        })
    };
    // A lost island cell is opened by any such group beside it, so the two are never both lost.
    for island in units.filter(|&site| graph.site(site).kind == Kind::Island) {
        let beside = bits(rims).filter(|&place| rim(place).touches(island));
        rims &= !clique(beside.fold(0, |mask, place| mask | 1 << place));
    }
    (0..slack).for_each(|_| rims &= !clique(rims));
    rims == 0
}
