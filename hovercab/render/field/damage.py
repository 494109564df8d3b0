"""A boss that has been hit: it chars, shakes and lists, and at last breaks in two."""

from math import cos, exp, pi, sin

from components.base import Entity
from components.bosses import Boss
from components.flight import Body
from components.looks import Look
from components.places import Deck, Scenery
from components.travellers import Mounted
from components.units import STEP
from hovercab.art.sprite import Sprite
from hovercab.art.sprites import crafts
from hovercab.art.sprites.hazards import mover
from hovercab.art.sprites.parts import wrecks
from hovercab.art.sprites.specks import halo
from hovercab.render.context import FrameContext
from hovercab.render.field.shaped import draw_legs
from hovercab.render.field.unshaped import painted_size
from hovercab.render.target import SpriteTarget
from systems.shared.boxes import centre
from systems.shared.fights import is_beaten

BREAKING_SECONDS = 1.2  # after the last hit
LIST = 2.5  # how far its ends dip: no further, for its mask stays level
DANGLE, SAG = 1.0, 0.07  # the angles of the half that is loose, and of the other
FLAMES, PUFFS = 6, 16  # on a wreck


def draw_battered(
    screen: SpriteTarget, now: FrameContext, thing: Entity, body: Body, look: Look
) -> None:
    boss = now.world.get(thing, Boss)
    damage = min(1.0, boss.hits / boss.life)
    age = (now.world.clock.step - boss.since) * STEP
    wrecked = is_beaten(boss) and age > BREAKING_SECONDS
    # Its eyes, lamps and markings go with the rest.
    shapes = tuple(shape for shape in look.shapes if shape.solid) if wrecked else look.shapes
    whole = (
        crafts.hull(shapes, now.theme)
        if shapes
        else mover(look.name, *painted_size(body), now.theme)
    )
    picture = wrecks.scorched(whole, damage)
    x, y = now.place(body)
    if not wrecked:
        draw_legs(screen, now, thing, body, look)
    if wrecked and not now.world.find(thing, Scenery):  # what is still solid keeps its outline
        _draw_halves(screen, now, thing, body, picture, age - BREAKING_SECONDS)
    else:
        shudder = screen.settings.shake * (not wrecked) * (0.8 * damage + 3 * exp(-3 * age))
        dip = LIST * damage * (0.7 + 0.3 * sin(now.seconds * 2.3))
        side = -1 if body.faces_left else 1
        x += body.width * body.faces_left + shudder * sin(now.seconds * 57)
        angle = side * 2 * dip / max(body.width, 60)
        screen.put(
            picture, x, y - dip + shudder * sin(now.seconds * 43) / 2, angle=angle, wide=side
        )


def draw_burning(screen: SpriteTarget, now: FrameContext, body: Body, boss: Boss) -> None:
    damage = min(1.0, boss.hits / boss.life)
    _draw_smoke(screen, now, body, damage)
    _draw_fire(screen, now, body, damage)


def _draw_halves(
    screen: SpriteTarget, now: FrameContext, thing: Entity, body: Body, picture: Sprite, age: float
) -> None:
    """They hang together at its middle. One that carries a deck stays under it."""
    (x, y), side = now.middle(body), -1 if body.faces_left else 1
    decks = now.world.query(Body, Mounted, Deck)
    load = sum(centre(deck)[0] - centre(body)[0] for _, (deck, on, _) in decks if on.on == thing)
    fallen = 1 - exp(-1.8 * age) * cos(5 * age)
    for right_half in (False, True):
        outward = side if right_half else -side
        loose = outward == (-1 if load > 0 else 1)
        angle = (DANGLE + 0.05 * sin(now.seconds * 1.7) if loose else SAG) * fallen
        half = wrecks.broken(picture, body.width / 2, body.height / 2, right_half)
        screen.put(half, x, y, angle=outward * angle, wide=side)


def _draw_smoke(screen: SpriteTarget, now: FrameContext, body: Body, damage: float) -> None:
    x, y = now.middle(body)
    scale = min(2.0, 0.5 + body.width / 140)
    for puff in range(round(PUFFS * damage)):
        risen = (now.seconds * 0.4 + puff * 0.618) % 1
        across = body.width * 0.12 * sin(puff * 5) + 16 * risen * (1 + sin(puff * 3))
        size, alpha = scale * (0.5 + 1.1 * risen), 0.8 * min(1 - risen, 6 * risen)
        at = x + across, y - 50 * scale * risen
        screen.put(wrecks.smoke(), *at, angle=puff + risen, wide=size, tall=size, alpha=alpha)


def _draw_fire(screen: SpriteTarget, now: FrameContext, body: Body, damage: float) -> None:
    x, y = now.middle(body)
    screen.put(halo("#ff7a1e", 30), x, y, alpha=0.6 * damage**2)
    for flame in range(round(FLAMES * damage**2)):
        waver = 0.2 * sin(now.seconds * (17 + flame * 3)) * screen.settings.flashes
        size = 0.6 + 0.7 * damage * abs(cos(flame * 2))
        at = x + body.width * 0.07 * sin(flame * 2.4), y + 2 * cos(flame * 4)
        screen.put(crafts.flame(), *at, angle=pi + waver / 2, wide=1.5, tall=size * (1 + waver))
