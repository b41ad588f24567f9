//! How the player's games at one level and mode have gone over time.

use saolei_api::text::fixed;
use saolei_app::activities::progress::address::Choice;
use saolei_app::activities::progress::minima::LATEST;
use saolei_app::activities::progress::{Msg, Progress, Trends};
use saolei_app::history::trends::window;
use saolei_app::labels;
use saolei_app::record::Measure;
use saolei_app::route::Tab;
use saolei_app::text::{Key, t};
use yew::prelude::*;

use super::chart::{self, Chart};
use super::{activity, choosing};
use crate::ui::{Icon, Ui, card, group};

const SPANS: [Option<u32>; 4] = [None, Some(1000), Some(200), Some(50)];

pub fn view(progress: &Progress, ui: &Ui<Msg>) -> Html {
    super::sheet(progress, Tab::Trends, ui, &|| {
        if ui.shared.history.own(&ui.shared.settings).next().is_none() {
            return choosing::empty(
                progress,
                Icon::Statistics,
                t::TRENDS_EMPTY,
                t::TRENDS_EMPTY_TEXT,
                ui,
            );
        }
        let (choice, trends) = (progress.choice(ui.shared), progress.trends(ui.shared));
        let across = if choice.scope.by_date { t::HISTORY_DATE } else { t::AXIS_WINS };
        let pairs = [
            time_by_bbbv(&trends, ui),
            win_rate(&trends, choice, ui),
            spare_clicks(progress, across, ui),
        ];
        html! {
            <>
                {controls(progress, choice, &trends, ui)}
                {wins(&trends, choice, across, ui)}
                {group("pairs", pairs.map(|chart| card("card", [chart])))}
                {activity::view(progress, ui)}
            </>
        }
    })
}

fn controls(progress: &Progress, choice: Choice, trends: &Trends, ui: &Ui<Msg>) -> Html {
    let (scope, tab) = (choice.scope, Tab::Trends);
    let span_names = |span: &Option<u32>| match span {
        Some(wins) => (wins.to_string().into(), ui.say(t::trends_latest(*wins))),
        None => ("all".into(), ui.t(t::TRENDS_ALL_TIME)),
    };
    let spans = SPANS.into_iter().chain((!SPANS.contains(&scope.latest)).then_some(scope.latest));
    let axis_names = |&by_date: &bool| match by_date {
        true => ("date".into(), ui.t(t::TRENDS_BY_DATE)),
        false => ("game".into(), ui.t(t::TRENDS_BY_GAME)),
    };
    let with_aided =
        choosing::changer(choice, tab, ui, |choice, aided| choice.scope.with_aided = aided);
    group(
        "filters sifting",
        [
            choosing::category(progress, choice, tab, ui),
            choosing::style_of(choice, tab, ui),
            ui.select(
                t::TRENDS_SPAN,
                spans,
                span_names,
                &scope.latest,
                choosing::changer(choice, tab, ui, |choice, span| choice.scope.latest = span),
            ),
            ui.select(
                t::TRENDS_AXIS,
                [false, true],
                axis_names,
                &scope.by_date,
                choosing::changer(choice, tab, ui, |choice, by_date| {
                    choice.scope.by_date = by_date
                }),
            ),
            html! { if trends.aided > 0 { {ui.checkbox(ui.say(t::chart_aided(trends.aided)), scope.with_aided, with_aided)} } },
        ],
    )
}

fn wins(trends: &Trends, choice: Choice, across: Key, ui: &Ui<Msg>) -> Html {
    let (measure, unit) = (choice.scope.measure, choosing::unit(choice.scope.measure));
    let button = |each: Measure| {
        let choose = choosing::changer(choice, Tab::Trends, ui, |choice, measure| {
            choice.scope.measure = measure
        });
        ui.button(labels::measure(each).0, (move |_| choose.send(each)).into())
            .pressed(each == measure)
    };
    let lead = trends.change.map(|(now, before, run)| {
        let about = before.map_or_else(
            || t::trends_median(run),
            |before| t::trends_median_change(run, unit(before)),
        );
        html! { <p id="trend-lead"><b>{ui.say(unit(now))}</b><small>{ui.say(about)}</small></p> }
    });
    let measures = html! { <div class="segments" role="group" aria-label={ui.t(t::TRENDS_MEASURE)}>{for Measure::ALL.map(button)}</div> };
    let (name, meaning) = labels::measure(measure);
    let chart = Chart {
        title: ui.say(t::trends_of_wins(name)),
        axes: [if measure == Measure::Time { t::AXIS_SECONDS } else { name }, across],
        plot: trends.wins.clone(),
        unit,
        line: Some(t::chart_median(window(trends.wins.games))),
        notes: Vec::from_iter((measure != Measure::Time).then(|| meaning.into())),
        if_empty: t::CHART_NO_WINS.into(),
    };
    card(
        "card trend",
        [group("banner", [lead.unwrap_or_default(), measures]), chart::view(chart, ui)],
    )
}

fn time_by_bbbv(trends: &Trends, ui: &Ui<Msg>) -> Html {
    let chart = Chart {
        title: ui.t(t::TRENDS_TIME_BY_BBBV),
        axes: [t::AXIS_SECONDS, t::FIGURE_BBBV],
        plot: trends.time_by_bbbv.clone(),
        unit: choosing::unit(Measure::Time),
        line: Some(t::TRENDS_MEDIAN_BY_BBBV.into()),
        notes: Vec::new(),
        if_empty: t::CHART_NO_WINS.into(),
    };
    chart::view(chart, ui)
}

fn win_rate(trends: &Trends, choice: Choice, ui: &Ui<Msg>) -> Html {
    let left_out = trends.rate_leaves_out_imports.then_some(t::TRENDS_RATE_NO_IMPORTS);
    let any_style = choice.scope.style.map(|_| t::TRENDS_RATE_ANY_STYLE);
    let chart = Chart {
        title: ui.t(t::FIGURE_WIN_RATE),
        axes: [
            t::AXIS_PERCENT,
            if choice.scope.by_date { t::HISTORY_DATE } else { t::HISTORY_GAMES },
        ],
        plot: trends.win_rate.clone(),
        unit: |value| t::trends_rate_value(fixed(value, 0)),
        line: Some(t::TRENDS_RATE_LINE.into()),
        notes: [left_out, any_style].into_iter().flatten().map(Into::into).collect(),
        if_empty: left_out.unwrap_or(t::CHART_NO_GAMES).into(),
    };
    chart::view(chart, ui)
}

fn spare_clicks(progress: &Progress, across: Key, ui: &Ui<Msg>) -> Html {
    let (measuring, plot) = (progress.measuring(), progress.spare_clicks(ui.shared));
    let state = match measuring.left() {
        0 => measuring.has_failed().then(|| t::FAULT_WORKER.into()),
        left => Some(t::chart_clicks_working(left)),
    };
    let is_cut = progress.trends(ui.shared).wins.games > LATEST;
    let chart = Chart {
        title: ui.t(t::CHART_CLICKS),
        axes: [t::FIGURE_CLICKS, across],
        unit: |value| t::chart_clicks_value(fixed(value, 1).trim_end_matches(".0")),
        line: Some(t::chart_median(window(plot.games))),
        notes: [
            state.clone().or(Some(t::CLICKS_CAVEAT.into())),
            is_cut.then(|| t::chart_clicks_latest(LATEST)),
        ]
        .into_iter()
        .flatten()
        .collect(),
        if_empty: state.unwrap_or(t::CHART_CLICKS_NONE.into()),
        plot,
    };
    chart::view(chart, ui)
}
