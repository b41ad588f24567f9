//! How large the cells are, which way up the board is, and which cells are in view.

use std::ops::Range;

use saolei_rules::{Cell, Size};

/// Cell sizes in CSS pixels. Below the smallest, digits blur and too many cells are in view to
/// give each an element.
const SMALLEST: f64 = 12.0;
const LARGEST_FITTED: f64 = 52.0;
const LARGEST: f64 = 96.0;
/// For boards that cannot be seen whole.
const COMFORTABLE: f64 = 28.0;
/// A board whose cells would be smaller than this is turned, if that makes them clearly larger.
const CRAMPED: f64 = 20.0;
const PHONE_WIDTH: f64 = 430.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Zoom {
    /// The whole board if it fits, and comfortable cells if not.
    Auto,
    /// As much of the board as can be shown.
    Fit,
    /// Cells of this size.
    Cell(f64),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Layout {
    pub size: Size,
    /// Whether rows are drawn as columns, to suit a screen that is held upright.
    pub turned: bool,
    /// The side of a cell in CSS pixels: a whole number of device pixels, so that edges are sharp.
    pub cell: f64,
    /// The space that the board may take.
    pub room: [f64; 2],
}

impl Layout {
    pub fn new(size: Size, room: [f64; 2], pixel_ratio: f64, zoom: Zoom) -> Self {
        let [width, height] = [size.width(), size.height()].map(f64::from);
        let (flat, upright) =
            ((room[0] / width).min(room[1] / height), (room[0] / height).min(room[1] / width));
        // There the answer must not hang on the height, which differs from one place to the next.
        let is_upright_phone = room[0] < PHONE_WIDTH && room[1] > room[0] * 0.8;
        let turned =
            width > height && flat < CRAMPED && (is_upright_phone || upright > flat * 1.15);
        Self::lying(turned, size, room, pixel_ratio, zoom)
    }

    /// The layout of a board that is `turned` or not, whichever would suit its room.
    pub fn lying(turned: bool, size: Size, room: [f64; 2], pixel_ratio: f64, zoom: Zoom) -> Self {
        let mut layout = Self { size, turned, cell: 1.0, room };
        let [across, down] = layout.extent();
        let fit = (room[0] / across).min(room[1] / down).min(LARGEST_FITTED);
        let cell = match zoom {
            // If that spares it scrolling both ways, it is drawn a little smaller.
            Zoom::Auto if fit < SMALLEST => Some((room[0] / across).max(room[1] / down))
                .filter(|&one_way| one_way >= SMALLEST)
                .map_or(COMFORTABLE, |one_way| one_way.min(COMFORTABLE)),
            Zoom::Auto | Zoom::Fit => fit.max(SMALLEST),
            Zoom::Cell(cell) => cell.clamp(SMALLEST, LARGEST),
        };
        let snapped = |step: f64| (cell / step + 1e-6).floor() * step;
        let coarse = snapped(grain(pixel_ratio));
        let affordable = coarse >= cell * 0.93 && !matches!(zoom, Zoom::Cell(_));
        layout.cell = if affordable { coarse } else { snapped(1.0 / pixel_ratio) };
        layout
    }

    /// Swaps between the board's axes and the screen's.
    pub fn turn<T>(&self, [a, b]: [T; 2]) -> [T; 2] {
        if self.turned { [b, a] } else { [a, b] }
    }

    /// The whole board's width and height on the screen.
    pub fn extent(&self) -> [f64; 2] {
        self.turn([self.size.width(), self.size.height()]).map(|cells| f64::from(cells) * self.cell)
    }

    /// Whether the board is larger than its room.
    pub fn scrolls(&self) -> bool {
        self.extent().iter().zip(self.room).any(|(&extent, room)| extent > room + 0.5)
    }

    /// A point measured from the board's corner on the screen, as fractional cell coordinates.
    pub fn to_board(&self, point: [f64; 2]) -> [f64; 2] {
        self.turn(point).map(|pixels| pixels / self.cell)
    }

    /// The reverse of [`Self::to_board`].
    pub fn to_screen(&self, place: [f64; 2]) -> [f64; 2] {
        self.turn(place).map(|cells| cells * self.cell)
    }

    /// The columns and rows to draw at a scroll position, with a margin for scrolling.
    pub fn in_view(&self, scroll: [f64; 2]) -> [Range<u16>; 2] {
        const MARGIN: f64 = 2.0;
        let from = self.to_board(scroll);
        let to = self.to_board([scroll[0] + self.room[0], scroll[1] + self.room[1]]);
        let ends = [self.size.width(), self.size.height()];
        [0, 1].map(|axis| {
            let end = ((to[axis].ceil() + MARGIN) as u16).min(ends[axis]);
            ((from[axis] - MARGIN) as u16).min(end)..end
        })
    }

    /// The scroll position, as near `scroll` as can be, that shows all of `cells` or else the first.
    pub fn showing(&self, cells: &[Cell], mut scroll: [f64; 2]) -> [f64; 2] {
        for (i, &cell) in cells.iter().enumerate().rev() {
            let at = self.to_screen(centre(cell));
            let reach = |axis: usize| {
                cells
                    .iter()
                    .map(|&other| (self.to_screen(centre(other))[axis] - at[axis]).abs())
                    .fold(0.0, f64::max)
            };
            scroll = [0, 1].map(|axis| {
                // The first cell gets its surroundings too, if that pushes none of the others out.
                let spare =
                    if i == 0 { self.room[axis] - reach(axis) - self.cell / 2.0 } else { 0.0 };
                let margin = spare.min(self.cell * 3.0).max(self.cell).min(self.room[axis] / 2.0);
                scroll[axis].max(at[axis] + margin - self.room[axis]).min(at[axis] - margin)
            });
        }
        scroll
    }

    /// The cell reached by moving `by` cells right and down on the screen, stopping at the edge.
    pub fn step(&self, from: Cell, by: [i32; 2]) -> Cell {
        let [dx, dy] = self.turn(by);
        let step = |from: u16, by: i32, cells: u16| {
            (i32::from(from) + by).clamp(0, i32::from(cells) - 1) as u16
        };
        Cell::new(step(from.x, dx, self.size.width()), step(from.y, dy, self.size.height()))
    }
}

/// The shortest length that is whole in both CSS and device pixels, or else one device pixel.
/// Some browsers round boxes to the one kind and some to the other, so this is sharp in all.
pub fn grain(pixel_ratio: f64) -> f64 {
    [1.0, 2.0, 4.0]
        .into_iter()
        .find(|css| (css * pixel_ratio).fract() == 0.0)
        .unwrap_or(1.0 / pixel_ratio)
}

/// The middle of `cell`, in fractional cell coordinates.
pub fn centre(cell: Cell) -> [f64; 2] {
    [f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5]
}

/// The cell at fractional cell coordinates.
pub fn cell_at(size: Size, [x, y]: [f64; 2]) -> Option<Cell> {
    Some(Cell::new(x as u16, y as u16)).filter(|&cell| x >= 0.0 && y >= 0.0 && size.contains(cell))
}

#[cfg(test)]
mod tests {
    use super::*;
    use saolei_rules::Level;

    #[test]
    fn expert_stands_upright_on_a_phone_and_arrows_follow_the_screen() {
        let layout = Layout::new(Level::EXPERT.size(), [378.0, 660.0], 3.0, Zoom::Auto);
        assert_eq!((layout.extent(), layout.scrolls()), ([352.0, 660.0], false));
        assert_eq!(layout.step(Cell::new(0, 0), [0, 1]), Cell::new(1, 0));
        assert_eq!(cell_at(layout.size, layout.to_board([1.0, 659.0])), Some(Cell::new(29, 0)));
    }

    #[test]
    fn a_board_that_fits_is_not_turned() {
        assert!(!Layout::new(Level::EXPERT.size(), [700.0, 900.0], 1.0, Zoom::Auto).turned);
    }

    #[test]
    fn a_step_of_the_coach_is_shown_whole_or_else_its_first_mark_is() {
        let layout = Layout::new(Size::new(100, 100).unwrap(), [200.0; 2], 1.0, Zoom::Cell(20.0));
        let shown = |columns: [u16; 2]| {
            let [left, _] = layout.showing(&columns.map(|x| Cell::new(x, 0)), [0.0; 2]);
            columns.map(|x| (left..=left + 180.0).contains(&(f64::from(x) * 20.0)))
        };
        assert_eq!(
            [shown([50, 57]), shown([57, 50]), shown([20, 90])],
            [[true; 2], [true; 2], [true, false]]
        );
    }

    #[test]
    fn cells_are_whole_device_pixels() {
        for ratio in [1.0, 1.25, 1.5, 2.0, 3.0] {
            let pixels =
                Layout::new(Level::EXPERT.size(), [917.0, 700.0], ratio, Zoom::Auto).cell * ratio;
            assert!((pixels - pixels.round()).abs() < 1e-9, "{pixels} at {ratio}");
        }
    }

    #[test]
    fn only_a_window_of_a_huge_board_is_drawn() {
        let layout = Layout::new(Size::new(1000, 1000).unwrap(), [280.0, 140.0], 1.0, Zoom::Auto);
        assert_eq!(layout.in_view([2800.0, 27860.0]), [98..112, 993..1000]);
    }
}
