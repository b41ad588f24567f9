"""Every name of a release is still there, and takes the arguments that it took."""

import ast
import dataclasses
import inspect
import operator
import re
from pathlib import Path
from typing import Any

import saolei.gym

RELEASED = Path(__file__).with_name("released.txt").read_text()
LINES = re.findall(r"^([\w.]+)(?:\((.*)\)|: (.*))?$", RELEASED, re.MULTILINE)

# These get some of their attributes only when they are made.
MADE: dict[str, Any] = {
    "ContradictionError": saolei.ContradictionError(""),
    "gym.SaoleiEnv": saolei.gym.SaoleiEnv(),
    "gym.SaoleiVectorEnv": saolei.gym.SaoleiVectorEnv(),
}


def test_every_public_name_is_listed() -> None:
    assert len(LINES) == sum(not line.startswith("#") for line in RELEASED.splitlines())
    public = {*saolei.__all__, *(f"gym.{name}" for name in saolei.gym.__all__)}
    assert public <= {name for name, _, _ in LINES}


def test_the_released_names_hold() -> None:
    for name, arguments, attributes in LINES:
        thing = operator.attrgetter(name)(saolei)
        fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
        present = {*dir(MADE.get(name, thing)), *(field.name for field in fields)}
        assert set(attributes.split()) <= present, name
        if arguments:
            words = re.sub(r"=\S+", "", arguments)
            placed, _, named = (part.split() for part in words.partition("*"))
            signature = inspect.signature(thing)
            bound = signature.bind(*placed, **{word: word for word in named})
            assert bound.arguments == {word: word for word in placed + named}, name
            for word, default in re.findall(r"(\w+)=(\S+)", arguments):
                assert signature.parameters[word].default == ast.literal_eval(default), (name, word)
