//! The solver confirms each lesson's answers, and that they need just what the lesson teaches.

use saolei_api::requests::{Analyse, Examine, GiveHint};
use saolei_api::{Advice, Deduction, Finding, Grade, Idea, Odds, Position, Reason, Request};
use saolei_app::activities::learn::course::{Drawing, Exercise, Goal, PATTERNS, lessons};
use saolei_app::route::Topic;
use saolei_rules::{Action, Cell, Game, Status, Tile};
use saolei_solver::{Budget, coach, odds};

fn position(game: &Game) -> Position {
    Position::of(game, game.minefield().level())
}

/// Runs `check` on every exercise whose goal `is_wanted`, with a name for it.
fn each(is_wanted: fn(Goal) -> bool, check: impl Fn(Topic, &Exercise, Drawing, &str)) {
    let all = lessons().flat_map(|lesson| lesson.exercises.iter().map(|each| (lesson.topic, each)));
    let wanted = Vec::from_iter(all.filter(|(_, exercise)| is_wanted(exercise.goal)));
    assert!(!wanted.is_empty());
    for (topic, exercise) in wanted {
        let name = format!("{topic:?}\n{}", exercise.rows.join("\n"));
        check(topic, exercise, Drawing::new(exercise.rows), &name);
    }
}

/// The unflagged or wrongly flagged cells with these odds.
fn with_odds(game: &Game, is_wanted: impl Fn(Odds) -> bool) -> Vec<Cell> {
    let odds = Analyse::new(position(game), false).answer().unwrap().odds;
    let is_done = |cell| game.tile(cell) == Tile::Flag && game.minefield().is_mine(cell);
    let covered = game.size().cells().filter(|&cell| !game.is_open(cell) && !is_done(cell));
    covered.filter(|&cell| is_wanted(odds[game.size().index(cell)])).collect()
}

fn is_taught(step: &Deduction, by: Topic) -> bool {
    Topic::of(step.idea()).unwrap() <= by
}

/// Whether `step` is what the lesson is about, if it is about one kind of step.
fn is_the_idea(topic: Topic, step: &Deduction) -> Option<bool> {
    let shared = if let Reason::Overlap { shared, .. } = &step.reason { &shared[..] } else { &[] };
    let is_straight = shared.iter().all(|cell| cell.x == shared[0].x)
        || shared.iter().all(|cell| cell.y == shared[0].y);
    let has_five = step.numbers.iter().any(|number| number.undecided.len() == 5);
    let is_pair = |apart| matches!(shared, [a, b] if a.distance(*b) == apart) && has_five;
    Some(match topic {
        Topic::FindMine | Topic::FindSafe | Topic::Chains | Topic::Counting => {
            Topic::of(step.idea()) == Some(topic)
        }
        Topic::OneOne | Topic::OneTwo | Topic::OneTwoOne | Topic::OneTwoTwoOne => {
            Topic::of(step.idea()) == Some(topic)
        }
        Topic::KnownMines => {
            !shared.is_empty() && step.numbers.iter().any(|number| number.needs < number.shows)
        }
        Topic::Corners => is_pair(1),
        Topic::Holes => is_pair(2),
        Topic::Triangles => {
            shared.len() == 3
                && !is_straight
                && step.numbers.iter().any(|number| number.undecided == shared)
        }
        _ => return None,
    })
}

#[test]
fn the_course_has_each_topic_once_and_in_order() {
    assert!(lessons().map(|lesson| lesson.topic).eq(Topic::ALL.iter().copied()));
    assert!(Topic::ALL.len() >= 20);
    for lesson in lessons() {
        // Progress has a bit for each board, an address a digit, and the gallery's styles a width.
        assert!((1..10).contains(&lesson.exercises.len()));
        let width = lesson.exercises[0].rows[0].len();
        assert!(!PATTERNS.contains(&lesson.topic) || (3..=7).contains(&width));
    }
}

#[test]
fn each_board_shows_the_numbers_that_are_written() {
    each(
        |_| true,
        |_, exercise, Drawing { game, .. }, name| {
            let signs = exercise.rows.iter().flat_map(|row| row.bytes());
            for (cell, sign) in game.size().cells().zip(signs) {
                let tile = match sign {
                    b'0'..=b'8' => Tile::Open(sign - b'0'),
                    b'a'..=b'h' => Tile::Open(sign - b'a' + 1),
                    b'F' | b'W' => Tile::Flag,
                    b'.' | b'*' | b'o' | b'x' | b'S' => Tile::Covered,
                    _ => panic!("{name}"),
                };
                assert_eq!(game.tile(cell), tile, "{cell:?} of {name}");
            }
        },
    );
}

