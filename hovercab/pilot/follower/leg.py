"""One trip to a goal: the speed that the follower wants at each moment of it."""

import numpy as np

from components.units import STEPS_PER_SECOND, steps
from hovercab.pilot.follower.atlas import Atlas, Berth, Work
from hovercab.pilot.follower.eyes import Goal, Sight
from hovercab.pilot.follower.route import Choice, Route, toward
from hovercab.pilot.follower.skills import Skill

LOOKING_AHEAD = 0.25  # seconds
ASTRAY = 40.0  # from its route, or its goal from where it was expected
PATIENCE = 30.0  # seconds of waiting, after which it takes any gap at all
USUAL_SPEED = 70.0  # as the crow flies

GEAR_OUT_WITHIN = 140.0  # of the end
GEAR_IN_BEYOND = 260.0
TOUCHDOWN_SPEED = 20.0
FASTEST_SINKING = 60.0
LETS_GO_AT = 1.5  # over the deck


class Leg:
    """Follows a route, gives way to traffic, and comes down on the deck at its end."""

    def __init__(self, goal: Goal, route: Route, berth: Berth | None, skill: Skill) -> None:
        self.goal, self.route, self._berth, self._skill = goal, route, berth, skill
        self._point = 0
        self._waited = 0.0
        self.landing = False
        self.astray = False  # and so in need of a new route

    def may_start(self, sight: Sight) -> bool:
        """Waiting for traffic burns no fuel on the deck."""
        self.astray = abs(self.route.way[0] - sight.place) > ASTRAY / 2  # its deck has moved
        stop = self._choose(sight.place, 0, sight).stop
        return not self.astray and (stop is None or stop > ASTRAY)

    def wants_gear(self, is_out: bool) -> bool:
        gone = self.route.along[self._point]
        to_go = 0 if self.landing else self.route.along[-1] - gone
        if self.goal.hooks:
            return False
        if is_out:
            return bool(to_go < GEAR_IN_BEYOND or gone < ASTRAY)
        return self._berth is not None and bool(to_go < GEAR_OUT_WITHIN)

    def speed(self, place: complex, speed: complex, sight: Sight, atlas: Atlas) -> complex | None:
        """None, when it is time to let go of the keys."""
        route, berth = self.route, self._berth
        first = max(0, self._point - 10)
        offsets = abs(route.way[first : self._point + 25] - place)
        self._point = first + int(offsets.argmin())
        to_go = route.along[-1] - route.along[self._point]
        when = sight.step + self._skill.late * sight.tempo * STEPS_PER_SECOND
        corner, drift = self.goal.forecast.motion(when)
        hover = atlas.end_for(self.goal, corner, berth) - place
        if berth and drift:
            # It meets a deck that moves wherever that is, once the way down to it is free.
            free = atlas.room(place + hover * np.linspace(0, 1, 12)).min() > 2
            above = hover.imag > -berth.height * (2 if self.landing else 0.5)
            self.landing = free and above and abs(hover.real) < ASTRAY * (2 + self.landing)
        elif berth:
            near = min(route.room[-1], berth.height)
            self.landing = abs(hover) < (2 * ASTRAY if self.landing else near)
        if berth and self.landing:
            self.astray = False
            wanted = self._coming_down(berth, hover, speed - drift * sight.tempo)
            return None if wanted is None else wanted + drift * sight.tempo
        self.astray = offsets.min() > ASTRAY or (to_go < ASTRAY / 4 and abs(hover) > ASTRAY)
        if offsets.min() > 2 * ASTRAY:
            return 0
        wanted = self._following(place, speed, sight)
        for thing in sight.traffic.values():  # it keeps above what is just beneath it
            if abs(thing.place - place) > abs(thing.size) + 3 * ASTRAY:
                continue
            corner, drift = thing.motion(when)
            gap = corner - place - sight.craft.size
            if -5 < gap.imag < 30 and -(thing.size + sight.craft.size).real < gap.real < 0:
                wanted -= 1j * max(0.0, wanted.imag - drift.imag - float(toward(gap.imag - 15)))
        return wanted

    def _following(self, place: complex, speed: complex, sight: Sight) -> complex:
        route, point = self.route, self._point
        here, heading = route.along[point], route.headings[point]
        soon = int(route.along[:-1].searchsorted(here + abs(speed) * LOOKING_AHEAD))
        pace = min(route.speeds[point], route.speeds[soon])
        choice, off = self._choose(place, speed, sight), route.way[point] - place
        if point == len(route.way) - 1 and abs(off) > ASTRAY / 4:
            return complex(toward(off.real), toward(off.imag))
        if choice.stop is not None:
            coming = (speed * heading.conjugate()).real * self._skill.usual_hold
            pace = min(pace, toward(max(choice.stop, -here) - coming, route.brakes[point]))
        aside = ((off + route.swerve_at(point, choice.swerve)) * heading.conjugate()).imag
        return complex(route.headings[soon] * pace + 1j * heading * toward(aside))

    def _choose(self, place: complex, speed: complex, sight: Sight) -> Choice:
        traffic = [it for thing, it in sight.traffic.items() if thing != sight.deck]
        caution = max(0.0, 1 - self._waited / PATIENCE)
        choice = self.route.choose(self._point, place, speed, traffic, sight, caution)
        self._waited += self._skill.usual_hold * (choice.stop is not None)
        return choice

    def _coming_down(self, berth: Berth, hover: complex, speed: complex) -> complex | None:
        """With both speeds as seen from the deck."""
        off, height, hold = hover.real, hover.imag + berth.height, self._skill.usual_hold
        if height - speed.imag * hold / 2 < LETS_GO_AT and abs(off) < berth.leeway:
            return None if speed.imag > TOUCHDOWN_SPEED / 2 else 1j * TOUCHDOWN_SPEED
        seconds_left = min(0.5, max(0.0, height) / TOUCHDOWN_SPEED)
        if abs(off - speed.real * seconds_left) < 0.7 * berth.leeway + max(0.0, height - 8) / 3:
            sinking = TOUCHDOWN_SPEED + 0.8 * height * self._skill.pace
        else:
            sinking = float(toward(hover.imag))
        return complex(toward(off - speed.real * hold), min(FASTEST_SINKING, sinking))


def plan(atlas: Atlas, goal: Goal, sight: Sight, skill: Skill) -> Work[Leg | None]:
    """A leg from where the craft is; None if it sees no way."""
    yield from atlas.update(sight.layout)
    forecast = goal.forecast
    # It makes for where the goal will be by then, or for the top of a lift's way.
    then = forecast.at(sight.step + steps(goal.distance(sight.place) / USUAL_SPEED))
    places = np.append(then, forecast.past[abs((forecast.past - then).real) < ASTRAY / 2])
    corner = complex(places[places.imag.argmin()])
    berth = atlas.berth(corner, forecast.size.real, sight.craft) if goal.lands else None
    if goal.lands and not berth:
        return None
    end = atlas.end_for(goal, corner, berth)
    way = yield from atlas.way(sight.place - 3j * (sight.deck is not None), end, sight)
    if way is None:
        return None
    yield
    stops = goal.lands or abs(way[-1] - end) > 1 or end.imag > 0
    return Leg(goal, Route(way, atlas.room(way), sight, skill, stops=stops), berth, skill)
