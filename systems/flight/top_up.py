import esper

from components.assists import EndlessFuel
from components.flight import Fuel
from components.players import Owner
from systems.world import World


class TopUp(esper.Processor):
    """For a player with EndlessFuel, puts back what the jets have burned."""

    serves = EndlessFuel

    def process(self, world: World) -> None:
        for player, _ in world.query(EndlessFuel):
            for _, (fuel, owner) in world.query(Fuel, Owner):
                if owner.player == player:
                    fuel.level = fuel.capacity
