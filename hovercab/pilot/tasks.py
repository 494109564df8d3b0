"""What there is to do in a shift: where, in what manner, and how to tell that it is done."""

from math import inf

from components.base import Entity, Value
from components.flight import Body, Fuel
from components.mask import Mask
from components.places import Pump
from components.states import Standing
from components.units import NEGLIGIBLE
from hovercab.pilot.cockpit import Done
from hovercab.pilot.goal import Action
from systems.part import Objective
from systems.shared.boxes import centre, holds
from systems.shared.objectives import objectives
from systems.shared.pixels import touches
from systems.world import World


class Task(Value):
    """One thing to do at one place."""

    action: Action
    thing: Entity
    done: Done
    stays: bool = False  # it is done by standing there for long enough
    rider: Entity | None = None  # who is to get in
    gently: float = inf  # see Objective
    is_chore: bool = False  # something holds the gate shut until it is done

    @property
    def is_a_visit(self) -> bool:
        """Whether it is a chore that the lab can try out, by putting the craft there."""
        return self.is_chore and self.action in ("land", "touch")


def chore(objective: Objective) -> Task:
    """It is done when the objective asks for something else."""

    def gist(it: Objective) -> object:
        return it.thing, it.action, it.place, it.left

    def done(world: World) -> bool:
        return gist(objective) not in map(gist, objectives(world))

    action = "enter" if objective.action == "wait" else objective.action
    return Task(
        action=action, thing=objective.place, done=done, gently=objective.gently, is_chore=True
    )


def visit(action: Action, thing: Entity, craft: Entity) -> Task:
    """To land on a thing, stomp, touch or bump it, or have the craft's middle in its box."""

    def done(world: World) -> bool:
        body, box, standing = (
            world.get(craft, Body),
            world.find(thing, Body),
            world.find(craft, Standing),
        )
        if box is None:  # it went as it was met
            return True
        if action == "land":
            return standing is not None and standing.deck == thing
        if action in ("stomp", "bump"):  # a bump leaves no trace: see `Cockpit.met`
            return False
        if action == "enter":
            return holds(box, *centre(body))
        other = thing, (box, world.find(thing, Mask) or Mask())
        return bool(touches(body, world.get(craft, Mask), [other]))

    return Task(action=action, thing=thing, done=done)


def fill_up(deck: Entity, craft: Entity, level: float) -> Task:
    def done(world: World) -> bool:
        pump = world.find(deck, Pump)
        is_dry = pump is None or pump.stock < NEGLIGIBLE
        return is_dry or world.get(craft, Fuel).level > level - NEGLIGIBLE

    return Task(action="land", thing=deck, done=done, stays=True)
