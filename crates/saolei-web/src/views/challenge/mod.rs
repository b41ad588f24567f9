//! Challenges: the invitation, the race, both games side by side, the link, and the list of them all.

mod duel;
mod invitation;
mod list;
mod race;
mod sending;

use saolei_app::activities::challenge::{self, Challenge, Msg, Stage};
use saolei_app::context::Popup;
use saolei_app::record::challenge::{Entrant, Kept, Role};
use saolei_app::route::{Route, Tab};
use saolei_app::text::{Value, t};
use yew::prelude::*;

use crate::board::Source;
use crate::ui::{Icon, Page, Ui, card, group};

/// The board of a race, and the two of a duel.
pub struct Sources {
    pub race: Source,
    pub duel: [Source; 2],
}

pub fn view(activity: &Challenge, route: &Route, ui: &Ui<Msg>, sources: Sources) -> Html {
    let trouble = |title, text: Value| {
        let steps = [
            ui.button(t::CHALLENGE_PASTE, ui.open(Popup::Open)).primary().into(),
            ui.link(ui.t(t::CHALLENGE_ALL), Tab::Challenges.route()).into(),
        ];
        let text = html! { <p class="quiet" role="alert">{ui.say(text)}</p> };
        card(
            "card empty",
            [
                group(Icon::Link.class(), []),
                ui.subheading(ui.t(title)),
                text,
                group("buttons", steps),
            ],
        )
    };
    let body = match activity.stage() {
        Stage::List(all) => {
            return super::tabs::sheet(ui, Tab::Challenges, &|| list::view(activity, all, ui));
        }
        Stage::Loading if matches!(route, Route::Progress(..)) => {
            return super::tabs::sheet(ui, Tab::Challenges, &Html::default);
        }
        Stage::Racing(race) => return race::view(activity, race, ui, sources.race),
        Stage::Duel(duel) => duel::view(duel, ui, sources.duel),
        Stage::Invitation(rival, is_seen) => invitation::view(rival, *is_seen, ui),
        Stage::Sending => {
            let view = |sending| sending::view(sending, &ui.part(Msg::Sending));
            activity.sending().map(view).unwrap_or_default()
        }
        Stage::Away | Stage::Loading => {
            group("waiting", [ui.text("quiet", ui.t(t::CHALLENGE_LOADING))])
        }
        Stage::Missing => trouble(t::CHALLENGE_MISSING, t::CHALLENGE_MISSING_TEXT.into()),
        Stage::Unreadable(why) => {
            trouble(t::CHALLENGE_UNREADABLE, t::challenge_unreadable_text(why.clone()).into())
        }
        Stage::Failed(why) => trouble(t::CHALLENGE_FAILED, why.clone()),
    };
    ui.sheet(t::CHALLENGE_TITLE, body)
}

/// The name of a challenge's sender, to begin a sentence or stand alone.
fn sender(kept: &Kept) -> Value {
    let unnamed = match kept.role {
        Role::Received | Role::Answered => t::CHALLENGE_FRIEND,
        _ => t::CHALLENGE_PLAYER,
    };
    challenge::name(&kept.sender.name, unnamed)
}

/// The name on the player's side of a challenge, if that is someone else's.
fn stranger(kept: &Kept) -> Option<Value> {
    let other = kept.answers.as_ref().filter(|_| kept.role == Role::Watched)?;
    Some(challenge::name(&other.name, t::CHALLENGE_PLAYER))
}

fn own_name(kept: &Kept) -> Value {
    stranger(kept).unwrap_or(t::CHALLENGE_YOU.into())
}

fn score(ui: &Page, kept: &Kept, score: saolei_api::challenge::Score) -> Html {
    let line = challenge::score(score, own_name(kept), sender(kept));
    line.map(|line| ui.text("running-score", ui.say(line))).unwrap_or_default()
}

/// What sets a game apart from a plain first try.
fn edge(ui: &Page, game: &Entrant) -> Html {
    let tag =
        challenge::edge(game.edge).map(|edge| html! { <em class="proviso">{ui.say(edge)}</em> });
    tag.unwrap_or_default()
}

/// A player's name over a bar of solved 3BV. The `side` is 0 for the player's.
fn lane(ui: &Page, side: usize, name: Value, note: Html, [solved, bbbv]: [u32; 2]) -> Html {
    let label = ui.say(t::challenge_solved_by(name.clone()));
    html! {
        <div class={["lane own", "lane other"][side]}>
            <b>{ui.say(name)}</b><span>{note}</span>
            <progress aria-label={label} max={bbbv.to_string()}
                ~value={f64::from(solved)} />
        </div>
    }
}
