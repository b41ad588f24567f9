"""Minesweeper for Gymnasium. Importing this module registers ``Saolei-v0``.

``gymnasium.make`` gives a `SaoleiEnv`, and ``gymnasium.make_vec`` a `SaoleiVectorEnv`, which steps
all its boards in one call.
"""

import operator
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("saolei.gym needs Gymnasium: pip install gymnasium") from error
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from . import _native
from ._boards import Board, Difficulty, FirstClick, Size, board_of
from ._engine import decode, encode
from ._positions import COVERED, Position

__all__ = ["Rewards", "SaoleiEnv", "SaoleiVectorEnv"]

_Cells: TypeAlias = NDArray[np.int8]
_Flags: TypeAlias = NDArray[np.bool_]
_Info: TypeAlias = dict[str, Any]

# The first outcomes of `batch.rs`, which are in the order of the fields of `Rewards`.
_WIN, _LOSS = 0, 1
_NO_LIMIT = 2**32 - 1


class Rewards(NamedTuple):
    """What a step pays, by what it did."""

    win: float = 1.0
    loss: float = -1.0
    safe: float = 0.0
    """It opened a safe cell, and the game goes on."""
    repeat: float = 0.0
    """The cell was open already."""


_USUAL_REWARDS = Rewards()


def _refuse(options: dict[str, Any] | None) -> None:
    if options:
        raise ValueError(f"reset() does not know the options {list(options)}")


def _batch(recipe: str, count: int, limit: int) -> _native.Batch:
    batch = _native.Batch(recipe, count, limit)
    height, width, _ = batch.level()
    # glibc gives free memory back to the system once it is twice the largest block that was ever
    # freed, of up to 32 MiB. A step's arrays would cross that line each time, and mapping them anew
    # takes several times as long as the step. So free a larger block first, as most programs have.
    np.empty(min(4 * count * height * width, 31 << 20), np.uint8)
    return batch


class _Boards:
    """What the two environments share: a batch of boards, as arrays with an axis for the batch."""

    def __init__(
        self,
        count: int,
        rewards: Rewards,
        odds: bool,
        render_mode: str | None,
        limit: int,
        /,
        **recipe: object,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        if not isinstance(rewards, tuple | list):
            raise TypeError(f"rewards must be a Rewards, not {type(rewards).__name__}")
        self.kind = (encode(recipe), count, limit)
        self.batch = _batch(*self.kind)
        height, width, self.mines = self.batch.level()
        self.shape = (count, height, width)
        self.observation_space = Box(0, COVERED, (height, width), np.int8)
        self.action_space = Discrete(height * width)
        # A step that begins a new game pays nothing.
        self.rewards = np.array([*map(float, Rewards(*rewards)), 0.0], np.float64)
        self.has_odds = odds
        self.has_begun = False

    def reset(
        self,
        seeds: Sequence[int | None],
        random: np.random.Generator,
        mask: ArrayLike | None = None,
    ) -> None:
        chosen = np.ones(len(seeds), np.bool_) if mask is None else np.asarray(mask)
        if chosen.dtype != np.bool_ or chosen.shape != (len(seeds),):
            raise ValueError(f"reset_mask must be {len(seeds)} booleans")
        if not (self.has_begun or chosen.all()):
            raise ResetNeeded("the first reset() must be of every board")
        for seed in seeds:
            if seed is not None and not 0 <= seed < 2**64:
                raise ValueError(f"a seed must be from 0 to 2**64 - 1, not {seed}")
        if not self.has_begun:
            seeds = [int(random.integers(2**48)) if seed is None else seed for seed in seeds]
        self.batch.reset(seeds, chosen.tolist())
        self.has_begun = True

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float64], _Flags, _Flags, _Flags]:
        """Gives the rewards, and which games terminated, were truncated and were won."""
        if not self.has_begun:
            raise ResetNeeded("call reset() before step()")
        actions = np.asarray(actions)
        if actions.dtype.kind not in "iu":
            raise TypeError(f"an action is a whole number, y * width + x, not {actions.dtype}")
        if actions.shape != self.shape[:1]:
            raise ValueError(f"expected actions of shape {self.shape[:1]}, not {actions.shape}")
        stepped = self.batch.step(actions.astype(np.int64, copy=False).tobytes())
        outcomes = np.frombuffer(stepped, np.uint8, len(actions))
        truncated = np.frombuffer(stepped, np.bool_, offset=len(actions))
        return self.rewards.take(outcomes), outcomes <= _LOSS, truncated, outcomes == _WIN

    def cells(self) -> _Cells:
        return np.ndarray(self.shape, np.int8, self.batch.shown())

    def masks(self, cells: _Cells) -> _Flags:
        return np.equal(cells, COVERED).reshape(len(cells), -1)

    def boards(self) -> list[Board | None]:
        return [answer and board_of(answer) for answer in decode(self.batch.boards())]

    def observe(self, won: _Flags) -> tuple[_Cells, _Info]:
        cells = self.cells()
        # Gymnasium's spaces sample only with masks of this type.
        info: _Info = {"action_mask": self.masks(cells).view(np.int8), "is_success": won}
        if self.has_odds:
            odds, exact = self.batch.odds()
            info["odds"] = np.frombuffer(odds, np.float32).reshape(self.shape)
            info["exact"] = np.frombuffer(exact, np.bool_)
        return cells, info

    def render(self) -> tuple[str, ...]:
        return tuple(str(Position(cells)) for cells in self.cells())

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"batch": self.batch.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, batch=_batch(*state["kind"]))
        self.batch.restore(*state["batch"])


