import esper

from components.events import NO_CRAFT, LoadLost
from components.flight import Body, Controls
from components.hazards import Deadly
from components.loads import Tow
from components.mask import Mask
from components.places import Deck, Scenery, Sea
from components.resources import Bounds
from components.states import OUT_OF_PLAY
from systems.crashes.sink import WADING_DEPTH
from systems.shared.boxes import jump
from systems.shared.crashes import crash
from systems.shared.incidents import tell
from systems.shared.pixels import touches
from systems.world import World


class LoseLoads(esper.Processor):
    """A load that hits anything wrecks its craft. A lost one is back where it last rested."""

    serves = Tow

    def process(self, world: World) -> None:
        for load, (body, mask, tow) in world.query(Body, Mask, Tow):
            craft = tow.craft
            if craft is not None and craft in dict(world.query(Controls, without=OUT_OF_PLAY)):
                if not (_has_sunk(world, body) or _hits(world, body, mask)):
                    continue
                crash(world, craft, "load")
            elif craft is None and not _has_sunk(world, body):
                continue
            tell(world, LoadLost, load, NO_CRAFT if craft is None else craft)
            ground = Body() if tow.ground is None else world.get(tow.ground, Body)
            jump(body, ground.x + tow.spot[0], ground.y + tow.spot[1])
            body.vx, body.vy, tow.craft = ground.vx, ground.vy, None


def _has_sunk(world: World, body: Body) -> bool:
    seas = (sea.surface + WADING_DEPTH - body.height for _, (sea,) in world.query(Sea))
    return body.y > min([world.resource(Bounds).height, *seas])


def _hits(world: World, body: Body, mask: Mask) -> bool:
    return any(touches(body, mask, world.query(Body, Mask, k)) for k in (Scenery, Deck, Deadly))
