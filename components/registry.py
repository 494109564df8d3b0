"""All of the game's components and events, found by looking: no list of them is kept by hand."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TypeVar

import components
from components.base import Component
from components.declarations import declared, has_role

T = TypeVar("T")


def every(base: type[T]) -> dict[str, type[T]]:
    """The subclasses that this package defines, by name."""
    return {name: kind for name, kind in _classes().items() if issubclass(kind, base)}


@cache
def _classes() -> dict[str, type]:
    found = iter_modules(components.__path__, "components.")
    return {
        name: kind
        for module in (import_module(it.name) for it in found if it.name != __name__)
        for name, kind in vars(module).items()
        if isinstance(kind, type) and kind.__module__ == module.__name__
    }


def parts_for(files: str) -> dict[str, type[Component]]:
    """What blueprints or passengers may hold, the general ones first."""
    kinds = [kind for kind in every(Component).values() if declared(kind).files == files]
    kinds.sort(key=lambda kind: not has_role([kind], "reserved"))
    return {kind.__name__: kind for kind in kinds}
