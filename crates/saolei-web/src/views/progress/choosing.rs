//! The controls and the words that Statistics, Records and Trends have in common.

use saolei_api::text::fixed;
use saolei_app::activities::progress::address::{self, Choice};
use saolei_app::activities::progress::{Msg, Progress, naming};
use saolei_app::context::{Intent, Mailbox};
use saolei_app::history::trends::Scope;
use saolei_app::labels;
use saolei_app::record::{Category, Kind, Measure, Target};
use saolei_app::route::{Route, Tab};
use saolei_app::text::{Key, Phrase, t};
use saolei_rules::Level;
use yew::prelude::*;

use crate::ui::{Button, Icon, Ui, group};
use crate::views::style;

/// Shows what `change` makes of `choice` with a control's value.
pub fn changer<T: 'static>(
    choice: Choice,
    tab: Tab,
    ui: &Ui<Msg>,
    change: fn(&mut Choice, T),
) -> Mailbox<T> {
    ui.shared.io.shell.map(move |value| {
        let mut choice = choice;
        change(&mut choice, value);
        Intent::Redirect(choice.route(tab))
    })
}

/// The level and the mode.
pub fn category(progress: &Progress, choice: Choice, tab: Tab, ui: &Ui<Msg>) -> Html {
    let (levels, modes) = progress.categories(choice.category, ui.shared);
    let level_names =
        |level: &Level| (address::of_level(*level).into(), ui.say(labels::level(*level)));
    let mode_names =
        |mode: &Category| (address::of_mode(*mode).into(), ui.say(labels::mode(*mode)));
    let set_level = changer(choice, tab, ui, |choice, level| match choice.category.target {
        // A range of 3BV means nothing at another level.
        Some(Target::Bbbv(..)) => choice.category = Category::new(level, Kind::Classic),
        _ => choice.category.level = level,
    });
    let set_mode = changer(choice, tab, ui, |choice, mode| choice.category = mode);
    html! {
        <>
            {ui.select(t::LEVEL_LABEL, levels, level_names, &choice.category.level, set_level)}
            {ui.select(t::MODE_LABEL, modes, mode_names, &choice.category, set_mode)}
        </>
    }
}

pub fn style_of(choice: Choice, tab: Tab, ui: &Ui<Msg>) -> Html {
    style::select(
        choice.scope.style,
        changer(choice, tab, ui, |choice, style| choice.scope = Scope { style, ..choice.scope }),
        ui,
    )
}

/// A value with its unit.
pub fn unit(measure: Measure) -> fn(f64) -> Phrase {
    match measure {
        Measure::Time => |value| t::unit_seconds(fixed(value, 3)),
        Measure::Speed => |value| t::unit_speed(fixed(value, 2)),
        Measure::Ioe => |value| t::unit_ioe(fixed(value, 2)),
        Measure::Stnb => |value| t::unit_stnb(fixed(value, 2)),
    }
}

/// Says what will be here, and offers the ways to get it: to play, to import, or to claim a name.
pub fn empty(progress: &Progress, icon: Icon, title: Key, text: Key, ui: &Ui<Msg>) -> Html {
    let has_unclaimed = || {
        progress
            .naming()
            .all(ui.shared)
            .iter()
            .any(|name| !ui.shared.settings.own_names.contains(&name.key))
    };
    let claim = has_unclaimed().then(|| names_button(ui).into());
    let steps = [
        ui.link(ui.t(t::STATISTICS_START), Route::Play).primary().into(),
        claim.unwrap_or_else(|| {
            ui.picker(t::HISTORY_IMPORT, |button| button, ui.mailbox.map(Msg::Import))
        }),
    ];
    ui.empty(icon, title, text, group("buttons", steps))
}

pub fn names_button(ui: &Ui<Msg>) -> Button {
    ui.button(t::NAMES_OPEN, ui.on(|| Msg::Naming(naming::Msg::Open)))
}
