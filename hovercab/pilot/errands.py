"""Runs one errand for real: a ride's task, with the chores, pumps and levers on the way to it."""

from functools import cache
from itertools import pairwise
from math import dist
from random import Random

import numpy as np
from msgspec.structs import replace

from components.base import Entity
from components.flight import Body, Fuel
from components.places import Gate, Pump
from components.units import STEP
from hovercab.pilot.cockpit import Cockpit
from hovercab.pilot.cost_to_go.course import NO_WAY
from hovercab.pilot.fuel_plan import FLAT_OUT, Call, Cost, FuelPlanner, Pace, Plan
from hovercab.pilot.itinerary import CRUISE, NEXT_RIDER_STEPS, Itinerary
from hovercab.pilot.legs import Effort, Legs, Setback
from hovercab.pilot.model.survey import Situation, Survey
from hovercab.pilot.puzzles import WATCH, Puzzles
from hovercab.pilot.rides import rides
from hovercab.pilot.tasks import Task, chore, fill_up, visit
from systems.part import Objective
from systems.shared.boxes import centre
from systems.shared.objectives import objectives

RESERVE, RESERVE_FOR_CAUTION = 0.004, 0.4  # of the tank: always, and for each part of caution
OTHER_PLANS, OTHER_ORDERS = 0.25, 1.0  # seconds by which chance takes it from its estimates
HOP_SECONDS = 2.0  # along a deck, to where the next rider will appear
LONGEST_GUESS = 40.0  # seconds; where there is no way yet, one may open
TRUST = 3.0  # as if so many seconds, and units of fuel, had been guessed right already
WORK_FOR_A_CHORE = 400  # more is allowed after each, or a long fight would seem to get nowhere
MOST_LEVERS, MOST_CHORES = 24, 60  # on the way to one task


