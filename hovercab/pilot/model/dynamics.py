"""How a craft moves, for many imagined flights at once. A test holds it equal to the systems.

The planner's stick always means right and down. `Dynamics.controls` says which controls do that.
"""

from functools import cached_property
from math import inf

import numpy as np
from msgspec.structs import asdict

from components.base import Entity, Value
from components.flight import FULL, Controls, Gear
from components.shapes import Point
from components.units import NEGLIGIBLE, STEP
from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.model.forecast import BEAT, BEAT_SECONDS, Timetable
from systems.flight.move_gear import gear_stride

CRUISING_SHARE, HOVERING_SHARE, SLOW_END = 0.3, 0.8, 2.5  # of a full jet, and seconds
_STEPS = np.arange(1, BEAT + 1)[:, None]


class States(Value):
    """The states of some imagined flights. The last axis of each array is by flight."""

    place: Floats  # by axis
    speed: Floats
    gear: Floats
    gear_wanted: Flags
    faces_left: Flags
    fuel: Floats
    lean: Floats  # see Lean
    pending: Floats  # by beat; see Lag
    load: Floats  # its corner and its speed, or no rows with none; see Tether

    def only(self, which: Ints | Flags) -> "States":
        return States(**{name: array[..., which] for name, array in asdict(self).items()})


class Paths(Value):
    """Imagined flights during a beat, by step and flight."""

    x: Floats
    y: Floats
    vx: Floats
    vy: Floats
    on_legs: Flags
    lean: Floats
    load: Floats  # by row of `States.load` first
    end: States


class Lean(Value):
    """The craft follows its side stick slowly, and must be near level to land."""

    allowed: float = 1.0  # as a share of the full stick
    rate: float = inf  # shares in a second


class Lag(Value):
    """The craft answers its vertical stick late, as a balloon does."""

    shares: Floats  # of a beat's push, that come in that beat and in each after it
    speeds: Point  # its fastest, up and down

    @property
    def delay(self) -> float:
        return float(self.shares @ np.arange(len(self.shares))) * BEAT_SECONDS


class Tether(Value):
    """A thing hangs from the middle of the craft's belly."""

    thing: Entity
    hanging: Point  # its corner from the craft's, when it hangs straight down
    height: float
    length: float
    share: float  # of their weight together


