import esper

from components.assists import EndlessCabs
from components.base import Entity
from components.events import GameOver, Respawned
from components.labels import Hidden
from components.matches import Round
from components.places import Deck
from components.players import Garage, Owner, Spares
from components.rush import Rush
from components.states import OUT_OF_PLAY, Finished, Wreck
from components.units import steps
from systems.query import Query
from systems.shared.decks import new_craft
from systems.shared.hiding import show
from systems.shared.lots import by_lot
from systems.world import World

WRECK_STEPS = steps(2.2)
WRECKS = Query(Wreck, Owner, without=Finished)


class Respawn(esper.Processor):
    """After a while a spare cab replaces a wreck. With none left, the game is over."""

    wakes_for = WRECKS

    def process(self, world: World) -> None:
        for craft, (wreck, owner) in by_lot(world, world[WRECKS]):
            if world.clock.step < wreck.since + WRECK_STEPS:
                continue
            spares = world.get(owner.player, Spares)
            cost = 0 if world.find(owner.player, EndlessCabs) or world.query(Rush) else 1
            if spares.count >= cost:
                spares.count -= cost
                deck = _deck_to_start_on(world, world.get(owner.player, Garage).deck)
                world.rebuild(craft, *new_craft(world, owner.player, deck))
                world.emit(Respawned(craft=craft))
            elif not _others_fly_on(world):
                world.add(craft, Finished(cleared=False))
                world.emit(GameOver(craft=craft))


def _others_fly_on(world: World) -> bool:
    """Then a wreck waits, as they may earn a bonus cab."""
    in_play = len(world.query(Owner, without=OUT_OF_PLAY))
    return any(in_play >= it.fewest for _, (it,) in world.query(Round))


def _deck_to_start_on(world: World, usual: Entity) -> Entity:
    """If a rule has hidden that, the lowest pad that is left. With none, it comes back."""
    if hidden := world.find(usual, Hidden):
        if pads := [(deck.number, pad) for pad, (deck,) in world.query(Deck) if deck.number]:
            return min(pads)[1]
        for reason in sorted(hidden.reasons):
            show(world, usual, reason)
    return usual
