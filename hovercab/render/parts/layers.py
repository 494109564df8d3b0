"""All the parts, in the three layers in which the FlightView draws them."""

from components.airframes import Balloon, Tilt, Wings
from components.bosses import Boss, Dormant
from components.loads import Tow
from components.looks import Look
from components.machines import Door, Field, Portal, Pusher, Stompable, Switch
from components.places import Lock
from components.players import Owner
from components.riders import Rider
from components.spawners import Spawner
from components.travellers import Bird, Ferry, Patrol
from hovercab.render.context import FrameContext
from hovercab.render.field.things import draw_decor
from hovercab.render.parts import airframes, bosses, fields, loads, spawners, switches, travellers
from hovercab.render.parts.chores import draw_chores
from hovercab.render.parts.emblems import Emblems
from hovercab.render.parts.portals import draw_portals
from hovercab.render.parts.rims import draw_rims
from hovercab.render.target import SpriteTarget
from systems.world import World

KINDS = (
    *(Balloon, Tilt, Wings, Bird, Ferry, Patrol, Boss, Dormant, Lock, Tow),
    *(Door, Field, Portal, Pusher, Spawner, Stompable, Switch),
)


class Parts:
    """In a shift that has none, they cost next to nothing."""

    def __init__(self, world: World) -> None:
        self._world, self._emblems = world, Emblems(world)
        self._looked_at: object = None
        self._found = False

    def draw_behind(self, screen: SpriteTarget, now: FrameContext) -> None:
        """In the field, between the scenery and the decks."""
        if not self._are_there():
            return
        draw_decor(screen, now)
        fields.draw_fields(screen, now)
        travellers.draw_paths(screen, now)
        switches.draw_doorways(screen, now)
        draw_portals(screen, now, self._emblems)
        spawners.draw_clouds(screen, now)
        spawners.draw_trails(screen, now)
        draw_rims(screen, now)
        loads.draw_cables(screen, now)
        airframes.draw_air_and_fire(screen, now)

    def draw_in_front(self, screen: SpriteTarget, now: FrameContext) -> None:
        """In the field, over the things and the riders."""
        if not self._are_there():
            return
        travellers.draw_birds(screen, now)
        spawners.draw_spawners(screen, now)
        switches.draw_switches(screen, now, self._emblems)
        bosses.draw_fights(screen, now)
        draw_chores(screen, now)
        airframes.draw_gauges(screen, now)

    def draw_over(self, screen: SpriteTarget, now: FrameContext) -> None:
        """On the screen."""
        if not self._are_there():
            return
        switches.draw_countdowns(screen, now, self._emblems)
        bosses.draw_life(screen, now)

    def _are_there(self) -> bool:
        """Looks again whenever a thing has come or gone, since a mod's system may spawn any."""
        if not self._found and (things := self._world.query(Look)) is not self._looked_at:
            self._looked_at = things
            shaped = self._world.query(Look, without=(Owner, Rider))
            self._found = any(self._world.query(kind) for kind in KINDS) or any(
                look.shapes for _, (look,) in shaped
            )
        return self._found
