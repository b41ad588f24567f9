//! Both games side by side, over a chart of the lead.

use saolei_api::text::fixed;
use saolei_app::activities::challenge::words::{self, Verdict, own_name, sender, stranger};
use saolei_app::activities::challenge::{self, Duel, DuelMsg, Msg};
use saolei_app::context::Mailbox;
use saolei_app::labels;
use saolei_app::record::challenge::Role;
use saolei_app::route::{Step, Tab};
use saolei_app::text::{Phrase, Value, t};
use yew::prelude::*;

use super::{edge, lane, new_board, ruling, score};
use crate::board::Source;
use crate::ui::{Button, Icon, Ui, card, group, typed, with_value};

/// The width of the chart's coordinates, and their height on either side of level.
const CHART: [f64; 2] = [1000.0, 50.0];
/// How many moments the table for screen readers has.
const ROWS: u32 = 10;
/// The slider moves by this part of the race at each key.
const NOTCHES: u32 = 200;

pub fn view(duel: &Duel, ui: &Ui<Msg>, sources: [Source; 2]) -> Html {
    let kept = &duel.rival.kept;
    let names = [own_name(kept), sender(kept)];
    let solved = duel.solved_at(duel.elapsed());
    let side = |(side, source): (usize, Source)| {
        let game = &duel.entrants[side];
        let mark = if side == 0 { words::own_edge(kept, game) } else { words::sender_edge(kept) };
        let note = html! { <>{edge(ui, mark)}{ui.say(words::finish(game.finish, kept.bbbv))}</> };
        let board = ui.board(source, Mailbox::new(drop), None, Html::default());
        let lane = lane(ui, side, names[side].clone(), note, [solved[side], kept.bbbv]);
        html! { <section aria-label={ui.say(names[side].clone())}>{lane}{group("berth", [board])}</section> }
    };
    let size = kept.level.size();
    let shape = match (size.width(), size.height()) {
        (across, down) if across * 2 > down * 3 && across > 10 => "pair broad",
        (..=10, _) => "pair small",
        _ => "pair",
    };
    let pair = html! { <div class={shape}>{for sources.into_iter().enumerate().map(side)}</div> };
    html! {
        <div class="duel">
            {head(duel, ui)}
            {card("card", [pair, chart(duel, &names, &ui.part(Msg::Duel))])}
            {ui.link(ui.t(t::CHALLENGE_ALL), Tab::Challenges.route()).class("plain")}
        </div>
    }
}

fn head(duel: &Duel, ui: &Ui<Msg>) -> Html {
    let kept = &duel.rival.kept;
    let verdict = Verdict::of(kept, &duel.entrants[0], duel.first.as_ref());
    let send = |label| ui.button(label, ui.on(|| Msg::Send));
    let again = ui.button(t::CHALLENGE_AGAIN, ui.on(|| Msg::Again(Step::Race)));
    let rematch = ui.button(t::CHALLENGE_REMATCH, ui.on(|| Msg::Again(Step::Rematch)));
    let steps: Vec<Button> = match (kept.role, new_board(kept, ui)) {
        (Role::Received, _) => vec![send(t::CHALLENGE_SEND_ANSWER).primary(), rematch, again],
        (_, Some(next)) => vec![next.primary(), again, send(t::ACTION_CHALLENGE)],
        (Role::Practice, _) => vec![again.primary(), send(t::ACTION_CHALLENGE)],
        _ => match stranger(kept) {
            Some(name) => vec![Button::new(ui.say(t::challenge_claim(name)), ui.on(|| Msg::Claim))],
            None => vec![rematch.primary()],
        },
    };
    let verdict = html! {
        <div class={ruling(&verdict)}>
            <h2 id="race-verdict">{ui.say(verdict.lead)}</h2>
            <p>{ui.line(&[verdict.margin.into(), labels::level(kept.level)])}</p>
            if let Some(caveat) = verdict.caveat { <small>{ui.say(caveat)}</small> }
        </div>
    };
    let score = score(ui, kept, duel.score);
    card("card duel-head", [verdict, score, html! { <div class="buttons">{for steps}</div> }])
}

fn lead_line(duel: &Duel, time_ms: u32, names: &[Value; 2]) -> Phrase {
    match duel.lead_at(time_ms) {
        0 if duel.solved_at(time_ms)[0] == duel.rival.kept.bbbv => t::CHALLENGE_BOTH_CLEARED.into(),
        0 => t::CHALLENGE_LEVEL.into(),
        lead => t::challenge_leads_by(lead.abs(), names[usize::from(lead < 0)].clone()),
    }
}

