from math import hypot

from components.base import Entity
from components.events import Teleported
from components.flight import Body
from components.machines import Emerging, Portal, Stopped
from components.shapes import WAYS
from systems.part import Idle, PartSystem
from systems.query import Query
from systems.shared.boxes import centre, holds, jump, overlap
from systems.shared.links import is_named
from systems.shared.queries import FLYING_CRAFTS
from systems.world import World

EMERGING = Query(Body, Emerging)
PORTALS = Query(Body, Portal, without=Stopped)


class Teleport(PartSystem):
    """A craft that enters a portal leaves its twin, which lets it be until it is clear."""

    serves = Portal

    def process(self, world: World) -> None:
        for craft, (body, emerging) in world[EMERGING]:
            if not ((box := world.find(emerging.portal, Body)) and overlap(body, box)):
                world.remove(craft, Emerging)
        for craft, (body, _) in world[FLYING_CRAFTS]:
            x, y = centre(body)
            for entity, (box, portal) in world[PORTALS]:
                if holds(box, x, y) and portal.twin is not None:
                    is_leaving = world.find(craft, Emerging) == Emerging(portal=entity)
                    if not is_leaving and world.find(portal.twin, Portal):
                        _send(world, craft, body, portal.twin)
                        break

    def idle(self, world: World, thing: Entity) -> Idle | None:
        twin = world.get(thing, Portal).twin
        if twin != thing and (twin is not None or is_named(world, thing)):
            return None
        return Idle(code="lone_portal", message="its Portal leads nowhere: add `Portal.twin=LABEL`")


def _send(world: World, craft: Entity, body: Body, twin: Entity) -> None:
    (x, y), (to_x, to_y) = centre(body), centre(world.get(twin, Body))
    jump(body, to_x - body.width / 2, to_y - body.height / 2)
    if (aim := world.get(twin, Portal).aim) != "same":
        (dx, dy), speed = WAYS[aim], hypot(body.vx, body.vy)
        body.vx, body.vy = dx * speed, dy * speed
    world.add(craft, Emerging(portal=twin))
    world.emit(Teleported(craft=craft, thing=twin, x=to_x, y=to_y, dx=to_x - x, dy=to_y - y))
