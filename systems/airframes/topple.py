import esper

from components.airframes import Tilt
from components.flight import Body, Gear
from components.states import NOT_FLYING, LiftingOff
from components.units import NEGLIGIBLE
from systems.flight.touch_down import deck_met
from systems.shared.crashes import crash
from systems.world import World

NOT_LANDING = (LiftingOff, *NOT_FLYING)


class Topple(esper.Processor):
    """A craft that meets a deck while it leans too far falls over."""

    serves = Tilt

    def process(self, world: World) -> None:
        for craft, (body, gear, tilt) in world.query(Body, Gear, Tilt, without=NOT_LANDING):
            if not is_level(tilt) and deck_met(world, body, gear) is not None:
                crash(world, craft, "not_level")


def is_level(tilt: Tilt) -> bool:
    return abs(tilt.angle) <= tilt.level + NEGLIGIBLE
