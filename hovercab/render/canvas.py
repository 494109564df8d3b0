"""What a render system draws on."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import atan2, dist
from typing import TypeAlias

from components.base import Entity
from components.flight import Body
from components.looks import Look
from components.shapes import Outline, Point, Shape
from components.units import CEILING, SCREEN_HEIGHT
from hovercab.art.edges import Edges
from hovercab.art.lettering import CENTRE, label
from hovercab.art.pen import Colour
from hovercab.art.sprite import Sprite
from hovercab.art.sprites import crafts, shapes
from hovercab.art.sprites.specks import halo
from hovercab.art.style import WHITE
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget
from systems.world import World

Painter: TypeAlias = Callable[[World, "Canvas", Entity, Body, Look], None]

DOT_PITCH = 9.0
HUD_CORNER = 6.0, CEILING + 4.0
HUD_BOTTOM = SCREEN_HEIGHT - 36.0  # lessons and the replay's bar are below
HUD_GAP = 6.0  # between two columns


@dataclass(slots=True)
class Appearance:
    """How a thing is drawn in one frame. A part's system changes it, and `DrawThings` obeys."""

    figure: Painter | None = None  # draws it, in place of its shapes or its box
    boxed: bool = True  # with no shapes it is a striped box, even if a touch does nothing
    legs: Painter | None = None  # draws them, in place of its Gear's
    fittings: tuple[Sprite, ...] = ()  # over its shapes, from its corner
    livery: Colour | None = None  # a craft's, in place of its taxi yellow
    alpha: float = 1.0  # of a craft
    angle: float = 0.0  # by which it leans
    lean: Callable[[Point], Point] | None = None  # where that takes a point of it
    lit: bool = True  # if it is Scenery, it has a lit rim
    thorns: float = 1.0  # how strong they are, if it harms
    safe_on_top: bool = False  # it harms only from the sides and below
    shows_way: bool = True  # if it follows a path, that is drawn
    topples: bool = False  # it cannot land as it is


class Canvas(FrameContext):
    """One picture in the making. Places are the field's; in the HUD's layers, the screen's."""

    def __init__(self, frame: FrameContext, target: SpriteTarget) -> None:
        vars(self).update(vars(frame))
        self.target, self.settings = target, target.settings
        self.sprite = target.put  # (picture, x, y, *, angle, wide, tall, alpha)
        self.appearances: dict[Entity, Appearance] = {}
        self._hud_x, self._hud_y = HUD_CORNER
        self._hud_width = 0.0
        self.hud_boxes: list[Edges] = []  # what is taken of the screen so far

    def picture(self, *parts: Shape) -> Sprite:
        """A sprite of shapes, lit and outlined as a blueprint's are."""
        return crafts.hull(parts, self.theme)

    def shape(
        self,
        outline: Outline,
        colour: Colour,
        x: float = 0.0,
        y: float = 0.0,
        *,
        line: float = 0.0,
        angle: float = 0.0,
        alpha: float = 1.0,
    ) -> None:
        """An outline, counted from a point: filled, or drawn with a `line` of that thickness."""
        self.sprite(shapes.shape(outline, _checked(colour), line), x, y, angle=angle, alpha=alpha)

    def line(
        self, points: Iterable[Point], colour: Colour, thickness: float = 1.0, alpha: float = 1.0
    ) -> None:
        piece = shapes.line(_checked(colour), thickness)
        for (x1, y1), (x2, y2) in pairwise(points):
            length = dist((x1, y1), (x2, y2)) + 0.4  # or a bend would show a gap
            angle = atan2(y2 - y1, x2 - x1)
            self.sprite(piece, x1, y1, angle=angle, wide=length / shapes.LINE_LENGTH, alpha=alpha)

    def dots(self, start: Point, end: Point, colour: Colour, alpha: float = 1.0) -> None:
        """A dotted line in the field."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        if self.view.shows(min(x, end[0]), min(y, end[1]), abs(dx), abs(dy)):
            dot = shapes.dot(_checked(colour))
            count = int(dist(start, end) / DOT_PITCH) + 1
            for number in range(count + 1):
                self.sprite(dot, x + dx * number / count, y + dy * number / count, alpha=alpha)

    def text(
        self,
        text: object,
        x: float,
        y: float,
        size: float = 10.0,
        colour: Colour = WHITE,
        *,
        align: float = CENTRE,
        alpha: float = 1.0,
    ) -> None:
        """One line, with its middle at y. `align` is 0 for its left end at x, and 1 its right."""
        picture = label(str(text), size, _checked(colour), align, outlined=True)
        self.sprite(picture, x, y, alpha=alpha)

    def hud_place(self, width: float, height: float) -> Point:
        """The top left corner of a box on the screen that no other system gets in this frame."""
        if self._hud_y + height > HUD_BOTTOM and self._hud_width:
            self._hud_x += self._hud_width + HUD_GAP
            self._hud_y, self._hud_width = HUD_CORNER[1], 0.0
        corner = self._hud_x, self._hud_y
        self.hud_boxes.append((*corner, corner[0] + width, corner[1] + height))
        self._hud_y += height
        self._hud_width = max(self._hud_width, width)
        return corner

    def appearance(self, thing: Entity) -> Appearance:
        """To be changed in `prepare`."""
        return self.appearances.get(thing) or self.appearances.setdefault(thing, Appearance())

    def blink(self, rate: float = 3.0) -> bool:
        """Whether a blinking thing is lit. For those who want no flashes, it always is."""
        return self.target.blink(self.seconds, rate)


def glow(colour: Colour, radius: float) -> Sprite:
    """A sprite of light, which thins out from its middle."""
    return halo(_checked(colour), float(radius))


@lru_cache(maxsize=256)
def _checked(colour: Colour) -> Colour:
    if not re.fullmatch("#[0-9a-fA-F]{6}", str(colour)):
        raise ValueError(f'{colour!r} is no colour: write one as "#rrggbb", such as "#ffcc00"')
    return colour
