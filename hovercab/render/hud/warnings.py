"""A sign at the screen's edge for each hazard that is out of sight, and will soon be near."""

from math import hypot, inf

from components.base import Entity
from components.flight import Body
from components.states import OUT_OF_PLAY
from components.units import STEP, TOP, steps
from hovercab.art.edges import grown
from hovercab.art.interface import navigation
from hovercab.render.canvas import Canvas
from hovercab.render.context import LEAP, FrameContext
from hovercab.render.system import RenderSystem
from systems.shared.boxes import centre
from systems.world import World

NOTICE = 2.0  # seconds
LOOKS = 8  # at the time to come
NEAR = 110.0  # the craft may yet change its way by this much
MOST_SIGNS = 6
INSET = 12.0


class DrawWarnings(RenderSystem):
    """Whatever harms is watched. The sooner it comes, the larger is its sign."""

    with_several = "each"

    def draw(self, world: World, canvas: Canvas) -> None:
        if not (canvas.shift.scrolls or canvas.shift.spawns):  # a plain mover shows its lane
            return
        left, top, right, bottom = grown(canvas.view.below_the_bar, -INSET)
        for seconds, body in reversed(threats(world, canvas)[:MOST_SIGNS]):
            x, y = canvas.view.to_screen(*centre(body))
            x, y = min(max(x, left), right), min(max(y, top), bottom)
            size = 1.2 - 0.25 * seconds / NOTICE
            alpha = 1 if canvas.blink(4) else 0.7
            canvas.sprite(navigation.danger(), x, y, wide=size, tall=size, alpha=alpha)


def threats(world: World, frame: FrameContext) -> list[tuple[float, Body]]:
    """What is out of sight and on its way, with the seconds until it is near; soonest first."""
    if world.has_any(frame.craft, OUT_OF_PLAY):
        return []
    craft, (left, top, right, bottom) = world.get(frame.craft, Body), frame.view.edges
    hazards = {
        it: body for kind in world.kinds("harms") for it, (body, _) in world.query(Body, kind)
    }
    found = []
    for thing, it in hazards.items():
        seen = left - it.width < it.x < right and top + TOP - it.height < it.y < bottom
        if not seen and (seconds := _until_near(world, frame, thing, it, craft)) <= NOTICE:
            found.append((seconds, it))
    return sorted(found, key=lambda threat: threat[0])


def _until_near(
    world: World, frame: FrameContext, thing: Entity, hazard: Body, craft: Body
) -> float:
    """If the craft keeps its speed. Between two looks, both are taken to go straight."""
    speed = (hazard.x - hazard.previous_x) / STEP, (hazard.y - hazard.previous_y) / STEP
    if foretold := frame.course_of(world, thing):
        course, part = foretold
        left, top, right, bottom = course.reach(part)
        furthest = hypot(right - left, bottom - top)
    else:
        if hypot(*speed) * STEP > LEAP:  # it was put there
            speed = hazard.vx, hazard.vy
        furthest = hypot(*speed) * NOTICE
    reach = (hazard.width + craft.width) / 2 + NEAR, (hazard.height + craft.height) / 2 + NEAR
    x = hazard.x - craft.x + (hazard.width - craft.width) / 2
    y = hazard.y - craft.y + (hazard.height - craft.height) / 2
    if hypot(x, y) > furthest + hypot(craft.vx, craft.vy) * NOTICE + hypot(*reach):
        return inf
    before, interval = (x, y), NOTICE / LOOKS
    for look in range(1, LOOKS + 1):
        seconds = look * interval
        dx, dy = speed[0] * seconds, speed[1] * seconds
        if foretold:
            there = course.corner_at(part, world.clock.step + steps(seconds))
            dx, dy = there[0] - hazard.x, there[1] - hazard.y
        after = x + dx - craft.vx * seconds, y + dy - craft.vy * seconds
        if all(
            min(a, b) < r and max(a, b) > -r for a, b, r in zip(before, after, reach, strict=True)
        ):
            return seconds - interval
        before = after
    return inf
