import esper

from components.events import NO_CRAFT, Bounced
from components.flight import Body, Controls, Momentum
from components.machines import Bouncy
from components.mask import Mask
from components.states import OUT_OF_PLAY, Standing
from components.units import LARGEST_CRAFT
from systems.query import Query
from systems.shared.decks import let_go
from systems.shared.incidents import tell
from systems.shared.pixels import touches
from systems.shared.rebounds import AUDIBLE, step_clear, throw, way_out
from systems.shared.sweep import slide
from systems.world import World

SURFACES = Query(Body, Mask, Bouncy)
LOOSE = Query(Body, Mask, Momentum, without=OUT_OF_PLAY)


class Bounce(esper.Processor):
    """What has flown into a bouncy thing is put back outside it, and mirrored off its slope."""

    serves = Bouncy

    def process(self, world: World) -> None:
        surfaces = world[SURFACES]
        for thing, (body, mask, _) in world[LOOSE]:
            for surface in surfaces if touches(body, mask, surfaces) else ():
                if touches(body, mask, [surface]):
                    is_craft = world.find(thing, Controls) is not None
                    if is_craft and world.find(thing, Standing):
                        let_go(world, thing)
                    entity, (box, pixels, bouncy) = surface
                    way = way_out(body, mask, box, pixels)
                    farthest = way[0] * (LARGEST_CRAFT - 0.5), way[1] * (LARGEST_CRAFT - 0.5)
                    move = step_clear(body, mask, way, [surface], LARGEST_CRAFT) or farthest
                    slide(world, thing, body, *move)
                    if throw(body, box, way, bouncy.keep, bouncy.kick) > AUDIBLE:
                        bouncy.hit_at = world.clock.step
                        tell(world, Bounced, entity, thing if is_craft else NO_CRAFT)
