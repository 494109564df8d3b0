"""Many imagined flights, and all that each could do in the next beat."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec.structs import asdict, replace
from numpy.typing import NDArray

from components.base import Value
from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.model.motion import Model, Track


class Beam(Value):
    """The states of some flights at the end of the same beat. Each array is by flight."""

    x: Floats
    y: Floats
    vx: Floats
    vy: Floats
    gear: Floats
    gear_wanted: Flags
    faces_left: Flags
    fuel_used: Floats
    cost: Floats  # of all that is not time: fuss, waste and near misses, counted in seconds
    # How it came here:
    parent: Ints  # in the beam of the beat before, or -1 if it has stood on its deck until now
    control_x: Ints
    control_y: Ints
    gear_key: Flags

    def __len__(self) -> int:
        return len(self.x)

    def only(self, which: NDArray[Any]) -> "Beam":
        return Beam(**{name: array[which] for name, array in asdict(self).items()})


def joined(beams: Sequence[Beam]) -> Beam:
    names = Beam.__struct_fields__
    return Beam(**{name: np.concatenate([getattr(b, name) for b in beams]) for name in names})


def standing(x: float, y: float, vx: float, vy: float, faces_left: bool) -> Beam:
    """A beam of one craft, which lifts off now."""
    values = {"x": x, "y": y, "vx": vx, "vy": vy, "faces_left": faces_left, "parent": -1}
    values |= {"gear": 1.0, "gear_wanted": True, "gear_key": False, "control_x": 0, "control_y": 0}
    values |= {"fuel_used": 0.0, "cost": 0.0}
    return Beam(**{name: np.array([value]) for name, value in values.items()})


def continued(beam: Beam) -> Beam:
    """The same flights as the next beat begins, each with itself for its parent."""
    return replace(beam, parent=np.arange(len(beam)), gear_key=np.zeros(len(beam), bool))


def pressing_gear(beam: Beam) -> Beam:
    return replace(beam, gear_wanted=~beam.gear_wanted, gear_key=np.ones(len(beam), bool))


class Fan:
    """Every flight of a beam, flown for a beat with each setting of its jets.

    A branch is a flight, a sideways setting and a vertical one. Arrays over all branches have
    those three axes.
    """

    def __init__(
        self, beam: Beam, model: Model, winds: Floats, control_x: Ints, control_y: Ints
    ) -> None:
        self.beam = beam
        self.control_x = control_x
        self.control_y = control_y
        self.gear = model.gear_track(beam.gear, beam.gear_wanted)
        kept = model.speed_kept(self.gear)
        self.across: Track = model.track_x(beam.x, beam.vx, self.control_x, kept, winds)
        self.down: Track = model.track_y(beam.y, beam.vy, self.control_y, kept)
        self.burn_x = model.burn(model.push_x(self.control_x))
        self.burn_y = model.burn(model.push_y(self.control_y))
        self.faces_left = np.where(
            self.control_x == 0, beam.faces_left[:, None], self.control_x < 0
        )
        self.shape = (len(beam), self.control_x.shape[1], self.control_y.shape[1])

        # The end of the beat, shaped to spread over all branches.
        self.x, self.vx = self.across.position[-1, :, :, None], self.across.speed[-1, :, :, None]
        self.y, self.vy = self.down.position[-1, :, None, :], self.down.speed[-1, :, None, :]

    def ends(self, branches: Ints, cost: Floats) -> Beam:
        """The states in which these branches end. `cost` is over all branches."""
        flight, i, j = np.unravel_index(branches, self.shape)
        beam = self.beam
        return Beam(
            x=self.x[flight, i, 0],
            y=self.y[flight, 0, j],
            vx=self.vx[flight, i, 0],
            vy=self.vy[flight, 0, j],
            gear=self.gear[-1, flight],
            gear_wanted=beam.gear_wanted[flight],
            faces_left=self.faces_left[flight, i],
            fuel_used=beam.fuel_used[flight] + self.burn_x[flight, i] + self.burn_y[flight, j],
            cost=cost.take(branches),
            parent=beam.parent[flight],
            control_x=self.control_x[flight, i],
            control_y=self.control_y[flight, j],
            gear_key=beam.gear_key[flight],
        )
