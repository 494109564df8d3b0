"""What holds the gate shut, and what to do about it."""

from components.base import Entity
from components.flight import Body
from components.places import Deck, Lock
from systems.part import Objective, asked_about
from systems.world import World


def objectives(world: World) -> list[Objective]:
    """One for each thing with a Lock. If no system says otherwise, a craft must go to it."""
    return [objective_of(world, thing) for thing, _ in world.query(Body, Lock)]


def visit(world: World, thing: Entity, place: Entity) -> Objective:
    """To land on a place or, if it has no Deck, to touch it."""
    is_deck = world.find(place, Deck)
    return Objective(thing=thing, action="land" if is_deck else "touch", place=place)


def objective_of(world: World, thing: Entity) -> Objective:
    # A part that brings the Lock is the one to deal with it.
    systems = sorted(asked_about(world, thing), key=lambda it: "Lock" not in it.serves.brings)
    answers = (system.objective(world, thing) for system in systems)
    return next(filter(None, answers), None) or visit(world, thing, thing)
