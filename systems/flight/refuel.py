import esper

from components.flight import Fuel
from components.places import Pump
from components.players import Owner, Purse
from components.states import Standing
from components.units import NEGLIGIBLE, STEP
from systems.query import Query
from systems.world import World

LANDED = Query(Fuel, Standing)


class Refuel(esper.Processor):
    """A pump fills the tank of a craft on its deck, and takes what the owner can pay."""

    serves = Pump
    wakes_for = LANDED

    def process(self, world: World) -> None:
        for craft, (fuel, standing) in world[LANDED]:
            pump = world.find(standing.deck, Pump)
            if pump is None:
                continue
            amount = min(pump.rate * STEP, fuel.capacity - fuel.level, pump.stock)
            if amount < NEGLIGIBLE:
                continue
            fuel.level += amount
            pump.stock -= amount
            if owner := world.find(craft, Owner):
                purse = world.get(owner.player, Purse)
                purse.cents = max(0.0, purse.cents - amount * pump.price)
