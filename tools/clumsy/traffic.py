"""Lifts and movers, whose rhythm the pilot knows, as a person does who has watched them."""

import numpy as np

from components.base import Value
from components.flight import Body
from components.hazards import Swing
from hovercab.pilot.arrays import Flags, Floats


class Swinger(Value):
    swing: Swing
    body: Body
    craft: Body  # for its size

    def lane_holds(self, x: Floats, y: Floats, berth: float) -> Flags:
        """Whether a craft in these places is ever within a berth of it."""
        swing = self.swing
        left = swing.home_x + np.clip(x - swing.home_x, min(0, swing.dx), max(0, swing.dx))
        top = swing.home_y + np.clip(y - swing.home_y, min(0, swing.dy), max(0, swing.dy))
        return self._near(x, y, left, top, berth)

    def meets(self, x: Floats, y: Floats, seconds: Floats, berth: float) -> Flags:
        """Whether a craft in these places at these times is within a berth of it."""
        swing = self.swing
        along = 0.5 - 0.5 * np.cos(2 * np.pi * (seconds + swing.ahead) / swing.seconds)
        left, top = swing.home_x + swing.dx * along, swing.home_y + swing.dy * along
        return self._near(x, y, left, top, berth)

    def _near(self, x: Floats, y: Floats, left: Floats, top: Floats, berth: float) -> Flags:
        across = (left - self.craft.width - berth < x) & (x < left + self.body.width + berth)
        down = (top - self.craft.height - berth < y) & (y < top + self.body.height + berth)
        near: Flags = across & down
        return near
