"""Spawners, which show what is coming and from where, and the trails of what they send."""

from math import atan2, cos, hypot, pi, sin

from components.flight import Body, Momentum, Weight
from components.looks import Look
from components.spawners import Sent, Spawner
from components.units import steps
from hovercab.art.interface import navigation
from hovercab.art.sprites.parts import air, machines
from hovercab.art.sprites.specks import halo, speck
from hovercab.art.style import RED
from hovercab.render.context import FrameContext
from hovercab.render.parts.lines import draw_dots
from hovercab.render.target import SpriteTarget
from systems.spawners.launch import bearing, due_at, start_of

WARNING_STEPS = steps(0.8)
BREWING_STEPS = steps(2)  # before a burst
AIMING_LINE = 54.0
BILLOW = 26
LARGEST_GUN = 40


def draw_trails(screen: SpriteTarget, now: FrameContext) -> None:
    for thing, (body, _, _) in now.world.query(Body, Sent, Momentum):
        if (speed := hypot(body.vx, body.vy)) > 20:
            (x, y), size = now.middle(body), min(body.width, body.height)
            if not now.world.find(thing, Weight):  # it was fired, and glows
                screen.put(halo("#ff7a3c", 10), x, y, wide=size / 7, tall=size / 7)
            streak = speck("streak")
            length = size + min(speed, 200) * 0.14
            x, y = x - body.vx / speed * length / 2, y - body.vy / speed * length / 2
            angle, wide = atan2(body.vy, body.vx), length / streak.width
            screen.put(streak, x, y, angle=angle, wide=wide, tall=size / 2, alpha=0.55)


def draw_clouds(screen: SpriteTarget, now: FrameContext) -> None:
    """A wide spawner with no shapes, from which things only fall."""
    for _, (box, spawner, look) in now.world.query(Body, Spawner, Look):
        if not (look.shapes or _is_a_gun(box) or spawner.vx or spawner.vy) and _shows(now, box):
            _draw_cloud(screen, now, box, _brewing(spawner))


def draw_spawners(screen: SpriteTarget, now: FrameContext) -> None:
    for _, (box, spawner, look) in now.world.query(Body, Spawner, Look):
        if not _shows(now, box):
            continue
        x, y = now.middle(box)
        if not look.shapes and _is_a_gun(box):
            size = max(box.width, box.height) / 16
            angle = bearing(now.world, (x, y), spawner)
            screen.put(machines.turret(), x, y, angle=angle, wide=size, tall=size)
        elif not look.shapes and (spawner.vx or spawner.vy):
            dx, dy = (box.width / 2, 0) if box.width > box.height else (0, box.height / 2)
            draw_dots(screen, now, (x - dx, y - dy), (x + dx, y + dy), RED, 0.5)
        if _is_resting(spawner) and _brewing(spawner) and screen.blink(now.seconds, 4):
            _draw_alarm(screen, now, box)
        if (wait := _wait(spawner)) < WARNING_STEPS and spawner.seconds > 0.25:
            _draw_next(screen, now, box, spawner, 1 - wait / WARNING_STEPS)


def _shows(now: FrameContext, box: Body) -> bool:
    return now.view.shows(box.x, box.y, box.width, box.height, AIMING_LINE)


def _is_a_gun(box: Body) -> bool:
    return max(box.width, box.height) <= LARGEST_GUN


def _wait(spawner: Spawner) -> float:
    """The steps until it sends the next."""
    return due_at(spawner, spawner.count) - spawner.age


def _is_resting(spawner: Spawner) -> bool:
    return bool(spawner.rest) and spawner.count % spawner.burst == 0


def _brewing(spawner: Spawner) -> float:
    """From 0, long before a burst, to 1 while it lasts."""
    return max(0.0, 1 - _wait(spawner) / BREWING_STEPS) if _is_resting(spawner) else 1.0


def _draw_cloud(screen: SpriteTarget, now: FrameContext, box: Body, brewing: float) -> None:
    x, y = now.place(box)
    count = max(1, round(box.width / BILLOW))
    for number in (*range(0, count + 1, 2), *range(1, count + 1, 2)):
        at = (
            x + box.width * number / count,
            y + box.height / 2 + 1.6 * sin(now.seconds + number * 2),
        )
        size = 1.1 + 0.3 * sin(number * 7.3) * sin(number * 2.1)
        wide, tall = size * (-1) ** (number // 2), size * max(1, box.height / 20)
        if brewing < 1:
            screen.put(air.cloud("#aab3cc"), *at, wide=wide, tall=tall)
        if brewing:
            screen.put(air.cloud("#4a5070"), *at, wide=wide, tall=tall, alpha=brewing)


def _draw_alarm(screen: SpriteTarget, now: FrameContext, box: Body) -> None:
    (x, y), count = now.place(box), 1 + int(box.width // 160)
    for number in range(count):
        screen.put(navigation.danger(), x + box.width * (number + 0.5) / count, y + box.height + 14)


def _draw_next(
    screen: SpriteTarget, now: FrameContext, box: Body, spawner: Spawner, ripe: float
) -> None:
    x, y = start_of(box, spawner, spawner.count)
    angle = bearing(now.world, (x, y), spawner) if spawner.vx or spawner.vy else pi / 2
    end = x + AIMING_LINE * cos(angle), y + AIMING_LINE * sin(angle)
    draw_dots(screen, now, (x, y), end, RED, ripe)
    screen.put(halo(RED, 12), x, y, wide=0.4 + ripe, tall=0.4 + ripe, alpha=ripe)
