"""A whole shift, errand by errand. When one resists, it goes back and does an earlier one anew."""

from collections import Counter
from collections.abc import Callable
from time import monotonic

from components.riders import Leaving, Rider
from components.states import Finished
from hovercab.pilot.explorer.errands import Errand
from hovercab.pilot.explorer.leg_search import LegSearch
from hovercab.pilot.explorer.next_errand import choices
from hovercab.pilot.explorer.simulator import Checkpoint, Simulator
from hovercab.pilot.explorer.steering.steer import BEAT

FIRST_EFFORT, EFFORT_A_SECOND, LONG_WAY = 200, 30, 15  # beats for a leg, and each second of its way
GROWTH = 1.35  # of the effort, after each failure at the same depth
DEAR_FUEL = 0.3  # seconds for a unit
WARIER, WARIEST = 1.15, 2.5
SLICE = 30  # beats between two looks at the clock


class Junction:
    """A moment between errands, and the ways on from it: the first is being tried."""

    def __init__(self, simulator: Simulator, moment: Checkpoint, wariness: float) -> None:
        simulator.go_to(moment)
        self.riders_left = len(simulator.world.query(Rider, without=Leaving))
        self.ways = [
            (LegSearch(simulator, moment, choice.errand, choice.fuel_price), choice.seconds)
            for choice in choices(simulator, wariness)
        ]


class Journey:
    def __init__(self, simulator: Simulator, progress: Callable[[int], None]) -> None:
        self._simulator, self._progress = simulator, progress
        self._riders = len(simulator.world.query(Rider))
        self.paid = 0
        self._depth = 0
        self.furthest = simulator.start
        self.stuck_at: Errand | None = None

    def fly(self, wariness: float = 1.0, until: float = 0.0, steps: int = 1) -> Checkpoint:
        """To the end. The time `until` is shared among the legs of a flight of so many steps."""
        simulator, failures = self._simulator, Counter[int]()
        trail = [Junction(simulator, simulator.start, wariness)]
        while True:
            depth, junction = len(trail), trail[-1]
            leg, seconds = junction.ways[0]
            effort = FIRST_EFFORT + EFFORT_A_SECOND * min(seconds, LONG_WAY)
            try:
                leg.search(effort * GROWTH ** min(failures[depth], 30), until_found=True)
            finally:
                self._note(junction, leg, depth)
            if leg.arrivals:
                self._quicken(leg, failures[depth + 1], until, steps)
                simulator.go_to(leg.arrivals[0])
                if simulator.world.find(simulator.craft, Finished):
                    return leg.arrivals[0]
                trail.append(Junction(simulator, leg.arrivals[0], wariness))
                continue

            failures[depth] += 1
            junction.ways.append(junction.ways.pop(0))
            if leg.ran_dry:
                wariness = min(WARIEST, wariness * WARIER)
            if depth > 1 and failures[depth] % len(junction.ways) == 0:
                # Lack of fuel more often has its cause further back.
                back = int(simulator.dice.geometric(0.4 if leg.ran_dry else 0.75))
                del trail[max(1, depth - back) :]
                earlier, _ = trail[-1].ways[0]
                if leg.ran_dry:
                    trail[-1] = Junction(simulator, earlier.start, wariness)
                else:
                    earlier.forget_the_best()

    def _quicken(self, leg: LegSearch, failures_after: int, until: float, steps: int) -> None:
        """In any case, if it landed hard, fuel is short, or the next leg has failed."""
        start, end = leg.start, leg.arrivals[0]
        hard = end.hard_landings > start.hard_landings
        length = end.step - start.step
        tries = 3 * hard + 4 * (leg.fuel_price > DEAR_FUEL) + 2 * min(failures_after, 5)
        leg.search(tries * length / (BEAT * self._simulator.steering.tick), until_found=False)
        share = length / max(steps - start.step, length, 1)
        stop = monotonic() + share * (until - monotonic())
        while monotonic() < stop:
            leg.search(SLICE, until_found=False)

    def _note(self, junction: Junction, leg: LegSearch, depth: int) -> None:
        paid = self._riders - junction.riders_left
        if (paid, depth) >= (self.paid, self._depth):
            if paid > self.paid:
                self._progress(paid)
            self.paid, self._depth = paid, depth
            self.furthest, self.stuck_at = leg.nearest, leg.errand
