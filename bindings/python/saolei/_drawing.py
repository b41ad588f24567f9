"""Boards as SVG, for notebooks. Every cell can be read without its colour."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_SIDE = 24
# A notebook struggles with more, and shows the text instead.
_MOST_CELLS = 10_000

_OPEN, _COVERED, _SAFE, _MINE = "#f4f4f1", "#c3c9d1", "#a5dca0", "#f2a39b"
_NUMBERS = ["#0000f5", "#006400", "#b80000", "#00007b", "#7b0000", "#006161", "#000", "#585858"]

_FLAG = '<path d="M13 5v8L6 9z" fill="#c00"/><path d="M13 5v13M8 18h10" stroke="#222"/>'
_BOMB = '<circle cx="12" cy="12" r="5"/><path d="M12 4v16M4 12h16" stroke="#000"/>'
_TICK = '<path d="M7 12l4 4l6-8" fill="none" stroke="#054d05" stroke-width="2"/>'


def _cell(sign: str, chance: float) -> tuple[str, str]:
    """The colour of a cell, and what is drawn on it."""
    if sign in "0S":
        return _OPEN, ""
    if sign in "12345678":
        style = f'font-size="16" font-weight="bold" fill="{_NUMBERS[int(sign) - 1]}"'
        return _OPEN, f'<text x="12" y="18" {style}>{sign}</text>'
    mark = {"F": _FLAG, "M": _BOMB, "*": _BOMB}.get(sign, "")
    if chance == 0:
        return _SAFE, mark + _TICK
    if chance == 1:
        return _MINE, mark or _BOMB
    if mark or np.isnan(chance):
        return _COVERED, mark
    percent = f'{min(max(round(chance * 100), 1), 99)}<tspan font-size="6">%</tspan>'
    return _COVERED, f'<text x="12" y="16" font-size="10" fill="#222">{percent}</text>'


def svg(
    rows: Sequence[str],
    odds: NDArray[np.float64] | None = None,
    ringed: tuple[int, int] | None = None,
) -> str | None:
    if sum(map(len, rows)) > _MOST_CELLS:
        return None
    width, height = max(map(len, rows), default=0) * _SIDE + 2, len(rows) * _SIDE + 2
    square = f'width="{_SIDE}" height="{_SIDE}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img"'
        f' viewBox="-1 -1 {width} {height}" font-family="sans-serif" text-anchor="middle">'
        "<title>A Minesweeper board</title>"
    ]
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            colour, mark = _cell(sign, np.nan if odds is None else odds[y, x])
            parts.append(
                f'<g transform="translate({x * _SIDE} {y * _SIDE})">'
                f'<rect {square} fill="{colour}" stroke="#8b929b"/>{mark}</g>'
            )
    if ringed is not None:
        place = f'x="{ringed[0] * _SIDE}" y="{ringed[1] * _SIDE}"'
        parts.append(f'<rect {place} {square} fill="none" stroke="#0b57d0" stroke-width="2"/>')
    return "".join(parts) + "</svg>"
