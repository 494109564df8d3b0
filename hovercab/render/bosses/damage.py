"""A boss that has been hit: it chars, shakes and lists, and at last breaks in two."""

from __future__ import annotations

from math import cos, exp, pi, sin, sqrt, tau
from random import Random

from components.base import Entity
from components.bosses import Boss
from components.declarations import linked
from components.flight import Body
from components.looks import Look
from components.places import Deck, Scenery
from components.units import STEP
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import atop, blurred, clipped, fill, gradient, polygon, radial, stroke
from hovercab.art.sprite import Sprite, sprite
from hovercab.art.sprites import crafts
from hovercab.art.sprites.hazards import mover
from hovercab.art.sprites.specks import halo
from hovercab.art.style import INK, WHITE, YELLOW
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.shaped import draw_legs
from hovercab.render.things.things import is_a_box, look_of, painted_size
from systems.bosses.end_fights import BURST_STEPS, CLOSING_STEPS, burst_at
from systems.shared.boxes import middle
from systems.shared.fights import is_beaten
from systems.spawners.launch import ACROSS
from systems.world import World

BREAKING_SECONDS = 1.2  # after the last hit
LIST = 2.5  # how far its ends dip: no further, for its mask stays level
DANGLE, SAG = 1.0, 0.07  # the angles of the half that is loose, and of the other
FLAMES, PUFFS = 6, 16  # on a wreck
SMARTING_SECONDS = 0.7
BURST_SECONDS = BURST_STEPS * STEP
RAYS = 11
SOOT, EMBER = "#1d1a22", "#ff7a1e"
MOST_SCARS = 26
JAG = 4.0


class DrawDamage(RenderSystem):
    """Each hit makes a boss flash, and leaves it more scorched and more aflame."""

    serves = Boss

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, (boss,) in world.query(Boss):
            appearance = canvas.appearance(thing)
            appearance.lit = appearance.shows_way = False
            if boss.hits and look_of(world, thing).shapes:
                appearance.figure = _draw_battered
            elif boss.hits and is_a_box(world, thing, appearance):
                appearance.figure = _draw_battered
                appearance.thorns *= appearance.safe_on_top  # it still has its stripes

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, boss) in world.query(Body, Boss):
            age = (world.clock.step - boss.since) * STEP
            if boss.hits and boss.fighting and age < SMARTING_SECONDS and canvas.settings.flashes:
                wide, tall, alpha = body.width / 24, body.height / 20, 1 - age / SMARTING_SECONDS
                canvas.sprite(
                    halo(WHITE, 20), *canvas.middle(body), wide=wide, tall=tall, alpha=alpha
                )
            if boss.hits:
                damage = min(1.0, boss.hits / boss.life)
                _draw_smoke(canvas, body, damage)
                _draw_fire(canvas, body, damage)
            if is_beaten(boss) and boss.fighting:
                _draw_undoing(canvas, body, age)


