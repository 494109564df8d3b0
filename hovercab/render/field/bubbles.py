"""Speech bubbles. They grow from the speaker, stay on the screen, and keep off the cab."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, pi

from components.base import Entity
from components.events import Spoke
from components.flight import Body
from components.riders import Rider, Riding
from components.shapes import Point
from components.states import Standing
from components.units import TOP
from hovercab.art.edges import Edges
from hovercab.art.interface import marks
from hovercab.art.sprite import Sprite
from hovercab.art.style import INK, PAPER
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget
from hovercab.render.view import PLAIN_VIEW, View

SECONDS, GROWING, FADING = 2.2, 0.14, 0.2
GAP = 3.0  # kept around a cab
GLIDE = 14.0  # how quickly a bubble makes way, in 1/s
# From the speaker's head: sideways in half widths, and down in units. The best come first.
SPOTS = [(x, y) for y in (-18, -34, 40, -52) for x in (0, 0.7, -0.7, 1.3, -1.3)]


@dataclass
class Bubble:
    picture: Sprite
    head: Point
    age: float = 0.0
    spot: Point = SPOTS[0]
    offset: Point | None = None  # from the head, on its way to the spot


class Bubbles:
    def __init__(self) -> None:
        self.by_rider: dict[Entity, Bubble] = {}

    def add(self, now: FrameContext, spoke: Spoke) -> None:
        rider = now.world.find(spoke.rider, Rider)
        head = _head(now, spoke.rider)
        if rider and head:
            text = now.passenger(rider).says(spoke.call, spoke.pad, now.language).text
            self.by_rider[spoke.rider] = Bubble(marks.bubble(text), head)

    def advance(self, now: FrameContext, seconds: float, plates: Sequence[Edges]) -> None:
        cab = now.world.get(now.craft, Body)
        box = cab.x - GAP, cab.y - GAP, cab.x + cab.width + GAP, cab.y + cab.height + GAP
        for person, bubble in list(self.by_rider.items()):
            bubble.age += seconds
            head = _head(now, person)
            if bubble.age > SECONDS or head is None:
                del self.by_rider[person]
                continue
            size = bubble.picture.width, bubble.picture.height
            bubble.head = head
            bubble.spot = free_spot(head, size, [box, *plates], bubble.spot, now.view)
            x, y = centre_at(bubble.spot, head, size, now.view)
            dx, dy = x - head[0], y - head[1]
            was_x, was_y = bubble.offset or (dx, dy)
            share = min(1.0, GLIDE * seconds)
            bubble.offset = was_x + (dx - was_x) * share, was_y + (dy - was_y) * share

    def draw(self, screen: SpriteTarget, view: View) -> None:
        """Call it before the cab is drawn: then not even a bubble that is making way hides it."""
        for bubble in self.by_rider.values():
            grown = 1 - (1 - min(1.0, bubble.age / GROWING)) ** 2
            size = grown * min(1.0, (SECONDS - bubble.age) / FADING)
            head_x, head_y = bubble.head
            dx, dy = bubble.offset or (0, 0)
            picture = bubble.picture
            x, y = head_x + dx * size, head_y + dy * size
            x, y = _on_screen(x, y, picture.width * size, picture.height * size, view)
            reach = max(0.0, picture.width / 2 - 11) * size
            root_x = min(max(head_x, x - reach), x + reach)
            root_y = y + (4.5 if dy < 0 else -4.5) * size
            angle = atan2(head_y - root_y, (head_x - root_x) / 2) - pi / 2
            screen.put(
                marks.tail(INK, 4.4), root_x, root_y, angle=angle, wide=size, tall=1.2 * size
            )
            screen.put(picture, x, y, wide=size, tall=size)
            screen.put(
                marks.tail(PAPER, 3.3), root_x, root_y, angle=angle, wide=size, tall=0.95 * size
            )


def free_spot(
    head: Point, size: Point, obstacles: Sequence[Edges], current: Point, view: View = PLAIN_VIEW
) -> Point:
    """The spot that it has, unless that covers something. The first obstacle matters most."""
    for avoided in (obstacles, obstacles[:1]):
        for spot in (current, *SPOTS):
            x, y = centre_at(spot, head, size, view)
            left, top = x - size[0] / 2, y - size[1] / 2
            right, bottom = left + size[0], top + size[1]
            if not any(a < right and left < c and b < bottom and top < d for a, b, c, d in avoided):
                return spot
    return current


def centre_at(spot: Point, head: Point, size: Point, view: View = PLAIN_VIEW) -> Point:
    return _on_screen(head[0] + spot[0] * size[0] / 2, head[1] + spot[1], *size, view)


def _on_screen(x: float, y: float, width: float, height: float, view: View) -> Point:
    left, top, right, bottom = view.edges
    return (
        min(max(x, left + width / 2), right - width / 2),
        min(max(y, top + TOP + height / 2), bottom - height / 2),
    )


def _head(now: FrameContext, person: Entity) -> Point | None:
    if riding := now.world.find(person, Riding):
        body, above = now.world.get(riding.craft, Body), 1.0
    elif now.world.find(person, Standing):
        body, above = now.world.get(person, Body), 6.0
    else:
        return None
    x, y = now.place(body)
    return x + body.width / 2, y - above
