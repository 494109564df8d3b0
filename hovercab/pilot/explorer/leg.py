"""The search for one errand: try after try, each from some moment of an earlier one."""

from math import dist, inf

from components.units import STEP, steps
from hovercab.pilot.explorer.archive import Archive
from hovercab.pilot.explorer.cockpit import Cockpit, Moment
from hovercab.pilot.explorer.errands import Errand
from hovercab.pilot.explorer.hands import BEAT, QUICK_TICK, Mind
from hovercab.pilot.explorer.manner import Manner, any_manner
from hovercab.pilot.explorer.whims import Whim, any_whim

HARD_LANDING = 6.0  # seconds that it counts as
UNHITCHED = 30.0  # seconds against all that comes before a load is on its cable
HASTE = 0.15  # how much the time so far counts against a moment
LONGEST_STAY = 45.0
LONGEST_WAIT, SHORT_WAIT = 250, 12  # beats
DOOMED_TRIES, DOOMED_STEPS = 16, steps(1.2)
ARRIVALS_KEPT, DEAD_ENDS_KEPT = 6, 4
ANOTHER_TIME, ANOTHER_PLACE, MORE_FUEL = steps(0.3), 12, 0.5


class Leg:
    def __init__(self, cockpit: Cockpit, start: Moment, errand: Errand, fuel_price: float) -> None:
        self.start, self.errand, self.fuel_price = start, errand, fuel_price
        self.arrivals: list[Moment] = []  # the best first
        self.nearest, self._least_left = start, inf
        self.ran_dry = False
        self._cockpit, self._chance = cockpit, cockpit.chance
        self._archive = Archive(start, cockpit.chance)
        self._dead_ends: list[Moment] = []
        self._tries = self._longest = 0

    def search(self, beats: float, *, until_found: bool) -> None:
        chance, last = self._chance, self._cockpit.beats + beats
        while self._cockpit.beats < last and not (until_found and self.arrivals):
            self._tries += 1
            if (
                self._tries % DOOMED_TRIES == 0
                and self._longest < DOOMED_STEPS
                and not self.arrivals
            ):
                return  # the mistake was made before it began
            if self._tries == 1:
                self._try(self.start, Manner(), Whim())
                continue
            hurried = bool(self.arrivals) and chance.random() < 0.9
            moment = self._on_the_best_flight() if hurried else self._archive.promising()
            whim = Whim()
            if chance.random() < (0.25 if hurried else 0.65):
                wait = SHORT_WAIT if hurried else min(LONGEST_WAIT, 15 * self._tries)
                whim = any_whim(chance, moment.place, wait * moment.is_standing)
            self._try(moment, any_manner(chance, hurried=hurried), whim)

    def forget_the_best(self) -> None:
        """It led nowhere, so slower arrivals are welcome again, unless they are much like it."""
        self._dead_ends = [self.arrivals[0], *self._dead_ends][:DEAD_ENDS_KEPT]
        self.arrivals = list(filter(self._is_new, self.arrivals))

    def _cost(self, moment: Moment) -> float:
        """In seconds, since the start."""
        start = self.start
        mishaps = HARD_LANDING * (moment.hard_landings - start.hard_landings)
        return (moment.step - start.step) * STEP + self._burned(moment) + mishaps

    def _burned(self, moment: Moment) -> float:
        return self.fuel_price * max(self.start.fuel - moment.fuel, 0)

    def _try(self, moment: Moment, manner: Manner, whim: Whim) -> None:
        cockpit, atlas, hands = self._cockpit, self._cockpit.atlas, self._cockpit.hands
        cockpit.go_to(moment)
        mind = moment.mind if self._chance.random() < 0.5 else Mind(surprise=moment.mind.surprise)
        bound = self._cost(self.arrivals[0]) if self.arrivals else inf
        least, since, beat, aim = inf, moment.step, 0, None
        while not self.errand.done(cockpit.world):
            frame, wanted = cockpit.frame(), self.errand.goal(cockpit.world)
            plain = atlas.course(wanted, frame)
            course = atlas.course(wanted, frame, shy=True) if manner.shy else plain
            goal, near = course.goal, atlas.seconds(course, frame)
            is_there, whimsical = goal.stay and frame.deck == goal.thing, beat < whim.beats
            if near < least - 0.1 or goal != aim or beat <= whim.beats:
                least, since, aim = near, moment.step, goal
            if beat:
                left = atlas.seconds(plain, frame) + plain.after
                self._note(moment, goal, left + UNHITCHED * (not wanted.for_load))
                patience = LONGEST_STAY if is_there else manner.patience * hands.tick / QUICK_TICK
                too_late = self._cost(moment) + 0.3 * min(near, 4) > bound
                if too_late or (moment.step - since) * STEP > patience:
                    return

            if whimsical and whim.jets:
                controls, mind = [whim.jets] * (BEAT * hands.tick), Mind()
            elif moment.is_standing and (not whim.lure if whimsical else is_there):
                controls, mind = hands.resting(frame), Mind()
            else:
                outlook, lure = cockpit.outlook(moment), whim.lure if whimsical else None
                controls, mind = hands.flying(
                    frame, course, outlook, mind, manner, self.fuel_price, lure
                )
            if not (after := cockpit.fly(moment, controls, self.errand, mind)):
                self.ran_dry |= moment.fuel < MORE_FUEL
                return
            moment, beat = after, beat + 1
            self._longest = max(self._longest, moment.step - self.start.step)
        if self._is_new(moment):
            self.arrivals = sorted([*self.arrivals, moment], key=self._cost)[:ARRIVALS_KEPT]

    def _note(self, moment: Moment, stage: object, left: float) -> None:
        self._archive.keep(moment, stage, left + HASTE * self._cost(moment) + self._burned(moment))
        if left < self._least_left:
            self.nearest, self._least_left = moment, left

    def _is_new(self, arrival: Moment) -> bool:
        return arrival is self.start or all(
            abs(arrival.step - end.step) > ANOTHER_TIME
            or dist(arrival.place, end.place) > ANOTHER_PLACE
            or arrival.fuel > end.fuel + MORE_FUEL
            for end in self._dead_ends
        )

    def _on_the_best_flight(self) -> Moment:
        aloft = [each for each in self.arrivals[0].way_back(self.start)[1:] if not each.is_standing]
        if not aloft or self._chance.random() < 0.3:
            return self.start
        return aloft[self._chance.integers(len(aloft))]
