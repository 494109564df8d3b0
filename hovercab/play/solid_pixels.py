"""A flight's field as the rules see it."""

from components.base import Component
from components.flight import Body
from components.mask import Mask
from components.places import Deck, Scenery
from hovercab.play.flight import Flight
from systems.shared.raster import Pixels, covered


def solid_pixels(flight: Flight) -> Pixels:
    """All that is solid or deadly in this step, with a pixel for each unit."""
    kinds: list[type[Component]] = [Scenery, Deck, *flight.world.kinds("harms")]
    things = (it[:2] for kind in kinds for _, it in flight.world.query(Body, Mask, kind))
    return covered(things, 0, 0, flight.shift.width, flight.shift.height)