fn chart(duel: &Duel, names: &[Value; 2], ui: &Ui<DuelMsg>) -> Html {
    let (elapsed, duration) = (duel.elapsed(), duel.duration().max(1));
    let time = |ms: u32| Value::from(t::unit_seconds(fixed(f64::from(ms) / 1000.0, 1)));
    let x = |ms: u32| fixed(f64::from(ms) / f64::from(duration) * CHART[0], 0);
    let most = duel.leads.iter().map(|lead| lead.abs()).max().unwrap_or(0).max(2);
    let area = |class: &'static str, part: fn(i64) -> i64| {
        let step = CHART[0] / (duel.leads.len() - 1) as f64;
        let point = |(index, &lead): (usize, &i64)| {
            let y = CHART[1] * (1.0 - part(lead) as f64 / most as f64);
            ["H", &fixed(index as f64 * step, 0), "V", &fixed(y, 0)].concat()
        };
        let line = String::from_iter(duel.leads.iter().enumerate().map(point));
        html! { <path {class} d={["M0 50", &line, "V50z"].concat()} /> }
    };
    let turns = duel.changes.iter().skip(1).map(|change| ["M", &x(change.0), " 0v100"].concat());
    let now = ui.line(&[time(elapsed), lead_line(duel, elapsed, names).into()]);
    let part = move |notch: u64| (u64::from(duration) * notch / u64::from(NOTCHES)) as u32;
    let seek = html! {
        <input type="range" min="0" max={NOTCHES.to_string()} aria-label={ui.t(t::REPLAY_SEEK)} aria-valuetext={now.clone()}
            oninput={ui.hear(move |event: InputEvent| DuelMsg::Seek(part(typed(&event).parse().unwrap_or(0))))} />
    };
    let notch = (u64::from(elapsed) * u64::from(NOTCHES)).div_ceil(duration.into());
    let (label, icon) = match duel.is_running() {
        true => (t::ACTION_PAUSE, Icon::Pause),
        false => (t::ACTION_PLAY, Icon::Play),
    };
    let change = |&(time_ms, side): &(u32, usize)| {
        let said = match stranger(&duel.rival.kept) {
            None if side == 0 => t::CHALLENGE_YOU_LEAD.into(),
            _ => t::challenge_takes_lead(names[side].clone()).into(),
        };
        let label = ui.line(&[time(time_ms), said]);
        let button = Button::new(label, ui.on(move || DuelMsg::Seek(time_ms)));
        html! { <li>{button.class(["own", "other"][side])}</li> }
    };
    let row = |row| {
        let time_ms = duel.part(row, ROWS);
        html! { <tr><td>{ui.say(time(time_ms))}</td><td>{ui.say(lead_line(duel, time_ms, names))}</td></tr> }
    };
    let speeds = ui.speeds(&challenge::SPEEDS, duel.speed, ui.mailbox.map(DuelMsg::Speed));
    html! {
        <figure class="lead-chart">
            <div class="transport">
                {ui.button(label, ui.on(|| DuelMsg::TogglePlaying)).only(icon).primary()}
                <p class="time">{now}</p>
                {speeds}
            </div>
            <div class="lead-plot">
                <svg viewBox="0 0 1000 100" preserveAspectRatio="none" role="img" aria-label={ui.t(t::CHALLENGE_CHART)}>
                    {area("own", |lead| lead.max(0))}{area("other", |lead| lead.min(0))}
                    <path class="turns" d={String::from_iter(turns)} />
                    <path class="playhead" d={["M", &x(elapsed), " 0v100"].concat()} />
                </svg>
                <small class="own" aria-hidden="true">{ui.say(t::challenge_axis(names[0].clone(), most))}</small>
                <small class="other" aria-hidden="true">{ui.say(t::challenge_axis(names[1].clone(), most))}</small>
                {with_value(seek, &notch.to_string())}
            </div>
            <div class="lead-axis" aria-hidden="true">{for [0, 1, 2].map(|half| html! { <small>{ui.say(time(duel.part(half, 2)))}</small> })}</div>
            <ul class="lead-changes" aria-label={ui.t(t::CHALLENGE_CHANGES)}>{for duel.changes.iter().map(change)}</ul>
            <div class="unseen"><table aria-label={ui.t(t::CHALLENGE_CHART)}><tbody>{for (1..=ROWS).map(row)}</tbody></table></div>
        </figure>
    }
}
