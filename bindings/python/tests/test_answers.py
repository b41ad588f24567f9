"""The package says what the command line says."""

import dataclasses
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from conftest import FILES, POSITIONS, ROOT, SCREENSHOT, Program
from PIL import Image

import saolei

REPLAYS = sorted(
    path for path in FILES.iterdir() if path.suffix in (".avf", ".evf", ".mvf", ".rawvf", ".rmv")
)


def as_json(value: object) -> Any:
    """`value` as the command line would print it."""
    if dataclasses.is_dataclass(value):
        return {
            field.name: as_json(getattr(value, field.name)) for field in dataclasses.fields(value)
        }
    if isinstance(value, np.ndarray):
        return np.where(np.isnan(value), None, value).tolist()  # type: ignore[call-overload]
    if isinstance(value, saolei.Click):
        return as_json(value._asdict())
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    return [as_json(item) for item in value] if isinstance(value, list | tuple) else value


# The program leaves out the first two when they are empty. The rest repeat what was asked or read.
SOLVED: dict[str, Any] = {"density": None, "guesses": []}
ASKED = ("position", "total", "cut", "flags_trusted", "notes", "rows", "doubtful")


def assert_same(ours: object, theirs: dict[str, Any], *apart: str) -> None:
    """Both have the same fields and values, but for those that are set `apart`."""
    mine, other = (
        {k: v for k, v in it.items() if k not in apart} for it in (as_json(ours), theirs)
    )
    assert mine == other


def test_the_reference_positions(program: Program) -> None:
    lines = POSITIONS.read_text()
    positions = [json.loads(line) for line in lines.splitlines()]
    for position, answer in zip(positions, program("solve --stream", text=lines), strict=True):
        solution = saolei.solve(position["rows"], position["mines"])
        assert_same(solution, SOLVED | answer, *ASKED, "guesses")
        odds = saolei.odds(position["rows"], position["mines"])
        np.testing.assert_array_equal(odds, solution.probabilities)


@pytest.mark.parametrize(
    ("text", "flags", "options"),
    [
        ("1..\n...\n...", "--mines 2", {"mines": 2}),
        (".1???\n.1!??\n.1???", "--cut right --trust-flags", {"cut": "right", "trust_flags": True}),
        ("1..\n...", "--density 35", {"density": 0.35}),
        ("3x2x2\n.F.\n121", "", {}),
        ("cut: left\n1..\n...", "--mines 2 --cut none", {"mines": 2, "cut": ()}),
    ],
)
def test_options(program: Program, text: str, flags: str, options: dict[str, Any]) -> None:
    [answer] = program(f"solve - {flags}", text=text)
    solution = saolei.solve(text, guesses=4, **options)
    assert_same(solution, SOLVED | answer, *ASKED)
    assert "; ".join(solution.position.notes) == "; ".join(answer.get("notes", []))


def test_a_screenshot(program: Program) -> None:
    position, [scan] = saolei.read_position(SCREENSHOT), program("scan", SCREENSHOT)
    assert_same(position, {key: scan[key] for key in ("rows", "mines", "cut", "doubtful")}, "notes")
    [answer] = program("solve --mines 10", SCREENSHOT)
    for source in (position, str(SCREENSHOT), SCREENSHOT.read_bytes()):
        assert_same(saolei.solve(source, 10), SOLVED | answer, *ASKED, "guesses")


def test_a_screenshot_without_a_frame(program: Program, tmp_path: Path) -> None:
    Image.open(SCREENSHOT).crop((20, 20, 188, 188)).save(path := tmp_path / "frameless.png")
    assert "cut=[]" in saolei.read_position(path).notes[0]
    [answer] = program("solve --mines 8 --cut none", path)
    solution = saolei.solve(path, 8, cut=())
    assert_same(solution, SOLVED | answer, *ASKED, "guesses")
    assert (solution.density, saolei.solve(path, 8).density) == (None, 0.2)


