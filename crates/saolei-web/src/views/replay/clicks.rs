//! A won game's clicks against the fewest: what each cost, and a shortest solution.

use saolei_api::text::fixed;
use saolei_api::{AuditedClick, Waste};
use saolei_app::activities::replay::{Msg, Watching, waste_label, waste_sign};
use saolei_app::labels;
use saolei_app::route::Lens;
use saolei_app::text::{Phrase, t};
use yew::prelude::*;

use super::rows;
use crate::ui::{Button, Ui, card, group};

/// The most wasted clicks that are listed. Stepping reaches the rest.
const MOST_LISTED: usize = 200;

/// What the board shows, for the head of the panel: on a phone the rest is below the fold.
pub fn headline(watching: &Watching) -> Option<(&'static str, Phrase)> {
    let fewest = watching.clicks().minimum()?.clicks;
    match (watching.lens()?, watching.clicks_made().saturating_sub(fewest)) {
        (Lens::Shortest, _) => Some(("outcome", t::clicks_count(fewest))),
        (Lens::Costs, wasted) => (wasted > 0 && watching.clicks().is_audited())
            .then(|| ("outcome wasted", t::clicks_wasted_count(wasted))),
        (Lens::Time | Lens::Moment(_), _) => None,
    }
}

pub fn view(watching: &Watching, is_shortest: bool, ui: &Ui<Msg>) -> Html {
    let clicks = watching.clicks();
    let summary = match (clicks.minimum(), is_shortest) {
        (None, _) if clicks.has_failed() => AttrValue::default(),
        (None, _) => ui.t(t::CLICKS_SOLVING),
        (Some(least), true) if least.proven => ui.say(t::clicks_shortest(least.clicks)),
        (Some(least), true) => ui.say(t::clicks_shortest_unproven(least.clicks)),
        (least, false) => ui.say(labels::clicks(watching.clicks_made(), least)),
    };
    let lens = watching.lens();
    let details = match is_shortest {
        _ if clicks.has_failed() => {
            let again = ui.button(t::ACTION_TRY_AGAIN, ui.on(move || Msg::Look(lens)));
            html! { <>{ui.text("error", ui.t(t::FAULT_WORKER))}{again}</> }
        }
        _ if clicks.minimum().is_none() => Html::default(),
        true => {
            let figures = watching.viewer().ending().2;
            ui.figures("shortest-figures", "figures", &labels::click_figures(figures))
        }
        false if clicks.is_audited() => costs(watching, ui),
        false if clicks.is_working() => ui.text("quiet", ui.t(t::CLICKS_AUDITING)),
        false => ui.text("quiet", ui.t(t::CLICKS_UNAUDITED)),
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
        html! {
            <div tabindex="-1" data-meaning={ui.t(meaning)}>
                <dt>{sign(waste)}{ui.t(name)}</dt><dd>{ui.say(t::clicks_cost(cost))}</dd>
            </div>
        }
    }));
    let row = |(index, click, waste): (usize, &AuditedClick, Waste)| {
        let time = fixed(f64::from(watching.viewer().time_of(click.event)) / 1000.0, 1);
        let inside = html! {
            <>
                <b>{ui.say(t::unit_seconds(time))}</b>
                {sign(waste)}
                <span>{ui.t(waste_label(waste).0)}</span>
                <em>{ui.say(t::clicks_cost(click.cost))}</em>
            </>
        };
        let show = Button::new(AttrValue::default(), ui.on(move || Msg::ShowClick(index)));
        (show.showing(inside), click.event + 1 == watching.viewer().position())
    };
    let all =
        Vec::from_iter([None].into_iter().chain(clicks.by_kind().iter().map(|kind| Some(kind.0))));
    let has_missed_chord = all.contains(&Some(Waste::MissedChord));
    let hides_chords = clicks.hides_chords();
    let (usual, note) = match hides_chords {
        true => (t::CLICKS_ALL_BUT_CHORDS, t::clicks_no_flags(watching.viewer().ending().2.bbbv)),
        false => (t::CLICKS_ALL_KINDS, t::CLICKS_FREE_FLAGS.into()),
    };
    let names = |kind: &Option<Waste>| {
        let name = ui.t(kind.map_or(usual, |kind| waste_label(kind).0));
        (name.clone(), name)
    };
    let filter =
        ui.select(t::CLICKS_KIND, all, names, &clicks.only, ui.mailbox.map(Msg::OnlyWaste));
    html! {
        if !kinds.is_empty() {
            <div role="group" aria-label={ui.t(t::CLICKS_BY_KIND)}><dl id="waste-kinds" class="figures">{for kinds.clone()}</dl></div>
            if has_missed_chord { {ui.text("quiet", ui.say(note))} }
            if kinds.len() > 1 || hides_chords { {filter} }
            {rows::view("wasted-clicks", ui.t(t::CLICKS_WASTED), clicks.shown().take(MOST_LISTED).map(row).collect())}
        }
    }
}

/// What the board marks a kind of waste with.
fn sign(waste: Waste) -> Html {
    let (class, shape) = waste_sign(waste);
    html! { <svg class="key" viewBox="0 0 100 100" aria-hidden="true"><path {class} d={["M50 50", shape].concat()} /></svg> }
}
