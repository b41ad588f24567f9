//! A won game's clicks against the fewest: what each cost, and a shortest solution.

use saolei_api::text::fixed;
use saolei_api::{AuditedClick, Waste};
use saolei_app::activities::replay::{Msg, Watching, waste_label};
use saolei_app::labels::{self, figure};
use saolei_app::route::Lens;
use saolei_app::text::{Phrase, t};
use yew::prelude::*;

use crate::ui::{Button, Ui, card, group};

/// The most wasted clicks that are listed. Stepping reaches the rest.
const MOST_LISTED: usize = 200;

pub fn lenses(watching: &Watching, ui: &Ui<Msg>) -> Html {
    let all = [
        (None, t::CLICKS_LENS_MOVES),
        (Some(Lens::Costs), t::CLICKS_LENS_CLICKS),
        (Some(Lens::Shortest), t::CLICKS_LENS_SHORTEST),
    ];
    let buttons = all.map(|(lens, label)| {
        ui.button(label, ui.on(move || Msg::Look(lens))).pressed(watching.lens() == lens)
    });
    html! {
        if watching.has_lenses() {
            <div class="lenses segments" role="group" aria-label={ui.t(t::CLICKS_LENS)}>{for buttons}</div>
        }
    }
}

/// What the board shows, for the head of the panel: on a phone the rest is below the fold.
pub fn headline(watching: &Watching) -> Option<(&'static str, Phrase)> {
    let fewest = watching.clicks().minimum()?.clicks;
    match (watching.lens()?, watching.clicks_made().saturating_sub(fewest)) {
        (Lens::Shortest, _) => Some(("outcome", t::clicks_count(fewest))),
        (Lens::Costs, wasted) => (wasted > 0 && watching.clicks().is_audited())
            .then(|| ("outcome wasted", t::clicks_wasted_count(wasted))),
    }
}

pub fn view(watching: &Watching, lens: Lens, ui: &Ui<Msg>) -> Html {
    let clicks = watching.clicks();
    let summary = match (clicks.minimum(), lens) {
        (None, _) if clicks.has_failed() => AttrValue::default(),
        (None, _) => ui.t(t::CLICKS_SOLVING),
        (Some(least), Lens::Shortest) if least.proven => ui.say(t::clicks_shortest(least.clicks)),
        (Some(least), Lens::Shortest) => ui.say(t::clicks_shortest_unproven(least.clicks)),
        (least, Lens::Costs) => ui.say(labels::clicks(watching.clicks_made(), least)),
    };
    let details = match lens {
        _ if clicks.has_failed() => {
            let again = ui.button(t::ACTION_TRY_AGAIN, ui.on(move || Msg::Look(Some(lens))));
            html! { <>{ui.text("error", ui.t(t::FAULT_WORKER))}{again}</> }
        }
        _ if clicks.minimum().is_none() => Html::default(),
        Lens::Shortest => {
            let figures = watching.viewer().ending().2;
            ui.figures("shortest-figures", "figures", &labels::click_figures(figures))
        }
        Lens::Costs if clicks.is_audited() => costs(watching, ui),
        Lens::Costs if clicks.is_working() => ui.text("quiet", ui.t(t::CLICKS_AUDITING)),
        Lens::Costs => ui.text("quiet", ui.t(t::CLICKS_UNAUDITED)),
    };
    let summary = html! { <p id="clicks-summary" aria-live="polite">{summary}</p> };
    card(
        "card",
        [group("clicks-head", [summary, ui.text("quiet", ui.t(t::CLICKS_CAVEAT))]), details],
    )
}

fn costs(watching: &Watching, ui: &Ui<Msg>) -> Html {
    let clicks = watching.clicks();
    let kinds = Vec::from_iter(clicks.by_kind().into_iter().map(|(waste, cost)| {
        let (name, meaning) = waste_label(waste);
        figure(name, meaning, ui.say(t::clicks_cost(cost)))
    }));
    let row = |(index, click, waste): (usize, &AuditedClick, Waste)| {
        let time = fixed(f64::from(watching.viewer().time_of(click.event)) / 1000.0, 1);
        let inside = html! {
            <>
                <b>{ui.say(t::unit_seconds(time))}</b>
                <span>{ui.t(waste_label(waste).0)}</span>
                <em>{ui.say(t::clicks_cost(click.cost))}</em>
            </>
        };
        let show = Button::new(AttrValue::default(), ui.on(move || Msg::ShowClick(index)));
        html! { <li>{show.showing(inside)}</li> }
    };
    let all =
        Vec::from_iter([None].into_iter().chain(clicks.by_kind().iter().map(|kind| Some(kind.0))));
    let names = |kind: &Option<Waste>| {
        let name = ui.t(kind.map_or(t::CLICKS_ALL_KINDS, |kind| waste_label(kind).0));
        (name.clone(), name)
    };
    let has_missed_chord = all.contains(&Some(Waste::MissedChord));
    let filter =
        ui.select(t::CLICKS_KIND, all, names, &clicks.only, ui.mailbox.map(Msg::OnlyWaste));
    html! {
        if !kinds.is_empty() {
            <div role="group" aria-label={ui.t(t::CLICKS_BY_KIND)}>{ui.figures("waste-kinds", "figures", &kinds)}</div>
            if has_missed_chord { {ui.text("quiet", ui.t(t::CLICKS_FREE_FLAGS))} }
            if kinds.len() > 1 { {filter} }
            <ul id="wasted-clicks" aria-label={ui.t(t::CLICKS_WASTED)}>{for clicks.shown().take(MOST_LISTED).map(row)}</ul>
        }
    }
}
