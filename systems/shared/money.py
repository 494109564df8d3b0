"""Fares, tips and bonus cabs."""

from math import dist

from components.base import Entity
from components.events import BonusCab, Earned, Paid
from components.players import Owner, Purse, Spares
from components.riders import Rider, Riding
from components.rush import Rush
from components.shapes import Point
from components.units import STEP, STEPS_PER_SECOND, nearest
from systems.shared.streaks import multiplier, streak_of
from systems.world import World

BASE_FARE = 200
HARD_LANDING_PENALTY = 100
CENTS_FOR_A_BONUS_CAB = 10_000


def fare_between(start: Point, end: Point) -> int:
    return BASE_FARE + nearest(dist(start, end))


def tip_at(step: int, rider: Rider, riding: Riding) -> int:
    if riding.spoiled:
        return 0
    melted = rider.tip / rider.patience * (step - riding.since) / STEPS_PER_SECOND
    penalty = HARD_LANDING_PENALTY * riding.hard_landings
    return nearest(max(0, rider.tip - melted - penalty) + riding.extra + rider.bonus)


def add_to_tip(riding: Riding, cents_a_second: float, most: float) -> None:
    """For one step."""
    riding.extra = max(riding.extra, min(most, riding.extra + cents_a_second * STEP))


def bonus_cabs_for(earned: int) -> int:
    return earned // CENTS_FOR_A_BONUS_CAB


def pay_fare(world: World, person: Entity) -> int:
    """End a ride: the fare and the tip go to the craft's owner. Returns the tip, unmultiplied."""
    rider, riding = world.get(person, Rider), world.get(person, Riding)
    world.remove(person, Riding)
    tip = tip_at(world.clock.step, rider, riding)
    factor = riding.worth * multiplier(streak_of(world, riding.craft))
    paid = Paid(
        craft=riding.craft,
        rider=person,
        fare=nearest(rider.fare * factor),
        tip=nearest(tip * factor),
    )
    world.emit(paid)
    _credit(world, riding.craft, paid.fare + paid.tip)
    return tip


def pay(world: World, craft: Entity, cents: int) -> None:
    """Give money to a craft's player, if it has one. A charge takes no more than they have."""
    if world.find(craft, Owner):
        world.emit(Earned(craft=craft, cents=nearest(cents)))
        _credit(world, craft, nearest(cents))


def _credit(world: World, craft: Entity, cents: int) -> None:
    player = world.get(craft, Owner).player
    purse = world.get(player, Purse)
    won_before = bonus_cabs_for(purse.earned)
    purse.cents = max(0.0, purse.cents + cents)
    purse.earned += max(0, cents)
    if world.query(Rush):  # where cabs are free
        return
    for _ in range(bonus_cabs_for(purse.earned) - won_before):
        world.get(player, Spares).count += 1
        world.emit(BonusCab(craft=craft))
