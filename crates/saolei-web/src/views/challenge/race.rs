//! The board of a race, with the ghost's progress beside it. No cell of the ghost's is ever drawn.

use saolei_api::text::fixed;
use saolei_app::activities::challenge::words::{self, Verdict, sender};
use saolei_app::activities::challenge::{Challenge, Ending, Gap, Msg, Race};
use saolei_app::labels;
use saolei_app::record::Outcome;
use saolei_app::record::challenge::{Edge, Entrant, Role};
use saolei_app::route::Step;
use saolei_app::table::{self, Table, desk};
use saolei_app::text::{Phrase, t};
use saolei_rules::Status;
use yew::prelude::*;

use super::{edge, lane, new_board, ruling, score};
use crate::board::Source;
use crate::ui::{Icon, Ui, card, group, revealed};
use crate::views::table::{tap_switch, with_panel};

pub fn view(activity: &Challenge, race: &Race, ui: &Ui<Msg>, source: Source) -> Html {
    let Some(desk) = activity.desks().shown() else { return Html::default() };
    let (slot, step, kept) = (race.slot(), race.step(), &race.rival.kept);
    let at_desk = ui.part(move |message| Msg::Desk((slot, message)));
    let title = if step == Step::Rematch { t::CHALLENGE_REMATCH } else { t::CHALLENGE_RACE };
    let about = ui.line(&[labels::level(kept.level), t::challenge_against(sender(kept)).into()]);
    let heading = group("head", [ui.heading("", ui.t(title)), ui.text("quiet", about)]);
    let panel = desk.table().map(|table| match &race.ending {
        Some(ending) => {
            let coach = at_desk.mailbox.map(|it| desk::Msg::Current(table::Msg::Coach(it)));
            let verdict = ui.coach(table.card(ui.shared), false, &coach, Html::default());
            result(race, ending, verdict, ui)
        }
        None => running(race, table, ui),
    });
    let face = race.ending.as_ref().map(|_| (again_label(race), ui.on(move || Msg::Again(step))));
    with_panel(desk, &at_desk, source, face, heading, panel.unwrap_or_default())
}

fn again_label(race: &Race) -> saolei_app::text::Key {
    if race.step() == Step::Rematch { t::CHALLENGE_OTHER_BOARD } else { t::CHALLENGE_AGAIN }
}

fn gap(race: &Race) -> (&'static str, Phrase) {
    let tenths = |ms: u32| fixed(f64::from(ms) / 1000.0, 1);
    match race.gap() {
        Gap::Ahead(ms @ 50..) => ("gap ahead", t::challenge_ahead(tenths(ms))),
        Gap::Behind(ms @ 50..) => ("gap behind", t::challenge_behind(tenths(ms))),
        Gap::Beyond => ("gap ahead", t::CHALLENGE_BEYOND.into()),
        _ => ("gap", t::CHALLENGE_LEVEL.into()),
    }
}

fn running(race: &Race, table: &Table, ui: &Ui<Msg>) -> Html {
    let (kept, is_begun) = (&race.rival.kept, table.session().status() != Status::Ready);
    let (is_rematch, own_edge) = (race.step() == Step::Rematch, race.edge(table.session()));
    let (class, standing) = match (is_begun, is_rematch) {
        (false, _) => ("gap start", t::CHALLENGE_START.into()),
        (true, true) => ("gap start", t::challenge_setting(sender(kept))),
        (true, false) => gap(race),
    };
    let [own, ghost] = race.solved();
    let finish = ui.say(words::goal(kept.sender.finish, kept.bbbv));
    let lanes = html! {
        <div class="lanes">
            {lane(ui, 0, t::CHALLENGE_YOU.into(), edge(ui, words::edge(own_edge, false)), [own, kept.bbbv])}
            {lane(ui, 1, sender(kept), html! { <span class={race.has_ghost_ended().then_some("ended")}>{finish}</span> }, [ghost, kept.bbbv])}
        </div>
    };
    let tools = match race.is_wavering {
        true => group(
            "buttons",
            [
                ui.button(t::CHALLENGE_PLAY_ON, ui.on(|| Msg::Waver(false))).primary().into(),
                ui.button(t::CHALLENGE_GIVE_UP_SURE, ui.on(|| Msg::GiveUp)).into(),
            ],
        ),
        false => {
            let stop = ui.button(t::CHALLENGE_GIVE_UP, ui.on(|| Msg::Waver(true)));
            let stop = is_begun.then(|| stop.class("resign").into());
            let menu = ui.menu_button().class("for-hidden-bar").into();
            group("tools", [tap_switch(ui), stop.unwrap_or_default(), menu])
        }
    };
    let standing = html! { <p id="race-gap" {class}>{ui.say(standing)}</p> };
    let rules = match (is_rematch, own_edge, kept.role) {
        (true, Edge::None, _) => t::challenge_rematch_rules(sender(kept)),
        (_, Edge::Seen, Role::Practice) => t::CHALLENGE_SEEN.into(),
        (_, Edge::None, _) | (.., Role::Practice) => t::CHALLENGE_TERM_CLOCK.into(),
        (_, Edge::Seen, _) => t::CHALLENGE_SEEN_UNSCORED.into(),
        (false, Edge::Try(_), _) => t::CHALLENGE_AGAIN_UNSCORED.into(),
        (true, Edge::Try(_), _) => t::CHALLENGE_LATER_BOARD.into(),
        _ => t::CHALLENGE_MARKED.into(),
    };
    html! {
        <>
            {revealed("card track", Some("".into()), [standing, if is_rematch { Html::default() } else { lanes }, tools])}
            {card("card race-rules", [score(ui, kept, race.score), ui.text("quiet", ui.say(rules))])}
        </>
    }
}

