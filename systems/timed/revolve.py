from components.base import Entity
from components.looks import Look, Spin
from components.units import STEP
from systems.part import Idle, PartSystem
from systems.query import Query
from systems.world import World

SPINNING = Query(Spin)


class Revolve(PartSystem):
    """What spins turns on, in step with the rules that start and stop it."""

    serves = Spin

    def process(self, world: World) -> None:
        for _, (spin,) in world[SPINNING]:
            spin.angle = (spin.angle + spin.rate * STEP) % 360

    def idle(self, world: World, thing: Entity) -> Idle | None:
        look = world.find(thing, Look)
        if look and look.shapes and not any(shape.solid for shape in look.shapes):
            return None
        message = "its Spin turns only a picture: give it shapes, all with `solid = false`"
        return Idle(code="solid_spin", message=message)
