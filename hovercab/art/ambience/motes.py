"""Every small moving thing of a shift, as one row of figures each."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from hovercab.art.ambience.anchors import Anchor
from hovercab.loading.life import Life

GOLDEN = complex(0.618, 0.382)  # hops by this share of an area spread evenly, and never repeat


class Mote(NamedTuple):
    """A point or a pair is a complex number: x + yj. `Life` says what the figures mean."""

    picture: int
    corner: complex  # of its area
    span: complex
    home: complex  # from the corner
    hop: complex  # how far its home moves with each cycle
    speed: complex
    carried: float
    size: complex
    strength: float
    seconds: float
    phase: float
    lasts: float
    drifts: bool  # it goes round and round in its area
    issues: bool  # it starts from its home in each cycle
    points: bool
    sway: complex
    grow: float
    spin: float
    rock: float
    swivel: float
    flap: float
    pulse: float
    gusty: bool
    flashes: bool


def motes_of(life: Life, picture: int, anchor: Anchor, dice: Random) -> Iterator[Mote]:
    width, height = max(life.width, 1e-3), max(life.height, 1e-3)
    for number in range(life.count):
        along = (number + 0.5 + dice.uniform(-1, 1) * life.variety) / life.count
        home = complex(along * width, dice.random() * height)
        nearness = 1 - life.variety * dice.random()  # far ones are smaller and slower
        seconds, phase = life.seconds * (1 + life.variety * dice.random()), dice.random()
        for follower in range(life.train):
            yield Mote(
                picture=picture,
                corner=complex(anchor.x + life.x, anchor.y + life.y),
                span=complex(width, height),
                home=home,
                hop=complex(GOLDEN.real * width, GOLDEN.imag * height) * life.wanders,
                speed=complex(*life.speed) * nearness,
                carried=life.carried * nearness,
                size=complex(anchor.across, anchor.down) * nearness,
                strength=life.strength,
                seconds=seconds,
                phase=(phase if life.phase is None else life.phase) + follower / life.train,
                lasts=life.lasts or 1.0,
                drifts=life.lasts is None and not life.tied,
                issues=life.lasts is not None,
                points=life.points or life.tied,
                sway=complex(*life.sway) * nearness,
                grow=life.grow,
                spin=life.spin,
                rock=life.rock,
                swivel=life.swivel,
                flap=life.flap,
                pulse=life.pulse,
                gusty=life.gusty,
                flashes=life.flashes,
            )
