"""Where a leg ends and in what manner, and what each place and time of arrival will cost."""

from math import inf
from typing import Literal, TypeAlias

import numpy as np

from components.base import Entity, Value
from components.flight import Body
from components.shapes import Point
from components.units import STEP, TOP
from hovercab.pilot.arrays import Floats, Ints
from hovercab.pilot.chart import Chart, pose_of
from hovercab.pilot.model.dynamics import Dynamics
from systems.flight.touch_down import SIDEWAYS_WEIGHT, feet
from systems.shared.boxes import centre

Action: TypeAlias = Literal["land", "stomp", "carry", "touch", "bump", "enter", "fetch", "leave"]
Edges: TypeAlias = tuple[float, float, float, float]
FROM_ABOVE = ("land", "stomp", "carry")

OFF_THE_DECK = 0.1  # seconds for each unit
PLACES = 17  # along a goal, for which costs are worked out
THROUGH_THE_GATE = 70.0, 0.0  # units/s
STOMPING = 60.0, 90.0
BESIDE = 1.0, 5.0  # the gap from which a craft goes on to bump into a thing
HOOK = 10.0  # units from the craft's belly to a thing that it fetches


class Fare(Value):
    """A rider to fetch. Places are the craft's x, less the deck's, with the craft around them."""

    due: int  # the step in which they appear
    spot: float
    other_spot: float
    pace: float

    def aboard(self, step: Ints, along: Floats) -> Floats:
        """The step in which they get in. Who finds a cab there already, comes from the far end."""
        far = np.maximum(np.abs(along - self.spot), np.abs(along - self.other_spot))
        walk = np.where(step > self.due, np.abs(along - self.spot), far)
        steps: Floats = np.maximum(step, self.due) + walk / (self.pace * STEP)
        return steps


class Goal(Value):
    """The end of a leg. Its places are those of the craft's corner, from the thing's corner."""

    action: Action
    thing: Entity
    corner: Point  # of the thing, at `eta`
    places: Floats  # evenly from its left end to its right
    heights: Point  # its top and bottom, which are the same if it is met from above
    target: float  # the most promising place
    level: float  # and height
    fastest: Point  # at which the craft may arrive, across and down
    onward: Floats  # the seconds that the next leg takes more, from each place
    eta: int = 0  # a guess at the step
    not_before: int = 0  # the step in which the rider appears, or the gate opens
    fare: Fare | None = None
    thrift: float = 0.0  # seconds that a unit of fuel is worth

    @property
    def is_from_above(self) -> bool:
        return self.action in FROM_ABOVE

    def drawback(self, along: Floats) -> Floats:
        """The seconds that a place costs, after an arrival in good time."""
        beyond = np.maximum(np.maximum(self.places[0] - along, along - self.places[-1]), 0)
        seconds: Floats = np.interp(along, self.places, self.onward) + OFF_THE_DECK * beyond
        return seconds + np.abs(along - self.fare.spot) / self.fare.pace if self.fare else seconds


def goal_at(
    action: Action,
    thing: Entity,
    box: Body,
    craft: Dynamics,
    chart: Chart | None,
    gently: float = inf,
    start: Point = (0.0, 0.0),
) -> Goal | None:
    """The goal of doing this at a thing that is in this box; None if the craft has no room.

    A thing is bumped on the side that faces the craft's `start`.
    """
    width, height, fastest = craft.width, craft.height, (0.0, 0.0)
    if action == "land":
        lefts, rights = zip(*(feet(craft.gear, width, way) for way in (False, True)), strict=True)
        edges = -max(lefts), -height, box.width - min(rights), -height
        fastest = craft.gear.soft / SIDEWAYS_WEIGHT, craft.gear.soft
    elif action == "stomp":
        edges, fastest = (-width / 2, -height, box.width - width / 2, -height), STOMPING
    elif action == "carry":
        above = -craft.tether.hanging[1] - craft.tether.height if craft.tether else -height
        edges = 2 - width / 2, above, box.width - width / 2 - 2, above
        fastest = (0.9 * min(gently, 60),) * 2
    elif action == "touch":  # the corners of a craft's box are empty
        edges = -0.8 * width, -0.6 * height, box.width - 0.2 * width, box.height - 0.4 * height
    elif action == "bump":
        edges = _beside(box, width, height, start)
    elif action == "enter":
        edges = (
            1 - width / 2,
            1 - height / 2,
            box.width - width / 2 - 1,
            box.height - height / 2 - 1,
        )
    elif action == "fetch":
        over = (box.width - width) / 2
        edges = over - HOOK, -height - 1.8 * HOOK, over + HOOK, -height - 0.2 * HOOK
    else:
        above = TOP - box.y - height
        edges, fastest = (-width / 2, above, box.width - width / 2, above), THROUGH_THE_GATE
    left, top, right, bottom = edges
    along, heights = np.linspace(left, right, 8 * PLACES), np.linspace(top, bottom, 9)[:, None]
    x, y = box.x + along, box.y + heights
    if chart is None:
        fits = np.ones((len(heights), len(along)), bool)
    elif action == "land":
        hits = chart.hits(pose_of(np.array([[False], [True]]), True), x, y[0])
        fits = ~(hits[:1] & hits[1:])
    else:
        fits = chart.fits(x, y + (height if action == "leave" else 0))
    fits = fits & (x >= 0) & (x <= craft.rightmost) & (left <= right)
    if not fits.any():
        return None
    first, last = along[fits.any(axis=0)][[0, -1]]
    off_middle = np.hypot(along - (first + last) / 2, heights - (top + bottom) / 2)
    row, column = np.unravel_index(np.where(fits, off_middle, inf).argmin(), off_middle.shape)
    return Goal(
        action=action,
        thing=thing,
        corner=(box.x, box.y),
        places=np.linspace(first, last, PLACES),
        heights=(top, bottom),
        target=float(along[column]),
        level=float(heights[row, 0]),
        fastest=fastest,
        onward=np.zeros(PLACES),
    )


def _beside(box: Body, width: float, height: float, start: Point) -> Edges:
    """A strip along one side of a box: a long one, if a craft at `start` is beyond that."""
    near, far = BESIDE
    across, down = (box.width - width) / 2, (box.height - height) / 2
    dx, dy = start[0] - box.x - across, start[1] - box.y - down
    beyond_x, beyond_y = abs(dx) > box.width / 2, abs(dy) > box.height / 2
    if beyond_y and (box.width >= box.height or not beyond_x):
        top = box.height + near if dy > 0 else -height - far
        return min(0, across - far), top, max(2 * across, across + far), top + far - near
    left = box.width + near if dx > 0 else -width - far
    return left, min(0, down - far), left + far - near, max(2 * down, down + far)


def toward(craft: Body, box: Body) -> tuple[int, int]:
    """The way from beside a box into it: -1, 0 or 1, across and down."""
    x, y = centre(craft)
    return (x < box.x) - (x > box.x + box.width), (y < box.y) - (y > box.y + box.height)
