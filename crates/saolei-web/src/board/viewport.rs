//! Where a board is on the screen: its room, its zoom and its scrolling.

use std::ops::Range;

use saolei_app::layout::{Layout, Zoom, cell_at, grain};
use saolei_rules::{Cell, Level, Size};

use super::Host;
use crate::dom::{self, El, Point};

/// In CSS pixels: a board that wants room, and would have cells under the first, gets the second.
const CRAMPED: f64 = 19.0;
const ROOMY: f64 = 26.0;

pub struct Viewport {
    pub well: El,
    pub scroller: El,
    pub grid: El,
    pub frame: El,
    room: El,
    pub layout: Layout,
    zoom: Zoom,
    /// What [`Zoom::Auto`] stands for, by the player's choice.
    usual: Zoom,
    /// Whether the room must be measured again before drawing.
    is_stale: bool,
    may_turn: bool,
    /// Whether it scrolls sooner than have cells too small to read odds in, or to tap.
    wants_room: bool,
    scroll: Point,
    /// The corner and size of the visible part, in the window. Asking the browser at each move
    /// and release would make it lay the page out first.
    window: (Point, Point),
}

impl Viewport {
    pub fn new(Host { well, frame, room }: Host) -> Self {
        let scroller = well.add("scroller");
        let grid = scroller.add("board");
        grid.attr("role", "grid").attr("tabindex", "0");
        Self {
            well,
            scroller,
            grid,
            frame,
            room,
            layout: Layout::new(Level::BEGINNER.size(), [0.0; 2], 1.0, Zoom::Auto),
            zoom: Zoom::Auto,
            usual: Zoom::Auto,
            is_stale: true,
            may_turn: true,
            wants_room: false,
            scroll: [0.0; 2],
            window: Default::default(),
        }
    }

    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    pub fn suit(&mut self, may_turn: bool, wants_room: bool) {
        self.is_stale |= std::mem::replace(&mut self.wants_room, wants_room) != wants_room;
        self.is_stale |= std::mem::replace(&mut self.may_turn, may_turn) != may_turn;
    }

    /// Gets ready to draw a board of `size`, with cells of `pixels` or else to fit. Says whether the
    /// size is new. Zoom and scroll are kept from one game to the next of the same size. If a board
    /// no longer fits, `subject` stays in view.
    pub fn prepare(&mut self, size: Size, pixels: u32, subject: Cell) -> bool {
        let usual = if pixels == 0 { Zoom::Auto } else { Zoom::Cell(pixels.into()) };
        let is_new = size != self.layout.size;
        if std::mem::replace(&mut self.usual, usual) != usual || is_new {
            (self.zoom, self.is_stale) = (Zoom::Auto, true);
        }
        if self.is_stale {
            // The place in the middle stays there, as when a zoomed phone is turned.
            let kept = (self.layout.scrolls() && !is_new && self.window.1 != [0.0; 2])
                .then(|| self.place_at_middle());
            let was_whole = !is_new && !self.layout.scrolls();
            self.lay_out(size);
            let corner = kept.map_or([0.0; 2], |place| self.layout.to_screen(place));
            self.scroll_to([0, 1].map(|axis| corner[axis] - self.window.1[axis] / 2.0));
            if was_whole {
                self.show(&[subject]);
            }
        }
        is_new
    }

    fn place_at_middle(&self) -> Point {
        self.layout.to_board([0, 1].map(|axis| self.scroll[axis] + self.window.1[axis] / 2.0))
    }

    fn lay_out(&mut self, size: Size) {
        self.is_stale = false;
        let ratio = dom::window().device_pixel_ratio();
        let taken = [
            self.frame.offset_width() - self.well.client_width(),
            self.frame.offset_height() - self.scroller.offset_height(),
        ];
        let offered = self.room.rect().1;
        let room =
            [0, 1].map(|axis| (offered[axis] - f64::from(taken[axis]) - 1.0).floor().max(48.0));
        let zoom = if self.zoom == Zoom::Auto { self.usual } else { self.zoom };
        self.layout = match self.may_turn {
            true => Layout::new(size, room, ratio, zoom),
            false => Layout::lying(false, size, room, ratio, zoom),
        };
        if self.wants_room && zoom == Zoom::Auto && self.layout.cell < CRAMPED {
            self.layout = Layout::lying(self.layout.turned, size, room, ratio, Zoom::Cell(ROOMY));
        }
        let (Layout { cell, turned, .. }, extent) = (self.layout, self.layout.extent());
        self.grid
            .attr("aria-colcount", &size.width().to_string())
            .attr("aria-rowcount", &size.height().to_string());
        self.grid.flag("data-turned", turned).px("width", extent[0]).px("height", extent[1]);
        // Lines and bevels are whole device pixels too.
        let snapped = |share: f64| (cell * ratio * share).round().max(1.0) / ratio;
        self.scroller.px("--cell", cell).px("--bevel", snapped(0.105)).px("--line", snapped(0.03));
        self.scroller
            .flag("data-scrolls", self.layout.scrolls())
            .px("max-width", room[0])
            .px("max-height", room[1]);
        // Centring can leave the board between pixels.
        self.frame.px("left", 0.0).px("top", 0.0);
        let [x, y] =
            self.scroller.rect().0.map(|at| (at / grain(ratio)).round() * grain(ratio) - at);
        self.frame.px("left", x).px("top", y);
        self.measure();
    }

    /// Notes where the board is. Each press does this, so that a click can never land a cell off.
    pub fn measure(&mut self) {
        let visible = [self.scroller.client_width(), self.scroller.client_height()];
        self.window = (self.scroller.rect().0, visible.map(f64::from));
    }

    pub fn scrolled(&mut self) {
        self.scroll = ["scrollLeft", "scrollTop"]
            .map(|name| dom::property(&self.scroller, name).as_f64().unwrap_or(0.0));
    }

    fn scroll_to(&mut self, [x, y]: Point) {
        self.scroller.scroll_to_with_x_and_y(x, y);
        self.scrolled();
    }

    pub fn in_view(&self) -> [Range<u16>; 2] {
        self.layout.in_view(self.scroll)
    }

    /// A point in the window as fractional cell coordinates.
    pub fn place(&self, point: Point) -> Point {
        // The browser reports a scroll a frame late, and a click in that frame must not land a cell off.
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

    pub fn zoom(&self) -> Zoom {
        self.zoom
    }

    pub fn is_zoomable(&self) -> bool {
        self.layout.scrolls() || self.zoom != Zoom::Auto
    }

    pub fn zoom_to(&mut self, zoom: Zoom) {
        (self.zoom, self.is_stale) = (zoom, true);
    }

    /// Sets the zoom, then scrolls so that `place` lies at `point` in the window.
    pub fn hold(&mut self, place: Point, point: Point, zoom: Zoom) {
        if std::mem::replace(&mut self.zoom, zoom) != zoom || self.is_stale {
            self.lay_out(self.layout.size);
        }
        let (corner, at) = (self.window.0, self.layout.to_screen(place));
        self.scroll_to([0, 1].map(|axis| at[axis] + corner[axis] - point[axis]));
    }

    /// Scrolls as little as will bring `cells` into view, or at least the first.
    pub fn show(&mut self, cells: &[Cell]) {
        if self.layout.scrolls() {
            self.scroll_to(self.layout.showing(cells, self.scroll));
        }
    }
}

impl Drop for Viewport {
    fn drop(&mut self) {
        self.scroller.remove();
    }
}
