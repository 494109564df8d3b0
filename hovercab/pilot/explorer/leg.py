"""The search for one errand: try after try, each from some moment of an earlier one."""

from collections import Counter
from collections.abc import Hashable
from math import dist, inf

from msgspec.structs import replace

from components.base import Value
from components.flight import FULL, Controls
from components.shapes import Point
from components.units import STEP, steps
from hovercab.pilot.explorer.cockpit import Cockpit, Moment
from hovercab.pilot.explorer.errands import Errand
from hovercab.pilot.explorer.hands import BEAT, Mind
from hovercab.pilot.explorer.manner import Manner, any_manner

HARD_LANDING = 6.0  # seconds that it counts as
REGION = 40  # units
WEARINESS = 0.8  # seconds against a region, for each try from it
KEPT_IN_A_REGION = 6
LONGEST_STAY = 45.0
LONGEST_WAIT = 250  # beats
LEAST_SHARE = 0.3  # of the map's seconds, that the quickest flight needs


class Whim(Value):
    """How a try begins, before it makes for the goal."""

    beats: int = 0
    lure: Point | None = None
    jets: Controls | None = None


class Leg:
    def __init__(self, cockpit: Cockpit, start: Moment, errand: Errand, fuel_price: float) -> None:
        self.start, self.errand = start, errand
        self.arrivals: list[Moment] = []  # the best first
        self.nearest, self._least_left = start, inf
        self.ran_dry = 0
        self._dead_ends: list[Moment] = []
        self._cockpit, self._chance, self._fuel_price = cockpit, cockpit.chance, fuel_price
        self._regions: dict[Hashable, list[tuple[float, Moment]]] = {}
        self._promise: dict[Hashable, float] = {}
        self._tried: Counter[Hashable] = Counter()
        self._tries, self._bound = 0, inf

    def search(self, beats: float, *, until_found: bool) -> None:
        last = self._cockpit.beats + beats
        while self._cockpit.beats < last and not (until_found and self.arrivals):
            self._tries += 1
            if self._tries == 1:
                self._try(self.start, Manner(), Whim())
            else:
                hurried = bool(self.arrivals) and self._chance.random() < 0.9
                moment = self._on_the_best_flight() if hurried else self._promising()
                whim = self._whim(moment, 0.25 if hurried else 0.65)
                self._try(moment, any_manner(self._chance, hurried=hurried), whim)

    def cost(self, moment: Moment) -> float:
        """In seconds, since the start."""
        burned = self.start.fuel - moment.fuel
        hard = moment.hard_landings - self.start.hard_landings
        return (
            (moment.step - self.start.step) * STEP + self._fuel_price * burned + HARD_LANDING * hard
        )

    def _try(self, moment: Moment, manner: Manner, whim: Whim) -> None:
        cockpit, world = self._cockpit, self._cockpit.world
        cockpit.go_to(moment)
        mind = moment.mind if self._chance.random() < 0.5 else replace(moment.mind, plan=None)
        least, since, beat, aim = inf, moment.step, 0, None
        while not self.errand.done(world):
            frame = cockpit.frame()
            course = cockpit.atlas.course(self.errand.goal(world), frame, shy=manner.shy)
            goal, near = course.goal, cockpit.atlas.seconds(course, frame)
            is_there = frame.deck == goal.thing and goal.stay
            if beat:
                plain = (
                    cockpit.atlas.course(self.errand.goal(world), frame) if manner.shy else course
                )
                left = cockpit.atlas.seconds(plain, frame) + plain.after + 30 * (not goal.for_load)
                self._keep(moment, goal, left)
            if near < least - 0.1 or goal != aim or beat <= whim.beats:
                least, since, aim = near, moment.step, goal
            patience = LONGEST_STAY if is_there else manner.patience * cockpit.hands.tick / 12
            hopeless = (
                self.cost(moment) + LEAST_SHARE * min(near, 4) > self._bound and not goal.stay
            )
            if beat and (hopeless or (moment.step - since) * STEP > patience):
                return
            if beat and self.cost(moment) > self._bound + 4 * is_there:
                return

            outlook, whimsical = moment.outlook, beat < whim.beats
            if whimsical and whim.jets:
                controls, mind = [whim.jets] * (BEAT * cockpit.hands.tick), Mind()
            elif frame.deck is not None and (not whim.lure if whimsical else is_there):
                controls, mind = cockpit.hands.resting(frame), Mind()
            else:
                outlook, lure = cockpit.outlook(moment), whim.lure if whimsical else None
                controls, mind = cockpit.hands.flying(
                    frame, course, outlook, mind, manner, self._fuel_price, lure
                )
            after = cockpit.fly(moment, controls, self.errand, mind, outlook)
            if after is None:
                self.ran_dry += moment.fuel < 0.5
                return
            moment, beat = after, beat + 1
        if self._is_new(moment):
            self.arrivals = sorted([*self.arrivals, moment], key=self.cost)[:KEPT_IN_A_REGION]
            self._bound = self.cost(self.arrivals[0])

    def forget_the_best(self) -> None:
        """It led nowhere, so slower ones are welcome again, unless they are much like it."""
        self._dead_ends = [*self._dead_ends[-3:], self.arrivals[0]]
        self.arrivals = list(filter(self._is_new, self.arrivals))
        self._bound = self.cost(self.arrivals[0]) if self.arrivals else inf

    def _is_new(self, arrival: Moment) -> bool:
        return self.start.step == arrival.step or all(
            abs(arrival.step - end.step) > steps(0.3)
            or dist(arrival.place, end.place) > 12
            or arrival.fuel > end.fuel + 0.5
            for end in self._dead_ends
        )

    def _keep(self, moment: Moment, goal: Hashable, left: float) -> None:
        region = goal, moment.place[0] // REGION, moment.place[1] // REGION
        worth = left + 0.15 * self.cost(moment) + self._fuel_price * (self.start.fuel - moment.fuel)
        kept = self._regions.setdefault(region, [])
        kept.append((worth, moment))
        if len(kept) > KEPT_IN_A_REGION:
            kept.sort(key=lambda each: each[0])
            del kept[self._chance.integers(2, len(kept))]
        self._promise[region] = min(worth, self._promise.get(region, inf))
        if left < self._least_left:
            self.nearest, self._least_left = moment, left

    def _promising(self) -> Moment:
        """Some time before a moment near the goal, in a region that is not yet worn out."""
        if not self._regions or self._chance.random() < 0.25:
            return self.start
        region = min(self._promise, key=lambda at: self._promise[at] + WEARINESS * self._tried[at])
        self._tried[region] += 1
        kept = self._regions[region]
        moment = kept[self._chance.integers(len(kept))][1]
        for _ in range(int(self._chance.lognormal(1.9, 0.9))):
            if moment is self.start or moment.before is None:
                break
            moment = moment.before
        return moment

    def _on_the_best_flight(self) -> Moment:
        moments, moment = [], self.arrivals[0]
        while moment is not self.start and moment.before:
            moment = moment.before
            if moment.mind.plan is not None or moment is self.start:
                moments.append(moment)
        if not moments or self._chance.random() < 0.3:
            return self.start
        return moments[self._chance.integers(len(moments))]

    def _whim(self, moment: Moment, likelihood: float) -> Whim:
        chance, (x, y) = self._chance, moment.place
        if chance.random() > likelihood:
            return Whim()
        kind = chance.random()
        if moment.mind.plan is None and kind < 0.55:  # on a deck, where waiting is free
            longest = 12 if self.arrivals else min(LONGEST_WAIT, 10 * self._tries)
            return Whim(beats=1 + int(longest * chance.random() ** 2))
        if kind > 0.8:
            across, down = (chance.integers(-1, 2, 2) * FULL).tolist()
            return Whim(beats=int(chance.integers(1, 6)), jets=Controls(x=across, y=down))
        beats = 1 + int(chance.lognormal(1.8, 0.9))
        across, down = (chance.standard_normal(2) * chance.choice([15, 60, 160])).tolist()
        return Whim(beats=beats, lure=(x + across, y + down))
