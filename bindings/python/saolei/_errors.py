"""What the engine raises, besides ``TypeError`` and ``ValueError`` for a bad argument."""

from collections.abc import Iterable


class SaoleiError(Exception):
    """The base of this package's own exceptions."""


class ReadError(SaoleiError, ValueError):
    """A file, a text or a list of rows does not hold what was asked for."""


class ContradictionError(SaoleiError, ValueError):
    """No layout of mines fits the position."""

    cells: list[tuple[int, int]]
    """The numbers and trusted flags that clash. It is empty if the total is at fault."""

    def __init__(self, message: str, cells: Iterable[tuple[int, int]] = ()) -> None:
        super().__init__(message)
        self.cells = list(cells)


class BudgetError(SaoleiError):
    """No answer was found within the work that is allowed, which is the same on every machine."""
