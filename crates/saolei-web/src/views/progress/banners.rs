//! What is under way, what went wrong with it, and what can be undone.

use saolei_api::habits::Report;
use saolei_api::text::fixed;
use saolei_app::activities::progress::{Msg, Progress, deleting};
use saolei_app::route::Tab;
use saolei_app::text::{Key, Phrase, t};
use yew::prelude::*;

use crate::ui::{Icon, Ui, card, group};

/// The most files whose errors are listed.
const MOST_ERRORS: usize = 20;

fn working(name: Key, text: Phrase, share: f64, cancel: fn() -> Msg, ui: &Ui<Msg>) -> Html {
    let bar = html! { <progress aria-label={ui.t(name)} value={fixed(share, 3)} /> };
    card(
        "card banner working",
        [ui.text("", ui.say(text)), bar, ui.button(t::ACTION_CANCEL, ui.on(cancel)).into()],
    )
}

pub fn importing(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let Some((share, added)) = progress.importing() else { return Html::default() };
    let text = if added == 0 { t::HISTORY_PROGRESS.into() } else { t::import_so_far(added) };
    working(t::HISTORY_PROGRESS, text, share, || Msg::CancelImport, ui)
}

pub fn exporting(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let Some(share) = progress.exporting() else { return Html::default() };
    working(t::EXPORT_WORKING, t::EXPORT_WORKING.into(), share, || Msg::CancelExport, ui)
}

/// Leads to the advice, once there are games enough for some.
pub fn habits(ui: &Ui<Msg>) -> Html {
    let mut own = ui.shared.history.own(&ui.shared.settings);
    if own.nth(Report::FEWEST_GAMES as usize - 1).is_none() {
        return Html::default();
    }
    let link = ui.link(ui.t(t::TIME_TITLE), Tab::Habits.route());
    card("card banner", [ui.text("", ui.t(t::TIME_INVITATION)), link.primary().into()])
}

pub fn errors(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let (listed, rest) = progress.errors().split_at(progress.errors().len().min(MOST_ERRORS));
    if listed.is_empty() {
        return Html::default();
    }
    let all = listed
        .iter()
        .cloned()
        .chain((!rest.is_empty()).then(|| t::history_more_errors(rest.len())));
    let list = html! { <ul id="import-errors" class="error">{for all.map(|error| html! { <li>{ui.say(error)}</li> })}</ul> };
    card(
        "card banner",
        [
            list,
            ui.button(t::HISTORY_CLEAR_ERRORS, ui.on(|| Msg::DismissErrors))
                .only(Icon::Close)
                .into(),
        ],
    )
}

/// It lies over the foot of the list, so that no row moves when it comes.
pub fn deletion(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let (deleting, ui) = (progress.deleting(), ui.part(Msg::Deleting));
    let ask = |label| ui.button(label, ui.on(|| deleting::Msg::AskFinal));
    let answers = || {
        let finalise = ui.button(t::DELETE_FOR_GOOD, ui.on(|| deleting::Msg::Finalise));
        [finalise.class("danger"), ui.button(t::ACTION_CANCEL, ui.on(|| deleting::Msg::Ask(false)))]
    };
    let (text, buttons) = match (deleting.no_room(), deleting.latest()) {
        (Some(games), _) => (t::delete_no_room(games), answers()),
        (None, Some(_)) if deleting.is_asking_final() => {
            (t::delete_sure(deleting.binned()), answers())
        }
        (None, Some((number, games))) => {
            let undo =
                ui.button(t::ACTION_UNDO, ui.on(move || deleting::Msg::Undo(number))).primary();
            match deleting.binned() - games {
                0 => (t::delete_undoable(games), [undo, ask(t::DELETE_ASK_FINAL)]),
                before => {
                    (t::delete_undoable_more(games, before), [undo, ask(t::DELETE_ASK_FINAL)])
                }
            }
        }
        (None, None) => return Html::default(),
    };
    let fold = ui.button(t::DELETE_FOLD, ui.on(|| deleting::Msg::Fold)).only(Icon::Close);
    let fold = html! { if !deleting.is_folded() && deleting.no_room().is_none() { {fold} } };
    let [first, second] = buttons.map(Html::from);
    card(
        if deleting.is_folded() { "card banner" } else { "card banner bin" },
        [html! { <p id="bin-text">{ui.say(text)}</p> }, group("buttons", [first, second, fold])],
    )
}