def test_a_screenshot_that_is_too_unclear_gets_no_advice(program: Program, tmp_path: Path) -> None:
    pixels, random = np.array(Image.open(SCREENSHOT).convert("RGB")), np.random.default_rng(0)
    for y, x in np.ndindex(5, 9):
        blot = np.kron(random.integers(2, size=(4, 4, 1)) * 192, np.ones((4, 4, 1)))
        pixels[24 + 24 * y :, 24 + 24 * x :][:16, :16] = blot
    Image.fromarray(pixels).save(path := tmp_path / "blotted.png")
    assert len(saolei.read_position(path).doubtful) > 16
    for function in saolei.solve, saolei.odds:
        with pytest.raises(saolei.ReadError, match="too hard to read"):
            function(path, 10)
    with pytest.raises(subprocess.CalledProcessError) as caught:
        program("solve --mines 10", path)
    assert b"too hard to read" in caught.value.stderr


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        ("--first-click safe", {"first_click": "safe"}),
        ("--start 1,2 --bbbv ..55", {"start": (1, 2), "bbbv": (None, 55)}),
        ("--no-guess --difficulty hard", {"no_guess": True, "difficulty": "hard"}),
    ],
)
def test_boards(program: Program, flags: str, options: dict[str, Any]) -> None:
    seed = 2**64 - 1
    answers = program(f"generate --size intermediate --seed {seed} --count 3 {flags}")
    boards = [saolei.generate("intermediate", seed=seed, index=n, **options) for n in range(3)]
    assert as_json(boards) == answers
    assert saolei.read_board(boards[0].link).rows == boards[0].rows


def test_replays(program: Program) -> None:
    assert len(REPLAYS) > 10
    for path, facts in zip(REPLAYS, program("inspect", *REPLAYS), strict=True):
        [replay] = saolei.read_replays(path)
        assert_same(replay, {"stored_right": None} | facts, "board", "moves", "file")
        game = saolei.Game(replay.board)
        for action, cell in replay.moves:
            getattr(game, action)(cell)
        assert (game.status if game.over else "unfinished") == replay.result
        assert as_json(saolei.review(replay)) == program("review", path)[0]
        [fewest] = program("clicks --audit", path)
        assert_same(
            saolei.fewest_clicks(replay, audit=True), fewest, "file", "width", "height", "mines"
        )
        assert saolei.read_board(path) == replay.board


def test_a_challenge_link(program: Program) -> None:
    [shared] = program("share", FILES / "standard.avf")
    [replay] = saolei.read_replays(shared["link"])
    assert replay.board == saolei.read_board(FILES / "standard.avf")


def test_each_game_of_a_set(program: Program) -> None:
    reviews = [saolei.review(replay) for replay in saolei.read_replays(FILES / "two.evfs")]
    assert as_json(reviews) == program("review", FILES / "two.evfs")


@pytest.mark.parametrize("rule", ["safe", "opening"])
def test_a_bot_that_follows_the_solver_wins_as_often_as_it(
    program: Program, rule: saolei.FirstClick
) -> None:
    wins = 0
    for index in range(40):
        game = saolei.Game("9x9/15", first_click=rule, seed=3, index=index)
        while not game.over:
            solution = saolei.solve(game)
            assert solution.best
            for cell in solution.safe or [solution.best]:
                game.reveal(cell)
        wins += game.status == "won"
    [tally] = program(f"simulate --size 9x9/15 --first-click {rule} --games 40 --seed 3")
    assert 0 < wins == tally["wins"] < 40


def test_the_readmes_bot_ties_with_the_solver_in_the_arena(tmp_path: Path) -> None:
    readme = (ROOT / "bindings/python/README.md").read_text(encoding="utf-8")
    [bot] = re.findall(r"```python\n(# bot.py\n.*?)```", readme, re.DOTALL)
    (tmp_path / "bot.py").write_text(bot)
    flags = "arena --size 9x9/15 --first-click safe --games 10 --seed 3 --timeout 200 --json --"
    words = [os.environ["SAOLEI"], *flags.split(), sys.executable, str(tmp_path / "bot.py")]
    score = json.loads(subprocess.check_output(words))
    assert score["wins"] == score["solver_wins"] > score["forfeits"] == 0
