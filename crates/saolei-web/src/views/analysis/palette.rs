//! The tiles that a click draws, or that say what one cell shows.

use saolei_app::activities::analysis::{Alike, Analysis, Msg};
use saolei_app::labels;
use saolei_app::text::{Phrase, t};
use saolei_rules::{Cell, Tile};
use yew::prelude::*;

use super::picture;
use crate::board::tile_class;
use crate::ui::{Button, Ui, group, revealed};

pub fn view(analysis: &Analysis, ui: &Ui<Msg>) -> Html {
    let (pen, sheet, subject) = (analysis.pen(), analysis.sheet(), analysis.subject());
    let is_doubtful = subject.is_some_and(|cell| sheet.drawing.doubts(cell));
    // The coach's cell is covered, but the question is what it showed.
    let own = subject.filter(|&cell| {
        is_doubtful || pen.chosen.is_some() || Some(cell) != analysis.adviser().cell()
    });
    let question: Phrase = match own {
        _ if pen.paints => t::ANALYSE_ASK_BRUSH.into(),
        Some(cell) if is_doubtful => t::analyse_ask_doubtful(cell.y + 1, cell.x + 1),
        Some(cell) => t::analyse_ask_chosen(cell.y + 1, cell.x + 1),
        None if subject.is_some() => t::ANALYSE_ASK_OPENED.into(),
        None => t::ANALYSE_ASK_NOTHING.into(),
    };
    let pressed = if pen.paints { Some(pen.brush) } else { own.map(|cell| sheet.tile(cell)) };
    let tile = |tile| {
        Button::new(ui.say(labels::tile(tile)), ui.on(move || Msg::Palette(tile)))
            .pressed(pressed == Some(tile))
            .useful(pen.paints || subject.is_some())
            .showing(html! { <i class={tile_class(tile)} /> })
    };
    let mode = |label, paints| {
        ui.button(label, ui.on(move || Msg::Paint(paints))).pressed(pen.paints == paints)
    };
    let close_up = |cell: Cell| Some(picture::close_up(sheet.shot.as_ref()?, cell));
    let question = ui.say(question);
    let cue = match &pen.alike {
        Some(alike) => Some(ui.say(t::picture_alike(alike.cells.len()))),
        None => pen.chosen.or(analysis.cell_to_check()).map(|_| question.clone()),
    };
    revealed(
        "card palette",
        cue,
        [
            html! {
                <div class="question-line">
                    {own.and_then(close_up)}
                    <p id="palette-question" aria-live={own.map(|_| "polite")}>{question}</p>
                    <div class="segments" role="group" aria-label={ui.t(t::ANALYSE_TOOL)}>
                        {mode(t::ANALYSE_TOOL_SELECT, false)}{mode(t::ANALYSE_TOOL_PAINT, true)}
                    </div>
                </div>
            },
            html! {
                <div class="brushes" role="group" aria-labelledby="palette-question">
                    {for (0..=8).map(Tile::Open).chain([Tile::Flag, Tile::Mine, Tile::Covered]).map(tile)}
                </div>
            },
            pen.alike.as_ref().map(|alike| offer(alike, ui)).unwrap_or_default(),
        ],
    )
}

fn offer(Alike { cells, tile, .. }: &Alike, ui: &Ui<Msg>) -> Html {
    let answers = [
        Button::new(ui.say(t::picture_alike_yes(labels::tile(*tile))), ui.on(|| Msg::CorrectAlike))
            .into(),
        ui.button(t::PICTURE_ALIKE_NO, ui.on(|| Msg::Dismiss)).into(),
    ];
    html! { <div class="alike"><p role="alert">{ui.say(t::picture_alike(cells.len()))}</p>{group("buttons", answers)}</div> }
}
