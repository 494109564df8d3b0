"""The dark, and the lamps that shine in it. Only scenery and decoration lie under it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from heapq import nsmallest
from math import dist, inf, sin
from random import Random

from msgspec import field

from components.base import Effect
from components.flight import Body
from components.light import Darkness, Light
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, fill, mix, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, WHITE, inked
from hovercab.render.canvas import Canvas, glow
from hovercab.render.context import FrameContext
from hovercab.render.light.fading import Fader
from hovercab.render.light.light_map import LightMap, Sight
from hovercab.render.light.sources import Source, courses, glow_of, switched
from hovercab.render.system import RenderSystem
from hovercab.render.things.things import look_of
from systems.shared.rays import clear_length
from systems.shared.seas import sea_level
from systems.shared.sweep import walls
from systems.world import World

MOST_LIGHTS = 48  # in one view: those nearest to its middle
DARKEST_TO_WORK_IN = 0.55  # in the editor, in a picture of a whole field, and in high contrast
SIGHT = 110.0  # so far from a craft's course, walls show with no light at all
SEEN = 0.6  # as brightly as by a light of this power
FRESH_SECONDS = 1 / 55  # a veil serves two frames at 60 a second: in one, a light hardly moves
BOLT_LENGTH, BOLTS = 200.0, 4


class Lamps(Effect):
    """On a player: each light as it last was, with its brightness; and that of the day."""

    shining: dict[Hashable, tuple[Source, Fader]] = field(default_factory=dict)
    day: Fader | None = None
    fixed: list[Source] | None = None  # of the scenery that is painted once
    maps: dict[Edges, LightMap] = field(default_factory=lambda: defaultdict(LightMap))  # by port
    made_at: dict[Edges, float] = field(default_factory=dict)


class DrawDarkness(RenderSystem):
    """Decks, things, riders and words are drawn after it, so the dark hides none of them."""

    serves = Darkness

    def update(self, world: World, frame: FrameContext) -> None:
        lamps, day = frame.own(world, Lamps), 1 - world.resource(Darkness).level
        lamps.day = lamps.day or Fader.settled(1.0 if frame.seconds else day)
        lamps.day.follow(day, frame.elapsed)
        _follow_switches(world, frame)

    def draw(self, world: World, canvas: Canvas) -> None:
        lamps, view = canvas.own(world, Lamps), canvas.view
        darkness = 1 - _level(canvas, lamps.day) if lamps.day else 0.0
        if canvas.overview or canvas.settings.high_contrast:
            darkness = min(darkness, DARKEST_TO_WORK_IN)
        if darkness < 0.01:
            return
        veil = lamps.maps[view.port]
        age = canvas.seconds - lamps.made_at.get(view.port, -inf)
        if canvas.overview or not (0 < age < FRESH_SECONDS and veil.covers(view)):
            lamps.made_at[view.port] = canvas.seconds
            lights, sight = _in_view(canvas, lamps), _sight(world, canvas, darkness)
            veil.renew(view, darkness, canvas.theme.light.shade, lights, walls(world), sight)
        canvas.target.put_pixels(veil.pixels, veil.edges)


class DrawLights(RenderSystem):
    """Where a light comes from: a bulb with its halo, or a bolt down to what is solid."""

    serves = Light
    replaces_box = True

    def update(self, world: World, frame: FrameContext) -> None:
        if not world.query(Darkness):
            _follow_switches(world, frame)

    def draw(self, world: World, canvas: Canvas) -> None:
        shining = canvas.own(world, Lamps).shining
        for thing, (_, light) in world.query(Body, Light):
            if light.source == "none" or thing not in shining:
                continue
            source, fader = shining[thing]
            x, y, colour = source.x, source.y, source.colour
            level = _flickering(canvas, source, _level(canvas, fader))
            if light.source == "bolt":
                canvas.sprite(glow(colour, 16), x, y, wide=2.5, alpha=max(level, 0.15))
                if level or canvas.overview:
                    length = clear_length((x, y), (x, y + light.reach), walls(world))
                    picture = bolt(colour, int(x + y) % BOLTS)
                    alpha = max(level, 0.4 * canvas.overview)
                    canvas.sprite(picture, x, y, tall=length / BOLT_LENGTH, alpha=alpha)
                continue
            if not look_of(world, thing).shapes:
                canvas.sprite(bulb(colour, level > 0.3), x, y)
            if level:
                canvas.sprite(glow(colour, 16), x, y, alpha=0.8 * level)
                canvas.sprite(glow(WHITE, 6), x, y, alpha=level)


def _follow_switches(world: World, frame: FrameContext) -> None:
    """A light that has gone or is hidden dies away where it last was."""
    lamps = frame.own(world, Lamps)
    before, lamps.shining = lamps.shining, {}
    for name, source, power in switched(world, frame):
        known = before.pop(name, None)
        fader = known[1] if known else Fader.settled(0.0 if frame.seconds else power)
        fader.follow(power, frame.elapsed)
        lamps.shining[name] = source, fader
    for name, (source, fader) in before.items():
        fader.follow(0.0, frame.elapsed)
        if not fader.is_out:
            lamps.shining[name] = source, fader


def _sight(world: World, canvas: Canvas, darkness: float) -> Sight | None:
    """It sets in gradually, as it gets too dark to see walls."""
    level = min(SEEN, 4 * (darkness - DARKEST_TO_WORK_IN))
    if level <= 0 or not (places := [*courses(world, canvas)]):
        return None
    return Sight(places, SIGHT, level, sea_level(world))


def _in_view(canvas: Canvas, lamps: Lamps) -> list[tuple[Source, float]]:
    shows, (left, top, right, bottom) = canvas.view.shows, canvas.view.edges
    lights = [
        it for it in _lights(canvas, lamps) if it[1] and shows(*it[0][:2], margin=it[0].reach)
    ]
    if len(lights) <= MOST_LIGHTS:
        return lights
    middle = (left + right) / 2, (top + bottom) / 2
    return nsmallest(MOST_LIGHTS, lights, lambda it: dist(it[0][:2], middle) - it[0].reach)


def _lights(canvas: Canvas, lamps: Lamps) -> Iterator[tuple[Source, float]]:
    if lamps.fixed is None:
        lamps.fixed = [*filter(None, map(glow_of, canvas.shift.scenery))]
    for source in lamps.fixed:
        yield source, canvas.theme.light.lamps
    for source, fader in lamps.shining.values():
        yield source, _flickering(canvas, source, _level(canvas, fader))


def _level(canvas: Canvas, fader: Fader) -> float:
    if canvas.overview:  # its time goes any way, or stands still
        return fader.wanted
    return fader.brisk if canvas.settings.flashes else fader.calm


def _flickering(canvas: Canvas, source: Source, level: float) -> float:
    if not (source.flicker and canvas.settings.flashes):
        return level
    time = canvas.seconds + source.reach
    return level * (1 - source.flicker * (0.5 + 0.3 * sin(time * 11) + 0.2 * sin(time * 17.3)))


@sprite
def bulb(paper: skia.Canvas, colour: Colour, lit: bool) -> Edges:
    """Around its origin."""
    glass = mix(colour, WHITE, 0.6) if lit else mix(colour, INK, 0.7)
    inked(paper, skia.Path().addCircle(0, 0, 3.4), glass, 0.7)
    paper.drawCircle(-1, -1, 0.9, fill(WHITE, 0.7))
    return -5, -5, 5, 5


@sprite
def bolt(paper: skia.Canvas, colour: Colour, seed: int) -> Edges:
    """From its origin, down to a point straight below."""
    dice, trunk, twigs = Random(seed), skia.Path().moveTo(0, 0), skia.Path()
    for y in range(14, int(BOLT_LENGTH) - 8, 14):
        x = dice.uniform(-10, 10)
        trunk.lineTo(x, y + dice.uniform(-4, 4))
        if dice.random() < 0.3 and y < BOLT_LENGTH - 50:
            way = 1 if x > 0 else -1
            twigs.moveTo(*trunk.getPoint(trunk.countPoints() - 1))
            twigs.rLineTo(9 * way, 10).rLineTo(-2 * way, 9).rLineTo(10 * way, 14)
    trunk.lineTo(0, BOLT_LENGTH)
    paper.drawPath(twigs, stroke(mix(colour, WHITE, 0.6), 0.7, 0.8))
    for width, alpha in ((9, 0.12), (4.5, 0.35)):
        paper.drawPath(trunk, stroke(colour, width, alpha))
    paper.drawPath(trunk, stroke(WHITE, 1.7))
    return -32, -5, 32, BOLT_LENGTH + 5
