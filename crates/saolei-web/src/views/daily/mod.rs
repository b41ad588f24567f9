//! Daily: a day's three boards over the calendar, and the desk of one of them.

mod calendar;

use saolei_api::text::seconds;
use saolei_app::activities::daily::{Daily, Msg};
use saolei_app::labels;
use saolei_app::policy::Cleared;
use saolei_app::record::Tier;
use saolei_app::route::{Day, Route};
use saolei_app::stored::Slot;
use saolei_app::text::{Phrase, t};
use saolei_rules::{Level, Status};
use yew::prelude::*;

use super::table::{Surround, view as desk_view};
use crate::board::Source;
use crate::ui::{Button, Icon, Ui, card, group, revealed};

pub fn view(daily: &Daily, ui: &Ui<Msg>, source: Source) -> Html {
    let Some((desk, slot @ Slot::Daily(day, level))) =
        daily.desks().shown().map(|desk| (desk, desk.slot()))
    else {
        return list(daily, ui);
    };
    let all = || match day == ui.shared.io.platform.today() {
        true => ui.link(ui.t(t::RESULT_DAILY), Route::Daily),
        false => ui.link(ui.t(t::DAILY_CALENDAR), Route::DailyDay(Day(day))),
    };
    let heading = group(
        "head",
        [
            ui.heading("", ui.t(t::PLACE_DAILY)),
            ui.text("quiet", ui.line(&[labels::level(level), ui.day(day).into()])),
        ],
    );
    let is_over = desk.table().is_some_and(|table| table.session().status().is_over());
    let is_won = desk.table().is_some_and(|table| table.session().status() == Status::Won);
    let is_cleared = is_won && ui.shared.history.streak(level, day).cleared.is_some();
    let offer = html! { if is_cleared { {share(Day(day), ui).class("way-back")} } };
    let more = html! {
        <>
            // A try that is put aside has a button of the same name.
            if desk.aside().is_none() { {ui.way_back()} }
            if !is_over { {all().icon(Icon::Daily).class("way-back")} }
        </>
    };
    desk_view(
        desk,
        &ui.part(move |message| Msg::Desk((slot, message))),
        source,
        Surround { heading, again: all(), offer, more },
    )
}

fn share(day: Day, ui: &Ui<Msg>) -> Button {
    ui.button(t::SHARE_RESULT, ui.on(move || Msg::Share(day))).icon(Icon::Link)
}

fn list(daily: &Daily, ui: &Ui<Msg>) -> Html {
    let today = Day(ui.shared.io.platform.today());
    let day = daily.day().unwrap_or(today);
    let is_cleared = ui.shared.history.cleared_on(day.0..day.0 + 1)[0] != [None; 3];
    let earlier = Vec::from_iter(daily.unfinished().iter().filter(|board| board.0 != day));
    let resume = |&&(day, level): &&(Day, Level)| {
        ui.link(
            ui.line(&[ui.day(day.0).into(), labels::level(level)]),
            Route::DailyBoard(day, level),
        )
        .icon(Icon::Play)
    };
    let body = html! {
        <>
            {ui.text("date", ui.day(day.0).into())}
            {ui.text("about", ui.t(if day == today { t::DAILY_ABOUT } else { t::DAILY_ABOUT_PAST }))}
            {revealed("choices", daily.day().map(|day| day.to_string().into()), Tier::STANDARD.map(|level| board(daily, day, level, ui)))}
            if is_cleared { {share(day, ui).class("way-back sharing")} }
            {calendar::view(daily, day, ui)}
            if !earlier.is_empty() {
                {card("card", [ui.subheading(ui.t(t::DAILY_UNFINISHED)), html! { <div class="links list">{for earlier.iter().map(resume)}</div> }])}
            }
        </>
    };
    ui.sheet(t::PLACE_DAILY, body)
}

fn board(daily: &Daily, day: Day, level: Level, ui: &Ui<Msg>) -> Html {
    let (streak, is_today) =
        (ui.shared.history.streak(level, day.0), day.0 == ui.shared.io.platform.today());
    let (state, step): (Phrase, _) = match streak.cleared {
        Some((Cleared::Unaided, game)) => {
            (t::daily_done(seconds(game.facts.time_ms)), t::DAILY_REVIEW)
        }
        Some((Cleared::WithHelp, _)) => (t::DAILY_DONE_WITH_HELP.into(), t::DAILY_REVIEW),
        Some((Cleared::Late, _)) => (t::DAILY_DONE_LATE.into(), t::DAILY_REVIEW),
        Some((Cleared::Again, _)) => (t::DAILY_DONE_AGAIN.into(), t::DAILY_REVIEW),
        None if daily.unfinished().contains(&(day, level)) => {
            (t::DAILY_IN_PROGRESS.into(), t::DAILY_CONTINUE)
        }
        None if streak.tried => (t::DAILY_TRIED.into(), t::DAILY_REVIEW),
        None => (t::DAILY_OPEN.into(), t::DAILY_PLAY),
    };
    let (tier, size) = (Tier::of(level), level.size());
    let inside = html! {
        <>
            <b>{ui.t(labels::tier(tier))}</b>
            <small>{ui.say(t::daily_size(size.width(), size.height(), level.mines()))}</small>
            <i class={classes!("plot", tier.name())} />
            <span id={format!("daily-{}", tier.name())}>
                if ui.shared.history.is_loaded() {
                    {ui.say(state)}
                    if is_today { <span class="unseen">{" · "}</span><small>{ui.say(t::daily_streak(streak.days))}</small> }
                }
            </span>
            <em>{ui.t(step)}</em>
        </>
    };
    let class = if streak.cleared.is_some() { "choice done" } else { "choice" };
    ui.link(AttrValue::default(), Route::DailyBoard(day, level)).class(class).showing(inside).into()
}
