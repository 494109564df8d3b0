import esper

from components.flight import Body, Controls
from components.hazards import Swing
from components.mask import Mask
from components.places import Deck
from components.states import OUT_OF_PLAY
from systems.shared.crashes import crash, gear_is_in
from systems.shared.pixels import touches
from systems.world import World


class HitLifts(esper.Processor):
    """A moving deck wrecks a craft that touches it other than by landing."""

    serves = Swing

    def process(self, world: World) -> None:
        if lifts := world.query(Body, Mask, Deck, Swing):
            for craft, (body, mask, _) in world.query(Body, Mask, Controls, without=OUT_OF_PLAY):
                if touches(body, mask, lifts):
                    crash(world, craft, "no_gear" if gear_is_in(world, craft) else "hit")
