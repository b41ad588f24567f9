//! Lower bounds on the clicks, for a graph that is too hard to solve.

use crate::budget::Meter;
use crate::graph::{Cutter, Graph, Kind, NONE};
use crate::reduce::reduce;
use crate::sets::Lists;
use crate::sweep;

/// A click, in the fractions by which prices rise.
const CLICK: u8 = 12;

/// The longest side of a tile, and the steps for each chord that it calls for.
const TILES: [(u16, u64); 3] = [(22, 50_000), (16, 5_000), (12, 1_500)];

/// No choice of chords takes fewer clicks than this.
pub(crate) fn fewest(graph: &Graph, meter: &mut Meter) -> u32 {
    let touchers = graph.touchers();
    let allowance = meter.left() / graph.chords.len() as u64;
    let side = TILES.iter().find(|tile| tile.1 <= allowance);
    let tiled = side.map_or(0, |&(side, _)| by_tiles(graph, &touchers, side, meter));
    by_prices(graph, &touchers).max(tiled)
}

/// Solves each tile alone, with all that a chord outside it could do for it taken as done.
///
/// So a unit that such a chord touches is free, as is a group that could be joined to one. A mine
/// is charged to one tile only. No click of a real solution is counted twice.
fn by_tiles(graph: &Graph, touchers: &Lists, side: u16, meter: &mut Meter) -> u32 {
    let (low, high) = graph.corners();
    let (width, height) = (u32::from(high.x - low.x) + 1, u32::from(high.y - low.y) + 1);
    let (columns, rows) = (width.div_ceil(side.into()), height.div_ceil(side.into()));
    let tile_of = |chord| {
        let cell = graph.cell(chord);
        let column = u32::from(cell.x - low.x) * columns / width;
        u32::from(cell.y - low.y) * rows / height * columns + column
    };
    let pairs = (0..graph.chords.len() as u32).map(|chord| (tile_of(chord), chord));
    let (tiles, mut cutter) = (Lists::new((columns * rows) as usize, pairs), Cutter::new(graph));
    let solve = |chords: &[u32]| {
        meter.spend(700 * chords.len() as u64).ok()?;
        let is_outside = |chord: u32| chord != NONE && tile_of(chord) != tile_of(chords[0]);
        let mut outside = None;
        let mut piece = cutter.cut_as(chords, |id| {
            let site = graph.site(id);
            let is_shared = || touchers.of(id).iter().any(|&chord| is_outside(chord));
            match site.kind {
                _ if is_outside(site.chord) => (*outside.get_or_insert(id), Kind::Opening),
                Kind::Opening if is_shared() => (*outside.get_or_insert(id), Kind::Opening),
                Kind::Island if is_shared() => (id, Kind::Rim),
                Kind::Mine if is_outside(touchers.of(id)[0]) => (id, Kind::Rim),
                kind => (id, kind),
            }
        });
        reduce(&mut piece);
        let best = meter.ration(meter.left() / 2, |meter| sweep::solve(&piece, meter)).ok()?;
        Some(piece.units() - best.saving - u32::from(outside.is_some()))
    };
    tiles.iter().filter_map(solve).sum()
}

/// A weaker bound that needs no search.
///
/// Put a price of at most one click on each unit, such that the units round any chord are together
/// worth no more than that chord and a share of its flags. No flag is shared out more than once.
/// Every unit is opened by a click or by a chord beside it, so no solution costs less than all the
/// prices together. They rise in turn, a little at a time, for as long as they can.
fn by_prices(graph: &Graph, touchers: &Lists) -> u32 {
    // What is left of the click for the chord or the flag at each site.
    let mut funds = vec![CLICK; graph.sites.len()];
    let mut rising: Vec<u32> =
        (0..graph.sites.len() as u32).filter(|&site| graph.site(site).kind.is_unit()).collect();
    let (mut total, mut drawn) = (0, Vec::new());
    for _ in 0..CLICK {
        rising.retain(|&unit| {
            drawn.clear();
            let is_funded = touchers.of(unit).iter().all(|&chord| {
                let chord = graph.chord(chord);
                let mines = chord.mines().iter();
                let source = match funds[chord.site as usize] {
                    0 => mines.max_by_key(|&&mine| funds[mine as usize]),
                    _ => Some(&chord.site),
                };
                let Some(&site) = source.filter(|&&site| funds[site as usize] > 0) else {
                    return false;
                };
                funds[site as usize] -= 1;
                drawn.push(site as usize);
                true
            });
            if !is_funded {
                drawn.iter().for_each(|&site| funds[site] += 1);
            }
            is_funded
        });
        total += rising.len() as u32;
    }
    total.div_ceil(CLICK.into())
}
