import esper

from components.assists import EndlessCabs
from components.events import GameOver, Respawned
from components.players import Owner, Spares
from components.states import Finished, Wreck
from components.units import steps
from systems.shared.decks import new_craft
from systems.world import World

WRECK_STEPS = steps(2.2)


class Respawn(esper.Processor):
    """After a while a spare cab replaces a wreck. With none left, the game is over."""

    def process(self, world: World) -> None:
        for craft, (wreck, owner) in world.query(Wreck, Owner, without=Finished):
            if world.clock.step < wreck.since + WRECK_STEPS:
                continue
            spares = world.get(owner.player, Spares)
            cost = 0 if world.find(owner.player, EndlessCabs) else 1
            if spares.count >= cost:
                spares.count -= cost
                world.rebuild(craft, *new_craft(world, owner.player))
                world.emit(Respawned(craft=craft))
            else:
                world.add(craft, Finished(cleared=False))
                world.emit(GameOver(craft=craft))
