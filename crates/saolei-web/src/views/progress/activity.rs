//! A year's calendar, darker where the player played more.

use std::ops::Range;

use saolei_app::activities::progress::address::Listing;
use saolei_app::activities::progress::{Msg, Progress};
use saolei_app::history::activity::Played;
use saolei_app::history::list::{Column, Whose};
use saolei_app::route::Day;
use saolei_app::text::t;
use yew::prelude::*;

use crate::ui::{Icon, Ui, card, group};

const SHADES: [&str; 5] = ["", "s1", "s2", "s3", "s4"];

/// How many games there were, and on how many days.
fn totals<'a>(days: impl Iterator<Item = &'a Played>) -> (u32, u32) {
    days.fold((0, 0), |(games, days), day| (games + day.games, days + u32::from(day.games > 0)))
}

pub fn view(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let Some(year) = &*progress.year(ui.shared) else { return Html::default() };
    let turn = |label, icon, day: Option<Day>| {
        let to = day.unwrap_or(Day(year.months[0].0.start));
        ui.button(label, ui.on(move || Msg::Year(to))).only(icon).useful(day.is_some()).into()
    };
    let (games, days) = totals(year.months.iter().flat_map(|month| &month.1));
    let title = html! {
        <div aria-live="polite">
            {ui.subheading(ui.say(t::activity_title(year.year)))}
            {ui.text("quiet", ui.say(t::activity_total(t::history_count(games), days)))}
        </div>
    };
    let bar = [
        title,
        turn(t::ACTIVITY_EARLIER, Icon::Left, year.earlier),
        turn(t::ACTIVITY_LATER, Icon::Right, year.later),
    ];
    let months = year.months.iter().map(|(days, played)| month(days, played, year.most, ui));
    let key = html! {
        <p class="chart-key" aria-hidden="true">
            <span class="days">{"1"}{for SHADES[1..].iter().map(|&class| html! { <i {class} /> })}{ui.say(t::activity_most(year.most))}</span>
        </p>
    };
    card("card year", [group("banner", bar), html! { <div class="months">{for months}</div> }, key])
}

fn month(days: &Range<u32>, played: &[Played], most: u32, ui: &Ui<Msg>) -> Html {
    let square = |(day, played): (u32, &Played)| {
        let share = f64::from(played.games) / f64::from(most.max(1));
        let shade = ((share.sqrt() * 4.0).round() as usize).max(usize::from(played.games > 0));
        let value = (played.games > 0)
            .then(|| ui.say(t::activity_day(ui.day(day), played.games, played.wins)));
        html! { <i class={SHADES[shade]} role={value.is_some().then_some("img")} aria-label={value.clone()} tabindex={value.is_some().then_some("-1")} /> }
    };
    let mut listing = Listing::default();
    listing.filter.whose = Some(Whose::Mine);
    listing.filter.ranges[Column::Date as usize] =
        [days.start, days.end - 1].map(|day| Some(day.into()));
    let name = match totals(played.iter()).0 {
        0 => ui.text("quiet", ui.month(days.start).into()),
        _ => ui.link(ui.month(days.start).into(), listing.route()).into(),
    };
    html! { <div class="month">{name}<div class="days">{for (0..Day(days.start).weekday()).map(|_| html! { <b /> })}{for days.clone().zip(played).map(square)}</div></div> }
}
