//! The charts of the listed games: each with its axes, its values on hover or tap, and a table for
//! screen readers.

use saolei_api::text::fixed;
use saolei_app::activities::progress::{Msg, Progress};
use saolei_app::history::chart::{Charts, Point, ticks};
use saolei_app::labels;
use saolei_app::record::Summary;
use saolei_app::text::{Key, Phrase, t};
use saolei_rules::Level;
use yew::prelude::*;

use crate::ui::{Ui, card, group};

pub fn view(progress: &Progress, games: &[&Summary], ui: &Ui<Msg>) -> Html {
    let (chosen, with_aided) = progress.chart_choice();
    let measuring = progress.measuring();
    let charts = Charts::of(games, chosen, with_aided, measuring.known());
    let footnote = match measuring.left() {
        0 if measuring.has_failed() => ui.t(t::FAULT_WORKER),
        0 => ui.t(t::CLICKS_CAVEAT),
        left => ui.say(t::chart_clicks_working(left)),
    };
    let level = match charts.level {
        Some(level) if charts.levels.len() > 1 => {
            let names = |level: &Level| (level.to_string().into(), ui.say(labels::level(*level)));
            ui.select(t::CHART_LEVEL, charts.levels, names, &level, ui.mailbox.map(Msg::ChartLevel))
        }
        level => {
            level.map(|level| ui.text("quiet", ui.say(labels::level(level)))).unwrap_or_default()
        }
    };
    let aided = (charts.aided > 0).then(|| {
        ui.checkbox(
            ui.say(t::chart_aided(charts.aided)),
            with_aided,
            ui.mailbox.map(Msg::ChartAided),
        )
    });
    let plots = [
        chart(
            ui,
            t::CHART_TIME,
            t::CHART_NO_WINS,
            |value| t::unit_seconds(fixed(value, 1)),
            &charts.seconds,
        ),
        chart(
            ui,
            t::CHART_SPEED,
            t::CHART_NO_WINS,
            |value| t::unit_speed(fixed(value, 2)),
            &charts.speed,
        ),
        chart(
            ui,
            t::CHART_RATE,
            t::CHART_NO_GAMES,
            |value| t::unit_percent(fixed(value, 0)),
            &charts.win_rate,
        ),
        chart(
            ui,
            t::CHART_CLICKS,
            t::CHART_CLICKS_NONE,
            |value| t::chart_clicks_value(fixed(value, 1)),
            &charts.spare_clicks,
        ),
    ];
    card(
        "card",
        [
            group(
                "filters",
                [ui.subheading(ui.t(t::CHART_TITLE)), level, aided.unwrap_or_default()],
            ),
            group("charts", plots),
            html! { <p id="chart-note" class="quiet">{footnote}</p> },
        ],
    )
}

fn chart(
    ui: &Ui<Msg>,
    title: Key,
    if_empty: Key,
    unit: fn(f64) -> Phrase,
    points: &[Point],
) -> Html {
    let caption = html! { <figcaption>{ui.t(title)}</figcaption> };
    let (Some(first), Some(last)) = (points.first(), points.last()) else {
        return html! { <figure>{caption}{ui.text("blank quiet", ui.t(if_empty))}</figure> };
    };
    let ticks = ticks(points);
    let (low, high) = (ticks[0], ticks[ticks.len() - 1]);
    // In percent of the plot, from its top left corner.
    let column = 100.0 / points.len() as f64;
    let x = |index: usize| fixed((index as f64 + 0.5) * column, 2);
    let y = |value: f64| fixed((high - value) / (high - low) * 100.0, 2);
    let line: String = points
        .iter()
        .enumerate()
        .map(|(i, point)| [if i == 0 { "M" } else { "L" }, &x(i), " ", &y(point.value)].concat())
        .collect();
    let dots =
        line.split(['M', 'L']).skip(1).map(|at| ["M", at, "h0"].concat()).collect::<String>();
    let rules: String = ticks.iter().map(|&tick| ["M0 ", &y(tick), "H100"].concat()).collect();
    let tick = |value: &f64| {
        ui.text("", fixed(*value, 2).trim_end_matches('0').trim_end_matches('.').to_owned().into())
    };
    let facts = |point: &Point| {
        [
            ui.say(unit(point.value)).to_string(),
            ui.date(point.date, false),
            ui.say(t::chart_mean(point.games)).to_string(),
        ]
    };
    let hover = |point| html! { <i tabindex="-1" data-value={facts(point).join(" · ")} /> };
    let row = |point| html! { <tr>{for facts(point).map(|fact| html! { <td>{fact}</td> })}</tr> };
    let dates = [first, last].map(|point| ui.text("", ui.date(point.date, false).into()));
    html! {
        <figure>
            {caption}
            <div class="graph" aria-hidden="true">
                <div class="y-axis">{for ticks.iter().rev().map(tick)}</div>
                <div class="plot-area">
                    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                        <path class="rules" d={rules} /><path class="line" d={line} /><path class="dots" d={dots} />
                    </svg>
                    {for points.iter().map(hover)}
                </div>
                {group("x-axis", dates)}
            </div>
            <div class="unseen">
                <table aria-label={ui.t(title)}>
                    <thead><tr>{for [t::CHART_VALUE, t::HISTORY_DATE, t::HISTORY_GAMES].map(|name| html! { <th>{ui.t(name)}</th> })}</tr></thead>
                    <tbody>{for points.iter().map(row)}</tbody>
                </table>
            </div>
        </figure>
    }
}
