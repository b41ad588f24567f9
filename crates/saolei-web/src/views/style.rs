//! The choice between games with flags and without, which several tabs of Progress have.

use saolei_app::context::Mailbox;
use saolei_app::record::Style;
use saolei_app::text::{Key, t};
use yew::prelude::*;

use crate::ui::Page;

pub fn label(style: Style) -> Key {
    match style {
        Style::Flagging => t::STYLE_FLAGGING,
        Style::NoFlag => t::STYLE_NO_FLAG,
    }
}

pub fn select(chosen: Option<Style>, choose: Mailbox<Option<Style>>, ui: &Page) -> Html {
    let names = |style: &Option<Style>| {
        (style.map_or("all", Style::name).into(), ui.t(style.map_or(t::STYLE_ANY, label)))
    };
    let all = [None].into_iter().chain(Style::ALL.map(Some));
    ui.select(t::STYLE_LABEL, all, names, &chosen, choose)
}
