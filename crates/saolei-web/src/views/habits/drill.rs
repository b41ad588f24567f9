//! A drill from the player's own positions, and how its round went.

use saolei_api::text::fixed;
use saolei_app::activities::habits::Msg;
use saolei_app::activities::habits::drill::{self, Drill, Posed, ROUND, Solved};
use saolei_app::route::{Lens, Route};
use saolei_app::text::t;
use yew::prelude::*;

use crate::board::Source;
use crate::ui::{Icon, Ui, card, group, revealed};

fn seconds(ms: u32) -> String {
    fixed(f64::from(ms) / 1000.0, 1)
}

pub fn view(drill: &Drill, ui: &Ui<Msg>, source: Source) -> Html {
    let Some(posed) = drill.posed() else {
        let body = if drill.has_failed {
            super::failure(ui)
        } else {
            between(drill, &ui.part(Msg::Drill))
        };
        return ui.sheet(t::DRILL_TITLE, body);
    };
    let ui = &ui.part(Msg::Drill);
    let up = ui.link(ui.t(t::TIME_TITLE), drill.address.route(None)).only(Icon::Left);
    let (name, _) = ui.shared.words.coach().topic(drill.topic);
    let place = drill.answers().len() + usize::from(!drill.is_answered());
    let head =
        [up.into(), ui.heading("", name.into()), ui.text("", format!("{place}/{ROUND}").into())];
    let panel = html! {
        <>
            {group("head learning", head)}
            {task(drill, posed, place, ui)}
            {ui.coach(drill.card(ui.shared), true, &ui.mailbox.map(drill::Msg::Coach), Html::default())}
            {ui.way_back()}
        </>
    };
    ui.table(
        "table drill",
        ui.board(source, ui.mailbox.map(drill::Msg::Input), None, Html::default()),
        panel,
    )
}

fn task(drill: &Drill, posed: &Posed, place: usize, ui: &Ui<drill::Msg>) -> Html {
    let (is_answered, words) = (drill.is_answered(), ui.shared.words.coach());
    let task = words.drill_task(&posed.source);
    let remark = match (drill.last_answer(), posed.source.took_ms.map(seconds)) {
        (Some(now), Some(then)) => t::drill_took(seconds(now.ms), then),
        (Some(now), None) => t::drill_took_now(seconds(now.ms)),
        (None, Some(then)) if is_answered => t::drill_took_then(then),
        (None, _) => t::DRILL_FROM_GAME.into(),
    };
    let go_on = drill.goes_on_at_a_click().then(|| ui.t(t::DRILL_GO_ON).to_string());
    let remark = words.join(&[ui.say(remark).to_string(), go_on.unwrap_or_default()]);
    let next = ui.button(t::DRILL_NEXT, ui.on(|| drill::Msg::Next));
    let explain = ui.button(
        if is_answered { t::PRACTICE_SOLUTION } else { t::PRACTICE_GIVE_UP },
        ui.on(|| drill::Msg::Explain),
    );
    let watch =
        ui.link(ui.t(t::DRILL_WATCH), Route::Lens(posed.game, Lens::Moment(posed.source.event)));
    let parts = [
        html! { <p id="practice-task">{task}</p> },
        html! { <p id="drill-remark" class="quiet">{remark}</p> },
        group("buttons", [if is_answered { next.primary() } else { next }.into(), explain.into()]),
        html! { if is_answered { {watch.class("to-lesson")} } },
    ];
    revealed("card task", Some(place.to_string().into()), parts)
}

/// What stands in for a position: the search for one, or the end of a round.
fn between(drill: &Drill, ui: &Ui<drill::Msg>) -> Html {
    let back = ui.link(ui.t(t::DRILL_BACK), drill.address.route(None));
    if drill.is_finding() {
        return group("waiting", [ui.text("quiet", ui.t(t::DRILL_FINDING))]);
    }
    if drill.answers().is_empty() {
        return ui.empty(Icon::Practice, t::DRILL_NONE, t::DRILL_NONE_TEXT, back.primary().into());
    }
    let solved = Vec::from_iter(drill.answers().iter().flatten());
    let mean = |of: fn(&Solved) -> Option<u32>| {
        let total: Option<u64> = solved.iter().map(|each| of(each).map(u64::from)).sum();
        Some(seconds(total?.checked_div(solved.len() as u64)? as u32))
    };
    let pace = mean(|each| Some(each.ms)).map(|now| match mean(|each| each.then_ms) {
        Some(then) => t::drill_mean_then(now, then),
        None => t::drill_mean(now),
    });
    let again = ui.button(t::DRILL_AGAIN, ui.on(|| drill::Msg::Next)).primary();
    let parts = [
        group(Icon::Practice.class(), []),
        html! { <h2 id="drill-score">{ui.say(t::drill_score(solved.len(), drill.answers().len()))}</h2> },
        pace.map(|pace| ui.text("quiet", ui.say(pace))).unwrap_or_default(),
        group("buttons", [again.into(), back.into()]),
    ];
    card("card empty", parts)
}
