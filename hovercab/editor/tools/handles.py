"""The points by which one thing is reshaped."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from components.shapes import Point
from components.units import NARROWEST_PAD
from hovercab.art.edges import Edges
from hovercab.editor.figures import Figure, corners_of, reach_of, scale_of, shifted
from hovercab.editor.text.items import Item, item_of, numeral
from hovercab.editor.text.spawns import Property, overridden, properties_of, within_bounds, word_for
from hovercab.loading.library import Library
from hovercab.loading.shifts.things import NARROWEST_GATE

Role: TypeAlias = Literal["size", "corner", "more", "way", "aim"]

SMALLEST = 2.0
ROOMY = 40.0  # a shorter side has no handle of its own
FEWEST_CORNERS = 3
NEXT_STOP = 25.0
AIM_STEP = 10  # of a speed or a push that is dragged


class Handle(NamedTuple):
    """A point of a selected thing that can be dragged, and what that does to its line."""

    role: Role
    point: Point
    dragged: Callable[[float, float], str]  # the line, once it has been dragged so far
    without: str | None = None  # the line without this point, if it can be spared
    carries: Edges | None = None  # what snaps, if that is more than the point


@lru_cache(1)  # the selection's are asked for in every frame
def handles_of(figure: Figure, library: Library) -> Sequence[Handle]:
    item = figure.item
    match item.keyword:
        case "poly":
            return [*_of_polygon(item)]
        case "beam":
            ends = enumerate(corners_of(item))
            return [Handle("corner", at, partial(_corner_moved, item, 2 * n)) for n, at in ends]
        case "gate":
            return _sizes(figure.box, partial(_gate, item), NARROWEST_GATE, None)
        case "spawn":
            return [*_of_spawn(figure, properties_of(item, library))]
    handles = [_way(figure, stops[0], partial(_sent, item)) for stops in figure.ways]
    if item.all("WIDTH"):
        handles += _sizes(figure.box, partial(_boxed, item), NARROWEST_PAD, None)
    elif item.all("W"):
        handles += _sizes(figure.box, partial(_boxed, item), SMALLEST, SMALLEST)
    return handles


def _sizes(
    box: Edges, write: Callable[[Edges], str], narrowest: float, lowest: float | None
) -> list[Handle]:
    """At the corners and the sides of a box; or with no `lowest`, at its two ends."""
    left, top, right, bottom = box

    def resized(across: int, down: int, dx: float, dy: float) -> str:
        return write(
            (
                min(left + dx, right - narrowest) if across < 0 else left,
                min(top + dy, bottom - (lowest or 0)) if down < 0 else top,
                max(right + dx, left + narrowest) if across > 0 else right,
                max(bottom + dy, top + (lowest or 0)) if down > 0 else bottom,
            )
        )

    xs = (left, (left + right) / 2, right)
    ys = (top, (top + bottom) / 2, bottom)
    return [
        Handle("size", (xs[across + 1], ys[down + 1]), partial(resized, across, down))
        for across, down in product((-1, 0, 1), (-1, 0, 1) if lowest else (0,))
        if across or down
        if not lowest or (across and down) or (bottom - top if across else right - left) >= ROOMY
    ]


def _boxed(item: Item, box: Edges) -> str:
    x, y, right, bottom = box
    return item.with_values(X=x, Y=y, W=right - x, WIDTH=right - x, H=bottom - y)


def _gate(item: Item, box: Edges) -> str:
    return item.with_values(FROM=box[0], TO=box[2])


def _way(
    figure: Figure, stop: Point, write: Callable[[Point], str], without: str | None = None
) -> Handle:
    def dragged(dx: float, dy: float) -> str:
        return write((stop[0] + dx, stop[1] + dy))

    x, y = figure.middle
    return Handle("way", (x + stop[0], y + stop[1]), dragged, without, shifted(figure.box, *stop))


def _sent(item: Item, stop: Point) -> str:
    return item.with_values(DX=stop[0], DY=stop[1], Y2=item.all("Y")[0] + stop[1])


def _of_polygon(item: Item) -> Iterator[Handle]:
    corners, words = corners_of(item), item.words
    for number, (x, y) in enumerate(corners):
        at, spare = 1 + 2 * number, len(corners) > FEWEST_CORNERS
        fewer = item.with_words((*words[:at], *words[at + 2 :])) if spare else None
        yield Handle("corner", (x, y), partial(_corner_moved, item, at), fewer)
    for number, (a, b) in enumerate(zip(corners, (*corners[1:], corners[0]), strict=True)):
        middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        yield Handle("more", middle, partial(_corner_added, item, 3 + 2 * number, middle))


def _corner_moved(item: Item, at: int, dx: float, dy: float) -> str:
    x, y = (number or 0 for number in item.numbers[at : at + 2])
    return item.with_numbers({at: x + dx, at + 1: y + dy})


def _corner_added(item: Item, at: int, point: Point, dx: float, dy: float) -> str:
    new = numeral(point[0] + dx), numeral(point[1] + dy)
    return item.with_words((*item.words[:at], *new, *item.words[at:]))


def _of_spawn(figure: Figure, props: Sequence[Property]) -> Iterator[Handle]:
    item = figure.item
    values = {prop.name: prop.value for prop in props}

    def setting(item: Item, names: Sequence[str], new: Sequence[float]) -> str:
        changed = zip(names, new, strict=True)
        return overridden(item, **{name: numeral(v) for name, v in changed if v != values[name]})

    def sized(box: Edges) -> str:
        moved = item_of(item.with_values(X=box[0], Y=box[1]))
        return setting(moved, ("Body.width", "Body.height"), (box[2] - box[0], box[3] - box[1]))

    def pointing(prop: Property, to: Point) -> str:
        if to == reach_of(prop):  # rounding would change it
            return item.line
        new = [far / scale_of(prop) for far in to]
        if not prop.means("offset"):
            new = [round(value / AIM_STEP) * AIM_STEP for value in new]
        new = [within_bounds(v, it.types[0]) for it, v in zip(prop.pair, new, strict=True)]
        return setting(item, [it.name for it in prop.pair], new)

    for prop in props:
        if prop.means("offset"):
            yield _way(figure, reach_of(prop), partial(pointing, prop))
        elif prop.means("speed", "push") and any(reach_of(prop)):
            yield _way(figure, reach_of(prop), partial(pointing, prop))._replace(role="aim")
        elif prop.means("path", "places"):
            yield from _of_path(figure, prop)
        elif prop.means("area") and prop.value:
            x, y, w, h = prop.value
            box = x, y, x + w, y + h
            yield from _sizes(box, partial(_region, item, prop), SMALLEST, SMALLEST)
    if values.get("Body.width") and values.get("Body.height"):
        is_deck = "Deck.number" in values
        least = (NARROWEST_PAD, None) if is_deck else (SMALLEST, SMALLEST)
        yield from _sizes(figure.box, sized, *least)


def _of_path(figure: Figure, prop: Property) -> Iterator[Handle]:
    stops = tuple(prop.value or ())

    def replacing(index: int, *new: Point) -> str:
        path = (*stops[:index], *new, *stops[index + 1 :])
        return overridden(figure.item, **{prop.name: word_for(path)})

    for index, stop in enumerate(stops):
        yield _way(figure, stop, partial(replacing, index), replacing(index) if stops[1:] else None)
    x, y = stops[-1] if stops else (0, 0)
    beyond = x + NEXT_STOP, y - NEXT_STOP
    yield _way(figure, beyond, partial(replacing, len(stops)))._replace(role="more")


def _region(item: Item, prop: Property, box: Edges) -> str:
    x, y, right, bottom = box
    return overridden(item, **{prop.name: word_for((x, y, right - x, bottom - y))})
