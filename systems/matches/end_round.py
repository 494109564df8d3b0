import esper

from components.events import Cleared
from components.matches import Race, Round, Score
from components.players import Owner, Player
from components.states import Finished
from systems.query import Query
from systems.shared.standings import standings
from systems.world import World

FINISHED = Query(Finished, Owner)
RACES = Query(Race)


class EndRound(esper.Processor):
    """A round ends for all at once: by the gate, the last cab, a race's finish or the clock."""

    serves = Round

    def process(self, world: World) -> None:
        finished = world[FINISHED]
        if not (finished or _is_decided(world)):
            return
        cleared = not finished or any(it.cleared for _, (it, _) in finished)
        for craft, _ in world.query(Owner, without=Finished):
            world.add(craft, Finished(cleared=cleared))
        for placing in () if finished else standings(world):
            if placing.place == 1:
                world.emit(Cleared(craft=world.get(placing.player, Player).craft))


def _is_decided(world: World) -> bool:
    for _, (race,) in world[RACES]:
        for _, (score,) in world.query(Score):
            if score.checkpoints >= len(race.course):
                return True
    return world.clock.step == world.resource(Round).ends_at
