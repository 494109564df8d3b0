"""What there is to do in a shift. Each errand says where to go next, and when it is done."""

from components.base import Entity, Value
from components.bosses import Boss
from components.flight import Body, Fuel
from components.loads import Tow
from components.places import Deck, Lock, Pump
from components.riders import Leaving, Rider, Riding
from components.states import Finished
from components.units import NEGLIGIBLE
from hovercab.pilot.explorer import goals
from hovercab.pilot.explorer.goals import Goal
from systems.shared.fights import wanted_switch
from systems.world import World


class Errand(Value):
    craft: Entity
    thing: Entity

    def goal(self, world: World) -> Goal:
        raise NotImplementedError

    def done(self, world: World) -> bool:
        return world.find(self.thing, Lock) is None


class Fetch(Errand):
    def goal(self, world: World) -> Goal:
        return goals.landing(world, self.craft, world.get(self.thing, Rider).origin, stay=True)

    def done(self, world: World) -> bool:
        return world.find(self.thing, Riding) is not None


class Drop(Errand):
    deck: Entity

    def goal(self, world: World) -> Goal:
        return goals.landing(world, self.craft, self.deck)

    def done(self, world: World) -> bool:
        return world.find(self.thing, Riding) is None


class Leave(Errand):
    def goal(self, world: World) -> Goal:
        return goals.leaving(world, self.craft)

    def done(self, world: World) -> bool:
        return world.find(self.craft, Finished) is not None


class FillUp(Errand):
    level: float

    def goal(self, world: World) -> Goal:
        return goals.landing(world, self.craft, self.thing, stay=True)

    def done(self, world: World) -> bool:
        dry = world.get(self.thing, Pump).stock < NEGLIGIBLE
        return dry or world.get(self.craft, Fuel).level > self.level - NEGLIGIBLE


class Press(Errand):
    """A switch, a Stompable, or whatever else a mod has given a Lock."""

    def goal(self, world: World) -> Goal:
        return goals.pressing(world, self.craft, self.thing)


class Haul(Errand):
    deck: Entity

    def goal(self, world: World) -> Goal:
        if world.get(self.thing, Tow).craft == self.craft:
            return goals.lowering(world, self.thing, self.deck)
        return goals.hitching(world, self.craft, self.thing)


class Hurt(Errand):
    hits: int  # before this one

    def goal(self, world: World) -> Goal:
        switch = wanted_switch(world, self.thing)
        arena = world.get(self.thing, Boss).arena
        if switch is not None and world.find(switch, Body):
            return goals.pressing(world, self.craft, switch)
        if arena:
            return goals.entering(world, self.craft, arena)
        return goals.leaving(world, self.craft)

    def done(self, world: World) -> bool:
        boss = world.find(self.thing, Boss)
        return boss is None or boss.hits > self.hits


def rides(world: World, craft: Entity) -> list[Errand]:
    """What the riders still want, in their order."""
    errands: list[Errand] = []
    for person, (rider,) in world.query(Rider, without=Leaving):
        if not world.find(person, Riding):
            errands.append(Fetch(craft=craft, thing=person))
        if rider.destination is None:
            errands.append(Leave(craft=craft, thing=person))
        else:
            errands.append(Drop(craft=craft, thing=person, deck=rider.destination))
    return errands


def chores(world: World, craft: Entity) -> list[Errand]:
    """What keeps the gate shut, in no order."""
    pads = {deck.number: entity for entity, (deck,) in world.query(Deck)}
    errands: list[Errand] = []
    for thing, _ in world.query(Body, Lock):
        if boss := world.find(thing, Boss):
            if boss.hits < boss.life:
                errands.append(Hurt(craft=craft, thing=thing, hits=boss.hits))
        elif tow := world.find(thing, Tow):
            if tow.goal is not None:
                errands.append(Haul(craft=craft, thing=thing, deck=pads[tow.goal]))
        else:
            errands.append(Press(craft=craft, thing=thing))
    return errands
