"""How loud the steady sound of each thing is, for the player's craft."""

from collections.abc import Iterator
from math import dist, hypot
from typing import TypeAlias

from components.airframes import Balloon, Tilt, Wings
from components.flight import Body, Fuel, Thrusters
from components.machines import Field, Pusher
from components.places import Pump
from components.states import Finished, Standing, Wreck
from components.travellers import Ferry, Patrol
from components.units import NEGLIGIBLE, NORMAL_GRAVITY
from hovercab.render.context import FrameContext
from systems.airframes.glide import lift_of
from systems.machines.push_by_fields import push_at, steps_until_on
from systems.shared.boxes import centre, holds

Level: TypeAlias = tuple[str, float, Body]  # a loop, how loud it is, and what makes it

EARSHOT = 200.0
FULL_SPEED, FULL_PUSH, FULL_LIFT = 40.0, 150.0, 2 * NORMAL_GRAVITY  # at which a loop is loudest
IDLING = 0.3  # the level of a machine that stands still
SETTLED = 0.5  # degrees from the lean that is wanted


def levels(now: FrameContext) -> list[Level]:
    """Once the flight is over, there are none."""
    if now.world.find(now.craft, Finished):
        return []
    body = now.world.get(now.craft, Body)
    return [*((name, level, body) for name, level in _of_the_craft(now)), *_around(now, body)]


def _of_the_craft(now: FrameContext) -> Iterator[tuple[str, float]]:
    world = now.world
    craft = now.craft
    sounds = now.effects.sounds
    if jets := world.find(craft, Thrusters):
        powers = {"main": -jets.firing_y, "roof": jets.firing_y, "side": abs(jets.firing_x)}
        for jet, name in sounds.jets.items():
            yield name, max(0.0, powers[jet])
    yield sounds.refuelling, float(_is_refuelling(now))
    if world.find(craft, Wreck):
        return
    if (balloon := world.find(craft, Balloon)) and world.get(craft, Fuel).level:
        yield sounds.burner, balloon.throttle**2
    if wings := world.find(craft, Wings):
        yield sounds.wings, lift_of(wings, world.get(craft, Body)) / FULL_LIFT
    if jets and (tilt := world.find(craft, Tilt)):
        yield sounds.leaning, float(abs(jets.firing_x * tilt.degrees - tilt.angle) > SETTLED)


def _around(now: FrameContext, body: Body) -> Iterator[Level]:
    world = now.world
    sounds = now.effects.sounds
    x, y = centre(body)
    for _, (box, field) in world.query(Body, Field):
        if holds(box, x, y) and not steps_until_on(world.clock.step, field):
            yield sounds.field, hypot(*push_at(x - box.x, y - box.y, box, field)) / FULL_PUSH, body
    for sound, kind in ((sounds.ferry, Ferry), (sounds.patrol, Patrol), (sounds.pusher, Pusher)):
        for _, (other, _) in world.query(Body, kind):
            if (near := 1 - dist(centre(other), (x, y)) / EARSHOT) > 0:
                yield sound, near * min(1.0, IDLING + hypot(other.vx, other.vy) / FULL_SPEED), other


def _is_refuelling(now: FrameContext) -> bool:
    standing, fuel = now.world.find(now.craft, Standing), now.world.find(now.craft, Fuel)
    pump = now.world.find(standing.deck, Pump) if standing else None
    return bool(pump and fuel and min(pump.stock, fuel.capacity - fuel.level) > NEGLIGIBLE)
