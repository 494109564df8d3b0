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
        for craft, (body, _) in world.query(Body, Controls, without=OUT_OF_PLAY):
            for _, (sea,) in world.query(Sea):
                if body.y + body.height > sea.surface + WADING_DEPTH:
                    crash(world, craft, "water")
                    break
            else:
                if body.y > world.resource(Bounds).height:
                    crash(world, craft, "hit")
