"""Switches and their doors, which wear the same emblem, with the time that is left around it."""

from math import ceil

from components.flight import Body
from components.machines import Door, Switch
from components.places import Deck
from components.units import CEILING, STEP, steps
from hovercab.art.lettering import label
from hovercab.art.sprites.parts import machines
from hovercab.art.sprites.specks import halo
from hovercab.art.style import RED, WHITE
from hovercab.render.context import FrameContext
from hovercab.render.parts.emblems import Emblems
from hovercab.render.parts.lines import draw_dots
from hovercab.render.target import SpriteTarget

EMBLEM_WIDTH = 12.0
APART = 19.0
WIDEST_TREADLE = 1000


def draw_doorways(screen: SpriteTarget, now: FrameContext) -> None:
    """Where a door that is not shut will be again."""
    for _, (body, door) in now.world.query(Body, Door):
        if door.gap:
            x, y = now.middle(body)
            upright = door.way in ("up", "down")
            dx, dy = (0, body.height / 2) if upright else (body.width / 2, 0)
            shutting = door.open == door.turned
            draw_dots(
                screen, now, (x - dx, y - dy), (x + dx, y + dy), RED if shutting else WHITE, 0.7
            )


def draw_switches(screen: SpriteTarget, now: FrameContext, emblems: Emblems) -> None:
    switches = now.world.query(Body, Switch)
    for entity, (body, switch) in switches:
        number = emblems.of_switch.get(entity, 0)
        x, y = now.middle(body)
        size = max(1.0, min(body.width, body.height) / EMBLEM_WIDTH)
        if now.world.find(entity, Deck):
            left, top = now.place(body)
            width = min(body.width, WIDEST_TREADLE)
            picture = machines.treadle(width, machines.colour_of(number), switch.on)
            screen.put(picture, left, top, wide=body.width / width)
            y, size = top + EMBLEM_WIDTH - 2, 1.0
        _draw_emblem(screen, now, switch, number, x, y, min(size, 2.5))

    for door, (body, _) in now.world.query(Body, Door):
        own = [(entity, switch) for entity, (_, switch) in switches if door in switch.doors]
        for place, (entity, switch) in enumerate(own):
            x, y = now.middle(body)
            along = APART * (place - (len(own) - 1) / 2)
            x, y = (x, y + along) if body.height > body.width else (x + along, y)
            _draw_emblem(screen, now, switch, emblems.of_switch.get(entity, 0), x, y)


def draw_countdowns(screen: SpriteTarget, now: FrameContext, emblems: Emblems) -> None:
    """A switch and its doors may both be out of sight."""
    running = [
        (e, switch) for e, (switch,) in now.world.query(Switch) if switch.on and switch.seconds
    ]
    for row, (entity, switch) in enumerate(running[:8]):
        x, y = 20, CEILING + 18 + 28 * row
        _draw_emblem(screen, now, switch, emblems.of_switch.get(entity, 0), x, y, 1.3)
        left = ceil((switch.until - now.world.clock.step) * STEP)
        screen.put(label(str(left), 15, WHITE if left > 3 else RED, outlined=True), x + 25, y)


def _draw_emblem(
    screen: SpriteTarget,
    now: FrameContext,
    switch: Switch,
    number: int,
    x: float,
    y: float,
    size: float = 1,
) -> None:
    glow = halo(machines.colour_of(number), 14)
    screen.put(glow, x, y, wide=size, tall=size, alpha=0.9 if switch.on else 0.3)
    if switch.on and switch.seconds:
        left = (switch.until - now.world.clock.step) / max(1, steps(switch.seconds))
        screen.put(machines.dial(ceil(left * machines.DIAL_STEPS)), x, y, wide=size, tall=size)
    screen.put(machines.emblem(number, switch.on), x, y, wide=size, tall=size)
