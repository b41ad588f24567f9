"""Calls into the native module, which takes and gives JSON."""

import dataclasses
import json
import math
import os
import re
import secrets
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias, TypeGuard, TypeVar

import numpy as np

from . import _native
from ._errors import ReadError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Cell: TypeAlias = tuple[int, int]
"""A column and a row, from 0 at the top left."""


class _Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | _Readable
"""What to read. A ``Path`` or an open file is a file, and ``bytes`` are its content. A ``str``
names a file if it is one line that ends in an extension and is no link, and is content otherwise.
"""

Record = TypeVar("Record", bound="DataclassInstance")

# The fields of an answer that hold one cell, and those that may hold a list of cells.
_CELL = frozenset(["best", "cell", "start"])
_CELLS = frozenset(
    ["doubtful", "given_mines", "given_safe", "mines", "safe", "shared", "undecided", "wrong_flags"]
)
# What follows the last dot of a row such as `1.F2` is cells, and no extension.
_FILE_NAME = re.compile(r"(?!\s*(https?://|#))[^\n]*\.(?![fmsx\d]+\Z)[a-z][a-z\d]+", re.IGNORECASE)
# One byte past the limit, so that the engine refuses it.
_MOST_READ = _native.MAX_FILE_BYTES + 1


class File(NamedTuple):
    name: str | None
    content: bytes
    text: str | None = None
    """The ``str`` that it was given as, which may have been meant as a path."""


def is_source(thing: object) -> TypeGuard[Source]:
    kinds = (str, os.PathLike, bytes, bytearray, memoryview)
    return isinstance(thing, kinds) or hasattr(thing, "read")


def load(source: Source) -> File:
    if isinstance(source, bytes | bytearray | memoryview):
        return File(None, bytes(source))
    if isinstance(source, str) and not _FILE_NAME.fullmatch(source):
        return File(None, source.encode(errors="replace"), source)
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            return load(file)
    if not hasattr(source, "read"):
        raise TypeError(f"expected a path, a text, bytes or a file, not {type(source).__name__}")
    name, content = getattr(source, "name", None), source.read(_MOST_READ)
    return File(
        name.encode(errors="replace").decode() if isinstance(name, str) else None,
        content.encode(errors="replace") if isinstance(content, str) else content,
    )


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


_encode = json.JSONEncoder(default=_plain, allow_nan=False).encode
decode = json.JSONDecoder(object_hook=_with_cells).decode


def encode(args: dict[str, object]) -> str:
    for name, value in args.items():
        if isinstance(value, float) and not math.isfinite(value):
            raise ValueError(f"{name} cannot be {value}")
    return _encode(args)


def call(function: str, file: File | None = None, /, **args: object) -> Any:
    name, content, text = file or File(None, b"")
    try:
        return decode(_native.call(function, encode(args), content))
    except ReadError as error:
        raise ReadError(_about(name, text, str(error))) from None


def _about(name: str | None, text: str | None, message: str) -> str:
    if name is not None:
        return f"{name}: {message}"
    if text is not None and os.path.isfile(text):
        return f"{message}: this was read as text, so for the file pass Path({text!r})"
    return message


def build(kind: type[Record], answer: dict[str, Any], **others: object) -> Record:
    """The fields of `answer` that `kind` has. The engine leaves out those that are ``None``."""
    fields = {field.name: answer.get(field.name) for field in dataclasses.fields(kind)}
    return kind(**fields | others)


def seed_or_random(seed: int | None) -> int:
    """With 48 bits, a new seed survives programs that read JSON numbers as floats."""
    return secrets.randbits(48) if seed is None else seed
