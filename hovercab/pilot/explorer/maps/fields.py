"""What fields do to a craft, cell by cell."""

import numpy as np

from components.base import Entity
from components.flight import Body
from components.machines import Field
from hovercab.pilot.arrays import Floats
from hovercab.pilot.explorer.maps.terrain import Terrain
from systems.machines.push_by_fields import push_at
from systems.shared.cycles import steps_until_on
from systems.world import World

Fields = list[tuple[Entity, Body, Field]]

MAPS_KEPT = 64
SHIFTED = 16  # a field that has moved this far is mapped anew


class FieldPushes:
    """Pushes in units/s², by axis and cell."""

    def __init__(self, terrain: Terrain, width: float, height: float) -> None:
        self._terrain, self._half = terrain, (width / 2, height / 2)
        self._patches: dict[tuple[Entity, float, float], tuple[tuple[slice, slice], Floats]] = {}
        self._maps: dict[tuple[tuple[Entity, float, float], ...], Floats] = {}

    def at(self, fields: Fields, step: int) -> Floats:
        return self.of([each for each in fields if not steps_until_on(step, each[2])])

    def of(self, fields: Fields) -> Floats:
        keys = tuple((thing, box.x // SHIFTED, box.y // SHIFTED) for thing, box, _ in fields)
        if keys not in self._maps:
            pushes = np.zeros((2, *self._terrain.shape), np.float32)
            for key, (_, box, field) in zip(keys, fields, strict=True):
                if key not in self._patches:
                    self._patches[key] = self._patch(box, field)
                (rows, columns), patch = self._patches[key]
                pushes[:, rows, columns] += patch
            if len(self._maps) >= MAPS_KEPT:
                self._maps.clear()
            self._maps[keys] = pushes.reshape(2, -1)
        return self._maps[keys]

    def _patch(self, box: Body, field: Field) -> tuple[tuple[slice, slice], Floats]:
        left, top = box.x - self._half[0], box.y - self._half[1]
        rows, columns = self._terrain.window(left, top, left + box.width, top + box.height)
        xs, ys = self._terrain.xs[columns] - left, self._terrain.ys[rows] - top
        if field.pull:
            pushes = np.array(np.vectorize(lambda x, y: push_at(x, y, box, field))(xs, ys))
        else:  # each axis stands alone
            across = [push_at(x, 0, box, field)[0] for x in xs]
            down = [[push_at(0, y, box, field)[1]] for y in ys[:, 0]]
            pushes = np.array(np.broadcast_arrays(across, down))
        inside = (xs >= 0) & (xs < box.width) & (ys >= 0) & (ys < box.height)
        return (rows, columns), pushes * inside


def fields_in(world: World) -> Fields:
    return [(thing, box, field) for thing, (box, field) in world.query(Body, Field)]
