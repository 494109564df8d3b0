"""Why a shift was not cleared, in a modder's words, with the line to blame."""

from itertools import pairwise

import numpy as np

from components.base import Value
from components.places import Deck, Origin, Pump, Sea
from components.shapes import Point
from components.units import CEILING, NORMAL_GRAVITY
from hovercab.pilot.grid import NO_WAY
from hovercab.pilot.legs import Legs, Setback
from hovercab.pilot.spread import spread, way_down
from hovercab.pilot.survey import Stop
from systems.sink import WADING_DEPTH

SQUEEZE = 30  # how much longer a way counts where the craft does not fit
BESIDE = 24  # a mover this near to where the pilot was stuck is to blame


class Problem(Value):
    message: str
    line: int | None = None


class Explainer:
    def __init__(self, legs: Legs) -> None:
        self.survey, self.guides = legs.survey, legs.guides
        self.world, self.shift = legs.cockpit.world, legs.cockpit.flight.shift

    def certainties(self, stops: list[Stop]) -> list[Problem]:
        """What rules out a flight through these stops, before anyone tries."""
        start = stops[0]
        problems = [
            self._unreachable(start, stop) for stop in dict.fromkeys(stops) if stop != start
        ]
        if not any(problems):
            problems = [self._too_heavy() or self._upwind(stops)]
        return [
            Problem(message=f"cannot be flown: {problem.message}", line=problem.line)
            for problem in problems
            if problem
        ]

    def setback(self, setback: Setback) -> Problem:
        """The likeliest reason. A better pilot might still find a way."""
        model, target = self.survey.model, self._name(setback.stop)
        wind = max(model.wind.steady, model.wind.steady + model.wind.gust, key=abs)
        if abs(wind) >= model.jets.side and setback.why != "no safe stay":
            reason, line = self._too_windy(wind), self.shift.lines.get("wind")
        elif setback.why == "no fuel":
            return self._out_of_fuel(setback)
        elif (thing := self._in_the_way(setback)) is not None:
            what = "lift" if self.world.find(thing, Deck) else "mover"
            does = (
                "hits a cab that waits there" if setback.why == "no safe stay" else "is in the way"
            )
            reason = f"this {what} {does}, near {self._place(setback.nearest)}"
            line = self._line(thing)
        elif setback.why == "no safe stay":
            reason, line = "a cab that waits there is wrecked", self._line(setback.stop)
        else:
            reason, line = (
                f"it got stuck near {self._place(setback.nearest)}",
                self._line(setback.stop),
            )
        return Problem(message=f"the pilot found no way to {target}: {reason}", line=line)

    def _unreachable(self, start: Stop, stop: Stop) -> Problem | None:
        if self.guides.seconds(start, stop) < NO_WAY:
            return None
        if self._drowned(stop):
            reason = f"it is under the sea of line {self.shift.lines['sea']}"
        elif stop is not None and not self.survey.arrivals(stop).any():
            reason = "there is no room on it for the cab to stand"
        elif gap := self._gap(start, stop):
            reason = f"the gap near {self._place(gap)} is too narrow for the cab"
        else:
            reason = "it is barred by scenery" if stop is None else "it is walled in"
        return Problem(message=f"no way to {self._name(stop)}: {reason}", line=self._line(stop))

    def _drowned(self, stop: Stop) -> bool:
        if stop is None:
            return False
        _, tops = self.survey.traffic.places(self.survey.traffic.index(stop))
        return any(tops.min() > sea.surface + WADING_DEPTH for _, (sea,) in self.world.query(Sea))

    def _gap(self, start: Stop, stop: Stop) -> Point | None:
        """Where the craft sticks, on the best way for the one pixel at its middle."""
        survey, chart = self.survey, self.survey.chart
        down, across = int(survey.model.height // 2), int(survey.model.width // 2)
        walls = chart.solid[down:, across:][: chart.rows, : chart.columns].copy()
        walls[max(0, int(chart.deepest) - chart.top + down) :] = True
        goal = survey.arrivals(stop)
        if stop is None:
            goal = ~walls & (np.arange(chart.rows) == 0)[:, None]
        else:
            walls[: CEILING - chart.top - down] = True
        fits = survey.open_toward(stop)
        slowness = np.where(walls, np.inf, np.where(fits, 1.0, SQUEEZE))
        cost = spread(np.where(goal, 0.0, np.inf), slowness, 1, 1)
        from_start = np.where(survey.arrivals(start), cost, np.inf)
        if not np.isfinite(from_start.min()):
            return None
        way = way_down(cost, *divmod(int(from_start.argmin()), chart.columns))
        tight = [cell for cell in way if not fits[cell]]
        ends = (
            i for i, (a, b) in enumerate(pairwise(tight)) if abs(a[0] - b[0]) + abs(a[1] - b[1]) > 2
        )
        row, column = tight[next(ends, len(tight) - 1) // 2] if tight else way[0]
        return column, row + chart.top

    def _too_heavy(self) -> Problem | None:
        model = self.survey.model
        if model.gravity < model.jets.up or self.survey.traffic.longest_period:
            return None
        message = (
            f"gravity ({model.gravity / NORMAL_GRAVITY:g}) is too strong for the main jet, "
            f"which lifts against {model.jets.up / NORMAL_GRAVITY:g} at most"
        )
        return Problem(message=message, line=self.shift.lines.get("gravity"))

    def _upwind(self, stops: list[Stop]) -> Problem | None:
        """In a wind that never drops below the side jets, no way leads against it."""
        wind, side = self.survey.model.wind, self.survey.model.jets.side
        downwind = 1 if wind.steady > 0 else -1
        if min(downwind * wind.steady, downwind * (wind.steady + wind.gust)) < side:
            return None
        places = {stop: downwind * np.nonzero(self.survey.arrivals(stop))[1] for stop in set(stops)}
        for start, stop in pairwise(stops):
            if len(places[start]) and places[stop].max() < places[start].min():
                message = f"{self._too_windy(wind.steady)}, and {self._name(stop)} lies upwind"
                return Problem(message=message, line=self.shift.lines.get("wind"))
        return None

    def _too_windy(self, wind: float) -> str:
        side = self.survey.model.jets.side
        how = "stronger than" if abs(wind) > side else "as strong as"
        return f"the wind ({abs(wind):g}) is {how} the side jets ({side:g})"

    def _out_of_fuel(self, setback: Setback) -> Problem:
        start, stop = self._name(setback.start), self._name(setback.stop)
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
        return Problem(message=message, line=line)

    def _in_the_way(self, setback: Setback) -> Stop:
        """The lift or mover whose way passes nearest to where the pilot got, if any is near."""
        traffic, model, (x, y) = self.survey.traffic, self.survey.model, setback.nearest
        gaps = {}
        for thing in np.flatnonzero(traffic.uncharted).tolist():
            xs, ys = traffic.places(thing)
            across = np.maximum(np.maximum(xs - x - model.width, x - xs - traffic.width[thing]), 0)
            down = np.maximum(np.maximum(ys - y - model.height, y - ys - traffic.height[thing]), 0)
            gaps[traffic.entities[thing]] = np.hypot(across, down).min()
        gaps.pop(setback.stop or 0, None)
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        return nearest if nearest is not None and gaps[nearest] < BESIDE else None

    def _name(self, stop: Stop) -> str:
        if stop is None:
            return "the gate"
        number = self.world.get(stop, Deck).number
        return f"pad {number}" if number else "the fuel pad"

    def _line(self, stop: Stop) -> int | None:
        return self.shift.lines.get("gate") if stop is None else self.world.get(stop, Origin).line

    def _place(self, corner: Point) -> str:
        model = self.survey.model
        return f"({corner[0] + model.width / 2:.0f}, {corner[1] + model.height / 2:.0f})"
