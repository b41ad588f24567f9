//! Tries the seeds, likeliest first, and keeps the fullest board that grows from one.

use crate::board::Board;
use crate::lattice::{Area, Mesh, Side};
use crate::network::{Class, Network};
use crate::pyramid::Pyramid;
use crate::seeds::{self, Seed};
use crate::survey::Survey;
use crate::{Lattice, Reading, blobs, cipher, extent, interpret, levels, pitch};

/// The contrast of a blob: first any glyph's, and failing that a chequerboard's.
const CLEAR: u8 = 10;
const FAINT: u8 = 1;
/// Cells are too large in a picture of more pixels for its full size to be worth a search.
const MOST_PIXELS: usize = 9_000_000;
const SEEDS_PROBED: usize = 24;
const SEEDS_GROWN: usize = 4;
const SEEDS_DECIPHERED: usize = 6;
/// How often the same cells are grown, each time from another seed.
const REPEATS: usize = 2;
/// Cells of uneven size drift off a mesh only over so many of them.
const LONG: i32 = 14;
/// A board with this score is too full to be a smaller picture's accident, and ends the search.
const CONVINCING: f32 = 20.0;

pub(crate) fn best_board(pyramid: &Pyramid, network: &Network) -> Option<Reading> {
    let (mut best, mut tried) = (None::<Board>, Vec::new());
    for threshold in [CLEAR, FAINT] {
        let mut all_seeds = Vec::new();
        for (level, picture) in pyramid.levels.iter().enumerate().rev() {
            if picture.width * picture.height > MOST_PIXELS {
                break;
            }
            let mut blobs = blobs::find(picture, threshold);
            if threshold == FAINT {
                // Light and dark squares take turns, and would otherwise seem two cells apart.
                blobs.iter_mut().for_each(|blob| blob.is_dark = true);
            }
            let seeds = seeds::find(&blobs, (1 << level) as f32);
            all_seeds.extend(seeds.iter().map(|seed| (seed.support, seed.mesh)));
            try_seeds(pyramid, network, seeds, &mut best, &mut tried);
            if best.as_ref().is_some_and(|board| board.is_sound() && board.score >= CONVINCING) {
                break;
            }
        }
        let is_read = |board: &Board| board.is_sound() && !board.is_troubled();
        if threshold == CLEAR && !best.as_ref().is_some_and(is_read) {
            decipher(pyramid, network, all_seeds, &mut best);
        }
        if best.is_some() {
            break;
        }
    }
    best.map(|board| board.reading)
}

/// Looks for a board that the network cannot read, at the seeds with the most support.
fn decipher(
    pyramid: &Pyramid,
    network: &Network,
    mut seeds: Vec<(usize, Mesh)>,
    best: &mut Option<Board>,
) {
    seeds.sort_by_key(|seed| std::cmp::Reverse(seed.0));
    let mut tried: Vec<Lattice> = Vec::new();
    for (_, mesh) in seeds.into_iter().take(2 * SEEDS_DECIPHERED) {
        let is_near = |lattice: &Lattice| {
            (mesh.pitch[0] / lattice.pitch_x - 1.0).abs() < 0.05
                && lattice.locate(mesh.anchor).is_some()
        };
        if tried.len() == SEEDS_DECIPHERED
            || tried.iter().filter(|it| is_near(it)).count() >= REPEATS
        {
            continue;
        }
        let Some((lattice, board)) = cipher::find(pyramid, network, measured(pyramid, mesh)) else {
            continue;
        };
        tried.push(lattice);
        if let Some(mut board) = board
            && best.as_ref().is_none_or(|it| board.score > it.score && !it.stands_against(&board))
        {
            best.iter().filter(|it| !it.is_deciphered).for_each(|seen| board.keep_flags_of(seen));
            let is_done = board.score >= CONVINCING && !board.is_troubled();
            *best = Some(board);
            if is_done {
                return;
            }
        }
    }
}

