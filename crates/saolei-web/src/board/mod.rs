//! The board view. It is told how cells look, and knows where they are on the screen.

mod cells;
mod face;

use saolei_app::layout::{Layout, Zoom, cell_at, centre, grain};
use saolei_app::text::Catalog;
use saolei_rules::{Cell, Size};

use crate::dom::{self, El, el};
use cells::Cells;
pub use face::{Face, tile_name};

type Point = [f64; 2];

pub struct Board {
    grid: El,
    scroller: El,
    cells: Cells,
    pub layout: Layout,
    zoom: Zoom,
    /// What [`Zoom::Auto`] stands for, by the player's choice.
    usual: Zoom,
    /// Whether the room must be measured again before drawing.
    stale: bool,
    scroll: Point,
    /// The corner and size of the visible part, in the window. Asking the browser at each move
    /// and release would make it lay the page out first.
    window: (Point, Point),
    /// The cell of the latest move or remark, which stays in view when the board loses room.
    pub subject: Cell,
    /// The keyboard's cell.
    pub cursor: Cell,
}

impl Board {
    pub fn new(size: Size) -> Self {
        let layout = Layout::new(size, [0.0; 2], false, 1.0, Zoom::Auto);
        let (grid, scroller) = (el("board"), el("scroller"));
        let cells = Cells::new(grid.clone());
        Self {
            grid,
            scroller,
            cells,
            layout,
            zoom: Zoom::Auto,
            usual: Zoom::Auto,
            stale: true,
            scroll: [0.0; 2],
            window: Default::default(),
            subject: Cell::default(),
            cursor: Cell::default(),
        }
    }

    /// Zoom, scroll and cursor are kept from one game to the next of the same size.
    pub fn set_size(&mut self, size: Size) {
        if size != self.layout.size {
            self.forget_cells();
            *self = Self { usual: self.usual, ..Self::new(size) };
            self.scroller.scroll_to_with_x_and_y(0.0, 0.0);
        }
        self.stale = true;
    }

    /// `pixels` is 0 to fit the window.
    pub fn prefer_cell_size(&mut self, pixels: u32) {
        let usual = if pixels == 0 { Zoom::Auto } else { Zoom::Cell(pixels.into()) };
        if std::mem::replace(&mut self.usual, usual) != usual {
            self.zoom = Zoom::Auto;
        }
        self.stale = true;
    }

    pub fn invalidate_layout(&mut self) {
        self.stale = true;
    }

    pub fn forget_cells(&mut self) {
        self.cells.clear();
    }

    /// The space left for cells by the panel beside or below the board, and by the frame.
    fn room(&self) -> Point {
        let (main, side, frame, well) = (el("table"), el("side"), el("frame"), el("well"));
        let gap = f64::from(el("gap").offset_width());
        let mut room = main.rect().1;
        let axis = usize::from(is_portrait());
        room[axis] -= side.rect().1[axis] + gap;
        room[0] -= f64::from(frame.offset_width() - well.client_width());
        room[1] -= f64::from(frame.offset_height() - self.scroller.offset_height());
        room.map(|pixels| (pixels - 1.0).floor().max(48.0))
    }

    fn lay_out(&mut self) {
        self.stale = false;
        let (size, ratio) = (self.layout.size, dom::window().device_pixel_ratio());
        let zoom = if self.zoom == Zoom::Auto { self.usual } else { self.zoom };
        let fitted = !self.layout.scrolls();
        self.layout = Layout::new(size, self.room(), is_portrait(), ratio, zoom);
        let Layout { cell, room, turned, .. } = self.layout;
        let (extent, scrolls) = (self.layout.extent(), self.layout.scrolls());
        self.grid
            .attr("aria-colcount", &size.width().to_string())
            .attr("aria-rowcount", &size.height().to_string());
        self.grid.flag("data-turned", turned).px("width", extent[0]).px("height", extent[1]);
        // Lines and bevels are whole device pixels too.
        let snapped = |share: f64| (cell * ratio * share).round().max(1.0) / ratio;
        self.scroller.px("--cell", cell).px("--bevel", snapped(0.105)).px("--line", snapped(0.03));
        self.scroller
            .flag("data-scrolls", scrolls)
            .px("max-width", room[0])
            .px("max-height", room[1]);
        el("hud").flag("data-zoomable", scrolls || self.zoom != Zoom::Auto);
        el("side").px("--frame-height", el("frame").offset_height().into());
        // Centring can leave the board between pixels.
        let frame = el("frame");
        frame.px("left", 0.0).px("top", 0.0);
        let [x, y] =
            self.scroller.rect().0.map(|at| (at / grain(ratio)).round() * grain(ratio) - at);
        frame.px("left", x).px("top", y);
        self.measure();
        self.scrolled();
        if fitted && scrolls {
            self.bring_into_view(self.subject);
        }
    }

