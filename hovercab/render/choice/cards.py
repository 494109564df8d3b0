"""One rider's card: where to, for how much, how patient, and of what kind."""

from collections.abc import Iterable, Sequence
from math import inf

from msgspec import field

from components.base import Component, Effect, Entity
from components.declarations import declared
from components.flight import Body
from components.places import Deck
from components.riders import Rider, Riding
from components.shapes import Point
from components.traits import Delicate, Fragile, Heavy, Hurried, Party, Queasy
from components.units import nearest
from hovercab.art.edges import Edges
from hovercab.art.interface import fares
from hovercab.art.interface.fares import HEIGHT, PLAIN_WIDTH, SIGN_WIDTH, TEXT_WIDTH, TEXT_X, Sign
from hovercab.art.interface.panels import gauge
from hovercab.art.lettering import LEFT, label
from hovercab.art.pen import Colour
from hovercab.art.style import AMBER, CYAN, GREEN, PALE, RED, YELLOW
from hovercab.render.canvas import Canvas
from hovercab.render.changing_text import put_figures
from hovercab.render.context import FrameContext
from systems.shared.amounts import clamp
from systems.shared.money import tip_at
from systems.world import World

SIGNS: dict[type[Component], Sign] = {
    Hurried: "bolt",
    Queasy: "sick",
    Heavy: "weight",
    Delicate: "glass",
    Fragile: "glass",
    Party: "people",
}
EMPTY = "#4a5478"
SHORT_PATIENCE, LONG_PATIENCE = 18, 40  # seconds
MOST_KNOWN = 100
BERTH, FAINTEST = 14.0, 0.25  # a card fades as the cab comes this near


class Traits(Effect):
    """On a player: the signs of each rider, by the world's count of changes when they were seen."""

    signs: dict[tuple[Entity, int], tuple[Sign, ...]] = field(default_factory=dict)


def signs_of(world: World, frame: FrameContext, person: Entity) -> tuple[Sign, ...]:
    """A trait with no sign of its own, as a mod's, gets a star."""
    known, key = frame.own(world, Traits).signs, (person, world.changes)
    if key not in known:
        if len(known) > MOST_KNOWN:
            known.clear()
        born_with = {type(part) for part in frame.passenger(world.get(person, Rider)).parts}
        kinds = [type(part) for part in world.parts(person) if not isinstance(part, Rider)]
        traits = [it for it in kinds if it in born_with or declared(it).files == "passengers"]
        known[key] = tuple(sorted({SIGNS.get(kind, "star") for kind in traits}))
    return known[key]


def width_of(signs: Sequence[Sign]) -> float:
    return PLAIN_WIDTH + SIGN_WIDTH * len(signs)


def draw_card(
    world: World, canvas: Canvas, person: Entity, corner: Point, alpha: float = 1.0
) -> None:
    """The money is before the multiplier: of a waiting rider the most, and aboard what is left."""
    (x, y), words = corner, canvas.language
    rider, riding = world.get(person, Rider), world.find(person, Riding)
    signs = signs_of(world, canvas, person)
    pad = None if rider.destination is None else world.get(rider.destination, Deck).number
    canvas.sprite(fares.card(pad, signs, GREEN if riding else YELLOW), x, y, alpha=alpha)

    cents, left = rider.fare + rider.tip + rider.bonus, x + TEXT_X
    if riding:
        tip = tip_at(world.clock.step, rider, riding)
        share = (tip - rider.bonus) / max(rider.tip, 1)
        _meter(canvas, left, y + 15.5, TEXT_WIDTH, share, GREEN if share > 0.4 else AMBER, alpha)
        money = words.money(nearest((rider.fare + tip) * riding.worth))
        put_figures(canvas.target, money, left, y + 6.5, 9, YELLOW, TEXT_WIDTH + 1, alpha)
    else:
        seconds = nearest(rider.patience)
        colour = AMBER if seconds <= SHORT_PATIENCE else GREEN if seconds >= LONG_PATIENCE else PALE
        canvas.sprite(fares.patience(f"{seconds} s", colour), left, y + 15.5, alpha=alpha)
        offer = label(words.money(cents), 9, YELLOW, LEFT, TEXT_WIDTH + 1)
        canvas.sprite(offer, left, y + 6.5, alpha=alpha)
    for index, sign in enumerate(signs):
        if state := _state_of(world, person, sign, riding):
            _meter(canvas, x + PLAIN_WIDTH + SIGN_WIDTH * index - 1, y + 17.5, 14, *state, alpha)


def _meter(
    canvas: Canvas, x: float, y: float, width: float, share: float, colour: Colour, alpha: float
) -> None:
    canvas.sprite(gauge(width, 3, EMPTY), x, y, alpha=alpha)
    canvas.sprite(gauge(width, 3, colour), x, y, wide=clamp(share, 0.0, 1.0), alpha=alpha)


def _state_of(
    world: World, person: Entity, sign: Sign, riding: Riding | None
) -> tuple[float, Colour] | None:
    """The time that is left, how near they are to being sick, or what is left of a parcel."""
    if sign == "bolt" and (hurried := world.find(person, Hurried)):
        left = 1 - hurried.spent / hurried.seconds
        return left, AMBER if left > 0.3 else RED
    if sign == "sick" and riding and (queasy := world.find(person, Queasy)):
        nausea = 1.0 if riding.spoiled else queasy.nausea
        return nausea, AMBER if nausea < 0.6 else RED
    if sign == "glass" and riding:
        broken = riding.spoiled and world.find(person, Fragile)
        return 0.0 if broken else riding.worth, CYAN
    return None


def box_at(corner: Point, width: float) -> Edges:
    return *corner, corner[0] + width, corner[1] + HEIGHT


def clearest(corners: Iterable[Point], width: float, obstacles: Sequence[Edges]) -> Point:
    """The first at which a card covers nothing; else that at which it covers least."""
    best, least = (0.0, 0.0), inf
    for corner in corners:
        a, b, covered = corner[0] - 1, corner[1] - 1, 0.0
        c, d = corner[0] + width + 1, corner[1] + HEIGHT + 1
        for left, top, right, foot in obstacles:
            if left < c and a < right and top < d and b < foot:
                covered += (min(c, right) - max(a, left)) * (min(d, foot) - max(b, top))
        if not covered:
            return corner
        if covered < least:
            best, least = corner, covered
    return best


def box_of(body: Body) -> Edges:
    return body.x, body.y, body.x + body.width, body.y + body.height


def on_screen(frame: FrameContext, edges: Edges) -> Edges:
    return *frame.view.to_screen(*edges[:2]), *frame.view.to_screen(*edges[2:])


def strength(card: Edges, cab: Edges) -> float:
    """A card makes way for the cab, so that no wall behind it comes as a surprise."""
    apart = max(card[0] - cab[2], cab[0] - card[2], card[1] - cab[3], cab[1] - card[3])
    return clamp(apart / BERTH, FAINTEST, 1.0)
