"""Fields: a tint over the region, its darts, and what blows or pulls."""

from math import atan2

import skia

from components.flight import Body
from components.machines import Field
from components.units import STEP, steps
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour
from hovercab.art.sprite import Sprite, sprite
from hovercab.art.sprites.parts import air
from hovercab.render.context import FrameContext
from hovercab.render.parts.darts import Swarm, draw_darts
from hovercab.render.target import SpriteTarget
from systems.machines.push_by_fields import steps_until_on

WIND_DARTS = 1.3  # larger, since a balloon has nothing else to steer by
STIRRING_STEPS = steps(0.9)  # it shows before it blows
TINTS = 8  # so many strengths of a tint are baked, as it stirs
LARGEST_SOURCE = 400


def draw_fields(screen: SpriteTarget, now: FrameContext) -> None:
    swarms, sources = [], []
    for _, (box, field) in now.world.query(Body, Field):
        x, y = now.place(box)
        if not (box.width and box.height and now.view.shows(x, y, box.width, box.height, 20)):
            continue
        wait = steps_until_on(now.world.clock.step, field)
        power = 0.5 * max(0.0, 1 - wait / STIRRING_STEPS) if wait else 1.0
        if _is_wind(field):  # layers fill the sky, and would tint all of it
            _draw_banks(screen, now, box, field)
        else:
            _draw_tint(screen, now, box, field, power)
        if power:
            push = (field.dx, field.dy, field.pull, field.fade)
            size = WIND_DARTS if _is_wind(field) else 1
            swarms.append((Swarm(box.width, box.height, push, _colour(field), size), x, y, power))
        sources.append((box, field, power > 0))
    draw_darts(screen, now, swarms)
    for box, field, turning in sources:
        _draw_source(screen, now, box, field, turning)


def _colour(field: Field) -> Colour:
    if field.pull:
        return "#e0b8ff"
    if abs(field.dy) > abs(field.dx):
        return "#ffe3b0" if field.dy < 0 else "#b8c8ff"
    return "#ffb347" if field.dx > 0 else "#45c8ff"


def _is_wind(field: Field) -> bool:
    return abs(field.dx) > abs(field.dy)


def _draw_banks(screen: SpriteTarget, now: FrameContext, box: Body, field: Field) -> None:
    """Its top and bottom, so that one layer is told from the next."""
    (x, y), line = now.place(box), air.bank(_colour(field))
    for side in (0, 1):
        screen.put(line, x, y + side * box.height, wide=box.width / air.WASH)


def _draw_tint(
    screen: SpriteTarget, now: FrameContext, box: Body, field: Field, power: float
) -> None:
    oval = bool(field.pull) and not (field.dx or field.dy)
    alpha = (0.05 + 0.08 * round(power * TINTS) / TINTS) * (1.5 if oval else 1)
    tint = air.wash(_colour(field), True) if oval else air.breath(_colour(field))
    wide, tall = box.width / air.WASH, box.height / air.WASH
    screen.put(_faded(tint, alpha), *now.place(box), wide=wide, tall=tall)


@sprite
def _faded(canvas: skia.Canvas, picture: Sprite, alpha: float) -> Edges:
    """A large sprite is drawn much more quickly if it needs no alpha of its own."""
    canvas.drawPicture(picture.picture, None, skia.Paint(Alphaf=alpha))
    return picture.edges


def _draw_source(
    screen: SpriteTarget, now: FrameContext, box: Body, field: Field, turning: bool
) -> None:
    x, y = now.middle(box)
    if field.source == "magnet":
        screen.put(air.magnet(), x, y)
    elif field.source != "none":
        if abs(field.dy) > abs(field.dx):
            angle, span = atan2(field.dy, 0), box.width
            y -= box.height / 2 if field.dy > 0 else -box.height / 2
        else:
            angle, span = atan2(0, field.dx), box.height
            x -= box.width / 2 if field.dx >= 0 else -box.width / 2
        frame = int(now.seconds / STEP / 3) % air.FAN_FRAMES if turning else 0
        drawn = min(span, LARGEST_SOURCE)
        picture = air.fan(drawn, frame) if field.source == "fan" else air.vent(drawn)
        screen.put(picture, x, y, angle=angle, tall=span / drawn)
