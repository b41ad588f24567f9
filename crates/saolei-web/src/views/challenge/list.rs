//! The tab of Progress that lists every challenge, and offers races that need no friend.

use std::cmp::Ordering;

use saolei_api::text::{ratio, seconds};
use saolei_app::activities::challenge::words::{self, Verdict, own_name, sender};
use saolei_app::activities::challenge::{
    self, Ghosts, List, ListMsg, Msg, PACES, Row, Sparring, State,
};
use saolei_app::context::Popup;
use saolei_app::labels;
use saolei_app::record::challenge::Role;
use saolei_app::record::{Kind, Player, Summary, Tier};
use saolei_app::route::{Route, Step, level_name};
use saolei_app::text::{Key, Phrase, Value, t};
use yew::prelude::*;

use crate::ui::{Icon, Ui, card, group};

pub fn view(list: &List, sparring: &Sparring, ghosts: &Ghosts, ui: &Ui<Msg>) -> Html {
    let at_list = ui.part(Msg::List);
    let [friends, practice] = [false, true].map(|is_practice| {
        let rows = list.rows.iter().filter(|row| (row.kept.role == Role::Practice) == is_practice);
        Vec::from_iter(rows.map(|each| row(each, &at_list)))
    });
    let paste = ui.button(t::CHALLENGE_PASTE, ui.open(Popup::Open)).icon(Icon::Link);
    let friends = if friends.is_empty() {
        let play = ui.link(ui.t(t::CHALLENGE_PLAY_FIRST), Route::Play).primary();
        let steps = group("buttons", [play.into(), paste.into()]);
        ui.empty(Icon::Flag, t::CHALLENGE_NONE, t::CHALLENGE_NONE_TEXT, steps)
    } else {
        let head = group("banner", [ui.subheading(ui.t(t::CHALLENGE_YOURS)), paste.into()]);
        card("card", [head, html! { <ul id="challenges" class="rounds">{for friends}</ul> }])
    };
    let practice = (!practice.is_empty()).then(|| {
        let head = ui.subheading(ui.t(t::CHALLENGE_PRACTICE));
        card("card", [head, html! { <ul class="rounds">{for practice}</ul> }])
    });
    // It stays in view, however far down the row was.
    let removed = list.removed.as_ref().map(|_| {
        let undo = ui.button(t::ACTION_UNDO, at_list.on(|| ListMsg::PutBack)).icon(Icon::Undo);
        let said = html! { <p role="status">{ui.t(t::CHALLENGE_REMOVED)}</p> };
        card("card banner removed", [said, undo.into()])
    });
    html! { <>{friends}{group("sparring", [solver(sparring, ui), best(&ghosts.best, ui), unseen(&ghosts.unseen, ui).unwrap_or_default()])}{practice}{removed}</> }
}

fn row(Row { kept, state, score, friend }: &Row, ui: &Ui<ListMsg>) -> Html {
    let finish = |finish| Value::from(words::finish(finish, kept.bbbv));
    let (mut route, mut times) = (Step::Show.of(kept.id), finish(kept.sender.finish));
    let mut marks = vec![(sender(kept), words::sender_edge(kept))];
    let friend = friend.as_ref().map(|name| words::name(name, t::CHALLENGE_FRIEND));
    let (class, said): (_, Phrase) = match state {
        State::Unanswered => {
            marks[0].0 = t::CHALLENGE_YOU.into();
            ("", t::CHALLENGE_WAITING.into())
        }
        State::Counted(game) => {
            marks[0].0 = t::CHALLENGE_YOU.into();
            route = game.map_or(route, Route::Replay);
            times =
                t::challenge_no_game(times, friend.clone().unwrap_or(t::CHALLENGE_FRIEND.into()))
                    .into();
            ("", t::CHALLENGE_COUNTED.into())
        }
        State::Unraced => ("turn", t::CHALLENGE_YOUR_TURN.into()),
        State::UnderWay(step) => {
            route = step.of(kept.id);
            ("ticking", t::CHALLENGE_RUNNING.into())
        }
        State::Decided(own) | State::Unsent(own, _) => {
            let Verdict { order, lead, margin, is_decisive, is_by_first, .. } =
                Verdict::of(kept, own, None);
            times =
                if is_by_first { margin } else { t::challenge_versus(finish(own.finish), times) }
                    .into();
            marks.insert(0, (own_name(kept), words::own_edge(kept, own)));
            if let State::Unsent(_, game) = state {
                route = Step::Answer.of(*game);
                ("turn", t::CHALLENGE_UNSENT.into())
            } else {
                (if order == Ordering::Greater && is_decisive { "won" } else { "" }, lead)
            }
        }
    };
    let score = score.and_then(|score| words::score(score, own_name(kept), sender(kept)));
    let title = match (kept.role, friend) {
        (_, Some(name)) if *state != State::Unanswered => {
            t::challenge_versus(t::CHALLENGE_YOU, name)
        }
        (_, Some(name)) => t::challenge_sent_rematch(name),
        (Role::Sent, _) => t::CHALLENGE_SENT.into(),
        _ => t::challenge_versus(own_name(kept), sender(kept)),
    };
    let mark = |(name, mark): (_, Option<Phrase>)| Some(t::challenge_mark_of(name, mark?).into());
    let about = [labels::level(kept.level), ui.date(Some(kept.date), false).into()]
        .into_iter()
        .chain(kept.pace.map(speed))
        .chain(marks.into_iter().filter_map(mark));
    let inside = html! {
        <>
            <b>{ui.say(title)}</b><em {class}>{ui.say(said)}</em>
            <small>{ui.line(&Vec::from_iter(about))}</small><small>{ui.say(times)}</small>
            if let Some(score) = score { <span class="overall">{ui.say(t::challenge_overall(score))}</span> }
        </>
    };
    let id = kept.id;
    let remove = ui.button(t::CHALLENGE_REMOVE, ui.on(move || ListMsg::Remove(id)));
    html! { <li key={id}>{ui.link(AttrValue::default(), route).showing(inside)}{remove.only(Icon::Close)}</li> }
}

