"""Where each moving thing of the scenery is at any time. Nothing is kept from frame to frame."""

from math import radians, tau
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.shapes import Point
from hovercab.art.ambience.anchors import anchors
from hovercab.art.ambience.motes import Axis, Mote, N, columns_of, motes_of, table_of
from hovercab.art.ambience.parallax import Parallax, parallax_of
from hovercab.art.ambience.pictures import picture_of
from hovercab.art.ambience.weather import weather_of
from hovercab.art.edges import Edges, grown
from hovercab.loading.looks.life import Life
from hovercab.loading.shifts.description import Shift

Poses: TypeAlias = NDArray[np.float32]  # a row for each thing in sight, the farthest first

PICTURE, X, Y, ACROSS, DOWN, ANGLE, ALPHA = range(7)  # its columns; the angle is in radians
STIFF_WIND = 24  # from this push on, `gusty` things show in full
FADE_IN = 0.15  # of the time that a thing lasts
FAINTEST = 0.01
MOST_MOTES = 1500
REACH = 180  # of a thing, from the place that it is on
SECTOR = 100  # the things near the view are chosen anew when it has moved so far
REPEATS_AFTER = 3600.0  # seconds, or the floats of a graphics card would grow too coarse


class Moment(NamedTuple, Generic[N]):
    """All that a pose depends on, but for the mote itself."""

    time: N
    push: N  # of the wind
    blown: N  # that, summed over the time
    calm: N  # 1 with no wind, and 0 from a stiff one on
    no_flashes: N  # 1 or 0
    camera_x: N
    camera_y: N


class Ambience:
    """All that moves in a shift's scenery, such as rain, flags and smoke.

    A pose means: stretch a picture about its origin, turn it clockwise, and put it there.
    """

    def __init__(self, shift: Shift, only_fixed: bool = False, rest: Point | None = None) -> None:
        """With the camera's place of `rest`, it is for a camera that moves."""
        theme, dice = shift.theme, Random(shift.name)
        self._weather = weather_of(*shift.wind)
        self.lives: list[Life] = []  # by the number of their picture
        motes: list[list[float]] = []
        for life in theme.life:
            if (life.is_fixed or not only_fixed) and (places := anchors(shift, life)):
                parallax = parallax_of(life, rest) if rest else Parallax()
                for anchor in places:
                    motes += motes_of(life, len(self.lives), anchor, dice, parallax)
                self.lives.append(life)
        self.pictures = [picture_of(life, theme) for life in self.lives]
        self.in_front = np.array([life.front for life in self.lives], bool)  # of the scenery
        self._table = table_of(motes)
        x, y, it = columns_of(self._table)
        is_loose = np.array([not life.is_fixed for life in self.lives], bool)
        self._anchors = x.corner.copy(), y.corner.copy(), is_loose[it.picture.astype(np.intp)]
        self._near: list[float] = []
        self._chosen = b""
        self.shown = self._table[:MOST_MOTES]  # a row for each mote

    def keep_near(self, edges: Edges) -> None:
        """Leave out what is fixed to places far from this part of the field."""
        if self._near != (sectors := [edge // SECTOR * SECTOR for edge in edges]):
            left, top, right, bottom = self._near = sectors
            near = grown((left, top, right + SECTOR, bottom + SECTOR), REACH)
            x, y, is_loose = self._anchors
            wanted = ((near[0] < x) & (x < near[2]) & (near[1] < y) & (y < near[3])) | is_loose
            if (chosen := wanted.tobytes()) != self._chosen:
                self._chosen, self.shown = chosen, self._table[wanted][:MOST_MOTES]

    def moment(self, time: float, flashes: bool, camera: Point) -> Moment[float]:
        """So many seconds into the flight, in the shift's wind."""
        weather, since = self._weather, time % REPEATS_AFTER
        push, blown = weather.push(time), weather.blown(time)
        if time > since:
            blown -= weather.blown(time - since)
        return Moment(since, push, blown, 1 - min(abs(push) / STIFF_WIND, 1), not flashes, *camera)

    def at(self, time: float, flashes: bool = True, camera: Point = (0, 0)) -> Poses:
        x, y, it = columns_of(self.shown)
        poses = np.array((it.picture, *pose(x, y, it, self.moment(time, flashes, camera))), "f")
        return poses.T.compress(poses[ALPHA] > FAINTEST, axis=0)


def pose(x: Axis[Any], y: Axis[Any], it: Mote[Any], now: Moment[Any]) -> tuple[Any, ...]:
    """The columns from X on. It is plain arithmetic, from which a shader is made too."""
    cycles = now.time / it.seconds + it.phase
    cycle, part = np.floor(cycles), cycles % 1
    wave = np.sin(tau * part)
    progress = np.minimum(part / it.lasts, 1) * it.issues
    swell, growth = 1 + wave, 1 + it.grow * progress
    under_way = it.issues * part * it.seconds

    def place(axis: Axis[Any], speed: Any, travel: Any, camera: Any) -> Any:
        """What leaves its area on one side comes back in on the other."""
        in_area = (axis.home + axis.hop * cycle + it.drifts * travel) % axis.span
        in_field = axis.corner + in_area + speed * under_way + axis.sway * wave
        return axis.start + (in_field - (camera - axis.rest) * axis.pace - axis.start) % axis.length

    speed = x.speed + it.carried * now.push
    turned = tau * (it.spin * cycles % 1) + radians(1) * it.rock * wave
    # What issues comes quickly and goes slowly.
    fade = np.minimum(progress / FADE_IN, (1 - progress) / (1 - FADE_IN)) + 1 - it.issues
    dimmed = (1 - it.gusty * now.calm) * (1 - it.pulse * swell / 2)
    return (
        place(x, speed, x.speed * now.time + it.carried * now.blown, now.camera_x),
        place(y, y.speed, y.speed * now.time, now.camera_y),
        x.size * growth * (1 - it.swivel * (1 - np.cos(tau * part))),
        y.size * growth * (1 - it.flap * swell),
        it.points * np.arctan2(y.speed, speed) + turned,
        it.strength * fade * dimmed * (1 - it.flashes * now.no_flashes),
    )
