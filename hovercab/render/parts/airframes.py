"""A balloon's flame and throttle, the air over wings, and a spirit level."""

from math import atan2, hypot, pi, sin

from components.airframes import Balloon, Tilt, Wings
from components.flight import Body, Fuel
from components.states import NOT_FLYING, OUT_OF_PLAY
from components.units import NORMAL_GRAVITY
from hovercab.art.sprites import crafts
from hovercab.art.sprites.parts import gauges
from hovercab.art.sprites.specks import halo, speck
from hovercab.art.style import GREEN, RED
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget
from systems.airframes.drift import height_of, holding_setting
from systems.airframes.glide import lift_of
from systems.airframes.topple import is_level

BURNER = 0.75  # how far down a balloon it is
WING_TIPS = (0.0, -0.2), (-0.08, 0.9)  # as shares of the body, facing right


def draw_air_and_fire(screen: SpriteTarget, now: FrameContext) -> None:
    """Behind the craft."""
    for _, (body, balloon, fuel) in now.world.query(Body, Balloon, Fuel, without=OUT_OF_PLAY):
        if fuel.level and balloon.throttle:
            x = now.middle(body)[0]
            y = now.place(body)[1] + body.height * BURNER
            waver = 0.12 * sin(now.seconds * 43) if screen.settings.flashes else 0.0
            size = 0.25 + 0.85 * balloon.throttle
            screen.put(halo("#ff9a3c", 15), x, y - 4, alpha=balloon.throttle)
            screen.put(crafts.flame(), x, y, angle=pi, wide=size + 0.2, tall=size * (1 + waver))

    for _, (body, wings) in now.world.query(Body, Wings, without=NOT_FLYING):
        lift = lift_of(wings, body) / NORMAL_GRAVITY
        if lift > 0.2:
            (left, top), streak = now.place(body), speck("streak")
            speed, length = hypot(body.vx, body.vy), 40 * min(lift, 1.5)
            for across, down in WING_TIPS:
                x = left + body.width * (1 - across if body.faces_left else across)
                x -= body.vx / speed * length / 2
                y = top + body.height * down - body.vy / speed * length / 2
                angle, wide = atan2(body.vy, body.vx), length / streak.width
                screen.put(streak, x, y, angle=angle, wide=wide, alpha=min(lift, 0.8))


def draw_gauges(screen: SpriteTarget, now: FrameContext) -> None:
    for craft, (body, balloon) in now.world.query(Body, Balloon, without=OUT_OF_PLAY):
        left, top = now.place(body)
        if now.world.get(craft, Fuel).level:  # the flame shines through the cloth
            glow = left + body.width / 2, top + body.height * BURNER * 0.7
            screen.put(halo("#ff8a2e", 15), *glow, alpha=0.8 * balloon.throttle**2)
        on_the_right = body.faces_left or left - 14 < now.view.edges[0]
        x = left + body.width + 8 if on_the_right else left - 8
        y = top + (body.height + gauges.THROTTLE_HEIGHT) / 2 - 6
        screen.put(gauges.throttle_case(), x, y)
        screen.put(gauges.throttle_heat(), x, y, tall=balloon.throttle)
        holds = holding_setting(height_of(now.world, body))
        screen.put(gauges.throttle_mark(), x, y - holds * gauges.THROTTLE_HEIGHT)

    for _, (body, tilt) in now.world.query(Body, Tilt, without=NOT_FLYING):
        x, y = now.middle(body)[0], now.place(body)[1] - 9
        screen.put(gauges.spirit_level(min(1.0, tilt.level / tilt.degrees)), x, y)
        off = gauges.LEVEL_REACH * tilt.angle / tilt.degrees
        screen.put(gauges.bubble(GREEN if is_level(tilt) else RED), x + off, y)