/// What the network reads in `area`, unless the rules name its cells far better.
pub(crate) fn read(survey: &mut Survey, area: Area) -> Board {
    let board = interpret::read(survey, area);
    let deciphered = board.is_troubled().then(|| cipher::read(survey, area)).flatten();
    match deciphered.filter(|other| 3 * other.faults < board.faults) {
        Some(mut other) if other.has_numbers_of(&board) => {
            other.is_deciphered = false;
            other.keep_flags_of(&board);
            other
        }
        Some(other) if !board.stands_against(&other) => other,
        _ => board,
    }
}

/// `tried` has the lattice of each board that has been grown.
fn try_seeds(
    pyramid: &Pyramid,
    network: &Network,
    mut seeds: Vec<Seed>,
    best: &mut Option<Board>,
    tried: &mut Vec<Lattice>,
) {
    seeds.sort_by_key(|seed| std::cmp::Reverse(seed.support));
    seeds.truncate(SEEDS_PROBED);
    let is_explained = |best: &Option<Board>, mesh| best.as_ref().is_some_and(|b| b.explains(mesh));
    let mut probed: Vec<(f32, Mesh)> = (seeds.iter().filter(|seed| !is_explained(best, seed.mesh)))
        .filter_map(|seed| probe(pyramid, network, seed))
        .collect();
    probed.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut grown = 0;
    for (_, mesh) in probed {
        let repeats = tried.iter().filter(|lattice| lattice.has(mesh)).count();
        if grown == SEEDS_GROWN || repeats >= REPEATS || is_explained(best, mesh) {
            continue;
        }
        grown += 1;
        let mut board = grow(pyramid, network, mesh);
        // Cells that came out nearly square, and read badly, are likely to be square.
        if let Some(Lattice { pitch_x, pitch_y, .. }) = board.as_ref().map(|it| it.reading.lattice)
            && (0.02..0.12).contains(&(pitch_x / pitch_y - 1.0).abs())
            && board.as_ref().is_some_and(|it| it.is_troubled() || it.may_be_askew())
        {
            let square = |pitch| grow(pyramid, network, Mesh { pitch: [pitch; 2], ..mesh });
            let all = [square(pitch_x), square(pitch_y), board].into_iter().flatten();
            board = all.max_by(|a, b| a.score.total_cmp(&b.score));
        }
        // A few lines of oblong cells can be read, with no doubt, as square ones.
        if let Some(Reading { lattice, .. }) = board.as_ref().map(|it| &it.reading)
            && lattice.columns.min(lattice.rows) < 8
            && let free = pitch::refined(pyramid, mesh, Area::around([0, 0], 5), 0.14)
            && let changes = [free.pitch[0] / lattice.pitch_x, free.pitch[1] / lattice.pitch_y]
            && changes.iter().filter(|change| (*change - 1.0).abs() > 0.04).count() == 1
        {
            let both = [grow(pyramid, network, free), board].into_iter().flatten();
            board = both.max_by(|a, b| a.score.total_cmp(&b.score));
        }
        tried.extend(board.as_ref().map(|board| board.reading.lattice));
        if let Some(board) = board.filter(Board::is_plausible)
            && best.as_ref().is_none_or(|best| board.score > best.score)
        {
            *best = Some(board);
        }
    }
}

/// How promising a seed is, and its mesh moved from the blobs onto the cells that hold them.
fn probe(pyramid: &Pyramid, network: &Network, seed: &Seed) -> Option<(f32, Mesh)> {
    let mut survey = Survey::new(pyramid, network, seed.mesh);
    let (mut worth, mut offsets) = (0.0, Vec::new());
    for &spot in &seed.spots {
        let sight = survey.sight(spot).clone();
        worth += match sight.verdict.class {
            _ if sight.verdict.number().is_some() => 1.0,
            Class::Flag => 0.4,
            Class::Blank if sight.look.borders.iter().all(|&border| border > 2) => 0.1,
            _ if offsets.is_empty() => return None,
            _ => continue,
        };
        offsets.push(survey.full_verdict(spot).offset);
    }
    let promise = worth / seed.spots.len() as f32 * (seed.support as f32).sqrt();
    Some((promise, shifted(seed.mesh, &offsets)))
}

