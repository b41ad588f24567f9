"""Every name of a release is still there, and takes the arguments that it took."""

import dataclasses
import inspect
import operator
import re
from pathlib import Path

import saolei.gym

RELEASED = Path(__file__).with_name("released.txt").read_text()


def test_the_released_names_hold() -> None:
    lines = re.findall(r"^([\w.]+)(?:\((.*)\)|: (.*))?$", RELEASED, re.MULTILINE)
    assert len(lines) == sum(not line.startswith("#") for line in RELEASED.splitlines())
    for name, arguments, attributes in lines:
        thing = operator.attrgetter(name)(saolei)
        fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
        assert set(attributes.split()) <= {*dir(thing), *(field.name for field in fields)}, name
        if arguments:
            placed, _, named = (part.split() for part in arguments.partition("*"))
            signature = inspect.signature(thing)
            bound = signature.bind(*placed, **{word: word for word in named})
            assert bound.arguments == {word: word for word in placed + named}, name
