import esper

from components.flight import Body
from components.hazards import Swing
from components.mask import Mask
from components.places import Deck, Scenery
from components.units import nearest
from systems.query import Query
from systems.shared.crashes import crash, gear_is_in
from systems.shared.pixels import Pixel, touches
from systems.shared.queries import CRAFT_MASKS
from systems.world import World

BELLY_ROWS = 2  # touching this much of a deck's top was an attempt to land
FIXED_DECKS = Query(Body, Mask, Deck, without=Swing)
SOLIDS = Query(Body, Mask).where(lambda has: Scenery in has or FIXED_DECKS.fits(has))


class HitScenery(esper.Processor):
    """Scenery and fixed decks wreck a craft that touches them."""

    def process(self, world: World) -> None:
        for craft, (body, mask, _) in world[CRAFT_MASKS]:
            if met := touches(body, mask, world[SOLIDS]):
                on_top = _is_on_a_deck(world, min(met.values()))
                crash(world, craft, "no_gear" if on_top and gear_is_in(world, craft) else "hit")


def _is_on_a_deck(world: World, pixel: Pixel) -> bool:
    row, column = pixel
    return any(
        nearest(deck.x) <= column < nearest(deck.x + deck.width)
        and 0 <= row - nearest(deck.y) < BELLY_ROWS
        for _, (deck, _, _) in world[FIXED_DECKS]
    )
