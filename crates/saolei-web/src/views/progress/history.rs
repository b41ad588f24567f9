//! The history: what comes into it and goes out of it, and the list of games.

use saolei_app::activities::progress::{Msg, Progress, deleting};
use saolei_app::context::Intent;
use saolei_app::history::list::{Column, Filter, Order};
use saolei_app::labels;
use saolei_app::policy;
use saolei_app::record::{Player, Summary};
use saolei_app::route::{Route, Tab};
use saolei_app::text::t;
use yew::prelude::*;

use super::{banners, choosing, filters, names};
use crate::ui::{Button, Icon, Ui, card, group, revealed};

pub fn view(progress: &Progress, ui: &Ui<Msg>) -> Html {
    super::sheet(progress, Tab::History, ui, &|| {
        html! {
            <>
                if progress.naming().has_claimed && !progress.naming().is_open() { {banners::habits(ui)} }
                {tools(progress, ui)}{banners::exporting(progress, ui)}{banners::errors(progress, ui)}
                {body(progress, ui)}{banners::deletion(progress, ui)}
            </>
        }
    })
}

fn tools(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let has_names = !progress.naming().all(ui.shared).is_empty();
    group(
        "links toolbar",
        [
            ui.picker(
                t::HISTORY_IMPORT,
                |button| button.icon(Icon::Plus),
                ui.mailbox.map(Msg::Import),
            ),
            ui.folder_picker(
                t::HISTORY_IMPORT_FOLDER,
                |button| button.icon(Icon::Open),
                ui.mailbox.map(Msg::Import),
            ),
            html! { if has_names { {choosing::names_button(ui).class("i-person")} } },
            ui.button(t::HISTORY_BACKUP, ui.ask(|| Intent::BackUp)).icon(Icon::Download).into(),
            ui.picker(
                t::HISTORY_RESTORE,
                |button| button.icon(Icon::Undo),
                ui.mailbox.map(Msg::Restore),
            ),
            ui.button(t::HISTORY_CSV, ui.on(|| Msg::ExportTable)).icon(Icon::Statistics).into(),
        ],
    )
}

fn body(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let (all, listed) = (ui.shared.history.games(), progress.list(ui.shared));
    if all.is_empty() {
        return choosing::empty(
            progress,
            Icon::History,
            t::HISTORY_EMPTY,
            t::HISTORY_EMPTY_TEXT,
            ui,
        );
    }
    let (order, is_filtered) =
        (progress.listing().order, progress.listing().filter != Filter::default());
    let clear = filters::changer(progress, ui, |listing, ()| listing.filter = Filter::default());
    let ask = ui.button(t::DELETE_LISTED, ui.on(|| Msg::Deleting(deleting::Msg::Ask(true))));
    let head = group(
        "links list-head",
        [
            html! { <h2 id="history-count">{ui.say(t::history_count(listed.len()))}</h2> },
            html! { if is_filtered { {ui.button(t::HISTORY_SHOW_ALL, (move |_| clear.send(())).into())} } },
            html! { if !listed.is_empty() { {ask.class("i-bin").expanded(progress.deleting().is_asking())} } },
        ],
    );
    let list = html! {
        <table class="games" aria-label={ui.t(t::HISTORY_GAMES)}>
            <thead><tr>{for Column::ALL.map(|column| heading(progress, column, ui))}<td /></tr></thead>
            <tbody id="history-rows">{for listed.iter().take(progress.listed()).map(|&place| row(&all[place], order, ui))}</tbody>
        </table>
    };
    let list = if listed.is_empty() {
        ui.text("nothing quiet", ui.t(t::HISTORY_NONE_LISTED))
    } else {
        list
    };
    let more = html! { if listed.len() > progress.listed() { {ui.button(t::HISTORY_MORE, ui.on(|| Msg::ShowMore))} } };
    let question = html! { if progress.deleting().is_asking() { {question(listed.len(), ui)} } };
    html! { <>{filters::view(progress, ui)}{card("card", [head, question, list, more])}</> }
}

fn question(games: usize, ui: &Ui<Msg>) -> Html {
    let answers = [
        Button::new(ui.say(t::delete_these(games)), ui.on(|| Msg::DeleteListed))
            .class("danger")
            .into(),
        ui.button(t::ACTION_CANCEL, ui.on(|| Msg::Deleting(deleting::Msg::Ask(false)))).into(),
    ];
    revealed(
        "card warning banner",
        Some(ui.t(t::DELETE_LISTED)),
        [ui.text("", ui.t(t::DELETE_WARNING)), group("buttons", answers)],
    )
}

fn heading(progress: &Progress, column: Column, ui: &Ui<Msg>) -> Html {
    let (order, (name, meaning)) = (progress.listing().order, filters::label(column));
    let sort = filters::changer(progress, ui, |listing, column| {
        let is_reversed = listing.order == Order { column, is_reversed: false };
        listing.order = Order { column, is_reversed };
    });
    let sorted = (order.column == column).then_some(if order.is_ascending() {
        "ascending"
    } else {
        "descending"
    });
    html! {
        <th scope="col" aria-sort={sorted} title={meaning.map(|meaning| ui.t(meaning))}>
            {ui.button(name, (move |_| sort.send(column)).into())}
        </th>
    }
}

fn row(game: &Summary, order: Order, ui: &Ui<Msg>) -> Html {
    let (facts, id) = (&game.facts, game.facts.id);
    let date = ui.date(facts.dated.then_some(facts.date), true);
    let is_own = policy::is_own(facts, &ui.shared.settings.own_names);
    // A phone has room for the time and one more figure.
    let second =
        if Column::RANGED[2..].contains(&order.column) { order.column } else { Column::Speed };
    let cell = |column: Column| {
        let (class, inside) = match column {
            Column::Date => ("when", ui.link(date.clone().into(), Route::Replay(id)).into()),
            Column::Level => {
                let tag = labels::unranked_tag(facts)
                    .map_or_else(|| labels::mode(facts.category()), Into::into);
                (
                    "what",
                    html! { <>{ui.say(labels::level(facts.level))}<small>{ui.say(tag)}</small></> },
                )
            }
            Column::Player => match &facts.player {
                Player::Own => ("who self", ui.t(t::HISTORY_YOU).into()),
                Player::Solver => ("who", ui.t(t::SOLVER_NAME).into()),
                Player::Other(name) => {
                    (if is_own { "who self" } else { "who" }, names::label(name, ui).into())
                }
            },
            Column::Result => (
                if game.won() && is_own { "how won" } else { "how" },
                ui.t(labels::outcome(game.outcome)).into(),
            ),
            Column::Bbbv if game.bbbv_solved < game.bbbv => (
                if column == second { "figure second" } else { "figure" },
                format!("{}/{}", game.bbbv_solved, game.bbbv).into(),
            ),
            Column::Time => ("figure time", column.show(game).into()),
            _ => (
                if column == second { "figure second" } else { "figure" },
                column.show(game).into(),
            ),
        };
        html! { <td {class} data-name={(column == second).then(|| ui.t(filters::label(column).0))}>{inside}</td> }
    };
    let delete = Button::new(ui.say(t::delete_game(date.as_str())), ui.on(move || Msg::Delete(id)));
    html! { <tr key={id}>{for Column::ALL.map(cell)}<td class="drop">{delete.showing(Html::default()).class("icon i-bin")}</td></tr> }
}
