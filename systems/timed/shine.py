from math import cos, radians, sin

from components.base import Entity
from components.flight import Body
from components.hazards import Deadly
from components.machines import Stopped
from components.mask import Mask
from components.shapes import Point
from components.timed import Beam, Ray
from components.units import STEP
from systems.part import Idle, PartSystem
from systems.shared.boxes import centre, jump
from systems.shared.cycles import WARNING_STEPS, steps_until_on, swept
from systems.shared.lamps import holders_of
from systems.shared.rays import clear_length, pixels_of
from systems.shared.sweep import walls
from systems.world import World


class Shine(PartSystem):
    """A beam turns, and ends at what is solid. While it burns, its Ray is a Deadly thing."""

    serves = Beam

    def process(self, world: World) -> None:
        rays = {ray.source: entity for entity, (ray,) in world.query(Ray)}
        now = world.clock.step
        for thing, (body, beam) in world.query(Body, Beam):
            stopped = world.find(thing, Stopped)
            if not stopped:
                beam.turned += beam.turn * STEP
            if stopped or steps_until_on(now, beam) > WARNING_STEPS:
                beam.aimed = 0
                continue
            beam.aimed = min(beam.aimed + 1, WARNING_STEPS + 1)
            beam.length = length_of(world, thing)
            if is_burning(now, beam):
                ray = rays.pop(thing, None) or world.spawn(
                    Body(), Mask(), Deadly(), Ray(source=thing)
                )
                _lay(world, ray, line_of(body, beam, beam.length))
        for ray in rays.values():
            world.despawn(ray)

    def on_show(self, world: World, thing: Entity) -> None:
        world.get(thing, Beam).aimed = 0

    def idle(self, world: World, thing: Entity) -> Idle | None:
        beam = world.get(thing, Beam)
        if beam.turn or world.has_role(thing, "travels"):
            return None
        if length_of(world, thing) >= 1:
            return None
        return Idle(code="dud", message="its Beam ends at once: move it, or set `Beam.angle`")


def is_burning(step: int, beam: Beam) -> bool:
    return beam.aimed > WARNING_STEPS and not steps_until_on(step, beam)


def heading(beam: Beam) -> float:
    """In radians, clockwise from the right."""
    return radians(beam.angle + swept(beam.turned, beam.sweep))


def line_of(body: Body, beam: Beam, length: float) -> tuple[Point, Point]:
    """From the muzzle, which is at the edge of the Body, for a length."""
    (x, y), angle, out = centre(body), heading(beam), min(body.width, body.height) / 2
    dx, dy = round(cos(angle), 12), round(sin(angle), 12)  # so that a right angle is exact
    return (x + dx * out, y + dy * out), (x + dx * (out + length), y + dy * (out + length))


def length_of(world: World, thing: Entity) -> float:
    """Of a thing's Beam. What it is mounted on does not stop that."""
    body, beam = world.get(thing, Body), world.get(thing, Beam)
    own = holders_of(world, thing)
    solids = [solid for solid in walls(world) if solid[0] not in own]
    return clear_length(*line_of(body, beam, beam.reach), solids)


def _lay(world: World, entity: Entity, ends: tuple[Point, Point]) -> None:
    ray, body = world.get(entity, Ray), world.get(entity, Body)
    if ray.ends != ends:
        pixels, left, top = pixels_of(*ends)
        ray.ends, world.get(entity, Mask).pixels = ends, pixels
        body.width, body.height = pixels.width, len(pixels.rows)
        jump(body, left, top)
