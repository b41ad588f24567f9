//! The gallery: each pattern in a picture and a sentence, with the way to its lesson.

use saolei_app::activities::learn::course::{Lesson, PATTERNS};
use saolei_app::route::Route;
use saolei_app::text::t;
use yew::prelude::*;

use super::diagram;
use crate::ui::{Icon, Page, card, group};

pub fn view(page: &Page) -> Html {
    let pattern = |topic| {
        let lesson = Lesson::on(topic);
        let link = page.link(page.say(t::patterns_lesson(lesson.title)), Route::lesson(topic));
        card(
            "card pattern",
            [
                page.subheading(page.t(lesson.title)),
                diagram::view(&lesson.exercises[0], page),
                page.text("", page.t(lesson.rule)),
                link.icon(Icon::Practice).into(),
            ],
        )
    };
    let about = page.text("about", page.t(t::PATTERNS_ABOUT));
    super::sheet(
        page,
        t::PATTERNS_TITLE,
        html! { <>{about}{group("choices", PATTERNS.map(pattern))}</> },
    )
}
