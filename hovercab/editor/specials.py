"""What a blueprint is good for. Its components say that, so a mod's things are explained too."""

from components.base import Component
from components.bosses import Boss
from components.flight import Controls, Momentum
from components.hazards import Deadly, Swing
from components.loads import Tow
from components.machines import Door, Field, Portal, Pusher, Stompable, Switch
from components.places import Deck, Pump, Scenery
from components.spawners import Spawner
from components.travellers import Bird, Ferry, Mounted, Patrol
from hovercab.loading.blueprints.assembly import Blueprint

GROUPS = "machines", "hazards", "forces", "pads", "loads", "life", "shots", "scenery", "crafts"

# The components that a thing must have, the key of what is then said of it, and its group.
# The first that fits counts, and no later one speaks of the same components again.
TRAITS: tuple[tuple[set[type[Component]], str, str], ...] = (
    ({Controls}, "craft", "crafts"),
    ({Boss}, "boss", "hazards"),
    ({Portal}, "portal", "machines"),
    ({Switch, Deck}, "switch", "machines"),
    ({Switch}, "button", "machines"),
    ({Door, Scenery}, "door", "machines"),
    ({Tow}, "load", "loads"),
    ({Deck}, "deck", "pads"),
    ({Pump}, "pump", "pads"),
    ({Spawner}, "spawner", "hazards"),
    ({Field}, "field", "forces"),
    ({Pusher}, "pusher", "forces"),
    ({Momentum, Deadly}, "shot", "shots"),
    ({Deadly}, "deadly", "hazards"),
    ({Stompable}, "stompable", "hazards"),
    ({Scenery}, "solid", "scenery"),
    ({Bird}, "bird", "life"),
    ({Patrol}, "patrol", "life"),
    ({Ferry}, "ferry", "scenery"),
    ({Swing}, "swing", "scenery"),
    ({Mounted}, "mounted", "scenery"),
)


def traits_of(blueprint: Blueprint) -> list[tuple[str, str]]:
    """Keys and groups, the chief one first. One with components of a mod's own may have none."""
    kinds, found = set(map(type, blueprint.parts)), []
    for needed, key, group in TRAITS:
        if needed <= kinds:
            kinds -= needed
            found.append((key, group))
    is_only_seen = blueprint.tables.keys() <= {"Body"}
    return [("scenery", "scenery")] if is_only_seen else found


def group_of(blueprint: Blueprint | None) -> str:
    return next((group for _, group in traits_of(blueprint)), GROUPS[0]) if blueprint else "scenery"
