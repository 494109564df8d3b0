"""How often to work out what need not be new in every frame."""

from typing import NamedTuple


class Pulse(NamedTuple):
    """So many beats a second."""

    rate: float
    phase: float  # of a beat

    def beat(self, seconds: float) -> int:
        return int(seconds * self.rate + self.phase)


# At 60 frames a second, the first two take turns, so that no frame has all the work.
HUD_PULSE, FIELD_PULSE = Pulse(30, 0.25), Pulse(30, 0.75)
FIGURES_PULSE = Pulse(20, 0.2)  # of the bar, the goal that it shows, and the bubbles' spots
LAYOUT_PULSE = Pulse(10, 0.55)  # of finding room for riders' cards
