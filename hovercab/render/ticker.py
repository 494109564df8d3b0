"""The time between frames, in whole steps of the rules."""

from components.units import NEGLIGIBLE, STEP

LONGEST_FRAME = 0.1  # the rest of a stall is dropped, so the game never fast-forwards


class Ticker:
    """A clock that turns the time between frames into whole steps, and keeps the remainder."""

    def __init__(self) -> None:
        self.blend = 0.0  # how far the picture is from the step before to the latest

    def steps_in(self, seconds: float) -> int:
        due = self.blend + min(seconds, LONGEST_FRAME) / STEP
        steps = int(due + NEGLIGIBLE)
        self.blend = due - steps
        return steps