pub(crate) fn shifted(mesh: Mesh, offsets: &[[f32; 2]]) -> Mesh {
    let mean =
        |axis: usize| offsets.iter().map(|at| at[axis]).sum::<f32>() / offsets.len().max(1) as f32;
    Mesh { anchor: [0, 1].map(|axis| mesh.anchor[axis] + mean(axis) * mesh.pitch[axis]), ..mesh }
}

/// A seed from a small picture can be off by more than one search for the pitch reaches.
fn measured(pyramid: &Pyramid, mut mesh: Mesh) -> Mesh {
    for _ in 0..4 {
        let old = mesh.pitch;
        mesh = pitch::refined(pyramid, mesh, Area::around([0, 0], 7), 0.03);
        if (0..2).all(|axis| (mesh.pitch[axis] / old[axis] - 1.0).abs() < 0.02) {
            break;
        }
    }
    mesh
}

/// A larger area, on a mesh that is stretched towards a side where it has drifted off the cells.
fn stretched<'a>(survey: &mut Survey<'a>, area: Area) -> Option<(Survey<'a>, Area)> {
    let side = Side::ALL.into_iter().find(|&side| {
        area.length(side.axis) >= LONG && extent::is_out_of_step(survey, area, side)
    })?;
    [0.25, -0.25].into_iter().find_map(|cells| {
        let mut other = survey.on(survey.mesh.stretched(area, side, cells));
        let wider = extent::find(&mut other)?;
        (wider.size().area() > area.size().area()).then_some((other, wider))
    })
}

fn grow(pyramid: &Pyramid, network: &Network, mesh: Mesh) -> Option<Board> {
    let mut survey = Survey::new(pyramid, network, measured(pyramid, mesh));
    let mut area = extent::find(&mut survey)?;
    // A pitch measured near the seed drifts over a wide board, so measure it again on all of that.
    for _ in 0..2 {
        let old = survey.mesh;
        let mesh = pitch::refined(pyramid, old, area, 0.012);
        let mut offsets = Vec::new();
        for spot in area.spots() {
            let verdict = survey.sight(spot).verdict;
            if verdict.number().is_some() {
                let (seen, due) = (old.centre(spot), mesh.centre(spot));
                offsets.push([0, 1].map(|i| verdict.offset[i] + (seen[i] - due[i]) / old.pitch[i]));
            }
        }
        let mesh = shifted(mesh, &offsets);
        let has_drifted = |spot: [i32; 2]| {
            let place = old.locate(mesh.centre(spot));
            (0..2).any(|axis| (place[axis] - spot[axis] as f32).abs() > 0.04)
        };
        if !has_drifted(area.first) && !has_drifted(area.last) {
            break;
        }
        survey = Survey::new(pyramid, network, mesh);
        area = extent::find(&mut survey)?;
    }
    for _ in 0..3 {
        let Some(wider) = stretched(&mut survey, area) else { break };
        (survey, area) = wider;
    }
    let mut board = read(&mut survey, area);
    // The edges were found by a network that does not know this skin, so look for them again.
    if board.is_deciphered
        && let Some((_, Some(other))) = cipher::find(pyramid, network, survey.mesh)
        && other.score > 0.8 * board.score
    {
        return Some(other);
    }
    // An edge that was a close call may be in the wrong place, and must not pass in silence.
    // The size of a usual level settles it, unless that is so small that others are near it.
    let is_usual = levels::is_telling(board.reading.size()) && !board.reading.cut.any();
    if !is_usual {
        board.doubt(area, extent::unsure_edges(&mut survey, area));
    }
    Some(board)
}
