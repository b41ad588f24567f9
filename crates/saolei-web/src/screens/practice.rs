//! Short puzzles: find a safe cell.

use saolei_app::messages::{Answer, Mark, Marked, Puzzle, Request, Step};
use saolei_app::records::{Origin, Outcome};
use saolei_rules::{Cell, Tile};

use super::GRADES;
use crate::app::{self, App, Screen};
use crate::dom::{self, all, el};

/// The kind of puzzle that comes from the player's own games.
const MISTAKES: &str = "mistakes";
/// How many of the latest losses are searched for a mistake.
const LOSSES_SEARCHED: usize = 200;

pub struct Practice {
    pub puzzle: Puzzle,
    /// A grade's name, or [`MISTAKES`].
    kind: String,
    /// For a mistake, how many losses back it was.
    loss: usize,
    /// Whether the puzzle has been solved, missed or explained.
    tried: bool,
    /// Puzzles solved at the first try, in a row.
    streak: u32,
}

impl App {
    /// Sets a puzzle of `kind`, or of the kind in hand if that is empty.
    pub fn next_puzzle(&mut self, kind: &str) {
        let current =
            if let Screen::Practice(practice) = &self.screen { Some(practice) } else { None };
        let kind = if kind.is_empty() {
            current.map_or(GRADES[1], |practice| &practice.kind)
        } else {
            kind
        }
        .to_owned();
        let skip = current
            .filter(|practice| practice.kind == MISTAKES)
            .map_or(0, |practice| practice.loss + 1);
        if let Some(grade) = GRADES.iter().position(|&grade| grade == kind) {
            return self.ask(
                &Request::Puzzle { grade: grade as u8, seed: dom::entropy() },
                |app, answer| match answer {
                    Answer::Puzzle(puzzle) => app.set_puzzle(puzzle, kind, 0),
                    Answer::Failed(why) => app.fail(&why),
                    _ => {}
                },
            );
        }
        let (store, solver, language) = (self.store.clone(), self.solver.clone(), self.language);
        dom::spawn(async move {
            let (games, _) = store.summaries(false).await;
            let own = games.iter().rev().filter(|game| {
                game.outcome == Outcome::Lost && game.about.origin != Origin::Imported
            });
            let losses: Vec<u64> = own.take(LOSSES_SEARCHED).map(|game| game.about.id).collect();
            for loss in (skip..skip + losses.len()).map(|i| i % losses.len()) {
                let Ok(record) = store.game(losses[loss]).await else { continue };
                match solver.ask(&Request::Mistake(record.encode()), language).await {
                    Some(Answer::Puzzle(puzzle)) => {
                        return app::update(|app| app.set_puzzle(puzzle, kind, loss));
                    }
                    Some(_) => {}
                    None => return,
                }
            }
            app::update(|app| app.notify(app.t("practice.no-mistakes")));
        });
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, kind: String, loss: usize) {
        let streak =
            if let Screen::Practice(practice) = &self.screen { practice.streak } else { 0 };
        self.show_screen(Screen::Practice(Practice { puzzle, kind, loss, tried: false, streak }));
    }

    pub fn pose_puzzle(&mut self) {
        let Screen::Practice(practice) = &self.screen else { return };
        let text = self.named("practice.task", &practice.kind).to_owned();
        self.teach(vec![Step { text, ..Step::default() }]);
    }

    pub fn answer_puzzle(&mut self, cell: Cell, marking: bool) {
        let Screen::Practice(practice) = &mut self.screen else { return };
        if marking {
            return practice.puzzle.position.toggle_flag(cell);
        }
        if practice.puzzle.position.tile(cell) != Tile::Covered {
            return;
        }
        let (key, mark) = match &practice.puzzle {
            puzzle if puzzle.safe.contains(&cell) => ("practice.right", Mark::Safe),
            puzzle if puzzle.mines.contains(&cell) => ("practice.mine", Mark::Mine),
            _ => ("practice.unproven", Mark::Fault),
        };
        if !std::mem::replace(&mut practice.tried, true) {
            practice.streak = if mark == Mark::Safe { practice.streak + 1 } else { 0 };
        }
        self.teach(vec![Step {
            text: self.t(key).to_owned(),
            places: String::new(),
            marks: vec![Marked(cell, mark)],
        }]);
    }

    pub fn show_solution(&mut self) {
        let Screen::Practice(practice) = &mut self.screen else { return };
        if !std::mem::replace(&mut practice.tried, true) {
            practice.streak = 0;
        }
        let steps = practice.puzzle.solution.clone();
        if self.coach.is_teaching(&steps) { self.coach_step(1) } else { self.teach(steps) }
    }

    pub fn render_practice(&mut self) {
        let Screen::Practice(Practice { puzzle, kind, streak, .. }) = &self.screen else { return };
        for button in all("#practice-kinds button") {
            button.state("aria-pressed", button.get("data-do") == format!("practice:{kind}"));
        }
        el("practice-streak").text(&self.text.fill("practice.streak", &[("n", streak)]));
        let (position, coach) = (&puzzle.position, &self.coach);
        self.render_counter(i64::from(position.level().mines()) - position.flags().len() as i64);
        self.board.paint(&self.text, &|cell| {
            coach.face(cell, position.level().size(), position.tile(cell))
        });
    }
}
