"""Where a light is, which way it points, and whether it is on."""

from math import pi, radians

from components.base import Entity
from components.flight import Body
from components.light import Light
from components.shapes import Point
from components.travellers import Mounted
from components.units import STEP
from systems.shared.cycles import steps_until_on, swept
from systems.world import World


def power_of(light: Light, step: int) -> float:
    return 0.0 if steps_until_on(step, light) else light.power


def place_of(light: Light, body: Body, middle: Point) -> Point:
    return middle[0] + (-light.dx if body.faces_left else light.dx), middle[1] + light.dy


def aim_of(light: Light, body: Body, step: float) -> float:
    """In radians, clockwise from the right."""
    aim = radians(light.angle + swept(light.turn * (step * STEP + light.ahead), light.sweep))
    return pi - aim if body.faces_left else aim


def holders_of(world: World, thing: Entity) -> tuple[Entity | None, ...]:
    """A thing, and what it is mounted on. Neither stands in the way of its light."""
    mounted = world.find(thing, Mounted)
    return (thing, mounted.on) if mounted else (thing,)