def _draw_battered(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    boss = world.get(thing, Boss)
    damage = min(1.0, boss.hits / boss.life)
    age = (world.clock.step - boss.since) * STEP
    wrecked = is_beaten(boss) and age > BREAKING_SECONDS
    # Its eyes, lamps and markings go with the rest.
    shapes = tuple(shape for shape in look.shapes if shape.solid) if wrecked else look.shapes
    whole = (
        crafts.hull(shapes, canvas.theme)
        if shapes
        else mover(look.name, *painted_size(body), canvas.theme)
    )
    picture = scorched(whole, damage)
    x, y = canvas.place(body)
    if not wrecked:
        draw_legs(world, canvas, thing, body, look)
    if wrecked and not world.find(thing, Scenery):  # what is still solid keeps its outline
        _draw_halves(world, canvas, thing, body, picture, age - BREAKING_SECONDS)
    else:
        shudder = canvas.settings.shake * (not wrecked) * (0.8 * damage + 3 * exp(-3 * age))
        dip = LIST * damage * (0.7 + 0.3 * sin(canvas.seconds * 2.3))
        side = -1 if body.faces_left else 1
        x += body.width * body.faces_left + shudder * sin(canvas.seconds * 57)
        angle = side * 2 * dip / max(body.width, 60)
        canvas.sprite(
            picture, x, y - dip + shudder * sin(canvas.seconds * 43) / 2, angle=angle, wide=side
        )


def _draw_halves(
    world: World, canvas: Canvas, thing: Entity, body: Body, picture: Sprite, age: float
) -> None:
    """They hang together at its middle. One that carries a deck stays under it."""
    (x, y), side = canvas.middle(body), -1 if body.faces_left else 1
    load = sum(
        middle(deck) - middle(body)
        for it, (deck, _) in world.query(Body, Deck)
        if thing in linked(world.parts(it), "carried_by")
    )
    fallen = 1 - exp(-1.8 * age) * cos(5 * age)
    for right_half in (False, True):
        outward = side if right_half else -side
        loose = outward == (-1 if load > 0 else 1)
        angle = (DANGLE + 0.05 * sin(canvas.seconds * 1.7) if loose else SAG) * fallen
        half = broken(picture, body.width / 2, body.height / 2, right_half)
        canvas.sprite(half, x, y, angle=outward * angle, wide=side)


def _draw_smoke(canvas: Canvas, body: Body, damage: float) -> None:
    x, y = canvas.middle(body)
    scale = min(2.0, 0.5 + body.width / 140)
    for puff in range(round(PUFFS * damage)):
        risen = (canvas.seconds * 0.4 + puff * 0.618) % 1
        across = body.width * 0.12 * sin(puff * 5) + 16 * risen * (1 + sin(puff * 3))
        size, alpha = scale * (0.5 + 1.1 * risen), 0.8 * min(1 - risen, 6 * risen)
        at = x + across, y - 50 * scale * risen
        canvas.sprite(smoke(), *at, angle=puff + risen, wide=size, tall=size, alpha=alpha)


def _draw_fire(canvas: Canvas, body: Body, damage: float) -> None:
    x, y = canvas.middle(body)
    canvas.sprite(halo("#ff7a1e", 30), x, y, alpha=0.6 * damage**2)
    for flame in range(round(FLAMES * damage**2)):
        waver = 0.2 * sin(canvas.seconds * (17 + flame * 3)) * canvas.settings.flashes
        size = 0.6 + 0.7 * damage * abs(cos(flame * 2))
        at = x + body.width * 0.07 * sin(flame * 2.4), y + 2 * cos(flame * 4)
        canvas.sprite(crafts.flame(), *at, angle=pi + waver / 2, wide=1.5, tall=size * (1 + waver))


def _draw_undoing(canvas: Canvas, body: Body, age: float) -> None:
    """Ever more light breaks out of it, and balls of fire."""
    x, y = canvas.middle(body)
    left, top = canvas.place(body)
    whole = CLOSING_STEPS * STEP
    for beam in range(RAYS if canvas.settings.flashes else 0):
        grown = min(1.0, max(0.0, 4 * (age - 0.6 * whole * beam / RAYS)), 4 * (whole - age))
        angle = tau * beam * ACROSS + 0.25 * age
        canvas.sprite(ray(), x, y, angle=angle, wide=grown * (1 + 0.4 * sin(beam * 5)), tall=grown)
    latest = int(age / BURST_SECONDS)
    for number in range(max(1, latest - 1), latest + 1):
        burnt = (age / BURST_SECONDS - number) / 2
        across, down = burst_at(number, body)
        size = 0.5 + sqrt(burnt)
        alpha = min(1 - burnt**2, 4 * (whole - age))
        at = left + across, top + down
        canvas.sprite(fireball(), *at, angle=number, wide=size, tall=size, alpha=alpha)


@sprite
def scorched(paper: skia.Canvas, whole: Sprite, damage: float) -> Edges:
    """Damage goes from 0 to 1. More of it adds scars to those that were there."""
    left, top, right, bottom = whole.edges
    dice, size = Random(1), sqrt(whole.width * whole.height) / 11
    paper.saveLayer(skia.Rect(*whole.edges))
    paper.drawPicture(whole.picture)
    paper.drawPaint(atop(fill(SOOT, 0.62 * damage**2)))
    for _ in range(round(MOST_SCARS * damage)):
        x, y = dice.uniform(left, right), dice.uniform(top, bottom)
        reach = size * dice.uniform(1, 1.9)
        soot = radial((x, y), reach, (0.25, SOOT, 0.85), (1, SOOT, 0))
        paper.drawCircle(x, y, reach, atop(soot))
        crack = skia.Path().moveTo(x, y)
        for _ in range(3):
            crack.rLineTo(size * dice.uniform(-0.7, 0.7), size * dice.uniform(0.2, 0.5))
        paper.drawPath(crack, atop(stroke(INK, 1.7)))
        paper.drawPath(crack, atop(stroke(EMBER, 0.6, damage)))
    paper.restore()
    return whole.edges


@sprite
def broken(paper: skia.Canvas, whole: Sprite, x: float, y: float, right_half: bool) -> Edges:
    """What lies to one side of a glowing break through a point, which becomes its origin."""
    left, top, right, bottom = whole.edges
    rows = int(whole.height / JAG) + 2
    tear = [(x + JAG * (row * 7 % 3 - 1), top + row * JAG) for row in range(rows)]
    far = right if right_half else left
    paper.translate(-x, -y)
    paper.saveLayer(skia.Rect(*whole.edges))
    with clipped(paper, polygon([(far, top), *tear, (far, tear[-1][1])])):
        paper.drawPicture(whole.picture)
    edge = skia.Path().addPoly(tear, False)
    paper.drawPath(edge, atop(blurred(stroke(EMBER, 6), 2)))
    paper.drawPath(edge, atop(stroke("#ffe36b", 1.2)))
    paper.restore()
    return left - x, top - y, right - x, bottom - y


@sprite
def smoke(paper: skia.Canvas) -> Edges:
    """A puff around its origin."""
    for x, y, r, grey in ((-3, 2, 6, "#2b2832"), (3.4, 2, 5.6, "#3a3844"), (0, -2.4, 7, "#55525e")):
        paper.drawCircle(x, y, r, radial((x, y), r, (0.55, grey, 1), (1, grey, 0)))
    return -10, -10, 10, 10


@sprite
def ray(paper: skia.Canvas) -> Edges:
    """It shines to the right from its origin."""
    light = gradient(
        (0, 0), (150, 0), (0, WHITE, 0), (0.1, WHITE, 0.75), (0.5, YELLOW, 0.3), (1, YELLOW, 0)
    )
    paper.drawPath(polygon([(0, 0), (150, -11), (150, 11)]), light)
    return 0, -11, 150, 11


@sprite
def fireball(paper: skia.Canvas) -> Edges:
    """Around its origin."""
    for size, colour in ((18, "#e5380e"), (13.5, "#ffa41e"), (8, "#fff6c8")):
        spikes = [
            (pi * n / 9, size * (0.6 if n % 2 else 0.9 + 0.1 * sin(n * size))) for n in range(18)
        ]
        paper.drawPath(polygon([(r * cos(a), r * sin(a)) for a, r in spikes]), fill(colour))
    return -18, -18, 18, 18
