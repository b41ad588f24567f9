//! From what was seen in each cell to a position that obeys the rules, or says where it does not.

use saolei_rules::{Cell, Grid, Size};

use crate::groups::SURE;
use crate::lattice::{Area, Mesh, Side};
use crate::network::Class;
use crate::survey::{Sight, Survey};
use crate::{Face, Reading, Sides, blanks, clashes, extent, groups};

/// How many second choices of the network are tried against the rules.
const REPAIRS: usize = 12;

/// A reading, and how much of a board it is.
pub(crate) struct Board {
    pub reading: Reading,
    pub score: f32,
    numbers: usize,
    faults: usize,
    is_ruled: bool,
}

impl Board {
    /// Text, tables and calendars have digits in rows too, but those do not obey the rules. Without
    /// numbers to check, only a sizeable field of like tiles will do.
    pub fn is_plausible(&self) -> bool {
        let size = self.reading.size();
        match self.numbers {
            0..3 => {
                self.is_ruled
                    && self.faults <= size.area() / 50
                    && size.width().min(size.height()) >= 5
                    && size.area() >= 48
            }
            _ => self.score > 0.0 && 3 * self.faults <= self.numbers + size.area() / 8,
        }
    }

    pub fn is_clean(&self) -> bool {
        10 * self.faults <= self.numbers
    }

    /// Whether a seed is no more than this board again, or a pattern within its cells.
    pub fn explains(&self, seed: Mesh) -> bool {
        let lattice = self.reading.lattice;
        let x = (seed.anchor[0] - lattice.left) / lattice.pitch_x;
        let y = (seed.anchor[1] - lattice.top) / lattice.pitch_y;
        let is_inside =
            (0.0..lattice.columns.into()).contains(&x) && (0.0..lattice.rows.into()).contains(&y);
        is_inside && self.numbers >= 8 && self.is_clean()
    }
}

pub(crate) fn read(survey: &mut Survey, area: Area) -> Board {
    let size =
        Size::new(area.length(0) as u32, area.length(1) as u32).expect("an area fits a board");
    let spot = |cell: Cell| [area.first[0] + i32::from(cell.x), area.first[1] + i32::from(cell.y)];
    let mut sights = Grid::from_fn(size, |cell| survey.sight(spot(cell)).clone());
    groups::share_verdicts(&mut sights);
    let mut faces = Grid::from_fn(size, |cell| face(sights[cell].verdict.class));
    let mut doubtful =
        Grid::from_fn(size, |cell| is_unclear(&sights[cell]) || !survey.shows(spot(cell)));

    let mut cut = extent::runs_on(survey, area);
    let is_flush = Side::ALL.map(|side| survey.room(area.edge(side).first, side) < 1.0);
    let covered = blanks::settle(
        &sights,
        [0, 1, 2, 3].map(|i| cut[i] || is_flush[i]),
        &mut faces,
        &mut doubtful,
    );
    cover_odds(&sights, &covered, &mut faces, &mut doubtful);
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
    repair(&sights, cut, &mut faces, &mut doubtful, &mut clashes);

    let count =
        |is_wanted: &dyn Fn(Cell) -> bool| size.cells().filter(|&cell| is_wanted(cell)).count();
    let numbers = count(&|cell| matches!(faces[cell], Face::Open(1..)) && !doubtful[cell]);
    let flags = count(&|cell| faces[cell] == Face::Flag && !doubtful[cell]);
    let faults = count(&|cell| doubtful[cell]);
    let boxed = count(&|cell| sights[cell].look.borders.iter().all(|&border| border > 2));
    let reading = Reading {
        lattice: survey.mesh.lattice(area),
        doubtful: size.cells().filter(|&cell| doubtful[cell]).collect(),
        groups: groups::number(&sights, &faces),
        cut: Sides { left: cut[0], right: cut[1], top: cut[2], bottom: cut[3] },
        mines_left: None,
        shown_mines: size
            .cells()
            .filter(|&cell| sights[cell].verdict.class == Class::Mine && faces[cell] == Face::Flag)
            .collect(),
        cells: faces,
    };
    let score = numbers as f32 + 0.5 * flags as f32 + 0.02 * size.area().min(500) as f32
        - 0.5 * faults as f32;
    Board { reading, score, numbers, faults, is_ruled: 2 * boxed > size.area() }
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
    let is_harmless = verdict.class != Class::Blank && face(rival) == face(verdict.class);
    matches!(verdict.class, Class::Other | Class::Digit(9))
        || verdict.chance + if is_harmless { rival_chance } else { 0.0 } < SURE
}

/// A digit on a covered cell is a solver's odds, not a number.
fn cover_odds(
    sights: &Grid<Sight>,
    covered: &blanks::Palette,
    faces: &mut Grid<Face>,
    doubtful: &mut Grid<bool>,
) {
    let digits =
        sights.size().cells().filter(|&cell| matches!(sights[cell].verdict.class, Class::Digit(_)));
    let digits: Vec<_> = digits.map(|cell| (cell, covered.distance(&sights[cell].look))).collect();
    let usual = blanks::median(digits.iter().map(|&(_, distance)| distance).collect());
    for (cell, _) in
        digits.into_iter().filter(|&(_, distance)| usual > 20.0 && distance < 0.15 * usual)
    {
        (faces[cell], doubtful[cell]) = (Face::Covered, true);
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
