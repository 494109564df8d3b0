import esper

from components.airframes import Balloon
from components.flight import FULL, Controls, Fuel, clamped
from components.states import NOT_FLYING, OUT_OF_PLAY
from components.units import STEP
from systems.shared.amounts import burn
from systems.world import World


class TurnBurners(esper.Processor):
    """Up and down turn a balloon's throttle. In the air, it burns fuel by its setting."""

    serves = Balloon

    def process(self, world: World) -> None:
        for _, (balloon, controls) in world.query(Balloon, Controls, without=OUT_OF_PLAY):
            turned = balloon.throttle - clamped(controls.y) / FULL * balloon.turn * STEP
            balloon.throttle = min(1.0, max(0.0, turned))
        for _, (balloon, fuel) in world.query(Balloon, Fuel, without=NOT_FLYING):
            burn(fuel, balloon.burn * balloon.throttle * STEP)
