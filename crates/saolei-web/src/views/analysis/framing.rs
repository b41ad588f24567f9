//! The whole picture, with a grid to place on it.

use saolei_app::activities::analysis::framing::{self, Framing, Measure};
use saolei_app::activities::analysis::picture::Msg;
use saolei_app::jobs::picture::Grid;
use saolei_app::text::t;
use yew::prelude::*;

use super::picture::{image, numbers};
use super::setup::field;
use crate::dom::{self, El, Point};
use crate::ui::{Ui, card, group};

pub fn view(framing: &Framing, is_reading: bool, ui: &Ui<Msg>) -> Html {
    let frame = ui.part(Msg::Frame);
    let measure = |(label, measure)| {
        let typed = frame.mailbox.map(move |text| framing::Msg::Type(measure, text));
        field(ui.t(label), &framing.value(measure).to_string(), None, typed)
    };
    let fields = [
        (t::FRAME_COLUMNS, Measure::Cells { axis: 0 }),
        (t::FRAME_LEFT, Measure::Edge { corner: 0, axis: 0 }),
        (t::FRAME_RIGHT, Measure::Edge { corner: 1, axis: 0 }),
        (t::FRAME_ROWS, Measure::Cells { axis: 1 }),
        (t::FRAME_TOP, Measure::Edge { corner: 0, axis: 1 }),
        (t::FRAME_BOTTOM, Measure::Edge { corner: 1, axis: 1 }),
    ];
    let answers = [
        ui.button(t::ACTION_CANCEL, ui.on(|| Msg::Cancel)).into(),
        ui.button(t::FRAME_READ, ui.on(|| Msg::ReadAgain)).primary().useful(!is_reading).into(),
    ];
    let controls = [
        ui.text("quiet", ui.t(t::FRAME_HOW)),
        group("fields", fields.map(measure)),
        ui.checkbox(
            ui.t(t::FRAME_KEEP),
            framing.keeps_pitch,
            frame.mailbox.map(framing::Msg::KeepPitch),
        ),
        group("buttons", answers),
    ];
    html! {
        <div key="framing" class="table analysis framing">
            {canvas(framing, &frame)}
            <div class="side">
                {group("head", [ui.heading("", ui.t(t::FRAME_TITLE))])}
                if !framing.was_found { {card("card caveat", [ui.text("", ui.t(t::FRAME_NO_BOARD))])} }
                {card("card", controls)}
                {ui.notice.clone()}
            </div>
        </div>
    }
}

fn canvas(framing: &Framing, ui: &Ui<framing::Msg>) -> Html {
    let (window, view) = (framing.window, numbers(framing.window.as_flattened()));
    let [[x, y], [width, height]] = window.map(|pair| pair.map(|length| numbers(&[length])));
    let onpointerdown = ui.hear(move |event: PointerEvent| {
        // The drag then goes on past the picture's edge.
        let _ =
            El::around(&event, ".canvas").map(|svg| svg.set_pointer_capture(event.pointer_id()));
        framing::Msg::Grab(place(&event, window))
    });
    let onpointermove =
        ui.hear(move |event: PointerEvent| framing::Msg::Drag(place(&event, window)));
    let release = ui.hear(|_: PointerEvent| framing::Msg::Release);
    let lines = lines(&framing.grid);
    let handles =
        String::from_iter(framing.grid.corners.map(|corner| format!("M{}h0", numbers(&corner))));
    html! {
        <svg class="canvas" role="img" aria-label={ui.t(t::PICTURE_TITLE)} viewBox={view.clone()}
            {onpointerdown} {onpointermove} onpointerup={&release} onpointercancel={&release}>
            <svg {x} {y} {width} {height} viewBox={view}>{image(&framing.picture)}</svg>
            <path class="halo" d={lines.clone()} /><path class="lines" d={lines} />
            <path class="handle-rims" d={handles.clone()} /><path class="handles" d={handles} />
        </svg>
    }
}

/// Where an event is in a picture, a part of which is as large as fits, in the middle of its `svg`.
fn place(event: &Event, [origin, extent]: [Point; 2]) -> Point {
    let (at, (corner, room)) =
        (dom::point(event), El::around(event, ".canvas").map(|svg| svg.rect()).unwrap_or_default());
    let scale = (room[0] / extent[0]).min(room[1] / extent[1]);
    [0, 1].map(|axis| {
        (at[axis] - corner[axis] - room[axis] / 2.0) / scale + origin[axis] + extent[axis] / 2.0
    })
}

fn lines(grid: &Grid) -> String {
    let ([from, to], pitch) = (grid.corners, grid.pitch());
    let at = |axis: usize, line: u16| from[axis] + f64::from(line) * pitch[axis];
    let down = (0..=grid.size.width()).map(|line| [at(0, line), from[1], at(0, line), to[1]]);
    let across = (0..=grid.size.height()).map(|line| [from[0], at(1, line), to[0], at(1, line)]);
    down.chain(across).map(|ends| format!("M{}", numbers(&ends))).collect()
}
