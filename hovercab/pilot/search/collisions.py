"""What imagined flights meet during a beat, step by step: walls, traffic, decks and their goal."""

import numpy as np

from components.base import Value
from components.units import TOP
from hovercab.pilot.arrays import Flags, Floats, Ints, first_true, nearest
from hovercab.pilot.chart import Chart, footprint, pose_of
from hovercab.pilot.goal import Goal
from hovercab.pilot.model.dynamics import Paths, States
from hovercab.pilot.model.forecast import BEAT, BEAT_SECONDS, Contact, Timetable, Track
from hovercab.pilot.model.survey import Situation
from hovercab.pilot.style import Style
from systems.flight.touch_down import REACH, SIDEWAYS_WEIGHT, SLACK, feet


class Outcome(Value):
    """By flight, the step of a beat in which each of these first happens, or BEAT for never."""

    crash: Ints
    jolt: Ints
    arrival: Ints


class Collisions:
    """The rules of touchdown and collision once more, for the flights toward one goal."""

    def __init__(self, now: Situation, goal: Goal, style: Style) -> None:
        self._now, self._craft, self._goal, self._berth = now, now.craft, goal, style.berth
        gear = now.craft.gear
        self._feet = np.array([feet(gear, now.craft.width, left) for left in (False, True)])
        self._fastest = np.multiply(goal.fastest, style.landing)
        if style.lands_hard and goal.action == "land":
            self._fastest = 0.9 * np.array([gear.hard / SIDEWAYS_WEIGHT, gear.hard])

    def outcome(self, start: States, paths: Paths, table: Timetable, at_goal: Floats) -> Outcome:
        """`at_goal` is the corner of the goal's thing: by axis, and by step from row 0."""
        craft, goal, x, y = self._craft, self._goal, paths.x, paths.y
        pose = pose_of(paths.end.faces_left, paths.on_legs)
        hits, jolts = self._hits(self._now.chart, table, pose, x, y)
        hits |= (y < table.ceiling) | (y > table.sea - craft.height)
        if self._now.load_chart:
            is_free = (paths.load[2] != 0) | (paths.load[3] != 0)
            hits |= is_free & self._hits(self._now.load_chart, table, 0, *paths.load[:2])[0]

        arrives = np.zeros(x.shape, bool)
        left, right = self._feet[paths.end.faces_left.astype(int)].T
        for deck in _near(table, x, y, craft.width, craft.height + REACH):
            if deck.contact == Contact.DECK and paths.on_legs.any():
                edges = -left, deck.shape.width - right, -craft.height - REACH
                down, gently = self._comes_down(start, paths, np.array([deck.x, deck.y]), edges)
                down &= paths.on_legs
                if goal.action == "land" and deck.thing == goal.thing:
                    arrives = down & gently & (np.abs(paths.lean) <= craft.lean.allowed)
                hits |= down
        along, height = x - at_goal[0, 1:, None], y - at_goal[1, 1:, None]
        if goal.action in ("stomp", "carry"):
            edges = goal.places[0], goal.places[-1], goal.level - 0.5
            down, gently = self._comes_down(start, paths, at_goal, edges)
            arrives = down & gently & (paths.on_legs | (goal.action == "carry"))
        elif goal.action == "leave":
            arrives = y + craft.height < TOP
        elif goal.action != "land":
            arrives = (along >= goal.places[0]) & (along <= goal.places[-1])
            arrives &= (height >= goal.heights[0]) & (height <= goal.heights[1])
        return Outcome(crash=first_true(hits), jolt=first_true(jolts), arrival=first_true(arrives))

    def can_stand(
        self, table: Timetable, x: Floats, y: Floats, faces_left: bool, shielded: bool
    ) -> bool:
        """Whether nothing hits a craft that stands at these places, one for each step."""
        pose, least = 2 + faces_left, Contact.WALL if shielded else Contact.HARM
        hits, _ = self._hits(self._now.chart, table, pose, x[:, None], y[:, None], least)
        return not (hits.any() or y.max() > table.sea - self._craft.height)

    def _hits(
        self,
        chart: Chart,
        table: Timetable,
        pose: Ints | int,
        x: Floats,
        y: Floats,
        least: Contact = Contact.JOLT,
    ) -> tuple[Flags, Flags]:
        """By step and flight: whether it is wrecked, and whether it is jolted."""
        hits, jolts = chart.hits(pose, x, y), np.zeros(x.shape, bool)
        berth = self._berth if least == Contact.JOLT else 0
        for track in _near(table, x, y, chart.width, chart.height, berth):
            is_charted = track.contact > Contact.JOLT and track.thing in self._now.charted
            if track.contact < least or is_charted:
                continue
            across, down = x - nearest(track.x[1:, None]), y - nearest(track.y[1:, None])
            if track.contact == Contact.JOLT:  # it may go by the boxes
                beside = (across < -chart.width - 1) | (across > track.shape.width + 1)
                jolts |= ~beside & (down > -chart.height - 1) & (down < len(track.shape.rows) + 1)
                continue
            obstacle = footprint(chart.poses, track.shape)
            met = obstacle.hits(pose, across, down)
            if berth and track.contact == Contact.HARM and track.thing != self._goal.thing:
                for way in (-berth, berth):
                    met |= obstacle.hits(pose, across + way, down + way)
                    met |= obstacle.hits(pose, across + way, down - way)
            hits |= met
        return hits, jolts

    def _comes_down(
        self,
        start: States,
        paths: Paths,
        corner: Floats,
        edges: tuple[Floats | float, Floats | float, float],
    ) -> tuple[Flags, Flags]:
        """By step and flight: whether it sinks onto a line by a thing, and whether gently."""
        left, right, level = edges
        x, y, vx, vy, first = paths.x, paths.y, paths.vx, paths.vy, start.place[1]
        if (tether := self._craft.tether) and self._goal.action == "carry" and np.isscalar(left):
            x, y, vx, vy = paths.load - np.array([*tether.hanging, 0, 0])[:, None, None]
            first = start.load[1] - tether.hanging[1]
        own_vx, own_vy = np.diff(corner)[:, :, None] * (BEAT / BEAT_SECONDS)
        height = np.vstack([first, y]) - corner[1, :, None] - level
        along, sinking = x - corner[0, 1:, None], vy - own_vy
        down = (height[1:] >= 0) & (height[:-1] <= REACH + SLACK) & (along >= left)
        down &= (along <= right) & ((sinking >= 0) | (height[1:] > REACH))
        return down, (np.abs(vx - own_vx) <= self._fastest[0]) & (sinking <= self._fastest[1])


def _near(
    table: Timetable, x: Floats, y: Floats, width: float, height: float, berth: float = 0
) -> list[Track]:
    """The tracks that a box might meet, at any of these places."""
    gap = berth + 1
    left, top, right, bottom = x.min() - gap, y.min() - gap, x.max() + gap, y.max() + gap
    return [
        it
        for it in table.tracks
        if it.box[0] - width < right and it.box[2] > left
        if it.box[1] - height < bottom and it.box[3] > top
    ]
