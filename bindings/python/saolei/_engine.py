"""Calls into the native module, which takes and gives JSON."""

import dataclasses
import json
import os
import re
import secrets
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from . import _native
from ._errors import ReadError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Cell: TypeAlias = tuple[int, int]
"""A column and a row, from 0 at the top left."""

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
"""A file's path or its content. A link, or a text of several lines, is content too."""

Record = TypeVar("Record", bound="DataclassInstance")

# The fields of an answer that hold one cell, and those that may hold a list of cells.
_CELL = frozenset(["best", "cell", "start"])
_CELLS = frozenset(
    ["doubtful", "given_mines", "given_safe", "mines", "safe", "shared", "undecided", "wrong_flags"]
)
# A link, or several lines.
_TEXT = re.compile(r"^\s*(https?://|#|b=)|\n")


class File(NamedTuple):
    name: str | None
    content: bytes


def load(source: Source) -> File:
    if isinstance(source, bytes | bytearray | memoryview):
        return File(None, bytes(source))
    if isinstance(source, str) and _TEXT.search(source) and not os.path.exists(source):
        return File(None, source.encode())
    path = os.fsdecode(source)
    with open(path, "rb") as file:
        # One byte past the limit, so that the engine refuses it.
        content = file.read(_native.MAX_FILE_BYTES + 1)
    return File(path.encode(errors="replace").decode(), content)


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, set | frozenset):
        return list(value)
    raise TypeError(f"an argument cannot be of type {type(value).__name__}")


def _with_cells(fields: dict[str, Any]) -> dict[str, Any]:
    for name, value in fields.items():
        if isinstance(value, list):
            if name in _CELL:
                fields[name] = tuple(value)
            elif name in _CELLS:
                fields[name] = list(map(tuple, value))
    return fields


encode = json.JSONEncoder(default=_plain, allow_nan=False).encode
decode = json.JSONDecoder(object_hook=_with_cells).decode


def call(function: str, file: File | None = None, /, **args: object) -> Any:
    name, content = file or (None, b"")
    try:
        return decode(_native.call(function, encode(args), content))
    except ReadError as error:
        raise (error if name is None else ReadError(f"{name}: {error}")) from None


def build(kind: type[Record], answer: dict[str, Any], **others: object) -> Record:
    """The fields of `answer` that `kind` has. The engine leaves out those that are ``None``."""
    fields = {field.name: answer.get(field.name) for field in dataclasses.fields(kind)}
    return kind(**fields | others)


def seed_or_random(seed: int | None) -> int:
    """With 48 bits, a new seed survives programs that read JSON numbers as floats."""
    return secrets.randbits(48) if seed is None else seed
