"""Many imagined flights, and all that each could do in the next beat."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from components.base import Value
from components.flight import Controls
from components.units import STEP
from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.model.dynamics import Dynamics, States
from hovercab.pilot.model.forecast import BEAT, BEAT_SECONDS

ON_ITS_DECK = -1  # in place of a parent
NOT_REAL = -1


class Beam(Value):
    """Some imagined flights at the end of the same beat. Each array is by flight."""

    states: States
    cost: Floats  # of all that is not time or fuel, counted in seconds
    to_go: Floats
    real: Ints  # the number of its world, if the real systems flew its last beat
    # How it came here:
    parent: Ints  # in the beam of the beat before
    across: Ints
    down: Ints
    gear_key: Flags

    def __len__(self) -> int:
        return len(self.cost)

    def only(self, which: Ints | Flags) -> "Beam":
        arrays = {name: getattr(self, name)[which] for name in _ARRAYS}
        return Beam(states=self.states.only(which), **arrays)

    def controls(self, flight: int, craft: Dynamics) -> list[Controls]:
        """Those of one flight's last beat."""
        held = craft.controls(int(self.across[flight]), int(self.down[flight]))
        beat = [held] * BEAT
        if self.gear_key[flight]:  # in the step of a lift-off, the key would count for nothing
            beat[int(self.parent[flight] == ON_ITS_DECK)] = replace(held, gear=True)
        return beat


_ARRAYS = Beam.__struct_fields__[1:]


def beam_of(one: States, to_go: float, cost: float, parent: int, real: int) -> Beam:
    values = {"cost": cost, "to_go": to_go, "real": real, "parent": parent}
    values |= {"across": 0, "down": 0, "gear_key": False}
    return Beam(states=one, **{name: np.array([value]) for name, value in values.items()})


def joined(beams: Sequence[Beam]) -> Beam:
    states = {
        name: np.concatenate([getattr(beam.states, name) for beam in beams], axis=-1)
        for name in States.__struct_fields__
    }
    arrays = {name: np.concatenate([getattr(beam, name) for beam in beams]) for name in _ARRAYS}
    return Beam(states=States(**states), **arrays)


def pressing_gear(beam: Beam) -> Beam:
    states = replace(beam.states, gear_wanted=~beam.states.gear_wanted)
    return replace(beam, states=states, gear_key=np.ones(len(beam), bool))


class Fan:
    """About where each flight of a beam would be after a beat, with each setting of its jets.

    A branch is a flight, a sideways setting and a vertical one. Arrays over all branches have
    those three axes. It is a quick guess, for which the axes do not affect each other.
    """

    def __init__(
        self,
        beam: Beam,
        craft: Dynamics,
        starts: tuple[Floats, Floats],
        pushes: Floats,
        sticks: tuple[Ints, Ints],
    ) -> None:
        self.beam = beam
        self.across, self.down = sticks
        self.shape = len(beam), self.across.shape[1], self.down.shape[1]
        self.gear = craft.gear_after(beam.states, BEAT)
        drag = craft.drag((beam.states.gear + self.gear) / 2)[:, :, None]
        kept = np.exp(-drag * BEAT_SECONDS)
        ends = []
        for axis, stick in enumerate(sticks):
            place, speed = (start[axis, :, None] for start in starts)
            terminal = (craft.push(axis, stick) * craft.heft + pushes[axis, :, None]) / drag[axis]
            after = terminal + (speed - terminal) * kept[axis]
            after = np.minimum(after, craft.fall_limit) if axis else after
            ends.append(
                (place + (speed + after) * (BEAT_SECONDS / 2) + (after - speed) * STEP / 2, after)
            )
        (x, vx), (y, vy) = ends
        within = np.minimum(np.maximum(x, 0), craft.rightmost)
        self.x, self.vx, self.y, self.vy = within, vx * (within == x), y, vy

    def branches(self, numbers: Ints, cost: Floats, to_go: Floats) -> Beam:
        """These branches, not yet flown. `cost` and `to_go` are over all branches."""
        flight, i, j = np.unravel_index(numbers, self.shape)
        return replace(
            self.beam.only(flight),
            cost=cost.take(numbers),
            to_go=to_go.take(numbers),
            across=self.across[flight, i],
            down=self.down[flight, j],
        )