class SaoleiEnv(gymnasium.Env[_Cells, int | np.integer[Any]]):
    """One board. An action opens the cell ``y * width + x``, and the first lays the mines.

    An observation has 0 to 8 for an open cell and `saolei.COVERED` for the rest. An episode ends
    at a win or a loss, and is truncated after as many steps as the board has cells.

    Episode ``n`` after ``reset(seed=s)`` has the board of ``saolei.generate(seed=s, index=n)`` for
    its first click.

    Args:
        size, first_click, no_guess, difficulty: As for `saolei.generate`.
        rewards: What a step pays.
        odds: Add ``odds`` to each info: the chance of a mine in each cell, and 0 where it is open.
            ``exact`` is false if they had to be estimated.
        render_mode: ``"ansi"`` for rows of text.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        size: Size = "beginner",
        *,
        first_click: FirstClick | None = None,
        no_guess: bool = False,
        difficulty: Difficulty | None = None,
        rewards: Rewards = _USUAL_REWARDS,
        odds: bool = False,
        render_mode: str | None = None,
    ) -> None:
        recipe = {"first_click": first_click, "no_guess": no_guess, "difficulty": difficulty}
        self._boards = _Boards(1, rewards, odds, render_mode, _NO_LIMIT, size=size, **recipe)
        self._is_playing = False
        self.mines = self._boards.mines
        self.observation_space = self._boards.observation_space
        self.action_space = self._boards.action_space
        self.render_mode = render_mode

    def _observe(self, won: _Flags) -> tuple[_Cells, _Info]:
        cells, info = self._boards.observe(won)
        return cells[0], {key: it[0] if it.ndim > 1 else bool(it[0]) for key, it in info.items()}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Cells, _Info]:
        _refuse(options)
        super().reset(seed=seed)
        self._boards.reset([seed], self.np_random)
        self._is_playing = True
        return self._observe(np.zeros(1, np.bool_))

    def step(self, action: int | np.integer[Any]) -> tuple[_Cells, float, bool, bool, _Info]:
        if not self._is_playing:
            raise ResetNeeded("no game is in play: call reset() before step()")
        rewards, terminated, truncated, won = self._boards.step([operator.index(action)])
        self._is_playing = not (terminated[0] or truncated[0])
        cells, info = self._observe(won)
        return cells, float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def action_masks(self) -> _Flags:
        """Which actions open a covered cell. Stable Baselines' ``MaskablePPO`` calls this."""
        mask: _Flags = self._boards.masks(self._boards.cells())[0]
        return mask

    @property
    def board(self) -> Board | None:
        """The hidden mines, or ``None`` until the first click lays them."""
        return self._boards.boards()[0]

    def render(self) -> Any:
        return self._boards.render()[0] if self.render_mode else None


class SaoleiVectorEnv(VectorEnv[_Cells, ArrayLike, NDArray[Any]]):
    """Many boards, which play as that many of `SaoleiEnv` would in Gymnasium's ``SyncVectorEnv``.

    So ``reset(seed=s)`` gives board ``i`` the seed ``s + i``, and the step after a game ends
    ignores its action, pays 0 and shows the next board. ``reset(options={"reset_mask": mask})``
    restarts only some boards. A step releases the GIL.
    """

    metadata = {**SaoleiEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        size: Size = "beginner",
        *,
        first_click: FirstClick | None = None,
        no_guess: bool = False,
        difficulty: Difficulty | None = None,
        rewards: Rewards = _USUAL_REWARDS,
        odds: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        limit = _NO_LIMIT if max_episode_steps is None else min(max_episode_steps, _NO_LIMIT)
        for name, count in ("num_envs", num_envs), ("max_episode_steps", limit):
            if operator.index(count) < 1:
                raise ValueError(f"{name} must be 1 or more, not {count}")
        recipe = {"first_click": first_click, "no_guess": no_guess, "difficulty": difficulty}
        self._boards = _Boards(num_envs, rewards, odds, render_mode, limit, size=size, **recipe)
        self._all = np.ones(num_envs, np.bool_)
        self.num_envs = num_envs
        self.mines = self._boards.mines
        self.single_observation_space = self._boards.observation_space
        self.single_action_space = self._boards.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = render_mode

    def _observe(self, won: _Flags) -> tuple[_Cells, _Info]:
        cells, info = self._boards.observe(won)
        # Gymnasium's way to say that every board has each key.
        return cells, info | {f"_{key}": self._all.copy() for key in info}

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[_Cells, _Info]:
        options = dict(options or {})
        mask = options.pop("reset_mask", None)
        _refuse(options)
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(int(seed), int(seed) + self.num_envs)
        elif len(seeds := list(seed)) != self.num_envs:
            raise ValueError(f"expected {self.num_envs} seeds, not {len(seeds)}")
        self._boards.reset(seeds, self.np_random, mask)
        return self._observe(np.zeros(self.num_envs, np.bool_))

    def step(self, actions: ArrayLike) -> tuple[_Cells, NDArray[np.float64], _Flags, _Flags, _Info]:
        rewards, terminated, truncated, won = self._boards.step(actions)
        cells, info = self._observe(won)
        return cells, rewards, terminated, truncated, info

    def action_masks(self) -> _Flags:
        """For each board, which actions open a covered cell."""
        return self._boards.masks(self._boards.cells())

    @property
    def boards(self) -> list[Board | None]:
        """The hidden mines of each board, or ``None`` until its first click lays them."""
        return self._boards.boards()

    def render(self) -> Any:
        return self._boards.render() if self.render_mode else None


gymnasium.register(
    "Saolei-v0",
    entry_point="saolei.gym:SaoleiEnv",
    vector_entry_point="saolei.gym:SaoleiVectorEnv",
)
