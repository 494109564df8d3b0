"""Which things belong together: a portal and its twin, or a switch and its doors."""

from components.base import Component, Entity
from components.bosses import Dormant
from components.machines import Portal, Switch
from systems.world import World


class Emblems:
    """Numbers, which stay the same all through a flight."""

    def __init__(self, world: World) -> None:
        parts: list[tuple[Entity, Component]] = [
            *((entity, portal) for entity, (portal,) in world.query(Portal)),
            *((entity, switch) for entity, (switch,) in world.query(Switch)),
            *((entity, part) for entity, (away,) in world.query(Dormant) for part in away.parts),
        ]
        parts.sort(key=lambda one: one[0])
        switches = [entity for entity, part in parts if isinstance(part, Switch)]
        self.of_switch = {entity: number for number, entity in enumerate(switches)}

        twins = {entity: part.twin for entity, part in parts if isinstance(part, Portal)}
        group = {entity: entity for entity in twins}
        for entity, twin in twins.items():
            if twin is not None:
                gone, kept = group[twin], group[entity]
                group = {one: kept if first == gone else first for one, first in group.items()}
        firsts = list(dict.fromkeys(group.values()))
        # From the other end of the list, so that a portal seldom looks like a switch.
        self.of_portal = {entity: -1 - firsts.index(first) for entity, first in group.items()}
