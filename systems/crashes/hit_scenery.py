import esper

from components.flight import Body
from components.hazards import Swing
from components.mask import Mask
from components.places import Deck
from components.units import nearest
from systems.query import Query
from systems.shared.crashes import crash, gear_is_in
from systems.shared.pixels import Pixel, Solids, touches
from systems.shared.queries import CRAFT_MASKS, SCENERY
from systems.world import World

BELLY_ROWS = 2  # touching this much of a deck's top was an attempt to land
FIXED_DECKS = Query(Body, Mask, Deck, without=Swing)


class HitScenery(esper.Processor):
    """Scenery and fixed decks wreck a craft that touches them."""

    def process(self, world: World) -> None:
        decks = world[FIXED_DECKS]
        solids: Solids = [*world[SCENERY], *decks]
        for craft, (body, mask, _) in world[CRAFT_MASKS]:
            if pixels := touches(body, mask, solids):
                on_top = any(_in_top_rows(min(pixels), deck) for _, (deck, _, _) in decks)
                crash(world, craft, "no_gear" if on_top and gear_is_in(world, craft) else "hit")


def _in_top_rows(pixel: Pixel, deck: Body) -> bool:
    row, column = pixel
    across = nearest(deck.x) <= column < nearest(deck.x + deck.width)
    return across and 0 <= row - nearest(deck.y) < BELLY_ROWS
