//! Moves a grid that was placed by hand onto the cells that it nearly fits.

use crate::board::Board;
use crate::lattice::{Area, Mesh};
use crate::survey::Survey;
use crate::{pitch, search};

/// In cells. The network itself says how far it is off within a tenth.
const SHIFTS: [f32; 5] = [0.0, -0.2, 0.2, -0.4, 0.4];
/// How many cells are looked at for each shift.
const SAMPLES: usize = 150;

/// The board in `area` on a mesh near the survey's, if that reads far better than `given` did.
pub(crate) fn better(survey: &Survey, area: Area, given: &Board) -> Option<Board> {
    if given.is_sound() && !given.is_troubled() {
        return None;
    }
    // The middle of a rough grid is more nearly right than its corners.
    let middle = [0, 1].map(|axis| area.length(axis) / 2);
    let pitch = pitch::refined(survey.pyramid, survey.mesh, area, 0.05).pitch;
    let centre = survey.mesh.centre(middle);
    let shifted = |shift: [f32; 2]| Mesh {
        anchor: [0, 1].map(|axis| centre[axis] + (shift[axis] - middle[axis] as f32) * pitch[axis]),
        pitch,
    };
    let offsets = |mesh: Mesh| {
        let (mut survey, spots) = (survey.on(mesh), area.spots());
        let some = spots.step_by(1 + area.size().area() / SAMPLES);
        let verdicts = some.map(|spot| survey.sight(spot).verdict);
        (mesh, Vec::from_iter(verdicts.filter_map(|it| it.number().map(|_| it.offset))))
    };
    let meshes = SHIFTS.into_iter().flat_map(|x| SHIFTS.map(|y| shifted([x, y])));
    let (mesh, offsets) = meshes.map(offsets).min_by_key(|it| std::cmp::Reverse(it.1.len()))?;
    let board = search::read(&mut survey.on(search::shifted(mesh, &offsets)), area);
    let is_better = board.numbers > given.numbers && board.faults <= given.faults
        || board.numbers == given.numbers && 2 * board.faults < given.faults;
    (is_better && board.is_plausible()).then_some(board)
}
