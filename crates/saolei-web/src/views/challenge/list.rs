//! The tab of Progress that lists every challenge, and offers races that need no friend.

use std::cmp::Ordering;

use saolei_api::text::{ratio, seconds};
use saolei_app::activities::challenge::{self, Challenge, Msg, PACES, Round};
use saolei_app::context::Popup;
use saolei_app::record::challenge::{Kept, Role};
use saolei_app::record::{Summary, Tier};
use saolei_app::route::{Route, Step, level_name};
use saolei_app::text::{Phrase, Value, t};
use saolei_app::{labels, policy};
use yew::prelude::*;

use super::{own_name, sender, stranger};
use crate::ui::{Icon, Ui, card, group};

pub fn view(activity: &Challenge, all: &[Kept], ui: &Ui<Msg>) -> Html {
    let is_answered = |sent: &Kept| {
        let answers = |kept: &Kept| kept.answers.as_ref().map(|game| (kept.board, game.finish));
        sent.role == Role::Sent
            && all.iter().any(|it| answers(it) == Some((sent.board, sent.sender.finish)))
    };
    let rows =
        Vec::from_iter(all.iter().filter(|kept| !is_answered(kept)).map(|kept| row(kept, ui)));
    let paste = ui.button(t::CHALLENGE_PASTE, ui.open(Popup::Open)).icon(Icon::Link);
    let listed = if rows.is_empty() {
        let play = ui.link(ui.t(t::CHALLENGE_PLAY_FIRST), Route::Play).primary();
        let steps = group("buttons", [play.into(), paste.into()]);
        ui.empty(Icon::Flag, t::CHALLENGE_NONE, t::CHALLENGE_NONE_TEXT, steps)
    } else {
        let head = group("banner", [ui.subheading(ui.t(t::CHALLENGE_YOURS)), paste.into()]);
        card("card", [head, html! { <ul id="challenges">{for rows}</ul> }])
    };
    let removed = activity.removed.as_ref().map(|_| {
        let undo = ui.button(t::ACTION_UNDO, ui.on(|| Msg::PutBack)).icon(Icon::Undo);
        card("card banner", [ui.text("", ui.t(t::CHALLENGE_REMOVED)), undo.into()])
    });
    html! { <>{removed.unwrap_or_default()}{listed}{group("sparring", [solver(activity, ui), best(ui)])}</> }
}

fn row(kept: &Kept, ui: &Ui<Msg>) -> Html {
    let round = Round::of(kept, &ui.shared.history);
    let finish = |finish| Value::from(challenge::finish(finish, kept.bbbv));
    let (class, state, times): (_, Phrase, Value) = match (&round.own, kept.role) {
        (_, Role::Sent) => ("", t::CHALLENGE_WAITING.into(), finish(kept.sender.finish)),
        (None, _) => ("turn", t::CHALLENGE_YOUR_TURN.into(), finish(kept.sender.finish)),
        (Some(own), _) => {
            let [lead, _] =
                challenge::verdict(own.finish, stranger(kept), kept.sender.finish, sender(kept));
            let is_won = policy::race_order(own.finish, kept.sender.finish) == Ordering::Greater;
            let times = t::challenge_versus(finish(own.finish), finish(kept.sender.finish));
            (if is_won { "won" } else { "" }, lead, times.into())
        }
    };
    let (title, route) = match kept.role {
        Role::Sent => (t::CHALLENGE_SENT.into(), Step::Send.of(kept.id)),
        _ => (t::challenge_versus(own_name(kept), sender(kept)), Step::Show.of(kept.id)),
    };
    let score = challenge::score(round.score, own_name(kept), sender(kept));
    let marks = [round.own.as_ref(), Some(&kept.sender)].into_iter().flatten();
    let about = [labels::level(kept.level), ui.date(Some(kept.date), false).into()]
        .into_iter()
        .chain(marks.filter_map(|game| challenge::edge(game.edge)).map(Value::from))
        .chain(score.filter(|_| kept.role != Role::Sent).map(Value::from));
    let inside = html! {
        <>
            <b>{ui.say(title)}</b><em {class}>{ui.say(state)}</em>
            <small>{ui.line(&Vec::from_iter(about))}</small><small>{ui.say(times)}</small>
        </>
    };
    let id = kept.id;
    let remove = ui.button(t::CHALLENGE_REMOVE, ui.on(move || Msg::Remove(id))).only(Icon::Close);
    html! { <li key={id}>{ui.link(AttrValue::default(), route).showing(inside)}{remove}</li> }
}

fn solver(activity: &Challenge, ui: &Ui<Msg>) -> Html {
    let (level, pace) = activity.solver(ui.shared);
    let levels = ui.select(
        t::CHALLENGE_SOLVER_LEVEL,
        Tier::STANDARD,
        |&level| (level_name(level).into(), ui.say(labels::level(level))),
        &level,
        ui.mailbox.map(Msg::SolverLevel),
    );
    let speed = |&pace: &u32| ui.say(t::unit_speed(ratio(Some(f64::from(pace) / 100.0))));
    let paces = ui.select(
        t::CHALLENGE_SOLVER_PACE,
        PACES,
        |pace| (pace.to_string().into(), speed(pace)),
        &pace,
        ui.mailbox.map(Msg::SolverPace),
    );
    let race =
        ui.button(t::CHALLENGE_SOLVER, ui.on(|| Msg::RaceSolver)).icon(Icon::Robot).primary();
    card(
        "card",
        [
            ui.subheading(ui.t(t::CHALLENGE_SOLVER)),
            ui.text("about", ui.t(t::CHALLENGE_SOLVER_ABOUT)),
            group("buttons", [levels, paces]),
            race.into(),
        ],
    )
}

fn best(ui: &Ui<Msg>) -> Html {
    let games = challenge::best_games(ui.shared);
    let link = |game: &&Summary| {
        let time = t::unit_seconds(seconds(game.facts.time_ms));
        let label = ui.line(&[labels::level(game.facts.level), time.into()]);
        ui.link(label, Step::Ghost.of(game.facts.id)).icon(Icon::Play)
    };
    let about = if games.is_empty() { t::CHALLENGE_BEST_NONE } else { t::CHALLENGE_BEST_ABOUT };
    card(
        "card",
        [
            ui.subheading(ui.t(t::CHALLENGE_BEST)),
            ui.text("about", ui.t(about)),
            html! { <div class="chips">{for games.iter().map(link)}</div> },
        ],
    )
}
