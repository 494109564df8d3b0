"""The length of a path, and what it would earn and take to fly."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, inf, sqrt

from components.base import Value
from components.flight import Fuel, Thrusters, Weight
from components.shapes import Point
from components.units import NORMAL_GRAVITY
from hovercab.loading.shifts.description import Shift
from systems.shared.money import fare_between

USUAL_METRES = 1 / 8  # to a unit, which makes the cab 4 m long
LANDING_SECONDS = 0.5


class Measurement(Value):
    units: float
    fare: int  # in cents. It goes by the straight line from the first point to the last.
    seconds: float  # `inf`, if its jets alone will not take the craft there
    tanks: float


class Ruler:
    def __init__(self) -> None:
        self.points: list[Point] = []
        self.known: tuple[Point, Point] | None = None  # the ends of a thing of known length
        self.metres_per_unit = USUAL_METRES

    @property
    def known_metres(self) -> float:
        return dist(*self.known) * self.metres_per_unit if self.known else 0.0

    def calibrate(self, metres: float) -> None:
        if self.known and metres > 0:
            self.metres_per_unit = metres / dist(*self.known)


def measure(points: Sequence[Point], shift: Shift) -> Measurement:
    legs = list(pairwise(points))
    seconds, tanks = _cost(legs, shift)
    return Measurement(
        units=sum(dist(*leg) for leg in legs),
        fare=fare_between(points[0], points[-1]) if legs else 0,
        seconds=seconds,
        tanks=tanks,
    )


def _cost(legs: Sequence[tuple[Point, Point]], shift: Shift) -> tuple[float, float]:
    """As if the craft sped up along a part of the way and braked along the rest, in calm air."""
    jets, tank = shift.craft.find(Thrusters), shift.craft.find(Fuel)
    if not (jets and tank):
        return inf, inf
    gravity = NORMAL_GRAVITY * shift.gravity if shift.craft.find(Weight) else 0.0
    across, up_and_down = (sum(abs(b[axis] - a[axis]) for a, b in legs) for axis in (0, 1))
    sideways = _seconds(across, jets.side, jets.side)
    seconds = max(sideways, _seconds(up_and_down, jets.up - gravity, gravity + jets.down))
    if seconds == inf:
        return inf, inf
    pushed = gravity * seconds + jets.side * sideways
    return seconds + LANDING_SECONDS, jets.burn * pushed / jets.up / tank.capacity


def _seconds(way: float, push: float, brake: float) -> float:
    if min(push, brake) <= 0:
        return inf if way else 0.0
    return sqrt(2 * way * (1 / push + 1 / brake))
