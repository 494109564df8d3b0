"""The quickest way along one line: full push with the gear in, then full brake with it out."""

import numpy as np
from msgspec.structs import asdict

from components.base import Value
from hovercab.pilot.arrays import Flags, Floats, Ints

# The tables go by the root of the distance, in which the time is nearly a straight line.
_ROOTS = np.arange(128.0)
_BURSTS = np.linspace(0, 15, 160) ** 2  # seconds of full push
NEARLY_TERMINAL = 0.98
WEAKEST_PUSH = 5.0  # the formulas need some


class Estimate(Value):
    """What one axis alone holds for some flights."""

    place: Floats
    speed: Floats
    seconds: Floats  # to the end of the course
    aim: Floats  # where it would come to rest
    braking: Floats  # the seconds for that

    def only(self, flights: Ints, settings: Ints) -> "Estimate":
        return Estimate(**{name: array[flights, settings] for name, array in asdict(self).items()})


class Axis:
    """Flight along one line. Pushes are net of gravity or wind, and a drag is a rate of decay."""

    def __init__(
        self,
        pushes: tuple[float, float],  # toward minus, and toward plus
        drags: tuple[float, float],  # with the gear in, and out
        braking_share: float,
        fall_limit: float = np.inf,
    ) -> None:
        self.minus, self.plus = (max(push, WEAKEST_PUSH) for push in pushes)
        self.sleek, self.draggy = drags
        self._braking_share = braking_share
        ways = (-1, np.inf), (1, fall_limit)
        tables = [self._table(*way, stops) for stops in (True, False) for way in ways]
        self._seconds = np.concatenate(tables)
        self._slopes = np.diff(self._seconds, append=0)

    def braking(self, speed: Floats) -> tuple[Floats, Floats]:
        """The signed distance to a standstill, and the seconds."""
        brake = self._braking_share * np.where(speed > 0, self.minus, -self.plus)
        seconds = np.log1p(self.draggy * speed / brake) / self.draggy
        return (speed - brake * seconds) / self.draggy, seconds

    def run_up(self, speed: Floats) -> tuple[Floats, Floats]:
        """The signed distance in which a craft gains this speed, and the seconds."""
        push = np.where(speed > 0, self.plus, -self.minus)
        share = np.minimum(self.sleek * speed / push, NEARLY_TERMINAL)
        seconds = -np.log1p(-share) / self.sleek
        return push * (seconds - share / self.sleek) / self.sleek, seconds

    def from_rest(self, way: Floats, through: Flags | bool = False) -> Floats:
        """Seconds to a standstill, or else `through` the end at any speed."""
        root = np.sqrt(np.abs(way))
        whole = np.minimum(root.astype(np.intp), len(_ROOTS) - 2)
        index = whole + len(_ROOTS) * ((way > 0) + 2 * through)
        seconds: Floats = self._seconds.take(index) + self._slopes.take(index) * (root - whole)
        return seconds

    def _table(self, sign: int, limit: float, stops: bool) -> Floats:
        terminal = (self.plus if sign > 0 else self.minus) / self.sleek
        speed = np.minimum(-terminal * np.expm1(-self.sleek * _BURSTS), limit)
        covered = np.cumsum(np.diff(_BURSTS, prepend=0) * (speed + np.append(0, speed[:-1])) / 2)
        run, seconds = self.braking(sign * speed * stops)
        table: Floats = np.interp(_ROOTS, np.sqrt(covered + np.abs(run)), _BURSTS + seconds)
        return table
