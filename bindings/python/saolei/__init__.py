"""A Minesweeper engine: exact odds, no-guess boards, games, replays and screenshots.

>>> import saolei
>>> saolei.solve(["...", "121"], mines=2).safe
[(1, 0)]

A cell is ``(x, y)`` from 0 at the top left, and an array is indexed ``[y, x]``.
"""

from ._boards import Board, Difficulty, FirstClick, Size, generate, read_board
from ._clicks import FewestClicks, WastedClick, fewest_clicks
from ._engine import Cell, Source
from ._errors import BudgetError, ContradictionError, ReadError, SaoleiError
from ._game import Click, Game
from ._native import VERSION as _VERSION
from ._positions import COVERED, FLAG, Position, Side, read_position
from ._replays import Move, Replay, Review, read_replays, review
from ._solving import Guess, Solution, odds, solve

__version__ = _VERSION

__all__ = [
    "COVERED",
    "FLAG",
    "Board",
    "BudgetError",
    "Cell",
    "Click",
    "ContradictionError",
    "Difficulty",
    "FewestClicks",
    "FirstClick",
    "Game",
    "Guess",
    "Move",
    "Position",
    "ReadError",
    "Replay",
    "Review",
    "SaoleiError",
    "Side",
    "Size",
    "Solution",
    "Source",
    "WastedClick",
    "fewest_clicks",
    "generate",
    "odds",
    "read_board",
    "read_position",
    "read_replays",
    "review",
    "solve",
]

# Pickles and tracebacks then have the public names, which outlive the private modules.
for _name in __all__:
    if type(globals()[_name]) is type:
        globals()[_name].__module__ = __name__
