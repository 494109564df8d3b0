"""The whole of a large field, small: what is solid, the pads, the craft, and what is in view."""

from itertools import product
from math import sqrt

from components.base import Effect
from components.flight import Body
from components.looks import Painted
from components.places import Gate, Pump, Scenery
from components.players import Owner
from components.shapes import Point
from components.units import SCREEN_WIDTH, TOP
from hovercab.art.edges import Edges, grown, overlap
from hovercab.art.interface import navigation
from hovercab.art.style import CYAN, GREEN, WHITE, YELLOW
from hovercab.loading.shifts.description import Shift, Sign, Solid
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.goal import goals_in
from hovercab.render.matches.badges import badge_on
from hovercab.render.system import RenderSystem
from hovercab.render.view import View
from systems.shared.queries import DECKS
from systems.world import World

CORNER = SCREEN_WIDTH - 7, TOP + 7
ROOM = 120, 72
LARGEST_SHARE = 0.6  # of its room, so that a map of the room's own shape does not loom
BERTH = 30  # it fades as the craft comes this near
FAINTEST = 0.2
RINGS_A_SECOND = 1.1
RING_SHRINKS = 0.6


class Minimap:
    """A map of one shift, in a place on the screen."""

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

    def opacity(self, world: World, canvas: FrameContext) -> float:
        """It makes way for the craft, and for where that is bound."""
        left, top, right, bottom = grown(self.edges, navigation.FRAME)
        apart, goals = float(BERTH), [it.place for it in goals_in(world, canvas)]
        bodies = [world.get(it, Body) for it in (*canvas.crafts, *goals) if it is not None]
        for view, body in product(_views(canvas, canvas.view), bodies):
            if view.shows(body.x, body.y, body.width, body.height):
                x, y = view.to_screen(*canvas.place(body))
                gaps = left - x - body.width, x - right, top - y - body.height, y - bottom
                apart = min(apart, max(gaps))
        return max(apart / BERTH, FAINTEST)

    def draw(self, world: World, canvas: Canvas, view: View, alpha: float = 1.0) -> None:
        canvas.sprite(self._chart, *self.edges[:2], alpha=alpha)
        for _, (body, painted, _) in world.query(Body, Painted, Scenery):
            if isinstance(what := painted.piece, Solid | Sign):
                solid = navigation.solid(what.outline, painted.home, self._scale)
                canvas.sprite(solid, *self._on_the_map(body.x, body.y), alpha=alpha)
        for left, top, right, bottom in (
            overlap(it.edges, self._field) for it in _views(canvas, view)
        ):
            size = round((right - left) * self._scale, 1), round((bottom - top) * self._scale, 1)
            canvas.sprite(navigation.window(*size), *self._on_the_map(left, top), alpha=alpha)
        for entity, (body, deck) in world[DECKS]:
            if deck.number is not None or world.find(entity, Pump):
                mark = navigation.blip(GREEN if deck.number is None else WHITE, 3.4, 1.3)
                canvas.sprite(mark, *self._middle(body), alpha=alpha)
        for _, (body, _) in world.query(Body, Gate):
            canvas.sprite(navigation.blip(CYAN, 4.4, 1.3), *self._middle(body), alpha=alpha)
        for goal in (it.place for it in goals_in(world, canvas) if it.place is not None):
            x, y = self._middle(world.get(goal, Body))
            share = 1 - canvas.seconds * RINGS_A_SECOND % 1 * RING_SHRINKS
            canvas.sprite(navigation.ring(), x, y, wide=share, tall=share, alpha=alpha)
        for craft, (body, _) in world.query(Body, Owner):
            mark = badge_on(world, craft, 3.2) or navigation.blip(YELLOW, 3.2, 3.2)
            canvas.sprite(mark, *self._middle(body), alpha=alpha)

    def _middle(self, body: Body) -> Point:
        return self._on_the_map(body.x + body.width / 2, body.y + body.height / 2)

    def _on_the_map(self, x: float, y: float) -> Point:
        left, top, right, bottom = self.edges
        x, y = left + x * self._scale, top + y * self._scale
        if left <= x <= right and top <= y <= bottom:
            return x, y
        return min(max(x, left), right), min(max(y, top), bottom)


class Chart(Effect):
    """On a player in a large field: their map of it."""

    minimap: Minimap | None = None


class DrawMinimap(RenderSystem):
    """A large field has its map in the top right corner, unless a spare pane has it."""

    def draw(self, world: World, canvas: Canvas) -> None:
        if canvas.shift.scrolls and not (canvas.is_split and len(canvas.watchers) == 3):
            minimap = minimap_of(world, canvas)
            minimap.draw(world, canvas, canvas.view, minimap.opacity(world, canvas))


def _views(frame: FrameContext, whole: View) -> list[View]:
    return [it.pane for it in frame.watchers if it.pane] or [whole]


def minimap_of(world: World, frame: FrameContext) -> Minimap:
    chart = frame.own(world, Chart)
    chart.minimap = chart.minimap or Minimap(frame.shift)
    return chart.minimap
