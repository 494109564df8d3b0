from functools import lru_cache

import esper

from components.flight import FULL, Body, Controls, Fuel, Thrusters, clamped
from components.states import NOT_FLYING
from components.units import STEP
from systems.query import Query
from systems.shared.amounts import burn
from systems.shared.queries import JETS
from systems.world import World

FLYING = Query(Body, Controls, Thrusters, Fuel, without=NOT_FLYING)


class FireJets(esper.Processor):
    """Jets push a craft in the air, as far as its fuel goes."""

    def process(self, world: World) -> None:
        for _, (jets,) in world[JETS]:
            jets.firing_x = jets.firing_y = 0.0

        for _, (body, controls, jets, fuel) in world[FLYING]:
            if not (controls.x or controls.y):
                continue
            x, y = _opening(controls.x), _opening(controls.y)
            push_x = x * jets.side
            push_y = y * (jets.up if y < 0.0 else jets.down)

            needed = jets.burn * STEP * (abs(push_x) + abs(push_y)) / jets.up
            share = 1.0 if needed <= fuel.level else fuel.level / needed
            burn(fuel, needed)

            felt = share / (1.0 + jets.load)
            body.vx += push_x * felt * STEP
            body.vy += push_y * felt * STEP
            jets.firing_x, jets.firing_y = x * share, y * share


@lru_cache
def _opening(lever: int) -> float:
    return clamped(lever) / FULL
