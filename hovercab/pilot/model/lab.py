"""A spare world with the real systems, in which the planner makes its experiments."""

from contextlib import suppress
from copy import copy

from components.base import Entity
from components.flight import Body, Controls, Drag, Fuel, Gear, Momentum, Weight
from components.mask import Mask
from components.places import Sea
from components.shapes import Point
from components.states import LiftingOff, Standing
from components.units import STEP
from hovercab.play.flight import Flight
from systems.shared.boxes import jump
from systems.world import Snapshot

HANDS_OFF = Controls()
SKY = 10.0, -50_000.0  # where nothing pushes but wind and gravity


class Lab:
    """A second world of the same shift, in which the craft can be put anywhere."""

    def __init__(self, flight: Flight) -> None:
        self.world, self.craft = Flight(flight.shift).world, flight.craft
        kinds = Momentum, Weight, Drag
        self._mote = [copy(part) for part in self.world.parts(self.craft) if type(part) in kinds]

    @property
    def body(self) -> Body:
        return self.world.get(self.craft, Body)

    def load(self, snapshot: Snapshot, *, ghost: bool = False) -> None:
        """Begin an experiment. A ghost is a craft that touches nothing and lands nowhere."""
        self.world.restore(snapshot)
        if ghost:
            self.world.remove(self.craft, Mask, Standing, LiftingOff)
            if gear := self.world.find(self.craft, Gear):
                gear.left_foot, gear.right_foot = -1e9, 1e9

    def embody(self, real: Snapshot) -> None:
        """Make a ghost a craft again, with the mask, gear and fuel that it has in a real flight."""
        own = real.entities[self.craft]
        self.world.add(self.craft, *(copy(it) for it in own if type(it) in (Mask, Gear, Fuel)))

    def put(self, x: float, y: float, vx: float = 0, vy: float = 0, gear: float = -1) -> None:
        """The craft, in the air. Its gear stays as it is, unless a position is given."""
        self.world.remove(self.craft, Standing, LiftingOff)
        body = self.body
        jump(body, x, y)
        body.vx, body.vy = vx, vy
        if gear >= 0 and (legs := self.world.find(self.craft, Gear)):
            legs.position, legs.wanted = gear, gear > 0

    def step(self, steps: int = 1, controls: Controls = HANDS_OFF) -> None:
        # No flight need ever come to the state of an experiment, so a system that fails in it
        # has no fault. If it fails in the real flight too, it is reported there.
        for _ in range(steps):
            with suppress(Exception):
                self.world.steer(self.craft, controls)
                self.world.step()

    def hold(self, steps: int, controls: Controls = HANDS_OFF) -> None:
        """Let time pass, with the craft kept where it is; or a ghost, above a rising sea."""
        x, y = self.body.x, self.body.y
        is_ghost = self.world.find(self.craft, Mask) is None
        for _ in range(steps):
            for _, (sea,) in self.world.query(Sea) if is_ghost else ():
                self.body.y = y = min(y, sea.surface - self.body.height)
            self.step(1, controls)
            body = self.body
            body.x, body.y, body.vx, body.vy = x, y, 0.0, 0.0

    def mote(self) -> Entity:
        """A speck that is pushed as the craft is, and that nothing takes for a craft."""
        return self.world.spawn(Body(), *map(copy, self._mote))

    def pushes(self, motes: list[Entity], places: list[Point]) -> list[Point]:
        """Take a step, and say how motes at these places were pushed in it, in units/s²."""
        bodies = [self.world.find(mote, Body) or Body() for mote in motes]
        for body, place in zip(bodies, places, strict=True):
            jump(body, *place)
            body.vx = body.vy = 0.0
        self.hold(1)
        return [(body.vx / STEP, body.vy / STEP) for body in bodies]
