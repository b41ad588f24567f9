//! A lesson's board as a still picture, with its answers drawn in.

use saolei_api::Mark;
use saolei_app::activities::learn::course::{Drawing, Exercise, Goal};
use saolei_app::text::t;
use saolei_rules::Cell;
use yew::prelude::*;

use crate::board::tile_class;
use crate::ui::Page;

pub fn view(exercise: &Exercise, page: &Page) -> Html {
    let Drawing { game, rings, targets, .. } = Drawing::new(exercise.rows);
    let (mines, safe): (Vec<Cell>, _) =
        targets.iter().partition(|&&cell| game.minefield().is_mine(cell));
    let marks: &[(Mark, &str, &[Cell])] = match exercise.goal {
        Goal::FiftyFifty => &[(Mark::Shaded, "mark mark-shaded", &targets)],
        _ => &[
            (Mark::Clue, "mark mark-clue", &rings),
            (Mark::Safe, "mark mark-safe", &safe),
            (Mark::Mine, "mark mark-mine", &mines),
        ],
    };
    let cell = |cell| {
        let mark = marks.iter().find(|mark| mark.2.contains(&cell)).map(|mark| mark.1);
        html! { <i class={classes!(tile_class(game.tile(cell)), mark)} /> }
    };
    let (size, words) = (game.size(), &page.shared.words);
    let drawn = Vec::from_iter(marks.iter().map(|mark| (mark.0, mark.2)));
    let step =
        words.coach().remark(words.say(&t::patterns_picture(size.width(), size.height())), &drawn);
    html! {
        <div class={classes!("sample", "diagram", format!("across-{}", size.width()))} role="img" aria-label={[step.text, step.places].join(" ")}>
            {for size.cells().map(cell)}
        </div>
    }
}
