import esper

from components.events import Crashed, Earned, Event, Paid
from components.matches import Score
from components.players import Owner
from systems.world import World


class KeepScores(esper.Processor):
    """Counts each player's takings, fares and crashes."""

    serves = Score
    wakes_for = Event

    def process(self, world: World) -> None:
        for event in world.events(Event):
            owner = world.find(event.craft, Owner)
            if not (score := owner and world.find(owner.player, Score)):
                continue
            match event:
                case Paid():
                    score.cents += event.fare + event.tip
                    score.fares += 1
                case Earned():
                    score.cents += event.cents
                case Crashed():
                    score.crashes += 1
