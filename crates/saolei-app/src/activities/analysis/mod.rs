//! Analyse: any position, with its odds and best move. The drawing lives in the address.

use std::rc::Rc;

use saolei_api::requests::{Analyse, GiveHint};
use saolei_api::{Analysis as Odds, Hint, Position};
use saolei_rules::{Cell, Level, Size, Tile};

use super::Activity;
use crate::coach::{self, Card, Coach};
use crate::context::{Cx, Intent, News, Notice, Redraw, Shared, Task};
use crate::files;
use crate::input::{BoardInput, Field, Shortcut, whole_number};
use crate::jobs::protocol::WritePosition;
use crate::jobs::{Failure, Priority};
use crate::platform::Note;
use crate::record::Known;
use crate::route::Route;
use crate::scene::{Face, Handling, Hud, Scene};
use crate::storage::Stake;
use crate::text::t;

pub enum Msg {
    Input(BoardInput),
    Brush(Tile),
    /// A field of the size was changed to this text.
    Resize(Field, String),
    Clear,
    /// Gives the reasons for the best move, or their next step.
    Explain,
    Save,
    /// Analyses the position of a game in progress, which unranks that game.
    Insist,
    Coach(coach::Msg),
    Stakes(Vec<Stake>),
    Counted(Result<Odds, Failure>),
    Hinted(Result<Hint, Failure>),
}

pub struct Analysis {
    is_shown: bool,
    position: Rc<Position>,
    /// The drawing at its largest, so that making the board smaller and larger again loses nothing.
    uncut: Option<Position>,
    brush: Tile,
    /// The games that analysing could spoil.
    stakes: Vec<Stake>,
    odds: Option<Rc<Odds>>,
    explaining: bool,
    coach: Coach,
    job: Task,
    hint_job: Task,
}

fn blank(level: Level) -> Position {
    Position::from_fn(level, |_| Tile::Covered)
}

impl Default for Analysis {
    fn default() -> Self {
        Self {
            is_shown: false,
            position: Rc::new(blank(Level::BEGINNER)),
            uncut: None,
            brush: Tile::Open(1),
            stakes: Vec::new(),
            odds: None,
            explaining: false,
            coach: Coach::default(),
            job: Task::default(),
            hint_job: Task::default(),
        }
    }
}

impl Activity for Analysis {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Input(BoardInput::Type(cell, tile)) => self.draw(cell, tile, cx),
            Msg::Input(input) => match input.pick(self.position.level().size()) {
                Some((cell, marking)) => {
                    let tile = if marking { Tile::Flag } else { self.brush };
                    self.draw(cell, if self.position.tile(cell) == tile { Tile::Covered } else { tile }, cx);
                }
                None => cx.redraw_only(Redraw::Nothing),
            },
            Msg::Brush(tile) => self.brush = tile,
            Msg::Resize(field, text) => self.resize(field, &text, cx),
            // It goes to a new address, so that Back undoes it.
            Msg::Clear => cx.request(Intent::Go(Route::Analyse(Some(Rc::new(blank(self.position.level())))))),
            Msg::Explain if self.explaining => self.coach.update(coach::Msg::Next, cx),
            Msg::Explain if self.odds.is_some() => {
                let request = GiveHint::new(Position::clone(&self.position), None, false);
                self.hint_job = cx.ask(&request, Priority::Advice, Msg::Hinted);
            }
            Msg::Explain => {}
            Msg::Save => {
                let name = files::dated_name(&cx.io, "position", "mine");
                files::export(cx, name, &WritePosition(Position::clone(&self.position)));
            }
            Msg::Insist => {
                self.spoiled().for_each(|stake| cx.note_sighting(stake.board, 0, Known::Helped));
                self.stakes.clear();
                self.changed(cx);
            }
            Msg::Coach(message) => self.coach.update(message, cx),
            Msg::Stakes(mut stakes) => {
                stakes.retain(|stake| cx.sightings().known(stake.board, 1, Known::Nothing) != Known::Helped);
                self.stakes = stakes;
                self.analyse(cx);
            }
            Msg::Counted(Ok(odds)) => {
                let odds = self.odds.insert(Rc::new(odds)).clone();
                self.coach.tell(cx, move |words| vec![words.coach().analysis(&odds)]);
            }
            Msg::Hinted(Ok(hint)) => {
                self.explaining = true;
                self.coach.teach(cx, move |words| words.coach().hint(&hint));
            }
            Msg::Counted(Err(Failure::Refused(error))) | Msg::Hinted(Err(Failure::Refused(error))) => {
                self.coach.tell(cx, move |words| vec![words.coach().error(&error)]);
            }
            Msg::Counted(Err(failure)) | Msg::Hinted(Err(failure)) => cx.notify(failure.into()),
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        let News::Arrived(route) = news else { return };
        (self.job, self.hint_job, self.stakes) = Default::default();
        self.is_shown = matches!(route, Route::Analyse(_));
        let Route::Analyse(given) = route else { return };
        let stored = || match Route::parse(&cx.io.platform.read(Note::Drawing)?) {
            Ok(Route::Analyse(drawing)) => drawing,
            _ => None,
        };
        if let Some(position) = given.clone().or_else(stored).filter(|position| *position != self.position) {
            (self.position, self.uncut) = (position, None);
        }
        self.coach.close();
        self.changed(cx);
    }

    fn key(&mut self, key: Shortcut, cx: &mut Cx<Msg>) -> bool {
        let is_ours = self.is_shown && key == Shortcut::Hint;
        if is_ours {
            self.update(Msg::Explain, cx);
        }
        is_ours
    }
}

