import esper

from components.events import Cleared, Event, GameOver, Paid, Respawned, TurnBegan
from components.flight import Controls
from components.matches import Turns
from components.players import Owner, Player, Purse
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
            turns.driven += (owner.player,)
            if len(turns.driven) == len(players):
                turns.driven, turns.level = (), tuple(world.get(it, Purse).cents for it in players)
            owner.player = players[(players.index(owner.player) + 1) % len(players)]
            world.steer(craft, Controls())
            world.emit(TurnBegan(craft=craft))


class EvenOutTurns(esper.Processor):
    """At the end, whoever is a turn short is paid the mean of what the others made in theirs."""

    serves = Turns

    def process(self, world: World) -> None:
        is_lost = bool(world.events(GameOver))
        if not is_lost and not world.events(Cleared):
            return
        turns = world.resource(Turns)
        driven = set(turns.driven)
        if turns.is_over or is_lost:  # and not cut short by a clock
            driven |= {owner.player for _, (owner,) in world.query(Owner)}
        purses = [(player, purse) for player, (_, purse) in world.query(Player, Purse)]
        made = [
            purse.cents - before
            for (player, purse), before in zip(purses, turns.level, strict=True)
            if player in driven
        ]
        for player, purse in purses:
            if made and player not in driven:
                purse.cents = max(0.0, purse.cents + sum(made) / len(made))
