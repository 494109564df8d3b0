"""The wind, the traffic and the deck, as they will be in each beat of a leg."""

from functools import cache

import numpy as np

from components.shapes import Point
from components.units import STEP, steps
from hovercab.pilot.ace.estimates.navigator import Navigator
from hovercab.pilot.ace.estimates.time_to_go import TimeToGo, axes
from hovercab.pilot.ace.goal import Leg
from hovercab.pilot.ace.leg_search.crash_risk import LOOKS, Boxes
from hovercab.pilot.ace.style import Style
from hovercab.pilot.arrays import Floats
from hovercab.pilot.beam_search.beam import Beam
from hovercab.pilot.model.motion import BEAT, BEAT_SECONDS

FURTHEST_LEAD = 8.0  # seconds ahead, that it looks up where a lift will be
REACH = 200  # traffic that is further from every flight does not matter yet


class Surroundings:
    """Beats count from 0, at the leg's start."""

    def __init__(self, navigator: Navigator, leg: Leg, style: Style) -> None:
        self.leg = leg
        self.survey = navigator.survey
        self._style = style
        model = self.survey.model
        traffic = self.survey.traffic
        stop = leg.goal.stop
        self.table = cache(lambda beat: traffic.timetable(leg.start.step + beat * BEAT))
        self.winds = cache(lambda beat: model.winds(leg.start.step + beat * BEAT))
        self.deck = None if stop is None else traffic.index(stop)
        self._axes = cache(lambda wind: axes(model, wind, style))
        self._course = navigator.course(leg.goal, style)
        self._gate = navigator.deck_at(None, 0)
        others = np.array([entity != stop for entity in traffic.entities], bool)
        self._movers = np.flatnonzero(traffic.uncharted & others)

    def too_early(self, beat: int) -> float:
        """The seconds from the start of this beat until there is any point in arriving."""
        return (self.leg.goal.not_before - self.leg.start.step - beat * BEAT) * STEP

    def timing(self, beam: Beam, to_go: float, beat: int) -> TimeToGo:
        """Toward where the deck will be for a flight that has so many seconds to go."""
        wind = np.mean([self.winds(beat + ahead) for ahead in range(LOOKS)])
        deck, drift = self._meeting(max(to_go, self.too_early(beat)), beat)
        return TimeToGo(
            self.survey.model,
            self._axes(round(wind)),
            self._course,
            self.leg.goal,
            self._style,
            starts=(beam.x, beam.y, beam.vx),
            deck=deck,
            drift=drift,
        )

    def traffic(self, beat: int, x: Floats, y: Floats) -> Boxes:
        """Near these places, at the ends of the beats after this one."""
        tables = [self.table(beat + 1 + look) for look in range(LOOKS)]
        things = self._movers
        width, height = self.survey.traffic.width[things], self.survey.traffic.height[things]
        left = np.array([table.x[-1, things] for table in tables], np.float32)
        top = np.array([table.y[-1, things] for table in tables], np.float32)
        near = (left < x.max(initial=0) + REACH) & (left + width > x.min(initial=np.inf) - REACH)
        near &= (top < y.max(initial=0) + REACH) & (top + height > y.min(initial=np.inf) - REACH)
        return [
            (left[:, [n]], top[:, [n]], float(width[n]), float(height[n]))
            for n in np.flatnonzero(near.any(axis=0))
        ]

    def _meeting(self, seconds: float, beat: int) -> tuple[Point, Point]:
        """The deck at the end of this beat, and its speed: as if it kept that of the meeting."""
        if self.deck is None:
            return self._gate, (0.0, 0.0)
        lead = steps(min(max(seconds, BEAT_SECONDS), FURTHEST_LEAD))
        table = self.table(beat + lead // BEAT)
        at = (lead % BEAT, self.deck)
        vx, vy = (table.vx[at], table.vy[at]) if lead < LOOKS * BEAT else (0.0, 0.0)
        rest, height = (lead - BEAT) * STEP, self.survey.model.height
        return (table.x[at] - vx * rest, table.y[at] - height - vy * rest), (vx, vy)
