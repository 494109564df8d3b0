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
        aboard = [(it.weight, ride.craft) for _, (it, ride) in world.query(Heavy, Riding)]
        aboard += [(it.weight, ride.craft) for _, (it, ride) in world.query(Seated, Riding)]
        for craft, (jets,) in world.query(Thrusters):
            jets.load = sum(weight for weight, carrier in aboard if carrier == craft)


class WeighSeats(Weigh):
    """In a craft of several seats, every rider's weight tells."""

    serves = Seated
