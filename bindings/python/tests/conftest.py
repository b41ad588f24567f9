"""The tests run on an installed package, and compare it with the program that `SAOLEI` names."""

import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

ROOT = Path(__file__).parents[3]
FILES = ROOT / "crates/saolei-formats/tests/fixtures"
SCREENSHOT = ROOT / "crates/saolei-scan/examples/board.png"
POSITIONS = ROOT / "crates/saolei-solver/tests/fixtures/positions.jsonl"

Program = Callable[..., list[Any]]


@pytest.fixture
def program() -> Program:
    def run(line: str, *paths: Path, text: str = "") -> list[Any]:
        words = [os.environ["SAOLEI"], *line.split(), *map(str, paths), "--json"]
        done = subprocess.run(words, input=text.encode(), capture_output=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
