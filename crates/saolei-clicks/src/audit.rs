//! Says what each click of a game cost.

use saolei_rules::{Action, Cell, Game, Grid, Recording, Status, Tile};

use crate::budget::{Budget, Meter, OutOfBudget};
use crate::solve::clicks_to_finish;

/// A game's clicks, measured against the fewest. The costs add up to the clicks made, plus
/// `remaining`, less `fewest`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Audit {
    /// The fewest clicks that clear the board.
    pub fewest: u32,
    /// The fewest that would finish the game after the last of `clicks`: 0 if it was won.
    pub remaining: u32,
    /// Every click that the game's figures count, in order, but for one that lost the game.
    pub clicks: Vec<AuditedClick>,
}

/// One click and its cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct AuditedClick {
    /// The index of its event in the recording.
    pub event: usize,
    /// What was tried, or `None` for a click off the board or a right click on an open cell.
    pub action: Option<Action>,
    /// How many clicks it added to the shortest game that was still possible: 0, 1 or 2.
    pub cost: u32,
    /// Why it had a cost, if it had one.
    pub waste: Option<Waste>,
    /// For a [`Waste::MissedChord`], the number on which a shortest finish would have chorded to
    /// open the cell. It may still have been covered.
    #[cfg_attr(feature = "serde", serde(default))]
    pub missed_chord: Option<Cell>,
}

/// Why a click was not part of any shortest way to finish.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Waste {
    /// A reveal or mark that changed nothing, or a click off the board.
    Idle,
    /// A chord that opened nothing.
    EmptyChord,
    /// A chord that opened only what was cheaper to open another way.
    NeedlessChord,
    /// A reveal of a cell that every shortest finish opens with a chord.
    MissedChord,
    /// A reveal of a number that an opening was going to open anyway.
    MissedOpening,
    /// A flag that no chord went on to use.
    UnusedFlag,
    /// A flag that was used, by chords that were not worth it.
    NeedlessFlag,
    /// A flag on a safe cell. It costs 2, which includes taking it away.
    WrongFlag,
    /// Taking away a right flag, or a question mark.
    Unmark,
}

impl Waste {
    /// A name that will not change, such as `unused-flag`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::EmptyChord => "empty-chord",
            Self::NeedlessChord => "needless-chord",
            Self::MissedChord => "missed-chord",
            Self::MissedOpening => "missed-opening",
            Self::UnusedFlag => "unused-flag",
            Self::NeedlessFlag => "needless-flag",
            Self::WrongFlag => "wrong-flag",
            Self::Unmark => "unmark",
        }
    }
}

/// Finds the cost of each click of `recording`, by solving the game exactly after each.
///
/// A click is free if it brings the fewest clicks to finish down by one. Like that figure, the
/// costs assume that the mines are known. A mine under a question mark counts as unmarked.
///
/// # Errors
/// If the budget, which is for the whole game, does not prove every figure.
pub fn audit(recording: &Recording, budget: Budget) -> Result<Audit, OutOfBudget> {
    let (mut playback, mut meter) = (recording.start(), Meter::new(budget));
    let (fewest, mut chords) = clicks_to_finish(playback.game(), &mut meter)?;
    let (mut remaining, mut clicks) = (fewest, Vec::<AuditedClick>::new());
    // For each mine, the click that put on the flag that is there now.
    let mut flagged_by = Grid::filled(recording.minefield.size(), None);
    for (event, &input) in recording.events.iter().enumerate() {
        let counted = playback.clicks().total();
        let reveals_a_rim = matches!(playback.peek(input),
            Some(Action::Reveal(cell)) if is_rim(playback.game(), cell));
        let played = playback.feed(input);
        let game = playback.game();
        if playback.clicks().total() == counted || game.status() == Status::Lost {
            continue;
        }
        let (action, before) = (played.map(|played| played.action), remaining);
        let effect = action.filter(|_| played.is_some_and(|played| played.effective));
        let mut chords_before = None;
        if effect.is_some() {
            let finish = clicks_to_finish(game, &mut meter)?;
            (remaining, chords_before) = (finish.0, Some(std::mem::replace(&mut chords, finish.1)));
        }
        let waste = match effect {
            None if matches!(action, Some(Action::Chord(_))) => Waste::EmptyChord,
            None => Waste::Idle,
            Some(Action::Reveal(_)) if reveals_a_rim => Waste::MissedOpening,
            Some(Action::Reveal(_)) => Waste::MissedChord,
            Some(Action::Mark(cell)) if game.tile(cell) != Tile::Flag => {
                flagged_by[cell] = None;
                Waste::Unmark
            }
            Some(Action::Mark(cell)) if !game.minefield().is_mine(cell) => Waste::WrongFlag,
            Some(Action::Mark(cell)) => {
                flagged_by[cell] = Some(clicks.len());
                Waste::UnusedFlag
            }
            Some(Action::Chord(cell)) => {
                for flag in game.size().neighbours(cell).filter_map(|mine| flagged_by[mine]) {
                    clicks[flag].waste = clicks[flag].waste.and(Some(Waste::NeedlessFlag));
                }
                Waste::NeedlessChord
            }
        };
        let cost = 1 + remaining - before;
        let waste = (cost > 0).then_some(waste);
        let missed_chord = (effect.zip(chords_before))
            .filter(|_| waste == Some(Waste::MissedChord))
            .and_then(|(action, chords)| chord_for(action.cell(), game, &chords));
        clicks.push(AuditedClick { event, action, cost, waste, missed_chord });
    }
    Ok(Audit { fewest, remaining, clicks })
}

/// One of `chords` that would have opened `cell`, which has just been revealed: an open one if any.
fn chord_for(cell: Cell, game: &Game, chords: &Grid<bool>) -> Option<Cell> {
    // An opening is set off from any of its zeros.
    let sets_off = |&&other: &&Cell| other == cell || game.minefield().number(other) == Some(0);
    let around =
        game.just_opened().iter().filter(sets_off).flat_map(|&other| game.size().neighbours(other));
    around
        .filter(|&chord| chords[chord])
        .min_by_key(|&chord| (!game.is_open(chord), chord.distance(cell)))
}

/// Whether `cell` is a number beside a covered zero.
fn is_rim(game: &Game, cell: Cell) -> bool {
    let is_zero = |cell| game.minefield().number(cell) == Some(0) && !game.is_open(cell);
    !is_zero(cell) && game.size().neighbours(cell).any(is_zero)
}
