import esper

from components.base import Entity
from components.events import NO_CRAFT, LoadLost
from components.flight import Body, Controls
from components.loads import Tow
from components.mask import Mask
from components.resources import Bounds
from components.states import OUT_OF_PLAY
from systems.shared.boxes import jump
from systems.shared.cables import LOAD_MASKS, crew_of, set_crew
from systems.shared.crashes import crash
from systems.shared.incidents import tell
from systems.shared.pixels import touches
from systems.shared.queries import DECK_MASKS, HAZARDS, SCENERY
from systems.shared.seas import is_in_the_sea
from systems.world import World


class LoseLoads(esper.Processor):
    """A load that hits anything wrecks its craft. A lost one is back where it last rested."""

    serves = Tow

    def process(self, world: World) -> None:
        bottom = world.resource(Bounds).height
        for load, (body, mask, tow) in world[LOAD_MASKS]:
            has_sunk = is_in_the_sea(world, body) or body.y > bottom
            if tow.craft is None:
                if has_sunk:
                    _put_back(world, load, body, tow)
            elif not dict(world.query(Controls, without=OUT_OF_PLAY)).keys() >= set(crew_of(tow)):
                _put_back(world, load, body, tow)
            elif has_sunk or _hits(world, body, mask):
                for craft in crew_of(tow):
                    crash(world, craft, "load")
                _put_back(world, load, body, tow)


def _put_back(world: World, load: Entity, body: Body, tow: Tow) -> None:
    tell(world, LoadLost, load, NO_CRAFT if tow.craft is None else tow.craft)
    ground = Body() if tow.ground is None else world.get(tow.ground, Body)
    jump(body, ground.x + tow.spot[0], ground.y + tow.spot[1])
    body.vx = ground.vx
    body.vy = ground.vy
    set_crew(tow)


def _hits(world: World, body: Body, mask: Mask) -> bool:
    return bool(touches(body, mask, [*world[SCENERY], *world[DECK_MASKS], *world[HAZARDS]]))
