//! Chooses the order in which the sweep decides the chords.
//!
//! The sweep's states grow exponentially with its frontier: the sites that both decided and
//! undecided chords touch. Starting from a straight sweep, each chord in turn is moved to the place
//! that lowers an estimate of the states most. The higher the estimate, the more starts are tried.

use std::cmp::min_by;
use std::ops::Range;

use saolei_rules::{Cell, Size};

use crate::budget::{Meter, OutOfBudget};
use crate::graph::{Graph, Kind, NONE};
use crate::sets::Lists;

// How much each thing widens the frontier, and how the states grow with each unit of width. They
// were tuned on random Expert boards, and affect only the speed.
const MINE_OR_ISLAND: i32 = 4;
const OPENING: i32 = 2;
const LINK_TO_RIM: i32 = 2;
const LINK_TO_ISLAND: i32 = 1;
const GROWTH: f64 = 1.08;

/// The estimate, for each chord, that makes it worth improving a straight sweep.
const WORTH_SIFTING: f64 = 400.0;
/// The same for each further start.
const WORTH_A_START: f64 = 2000.0;
/// A graph is not attempted if its estimate is this many times the steps that are left.
const HOPELESS: f64 = 50.0;

/// How many places a chord may move at once.
const STRIDE: usize = 16;

/// Straight sweeps, as the weights of `x` and `y` in the order. The first two are always tried.
const SLOPES: [(i32, i32); 14] = [
    (1024, 1),
    (1, 1024),
    (-1024, -1),
    (1024, -1),
    (-1024, 1),
    (1025, 512),
    (1025, -512),
    (-1025, 512),
    (-1025, -512),
    (1025, 1024),
    (1025, -1024),
    (-1, 1024),
    (512, 1025),
    (-512, 1025),
];

/// The chords of `graph`, in an order that keeps the frontier narrow.
pub(crate) fn choose(graph: &Graph, meter: &mut Meter) -> Result<Vec<u32>, OutOfBudget> {
    let count = graph.chords.len() as u32;
    if count < 16 {
        return Ok((0..count).collect());
    }
    if is_wide_both_ways(graph) {
        return Err(OutOfBudget);
    }
    meter.spend(200 * u64::from(count))?;
    let spans = Spans::of(graph);
    let straight = |&(across, down): &(i32, i32)| {
        let mut chords: Vec<u32> = (0..count).collect();
        chords.sort_by_cached_key(|&chord| {
            let cell = graph.cell(chord);
            across * i32::from(cell.x) + down * i32::from(cell.y)
        });
        Order::new(&spans, chords)
    };
    let better = |a, b| min_by(a, b, |a: &Order, b| a.states().total_cmp(&b.states()));
    let exceeds = |order: &Order, each: f64| order.states() > each * f64::from(count);

    let mut best = better(straight(&SLOPES[0]), straight(&SLOPES[1]));
    if exceeds(&best, WORTH_SIFTING) {
        best.improve(2, meter)?;
    }
    if exceeds(&best, WORTH_A_START) {
        best.improve(4, meter)?;
    }
    for (slope, tried) in SLOPES[2..].iter().zip(1u8..) {
        if !exceeds(&best, f64::from(tried) * WORTH_A_START) {
            break;
        }
        let mut order = straight(slope);
        order.improve(2, meter)?;
        if order.states() < 1.5 * best.states() {
            order.improve(4, meter)?;
        }
        best = better(best, order);
    }
    if best.states() > HOPELESS * meter.left() as f64 { Err(OutOfBudget) } else { Ok(best.chords) }
}

/// Whether some column and some row each hold more chords than a frontier has slots.
fn is_wide_both_ways(graph: &Graph) -> bool {
    let is_wide = |line: fn(Cell) -> u16| {
        let mut counts = [0u16; Size::MAX_SIDE as usize];
        (0..graph.chords.len() as u32).any(|chord| {
            let count = &mut counts[usize::from(line(graph.cell(chord)))];
            *count += 1;
            *count > 64
        })
    };
    is_wide(|cell| cell.x) && is_wide(|cell| cell.y)
}

/// Something that widens the frontier, from the first of its chords to the last.
struct Span {
    width: i32,
    /// If not [`NONE`], the span ends with this chord, whichever is last.
    closer: u32,
    /// Where its chords are in [`Spans::members`].
    members: Range<usize>,
}

struct Spans {
    spans: Vec<Span>,
    /// The chords of the spans, with some repeated to fill each array. A loop of fixed length is
    /// much faster than one whose end is mispredicted.
    members: Vec<[u32; 8]>,
    spans_of: Lists,
    /// The estimate for each width. Products are the same on every machine, which `powi` is not.
    states: Vec<f64>,
}

