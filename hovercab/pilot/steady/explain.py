"""Works out the Problem: from the geometry before the pilot flies, or from its setback."""

from functools import partial
from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from components.hazards import Swing
from components.places import Deck, Pump, Sea
from components.shapes import Point
from components.units import CEILING, NORMAL_GRAVITY
from hovercab.pilot.model.survey import NO_WAY, Stop
from hovercab.pilot.problems import Problem, line_of, name_of
from hovercab.pilot.steady.legs import Legs, Setback
from hovercab.pilot.steady.obstacles import Obstacles
from systems.crashes.sink import WADING_DEPTH

_FATES = {  # by the cause of the crash, if there was one
    "": "its flight went otherwise than it had planned",
    "hit": "a cab that lands or waits there hits something",
    "no_gear": "a cab that lands or waits there hits something",
    "gate": "the cab meets the closed gate",
    "water": "a cab that waits there goes under water",
    "too_fast": "the landing there is too fast",
    "empty": "a cab that waits there is towed away, with an empty tank",
}


def _judged(problem: Problem, *, sure: bool) -> Problem:
    """Code or a part that the pilot does not know may help where it cannot."""
    if sure:
        return replace(problem, message=f"cannot be flown: {problem.message}", sure=True)
    is_plain = problem.message.startswith("no way")
    reason = problem.message if is_plain else f"no way: {problem.message}"
    return replace(problem, message=f"the pilot found {reason}")


