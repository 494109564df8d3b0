import esper

from components.flight import Body
from components.hazards import Swing
from components.mask import Mask
from components.places import Deck
from systems.query import Query
from systems.shared.crashes import crash, gear_is_in
from systems.shared.pixels import touches
from systems.shared.queries import CRAFT_MASKS
from systems.world import World

LIFTS = Query(Body, Mask, Deck, Swing)


class HitLifts(esper.Processor):
    """A moving deck wrecks a craft that touches it other than by landing."""

    serves = Swing
    wakes_for = LIFTS

    def process(self, world: World) -> None:
        for craft, (body, mask, _) in world[CRAFT_MASKS]:
            if touches(body, mask, world[LIFTS]):
                crash(world, craft, "no_gear" if gear_is_in(world, craft) else "hit")
