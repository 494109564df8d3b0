"""Where several cabs start: apart, and where nothing solid comes."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain
from math import dist

from msgspec.structs import replace

from components.base import Component, Entity, Value
from components.declarations import has_role, linked, marked
from components.flight import Body
from components.labels import Hidden
from components.looks import Look
from components.mask import Mask
from components.places import Deck, Origin, Scenery, Sea
from components.resources import Bounds
from components.shapes import Point
from components.units import CEILING
from hovercab.play.rooms import BAND, Rooms
from systems.shared.boxes import centre, overlap
from systems.shared.pixels import touches
from systems.shared.sweep import walls
from systems.world import World

GAP = 8  # between two cabs
STRIDE = 8  # of the search for free air
MOST_PLACES = 3000  # that it looks at
ELBOW_ROOMS = (20, 8, 2)  # round a cab in the air: the most that can be had
PLAIN_PAD = {Body, Mask, Deck, Look, Origin}


class Start(Value):
    """One cab's place: on a deck, or in the air near it."""

    deck: Entity
    inset: float | None = None  # of its middle, from the deck's left end; None is the middle
    hover: Point | None = None  # its middle


def starts_for(
    world: World, decks: Sequence[Entity], size: Body, *, spread: bool, fits: bool
) -> list[Start]:
    """One for each of the decks, which may be the same one. `spread` lets cabs use other pads.

    If the size `fits`, the shift's check has found room for it in the middle of each deck.
    """
    site = _Site(world, size)
    places = {deck: site.along(deck, decks.count(deck), fits=fits) for deck in dict.fromkeys(decks)}
    starts = [places[deck].pop(0) if places[deck] else None for deck in decks]
    taken = [site.box_at(it) for it in starts if it]
    found = []
    for deck, start in zip(decks, starts, strict=True):
        if start is None:
            others = site.other_pads(deck) if spread else ()
            free = (
                it
                for it in chain(others, site.in_the_air(deck))
                if not any(overlap(_grown(site.box_at(it), GAP), box) for box in taken)
            )
            # With no room anywhere they share a place, as new cabs pass through each other.
            start = next(free, Start(deck=deck))
            taken.append(site.box_at(start))
        found.append(start)
    return found


class _Site:
    """A world that has not begun, as a cab of some size finds it."""

    def __init__(self, world: World, size: Body) -> None:
        self.world, self.size, self.walls = world, size, walls(world)
        things = [world.parts(it) for it, _ in world.query(Body, Origin)]
        things += [hidden.parts for _, (hidden,) in world.query(Hidden)]
        self.shunned = [box for parts in things if (box := _reach_of(parts))]
        tides = [it.y for kind in world.kinds("floods") for _, (it, _) in world.query(Body, kind)]
        seas = [sea.surface for _, (sea,) in world.query(Sea)]
        bounds = world.resource(Bounds)
        self.right, self.bottom = bounds.width, min([bounds.height, *tides, *seas])

    def box_at(self, start: Start) -> Body:
        deck, (width, height) = (
            self.world.get(start.deck, Body),
            (self.size.width, self.size.height),
        )
        inset = deck.width / 2 if start.inset is None else start.inset
        x, y = start.hover or (deck.x + inset, deck.y - height / 2)
        return Body(x=x - width / 2, y=y - height / 2, width=width, height=height)

    def along(self, deck: Entity, wanted: int, *, fits: bool) -> list[Start]:
        """Side by side on a deck: as many as there is room for."""
        width = self.world.get(deck, Body).width
        for count in range(min(wanted, int(width // (self.size.width + GAP))), 1, -1):
            row = [Start(deck=deck, inset=width * (n + 0.5) / count) for n in range(count)]
            if all(self._is_safe(self.box_at(it), self.world.get(deck, Body)) for it in row):
                return row
        middle = Start(deck=deck)
        return [middle] if fits or self._is_clear(self.box_at(middle)) else []

    def other_pads(self, home: Entity) -> Iterator[Start]:
        """Those that do nothing, and that no wall or door parts from this one; nearest first."""
        world = self.world
        doors = {
            it: box for kind in world.kinds("bars") for it, (box, _) in world.query(Body, kind)
        }
        rooms, here = Rooms(world, doors), self.box_at(Start(deck=home))
        pads = sorted(world.query(Body, Deck), key=lambda it: dist(centre(it[1][0]), centre(here)))
        for pad, (body, deck) in pads:
            box = self.box_at(Start(deck=pad))
            is_plain = deck.number and set(map(type, world.parts(pad))) <= PLAIN_PAD
            is_joined = rooms.at(_grown(box, -BAND / 2)) & rooms.at(_grown(here, -BAND / 2))
            if is_plain and is_joined and self._is_safe(box, body):
                yield Start(deck=pad)

    def in_the_air(self, home: Entity) -> Iterator[Start]:
        """Places that a cab could fly to from a deck: the roomiest, and of those the nearest."""
        x, y = centre(self.box_at(Start(deck=home)))
        first = x, y - 2
        seen, ahead, reached = {first}, deque([first]), []
        while ahead and len(seen) < MOST_PLACES:
            x, y = ahead.popleft()
            start = Start(deck=home, hover=(x, y))
            if self._is_clear(box := self.box_at(start)) or (x, y) == first:
                reached.append(start)
                if self._is_safe(_grown(box, ELBOW_ROOMS[0])):
                    yield start
                around = (x - STRIDE, y), (x + STRIDE, y), (x, y - STRIDE), (x, y + STRIDE)
                ahead += [it for it in around if it not in seen]
                seen.update(around)
        for room in ELBOW_ROOMS[1:]:
            yield from (it for it in reached if self._is_safe(_grown(self.box_at(it), room)))

    def _is_clear(self, box: Body) -> bool:
        across = box.x >= 0 and box.x + box.width <= self.right
        inside = across and box.y >= CEILING and box.y + box.height <= self.bottom
        return inside and not touches(box, Mask(), self.walls)

    def _is_safe(self, box: Body, deck: Body | None = None) -> bool:
        near = (reach for body, reach in self.shunned if body is not deck)
        return self._is_clear(box) and not any(overlap(box, reach) for reach in near)


def _reach_of(parts: Sequence[Component]) -> tuple[Body, Body] | None:
    """A thing's Body, and a box round all its way, if a waiting cab had better not be in that."""
    kinds = set(map(type, parts))
    body = next((it for it in parts if isinstance(it, Body)), None)
    matters = has_role(kinds, "harms", "touched", "repels", "senses") or kinds & {Deck, Scenery}
    if body is None or not (matters or linked(parts, "leads_to")):
        return None
    stops = [(0.0, 0.0), *(offset for *_, offset in marked(parts, "offset"))]
    stops += [stop[:2] for *_, path in marked(parts, "path") for stop in path]
    xs, ys = zip(*stops, strict=True)
    width, height = body.width + max(xs) - min(xs), body.height + max(ys) - min(ys)
    return body, Body(x=body.x + min(xs), y=body.y + min(ys), width=width, height=height)


def _grown(box: Body, by: float) -> Body:
    width, height = box.width + 2 * by, box.height + 2 * by
    return replace(box, x=box.x - by, y=box.y - by, width=width, height=height)
