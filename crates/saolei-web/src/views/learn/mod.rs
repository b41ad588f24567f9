//! Learn: its front page, a lesson, the patterns, and puzzles.

mod diagram;
mod home;
mod lesson;
mod patterns;
mod puzzles;
mod rush;

use saolei_app::activities::learn::{Learn, Msg, Screen};
use saolei_app::route::Route;
use saolei_app::text::{Key, t};
use yew::prelude::*;

use crate::board::Source;
use crate::ui::{Icon, Page, Ui, group};

pub fn view(learn: &Learn, ui: &Ui<Msg>, source: Source) -> Html {
    match learn.screen() {
        Screen::None | Screen::Home => home::view(ui),
        Screen::Patterns => patterns::view(ui),
        Screen::Lesson(sitting) => lesson::view(sitting, &ui.part(Msg::Lesson), source),
        Screen::Practice(practice) => puzzles::view(practice, &ui.part(Msg::Practice), source),
        Screen::Rush(rush) => rush::view(rush, &ui.part(Msg::Rush), source),
    }
}

/// A screen without a board.
fn sheet(page: &Page, title: Key, body: Html) -> Html {
    let top = group("sheet-head", [head(page, title, Html::default()), page.way_back()]);
    group("sheet", [top, body, page.notice.clone()])
}

/// The top of a panel: the way up to Learn, a title, and something beside it.
fn head(page: &Page, title: Key, beside: Html) -> Html {
    let up = page.link(page.t(t::LEARN_ALL), Route::Learn).only(Icon::Left);
    group("head learning", [up.into(), page.heading("", page.t(title)), beside])
}
