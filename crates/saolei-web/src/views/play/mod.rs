//! Play: a desk, with the choice of level and mode.

use saolei_api::Grade;
use saolei_app::activities::play::{Msg, Play};
use saolei_app::context::{Intent, News, Popup};
use saolei_app::labels;
use saolei_app::record::{Help, Mode, Tier};
use saolei_app::route::{Route, Topic};
use saolei_app::settings::{EFFICIENCIES, Setting};
use saolei_app::stored::Slot;
use saolei_app::table::{self, desk};
use saolei_app::text::t;
use saolei_rules::{Level, Status};
use yew::prelude::*;

use super::table::{Surround, view as desk_view};
use crate::board::Source;
use crate::ui::{Button, Icon, Ui, card, group};

pub fn view(play: &Play, ui: &Ui<Msg>, source: Source) -> Html {
    let Some(desk) = play.desks().shown() else { return Html::default() };
    let slot = desk.slot();
    let at_desk = ui.part(move |message| Msg::Desk((slot, message)));
    let table = desk.table();
    let level = table.filter(|_| slot == Slot::Ordinary).map(|table| table.session().facts().level);
    let is_playing = table.is_some_and(|table| table.session().status() == Status::Playing);
    let ask = |label, icon, help| {
        Html::from(
            ui.button(label, at_desk.on(move || desk::Msg::Current(table::Msg::Ask(help))))
                .icon(icon),
        )
    };
    let links = match is_playing {
        true => [
            ask(t::ACTION_WATCH, Icon::Robot, Help::Solver),
            ask(t::ACTION_ANALYSE, Icon::Analysis, Help::Analysis),
        ],
        false => [
            ui.button(t::ACTION_WATCH, ui.ask(|| Intent::Tell(News::WatchSolver)))
                .icon(Icon::Robot)
                .into(),
            ui.button(t::OPEN_TITLE, ui.open(Popup::Open)).icon(Icon::Open).into(),
        ],
    };
    let setup = if is_playing { "card setup playing" } else { "card setup" };
    let more = html! {
        <>
            if slot != Slot::Ordinary && desk.aside().is_none() { {ui.way_back()} }
            {card(setup, [levels(level.map(Tier::of), ui), modes(play.mode(ui.shared), level, ui), group("links list", links)])}
        </>
    };
    let again = ui.button(t::ACTION_AGAIN, ui.ask(|| Intent::Tell(News::NewGame(None))));
    let is_offered = ui.shared.settings.offer_lessons && !is_playing && desk.aside().is_none();
    let offer = html! { if is_offered { {first_lesson(ui)} } };
    desk_view(
        desk,
        &at_desk,
        source,
        Surround { heading: ui.heading("unseen", ui.t(t::PLACE_PLAY)), again, offer, more },
    )
}

/// For a newcomer, between games.
fn first_lesson(ui: &Ui<Msg>) -> Html {
    let set = ui.setter(|settings, ()| settings.offer_lessons = false);
    card(
        "card invitation",
        [
            ui.text("quiet", ui.t(t::LEARN_OFFER_TEXT)),
            ui.link(ui.t(t::LEARN_OFFER), Route::lesson(Topic::Numbers)).primary().into(),
            ui.button(t::LEARN_DECLINE, (move |_| set.send(())).into()).only(Icon::Close).into(),
        ],
    )
}

fn levels(in_hand: Option<Tier>, ui: &Ui<Msg>) -> Html {
    let button =
        |tier, action| ui.button(labels::tier(tier), action).pressed(in_hand == Some(tier));
    let standard = ui.shared.settings.levels().map(|level| {
        button(Tier::of(level), ui.ask(move || Intent::Tell(News::NewGame(Some(level)))))
    });
    html! {
        <div class="levels segments" role="group" aria-label={ui.t(t::LEVEL_LABEL)}>
            {for standard}
            {button(Tier::Custom, ui.open(Popup::Custom))}
        </div>
    }
}

fn modes(in_hand: Mode, level: Option<Level>, ui: &Ui<Msg>) -> Html {
    let settings = &ui.shared.settings;
    let switch = |mode, label, meaning, id, beside: Html| {
        let switch =
            ui.button(label, ui.on(move || Msg::ToggleMode(mode))).switch(in_hand == mode, id);
        group("mode", [switch.into(), beside, html! { <small {id}>{ui.t(meaning)}</small> }])
    };
    let grades = (in_hand == Mode::NoGuess).then(|| {
        let names = |grade: &Option<Grade>| (grade.write().into(), ui.t(labels::grade(*grade)));
        let all = [None].into_iter().chain(Grade::ALL.map(Some));
        ui.select(
            t::GRADE_LABEL,
            all,
            names,
            &settings.grade,
            ui.setter(|settings, grade| settings.grade = grade),
        )
    });
    let targets = (in_hand == Mode::Efficiency).then(|| {
        let names =
            |percent: &u32| (percent.write().into(), ui.say(t::efficiency_at_least(*percent)));
        let set = ui.setter(|settings, percent| settings.efficiency = percent);
        ui.select(t::EFFICIENCY_TARGET, EFFICIENCIES, names, &settings.efficiency, set)
    });
    let range = (in_hand == Mode::Bbbv).then(|| {
        let level = level.unwrap_or(settings.level);
        let [least, most] = settings.bbbv_range(level);
        let change = Button::new(ui.say(t::bbbv_change(least, most)), ui.open(Popup::Range(level)));
        change.showing(format!("{least}–{most}").into()).into()
    });
    group(
        "modes",
        [
            ui.text("quiet", ui.t(t::MODE_EXCLUSIVE)),
            switch(
                Mode::NoGuess,
                t::MODE_NO_GUESS,
                t::MODE_NO_GUESS_MEANS,
                "no-guess-means",
                grades.unwrap_or_default(),
            ),
            switch(Mode::Fair, t::MODE_FAIR, t::MODE_FAIR_MEANS, "fair-means", Html::default()),
            switch(
                Mode::Efficiency,
                t::EFFICIENCY_MODE,
                t::EFFICIENCY_MEANS,
                "efficiency-means",
                targets.unwrap_or_default(),
            ),
            switch(
                Mode::Bbbv,
                t::BBBV_MODE,
                t::BBBV_MEANS,
                "bbbv-means",
                range.unwrap_or_default(),
            ),
        ],
    )
}
