//! Reports on generated seasons whose truth is known, and on a real one.

use std::path::PathBuf;
use std::{env, fs};

use saolei_api::files::{self, Contents, Host};
use saolei_api::habits::{Downfall, GameHabits, Report, Season, Technique, Timing, Topic};
use saolei_api::requests::{PoseDrill, TimeMoves};
use saolei_api::{Request, Waste};
use saolei_rules::{Action, Cell, Event, FirstClick, Input, Minefield, Recording, Rng};

use crate::boards::{Languages, english};
use crate::seasons::{
    Habit, PRESS_MS, SCRIPTS, at, chording_season, field, pointed_season, slow_season, tapped,
};

const ONE_TWO_ONE: Topic = Topic::Technique(Technique::OneTwoOne);

fn report<'a>(games: impl IntoIterator<Item = &'a Recording>) -> Report {
    let mut season = Season::default();
    (0..).zip(games).for_each(|(number, game)| season.add(number, &GameHabits::of(game)));
    season.report()
}

fn timing(recording: &Recording) -> Timing {
    TimeMoves::new(recording.clone()).answer().unwrap()
}

#[test]
fn a_planted_slowness_is_found_and_nothing_else() {
    let games = slow_season(1500, None);
    let found = report(&games);
    assert_eq!((&found.advice[..], found.has_clear_lead), (&[ONE_TWO_ONE][..], true));
    let line = found.line(ONE_TWO_ONE).unwrap();
    // The hints name a few pairs otherwise, so some moves of the line had no delay.
    let slower = line.pace.unwrap().median_ms.unwrap() - found.reasoning[0].1.median_ms.unwrap();
    assert!(slower.abs_diff(1500) < 200, "{slower} ms: {line:?}");
    assert_eq!(line.moments.len(), 3);
    for moment in &line.moments {
        assert!(SCRIPTS[moment.game as usize].1[moment.event].1, "{moment:?} is no 1-2-1");
    }
    let words = english(|wording| wording.report(&found));
    assert!(words.tips[0].title == "1-2-1" && words.verdict.contains("one thing"), "{words:?}");
    Languages::all().check(|wording| {
        let words = format!("{:?}", wording.report(&found)).replace(['{', '}'], "");
        let pauses = timing(&games[0]).moves.into_iter().map(|made| wording.pause(&made));
        pauses.chain([wording.remark(words, &[])]).collect()
    });
}

/// So many games lost on a known mine, by a needless guess and by a wrong flag, each in 10 s.
fn losses(counts: [usize; 3]) -> Vec<Recording> {
    let [open, flag, chord] = [Action::Reveal, Action::Mark, Action::Chord]
        .map(|action| move |x| action(Cell::new(x, 0)));
    let endings =
        [vec![(open(2), 5000)], vec![(open(9), 5000)], vec![(flag(4), 0), (chord(3), 5000)]];
    let games = endings.into_iter().zip(counts).map(|(ending, count)| {
        let moves = [(open(0), 0), (open(3), 5000)].into_iter().chain(ending);
        vec![tapped(&field(&["..*..*...*"]), moves); count]
    });
    games.flatten().collect()
}

#[test]
fn losses_leave_a_place_to_a_cheaper_pattern() {
    let found = report(&[slow_season(3000, None), losses([90, 70, 50])].concat());
    let [known, needless, wrong] =
        [Downfall::KnownMine, Downfall::NeedlessGuess, Downfall::WrongFlag].map(Topic::Loss);
    let cost = |topic| found.line(topic).unwrap().per_board.ms;
    assert!(found.losses() == 210 && cost(wrong) > cost(ONE_TWO_ONE));
    assert_eq!(found.advice, [known, needless, ONE_TWO_ONE]);
    assert!(found.rivals.contains(&wrong), "{:?}", found.rivals);
}

#[test]
fn two_kinds_of_loss_that_cost_alike_give_no_clear_lead() {
    let [close, apart] = [[61, 59, 0], [100, 20, 0]].map(|counts| report(&losses(counts)));
    assert_eq!(close.advice, [Downfall::KnownMine, Downfall::NeedlessGuess].map(Topic::Loss));
    assert!(!close.has_clear_lead && apart.has_clear_lead);
    assert!(english(|wording| wording.report(&close)).verdict.contains("not certain"));
}

