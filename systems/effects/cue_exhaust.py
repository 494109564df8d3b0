import esper

from components.effects import Cue, Cues
from components.flight import Body, Thrusters
from components.looks import Nozzles
from components.states import NOT_FLYING
from components.units import STEP
from systems.query import Query
from systems.shared.jets import firing_jets
from systems.shared.queries import WATCHED
from systems.world import World

PUFFS_A_SECOND = 36  # from a nozzle that is wide open
PUFF_SPEED = 95.0
PUFFING = Query(Body, Thrusters, Nozzles, without=NOT_FLYING)


class CueExhaust(esper.Processor):
    """Firing jets puff: the wider open, the more often."""

    serves = Cues

    def process(self, world: World) -> None:
        for _, (cues,) in world[WATCHED]:
            # One throw for all nozzles: in most steps none puffs, and none need be looked at.
            least_power = cues.chance.random() / (PUFFS_A_SECOND * STEP)
            if least_power >= 1.0:
                continue
            for _, (body, jets, nozzles) in world[PUFFING]:
                for name, (x, y), (dx, dy), power in firing_jets(body, jets, nozzles):
                    if power > least_power:
                        puff = Cue(
                            name="Exhaust",
                            variant=name,
                            x=body.x + x,
                            y=body.y + y,
                            vx=body.vx + dx * PUFF_SPEED,
                            vy=body.vy + dy * PUFF_SPEED,
                        )
                        cues.latest += (puff,)
