//! The player's records at one level and mode. Every figure leads to its replay.

use saolei_api::text::{fixed, percent, seconds};
use saolei_app::activities::progress::{Hall, Msg, Progress};
use saolei_app::history::list::Column;
use saolei_app::history::records::Records;
use saolei_app::labels;
use saolei_app::record::{Kind, Measure, Style, Summary};
use saolei_app::route::{Route, Tab};
use saolei_app::text::{Key, t};
use yew::prelude::*;

use super::chart::{self, Chart};
use super::choosing;
use crate::ui::{Button, Icon, Ui, card, group};

pub fn view(progress: &Progress, ui: &Ui<Msg>) -> Html {
    super::sheet(progress, Tab::Records, ui, &|| {
        let (choice, hall) = (progress.choice(ui.shared), progress.hall(ui.shared));
        let mut measures = Measure::ALL;
        measures[..=hall.records.measure as usize].rotate_right(1);
        let (all, imported, titles) = (&hall.records.all, &hall.imported, Titles::of(&hall));
        let count = match imported {
            0 => t::records_wins(all.wins),
            _ if *imported == all.wins => t::records_wins_all_imported(all.wins),
            _ => t::records_wins_imported(all.wins, *imported),
        };
        let count = html! { if all.wins > 0 { <p class="quiet tally">{ui.say(count)}</p> } };
        html! {
            <>
                {group("filters", [choosing::category(progress, choice, Tab::Records, ui), count])}
                if all.wins == 0 {
                    {choosing::empty(progress, Icon::Practice, t::RECORDS_EMPTY, t::RECORDS_EMPTY_TEXT, ui)}
                } else {
                    {group("bests", measures.map(|measure| best(&hall.records, measure, ui)))}
                    if hall.unchecked > 0 { {unchecked(hall.unchecked, ui)} }
                    {group("filters section", [ui.subheading(ui.t(titles.section)), choosing::style_of(choice, Tab::Records, ui)])}
                    {steps(&hall, ui)}
                    {by_bbbv(&hall, ui)}
                    {ui.text("quiet", ui.t(t::RECORDS_WHAT_COUNTS))}
                }
            </>
        }
    })
}

/// The words for the measure that a table goes by.
struct Titles {
    section: Key,
    steps: Key,
    by_bbbv: Key,
    axis: Key,
}

impl Titles {
    fn of(hall: &Hall) -> Self {
        match hall.records.measure {
            Measure::Ioe => Self {
                section: t::EFFICIENCY_BEST,
                steps: t::RECORDS_RISES,
                by_bbbv: t::RECORDS_EFFICIENCY_BY_BBBV,
                axis: t::FIGURE_IOE,
            },
            _ => Self {
                section: t::STATISTICS_BEST,
                steps: t::RECORDS_FALLS,
                by_bbbv: t::RECORDS_BY_BBBV,
                axis: t::AXIS_SECONDS,
            },
        }
    }
}

/// A figure by the measure that the table goes by.
fn ranked(hall: &Hall, value: f64) -> String {
    match hall.records.measure {
        Measure::Ioe => percent(Some(value)),
        _ => seconds((value * 1000.0).round() as u32),
    }
}

fn unchecked(wins: usize, ui: &Ui<Msg>) -> Html {
    let import = ui.picker(t::HISTORY_IMPORT, |button| button, ui.mailbox.map(Msg::Import));
    card("card banner", [ui.text("", ui.say(t::records_unchecked(wins))), import])
}

fn replay(game: &Summary, inside: Html, ui: &Ui<Msg>) -> Button {
    ui.link(AttrValue::default(), Route::Replay(game.facts.id)).showing(inside)
}

fn mark(game: &Summary, ui: &Ui<Msg>) -> Html {
    let tag = if game.is_unchecked() { t::RECORDS_UNCHECKED_TAG } else { t::UNRANKED_IMPORTED };
    html! { if game.facts.kind() == Kind::Imported { <span class="tag">{ui.t(tag)}</span> } }
}

fn date(game: &Summary, ui: &Ui<Msg>) -> String {
    ui.date(game.facts.dated.then_some(game.facts.date), false)
}

