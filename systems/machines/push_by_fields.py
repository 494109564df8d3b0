from math import hypot

from components.base import Entity
from components.flight import Body
from components.machines import Field, Stopped
from components.shapes import Point
from components.units import STEP
from systems.part import Idle, PartSystem
from systems.query import Query
from systems.shared.boxes import centre
from systems.shared.cycles import steps_until_on
from systems.shared.queries import COASTING
from systems.world import World

FIELDS = Query(Body, Field, without=Stopped)


class PushByFields(PartSystem):
    """A field pushes the things that fly in it."""

    serves = Field
    wakes_for = FIELDS

    def process(self, world: World) -> None:
        fields = world[FIELDS]
        for _, (body, _) in world[COASTING]:
            x, y = centre(body)
            for _, (box, field) in fields:
                inside = 0 <= x - box.x < box.width and 0 <= y - box.y < box.height
                if inside and box is not body and not steps_until_on(world.clock.step, field):
                    push_x, push_y = push_at(x - box.x, y - box.y, box, field)
                    body.vx += push_x * STEP
                    body.vy += push_y * STEP

    def idle(self, world: World, thing: Entity) -> Idle | None:
        field = world.get(thing, Field)
        if field.dx or field.dy or field.pull:
            return None
        return Idle(code="no_push", message="its Field has no push: set its `dx`, `dy` or `pull`")


def push_at(x: float, y: float, box: Body, field: Field) -> Point:
    """In units/s², at a point that counts from the box's corner."""
    across, down = x / box.width, y / box.height
    push_x = field.dx * (1 - field.fade * (across if field.dx > 0 else 1 - across))
    push_y = field.dy * (1 - field.fade * (down if field.dy > 0 else 1 - down))
    if field.pull and 0 < (out := 2 * hypot(across - 0.5, down - 0.5)) < 1:
        to_x, to_y = box.width / 2 - x, box.height / 2 - y
        pull = field.pull * (1 - field.fade * out) / hypot(to_x, to_y)
        return push_x + pull * to_x, push_y + pull * to_y
    return push_x, push_y
