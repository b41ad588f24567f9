//! The requests that go to the solver.

use saolei_rules::{Action, BoardError, Cell, Clues, FirstClick, Game, Level, Rng, Status, Tile};
use saolei_solver::coach::{self, Advice, Hint, Verdict};
use saolei_solver::deduce::Grade;
use saolei_solver::generate::{self, GenerateError};
use saolei_solver::strategy::{Player, first_move};
use saolei_solver::{Budget, SolveError, odds};

use super::{Outcome, decode};
use crate::coach::{Wording, chance};
use crate::messages::{Analysis, Answer, Board, Mark, Marked, Moves, Odds, Puzzle, Step};
use crate::position::Position;
use crate::records::Record;

const BUDGET: Budget = Budget::INTERACTIVE;
/// The solver takes each answer's moves in turn, then looks again.
const MOST_MOVES: usize = 400;

fn board(words: &Wording, made: Result<generate::Board, GenerateError>) -> Outcome {
    let board = made.map_err(|error| match error {
        GenerateError::TooLarge => words.say("error.too-large", &[("side", &generate::MAX_SIDE)]),
        GenerateError::TooDense { room } => words.say("error.too-dense", &[("room", &room)]),
        GenerateError::GradeNotReached(_) => words.say("error.grade", &[]),
        _ => words.say("error.no-board", &[]),
    })?;
    let grade = Grade::ALL.iter().position(|&grade| grade == board.grade).map(|grade| grade as u8);
    Ok(Answer::Board(Board { field: board.minefield, start: Some(board.start), grade }))
}

fn grade_of(number: u8) -> Option<Grade> {
    Grade::ALL.get(usize::from(number)).copied()
}

pub fn no_guess(
    words: &Wording,
    level: Level,
    start: Cell,
    grade: Option<u8>,
    seed: u64,
) -> Outcome {
    board(words, generate::no_guess(level, start, grade.and_then(grade_of), &mut Rng::new(seed)))
}

pub fn daily(words: &Wording, level: Level, day: u32) -> Outcome {
    board(words, generate::daily(level, day))
}

/// A position that is too hard to judge gets no rescue, and its verdict says so.
pub fn rescue(position: &Position, targets: &[Cell], rng: &mut Rng) -> Outcome {
    let redrawn = position
        .clues()
        .ok()
        .and_then(|clues| coach::rescue(&clues, targets, rng, Budget::default()).ok()?);
    Ok(redrawn
        .map_or(Answer::Nothing, |field| Answer::Board(Board { field, start: None, grade: None })))
}

/// Runs `solve` on the position, or else says what is wrong with it.
fn solved<T>(
    words: &Wording,
    position: &Position,
    solve: impl FnOnce(&Clues) -> Result<T, SolveError>,
) -> Result<T, Step> {
    let clues = position.clues().map_err(|error| match error {
        BoardError::ImpossibleNumber { cell, .. } => vec![cell],
        _ => Vec::new(),
    });
    let faults = match clues.map(|clues| solve(&clues)) {
        Ok(Ok(solution)) => return Ok(solution),
        Ok(Err(SolveError::Contradictory { numbers, .. })) | Err(numbers) => numbers,
        Ok(Err(_)) => return Err(words.step(words.say("error.budget", &[]), [])),
    };
    let text = match faults.len() {
        0 => words.say(
            "analysis.bad-total",
            &[("mines", &words.count("mines", position.level().mines()))],
        ),
        count => words.count("analysis.contradiction", count),
    };
    Err(words.step(text, faults.into_iter().map(|cell| Marked(cell, Mark::Fault))))
}

pub fn hint(words: &Wording, position: &Position, near: Option<Cell>, fair: bool) -> Answer {
    let hint = solved(words, position, |clues| coach::hint(clues, &position.flags(), near, BUDGET));
    Answer::Lesson(match hint {
        Ok(Hint { advice: Advice::Guess(choice), .. }) if fair && choice.exact => {
            vec![words.step(words.say("hint.fair", &[]), [Marked(choice.cell, Mark::Guess)])]
        }
        Ok(hint) => words.hint(&hint),
        Err(fault) => vec![fault],
    })
}

pub fn analyse(words: &Wording, position: &Position, with_best: bool) -> Answer {
    let analysis = solved(words, position, |clues| {
        let odds = odds::estimate(clues, BUDGET)?;
        let shown = |cell| {
            let percent = (odds.get(cell).unwrap_or(0.0) * 100.0).round().clamp(1.0, 99.0) as u8;
            match () {
                () if odds.is_mine(cell) => Odds::Mine,
                () if odds.is_safe(cell) => Odds::Safe,
                () if !odds.is_exact() => Odds::Rough(percent),
                () if clues.size().neighbours(cell).all(|other| clues.number(other).is_none()) => {
                    Odds::Far(percent)
                }
                () => Odds::Exact(percent),
            }
        };
        let mut remark = Step::default();
        if with_best {
            let mut player = Player::with_budget(BUDGET);
            remark = match player.best(clues)? {
                None => words.step(words.say("hint.finished", &[]), []),
                Some(choice) if choice.mine_odds > 0.0 => words.guess(&choice),
                Some(choice) => {
                    let counts = words.say(
                        "analysis.certain",
                        &[("safe", &odds.safe().count()), ("mines", &odds.mines().count())],
                    );
                    let rough = (!odds.is_exact()).then(|| words.say("analysis.rough", &[]));
                    let text = words.join(
                        [Some(counts), rough, words.win_chance(player.win_chance(clues))]
                            .into_iter()
                            .flatten(),
                    );
                    words.step(text, [Marked(choice.cell, Mark::Safe)])
                }
            };
        }
        Ok(Analysis { odds: clues.size().cells().map(shown).collect(), remark })
    });
    Answer::Analysis(analysis.unwrap_or_else(|remark| Analysis { remark, ..Analysis::default() }))
}

