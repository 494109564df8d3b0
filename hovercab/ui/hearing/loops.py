"""How loud the steady sound of each thing is, for the player's craft."""

from collections.abc import Iterator
from math import dist, hypot

from components.airframes import Balloon, Tilt, Wings
from components.flight import Body, Fuel, Thrusters
from components.machines import Field, Pusher
from components.places import Pump
from components.states import Finished, Standing, Wreck
from components.travellers import Ferry, Patrol
from components.units import NEGLIGIBLE, NORMAL_GRAVITY
from hovercab.ui.show.moment import Moment
from systems.airframes.glide import lift_of
from systems.machines.push_by_fields import push_at, steps_until_on
from systems.shared.boxes import centre, holds

EARSHOT = 200.0
FULL_SPEED = 40.0
FULL_PUSH = 150.0


def levels(now: Moment) -> Iterator[tuple[str, float, Body]]:
    """Each loop, how loud it is, and what makes it. Once the flight is over, there are none."""
    world, craft, sounds = now.world, now.craft, now.effects.sounds
    body = world.get(craft, Body)
    if world.find(craft, Finished):
        return
    if jets := world.find(craft, Thrusters):
        powers = {"main": -jets.firing_y, "roof": jets.firing_y, "side": abs(jets.firing_x)}
        for jet, name in sounds.jets.items():
            yield name, max(0.0, powers[jet]), body
    yield sounds.refuelling, float(_is_refuelling(now)), body
    if not world.find(craft, Wreck):
        if (balloon := world.find(craft, Balloon)) and world.get(craft, Fuel).level:
            yield sounds.burner, balloon.throttle**2, body
        if wings := world.find(craft, Wings):
            yield sounds.wings, lift_of(wings, body) / NORMAL_GRAVITY / 2, body
        if tilt := world.find(craft, Tilt):
            wanted = world.get(craft, Thrusters).firing_x * tilt.degrees
            yield sounds.leaning, float(abs(wanted - tilt.angle) > 0.5), body

    x, y = centre(body)
    for _, (box, field) in world.query(Body, Field):
        if holds(box, x, y) and not steps_until_on(world.clock.step, field):
            yield sounds.field, hypot(*push_at(x - box.x, y - box.y, box, field)) / FULL_PUSH, body

    for sound, things in (
        (sounds.ferry, world.query(Body, Ferry)),
        (sounds.patrol, world.query(Body, Patrol)),
        (sounds.pusher, world.query(Body, Pusher)),
    ):
        for _, (other, _) in things:
            if (near := 1 - dist(centre(other), (x, y)) / EARSHOT) > 0:
                yield sound, near * min(1.0, hypot(other.vx, other.vy) / FULL_SPEED + 0.3), other


def _is_refuelling(now: Moment) -> bool:
    standing, fuel = now.world.find(now.craft, Standing), now.world.find(now.craft, Fuel)
    pump = now.world.find(standing.deck, Pump) if standing else None
    return bool(pump and fuel and min(pump.stock, fuel.capacity - fuel.level) > NEGLIGIBLE)
