"""A flight's field as the rules see it."""

from components.flight import Body
from components.mask import Mask
from components.places import Gate
from hovercab.play.flight import Flight
from systems.shared.raster import Pixels, covered
from systems.shared.sweep import walls


def solid_pixels(flight: Flight) -> Pixels:
    """All that is solid or deadly in this step, but the gate, with a pixel for each unit."""
    world = flight.world
    deadly = (it for kind in world.kinds("harms") for it in world.query(Body, Mask, kind))
    things = (it[:2] for thing, it in (*walls(world), *deadly) if not world.find(thing, Gate))
    return covered(things, 0, 0, flight.shift.width, flight.shift.height)