#[test]
fn quick_losses_do_not_water_a_cost_down_and_alone_are_too_little() {
    let games = slow_season(1500, None);
    let quick = Vec::from_iter(SCRIPTS.iter().cycle().take(200).map(|(field, moves)| {
        let mine = Action::Reveal(field.mines().next().unwrap());
        tapped(field, [(moves[0].0, 0), (mine, 100)])
    }));
    let [alone, among] = [report(&games), report(games.iter().chain(&quick))];
    let [before, after] = [&alone, &among].map(|it| it.line(ONE_TWO_ONE).unwrap().per_board);
    assert_eq!((among.games, among.boards, after.ms), (240, 40.0, before.ms));
    assert!((after.margin_ms.unwrap() / before.margin_ms.unwrap() - 1.0).abs() < 0.02);
    let verdict = |report: &Report| english(|wording| wording.report(report)).verdict;
    assert!(verdict(&among).contains("40.0 boards"), "{}", verdict(&among));
    let little = report(&quick);
    assert!(little.advice.is_empty() && verdict(&little).starts_with("With 20.0 s of play"));
}

#[test]
fn quick_chords_do_not_make_far_moves_look_like_a_search() {
    let games = chording_season();
    let moves = timing(&games[0]).moves;
    let chords = moves.iter().filter(|made| matches!(made.action, Action::Chord(_))).count();
    assert!(chords * 4 > moves.len(), "{chords} of {}", moves.len());
    let found = report(&games);
    let search = found.line(Topic::Search).unwrap();
    assert!(search.count > 40 && search.each.ms.abs() < 30.0, "{search:?}");
    assert_eq!(contrasts(&found), []);
}

#[test]
fn nothing_is_found_once_the_delays_are_shuffled() {
    let advised = (0..20).filter(|&seed| !report(&slow_season(1500, Some(seed))).advice.is_empty());
    assert!(advised.count() <= 1, "more than 5% of reports found a habit in noise");
}

/// The established topics that are a difference in time, which noise could feign.
fn contrasts(report: &Report) -> Vec<Topic> {
    let established = report.lines.iter().filter(|line| line.is_established).map(|line| line.topic);
    established.filter(|topic| !matches!(topic, Topic::Waste(_) | Topic::Loss(_))).collect()
}

const SLOPPY: Habit =
    Habit { pattern_ms: 3000, search_ms: 0, waste_every: Some(6), is_careless: true };

#[test]
fn with_a_mouse_a_planted_pattern_is_found_among_waste_and_losses() {
    let games = pointed_season(SLOPPY, None);
    let found = report(&games);
    assert_eq!(contrasts(&found), [ONE_TWO_ONE]);
    assert_eq!(found.advice[0], Topic::Loss(Downfall::KnownMine));
    assert!(found.advice.contains(&ONE_TWO_ONE), "{:?}", found.advice);
    assert_eq!((found.losses(), found.line(found.advice[0]).unwrap().count), (32, 32));
    let events = games.iter().flat_map(|game| &game.events);
    let chords = events.filter(|event| event.input == Input::MiddleUp).count() as u64;
    for waste in [Waste::Idle, Waste::EmptyChord] {
        let line = found.line(Topic::Waste(waste)).unwrap();
        assert!(line.is_established && line.count == chords, "{line:?}");
    }
    assert_eq!(found.line(Topic::Waste(Waste::EmptyChord)).unwrap().each.ms, f64::from(PRESS_MS));
    assert!(found.advised().all(|line| line.moments.len() == 3 && line.topic.has_drill()));
    let time: u64 = games.iter().map(|game| u64::from(game.play().time_ms())).sum();
    assert!(found.time.total_ms() == time && found.time.moving_ms > 0);

    let tidy = report(&pointed_season(Habit { search_ms: 1000, ..Habit::default() }, None));
    assert_eq!(contrasts(&tidy), [Topic::Search]);
    assert!((tidy.line(Topic::Search).unwrap().each.ms - 1000.0).abs() < 100.0);
    assert!(tidy.losses() == 0 && tidy.line(Topic::Waste(Waste::EmptyChord)).is_none());
}

