"""What has to be done before the gate opens."""

from math import sin

from components.base import Entity
from components.bosses import Boss
from components.flight import Body
from components.loads import Tow
from components.places import Deck, Gate, Lock
from hovercab.art.sprites import marks
from hovercab.art.sprites.parts import machines
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.show.decks import MARKER_HEIGHT, draw_marker
from hovercab.ui.show.figures import middle_of
from hovercab.ui.show.moment import Moment
from systems.shared.fights import wanted_switch
from systems.world import World


def chores(world: World) -> list[Entity]:
    """Where to fly for each Lock: to a load, to its goal, to a boss's weak spot, or to it."""
    places: list[Entity | None] = []
    for thing, _ in world.query(Lock):
        if (tow := world.find(thing, Tow)) and tow.craft is not None:
            places += [pad for pad, (deck,) in world.query(Deck) if deck.number == tow.goal]
        elif boss := world.find(thing, Boss):
            places.append(wanted_switch(world, thing) if boss.fighting else thing)
        else:
            places.append(thing)
    return [place for place in places if place is not None and world.find(place, Body)]


def draw_chores(screen: Screen, now: Moment) -> None:
    if not now.world.query(Lock):
        return
    for _, (gate, _) in now.world.query(Body, Gate):
        screen.put(machines.padlock(), *middle_of(now, gate))
    for thing in chores(now.world):
        body, boss = now.world.get(thing, Body), now.world.find(thing, Boss)
        if thing == now.errand.deck or (boss and not boss.fighting):
            continue
        if now.world.find(thing, Deck):
            draw_marker(screen, now, *now.place(body), body.width)
        else:
            y = now.place(body)[1] - MARKER_HEIGHT - 6 * abs(sin(now.seconds * 3.5))
            screen.put(marks.arrow(), middle_of(now, body)[0], y - 2, wide=0.8, tall=0.8)
