//! The best guesses, side by side, so that what sets one apart can be seen.

use saolei_api::Candidate;
use saolei_api::text::chance;
use saolei_app::activities::analysis::{Analysis, Msg};
use saolei_app::text::{Key, t};
use yew::prelude::*;

use crate::ui::{Button, Ui};

/// A chance of which more is better, if it is known.
type Figure = fn(&Candidate) -> Option<f64>;

const COLUMNS: [(Key, Figure); 4] = [
    (t::ANALYSE_GUESS_SAFE, |guess| Some(1.0 - guess.mine_odds)),
    (t::ANALYSE_GUESS_PROGRESS, |guess| guess.progress),
    (t::ANALYSE_GUESS_OPENING, |guess| guess.opening),
    (t::ANALYSE_GUESS_WIN, |guess| guess.win_chance),
];

pub fn view(analysis: &Analysis, ui: &Ui<Msg>) -> Html {
    let guesses = analysis.adviser().guesses();
    let Some(first) = guesses.first() else { return Html::default() };
    let best = |figure: Figure| guesses.iter().filter_map(figure).fold(0.0, f64::max);
    let columns = Vec::from_iter(COLUMNS.into_iter().filter(|column| best(column.1) > 0.0));
    let shown = |guess: &Candidate, figure: Figure| figure(guess).map_or("–".into(), chance);
    let is_even =
        |figure: Figure| guesses.iter().all(|it| shown(it, figure) == shown(first, figure));
    let row = |guess: &Candidate| {
        let cell = guess.cell;
        let choose = Button::new(
            ui.say(t::analyse_cell(cell.y + 1, cell.x + 1)),
            ui.on(move || Msg::Choose(cell)),
        );
        let figure = |&(_, figure): &(Key, Figure)| {
            let text = shown(guess, figure);
            let leads = !is_even(figure) && text == chance(best(figure));
            html! { <td>if leads { <b>{text}</b> } else { {text} }</td> }
        };
        html! {
            <tr>
                <th scope="row">{choose.pressed(analysis.subject() == Some(cell))}</th>
                {for columns.iter().map(figure)}
            </tr>
        }
    };
    let leads = |figure: Figure| shown(first, figure) == chance(best(figure));
    let why = match () {
        _ if guesses.len() == 1 => None,
        _ if columns.iter().all(|column| is_even(column.1)) => Some(t::ANALYSE_GUESSES_EVEN),
        _ if first.win_chance.is_some() => Some(t::ANALYSE_GUESSES_WINNING),
        _ if columns.iter().all(|column| leads(column.1)) => Some(t::ANALYSE_GUESSES_LEADING),
        _ => Some(t::ANALYSE_GUESSES_JUDGED),
    };
    html! {
        <section class="card guesses">
            <h3 id="guesses">{ui.t(t::ANALYSE_GUESSES)}</h3>
            <table aria-labelledby="guesses">
                <thead>
                    <tr><td />{for columns.iter().map(|column| html! { <th scope="col">{ui.t(column.0)}</th> })}</tr>
                </thead>
                <tbody>{for guesses.iter().map(row)}</tbody>
            </table>
            {why.map(|why| ui.text("quiet", ui.t(why)))}
        </section>
    }
}
