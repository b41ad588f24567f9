"""What is Python's own: arrays, exceptions, copies, threads, drawings and types."""

import ast
import copy
import dataclasses
import inspect
import io
import json
import pickle
import re
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast
from xml.etree import ElementTree

import numpy as np
import pytest
from conftest import FILES, ROOT

import saolei
from saolei import _native

ROWS = ["...", "121"]


def test_the_stub_describes_the_native_module() -> None:
    def compare(node: ast.Module | ast.ClassDef, real: Any) -> None:
        described = set()
        for item in node.body:
            if isinstance(item, ast.AnnAssign):
                described.add(name := ast.unparse(item.target))
                assert type(getattr(real, name)).__name__ == ast.unparse(item.annotation)
            elif isinstance(item, ast.ClassDef):
                described.add(item.name)
                compare(item, getattr(real, item.name))
            elif isinstance(item, ast.FunctionDef):
                described.add(item.name)
                function = real if item.name == "__new__" else getattr(real, item.name)
                names = [arg.arg for arg in item.args.args if arg.arg != "cls"]
                assert list(inspect.signature(function).parameters) == names
        assert {name for name in vars(real) if not name.startswith("__")} <= described

    compare(ast.parse(Path(saolei.__file__).with_name("_native.pyi").read_text()), _native)


def test_every_form_of_a_position_has_the_same_odds(tmp_path: Path) -> None:
    (path := tmp_path / "position.txt").write_text("...\n121")
    cells = np.array([[9, 9, 10], [1, 2, 1]], np.uint8)
    position = saolei.Position(cells, 2)
    assert position.rows == ("..F", "121")
    np.testing.assert_array_equal(np.asarray(position), cells)
    forms: list[Any] = [ROWS, tuple(ROWS), "...\n121", b"...\n121", path, position]
    forms += [str(path), bytearray(b"...\n121"), np.array(ROWS), list(map(list, ROWS))]
    forms += [{"rows": ROWS, "game": 0}]
    for form in [*forms, cells, cells.tolist(), np.asfortranarray(cells)]:
        for odds in saolei.odds(form, 2), saolei.solve(form, 2).probabilities:
            np.testing.assert_array_equal(odds, [[1, 0, 1], [np.nan] * 3])
            assert odds.flags.writeable


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: saolei.solve(ROWS, 1), saolei.ContradictionError, "(1 in all)"),
        (lambda: saolei.odds(ROWS, 3), saolei.ContradictionError, "(3 in all)"),
        (lambda: saolei.solve([".F.", "121"], trust_flags=True), ValueError, "out trust_flags"),
        (lambda: saolei.solve(["..", "121"]), saolei.ReadError, "line 2"),
        (lambda: saolei.odds(["é"], 0), saolei.ReadError, "é"),
        (lambda: saolei.odds([], 0), saolei.ReadError, "0x0"),
        (lambda: saolei.solve(["." * 1001]), saolei.ReadError, "1001"),
        (lambda: saolei.solve(np.array([[-1, 1]])), saolei.ReadError, "9 (covered)"),
        (lambda: saolei.solve(np.zeros((2, 2), "f4")), TypeError, "not float32 of shape (2, 2)"),
        (lambda: saolei.solve(cast(Any, saolei.generate("expert"))), TypeError, "Game(board)"),
        (lambda: saolei.solve({"rows": ROWS, "total": 2}), TypeError, "'total' but no 'mines'"),
        (lambda: saolei.solve(["???", "121"]), saolei.ReadError, "join them into one string"),
        (lambda: saolei.solve("none.png"), FileNotFoundError, "none.png"),
        (lambda: saolei.read_board(str(ROOT / "LICENSE-MIT")), saolei.ReadError, "pass Path("),
        (lambda: saolei.solve(ROWS, density=np.nan), ValueError, "density cannot be nan"),
        (lambda: saolei.odds(ROWS, True), TypeError, "mines must be a whole number"),
        (lambda: saolei.odds(saolei.Position(ROWS, 2, cut="top")), ValueError, "a whole board"),
        (lambda: saolei.solve(ROWS, -1), ValueError, "mines must be a whole number from 0, not -1"),
        (lambda: saolei.odds(ROWS, -1), ValueError, "mines must be a whole number from 0, not -1"),
        (lambda: saolei.solve(ROWS, density=20), ValueError, "density must be from 0.01"),
        (lambda: saolei.odds(ROWS), ValueError, "needs the number of mines"),
        (lambda: saolei.generate("huge"), ValueError, "size: expected beginner"),
        (lambda: saolei.generate("expert", start=(30, 0)), ValueError, "off the board"),
        (lambda: saolei.generate("expert", difficulty="hard"), ValueError, "needs no_guess"),
        (lambda: saolei.generate("expert", seed=-1), ValueError, "seed must be"),
        (lambda: saolei.generate("expert", seed=cast(int, "7")), ValueError, "seed must be"),
        (lambda: saolei.generate("300x9/9", no_guess=True), ValueError, "at most 250x250"),
        (lambda: saolei.generate("999x999/1", bbbv=(99, 99)), saolei.BudgetError, "widen bbbv"),
        (
            lambda: saolei.read_replays(FILES / "board.mbf"),
            saolei.ReadError,
            "board.mbf: this is a",
        ),
        (lambda: saolei.read_position(FILES / "v4.evf"), saolei.ReadError, "try read_replays()"),
        (lambda: saolei.read_replays(b""), saolei.ReadError, "empty"),
        (lambda: saolei.read_board(FILES / "none"), FileNotFoundError, "none"),
        (lambda: saolei.Board.from_rows(["*."], (0, 0)), ValueError, "start must be a safe cell"),
        (lambda: saolei.Game("expert").reveal((-1, 0)), ValueError, "off the 30x16 board"),
        (lambda: saolei.Game(saolei.generate("expert"), seed=1), TypeError, "option seed"),
    ],
)
def test_errors_name_their_cause(
    call: Callable[[], object], kind: type[Exception], message: str
) -> None:
    with pytest.raises(kind, match=re.escape(message)):
        call()


