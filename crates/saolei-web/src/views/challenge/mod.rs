//! Challenges: the invitation, the race, both games side by side, the link, and the list of them all.

mod duel;
mod invitation;
mod list;
mod race;
mod sending;

use std::cmp::Ordering;

use saolei_app::activities::challenge::words::{self, Verdict};
use saolei_app::activities::challenge::{Challenge, Lost, Msg, Stage};
use saolei_app::context::Popup;
use saolei_app::record::challenge::Kept;
use saolei_app::route::{Route, Tab};
use saolei_app::text::{Phrase, Value, t};
use yew::prelude::*;

use crate::board::Source;
use crate::ui::{Button, Icon, Page, Ui, card, group};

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
        Stage::List(listed, ghosts) => {
            return super::tabs::sheet(ui, Tab::Challenges, &|| {
                list::view(listed, &activity.sparring, ghosts, ui)
            });
        }
        Stage::Loading if matches!(route, Route::Progress(..)) => {
            return super::tabs::sheet(ui, Tab::Challenges, &Html::default);
        }
        Stage::Racing(race) => return race::view(activity, race, ui, sources.race),
        Stage::Duel(duel) => duel::view(duel, ui, sources.duel),
        Stage::Invitation(invited) => invitation::view(invited, &ui.part(Msg::Invitation)),
        Stage::Sending => {
            let view = |sending| sending::view(sending, &ui.part(Msg::Sending));
            activity.sending().map(view).unwrap_or_default()
        }
        Stage::Away | Stage::Loading => {
            group("waiting", [ui.text("quiet", ui.t(t::CHALLENGE_LOADING))])
        }
        Stage::Lost(Lost::Missing) => {
            trouble(t::CHALLENGE_MISSING, t::CHALLENGE_MISSING_TEXT.into())
        }
        Stage::Lost(Lost::Unreadable(why)) => {
            trouble(t::CHALLENGE_UNREADABLE, t::challenge_unreadable_text(why.clone()).into())
        }
        Stage::Lost(Lost::Failed(why)) => trouble(t::CHALLENGE_FAILED, why.clone()),
    };
    ui.sheet(t::CHALLENGE_TITLE, body)
}

fn score(ui: &Page, kept: &Kept, score: saolei_api::challenge::Score) -> Html {
    let line = words::score(score, words::own_name(kept), words::sender(kept));
    line.map(|line| ui.text("running-score", ui.say(line))).unwrap_or_default()
}

/// What sets a game apart from a plain first try.
fn edge(ui: &Page, mark: Option<Phrase>) -> Html {
    let tag = mark.map(|edge| html! { <em class="proviso">{ui.say(edge)}</em> });
    tag.unwrap_or_default()
}

/// The class of a verdict, which is green only if the player has won.
fn ruling(verdict: &Verdict) -> &'static str {
    let is_won = verdict.order != Ordering::Less && verdict.is_decisive;
    if is_won { "ruling" } else { "ruling beaten" }
}

/// Another race against the solver, if that is who the player has raced.
fn new_board(kept: &Kept, ui: &Ui<Msg>) -> Option<Button> {
    let (level, pace) = (kept.level, kept.pace?);
    Some(ui.button(t::CHALLENGE_NEW_BOARD, ui.on(move || Msg::RaceSolver(level, pace))))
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
