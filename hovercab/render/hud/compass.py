"""The arrow at the screen's edge, toward a goal that is out of sight."""

from functools import partial
from math import atan2, cos, inf, pi, sin

from components.base import Entity
from components.flight import Body
from components.places import Deck
from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art.edges import Edges, grown
from hovercab.art.interface import marks, navigation
from hovercab.render.canvas import Canvas
from hovercab.render.goal import goal_in
from hovercab.render.hud.wind_gauge import instruments
from hovercab.render.system import RenderSystem
from systems.shared.amounts import clamp
from systems.world import World

BELOW_THE_BAR: Edges = (0, TOP, SCREEN_WIDTH, SCREEN_HEIGHT)
INSET = 14.0
BADGE_BEHIND = 16.5
FADING = 24.0  # it is all there once the goal is this far out of sight


class DrawCompass(RenderSystem):
    """It keeps clear of the map, and bears the number of the pad that it points to."""

    with_several = "never"

    def draw(self, world: World, canvas: Canvas) -> None:
        if canvas.shift.scrolls and (goal := goal_in(world, canvas).place) is not None:
            draw_compass(world, canvas, goal)


def draw_compass(world: World, canvas: Canvas, goal: Entity, size: float = 1.0) -> None:
    x, y = canvas.view.to_screen(*canvas.middle(world.get(goal, Body)))
    left, top, right, bottom = grown(BELOW_THE_BAR, -4)
    alpha = min(max(left - x, x - right, top - y, y - bottom) / FADING, 1)
    if alpha <= 0:
        return
    start = canvas.view.to_screen(*canvas.middle(world.get(canvas.craft, Body)))
    way = atan2(y - start[1], x - start[0])
    x, y = at_the_edge(start, (x, y), INSET, instruments(world, canvas))
    dx, dy, hop = cos(way), sin(way), 4 * canvas.hop
    put = partial(canvas.sprite, wide=size, tall=size, alpha=alpha)
    put(marks.arrow(), x - hop * dx, y - hop * dy, angle=way - pi / 2)
    canvas.hud_boxes.append(grown((x, y, x, y), 10))
    if (deck := world.find(goal, Deck)) and deck.number:
        x, y = x - BADGE_BEHIND * size * dx, y - BADGE_BEHIND * size * dy
        put(navigation.badge(str(deck.number)), x, y)
        canvas.hud_boxes.append(grown((x, y, x, y), 9))


def at_the_edge(
    start: Point, end: Point, inset: float, minimap: Edges, port: Edges = BELOW_THE_BAR
) -> Point:
    """Where a line on the screen leaves the port, or first meets the minimap."""
    room, kept_clear = grown(port, -inset), grown(minimap, inset)
    start = clamp(start[0], room[0], room[2]), clamp(start[1], room[1], room[3])
    way = end[0] - start[0], end[1] - start[1]
    share = min(_crossing(start, way, room)[1], 1)
    enters, leaves = _crossing(start, way, kept_clear)
    share = enters if 0 < enters < min(leaves, share) else share
    return start[0] + way[0] * share, start[1] + way[1] * share


def _crossing(start: Point, way: Point, edges: Edges) -> tuple[float, float]:
    """After which shares of its way a line enters a rectangle, and leaves it."""
    enters, leaves = -inf, inf
    for n in (0, 1):
        if way[n]:
            first, last = (edges[n] - start[n]) / way[n], (edges[n + 2] - start[n]) / way[n]
            if first > last:
                first, last = last, first
            enters, leaves = first if first > enters else enters, last if last < leaves else leaves
        elif not edges[n] <= start[n] <= edges[n + 2]:
            return inf, -inf
    return enters, leaves
