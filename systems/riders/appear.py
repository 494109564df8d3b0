import esper

from components.flight import Body, Seat
from components.riders import Coming, Rider, Waiting
from components.states import OUT_OF_PLAY, Standing
from components.units import NEGLIGIBLE
from systems.shared.boxes import middle
from systems.shared.decks import put_on, taxi_on
from systems.shared.riders import speak
from systems.world import World

SPOT_INSET = 9


class Appear(esper.Processor):
    """The next rider turns up on their deck and calls, once it is there, and a cab."""

    def process(self, world: World) -> None:
        for person, (body, rider, coming) in world.query(Body, Rider, Coming):
            taxis = world.query(Seat, without=OUT_OF_PLAY)
            if world.clock.step < coming.due or not taxis or not world.find(rider.origin, Body):
                continue
            deck = world.get(rider.origin, Body)
            taxi = taxi_on(world, rider.origin)
            if taxi is None:
                at_left_end = rider.number % 2 == 1
            else:
                at_left_end = middle(world.get(taxi, Body)) > middle(deck) + NEGLIGIBLE

            rider.spot = SPOT_INSET if at_left_end else deck.width - SPOT_INSET
            rider.appeared = world.clock.step
            put_on(deck, body, deck.x + rider.spot - body.width / 2)
            body.faces_left = not at_left_end
            world.remove(person, Coming)
            world.add(person, Waiting(since=world.clock.step), Standing(deck=rider.origin))
            speak(world, person, taxis[0][0] if taxi is None else taxi, "hey")
