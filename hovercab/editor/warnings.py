"""Things that break no rule, but do nothing as they stand."""

from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

from components.base import Component, Entity
from components.bosses import Boss
from components.flight import Body
from components.hazards import Swing
from components.machines import Door, Portal, Switch
from components.mask import Mask
from components.places import Deck, Lock, Origin, Scenery, Sea
from components.resources import Bounds
from components.spawners import Sent, Spawner
from components.travellers import Bird, Ferry, Mounted, Patrol
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from systems.shared.placing import placed_at
from systems.spawners.launch import start_of
from systems.spawners.spend import Spend
from systems.world import World

NEED_A_LINK = Portal, Switch, Door, Mounted
MOVING = Swing, Ferry, Patrol, Bird, Mounted  # these may come out of the wall by and by
SAMPLES = 8  # of what a spawner scatters
FIRST_STRETCH = 4.0  # that a sent thing must get through


class LineWarning(NamedTuple):
    line: int
    key: str  # of its text


def warnings_about(flight: Flight) -> list[LineWarning]:
    """The flight has not begun."""
    return sorted([*_unlinked(flight.shift), *_duds(flight.world)])


def _unlinked(shift: Shift) -> Iterator[LineWarning]:
    spawns = [*shift.spawns, *(pad.spawn for pad in shift.pads if pad.spawn)]
    named = {(link.label, link.kind) for spawn in spawns for link in spawn.links}
    for spawn in spawns:
        find = spawn.blueprint.find
        own = {link.kind for link in spawn.links}
        is_used: dict[type[Component], object] = {
            Portal: (spawn.label, Portal) in named,
            Switch: (spawn.label, Boss) in named or find(Boss) or find(Lock),
            Door: (spawn.label, Switch) in named,
        }
        for kind in NEED_A_LINK:
            if find(kind) and kind not in own and not is_used.get(kind):
                yield LineWarning(spawn.line, f"lone_{kind.__name__.lower()}")


def _duds(world: World) -> Iterator[LineWarning]:
    """A few of each spawner's things are put in a copy of the field, for the rules to judge."""
    if not (spawners := world.query(Body, Spawner, Origin, without=MOVING)):
        return
    trial = World(Spend)
    trial.set(world.resource(Bounds))
    for kind in (Scenery, Deck):
        for _, parts in world.query(Body, Mask, kind, without=(Spawner, *MOVING)):
            trial.spawn(*parts)
    for _, (sea,) in world.query(Sea):
        trial.spawn(sea)
    shots = {origin.line: [*_shots(trial, box, spawner)] for _, (box, spawner, origin) in spawners}
    trial.step()
    left = {thing for thing, _ in trial.query(Sent)}
    yield from (
        LineWarning(line, "dud")
        for line, its in shots.items()
        if not any(map(left.issuperset, its))
    )


def _shots(trial: World, box: Body, spawner: Spawner) -> Iterator[list[Entity]]:
    """Each is there twice: where it starts, and a little way on."""
    sender = trial.spawn(spawner)
    speed = hypot(spawner.vx, spawner.vy)
    size = next(part for part in spawner.parts if isinstance(part, Body))
    soon = FIRST_STRETCH / speed if speed and not (spawner.aimed or spawner.spread) else 0
    for number in range(SAMPLES if spawner.scatter else 1):
        x, y = start_of(box, spawner, number)
        x, y = x - size.width / 2, y - size.height / 2
        yield [
            trial.spawn(
                *placed_at(spawner.parts, x + spawner.vx * seconds, y + spawner.vy * seconds),
                Sent(by=sender, until=trial.clock.step + 2),
            )
            for seconds in (0, soon)
        ]
