//! Finds, without playing, the commonest layouts that must end in a guess.
//!
//! If a mine can trade places with the safe cell beside it and no other number changes, nothing
//! ever tells the two layouts apart. Such boards are the dearest to reject by play, which finds
//! out only at the very end. This never turns down a no-guess board, so it adds no bias.

use super::clearer::Clearer;
use crate::board::{Place, State};

/// Whether one of `mines` is half of a coin flip.
pub(super) fn is_among(clearer: &Clearer, mines: &[Place]) -> bool {
    let (layout, facts) = (&clearer.search.layout, &clearer.board.facts);
    let silent = |place: Place| layout[place] | (facts[place].state == State::Margin);
    let wall = |middle: Place, across: usize| {
        silent(middle - across) & silent(middle) & silent(middle + across)
    };
    let hidden_safe = |place: Place| !silent(place) && place != clearer.start;
    let stride = clearer.board.stride();
    mines.iter().any(|&mine| {
        [(1, stride), (stride, 1)].into_iter().any(|(along, across)| {
            let (before, after) = (mine - along, mine + along);
            wall(before, across) && hidden_safe(after) && wall(after + along, across)
                || wall(after, across) && hidden_safe(before) && wall(before - along, across)
        })
    })
}
