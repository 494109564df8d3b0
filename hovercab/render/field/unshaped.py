"""What a thing without shapes looks like, by what it does."""

from math import pi, sin, tau

from components.flight import Body
from components.machines import Door
from components.shapes import Point
from components.travellers import Patrol
from hovercab.art.sprites.parts import air, creatures, machines
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget

LARGEST = 1000  # a larger picture is stretched
BRUSH_FRAMES = 4
LEG_SWING = 0.55


def painted_size(body: Body) -> Point:
    return min(body.width, LARGEST), min(body.height, LARGEST)


def leg_swing(patrol: Patrol, body: Body) -> float:
    """By the distance walked: two paces take most of its height."""
    return LEG_SWING * sin(tau * patrol.walked / (0.7 * body.height))


def draw_shutter(screen: SpriteTarget, now: FrameContext, body: Body, door: Door) -> None:
    if door.gap == 1:
        return
    (x, y), upright = now.place(body), door.way in ("up", "down")
    across, along = (body.width, body.height) if upright else (body.height, body.width)
    x, y, angle = {
        "up": (x, y, 0),
        "right": (x + body.width, y, pi / 2),
        "down": (x + body.width, y + body.height, pi),
        "left": (x, y + body.height, -pi / 2),
    }[door.way]
    width, length = min(across, LARGEST), min(along, LARGEST)
    wide, tall = across / width, along / length * (1 - door.gap)
    screen.put(machines.shutter(width, length), x, y, angle=angle, wide=wide, tall=tall)


def draw_brush(screen: SpriteTarget, now: FrameContext, body: Body) -> None:
    width, height = painted_size(body)
    turn = int(now.seconds * 20) % BRUSH_FRAMES / BRUSH_FRAMES
    picture = air.brush(width, height, turn)
    screen.put(picture, *now.place(body), wide=body.width / width, tall=body.height / height)


def draw_watchman(screen: SpriteTarget, now: FrameContext, body: Body, patrol: Patrol) -> None:
    x = now.middle(body)[0]
    y = now.place(body)[1]
    side = -1 if body.faces_left else 1
    wide = side * body.width / creatures.WATCHMAN_SIZE[0]
    tall = body.height / creatures.WATCHMAN_SIZE[1]
    swing = leg_swing(patrol, body)
    for leg in (-1, 1):
        hip = x + leg * wide, y + creatures.HIP * tall
        screen.put(creatures.boot(), *hip, angle=leg * swing * side, wide=wide, tall=tall)
    screen.put(creatures.watchman(), x, y + abs(swing) * tall, wide=wide, tall=tall)
