import esper

from components.flight import Body
from components.matches import Round
from components.players import Owner
from components.states import NOT_FLYING
from components.units import CEILING, TOP
from systems.shared.boxes import overlap
from systems.shared.queries import ABOARD, GATES
from systems.world import World

REBOUND = 20.0  # units/s


class TurnBack(esper.Processor):
    """The open gate lets through only the cab whose rider wants to go up."""

    serves = Round

    def process(self, world: World) -> None:
        for _, (box, gate) in world[GATES]:
            if not gate.open:
                continue
            rides = world[ABOARD]
            bound_up = {ride.craft for _, (rider, ride) in rides if rider.destination is None}
            for craft, (body, _) in world.query(Body, Owner, without=NOT_FLYING):
                if craft not in bound_up and (overlap(body, box) or body.y + body.height < TOP):
                    body.y, body.vy = CEILING, max(body.vy, REBOUND)
