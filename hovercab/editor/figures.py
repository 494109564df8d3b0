"""Where a line's thing is, and where it goes. One with a mistake has a place too, if it can."""

from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from components.flight import Body
from components.places import Deck
from components.shapes import Box, Capsule, Outline, Oval, Point, Polygon
from components.units import CEILING, DECK_THICKNESS, TOP, nearest
from hovercab.art.edges import Edges, around
from hovercab.art.interface.editor.pieces import deco_edges
from hovercab.editor.text.items import ACROSS, DOWN, Item, item_of
from hovercab.editor.text.spawns import Property, blueprint_of, properties_of
from hovercab.loading.library import Library
from hovercab.loading.shifts.things import BEAM_THICKNESS
from systems.shared.raster import extent, rasterize

GRID = 5
UNKNOWN_SIZE = 16.0  # of a blueprint that has none, or is not there
SEA_BAND = 6.0


class Figure(NamedTuple):
    """The place and the shape of one line's thing."""

    item: Item
    outline: Outline
    box: Edges
    ways: tuple[tuple[Point, ...], ...] = ()  # the stops of each, from where it is put
    regions: tuple[Edges, ...] = ()
    number: float | None = None  # of a pad
    is_zone: bool = False  # which the game does not draw
    aims: tuple[Point, ...] = ()  # the arrows of its speeds and pushes

    @property
    def middle(self) -> Point:
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2

    def is_at(self, point: Point, reach: float) -> bool:
        (x, y), (left, top, right, bottom) = point, self.box
        if not (left - reach <= x <= right + reach and top - reach <= y <= bottom + reach):
            return False
        r = ceil(reach)
        return isinstance(self.outline, Box) or bool(
            rasterize([self.outline], nearest(x) - r, nearest(y) - r, 2 * r + 1, 2 * r + 1).any()
        )


@lru_cache(2**15)
def figure_of(line: str, library: Library, field_width: float) -> Figure | None:
    item = item_of(line)
    pairs = zip(item.slots, item.numbers, strict=False)
    places = (*ACROSS, *DOWN, "W", "H", "WIDTH", "DX", "DY")
    if not item.slots or any(slot.name in places and number is None for slot, number in pairs):
        return None
    if item.keyword == "spawn":
        return _spawned(item, library)
    if (outline := _outline(item, field_width)) is None:
        return None
    ways: tuple[tuple[Point, ...], ...] = ()
    match item.keyword, item.all("Y", "Y2", "DX", "DY"):
        case "lift", [y, other_y]:
            ways = (((0, other_y - y),),)
        case "mover", [_, dx, dy]:
            ways = (((dx, dy),),)
    return Figure(item, outline, extent(outline), ways, number=next(iter(item.all("N")), None))


def corners_of(item: Item) -> list[Point]:
    return list(zip(item.all(*ACROSS), item.all(*DOWN), strict=True))


def box_between(a: Point, b: Point) -> Edges:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])


def shifted(box: Edges, dx: float, dy: float) -> Edges:
    return box[0] + dx, box[1] + dy, box[2] + dx, box[3] + dy


def _outline(item: Item, field_width: float) -> Outline | None:
    match item.keyword, item.all("X", "Y", "W", "H", "WIDTH", "FROM", "TO"):
        case "poly", _:
            return Polygon(corners=tuple(corners_of(item)))
        case "beam", _:
            start, end = corners_of(item)
            return Capsule(start=start, end=end, radius=BEAM_THICKNESS / 2)
        case "oval", [x, y, w, h] if min(w, h) > 0:
            return Oval(x=x, y=y, width=w, height=h)
        case "deco", [x, y]:
            return _box(shifted(deco_edges(item.look), x, y))
        case "gate", [left, right]:
            return _box(box_between((left, TOP), (right, CEILING)))
        case "sea", [y]:
            return Box(x=0, y=y, width=field_width, height=SEA_BAND)
        case _, [x, y, w, h]:
            return _box(box_between((x, y), (x + w, y + h)))
        case _, [x, y, width]:
            return _box(box_between((x, y), (x + width, y + DECK_THICKNESS)))
    return None


def _spawned(item: Item, library: Library) -> Figure:
    x, y = item.all("X", "Y")
    blueprint = blueprint_of(item.line, library)
    body = blueprint.get(Body) if blueprint else Body()
    box: Edges = 0, 0, body.width or UNKNOWN_SIZE, body.height or UNKNOWN_SIZE
    if blueprint and blueprint.shapes and not (body.width and body.height):  # only to look at
        box = around([extent(shape.outline) for shape in blueprint.shapes])
    box = shifted(box, x, y)
    deck = blueprint.find(Deck) if blueprint else None
    having = partial(properties_of, item, library)
    paths = [it.value for it in having("path", "places") if it.value]
    regions = (it.value for it in having("area") if it.value)
    return Figure(
        item,
        _box(box),
        box,
        ways=(*((reach_of(it),) for it in having("offset")), *paths),
        regions=tuple((left, top, left + w, top + h) for left, top, w, h in regions),
        number=deck.number if deck else None,
        is_zone=bool(blueprint and blueprint.named_with("senses")),
        aims=tuple(filter(any, map(reach_of, having("speed", "push")))),
    )


def reach_of(prop: Property) -> Point:
    """How far an offset goes; or a speed in half a second, or a push in one."""
    (x, y), scale = prop.pair, scale_of(prop)
    return x.value * scale, y.value * scale


def scale_of(prop: Property) -> float:
    return 1.0 if prop.means("offset") else 0.5


def _box(edges: Edges) -> Box:
    left, top, right, bottom = edges
    return Box(x=left, y=top, width=right - left, height=bottom - top)
