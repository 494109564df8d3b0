"""The first six stages of the rules, for many imagined flights at once.

A test holds this equal to the systems. Sideways and vertical motion do not affect each other, so
trying 7 settings of each jet takes 14 tracks, not 49.
"""

from copy import copy

import numpy as np
from msgspec.structs import replace

from components.base import Entity, Value
from components.flight import FULL, Body, Drag, Fuel, Gear, Thrusters, Weight
from components.resources import Air, Bounds, Gravity, Wind
from components.units import NEGLIGIBLE, NORMAL_GRAVITY, STEP
from hovercab.pilot.arrays import Flags, Floats, Ints
from systems.flight.blow import wind_at
from systems.flight.move_gear import gear_stride
from systems.flight.touch_down import feet
from systems.world import World

BEAT = 21  # steps for which the pilot holds its controls: about six changes a second at most
BEAT_SECONDS = BEAT * STEP
MEAN_FLUTTER = 0.7  # see `wind_at`
STEERING_SHARE = 0.6  # of the side jet, that a calm flight burns on average


class Track(Value):
    """Motion along one axis, by step, flight and setting of the jet."""

    position: Floats
    speed: Floats


class Model:
    """A craft's figures and its surroundings', read from their components."""

    def __init__(self, world: World, craft: Entity) -> None:
        body = world.get(craft, Body)
        self.width, self.height = body.width, body.height
        self.jets = self._unloaded = copy(world.get(craft, Thrusters))
        self.gear = copy(world.get(craft, Gear))
        # The outer edges of the legs: facing right, and facing left.
        self.feet = np.array([feet(self.gear, body.width, left) for left in (False, True)])
        self.capacity = world.get(craft, Fuel).capacity
        self.rightmost = world.resource(Bounds).width - body.width
        weight = world.find(craft, Weight)
        self.gravity = NORMAL_GRAVITY * world.resource(Gravity).factor if weight else 0.0
        self.fall_limit = weight.fall_limit if weight else np.inf
        in_air = world.find(craft, Drag) is not None
        self.wind = world.resource(Wind) if in_air else Wind()
        self.air = world.resource(Air).thickness if in_air else 0.0
        self.gear_drag = self.gear.drag if in_air else 0.0

    def carry(self, load: float) -> None:
        """With a weight aboard, every jet is weaker, and burns as much."""
        jets, felt = self._unloaded, 1 / (1 + load)
        self.jets = replace(jets, up=jets.up * felt, side=jets.side * felt, down=jets.down * felt)

    @property
    def mean_wind(self) -> float:
        return self.wind.steady + self.wind.gust * MEAN_FLUTTER / np.pi

    @property
    def thirst(self) -> float:
        """About the fuel that it burns in a second of calm flight."""
        pushes = self.gravity + max(STEERING_SHARE * self.jets.side, abs(self.mean_wind))
        return self.jets.burn * pushes / self.jets.up

    def winds(self, after: int, count: int = BEAT) -> Floats:
        return np.array([wind_at(after + n, self.wind) for n in range(1, count + 1)])

    def push_x(self, control: Ints) -> Floats:
        return control / FULL * self.jets.side

    def push_y(self, control: Ints) -> Floats:
        return control / FULL * np.where(control < 0, self.jets.up, self.jets.down)

    def control_x(self, push: Floats) -> Ints:
        """The setting that comes nearest to a push."""
        return _setting(push, self.jets.side)

    def control_y(self, push: Floats) -> Ints:
        return np.where(push < 0, _setting(push, self.jets.up), _setting(push, self.jets.down))

    def burn(self, push: Floats) -> Floats:
        """Fuel for a beat."""
        return np.abs(push) * (self.jets.burn * BEAT_SECONDS / self.jets.up)

    def gear_track(self, position: Floats, wanted: Flags) -> Floats:
        """By step and flight."""
        strides = np.arange(1, BEAT + 1)[:, None] * gear_stride(self.gear)
        track = position + np.where(wanted, strides, -strides)
        return np.where(track > 1 - NEGLIGIBLE, 1.0, np.where(track < NEGLIGIBLE, 0.0, track))

    def speed_kept(self, gear_track: Floats) -> Floats:
        kept: Floats = (1 - self.air - self.gear_drag * gear_track) ** STEP
        return kept[:, :, None]

    def track_x(self, x: Floats, vx: Floats, control: Ints, kept: Floats, winds: Floats) -> Track:
        position, speed = np.empty((2, BEAT, *control.shape))
        x = x[:, None]
        vx = vx[:, None]
        push = self.push_x(control) * STEP
        for step, wind in enumerate(winds * STEP):
            vx = (vx + push + wind) * kept[step]
            moved = x + vx * STEP
            x = np.minimum(np.maximum(moved, 0.0), self.rightmost, out=position[step])
            vx = np.multiply(vx, x == moved, out=speed[step])
        return Track(position=position, speed=speed)

    def track_y(self, y: Floats, vy: Floats, control: Ints, kept: Floats) -> Track:
        position, speed = np.empty((2, BEAT, *control.shape))
        y = y[:, None]
        vy = vy[:, None]
        push = (self.push_y(control) + self.gravity) * STEP
        for step in range(BEAT):
            vy = np.multiply(np.minimum(vy + push, self.fall_limit), kept[step], out=speed[step])
            y = np.add(y, vy * STEP, out=position[step])
        return Track(position=position, speed=speed)


def _setting(push: Floats, full_push: float) -> Ints:
    part = np.clip(push / full_push, -1, 1) if full_push else np.zeros_like(push)
    return np.rint(part * FULL).astype(np.intp)
