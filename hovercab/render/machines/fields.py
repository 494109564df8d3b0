"""Fields: a tint over the region, its darts, what blows or pulls, and its draught."""

from __future__ import annotations

from math import atan2, cos, hypot, sin, tau

from components.flight import Body
from components.machines import Field, Stopped
from components.units import STEP, steps
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, blurred, box, clipped, fill, gradient, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.shapes import WASH, faded, wash
from hovercab.art.style import INK, RED, YELLOW, inked, stripes
from hovercab.render.canvas import Canvas
from hovercab.render.machines.darts import Swarm, draw_darts
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from systems.machines.push_by_fields import push_at
from systems.shared.boxes import centre, holds
from systems.shared.cycles import steps_until_on
from systems.world import World

WIND_DARTS = 1.3  # larger, since a balloon has nothing else to steer by
STIRRING_STEPS = steps(0.9)  # it shows before it blows
TINTS = 8  # so many strengths of a tint are baked, as it stirs
LARGEST_SOURCE = 400
FEATHER = 8.0
FAN_FRAMES = 6
FULL_PUSH = 150.0  # at which it is loudest


class DrawFields(RenderSystem):
    """A field shows where it pushes, which way and how hard. It stirs just before it starts."""

    serves = Field
    replaces_box = True
    alike_in_panes = True
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        swarms, sources = [], []
        for thing, (region, field) in world.query(Body, Field):
            x, y = canvas.place(region)
            if not (
                region.width
                and region.height
                and canvas.view.shows(x, y, region.width, region.height, 20)
            ):
                continue
            wait = steps_until_on(world.clock.step, field)
            power = 0.5 * max(0.0, 1 - wait / STIRRING_STEPS) if wait else 1.0
            power *= not world.find(thing, Stopped)
            if _is_wind(field):  # layers fill the sky, and would tint all of it
                _draw_banks(canvas, region, field)
            else:
                _draw_tint(canvas, region, field, power)
            if power:
                push = (field.dx, field.dy, field.pull, field.fade)
                size = WIND_DARTS if _is_wind(field) else 1
                swarms.append(
                    (Swarm(region.width, region.height, push, _colour(field), size), x, y, power)
                )
            sources.append((region, field, power > 0))
        draw_darts(world, canvas, swarms)
        for region, field, turning in sources:
            _draw_source(canvas, region, field, turning)


class HumFields(SoundSystem):
    """A draught is heard in a field, as loud as it pushes the player's craft."""

    serves = Field

    def sound(self, world: World, mixer: Mixer) -> None:
        x, y = centre(mixer.listener)
        for _, (region, field) in world.query(Body, Field, without=Stopped):
            if holds(region, x, y) and not steps_until_on(world.clock.step, field):
                push = hypot(*push_at(x - region.x, y - region.y, region, field))
                mixer.hum(mixer.effects.parts["field"], push / FULL_PUSH)


def _colour(field: Field) -> Colour:
    if field.pull:
        return "#e0b8ff"
    if abs(field.dy) > abs(field.dx):
        return "#ffe3b0" if field.dy < 0 else "#b8c8ff"
    return "#ffb347" if field.dx > 0 else "#45c8ff"


def _is_wind(field: Field) -> bool:
    return abs(field.dx) > abs(field.dy)


def _draw_banks(canvas: Canvas, region: Body, field: Field) -> None:
    """Its top and bottom, so that one layer is told from the next."""
    (x, y), line = canvas.place(region), bank(_colour(field))
    for side in (0, 1):
        canvas.sprite(line, x, y + side * region.height, wide=region.width / WASH)


def _draw_tint(canvas: Canvas, region: Body, field: Field, power: float) -> None:
    oval = bool(field.pull) and not (field.dx or field.dy)
    alpha = (0.05 + 0.08 * round(power * TINTS) / TINTS) * (1.5 if oval else 1)
    tint = wash(_colour(field), True) if oval else breath(_colour(field))
    wide, tall = region.width / WASH, region.height / WASH
    canvas.sprite(faded(tint, alpha), *canvas.place(region), wide=wide, tall=tall)


