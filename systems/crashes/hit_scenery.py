import esper

from components.flight import Body, Controls
from components.hazards import Swing
from components.mask import Mask
from components.places import Deck, Scenery
from components.states import OUT_OF_PLAY
from components.units import nearest
from systems.shared.crashes import crash, gear_is_in
from systems.shared.pixels import Pixel, Solids, touches
from systems.world import World

BELLY_ROWS = 2  # touching this much of a deck's top was an attempt to land


class HitScenery(esper.Processor):
    """Scenery and fixed decks wreck a craft that touches them."""

    def process(self, world: World) -> None:
        decks = world.query(Body, Mask, Deck, without=Swing)
        solids: Solids = [*world.query(Body, Mask, Scenery), *decks]
        for craft, (body, mask, _) in world.query(Body, Mask, Controls, without=OUT_OF_PLAY):
            if pixels := touches(body, mask, solids):
                on_top = any(_in_top_rows(min(pixels), deck) for _, (deck, _, _) in decks)
                crash(world, craft, "no_gear" if on_top and gear_is_in(world, craft) else "hit")


def _in_top_rows(pixel: Pixel, deck: Body) -> bool:
    row, column = pixel
    across = nearest(deck.x) <= column < nearest(deck.x + deck.width)
    return across and 0 <= row - nearest(deck.y) < BELLY_ROWS
