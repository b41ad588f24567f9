//! A race while it runs, and both games side by side after it.

use super::*;

#[test]
fn a_huge_flood_is_measured_after_its_click_and_again_after_a_reload() {
    let size = Size::new(200, 200).unwrap();
    let field = Minefield::from_fn(size, |cell| cell.x == 190 || cell.x == 192);
    let first = Event { time_ms: 0, input: Input::Reveal, x: 0, y: 0 };
    let tab = accepted(&link_of(Attempt::new(
        Recording::new(field, vec![first]),
        0,
        "",
        GameMode::STANDARD,
    )));
    tab.begin();
    assert_eq!(tab.race().solved()[0], 0);
    tab.wait(200);
    assert_eq!(tab.race().solved()[0], 1);
    tab.click(Cell::new(191, 0));
    assert_eq!(tab.race().solved()[0], 2);
    let tab = tab.reload();
    tab.wait(200);
    assert_eq!(tab.race().solved()[0], 2);
    tab.lose();
    tab.wait(100);
    assert_eq!(tab.race().ending.as_ref().unwrap().own.finish.solved, 2);
}

#[test]
fn a_race_starts_where_the_ghost_did_and_shows_none_of_its_cells() {
    let tab = accepted(&link());
    tab.click(cell(2));
    assert_eq!((tab.status(), tab.race().solved()), (Status::Ready, [0, 0]));
    tab.click(cell(0));
    let faces = tab.faces();
    tab.wait(2550);
    assert_eq!((tab.race().solved(), tab.faces()), ([1, 3], faces));
    assert!(matches!(tab.race().gap(), Gap::Behind(1400..1600)));
    [2, 4, 6].into_iter().for_each(|x| tab.click(cell(x)));
    tab.wait(100);
    assert!(matches!(tab.race().gap(), Gap::Ahead(300..500)));
}

#[test]
fn a_race_has_no_pause_help_undo_or_restart() {
    let tab = accepted(&link());
    tab.take(Help::Hint);
    tab.begin();
    tab.step();
    let (id, faces) = (tab.record().facts.id, tab.faces());
    for help in [Help::Hint, Help::Odds, Help::Undo, Help::Solver, Help::Analysis] {
        tab.take(help);
    }
    [Shortcut::Pause, Shortcut::Retry, Shortcut::NewGame].into_iter().for_each(|key| tab.key(key));
    tab.at_table(table::Msg::TogglePause);
    tab.wait(3000);
    assert_eq!((tab.record().facts.id, tab.faces(), tab.seconds()), (id, faces, 3));
    assert_eq!((tab.coach(), tab.record().facts.help), (None, None));
    tab.lose();
    tab.take(Help::Undo);
    assert_eq!(tab.status(), Status::Lost);
}

#[test]
fn nothing_stops_the_clock_or_gives_a_free_try() {
    let tab = accepted(&link());
    tab.begin();
    let (id, address) = (tab.record().facts.id, tab.address());
    tab.set_hidden(true);
    tab.browser.suspend(60_000);
    tab.set_hidden(false);
    assert_eq!(tab.seconds(), 60);
    tab.go(Route::Play);
    tab.wait(5000);
    let browser = tab.browser.clone();
    tab.close();
    browser.wait(35_000);

    let tab = browser.open(fragment(&link()));
    let tab = tab.crash_and_reload();
    assert_eq!(
        (tab.address(), tab.record().facts.id, tab.tile(cell(0))),
        (address, id, Tile::Open(1))
    );
    assert_eq!(tab.own_edge(), Edge::None);
    tab.win_in(0);
    assert_eq!((tab.seconds(), tab.outcomes()), (100, vec![Outcome::Won]));
}

#[test]
fn a_race_is_in_one_tab_and_a_forgiven_game_wins_no_round() {
    let mut fair = game(&[0, 2, 4, 6, 8]);
    fair.mode = GameMode::FAIR;
    let tab = accepted(&link_of(fair));
    assert!(tab.browser.open(&tab.address()).is_elsewhere());
    tab.lose();
    assert_eq!(tab.challenges(), [(Role::Received, score(0, 0))]);
}

#[test]
fn both_games_play_side_by_side_with_the_changes_of_the_lead() {
    let tab = accepted(&link());
    [0, 2, 4].into_iter().for_each(|x| tab.click(cell(x)));
    tab.win_in(6);
    tab.visit(fragment(&link()));
    assert_eq!(
        tab.duel().changes.iter().map(|it| (it.0 / 1000, it.1)).collect::<Vec<_>>(),
        [(0, 0), (3, 1)]
    );
    tab.wait(1500);
    assert_eq!(tab.duel().solved_at(tab.duel().elapsed()), [3, 2]);
    let open = |side| {
        (0..9)
            .filter(|&x| matches!((tab.duel().scene(side).face)(cell(x)).tile, Tile::Open(_)))
            .count()
    };
    for (time_ms, cells) in [(5000, [3, 5]), (500, [3, 1])] {
        tab.challenge(Msg::Duel(DuelMsg::Seek(time_ms)));
        assert_eq!([0, 1].map(open), cells);
    }
}

#[test]
fn a_stored_game_and_the_solver_can_be_raced() {
    let tab = Tab::new();
    tab.win_in(9);
    let own = tab.record();
    tab.go(Step::Ghost.of(own.facts.id));
    assert_eq!((tab.record().board(), tab.own_edge()), (own.board(), Edge::Seen));

    let other = Browser::seeded(2).open("");
    other.import(&[("a.evf", &tab.export(own, Format::Evf))]);
    let imported = other.games()[0].facts.id;
    assert_eq!(other.ghosts(), [vec![], vec![imported]]);
    other.go(Step::Ghost.of(imported));
    assert_eq!(other.own_edge(), Edge::None);
    other.go(Route::Replay(imported));
    assert_eq!(other.ghosts()[1], [0; 0]);
    other.go(Step::Ghost.of(imported));
    assert_eq!(other.own_edge(), Edge::Seen);

    assert_eq!(other.challenges(), [(Role::Practice, score(0, 0))]);
    other.challenge(Msg::RaceSolver(Level::INTERMEDIATE, 200));
    let kept = other.race().rival.kept.clone();
    assert_eq!((kept.level, kept.sender.finish.time_ms), (Level::INTERMEDIATE, kept.bbbv * 500));
    other.win();
    other.key(Shortcut::Retry);
    assert_eq!((other.status(), other.own_edge()), (Status::Ready, Edge::Try(2)));
    other.lose();
    let other = other.reload();
    other.key(Shortcut::NewGame);
    let next = other.race().rival.kept.clone();
    assert_eq!((next.level, next.pace, other.own_edge()), (kept.level, Some(200), Edge::None));
    assert_ne!(next.board, kept.board);
}
