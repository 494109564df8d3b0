from components.base import Entity
from components.events import Appeared, Collected
from components.flight import Body
from components.machines import Pickup, Stopped, Taken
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
GONE = Query(Pickup, Taken)
ON_OFFER = Query(Body, Mask, Pickup, without=(Stopped, Taken))


class Collect(PartSystem):
    """A craft takes a pickup. That goes a step later, once its own rules have had their turn."""

    serves = Pickup

    def process(self, world: World) -> None:
        now = world.clock.step
        for thing, (pickup, taken) in world[GONE]:
            if not pickup.again or world.find(thing, Sent):
                world.despawn(thing)
            elif now <= taken.since + steps(pickup.again):
                hide(world, thing, TAKEN)
            else:
                world.remove(thing, Taken)
                show(world, thing, TAKEN)
                if world.find(thing, Body):
                    tell(world, Appeared, thing)
        takers = []
        for craft, (body, mask, _) in world[CRAFT_MASKS]:
            if touches(body, mask, world[ON_OFFER]):
                takers.append((craft, (body, mask)))
        for craft, (body, mask) in by_lot(world, takers) if takers else ():
            for thing in touches(body, mask, world[ON_OFFER]):
                world.add(thing, Taken(since=now))
                world.remove(thing, Lock)
                tell(world, Collected, thing, craft)

    def on_add(self, world: World, thing: Entity) -> None:
        world.remove(thing, Taken)

    def objective(self, world: World, thing: Entity) -> Objective | None:
        return Objective(thing=thing, action="touch", place=thing)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        if world.find(thing, Lock) or is_named(world, thing) or is_heard(world, thing, Collected):
            return None
        message = "taking it does nothing: add a rule, `when Collected do …`, or a Lock"
        return Idle(code="no_effect", message=message)
