"""Which function carries out each kind of test and action: the game's own, and those of mods."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from components.rules import Clause, Firing
from systems.world import World

Handler: TypeAlias = Callable[[World, Any, Firing], object]
H = TypeVar("H", bound=Handler)

HANDLERS: dict[type[Clause], Handler] = {}


def handles(kind: type[Clause]) -> Callable[[H], H]:
    """Make a function the one that tests or does this. It gets the world, the clause and why."""

    def register(handler: H) -> H:
        HANDLERS[kind] = handler
        return handler

    return register
