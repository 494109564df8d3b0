"""A sign at the screen's edge for each hazard that is out of sight, and will soon be near."""

from collections.abc import Iterator
from copy import copy
from math import hypot, inf

from components.base import Entity
from components.flight import Body
from components.hazards import Deadly, Swing
from components.machines import Pusher, Stompable
from components.shapes import Point
from components.states import OUT_OF_PLAY
from components.units import STEP, TOP, steps
from hovercab.art.interface import navigation
from hovercab.render.context import FrameContext
from hovercab.render.hud.compass import BELOW_THE_BAR
from hovercab.render.target import SpriteTarget
from systems.travellers.swing import place_at

HARMFUL = Deadly, Stompable, Pusher
NOTICE = 2.0  # seconds
LOOKS = 8  # at the time to come
NEAR = 110.0  # the craft may yet change its way by this much
MOST_SIGNS = 6
INSET = 12.0


def threats(now: FrameContext) -> list[tuple[float, Body]]:
    """What is out of sight and on its way, with the seconds until it is near; soonest first."""
    world, craft = now.world, now.world.get(now.craft, Body)
    if any(world.find(now.craft, state) for state in OUT_OF_PLAY):
        return []
    left, top, right, bottom = now.view.edges
    hazards = {entity: body for kind in HARMFUL for entity, (body, _) in world.query(Body, kind)}
    found = []
    for entity, it in hazards.items():
        seen = left - it.width < it.x < right and top + TOP - it.height < it.y < bottom
        if not seen and (seconds := _until_near(now, entity, it, craft)) <= NOTICE:
            found.append((seconds, it))
    return sorted(found, key=lambda threat: threat[0])


def draw_warnings(screen: SpriteTarget, now: FrameContext) -> None:
    left, top, right, bottom = BELOW_THE_BAR
    for seconds, body in reversed(threats(now)[:MOST_SIGNS]):
        x, y = now.view.to_screen(body.x + body.width / 2, body.y + body.height / 2)
        x, y = min(max(x, left + INSET), right - INSET), min(max(y, top + INSET), bottom - INSET)
        size = 1.2 - 0.25 * seconds / NOTICE
        alpha = 1 if screen.blink(now.seconds, 4) else 0.7
        screen.put(navigation.danger(), x, y, wide=size, tall=size, alpha=alpha)


def _until_near(now: FrameContext, entity: Entity, hazard: Body, craft: Body) -> float:
    """If the craft keeps its speed. Between two looks, both are taken to go straight."""
    swing = now.world.find(entity, Swing)
    interval = NOTICE / LOOKS
    speed = (hazard.x - hazard.previous_x) / STEP, (hazard.y - hazard.previous_y) / STEP
    reach = (hazard.width + craft.width) / 2 + NEAR, (hazard.height + craft.height) / 2 + NEAR
    x = hazard.x - craft.x + (hazard.width - craft.width) / 2
    y = hazard.y - craft.y + (hazard.height - craft.height) / 2
    furthest = hypot(swing.dx, swing.dy) if swing else hypot(*speed) * NOTICE
    if hypot(x, y) > furthest + hypot(craft.vx, craft.vy) * NOTICE + hypot(*reach):
        return inf
    before = x, y
    for look, (dx, dy) in enumerate(_way(now, hazard, swing, speed), start=1):
        after = x + dx - craft.vx * look * interval, y + dy - craft.vy * look * interval
        if all(
            min(a, b) < r and max(a, b) > -r for a, b, r in zip(before, after, reach, strict=True)
        ):
            return (look - 1) * interval
        before = after
    return inf


def _way(now: FrameContext, body: Body, swing: Swing | None, speed: Point) -> Iterator[Point]:
    """How far it will have gone at each look."""
    ghost = copy(body)
    for seconds in (look * NOTICE / LOOKS for look in range(1, LOOKS + 1)):
        if swing:
            place_at(now.world.clock.step + steps(seconds), ghost, swing)
            yield ghost.x - body.x, ghost.y - body.y
        else:
            yield speed[0] * seconds, speed[1] * seconds
