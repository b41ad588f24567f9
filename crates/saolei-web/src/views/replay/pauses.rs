//! Where one game's time went, and each pause with what it led to.

use saolei_api::habits::{TimedMove, Topic};
use saolei_api::text::{fixed, percent};
use saolei_app::activities::replay::{Msg, Watching};
use saolei_app::route::Lens;
use saolei_app::text::{Phrase, t};
use yew::prelude::*;

use super::rows;
use crate::ui::{Button, Icon, Ui, card, group};

/// The most pauses that are listed or drawn.
pub const MOST_PAUSES: usize = 300;

fn seconds(ms: u64) -> String {
    fixed(ms as f64 / 1000.0, 1)
}

fn summary(watching: &Watching) -> Option<Phrase> {
    let (count, ms) =
        (watching.pauses().count(), watching.pauses().map(|made| made.took.total_ms()).sum());
    (count > 0).then(|| t::pauses_summary(count, seconds(ms)))
}

/// Leads from the review to the pauses, if there were any.
pub fn link(watching: &Watching, ui: &Ui<Msg>) -> Html {
    let button =
        |text| Button::new(ui.say(text), ui.on(|| Msg::Look(Some(Lens::Time)))).icon(Icon::History);
    summary(watching).map(|text| button(text).class("to-pauses").into()).unwrap_or_default()
}

pub fn view(watching: &Watching, ui: &Ui<Msg>) -> Html {
    let Some(timing) = watching.timing() else {
        if watching.is_timing() {
            return card("card", [ui.text("quiet", ui.t(t::REPLAY_REVIEWING))]);
        }
        let again = ui.button(t::ACTION_TRY_AGAIN, ui.on(|| Msg::Look(Some(Lens::Time))));
        return card("card", [ui.text("error", ui.t(t::FAULT_WORKER)), again.into()]);
    };
    let words = ui.shared.words.coach();
    let parts = words.split(timing.time, 1.0);
    let legend = parts.iter().map(|part| {
        html! {
            <div tabindex="-1" data-meaning={part.meaning.clone()}>
                <dt>{part.name.clone()}</dt><dd>{percent(Some(part.share))}</dd>
            </div>
        }
    });
    let row = |made: &TimedMove| {
        let needed = made.technique.map(|used| words.topic(Topic::Technique(used)).0);
        let offer = match (made.at_hand, made.easy_cells) {
            (Some(_), _) => t::PAUSES_AT_HAND,
            (None, 0) => t::PAUSES_NOTHING_EASY,
            (None, _) => t::PAUSES_FARTHER_OFF,
        };
        let (event, took) = (made.event, made.took.total_ms());
        let inside = html! {
            <>
                <b>{ui.say(t::unit_seconds(seconds(took)))}</b>
                <span>{needed.unwrap_or_default()}<small>{ui.t(offer)}</small></span>
                <em>{ui.say(t::pauses_at(seconds(u64::from(made.time_ms).saturating_sub(took))))}</em>
            </>
        };
        let show = Button::new(AttrValue::default(), ui.on(move || Msg::ShowWait(event)));
        (show.showing(inside), watching.is_at(made))
    };
    // Both keep their room, so that a click on a row does not move the rows.
    let key = |text, applies| ui.text(if applies { "quiet" } else { "quiet unsaid" }, ui.t(text));
    let (has_map, has_rows) = (watching.shows_map(), watching.pauses().next().is_some());
    let summary = ui.say(summary(watching).unwrap_or(t::PAUSES_NONE.into()));
    card(
        "card",
        [
            group(
                "clicks-head",
                [
                    html! { <p id="pauses-summary">{summary}</p> },
                    group(
                        "map-key",
                        [key(t::PAUSES_MAP, has_map), key(t::PAUSES_CHOOSE, has_rows && !has_map)],
                    ),
                ],
            ),
            group(
                "game-split",
                [crate::views::split::bar(&parts), html! { <dl class="parts">{for legend}</dl> }],
            ),
            rows::view(
                "pauses",
                ui.t(t::PAUSES_LIST),
                watching.pauses().take(MOST_PAUSES).map(row).collect(),
            ),
        ],
    )
}
