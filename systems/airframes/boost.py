from components.airframes import Booster
from components.base import Entity
from components.flight import FULL, Body, Controls, Fuel, Thrusters, clamped
from components.shapes import WAYS, Point
from components.states import NOT_FLYING
from components.units import STEP
from systems.part import Handling, Idle, PartSystem
from systems.shared.amounts import burn
from systems.world import World


class Boost(PartSystem):
    """A booster pushes a thing in the air, while its key is held and as far as its fuel goes."""

    serves = Booster

    def process(self, world: World) -> None:
        for _, (booster,) in world.query(Booster):
            booster.firing = 0.0
        for thing, (body, booster) in world.query(Body, Booster, without=NOT_FLYING):
            power = _asked(booster, world.find(thing, Controls))
            if (fuel := world.find(thing, Fuel)) and (needed := booster.burn * power * STEP):
                power *= min(1.0, fuel.level / needed)
                burn(fuel, needed)
            jets, (dx, dy) = world.find(thing, Thrusters), push_of(booster, body)
            felt = power / (1 + jets.load) if jets else power
            body.vx += dx * felt * STEP
            body.vy += dy * felt * STEP
            booster.firing = power

    def handling(self, world: World, craft: Entity) -> Handling | None:
        booster = world.get(craft, Booster)
        if not (booster.mirrors and booster.key == "down"):
            return None
        return Handling(boost=booster.dx, power=booster.firing)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        booster = world.get(thing, Booster)
        if not (booster.dx or booster.dy):
            return Idle(code="no_push", message="its Booster has no push: set its `dx` or `dy`")
        if booster.key != "none" and not world.find(thing, Controls):
            return Idle(code="no_driver", message="only a craft has keys: set `Booster.key=none`")
        return None


def push_of(booster: Booster, body: Body) -> Point:
    return -booster.dx if booster.mirrors and body.faces_left else booster.dx, booster.dy


def _asked(booster: Booster, controls: Controls | None) -> float:
    if booster.key == "none":
        return 1.0
    x, y = WAYS[booster.key]
    return max(0, x * clamped(controls.x) + y * clamped(controls.y)) / FULL if controls else 0.0
