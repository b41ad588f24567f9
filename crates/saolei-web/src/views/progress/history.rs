//! The history: what comes into it and goes out of it, its filters, and the list of games.

use saolei_api::text::{fixed, ratio, seconds};
use saolei_app::activities::progress::{Msg, Progress, address};
use saolei_app::context::Intent;
use saolei_app::history::Filter;
use saolei_app::labels;
use saolei_app::record::{Kind, Player, Summary, Tier};
use saolei_app::route::{Route, Tab};
use saolei_app::text::t;
use yew::prelude::*;

use super::charts;
use crate::ui::{Icon, Ui, card, group};
use crate::views::tabs;

/// The most files whose errors are listed.
const MOST_ERRORS: usize = 20;

pub fn view(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let tools = group(
        "links toolbar",
        [
            ui.picker(
                t::HISTORY_IMPORT,
                |button| button.icon(Icon::Open),
                ui.mailbox.map(Msg::Import),
            ),
            ui.button(t::HISTORY_BACKUP, ui.ask(|| Intent::BackUp)).icon(Icon::Download).into(),
            ui.picker(
                t::HISTORY_RESTORE,
                |button| button.icon(Icon::Undo),
                ui.mailbox.map(Msg::Restore),
            ),
            ui.button(t::HISTORY_CSV, ui.on(|| Msg::ExportTable)).icon(Icon::Statistics).into(),
        ],
    );
    let importing = progress.importing().map(|share| {
        let bar =
            html! { <progress aria-label={ui.t(t::HISTORY_PROGRESS)} value={fixed(share, 3)} /> };
        card(
            "card banner",
            [
                ui.text("", ui.t(t::HISTORY_PROGRESS)),
                bar,
                ui.button(t::ACTION_CANCEL, ui.on(|| Msg::CancelImport)).into(),
            ],
        )
    });
    let (listed, rest) = progress.errors().split_at(progress.errors().len().min(MOST_ERRORS));
    let errors = (!listed.is_empty()).then(|| {
        let all = listed.iter().cloned().chain((!rest.is_empty()).then(|| t::history_more_errors(rest.len())));
        let list = html! { <ul id="import-errors" class="error">{for all.map(|error| html! { <li>{ui.say(error)}</li> })}</ul> };
        card("card banner", [list, ui.button(t::HISTORY_CLEAR_ERRORS, ui.on(|| Msg::DismissErrors)).only(Icon::Close).into()])
    });
    let tools = html! { <>{tools}{importing.unwrap_or_default()}{errors.unwrap_or_default()}</> };
    tabs::sheet(
        ui,
        Tab::History,
        &|| html! { <>{tools.clone()}{body(progress, progress.filter(), ui)}</> },
    )
}

fn body(progress: &Progress, filter: Filter, ui: &Ui<Msg>) -> Html {
    if ui.shared.history.games().is_empty() {
        let start = ui.link(ui.t(t::STATISTICS_START), Route::Play).primary();
        return ui.empty(Icon::History, t::HISTORY_EMPTY, t::HISTORY_EMPTY_TEXT, start.into());
    }
    let games = ui.shared.history.filtered(filter);
    let show = ui.shared.io.shell.map(|filter| Intent::Redirect(address::of_filter(filter)));
    let tier_names = |tier: &Option<Tier>| {
        (
            tier.map_or("all", Tier::name).into(),
            ui.t(tier.map_or(t::HISTORY_ALL_LEVELS, labels::tier)),
        )
    };
    let kind_names = |kind: &Option<Kind>| {
        (
            kind.map_or("all", Kind::name).into(),
            ui.t(kind.map_or(t::HISTORY_ALL_MODES, labels::kind)),
        )
    };
    let (tiers, kinds) = (
        [None].into_iter().chain(Tier::ALL.map(Some)),
        [None].into_iter().chain(Kind::ALL.map(Some)),
    );
    let filters = group(
        "filters",
        [
            ui.select(
                t::LEVEL_LABEL,
                tiers,
                tier_names,
                &filter.tier,
                show.map(move |tier| Filter { tier, ..filter }),
            ),
            ui.select(
                t::MODE_LABEL,
                kinds,
                kind_names,
                &filter.kind,
                show.map(move |kind| Filter { kind, ..filter }),
            ),
            html! { <p id="history-count" class="quiet">{ui.say(t::history_count(games.len()))}</p> },
        ],
    );
    let all = ui.link(ui.t(t::HISTORY_SHOW_ALL), Tab::History.route());
    let columns = [
        t::HISTORY_DATE,
        t::LEVEL_LABEL,
        t::HISTORY_RESULT,
        t::FIGURE_TIME,
        t::FIGURE_BBBV_PER_SECOND,
    ];
    let list = html! {
        <table aria-label={ui.t(t::HISTORY_GAMES)}>
            <thead><tr>{for columns.map(|name| html! { <th>{ui.t(name)}</th> })}</tr></thead>
            <tbody id="history-rows">{for games.iter().rev().take(progress.listed()).map(|game| row(game, ui))}</tbody>
        </table>
    };
    let more = (games.len() > progress.listed())
        .then(|| ui.button(t::HISTORY_MORE, ui.on(|| Msg::ShowMore)).into());
    html! {
        <>
            {filters}
            if games.is_empty() {
                {card("card banner", [ui.text("quiet", ui.t(t::HISTORY_NONE_LISTED)), all.primary().into()])}
            } else {
                {charts::view(progress, &games, ui)}
                {card("card", [list, more.unwrap_or_default()])}
            }
        </>
    }
}

fn row(game: &Summary, ui: &Ui<Msg>) -> Html {
    let facts = &game.facts;
    let kind = match &facts.player {
        Player::Other(name) if !name.is_empty() => name.clone().into(),
        _ => ui.t(labels::unranked_tag(facts).unwrap_or(labels::kind(facts.kind()))),
    };
    let is_own_win = game.won() && facts.player != Player::Solver;
    let cells = [
        ui.link(ui.date(facts.dated.then_some(facts.date), true).into(), Route::Replay(facts.id))
            .into(),
        html! { <>{ui.say(labels::level(facts.level))}<small>{kind}</small></> },
        ui.text(if is_own_win { "won" } else { "" }, ui.t(labels::outcome(game.outcome))),
        seconds(facts.time_ms).into(),
        ratio(game.bbbv_per_second()).into(),
    ];
    html! { <tr>{for cells.map(|cell: Html| html! { <td>{cell}</td> })}</tr> }
}
