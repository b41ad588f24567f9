//! The options. Each takes effect at once.

use saolei_app::dialogs::Msg;
use saolei_app::live::COUNTERS;
use saolei_app::settings::{AUTOMATIC, Look, Setting, Settings};
use saolei_app::text::{Key, t};
use saolei_rules::FirstClick;
use yew::prelude::*;

use crate::ui::{Ui, typed, with_value};

/// In CSS pixels, where 0 fits the window.
const CELL_SIZES: [u32; 7] = [0, 16, 20, 24, 28, 32, 40];

fn beginner(ui: &Ui<Msg>) -> Html {
    let names = |&is_small: &bool| match is_small {
        true => ("8x8".into(), ui.t(t::OPTIONS_BEGINNER_SMALL)),
        false => ("9x9".into(), ui.t(t::OPTIONS_BEGINNER_LARGE)),
    };
    let set = ui.setter(|all, is_small| all.small_beginner = is_small);
    ui.select(t::OPTIONS_BEGINNER, [false, true], names, &ui.shared.settings.small_beginner, set)
}

fn counters(ui: &Ui<Msg>) -> Html {
    let set = ui.setter(|all, (bit, on): (u32, bool)| {
        all.counters = all.counters & !bit | if on { bit } else { 0 }
    });
    let counter = |(bit, name, _)| {
        ui.checkbox(
            ui.t(name),
            ui.shared.settings.counters & bit != 0,
            set.map(move |on| (bit, on)),
        )
    };
    html! {
        <div class="counters" role="group" aria-label={ui.t(t::LIVE_CHOOSE)}>
            {for COUNTERS.map(counter)}{ui.text("quiet", ui.t(t::LIVE_FAIR))}
        </div>
    }
}

pub fn view(ui: &Ui<Msg>) -> Html {
    let now = &ui.shared.settings;
    let row = |label: Key, control: Html| html! { <label class="option"><span>{ui.t(label)}</span>{control}</label> };
    let section = |title: Key| html! { <h3>{ui.t(title)}</h3> };
    let check = |label, is_on, set: fn(&mut Settings, bool)| {
        ui.checkbox(ui.t(label), is_on, ui.setter(set))
    };

    let rule_names = |rule: &FirstClick| {
        (
            rule.write().into(),
            ui.t(if *rule == FirstClick::Safe { t::OPTIONS_SAFE } else { t::OPTIONS_OPENING }),
        )
    };
    let rules = [FirstClick::Opening, FirstClick::Safe];
    let first_click = ui.select(
        t::OPTIONS_FIRST_CLICK,
        rules,
        rule_names,
        &now.first_click,
        ui.setter(|all, rule| all.first_click = rule),
    );

    let languages = ui.languages();
    let language_names = |code: &String| {
        let name = languages
            .iter()
            .find(|language| language.code() == *code)
            .map(|language| language.name().into());
        (code.clone().into(), name.unwrap_or_else(|| ui.t(t::OPTIONS_AUTO)))
    };
    let codes =
        [AUTOMATIC.to_owned()].into_iter().chain(languages.iter().map(|language| language.code()));
    let language = ui.select(
        t::OPTIONS_LANGUAGE,
        codes,
        language_names,
        &now.language,
        ui.setter(|all, code| all.language = code),
    );

    let look_names = |look: &Look| {
        let name = match look {
            Look::Classic => t::LOOK_CLASSIC,
            Look::GlossyBlue => t::LOOK_GLOSSY_BLUE,
            Look::GlossyGreen => t::LOOK_GLOSSY_GREEN,
            Look::Dark => t::LOOK_DARK,
        };
        (look.write().into(), ui.t(name))
    };
    let looks = [Look::Classic, Look::GlossyBlue, Look::GlossyGreen, Look::Dark];
    let look = ui.select(
        t::OPTIONS_LOOK,
        looks,
        look_names,
        &now.look,
        ui.setter(|all, look| all.look = look),
    );

    let size_names = |size: &u32| {
        (size.write().into(), if *size == 0 { ui.t(t::OPTIONS_FIT) } else { ui.say(*size) })
    };
    let cell_size = ui.select(
        t::OPTIONS_CELL_SIZE,
        CELL_SIZES,
        size_names,
        &now.cell_size,
        ui.setter(|all, size| all.cell_size = size),
    );

    let on_input = |set: fn(&mut Settings, String)| {
        let set = ui.setter(set);
        Callback::from(move |event: InputEvent| set.send(typed(&event)))
    };
    let slider = html! { <input type="range" min="150" max="1000" step="50" oninput={on_input(|all, ms| all.hold_ms = ms.parse().unwrap_or(all.hold_ms))} /> };
    let hold = html! { <><small>{ui.say(t::options_hold_value(now.hold_ms))}</small>{with_value(slider, &now.hold_ms.write())}</> };
    let player = html! { <input maxlength="60" autocomplete="off" value={now.player.clone()} oninput={on_input(|all, name| all.player = name)} /> };

    Html::from_iter([
        section(t::OPTIONS_GAME),
        row(t::OPTIONS_FIRST_CLICK, first_click),
        check(t::OPTIONS_QUESTION_MARKS, now.question_marks, |all, on| all.question_marks = on),
        check(t::OPTIONS_SHOW_CLOCK, now.show_clock, |all, on| all.show_clock = on),
        check(t::OPTIONS_WARN_BEFORE_HELP, now.warn_before_help, |all, on| {
            all.warn_before_help = on
        }),
        row(t::OPTIONS_HOLD, hold),
        row(t::OPTIONS_PLAYER, player),
        section(t::OPTIONS_SPEED),
        row(t::OPTIONS_BEGINNER, beginner(ui)),
        check(t::OPTIONS_SINGLE_CLICK_CHORD, now.single_click_chord, |all, on| {
            all.single_click_chord = on
        }),
        check(t::OPTIONS_DOUBLE_CLICK_CHORD, now.double_click_chord, |all, on| {
            all.double_click_chord = on
        }),
        check(t::OPTIONS_RESTART_ON_LOSS, now.restart_on_loss, |all, on| all.restart_on_loss = on),
        check(t::OPTIONS_LIVE_FIGURES, now.live_figures, |all, on| all.live_figures = on),
        html! { if now.live_figures { {counters(ui)} } },
        section(t::OPTIONS_APPEARANCE),
        row(t::OPTIONS_LANGUAGE, language),
        row(t::OPTIONS_LOOK, look),
        row(t::OPTIONS_CELL_SIZE, cell_size),
        check(t::OPTIONS_FLOWERS, now.flowers, |all, on| all.flowers = on),
        check(t::OPTIONS_ANIMATIONS, now.animations, |all, on| all.animations = on),
        check(t::OPTIONS_SOUND, now.sound, |all, on| all.sound = on),
    ])
}
