"""The search for one errand: try after try, each from some moment of an earlier one."""

from math import dist, inf

from components.units import STEP, steps
from hovercab.pilot.explorer.archive import Archive
from hovercab.pilot.explorer.errands import Errand
from hovercab.pilot.explorer.openings import Opening, any_opening
from hovercab.pilot.explorer.simulator import Checkpoint, Simulator
from hovercab.pilot.explorer.steering.steer import BEAT, QUICK_TICK, Memory
from hovercab.pilot.explorer.style import Style, any_style

HARD_LANDING = 6.0  # seconds that it counts as
UNHITCHED = 30.0  # seconds against all that comes before a load is on its cable
HASTE = 0.15  # how much the time so far counts against a moment
LONGEST_STAY, PROGRESS = 45.0, 0.1  # seconds
SHORT_WAIT, WAIT_PER_TRY, LONGEST_WAIT = 12, 15, 250  # beats
DOOMED_TRIES, DOOMED_STEPS = 16, steps(1.2)
# The shares of tries that: hurry on from the best flight, if there is one; have an opening, when
# hurried and when not; keep the plan that they had; and hurry from the very start.
HURRIED, HURRIED_OPENINGS, OPENINGS, SAME_PLAN, FROM_THE_START = 0.9, 0.25, 0.65, 0.5, 0.3
ARRIVALS_KEPT, DEAD_ENDS_KEPT = 6, 4
ANOTHER_TIME, ANOTHER_PLACE, MORE_FUEL = steps(0.3), 12, 0.5


class LegSearch:
    def __init__(
        self, simulator: Simulator, start: Checkpoint, errand: Errand, fuel_price: float
    ) -> None:
        self.start = start
        self.errand = errand
        self.fuel_price = fuel_price
        self.arrivals: list[Checkpoint] = []  # the best first
        self.nearest, self._least_left = start, inf
        self.ran_dry = False
        self._simulator, self._dice = simulator, simulator.dice
        self._archive = Archive(start, simulator.dice)
        self._dead_ends: list[Checkpoint] = []
        self._tries = self._longest = 0

    def search(self, beats: float, *, until_found: bool) -> None:
        dice, last = self._dice, self._simulator.beats + beats
        while self._simulator.beats < last and not (until_found and self.arrivals):
            self._tries += 1
            always_crashes = self._longest < DOOMED_STEPS and not self.arrivals
            if always_crashes and self._tries % DOOMED_TRIES == 0:
                return  # the mistake was made before it began
            if self._tries == 1:
                self._try(self.start, Style(), Opening())
                continue
            hurried = bool(self.arrivals) and dice.random() < HURRIED
            moment = self._on_the_best_flight() if hurried else self._archive.promising()
            opening = Opening()
            if dice.random() < (HURRIED_OPENINGS if hurried else OPENINGS):
                wait = SHORT_WAIT if hurried else min(LONGEST_WAIT, WAIT_PER_TRY * self._tries)
                opening = any_opening(dice, moment.place, wait * moment.is_standing)
            self._try(moment, any_style(dice, hurried=hurried), opening)

    def forget_the_best(self) -> None:
        """It led nowhere, so slower arrivals are welcome again, unless they are much like it."""
        self._dead_ends = [self.arrivals[0], *self._dead_ends][:DEAD_ENDS_KEPT]
        self.arrivals = list(filter(self._is_new, self.arrivals))

    def _cost(self, moment: Checkpoint) -> float:
        """In seconds, since the start."""
        start = self.start
        mishaps = HARD_LANDING * (moment.hard_landings - start.hard_landings)
        return (moment.step - start.step) * STEP + self._burned(moment) + mishaps

    def _burned(self, moment: Checkpoint) -> float:
        return self.fuel_price * max(self.start.fuel - moment.fuel, 0)

    def _try(self, moment: Checkpoint, style: Style, opening: Opening) -> None:
        simulator, memory = self._simulator, moment.memory
        atlas, steering = simulator.atlas, simulator.steering
        simulator.go_to(moment)
        if self._dice.random() >= SAME_PLAN:
            memory = Memory(surprise=memory.surprise)
        bound = self._cost(self.arrivals[0]) if self.arrivals else inf
        least = inf
        since = moment.step
        beat = 0
        aim = None
        while not self.errand.done(simulator.world):
            frame = simulator.frame()
            wanted = self.errand.goal(simulator.world)
            plain = atlas.course(wanted, frame)
            course = atlas.course(wanted, frame, shy=True) if style.shy else plain
            goal, near = course.goal, atlas.seconds(course, frame)
            is_there = goal.stay and frame.deck == goal.thing
            in_opening = beat < opening.beats
            if near < least - PROGRESS or goal != aim or beat <= opening.beats:
                least, since, aim = near, moment.step, goal
            if beat:
                left = atlas.seconds(plain, frame) + plain.after
                self._note(moment, goal, left + UNHITCHED * (not wanted.for_load))
                patience = LONGEST_STAY if is_there else style.patience * steering.tick / QUICK_TICK
                # The map may be far too gloomy, so little of it counts here.
                too_late = self._cost(moment) + 0.3 * min(near, 4) > bound
                if too_late or (moment.step - since) * STEP > patience:
                    return

            if in_opening and opening.jets:
                controls = [opening.jets] * (BEAT * steering.tick)
                memory = Memory()
            elif moment.is_standing and (not opening.detour if in_opening else is_there):
                controls, memory = steering.resting(frame), Memory()
            else:
                forecast, price = simulator.forecast(moment), self.fuel_price
                detour = opening.detour if in_opening else None
                controls, memory = steering.flying(
                    frame, course, forecast, memory, style=style, fuel_price=price, detour=detour
                )
            if not (after := simulator.fly(moment, controls, self.errand, memory)):
                self.ran_dry |= moment.fuel < MORE_FUEL
                return
            moment, beat = after, beat + 1
            self._longest = max(self._longest, moment.step - self.start.step)
        if self._is_new(moment):
            self.arrivals = sorted([*self.arrivals, moment], key=self._cost)[:ARRIVALS_KEPT]

    def _note(self, moment: Checkpoint, stage: object, left: float) -> None:
        self._archive.keep(moment, stage, left + HASTE * self._cost(moment) + self._burned(moment))
        if left < self._least_left:
            self.nearest, self._least_left = moment, left

    def _is_new(self, arrival: Checkpoint) -> bool:
        return arrival is self.start or all(
            abs(arrival.step - end.step) > ANOTHER_TIME
            or dist(arrival.place, end.place) > ANOTHER_PLACE
            or arrival.fuel > end.fuel + MORE_FUEL
            for end in self._dead_ends
        )

    def _on_the_best_flight(self) -> Checkpoint:
        aloft = [each for each in self.arrivals[0].way_back(self.start)[1:] if not each.is_standing]
        if not aloft or self._dice.random() < FROM_THE_START:
            return self.start
        return aloft[self._dice.integers(len(aloft))]
