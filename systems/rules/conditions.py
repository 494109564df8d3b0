"""The game's own tests."""

import operator
from collections.abc import Callable
from hashlib import blake2b
from math import hypot
from typing import Any

from components.events import Crashed, Landed
from components.flight import Body, Fuel
from components.labels import Contacts
from components.players import Owner, Player
from components.riders import Riding
from components.rules import (
    CabsAre,
    Chance,
    Compare,
    CounterIs,
    Firing,
    FuelIs,
    PlayerIs,
    RidersAre,
    RuleState,
    SpeedIs,
)
from systems.rules.handlers import handles
from systems.rules.names import amount_of, counter
from systems.shared.queries import CABS
from systems.world import World

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


def compares(world: World, figure: float, test: Compare | CounterIs) -> bool:
    """Whether a figure stands to a test's value as the test says."""
    return _OPERATORS[test.op](figure, amount_of(world, test.value))


@handles(CounterIs)
def counter_is(world: World, test: CounterIs, _: Firing) -> bool:
    return compares(world, counter(world, test.name), test)


@handles(FuelIs)
def fuel_is(world: World, test: FuelIs, firing: Firing) -> bool:
    fuel = world.find(firing.craft, Fuel)
    return compares(world, fuel.level if fuel else 0.0, test)


@handles(SpeedIs)
def speed_is(world: World, test: SpeedIs, firing: Firing) -> bool:
    body, before = world.find(firing.craft, Body), world.find(firing.craft, Contacts)
    stops = (*world.events(Landed), *world.events(Crashed))
    if before and any(event.craft == firing.craft for event in stops):
        return compares(world, before.speed, test)
    return compares(world, hypot(body.vx, body.vy) if body else 0.0, test)


@handles(RidersAre)
def riders_are(world: World, test: RidersAre, firing: Firing) -> bool:
    aboard = sum(riding.craft == firing.craft for _, (riding,) in world.query(Riding))
    return compares(world, aboard, test)


@handles(PlayerIs)
def player_is(world: World, test: PlayerIs, firing: Firing) -> bool:
    owner = world.find(firing.craft, Owner)
    return compares(world, world.get(owner.player, Player).number if owner else 0, test)


@handles(CabsAre)
def cabs_are(world: World, test: CabsAre, _: Firing) -> bool:
    return compares(world, len(world[CABS]), test)


@handles(Chance)
def chance(world: World, test: Chance, _: Firing) -> bool:
    """A hash is the same on every system, and leaves only a count for a snapshot to keep."""
    state = world.resource(RuleState)
    state.draws += 1
    drawn = blake2b(f"{state.seed} {world.clock.step} {state.draws}".encode(), digest_size=6)
    return int.from_bytes(drawn.digest()) < test.share * 2**48
