"""The whole of a large field, small: what is solid, the pads, the craft, and what is in view."""

from math import sqrt

from components.flight import Body
from components.places import Deck, Gate, Pump
from components.shapes import Point
from components.units import SCREEN_WIDTH, TOP
from hovercab.art.edges import Edges, grown, overlap
from hovercab.art.interface import navigation
from hovercab.art.style import CYAN, GREEN, WHITE, YELLOW
from hovercab.loading.shifts.description import Shift
from hovercab.render.context import FrameContext
from hovercab.render.objective import goal_of
from hovercab.render.target import SpriteTarget
from hovercab.render.view import View

CORNER = SCREEN_WIDTH - 7, TOP + 7
ROOM = 120, 72
LARGEST_SHARE = 0.6  # of its room, so that a map of the room's own shape does not loom
BERTH = 30  # it fades as the craft comes this near
FAINTEST = 0.2
RINGS_A_SECOND = 1.1
RING_SHRINKS = 0.6


class Minimap:
    def __init__(self, shift: Shift, corner: Point = CORNER, room: Point = ROOM) -> None:
        """`corner` is its top right one."""
        across, down = room[0] / shift.width, room[1] / shift.height
        self._scale = scale = min(across, down, sqrt(LARGEST_SHARE * across * down))
        right, top = corner
        self._field = (0, 0, shift.width, shift.height)
        self.edges: Edges = right - shift.width * scale, top, right, top + shift.height * scale
        self._chart = navigation.chart(shift, scale)

    def to_field(self, x: float, y: float) -> Point:
        return (x - self.edges[0]) / self._scale, (y - self.edges[1]) / self._scale

    def opacity(self, now: FrameContext) -> float:
        """It makes way for the craft, and for where that is bound."""
        left, top, right, bottom = grown(self.edges, navigation.FRAME)
        apart, goal = float(BERTH), goal_of(now.world, now.errand)
        for body in (now.world.get(it, Body) for it in (now.craft, goal) if it is not None):
            if now.view.shows(body.x, body.y, body.width, body.height):
                x, y = now.view.to_screen(*now.place(body))
                gaps = left - x - body.width, x - right, top - y - body.height, y - bottom
                apart = min(apart, max(gaps))
        return max(apart / BERTH, FAINTEST)

    def draw(self, screen: SpriteTarget, now: FrameContext, view: View, alpha: float = 1.0) -> None:
        screen.put(self._chart, *self.edges[:2], alpha=alpha)
        left, top, right, bottom = overlap(view.edges, self._field)
        size = round((right - left) * self._scale, 1), round((bottom - top) * self._scale, 1)
        screen.put(navigation.window(*size), *self._on_the_map(left, top), alpha=alpha)
        for entity, (body, deck) in now.world.query(Body, Deck):
            if deck.number is not None or now.world.find(entity, Pump):
                mark = navigation.blip(GREEN if deck.number is None else WHITE, 3.4, 1.3)
                screen.put(mark, *self._middle(body), alpha=alpha)
        for _, (body, _) in now.world.query(Body, Gate):
            screen.put(navigation.blip(CYAN, 4.4, 1.3), *self._middle(body), alpha=alpha)
        if (goal := goal_of(now.world, now.errand)) is not None:
            x, y = self._middle(now.world.get(goal, Body))
            share = 1 - now.seconds * RINGS_A_SECOND % 1 * RING_SHRINKS
            screen.put(navigation.ring(), x, y, wide=share, tall=share, alpha=alpha)
        craft = now.world.get(now.craft, Body)
        screen.put(navigation.blip(YELLOW, 3.2, 3.2), *self._middle(craft), alpha=alpha)

    def _middle(self, body: Body) -> Point:
        return self._on_the_map(body.x + body.width / 2, body.y + body.height / 2)

    def _on_the_map(self, x: float, y: float) -> Point:
        left, top, right, bottom = self.edges
        x, y = left + x * self._scale, top + y * self._scale
        return min(max(x, left), right), min(max(y, top), bottom)