#[test]
fn with_a_mouse_waste_and_losses_shuffled_delays_show_no_slowness() {
    let habit = Habit { search_ms: 1000, waste_every: Some(20), ..SLOPPY };
    let found = (0..20).map(|seed| contrasts(&report(&pointed_season(habit, Some(seed)))));
    let found = Vec::from_iter(found.filter(|topics| !topics.is_empty()));
    assert!(found.len() <= 1, "more than 5% of reports found a habit in noise: {found:?}");
}

#[test]
fn a_walk_away_counts_as_half_a_minute_and_is_no_moment() {
    const HOURS_MS: u32 = 8 * 3_600_000;
    let mut games = slow_season(1500, None);
    let before = report(&games);
    let moment = before.line(ONE_TWO_ONE).unwrap().moments[0];
    let events = &mut games[moment.game as usize].events;
    let waited = events[moment.event].time_ms - events[moment.event - 1].time_ms;
    events[moment.event..].iter_mut().for_each(|event| event.time_ms += HOURS_MS);
    let after = report(&games);
    assert_eq!(after.time.total_ms(), before.time.total_ms() + u64::from(30_000 - waited));
    assert_eq!(after.time.total_ms() + after.away_ms, before.time.total_ms() + u64::from(HOURS_MS));
    assert_eq!(after.advice, before.advice);
    assert!(after.line(ONE_TWO_ONE).unwrap().moments.iter().all(|it| it.cost_ms <= moment.cost_ms));
    assert!(english(|wording| wording.report(&after)).breaks.contains("counts as 30 s"));
}

#[test]
fn a_few_games_get_no_advice_however_plain_the_habit() {
    let few = report(&slow_season(5000, None)[..9]);
    assert!(few.advice.is_empty() && few.line(ONE_TWO_ONE).is_some());
    assert!(english(|wording| wording.report(&few)).verdict.contains("too little"));
    assert_eq!(report([]).games, 0);
}

#[test]
fn the_parts_add_up_to_the_time_whatever_the_input() {
    use Input::*;
    for seed in 0..200 {
        let (rng, mut now) = (&mut Rng::new(seed), 0);
        let level = "9x9/4".parse().unwrap();
        let field = Minefield::random(level, Cell::new(4, 4), FirstClick::Safe, rng).unwrap();
        let inputs = [
            Move, Move, Move, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp, Mark,
            Chord, Cancel,
        ];
        let events = (0..rng.below(200)).map(|_| {
            now += rng.below(30) * rng.below(30);
            let [x, y] = [(); 2].map(|()| rng.below(170) as i32 - 10);
            Event { time_ms: now, input: inputs[rng.below(12) as usize], x, y }
        });
        let recording = Recording::new(field, events.collect());
        let (timing, time_ms) = (timing(&recording), recording.play().time_ms());
        assert_eq!(timing.time.total_ms(), u64::from(time_ms), "seed {seed}");
        let moves: u64 = timing.moves.iter().map(|made| made.took.total_ms()).sum();
        assert_eq!(moves, timing.moves.last().map_or(0, |made| made.time_ms.into()), "seed {seed}");
        let report = report([&recording]);
        assert_eq!(report.time.total_ms() + report.away_ms, u64::from(time_ms), "seed {seed}");
    }
}

#[test]
fn rest_and_wandering_are_thinking_and_a_long_press_is_too() {
    let cell = |x| Cell::new(x, 0);
    let mut events = vec![at(0, Input::LeftDown, cell(3)), at(50, Input::LeftUp, cell(3))];
    // It rests, goes two cells the wrong way and comes back, and then closes in by four.
    events.extend(
        [3, 2, 1, 2, 3, 4, 5, 6, 7]
            .into_iter()
            .zip(0..)
            .map(|(x, step)| at(550 + 40 * step, Input::Move, cell(x))),
    );
    events.extend([at(870, Input::LeftDown, cell(7)), at(1170, Input::LeftUp, cell(7))]);
    let time = timing(&Recording::new(field(&["....*.*.."]), events)).time;
    assert_eq!((time.thinking_ms, time.moving_ms, time.clicking_ms), (500 + 160 + 180, 160, 120));
}

/// The topics of a game on a one-row board, each with its count.
fn topics(row: &str, moves: &[Action]) -> Vec<(Topic, u64)> {
    let report = report([&tapped(&field(&[row]), moves.iter().map(|&action| (action, 100)))]);
    let lines = report.lines.iter().filter(|line| !matches!(line.topic, Topic::Technique(_)));
    lines.map(|line| (line.topic, line.count)).collect()
}

