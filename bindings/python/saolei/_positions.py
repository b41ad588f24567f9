"""What a player sees."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Literal, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _drawing
from ._engine import Cell, Source, call, load
from ._errors import ReadError

COVERED: Final = 9
"""A covered cell in an array, where an open one is its number."""
FLAG: Final = 10
"""A flag in an array."""

Side: TypeAlias = Literal["top", "right", "bottom", "left"]
Rows: TypeAlias = Sequence[str] | Sequence[Sequence[int]] | NDArray[np.integer[Any]]

_SIGNS = np.frombuffer(b"012345678.F", np.uint8)
_CODES = {sign: code for code, sign in enumerate("012345678.F")} | {"M": FLAG, "S": COVERED}


def as_rows(cells: Rows) -> Sequence[str]:
    if isinstance(cells, list | tuple) and (not cells or isinstance(cells[0], str)):
        return cells
    try:
        codes = np.asarray(cells)
    except ValueError:
        raise ReadError("the rows of a position must be equally long") from None
    if codes.dtype.kind == "U" and codes.ndim in (1, 2):
        return ["".join(row) for row in codes]
    if codes.ndim != 2 or codes.dtype.kind not in "iu":
        found = type(cells).__name__
        if isinstance(cells, np.ndarray | list | tuple):
            found = f"{codes.dtype} of shape {codes.shape}"
        advice = ": pass Game(board) to see it as a player does" if found == "Board" else ""
        raise TypeError(
            "the rows of a position are strings, or an integer array of height by width,"
            f" not {found}{advice}"
        )
    if codes.size and not 0 <= codes.min() <= codes.max() <= FLAG:
        stray = codes.min() if codes.min() < 0 else codes.max()
        raise ReadError(f"a cell is 0 to 8, {COVERED} (covered) or {FLAG} (a flag), not {stray}")
    text, (height, width) = _SIGNS[codes].tobytes().decode(), codes.shape
    return [text[y * width : (y + 1) * width] for y in range(height)]


def as_sides(cut: Side | Collection[Side]) -> tuple[Side, ...]:
    return (cut,) if isinstance(cut, str) else tuple(cut)


@dataclass(frozen=True, init=False)
class Position:
    """Numbers, flags and covered cells. It draws itself in a notebook.

    ``numpy.asarray`` gives its cells as 0 to 8, `COVERED` and `FLAG`, and it can be made from such
    an array.
    """

    rows: tuple[str, ...]
    """``0`` to ``8``, ``.`` (covered), ``F`` (a flag), ``M`` (a known mine) and ``S`` (safe)."""
    mines: int | None
    """The mines on the whole board, flagged or not, if that is known."""
    cut: tuple[Side, ...]
    """The sides past which the board runs on."""
    doubtful: list[Cell] = field(init=False, compare=False)
    """The cells of a screenshot that may be misread."""
    notes: list[str] = field(init=False, compare=False)
    """What had to be chosen in reading it."""

    def __init__(
        self, rows: Rows, mines: int | None = None, *, cut: Side | Collection[Side] = ()
    ) -> None:
        rows = tuple(as_rows(rows))
        vars(self).update(rows=rows, mines=mines, cut=as_sides(cut), doubtful=[], notes=[])

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        try:
            codes = [[_CODES[sign] for sign in row] for row in self.rows]
        except KeyError as error:
            raise ReadError(f"{error} is not a cell") from None
        return np.array(codes, np.int8 if dtype is None else dtype)

    def _repr_svg_(self) -> str | None:
        return _drawing.svg(self.rows)


def position_of(answer: dict[str, Any]) -> Position:
    position = Position(answer["rows"], answer["mines"], cut=answer["cut"])
    position.doubtful.extend(answer["doubtful"])
    position.notes.extend(answer["notes"])
    return position


def read_position(
    source: Source, mines: int | None = None, *, cut: Side | Collection[Side] | None = None
) -> Position:
    """Reads a screenshot of any Minesweeper, or a position however it is written.

    Args:
        source: A text, or a file's path or bytes. A screenshot is in PNG, JPEG or WebP.
        mines: The mines on the whole board, in place of any count in the file.
        cut: The sides past which the board runs on. ``()`` says that it is whole, as a screenshot
            that shows no frame may be.

    Raises:
        ReadError: If the file holds no position.
    """
    sides = None if cut is None else as_sides(cut)
    return position_of(call("position", load(source), mines=mines, cut=sides))
