"""One trip from a deck to a stop: the speed that the pilot wants at each moment of it."""

from copy import copy
from math import copysign, dist, hypot, sqrt

import numpy as np

from components.flight import Body
from components.shapes import Point
from components.units import STEP, steps
from systems.travellers.swing import place_at
from tools.clumsy.atlas import Berth
from tools.clumsy.eyes import Sight
from tools.clumsy.failings import LATE, USUAL_HOLD
from tools.clumsy.route import Crossing, Route

EAGERNESS = 1.8  # units/s toward where it wants to be, for each unit that it is off
GENTLE_BRAKING = 35.0  # units/s²
LOOKING_AHEAD = 0.25  # seconds

GEAR_OUT_WITHIN = 140.0  # of the end
GEAR_IN_BEYOND = 260.0
TOUCHDOWN_SPEED = 20.0
FASTEST_SINKING = 60.0
LETS_GO_AT = 1.5  # over the deck

TRAFFIC_BERTH = 8.0
EARLY_AND_LATE = np.array([[-1.0], [0.0], [1.0]])
SPARE_SECONDS, SPARE_SHARE = 0.2, 0.15  # by which it may come to a place earlier or later
PATIENCE = 20.0  # seconds of waiting, after which it takes any gap at all
WAITS_ON_DECK_WITHIN = 70.0


class Leg:
    def __init__(self, route: Route, start: Berth, berth: Berth | None, height: float) -> None:
        self._route = route
        self._start = start
        self._berth = berth
        self._height = height
        self._point = 0
        self._crossings = list(route.crossings)
        self._waited = 0.0
        self._held = True
        self._landing = False

    def may_start(self, body: Body, sight: Sight) -> bool:
        """Waiting for traffic that is near burns no fuel on the deck."""
        self._point = self._nearest(body, range(len(self._route.points)))
        wait = self._way_to_wait(body, sight, within=WAITS_ON_DECK_WITHIN)
        return wait is None

    def wants_gear(self, is_out: bool) -> bool:
        gone = self._route.along[self._point]
        to_go = self._route.length - gone
        if is_out:
            return bool(to_go < GEAR_IN_BEYOND or gone < 2 * self._start.height)
        return self._berth is not None and bool(to_go < GEAR_OUT_WITHIN)

    def speed(self, body: Body, sight: Sight) -> Point | None:
        """None, when it is time to let go of the keys."""
        route = self._route
        if not self._landing:
            ahead = range(max(0, self._point - 5), min(self._point + 20, len(route.points)))
            self._point = self._nearest(body, ahead)
            self._landing = self._berth is not None and self._arrived(self._berth, body, sight)
        if self._landing and self._berth:
            return self._coming_down(self._berth, body, sight)
        vx, vy = self._following(body, sight)
        deck = _deck_at(self._start, sight)
        height = deck.y - self._height - body.y
        if abs(deck.x + self._start.inset - body.x) < deck.width and -5 < height < 30:
            vy = min(vy, deck.vy + _toward(height - self._start.height / 2)) if deck.vy else vy
        return vx, vy

    def _arrived(self, berth: Berth, body: Body, sight: Sight) -> bool:
        route, deck = self._route, _deck_at(berth, sight)
        to_go = route.length - route.along[self._point]
        height = deck.y - self._height - body.y
        # It meets a lift wherever that is, once it is straight above it.
        over = abs(deck.x + berth.inset - body.x) < berth.leeway and height > to_go
        return bool(over and berth.swing) or bool(to_go < min(route.room[-1], berth.height))

    def _nearest(self, body: Body, points: range) -> int:
        place, way = (body.x, body.y), self._route.points
        return min(points, key=lambda point: dist(way[point], place))

    def _following(self, body: Body, sight: Sight) -> Point:
        route = self._route
        point = self._point
        pace = hypot(body.vx, body.vy)
        soon = int(route.along[:-1].searchsorted(route.along[point] + pace * LOOKING_AHEAD))
        speed = float(min(route.speeds[point], route.speeds[soon]))
        brakes = float(route.brakes[point])
        wait = self._way_to_wait(body, sight, within=30 + speed**2 / (2 * brakes))
        if wait is not None:
            speed = min(speed, _toward(wait - pace * USUAL_HOLD, brakes))
        (x, y), (across, down) = route.points[point], route.headings[point]
        aside = _toward((x - body.x) * down - (y - body.y) * across)
        heading = route.headings[soon]
        return heading[0] * speed + down * aside, heading[1] * speed - across * aside

    def _way_to_wait(self, body: Body, sight: Sight, within: float) -> float | None:
        """How far it may still go, if there is a lane ahead that is not clear."""
        if not self._crossings:
            return None
        route = self._route
        crossing = self._crossings[0]
        point = self._point
        way = float(route.along[crossing.first] - route.along[point])
        if way > within:
            return None
        across, down = route.headings[point]
        speed = max(0.0, body.vx * across + body.vy * down)
        if not self._held and speed**2 > 3 * route.brakes[point] * (way + TRAFFIC_BERTH):
            self._crossings.pop(0)  # too late to stop
            self._waited, self._held = 0.0, True
            return None
        self._held = not self._looks_clear(crossing, speed, sight)
        self._waited += USUAL_HOLD * self._held
        return way if self._held else None

    def _looks_clear(self, crossing: Crossing, speed: float, sight: Sight) -> bool:
        caution = 1 - self._waited / PATIENCE
        first = min(self._point, crossing.last)
        ahead = self._route.timetable(first, crossing.last, speed)
        ahead = ahead[max(0, crossing.first - first) :]
        first = max(first, crossing.first)
        ahead = ahead + caution * EARLY_AND_LATE * (SPARE_SECONDS + SPARE_SHARE * ahead)
        seconds = sight.step * STEP + (LATE * STEP + ahead) * sight.tempo
        x, y = self._route.way[first : crossing.last + 1].T
        berth = caution * TRAFFIC_BERTH
        return not any(each.meets(x, y, seconds, berth).any() for each in crossing.traffic)

    def _coming_down(self, berth: Berth, body: Body, sight: Sight) -> Point | None:
        deck = _deck_at(berth, sight)
        off, height = deck.x + berth.inset - body.x, deck.y - self._height - body.y
        drift, sinking = body.vx - deck.vx, body.vy - deck.vy
        if height - sinking * USUAL_HOLD / 2 < LETS_GO_AT and abs(off) < berth.leeway:
            return None
        seconds_left = min(0.5, max(0.0, height) / TOUCHDOWN_SPEED)
        if abs(off - drift * seconds_left) < 0.7 * berth.leeway + max(0.0, height - 8) / 3:
            sinking = min(FASTEST_SINKING, TOUCHDOWN_SPEED + 0.8 * height)
        else:
            sinking = min(FASTEST_SINKING, _toward(height - berth.height))
        return deck.vx + _toward(off - drift * USUAL_HOLD), deck.vy + sinking


def _toward(way: float, braking: float = GENTLE_BRAKING) -> float:
    """The speed at which to make for a place, so as to stop there."""
    return copysign(min(EAGERNESS * abs(way), sqrt(2 * braking * abs(way))), way)


def _deck_at(berth: Berth, sight: Sight) -> Body:
    """Where the deck should be by now."""
    deck = copy(berth.deck)
    if berth.swing:
        place_at(sight.step + steps(LATE * STEP * sight.tempo), deck, berth.swing)
        deck.vx, deck.vy = deck.vx * sight.tempo, deck.vy * sight.tempo
    return deck
