//! Analyse: a board to draw on, with its odds.

use saolei_app::activities::analysis::{Analysis, Msg};
use saolei_app::context::Popup;
use saolei_app::input::Field;
use saolei_app::labels;
use saolei_app::text::t;
use saolei_rules::Tile;
use yew::prelude::*;

use crate::board::{Source, tile_class};
use crate::ui::{Button, Icon, Ui, card, group, typed, with_value};

pub fn view(analysis: &Analysis, ui: &Ui<Msg>, source: Source) -> Html {
    let brush = |tile| {
        let button = Button::new(ui.say(labels::tile(tile)), ui.on(move || Msg::Brush(tile)));
        button.pressed(analysis.brush() == tile).showing(html! { <i class={tile_class(tile)} /> })
    };
    let brushes = html! {
        <div class="brushes" role="group" aria-label={ui.t(t::ANALYSE_BRUSH)}>
            {for [Tile::Covered, Tile::Flag].into_iter().chain((0..=8).map(Tile::Open)).map(brush)}
        </div>
    };
    let field = |field: Field| {
        let input = html! { <input inputmode="numeric" autocomplete="off" onchange={ui.hear(move |event| Msg::Resize(field, typed(&event)))} /> };
        html! { <label><span>{ui.t(field.label())}</span>{with_value(input, &field.of(analysis.position().level()).to_string())}</label> }
    };
    let link = |label, icon, action| Html::from(ui.button(label, action).icon(icon));
    let links = group(
        "links",
        [
            link(t::ANALYSE_EXPLAIN, Icon::Hint, ui.on(|| Msg::Explain)),
            link(t::ANALYSE_OPEN, Icon::Open, ui.open(Popup::Open)),
            link(t::ANALYSE_SAVE, Icon::Download, ui.on(|| Msg::Save)),
            link(t::ANALYSE_CLEAR, Icon::Close, ui.on(|| Msg::Clear)),
        ],
    );
    let coach = match analysis.is_withheld() {
        true => ui.warning(
            t::STAKE_POSITION,
            ui.button(t::WARNING_ANALYSIS, ui.on(|| Msg::Insist)).primary().into(),
        ),
        false => {
            let shown = analysis.card(ui.shared);
            let is_proving = shown.as_ref().is_some_and(|card| card.count() > 1);
            ui.coach(shown, is_proving, &ui.mailbox.map(Msg::Coach), Html::default())
        }
    };
    let panel = html! {
        <>
            {group("head", [ui.heading("", ui.t(t::PLACE_ANALYSE)), ui.text("quiet", ui.t(t::ANALYSE_ABOUT))])}
            {card("card", [brushes])}
            {coach}
            {card("card", [group("fields", Field::ALL.map(field)), links])}
            {ui.way_back()}
        </>
    };
    ui.table(
        "table analysis",
        ui.board(source, ui.mailbox.map(Msg::Input), None, Html::default()),
        panel,
    )
}
