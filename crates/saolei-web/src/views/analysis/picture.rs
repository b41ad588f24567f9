//! The picture that a drawing was read from: beside the board, under it, and one cell of it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use saolei_api::text::fixed;
use saolei_app::activities::analysis::picture::{Picture, Shot};
use saolei_app::activities::analysis::{Analysis, Msg};
use saolei_app::jobs::picture::Grid;
use saolei_app::text::t;
use saolei_rules::Cell;
use yew::prelude::*;

use crate::dom::El;
use crate::platform::browser;
use crate::ui::{Icon, Ui, card, group};

thread_local! {
    /// The last picture that was shown, and the address that the browser has for it.
    static SHOWN: RefCell<(Weak<Picture>, AttrValue)> = RefCell::default();
}

fn address(picture: &Rc<Picture>) -> AttrValue {
    SHOWN.with_borrow_mut(|shown| {
        if shown.0.as_ptr() != Rc::as_ptr(picture) {
            *shown = (Rc::downgrade(picture), browser::picture_address(&picture.bytes).into());
        }
        shown.1.clone()
    })
}

/// Numbers as an attribute of SVG takes them.
pub fn numbers(values: &[f64]) -> String {
    Vec::from_iter(values.iter().map(|&value| fixed(value, 2))).join(" ")
}

/// The whole picture, for an `svg` whose units are its pixels.
pub fn image(picture: &Rc<Picture>) -> Html {
    let [width, height] = picture.extent.map(|side| side.to_string());
    html! { <image href={address(picture)} {width} {height} /> }
}

/// The corner and the size of `cell`, with `margin` cells round it.
fn around(grid: &Grid, cell: Cell, margin: f64) -> [f64; 4] {
    let ([left, top], [across, down]) = (grid.corners[0], grid.pitch());
    let (x, y, cells) =
        (f64::from(cell.x) - margin, f64::from(cell.y) - margin, 1.0 + 2.0 * margin);
    [left + x * across, top + y * down, cells * across, cells * down]
}

fn outlines(class: &'static str, grid: &Grid, cells: &[Cell]) -> Html {
    let outline = |&cell| {
        let [x, y, across, down] = around(grid, cell, 0.0);
        format!(
            "M{}h{}v{}h{}z",
            numbers(&[x, y]),
            numbers(&[across]),
            numbers(&[down]),
            numbers(&[-across])
        )
    };
    html! { <path {class} d={String::from_iter(cells.iter().map(outline))} /> }
}

pub fn close_up(shot: &Shot, cell: Cell) -> Html {
    let view = numbers(&around(&shot.reading.grid, cell, 0.1));
    html! { <svg class="close-up" aria-hidden="true" viewBox={view} preserveAspectRatio="none">{image(&shot.picture)}</svg> }
}

pub fn view(shot: &Shot, analysis: &Analysis, ui: &Ui<Msg>) -> Html {
    let grid = &shot.reading.grid;
    let ([from, to], rim) = (grid.corners, grid.pitch()[0] * 0.3);
    let view =
        [from[0] - rim, from[1] - rim, to[0] - from[0] + 2.0 * rim, to[1] - from[1] + 2.0 * rim];
    let [x, y, width, height] = view.map(|length| fixed(length, 2));
    let advised = Vec::from_iter(analysis.adviser().cell());
    let picture = html! {
        <svg class="shot" role="img" aria-label={ui.t(t::PICTURE_TITLE)} viewBox={numbers(&view)}>
            // This cuts off the rest of the picture, which would show in any room left over.
            <svg {x} {y} {width} {height} viewBox={numbers(&view)}>{image(&shot.picture)}</svg>
            {outlines("halo", grid, &analysis.drawing().doubtful)}
            {outlines("in-doubt", grid, &analysis.drawing().doubtful)}
            {outlines("halo", grid, &advised)}
            {outlines("advised", grid, &advised)}
        </svg>
    };
    let links = [
        ui.button(t::PICTURE_COMPARE, ui.on(|| Msg::ToggleOverlay))
            .icon(Icon::Eye)
            .pressed(analysis.overlays())
            .into(),
        ui.button(t::FRAME_TITLE, ui.on(|| Msg::AdjustGrid)).icon(Icon::Board).into(),
    ];
    card("card", [picture, group("links", links)])
}

#[derive(Properties)]
pub struct Props {
    pub shot: Option<Rc<Shot>>,
    pub children: Html,
}

impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// The board's stage. It tells the stylesheet where the picture lies, with an `em` for a cell, so that
/// it zooms and scrolls with them. The page's policy allows no `style` attribute to do that.
pub struct Backdrop(NodeRef);

impl Component for Backdrop {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        html! { <div class="stage" ref={&self.0}>{cx.props().children.clone()}</div> }
    }

    fn rendered(&mut self, cx: &Context<Self>, _: bool) {
        let Some(Shot { picture, reading }) = cx.props().shot.as_deref() else { return };
        let (stage, pitch) = (El::from(self.0.get()), reading.grid.pitch());
        let in_cells = |pixels: [f64; 2]| {
            [0, 1].map(|axis| fixed(pixels[axis] / pitch[axis], 4) + "em").join(" ")
        };
        let (corner, extent) =
            (reading.grid.corners[0].map(|at| -at), picture.extent.map(f64::from));
        stage.css(
            "--shot",
            &format!("url({}) {} / {}", address(picture), in_cells(corner), in_cells(extent)),
        );
    }
}
