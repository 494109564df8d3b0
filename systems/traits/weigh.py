from typing import ClassVar

import esper

from components.base import Component
from components.flight import Thrusters
from components.riders import Riding, Seated
from components.traits import Heavy
from systems.world import World


class Weigh(esper.Processor):
    """The jets carry the weight of a heavy rider."""

    serves: ClassVar[type[Component]] = Heavy

    def process(self, world: World) -> None:
        aboard = [*world.query(Heavy, Riding), *world.query(Seated, Riding)]
        for craft, (jets,) in world.query(Thrusters):
            jets.load = sum(it.weight for _, (it, ride) in aboard if ride.craft == craft)


class WeighSeats(Weigh):
    """In a craft of several seats, every rider's weight tells."""

    serves = Seated
