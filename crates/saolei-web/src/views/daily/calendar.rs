//! A month of daily boards, and how each was cleared.

use saolei_app::activities::daily::{Daily, Msg};
use saolei_app::labels;
use saolei_app::policy::Cleared;
use saolei_app::record::Tier;
use saolei_app::route::{Day, Route};
use saolei_app::text::{Key, Value, t};
use yew::prelude::*;

use crate::ui::{Icon, Ui, card, group};

/// The class of a board's dot, and what it means. Each has a shape of its own.
fn dot(cleared: Option<Cleared>) -> (&'static str, Key) {
    match cleared {
        Some(Cleared::Unaided) => ("dot unaided", t::CALENDAR_UNAIDED),
        Some(Cleared::Again | Cleared::WithHelp) => ("dot aided", t::CALENDAR_AIDED),
        Some(Cleared::Late) => ("dot late", t::CALENDAR_LATE),
        None => ("dot", t::DAILY_TRIED),
    }
}

pub fn view(daily: &Daily, chosen: Day, ui: &Ui<Msg>) -> Html {
    let (today, month) = (ui.shared.io.platform.today(), daily.month().unwrap_or(chosen).month());
    let cleared = ui.shared.history.cleared_on(month.clone());
    let cell = |day: Option<u32>| {
        let Some(day) = day else { return html! { <td /> } };
        let (date, boards) = (day - month.start + 1, cleared[(day - month.start) as usize]);
        if day > today {
            return html! { <td><span class="quiet">{date}</span></td> };
        }
        let told = Tier::STANDARD.into_iter().zip(boards).filter(|board| board.1.is_some());
        let told = told
            .map(|(level, cleared)| t::calendar_board(labels::level(level), dot(cleared).1).into());
        let label = ui.line(&Vec::from_iter([Value::from(ui.day(day))].into_iter().chain(told)));
        let inside = html! { <>{date}<span>{for boards.map(|cleared| html! { <i class={dot(cleared).0} /> })}</span></> };
        let link =
            ui.link(label, if day == today { Route::Daily } else { Route::DailyDay(Day(day)) });
        html! { <td>{link.class(if day == today { "today" } else { "" }).current(day == chosen.0).showing(inside)}</td> }
    };
    let before = (0..Day(month.start).weekday()).map(|_| None);
    let days = Vec::from_iter(before.chain(month.clone().map(Some)));
    let week = |days: &[Option<u32>]| html! { <tr>{for days.iter().copied().map(cell)}</tr> };
    let turn = |label, icon, day: Option<u32>| {
        let to = Day(day.unwrap_or(month.start));
        ui.button(label, ui.on(move || Msg::Month(to))).only(icon).useful(day.is_some()).into()
    };
    let bar = [
        html! { <h2 id="calendar-month" aria-live="polite">{ui.month(month.start)}</h2> },
        turn(t::CALENDAR_EARLIER, Icon::Left, month.start.checked_sub(1)),
        turn(t::CALENDAR_LATER, Icon::Right, Some(month.end).filter(|&day| day <= today)),
    ];
    // The fifth day of 1970 was a Monday.
    let weekdays = (4..11).map(|day| html! { <th scope="col">{ui.weekday(day)}</th> });
    let table = html! {
        <table aria-labelledby="calendar-month">
            <thead><tr>{for weekdays}</tr></thead>
            <tbody>{for days.chunks(7).map(week)}</tbody>
        </table>
    };
    let key = [Cleared::Unaided, Cleared::WithHelp, Cleared::Late].map(|cleared| {
        let (class, meaning) = dot(Some(cleared));
        html! { <span><i {class} />{ui.t(meaning)}</span> }
    });
    card("card calendar", [group("banner", bar), table, group("legend quiet", key)])
}
