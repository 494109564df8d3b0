import esper

from components.bosses import Boss
from components.events import BossBurst
from components.flight import Body
from components.places import Lock
from components.shapes import Point
from components.units import steps
from systems.shared.fights import PRESENT_BOSSES, is_beaten
from systems.spawners.launch import ACROSS, DOWN
from systems.world import World

CLOSING_STEPS = steps(3)
BURST_STEPS = steps(0.3)


class EndFights(esper.Processor):
    """A beaten boss bursts here and there for a while. Then the fight is over, and its Lock off."""

    serves = Boss

    def process(self, world: World) -> None:
        for thing, (body, boss) in world[PRESENT_BOSSES]:
            if not (boss.fighting and is_beaten(boss)):
                continue
            age = world.clock.step - boss.since
            if age >= CLOSING_STEPS:
                boss.fighting = False
                world.remove(thing, Lock)
            elif age and age % BURST_STEPS == 0:
                x, y = burst_at(age // BURST_STEPS, body)
                world.emit(BossBurst(thing=thing, x=body.x + x, y=body.y + y))


def burst_at(number: int, body: Body) -> Point:
    """From the body's corner."""
    return body.width * (number * ACROSS % 1), body.height * (number * DOWN % 1)
