"""What lies ahead of some flights on one axis, and how long that axis alone would take."""

import numpy as np

from components.base import Value
from hovercab.pilot.arrays import Floats, Ints
from hovercab.pilot.cost_to_go.axis import Axis, Estimate
from hovercab.pilot.cost_to_go.corner import corner_ahead
from hovercab.pilot.cost_to_go.course import Corners, Turns


class End(Value):
    """Where a course ends, on one axis."""

    position: float
    further: Floats | float = 0.0  # that each flight may aim
    drift: float = 0.0  # the deck's speed
    through: bool = False  # it need not stop there


class TurnsAhead:
    """The rest of a course for some flights, whose next turns are `first`. Arrays are columns."""

    def __init__(
        self, axis: Axis, turns: Turns, corners: Corners, cells: Ints, first: Ints, end: End
    ) -> None:
        position = np.append(end.position, turns.position[1:])
        following = turns.following
        seconds = axis.from_rest(position[following] - position, end.through & (following == 0))
        onward, pointers = seconds, following
        while pointers.any():
            onward = onward + onward[pointers]
            pointers = pointers[pointers]

        first, then = first[:, None], following[first, None]
        self.axis, self.is_last = axis, first == 0
        self.turn = position[first] + end.further * self.is_last
        self.drift = end.drift * (first <= 0)
        self.corner = corner_ahead(axis, corners, cells, first, position, onward, end.through)
        self._then = position[then] + end.further * (then == 0)
        self._between, self._beyond = seconds[first], onward[then]
        self._goes_through = end.through & (then == 0)

    def estimate(self, place: Floats, speed: Floats, pushing: Floats, braking: Floats) -> Estimate:
        """`pushing` and `braking` scale the speed, for a gear that is not yet in place."""
        axis, relative = self.axis, speed - self.drift
        run, to_stop = axis.braking(relative * braking)
        run_up, head_start = axis.run_up(relative * pushing)
        aim, heading = place + run, np.sign(self.turn - self._then)
        passed = np.maximum(heading * place, heading * aim) >= heading * self.turn
        goal = np.where(passed, self._then, self.turn)
        through = passed & self._goes_through

        # Moving toward the goal is like having started earlier, from further back.
        toward = (goal - np.where(through, place, aim)) * relative > 0
        seconds = axis.from_rest(goal - np.where(toward, place - run_up, aim), through)
        seconds = np.where(
            toward, np.maximum(seconds - head_start, to_stop * ~through), seconds + to_stop
        )
        seconds += self._beyond + ~passed * self._between
        return Estimate(place=place, speed=speed, seconds=seconds, aim=aim, braking=to_stop)