impl Analysis {
    fn draw(&mut self, cell: Cell, tile: Tile, cx: &mut Cx<Msg>) {
        Rc::make_mut(&mut self.position).set(cell, tile);
        self.changed(cx);
    }

    fn resize(&mut self, field: Field, text: &str, cx: &mut Cx<Msg>) {
        let (level, size) = (self.position.level(), self.position.level().size());
        let value = |which, old: u32| if field == which { whole_number(text).unwrap_or(u32::MAX) } else { old };
        let resized = Size::new(value(Field::Width, size.width().into()), value(Field::Height, size.height().into()));
        let Ok(level) = resized.and_then(|size| Level::new(size, value(Field::Mines, level.mines()))) else {
            return cx.notify(Notice::passing(t::ANALYSE_BAD_SIZE));
        };
        let earlier = self.uncut.take().unwrap_or_else(|| Position::clone(&self.position));
        let sides = |side: fn(Size) -> u16| side(size).max(side(earlier.level().size())).into();
        let largest = Size::new(sides(Size::width), sides(Size::height)).and_then(|size| Level::new(size, 0));
        let tile = |cell| if size.contains(cell) { self.position.tile(cell) } else { earlier.tile(cell) };
        let uncut = Position::from_fn(largest.expect("each side is that of a board"), tile);
        (self.position, self.uncut) = (Rc::new(uncut.resized(level)), Some(uncut));
        self.changed(cx);
    }

    fn changed(&mut self, cx: &mut Cx<Msg>) {
        let route = Route::Analyse(Some(self.position.clone()));
        cx.io.platform.write(Note::Drawing, &route.to_string());
        cx.request(Intent::Settle(route));
        (self.odds, self.explaining, self.hint_job) = Default::default();
        // A game in another window may have begun, or moved on, since the last stroke.
        let storage = cx.io.storage.clone();
        self.job = cx.spawn(async move { Msg::Stakes(storage.stakes().await) });
    }

    fn analyse(&mut self, cx: &mut Cx<Msg>) {
        if self.is_withheld() {
            self.coach.close();
            cx.announce(t::STAKE_POSITION);
        } else {
            self.spoiled().for_each(|stake| cx.note_sighting(stake.board, 0, Known::Helped));
            self.job = cx.ask(&Analyse::new(Position::clone(&self.position), true), Priority::Advice, Msg::Counted);
        }
    }

    fn spoiled(&self) -> impl Iterator<Item = &Stake> {
        self.stakes.iter().filter(|stake| stake.is_shown_by(&self.position))
    }

    /// Whether the position is that of a ranked game in progress, and waits for the player's word.
    pub fn is_withheld(&self) -> bool {
        self.spoiled().any(|stake| stake.ranks)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn brush(&self) -> Tile {
        self.brush
    }

    pub fn card(&self, shared: &Shared) -> Option<Card> {
        self.coach.card(&shared.words)
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Scene<'a> {
        let (size, marked) = (self.position.level().size(), self.coach.marker(&shared.words));
        let face = move |cell| {
            let tile = self.position.tile(cell);
            Face { odds: self.odds.as_ref().and_then(|odds| odds.odds_at(size.index(cell), tile)), ..marked(cell, tile) }
        };
        let scene = Scene::new(size, Hud::of_position(&self.position), face);
        Scene { handling: Handling::Draw, spotlight: self.coach.spotlight.clone(), ..scene }
    }
}
