"""A match's players, made into entities, with what their way to play needs."""

from contextlib import suppress
from copy import copy
from itertools import cycle, groupby, islice

from msgspec.structs import replace

from components.assists import EndlessCabs
from components.base import Component, Entity
from components.choice import Demand
from components.declarations import has_role
from components.flight import Body, Controls, Fuel
from components.mask import Poses
from components.matches import Race, Round, Score, Turns
from components.places import Deck
from components.players import Garage, Player, Purse, Spares
from components.riders import Rider
from components.rush import Rush
from components.units import steps
from hovercab.loading.diagnostics import quoted, refusal
from hovercab.loading.shifts.description import Shift
from hovercab.play.match import COLOURS, Entrant, Match
from hovercab.play.spawn import spawn_player
from hovercab.play.starts import Start, starts_for
from systems.shared.courses import marked_course
from systems.shared.decks import new_craft
from systems.world import World


def seat_players(
    world: World, shift: Shift, pads: dict[int, Entity], match: Match, purse: Purse, spares: Spares
) -> list[Entity]:
    """The players, in the order of their seats. Raises ContentError for a craft that is none."""
    count, way = len(match.seats), match.way
    crafts = [_parts_of(shift, seat) for seat in match.seats[: 1 if way == "turns" else count]]
    starts = _starts(world, shift, pads, match, crafts)
    if count > 1:
        _set_rules(world, shift, pads, match, starts)
    # What players share is one component on them all. A snapshot is restored in place, so it stays.
    players = [
        spawn_player(
            world,
            replace(shift.craft, parts=parts),
            start.deck,
            purse if way == "together" else copy(purse),
            copy(spares) if match.is_contest else spares,
        )[0]
        for start, parts in islice(cycle(zip(starts, crafts, strict=True)), count)
    ]
    if count == 1:
        return players
    for player, entrant, colour in zip(players, match.seats, COLOURS, strict=False):
        world.get(player, Player).colour = entrant.colour or colour
        world.add(player, Score(), *([EndlessCabs()] if match.is_contest else []))
    if way == "turns":
        world.set(Turns(level=(purse.cents,) * count))
        _share_one_cab(world, players, players[match.round % count])
    else:
        for player, start in zip(players, starts, strict=True):
            garage = world.get(player, Garage)
            garage.inset, garage.hover = start.inset, start.hover
            world.rebuild(world.get(player, Player).craft, *new_craft(world, player, start.deck))
    return players


def _share_one_cab(world: World, players: list[Entity], first: Entity) -> None:
    for player in players:
        if player != first:
            own = world.get(player, Player)
            world.despawn(own.craft)
            own.craft = world.get(first, Player).craft
            world.add(player, world.get(first, Garage))


def _parts_of(shift: Shift, seat: Entrant) -> tuple[Component, ...]:
    if not seat.craft:
        return shift.craft.parts
    with suppress(ValueError):  # there is no such blueprint
        parts = shift.blueprints[seat.craft.lower()]
        kinds = set(map(type, parts))
        if {Controls, Fuel, Poses} <= kinds and not has_role(kinds, "not_flown"):
            return parts
    raise refusal(shift.file, f"there is no craft {quoted(seat.craft)} to fly it with")


def _starts(
    world: World,
    shift: Shift,
    pads: dict[int, Entity],
    match: Match,
    crafts: list[tuple[Component, ...]],
) -> list[Start]:
    if len(crafts) == 1:
        return [Start(deck=pads[shift.start])]
    named = shift.starts or (shift.start,)
    bodies = [part for parts in crafts for part in parts if isinstance(part, Body)]
    size = Body(width=max(it.width for it in bodies), height=max(it.height for it in bodies))
    decks = [pads[named[seat % len(named)]] for seat in range(len(crafts))]
    fits = all(parts == shift.craft.parts for parts in crafts)
    starts = starts_for(world, decks, size, spread=match.way != "race", fits=fits)
    first = match.round % len(starts)
    return starts[first:] + starts[:first]


def _set_rules(
    world: World, shift: Shift, pads: dict[int, Entity], match: Match, starts: list[Start]
) -> None:
    ends_at = steps(match.seconds) if match.is_contest and not shift.rush else None
    fewest = 2 if shift.cabs > 1 else 1
    world.set(Round(way=match.way, ends_at=ends_at, fewest=fewest))
    if match.way == "war" and not (shift.waiting and shift.cabs > 1):
        world.set(Demand(waiting=max(shift.waiting or 0, len(match.seats) - 1, 2)))
    elif match.way == "race":
        world.set(Race(course=_course(world, shift, pads, starts)))
        for person, _ in world.query(Rider):
            world.despawn(person)
        for _, (rush,) in world.query(Rush):
            rush.riders = ()


def _course(
    world: World, shift: Shift, pads: dict[int, Entity], starts: list[Start]
) -> tuple[Entity, ...]:
    """The checkpoints; or else the riders' stops, from the first at which nobody starts."""
    if marked := marked_course(world):
        return marked
    stops = (pads[n] for trip in shift.trips for n in (trip.origin, trip.destination) if n)
    course = [pad for pad, _ in groupby(it for it in stops if world.find(it, Deck))]
    homes = {start.deck for start in starts}
    first = next((n for n, pad in enumerate(course) if pad not in homes), 0)
    return tuple(course[first:]) or (pads[shift.start],)