class Dynamics(Value, eq=False, dict=True):
    """A craft's figures, as measured. Pairs of pairs are by axis, and then minus and plus."""

    width: float
    height: float
    rightmost: float
    gear: Gear
    fall_limit: float
    sticks: tuple[tuple[Controls, Controls], tuple[Controls, Controls]]
    pushes: Floats  # of each stick, in units/s², none below 0
    astray: Floats  # what it pushes on the other axis
    burns: Floats  # of each stick, a second
    idle_burn: float
    kept: Floats  # of its speed after a second: by axis, with the gear in and out
    bias: Floats  # a push that wind, gravity and fields do not explain, by axis
    aerodynamics: Floats | None  # by axis and each of the `air_terms`
    lean: Lean
    lag: Lag | None
    tether: Tether | None

    @property
    def heft(self) -> float:
        """The share of its jets' push that is left, with its load."""
        return 1 - self.tether.share if self.tether else 1.0

    @cached_property
    def drags(self) -> Floats:
        """The rates at which its speed dies away: by axis, with the gear in and out."""
        drags: Floats = np.maximum(-np.log(np.maximum(self.kept, 0.01)), 0.005).round(4)
        return drags

    def drag(self, gear: Floats) -> Floats:
        """By axis and flight."""
        kept = self.kept[:, :1] + np.diff(self.kept) * np.minimum(gear, 1)
        drag: Floats = np.maximum(-np.log(np.maximum(kept, 0.01)), 0.005)
        return drag

    def controls(self, across: int, down: int) -> Controls:
        a, b = self.sticks[0][across > 0], self.sticks[1][down > 0]
        across, down = abs(across), abs(down)
        return Controls(
            x=(a.x * across + b.x * down) // FULL, y=(a.y * across + b.y * down) // FULL
        )

    def push(self, axis: int, stick: Ints) -> Floats:
        minus, plus = self.pushes[axis] / FULL
        push: Floats = stick * np.where(stick < 0, minus, plus)
        return push

    def burn(self, axis: int, stick: Ints) -> Floats:
        """For a beat."""
        minus, plus = self.burns[axis] * (BEAT_SECONDS / FULL)
        fuel: Floats = stick * np.where(stick < 0, -minus, plus)
        return fuel

    def stick_for(self, axis: int, push: Floats) -> Ints:
        minus, plus = np.maximum(self.pushes[axis], NEGLIGIBLE)
        share = np.minimum(np.maximum(push / np.where(push < 0, minus, plus), -1), 1)
        stick: Ints = np.rint(FULL * share).astype(np.intp)
        return stick

    def ambient(self, table: Timetable) -> Floats:
        """By axis and step: the pushes that are the same everywhere."""
        steady: Floats = table.ambient / self.kept[0, 0] ** STEP + self.bias[:, None]
        return steady * [[1], [self.lag is None]]  # what gravity does is among a lag's pushes

    def local(self, table: Timetable, place: Floats, speed: Floats) -> Floats | None:
        """By axis, step and flight: the pushes that depend on place and speed, if there are any."""
        pushes = None
        if table.fields:
            pushes = table.field_pushes(place[0] + self.width / 2, place[1] + self.height / 2)
        if self.aerodynamics is not None:
            pushes = self.lift(speed) + (0 if pushes is None else pushes)
        return pushes

    def lift(self, speed: Floats) -> Floats:
        """The air's push beyond the plain drag, by axis."""
        if self.aerodynamics is None:
            return np.zeros(speed.shape)
        return np.tensordot(self.aerodynamics, air_terms(speed), 1)

    def equivalent(self, now: States) -> tuple[Floats, Floats]:
        """The place and speed of a simple craft that is bound for the same flight."""
        if self.lag:  # where it will be when it answers
            delay, gains = self.lag.delay, now.pending * BEAT_SECONDS
            place, speed = now.place + now.speed * delay, now.speed.copy()
            place[1] += (delay - (np.arange(len(gains)) + 0.5) * BEAT_SECONDS) @ gains
            speed[1] += gains.sum(axis=0)
            return place, speed
        if self.tether:  # their centre of mass
            swung = now.load[:2] - np.array(self.tether.hanging)[:, None] - now.place
            share = self.tether.share
            return now.place + share * swung, now.speed + share * (now.load[2:] - now.speed)
        return now.place, now.speed

    def fuel_to_go(self, seconds: Floats, vy: Floats, weight: float) -> Floats:
        """About the least that it must yet burn: gravity has to be paid for, and so has a fall."""
        if self.lag:
            return self.idle_burn * seconds
        for_speed = float(self.burns[1, 0] / max(self.pushes[1, 0] * self.heft, 1))
        if self.aerodynamics is None:
            return for_speed * (vy[:, None].astype(np.float32) + max(weight, 0) * seconds)
        # Wings bear it, but for the last seconds. The side jet makes up for the drag.
        cruising = float(self.burns[0].max()) * CRUISING_SHARE * seconds
        return cruising + float(self.burns[1, 0]) * HOVERING_SHARE * np.minimum(seconds, SLOW_END)

    def gear_after(self, now: States, steps: Ints | int) -> Floats:
        gear = now.gear + np.where(now.gear_wanted, steps, -steps) * gear_stride(self.gear)
        return np.where(gear > 1 - NEGLIGIBLE, 1.0, np.where(gear < NEGLIGIBLE, 0.0, gear))

    def lean_after(self, lean: Floats, across: Ints, seconds: Floats | float) -> Floats:
        most = self.lean.rate * seconds
        after: Floats = lean + np.minimum(np.maximum(across / FULL - lean, -most), most)
        return after

    def fly(self, now: States, across: Ints, down: Ints, table: Timetable) -> Paths:
        """One beat, with the stick held so."""
        jets, pending = np.array([self.push(0, across), self.push(1, down)]), now.pending
        for axis, stick in enumerate((across, down) if self.astray.any() else ()):
            jets[1 - axis] += self.astray[axis].take(stick > 0) * np.abs(stick) / FULL
        if self.lag:
            pending = pending + self.lag.shares[:, None] * jets[1]
            jets[1], pending = pending[0], np.vstack([pending[1:], 0 * pending[:1]])
        gear = self.gear_after(now, _STEPS)
        folded, unfolded = self.kept.T[:, :, None, None]
        kept = np.maximum(folded + (unfolded - folded) * gear, 0) ** STEP
        ambient = self.ambient(table)
        pushes = jets[:, None] + ambient[:, :, None]

        # Pushes that depend on the path are taken along a guess at it, and then along the result.
        speed = np.broadcast_to(now.speed[:, None], pushes.shape)
        place = now.place[:, None] + speed * (_STEPS * STEP)
        local = None
        for _ in range(2 if self.aerodynamics is None else 3):
            before = np.concatenate([now.speed[:, None], speed[:, :-1]], axis=1)
            local = self.local(table, place - speed * STEP, before)
            place, speed = self._integrated(now, pushes if local is None else pushes + local, kept)
            if local is None:
                break
        load: Floats = np.empty((0, *gear.shape))
        if self.tether:
            pushes = pushes if local is None else pushes + local
            place, speed, load = _hauled(self.tether, now, pushes, kept, ambient, folded[0, 0, 0])

        lean = self.lean_after(now.lean, across, _STEPS * STEP)
        burned = self.burn(0, across) + self.burn(1, down) + self.idle_burn * BEAT_SECONDS
        end = States(
            place=place[:, -1],
            speed=speed[:, -1],
            gear=gear[-1],
            gear_wanted=now.gear_wanted,
            faces_left=np.where(across == 0, now.faces_left, across < 0),
            fuel=now.fuel - burned,
            lean=lean[-1],
            pending=pending,
            load=load[:, -1],
        )
        (x, y), (vx, vy) = place, speed
        return Paths(x=x, y=y, vx=vx, vy=vy, on_legs=gear == 1, lean=lean, load=load, end=end)

    def _integrated(self, now: States, pushes: Floats, kept: Floats) -> tuple[Floats, Floats]:
        """In each step the speed gains its push, and then loses a share. Here all are summed."""
        left = np.maximum(kept.cumprod(axis=1), 1e-200)
        speed = left * (now.speed[:, None] + (pushes * (STEP * kept / left)).cumsum(axis=1))
        np.minimum(speed[1], self.fall_limit * kept[1], out=speed[1])
        place = now.place[:, None] + speed.cumsum(axis=1) * STEP
        within = np.minimum(np.maximum(place[0], 0), self.rightmost)
        speed[0] *= within == place[0]
        place[0] = within
        return place, speed


