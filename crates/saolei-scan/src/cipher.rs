//! Reads a board whose cells the network cannot: digits on signposts, dice, or another script.
//!
//! Such a board is a substitution cipher. Its cells are sorted into kinds by their looks alone, and
//! the kinds are then given the faces under which the board obeys the rules.

mod field;
mod kinds;
mod naming;
mod print;

use saolei_rules::Grid;

use crate::board::Board;
use crate::lattice::{Area, Mesh};
use crate::network::{Class, Network};
use crate::pyramid::Pyramid;
use crate::survey::Survey;
use crate::{Face, Lattice, Reading, extent, sides};
use kinds::Kinds;
use print::Print;

/// With fewer numbers, almost any pattern of tiles can be named so as to obey the rules.
const LEAST_NUMBERS: usize = 7;
/// Sorting and naming take time in proportion to the cells, many times over.
const MOST_CELLS: i32 = 2_500;

/// The lattice of the cells that are like those at the anchor of `mesh`, and their board if any.
pub(crate) fn find(
    pyramid: &Pyramid,
    network: &Network,
    mesh: Mesh,
) -> Option<(Lattice, Option<Board>)> {
    let (mesh, area, unsure) = field::find(pyramid, mesh)?;
    let mut board = read(&mut Survey::new(pyramid, network, mesh), area);
    if let Some(board) = &mut board {
        board.doubt(area, unsure);
    }
    Some((mesh.lattice(area), board))
}

/// The board in `area`, if its kinds of cell can be named so that it makes sense.
pub(crate) fn read(survey: &mut Survey, area: Area) -> Option<Board> {
    if area.length(0) * area.length(1) > MOST_CELLS || area.length(0).min(area.length(1)) < 4 {
        return None;
    }
    let size = area.size();
    let prints =
        Grid::from_fn(size, |cell| Print::at(survey.pyramid, survey.mesh, area.spot(cell)));
    let kinds = Kinds::sort(&prints, |cell| survey.sight(area.spot(cell)).clone())?;
    let may_be_cut = sides::flush(survey, area);
    let names = naming::best(&kinds, may_be_cut)?;
    let cells = Grid::from_fn(size, |cell| names.faces[kinds.of[cell]]);

    let count = |face: Face| cells.as_slice().iter().filter(|&&other| other == face).count();
    let counts = [1, 2, 3, 4, 5, 6, 7, 8].map(|number| count(Face::Open(number)));
    let numbers: usize = counts.iter().sum();
    // Scenery beyond a frame can pass for more of a skin that the network does not know.
    let seen = extent::runs_on(survey, area);
    let runs_on = [0, 1, 2, 3].map(|side| seen[side] && may_be_cut[side]);
    let ends = sides::find(survey, area, &cells, runs_on);
    let is_varied = counts[0] > 0 && counts[1] > 0 && count(Face::Covered) > 0;
    // The line where two plain areas meet can be named so that it obeys the rules.
    let is_spread = |face: Face| {
        let mut places = size.cells().filter(|&cell| cells[cell] == face);
        let Some(first) = places.next() else { return false };
        places.clone().any(|cell| cell.x != first.x) && places.any(|cell| cell.y != first.y)
    };
    let is_varied = is_varied && (is_spread(Face::Open(1)) || is_spread(Face::Open(2)));
    if numbers < LEAST_NUMBERS || !is_varied || 20 * ends.clashes.len() > numbers {
        return None;
    }
    let is_doubtful = |&cell: &_| {
        names.is_unsure[kinds.of[cell]]
            || ends.clashes.contains(&cell)
            || !survey.shows(area.spot(cell))
    };
    let is_mine = |&cell: &_| {
        cells[cell] == Face::Flag && kinds.sights[kinds.of[cell]].verdict.class == Class::Mine
    };
    let reading = Reading {
        lattice: survey.mesh.lattice(area),
        doubtful: size.cells().filter(is_doubtful).collect(),
        groups: Grid::from_fn(size, |cell| kinds.of[cell] as u32),
        cut: ends.cut,
        unframed: ends.unframed,
        presumed: ends.presumed,
        mines_left: None,
        shown_mines: size.cells().filter(is_mine).collect(),
        cells,
    };
    Some(Board::deciphered(reading, numbers, ends.clashes.len()))
}
