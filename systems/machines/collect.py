from components.base import Entity
from components.events import Appeared, Collected
from components.flight import Body
from components.machines import Pickup, Stopped
from components.mask import Mask
from components.places import Lock
from components.spawners import Sent
from components.units import steps
from systems.part import Idle, Objective, PartSystem
from systems.query import Query
from systems.shared.hiding import hide, show
from systems.shared.incidents import tell
from systems.shared.links import is_heard, is_named
from systems.shared.lots import by_lot
from systems.shared.pixels import touches
from systems.shared.queries import CRAFT_MASKS
from systems.world import World

TAKEN = "taken"
PICKUPS = Query(Pickup)
ON_OFFER = Query(Body, Mask, Pickup, without=Stopped)


class Collect(PartSystem):
    """A craft takes a pickup. That goes a step later, once its own rules have had their turn."""

    serves = Pickup

    def process(self, world: World) -> None:
        now = world.clock.step
        for thing, (pickup,) in world[PICKUPS]:
            if pickup.taken_at is None:
                continue
            if not pickup.again or world.find(thing, Sent):
                world.despawn(thing)
            elif now <= pickup.taken_at + steps(pickup.again):
                hide(world, thing, TAKEN)
            else:
                pickup.taken_at = None
                show(world, thing, TAKEN)
                if world.find(thing, Body):
                    tell(world, Appeared, thing)

        takers = []
        for craft, (body, mask, _) in world[CRAFT_MASKS]:
            if met := touches(body, mask, world[ON_OFFER]):
                takers.append((craft, met))
        for craft, met in by_lot(world, takers) if takers else ():
            for thing in met:
                if (pickup := world.get(thing, Pickup)).taken_at is None:
                    pickup.taken_at = now
                    world.remove(thing, Lock)
                    tell(world, Collected, thing, craft)

    def objective(self, world: World, thing: Entity) -> Objective | None:
        return Objective(thing=thing, action="touch", place=thing)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        if world.find(thing, Lock) or is_named(world, thing) or is_heard(world, thing, Collected):
            return None
        message = "taking it does nothing: add a rule, `when Collected do …`, or a Lock"
        return Idle(code="no_effect", message=message)
