//! Someone who looks over the player's shoulder, and notes what each game was and what was shown.
//! Nothing here asks the page's policy, or reads what a record says of help or knowledge.

use std::collections::{BTreeMap, BTreeSet};

use saolei_app::record::{Kind, Mode, Outcome};
use saolei_app::stored::Slot;
use saolei_app::table::Table;
use saolei_app::table::desk::Desk;
use saolei_rules::{Level, Minefield, Status};

use crate::browser::Tab;

pub type Mines = Vec<usize>;

#[derive(Debug)]
pub struct Game {
    pub slot: Slot,
    pub level: Level,
    /// Its table of statistics.
    pub kind: Kind,
    pub begun_on: u32,
    /// The date of its first click, and how many games had been begun in its slot.
    pub begun_at: i64,
    pub earlier: usize,
    mines: Mines,
    pub open: usize,
    /// A click of its waits for the solver, and may end it when nobody is looking.
    pub is_waiting: bool,
    pub endings: Vec<Ending>,
    /// It was played on with help, or with knowledge that another game had given.
    pub is_spoiled: bool,
    /// Something has happened that might fairly keep it from ranking.
    is_doubtful: bool,
    /// It has reached the history, and nothing that comes later bears on it.
    pub is_filed: bool,
    /// Its tab went while storage was failing, so some or all of it may have gone too.
    pub may_be_lost: bool,
}

#[derive(Debug, PartialEq)]
pub struct Ending {
    pub date: i64,
    pub outcome: Outcome,
    pub by_hand: bool,
    pub is_spoiled: bool,
}

impl Game {
    /// Whether it is of a kind that ranks.
    pub fn is_eligible(&self) -> bool {
        let is_in_season = match self.slot {
            Slot::Ordinary => true,
            Slot::Daily(day, _) => day == self.begun_on,
            Slot::Linked(_) | Slot::Race(_) | Slot::Rematch(_) => false,
        };
        is_in_season && self.level == Level::BEGINNER
    }

    pub fn is_race(&self) -> bool {
        matches!(self.slot, Slot::Race(_) | Slot::Rematch(_))
    }

    pub fn must_rank(&self) -> bool {
        self.is_eligible() && !self.is_spoiled && !self.is_doubtful && !self.may_be_lost
    }
}

/// What has been shown of one layout of mines.
#[derive(Default)]
struct Board {
    /// The games that have opened some of it.
    played_in: BTreeSet<u64>,
    /// The games that have shown where a mine is.
    bared_in: BTreeSet<u64>,
    /// The solver or a replay has told of it.
    is_told: bool,
    /// The player has asked for that, whether or not it came.
    is_asked_about: bool,
}

#[derive(Default)]
pub struct Witness {
    pub games: BTreeMap<u64, Game>,
    boards: BTreeMap<Mines, Board>,
    asked_in: BTreeSet<u64>,
}

/// The games in a tab, on show or not.
pub fn tables(tab: &Tab, mut visit: impl FnMut(&Desk, &Table)) {
    let app = tab.app();
    let activities = app.activities();
    let desks = [activities.play.desks(), activities.daily.desks(), activities.challenge.desks()];
    for desk in desks.iter().flat_map(|desks| desks.all()) {
        desk.table().into_iter().chain(desk.aside()).for_each(|table| visit(desk, table));
    }
}

pub fn mines(table: &Table) -> Mines {
    layout(table.session().game().minefield())
}

fn layout(field: &Minefield) -> Mines {
    field.mines().map(|mine| field.size().index(mine)).collect()
}

impl Witness {
    /// The player asks for help with a board, or for its replay.
    pub fn hear_request(&mut self, mines: Mines) {
        self.boards.entry(mines).or_default().is_asked_about = true;
    }

    /// The same for a game, whose mines may not have been laid.
    pub fn hear_request_in(&mut self, id: u64) {
        self.asked_in.insert(id);
    }

    pub fn hear_answer(&mut self, mines: Mines) {
        self.boards.entry(mines).or_default().is_told = true;
    }

