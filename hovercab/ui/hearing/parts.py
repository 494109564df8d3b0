"""How loud the steady sound of each part is, for the player's craft."""

from collections.abc import Iterator
from math import dist, hypot

from components.airframes import Balloon, Tilt, Wings
from components.base import Component
from components.flight import Body, Fuel, Thrusters
from components.machines import Field, Pusher
from components.states import OUT_OF_PLAY
from components.travellers import Ferry, Patrol
from components.units import NORMAL_GRAVITY
from hovercab.ui.show.moment import Moment
from systems.push_by_fields import push_at, steps_until_on
from systems.shared.boxes import centre, holds

EARSHOT = 200.0
FULL_SPEED = 40.0
FULL_PUSH = 150.0


def levels(now: Moment) -> Iterator[tuple[str, float, Body]]:
    """Each sound that is heard just now, from 0 to 1, and what makes it."""
    world, craft, sounds = now.world, now.craft, now.effects.sounds
    body = world.get(craft, Body)
    if not any(world.find(craft, state) for state in OUT_OF_PLAY):
        if (balloon := world.find(craft, Balloon)) and world.get(craft, Fuel).level:
            yield sounds.burner, balloon.throttle**2, body
        if wings := world.find(craft, Wings):
            lift = wings.density * wings.area * wings.camber * body.vx**2
            yield sounds.wings, lift / NORMAL_GRAVITY / 2, body
        if tilt := world.find(craft, Tilt):
            wanted = world.get(craft, Thrusters).firing_x * tilt.degrees
            yield sounds.leaning, float(abs(wanted - tilt.angle) > 0.5), body

    x, y = centre(body)
    for _, (box, field) in world.query(Body, Field):
        if holds(box, x, y) and not steps_until_on(world.clock.step, field):
            yield sounds.field, hypot(*push_at(x - box.x, y - box.y, box, field)) / FULL_PUSH, body

    going: tuple[tuple[type[Component], str], ...] = (Ferry, sounds.ferry), (Patrol, sounds.patrol)
    for kind, sound in (*going, (Pusher, sounds.pusher)):
        for _, (other, _) in world.query(Body, kind):
            near = 1 - dist(centre(other), (x, y)) / EARSHOT
            effort = min(1.0, hypot(other.vx, other.vy) / FULL_SPEED + 0.3)
            yield sound, near * effort, other
