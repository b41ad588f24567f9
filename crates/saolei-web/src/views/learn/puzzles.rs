//! One puzzle, with the player's rating.

use saolei_app::activities::learn::puzzles::{Consequence, Msg, Practice, describe};
use saolei_app::activities::learn::tutor;
use saolei_app::route::{Route, Theme};
use saolei_app::text::{Value, t};
use yew::prelude::*;

use crate::board::Source;
use crate::ui::{Icon, Ui, card, group, revealed};

pub fn view(practice: &Practice, ui: &Ui<Msg>, source: Source) -> Html {
    let theme = practice.theme;
    let Some(task) = practice.task() else {
        return super::sheet(ui, t::PLACE_LEARN, nothing(practice, ui));
    };
    let rating = html! {
        <p id="practice-rating">
            if theme != Theme::Mistakes { {ui.say(t::practice_rating(ui.shared.io.storage.achievements().rating.points))} }
        </p>
    };
    let mut remarks: Vec<Value> = Vec::new();
    match practice.result() {
        Some((Consequence::Scheduled(days), _)) => {
            remarks.push(t::practice_comes_back(days).into())
        }
        Some((Consequence::Rated(change), difficulty)) => remarks.extend([
            t::practice_change(format!("{change:+}")).into(),
            t::practice_difficulty(difficulty).into(),
        ]),
        Some((Consequence::Unrated, _)) => remarks.push(t::PRACTICE_UNRATED.into()),
        None => {}
    }
    remarks.extend((practice.streak > 0).then(|| t::practice_streak(practice.streak).into()));
    let next = ui.button(t::PRACTICE_NEXT, ui.on(|| Msg::Next));
    let buttons = [
        if practice.result().is_some() { next.primary() } else { next }.into(),
        ui.button(
            if practice.result().is_some() { t::PRACTICE_SOLUTION } else { t::PRACTICE_GIVE_UP },
            ui.on(|| Msg::Explain),
        )
        .into(),
    ];
    let parts = [
        html! { <p id="practice-task">{ui.t(task)}</p> },
        html! { <p id="practice-streak" class="quiet">{ui.line(&remarks)}</p> },
        group("buttons", buttons),
    ];
    let chip = |each| {
        Html::from(ui.link(ui.t(describe(each).0), Route::puzzle(each)).current(each == theme))
    };
    let themes = [Theme::Mixed].into_iter().chain(Theme::RATED).chain([Theme::Mistakes]).map(chip);
    let mailbox = ui.mailbox.map(|message| Msg::Tutor(tutor::Msg::Coach(message)));
    let panel = html! {
        <>
            {super::head(ui, describe(theme).0, rating)}
            {revealed("card task", Some(practice.address().to_string().into()), parts)}
            {ui.coach(practice.card(ui.shared), true, &mailbox, Html::default())}
            {card("card", [html! { <div class="chips">{for themes}</div> }, ui.text("quiet", ui.t(t::PRACTICE_ESTIMATED))])}
            {ui.way_back()}
        </>
    };
    ui.table(
        "table tuition",
        ui.board(source, ui.mailbox.map(Msg::Input), None, Html::default()),
        panel,
    )
}

fn nothing(practice: &Practice, ui: &Ui<Msg>) -> Html {
    match practice.theme {
        _ if practice.is_making() => {
            group("waiting", [ui.text("quiet", ui.t(t::PRACTICE_FINDING))])
        }
        Theme::Mistakes if !practice.has_failed => {
            let puzzles = ui.link(ui.t(t::PRACTICE_MIXED), Route::puzzle(Theme::Mixed));
            ui.empty(
                Icon::Practice,
                t::PRACTICE_MISTAKES,
                t::PRACTICE_NO_MISTAKES,
                puzzles.primary().into(),
            )
        }
        theme => {
            let again = ui.button(t::ACTION_TRY_AGAIN, ui.on(|| Msg::Next));
            ui.empty(Icon::Practice, describe(theme).0, t::PRACTICE_NONE, again.into())
        }
    }
}
