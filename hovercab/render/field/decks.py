"""Decks, with their numbers, pumps and lights, and the marker on the wanted one."""

from math import dist, sin

from components.base import Entity
from components.flight import Body
from components.hazards import Swing
from components.looks import Look
from components.mask import Mask
from components.places import Deck, Pump, Scenery
from components.resources import Bounds
from components.shapes import Point
from components.states import Standing
from components.travellers import Ferry, Mounted, Patrol
from components.units import DECK_THICKNESS, NEGLIGIBLE
from hovercab.art.edges import Edges
from hovercab.art.interface import marks
from hovercab.art.sprites import crafts, places
from hovercab.art.sprites.places import PLATE_RADIUS
from hovercab.art.sprites.specks import halo
from hovercab.art.style import GREEN
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget
from systems.shared.boxes import middle
from systems.shared.pixels import touches
from systems.world import World

POST_HEIGHT = 27.0  # the number is above the heads of riders and the roof of a cab
MARKER_HEIGHT = 12.0
MAKING_WAY = 18.0  # the arrow is gone when the cab is this near
MOVING = Swing, Ferry, Mounted, Patrol


class Decks:
    def __init__(self, world: World) -> None:
        self._plates = _place_plates(world)

    def plates(self, now: FrameContext) -> list[Edges]:
        """Where the numbers are, so that nothing is put over them."""
        boxes, r = [], PLATE_RADIUS
        for entity, (dx, dy) in self._plates.items():
            if body := now.world.find(entity, Body):
                boxes.append((body.x + dx - r, body.y + dy - r, body.x + dx + r, body.y + dy + r))
        return boxes

    def draw(self, screen: SpriteTarget, now: FrameContext) -> None:
        standing = now.world.find(now.craft, Standing)
        marked = now.errand.deck if now.errand.chore is None else now.errand.chore
        still = dict(now.world.query(Deck, without=MOVING))
        pumps, looks = dict(now.world.query(Pump)), dict(now.world.query(Look, Deck))
        for entity, (body, deck) in now.world.query(Body, Deck):
            x, y = now.place(body)
            pump = pumps[entity][0] if entity in pumps else None
            wanted = entity == now.errand.deck
            if entity == marked and not (standing and standing.deck == entity):
                _draw_marker(screen, now, x, y, body.width)
            if pump:
                screen.put(places.pump(pump.stock < NEGLIGIBLE), x + 7, y)
            moves, thickness = entity not in still, body.height
            if entity in looks and (shapes := looks[entity][0].shapes):
                screen.put(crafts.hull(shapes, now.theme), x, y)
                thickness = min(thickness, DECK_THICKNESS)
            screen.put(places.deck(body.width, thickness, pump is not None, moves), x, y)
            lamp = halo(GREEN if wanted or pump else "#ffe9a8", 6)
            glow = 0.7 + 0.3 * sin(now.seconds * 7) if wanted else 0.45
            for end in (2, body.width - 2):
                screen.put(lamp, x + end, y + thickness / 2, alpha=glow)
            if deck.number is not None:
                dx, dy = self._plates.get(entity, _on_the_face(body))
                if dy < 0:
                    screen.put(places.post(-dy), x + dx, y)
                screen.put(places.plate(deck.number, wanted), x + dx, y + dy)


def _draw_marker(screen: SpriteTarget, now: FrameContext, x: float, y: float, width: float) -> None:
    screen.put(marks.beacon(width), x, y, alpha=0.8 + 0.2 * sin(now.seconds * 7))
    hop = 6 * now.hop
    cab = now.world.get(now.craft, Body)
    tip = (x + width / 2, y - MARKER_HEIGHT)
    apart = dist(tip, (middle(cab), cab.y + cab.height / 2))
    alpha = min(1.0, max(0.0, apart / MAKING_WAY - 1))
    screen.put(marks.arrow(), tip[0], tip[1] - hop, alpha=alpha)


def _place_plates(world: World) -> dict[Entity, Point]:
    """From each deck's corner: on a post at an end that has room, or else under its middle."""
    scenery = world.query(Body, Mask, Scenery, without=Look)
    r = PLATE_RADIUS

    def has_room(x: float, top: float, bottom: float) -> bool:
        swept = Body(x=int(x - r), y=int(top - r), width=2 * r, height=bottom - top + 2 * r)
        return r <= x <= world.resource(Bounds).width - r and not touches(swept, Mask(), scenery)

    plates = {}
    for entity, (body, deck) in world.query(Body, Deck):
        if deck.number is not None:
            swing = world.find(entity, Swing)
            ends = (swing.home_y, swing.home_y + swing.dy) if swing else (body.y,)
            top, bottom = min(ends) - POST_HEIGHT, max(ends) - POST_HEIGHT
            spots = body.width - 2, 2, body.width - 7, 7
            free = [(x, -POST_HEIGHT) for x in spots if has_room(body.x + x, top, bottom)]
            plates[entity] = free[0] if free else _on_the_face(body)
    return plates


def _on_the_face(body: Body) -> Point:
    return body.width / 2, PLATE_RADIUS + 1
