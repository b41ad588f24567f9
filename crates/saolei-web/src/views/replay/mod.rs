//! A replay, with the solver's review.

mod clicks;
mod pauses;
mod rows;
mod timeline;

use saolei_api::text::{fixed, seconds};
use saolei_app::activities::replay::{Moment, Msg, Replay, Stage, Watching};
use saolei_app::context::{Intent, Mailbox, Popup};
use saolei_app::labels;
use saolei_app::record::{Outcome, Player};
use saolei_app::route::{Lens, Route, Step, Tab};
use saolei_app::text::t;
use yew::prelude::*;

use crate::board::Source;
use crate::ui::{Button, Icon, Ui, card, group};

pub fn view(replay: &Replay, ui: &Ui<Msg>, source: Source) -> Html {
    let body = match replay.stage() {
        Stage::Watching(watching) => {
            let board = ui.board(source, Mailbox::new(drop), None, Html::default());
            return ui.table("table replay", board, panel(watching, replay.back(), ui));
        }
        Stage::Away | Stage::Loading(_) => Html::default(),
        Stage::Missing => {
            let history = ui.link(ui.t(t::HISTORY_TITLE), Tab::History.route());
            ui.empty(
                Icon::History,
                t::REPLAY_MISSING,
                t::REPLAY_MISSING_TEXT,
                history.primary().into(),
            )
        }
        Stage::Withheld(_) => {
            let answers = [
                ui.button(t::STAKE_WATCH, ui.on(|| Msg::Insist)).into(),
                ui.button(t::WARNING_DECLINE, ui.go(replay.back().clone())).primary().into(),
            ];
            ui.warning(t::STAKE_REPLAY, group("buttons", answers))
        }
    };
    ui.sheet(t::REPLAY_TITLE, body)
}

fn panel(watching: &Watching, back: &Route, ui: &Ui<Msg>) -> Html {
    let (record, facts) = (watching.record(), &watching.record().facts);
    let time = seconds(facts.time_ms);
    let (class, outcome) = match watching.outcome() {
        _ if let Some(headline) = clicks::headline(watching) => headline,
        Outcome::Won => ("outcome won", t::replay_won(time)),
        Outcome::Lost => ("outcome lost", t::replay_lost(time)),
        Outcome::Abandoned => ("outcome", t::replay_unfinished(time)),
    };
    let player = match &facts.player {
        Player::Own => AttrValue::default(),
        Player::Solver => ui.t(t::SOLVER_NAME),
        Player::Other(name) => name.clone().into(),
    };
    let mut about = labels::caption(facts);
    about.push(ui.date(facts.dated.then_some(facts.date), false).into());
    let head = group(
        "head",
        [
            ui.heading("", ui.t(t::REPLAY_TITLE)),
            ui.text(class, ui.say(outcome)),
            ui.button(t::ACTION_CLOSE_REPLAY, ui.go(back.clone())).only(Icon::Close).into(),
        ],
    );
    let summary = match watching.review() {
        Some(review) => ui.shared.words.coach().review(review).into(),
        None => {
            ui.t(if watching.is_reviewing() { t::REPLAY_REVIEWING } else { t::REPLAY_UNREVIEWED })
        }
    };
    let review = html! {
        <>
            <p id="review-summary">{summary}</p>
            <ul id="review-notes" aria-label={ui.t(t::REPLAY_MOMENTS)}>{for watching.moments(ui.shared).iter().map(|each| moment(each, ui))}</ul>
        </>
    };
    let (linked, downloaded) = (record.clone(), record.clone());
    let links = group(
        "links",
        [
            ui.link(ui.t(t::ACTION_CHALLENGE), Step::Send.of(facts.id)).icon(Icon::Flag).into(),
            ui.link(ui.t(t::ACTION_RACE), Step::Ghost.of(facts.id)).icon(Icon::Play).into(),
            ui.button(t::ACTION_ANALYSE, ui.on(|| Msg::Analyse)).icon(Icon::Analysis).into(),
            ui.button(t::ACTION_COPY_LINK, ui.ask(move || Intent::CopyLink(linked.clone())))
                .icon(Icon::Link)
                .into(),
            ui.button(t::ACTION_DOWNLOAD, ui.open(Popup::Download(downloaded)))
                .icon(Icon::Download)
                .into(),
        ],
    );
    let play = group(
        "buttons",
        [
            ui.button(t::ACTION_PLAY_BOARD, ui.on(|| Msg::PlayBoard)).into(),
            ui.button(t::ACTION_PLAY_ON, ui.on(|| Msg::PlayOn))
                .enabled(watching.can_play_on())
                .into(),
        ],
    );
    let is_own = watching.lens() != Some(Lens::Shortest);
    let notes = match watching.lens() {
        Some(Lens::Time | Lens::Moment(_)) => pauses::view(watching, ui),
        Some(lens) => clicks::view(watching, lens == Lens::Shortest, ui),
        None => card("card", [review, pauses::link(watching, ui)]),
    };
    html! {
        <>
            {head}
            {lenses(watching, ui)}
            {card("card", [timeline::view(watching, ui), group("facts", [html! { <p id="replay-player">{player}</p> }, ui.text("quiet", ui.line(&about))])])}
            // The coach comes after the notes, so that a click on one does not move them.
            {notes}
            {ui.coach(watching.card(ui.shared), watching.has_jumped(), &ui.mailbox.map(Msg::Coach), Html::default())}
            if is_own { {card("card", [play, links, ui.figures("replay-figures", "figures", watching.figures())])} }
            {ui.way_back()}
        </>
    }
}

fn lenses(watching: &Watching, ui: &Ui<Msg>) -> Html {
    let all = [
        (None, t::CLICKS_LENS_MOVES),
        (Some(Lens::Time), t::PAUSES_LENS),
        (Some(Lens::Costs), t::CLICKS_LENS_CLICKS),
        (Some(Lens::Shortest), t::CLICKS_LENS_SHORTEST),
    ];
    let offered =
        all.into_iter().filter(|(lens, _)| lens.is_none_or(|lens| watching.has_lens(lens)));
    let buttons = offered.map(|(lens, label)| {
        ui.button(label, ui.on(move || Msg::Look(lens))).pressed(watching.lens() == lens)
    });
    html! { <div class="lenses segments" role="group" aria-label={ui.t(t::CLICKS_LENS)}>{for buttons}</div> }
}

fn moment(&Moment { note, kind, time_ms, ref text }: &Moment, ui: &Ui<Msg>) -> Html {
    let inside =
        html! { <><b>{fixed(f64::from(time_ms) / 1000.0, 1)}</b><span>{text.clone()}</span></> };
    html! { <li>{Button::new(AttrValue::default(), ui.on(move || Msg::ShowNote(note))).class(timeline::class(kind)).showing(inside)}</li> }
}
