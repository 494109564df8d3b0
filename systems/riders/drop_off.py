import esper

from components.base import Entity
from components.events import Landed
from components.flight import Body
from components.riders import Leaving
from components.states import Standing
from components.units import steps
from systems.shared.boxes import middle
from systems.shared.decks import put_on
from systems.shared.money import pay_fare
from systems.shared.queries import ABOARD
from systems.shared.riders import say_where_to, speak
from systems.world import World

WOW_TIP = 400
QUIET_STEPS = steps(2)  # before a rider repeats where they want to go


class DropOff(esper.Processor):
    """A rider answers a landing: with a complaint, the fare, or a reminder."""

    wakes_for = Landed

    def process(self, world: World) -> None:
        for landed in world.events(Landed):
            for person, (rider, riding) in world[ABOARD]:
                if riding.craft != landed.craft:
                    continue
                hard = landed.touchdown == "hard"
                if hard:
                    riding.hard_landings += 1
                    speak(world, person, landed.craft, "ouch")
                if landed.deck == rider.destination:
                    tip = pay_fare(world, person)
                    if not hard:
                        speak(world, person, landed.craft, "wow" if tip >= WOW_TIP else "thanks")
                    _get_out(world, person, landed)
                elif world.clock.step - rider.last_call > QUIET_STEPS:
                    say_where_to(world, person, landed.craft)


def _get_out(world: World, person: Entity, landed: Landed) -> None:
    body, deck = world.get(person, Body), world.get(landed.deck, Body)
    put_on(deck, body, middle(world.get(landed.craft, Body)) - body.width / 2)
    body.faces_left = middle(body) > middle(deck)  # toward the longer stretch of deck
    world.add(person, Leaving(since=world.clock.step), Standing(deck=landed.deck))
