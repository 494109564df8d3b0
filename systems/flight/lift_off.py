import esper

from components.flight import Controls, Fuel
from components.states import Standing
from systems.query import Query
from systems.shared.decks import let_go
from systems.world import World

LANDED = Query(Controls, Fuel, Standing)


class LiftOff(esper.Processor):
    """The main jet frees a standing craft, which starts at its deck's speed."""

    wakes_for = LANDED

    def process(self, world: World) -> None:
        for craft, (controls, fuel, _) in world[LANDED]:
            if controls.y < 0 and fuel.level > 0:
                let_go(world, craft)
