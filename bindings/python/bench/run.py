"""The package against ms-toollib and against a NumPy environment, in CPU time on one thread."""

import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ms_toollib
import numpy as np
from numpy.typing import NDArray
from numpy_env import NumpyEnv

import saolei
from saolei.gym import SaoleiVectorEnv

POSITIONS = Path(__file__).parents[3] / "crates/saolei-solver/tests/fixtures/positions.jsonl"
ROUNDS = 5
BOARDS = 1024

Actions = NDArray[np.int64]


def compare(runs: dict[str, Callable[[], float]]) -> dict[str, float]:
    """The median CPU seconds for each thing that a run says it did. The runs take turns."""
    times: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(ROUNDS):
        for name, run in runs.items():
            start = time.thread_time()
            count = run()
            times[name].append((time.thread_time() - start) / count)
    return {name: statistics.median(each) for name, each in times.items()}


def odds() -> None:
    every = map(json.loads, POSITIONS.read_text().splitlines())
    ours = [it["rows"] for it in every if it["id"].startswith("expert")]
    theirs = [[[10 if sign == "." else int(sign) for sign in row] for row in it] for it in ours]
    arrays = [np.asarray(saolei.Position(rows)) for rows in ours]
    peers = {it: getattr(ms_toollib, f"cal_probability_{it}") for it in ("enum", "csp", "onboard")}
    for rows, board in zip(ours, theirs, strict=True):
        expected, frontier = saolei.odds(rows, 99), peers["enum"](board, 99)[0]
        assert all(abs(expected[cell] - chance) < 1e-9 for cell, chance in frontier)

    def each(function: Callable[[Any, int], object], positions: list[Any]) -> Callable[[], float]:
        def run() -> float:
            for position in positions:
                function(position, 99)
            return len(positions)

        return run

    runs = {
        "`saolei.odds`, from rows": each(saolei.odds, ours),
        "`saolei.odds`, from an array": each(saolei.odds, arrays),
    }
    for name, peer in peers.items():
        runs[f"`ms_toollib.cal_probability_{name}`"] = each(peer, theirs)
    times = compare(runs)
    print(f"\nExact odds from Python, {len(ours)} Expert positions\n")
    print("| Function | Mean | Against the first |\n|---|---|---|")
    for name, seconds in times.items():
        print(f"| {name} | {seconds * 1e6:.1f} µs | {seconds / next(iter(times.values())):.1f}x |")


def pick(allowed: NDArray[np.bool_], random: np.random.Generator) -> Actions:
    """A uniform choice among the allowed cells of each row."""
    return np.asarray(np.argmax(allowed * random.random(allowed.shape, np.float32), axis=-1))


def vector_run(is_perfect: bool, length: int, odds: bool = False) -> Callable[[], float]:
    """Plays once to choose the actions, so that the run that is timed has no policy in it."""
    envs, random = SaoleiVectorEnv(BOARDS, "expert", odds=odds), np.random.default_rng(1)
    envs.reset(seed=0)
    script, clicks = [], 0
    mines, games = np.zeros((BOARDS, 480), np.bool_), np.zeros(BOARDS, np.int64)
    ended = np.zeros(BOARDS, np.bool_)
    for _ in range(length):
        covered = envs.action_masks()
        script.append(actions := pick(covered & ~mines, random))
        for board in np.flatnonzero(covered.all(axis=1) & is_perfect):
            y, x = divmod(int(actions[board]), 30)
            laid = saolei.generate("expert", start=(x, y), seed=int(board), index=games[board])
            mines[board] = np.asarray(laid).ravel()
        # A step that only begins the next game is timed, but is not counted.
        clicks += int(BOARDS - ended.sum())
        games += ended
        mines[ended] = False
        _, rewards, ended, _, _ = envs.step(actions)
        assert not is_perfect or rewards.min() >= 0

    def run() -> float:
        envs.reset(seed=0)
        for actions in script:
            envs.step(actions)
        return clicks

    return run


def numpy_run(is_perfect: bool, length: int) -> Callable[[], float]:
    env, random, script = NumpyEnv(seed=0), np.random.default_rng(1), []
    for _ in range(length):
        covered = env.cells == saolei.COVERED
        allowed = covered & ~env.mines if is_perfect else covered
        script.append(action := int(pick(allowed.ravel(), random)))
        if env.step(action)[2]:
            env.reset()

    def run() -> float:
        env = NumpyEnv(seed=0)
        for action in script:
            if env.step(action)[2]:
                env.reset()
        return length

    return run


def steps() -> None:
    print(f"\nExpert steps per CPU second, with {BOARDS} boards in the vector\n")
    print("| Clicks | Vector | NumPy | Ratio | Vector with odds |\n|---|---|---|---|---|")
    for name, is_perfect in ("Any covered cell", False), ("Any safe cell", True):
        runs = {
            "vector": vector_run(is_perfect, 400),
            "numpy": numpy_run(is_perfect, 10_000),
            "odds": vector_run(is_perfect, 8, odds=True),
        }
        fast, plain, labelled = (1 / seconds for seconds in compare(runs).values())
        print(f"| {name} | {fast:,.0f} | {plain:,.0f} | {fast / plain:.0f}x | {labelled:,.0f} |")


if __name__ == "__main__":
    odds()
    steps()
