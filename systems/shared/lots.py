"""Settling a tie between cabs, so that nobody gains from being the first player."""

from collections.abc import Sequence
from typing import TypeVar
from zlib import crc32

from components.base import Entity
from components.flight import Body
from components.matches import Round
from systems.query import Query
from systems.world import World

T = TypeVar("T")
ROUNDS = Query(Round)


def lot(world: World, craft: Entity) -> tuple[float, float, int]:
    """A key to sort by: from the left or from the right, as the step's coin falls."""
    body, coin = world.get(craft, Body), crc32(b"%d" % world.clock.step)
    side = 1 if coin & 1 else -1
    return side * body.x, side * body.y, crc32(b"%d" % craft, coin) * 2654435761 % 2**32


def by_lot(world: World, crafts: Sequence[tuple[Entity, T]]) -> Sequence[tuple[Entity, T]]:
    """A query's crafts, for a system in which the first takes all."""
    if len(crafts) < 2 or not world[ROUNDS]:
        return crafts
    return sorted(crafts, key=lambda it: lot(world, it[0]))
