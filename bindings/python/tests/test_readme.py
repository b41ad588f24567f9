"""The package is installed, and does what its README says. This much is run on every build."""

import doctest
import shutil
from pathlib import Path

import pytest
from conftest import FILES, ROOT, SCREENSHOT

import saolei

INSTALLED = Path(saolei.__file__).parent


def test_it_is_installed_outside_the_checkout_with_its_types() -> None:
    assert ROOT not in INSTALLED.parents
    assert (INSTALLED / "py.typed").is_file()
    assert (INSTALLED / "_native.pyi").is_file()


def test_the_readme(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    shutil.copy(FILES / "standard.avf", tmp_path / "game.avf")
    shutil.copy(SCREENSHOT, tmp_path / "screenshot.png")
    monkeypatch.chdir(tmp_path)
    readme = doctest.testfile(str(ROOT / "bindings/python/README.md"), False, encoding="utf-8")
    assert readme.attempted > 20
    assert readme.failed == 0
