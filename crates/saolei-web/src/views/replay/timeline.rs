//! Solved 3BV over time, with a mark for each judged move, and the controls that move along it.

use saolei_api::Judged;
use saolei_api::habits::TimedMove;
use saolei_api::text::fixed;
use saolei_app::activities::replay::{Msg, SPEEDS, Watching};
use saolei_app::route::Lens;
use saolei_app::text::t;
use yew::prelude::*;

use super::pauses::MOST_PAUSES;
use crate::dom;
use crate::ui::{Icon, Ui, group, typed};

/// The width and height of the chart's coordinates.
const CHART: [f64; 2] = [1000.0, 100.0];
/// How far an arrow key moves along the bar.
const ARROW_MS: u32 = 1000;

pub fn class(kind: Judged) -> &'static str {
    match kind {
        Judged::Proven => "proven",
        Judged::Forced => "forced",
        Judged::Needless => "needless",
        Judged::Hesitation => "hesitation",
        _ => "unknown",
    }
}

pub fn view(watching: &Watching, ui: &Ui<Msg>) -> Html {
    let viewer = watching.viewer();
    let (elapsed, duration, bbbv) = (viewer.elapsed(), viewer.duration(), viewer.ending().2.bbbv);
    let x = |ms: u32| fixed(f64::from(ms) / f64::from(duration.max(1)) * CHART[0], 0);
    // It is drawn at every frame, so of the moves in one column only the last is.
    let (mut line, mut moves) = ("M0 100".to_owned(), viewer.progress().peekable());
    let column = |ms: u32| u64::from(ms) * 300 / u64::from(duration.max(1));
    while let Some((ms, solved)) = moves.next() {
        if moves.peek().is_none_or(|next| column(next.0) != column(ms)) {
            line.extend([
                "H",
                &x(ms),
                "V",
                &fixed(CHART[1] * (1.0 - f64::from(solved) / f64::from(bbbv.max(1))), 0),
            ]);
        }
    }
    // Each kind has a shape of its own: a tick, a diamond, a triangle.
    let shapes = [
        (Judged::Proven, " 8h4v24h-4z"),
        (Judged::Forced, " 0l20 20-20 20-20-20z"),
        (Judged::Needless, " 2l22 36h-44z"),
    ];
    let path = |class: &'static str, shape: &str, events: &mut dyn Iterator<Item = usize>| {
        let mut times = Vec::from_iter(events.map(|event| viewer.time_of(event)));
        times.dedup_by_key(|ms| column(*ms));
        html! { <path {class} d={times.iter().map(|&ms| ["M", &x(ms), shape].concat()).collect::<String>()} /> }
    };
    let judged = |(kind, shape): (Judged, &str)| {
        let notes = watching.review().into_iter().flat_map(|review| &review.notes);
        path(class(kind), shape, &mut notes.filter(|note| note.kind == kind).map(|note| note.event))
    };
    let marks = match watching.lens() {
        None => Vec::from(shapes.map(judged)),
        Some(Lens::Costs) => {
            let mut events = watching.clicks().shown().map(|(_, click, _)| click.event);
            vec![path("wasted", " 4h6v32h-6z", &mut events)]
        }
        Some(Lens::Time | Lens::Moment(_)) => {
            let span = |made: &TimedMove| {
                let from = x(made.time_ms.saturating_sub(made.took.total_ms() as u32));
                ["M", &from, " 4H", &x(made.time_ms), "v32H", &from, "z"].concat()
            };
            vec![
                html! { <path class="paused" d={watching.pauses().take(MOST_PAUSES).map(span).collect::<String>()} /> },
            ]
        }
        Some(Lens::Shortest) => Vec::new(),
    };
    let chart = if watching.shows_solution() { t::CLICKS_CHART } else { t::REPLAY_CHART };
    html! {
        <div class="timeline">
            <svg viewBox="0 0 1000 100" preserveAspectRatio="none" role="img" aria-label={ui.t(chart)}>
                <path id="replay-line" d={line + "H1000V100z"} /><path class="playhead" d={["M", &x(elapsed), " 0v100"].concat()} />
            </svg>
            <svg viewBox="0 -6 1000 52" aria-hidden="true">{for marks}</svg>
            {if watching.shows_solution() { click_bar(watching, ui) } else { time_bar(watching, ui) }}
            {transport(watching, ui)}
            if !watching.shows_solution() { {counters(watching, ui)} }
        </div>
    }
}

