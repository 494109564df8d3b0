import esper

from components.flight import Body, Controls
from components.places import Sea
from components.resources import Bounds
from components.states import OUT_OF_PLAY
from systems.shared.crashes import crash
from systems.world import World

WADING_DEPTH = 3


class Sink(esper.Processor):
    """A craft is lost in the sea, or by falling out of the field."""

    def process(self, world: World) -> None:
        seas, bottom = world.query(Sea), world.resource(Bounds).height
        for craft, (body, _) in world.query(Body, Controls, without=OUT_OF_PLAY):
            if seas and is_in_the_sea(world, body):
                crash(world, craft, "water")
            elif body.y > bottom:
                crash(world, craft, "hit")


def is_in_the_sea(world: World, body: Body) -> bool:
    for _, (sea,) in world.query(Sea):  # noqa: SIM110 (`any` is slower, and this is in every step)
        if body.y + body.height > sea.surface + WADING_DEPTH:
            return True
    return False
