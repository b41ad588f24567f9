//! Guesses where a board may be, from blobs that repeat at one distance both across and down.
//! This needs no grid lines, and text seldom passes, since its letters and lines are spaced apart
//! differently.

use crate::blobs::Blob;
use crate::lattice::{Mesh, Spot};

const SMALLEST_PITCH: f32 = 7.5;
const PITCHES: usize = 4;
const SEEDS_PER_PITCH: usize = 5;
/// How many cells away a link still supports a seed.
const NEARBY: f32 = 5.0;

/// A mesh with a blob at its anchor.
pub(crate) struct Seed {
    pub mesh: Mesh,
    /// Some spots that hold a blob, beginning with the anchor's.
    pub spots: Vec<Spot>,
    pub support: usize,
}

/// A blob, and the step along one axis to the next like it.
#[derive(Clone, Copy)]
struct Link {
    blob: Blob,
    axis: usize,
    distance: f32,
}

impl Link {
    fn spans(&self, pitch: [f32; 2]) -> bool {
        (self.distance - pitch[self.axis]).abs() <= 0.75 + 0.025 * pitch[self.axis]
    }
}

/// The likeliest seeds among `blobs`, which come from a picture `scale` times smaller than the full.
pub(crate) fn find(blobs: &[Blob], scale: f32) -> Vec<Seed> {
    let links: Vec<Link> = (0..2).flat_map(|axis| links(blobs, axis)).collect();
    let mut seeds = Vec::new();
    for pitch in pitches(&links) {
        let mut links: Vec<Link> = links.iter().copied().filter(|link| link.spans(pitch)).collect();
        seeds.extend((0..SEEDS_PER_PITCH).map_while(|_| take_seed(&mut links, pitch)));
    }
    for Seed { mesh, .. } in &mut seeds {
        *mesh =
            Mesh { anchor: mesh.anchor.map(|x| x * scale), pitch: mesh.pitch.map(|x| x * scale) };
    }
    seeds
}

fn links(blobs: &[Blob], axis: usize) -> Vec<Link> {
    // Twice the centre, across and then along the axis.
    let key = |blob: &Blob| [1 - axis, axis].map(|axis| blob.start[axis] + blob.end[axis]);
    let mut lanes =
        vec![Vec::new(); blobs.iter().map(|blob| key(blob)[0]).max().unwrap_or(0) as usize / 2 + 2];
    for blob in blobs {
        lanes[key(blob)[0] as usize / 2].push((key(blob)[1], blob));
    }
    lanes.iter_mut().for_each(|lane| lane.sort_unstable_by_key(|&(along, _)| along));
    let link = |blob: &Blob| {
        let ([across, along], size) = (key(blob), blob.length(0).max(blob.length(1)));
        let (lane, near, far) = (across as usize / 2, along + 2 * size - 2, along + 9 * size);
        let next = |lane: &Vec<(u32, &Blob)>| {
            let ahead = lane[lane.partition_point(|&(at, _)| at < near)..].iter();
            let mut ahead = ahead.take_while(|&&(at, _)| at <= far);
            ahead.find(|(_, other)| blob.resembles(other)).map(|&(at, _)| at)
        };
        let at = lanes[lane.saturating_sub(1)..=lane + 1].iter().filter_map(next).min()?;
        let distance = (at - along) as f32 / 2.0;
        (distance >= SMALLEST_PITCH).then_some(Link { blob: *blob, axis, distance })
    };
    blobs.iter().filter_map(link).collect()
}

/// The commonest distances, as square cells, and as oblong ones if the two axes disagree.
fn pitches(links: &[Link]) -> Vec<[f32; 2]> {
    let longest = links.iter().map(|link| (2.0 * link.distance) as usize).max().unwrap_or(0);
    let mut counts = [vec![0; longest + 1], vec![0; longest + 1]];
    for link in links {
        counts[link.axis][(2.0 * link.distance) as usize] += 1;
    }
    // The links within the tolerance of a distance in half pixels, with the exact ones counted twice.
    let votes = |axis: usize, at: usize| -> usize {
        let slack = 1 + (at + 20) / 40;
        counts[axis][at]
            + counts[axis].iter().take(at + slack + 1).skip(at.saturating_sub(slack)).sum::<usize>()
    };
    let mut ranked: Vec<_> =
        (0..=longest).filter(|&at| counts[0][at] + counts[1][at] > 0).collect();
    let best = [0, 1].map(|axis| ranked.iter().copied().max_by_key(|&at| votes(axis, at)));
    ranked.sort_by_cached_key(|&at| std::cmp::Reverse(support([votes(0, at), votes(1, at)])));
    let mut pitches: Vec<[f32; 2]> = Vec::new();
    for pitch in ranked.into_iter().map(|at| at as f32 / 2.0) {
        let is_new = pitches.iter().all(|other| (other[0] - pitch).abs() > 1.0 + 0.04 * pitch);
        if is_new && pitches.len() < PITCHES {
            pitches.push([pitch; 2]);
        }
    }
    if let [Some(x), Some(y)] = best
        && (1.03..1.6).contains(&(x.max(y) as f32 / x.min(y) as f32))
    {
        pitches.push([x as f32 / 2.0, y as f32 / 2.0]);
    }
    pitches
}

/// Links on both axes count for far more than links on one.
fn support([across, down]: [usize; 2]) -> usize {
    4 * across.min(down) + across.max(down)
}

/// The best supported seed. Its links are removed, so that the next is of another blob or place.
fn take_seed(links: &mut Vec<Link>, pitch: [f32; 2]) -> Option<Seed> {
    let spot = |anchor: &Link, link: &Link| {
        let place = Mesh { anchor: anchor.blob.centre(), pitch }.locate(link.blob.centre());
        let fits = place.iter().all(|at| at.abs() < NEARBY + 0.5)
            && place.iter().all(|at| ((at + 8.5).fract() - 0.5).abs() < 0.2);
        fits.then(|| place.map(|at| at.round() as i32))
    };
    let tally = |anchor: &Link| {
        let (mut counts, mut sums) = ([0; 2], [0.0; 2]);
        for link in links.iter().filter(|link| spot(anchor, link).is_some()) {
            counts[link.axis] += 1;
            sums[link.axis] += link.distance;
        }
        (counts, sums)
    };
    let anchors = links.iter().step_by(1 + links.len() / 24);
    let anchor = *anchors.max_by_key(|anchor| support(tally(anchor).0))?;
    let (counts, sums) = tally(&anchor);
    let measured = [0, 1].map(|axis| match counts[axis] {
        6.. => sums[axis] / counts[axis] as f32,
        _ if pitch[0] == pitch[1] => (sums[0] + sums[1]) / (counts[0] + counts[1]) as f32,
        _ => pitch[axis],
    });
    let is_alike = |link: &Link| link.blob.resembles(&anchor.blob);
    let mut spots: Vec<Spot> =
        links.iter().filter(|link| is_alike(link)).filter_map(|link| spot(&anchor, link)).collect();
    spots.sort_unstable_by_key(|&[x, y]| (x.abs() + y.abs(), x, y));
    spots.dedup();
    spots.truncate(4);
    if spots.len() < 2 {
        spots.push(if anchor.axis == 0 { [1, 0] } else { [0, 1] });
    }
    links.retain(|link| !is_alike(link));
    let mesh = Mesh { anchor: anchor.blob.centre(), pitch: measured };
    Some(Seed { mesh, spots, support: support(counts) })
}
