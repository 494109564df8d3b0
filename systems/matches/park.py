import esper

from components.flight import Body
from components.matches import LastStop, OffDuty, Parked, Passable, Round
from components.places import Gate
from components.players import Owner
from components.riders import Coming, Riding
from components.states import Standing
from components.units import steps
from systems.query import Query
from systems.shared.boxes import centre
from systems.shared.queries import CABS
from systems.world import World

PASSABLE_AFTER = steps(3)
RIDERS_SIT = steps(20)
OFF_DUTY_STEPS = steps(20)
RETURN_STEPS = steps(1)
GONE = Query(Parked, without=Standing)
ARRIVED = Query(Body, Owner, Standing, without=Parked)
IN_THE_WAY = Query(Parked, without=Passable)
SHUNNED = Query(OffDuty)
PARKED = Query(Parked)


class Park(esper.Processor):
    """Notes when each cab landed. One that stays is soon passable, so it cannot block a pad."""

    serves = Round

    def process(self, world: World) -> None:
        now = world.clock.step
        for craft, _ in world[GONE]:
            world.remove(craft, Parked, OffDuty)
        for craft, (body, _, _) in world[ARRIVED]:
            world.add(craft, Parked(since=now), LastStop(place=centre(body)))
        for craft, (parked,) in world[IN_THE_WAY]:
            if now >= parked.since + PASSABLE_AFTER:
                world.add(craft, Passable())


class GiveUpOnCab(esper.Processor):
    """A rider whose cab stays on a deck leaves it, and calls for another where they first did."""

    serves = Round

    def process(self, world: World) -> None:
        now = world.clock.step
        for craft, (off_duty,) in world[SHUNNED]:
            if now >= off_duty.until:
                world.remove(craft, OffDuty)
        for craft, (parked,) in world[PARKED]:
            if now < parked.since + RIDERS_SIT or len(world[CABS]) < 2:
                continue
            for person, (riding,) in world.query(Riding):
                if riding.craft != craft or now < riding.since + RIDERS_SIT:
                    continue
                world.remove(person, Riding)
                world.add(person, Coming(due=now + RETURN_STEPS))
                world.add(riding.craft, OffDuty(until=now + OFF_DUTY_STEPS))
                for _, (gate,) in world.query(Gate):
                    gate.open = False
