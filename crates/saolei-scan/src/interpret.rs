//! From what was seen in each cell to a position that obeys the rules, or says where it does not.

use saolei_rules::{Cell, Grid};

use crate::board::Board;
use crate::groups::SURE;
use crate::lattice::Area;
use crate::network::Class;
use crate::survey::{Sight, Survey};
use crate::{Face, Reading, blanks, clashes, extent, groups, odds, sides};

/// How many second choices of the network are tried against the rules.
const REPAIRS: usize = 12;

pub(crate) fn read(survey: &mut Survey, area: Area) -> Board {
    let size = area.size();
    let mut sights = Grid::from_fn(size, |cell| survey.sight(area.spot(cell)).clone());
    groups::unmask_gleams(&mut sights);
    groups::share_verdicts(&mut sights);
    let unread = groups::unmask_textures(&mut sights);
    groups::doubt_odd_flags(&mut sights);
    let board = position(survey, area, &sights, &unread);
    if board.clashes >= 2 && odds::unmask_small_digits(&mut sights) {
        let with_odds = position(survey, area, &sights, &unread);
        if 3 * with_odds.clashes <= board.clashes && with_odds.is_plausible() {
            return with_odds;
        }
    }
    board
}

fn position(survey: &mut Survey, area: Area, sights: &Grid<Sight>, unread: &[Cell]) -> Board {
    let size = sights.size();
    let mut faces = Grid::from_fn(size, |cell| face(sights[cell].verdict.class));
    let mut doubtful =
        Grid::from_fn(size, |cell| is_unclear(&sights[cell]) || !survey.shows(area.spot(cell)));
    unread.iter().for_each(|&cell| doubtful[cell] = true);

    let (runs_on, is_flush) = (extent::runs_on(survey, area), sides::flush(survey, area));
    let may_be_cut = [0, 1, 2, 3].map(|side| runs_on[side] || is_flush[side]);
    let covered = blanks::settle(sights, may_be_cut, &mut faces, &mut doubtful);
    weigh_grounds(sights, &covered, &mut faces, &mut doubtful);
    let mut ends = sides::find(survey, area, &faces, runs_on);
    repair(sights, ends.runs_on, &mut faces, &mut doubtful, &mut ends.clashes);

    let reading = Reading {
        lattice: survey.mesh.lattice(area),
        doubtful: size.cells().filter(|&cell| doubtful[cell]).collect(),
        groups: groups::number(sights, &faces),
        cut: ends.cut,
        unframed: ends.unframed,
        presumed: ends.presumed,
        mines_left: None,
        shown_mines: size
            .cells()
            .filter(|&cell| sights[cell].verdict.class == Class::Mine && faces[cell] == Face::Flag)
            .collect(),
        cells: faces,
    };
    Board::new(reading, sights, ends.clashes.len())
}

fn face(class: Class) -> Face {
    match class {
        Class::Digit(number @ ..=8) => Face::Open(number),
        Class::Flag | Class::Mine => Face::Flag,
        Class::Digit(_) | Class::Blank | Class::Mark | Class::Other => Face::Covered,
    }
}

fn is_unclear(Sight { verdict, .. }: &Sight) -> bool {
    let (rival, rival_chance) = verdict.runner_up;
    let is_harmless = face(rival) == face(verdict.class);
    matches!(verdict.class, Class::Other | Class::Digit(9))
        || verdict.chance + if is_harmless { rival_chance } else { 0.0 } < SURE
}

/// Numbers stand on open cells and flags on covered ones, so the cell under a glyph is a witness.
fn weigh_grounds(
    sights: &Grid<Sight>,
    covered: &blanks::Palette,
    faces: &mut Grid<Face>,
    doubtful: &mut Grid<bool>,
) {
    let distance = |cell: Cell| covered.distance(&sights[cell].look);
    let numbers = sights.size().cells().filter(|&cell| sights[cell].verdict.number().is_some());
    let usual = blanks::median(numbers.map(distance).collect());
    if covered.is_empty() || usual < 12.0 {
        return;
    }
    for cell in sights.size().cells().filter(|&cell| sights[cell].verdict.class != Class::Blank) {
        let (verdict, nearness) = (sights[cell].verdict, distance(cell) / usual);
        match (verdict.class, verdict.runner_up.0) {
            (Class::Digit(_), Class::Flag) if nearness < 0.4 && verdict.runner_up.1 > 0.1 => {
                (faces[cell], doubtful[cell]) = (Face::Flag, true)
            }
            (Class::Digit(_), _) if nearness < 0.15 => {
                (faces[cell], doubtful[cell]) = (Face::Covered, true)
            }
            (Class::Flag, Class::Digit(_))
                if nearness < 0.4 && verdict.chance + verdict.runner_up.1 >= SURE =>
            {
                doubtful[cell] = false
            }
            _ => {}
        }
    }
}

/// Takes the network's second choice where that mends a clash, and doubts what stays broken.
fn repair(
    sights: &Grid<Sight>,
    cut: [bool; 4],
    faces: &mut Grid<Face>,
    doubtful: &mut Grid<bool>,
    clashes: &mut Vec<Cell>,
) {
    let is_near = |cell: Cell, clashes: &[Cell]| {
        clashes.iter().take(64).any(|clash| clash.distance(cell) <= 2)
    };
    let rival = |cell: Cell| sights[cell].verdict.runner_up;
    let mut suspects: Vec<Cell> = sights
        .size()
        .cells()
        .filter(|&cell| rival(cell).1 > 0.02 && is_near(cell, clashes))
        .collect();
    suspects.sort_by(|&a, &b| rival(b).1.total_cmp(&rival(a).1));
    for cell in suspects.into_iter().take(REPAIRS) {
        let (old, new) = (faces[cell], face(rival(cell).0));
        // Covering a number always ends its clash, and so proves nothing.
        if !matches!((rival(cell).0, new), (Class::Digit(_), Face::Open(_)) | (Class::Flag, _))
            || !is_near(cell, clashes)
        {
            continue;
        }
        faces[cell] = new;
        let left = clashes::find(faces, cut);
        if left.len() < clashes.len() {
            (*clashes, doubtful[cell]) = (left, true);
        } else {
            faces[cell] = old;
        }
    }
    clashes.iter().for_each(|&cell| doubtful[cell] = true);
}
