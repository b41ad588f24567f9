//! A lesson: its board, what to do there, and the coach.

use saolei_app::activities::learn::course::{Goal, Lesson};
use saolei_app::activities::learn::lesson::{Device, Msg, Sitting};
use saolei_app::activities::learn::tutor;
use saolei_app::context::{Intent, News};
use saolei_app::route::Topic;
use saolei_app::text::{Key, t};
use saolei_rules::Level;
use yew::prelude::*;

use crate::board::Source;
use crate::ui::{Icon, Ui, group, revealed};

pub fn view(sitting: &Sitting, ui: &Ui<Msg>, source: Source) -> Html {
    let (lesson, achieved) = (sitting.lesson, ui.shared.io.storage.achievements());
    let place = html! {
        <p>
            <span class="unseen">{ui.say(t::lesson_board(sitting.board + 1, lesson.exercises.len()))}</span>
            {pips(lesson.done(&achieved), Some(sitting.board))}
        </p>
    };
    let mailbox = ui.mailbox.map(|message| Msg::Tutor(tutor::Msg::Coach(message)));
    let panel = html! {
        <>
            {super::head(ui, lesson.title, place)}
            if sitting.is_done() { {done(sitting, ui)} } else { {task(sitting, ui)} }
            {ui.coach(sitting.card(ui.shared), true, &mailbox, Html::default())}
            if !sitting.is_done() { {tools(sitting, ui)} }
            {ui.way_back()}
        </>
    };
    ui.table(
        if sitting.exercise().goal == Goal::Clear {
            "table tuition whole"
        } else {
            "table tuition"
        },
        ui.board(source, ui.mailbox.map(Msg::Input), None, Html::default()),
        panel,
    )
}

/// A dot for each board of a lesson.
pub fn pips(done: impl Iterator<Item = bool>, current: Option<usize>) -> Html {
    let pip = |(board, is_done): (usize, bool)| {
        html! { <i class={classes!(is_done.then_some("done"), (current == Some(board)).then_some("current"))} /> }
    };
    html! { <span class="pips">{for done.enumerate().map(pip)}</span> }
}

fn sentences(keys: &[Key], ui: &Ui<Msg>) -> String {
    let words = &ui.shared.words;
    words.coach().join(&Vec::from_iter(keys.iter().map(|&key| words.get(key).to_owned())))
}

fn task(sitting: &Sitting, ui: &Ui<Msg>) -> Html {
    let text = ui.t(sitting.exercise().text);
    let how = html! {
        <p id="lesson-how" class="quiet">
            {sentences(&sitting.instructions(), ui)}
            // Someone who cannot use the mouse has had no way to say so yet.
            if sitting.device == Device::Mouse && sitting.lesson.topic == Topic::Numbers { {" "}{ui.t(t::HOW_OR_KEYS)} }
        </p>
    };
    let to_do = html! { <p id="lesson-to-do">{ui.line(&sitting.still_to_do())}</p> };
    revealed(
        "card task",
        Some(text.clone()),
        [html! { <p id="lesson-task">{text}</p> }, how, to_do],
    )
}

fn tools(sitting: &Sitting, ui: &Ui<Msg>) -> Html {
    let guess = || ui.button(t::LESSON_MUST_GUESS, ui.on(|| Msg::CallGuess)).primary().into();
    group(
        "buttons aids",
        [
            (sitting.exercise().goal == Goal::Decide).then(guess).unwrap_or_default(),
            ui.button(t::LESSON_HELP, ui.on(|| Msg::Help)).icon(Icon::Hint).into(),
            ui.button(t::LESSON_RESTART, ui.on(|| Msg::Restart)).only(Icon::Undo).into(),
        ],
    )
}

fn done(sitting: &Sitting, ui: &Ui<Msg>) -> Html {
    let topic = sitting.lesson.topic;
    let label = match topic.next() {
        _ if !sitting.is_complete => ui.t(t::LESSON_CONTINUE),
        Some(next) => ui.say(t::lesson_next(Lesson::on(next).title)),
        None => ui.t(t::LEARN_ALL),
    };
    let onward = [
        ui.link(label, sitting.next()).primary().into(),
        ui.button(t::LESSON_RESTART, ui.on(|| Msg::Restart)).only(Icon::Undo).into(),
    ];
    let play = (topic == Topic::FirstGame && sitting.is_complete).then(|| {
        let game = ui.ask(|| Intent::Tell(News::NewGame(Some(Level::BEGINNER))));
        ui.button(t::LESSON_PLAY, game).icon(Icon::Board).into()
    });
    revealed(
        "card task passed",
        Some(ui.t(sitting.praise())),
        [
            html! { <h2 id="lesson-done" class="i-done">{ui.t(sitting.praise())}</h2> },
            sitting.morals().into_iter().map(|moral| ui.text("", ui.t(moral))).collect(),
            group("buttons", onward),
            play.unwrap_or_default(),
        ],
    )
}
