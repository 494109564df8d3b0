import esper

from components.flight import Body, Controls, Fuel
from components.states import LiftingOff, Standing
from systems.world import World


class LiftOff(esper.Processor):
    """The main jet frees a standing craft, which starts at its deck's speed."""

    def process(self, world: World) -> None:
        for craft, (body, controls, fuel, standing) in world.query(Body, Controls, Fuel, Standing):
            if controls.y < 0 and fuel.level > 0:
                deck = world.get(standing.deck, Body)
                body.vx, body.vy = deck.vx, deck.vy
                world.remove(craft, Standing)
                world.add(craft, LiftingOff(deck=standing.deck))