#[test]
fn losses_waste_and_overlooked_cells_are_told_apart() {
    let [open, flag, chord] = [Action::Reveal, Action::Mark, Action::Chord]
        .map(|action| move |x| action(Cell::new(x, 0)));
    let lost = |how| vec![(Topic::Loss(how), 1)];
    assert_eq!(topics("..*.*.", &[open(0), open(2)]), lost(Downfall::KnownMine));
    assert_eq!(topics("..*.*.", &[open(0), open(4)]), lost(Downfall::BadLuck));
    assert_eq!(topics("..*.*.", &[open(0), open(3), open(4)]), lost(Downfall::KnownMine));
    assert_eq!(topics("..*..*...*", &[open(0), open(3), open(9)]), lost(Downfall::NeedlessGuess));
    assert_eq!(
        topics("..*..*...*", &[open(0), open(3), flag(4), chord(3)]),
        lost(Downfall::WrongFlag)
    );
    assert_eq!(topics("*......*..", &[open(6), open(7)]), lost(Downfall::RiskyGuess));

    let wasteful = [open(0), open(0), chord(1), flag(3), flag(3), flag(2), open(3)];
    let kinds = [Waste::Idle, Waste::EmptyChord, Waste::UnusedFlag, Waste::Unmark];
    assert_eq!(topics("..*.", &wasteful), kinds.map(|waste| (Topic::Waste(waste), 1)));
    assert_eq!(topics("..*..*", &[open(0), flag(2), open(3), chord(3)]), []);

    let roundabout = [open(0), open(3), open(12), open(4)];
    assert_eq!(topics("..*..*.*.*...", &roundabout), [(Topic::Overlooked, 1)]);
}

/// The Expert games of the `season` folder beside the samples, in order of name.
fn real_season() -> Vec<Recording> {
    let folder =
        PathBuf::from(env::var_os("SAOLEI_SAMPLES").expect("it names a folder")).join("../season");
    let mut paths = Vec::from_iter(
        fs::read_dir(folder)
            .expect("a season lies beside the samples")
            .map(|entry| entry.unwrap().path()),
    );
    paths.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with("expert"));
    paths.sort();
    let host = Host { gbk: &|_| None, utc_offset: &|_| 0 };
    let read = |path| match files::read(&fs::read(path).unwrap(), "", &host).unwrap() {
        Contents::Games(mut games) => games.remove(0).recording,
        other => panic!("{other:?} is no game"),
    };
    paths.iter().map(read).collect()
}

#[test]
#[ignore = "needs a real player's season beside SAOLEI_SAMPLES"]
fn halves_of_the_season_beside_the_samples_agree_or_admit_doubt() {
    let games = real_season();
    for game in &games {
        assert_eq!(timing(game).time.total_ms(), u64::from(game.play().time_ms()));
    }
    // Early and late, and then turn about.
    for is_first in [|place, count| place < count / 2, |place, _| place % 2 == 0]
        as [fn(usize, usize) -> bool; 2]
    {
        let half = |side| {
            report(
                games
                    .iter()
                    .zip(0..)
                    .filter(|it| is_first(it.1, games.len()) == side)
                    .map(|it| it.0),
            )
        };
        let (one, other) = (half(true), half(false));
        eprintln!("{:?} {:?} | {:?} {:?}", one.advice, one.rivals, other.advice, other.rivals);
        assert!(
            one.advice.first() == other.advice.first()
                || !(one.has_clear_lead || other.has_clear_lead)
        );
        for (one, other) in [(&one, &other), (&other, &one)] {
            let is_named = |lead| other.advice.contains(lead) || other.rivals.contains(lead);
            assert!(one.advice.first().is_some_and(is_named));
        }
    }
}

#[test]
#[ignore = "needs a real player's season beside SAOLEI_SAMPLES"]
fn the_season_beside_the_samples_has_drills_for_all_that_it_could_advise() {
    let games = real_season();
    for line in report(&games).lines.iter().filter(|line| line.is_established) {
        let pose = |game: &Recording| PoseDrill::new(game.clone(), line.topic).answer().unwrap();
        assert!(games.iter().filter_map(pose).nth(4).is_some(), "{:?}", line.topic);
    }
}
