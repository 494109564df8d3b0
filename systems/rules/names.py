"""What the names in a rule stand for."""

from components.base import Entity
from components.events import NO_CRAFT
from components.labels import Label
from components.players import Owner
from components.rules import CRAFT, IT, SELF, Firing, RuleState, Vocabulary
from components.states import Finished
from systems.query import Query
from systems.shared.lots import by_lot
from systems.shared.queries import CABS
from systems.world import World

LABELLED = Query(Label)
UNFINISHED = Query(Owner, without=Finished)


def things_named(world: World, firing: Firing, *labels: str) -> list[Entity]:
    """The entities that labels stand for: hidden ones too, and none that was removed."""
    found: list[Entity] = []
    for label in labels:
        if own := [thing for thing, (it,) in world[LABELLED] if it.name == label]:
            found += own
            continue
        meant = {CRAFT: firing.craft, SELF: firing.carrier, IT: firing.thing}.get(label)
        if meant is not None and meant in world:
            found.append(meant)
    return list(dict.fromkeys(found)) if len(labels) > 1 else found


def give_label(world: World, thing: Entity, label: str) -> None:
    """With it, a thing gets what the shift's rules need to notice a craft there."""
    sensors = world.resource(Vocabulary).sensors
    kinds = (*sensors.get("", ()), *sensors.get(label, ()))
    world.add(thing, Label(name=label), *(kind() for kind in kinds))


def usual_crafts(world: World, carrier: Entity) -> tuple[Entity, tuple[Entity, ...]]:
    """For a rule that no craft has set off: the one that carries it; or else all in play."""
    if world.find(carrier, Owner):
        return carrier, ()
    crafts = world[UNFINISHED] or world[CABS]
    if len(crafts) < 2:
        return crafts[0][0] if crafts else NO_CRAFT, ()
    first, *others = dict(by_lot(world, crafts))
    return first, tuple(others)


def amount_of(world: World, amount: float | str) -> float:
    """A number, or the counter of this name."""
    return counter(world, amount) if isinstance(amount, str) else amount


def counter(world: World, name: str) -> float:
    """The value of one of the rules' counters."""
    return world.resource(RuleState).counters.get(name, 0.0)
