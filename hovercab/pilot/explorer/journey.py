"""A whole shift, errand by errand. When one resists, it goes back and does the last differently."""

from collections.abc import Callable

from components.riders import Leaving, Rider
from components.states import Finished
from hovercab.pilot.explorer.agenda import Choice, choices
from hovercab.pilot.explorer.cockpit import Cockpit, Moment
from hovercab.pilot.explorer.errands import Errand
from hovercab.pilot.explorer.leg import Leg

FIRST_EFFORT, EFFORT_A_SECOND = 200, 30  # beats for a leg, and for each second of its way
GROWTH = 1.35  # of the effort, after each failure at the same depth


class Junction:
    """A moment between errands, and the ways on from it."""

    def __init__(self, cockpit: Cockpit, moment: Moment, wariness: float) -> None:
        cockpit.go_to(moment)
        self.riders_left = len(cockpit.world.query(Rider, without=Leaving))
        self.ways: list[tuple[Choice, Leg]] = [
            (choice, Leg(cockpit, moment, choice.errand, choice.fuel_price))
            for choice in choices(cockpit, wariness)
        ]


class Journey:
    def __init__(self, cockpit: Cockpit, progress: Callable[[int], None]) -> None:
        self._cockpit, self._progress = cockpit, progress
        self._riders = len(cockpit.world.query(Rider))
        self.paid, self.furthest = 0, cockpit.start
        self.stuck_at: Errand | None = None
        self._depth = -1

    def fly(self, polish: float, wariness: float) -> Moment:
        """To the end. `polish` is the beats spent on quickening a leg, for each of its own."""
        cockpit = self._cockpit
        trail, failures = [Junction(cockpit, cockpit.start, wariness)], dict[int, int]()
        while True:
            depth, junction = len(trail), trail[-1]
            choice, leg = junction.ways[0]
            failed = failures.get(depth, 0)
            effort = (FIRST_EFFORT + EFFORT_A_SECOND * min(choice.seconds, 15)) * GROWTH**failed
            try:
                leg.search(effort, until_found=True)
            finally:
                self._note(junction, leg, depth)
            if leg.arrivals:
                beats = (leg.arrivals[0].step - leg.start.step) / (2 * cockpit.hands.tick)
                hard = leg.arrivals[0].hard_landings > leg.start.hard_landings
                extra = 3 * hard + 2 * failures.get(depth + 1, 0) + 4 * (choice.fuel_price > 0.3)
                leg.search(beats * (polish + extra), until_found=False)
                cockpit.go_to(leg.arrivals[0])
                if cockpit.world.find(cockpit.craft, Finished):
                    return leg.arrivals[0]
                trail.append(Junction(cockpit, leg.arrivals[0], wariness))
                continue

            failures[depth] = failed + 1
            junction.ways.append(junction.ways.pop(0))
            if leg.ran_dry:
                wariness = min(2.5, wariness * 1.15)
            if depth > 1 and (failed + 1) % len(junction.ways) == 0:
                back = min(depth - 1, int(cockpit.chance.geometric(0.4 if leg.ran_dry else 0.75)))
                del trail[-back:]
                _, earlier = trail[-1].ways[0]
                if leg.ran_dry:
                    trail[-1] = Junction(cockpit, earlier.start, wariness)
                else:
                    earlier.forget_the_best()

    def _note(self, junction: Junction, leg: Leg, depth: int) -> None:
        paid = self._riders - junction.riders_left
        if (paid, depth) >= (self.paid, self._depth):
            if paid > self.paid:
                self._progress(paid)
            self.paid, self._depth = paid, depth
            self.furthest, self.stuck_at = leg.nearest, leg.errand
