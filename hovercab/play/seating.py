"""A match's players, made into entities, with what their way to play needs."""

from itertools import groupby

from components.assists import EndlessCabs
from components.base import Component, Entity
from components.choice import Demand, Streak
from components.flight import Body, Controls
from components.mask import Poses
from components.matches import Checkpoint, Race, Round, Score, Turns
from components.places import Deck, Origin
from components.players import Garage, Player, Purse, Spares
from components.riders import Rider
from components.units import steps
from hovercab.loading.diagnostics import quoted, refusal
from hovercab.loading.shifts.description import Shift
from hovercab.play.match import COLOURS, Entrant, Match
from hovercab.play.starts import Start, starts_for
from systems.shared.decks import new_craft
from systems.world import World


def seat_players(
    world: World, shift: Shift, pads: dict[int, Entity], match: Match, purse: Purse, spares: Spares
) -> list[Entity]:
    """The players, in the order of their seats. Raises ContentError for a craft that is none."""
    count, way = len(match.seats), match.way
    crafts = [_parts_of(shift, seat) for seat in match.seats[: 1 if way == "turns" else count]]
    starts = _starts(world, shift, pads, match, crafts)
    garages = [
        Garage(deck=start.deck, inset=start.inset, hover=start.hover, parts=parts)
        for start, parts in zip(starts, crafts, strict=True)
    ]
    if count > 1:
        _set_rules(world, shift, pads, match, starts)
    # What players share is one component on them all. A snapshot is restored in place, so it stays.
    players = [
        world.spawn(
            purse if way == "together" else Purse(cents=purse.cents, earned=purse.earned),
            Spares(count=spares.count) if match.is_contest else spares,
            garages[seat % len(garages)],
            *([Streak()] if shift.waiting else []),
            *([Score()] if count > 1 else []),
            *([EndlessCabs()] if match.is_contest else []),
        )
        for seat in range(count)
    ]
    drivers = [players[match.round % count]] if way == "turns" else players
    cabs = [world.spawn(*new_craft(world, it, world.get(it, Garage).deck)) for it in drivers]
    for seat, (player, entrant) in enumerate(zip(players, match.seats, strict=True)):
        colour = entrant.colour or (COLOURS[seat] if count > 1 else "")
        world.add(player, Player(number=seat + 1, craft=cabs[seat % len(cabs)], colour=colour))
    return players


def _parts_of(shift: Shift, seat: Entrant) -> tuple[Component, ...]:
    parts = shift.blueprints.get(seat.craft.lower(), ()) if seat.craft else shift.craft.parts
    if seat.craft and not {Controls, Poses} <= set(map(type, parts)):
        raise refusal(shift.file, f"there is no craft {quoted(seat.craft)} to fly it with")
    return parts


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
    starts = starts_for(world, decks, size, spread=match.way != "race")
    first = match.round % len(starts)
    return starts[first:] + starts[:first]


def _set_rules(
    world: World, shift: Shift, pads: dict[int, Entity], match: Match, starts: list[Start]
) -> None:
    ends_at = steps(match.seconds) if match.is_contest else None
    fewest = 2 if shift.cabs > 1 else 1
    world.set(Round(way=match.way, ends_at=ends_at, fewest=fewest))
    if match.way == "turns":
        world.set(Turns())
    elif match.way == "war" and not (shift.waiting and shift.cabs > 1):
        world.set(Demand(waiting=max(shift.waiting or 0, len(match.seats) - 1, 2)))
    elif match.way == "race":
        world.set(Race(course=_course(world, shift, pads, starts)))
        for person, _ in world.query(Rider):
            world.despawn(person)


def _course(
    world: World, shift: Shift, pads: dict[int, Entity], starts: list[Start]
) -> tuple[Entity, ...]:
    """The checkpoints; or else the riders' stops, from the first at which nobody starts."""
    checkpoints = world.query(Checkpoint, Origin)
    if order := sorted((it.number, origin.line, thing) for thing, (it, origin) in checkpoints):
        return tuple(thing for *_, thing in order)
    stops = (pads[n] for trip in shift.trips for n in (trip.origin, trip.destination) if n)
    course = [pad for pad, _ in groupby(it for it in stops if world.find(it, Deck))]
    homes = {start.deck for start in starts}
    first = next((n for n, pad in enumerate(course) if pad not in homes), 0)
    return tuple(course[first:]) or (pads[shift.start],)
