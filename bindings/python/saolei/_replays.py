"""Games that people played, and the coach's account of them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ._boards import Board, board_of
from ._engine import Cell, File, Source, build, call, load
from ._game import Click


@dataclass(frozen=True, kw_only=True, repr=False)
class Replay:
    """One game, with the fields of ``saolei inspect``. A figure that is undefined is ``None``."""

    board: Board
    moves: list[Click]
    """Those that changed a cell. A `Game` on `board` can play them again."""
    format: str
    version: str
    program: str | None
    player: str
    """It is the file's text, so escape it before showing it."""
    player_hex: str
    date: str | None
    """The start in ISO 8601. Without a final ``Z`` it is the player's local time."""
    mode: str
    width: int
    height: int
    mines: int
    won: bool
    result: Literal["won", "lost", "unfinished"]
    time_ms: int
    bbbv: int
    bbbv_solved: int
    bbbv_per_second: float | None
    openings: int
    islands: int
    zini: int
    left: int
    right: int
    double: int
    clicks: int
    effective: int
    stored_right: int | None
    ioe: float | None
    correctness: float | None
    throughput: float | None
    path: float
    """How far the mouse went, in pixels."""
    rqp: float | None
    stnb: float | None

    def __repr__(self) -> str:
        size = f"{self.width}x{self.height}/{self.mines}"
        return f"<saolei.Replay {size}, {self.result}, {self.time_ms} ms, by {self.player!r}>"


@dataclass(frozen=True, kw_only=True)
class Move:
    """A move that opened a cell, judged by what could be seen before it."""

    time_ms: int
    pause_ms: int
    """The longest wait since the move before."""
    action: Literal["reveal", "chord"]
    cell: Cell
    judgement: Literal[
        "first-click", "proven", "forced-guess", "needless-guess", "known-mine", "unknown"
    ]
    mine_odds: float | None
    lowest_odds: float | None
    """The lowest risk that was on offer."""
    win_chance: float | None
    """Before a forced guess, the chance of winning with perfect play, if it could be found."""
    unavoidable: bool
    """Whether it was a guess that nothing could ever have resolved."""


@dataclass(frozen=True, kw_only=True)
class Review:
    """The coach's account of a game."""

    verdict: Literal[
        "won",
        "unfinished",
        "wrong-flag",
        "known-mine",
        "needless-guess",
        "forced-guess",
        "out-of-budget",
    ]
    reason: str | None
    """Why the game was lost, in English."""
    luck: float
    """The chance of surviving all the guesses."""
    complete: bool
    """False if the budget left a move unjudged."""
    hesitations: list[int]
    """The indexes in `moves` of the three longest pauses of a second or more."""
    moves: list[Move] = field(repr=False)


def _replay_of(answer: dict[str, Any]) -> Replay:
    moves = [Click(**move) for move in answer["moves"]]
    replay = build(Replay, answer, board=board_of(answer["board"]), moves=moves)
    # It is no field, so that `asdict` leaves it out.
    vars(replay)["_recording"] = answer["recording"].encode()
    return replay


def read_replays(source: Source) -> list[Replay]:
    """Reads the games of an AVF, RMV, MVF, EVF, EVFS or RAWVF file. Only EVFS has more than one.

    Args:
        source: A file's path or its bytes, or a challenge link.

    Raises:
        ReadError: If it is damaged, or is no replay.
    """
    file = load(source)
    return [_replay_of(answer) for answer in call("replays", file, name=file.name)]


def ask(function: str, replay: Replay, **args: object) -> Any:
    if "_recording" not in vars(replay):
        raise TypeError("expected a Replay as read_replays() gave it")
    return call(function, File(None, vars(replay)["_recording"]), **args)


def review(replay: Replay) -> Review:
    """Judges each move of a replay, and says why it was lost."""
    if not isinstance(replay, Replay):
        raise TypeError(f"expected one Replay of read_replays(), not {type(replay).__name__}")
    answer = ask("review", replay)
    return build(Review, answer, moves=[build(Move, move) for move in answer["moves"]])