fn speed(pace: u32) -> Value {
    t::unit_speed(ratio(Some(f64::from(pace) / 100.0))).into()
}

fn solver(sparring: &Sparring, ui: &Ui<Msg>) -> Html {
    let (level, pace) = (sparring.level(ui.shared), sparring.pace(ui.shared));
    let levels = ui.select(
        t::CHALLENGE_SOLVER_LEVEL,
        Tier::STANDARD,
        |&level| (level_name(level).into(), ui.say(labels::level(level))),
        &level,
        ui.mailbox.map(Msg::SolverLevel),
    );
    let about =
        |pace| t::challenge_solver_takes(challenge::usual_seconds(level, pace), speed(pace));
    let paces = ui.select(
        t::CHALLENGE_SOLVER_PACE,
        PACES,
        |&pace| (pace.to_string().into(), ui.say(about(pace))),
        &pace,
        ui.mailbox.map(Msg::SolverPace),
    );
    let race = ui
        .button(t::CHALLENGE_SOLVER, ui.on(move || Msg::RaceSolver(level, pace)))
        .icon(Icon::Robot)
        .primary();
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

fn best(games: &[Summary], ui: &Ui<Msg>) -> Html {
    let about = if games.is_empty() { t::CHALLENGE_BEST_NONE } else { t::CHALLENGE_BEST_ABOUT };
    let kind = |game: &Summary| {
        let kind = game.facts.category().kind;
        (kind != Kind::Classic).then(|| labels::kind(kind).into())
    };
    offer([t::CHALLENGE_BEST, about], games, kind, ui)
}

fn unseen(games: &[Summary], ui: &Ui<Msg>) -> Option<Html> {
    let name = |game: &Summary| match &game.facts.player {
        Player::Other(name) => Some(words::name(name, t::CHALLENGE_PLAYER)),
        _ => None,
    };
    let texts = [t::CHALLENGE_UNSEEN, t::CHALLENGE_UNSEEN_ABOUT];
    (!games.is_empty()).then(|| offer(texts, games, name, ui))
}

/// A card of games to race, each with its level, a `detail` and its time.
fn offer(
    [title, about]: [Key; 2],
    games: &[Summary],
    detail: fn(&Summary) -> Option<Value>,
    ui: &Ui<Msg>,
) -> Html {
    let link = |game: &Summary| {
        let time = t::unit_seconds(seconds(game.facts.time_ms));
        let parts = [Some(labels::level(game.facts.level)), detail(game), Some(time.into())];
        let label = ui.line(&Vec::from_iter(parts.into_iter().flatten()));
        ui.link(label, Step::Ghost.of(game.facts.id)).icon(Icon::Play)
    };
    let links = html! { <div class="chips">{for games.iter().map(link)}</div> };
    card("card", [ui.subheading(ui.t(title)), ui.text("about", ui.t(about)), links])
}
