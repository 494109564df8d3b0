import esper

from components.events import Landed, Reached
from components.flight import Body
from components.matches import Race, Score
from components.places import Deck
from components.players import Garage, Player
from components.states import OUT_OF_PLAY
from systems.shared.boxes import overlap
from systems.shared.incidents import tell
from systems.world import World


class PassCheckpoints(esper.Processor):
    """A racer lands on the next deck of the course, or flies through its next checkpoint."""

    serves = Race

    def process(self, world: World) -> None:
        course = world.resource(Race).course
        for _, (player, score, garage) in world.query(Player, Score, Garage):
            if score.checkpoints >= len(course):
                continue
            craft, place = player.craft, course[score.checkpoints]
            if world.find(place, Deck):
                if not any((it.craft, it.deck) == (craft, place) for it in world.events(Landed)):
                    continue
                garage.deck, garage.inset, garage.hover = place, None, None
            elif place in world:  # one that a rule has removed is skipped
                box = world.find(place, Body)
                if not (box and overlap(box, world.get(craft, Body))):
                    continue
                if world.has_any(craft, OUT_OF_PLAY):
                    continue
            score.checkpoints, score.reached_at = score.checkpoints + 1, world.clock.step
            if place in world:
                tell(world, Reached, place, craft)
