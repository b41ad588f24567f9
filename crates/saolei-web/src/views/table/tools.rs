//! The panel during a game.

use saolei_app::live;
use saolei_app::record::Help;
use saolei_app::table::{Msg, Table, Veil};
use saolei_app::text::t;
use yew::prelude::*;

use super::caption;
use crate::ui::{Icon, Page, Ui, card, group, revealed};

/// `aside` is the card of a game that has been put aside.
pub fn view(table: &Table, ui: &Ui<Msg>, aside: Option<Html>, offer: Html) -> Html {
    let (session, settings) = (table.session(), &ui.shared.settings);
    let ask = |label, icon, help| {
        ui.button(label, ui.on(move || Msg::Ask(help)))
            .icon(icon)
            .enabled(table.may(help))
            .expanded(table.warning() == Some(help))
    };
    let pause = ui.button(t::ACTION_PAUSE, ui.on(|| Msg::TogglePause)).icon(Icon::Pause);
    let tools = group(
        "tools",
        [
            tap_switch(ui),
            ask(t::ACTION_HINT, Icon::Hint, Help::Hint).into(),
            ask(t::ACTION_ODDS, Icon::Odds, Help::Odds).pressed(table.shows_odds()).into(),
            ask(t::ACTION_UNDO, Icon::Undo, Help::Undo).into(),
            pause
                .enabled(session.situation().may_pause())
                .pressed(table.veil() == Some(Veil::Paused))
                .into(),
            ui.menu_button().class("for-hidden-bar").into(),
        ],
    );
    let live = settings.live_figures.then(|| {
        ui.figures(
            "live",
            "figures",
            &live::figures(
                session.playback(),
                session.facts().level,
                session.facts().time_ms,
                settings.counters,
            ),
        )
    });
    let caveat =
        table.caveat(ui.shared).map(|caveat| card("card caveat", [ui.text("", ui.say(caveat))]));
    let close = match table.is_solver_playing() {
        true => ui.button(t::ACTION_STOP, ui.on(|| Msg::Cancel)),
        false => ui.button(t::COACH_CLOSE, ui.on(|| Msg::Cancel)).only(Icon::Close),
    };
    // The tools come back into view with each game, and whenever the coach has finished.
    let is_clear = table.warning().is_none() && table.card(ui.shared).is_none();
    let cue = is_clear.then(|| session.facts().id.to_string().into());
    let coach = match (table.warning(), table.card(ui.shared)) {
        (Some(help), _) => warning(help, ui),
        (None, shown @ Some(_)) => ui.coach(shown, true, &ui.mailbox.map(Msg::Coach), close.into()),
        (None, None) if aside.is_some() || caveat.is_some() => Html::default(),
        (None, None) => {
            card("card coach offer", [ui.text(Icon::Hint.class(), ui.t(t::COACH_OFFER))])
        }
    };
    html! {
        <>
            {revealed("card controls", cue, [caption(table, ui), tools, live.unwrap_or_default()])}
            {coach}{aside.unwrap_or_default()}{caveat.unwrap_or_default()}{offer}
        </>
    }
}

/// Chooses what a tap does.
pub fn tap_switch(ui: &Page) -> Html {
    let tap = |label, icon, flags: bool| {
        let set = ui.setter(|settings, flags| settings.tap_flags = flags);
        ui.button(label, (move |_| set.send(flags)).into())
            .icon(icon)
            .pressed(ui.shared.settings.tap_flags == flags)
    };
    html! {
        <div class="segments tap" role="group" aria-label={ui.t(t::TOUCH_LABEL)}>
            {tap(t::TOUCH_DIG, Icon::Dig, false)}{tap(t::TOUCH_FLAG, Icon::Flag, true)}
        </div>
    }
}

fn warning(help: Help, ui: &Ui<Msg>) -> Html {
    let agree = match help {
        Help::Hint => t::WARNING_HINT,
        Help::Odds => t::WARNING_ODDS,
        Help::Undo => t::WARNING_UNDO,
        Help::Solver => t::WARNING_SOLVER,
        Help::Analysis | Help::Unnamed => t::WARNING_ANALYSIS,
    };
    let answers = [
        ui.button(agree, ui.on(move || Msg::Ask(help))).primary().into(),
        ui.button(t::WARNING_DECLINE, ui.on(|| Msg::Cancel)).into(),
    ];
    let never = ui.checkbox(
        ui.t(t::WARNING_NEVER),
        !ui.shared.settings.warn_before_help,
        ui.setter(|settings, never: bool| settings.warn_before_help = !never),
    );
    ui.warning(t::WARNING_UNRANKS, html! { <>{group("buttons", answers)}{never}</> })
}
