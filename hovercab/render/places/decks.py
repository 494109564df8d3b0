"""Decks, with their numbers, pumps and lights, and the marker on the wanted one."""

from collections.abc import Iterator
from math import dist, sin

from msgspec import field

from components.base import Effect, Entity
from components.flight import Body
from components.looks import Look
from components.mask import Mask
from components.places import Deck, Pump, Scenery
from components.resources import Bounds
from components.shapes import Point
from components.states import Standing
from components.units import DECK_THICKNESS, NEGLIGIBLE
from hovercab.art.edges import Edges
from hovercab.art.images import animated
from hovercab.art.interface import marks
from hovercab.art.sprites import crafts, places
from hovercab.art.sprites.places import PLATE_RADIUS
from hovercab.art.sprites.specks import halo
from hovercab.art.style import GREEN
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.goal import MARKER_HEIGHT, goal_in, goals_in
from hovercab.render.system import RenderSystem
from hovercab.render.target import Drawn
from hovercab.render.things.things import OVERHANG
from systems.shared.amounts import clamp
from systems.shared.boxes import middle
from systems.shared.pixels import touches
from systems.shared.queries import DECKS
from systems.world import World

POST_HEIGHT = 27.0  # the number is above the heads of riders and the roof of a cab
MARGIN = 64  # around a deck, within which its number, marker and lights are
MAKING_WAY = 18.0  # the arrow is gone when the cab is this near


class Plates(Effect):
    """On a player: where each deck's number is, from its corner; by the deck and its width."""

    spots: dict[tuple[Entity, float], Point] = field(default_factory=dict)


class DrawDecks(RenderSystem):
    """A deck's stripes say whether it gives fuel or moves. The one to land on glows green."""

    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        goal, spots = goal_in(world, canvas), canvas.own(world, Plates).spots
        standing = world.find(canvas.craft, Standing)
        marked = None if canvas.watchers else goal.deck if goal.chore is None else goal.chore
        lit = {deck for it in goals_in(world, canvas) for deck in (it.deck, *it.later)}
        moving = [it for kind in world.kinds("travels") for it, _ in world.query(Deck, kind)]
        shows, scrolls, find = canvas.view.shows, canvas.shift.scrolls, world.find
        for entity, (body, deck) in world[DECKS]:
            shapes = look.shapes if (look := find(entity, Look)) else ()
            margin = OVERHANG if shapes else MARGIN
            if scrolls and not shows(body.x, body.y, body.width, body.height, margin):
                continue
            x, y = canvas.place(body)
            if entity == marked and not (standing and standing.deck == entity):
                _draw_marker(world, canvas, x, y, body.width)
            if pump := find(entity, Pump):
                canvas.sprite(places.pump(pump.stock < NEGLIGIBLE), x + 7, y)
            thickness = body.height
            if shapes:
                canvas.sprite(crafts.hull(animated(shapes, canvas.seconds), canvas.theme), x, y)
                thickness = min(thickness, DECK_THICKNESS)
            spot = None
            if deck.number is not None:
                spot = spots.get((entity, body.width)) or _plate_of(world, canvas, entity, body)
            glow = round(0.7 + 0.3 * sin(canvas.seconds * 7), 2) if entity in lit else None
            stripes = body.width, thickness, pump is not None, entity in moving
            canvas.target.put_group(_laid_out, x, y, stripes, glow, deck.number, spot)

    def update(self, world: World, frame: FrameContext) -> None:
        if not frame.seconds:  # before any deck has moved, and however late the first picture is
            plates(world, frame)


def _laid_out(
    x: float,
    y: float,
    stripes: tuple[float, float, bool, bool],
    glow: float | None,
    number: int,
    spot: Point | None,
) -> Iterator[Drawn]:
    """Only a deck that is wanted has a `glow`."""
    width, thickness, has_fuel, _ = stripes
    yield Drawn(places.deck(*stripes), x, y)
    lamp = halo(GREEN if glow or has_fuel else "#ffe9a8", 6)
    for end in (2, width - 2):
        yield Drawn(lamp, x + end, y + thickness / 2, alpha=glow or 0.45)
    if spot:
        if spot[1] < 0:
            yield Drawn(places.post(-spot[1]), x + spot[0], y)
        yield Drawn(places.plate(number, bool(glow)), x + spot[0], y + spot[1])


def plates(world: World, frame: FrameContext) -> list[Edges]:
    """Where the numbers in view are, so that nothing is put over them."""
    boxes, r = [], PLATE_RADIUS
    spots = frame.own(world, Plates).spots
    for entity, (body, deck) in world[DECKS]:
        if deck.number is not None:
            dx, dy = spots.get((entity, body.width)) or _plate_of(world, frame, entity, body)
            x, y = body.x + dx, body.y + dy
            if frame.view.shows(x, y, margin=r):
                boxes.append((x - r, y - r, x + r, y + r))
    return boxes


def _draw_marker(world: World, canvas: Canvas, x: float, y: float, width: float) -> None:
    canvas.sprite(marks.beacon(width), x, y, alpha=0.8 + 0.2 * sin(canvas.seconds * 7))
    hop = 6 * canvas.hop
    cab = world.get(canvas.craft, Body)
    tip = (x + width / 2, y - MARKER_HEIGHT)
    apart = dist(tip, (middle(cab), cab.y + cab.height / 2))
    alpha = clamp(apart / MAKING_WAY - 1, 0.0, 1.0)
    canvas.sprite(marks.arrow(), tip[0], tip[1] - hop, alpha=alpha)


def _plate_of(world: World, frame: FrameContext, deck: Entity, body: Body) -> Point:
    """Finds it a spot, for good: on a post at an end that has room, or else under its middle."""
    scenery, r = world.query(Body, Mask, Scenery, without=Look), PLATE_RADIUS
    top = bottom = body.y
    if found := frame.course_of(world, deck):
        _, top, _, bottom = found[0].reach(found[1])

    def has_room(x: float) -> bool:
        y = int(top - POST_HEIGHT - r)
        swept = Body(x=int(x - r), y=y, width=2 * r, height=bottom - top + 2 * r)
        return r <= x <= world.resource(Bounds).width - r and not touches(swept, Mask(), scenery)

    ends = body.width - 2, 2, body.width - 7, 7
    free = ((x, -POST_HEIGHT) for x in ends if has_room(body.x + x))
    spot = frame.own(world, Plates).spots[deck, body.width] = next(free, (body.width / 2, r + 1))
    return spot
