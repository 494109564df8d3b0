"""The cards of riders who wait: beside them, or at the screen's edge."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import atan2, cos, pi, sin
from typing import Any

from msgspec import field

from components.base import Effect, Entity
from components.choice import Demand
from components.flight import Body, Seat
from components.riders import Boarding, Rider, Waiting
from components.shapes import Point
from components.states import Standing
from components.units import CEILING
from hovercab.art.edges import Edges, grown
from hovercab.art.interface import fares
from hovercab.art.interface.fares import HEIGHT, PLAIN_WIDTH, SIGN_WIDTH
from hovercab.art.style import YELLOW
from hovercab.render.canvas import HUD_CORNER, Canvas
from hovercab.render.choice import cards
from hovercab.render.context import FrameContext
from hovercab.render.goal import goal_in
from hovercab.render.hud.compass import INSET, at_the_edge, draw_compass
from hovercab.render.hud.radio import taken_by_radio
from hovercab.render.hud.wind_gauge import instruments
from hovercab.render.places.decks import plates
from hovercab.render.pulse import LAYOUT_PULSE
from hovercab.render.riders.bubbles import Bubbles
from hovercab.render.system import RenderSystem
from systems.shared.amounts import clamp
from systems.shared.queries import DECKS
from systems.world import World

LANDING_ROOM = 26.0  # above a deck, where riders and cabs stand
# From the rider's feet: sideways in widths, and down in units. Under the deck is best.
SPOTS = [(x, y) for y in (9, -60, 33, -84, 57) for x in (0, -0.35, 0.35, -0.7, 0.7, -1.1, 1.1)]
ALONG_THE_EDGE = 0, 1, -1, 2, -2, 3, -3, 4, -4


class Tags(Effect):
    """On a player: the top left corners of the cards in their view, and the spots by rider."""

    corners: dict[Entity, Point] = field(default_factory=dict)
    spots: dict[Entity, Point] = field(default_factory=dict)
    boxes: list[Edges] = field(default_factory=list)


class DrawFareTags(RenderSystem):
    """A card hangs by each waiting rider. It keeps off numbers, decks and the other cards."""

    serves = Demand
    is_slow = True

    def update(self, world: World, frame: FrameContext) -> None:
        frame.own(world, Bubbles).kept_clear = boxes = list[Edges]()
        _in_each_pane(world, frame, lambda *given: boxes.extend(self._lay_out(*given)))

    def draw(self, world: World, canvas: Canvas) -> None:
        _in_each_pane(world, canvas, self._draw)

    def _lay_out(self, world: World, frame: FrameContext) -> list[Edges]:
        tags = frame.own(world, Tags)
        people = [person for person, body in _waiting(world) if _is_in_view(frame, body)]
        if tags.spots.keys() != set(people):
            frame.is_calm = False  # a card goes over from the screen's edge, or back
        if frame.can_skip(LAYOUT_PULSE):
            for person, spot in tags.spots.items():
                width = cards.width_of(cards.signs_of(world, frame, person))
                tags.corners[person] = next(_corners(world, frame, person, [spot], width, {}))
            return tags.boxes
        before, tags.spots, tags.corners, tags.boxes = tags.spots, {}, {}, []
        if people:
            fixed = plates(world, frame)
            for left, top, right, bottom in _kept_for_the_hud(world, frame):
                fixed.append((*frame.view.to_field(left, top), *frame.view.to_field(right, bottom)))
            for _, (deck, _) in world[DECKS]:
                if frame.view.shows(deck.x, deck.y, deck.width, deck.height, LANDING_ROOM):
                    fixed.append((deck.x, deck.y - LANDING_ROOM, deck.x + deck.width, deck.y + 5))
        for person in sorted(people, key=lambda it: it not in before):
            width = cards.width_of(cards.signs_of(world, frame, person))
            spots = before.get(person, SPOTS[0]), *SPOTS
            tried: dict[Point, Point] = {}
            corners = _corners(world, frame, person, spots, width, tried)
            corner = tags.corners[person] = cards.clearest(corners, width, [*fixed, *tags.boxes])
            tags.spots[person] = tried[corner]
            tags.boxes.append(cards.box_at(corner, width))
        return tags.boxes

    def _draw(self, world: World, canvas: Canvas) -> None:
        flying = [it for it in canvas.crafts if not world.find(it, Standing)]
        cabs = [cards.box_of(world.get(it, Body)) for it in flying]
        corners = canvas.own(world, Tags).corners
        for person, body in _waiting(world):
            if corner := corners.get(person):
                box = cards.box_at(corner, cards.width_of(cards.signs_of(world, canvas, person)))
                alpha = min((cards.strength(box, cab) for cab in cabs), default=1.0)
                x, top = canvas.middle(body)[0], canvas.place(body)[1]
                bottom = top + body.height
                is_below = box[1] > bottom
                end = min(max(x, box[0] + 4), box[2] - 4), box[1] if is_below else box[3]
                canvas.line([(x, bottom + 5 if is_below else top), end], YELLOW, 1, alpha)
                cards.draw_card(world, canvas, person, corner, alpha)


class DrawFareArrows(RenderSystem):
    """At a view's edge: the card of each fare out of it, and where those aboard are bound."""

    serves = Demand

    def draw(self, world: World, canvas: Canvas) -> None:
        if canvas.shift.scrolls:
            _in_each_pane(world, canvas, partial(self._draw, minimap=instruments(world, canvas)))

    def _draw(self, world: World, canvas: Canvas, minimap: Edges) -> None:
        cab = cards.on_screen(canvas, cards.box_of(world.get(canvas.craft, Body)))
        start, port = ((cab[0] + cab[2]) / 2, (cab[1] + cab[3]) / 2), canvas.view.below_the_bar
        in_field = *plates(world, canvas), *canvas.own(world, Tags).boxes
        taken = [grown(minimap, 3), grown(cab, 6)]
        taken += [cards.on_screen(canvas, box) for box in in_field]
        for deck in () if canvas.is_split else goal_in(world, canvas).later:
            draw_compass(world, canvas, deck, size=0.8)
        for person, body in _waiting(world):
            if _is_in_view(canvas, body):
                continue
            far = canvas.view.to_screen(*canvas.middle(body))
            width = cards.width_of(cards.signs_of(world, canvas, person))
            places = _near(at_the_edge(start, far, INSET, minimap, port), width, port)
            corner = cards.clearest(places, width, [*taken, *canvas.hud_boxes])
            box = cards.box_at(corner, width)
            taken.append(box)
            alpha, x, y = cards.strength(box, cab), corner[0] + width / 2, corner[1] + HEIGHT / 2
            way = atan2(far[1] - y, far[0] - x)
            dx, dy = cos(way), sin(way)
            reach = 1 / max(abs(dx) / (width / 2 + 5), abs(dy) / (HEIGHT / 2 + 5))
            cards.draw_card(world, canvas, person, corner, alpha)
            x, y = x + dx * reach, y + dy * reach
            canvas.sprite(fares.pointer(), x, y, angle=way - pi / 2, alpha=alpha)


