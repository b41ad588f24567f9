//! A desk: the board of a game in hand, with its tools, the coach and the result.

mod result;
mod tools;

use saolei_app::context::{Intent, News};
use saolei_app::table::desk::{Desk, Msg, Seat};
use saolei_app::table::{self, Table, Veil};
use saolei_app::text::{Key, Phrase, t};
use saolei_app::{labels, policy};
use yew::prelude::*;

pub use tools::tap_switch;

use crate::board::Source;
use crate::ui::{Action, Button, Ui, card, group};

/// What the activity that owns the desk puts in its panel.
pub struct Surround {
    pub heading: Html,
    /// The next step after a result.
    pub again: Button,
    /// What comes straight after the result or the tools.
    pub offer: Html,
    /// What comes last.
    pub more: Html,
}

pub fn view(
    desk: &Desk,
    ui: &Ui<Msg>,
    source: Source,
    Surround { heading, again, offer, more }: Surround,
) -> Html {
    let game = match desk.table() {
        Some(table) if table.session().status().is_over() => result::view(table, ui, again, offer),
        Some(table) => {
            let aside = desk.aside().map(|aside| put_aside(aside, ui));
            tools::view(table, &ui.part(Msg::Current), aside, offer)
        }
        None => Html::default(),
    };
    let face = (t::ACTION_NEW, ui.ask(|| Intent::Tell(News::NewGame(None))));
    with_panel(desk, ui, source, Some(face), heading, html! { <>{game}{more}</> })
}

/// A desk whose owner draws the whole `panel`. `face` is what a click on the face does.
pub fn with_panel(
    desk: &Desk,
    ui: &Ui<Msg>,
    source: Source,
    face: Option<(Key, Action)>,
    heading: Html,
    panel: Html,
) -> Html {
    let at_table = ui.part(Msg::Current);
    let (status, veil): (Phrase, _) = match desk.seat() {
        // It is there within a frame or two, unless a daily board has to be made.
        Seat::Opening(..) => {
            return group(
                "waiting",
                [heading, ui.text("quiet", ui.t(t::DAILY_MAKING)), ui.notice.clone()],
            );
        }
        Seat::Failed => (
            t::STATUS_READY.into(),
            veil(ui, t::VEIL_NO_BOARD, Some((t::ACTION_TRY_AGAIN, ui.on(|| Msg::Reopen)))),
        ),
        Seat::Elsewhere(..) => (
            t::STATUS_ELSEWHERE.into(),
            veil(ui, t::VEIL_ELSEWHERE, Some((t::ACTION_PLAY_HERE, ui.on(|| Msg::PlayHere)))),
        ),
        Seat::Here(table) => {
            (table.status(), table.veil().map(|why| veil_of(why, &at_table)).unwrap_or_default())
        }
    };
    let board = ui.board(source, at_table.mailbox.map(table::Msg::Input), face, veil);
    let is_begun =
        desk.table().is_some_and(|table| table.session().status() != saolei_rules::Status::Ready);
    let status = html! { <p id="status" class="unseen" role="status">{ui.say(status)}</p> };
    ui.table(
        if is_begun { "table game begun" } else { "table game" },
        board,
        html! { <>{status}{heading}{panel}</> },
    )
}

fn veil<M>(ui: &Ui<M>, text: Key, button: Option<(Key, Action)>) -> Html {
    let button = button.map(|(label, action)| ui.button(label, action).primary().into());
    group("veil", [ui.text("", ui.t(text)), button.unwrap_or_default()])
}

fn veil_of(why: Veil, ui: &Ui<table::Msg>) -> Html {
    match why {
        Veil::Paused => {
            veil(ui, t::VEIL_PAUSED, Some((t::ACTION_RESUME, ui.on(|| table::Msg::TogglePause))))
        }
        Veil::Unexpected => veil(
            ui,
            t::VEIL_RETURNED,
            Some((t::ACTION_BACK_TO_GAME, ui.on(|| table::Msg::TogglePause))),
        ),
        Veil::OutOfSight => veil(ui, t::VEIL_PAUSED, None),
        Veil::Searching => {
            veil(ui, t::VEIL_SEARCHING, Some((t::ACTION_CANCEL, ui.on(|| table::Msg::Cancel))))
        }
        Veil::Picking => {
            veil(ui, t::VEIL_PICKING, Some((t::ACTION_CANCEL, ui.on(|| table::Msg::Cancel))))
        }
        Veil::Checking => veil(ui, t::VEIL_CHECKING, None),
        Veil::CheckFailed => veil(
            ui,
            t::VEIL_CHECK_FAILED,
            Some((t::ACTION_TRY_AGAIN, ui.on(|| table::Msg::TryAgain))),
        ),
    }
}

fn put_aside(aside: &Table, ui: &Ui<Msg>) -> Html {
    let text = if policy::unranked(aside.session().facts()).is_none() {
        t::ASIDE_TEXT
    } else {
        t::ASIDE_TEXT_UNRANKED
    };
    card(
        "card aside",
        [
            ui.text("", ui.t(text)),
            ui.button(t::ACTION_BACK_TO_GAME, ui.on(|| Msg::BackToGame)).primary().into(),
        ],
    )
}

/// What kind of game this is, in a line.
fn caption<M>(table: &Table, ui: &Ui<M>) -> Html {
    html! { <p id="caption">{ui.line(&labels::caption(table.session().facts()))}</p> }
}