@pytest.mark.parametrize("text", ["1.F1", "1.", '{"rows": ["1."]}', "..1\n.xx"])
def test_a_text_is_not_taken_for_a_file(text: str) -> None:
    position = saolei.read_position(text.encode())
    assert saolei.read_position(text) == saolei.solve(text).position == position
    assert saolei.read_position(io.StringIO(text)) == position


def test_bytes_do_not_tell_which_files_there_are() -> None:
    messages = set()
    for name in "LICENSE-MIT", "LICENSE-NOT":
        with pytest.raises(saolei.ReadError) as caught:
            saolei.read_board(bytes(ROOT / name))
        messages.add(str(caught.value))
    assert len(messages) == 1


def test_a_crop_can_be_declared_whole() -> None:
    crop = saolei.Position(["1.", ".."], 1, cut="left")
    assert saolei.solve(crop).density == saolei.solve(crop, cut="top").density == 0.2
    assert saolei.solve(crop, cut="top").position.cut == ("top", "left")
    assert saolei.solve(crop, cut=()) == saolei.solve(crop.rows, 1)


def test_answers_are_ordinary_dataclasses() -> None:
    assert saolei.solve(ROWS, 2) == saolei.solve(ROWS, 2) != saolei.solve(["...", "111"])
    position = dataclasses.replace(saolei.read_position("...\n121"), mines=2)
    assert position == saolei.Position(ROWS, 2)
    board = saolei.generate("beginner", no_guess=True)
    assert board == saolei.read_board(board.link) == saolei.Board.from_rows(np.asarray(board))
    assert saolei.read_board(str(board)) == board
    [replay] = saolei.read_replays(FILES / "standard.avf")
    assert json.loads(json.dumps(dataclasses.asdict(replay)))["time_ms"] == 2500
    assert saolei.review(pickle.loads(pickle.dumps(replay))).verdict == "won"


