"""Spawners, which show what is coming and from where, and the trails of what they send."""

from __future__ import annotations

from math import atan2, cos, hypot, pi, sin

from components.flight import Body, Momentum, Weight
from components.machines import Stopped
from components.spawners import Sent, Spawner
from components.units import steps
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.interface import navigation
from hovercab.art.pen import Colour, box, fill, radial, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.specks import halo, speck
from hovercab.art.style import INK, PAPER, RED, WHITE, YELLOW, inked, lit, stripes
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.things import look_of
from systems.spawners.launch import bearing, due_at, start_of
from systems.world import World

WARNING_STEPS = steps(0.8)
BREWING_STEPS = steps(2)  # before a burst
AIMING_LINE = 54.0
BILLOW = 26
LARGEST_GUN = 40


class DrawClouds(RenderSystem):
    """A wide spawner with no shapes, from which things only fall, is a cloud."""

    serves = Spawner
    alike_in_panes = True
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, spawner) in world.query(Body, Spawner):
            is_other = look_of(world, thing).shapes or _is_a_gun(body) or spawner.vx or spawner.vy
            if not is_other and _shows(canvas, body):
                _draw_cloud(canvas, body, 0 if world.find(thing, Stopped) else _brewing(spawner))


class DrawTrails(RenderSystem):
    """What has been sent leaves a streak, and glows if it was fired."""

    serves = Sent
    alike_in_panes = True

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, _, _) in world.query(Body, Sent, Momentum):
            if (speed := hypot(body.vx, body.vy)) > 20:
                (x, y), size = canvas.middle(body), min(body.width, body.height)
                if not world.find(thing, Weight):  # it was fired, and glows
                    canvas.sprite(halo("#ff7a3c", 10), x, y, wide=size / 7, tall=size / 7)
                streak = speck("streak")
                length = size + min(speed, 200) * 0.14
                x, y = x - body.vx / speed * length / 2, y - body.vy / speed * length / 2
                angle, wide = atan2(body.vy, body.vx), length / streak.width
                canvas.sprite(streak, x, y, angle=angle, wide=wide, tall=size / 2, alpha=0.55)


class DrawSpawners(RenderSystem):
    """A small one is a gun. Any shows a dotted line just before it sends, and warns of a burst."""

    serves = Spawner
    replaces_box = True

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, spawner) in world.query(Body, Spawner):
            if not _shows(canvas, body):
                continue
            x, y = canvas.middle(body)
            look = look_of(world, thing)
            if not look.shapes and _is_a_gun(body):
                size = max(body.width, body.height) / 16
                angle = bearing(world, (x, y), spawner)
                canvas.sprite(turret(), x, y, angle=angle, wide=size, tall=size)
            elif not look.shapes and (spawner.vx or spawner.vy):
                dx, dy = (body.width / 2, 0) if body.width > body.height else (0, body.height / 2)
                canvas.dots((x - dx, y - dy), (x + dx, y + dy), RED, 0.5)
            if world.find(thing, Stopped):
                continue
            if _is_resting(spawner) and _brewing(spawner) and canvas.blink(4):
                _draw_alarm(canvas, body)
            if (wait := _wait(spawner)) < WARNING_STEPS and spawner.seconds > 0.25:
                _draw_next(world, canvas, body, spawner, 1 - wait / WARNING_STEPS)


def _shows(canvas: Canvas, body: Body) -> bool:
    return canvas.view.shows(body.x, body.y, body.width, body.height, AIMING_LINE)


def _is_a_gun(body: Body) -> bool:
    return max(body.width, body.height) <= LARGEST_GUN


def _wait(spawner: Spawner) -> float:
    """The steps until it sends the next."""
    return due_at(spawner, spawner.count) - spawner.age


def _is_resting(spawner: Spawner) -> bool:
    return bool(spawner.rest) and spawner.count % spawner.burst == 0


def _brewing(spawner: Spawner) -> float:
    """From 0, long before a burst, to 1 while it lasts."""
    return max(0.0, 1 - _wait(spawner) / BREWING_STEPS) if _is_resting(spawner) else 1.0


def _draw_cloud(canvas: Canvas, body: Body, brewing: float) -> None:
    x, y = canvas.place(body)
    count = max(1, round(body.width / BILLOW))
    for number in (*range(0, count + 1, 2), *range(1, count + 1, 2)):
        at = (
            x + body.width * number / count,
            y + body.height / 2 + 1.6 * sin(canvas.seconds + number * 2),
        )
        size = 1.1 + 0.3 * sin(number * 7.3) * sin(number * 2.1)
        wide, tall = size * (-1) ** (number // 2), size * max(1, body.height / 20)
        if brewing < 1:
            canvas.sprite(cloud("#aab3cc"), *at, wide=wide, tall=tall)
        if brewing:
            canvas.sprite(cloud("#4a5070"), *at, wide=wide, tall=tall, alpha=brewing)


def _draw_alarm(canvas: Canvas, body: Body) -> None:
    (x, y), count = canvas.place(body), 1 + int(body.width // 160)
    for number in range(count):
        canvas.sprite(
            navigation.danger(), x + body.width * (number + 0.5) / count, y + body.height + 14
        )


def _draw_next(world: World, canvas: Canvas, body: Body, spawner: Spawner, ripe: float) -> None:
    x, y = start_of(body, spawner, spawner.count)
    angle = bearing(world, (x, y), spawner) if spawner.vx or spawner.vy else pi / 2
    end = x + AIMING_LINE * cos(angle), y + AIMING_LINE * sin(angle)
    canvas.dots((x, y), end, RED, ripe)
    canvas.sprite(halo(RED, 12), x, y, wide=0.4 + ripe, tall=0.4 + ripe, alpha=ripe)


@sprite
def turret(paper: skia.Canvas) -> Edges:
    """It turns about its origin, and points right."""
    inked(paper, box(2, -3, 11, 6, 1), "#667089")
    muzzle = box(10.5, -4, 3.6, 8, 1)
    paper.drawPath(muzzle, stroke(INK, 1))
    stripes(paper, muzzle, RED, PAPER, 2.6)
    paper.drawCircle(0, 0, 7.4, fill(INK))
    paper.drawCircle(0, 0, 6.9, radial((0, 0), 6.9, (0.4, "#c3cbda", 1), (1, "#59637c", 1)))
    paper.drawCircle(0, 0, 3.2, fill(INK))
    paper.drawCircle(0, 0, 2.5, radial((0, 0), 2.5, (0, YELLOW, 1), (0.6, RED, 1)))
    return -8, -8, 15, 8


@sprite
def cloud(paper: skia.Canvas, colour: Colour) -> Edges:
    """One billow, around its origin."""
    puff = skia.Path()
    for x, y, r in ((-13, 2, 7), (-4, -2, 9), (7, -1, 8), (15, 2.5, 6), (1, 4, 7)):
        puff.addCircle(x, y, r)
    puff = skia.Simplify(puff)
    paper.drawPath(puff, lit(puff, colour, 1.3))
    for x, y, r in ((-13, 2, 7), (-4, -2, 9), (7, -1, 8)):
        rim = skia.Rect(x - r + 1, y - r + 1, x + r - 1, y + r - 1)
        paper.drawArc(rim, 205, 70, False, stroke(WHITE, 0.8, 0.3))
    return -21, -12, 22, 12
