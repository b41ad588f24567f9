"""The package says what the command line says."""

import dataclasses
import json
from typing import Any

import numpy as np
import pytest
from conftest import FILES, POSITIONS, SCREENSHOT, Program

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


def assert_same(ours: object, theirs: dict[str, Any], *own_fields: str) -> None:
    fields = {key: value for key, value in as_json(ours).items() if key not in own_fields}
    assert fields == {key: theirs.get(key) for key in fields}


def test_the_reference_positions(program: Program) -> None:
    lines = POSITIONS.read_text()
    positions = [json.loads(line) for line in lines.splitlines()]
    for position, answer in zip(positions, program("solve --stream", text=lines), strict=True):
        solution = saolei.solve(position["rows"], position["mines"])
        assert_same(solution, answer, "position", "guesses")
        odds = saolei.odds(position["rows"], position["mines"])
        np.testing.assert_array_equal(odds, solution.probabilities)


@pytest.mark.parametrize(
    ("text", "flags", "options"),
    [
        ("1..\n...\n...", "--mines 2", {"mines": 2}),
        (".1???\n.1!??\n.1???", "--cut right --trust-flags", {"cut": "right", "trust_flags": True}),
        ("1..\n...", "--density 35", {"density": 0.35}),
        ("3x2x2\n.F.\n121", "", {}),
    ],
)
def test_options(program: Program, text: str, flags: str, options: dict[str, Any]) -> None:
    [answer] = program(f"solve - {flags}", text=text)
    solution = saolei.solve(text, guesses=4, **options)
    assert_same(solution, {"guesses": []} | answer, "position")
    assert "; ".join(solution.position.notes) == "; ".join(answer.get("notes", []))


def test_a_screenshot(program: Program) -> None:
    position, [scan] = saolei.read_position(SCREENSHOT), program("scan", SCREENSHOT)
    assert_same(position, scan, "notes")
    [answer] = program("solve --mines 10", SCREENSHOT)
    for source in (position, str(SCREENSHOT), SCREENSHOT.read_bytes()):
        assert_same(saolei.solve(source, 10), answer, "position", "guesses")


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
        assert_same(replay, facts, "board")
        assert as_json(saolei.review(replay)) == program("review", path)[0]
        assert_same(saolei.fewest_clicks(replay, audit=True), program("clicks --audit", path)[0])
        assert saolei.read_board(path) == replay.board


def test_a_challenge_link(program: Program) -> None:
    [shared] = program("share", FILES / "standard.avf")
    [replay] = saolei.read_replays(shared["link"])
    assert replay.board == saolei.read_board(FILES / "standard.avf")


def test_each_game_of_a_set(program: Program) -> None:
    reviews = [saolei.review(replay) for replay in saolei.read_replays(FILES / "two.evfs")]
    assert as_json(reviews) == program("review", FILES / "two.evfs")


def test_a_bot_that_follows_the_solver_wins_as_often_as_it(program: Program) -> None:
    wins = 0
    for index in range(40):
        game = saolei.Game("9x9/15", first_click="safe", seed=3, index=index)
        game.reveal((0, 0))
        while not game.over:
            solution = saolei.solve(game)
            assert solution.best
            for cell in solution.safe or [solution.best]:
                game.reveal(cell)
        wins += game.status == "won"
    [tally] = program("simulate --size 9x9/15 --first-click safe --games 40 --seed 3")
    assert 0 < wins == tally["wins"] < 40
