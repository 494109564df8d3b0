"""A fight: the boss's life, what the next phase brings, and the closing scene."""

from math import sin, sqrt, tau

from components.bosses import Boss, Dormant, Phase
from components.flight import Body
from components.looks import Look
from components.travellers import Mounted
from components.units import CEILING, SCREEN_HEIGHT, SCREEN_WIDTH, STEP, TOP
from hovercab.art.sprites import crafts
from hovercab.art.sprites.parts import air, gauges
from hovercab.art.sprites.specks import halo
from hovercab.art.style import INK, RED, WHITE
from hovercab.render.context import FrameContext
from hovercab.render.field.damage import draw_burning
from hovercab.render.target import SpriteTarget
from systems.bosses.end_fights import BURST_STEPS, CLOSING_STEPS, burst_at
from systems.shared.fights import fight_with, is_beaten
from systems.spawners.launch import ACROSS
from systems.travellers.follow import way_behind

SLIDING_SECONDS = 0.4
SMARTING_SECONDS = 0.7
BURST_SECONDS = BURST_STEPS * STEP
RAYS = 11
BAR_HEIGHT = 16.0
LARGEST_GHOST = 1000


def draw_fights(screen: SpriteTarget, now: FrameContext) -> None:
    for _, (body, boss) in now.world.query(Body, Boss):
        x, y = now.middle(body)
        age = (now.world.clock.step - boss.since) * STEP
        if boss.hits and boss.fighting and age < SMARTING_SECONDS and screen.settings.flashes:
            wide, tall = body.width / 24, body.height / 20
            screen.put(
                halo(WHITE, 20), x, y, wide=wide, tall=tall, alpha=1 - age / SMARTING_SECONDS
            )
        if boss.hits:
            draw_burning(screen, now, body, boss)
        if is_beaten(boss) and boss.fighting:
            _draw_undoing(screen, now, body, age)

    for _, (phase, dormant) in now.world.query(Phase, Dormant):
        if fight_with(now.world, phase):
            _draw_ghost(screen, now, dormant)


def draw_life(screen: SpriteTarget, now: FrameContext) -> None:
    fights = [(boss, look) for _, (boss, look) in now.world.query(Boss, Look) if boss.fighting]
    for row, (boss, look) in enumerate(fights[:3]):
        age = (now.world.clock.step - boss.since) * STEP
        if is_beaten(boss):
            _draw_bars(screen, min(age, CLOSING_STEPS * STEP - age) / SLIDING_SECONDS)
        x, y = (SCREEN_WIDTH - gauges.LIFE_WIDTH) / 2 + 14, CEILING + 13 + 20 * row
        smart = max(0.0, 1 - age / SMARTING_SECONDS) if boss.hits else 0.0
        x += 3 * smart * sin(age * 60) * screen.settings.shake
        alpha = 1.0 if boss.hits else min(1.0, age / SLIDING_SECONDS)
        screen.put(gauges.life_meter(boss.life - boss.hits, boss.life), x, y, alpha=alpha)
        if look.shapes:
            screen.put(crafts.icon(look.shapes, now.theme, 22), x - 27, y, alpha=alpha)
        else:
            screen.put(halo(RED, 8), x - 16, y, alpha=alpha)


def _draw_undoing(screen: SpriteTarget, now: FrameContext, body: Body, age: float) -> None:
    """Ever more light breaks out of it, and balls of fire."""
    x, y = now.middle(body)
    left, top = now.place(body)
    whole = CLOSING_STEPS * STEP
    for ray in range(RAYS if screen.settings.flashes else 0):
        grown = min(1.0, max(0.0, 4 * (age - 0.6 * whole * ray / RAYS)), 4 * (whole - age))
        angle = tau * ray * ACROSS + 0.25 * age
        screen.put(
            gauges.ray(), x, y, angle=angle, wide=grown * (1 + 0.4 * sin(ray * 5)), tall=grown
        )
    latest = int(age / BURST_SECONDS)
    for number in range(max(1, latest - 1), latest + 1):
        burnt = (age / BURST_SECONDS - number) / 2
        across, down = burst_at(number, body)
        size = 0.5 + sqrt(burnt)
        alpha = min(1 - burnt**2, 4 * (whole - age))
        at = left + across, top + down
        screen.put(gauges.fireball(), *at, angle=number, wide=size, tall=size, alpha=alpha)


def _draw_bars(screen: SpriteTarget, share: float) -> None:
    """As in a film."""
    wide, height = SCREEN_WIDTH / air.WASH + 0.2, BAR_HEIGHT * min(1.0, share)
    for y in (TOP, SCREEN_HEIGHT - height):
        screen.put(air.wash(INK, False), -6, y, wide=wide, tall=height / air.WASH, alpha=0.9)


def _draw_ghost(screen: SpriteTarget, now: FrameContext, dormant: Dormant) -> None:
    body = next(part for part in dormant.parts if isinstance(part, Body))
    dx, dy = next(
        (way_behind(now.world, p) for p in dormant.parts if isinstance(p, Mounted)), (0, 0)
    )
    alpha = 1.0 if screen.blink(now.seconds, 6) else 0.4
    for look in dormant.parts:
        if isinstance(look, Look) and look.shapes:
            screen.put(
                crafts.hull(look.shapes, now.theme), body.x + dx, body.y + dy, alpha=alpha / 2
            )
    corners = gauges.brackets(min(body.width, LARGEST_GHOST), min(body.height, LARGEST_GHOST))
    screen.put(corners, body.x + dx + body.width / 2, body.y + dy + body.height / 2, alpha=alpha)
