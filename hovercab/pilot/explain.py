"""Why a shift was not cleared, in a modder's words, with the line to blame."""

from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from components.base import Entity, Value
from components.places import Deck, Origin, Pump, Sea
from components.shapes import Point
from components.units import CEILING, NORMAL_GRAVITY
from hovercab.pilot.grid import NO_WAY
from hovercab.pilot.legs import Legs, Setback
from hovercab.pilot.obstacles import Obstacles
from hovercab.pilot.survey import Stop
from hovercab.play.flight import Flight
from systems.crashes.sink import WADING_DEPTH
from systems.world import World

_FATES = {
    "hit": "a cab that lands or waits there hits something",
    "no_gear": "a cab that lands or waits there hits something",
    "gate": "the cab meets the closed gate",
    "water": "a cab that waits there goes under water",
    "too_fast": "the landing there is too fast",
    "empty": "a cab that waits there is towed away, with an empty tank",
}


class Problem(Value):
    message: str
    line: int | None = None
    place: Point | None = None  # in the field: where the way ends, if that is one place
    sure: bool = False  # no pilot can do better


def stuck(flight: Flight, goal: Entity | None, place: Point) -> Problem:
    """For a pilot that knows only how far it came. The goal is a thing, or None for the gate."""
    origin = None if goal is None else flight.world.find(goal, Origin)
    line = origin.line if origin else flight.shift.lines.get("gate") if goal is None else None
    reason = f"it got stuck near ({place[0]:.0f}, {place[1]:.0f})"
    message = f"the pilot found no way to {_name(flight.world, goal)}: {reason}"
    return Problem(message=message, line=line, place=place)


def _name(world: World, goal: Entity | None) -> str:
    if goal is None:
        return "the gate"
    if (deck := world.find(goal, Deck)) and deck.number:
        return f"pad {deck.number}"
    return "the fuel pad" if world.find(goal, Pump) else "what this line puts there"


def _judged(problem: Problem, *, sure: bool) -> Problem:
    """Code or a part that the pilot does not know may help where it cannot."""
    if sure:
        return replace(problem, message=f"cannot be flown: {problem.message}", sure=True)
    reason = (
        problem.message if problem.message.startswith("no way") else f"no way: {problem.message}"
    )
    return replace(problem, message=f"the pilot found {reason}")


class Explainer:
    def __init__(self, legs: Legs) -> None:
        self.survey, self.guides = legs.survey, legs.guides
        self.world, self.shift = legs.cockpit.world, legs.cockpit.flight.shift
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
            sure = not self.survey.knowledge.unknown
        return [_judged(problem, sure=sure) for problem in problems if problem]

    def setback(self, setback: Setback) -> Problem:
        """The likeliest reason. A better pilot might still find a way."""
        model, target = self.survey.model, _name(self.world, setback.stop)
        place = setback.nearest
        wind = max(model.wind.steady, model.wind.steady + model.wind.gust, key=abs)
        if abs(wind) >= model.jets.side and setback.why != "no safe stay":
            when = "" if wind == model.wind.steady else "in a gust, "
            reason, line = when + self._too_windy(wind), self.shift.lines.get("wind")
        elif model.gravity >= model.jets.up:
            reason, line = (
                "the main jet cannot lift the craft and its passenger",
                self._line(setback.stop),
            )
        elif setback.why == "no fuel":
            return self._out_of_fuel(setback)
        elif in_the_way := self.obstacles.traffic(setback.nearest, setback.stop):
            thing, place = in_the_way
            what = "lift" if self.world.find(thing, Deck) else "mover"
            does = (
                "hits a cab that waits there" if setback.why == "no safe stay" else "is in the way"
            )
            reason = f"this {what} {does}, near {self._place(place)}"
            line = self._line(thing)
        elif setback.why == "no safe stay":
            reason, line = (
                _FATES.get(setback.cause, f"the cab is wrecked ({setback.cause})")
                if setback.cause
                else "its flight went otherwise than it had planned",
                self._line(setback.stop),
            )
        else:
            reason, line = (
                f"it got stuck near {self._place(setback.nearest)}",
                self._line(setback.stop),
            )
        message = f"the pilot found no way to {target}: {reason}"
        return Problem(message=message, line=line, place=self._middle(place))

    def _unreachable(self, start: Stop, stop: Stop) -> Problem | None:
        if self.guides.seconds(start, stop) < NO_WAY:
            return None
        line, place = self._line(stop), self._where(stop)
        if self._drowned(stop):
            reason = f"it is under the sea of line {self.shift.lines['sea']}"
        elif stop is not None and not self.survey.arrivals(stop).any():
            reason = "there is no room on it for the cab to stand"
        else:
            wall, gap = self.obstacles.scenery(start, stop)
            if gap:
                reason = f"the gap near {self._place(gap)} is too narrow for the cab"
                wall, place = self.obstacles.line_beside(gap), self._middle(gap)
            else:
                by = f"the scenery of line {wall}" if wall else "scenery"
                reason = f"it is {'barred' if stop is None else 'walled off'} by {by}"
            line = line or wall  # the usual gate has no line of its own
        return Problem(
            message=f"no way to {_name(self.world, stop)}: {reason}", line=line, place=place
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
        wind, side = self.survey.model.wind, self.survey.model.jets.side
        downwind = 1 if wind.steady > 0 else -1
        if min(downwind * wind.steady, downwind * (wind.steady + wind.gust)) < side:
            return None
        places = {stop: downwind * np.nonzero(self.survey.arrivals(stop))[1] for stop in set(stops)}
        for start, stop in pairwise(stops):
            if len(places[start]) and places[stop].max() < places[start].min():
                message = (
                    f"{self._too_windy(wind.steady)}, and {_name(self.world, stop)} lies upwind"
                )
                line = self.shift.lines.get("wind")
                return Problem(message=message, line=line, place=self._where(stop))
        return None

    def _too_windy(self, wind: float) -> str:
        side = self.survey.model.jets.side
        how = "stronger than" if abs(wind) > side else "as strong as"
        return f"the wind ({abs(wind):g}) is {how} the side jets ({side:g})"

    def _out_of_fuel(self, setback: Setback) -> Problem:
        start, stop = _name(self.world, setback.start), _name(self.world, setback.stop)
        both_pads = start.startswith("pad") and stop.startswith("pad")
        between = f"pads {start[4:]} and {stop[4:]}" if both_pads else f"{start} and {stop}"
        pumps = self.world.query(Pump)
        usable = [p for p in pumps if self.guides.seconds(p[0], setback.stop) < NO_WAY]
        if not pumps:
            reason, line = "there is no fuel pad", None
        elif not usable:
            reason, line = "there is no way to a fuel pad", self._line(pumps[0][0])
        elif all(np.isfinite(pump.stock) for _, (pump,) in usable):
            reason, line = "the fuel pads hold too little", self._line(usable[0][0])
        else:
            reason, line = "the fuel pads are too far away", None
        message = f"the pilot found no way: out of fuel between {between}, and {reason}"
        return Problem(message=message, line=line, place=self._where(setback.start))

    def _line(self, stop: Stop) -> int | None:
        return self.shift.lines.get("gate") if stop is None else self.world.get(stop, Origin).line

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
