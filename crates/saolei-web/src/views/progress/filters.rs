//! The controls that filter and sort the history.

use saolei_app::activities::progress::address::{self, Listing};
use saolei_app::activities::progress::{Msg, Progress};
use saolei_app::context::{Intent, Mailbox};
use saolei_app::history::list::{Column, Order, Whose};
use saolei_app::labels;
use saolei_app::record::{Kind, Outcome, Tier};
use saolei_app::text::{Key, t};
use yew::prelude::*;

use super::names;
use crate::ui::{Button, Ui, group, typed, with_value};

/// The most names that can be picked from.
const MOST_NAMES: usize = 200;

/// Its name, and what that means if it needs saying.
pub fn label(column: Column) -> (Key, Option<Key>) {
    match column {
        Column::Date => (t::HISTORY_DATE, None),
        Column::Level => (t::LEVEL_LABEL, None),
        Column::Player => (t::HISTORY_PLAYER, None),
        Column::Result => (t::HISTORY_RESULT, None),
        Column::Time => (t::FIGURE_TIME, Some(t::MEANING_TIME)),
        Column::Bbbv => (t::FIGURE_BBBV, Some(t::HISTORY_BBBV_MEANS)),
        Column::Speed => (t::FIGURE_BBBV_PER_SECOND, Some(t::MEANING_BBBV_PER_SECOND)),
        Column::Clicks => (t::FIGURE_CLICKS, Some(t::MEANING_CLICKS)),
        Column::Ioe => (t::FIGURE_IOE, Some(t::MEANING_IOE)),
        Column::Stnb => (t::FIGURE_STNB, Some(t::MEANING_STNB)),
    }
}

/// Shows what `change` makes of the listing with a control's value.
pub fn changer<T: 'static>(
    progress: &Progress,
    ui: &Ui<Msg>,
    change: fn(&mut Listing, T),
) -> Mailbox<T> {
    let listing = progress.listing();
    ui.shared.io.shell.map(move |value| {
        let mut listing = listing;
        change(&mut listing, value);
        Intent::Redirect(listing.route())
    })
}

fn any<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.into_iter().map(Some))
}

pub fn view(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let Listing { filter, order } = progress.listing();
    let tiers = |tier: &Option<Tier>| {
        (
            tier.map_or("all", Tier::name).into(),
            ui.t(tier.map_or(t::HISTORY_ALL_LEVELS, labels::tier)),
        )
    };
    let kinds = |kind: &Option<Kind>| {
        (
            kind.map_or("all", Kind::name).into(),
            ui.t(kind.map_or(t::HISTORY_ALL_MODES, labels::kind)),
        )
    };
    let outcomes = |outcome: &Option<Outcome>| {
        (
            outcome.map_or("all", Outcome::name).into(),
            ui.t(outcome.map_or(t::HISTORY_ALL_RESULTS, labels::outcome)),
        )
    };
    let columns =
        |column: &Column| (column.name().into(), ui.say(t::history_sorted_by(label(*column).0)));
    let sort = changer(progress, ui, |listing, column| {
        listing.order = Order { column, is_reversed: false }
    });
    let reverse = changer(progress, ui, |listing, ()| listing.order.is_reversed ^= true);
    let reverse = ui
        .button(t::HISTORY_REVERSE, (move |_| reverse.send(())).into())
        .pressed(order.is_reversed);
    let shows = progress.shows_ranges();
    let more = Button::new(ui.t(t::HISTORY_MORE_FILTERS), ui.on(move || Msg::ShowRanges(!shows)))
        .pressed(shows);
    html! {
        <>
            {group("filters sifting", [
                ui.select(t::LEVEL_LABEL, any(Tier::ALL), tiers, &filter.tier, changer(progress, ui, |listing, tier| listing.filter.tier = tier)),
                ui.select(t::MODE_LABEL, any(Kind::ALL), kinds, &filter.kind, changer(progress, ui, |listing, kind| listing.filter.kind = kind)),
                ui.select(t::HISTORY_RESULT, any(Outcome::ALL), outcomes, &filter.outcome, changer(progress, ui, |listing, outcome| listing.filter.outcome = outcome)),
                crate::views::style::select(filter.style, changer(progress, ui, |listing, style| listing.filter.style = style), ui),
                players(progress, ui),
                more.into(),
                group("sorting", [ui.select(t::HISTORY_SORT, Column::ALL, columns, &order.column, sort), reverse.into()]),
            ])}
            if shows { <section class="card ranges">{for Column::RANGED.map(|column| range(progress, column, ui))}{fault(progress, ui)}</section> }
        </>
    }
}

fn players(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let (all, chosen) = (progress.naming().all(ui.shared), progress.listing().filter.whose);
    if all.is_empty() && chosen.is_none() {
        return Html::default();
    }
    let named = all.iter().take(MOST_NAMES).map(|name| Whose::Named(name.key));
    let mut values = Vec::from_iter(any([Whose::Mine, Whose::Others].into_iter().chain(named)));
    values.extend((!values.contains(&chosen)).then_some(chosen));
    let names = |whose: &Option<Whose>| {
        let text = match whose {
            None => ui.t(t::HISTORY_ALL_PLAYERS),
            Some(Whose::Mine) => ui.t(t::HISTORY_MINE),
            Some(Whose::Others) => ui.t(t::HISTORY_OTHERS),
            Some(Whose::Named(key)) => all
                .iter()
                .find(|name| name.key == *key)
                .map_or("?".into(), |name| names::label(&name.name, ui)),
        };
        (whose.map_or("all".into(), |whose| address::of_whose(whose).into()), text)
    };
    ui.select(
        t::HISTORY_PLAYER,
        values,
        names,
        &chosen,
        changer(progress, ui, |listing, whose| listing.filter.whose = whose),
    )
}

fn range(progress: &Progress, column: Column, ui: &Ui<Msg>) -> Html {
    let (name, is_date) = (label(column).0, column == Column::Date);
    let field = |end: usize| {
        let bound = progress.listing().filter.ranges[column as usize][end];
        let (hint, label) =
            [(t::RANGE_FROM, t::range_least(name)), (t::RANGE_TO, t::range_most(name))][end]
                .clone();
        let field = html! {
            <input type={is_date.then_some("date")} inputmode={(!is_date).then_some("decimal")} autocomplete="off" aria-label={ui.say(label)} placeholder={ui.t(hint)}
                aria-invalid={(progress.bad_bound() == Some((column, end))).to_string()}
                onchange={ui.hear(move |event: Event| Msg::Bound(column, end, typed(&event)))} />
        };
        with_value(field, &bound.map(|bound| column.write_bound(bound)).unwrap_or_default())
    };
    html! { <div class={classes!("range", is_date.then_some("dates"))}><small>{ui.t(name)}</small>{field(0)}{field(1)}</div> }
}

fn fault(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let why = progress.bad_bound().map(|(column, _)| match column {
        Column::Date => t::RANGE_BAD_DATE.into(),
        _ => t::range_bad_number(label(column).0),
    });
    html! { <p class="error" role="alert">{why.map(|why| ui.say(why)).unwrap_or_default()}</p> }
}
