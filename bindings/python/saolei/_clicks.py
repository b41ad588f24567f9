"""The fewest clicks that clear a board."""

from dataclasses import dataclass, field
from typing import Literal

from ._boards import Board
from ._engine import Cell, build, call
from ._game import Click
from ._replays import Replay, ask


@dataclass(frozen=True, kw_only=True)
class WastedClick:
    """A player's click that made the game longer. One that was aimed at nothing has no cell."""

    time_ms: int
    action: Literal["reveal", "flag", "chord"] | None
    cell: Cell | None
    cost: int
    waste: str
    """The kind of waste."""


@dataclass(frozen=True, kw_only=True)
class FewestClicks:
    """The shortest solution that was found, for a player who knows the mines."""

    clicks: int
    proven: bool
    """False if the budget ran out before they were shown to be the fewest possible."""
    lower_bound: int
    bbbv: int
    zini: int
    moves: list[Click] = field(repr=False)
    played: int | None
    """For a replay, the clicks that the player made."""
    won: bool | None
    """For a replay, whether the player won."""
    wasted: list[WastedClick] | None = field(repr=False)
    """After an audit, the player's clicks that had a cost, unless the budget ran out."""


def fewest_clicks(board: Board | Replay, *, audit: bool = False) -> FewestClicks:
    """Finds the fewest reveals, flags and chords that clear a board.

    Args:
        board: A board, or a replay of a game on one.
        audit: For a replay, also find what each of the player's clicks cost.
    """
    if isinstance(board, Replay):
        answer = ask("clicks", board, audit=audit)
    elif isinstance(board, Board):
        answer = call("clicks", rows=board.rows, audit=audit)
    else:
        raise TypeError(f"expected a Board or a Replay, not {type(board).__name__}")
    wasted = answer.get("wasted")
    return build(
        FewestClicks,
        answer,
        moves=[Click(**move) for move in answer["moves"]],
        wasted=wasted and [build(WastedClick, click) for click in wasted],
    )
