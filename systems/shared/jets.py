"""Where a craft's flames come out."""

from collections.abc import Iterator
from typing import TypeAlias

from components.flight import Body, Thrusters
from components.looks import Nozzles
from components.shapes import Point

Jet: TypeAlias = tuple[str, Point, Point, float]


def firing_jets(body: Body, jets: Thrusters, nozzles: Nozzles) -> Iterator[Jet]:
    """Each firing nozzle: its jet, its place on the body, the way it blows, and its power."""
    power, left = jets.firing_y, body.faces_left
    if power < 0.0:
        for x, y in nozzles.main:
            yield "main", (body.width - x if left else x, y), (0.0, 1.0), -power
    elif power > 0.0:
        for x, y in nozzles.roof:
            yield "roof", (body.width - x if left else x, y), (0.0, -1.0), power
    if power := abs(jets.firing_x):
        for x, y in nozzles.side:
            yield "side", (body.width - x if left else x, y), (1.0 if left else -1.0, 0.0), power
