"""Flies one leg for real: from a deck to a stop, and through the stay there."""

from collections.abc import Callable, Iterator
from itertools import islice
from time import monotonic
from typing import Literal

from components.base import Value
from components.shapes import Point
from components.units import STEP
from hovercab.pilot.beam_search.trail import Route
from hovercab.pilot.cockpit import Cockpit, weight_aboard
from hovercab.pilot.model.survey import Stop, Survey
from hovercab.pilot.steady.fuel_plan import FuelPlanner
from hovercab.pilot.steady.leg_search import LegSearch
from hovercab.pilot.steady.style import CALM, DARING, KEEN, SHY, Style
from hovercab.pilot.steady.time_map import TimeMaps

Why = Literal["no way", "no fuel", "no safe stay"]

LANDINGS_TRIED = 60
GETAWAY_SECONDS = 0.7  # that a deck must stay safe after the business there is done
USUAL_DELAY = 1.5  # times the seconds expected, that a leg may take without hovering
WORTH_WAITING_SECONDS = 3.0  # of hovering, which is better spent on the deck


class Setback(Value):
    """Why a leg was not flown."""

    why: Why
    start: Stop
    stop: Stop
    nearest: Point  # to the stop, that the craft could come
    cause: str = ""  # of the last crash, if a route was flown and failed


class Legs:
    def __init__(self, cockpit: Cockpit, survey: Survey, deadline: float) -> None:
        self.cockpit = cockpit
        self.survey = survey
        self.deadline = deadline
        self.time_maps = TimeMaps(survey)
        self.planner = FuelPlanner(survey, self.time_maps)
        self.usual_style = CALM
        self._has_traffic = bool(survey.traffic.uncharted.any())

    def fly(self, stop: Stop, done: Callable[[], bool]) -> Setback | None:
        """Go to a stop, and stay until `done`. After a setback, the flight is as it was."""
        cockpit = self.cockpit
        start = self.cockpit.deck
        before = self.cockpit.moment()
        if start == stop and self._stay(done):
            return None
        cockpit.go_back(before)

        self.survey.model.carry(weight_aboard(cockpit.world, cockpit.craft))
        setbacks = []
        for style in (self.usual_style, *((SHY, DARING, KEEN) if self._has_traffic else (KEEN,))):
            setback = self._attempt(start, stop, done, style)
            if setback is None:
                return None
            setbacks.append(setback)
            if setback.why == "no fuel" or monotonic() > self.deadline:
                break
        return next((setback for setback in setbacks if setback.why != "no way"), setbacks[0])

    def _attempt(
        self, start: Stop, stop: Stop, done: Callable[[], bool], style: Style
    ) -> Setback | None:
        cockpit, before = self.cockpit, self.cockpit.moment()
        cell = min(self.time_maps.cell(start, stop), style.coarsest_cell)
        time_map = self.time_maps.to(stop, cell, shy=style.shy)
        search = LegSearch(cockpit, self.survey, time_map, style, self.deadline)
        why: Why = "no way"
        cockpit.last_crash = ""
        for route in islice(self._routes(search, start, stop), LANDINGS_TRIED):
            if why == "no way":
                self.planner.learn(start, stop, route.fuel)
            if route.fuel >= cockpit.fuel:
                why = "no fuel" if why == "no way" else why
                break
            if cockpit.fly(route.controls) and cockpit.deck == stop and self._stay(done):
                return None
            cockpit.go_back(before)
            why = "no safe stay"
        return Setback(
            why=why, start=start, stop=stop, nearest=search.nearest, cause=cockpit.last_crash
        )

    def _routes(self, search: LegSearch, start: Stop, stop: Stop) -> Iterator[Route]:
        """The search's routes; but if the first one hangs about in the air, a later start first."""
        routes = search.routes()
        first = next(routes, None)
        if first is None:
            return
        idle = first.seconds_aloft - USUAL_DELAY * self.planner.seconds(start, stop)
        if idle > WORTH_WAITING_SECONDS and self._has_traffic:
            wait = len(first.controls) * STEP - first.seconds_aloft + idle
            later = next(search.routes(wait), None)
            if later and later.fuel < first.fuel:
                yield later
        yield first
        yield from routes

    def _stay(self, done: Callable[[], bool]) -> bool:
        if not self.cockpit.stay_until(done):
            return False
        may_be_hit = self._has_traffic and not self.cockpit.flight.ended
        return not may_be_hit or self.cockpit.could_stay(GETAWAY_SECONDS)