class Explainer:
    def __init__(self, legs: Legs) -> None:
        self.survey, self.time_maps = legs.survey, legs.time_maps
        flight = legs.cockpit.flight
        self.world = flight.world
        self.shift = flight.shift
        self._line = partial(line_of, flight)
        self.obstacles = Obstacles(self.survey, self.shift)

    def certainties(self, stops: list[Stop]) -> list[Problem]:
        """What rules out a flight through these stops, before anyone tries."""
        start = stops[0]
        problems = [
            self._unreachable(start, stop) for stop in dict.fromkeys(stops) if stop != start
        ]
        sure = self.survey.knowledge.walls_hold
        if not any(problems):
            problems = [self._too_heavy() or self._upwind(stops)]
            has_ferry = any(swing.dx for _, (_, swing) in self.world.query(Deck, Swing))
            sure = not (self.survey.knowledge.unknown or has_ferry)
        return [_judged(problem, sure=sure) for problem in problems if problem]

    def setback(self, setback: Setback) -> Problem:
        """The likeliest reason. A better pilot might still find a way."""
        model = self.survey.model
        place = setback.nearest
        line = self._line(setback.stop)
        wind = max(model.wind.steady, model.wind.steady + model.wind.gust, key=abs)
        arrived = setback.why == "no safe stay"
        if abs(wind) >= model.jets.side and not arrived:
            reason, line = self._too_windy(wind)
            reason = reason if wind == model.wind.steady else f"in a gust, {reason}"
        elif model.gravity >= model.jets.up:
            reason = "the main jet cannot lift the craft and its passenger"
        elif setback.why == "no fuel":
            return self._out_of_fuel(setback)
        elif in_the_way := self.obstacles.traffic(place, setback.stop):
            thing, place = in_the_way
            what = "lift" if self.world.find(thing, Deck) else "mover"
            does = "hits a cab that waits there" if arrived else "is in the way"
            reason = f"this {what} {does}, near {self._place(place)}"
            line = self._line(thing)
        elif arrived:
            reason = _FATES.get(setback.cause, f"the cab is wrecked ({setback.cause})")
        else:
            reason = f"it got stuck near {self._place(place)}"
        message = f"the pilot found no way to {name_of(self.world, setback.stop)}: {reason}"
        return Problem(message=message, line=line, place=self._middle(place))

    def _unreachable(self, start: Stop, stop: Stop) -> Problem | None:
        if self.time_maps.seconds(start, stop) < NO_WAY:
            return None
        line, place = self._line(stop), self._where(stop)
        if self._drowned(stop):
            code = "drowned"
            reason = f"it is under the sea of line {self.shift.lines['sea']}"
        elif stop is not None and not self.survey.arrivals(stop).any():
            reason, code = "there is no room on it for the cab to stand", "no_room"
        else:
            wall, gap = self.obstacles.scenery(start, stop)
            code = "narrow" if gap else "walled_off"
            if gap:
                reason = f"the gap near {self._place(gap)} is too narrow for the cab"
                wall = self.obstacles.line_beside(gap)
                place = self._middle(gap)
            else:
                by = f"the scenery of line {wall}" if wall else "scenery"
                reason = f"it is {'barred' if stop is None else 'walled off'} by {by}"
            line = line or wall  # the usual gate has no line of its own
        return Problem(
            message=f"no way to {name_of(self.world, stop)}: {reason}",
            line=line,
            place=place,
            code=code,
        )

    def _drowned(self, stop: Stop) -> bool:
        if stop is None:
            return False
        _, tops = self.survey.traffic.places(self.survey.traffic.index(stop))
        return any(tops.min() > sea.surface + WADING_DEPTH for _, (sea,) in self.world.query(Sea))

    def _too_heavy(self) -> Problem | None:
        model, lines = self.survey.model, self.shift.lines
        if model.gravity < model.jets.up or self.survey.traffic.longest_period:
            return None
        message = (
            f"gravity ({model.gravity / NORMAL_GRAVITY:g}) is too strong for the main jet, "
            f"which lifts against {model.jets.up / NORMAL_GRAVITY:g} at most"
        )
        return Problem(message=message, line=lines.get("gravity") or lines.get("craft"))

    def _upwind(self, stops: list[Stop]) -> Problem | None:
        """In a wind that never drops below the side jets, no way leads against it."""
        wind = self.survey.model.wind
        side = self.survey.model.jets.side
        downwind = 1 if wind.steady > 0 else -1
        if min(downwind * wind.steady, downwind * (wind.steady + wind.gust)) < side:
            return None
        places = {stop: downwind * np.nonzero(self.survey.arrivals(stop))[1] for stop in set(stops)}
        for start, stop in pairwise(stops):
            if len(places[start]) and places[stop].max() < places[start].min():
                reason, line = self._too_windy(wind.steady)
                where = "upwind" if wind.steady else "to one side"
                message = f"{reason}, and {name_of(self.world, stop)} lies {where}"
                return Problem(message=message, line=line, place=self._where(stop))
        return None

    def _too_windy(self, wind: float) -> tuple[str, int | None]:
        """The reason, and its line."""
        side, lines = self.survey.model.jets.side, self.shift.lines
        if not side:
            return "the craft has no side jets", lines.get("craft")
        how = "stronger than" if abs(wind) > side else "as strong as"
        return f"the wind ({abs(wind):g}) is {how} the side jets ({side:g})", lines.get("wind")

    def _out_of_fuel(self, setback: Setback) -> Problem:
        start, stop = name_of(self.world, setback.start), name_of(self.world, setback.stop)
        between = f"{start} and {stop}"
        if start.startswith("pad ") and stop.startswith("pad "):
            between = "pads " + between.replace("pad ", "")
        pumps = self.world.query(Pump)
        usable = [
            (deck, pump)
            for deck, (pump,) in pumps
            if self.time_maps.seconds(deck, setback.stop) < NO_WAY
        ]
        if not pumps:
            reason, line = "there is no fuel pad", None
        elif not usable:
            reason = "there is no way to a fuel pad"
            line = self._line(pumps[0][0])
        elif all(np.isfinite(pump.stock) for _, pump in usable):
            reason = "the fuel pads hold too little"
            line = self._line(usable[0][0])
        else:
            reason, line = "the fuel pads are too far away", None
        message = f"the pilot found no way: out of fuel between {between}, and {reason}"
        return Problem(message=message, line=line, place=self._where(setback.start))

    def _where(self, stop: Stop) -> Point:
        if stop is None:
            return sum(self.shift.gate) / 2, CEILING
        deck = self.survey.traffic.bodies[self.survey.traffic.index(stop)]
        return deck.x + deck.width / 2, deck.y

    def _middle(self, corner: Point) -> Point:
        return corner[0] + self.survey.model.width / 2, corner[1] + self.survey.model.height / 2

    def _place(self, corner: Point) -> str:
        x, y = self._middle(corner)
        return f"({x:.0f}, {y:.0f})"
