"""How each flight of a beam came to be, kept small, and followed back to its controls."""

import numpy as np

from components.base import Value
from components.flight import Controls
from hovercab.pilot.arrays import Ints
from hovercab.pilot.beam_search.beam import Beam
from hovercab.pilot.model.motion import BEAT, BEAT_SECONDS


class Route(Value):
    controls: tuple[Controls, ...]  # for each step from now
    fuel: float
    seconds_aloft: float


class Trail:
    def __init__(self) -> None:
        self._beats: list[tuple[Ints, Ints]] = []  # the parents, and the settings

    def add(self, beam: Beam) -> None:
        self._beats.append(_packed(beam))

    def route(self, last: Beam, last_steps: int, steps: int) -> Route:
        """To a flight whose parent was added last, and which ends after `steps` in all."""
        aloft: list[Controls] = []
        flight, length = 0, last_steps
        for parents, settings in reversed([*self._beats, _packed(last)]):
            x, y, gear_key = settings[flight].tolist()
            flight = int(parents[flight])
            beat = [Controls(x=x, y=y)] * length
            if gear_key:  # in the step of a lift-off, the key would count for nothing
                beat[flight < 0] = Controls(x=x, y=y, gear=True)
            aloft[:0], length = beat, BEAT
            if flight < 0:
                break
        return Route(
            controls=(*[Controls()] * (steps - len(aloft)), *aloft),
            fuel=float(last.fuel_used[0]),
            seconds_aloft=len(aloft) / BEAT * BEAT_SECONDS,
        )


def _packed(beam: Beam) -> tuple[Ints, Ints]:
    settings = np.column_stack([beam.control_x, beam.control_y, beam.gear_key])
    return beam.parent.astype(np.int32), settings.astype(np.int8)
