//! The player's best times at a glance, and Windows 7's statistics for one level and mode.

use saolei_api::text::{percent, ratio, seconds};
use saolei_app::activities::progress::address::Choice;
use saolei_app::activities::progress::{Msg, Progress};
use saolei_app::context::Popup;
use saolei_app::history::records::Bests;
use saolei_app::labels::{self, figure};
use saolei_app::record::{Category, Kind, Measure, Summary};
use saolei_app::route::{Route, Tab};
use saolei_app::text::t;
use yew::prelude::*;

use super::{banners, choosing};
use crate::ui::{Ui, card, group};

pub fn view(progress: &Progress, ui: &Ui<Msg>) -> Html {
    super::sheet(
        progress,
        Tab::Statistics,
        ui,
        &|| html! { <>{glances(progress, ui)}{banners::habits(ui)}{body(progress, ui)}</> },
    )
}

fn glances(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let glance = |(category, bests): &(Category, Bests)| {
        let mode = (category.kind != Kind::Classic).then(|| labels::mode(*category));
        let best = bests.by(category.measure())?;
        let figure = match category.measure() {
            Measure::Ioe => percent(best.efficiency()).into(),
            _ => ui.say(t::unit_seconds(seconds(best.facts.time_ms))),
        };
        let inside = html! {
            <>
                <span>{ui.line(&Vec::from_iter([labels::level(category.level)].into_iter().chain(mode)))}</span>
                <b>{figure}</b>
                <small>{ui.say(t::records_best_of(bests.wins))}</small>
            </>
        };
        Some(
            ui.link(AttrValue::default(), Choice::new(*category).route(Tab::Records))
                .class("glance")
                .showing(inside),
        )
    };
    let bests = progress.bests(ui.shared);
    html! {
        if !bests.is_empty() {
            <div class="glances" role="group" aria-label={ui.t(t::RECORDS_YOURS)}>{for bests.iter().filter_map(glance)}</div>
        }
    }
}

fn body(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let choice = progress.choice(ui.shared);
    let (stats, kind) = (progress.stats(choice.category, ui.shared), choice.category.kind);
    let choices = group("filters", [choosing::category(progress, choice, Tab::Statistics, ui)]);
    let choices = group("filters section", [ui.subheading(ui.t(t::STATISTICS_HERE)), choices]);
    let has_imports = !progress.naming().all(ui.shared).is_empty();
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
        _ if has_imports => (t::STATISTICS_BEST_HERE, t::STATISTICS_NO_BEST),
        _ => (t::STATISTICS_BEST, t::STATISTICS_NO_BEST),
    };
    let best = |game: &Summary| {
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
    let import = html! { if !has_imports { {ui.picker(t::HISTORY_IMPORT, |button| button, ui.mailbox.map(Msg::Import))} } };
    let times = match stats.best.is_empty() {
        true => group(
            "banner",
            [ui.text("quiet", ui.t(if_empty)), group("buttons", [start.primary().into(), import])],
        ),
        false => html! { <ol id="best-times">{for stats.best.iter().map(best)}</ol> },
    };
    let reset = ui.button(t::STATISTICS_RESET, ui.open(Popup::ConfirmReset));
    html! {
        <>
            {choices}
            {ui.figures("statistics-figures", "tiles", &figures)}
            if has_imports { {ui.text("quiet", ui.t(t::STATISTICS_IMPORTS_ELSEWHERE))} }
            {card("card", [ui.subheading(ui.t(title)), times])}
            {group("banner", [ui.text("quiet", ui.t(t::STATISTICS_WHAT_COUNTS)), reset.into()])}
        </>
    }
}
