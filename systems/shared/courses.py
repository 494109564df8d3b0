"""The course that a shift lays out for a race."""

from components.base import Entity
from components.matches import RaceGate
from components.places import Origin
from systems.world import World


def marked_course(world: World) -> tuple[Entity, ...]:
    """Its gates, in their order."""
    gates = world.query(RaceGate, Origin)
    order = sorted((gate.number, origin.line, thing) for thing, (gate, origin) in gates)
    return tuple(thing for *_, thing in order)
