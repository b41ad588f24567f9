//! Who challenges the player, and on what terms. It shows nothing of the board.

use saolei_app::activities::challenge::words::{self, sender, stranger};
use saolei_app::activities::challenge::{Invitation, InvitationMsg as Msg};
use saolei_app::labels;
use saolei_app::record::Outcome;
use saolei_app::record::challenge::{Edge, Role};
use saolei_app::route::{Route, Topic};
use saolei_app::text::{Key, t};
use yew::prelude::*;

use super::{edge, score};
use crate::ui::{Button, Icon, Ui, card, group};

pub fn view(invitation: &Invitation, ui: &Ui<Msg>) -> Html {
    let (rival, is_seen) = (&invitation.rival, invitation.is_seen());
    let (kept, game) = (&rival.kept, &rival.kept.sender);
    let friend = words::name(&game.name, t::CHALLENGE_A_FRIEND);
    let title = match (kept.role, stranger(kept)) {
        (_, Some(other)) => t::challenge_answered_other(sender(kept), other),
        _ if invitation.is_own_link() => t::CHALLENGE_OWN_LINK.into(),
        (Role::Practice, _) => t::CHALLENGE_RACE_PRACTICE.into(),
        _ if rival.is_rematch => t::challenge_wants_rematch(friend),
        _ => t::challenge_challenges_you(friend),
    };
    let about = [
        Some(t::PAGE_NAME.into()),
        (kept.role == Role::Practice).then(|| sender(kept)),
        Some(labels::level(kept.level)),
        Some(t::challenge_mines(kept.level.mines()).into()),
        rival.is_no_guess.then(|| t::MODE_NO_GUESS.into()),
    ];
    let is_won = game.finish.outcome == Outcome::Won;
    let term = |text: Key| html! { <li class={Icon::Done.class()}>{ui.t(text)}</li> };
    let caveat = match () {
        () if kept.role == Role::Practice => is_seen.then_some(t::CHALLENGE_SEEN),
        () if kept.role == Role::Watched => None,
        () if is_seen => Some(t::CHALLENGE_SEEN_UNSCORED),
        () if game.edge == Edge::Forgiven => Some(t::CHALLENGE_WAS_FAIR),
        () if rival.is_rematch && matches!(game.edge, Edge::Try(_)) => {
            Some(t::CHALLENGE_THEIR_LATER_BOARD)
        }
        () => (game.edge != Edge::None).then_some(t::CHALLENGE_EDGE_UNSCORED),
    };
    let accept = |label| ui.button(label, ui.on(|| Msg::Accept));
    let steps = match stranger(kept) {
        Some(name) => {
            let claim = Button::new(ui.say(t::challenge_claim(name)), ui.on(|| Msg::Claim));
            let watch = ui.button(t::CHALLENGE_WATCH, ui.on(|| Msg::Watch));
            html! { <>{claim}{watch}{accept(t::CHALLENGE_RACE_FIRST)}</> }
        }
        None if kept.role == Role::Practice => accept(t::CHALLENGE_RACE_GHOST).primary().into(),
        None => accept(t::CHALLENGE_ACCEPT).primary().into(),
    };
    let lead = html! {
        <div class="dare">
            <h2>{ui.say(title)}</h2>
            <p class="quiet">{ui.line(&Vec::from_iter(about.into_iter().flatten()))}</p>
            if kept.role != Role::Watched {
                <p class="goal">{ui.t(if is_won { t::CHALLENGE_TIME_TO_BEAT } else { t::CHALLENGE_RESULT_TO_BEAT })}</p>
            }
            <p class={if is_won { "to-beat" } else { "to-beat short" }}>{ui.say(words::finish(game.finish, kept.bbbv))}</p>
            {edge(ui, words::sender_edge(kept))}
            {score(ui, kept, invitation.score)}
        </div>
    };
    let terms = html! {
        <ul class="terms">
            {term(if rival.is_no_guess { t::CHALLENGE_TERM_BOARD } else { t::CHALLENGE_TERM_BOARD_LUCK })}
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
    let terms =
        if kept.role == Role::Watched { ui.text("about", ui.t(t::CHALLENGE_WHOSE)) } else { terms };
    card("card summons", [lead, terms, caveat, group("buttons", [steps]), after])
}
