"""What the player should be doing just now."""

from math import dist

from msgspec.structs import replace

from components.base import Entity, Value
from components.bosses import Boss
from components.flight import Body
from components.loads import Tow
from components.machines import Door
from components.places import Deck, Gate, Lock
from components.riders import Boarding, Rider, Riding, Waiting
from components.states import OUT_OF_PLAY
from hovercab.render.rooms import switch_before
from systems.shared.boxes import centre, overlap
from systems.shared.fights import arena_of, wanted_switch
from systems.shared.money import tip_at
from systems.world import World


class Errand(Value):
    deck: Entity | None = None  # where to land
    up: bool = False  # or to leave by the gate
    tip: int | None = None  # with a rider aboard
    chore: Entity | None = None  # where to go before that: a switch, a load, or a load's pad


def errand_of(world: World, craft: Entity) -> Errand:
    if any(world.find(craft, state) for state in OUT_OF_PLAY):
        return Errand()
    errand = _ride(world, craft)
    if world.query(Lock):
        errand = replace(errand, chore=_chore(world, craft, errand))
    if world.query(Door) and (goal := goal_of(world, errand)) is not None:
        switch = switch_before(world, craft, goal)
        errand = errand if switch is None else replace(errand, chore=switch)
    return errand


def goal_of(world: World, errand: Errand) -> Entity | None:
    """The one place that the arrow points to."""
    if errand.chore is not None:
        return errand.chore
    return world.query(Gate)[0][0] if errand.up else errand.deck


def _ride(world: World, craft: Entity) -> Errand:
    for _, (rider, riding) in world.query(Rider, Riding):
        if riding.craft == craft:
            tip = tip_at(world.clock.step, rider, riding)
            up = any(gate.open for _, (gate,) in world.query(Gate))
            return Errand(deck=rider.destination, up=up, tip=tip)
    for _, (rider, _) in (*world.query(Rider, Waiting), *world.query(Rider, Boarding)):
        return Errand(deck=rider.origin)
    return Errand()


def _chore(world: World, craft: Entity, ride: Errand) -> Entity | None:
    """A fight or a hitched load; then a load that goes the rider's way; last, any other Lock."""
    pads = {deck.number: pad for pad, (deck,) in world.query(Deck) if deck.number}
    loads = [(load, tow) for load, (tow, _) in world.query(Tow, Lock) if tow.goal in pads]
    places = [
        wanted_switch(world, it)
        for it, (boss,) in world.query(Boss)
        if boss.fighting and not _is_in_arena(world, ride.deck, boss)  # a tip there would melt
    ]
    places += [pads[tow.goal] for _, tow in loads if tow.goal and tow.craft == craft]
    if not places and ride.tip is not None:
        if ride.deck is None:
            places += [thing for thing, _ in world.query(Lock)]
        else:
            places += [load for load, tow in loads if tow.goal and pads[tow.goal] == ride.deck]
    here = centre(world.get(craft, Body))
    there = [(it, body) for it in places if it is not None and (body := world.find(it, Body))]
    return min(there, key=lambda one: dist(centre(one[1]), here))[0] if there else None


def _is_in_arena(world: World, deck: Entity | None, boss: Boss) -> bool:
    return deck is not None and overlap(arena_of(world, boss), world.get(deck, Body))
