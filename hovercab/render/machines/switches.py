"""Switches and what they open, which wear the same emblem, with the time that is left around it."""

from __future__ import annotations

from math import ceil

from msgspec import field

from components.base import Effect, Entity
from components.flight import Body
from components.machines import Switch
from components.places import Deck
from components.units import STEP, steps
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, box, fill, mix, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.specks import halo
from hovercab.art.style import INK, RED, WHITE, lit
from hovercab.render.canvas import Canvas
from hovercab.render.machines.emblems import all_with, colour_of, emblem
from hovercab.render.system import RenderSystem
from systems.world import World

EMBLEM_WIDTH = 12.0
GLOW_REACH = 48  # of the largest emblem, in a shaken view
APART = 19.0
WIDEST_TREADLE = 1000
DIAL_STEPS = 48
MOST_COUNTDOWNS = 8
COUNTDOWN_SIZE = 56, 28


class SwitchEmblems(Effect):
    """On a player: each switch's emblem, which stays the same all through a flight."""

    numbers: dict[Entity, int] = field(default_factory=dict)


class DrawSwitches(RenderSystem):
    """A switch is its emblem, and on a deck a treadle too. Its doors wear that emblem."""

    serves = Switch
    replaces_box = True
    alike_in_panes = True
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        worn: dict[Entity, list[tuple[Switch, int]]] = {}
        for thing, (body, switch) in world.query(Body, Switch):
            number = _number_of(world, canvas, thing)
            x, y = canvas.middle(body)
            size = max(1.0, min(body.width, body.height) / EMBLEM_WIDTH)
            if world.find(thing, Deck):
                left, top = canvas.place(body)
                width = min(body.width, WIDEST_TREADLE)
                picture = treadle(width, colour_of(number), switch.on)
                canvas.sprite(picture, left, top, wide=body.width / width)
                y, size = top + EMBLEM_WIDTH - 2, 1.0
            if canvas.view.shows(x, y, margin=GLOW_REACH):
                _draw_emblem(world, canvas, switch, number, x, y, min(size, 2.5))
            for door in set(switch.doors):
                worn.setdefault(door, []).append((switch, number))

        for door, emblems in sorted(worn.items()):
            if wearer := world.find(door, Body):
                for place, (switch, number) in enumerate(emblems):
                    x, y = canvas.middle(wearer)
                    along = APART * (place - (len(emblems) - 1) / 2)
                    x, y = (x, y + along) if wearer.height > wearer.width else (x + along, y)
                    if canvas.view.shows(x, y, margin=GLOW_REACH):
                        _draw_emblem(world, canvas, switch, number, x, y)


class DrawCountdowns(RenderSystem):
    """The seconds that each switch has left, since it and its doors may be out of sight."""

    serves = Switch

    def draw(self, world: World, canvas: Canvas) -> None:
        running = [(thing, it) for thing, (it,) in world.query(Switch) if it.on and it.seconds]
        for thing, switch in running[:MOST_COUNTDOWNS]:
            x, y = (edge + 14 for edge in canvas.hud_place(*COUNTDOWN_SIZE))
            _draw_emblem(world, canvas, switch, _number_of(world, canvas, thing), x, y, 1.3)
            left = ceil((switch.until - world.clock.step) * STEP)
            canvas.text(left, x + 25, y, 15, WHITE if left > 3 else RED)


def _number_of(world: World, canvas: Canvas, switch: Entity) -> int:
    numbers = canvas.own(world, SwitchEmblems).numbers
    if switch not in numbers:
        for thing in all_with(world, Switch):
            numbers.setdefault(thing, len(numbers))
    return numbers[switch]


def _draw_emblem(
    world: World,
    canvas: Canvas,
    switch: Switch,
    number: int,
    x: float,
    y: float,
    size: float = 1,
) -> None:
    glow = halo(colour_of(number), 14)
    canvas.sprite(glow, x, y, wide=size, tall=size, alpha=0.9 if switch.on else 0.3)
    if switch.on and switch.seconds:
        left = (switch.until - world.clock.step) / max(1, steps(switch.seconds))
        canvas.sprite(dial(ceil(left * DIAL_STEPS)), x, y, wide=size, tall=size)
    canvas.sprite(emblem(number, switch.on), x, y, wide=size, tall=size)


@sprite
def dial(paper: skia.Canvas, left: int) -> Edges:
    """The time that is left, in steps of a whole turn, as a ring around an emblem."""
    paper.drawCircle(0, 0, 7.4, stroke(INK, 3.2, 0.85))
    pen = stroke(WHITE if left > DIAL_STEPS / 4 else RED, 1.8)
    paper.drawArc(skia.Rect(-7.4, -7.4, 7.4, 7.4), -90, 360 * left / DIAL_STEPS, False, pen)
    return -10, -10, 10, 10


@sprite
def treadle(paper: skia.Canvas, width: float, colour: Colour, on: bool) -> Edges:
    """The top of a deck that is a switch, from its corner."""
    paper.drawPath(box(0, 0, width, 5), fill(INK))
    plate = box(3.6, 0.4, width - 7.2, 3.8, 1)
    paper.drawPath(plate, lit(plate, mix(colour, WHITE, 0.45) if on else colour))
    for x in range(8, int(width) - 6, 7):
        mark = skia.Path().moveTo(x - 1.6, 1.5).lineTo(x, 3).lineTo(x + 1.6, 1.5)
        paper.drawPath(mark, stroke(INK, 0.7, 0.6))
    for end in (0.4, width - 3.2):
        paper.drawPath(box(end, 0.4, 2.8, 4.2, 0.6), fill("#aab3c4"))
    return 0, 0, width, 5