def _draw_source(canvas: Canvas, region: Body, field: Field, turning: bool) -> None:
    x, y = canvas.middle(region)
    if field.source == "magnet":
        canvas.sprite(magnet(), x, y)
    elif field.source != "none":
        if abs(field.dy) > abs(field.dx):
            angle, span = atan2(field.dy, 0), region.width
            y -= region.height / 2 if field.dy > 0 else -region.height / 2
        else:
            angle, span = atan2(0, field.dx), region.height
            x -= region.width / 2 if field.dx >= 0 else -region.width / 2
        frame = int(canvas.seconds / STEP / 3) % FAN_FRAMES if turning else 0
        drawn = min(span, LARGEST_SOURCE)
        picture = fan(drawn, frame) if field.source == "fan" else vent(drawn)
        canvas.sprite(picture, x, y, angle=angle, tall=span / drawn)


@sprite
def breath(paper: skia.Canvas, colour: Colour) -> Edges:
    """A wash with no edge. It is half as strong where the region ends."""
    paper.drawPath(box(0, 0, WASH, WASH), blurred(fill(colour), FEATHER))
    reach = 1.6 * FEATHER  # further out it cannot be seen, and software GL would still pay for it
    return -reach, -reach, WASH + reach, WASH + reach


@sprite
def bank(paper: skia.Canvas, colour: Colour) -> Edges:
    """A faint line to the right of its origin, to be stretched along a region's edge."""
    stops = (0, colour, 0), (0.1, colour, 0.4), (0.9, colour, 0.4), (1, colour, 0)
    paper.drawPath(box(0, -0.35, WASH, 0.7), gradient((0, 0), (WASH, 0), *stops))
    return 0, -1, WASH, 1


@sprite
def fan(paper: skia.Canvas, span: float, frame: int) -> Edges:
    """Seen from the side. It blows to the right from its origin."""
    half = span / 2
    inked(paper, box(-4, -4, 8, 8, 3), "#8d97ad")
    cage = skia.Path().addOval(skia.Rect(1, -half, 13, half))
    paper.drawPath(cage, fill(INK, 0.55))
    with clipped(paper, cage):
        for blade in range(3):
            turn = tau * (blade + frame / FAN_FRAMES) / 3
            tips = [(7 + 6 * cos(turn + d), half * sin(turn + d)) for d in (-0.4, 0, 0.4)]
            paper.drawPath(polygon([(7, 0), *tips]), fill("#d5e6f7", 0.75 + 0.2 * cos(turn)))
    paper.drawPath(cage, stroke(INK, 2.2))
    paper.drawPath(cage, stroke("#c3cbda", 1.1))
    inked(paper, skia.Path().addOval(skia.Rect(5.5, -2.6, 9.5, 2.6)), YELLOW)
    return -5, -half - 2, 15, half + 2


@sprite
def vent(paper: skia.Canvas, span: float) -> Edges:
    """A grating that blows to the right from its origin."""
    half = span / 2
    paper.drawPath(
        box(0, -half, 24, span), gradient((0, 0), (24, 0), (0, "#ffe3b0", 0.5), (1, "#ffe3b0", 0))
    )
    inked(paper, box(0, -half, 4, span, 1), "#667089")
    for y in range(3, int(span) - 3, 4):
        paper.drawPath(box(1, y - half, 3, 2, 0.5), fill("#ffb35c"))
    for end in (-half, half - 3):
        stripes(paper, box(0, end, 4, 3), YELLOW, INK, 2)
    return -1, -half - 1, 24, half + 1


@sprite
def magnet(paper: skia.Canvas) -> Edges:
    """A horseshoe around its origin."""
    bow = skia.Path().moveTo(-5, 7).lineTo(-5, -1)
    bow.arcTo(skia.Rect(-5, -6, 5, 4), 180, 180, False).lineTo(5, 7)
    pen, iron = stroke(INK, 4.4), skia.Path()
    pen.setStrokeCap(skia.Paint.kButt_Cap)
    pen.getFillPath(bow, iron)
    inked(paper, iron, RED)
    for x in (-7.2, 2.8):
        inked(paper, box(x, 3.6, 4.4, 3.4), "#e3e9f4", 0.3)
    return -9, -10, 9, 9
