//! Learn: the kinds of puzzle, and one puzzle.

use saolei_api::Grade;
use saolei_app::activities::learn::{Learn, Msg, describe};
use saolei_app::context::Popup;
use saolei_app::route::{Route, Theme};
use saolei_app::text::t;
use saolei_rules::Tile::{self, Covered, Exploded, Flag, Open};
use yew::prelude::*;

use crate::board::{Source, tile_class};
use crate::ui::{Icon, Ui, card, group};

pub fn view(learn: &Learn, ui: &Ui<Msg>, source: Source) -> Html {
    let Some(theme) = learn.theme() else { return list(ui) };
    let all = || ui.link(ui.t(t::PRACTICE_ALL), Route::Learn);
    let Some(shown) = learn.card(ui.shared) else {
        let body = match theme {
            _ if learn.is_making() => {
                group("waiting", [ui.text("quiet", ui.t(t::PRACTICE_FINDING))])
            }
            Theme::Mistakes => ui.empty(
                Icon::Practice,
                t::PRACTICE_MISTAKES,
                t::PRACTICE_NO_MISTAKES,
                all().primary().into(),
            ),
            Theme::Graded(_) => ui.empty(
                Icon::Practice,
                describe(theme).0,
                t::PRACTICE_NONE,
                ui.button(t::ACTION_TRY_AGAIN, ui.on(|| Msg::Next)).into(),
            ),
        };
        return ui.sheet(t::PLACE_LEARN, body);
    };
    let streak = html! { <p id="practice-streak" class="quiet">{ui.say(t::practice_streak(learn.streak()))}</p> };
    let next = [
        ui.button(t::PRACTICE_NEXT, ui.on(|| Msg::Next)).primary().into(),
        ui.button(t::PRACTICE_SOLUTION, ui.on(|| Msg::Explain)).into(),
    ];
    let themes = Theme::ALL.map(|each| {
        ui.link(ui.t(describe(each).0), Route::Puzzle(each, None)).current(each == theme).into()
    });
    let panel = html! {
        <>
            {group("head", [ui.heading("", ui.t(t::PLACE_LEARN)), streak])}
            {card("card", [group("buttons", next)])}
            {ui.coach(Some(shown), true, &ui.mailbox.map(Msg::Coach), Html::default())}
            {card("card", [group("chips", themes)])}
            {ui.way_back()}
        </>
    };
    ui.table("table", ui.board(source, ui.mailbox.map(Msg::Input), None, Html::default()), panel)
}

/// A corner of a board that suggests the theme.
fn picture(theme: Theme) -> [Tile; 8] {
    match theme {
        Theme::Graded(Grade::Easy) => {
            [Open(1), Flag, Covered, Covered, Open(1), Open(1), Open(1), Covered]
        }
        Theme::Graded(Grade::Medium) => {
            [Covered, Covered, Covered, Covered, Open(1), Open(1), Open(2), Covered]
        }
        Theme::Graded(Grade::Hard) => {
            [Covered, Covered, Covered, Covered, Open(1), Open(2), Open(2), Open(1)]
        }
        Theme::Graded(Grade::Expert) => {
            [Covered, Covered, Open(2), Flag, Covered, Covered, Open(2), Open(1)]
        }
        Theme::Mistakes => {
            [Covered, Exploded, Covered, Covered, Open(1), Open(1), Open(2), Covered]
        }
    }
}

fn list(ui: &Ui<Msg>) -> Html {
    let choice = |theme| {
        let (name, task) = describe(theme);
        let task = if theme == Theme::Mistakes { t::PRACTICE_MISTAKES_ABOUT } else { task };
        let tiles = picture(theme).map(|tile| html! { <i class={tile_class(tile)} /> });
        let inside =
            html! { <>{group("sample", tiles)}<b>{ui.t(name)}</b><span>{ui.t(task)}</span></> };
        ui.link(AttrValue::default(), Route::Puzzle(theme, None))
            .class("choice")
            .showing(inside)
            .into()
    };
    let rules = card(
        "card banner",
        [
            group(
                "",
                [ui.subheading(ui.t(t::LEARN_RULES)), ui.text("quiet", ui.t(t::LEARN_RULES_TEXT))],
            ),
            ui.button(t::HELP_TITLE, ui.open(Popup::Help)).primary().into(),
        ],
    );
    ui.sheet(t::PLACE_LEARN, html! { <>{ui.text("about", ui.t(t::LEARN_ABOUT))}{rules}{group("choices", Theme::ALL.map(choice))}</> })
}