def _in_each_pane(world: World, frame: FrameContext, call: Callable[[World, Any], None]) -> None:
    if frame.is_split:
        frame.for_each(world, call)
    else:
        call(world, frame)


def _waiting(world: World) -> Iterator[tuple[Entity, Body]]:
    for state in (Waiting, Boarding):
        for person, (body, _, _) in world.query(Body, Rider, state):
            yield person, body


def _kept_for_the_hud(world: World, frame: FrameContext) -> list[Edges]:
    """The radio; and the meters, if a card would stay under them or be driven there by that."""
    radio, seat, (x, y) = taken_by_radio(world, frame), world.find(frame.craft, Seat), HUD_CORNER
    if (frame.shift.scrolls and not radio) or frame.watchers or not seat:
        return radio
    return [*radio, (x, y, x + PLAIN_WIDTH + SIGN_WIDTH, y + (1 + seat.count) * (HEIGHT + 3))]


def _is_in_view(frame: FrameContext, body: Body) -> bool:
    return frame.view.shows(body.x, body.y, body.width, body.height)


def _corners(
    world: World,
    frame: FrameContext,
    person: Entity,
    spots: Iterable[Point],
    width: float,
    tried: dict[Point, Point],
) -> Iterator[Point]:
    """By where they wait, so a card stays still as they walk. `tried` gets each corner's spot."""
    rider = world.get(person, Rider)
    deck_x, deck_y = frame.place(world.get(rider.origin, Body))
    left, top, right, bottom = grown(frame.view.edges, -2)
    top += max(CEILING - frame.view.port[1], 0) / frame.view.zoom
    for spot in spots:
        x, y = deck_x + rider.spot + (spot[0] - 0.5) * width, deck_y + spot[1]
        corner = clamp(x, left, right - width), clamp(y, top, bottom - HEIGHT)
        tried.setdefault(corner, spot)
        yield corner


def _near(place: Point, width: float, port: Edges) -> Iterator[Point]:
    """Corners for a card: at this place on the edge, then along the edge, and then further in."""
    at_a_side = min(place[0] - port[0], port[2] - place[0]) <= INSET + 1
    axis = 0 if at_a_side else 1
    inward = 1 if place[axis] < (port[axis] + port[axis + 2]) / 2 else -1
    leftmost, highest, right, bottom = grown(port, -INSET)
    rightmost, lowest = right - width, bottom - HEIGHT
    left = clamp(place[0] - width / 2, leftmost, rightmost)
    top = clamp(place[1] - HEIGHT / 2, highest, lowest)
    for depth in range(0, 4 * inward, inward):
        for along in ALONG_THE_EDGE:
            across, down = (depth, along) if at_a_side else (along / 2, depth)
            x, y = left + across * (width + 12), top + down * (HEIGHT + 4)
            if leftmost <= x <= rightmost and highest <= y <= lowest:
                yield x, y
