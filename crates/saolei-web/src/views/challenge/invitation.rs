//! Who challenges the player, and on what terms. It shows nothing of the board.

use saolei_api::files::GameMode;
use saolei_app::activities::challenge::{self, Msg, Rival};
use saolei_app::labels;
use saolei_app::record::Outcome;
use saolei_app::record::challenge::{Edge, Role};
use saolei_app::route::{Route, Topic};
use saolei_app::text::{Key, t};
use yew::prelude::*;

use super::{edge, score, sender, stranger};
use crate::ui::{Icon, Ui, card, group};

pub fn view(rival: &Rival, is_seen: bool, ui: &Ui<Msg>) -> Html {
    let (kept, game) = (&rival.kept, &rival.kept.sender);
    let title = match (kept.role, stranger(kept)) {
        (_, Some(other)) => t::challenge_answered_other(sender(kept), other),
        (Role::Practice, _) => t::CHALLENGE_RACE_PRACTICE.into(),
        _ if kept.score != Default::default() => t::challenge_wants_rematch(sender(kept)),
        _ => t::challenge_challenges_you(sender(kept)),
    };
    let about = [
        (kept.role == Role::Practice).then(|| sender(kept)),
        Some(labels::level(kept.level)),
        Some(t::challenge_mines(kept.level.mines()).into()),
        (rival.game.mode == GameMode::NO_GUESS).then(|| t::MODE_NO_GUESS.into()),
    ];
    let is_won = game.finish.outcome == Outcome::Won;
    let term = |text: Key| html! { <li class={Icon::Done.class()}>{ui.t(text)}</li> };
    let caveat = match () {
        () if kept.role == Role::Practice => is_seen.then_some(t::CHALLENGE_SEEN),
        () if is_seen => Some(t::CHALLENGE_SEEN_UNSCORED),
        () if game.edge == Edge::Forgiven => Some(t::CHALLENGE_WAS_FAIR),
        () => (game.edge != Edge::None).then_some(t::CHALLENGE_EDGE_UNSCORED),
    };
    let accept = |label| ui.button(label, ui.on(|| Msg::Accept));
    let steps = match kept.role {
        Role::Watched => html! {
            <>{ui.button(t::CHALLENGE_WATCH, ui.on(|| Msg::Watch)).primary()}{accept(t::CHALLENGE_RACE_FIRST)}</>
        },
        _ => accept(t::CHALLENGE_ACCEPT).primary().into(),
    };
    let lead = html! {
        <div class="dare">
            <h2>{ui.say(title)}</h2>
            <p class="quiet">{ui.line(&Vec::from_iter(about.into_iter().flatten()))}</p>
            <p class={if is_won { "to-beat" } else { "to-beat short" }}>{ui.say(challenge::finish(game.finish, kept.bbbv))}</p>
            {edge(ui, game)}
            {score(ui, kept, kept.score)}
        </div>
    };
    let terms = html! {
        <ul class="terms">
            {term(t::CHALLENGE_TERM_BOARD)}
            {term(if is_won { t::CHALLENGE_TERM_FASTER } else { t::CHALLENGE_TERM_FURTHER })}
            {term(t::CHALLENGE_TERM_CLOCK)}
            if kept.role != Role::Practice { {term(t::CHALLENGE_TERM_FIRST)} }
        </ul>
    };
    let is_newcomer = ui.shared.history.games().is_empty();
    let after = html! {
        <div class="small-print">
            if is_newcomer { {ui.link(ui.t(t::CHALLENGE_LEARN), Route::lesson(Topic::ALL[0])).class("plain")} }
            if kept.role != Role::Practice { {ui.text("quiet", ui.t(t::CHALLENGE_FORGERY))} }
        </div>
    };
    let caveat = caveat.map(|text| ui.text("caution", ui.t(text))).unwrap_or_default();
    card("card summons", [lead, terms, caveat, group("buttons", [steps]), after])
}