impl Spans {
    fn of(graph: &Graph) -> Self {
        let touchers = graph.touchers();
        let (mut spans, mut members) = (Vec::new(), Vec::new());
        let (mut pairs, mut chords) = (Vec::new(), Vec::new());
        let mut add = |width, closer, chords: &[u32]| {
            if chords.len() > 1 {
                pairs.extend(chords.iter().map(|&chord| (chord, spans.len() as u32)));
                let start = members.len();
                let fill = |some: &[u32]| std::array::from_fn(|i| some[i.min(some.len() - 1)]);
                members.extend(chords.chunks(8).map(fill));
                spans.push(Span { width, closer, members: start..members.len() });
            }
        };
        for (site, id) in graph.sites.iter().zip(0..) {
            chords.clear();
            chords.extend(touchers.of(id));
            chords.extend((site.chord != NONE).then_some(site.chord));
            match site.kind {
                Kind::Mine | Kind::Island => add(MINE_OR_ISLAND, NONE, &chords),
                Kind::Opening => add(OPENING, NONE, &chords),
                Kind::Rim => {}
            }
            if site.chord != NONE {
                let own = graph.chord(site.chord);
                chords.retain(|&id| id == site.chord || !own.shares_an_opening(graph.chord(id)));
                let width = if site.kind == Kind::Rim { LINK_TO_RIM } else { LINK_TO_ISLAND };
                add(width, site.chord, &chords);
            }
        }
        Self {
            members,
            spans_of: Lists::new(graph.chords.len(), pairs.iter().copied()),
            spans,
            states: std::iter::successors(Some(1.0), |n| Some(n * GROWTH)).take(400).collect(),
        }
    }

    #[inline]
    fn states(&self, width: i32) -> f64 {
        self.states[(width as usize).min(self.states.len() - 1)]
    }
}

struct Order<'a> {
    spans: &'a Spans,
    chords: Vec<u32>,
    places: Vec<i32>,
    /// The width of the frontier after each number of chords, from none to all.
    widths: Vec<i32>,
}

impl<'a> Order<'a> {
    fn new(spans: &'a Spans, chords: Vec<u32>) -> Self {
        let mut places = vec![0; chords.len()];
        chords.iter().zip(0..).for_each(|(&chord, place)| places[chord as usize] = place);
        let widths = vec![0; chords.len() + 1];
        let mut order = Self { spans, chords, places, widths };
        for span @ &Span { width, closer, .. } in &spans.spans {
            let (first, last) = order.ends(span, NONE);
            let last = if closer == NONE { last } else { order.places[closer as usize] };
            order.widths[first as usize + 1] += width;
            order.widths[last as usize + 1] -= width;
        }
        (1..order.widths.len()).for_each(|cut| order.widths[cut] += order.widths[cut - 1]);
        order
    }

    /// The first and last places of the chords of `span`, leaving one out.
    #[inline]
    fn ends(&self, span: &Span, without: u32) -> (i32, i32) {
        let chords = self.spans.members[span.members.clone()].iter().flatten();
        chords.fold((i32::MAX, -1), |(first, last), &chord| {
            let place = self.places[chord as usize];
            // All ones or none: a branch here would be mispredicted once for every span.
            let skip = -i32::from(chord == without);
            (first.min(place | skip & i32::MAX), last.max(place | skip))
        })
    }

    fn states(&self) -> f64 {
        self.widths.iter().map(|&width| self.spans.states(width)).sum()
    }

    fn improve(&mut self, passes: u32, meter: &mut Meter) -> Result<(), OutOfBudget> {
        for pass in 0..passes {
            meter.spend(120 * self.chords.len() as u64)?;
            (0..self.chords.len() as u32).for_each(|chord| self.sift(chord, pass % 2 == 0));
        }
        Ok(())
    }

    /// Moves `chord` to the best place nearby. Ties drift one way, which escapes many dead ends.
    fn sift(&mut self, chord: u32, drifts_later: bool) {
        let from = self.places[chord as usize] as usize;
        let (low, high) = (from.saturating_sub(STRIDE), (from + STRIDE).min(self.chords.len() - 1));
        // How much wider each cut from `low` on is with the chord before it than after it.
        let mut extra = [0; 2 * STRIDE + 3];
        let after = |place: i32| (place + 1 - low as i32).clamp(0, 2 * STRIDE as i32 + 2) as usize;
        for &span in self.spans.spans_of.of(chord) {
            let span @ &Span { width, closer, .. } = &self.spans.spans[span as usize];
            let (first, last) = self.ends(span, chord);
            extra[0] += if closer == chord { 0 } else { width };
            extra[after(first)] -= width;
            extra[after(last)] -= if closer == NONE { width } else { 0 };
        }
        (1..extra.len()).for_each(|cut| extra[cut] += extra[cut - 1]);
        let earlier = |widths: &[i32], place: usize| widths[place] + extra[place - low];
        let later = |widths: &[i32], place: usize| widths[place + 1] - extra[place + 1 - low];

        let (widths, states) = (&self.widths, |width| self.spans.states(width));
        let (mut best, mut to, mut change) = (0.0, from, 0.0);
        for place in (low..from).rev() {
            change += states(earlier(widths, place)) - states(widths[place + 1]);
            if change < best || change == best && !drifts_later {
                (best, to) = (change, place);
            }
        }
        change = 0.0;
        for place in from + 1..high + 1 {
            change += states(later(widths, place)) - states(widths[place]);
            if change < best || change == best && drifts_later {
                (best, to) = (change, place);
            }
        }
        for place in (to..from).rev() {
            self.widths[place + 1] = earlier(&self.widths, place);
            self.put(self.chords[place], place + 1);
        }
        for place in from + 1..to + 1 {
            self.widths[place] = later(&self.widths, place);
            self.put(self.chords[place], place - 1);
        }
        self.put(chord, to);
    }

    fn put(&mut self, chord: u32, place: usize) {
        self.chords[place] = chord;
        self.places[chord as usize] = place as i32;
    }
}
