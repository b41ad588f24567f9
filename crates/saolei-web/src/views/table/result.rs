//! The panel after a game: the time or why it was lost, what that means, and the next step.

use saolei_api::text::{percent, seconds};
use saolei_app::live;
use saolei_app::record::{Help, Kind, Player};
use saolei_app::route::{Lens, Route, Step};
use saolei_app::table::{Msg, Table, desk};
use saolei_app::text::{Value, t};
use saolei_rules::Status;
use yew::prelude::*;

use super::caption;
use crate::ui::{Button, Icon, Ui, card, group, revealed};

pub fn view(table: &Table, desk: &Ui<desk::Msg>, again: Button, offer: Html) -> Html {
    let (ui, facts) = (&desk.part(desk::Msg::Current), table.session().facts());
    let (standing, is_lost) = (table.standing(ui.shared), table.session().status() == Status::Lost);
    let won = match facts.kind() {
        Kind::Daily => t::RESULT_DAILY_WON,
        Kind::Efficiency => t::EFFICIENCY_WON,
        _ => t::RESULT_WON,
    };
    let (outcome, lead) = match (is_lost, facts.player == Player::Solver) {
        (false, by_solver) => (
            if by_solver { t::RESULT_SOLVER_WON } else { won },
            match facts.kind() {
                Kind::Efficiency => Value::from(percent(table.efficiency())),
                _ => t::unit_seconds(seconds(facts.time_ms)).into(),
            },
        ),
        (true, by_solver) => (
            if by_solver { t::RESULT_SOLVER_LOST } else { t::RESULT_LOST },
            table.cause().unwrap_or(t::LOSS_UNKNOWN).into(),
        ),
    };
    let remarks = Vec::from_iter(standing.remarks.into_iter().map(Value::from));
    let head = html! {
        <div class={classes!("lead", is_lost.then_some("lost"), (standing.is_record || standing.has_other_record).then_some("record"))}>
            <h2 id="result-title">{ui.t(outcome)}</h2>
            <p id="result-lead">{ui.say(lead)}</p>
            <p id="result-note">{ui.line(&remarks)}</p>
        </div>
    };
    let retry = ui.button(t::ACTION_RETRY, desk.on(|| desk::Msg::Retry));
    // A daily board is still there to be cleared.
    let (first, second) =
        if is_lost && facts.kind() == Kind::Daily { (retry, again) } else { (again, retry) };
    let next = group(
        "buttons",
        [first.primary().into(), second.into(), ui.menu_button().class("for-hidden-bar").into()],
    );
    let unjudged = table.is_unjudged().then(|| {
        card(
            "card warning",
            [
                ui.text("", ui.t(if is_lost { t::RESULT_UNJUDGED } else { t::FAULT_WORKER })),
                ui.button(t::ACTION_TRY_AGAIN, ui.on(|| Msg::TryAgain)).into(),
            ],
        )
    });
    let challenge =
        ui.link(ui.t(t::ACTION_CHALLENGE), Step::Send.of(facts.id)).icon(Icon::Flag).into();
    html! {
        <>
            {revealed("card result", Some(ui.t(outcome)), [head, next])}
            {ui.verdict(table.card(ui.shared), &ui.mailbox.map(Msg::Coach))}
            {offer}
            {unjudged.unwrap_or_default()}
            {card("card", [clicks(table, ui), counters(table, ui), challenge, links(table, ui, is_lost), folded(table, ui, &standing.figures)])}
        </>
    }
}

/// The live figures stay, as they stood at the end.
fn counters(table: &Table, ui: &Ui<Msg>) -> Html {
    let (session, settings) = (table.session(), &ui.shared.settings);
    let (level, time_ms) = (session.facts().level, session.facts().time_ms);
    let figures = || live::figures(session.playback(), level, time_ms, settings.counters);
    html! { if settings.live_figures { {ui.figures("last-counters", "figures", &figures())} } }
}

/// The line is there at once and is finished later, so nothing moves when the minimum arrives.
fn clicks(table: &Table, ui: &Ui<Msg>) -> Html {
    let Some(line) = table.clicks() else { return Html::default() };
    let inside = html! { <><b>{ui.say(line)}</b><small>{ui.t(t::CLICKS_KNOWS_MINES)}</small></> };
    let link = ui.link(AttrValue::default(), Route::Lens(table.session().facts().id, Lens::Costs));
    html! { <p id="result-clicks">{link.icon(Icon::Right).showing(inside)}</p> }
}

fn links(table: &Table, ui: &Ui<Msg>, is_lost: bool) -> Html {
    let link = |label, icon, message: fn() -> Msg| ui.button(label, ui.on(message)).icon(icon);
    html! {
        <div class="links">
            if is_lost {
                {link(t::ACTION_GO_BACK, Icon::Undo, || Msg::Ask(Help::Undo))}
                {link(t::ACTION_WHOLE_BOARD, Icon::Eye, || Msg::ToggleWholeBoard).pressed(table.shows_whole_board())}
            }
            {ui.button(t::ACTION_REPLAY, ui.go(Route::Replay(table.session().facts().id))).icon(Icon::Play)}
            {link(t::ACTION_ANALYSE, Icon::Analysis, || Msg::Ask(Help::Analysis))}
            {link(t::ACTION_COPY_LINK, Icon::Link, || Msg::CopyLink)}
            {link(t::ACTION_DOWNLOAD, Icon::Download, || Msg::Download)}
        </div>
    }
}

/// The figures stay open for the player who opens them.
fn folded(table: &Table, ui: &Ui<Msg>, figures: &[saolei_app::labels::Figure]) -> Html {
    let (open, set) =
        (ui.shared.settings.more_figures, ui.setter(|settings, open| settings.more_figures = open));
    let toggle = move |event: MouseEvent| {
        event.prevent_default();
        set.send(!open);
    };
    html! {
        <details {open}>
            <summary onclick={toggle}>{ui.t(t::RESULT_MORE)}</summary>
            {caption(table, ui)}
            {ui.figures("result-figures", "figures", figures)}
        </details>
    }
}
