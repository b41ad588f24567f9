//! The player's records at one level and mode. Every figure leads to its replay.

use saolei_api::text::{fixed, seconds};
use saolei_app::activities::progress::address::Choice;
use saolei_app::activities::progress::{Hall, Msg, Progress};
use saolei_app::history::list::Column;
use saolei_app::history::records::Records;
use saolei_app::labels;
use saolei_app::record::{Kind, Measure, Style, Summary};
use saolei_app::route::{Route, Tab};
use saolei_app::text::t;
use yew::prelude::*;

use super::chart::{self, Chart};
use super::choosing;
use crate::ui::{Button, Icon, Ui, card, group};

pub fn view(progress: &Progress, ui: &Ui<Msg>) -> Html {
    super::sheet(progress, Tab::Records, ui, &|| {
        let (choice, hall) = (progress.choice(ui.shared), progress.hall(ui.shared));
        let mut measures = Measure::ALL;
        if choice.category.kind == Kind::Efficiency {
            measures[..=Measure::Ioe as usize].rotate_right(1);
        }
        let Records { all, imported, .. } = &hall.records;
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
                    {group("filters section", [ui.subheading(ui.t(t::STATISTICS_BEST)), choosing::style_of(choice, Tab::Records, ui)])}
                    {falls(&hall, choice, ui)}
                    {by_bbbv(&hall, ui)}
                    {ui.text("quiet", ui.t(t::RECORDS_WHAT_COUNTS))}
                }
            </>
        }
    })
}

fn replay(game: &Summary, inside: Html, ui: &Ui<Msg>) -> Button {
    ui.link(AttrValue::default(), Route::Replay(game.facts.id)).showing(inside)
}

fn mark(game: &Summary, ui: &Ui<Msg>) -> Html {
    html! { if game.facts.kind() == Kind::Imported { <span class="tag">{ui.t(t::UNRANKED_IMPORTED)}</span> } }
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
        let best =
            if style == Style::Flagging { &records.flagging } else { &records.no_flag }.by(measure);
        let inside = html! { <><span>{ui.t(choosing::style_label(style))}</span><b>{best.map_or("–".to_owned(), show)}</b></> };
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

fn falls(hall: &Hall, choice: Choice, ui: &Ui<Msg>) -> Html {
    let falls = &hall.records.falls;
    let step = |(place, game): (usize, &Summary)| {
        let gain = place.checked_sub(1).map(|before| {
            ["−", &seconds(falls[before].facts.time_ms - game.facts.time_ms)].concat()
        });
        let inside = html! { <><b>{seconds(game.facts.time_ms)}</b><em>{gain.unwrap_or_default()}</em><small>{mark(game, ui)}{date(game, ui)}</small></> };
        html! { <li>{replay(game, inside, ui)}</li> }
    };
    let chart = Chart {
        title: ui.t(t::RECORDS_FALLS),
        axes: [t::AXIS_SECONDS, t::HISTORY_DATE],
        plot: hall.falls.clone(),
        unit: choosing::unit(Measure::Time),
        line: None,
        notes: Vec::new(),
        if_empty: match choice.scope.style {
            Some(Style::NoFlag) => t::RECORDS_NO_NO_FLAG.into(),
            _ => t::RECORDS_NO_FLAGGING.into(),
        },
    };
    let list = html! { if !falls.is_empty() { <ol id="falls" aria-label={ui.t(t::RECORDS_FALLS)}>{for falls.iter().enumerate().rev().map(step)}</ol> } };
    card("card falls", [chart::view(chart, ui), list])
}

fn by_bbbv(hall: &Hall, ui: &Ui<Msg>) -> Html {
    if hall.records.by_bbbv.is_empty() {
        return Html::default();
    }
    let chart = Chart {
        title: ui.t(t::RECORDS_BY_BBBV),
        axes: [t::AXIS_SECONDS, t::FIGURE_BBBV],
        plot: hall.by_bbbv.clone(),
        unit: choosing::unit(Measure::Time),
        line: None,
        notes: Vec::new(),
        if_empty: t::CHART_NO_WINS.into(),
    };
    let cell = |(game, wins): &(Summary, usize)| {
        let time = seconds(game.facts.time_ms);
        let label = ui.say(t::records_for_bbbv(game.bbbv, time.as_str(), *wins));
        html! { <li>{ui.link(label, Route::Replay(game.facts.id)).showing(html! { <><small>{game.bbbv}</small>{time}</> })}</li> }
    };
    let list = html! { <ul id="by-bbbv" aria-label={ui.t(t::RECORDS_BY_BBBV)}>{for hall.records.by_bbbv.iter().map(cell)}</ul> };
    card("card", [chart::view(chart, ui), list])
}
