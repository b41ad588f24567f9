//! Windows 7's statistics, for one level and mode.

use saolei_api::text::{percent, ratio, seconds};
use saolei_app::activities::progress::{Msg, Progress, address};
use saolei_app::context::{Intent, Popup};
use saolei_app::labels::{self, figure};
use saolei_app::record::{Kind, Summary};
use saolei_app::route::{RANKED_KINDS, RANKED_LEVELS, Route, Tab, level_name};
use saolei_app::text::t;
use saolei_rules::Level;
use yew::prelude::*;

use crate::ui::{Ui, card, group};
use crate::views::tabs;

pub fn view(progress: &Progress, ui: &Ui<Msg>) -> Html {
    tabs::sheet(ui, Tab::Statistics, &|| {
        body(progress.table().unwrap_or_else(|| Progress::usual_table(ui.shared)), ui)
    })
}

fn body((level, kind): (Level, Kind), ui: &Ui<Msg>) -> Html {
    let stats = ui.shared.history.stats(level, kind, ui.shared.settings.statistics_since);
    let show = ui.shared.io.shell.map(|table| Intent::Redirect(address::of_table(table)));
    let level_names = |level: &Level| (level_name(*level).into(), ui.say(labels::level(*level)));
    let kind_names = |kind: &Kind| (kind.name().into(), ui.t(labels::kind(*kind)));
    let choices = group(
        "filters",
        [
            ui.select(
                t::LEVEL_LABEL,
                RANKED_LEVELS,
                level_names,
                &level,
                show.map(move |level| (level, kind)),
            ),
            ui.select(
                t::MODE_LABEL,
                RANKED_KINDS,
                kind_names,
                &kind,
                show.map(move |kind| (level, kind)),
            ),
        ],
    );
    let figures = [
        figure(t::STATISTICS_PLAYED, t::MEANING_PLAYED, stats.played),
        figure(t::STATISTICS_WON, t::MEANING_WON, stats.won),
        figure(
            t::STATISTICS_WIN_RATE,
            t::MEANING_WIN_RATE,
            percent(stats.win_rate().or(Some(0.0))),
        ),
        figure(t::STATISTICS_LONGEST_WINNING, t::MEANING_LONGEST_WINNING, stats.longest_winning),
        figure(t::STATISTICS_LONGEST_LOSING, t::MEANING_LONGEST_LOSING, stats.longest_losing),
        figure(t::STATISTICS_STREAK, t::MEANING_STREAK, stats.streak),
    ];
    let (title, if_empty) = match kind {
        Kind::Efficiency => (t::EFFICIENCY_BEST, t::EFFICIENCY_NO_BEST),
        _ => (t::STATISTICS_BEST, t::STATISTICS_NO_BEST),
    };
    let best = |game: &&Summary| {
        let time = ui.say(t::unit_seconds(seconds(game.facts.time_ms)));
        let (first, second) = match kind {
            Kind::Efficiency => (percent(game.efficiency()).into(), time),
            _ => (time, ui.say(t::unit_speed(ratio(game.bbbv_per_second())))),
        };
        let inside = html! {
            <>
                <b>{first}</b>
                <small>{second}</small>
                <span>{ui.date(Some(game.facts.date), false)}</span>
            </>
        };
        html! { <li>{ui.link(AttrValue::default(), Route::Replay(game.facts.id)).showing(inside)}</li> }
    };
    let start = ui.link(
        ui.t(t::STATISTICS_START),
        if kind == Kind::Daily { Route::Daily } else { Route::Play },
    );
    let times = match stats.best.is_empty() {
        true => group("banner", [ui.text("quiet", ui.t(if_empty)), start.primary().into()]),
        false => html! { <ol id="best-times">{for stats.best.iter().map(best)}</ol> },
    };
    let reset = ui.button(t::STATISTICS_RESET, ui.open(Popup::ConfirmReset));
    html! {
        <>
            {choices}
            {ui.figures("statistics-figures", "tiles", &figures)}
            {card("card", [ui.subheading(ui.t(title)), times])}
            {group("banner", [ui.text("quiet", ui.t(t::STATISTICS_WHAT_COUNTS)), reset.into()])}
        </>
    }
}
