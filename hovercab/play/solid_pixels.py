"""A flight's field as the rules see it."""

import numpy as np

from components.base import Component
from components.flight import Body
from components.mask import Mask
from components.places import Deck, Scenery
from hovercab.play.flight import Flight
from systems.shared.pixels import placed
from systems.shared.raster import Pixels, unpack


def solid_pixels(flight: Flight) -> Pixels:
    """All that is solid or deadly in this step, with a pixel for each unit."""
    solid = np.zeros((flight.shift.height, flight.shift.width), bool)
    kinds: list[type[Component]] = [Scenery, Deck, *flight.world.kinds("harms")]
    for kind in kinds:
        for _, (body, mask, _) in flight.world.query(Body, Mask, kind):
            bitmap, x, y = placed(body, mask)
            pixels = unpack(bitmap)[max(-y, 0) :, max(-x, 0) :]
            under = solid[max(y, 0) :, max(x, 0) :][: pixels.shape[0], : pixels.shape[1]]
            under |= pixels[: under.shape[0], : under.shape[1]]
    return solid
