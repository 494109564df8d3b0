"""Every small moving thing of a shift, as one row of figures each."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from hovercab.art.ambience.anchors import Anchor
from hovercab.art.ambience.parallax import Parallax
from hovercab.loading.looks.life import Life

Column: TypeAlias = NDArray[np.float64]
N = TypeVar("N")  # one thing's figure, or a Column with that of each

GOLDEN = 0.618, 0.382  # hops by this share of an area spread evenly, and never repeat
NO_EXTENT = 1e-3  # places are reckoned as shares of the area, so it cannot be 0


class Axis(NamedTuple, Generic[N]):
    """The figures of a mote, or moving picture, that it has once across and once down."""

    corner: N  # of its area
    span: N
    home: N  # from the corner
    hop: N  # how far its home moves with each cycle
    speed: N
    size: N
    sway: N
    rest: N  # the camera's place, from which it is where it was laid out
    pace: N  # the share of the camera's way that it is left behind by
    start: N  # of its round on the screen: it leaves at one end, and comes back at the other
    length: N


class Mote(NamedTuple, Generic[N]):
    """The figures of a moving picture that belong to no axis. `Life` says what they mean."""

    picture: N
    carried: N
    strength: N
    seconds: N
    phase: N
    lasts: N
    drifts: N  # it goes round and round in its area
    issues: N  # it starts from its home in each cycle
    points: N
    grow: N
    spin: N
    rock: N
    swivel: N
    flap: N
    pulse: N
    gusty: N
    flashes: N


def table_of(rows: Sequence[Sequence[float]]) -> NDArray[np.float64]:
    return np.array(rows, float).reshape(-1, 2 * len(Axis._fields) + len(Mote._fields))


def columns_of(table: NDArray[np.float64]) -> tuple[Axis[Column], Axis[Column], Mote[Column]]:
    """Across, down, and the rest."""
    x, y, rest = np.split(table.T.copy(), [len(Axis._fields), 2 * len(Axis._fields)])
    return Axis(*x), Axis(*y), Mote(*rest)


def motes_of(
    life: Life, picture: int, anchor: Anchor, dice: Random, parallax: Parallax
) -> Iterator[list[float]]:
    """The rows for one place that the life is on."""
    corner = (anchor.x + life.x, anchor.y + life.y)
    stretch = (anchor.across, anchor.down)
    span = max(life.width, NO_EXTENT), max(life.height, NO_EXTENT)
    for number in range(life.count):
        home = (number + 0.5 + dice.uniform(-1, 1) * life.variety) / life.count, dice.random()
        nearness = 1 - life.variety * dice.random()  # far ones are smaller and slower
        seconds = life.seconds * (1 + life.variety * dice.random())
        phase = dice.random()
        x, y = (
            Axis(
                corner=corner[n],
                span=span[n],
                home=home[n] * span[n],
                hop=GOLDEN[n] * span[n] * life.wanders,
                speed=life.speed[n] * nearness,
                size=stretch[n] * nearness,
                sway=life.sway[n] * nearness,
                rest=parallax.rest[n],
                pace=parallax.pace,
                start=parallax.rounds[n][0],
                length=parallax.rounds[n][1],
            )
            for n in (0, 1)
        )
        for follower in range(life.train):
            rest: Mote[float] = Mote(
                picture=picture,
                carried=life.carried * nearness,
                strength=life.strength,
                seconds=seconds,
                phase=(phase if life.phase is None else life.phase) + follower / life.train,
                lasts=life.lasts or 1.0,
                drifts=life.lasts is None and not life.tied,
                issues=life.lasts is not None,
                points=life.points or life.tied,
                grow=life.grow,
                spin=life.spin,
                rock=life.rock,
                swivel=life.swivel,
                flap=life.flap,
                pulse=life.pulse,
                gusty=life.gusty,
                flashes=life.flashes,
            )
            yield [*x, *y, *rest]