    /// Notes where the board is. Each press does this, so that a click can never land a cell off.
    pub fn measure(&mut self) {
        let visible = [self.scroller.client_width(), self.scroller.client_height()];
        self.window = (self.scroller.rect().0, visible.map(f64::from));
    }

    pub fn scrolled(&mut self) {
        self.scroll = ["scrollLeft", "scrollTop"]
            .map(|name| self.scroller.property(name).as_f64().unwrap_or(0.0));
    }

    pub fn paint(&mut self, text: &Catalog, face: &dyn Fn(Cell) -> Face) {
        if self.stale {
            self.lay_out();
        }
        self.cells.paint(self.layout.in_view(self.scroll), self.cursor, text, face);
    }

    /// A point in the window as fractional cell coordinates.
    pub fn place(&self, point: Point) -> Point {
        let corner = if self.layout.scrolls() { self.grid.rect().0 } else { self.window.0 };
        self.layout.to_board([point[0] - corner[0], point[1] - corner[1]])
    }

    /// As [`Self::place`], but a part of the board that is scrolled out of sight is off the board.
    pub fn visible_place(&self, point: Point) -> Point {
        let ((corner, view), place) = (self.window, self.place(point));
        let in_view = |axis: usize| (0.0..view[axis] + 1.0).contains(&(point[axis] - corner[axis]));
        if (in_view(0) && in_view(1)) || cell_at(self.layout.size, place).is_none() {
            place
        } else {
            [-1.0; 2]
        }
    }

    pub fn cell_under(&self, point: Point) -> Option<Cell> {
        cell_at(self.layout.size, self.visible_place(point))
    }

    pub fn zoom_to(&mut self, zoom: Zoom) {
        let middle = self.middle();
        self.hold(self.place(middle), middle, zoom);
    }

    pub fn zoom_by(&mut self, factor: f64) {
        self.zoom_to(Zoom::Cell(self.layout.cell * factor));
    }

    fn middle(&self) -> Point {
        let (corner, size) = self.window;
        [corner[0] + size[0] / 2.0, corner[1] + size[1] / 2.0]
    }

    /// Sets the zoom, then scrolls so that `place` lies at `point` in the window.
    pub fn hold(&mut self, place: Point, point: Point, zoom: Zoom) {
        if std::mem::replace(&mut self.zoom, zoom) != zoom || self.stale {
            self.lay_out();
        }
        let (corner, at) = (self.window.0, self.layout.to_screen(place));
        self.scroller
            .scroll_to_with_x_and_y(at[0] + corner[0] - point[0], at[1] + corner[1] - point[1]);
        self.scrolled();
    }

    pub fn zoom(&self) -> Zoom {
        self.zoom
    }

    /// Scrolls as little as will bring `cell` and its surroundings into view.
    pub fn bring_into_view(&mut self, cell: Cell) {
        self.subject = cell;
        if self.stale {
            self.lay_out();
        }
        if !self.layout.scrolls() {
            return;
        }
        let at = self.layout.to_screen(centre(cell));
        let [x, y] = [0, 1].map(|axis| {
            let room = self.layout.room[axis];
            let margin = (self.layout.cell * 3.0).min(room / 2.0);
            self.scroll[axis].max(at[axis] + margin - room).min(at[axis] - margin)
        });
        self.scroller.scroll_to_with_x_and_y(x, y);
        self.scrolled();
    }

    pub fn move_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.bring_into_view(cell);
    }

    /// Gives the board the keyboard, without the jump that focusing a large element can cause.
    pub fn take_focus(&mut self) {
        self.grid.take_focus();
        if self.layout.scrolls() {
            self.scroller.scroll_to_with_x_and_y(self.scroll[0], self.scroll[1]);
        }
    }
}

/// The stylesheet puts the panel below the board under the same condition.
fn is_portrait() -> bool {
    let root = El::root();
    root.client_height() >= root.client_width()
}