class Errands:
    """The rides of a shift in their order, and what is known of their cost."""

    def __init__(self, cockpit: Cockpit, survey: Survey) -> None:
        self._cockpit, self._world = cockpit, cockpit.world
        self._itinerary = Itinerary(survey, cockpit.world)
        self.legs = Legs(cockpit, survey, self._itinerary)
        self.puzzles = Puzzles(survey, self._itinerary.navigator)
        self._survey = survey
        self._rides: list[Task] = []  # from the errand that it is on
        self._hunches: dict[tuple[int, Entity, Entity], float] = {}
        self._guesses: dict[tuple[Entity, Entity], Cost] = {}
        self._known: dict[tuple[int | None, Entity, Entity], Cost] = {}
        # Guesses are scaled by how those for the legs flown so far turned out.
        self._flown, self._guessed = np.full(2, TRUST), np.full(2, TRUST)

    def run(self, index: int, effort: Effort, dice: Random, *, meddles: bool) -> Setback | None:
        """One that `meddles` first visits something that changes the world, to see if it helps."""
        self.legs.stirred, luck = False, dice if effort.seed else None
        self._hunches.clear()
        self._rides = self.rides(luck)
        ride = self._rides[0]
        if meddles and (levers := self.puzzles.levers(self.legs.situation(), ride)):
            self.legs.fly(dice.choice(levers), None, effort, FLAT_OUT.thrift, dice)
            self.legs.stirred = True
        chores = [it.thing for it in objectives(self._world) if self._is_due(it, luck)]
        for _ in range(MOST_CHORES):
            due = [
                it for it in objectives(self._world) if it.thing in chores and it.action != "wait"
            ]
            if not due:
                break
            nearest = min(
                due, key=lambda it: (not it.urgent, self._way(self._cockpit.craft, it.place))
            )
            if setback := self._by_way_of_a_pump(index, chore(nearest), effort, dice):
                return setback
            self.legs.stirred = True
            self._survey.work_left += WORK_FOR_A_CHORE
        return self._by_way_of_a_pump(index, ride, effort, dice)

    def rides(self, dice: Random | None = None) -> list[Task]:
        craft, deck = self._cockpit.craft, self._cockpit.deck

        @cache
        def seconds(start: Entity, stop: Entity) -> float:
            task = visit("land" if self._world.find(stop, Gate) is None else "leave", stop, craft)
            known = self._known.get((None, start, stop))
            known = known or self._guess(self.legs.situation(), start, task)
            return known.seconds + (dice.gauss(0, OTHER_PLANS) if dice else 0)

        return rides(self._world, craft, craft if deck is None else deck, seconds)

    def _is_due(self, objective: Objective, dice: Random | None) -> bool:
        """Whether a chore is less of a detour now than before any later ride, or the next ride's
        deck is not there yet."""
        if not self._world.find(self._rides[0].thing, Body):
            return True
        stops = [self._cockpit.craft, *(ride.thing for ride in self._rides)]
        first, last = objective.place, objective.bound_for or objective.place
        detours = [
            (self._way(a, first) + self._way(last, b) - self._way(a, b)) / CRUISE
            + (dice.gauss(0, OTHER_ORDERS) if dice else 0)
            for a, b in pairwise(stops)
        ]
        return int(np.argmin(detours)) == 0

    def _way(self, start: Entity, end: Entity) -> float:
        return dist(*(centre(self._world.find(it, Body) or Body()) for it in (start, end)))

    def _by_way_of_a_pump(
        self, index: int, task: Task, effort: Effort, dice: Random
    ) -> Setback | None:
        cockpit, now = self._cockpit, self.legs.situation()
        tasks = [task, *self._rides[not task.is_chore :]]
        plan = self._plan(now, index, tasks, effort, dice)
        if plan.pump is not None and not now.craft.tether:
            landing = replace(visit("land", plan.pump, cockpit.craft), stays=True)
            if self._pursue(index, landing, task, effort, plan.pace or FLAT_OUT, dice) is None:
                room = self._world.get(cockpit.craft, Fuel).capacity - cockpit.fuel
                most = min(room, (self._world.find(plan.pump, Pump) or Pump(stock=0)).stock)
                after = self._plan(self.legs.situation(), index, tasks, effort, dice, most)
                # Only at the last pump does it pay to take less than it can.
                level = cockpit.fuel + most - (after.fuel if after.spare == most else 0)
                before = cockpit.checkpoint()
                if not self.legs.stay(fill_up(plan.pump, cockpit.craft, level).done, now):
                    cockpit.go_back(before)
                plan = after
        then = tasks[1] if len(tasks) > 1 and not task.is_chore else None
        return self._pursue(index, task, then, effort, plan.pace or FLAT_OUT, dice)

    def _pursue(
        self, index: int, task: Task, then: Task | None, effort: Effort, pace: Pace, dice: Random
    ) -> Setback | None:
        """Do a task, after whatever it takes to open the way to it."""
        cockpit, legs, puzzles = self._cockpit, self.legs, self.puzzles
        start, aloft, fuel = cockpit.deck, cockpit.steps_aloft, cockpit.fuel
        for _ in range(MOST_LEVERS if self._survey.has_parts else 0):
            now = legs.situation()
            if task.is_chore and task.done(self._world):
                return None
            if not task.is_a_visit and puzzles.is_open(now, task):
                break
            levers = puzzles.solve(now, task, dice if effort.seed else None)
            if not levers or (
                puzzles.is_open(now, task, WATCH * len(levers)) and not task.is_a_visit
            ):
                if now.deck is not None and (opening := puzzles.opens_at(now, task)):
                    before = cockpit.checkpoint()
                    if not legs.stay(lambda world: world.clock.step >= opening, now):
                        cockpit.go_back(before)
                break
            if levers[0].thing == task.thing and len(levers) == 1:
                break
            if setback := legs.fly(levers[0], None, effort, pace.thrift, dice):
                return setback
            legs.stirred = True
        if self._survey.has_parts and task.action == "land" and task.thing != cockpit.deck:
            for stomp in puzzles.squatters(legs.situation(), task):
                legs.fly(stomp, None, effort, pace.thrift, dice)
                legs.stirred = True
        if setback := legs.fly(task, then, effort, pace.thrift, dice):
            return setback
        if start is not None and not task.is_chore and cockpit.steps_aloft > aloft:
            seconds = (cockpit.steps_aloft - aloft) * STEP
            self._learn(index, start, task, Cost(seconds, max(fuel - cockpit.fuel, 0)), pace)
        return None

    def _plan(
        self,
        now: Situation,
        index: int,
        tasks: list[Task],
        effort: Effort,
        dice: Random,
        taken: float = 0.0,
    ) -> Plan:
        """From here, with so much more from the pump that the craft stands on."""
        cockpit, hunches, by_thing = (
            self._cockpit,
            self._hunches,
            {task.thing: task for task in tasks},
        )
        capacity = self._world.get(cockpit.craft, Fuel).capacity
        pumps = {
            deck: pump
            for deck, (pump,) in self._world.query(Pump)
            if self.puzzles.is_open(now, visit("land", deck, cockpit.craft))
        }
        stocks = {deck: pump.stock - taken * (deck == now.deck) for deck, pump in pumps.items()}
        rate = next((pump.rate for deck, pump in pumps.items() if deck == now.deck), 1.0)
        reserve = capacity * (RESERVE + RESERVE_FOR_CAUTION * max(effort.caution, 0))

        def cost(later: int, start: Entity, stop: Entity) -> Cost:
            if start == stop and (stop != tasks[later].thing or not effort.hops):
                return Cost(0.0, 0.0)
            leg = index + later, start, stop
            if leg not in hunches:
                hunches[leg] = dice.gauss(0, OTHER_PLANS) if effort.seed and start != stop else 0.0
            known = self._known.get(leg) or self._known.get((None, start, stop))
            if known is None:
                # The way to a pump is taken for the way back, which saves laying a course to each.
                is_back = stop not in by_thing and start in by_thing
                a, b = (stop, start) if is_back else (start, stop)
                guess = self._guess(now, a, by_thing.get(b) or visit("land", b, cockpit.craft))
                known = Cost(*(np.array(guess) * self._flown / self._guessed).tolist())
            return Cost(max(known.seconds + hunches[leg], 0), known.fuel * (1 + effort.caution))

        calls = [Call(stop=it.thing, soonest=NEXT_RIDER_STEPS * STEP * it.stays) for it in tasks]
        if tasks[0].rider is not None:
            soonest = max(self._itinerary.due(now, tasks[0]) - now.step, 0) * STEP
            calls[0] = replace(calls[0], soonest=soonest)
        plan = Plan(0.0, cockpit.fuel + taken - reserve, stocks, spare=taken, rate=rate)
        start = cockpit.craft if now.deck is None else now.deck
        return FuelPlanner(cost, pumps, capacity).plan(start, plan, calls)

    def _guess(self, now: Situation, start: Entity, task: Task) -> Cost:
        if (start, task.thing) not in self._guesses or start == self._cockpit.craft:
            seconds = (
                HOP_SECONDS if start == task.thing else self._itinerary.between(now, start, task)
            )
            if seconds >= NO_WAY:
                seconds = min(1 + 2 * self._way(start, task.thing) / CRUISE, LONGEST_GUESS)
            seconds = min(seconds, LONGEST_GUESS)
            self._guesses[start, task.thing] = Cost(
                seconds, seconds * self._survey.thirst(now.craft)
            )
        return self._guesses[start, task.thing]

    def _learn(self, index: int, start: Entity, task: Task, flown: Cost, pace: Pace) -> None:
        cost = Cost(flown.seconds / pace.seconds, flown.fuel / pace.fuel)
        self._known[index, start, task.thing] = self._known[None, start, task.thing] = cost
        if start != task.thing and (guess := self._guesses.get((start, task.thing))):
            self._flown += cost
            self._guessed += guess