fn result(race: &Race, ending: &Ending, coach: Html, ui: &Ui<Msg>) -> Html {
    let (kept, step, Ending { id, own, bbbv, first }) = (&race.rival.kept, race.step(), ending);
    let (bbbv, verdict) = (*bbbv, Verdict::of(kept, own, first.as_ref()));
    let finish = |game: &Entrant| ui.say(words::finish(game.finish, bbbv));
    let (class, lead, note, caveat) = match step {
        Step::Rematch => (
            if own.finish.outcome == Outcome::Won { "ruling" } else { "ruling beaten" },
            words::finish(own.finish, bbbv),
            t::challenge_their_turn(sender(kept)),
            Some(match own.edge {
                Edge::None => t::CHALLENGE_OTHER_BOARD_COST.into(),
                Edge::Try(_) => t::CHALLENGE_LATER_BOARD.into(),
                _ => t::CHALLENGE_MARKED.into(),
            }),
        ),
        _ => (ruling(&verdict), verdict.lead, verdict.margin, verdict.caveat),
    };
    let head = html! {
        <div {class}>
            <h2 id="race-verdict">{ui.say(lead)}</h2><p>{ui.say(note)}</p>
            if step == Step::Rematch { {edge(ui, words::edge(own.edge, true))} }
        </div>
    };
    let send = |label| ui.button(label, ui.on(|| Msg::Send));
    let again = ui.button(again_label(race), ui.on(move || Msg::Again(step)));
    let watch = ui.link(ui.t(t::CHALLENGE_WATCH), Step::Show.of(kept.id));
    let rematch = ui.button(t::CHALLENGE_REMATCH, ui.on(|| Msg::Again(Step::Rematch)));
    let challenge = || send(t::ACTION_CHALLENGE).icon(Icon::Link);
    let (first, second, more) = match (step, kept.role, new_board(kept, ui)) {
        (Step::Rematch, ..) => (send(t::CHALLENGE_SEND_REMATCH), again, Vec::new()),
        (.., Some(next)) => (next, watch, vec![again.icon(Icon::Undo), challenge()]),
        (_, Role::Practice, _) => (watch, again, vec![challenge()]),
        _ => (
            send(t::CHALLENGE_SEND_ANSWER),
            watch,
            vec![
                rematch.icon(Icon::Board),
                again.icon(Icon::Undo),
                ui.link(ui.t(t::CHALLENGE_SOMEONE_ELSE), Step::Send.of(*id)).icon(Icon::Link),
            ],
        ),
    };
    let menu = ui.menu_button().class("for-hidden-bar").into();
    let note = |game: &Entrant, mark| html! { <>{edge(ui, mark)}{finish(game)}</> };
    let lanes = html! {
        if step == Step::Race {
            <div class="lanes">
                {lane(ui, 0, t::CHALLENGE_YOU.into(), note(own, words::own_edge(kept, own)), [own.finish.solved, bbbv])}
                {lane(ui, 1, sender(kept), note(&kept.sender, words::sender_edge(kept)), [kept.sender.finish.solved, bbbv])}
            </div>
        }
    };
    let caveat = caveat.map(|caveat| ui.text("quiet", ui.say(caveat)));
    let score = html! { <>{score(ui, kept, race.score)}{caveat}</> };
    html! {
        <>
            {revealed("card result", Some("over".into()), [head, group("buttons", [first.primary().into(), second.into(), menu])])}
            {card("card summary race-summary", [lanes, score, html! { if !more.is_empty() { <div class="links">{for more}</div> } }])}
            {coach}
        </>
    }
}
