//! Learn's front page: where the player is in the course, the ways to practise, and every lesson.

use saolei_app::activities::learn::course::{self, CHAPTERS, Chapter, Lesson};
use saolei_app::activities::learn::puzzles::describe;
use saolei_app::route::{Learning, Route, Theme};
use saolei_app::stored::learning::Achievements;
use saolei_app::text::{Key, Phrase, t};
use yew::prelude::*;

use crate::ui::{Icon, Page, card, group};

pub fn view(page: &Page) -> Html {
    let achieved = page.shared.io.storage.achievements();
    let themes =
        Theme::RATED.map(|theme| page.link(page.t(describe(theme).0), Route::puzzle(theme)).into());
    let body = html! {
        <>
            {onward(&achieved, page)}
            {page.subheading(page.t(t::LEARN_PRACTISE))}
            {ways(&achieved, page)}
            {group("themes", [page.text("quiet", page.t(t::LEARN_BY_THEME)), group("chips", themes)])}
            {page.subheading(page.t(t::LEARN_COURSE))}
            <div class="chapters">{for CHAPTERS.iter().map(|each| chapter(each, &achieved, page))}</div>
        </>
    };
    page.sheet(t::PLACE_LEARN, body)
}

/// The one next step.
fn onward(achieved: &Achievements, page: &Page) -> Html {
    let all = course::lessons().count();
    let done = course::lessons().filter(|lesson| lesson.next_board(achieved).is_none()).count();
    let (title, text, step): (Phrase, _, _) = match course::next_lesson(achieved) {
        Some(lesson) if lesson.done(achieved).all(|is_done| !is_done) && done == 0 => (
            t::LEARN_OFFER.into(),
            t::LEARN_ABOUT,
            page.link(page.t(t::LEARN_START), Route::lesson(lesson.topic)),
        ),
        Some(lesson) => (
            t::lesson_next(lesson.title),
            t::LEARN_ABOUT,
            page.link(page.t(t::LESSON_CONTINUE), Route::lesson(lesson.topic)),
        ),
        None => (
            t::LEARN_FINISHED.into(),
            t::LEARN_FINISHED_TEXT,
            page.link(page.t(t::LEARN_TO_DAILY), Route::Daily),
        ),
    };
    let tally = page.say(t::learn_tally(done, all));
    let progress = html! {
        <p id="course-progress" class="quiet">
            <progress max={all.to_string()} value={done.to_string()} aria-hidden="true" />{tally}
        </p>
    };
    let words = [page.subheading(page.say(title)), page.text("quiet", page.t(text)), progress];
    card("card banner onward", [group("", words), step.primary().into()])
}

fn ways(achieved: &Achievements, page: &Page) -> Html {
    let way = |icon: Icon, title: Key, text: Key, figure: Option<Phrase>, route| {
        let inside = html! {
            <>
                <b class={icon.class()}>{page.t(title)}</b>
                <span>{page.t(text)}</span>
                if let Some(figure) = figure { <strong>{page.say(figure)}</strong> }
            </>
        };
        page.link(AttrValue::default(), route).class("choice").showing(inside).into()
    };
    let due = achieved.due(page.shared.io.platform.today()).count();
    let rating = (achieved.rating.tries > 0).then(|| t::practice_rating(achieved.rating.points));
    let rush = (achieved.rush > 0).then(|| t::rush_best(achieved.rush));
    let due = (due > 0).then(|| t::practice_due(due));
    let (mixed, mistakes) = (Route::puzzle(Theme::Mixed), Route::puzzle(Theme::Mistakes));
    let [to_rush, gallery] = [Learning::Rush, Learning::Patterns].map(Route::Learning);
    group(
        "choices ways",
        [
            way(Icon::Practice, t::PRACTICE_MIXED, t::PRACTICE_MIXED_ABOUT, rating, mixed),
            way(Icon::History, t::RUSH_TITLE, t::RUSH_SHORT, rush, to_rush),
            way(Icon::Undo, t::PRACTICE_MISTAKES, t::PRACTICE_MISTAKES_ABOUT, due, mistakes),
            way(Icon::Board, t::PATTERNS_TITLE, t::PATTERNS_SHORT, None, gallery),
        ],
    )
}

fn chapter(chapter: &Chapter, achieved: &Achievements, page: &Page) -> Html {
    let row = |lesson: &Lesson| {
        let (done, all) =
            (lesson.done(achieved).filter(|&done| done).count(), lesson.exercises.len());
        let inside = html! {
            <>
                <i class={(done == all).then_some("i-done")} aria-hidden="true">
                    if done < all { {lesson.topic as usize + 1} }
                </i>
                <span>{page.t(lesson.title)}</span>
                <span class="unseen">{page.say(t::lesson_boards_done(done, all))}</span>
                {super::lesson::pips(lesson.done(achieved), None)}
            </>
        };
        html! { <li>{page.link(AttrValue::default(), Route::lesson(lesson.topic)).showing(inside)}</li> }
    };
    card(
        "card chapter",
        [
            html! { <h3>{page.t(chapter.title)}</h3> },
            html! { <ul>{for chapter.lessons.iter().map(row)}</ul> },
        ],
    )
}