    /// `by_hand` is whether all that has changed since the last look was the player's own move.
    pub fn look(&mut self, tab: &Tab, by_hand: bool) {
        tables(tab, |desk, table| {
            if table.session().status() != Status::Ready {
                self.look_at(tab, desk.slot(), table, by_hand);
            }
        });
        if let Some(watching) = tab.app().activities().replay.watching() {
            self.hear_answer(layout(&watching.record().recording.minefield));
        }
        if let Some(duel) = tab.app().activities().challenge.duel() {
            self.hear_answer(layout(&duel.rival.game.recording.minefield));
        }
    }

    fn look_at(&mut self, tab: &Tab, slot: Slot, table: &Table, by_hand: bool) {
        let (session, app) = (table.session(), tab.app());
        let (id, status, shown) = (session.facts().id, session.status(), session.game());
        let open = shown.size().cells().filter(|&cell| shown.is_open(cell)).count();
        let earlier = self.games.values().filter(|it| it.slot == slot && !it.may_be_lost).count();
        let game = self.games.entry(id).or_insert_with(|| Game {
            slot,
            level: session.facts().level,
            kind: match (slot, session.facts().mode) {
                (Slot::Daily(..), _) => Kind::Daily,
                (_, Mode::Classic) => Kind::Classic,
                (_, Mode::NoGuess) => Kind::NoGuess,
                (_, Mode::Fair) => Kind::Fair,
                (_, Mode::Efficiency) => Kind::Efficiency,
                (_, Mode::Bbbv) => Kind::Bbbv,
            },
            begun_on: tab.browser.today(),
            begun_at: tab.browser.date(),
            earlier,
            mines: mines(table),
            open: 0,
            is_waiting: false,
            endings: Vec::new(),
            is_spoiled: false,
            is_doubtful: false,
            is_filed: false,
            may_be_lost: app.shared().io.storage.refusal().is_some(),
        });
        let date = session.facts().date;
        if status.is_over() && game.endings.iter().any(|ending| ending.date == date) {
            return;
        }
        assert!(game.may_be_lost || game.endings.is_empty(), "it is played again: {game:?}");
        assert!(game.may_be_lost || open >= game.open, "it has gone back to {open}: {game:?}");

        // Fair mode moves mines, so what was known of them before the move counts too.
        let has_moved = open > game.open || status.is_over();
        for mines in [std::mem::replace(&mut game.mines, mines(table)), mines(table)] {
            let board = self.boards.entry(mines).or_default();
            let is_known = board.is_told || board.played_in.iter().any(|&other| other != id);
            game.is_spoiled |= is_known && has_moved;
            game.is_doubtful |= (is_known || board.is_asked_about) && !game.is_filed;
        }
        game.is_doubtful |= self.asked_in.contains(&id) && !game.is_filed;
        let board = self.boards.entry(mines(table)).or_default();
        if status == Status::Playing && !session.is_waiting() {
            game.is_spoiled |= board.bared_in.contains(&id);
        }
        (game.open, game.is_waiting) = (open, session.is_waiting());
        board.played_in.insert(id);
        if status.is_over() || session.is_waiting() {
            board.bared_in.insert(id);
        }
        if status.is_over() {
            let is_spoiled = game.is_spoiled;
            game.endings.push(Ending { date, outcome: status.into(), by_hand, is_spoiled });
        } else {
            let scene = table.scene(app.shared());
            let has_odds = scene.size.cells().any(|cell| (scene.face)(cell).odds.is_some());
            board.is_told |= has_odds || table.card(app.shared()).is_some();
        }
    }

    /// A game that was left may have been unranked by what was done to its board meanwhile.
    pub fn file(&mut self, id: u64) {
        let game = self.games.get_mut(&id).expect("the history has only games that were played");
        if !std::mem::replace(&mut game.is_filed, true) && game.endings.is_empty() {
            let board = &self.boards[&game.mines];
            game.is_doubtful |= board.is_asked_about || board.is_told || board.played_in.len() > 1;
        }
    }
}
