//! Analyse: a board to draw on, beside its next move and why.

mod answer;
mod framing;
mod guesses;
mod palette;
mod picture;
mod setup;

use saolei_app::activities::analysis::{self, Analysis, Msg};
use saolei_app::context::Intent;
use saolei_app::text::t;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use crate::board::Source;
use crate::dom::{self, El};
use crate::platform::{browser, files};
use crate::ui::{Icon, Ui, card, group};
use picture::Backdrop;

pub fn view(analysis: &Analysis, ui: &Ui<Msg>, source: Source) -> Html {
    match &analysis.intake().framing {
        Some(framing) => {
            framing::view(framing, analysis.intake().is_reading(), &ui.part(Msg::Picture))
        }
        None if analysis.intake().is_reading() => waiting(ui),
        None => table(analysis, ui, source),
    }
}

fn waiting(ui: &Ui<Msg>) -> Html {
    let cancel =
        ui.button(t::ACTION_CANCEL, ui.on(|| Msg::Picture(analysis::picture::Msg::Cancel)));
    let head = group("head", [ui.heading("", ui.t(t::PLACE_ANALYSE))]);
    group(
        "waiting",
        [head, ui.text("", ui.t(t::PICTURE_READING)), html! { <p class="give-up">{cancel}</p> }],
    )
}

fn table(analysis: &Analysis, ui: &Ui<Msg>, source: Source) -> Html {
    let (drawing, shot) = (analysis.drawing(), analysis.sheet().shot.as_ref());
    let mut class = String::from("table analysis");
    class.extend(drawing.total().is_none().then_some(" no-total"));
    class.extend(analysis.overlays().then_some(" overlaid"));
    class.extend(drawing.sketch.cut.names().flat_map(|side| [" cut-", side]));
    let board = ui.board(source, ui.mailbox.map(Msg::Input), None, Html::default());
    let is_blank = drawing.is_blank() && shot.is_none();
    html! {
        <div key="board" {class} onkeydown={undo_keys(ui)}>
            // Without a counter the frame has another height, which only a new board measures.
            <Backdrop key={u8::from(drawing.total().is_some())} shot={shot.cloned()}>{board}</Backdrop>
            <div class="side">
                {head(analysis, ui)}
                if is_blank { {welcome(ui)} } else { {answer::view(analysis, ui)} }
                {palette::view(analysis, ui)}
                {guesses::view(analysis, ui)}
                {shot.map(|shot| picture::view(shot, analysis, ui))}
                if !is_blank { {card("card", [bring(false, ui)])} }
                {setup::view(analysis, ui)}
                {ui.way_back()}
                {ui.notice.clone()}
            </div>
        </div>
    }
}

fn head(analysis: &Analysis, ui: &Ui<Msg>) -> Html {
    let sheets = analysis.sheets();
    let odds = ui.button(t::ANALYSE_ODDS, ui.on(|| Msg::ToggleOdds)).only(Icon::Odds);
    let undo = ui.button(t::ANALYSE_UNDO, ui.on(|| Msg::Undo)).only(Icon::Undo);
    let redo = ui.button(t::ANALYSE_REDO, ui.on(|| Msg::Redo)).only(Icon::Undo).class("redo");
    group(
        "head",
        [
            ui.heading("", ui.t(t::PLACE_ANALYSE)),
            odds.pressed(analysis.shows_odds()).into(),
            undo.useful(sheets.can_undo()).into(),
            redo.useful(sheets.can_redo()).into(),
        ],
    )
}

/// Ctrl+Z and its kin, which mean nothing elsewhere on the page. A field keeps its own.
fn undo_keys(ui: &Ui<Msg>) -> Callback<KeyboardEvent> {
    let mailbox = ui.mailbox.clone();
    Callback::from(move |event: KeyboardEvent| {
        let message = match dom::key(&event).as_str() {
            _ if !(event.ctrl_key() || event.meta_key()) => return,
            _ if El::around(&event, "input:not([type]), textarea").is_some() => return,
            "z" if !event.shift_key() => Msg::Undo,
            "z" | "y" => Msg::Redo,
            _ => return,
        };
        event.prevent_default();
        mailbox.send(message);
    })
}

fn welcome(ui: &Ui<Msg>) -> Html {
    card(
        "card welcome",
        [
            ui.subheading(ui.t(t::ANALYSE_WELCOME)),
            ui.text("", ui.t(t::ANALYSE_WELCOME_HOW)),
            bring(true, ui),
            ui.button(t::ANALYSE_ROWS, ui.on(|| Msg::ToggleRows)).class("usual").into(),
            ui.text("quiet", ui.t(t::ANALYSE_WELCOME_PRIVATE)),
        ],
    )
}

/// The buttons that bring in a picture or a text.
fn bring(is_first_step: bool, ui: &Ui<Msg>) -> Html {
    let (shell, mailbox) = (ui.shared.io.shell.clone(), ui.mailbox.clone());
    let paste = move |_| {
        let (pasted, shell, mailbox) =
            (JsFuture::from(browser::pasted()), shell.clone(), mailbox.clone());
        dom::spawn(async move {
            match pasted.await {
                Ok(list) => shell.send(Intent::OpenFiles(files::listed(&list))),
                Err(_) => mailbox.send(Msg::PasteRefused),
            }
        });
    };
    let picked = ui.shared.io.shell.map(Intent::OpenFiles);
    let picker = match is_first_step {
        true => ui.picker(t::ANALYSE_PICK, |button| button.class("i-picture").primary(), picked),
        false => ui.picker(t::ANALYSE_PICK, |button| button.class("i-picture"), picked),
    };
    group("buttons", [picker, ui.button(t::ANALYSE_PASTE, paste.into()).class("i-paste").into()])
}
