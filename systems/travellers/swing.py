from collections.abc import Sequence
from math import cos, hypot, inf, pi, sin, tau

from components.base import Component, Entity
from components.flight import Body
from components.hazards import Swing
from components.shapes import Shape
from components.units import STEPS_PER_SECOND
from systems.part import Draft, Idle, PartSystem
from systems.query import Query
from systems.shared.boxes import jump
from systems.world import World

TOP_SPEED = 1000
SWINGING = Query(Body, Swing)


class SwingToAndFro(PartSystem):
    """Lifts and movers take their places. Those depend on the time alone."""

    serves = Swing

    def process(self, world: World) -> None:
        for _, (body, swing) in world[SWINGING]:
            if swing.home_x == inf:
                swing.home_x, swing.home_y = body.x, body.y
            body.previous_x, body.previous_y = body.x, body.y
            place_at(world.clock.step, body, swing)

    def on_assemble(self, thing: Draft, solid: Sequence[Shape]) -> str | None:
        swing = thing.get(Swing)
        fault = too_fast(swing.dx, swing.dy, swing.seconds)
        return fault and f"the Swing is {fault}"

    def on_spawn(self, world: World, thing: Entity) -> None:
        body, swing = world.get(thing, Body), world.get(thing, Swing)
        swing.home_x, swing.home_y = body.x, body.y
        place_at(world.clock.step, body, swing)
        jump(body, body.x, body.y)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        swing = world.get(thing, Swing)
        if swing.dx or swing.dy or world.has_role(thing, "harms"):
            return None  # a `mover` that stays put is how a plain hazard is written
        return Idle(code="no_way", message="it goes nowhere: set `Swing.dx` or `Swing.dy`")

    def on_add(self, world: World, thing: Entity) -> None:
        world.get(thing, Swing).ahead -= world.clock.step / STEPS_PER_SECOND  # it sets off now
        self.on_spawn(world, thing)

    def on_show(self, world: World, thing: Entity) -> None:
        body, swing = world.get(thing, Body), world.get(thing, Swing)
        if swing.home_x != inf:
            place_at(world.clock.step, body, swing)
            jump(body, body.x, body.y)

    def on_change(self, world: World, thing: Entity, before: Draft) -> None:
        """At a new pace, it goes on from where it is on its way."""
        swing, now = world.get(thing, Swing), world.clock.step / STEPS_PER_SECOND
        if (old := before.find(Swing)) and old.ahead == swing.ahead:
            swing.ahead = (now + old.ahead) / old.seconds % 1 * swing.seconds - now
        if old and (old.dx, old.dy) != (swing.dx, swing.dy):
            self.on_show(world, thing)


def there_and_back(dx: float, dy: float, seconds: float, ahead: float) -> Component:
    """What moves the thing of a `lift` or a `mover` line."""
    return Swing(dx=dx, dy=dy, seconds=seconds, ahead=ahead)


def too_fast(dx: float, dy: float, seconds: float) -> str | None:
    """What to say of a swing that passes the top speed."""
    least_seconds = pi * hypot(dx, dy) / TOP_SPEED
    if seconds >= least_seconds:
        return None
    return (
        f"too fast: it reaches {TOP_SPEED * least_seconds / seconds:,.0f} units a second, and the "
        f"limit is {TOP_SPEED:,}; give it {least_seconds + 0.05:.1f} seconds or more"
    )


def place_at(step: int, body: Body, swing: Swing) -> None:
    """Give a body the position and the speed that its swing has in a step."""
    angle = tau * (step / STEPS_PER_SECOND + swing.ahead) / swing.seconds
    along = 0.5 - 0.5 * cos(angle)
    pace = pi * sin(angle) / swing.seconds
    body.x, body.y = swing.home_x + swing.dx * along, swing.home_y + swing.dy * along
    body.vx, body.vy = swing.dx * pace, swing.dy * pace