fn best(records: &Records, measure: Measure, ui: &Ui<Msg>) -> Html {
    let ((name, meaning), column) = (labels::measure(measure), Column::from(measure));
    let show = |game: &Summary| match measure {
        // Records are quoted more finely than a list needs.
        Measure::Speed | Measure::Ioe => fixed(measure.of(game).unwrap_or_default(), 3),
        _ => column.show(game),
    };
    let lead = records.all.by(measure).map(|game| {
        let inside =
            html! { <><b>{show(game)}</b><small>{date(game, ui)}{mark(game, ui)}</small></> };
        Html::from(replay(game, inside, ui).class("top"))
    });
    let in_style = |style: Style| {
        let best = records.in_style(style).by(measure);
        let inside = html! { <><span>{ui.t(crate::views::style::label(style))}</span><b>{best.map_or("–".to_owned(), show)}</b></> };
        best.map_or_else(
            || html! { <p>{inside.clone()}</p> },
            |game| replay(game, inside.clone(), ui).into(),
        )
    };
    html! {
        <section class="card best" id={["best-", column.name()].concat()}>
            <h2 tabindex="-1" data-meaning={ui.t(meaning)}>{ui.t(name)}</h2>
            {lead.unwrap_or_else(|| html! { <p class="top"><b>{"–"}</b></p> })}
            {for Style::ALL.map(in_style)}
        </section>
    }
}

fn steps(hall: &Hall, ui: &Ui<Msg>) -> Html {
    let (records, titles) = (&hall.records, Titles::of(hall));
    let figure = |game: &Summary| records.measure.of(game).unwrap_or_default();
    let step = |(place, game): (usize, &Summary)| {
        let gain = place.checked_sub(1).map(|before| {
            let change = figure(game) - figure(&records.steps[before]);
            [if change < 0.0 { "−" } else { "+" }, &ranked(hall, change.abs())].concat()
        });
        let inside = html! { <><b>{ranked(hall, figure(game))}</b><em>{gain.unwrap_or_default()}</em><small>{date(game, ui)}{mark(game, ui)}</small></> };
        html! { <li>{replay(game, inside, ui)}</li> }
    };
    let chart = Chart {
        title: ui.t(titles.steps),
        axes: [titles.axis, t::HISTORY_DATE],
        plot: hall.steps.clone(),
        unit: choosing::unit(records.measure),
        line: None,
        notes: Vec::new(),
        if_empty: match records.style {
            _ if !records.by_bbbv.is_empty() => t::RECORDS_UNDATED.into(),
            Some(Style::NoFlag) => t::RECORDS_NO_NO_FLAG.into(),
            _ => t::RECORDS_NO_FLAGGING.into(),
        },
    };
    let steps = records.steps.iter().enumerate().rev().map(step);
    let list = html! { if !records.steps.is_empty() { <ol id="falls" aria-label={ui.t(titles.steps)}>{for steps}</ol> } };
    card("card falls", [chart::view(chart, ui), list])
}

fn by_bbbv(hall: &Hall, ui: &Ui<Msg>) -> Html {
    let (records, titles) = (&hall.records, Titles::of(hall));
    if records.by_bbbv.is_empty() {
        return Html::default();
    }
    let unit = choosing::unit(records.measure);
    let chart = Chart {
        title: ui.t(titles.by_bbbv),
        axes: [titles.axis, t::FIGURE_BBBV],
        plot: hall.by_bbbv.clone(),
        unit,
        line: None,
        notes: Vec::new(),
        if_empty: t::CHART_NO_WINS.into(),
    };
    let cell = |(game, wins): &(Summary, usize)| {
        let figure = records.measure.of(game).unwrap_or_default();
        let label = ui.say(t::records_for_bbbv(game.bbbv, unit(figure), *wins));
        let inside = html! { <><small>{game.bbbv}</small>{ranked(hall, figure)}</> };
        html! { <li>{ui.link(label, Route::Replay(game.facts.id)).showing(inside)}</li> }
    };
    let list = html! { <ul id="by-bbbv" aria-label={ui.t(titles.by_bbbv)}>{for records.by_bbbv.values().map(cell)}</ul> };
    card("card", [chart::view(chart, ui), list])
}