def air_terms(speed: Floats) -> Floats:
    """What a push of the air may go by, beyond the plain drag."""
    vx, vy = speed
    pace = np.sqrt(vx * vx + vy * vy)
    return np.array([vx * vx, vx * vy, vy * vy, vx * pace, vy * pace])


def _hauled(
    tether: Tether, now: States, pushes: Floats, kept: Floats, ambient: Floats, air: float
) -> tuple[Floats, Floats, Floats]:
    """The craft's places and speeds, and the load's. Here a point is a complex number."""
    hook = complex(*tether.hanging) - 1j * tether.length
    craft, going, load, swinging = (
        x + 1j * y for x, y in (now.place, now.speed, now.load[:2], now.load[2:])
    )
    gains, falls = (pushes[0] + 1j * pushes[1]) * STEP, (ambient[0] + 1j * ambient[1]) * STEP
    is_free, air = swinging != 0, air**STEP  # one that rests stays, until it is pulled
    rows = []
    for step in range(BEAT):
        going = (going + gains[step]) * kept[0, step]
        swinging = (swinging + falls[step]) * (air * is_free)
        craft, load = craft + going * STEP, load + swinging * STEP
        way = load - craft - hook
        length = np.abs(way) + NEGLIGIBLE
        is_taut = length > tether.length
        way *= is_taut / length
        stretch = way * (length - tether.length)
        parting = way * np.maximum(((swinging - going) * way.conj()).real, 0)
        craft, going = craft + tether.share * stretch, going + tether.share * parting
        load, swinging = (
            load - (1 - tether.share) * stretch,
            swinging - (1 - tether.share) * parting,
        )
        is_free |= is_taut
        rows.append((craft, going, load, swinging))
    by_point = np.array(rows).swapaxes(0, 1)
    place, speed, corner, pace = np.stack([by_point.real, by_point.imag], axis=1)
    return place, speed, np.concatenate([corner, pace])
