"""Short ways to make what tests of frames need."""

from components.flight import Body
from hovercab.render.flight_view import FlightView
from hovercab.render.recording import RecordingCanvas, RecordingMixer
from hovercab.render.things.things import DrawThings
from systems.world import World
from tests.helpers import CAMPAIGN, LIBRARY


def view_of(flight):
    return FlightView(flight, CAMPAIGN, LIBRARY.language())


def frame_of(flight):
    """A record of all that its player sees."""
    canvas = RecordingCanvas()
    view_of(flight).draw(canvas.target)
    return canvas


def box(x=100, y=100, width=20, height=20, **more):
    return Body(x=x, y=y, width=width, height=height, **more)


def world_with(*parts):
    world = World()
    world.spawn(*parts)
    return world


def drawn_by(system, world, **frame):
    canvas = RecordingCanvas(**frame)
    system().draw(world, canvas)
    return canvas


def dressed_by(system, world, **frame):
    """What DrawThings draws, once a part's system has had its say."""
    canvas = RecordingCanvas(**frame)
    system().prepare(world, canvas)
    DrawThings().draw(world, canvas)
    return canvas


def heard_of(system, world, **frame):
    mixer = RecordingMixer(**frame)
    system().sound(world, mixer)
    return mixer


def names(canvas):
    return [drawn.picture.name for drawn in canvas.sprites]