def test_a_contradiction_has_its_cells_even_in_another_process() -> None:
    with pytest.raises(saolei.SaoleiError) as caught:
        saolei.solve(["0.1", "011"])
    assert pickle.loads(pickle.dumps(caught.value)).cells


def test_a_game_is_played_copied_and_pickled() -> None:
    game = saolei.Game(saolei.Board.from_rows(["*...", "....", "...*"]))
    assert game.reveal((1, 0)) == [(1, 0)]
    assert game.chord((1, 0)) == []
    assert (game.width, game.height, game.mines) == (4, 3, 2)
    game.flag((0, 0))
    for twin in copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
        assert (2, 1) in twin.chord((1, 0))
        assert twin.reveal((3, 2)) == []
        assert (twin.status, twin.over, twin.board) == ("lost", True, game.board)
    assert (game.status, str(game)) == ("playing", "F1..\n....\n....")


def test_mines_are_laid_round_the_first_reveal() -> None:
    game = saolei.Game("expert", no_guess=True, seed=5)
    game.flag((0, 0))
    game.reveal((0, 0))
    assert (game.status, game.board) == ("ready", None)
    game.reveal((7, 3))
    assert game.board == saolei.generate("expert", no_guess=True, seed=5, start=(7, 3))
    assert np.asarray(game)[3, 7] == 0


def test_the_first_move_is_the_start_of_the_board() -> None:
    board = saolei.generate("beginner", no_guess=True, start=(6, 2))
    assert saolei.solve(saolei.Game(board)).best == (6, 2)
    assert saolei.Game(saolei.Board.from_rows(board.rows)).start is None


def test_odds_take_many_boards() -> None:
    cells = np.array([[[9, 9, 9], [1, 2, 1]], [[1, 9, 9], [9, 9, 9]]])
    np.testing.assert_array_equal(saolei.odds(cells, 2), [saolei.odds(it, 2) for it in cells])
    assert saolei.odds(cells[:0], 2).shape == (0, 2, 3)


def test_the_fewest_clicks_win_the_game() -> None:
    board = saolei.generate("intermediate", seed=1)
    assert saolei.Game(board).reveal(board.start)
    game, fewest = saolei.Game(board), saolei.fewest_clicks(board)
    for action, cell in fewest.moves:
        getattr(game, action)(cell)
    assert game.status == "won"
    assert len(fewest.moves) == fewest.clicks < board.bbbv
    assert np.asarray(board).sum() == 40


def test_a_long_call_lets_other_threads_run() -> None:
    is_calling, seen, go = False, [], threading.Event()

    def watch() -> None:
        go.wait()
        seen.append(is_calling)

    # The interpreter never switches by itself now, so only a call can let the watcher in.
    interval, watcher = sys.getswitchinterval(), threading.Thread(target=watch)
    watcher.start()
    sys.setswitchinterval(1000)
    try:
        go.set()
        for _ in range(1000):
            is_calling = True
            saolei.generate("200x200/8000", no_guess=True, seed=1)
            is_calling = False
            if seen:
                break
    finally:
        sys.setswitchinterval(interval)
    watcher.join()
    assert seen == [True]


def test_drawings_are_svg_with_a_square_for_each_cell() -> None:
    solution, board = saolei.solve(["1..", "..F"], 2), saolei.Board.from_rows(["*..", "..."])
    drawn: list[Any] = [solution, board, saolei.Game(board), saolei.Position(["<&>", "..."])]
    for thing in drawn:
        assert len(ElementTree.fromstring(thing._repr_svg_()).findall("{*}g")) == 6
    assert ">33<" in (solution._repr_svg_() or "")
    assert saolei.generate("200x200/9")._repr_svg_() is None
