"""A balloon's burner, in imagined flights."""

import numpy as np

from hovercab.pilot.arrays import Floats
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.steering.plans import BOLDNESS, TICKS
from systems.airframes.drift import LAG_STEPS, MEAN_STEPS, THINNING

FORESIGHT = 0.9  # seconds by which a balloon answers late, all in all
EAGERNESS = 0.9  # units/s of climb for each unit too low


class Burner:
    """Its ticks are as long as a balloon's lag."""

    def __init__(self, frame: Airframe, seconds: float, plans: Floats) -> None:
        assert frame.balloon
        self._frame = frame
        self._balloon = frame.balloon
        self._seconds = seconds
        self._eagerness = EAGERNESS * plans[BOLDNESS][1]
        waiting = self._balloon.settings or (self._balloon.throttle,)
        self._throttle = np.full(plans.shape[1], self._balloon.throttle)
        self._felt = np.full(plans.shape[1], sum(waiting) / len(waiting))
        climbs = ((0.0,) * MEAN_STEPS + self._balloon.climbs)[-MEAN_STEPS:]
        self._climbs = list(np.reshape(climbs, (-1, LAG_STEPS)).mean(axis=1))
        self._climb: Floats | float = self._balloon.climb
        self.stick, self.fuel = np.zeros((2, TICKS, plans.shape[1]))

    def push(self, tick: int, target: Floats, y: Floats, vy: Floats) -> Floats:
        """Turn the burner toward a height, and give the balloon's push by axis."""
        balloon, body = self._balloon, self._frame.body
        height = np.minimum(np.maximum(1 - (y + body.height) / self._frame.bounds.height, 0), 1)
        holding, rise = (1 + height) / 3, balloon.rise * np.cos(THINNING * height)
        excess = self._felt - holding
        latest = excess * np.where(excess > 0, rise, balloon.sink)
        if self._frame.deck is not None:
            latest = np.where(y == body.y, np.maximum(latest, 0), latest)
        self._climbs = [*self._climbs[1:], latest]
        before = self._climb
        self._climb = sum(self._climbs) / len(self._climbs)

        wanted = (y + vy * FORESIGHT - target) * self._eagerness
        setting = holding + wanted / np.where(wanted > 0, rise, balloon.sink)
        most = balloon.turn * self._seconds
        turn = np.minimum(np.maximum(setting, 0), 1) - self._throttle
        turn = np.minimum(np.maximum(turn, -most), most)
        self._felt, self._throttle = self._throttle + turn / 2, self._throttle + turn
        self.stick[tick], self.fuel[tick] = -turn / most, self._felt * balloon.burn * self._seconds

        push = np.zeros((2, len(y)))
        push[1] = (before - self._climb) / self._seconds - balloon.grip * (before + self._climb) / 2
        return push