#[test]
fn each_target_is_proven_by_the_lessons_idea_and_nothing_untaught() {
    let is_proven = |goal: Goal| !goal.is_choice() && goal != Goal::Clear;
    each(is_proven, |topic, exercise, Drawing { game, targets, rings, .. }, name| {
        for &cell in &targets {
            // This is the simplest proof, so no easier reasoning would do.
            let steps = match Examine::new(position(&game), cell).answer().unwrap() {
                Finding::Safe(proof) | Finding::Mine(proof) => proof.steps,
                Finding::Unsure(_) => panic!("{cell:?} is a guess in {name}"),
            };
            assert!(steps.iter().all(|step| is_taught(step, topic)), "{steps:?} in {name}");
            let uses = |step| is_the_idea(topic, step).unwrap_or(true);
            assert!(steps.iter().any(uses), "{cell:?} needs only {steps:?} in {name}");
            if topic > Topic::FiftyFifty {
                assert!(steps.iter().all(|step| step.reason.grade() == Grade::Easy), "{name}");
            }
        }
        // Without rings to say where to look, every answer of the kind that is asked for counts.
        for (odds, is_mine) in [(Odds::Safe, false), (Odds::Mine, true)] {
            let asked =
                targets.iter().copied().filter(|&at| game.minefield().is_mine(at) == is_mine);
            let asked = Vec::from_iter(asked);
            if rings.is_empty() && (!asked.is_empty() || exercise.goal == Goal::Decide && !is_mine)
            {
                assert_eq!(asked, with_odds(&game, |other| other == odds), "{name}");
            }
        }
        assert!(!targets.is_empty() || exercise.goal == Goal::Decide, "{name}");
    });
}

#[test]
fn each_whole_game_is_won_with_what_has_been_taught() {
    each(
        |goal| goal == Goal::Clear,
        |topic, _, Drawing { mut game, start, .. }, name| {
            let mut ideas = Vec::new();
            game.apply(Action::Reveal(start.unwrap()));
            while game.status() == Status::Playing {
                let hint = GiveHint::new(position(&game), None, false).answer().unwrap();
                let Advice::Safe(proof) = hint.advice else { panic!("a guess in {name}") };
                assert!(
                    proof.steps.iter().all(|step| is_taught(step, topic)),
                    "{proof:?} in {name}"
                );
                ideas.extend(proof.steps.iter().map(Deduction::idea));
                game.apply(Action::Reveal(proof.cell));
            }
            assert_eq!(game.status(), Status::Won);
            let has_pattern =
                ideas.iter().any(|idea| !matches!(idea, Idea::Full | Idea::Satisfied));
            assert_eq!(has_pattern, topic == Topic::PatternGame, "{name}");
        },
    );
}

#[test]
fn each_choice_has_just_the_right_answers() {
    each(Goal::is_choice, |_, exercise, Drawing { game, targets, .. }, name| {
        let (clues, budget) = (game.clues(), Budget::default());
        let odds = odds::exact(&clues, budget).unwrap();
        let lowest = game.size().cells().filter_map(|cell| odds.get(cell)).fold(1.0, f64::min);
        let is_right = |&cell: &Cell| match exercise.goal {
            Goal::Shows(number) => game.minefield().number(cell) == Some(number),
            Goal::Safest => lowest > 0.0 && odds.get(cell).unwrap() < lowest + 1e-9,
            Goal::FiftyFifty => {
                let pocket = coach::unavoidable(&clues, cell, budget).unwrap();
                lowest == 0.0 && pocket.is_some_and(|pocket| pocket.is_fifty_fifty)
            }
            _ => game.size().block(cell).all(|at| game.is_open(at) || odds.is_safe(at)),
        };
        let right = game.size().cells().filter(|&cell| !game.is_open(cell)).filter(is_right);
        assert_eq!(Vec::from_iter(right), targets, "{name}");
        assert!(!targets.is_empty(), "{name}");
    });
}
