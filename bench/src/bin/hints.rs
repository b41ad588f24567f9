//! How many steps a player pages through in a hint, over no-guess Expert games without flags.

use saolei_api::requests::{GiveHint, NoGuess};
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;
use saolei_api::{Advice, Grade, Position, Reason, Request};
use saolei_bench::{duration, percentile, row, table, timed};
use saolei_rules::{Action, Cell, Game, Level, Status};

const GAMES: u64 = 500;
/// Apart from the seeds of the tests.
const FIRST_SEED: u64 = 1000;

struct Given {
    grade: Grade,
    /// With the two before the proof.
    steps: usize,
    /// The words in the longest step.
    words: usize,
    /// Whether a step over many numbers came without its cases.
    is_bare: bool,
    seconds: f64,
}

/// Wins games by asking for a hint before every move, and opening its cell.
fn play(grade: Option<Grade>, wording: Wording) -> Vec<Given> {
    let mut given = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + GAMES {
        let mut last = Cell::new(3, 3);
        let board = NoGuess::new(Level::EXPERT, last, grade, seed).answer();
        let mut game = Game::new(board.expect("Expert has boards of every grade").field);
        while game.apply(Action::Reveal(last)) && game.status() == Status::Playing {
            let request = GiveHint::new(Position::of(&game, Level::EXPERT), Some(last), false);
            let ((hint, steps), seconds) = timed(|| {
                let hint = request.answer().expect("a real game has a layout");
                let steps = wording.hint(&hint);
                (hint, steps)
            });
            let Advice::Safe(proof) = hint.advice else { unreachable!("no guess is needed") };
            let is_bare = proof.steps.iter().any(|step| {
                matches!(step.reason, Reason::Together | Reason::CountTogether(_))
                    && step.walk.is_empty()
            });
            let words = steps.iter().map(|step| step.text.split(' ').count()).max().unwrap_or(0);
            given.push(Given { grade: proof.grade(), steps: steps.len(), words, is_bare, seconds });
            last = proof.cell;
        }
    }
    given
}

fn report(name: &str, given: &[&Given]) {
    if given.is_empty() {
        return;
    }
    let count = |keep: &dyn Fn(&Given) -> bool| given.iter().filter(|hint| keep(hint)).count();
    let most = |of: fn(&Given) -> usize| given.iter().map(|hint| of(hint)).max().unwrap_or(0);
    let mut cells = vec![name.to_owned(), given.len().to_string()];
    for steps in [0..=3, 4..=4, 5..=5, 6..=7, 8..=10, 11..=usize::MAX] {
        cells.push(count(&|hint| steps.contains(&hint.steps)).to_string());
    }
    let seconds: Vec<f64> = given.iter().map(|hint| hint.seconds).collect();
    cells.extend([
        format!("{:.2}%", 100.0 * count(&|hint| hint.steps <= 5) as f64 / given.len() as f64),
        most(|hint| hint.steps).to_string(),
        most(|hint| hint.words).to_string(),
        count(&|hint| hint.is_bare).to_string(),
        duration(percentile(&seconds, 50.0)),
        duration(percentile(&seconds, 100.0)),
    ]);
    row(&cells);
}

fn main() {
    let catalog = Catalog::bundled("en").expect("English is bundled");
    for boards in [None, Some(Grade::Hard), Some(Grade::Expert)] {
        let columns = "Reasoning|Hints|3 steps|4|5|6–7|8–10|More|At most 5|Most steps|Most words|Bare|Median|Slowest";
        let title =
            format!("Steps in a hint, on boards of grade: {}", boards.map_or("any", Grade::name));
        table(&title, &Vec::from_iter(columns.split('|')));
        let given = play(boards, Wording::new(&catalog));
        report("all", &Vec::from_iter(&given));
        for grade in Grade::ALL {
            report(grade.name(), &Vec::from_iter(given.iter().filter(|hint| hint.grade == grade)));
        }
    }
}
