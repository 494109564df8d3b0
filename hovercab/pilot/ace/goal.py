"""What a leg is for, and what each place and time of landing will cost afterwards."""

import numpy as np

from components.base import Value
from components.units import STEP
from hovercab.pilot.arrays import Floats, Ints
from hovercab.pilot.beam_search.departure import Departure
from hovercab.pilot.model.survey import Stop

OFF_THE_DECK = 0.1  # seconds for each unit
PLACES = 17  # along a deck, for which costs are worked out


class Fare(Value):
    """A rider to fetch. Places are the craft's x, less the deck's, with the craft around them."""

    due: int  # the step in which they appear
    spot: float
    other_spot: float
    pace: float

    def aboard(self, step: Ints, along: Floats) -> Floats:
        """The step in which they get in. Who finds a cab there already, comes from the far end."""
        far = np.maximum(np.abs(along - self.spot), np.abs(along - self.other_spot))
        walk = np.where(step > self.due, np.abs(along - self.spot), far)
        steps: Floats = np.maximum(step, self.due) + walk / (self.pace * STEP)
        return steps


class Goal(Value):
    stop: Stop
    places: Floats  # evenly from end to end of where the craft can stand, less the deck's x
    onward: Floats  # the seconds that the next leg takes more, from each place
    target: float  # the most promising place
    eta: int  # a guess at the step
    not_before: int = 0  # the step in which the rider appears, or the gate opens
    fare: Fare | None = None
    thrift: float = 0.0  # seconds that a unit of fuel is worth

    def drawback(self, along: Floats) -> Floats:
        """The seconds that a place costs, after a landing in good time."""
        beyond = np.maximum(np.maximum(self.places[0] - along, along - self.places[-1]), 0)
        seconds: Floats = np.interp(along, self.places, self.onward) + OFF_THE_DECK * beyond
        return seconds + np.abs(along - self.fare.spot) / self.fare.pace if self.fare else seconds


class Leg(Value):
    start: Departure
    goal: Goal
    fuel: float
    load: float
