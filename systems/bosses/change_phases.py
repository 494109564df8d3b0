from collections.abc import Sequence
from math import inf

from components.base import Entity
from components.bosses import Boss, Phase
from components.units import steps
from systems.part import Draft, PartSystem
from systems.query import Query
from systems.shared.fights import BOSSES, fight_with
from systems.shared.hiding import HIDDEN, hide, is_hidden, show
from systems.world import World

OUT_OF_PHASE = "phase"  # why it is hidden
ARRIVAL_STEPS = steps(1)  # a warning, so that nothing appears on top of a craft
PHASED = Query(Phase)


class ChangePhases(PartSystem):
    """Things come and go with the phases of a fight."""

    serves = Phase

    def process(self, world: World) -> None:
        for thing, (phase,) in world[PHASED]:
            boss, away = fight_with(world, phase), is_hidden(world, thing, OUT_OF_PHASE)
            if boss is None and not away:
                hide(world, thing, OUT_OF_PHASE)
            elif boss and away and world.clock.step >= boss.since + ARRIVAL_STEPS:
                show(world, thing, OUT_OF_PHASE)
        arrivals = (boss.since + ARRIVAL_STEPS for _, (boss,) in world[BOSSES])
        until = min((step for step in arrivals if step > world.clock.step), default=inf)
        world.sleep(self, PHASED, BOSSES, HIDDEN, until=until)

    def on_check(self, thing: Draft, shift: Sequence[Draft]) -> str | None:
        if any(other.find(Boss) for other in shift):
            return None
        return "its Phase never comes, as nothing has a Boss: add one, or drop the Phase"

    def on_spawn(self, world: World, thing: Entity) -> None:
        hide(world, thing, OUT_OF_PHASE)
