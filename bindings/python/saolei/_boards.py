"""Where the mines are."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _drawing
from ._engine import Cell, Source, build, call, load, seed_or_random
from ._errors import ReadError

FirstClick: TypeAlias = Literal["safe", "opening"]
"""``safe`` keeps the first cell clear, as in Windows XP; ``opening``, its neighbours too."""

Size: TypeAlias = str | tuple[int, int, int]
"""``beginner``, ``intermediate``, ``expert``, ``WxH/M`` or ``(width, height, mines)``."""

Difficulty: TypeAlias = Literal["easy", "medium", "hard", "expert"]
"""The hardest reasoning that a no-guess board needs."""


@dataclass(frozen=True, kw_only=True)
class Board:
    """The mines of one game. ``numpy.asarray`` gives them as booleans, indexed ``[y, x]``.

    Boards are equal if their mines are, however each was made.
    """

    width: int
    height: int
    mines: int
    rows: tuple[str, ...] = field(repr=False)
    """``*`` (a mine) and ``.`` (safe)."""
    start: Cell | None = field(compare=False)
    """The first click that it was made for. From any other, a no-guess board may need a guess."""
    bbbv: int
    """The 3BV: the clicks that clear it without flags."""
    difficulty: Difficulty | None = field(compare=False)
    """The grade of a board that was made free of guesses."""
    repaired: bool = field(repr=False, compare=False)
    """Whether mines were moved to remove guesses, so that it is not a uniform draw."""
    seed: int | None = field(compare=False)
    """The seed that it was made from."""
    index: int | None = field(compare=False)
    """Which board of that seed it is, from 0."""
    link: str = field(repr=False, compare=False)
    """Put it after the ``#`` of the game's address to play the board."""

    @staticmethod
    def from_rows(rows: ArrayLike, start: Cell | None = None) -> "Board":
        """The board with a mine at each ``*`` of some strings, or each 1 or True of an array."""
        if not isinstance(rows, list | tuple) or not all(isinstance(row, str) for row in rows):
            mines = np.asarray(rows)
            if mines.ndim != 2 or not np.isin(mines, (0, 1)).all():
                raise ReadError("a board is strings of * and ., or rows of 1 (a mine) and 0")
            rows = ["".join(row) for row in np.where(mines, "*", ".")]
        return board_of(call("board", rows=rows, start=start))

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        signs = np.frombuffer("".join(self.rows).encode(), np.uint8).reshape(self.height, -1)
        return np.asarray(signs == ord("*"), dtype)

    def _repr_svg_(self) -> str | None:
        return _drawing.svg(self.rows, ringed=self.start)


if TYPE_CHECKING:

    class _Generated(Board):
        """Tells a type checker that a board that was made has a start."""

        start: Cell

else:
    _Generated = Board


def board_of(answer: dict[str, Any]) -> Board:
    return build(Board, answer, rows=tuple(answer["rows"]))


def generate(
    size: Size,
    *,
    first_click: FirstClick | None = None,
    start: Cell | None = None,
    no_guess: bool = False,
    difficulty: Difficulty | None = None,
    bbbv: tuple[int | None, int | None] | None = None,
    seed: int | None = None,
    index: int = 0,
) -> _Generated:
    """Makes the board that ``saolei generate`` would.

    Args:
        size: ``beginner``, ``intermediate``, ``expert``, or such as ``"30x20/130"``, which is
            ``(30, 20, 130)``.
        first_click: Without it, the first click is an opening if the mines leave room.
        start: The first click. By default the centre, or with `first_click`, the solver's.
        no_guess: Make a board that logic clears from the start, of up to 250x250. It starts with
            an opening under either rule, if the mines leave room.
        difficulty: With `no_guess`, the hardest reasoning that it must need.
        bbbv: The lowest and highest 3BV allowed. Either may be ``None``.
        seed: Random by default.
        index: Which board of the seed to make, from 0. With `first_click` and no other
            wish, it is the board of that game of ``saolei simulate`` and ``saolei arena``.

    Raises:
        BudgetError: If no such board turns up.
    """
    kind = {"size": size, "first_click": first_click, "no_guess": no_guess}
    wanted = {"start": start, "difficulty": difficulty, "bbbv": bbbv}
    answer = call("generate", **kind, **wanted, seed=seed_or_random(seed), index=index)
    return cast(_Generated, board_of(answer))


def read_board(source: Source) -> Board:
    """Reads the mines of a board file, a link or a replay, or the rows that a `Board` prints.

    Args:
        source: A text or a link, or a file's path or bytes.

    Raises:
        ReadError: If it does not give every mine.
    """
    file = load(source)
    return board_of(call("board", file, name=file.name))