fn time_bar(watching: &Watching, ui: &Ui<Msg>) -> Html {
    let (elapsed, duration) = (watching.viewer().elapsed(), watching.viewer().duration());
    let mailbox = ui.mailbox.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let to = match dom::key(&event).as_str() {
            "arrowleft" | "arrowdown" => elapsed.saturating_sub(ARROW_MS),
            "arrowright" | "arrowup" => elapsed.saturating_add(ARROW_MS),
            _ => return,
        };
        event.prevent_default();
        mailbox.send(Msg::Seek(to));
    };
    let seek = html! {
        <input id="replay-seek" type="range" min="0" max={duration.to_string()} step="1" aria-label={ui.t(t::REPLAY_SEEK)}
            aria-valuetext={ui.say(t::unit_seconds(elapsed / 1000))} {onkeydown}
            oninput={ui.hear(|event: InputEvent| Msg::Seek(typed(&event).parse().unwrap_or(0)))} />
    };
    crate::ui::with_value(seek, &elapsed.to_string())
}

/// How many of a shortest solution's clicks have been made, and how many it has.
fn clicks(watching: &Watching) -> (usize, u32) {
    (watching.viewer().moves_made(), watching.viewer().ending().2.clicks.total())
}

fn click_bar(watching: &Watching, ui: &Ui<Msg>) -> Html {
    let (made, all) = clicks(watching);
    let seek = html! {
        <input id="replay-seek" type="range" min="1" max={all.to_string()} step="1" aria-label={ui.t(t::CLICKS_SEEK)}
            oninput={ui.hear(|event: InputEvent| Msg::SeekMove(typed(&event).parse().unwrap_or(0)))} />
    };
    crate::ui::with_value(seek, &made.to_string())
}

fn counters(watching: &Watching, ui: &Ui<Msg>) -> Html {
    let (trail, odds) = (watching.shows_trail(), watching.shows_odds());
    let layers = [
        ui.button(t::REPLAY_TRAIL, ui.on(move || Msg::ShowTrail(!trail))).pressed(trail).into(),
        ui.button(t::ACTION_ODDS, ui.on(move || Msg::ShowOdds(!odds))).pressed(odds).into(),
    ];
    group(
        "running",
        [ui.figures("replay-counters", "figures", &watching.counters()), group("layers", layers)],
    )
}

fn transport(watching: &Watching, ui: &Ui<Msg>) -> Html {
    let (made, all) = clicks(watching);
    let place = match watching.shows_solution() {
        true => t::clicks_place(made, all),
        false => t::unit_seconds(fixed(f64::from(watching.viewer().elapsed()) / 1000.0, 2)),
    };
    let (label, icon) = if watching.is_running() {
        (t::ACTION_PAUSE, Icon::Pause)
    } else {
        (t::ACTION_PLAY, Icon::Play)
    };
    let speed = |speed: &u32| {
        (
            speed.to_string().into(),
            (fixed(f64::from(*speed) / 100.0, 2)
                .trim_end_matches('0')
                .trim_end_matches('.')
                .to_owned()
                + "×")
                .into(),
        )
    };
    group(
        "transport",
        [
            ui.button(t::REPLAY_PREVIOUS, ui.on(|| Msg::Step { forwards: false }))
                .only(Icon::Previous)
                .into(),
            ui.button(label, ui.on(|| Msg::TogglePlaying)).only(icon).primary().into(),
            ui.button(t::REPLAY_NEXT, ui.on(|| Msg::Step { forwards: true }))
                .only(Icon::Next)
                .into(),
            ui.text("time", ui.say(place)),
            ui.select(
                t::REPLAY_SPEED,
                SPEEDS,
                speed,
                &watching.speed(),
                ui.mailbox.map(Msg::Speed),
            ),
        ],
    )
}
