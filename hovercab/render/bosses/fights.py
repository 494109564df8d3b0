"""A fight: its arena, the boss's life, what the next phase brings, and its tune."""

from __future__ import annotations

from math import sin

from components.bosses import Boss, Phase
from components.flight import Body
from components.labels import Hidden
from components.looks import Look
from components.travellers import Mounted
from components.units import CEILING, SCREEN_HEIGHT, SCREEN_WIDTH, STEP, TOP
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, fill, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites import crafts
from hovercab.art.sprites.shapes import WASH, wash
from hovercab.art.sprites.specks import halo
from hovercab.art.style import INK, RED, WHITE, YELLOW, lit
from hovercab.render.bosses.damage import SMARTING_SECONDS
from hovercab.render.camera import Camera
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from hovercab.render.things.things import look_of
from systems.bosses.end_fights import CLOSING_STEPS
from systems.shared.boxes import overlap
from systems.shared.fights import arena_of, fight_with, is_beaten
from systems.shared.hiding import BY_RULE
from systems.travellers.follow import way_behind
from systems.world import World

SLIDING_SECONDS = 0.4
BAR_HEIGHT = 16.0
LARGEST_GHOST = 1000
LIFE_WIDTH = 150.0


class FrameArenas(RenderSystem):
    """The camera stays in an arena while the craft is there and its boss fights."""

    serves = Boss

    def update(self, world: World, frame: FrameContext) -> None:
        for _, (boss,) in world.query(Boss):
            it = arena_of(world, boss)
            if boss.fighting and overlap(it, world.get(frame.craft, Body)):
                frame.own(world, Camera).arena = it.x, it.y, it.x + it.width, it.y + it.height
                return


class DrawPhases(RenderSystem):
    """What is about to join a fight blinks in its place first."""

    serves = Boss

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (phase, hidden) in world.query(Phase, Hidden):
            if fight_with(world, phase) and BY_RULE not in hidden.reasons:
                _draw_ghost(world, canvas, hidden)


class DrawLifeMeters(RenderSystem):
    """Each boss that fights has a meter. Its closing scene has bars, as a film has."""

    serves = Boss

    def draw(self, world: World, canvas: Canvas) -> None:
        fights = [(boss, look_of(world, it)) for it, (boss,) in world.query(Boss) if boss.fighting]
        for row, (boss, look) in enumerate(fights[:3]):
            age = (world.clock.step - boss.since) * STEP
            if is_beaten(boss):
                _draw_bars(canvas, min(age, CLOSING_STEPS * STEP - age) / SLIDING_SECONDS)
            x, y = (SCREEN_WIDTH - LIFE_WIDTH) / 2 + 14, CEILING + 13 + 20 * row
            smart = max(0.0, 1 - age / SMARTING_SECONDS) if boss.hits else 0.0
            x += 3 * smart * sin(age * 60) * canvas.settings.shake
            alpha = 1.0 if boss.hits else min(1.0, age / SLIDING_SECONDS)
            canvas.sprite(life_meter(boss.life - boss.hits, boss.life), x, y, alpha=alpha)
            if look.shapes:
                canvas.sprite(crafts.icon(look.shapes, canvas.theme, 22), x - 27, y, alpha=alpha)
            else:
                canvas.sprite(halo(RED, 8), x - 16, y, alpha=alpha)


class PlayBossTune(SoundSystem):
    """A fight has its own music, until the boss is beaten."""

    serves = Boss

    def sound(self, world: World, mixer: Mixer) -> None:
        if any(boss.fighting and not is_beaten(boss) for _, (boss,) in world.query(Boss)):
            mixer.tune = mixer.effects.parts["boss_tune"]


def _draw_bars(canvas: Canvas, share: float) -> None:
    wide, height = SCREEN_WIDTH / WASH + 0.2, BAR_HEIGHT * min(1.0, share)
    for y in (TOP, SCREEN_HEIGHT - height):
        canvas.sprite(wash(INK, False), -6, y, wide=wide, tall=height / WASH, alpha=0.9)


def _draw_ghost(world: World, canvas: Canvas, hidden: Hidden) -> None:
    body = next(part for part in hidden.parts if isinstance(part, Body))
    dx, dy = next((way_behind(world, p) for p in hidden.parts if isinstance(p, Mounted)), (0, 0))
    alpha = 1.0 if canvas.blink(6) else 0.4
    for look in hidden.parts:
        if isinstance(look, Look) and look.shapes:
            canvas.sprite(
                crafts.hull(look.shapes, canvas.theme), body.x + dx, body.y + dy, alpha=alpha / 2
            )
    corners = brackets(min(body.width, LARGEST_GHOST), min(body.height, LARGEST_GHOST))
    canvas.sprite(corners, body.x + dx + body.width / 2, body.y + dy + body.height / 2, alpha=alpha)


@sprite
def life_meter(paper: skia.Canvas, left: int, life: int) -> Edges:
    """Its cells start at its origin. There is room for a portrait before them."""
    panel = box(-34, -8, LIFE_WIDTH + 39, 16, 8)
    paper.drawPath(panel, fill(INK, 0.88))
    paper.drawPath(panel, stroke(RED, 0.9))
    each = LIFE_WIDTH / life
    for number in range(life):
        cell = box(number * each, -4, each - 2, 8, 3)
        if number < left:
            paper.drawPath(cell, lit(cell, RED, 1.4))
            paper.drawPath(box(number * each + 2, -3, each - 6, 1.4, 0.7), fill(WHITE, 0.4))
        else:
            paper.drawPath(cell, stroke(YELLOW, 0.5, 0.35))
    return -35, -9, LIFE_WIDTH + 6, 9


@sprite
def brackets(paper: skia.Canvas, width: float, height: float) -> Edges:
    """The corners of a box around its origin, in which something is about to be."""
    corners = skia.Path()
    for x in (-1, 1):
        for y in (-1, 1):
            right, bottom = x * (width / 2 + 2), y * (height / 2 + 2)
            corners.moveTo(right - 5 * x, bottom).lineTo(right, bottom)
            corners.lineTo(right, bottom - 5 * y)
    paper.drawPath(corners, stroke(INK, 2.6))
    paper.drawPath(corners, stroke(RED, 1.4))
    return -width / 2 - 4, -height / 2 - 4, width / 2 + 4, height / 2 + 4
