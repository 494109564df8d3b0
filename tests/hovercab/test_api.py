"""The public names and their arguments are kept for good. api.txt only ever gains lines."""

import inspect
from pathlib import Path

from msgspec import Struct

from hovercab import api

PINNED = Path(__file__).with_name("api.txt")
METHODS = {
    "World": "step steer emit events spawn despawn add remove get find parts resource set query "
    "snapshot restore",
    "Flight": "step steps phase ended",
    "Setup": "add_component add_system",
    "Speaker": "say",
}


def arguments_of(name, function):
    """Those that can be given by place are pinned with it, and so is each default."""
    for place, it in enumerate(inspect.signature(function).parameters.values()):
        default = "" if it.default is it.empty else f" = {it.default!r}"
        where = "" if it.kind is it.KEYWORD_ONLY else f"{place}: "
        yield f"{name}({where}{it.name}{default})"


def surface():
    for name in api.__all__:
        thing = getattr(api, name)
        yield name
        if inspect.isclass(thing) and issubclass(thing, Struct):
            yield from (f"{name}.{field}" for field in thing.__struct_fields__)
        elif inspect.isfunction(thing):
            yield from arguments_of(name, thing)
        for method in METHODS.get(name, "").split():
            yield f"{name}.{method}"
            if inspect.isfunction(member := getattr(thing, method)):
                yield from arguments_of(f"{name}.{method}", member)


def test_the_api_is_exactly_what_is_pinned():
    assert set(surface()) == set(PINNED.read_text(encoding="utf-8").splitlines())
