//! Topics with their figures. Each row opens on what it means, its moments and its drill.

use saolei_api::habits::{Line, Report, Topic};
use saolei_api::text::fixed;
use saolei_api::wording::Table;
use saolei_app::activities::habits::Address;
use yew::prelude::*;

use crate::ui::{Page, card};

pub fn view(table: &Table, report: &Report, address: Address, ui: &Page) -> Html {
    let row = |(topic, cells): &(Topic, Vec<String>)| {
        let line = report.line(*topic)?;
        let figure = |(cell, column): (&String, &String)| {
            html! { <span><small>{column.clone()}</small>{cell.clone()}</span> }
        };
        Some(html! {
            <details>
                <summary><b>{cells[0].clone()}</b>{for cells.iter().zip(&table.columns).skip(1).map(figure)}{bar(line, report)}</summary>
                {ui.text("", ui.shared.words.coach().topic(*topic).1.into())}
                {super::follow_up(line, address, ui)}
            </details>
        })
    };
    let heads = table.columns.iter().map(|column| html! { <span>{column.clone()}</span> });
    let rows = html! {
        if !table.rows.is_empty() {
            <div class={classes!("topics", (table.columns.len() > 4).then_some("timed"))}>
                <div class="topics-head" aria-hidden="true">{for heads}</div>
                {for table.rows.iter().filter_map(row)}
            </div>
        }
    };
    card(
        "card",
        [
            ui.subheading(table.title.clone().into()),
            ui.text("quiet", table.note.clone().into()),
            rows,
        ],
    )
}

/// The cost a game, with its interval. It is pale unless it is established.
fn bar(line: &Line, report: &Report) -> Html {
    let [low, cost, high] = report.bar(line).map(|share| fixed(share * 100.0, 1));
    html! {
        <svg viewBox="0 0 100 12" preserveAspectRatio="none" aria-hidden="true">
            <rect class={line.is_established.then_some("established")} width={cost} height="12" />
            <path d={["M", &low, " 6H", &high].concat()} />
        </svg>
    }
}
