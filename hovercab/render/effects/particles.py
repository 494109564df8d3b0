"""Particles. Each is given its whole Motion when it is thrown."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, radians, sin, tau
from random import Random
from typing import TypeAlias

from msgspec import field

from components.base import Effect
from hovercab.art.pen import channels
from hovercab.art.sprite import Sprite
from hovercab.art.sprites.specks import speck
from hovercab.loading.looks.effects import Burst
from hovercab.render.camera import FELT_WITHIN
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.motion import CLOCK_ROUND, MOTION
from hovercab.render.pulse import FIELD_PULSE
from hovercab.render.system import RenderSystem
from systems.world import World

MOST_PARTICLES = 3000
LEAST_DRAG = 0.01  # the air always holds one back a little

# Its birth, its death, whether it flashes, and what is put on the screen.
Particle: TypeAlias = tuple[float, float, bool, tuple[Sprite, bytes]]


class Particles(Effect):
    """On a player: the particles that they see."""

    rows: list[Particle] = field(default_factory=list)
    chance: Random = field(default_factory=lambda: Random(0))


class DrawParticles(RenderSystem):
    """Throws the bursts of cues near the view, and those that other systems have asked for."""

    alike_in_panes = True
    is_slow = True  # the graphics card moves them in between

    def update(self, world: World, frame: FrameContext) -> None:
        particles, now = frame.own(world, Particles), frame.seconds
        rows = particles.rows
        if not frame.can_skip(FIELD_PULSE):
            rows = [it for it in rows if it[1] > now]
        for cue in frame.cues:
            if frame.view.shows(cue.x, cue.y, margin=FELT_WITHIN):
                for burst in frame.effects.reaction_to(cue.name, cue.variant).particles:
                    rows += _thrown(burst, cue.x, cue.y, cue.vx, cue.vy, now, particles.chance)
        for emission in frame.emissions[-MOST_PARTICLES:]:
            rows += _thrown(*emission, now, particles.chance)
        frame.emissions.clear()
        particles.rows = rows[-MOST_PARTICLES:]

    def draw(self, world: World, canvas: Canvas) -> None:
        now, may_flash = canvas.seconds, canvas.settings.flashes
        rows = canvas.own(world, Particles).rows
        seen = [row for born, _, flashes, row in rows if born <= now and flashes <= may_flash]
        if seen:
            canvas.target.put_moving(seen, now)


def _thrown(
    burst: Burst, x: float, y: float, vx: float, vy: float, seconds: float, chance: Random
) -> Iterator[Particle]:
    dice, (picture, look, course) = chance.random, _shared(burst)
    (wide, high), (first, last), turns = burst.scatter, burst.aim, tau * burst.spin
    for _ in range(burst.count):
        way = radians(first + (last - first) * dice())
        speed = burst.speed * (0.3 + 0.7 * dice())
        born, life = seconds + burst.during * dice(), burst.seconds * (0.6 + 0.4 * dice())
        place = x + wide * (2 * dice() - 1), y + high * (2 * dice() - 1), tau * dice()
        speeds = vx * burst.carry + speed * cos(way), vy * burst.carry - speed * sin(way)
        spin = turns * (2 * dice() - 1)
        row = MOTION.pack(*place, *look, born % CLOCK_ROUND, life, *speeds, spin, *course)
        yield born, born + life, burst.flashes, (picture, row)


@lru_cache(maxsize=256)
def _shared(burst: Burst) -> tuple[Sprite, tuple[float, ...], tuple[float, ...]]:
    """Its picture; and the fields of a Motion from `wide` to `cover`, and from `points` on."""
    picture = speck(burst.speck)
    first, last = (
        (size / picture.width, alpha, *(channel / 255 for channel in channels(colour)))
        for size, alpha, colour in zip(burst.size, burst.alpha, burst.colour, strict=True)
    )
    course = burst.speck == "streak", burst.lead, burst.fall, max(burst.drag, LEAST_DRAG)
    changes = (end - start for start, end in zip(first, last, strict=True))
    return picture, (first[0], *first, 1 - burst.shine), (*course, *changes)
