"""The two ends of a cable, and the crafts that a load hangs from."""

from components.base import Entity
from components.flight import Body
from components.loads import Tow
from components.mask import Mask
from components.shapes import Point
from systems.query import Query
from systems.shared.queries import CABS
from systems.world import World

LOADS = Query(Body, Tow)
LOAD_MASKS = Query(Body, Mask, Tow)


def hook_of(craft: Body) -> Point:
    return craft.x + craft.width / 2, craft.y + craft.height


def ring_of(load: Body) -> Point:
    return load.x + load.width / 2, load.y


def crew_of(tow: Tow) -> tuple[Entity, ...]:
    """The crafts that a load hangs from."""
    return () if tow.craft is None else (tow.craft, *tow.helpers)


def set_crew(tow: Tow, *crafts: Entity) -> None:
    tow.craft, tow.helpers = crafts[0] if crafts else None, crafts[1:]


def is_short_handed(world: World, tow: Tow) -> bool:
    """Whether a load waits for one more craft. It never asks for more than there are."""
    crew = len(crew_of(tow))
    return not crew or (crew < tow.cabs and crew < len(world[CABS]))
