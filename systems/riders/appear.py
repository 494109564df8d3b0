import esper

from components.flight import Body, Seat
from components.riders import Coming, Leaving, Rider, Waiting
from components.states import OUT_OF_PLAY, Standing
from components.units import NEGLIGIBLE
from systems.query import Query
from systems.shared.boxes import middle
from systems.shared.decks import put_on, taxi_on
from systems.shared.lots import by_lot
from systems.shared.riders import speak
from systems.world import World

SPOT_INSET = 9
ELBOW_ROOM = 12
COMING = Query(Body, Rider, Coming)


class Appear(esper.Processor):
    """The next rider turns up on their deck and calls, once it is there, and a cab."""

    wakes_for = COMING

    def process(self, world: World) -> None:
        for person, (body, rider, coming) in world[COMING]:
            if world.clock.step < coming.due or not world.find(rider.origin, Body):
                continue
            if not (taxis := world.query(Seat, without=OUT_OF_PLAY)):
                continue
            deck = world.get(rider.origin, Body)
            taxi = taxi_on(world, rider.origin)
            if taxi is None:
                at_left_end = rider.number % 2 == 1
            else:
                at_left_end = middle(world.get(taxi, Body)) > middle(deck) + NEGLIGIBLE

            rider.spot = _free_spot(world, rider, deck, at_left_end)
            rider.appeared = world.clock.step
            put_on(deck, body, deck.x + rider.spot - body.width / 2)
            body.faces_left = rider.spot > deck.width / 2
            world.remove(person, Coming)
            world.add(person, Waiting(since=world.clock.step), Standing(deck=rider.origin))
            speak(world, person, by_lot(world, taxis)[0][0] if taxi is None else taxi, "hey")


def _free_spot(world: World, rider: Rider, deck: Body, at_left_end: bool) -> float:
    """That end of the deck if nobody is there; else the other; else further in."""
    others = world.query(Rider, Standing, without=Leaving)
    taken = {other.spot for _, (other, standing) in others if standing.deck == rider.origin}
    spots = [
        inset if left else deck.width - inset
        for inset in range(SPOT_INSET, int(deck.width / 2) + 1, ELBOW_ROOM) or [SPOT_INSET]
        for left in (at_left_end, not at_left_end)
    ]
    return next((spot for spot in spots if spot not in taken), spots[0])
