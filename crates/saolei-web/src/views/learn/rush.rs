//! The rush: its rules, its score, and the puzzles that were missed.

use saolei_app::activities::learn::puzzles::rush::{Msg, Rush};
use saolei_app::route::{Learning, Route, Theme};
use saolei_app::text::{Phrase, t};
use yew::prelude::*;

use crate::board::Source;
use crate::ui::{Icon, Ui, card, group, revealed};

pub fn view(rush: &Rush, ui: &Ui<Msg>, source: Source) -> Html {
    let Some(task) = rush.task() else {
        if rush.is_under_way() {
            return super::sheet(
                ui,
                t::PLACE_LEARN,
                group("waiting", [ui.text("quiet", ui.t(t::PRACTICE_FINDING))]),
            );
        }
        let start = ui.button(t::RUSH_START, ui.on(|| Msg::Start)).primary();
        return super::sheet(
            ui,
            t::PLACE_LEARN,
            ui.empty(Icon::History, t::RUSH_TITLE, t::RUSH_ABOUT, start.into()),
        );
    };
    let (title, note): (_, Phrase) = match rush.is_over {
        false => (t::RUSH_SOLVED, task.into()),
        true if rush.solved > rush.to_beat => (t::RUSH_TIME_UP, t::RUSH_RECORD.into()),
        true => (t::RUSH_TIME_UP, t::rush_best(rush.to_beat)),
    };
    let score = html! {
        <div class={classes!("score", (rush.is_over && rush.solved > rush.to_beat).then_some("record"))}>
            <h2 id="rush-title">{ui.t(title)}</h2>
            <p id="rush-score">{rush.solved}</p>
            <p id="rush-note">{ui.say(note)}</p>
        </div>
    };
    let again = html! { if rush.is_over { {ui.button(t::ACTION_AGAIN, ui.on(|| Msg::Start)).primary()} }
    else if rush.has_failed { {ui.button(t::ACTION_TRY_AGAIN, ui.on(|| Msg::TryAgain)).primary()} } };
    let missed = |(place, &number): (usize, &u64)| {
        let route = Route::Learning(Learning::Puzzle(Theme::Mixed, Some(number)));
        ui.link(ui.say(t::rush_miss(place + 1)), route)
    };
    let best = html! { <p class="quiet">if rush.to_beat > 0 && !rush.is_over { {ui.say(t::rush_best(rush.to_beat))} }</p> };
    let panel = html! {
        <>
            {super::head(ui, t::RUSH_TITLE, best)}
            {revealed("card", Some(ui.t(title)), [score, again])}
            if rush.is_over && !rush.missed.is_empty() {
                {card("card", [
                    html! { <h3>{ui.t(t::RUSH_MISSED)}</h3> },
                    html! { <div class="chips">{for rush.missed.iter().enumerate().map(missed)}</div> },
                ])}
            }
            if rush.is_over { {ui.way_back()} }
        </>
    };
    ui.table(
        "table tuition",
        ui.board(source, ui.mailbox.map(Msg::Input), None, Html::default()),
        panel,
    )
}
