"""A sprite that moves and changes by a formula of its age, so that nothing needs to step it."""

from struct import Struct
from typing import Any, NamedTuple

import numpy as np

CLOCK_ROUND = 1024.0  # seconds: on a longer clock, a graphics card's floats would be too coarse


class Motion(NamedTuple):
    """How a sprite starts, and what becomes of it. By default it stays as it is."""

    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0
    wide: float = 1.0
    tall: float = 1.0
    alpha: float = 1.0
    red: float = 1.0  # its tint
    green: float = 1.0
    blue: float = 1.0
    cover: float = 1.0  # with 0 it only adds light
    born: float = 0.0  # within the CLOCK_ROUND
    life: float = CLOCK_ROUND  # after which it is gone
    vx: float = 0.0
    vy: float = 0.0
    spin: float = 0.0
    points: float = 0.0  # 1 if it points the way that it flies
    lead: float = 0.0  # it starts so many seconds along its way
    fall: float = 0.0
    drag: float = 0.0
    # How these change in its life.
    more_size: float = 0.0
    more_alpha: float = 0.0
    more_red: float = 0.0
    more_green: float = 0.0
    more_blue: float = 0.0


MOTION = Struct(f"{len(Motion._fields)}f")


def moved(it: Motion, seconds: Any) -> tuple[Any, ...]:
    """Its x, y, angle, width, height and premultiplied tint. A shader is made from this too."""
    age = (seconds - it.born + 1) % CLOCK_ROUND - 1  # rounding may put its birth just ahead
    flown, share = age + it.lead, np.maximum(age / it.life, 0)
    slowed = it.drag * flown
    kept = np.exp(-1 * slowed)  # of the first speed
    # With no drag it is a half. Near that, rounding would spoil it, so its series holds it in.
    falls, least = (slowed - 1 + kept) / (slowed * slowed + 1e-9), 1 / 2 - slowed / 6
    falls = np.minimum(np.maximum(falls, least), least + slowed * slowed / 24)
    coasted = flown * (1 - slowed * falls)
    heading = np.arctan2(it.vy * kept + it.fall * coasted, it.vx * kept)
    alpha = (it.alpha + it.more_alpha * share) * np.maximum(1 - np.floor(share), 0)
    return (
        it.x + it.vx * coasted,
        it.y + it.vy * coasted + it.fall * flown * flown * falls,
        it.points * heading + (1 - it.points) * (it.angle + it.spin * age),
        it.wide + it.more_size * share,
        it.tall + it.more_size * share,
        (it.red + it.more_red * share) * alpha,
        (it.green + it.more_green * share) * alpha,
        (it.blue + it.more_blue * share) * alpha,
        it.cover * alpha,
    )