pub fn moves(words: &Wording, position: &Position, rule: FirstClick) -> Outcome {
    let moves = solved(words, position, |clues| {
        let working = words.step(words.say("watch.safe", &[]), []);
        if clues.numbers().as_slice().iter().all(Option::is_none) {
            return Ok(Moves {
                flag: Vec::new(),
                open: vec![first_move(clues.level(), rule)],
                remark: working,
            });
        }
        let odds = odds::estimate(clues, BUDGET)?;
        let flag = odds
            .mines()
            .filter(|&cell| position.tile(cell) != Tile::Flag)
            .take(MOST_MOVES)
            .collect();
        let open: Vec<Cell> = odds.safe().take(MOST_MOVES).collect();
        let guess = if open.is_empty() { Player::with_budget(BUDGET).best(clues)? } else { None };
        Ok(match guess {
            Some(guess) => {
                let text = words.say("watch.guess", &[("odds", &chance(guess.mine_odds))]);
                Moves {
                    flag,
                    open: vec![guess.cell],
                    remark: words.step(text, [Marked(guess.cell, Mark::Guess)]),
                }
            }
            None => Moves { flag, open, remark: working },
        })
    });
    moves.map(Answer::Moves).map_err(|fault| fault.text)
}

/// The game just before the move that lost it, and the verdict on that move.
fn loss(record: &Record) -> Option<(Game, Verdict)> {
    let mut playback = record.recording.start();
    for &event in &record.recording.events {
        let game = playback.game();
        let is_fatal =
            |action: &Action| game.targets(*action).any(|cell| game.minefield().is_mine(cell));
        if let Some(fatal) = playback.peek(event).filter(is_fatal) {
            let verdict = coach::verdict(
                &game.clues(),
                &Vec::from_iter(game.flags()),
                fatal,
                game.minefield(),
                BUDGET,
            );
            return Some((game.clone(), verdict.ok().flatten().unwrap_or(Verdict::OutOfBudget)));
        }
        playback.feed(event);
    }
    None
}

pub fn verdict(words: &Wording, record: &[u8]) -> Outcome {
    let record = decode(record)?;
    Ok(match (loss(&record), record.start) {
        (Some((game, _)), Some(start)) if game.status() == Status::Ready => Answer::Lesson(vec![
            words.step(words.say("verdict.off-start", &[]), [Marked(start, Mark::Safe)]),
        ]),
        (Some((_, verdict)), _) => Answer::Lesson(words.verdict(&verdict)),
        (None, _) => Answer::Nothing,
    })
}

pub fn review(words: &Wording, record: &[u8]) -> Outcome {
    Ok(Answer::Review(words.review(&coach::review(&decode(record)?.recording))))
}

/// A puzzle from a position, if it has a provably safe cell. Only flags that are proven are kept.
fn puzzle_from(
    words: &Wording,
    clues: &Clues,
    flags: &[Cell],
    near: Option<Cell>,
) -> Option<Answer> {
    let odds = odds::exact(clues, BUDGET).ok()?;
    let flags: Vec<Cell> = flags.iter().copied().filter(|&flag| odds.is_mine(flag)).collect();
    let Advice::Safe(proof) = coach::hint(clues, &flags, near, BUDGET).ok()?.advice else {
        return None;
    };
    Some(Answer::Puzzle(Puzzle {
        position: Position::from_clues(clues, &flags),
        safe: odds.safe().collect(),
        mines: odds.mines().collect(),
        solution: words.solution(&proof),
    }))
}

pub fn puzzle(words: &Wording, grade: u8, seed: u64) -> Outcome {
    let puzzle = coach::puzzle(grade_of(grade).unwrap_or(Grade::Easy), &mut Rng::new(seed));
    puzzle_from(words, &puzzle.clues, &puzzle.flags, Some(puzzle.proof.cell))
        .ok_or_else(String::new)
}

pub fn mistake(words: &Wording, record: &[u8]) -> Outcome {
    let record = decode(record)?;
    let fatal = record
        .recording
        .events
        .last()
        .and_then(|event| event.cell(record.about.level.size(), record.recording.cell_size));
    let puzzle = loss(&record).and_then(|(game, _)| {
        puzzle_from(words, &game.clues(), &Vec::from_iter(game.flags()), fatal)
    });
    Ok(puzzle.unwrap_or(Answer::Nothing))
}
