import esper

from components.equipment import Fender
from components.events import Bounced
from components.flight import Body
from components.mask import Mask
from components.states import NOT_FLYING
from systems.shared.incidents import tell
from systems.shared.pixels import touches
from systems.shared.rebounds import AUDIBLE, outward_speed, step_clear, throw, way_out
from systems.shared.sweep import walls
from systems.world import World

GIVE = 5  # units; a craft that is deeper in than this is crushed
KEEP, KICK = 0.5, 10.0


class FendOff(esper.Processor):
    """A fender throws a slow craft back from a wall, before that can wreck it."""

    serves = Fender

    def process(self, world: World) -> None:
        for craft, (body, mask, fender) in world.query(Body, Mask, Fender, without=NOT_FLYING):
            solids = walls(world)
            for _, (box, pixels, *_) in (it for it in solids if touches(body, mask, [it])):
                way = way_out(body, mask, box, pixels)
                move = step_clear(body, mask, way, solids, GIVE)
                if move and -outward_speed(body, box, way) <= fender.speed:
                    body.x, body.y = body.x + move[0], body.y + move[1]
                    if throw(body, box, way, KEEP, KICK) > AUDIBLE:
                        tell(world, Bounced, craft, craft)
