"""All the parts, in the three layers in which a Show asks for them."""

from hovercab.art.sprites.sprite import Edges
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.show.moment import Moment
from hovercab.ui.show.parts import airframes, bosses, fields, loads, spawners, switches, travellers
from hovercab.ui.show.parts.chores import draw_chores
from hovercab.ui.show.parts.emblems import Emblems
from hovercab.ui.show.parts.portals import draw_portals
from hovercab.ui.show.things import draw_decor
from systems.world import World


class Parts:
    def __init__(self, world: World) -> None:
        self._emblems = Emblems(world)

    def draw_behind(self, screen: Screen, now: Moment) -> None:
        """In the field, between the scenery and the decks."""
        draw_decor(screen, now)
        fields.draw_fields(screen, now)
        travellers.draw_paths(screen, now)
        switches.draw_doorways(screen, now)
        draw_portals(screen, now, self._emblems)
        spawners.draw_trails(screen, now)
        loads.draw_cables(screen, now)
        airframes.draw_air_and_fire(screen, now)

    def draw_in_front(self, screen: Screen, now: Moment) -> None:
        """In the field, over the things and the riders."""
        travellers.draw_birds(screen, now)
        spawners.draw_spawners(screen, now)
        switches.draw_switches(screen, now, self._emblems)
        bosses.draw_fights(screen, now)
        draw_chores(screen, now)
        airframes.draw_gauges(screen, now)

    def draw_over(self, screen: Screen, now: Moment) -> None:
        """On the screen."""
        switches.draw_countdowns(screen, now, self._emblems)
        bosses.draw_life(screen, now)

    def arena(self, now: Moment) -> Edges | None:
        """What the view is locked to just now."""
        return bosses.locked_view(now)
