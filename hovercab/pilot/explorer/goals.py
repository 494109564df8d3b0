"""Where the craft must get to next, and in what manner."""

from math import inf

from components.base import Entity, Value
from components.flight import Body, Gear
from components.loads import Tow
from components.machines import Stompable
from components.places import Deck, Gate
from components.shapes import Point
from components.units import TOP
from hovercab.pilot.explorer.airframe import NO_GEAR
from systems.flight.touch_down import SIDEWAYS_WEIGHT, feet
from systems.world import World

Edges = tuple[float, float, float, float]  # left, top, right and bottom


class Goal(Value):
    """A box for the craft's corner. A flat one is to be met from above."""

    thing: Entity | None  # from whose corner the box counts; None is the field
    box: Edges
    fastest: tuple[float, float] = (inf, inf)  # across and down
    on_legs: bool = False
    stay: bool = False  # and wait there
    flies_on: bool = False  # and must not crash just beyond it
    for_load: bool = False  # the box is for the corner of what it tows

    @property
    def is_flat(self) -> bool:
        return self.box[1] == self.box[3]

    def corner(self, world: World) -> Point:
        body = Body() if self.thing is None else world.get(self.thing, Body)
        return body.x, body.y

    def edges(self, world: World) -> Edges:
        """Its box in the field, just now."""
        left, top, right, bottom = self.box
        x, y = self.corner(world)
        return x + left, y + top, x + right, y + bottom


def landing(world: World, craft: Entity, deck: Entity, *, stay: bool = False) -> Goal:
    body = world.get(craft, Body)
    gear = world.find(craft, Gear) or NO_GEAR
    lefts, rights = zip(*(feet(gear, body.width, left) for left in (False, True)), strict=True)
    first = -min(lefts)
    last = world.get(deck, Body).width - max(rights)
    if first > last:  # it fits only when facing one way
        first = -lefts[0]
        last = world.get(deck, Body).width - rights[0]
    box = first, -body.height, last, -body.height
    fastest = gear.soft / SIDEWAYS_WEIGHT, gear.soft
    return Goal(thing=deck, box=box, fastest=fastest, on_legs=True, stay=stay)


def pressing(world: World, craft: Entity, switch: Entity) -> Goal:
    if world.find(switch, Deck):
        return landing(world, craft, switch)
    if world.find(switch, Stompable):
        return _stomping(world, craft, switch)
    body, button = world.get(craft, Body), world.get(switch, Body)
    # The corners of the craft's box are empty.
    left, top = -0.75 * body.width, -0.6 * body.height
    right, bottom = button.width - body.width / 4, button.height - body.height / 4
    return Goal(thing=switch, box=(left, top, right, bottom), flies_on=True)


def _stomping(world: World, craft: Entity, thing: Entity) -> Goal:
    body = world.get(craft, Body)
    width = world.get(thing, Body).width
    box = -0.7 * body.width, -body.height, width - 0.3 * body.width, -body.height
    return Goal(thing=thing, box=box, on_legs=True)


def hitching(world: World, craft: Entity, load: Entity) -> Goal:
    body = world.get(craft, Body)
    reach = world.get(load, Tow).reach
    x = (world.get(load, Body).width - body.width) / 2
    y = -body.height
    box = x - reach / 2, y - 0.85 * reach, x + reach / 2, y - 0.2 * reach
    return Goal(thing=load, box=box, fastest=(40, 50), flies_on=True)


def lowering(world: World, load: Entity, deck: Entity) -> Goal:
    body, hard = world.get(load, Body), world.get(load, Tow).hard
    spare = world.get(deck, Body).width - body.width
    box = min(0, spare / 2 - 2), -body.height, max(spare, spare / 2 + 2), -body.height
    return Goal(thing=deck, box=box, fastest=(0.45 * hard, 0.8 * hard), for_load=True)


def entering(world: World, craft: Entity, area: Edges) -> Goal:
    body, (x, y, width, height) = world.get(craft, Body), area
    return Goal(thing=None, box=(x, y, x + width - body.width, y + height - body.height))


def leaving(world: World, craft: Entity) -> Goal:
    body = world.get(craft, Body)
    gate, (opening, _) = world.query(Body, Gate)[0]
    bottom = TOP - opening.y - body.height - 1
    return Goal(thing=gate, box=(-body.width / 2, bottom - 100, opening.width, bottom))


def touching(box: Body, body: Body) -> Edges:
    """The corners at which a body touches a box."""
    return box.x - body.width, box.y - body.height, box.x + box.width, box.y + box.height


def by_middle(box: Body, body: Body) -> Edges:
    """The corners at which a body's middle is in a box."""
    left, top = box.x - body.width / 2, box.y - body.height / 2
    return left, top, left + box.width, top + box.height
