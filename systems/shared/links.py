"""Which things name which."""

from components.base import Entity
from components.declarations import linked
from components.events import Event
from components.labels import Label
from components.places import Origin
from components.rules import Rules
from systems.world import World


def is_named(world: World, thing: Entity) -> bool:
    """Whether a link of anything in the shift names a thing, or it has rules of its own."""
    links = (linked(world.parts(other)) for other, _ in world.query(Origin))
    return world.find(thing, Rules) is not None or any(thing in named for named in links)


def is_heard(world: World, thing: Entity, event: type[Event]) -> bool:
    """Whether a rule waits for any such event, or for anything about this thing."""
    label = world.find(thing, Label)
    return any(
        "" in rules.listeners.get(event.__name__.lower(), ())
        or (label and any(label.name in labels for labels in rules.listeners.values()))
        for _, (rules,) in world.query(Rules)
    )
