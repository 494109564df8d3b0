"""What the player should be doing just now."""

from components.base import Entity, Value
from components.places import Gate
from components.riders import Boarding, Rider, Riding, Waiting
from components.states import OUT_OF_PLAY
from systems.shared.money import tip_at
from systems.world import World


class Errand(Value):
    deck: Entity | None = None  # where to land
    up: bool = False  # or to leave by the gate
    tip: int | None = None  # with a rider aboard


def errand_of(world: World, craft: Entity) -> Errand:
    if any(world.find(craft, state) for state in OUT_OF_PLAY):
        return Errand()
    for _, (rider, riding) in world.query(Rider, Riding):
        if riding.craft == craft:
            tip = tip_at(world.clock.step, rider, riding)
            up = any(gate.open for _, (gate,) in world.query(Gate))
            return Errand(deck=rider.destination, up=up, tip=tip)
    for _, (rider, _) in (*world.query(Rider, Waiting), *world.query(Rider, Boarding)):
        return Errand(deck=rider.origin)
    return Errand()
