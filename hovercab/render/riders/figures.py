"""Riders on foot."""

from math import pi, sin

from components.base import Entity
from components.flight import Body
from components.riders import Leaving, Rider, Waiting
from components.states import Standing
from hovercab.art.images import animated
from hovercab.art.sprites import people
from hovercab.loading.passengers import FEET
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from systems.riders.walk_off import LEAVING_STEPS
from systems.shared.seats import heads
from systems.world import World

STRIDE = 11.0  # two paces
ABREAST = 8.0
REACH = 100  # of the largest party
LEG_SWING = 0.6
FADING_STEPS = 24


class DrawRiders(RenderSystem):
    """They wave while they wait, and their legs move by the distance walked."""

    alike_in_panes = True
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        for person, (body, rider, _) in world.query(Body, Rider, Standing):
            count = heads(world, person) if canvas.view.shows(body.x, body.y, margin=REACH) else 0
            for place in range(count):
                _draw_figure(world, canvas, person, body, rider, place - (count - 1) / 2)


def _draw_figure(
    world: World, canvas: Canvas, person: Entity, body: Body, rider: Rider, place: float
) -> None:
    """`place` is in their party, from its middle. No two of one move quite in time."""
    step = world.clock.step
    who, (x, y) = canvas.passenger(rider), canvas.place(body)
    x = x + body.width / 2 + place * ABREAST
    y = y + body.height
    side = -1 if body.faces_left else 1
    leaving = world.find(person, Leaving)
    seen = leaving.since + LEAVING_STEPS - step if leaving else step - rider.appeared
    alpha = min(1.0, seen / FADING_STEPS)

    if not who.has_limbs:
        figure = people.figure(who, canvas.theme, animated(who.shapes, canvas.seconds))
        canvas.sprite(figure, x, y, wide=side, alpha=alpha)
        return

    arm, swing = people.arm(who.arms, who.hands), 0.0
    arm_x, arm_y = x + (who.shoulder[0] - FEET[0]) * side, y + who.shoulder[1] - FEET[1]
    if world.find(person, Waiting):
        wave = (
            -2.25 + 0.45 * sin(canvas.seconds * 10 + 2 * place)
        ) * side  # the far arm, stretched
        canvas.sprite(arm, arm_x + 2.6 * side, arm_y, angle=wave, tall=1.35, alpha=alpha)
    else:
        swing = LEG_SWING * sin(2 * pi * rider.walked / STRIDE + 2 * place)

    for pair in (-1, 1):
        hip, angle = x + pair * side * 0.9, pair * swing * side
        leg = people.leg(who.legs)
        canvas.sprite(leg, hip, y - people.LEG_LENGTH, angle=angle, wide=side, alpha=alpha)
    canvas.sprite(people.figure(who, canvas.theme), x, y, wide=side, alpha=alpha)
    canvas.sprite(arm, arm_x, arm_y, angle=swing * side, alpha=alpha)
