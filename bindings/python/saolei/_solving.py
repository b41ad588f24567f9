"""What is certain in a position, the odds of the rest, and what to do next."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from . import _drawing, _native
from ._engine import Cell, Source, build, call, is_source, load
from ._game import Game
from ._positions import Position, Rows, Side, as_rows, as_sides, position_of

PositionLike: TypeAlias = Position | Game | Rows | Mapping[str, Any] | Source


@dataclass(frozen=True, kw_only=True)
class Guess:
    """A cell that is worth a guess. Every chance but the first includes surviving it."""

    cell: Cell
    mine_odds: float
    progress: float | None
    """The chance that a cell is then provably safe, unless the budget ran out."""
    opening: float | None
    """The chance that it shows a zero, unless the budget ran out."""
    win_chance: float | None
    """The chance of winning with perfect play, if the rest of the game could be searched."""
    merits: list[str]
    """What it is best at: ``fifty-fifty``, ``winning``, ``safest``, ``progress``, ``opening``."""


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A solved position. In a notebook it draws its odds, with a ring round the best move."""

    position: Position = field(repr=False)
    """The position as it was read."""
    safe: list[Cell]
    """The covered cells that are certainly safe, in row order."""
    mines: list[Cell]
    """The cells that are certainly mines, with any that were trusted."""
    best: Cell | None
    """The safe cell with the simplest proof, or else the best guess, or ``None`` if all is done."""
    probabilities: NDArray[np.float64] = field(repr=False, compare=False)
    """The chance of a mine, indexed ``[y, x]``. It is NaN where a cell is open."""
    exact: bool
    """False if the budget ran out and the odds are estimates. 0 and 1 are always proven."""
    density: float | None
    """The density that the odds rest on, or ``None`` if they rest on the total."""
    hint: str = field(repr=False)
    """Why `best` is best, in English, a line for each step."""
    proof: dict[str, Any] | None = field(repr=False)
    """Why `best` is safe, as ``saolei solve --json`` gives it. It is ``None`` for a guess."""
    win_chance: float | None
    """For a guess, the chance of winning with perfect play, if the endgame could be searched."""
    guesses: list[Guess] = field(repr=False)
    """If `best` is a guess, as many of the best as were asked for, `best` first."""
    wrong_flags: list[Cell] = field(repr=False)
    """The flags on cells that are provably safe."""
    wrong_flag_proofs: list[dict[str, Any]] = field(repr=False)
    """The proofs for the first of those, in the same order."""

    def _repr_svg_(self) -> str | None:
        return _drawing.svg(self.position.rows, self.probabilities, self.best)


def _from_mapping(fields: Mapping[str, Any], mines: int | None) -> Position:
    """It may carry keys of its own, but none may pass for an unknown total."""
    if "rows" not in fields:
        raise TypeError(f"a position has the key 'rows', and this has {list(fields)}")
    stray = [key for key in fields if key not in ("rows", "cut", "notes", "id")]
    if stray and mines is None and "mines" not in fields and not fields.get("cut"):
        raise TypeError(f"found {stray[0]!r} but no 'mines': give None if the total is not known")
    return Position(fields["rows"], fields.get("mines"), cut=fields.get("cut") or ())


def _ask(
    function: str,
    position: PositionLike,
    mines: int | None,
    cut: tuple[Side, ...] | None = None,
    **options: object,
) -> Any:
    if isinstance(position, Game):
        position = position.position
    if is_source(position):
        return call(function, load(position), mines=mines, cut=cut, **options)
    if isinstance(position, Mapping):
        position = _from_mapping(position, mines)
    elif not isinstance(position, Position):
        position = Position(cast(Rows, position))
    mines = position.mines if mines is None else mines
    cut = () if cut == () else position.cut + (cut or ())
    return call(function, rows=position.rows, mines=mines, cut=cut, **options)


def solve(
    position: PositionLike,
    mines: int | None = None,
    *,
    cut: Side | Collection[Side] | None = None,
    trust_flags: bool = False,
    density: float = 0.2,
    guesses: int = 0,
) -> Solution:
    """Finds the safe cells, the mines, the odds of the rest, and the best move with its reason.

    Args:
        position: A `Position`, a `Game`, a list of rows, an array, or a ``dict`` with ``rows``.
            Or a `Source`, as for `read_position`: a text however it is written, a file or a
            screenshot. For a game that has not begun, `best` is its `start`.
        mines: The mines on the whole board, flagged or not. Without a total, a cell is certain
            only if it is so however many there are.
        cut: The sides past which the board runs on, besides those that the position has. The total
            is then not used. ``()`` says that the board is whole.
        trust_flags: Take flags and known mines as true. Otherwise only the numbers count.
        density: The share of cells that are mines, where no total is used, to a whole percent.
        guesses: How many guesses to compare, if no cell is safe.

    Raises:
        ContradictionError: If no layout of mines fits.
        ReadError: If it is not a position, or is a screenshot of which too much is in doubt.
    """
    options = {"trust_flags": trust_flags, "density": density, "guesses": guesses}
    answer = _ask("solve", position, mines, None if cut is None else as_sides(cut), **options)
    if isinstance(position, Game) and position.status == "ready" and position.start:
        hint = "Open the start, which the game keeps safe."
        answer.update(best=position.start, hint=hint, proof=None, win_chance=None, guesses=[])
    if isinstance(position, Position):
        answer["position"].update(doubtful=position.doubtful, notes=position.notes)
    return build(
        Solution,
        answer,
        position=position_of(answer["position"]),
        probabilities=np.array(answer["probabilities"], np.float64),
        guesses=[build(Guess, guess) for guess in answer.get("guesses", ())],
    )


def odds(position: PositionLike, mines: int | None = None) -> NDArray[np.float64]:
    """The exact chance of a mine in each cell, indexed ``[y, x]``, and NaN where a cell is open.

    It is the quick part of `solve`, for a whole board whose total is known. Flags are not trusted.
    An array of many boards, such as a vector's observation, gives odds of the same shape.

    Raises:
        BudgetError: If the position is too hard to count. `solve` then gives an estimate.
        ContradictionError: If no layout of mines fits.
        ReadError: If it is not a position, or is a screenshot of which too much is in doubt.
    """
    if isinstance(position, Game):
        position = position.position
    if isinstance(position, Position) and not position.cut:
        mines = position.mines if mines is None else mines
        position = position.rows
    if isinstance(position, np.ndarray) and position.ndim == 3:
        return np.array([odds(cells, mines) for cells in position]).reshape(position.shape)
    # The usual call takes less time than its JSON would.
    mines = int(mines) if isinstance(mines, np.integer) else mines
    if (
        isinstance(position, list | tuple | np.ndarray)
        and type(mines) is int
        and 0 <= mines < 2**32
    ):
        rows = as_rows(position)
        return np.frombuffer(_native.odds(rows, mines), np.float64).reshape(len(rows), -1)
    return np.array(_ask("odds", position, mines), np.float64)
