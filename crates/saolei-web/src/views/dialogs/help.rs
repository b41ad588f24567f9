//! How to play, with a small board to try it on.

use saolei_app::dialogs::Msg;
use saolei_app::text::{Key, t};
use yew::prelude::*;

use crate::board::Source;
use crate::ui::{Ui, group};

const POINTERS: [(&str, Key, &[Key]); 2] = [
    ("", t::HELP_MOUSE, &[t::HELP_MOUSE_TEXT]),
    ("for-touch", t::HELP_TOUCH, &[t::HELP_TOUCH_TEXT]),
];

const SECTIONS: [(&str, Key, &[Key]); 4] = [
    ("", t::HELP_MODES, &[t::HELP_NO_GUESS, t::HELP_FAIR]),
    ("", t::HELP_COACH, &[t::HELP_COACH_TEXT]),
    ("across", t::HELP_COUNTS, &[t::HELP_COUNTS_YES, t::HELP_COUNTS_NO, t::HELP_COUNTS_LEAVING]),
    ("across", t::HELP_FIGURES, &[t::HELP_FIGURES_TEXT]),
];

/// The space bar, whose name is a word.
const SPACE: &str = "␣";

const KEYS: [(&str, Key); 13] = [
    ("← ↑ ↓ →", t::HELP_MOVE),
    ("Enter ␣", t::HELP_OPEN),
    ("F", t::TOUCH_FLAG),
    ("F2 N", t::ACTION_NEW),
    ("1 2 3", t::LEVEL_LABEL),
    ("R", t::ACTION_RETRY),
    ("P", t::ACTION_PAUSE),
    ("H", t::ACTION_HINT),
    ("O", t::ACTION_ODDS),
    ("U", t::ACTION_UNDO),
    ("+ − 0", t::ZOOM_LABEL),
    ("F4", t::STATISTICS_TITLE),
    ("F1 ?", t::HELP_TITLE),
];

pub fn view(ui: &Ui<Msg>, example: Source) -> Html {
    let board = ui.board(
        example,
        ui.mailbox.map(Msg::Example),
        Some((t::HELP_RESTART, ui.on(|| Msg::RestartExample))),
        Html::default(),
    );
    let section = |(class, title, texts): (&'static str, Key, &[Key])| {
        html! { <section {class}><h3>{ui.t(title)}</h3>{for texts.iter().map(|&text| ui.text("", ui.t(text)))}</section> }
    };
    let shortcut = |(keys, meaning): (&'static str, Key)| {
        let key = |key| html! { <kbd>{if key == SPACE { ui.t(t::HELP_SPACE) } else { AttrValue::Static(key) }}</kbd> };
        html! { <div><dt>{for keys.split(' ').map(key)}</dt><dd>{ui.t(meaning)}</dd></div> }
    };
    html! {
        <>
            {group("lesson", [group("", [ui.text("", ui.t(t::HELP_GOAL)), ui.text("quiet", ui.t(t::HELP_TRY))]), group("example", [board])])}
            {group("columns", POINTERS.map(section))}
            <h3>{ui.t(t::HELP_KEYS)}</h3>
            <dl class="keys">{for KEYS.map(shortcut)}</dl>
            {group("columns", SECTIONS.map(section))}
            {ui.text("quiet", ui.t(t::HELP_PRIVACY))}
        </>
    }
}
