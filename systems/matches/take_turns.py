import esper

from components.events import Event, Paid, Respawned, TurnBegan
from components.flight import Controls
from components.matches import Turns
from components.players import Owner, Player
from components.states import Finished
from systems.world import World


class EndTurn(esper.Processor):
    """A turn lasts for one fare, or one cab."""

    serves = Turns

    def process(self, world: World) -> None:
        if any(isinstance(event, Paid | Respawned) for event in world.events(Event)):
            world.resource(Turns).is_over = True


class PassCab(esper.Processor):
    """The cab goes to the next player: a step later, so all of a step is one player's doing."""

    serves = Turns

    def process(self, world: World) -> None:
        turns = world.resource(Turns)
        if not turns.is_over:
            return
        turns.is_over = False
        players = [player for player, _ in world.query(Player)]
        for craft, (owner,) in world.query(Owner, without=Finished):
            owner.player = players[(players.index(owner.player) + 1) % len(players)]
            world.steer(craft, Controls())
            world.emit(TurnBegan(craft=craft))
