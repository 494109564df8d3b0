"""What all the parts of one picture share."""

from math import sin

from components.base import Entity, Value
from components.flight import Body
from components.riders import Rider
from components.shapes import Point
from hovercab.loading.languages import Language
from hovercab.loading.looks.effects import Effects
from hovercab.loading.looks.themes import Theme
from hovercab.loading.passengers import Passenger
from hovercab.render.objective import Errand
from hovercab.render.view import PLAIN_VIEW, View
from systems.world import World

HOP_RATE = 3.5  # radians/s


class FrameContext(Value):
    world: World
    craft: Entity  # the player's
    errand: Errand
    theme: Theme
    cast: tuple[Passenger, ...]
    effects: Effects
    language: Language
    seconds: float  # for what sways and blinks
    blend: float  # how far the picture is from the step before to the last one
    view: View = PLAIN_VIEW  # the camera's

    @property
    def hop(self) -> float:
        """From 0 to 1. All arrows bounce by it."""
        return abs(sin(self.seconds * HOP_RATE))

    def place(self, body: Body) -> Point:
        """Where a body's corner is drawn: between its last two steps."""
        return (
            body.previous_x + (body.x - body.previous_x) * self.blend,
            body.previous_y + (body.y - body.previous_y) * self.blend,
        )

    def middle(self, body: Body) -> Point:
        """Where a body's middle is drawn."""
        x, y = self.place(body)
        return x + body.width / 2, y + body.height / 2

    def passenger(self, rider: Rider) -> Passenger:
        return self.cast[rider.number - 1]
