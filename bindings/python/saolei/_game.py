"""A game that a program plays."""

import operator
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeAlias

from numpy.typing import DTypeLike, NDArray

from . import _native
from ._boards import Board, Difficulty, FirstClick, Size, board_of
from ._engine import Cell, decode, encode, seed_or_random
from ._positions import Position

_Place: TypeAlias = tuple[SupportsIndex, SupportsIndex]


class Click(NamedTuple):
    """A move, whose action is the name of a method of `Game`."""

    action: Literal["reveal", "flag", "chord"]
    cell: Cell


class Game:
    """One game, by the rules of the page. It can be copied, for a search, and pickled.

    Args:
        board: A `Board`, or a size as for `generate`. The mines of a size are laid at the first
            reveal, as `generate` lays them for that start and the other arguments.

    A move that is not legal, or that comes after the end, does nothing. A cell off the board raises
    ``ValueError``.
    """

    def __init__(
        self,
        board: Board | Size,
        *,
        first_click: FirstClick | None = None,
        no_guess: bool = False,
        difficulty: Difficulty | None = None,
        bbbv: tuple[int | None, int | None] | None = None,
        seed: int | None = None,
        index: int = 0,
    ) -> None:
        args: dict[str, object] = {
            "first_click": first_click,
            "no_guess": no_guess or None,
            "difficulty": difficulty,
            "bbbv": bbbv,
            "index": index or None,
        }
        if isinstance(board, Board):
            args.update(rows=board.rows, seed=seed)
        else:
            args.update(size=board, seed=seed_or_random(seed))
        self._args = encode(args)
        self._board = board if isinstance(board, Board) else None
        self._moves: list[tuple[str, int, int]] = []
        self._game = _native.Game(self._args)

    def _apply(self, action: str, cell: _Place) -> list[Cell]:
        try:
            x, y = map(operator.index, cell)
        except (TypeError, ValueError):
            raise TypeError(f"a cell is two whole numbers, (x, y), not {cell!r}") from None
        try:
            opened = self._game.apply(action, x, y)
        except OverflowError:
            raise ValueError(f"cell [{x}, {y}] is off the board") from None
        self._moves.append((action, x, y))
        return opened

    def reveal(self, cell: _Place) -> list[Cell]:
        """Opens a cell, and gives all the safe cells that this opened."""
        return self._apply("reveal", cell)

    def flag(self, cell: _Place) -> None:
        """Puts a flag on a covered cell, or takes it off."""
        self._apply("flag", cell)

    def chord(self, cell: _Place) -> list[Cell]:
        """Opens the neighbours of a number that has all its flags, and gives the safe cells."""
        return self._apply("chord", cell)

    @property
    def width(self) -> int:
        return self._game.level()[0]

    @property
    def height(self) -> int:
        return self._game.level()[1]

    @property
    def mines(self) -> int:
        """How many mines the board has."""
        return self._game.level()[2]

    @property
    def start(self) -> Cell | None:
        """Where to click first: the board's start, or until it is laid, that of `generate`."""
        return self._board.start if self._board else self._game.start()

    @property
    def status(self) -> Literal["ready", "playing", "won", "lost"]:
        """It is ``ready`` until a cell is open."""
        return self._game.status()

    @property
    def over(self) -> bool:
        """Whether the game is won or lost."""
        return self.status in ("won", "lost")

    @property
    def position(self) -> Position:
        """What the player sees. A loss shows no mine, and a win flags them all."""
        return Position(self._game.rows(), self.mines)

    @property
    def board(self) -> Board | None:
        """The hidden mines, or ``None`` until they are laid."""
        if self._board is None and (answer := decode(self._game.board())):
            self._board = board_of(answer)
        return self._board

    def __copy__(self) -> "Game":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _game=self._game.copy(), _moves=self._moves.copy())
        return twin

    def __deepcopy__(self, memo: object) -> "Game":
        return self.__copy__()

    def __getstate__(self) -> dict[str, Any]:
        # A later version may lay other no-guess boards for the seed, so the mines go along.
        args = self._args if self.board is None else encode({"rows": self.board.rows})
        return {"_args": args, "_board": self.board, "_moves": self._moves}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _game=_native.Game(state["_args"]))
        for move in self._moves:
            self._game.apply(*move)

    def __repr__(self) -> str:
        return f"<saolei.Game {self.width}x{self.height}/{self.mines}, {self.status}>"

    def __str__(self) -> str:
        return str(self.position)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.position.__array__(dtype)

    def _repr_svg_(self) -> str | None:
        return self.position._repr_svg_()
