from components.base import Entity
from components.flight import Body, Controls
from components.places import Deck
from components.rules import Change
from components.shapes import Point
from components.states import Standing
from components.timed import Grow
from components.units import NARROWEST_PAD, nearest
from systems.part import Idle, PartSystem
from systems.rules.changes import change_thing
from systems.shared.amounts import toward
from systems.shared.boxes import middle
from systems.shared.cycles import progress
from systems.shared.decks import let_go
from systems.shared.resizing import largest_size
from systems.shared.travel import displace
from systems.timed.gradual import OwnClock, advanced
from systems.world import World

ANCHORS = {
    "middle": (0.5, 0.5), "left": (0.0, 0.5), "right": (1.0, 0.5),
    "top": (0.5, 0.0), "bottom": (0.5, 1.0),
}  # fmt: skip


class Swell(OwnClock, PartSystem):
    """A thing grows or shrinks, by no more than a pixel a step, so that it leaps over nothing."""

    serves = Grow

    def process(self, world: World) -> None:
        for thing, (body, grow) in advanced(world, self, Grow):
            grow.origin = grow.origin or (body.width, body.height)
            width, height = size_at(world, thing, progress(grow))
            if (width, height) != (body.width, body.height):
                size = toward(body.width, width, 1), toward(body.height, height, 1)
                _resize(world, thing, body, size, ANCHORS[grow.anchor])

    def idle(self, world: World, thing: Entity) -> Idle | None:
        if size_at(world, thing, 0) != size_at(world, thing, 1):
            return None
        message = "its Grow leaves its size as it is: set `Grow.wide` or `Grow.tall`"
        return Idle(code="no_change", message=message)


def size_at(world: World, thing: Entity, share: float) -> Point:
    """In whole units, with so much of its change made."""
    body, grow = world.get(thing, Body), world.get(thing, Grow)
    width, height = grow.origin or (body.width, body.height)
    width = nearest(width * (1 + (grow.wide - 1) * share))
    height = nearest(height * (1 + (grow.tall - 1) * share))
    if width == body.width and height == body.height and width >= NARROWEST_PAD and height:
        return width, height
    parts = {type(part): part for part in world.parts(thing)}
    widest, highest = largest_size(parts)
    narrowest = NARROWEST_PAD if Deck in parts else 1
    return max(narrowest, min(widest, width)), max(1, min(highest, height))


def _resize(world: World, thing: Entity, body: Body, size: Point, anchor: Point) -> None:
    width, height = body.width, body.height
    changes = [
        Change(kind=Body, field=field, op="=", value=value, lasting=False)
        for field, value in zip(("width", "height"), size, strict=True)
    ]
    change_thing(world, thing, changes)
    if not world.find(thing, Controls):
        displace(world, thing, (width - body.width) * anchor[0], (height - body.height) * anchor[1])
    for other, (upon, standing) in world.query(Body, Standing):
        if standing.deck != thing:
            continue
        if not world.find(other, Controls):  # riders step back from the edge
            upon.x = max(body.x, min(body.x + body.width - upon.width, upon.x))
        elif not body.x <= middle(upon) <= body.x + body.width:
            let_go(world, other)
