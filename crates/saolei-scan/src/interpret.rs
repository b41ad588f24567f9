//! From what was seen in each cell to a position that obeys the rules, or says where it does not.

use saolei_rules::{Cell, Grid, Sides, Size};

use crate::board::Board;
use crate::groups::SURE;
use crate::lattice::{Area, Side, Spot};
use crate::network::Class;
use crate::survey::{Sight, Survey};
use crate::{Face, Reading, blanks, clashes, counter, extent, groups, odds};

/// How many second choices of the network are tried against the rules.
const REPAIRS: usize = 12;

pub(crate) fn read(survey: &mut Survey, area: Area) -> Board {
    let size =
        Size::new(area.length(0) as u32, area.length(1) as u32).expect("an area fits a board");
    let mut sights = Grid::from_fn(size, |cell| survey.sight(spot(area, cell)).clone());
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

fn spot(area: Area, cell: Cell) -> Spot {
    [area.first[0] + i32::from(cell.x), area.first[1] + i32::from(cell.y)]
}

fn position(survey: &mut Survey, area: Area, sights: &Grid<Sight>, unread: &[Cell]) -> Board {
    let size = sights.size();
    let mut faces = Grid::from_fn(size, |cell| face(sights[cell].verdict.class));
    let mut doubtful =
        Grid::from_fn(size, |cell| is_unclear(&sights[cell]) || !survey.shows(spot(area, cell)));
    unread.iter().for_each(|&cell| doubtful[cell] = true);

    let mut cut = extent::runs_on(survey, area);
    let is_flush = Side::ALL.map(|side| survey.room(area.edge(side).first, side) < 1.0);
    let covered = blanks::settle(
        sights,
        [0, 1, 2, 3].map(|i| cut[i] || is_flush[i]),
        &mut faces,
        &mut doubtful,
    );
    weigh_grounds(sights, &covered, &mut faces, &mut doubtful);
    let mut clashes = clashes::find(&faces, cut);
    // A crop can follow a cell's edge exactly, and then only the numbers tell that there is more.
    if !clashes.is_empty() {
        let mut wider = [0, 1, 2, 3].map(|side| cut[side] || is_flush[side]);
        clashes = clashes::find(&faces, wider);
        for side in (0..4).filter(|&side| is_flush[side] && !cut[side]) {
            wider[side] = false;
            wider[side] = clashes::find(&faces, wider).len() > clashes.len();
        }
        cut = wider;
    }
    repair(sights, cut, &mut faces, &mut doubtful, &mut clashes);

    let sides = |[left, right, top, bottom]: [bool; 4]| Sides { top, right, bottom, left };
    let mut unframed = sides(Side::ALL.map(|side| {
        !cut[side.index()] && extent::is_unframed(survey, area, side, sides(cut).any())
    }));
    // Hardly any crop has just the size of a usual level, but one that is framed on its left or its
    // right alone may be half of Expert.
    if !sides(cut).any() && counter::usual_total(size).is_some() && unframed.left == unframed.right
    {
        unframed = Sides::default();
    }
    let reading = Reading {
        lattice: survey.mesh.lattice(area),
        doubtful: size.cells().filter(|&cell| doubtful[cell]).collect(),
        groups: groups::number(sights, &faces),
        cut: sides(cut).union(unframed),
        unframed,
        mines_left: None,
        shown_mines: size
            .cells()
            .filter(|&cell| sights[cell].verdict.class == Class::Mine && faces[cell] == Face::Flag)
            .collect(),
        cells: faces,
    };
    Board::new(reading, sights, clashes.len())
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
