//! A good choice of chords for a graph that is too wide to solve, made a window at a time.
//!
//! Each window is solved exactly, given the chords that are settled already. Only its core is then
//! settled: the margin is there so that the core prepares for what comes next.

use crate::budget::Meter;
use crate::graph::{Cutter, Graph, Kind};
use crate::reduce::reduce;
use crate::sets::{DisjointSets, Lists};
use crate::sweep;

/// The side of a core, the depth of its margin, and the steps for each chord that they call for.
const SCALES: [(u16, u16, u64); 3] = [(10, 5, 30_000), (8, 4, 5_000), (6, 2, 0)];

/// The settled chords, and what they have done.
struct Settled<'a> {
    graph: &'a Graph,
    chosen: Vec<u32>,
    /// By site: whether a chord is made there.
    is_chorded: Vec<bool>,
    /// By site: whether it is flagged or open.
    is_paid: Vec<bool>,
    groups: DisjointSets,
}

impl Settled<'_> {
    fn is_in_a_group(&self, site: u32) -> bool {
        self.is_chorded[site as usize] || self.graph.site(site).kind == Kind::Opening
    }

    fn choose(&mut self, id: u32) {
        let chord = self.graph.chord(id);
        self.chosen.push(id);
        self.is_chorded[chord.site as usize] = true;
        for site in chord.block() {
            self.is_paid[site as usize] = true;
            if self.is_in_a_group(site) {
                self.groups.join(chord.site, site);
            }
        }
    }

    /// To a window, a settled group is just like an opening, and what is paid for is like a rim.
    fn role(&mut self, site: u32) -> (u32, Kind) {
        if self.is_in_a_group(site) {
            (self.groups.root(site), Kind::Opening)
        } else if self.is_paid[site as usize] {
            (site, Kind::Rim)
        } else {
            (site, self.graph.site(site).kind)
        }
    }
}

/// Chooses chords for `graph`. Past the budget, it takes those that `fallback` accepts.
pub(crate) fn choose(graph: &Graph, fallback: impl Fn(u32) -> bool, meter: &mut Meter) -> Vec<u32> {
    let count = graph.chords.len() as u32;
    let allowance = meter.left() / u64::from(count);
    let &(side, margin, _) =
        SCALES.iter().find(|scale| scale.2 <= allowance).expect("the last scale asks for nothing");
    let (corner, _) = graph.corners();
    let place = |chord| (graph.cell(chord).x - corner.x, graph.cell(chord).y - corner.y);
    // A spare column and row let every core look at its neighbours.
    let columns = (0..count).map(|chord| u32::from(place(chord).0 / side) + 2).max().unwrap_or(0);
    let core_of =
        |chord| u32::from(place(chord).1 / side) * columns + u32::from(place(chord).0 / side);
    let keys = (0..count).map(core_of).max().unwrap_or(0) + columns + 2;
    let cores = Lists::new(keys as usize, (0..count).map(|chord| (core_of(chord), chord)));

    let mut cutter = Cutter::new(graph);
    let mut settled = Settled {
        graph,
        chosen: Vec::new(),
        is_chorded: vec![false; graph.sites.len()],
        is_paid: vec![false; graph.sites.len()],
        groups: DisjointSets::new(graph.sites.len()),
    };
    for core in cores.iter() {
        let (key, (x, y)) = (core_of(core[0]), place(core[0]));
        let span =
            |at: u16| (at - at % side).saturating_sub(margin)..at - at % side + side + margin;
        let window: Vec<u32> = [0, 1, columns - 1, columns, columns + 1]
            .iter()
            .flat_map(|ahead| cores.of(key + ahead).iter().copied())
            .filter(|&chord| span(x).contains(&place(chord).0) && span(y).contains(&place(chord).1))
            .collect();
        let best = meter.spend(700 * window.len() as u64).and_then(|()| {
            let mut piece = cutter.cut_as(&window, |site| settled.role(site));
            let sites: Vec<u32> = piece.chords.iter().map(|chord| chord.site).collect();
            reduce(&mut piece);
            let best = meter.ration(meter.left() / 2, |meter| sweep::solve(&piece, meter))?;
            let is_made = |site: u32| best.chords.contains(&piece.site(site).chord);
            Ok(sites[..core.len()].iter().map(|&site| is_made(site)).collect::<Vec<_>>())
        });
        for (index, &chord) in core.iter().enumerate() {
            if best.as_ref().map_or_else(|_| fallback(chord), |best| best[index]) {
                settled.choose(chord);
            }
        }
    }
    settled.chosen
}
