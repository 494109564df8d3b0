import esper

from components.assists import AutomaticGear
from components.flight import Body, Controls, Gear
from components.players import Owner
from components.states import NOT_FLYING
from systems.shared.queries import DECKS
from systems.world import World

NEAR, FAR = 30, 45  # out within the one and in beyond the other, so that it does not dither
NOTICE_SECONDS = 0.3  # on top of the gear's own time


class WorkTheGear(esper.Processor):
    """For a player with AutomaticGear, presses the gear key in their place."""

    serves = AutomaticGear

    def process(self, world: World) -> None:
        for player, _ in world.query(AutomaticGear):
            flying = world.query(Body, Controls, Gear, Owner, without=NOT_FLYING)
            for _, (body, controls, gear, owner) in flying:
                if owner.player == player:
                    margin = FAR if gear.wanted else NEAR
                    seconds = gear.seconds + NOTICE_SECONDS
                    decks = world[DECKS]
                    needed = any(_comes_to(deck, body, margin, seconds) for _, (deck, _) in decks)
                    controls.gear = needed != gear.wanted


def _comes_to(deck: Body, body: Body, margin: float, seconds: float) -> bool:
    height = deck.y - (body.y + body.height)
    drop, drift = max(0.0, body.vy - deck.vy) * seconds, (body.vx - deck.vx) * seconds
    left, right = body.x + min(0.0, drift), body.x + body.width + max(0.0, drift)
    across = left - margin < deck.x + deck.width and right + margin > deck.x
    return across and -deck.height < height < margin + drop
