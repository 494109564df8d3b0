"""Where a craft's flames come out."""

from collections.abc import Iterator
from typing import TypeAlias

from components.flight import Body, Thrusters
from components.looks import Nozzles
from components.shapes import Point

Jet: TypeAlias = tuple[str, Point, Point, float]


def firing_jets(body: Body, jets: Thrusters, nozzles: Nozzles) -> Iterator[Jet]:
    """Each firing nozzle: its jet, its place on the body, the way it blows, and its power."""
    for name, places, way, power in (
        ("main", nozzles.main, (0, 1), -jets.firing_y),
        ("roof", nozzles.roof, (0, -1), jets.firing_y),
        ("side", nozzles.side, (1 if body.faces_left else -1, 0), abs(jets.firing_x)),
    ):
        if power > 0:
            for x, y in places:
                yield name, (body.width - x if body.faces_left else x, y), way, power
