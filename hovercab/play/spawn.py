"""A shift's description, made into entities."""

from copy import copy

from components.base import Entity
from components.choice import Demand, Streak
from components.flight import Body
from components.light import Darkness
from components.looks import Look
from components.mask import Mask
from components.places import Gate, Origin, Scenery, Sea
from components.players import Garage, Player, Purse, Spares
from components.resources import Air, Blueprints, Bounds, Gravity, Wind
from components.riders import Coming, Queued, Rider
from components.rules import Vocabulary
from components.rush import Rush
from components.shapes import Point
from components.units import CEILING, TOP, steps
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.shifts import solids
from hovercab.loading.shifts.description import Mover, Pad, Piece, Shift, Spawn
from hovercab.loading.shifts.parts import parts_of
from systems.rules.names import give_label
from systems.rules.sense import sensors_for
from systems.rules.triggers import indexed
from systems.shared.decks import new_craft
from systems.shared.hiding import hide
from systems.shared.money import fare_between
from systems.shared.pixels import with_bands
from systems.shared.placing import put, start
from systems.shared.raster import pack, rasterize
from systems.shared.seats import heads
from systems.world import World

FIRST_RIDER_STEP = steps(1)
RIDER_WIDTH, RIDER_HEIGHT = 6.0, 13.0


def spawn_shift(world: World, shift: Shift) -> dict[int, Entity]:
    """Everything but the players. Returns the numbered pads."""
    steady, gust, seconds = shift.wind
    world.set(
        Bounds(width=shift.width, height=shift.height),
        Gravity(factor=shift.gravity),
        Blueprints(parts=shift.blueprints),
        Vocabulary(
            events=shift.code.events,
            sensors=sensors_for(shift.all_rules),
            check_voice=shift.check_voice,
        ),
        Air(thickness=shift.air),
        Wind(steady=steady, gust=gust, seconds=seconds),
    )
    if shift.darkness:
        world.set(Darkness(level=shift.darkness))
    if shift.waiting:
        world.set(Demand(waiting=shift.waiting))
    _spawn_scenery(world, shift)
    left, right = shift.gate
    put(world, [Body(width=right - left, height=CEILING - TOP), Mask(), Gate()], left, TOP)
    if shift.sea is not None:
        world.spawn(Sea(surface=shift.sea))

    pads = _spawn_things(world, shift)
    _spawn_riders(world, shift, pads)
    if shift.rush:
        _start_rush(world, shift.rush)
    if shift.all_rules:
        world.spawn(indexed(shift.rules))
    return pads


def spawn_player(
    world: World, craft: Blueprint, deck: Entity, purse: Purse, spares: Spares
) -> tuple[Entity, Entity]:
    """A player, and their first craft."""
    player = world.spawn(purse, spares, Garage(deck=deck, parts=craft.parts))
    first = world.spawn(*new_craft(world, player, deck))
    world.add(player, Player(number=len(world.query(Player)) + 1, craft=first))
    if world.query(Demand):
        world.add(player, Streak())
    return player, first


def _spawn_scenery(world: World, shift: Shift) -> None:
    """All shapes become one mask, so that their number costs nothing in a step."""
    outlines = [*solids.ceiling(shift), *solids.shapes(shift).values()]
    top = -solids.OVERHANG
    height = shift.height + 2 * solids.OVERHANG
    pixels = with_bands(pack(rasterize(outlines, 0, top, shift.width, height)))
    body = Body(y=float(top), width=float(shift.width), height=float(height))
    world.spawn(body, Mask(pixels=pixels), Scenery())


def _spawn_things(world: World, shift: Shift) -> dict[int, Entity]:
    """Pads, blueprints, movers and labelled scenery. Returns the numbered pads."""
    by_line = {thing.line: _put_thing(world, thing) for thing in shift.things}
    by_label = {thing.label: by_line[thing.line] for thing in shift.things}
    for spawn in solids.all_spawns(shift):
        for link in spawn.links:
            part, named = world.get(by_line[spawn.line], link.kind), by_label[link.label]
            held = getattr(part, link.field)
            setattr(part, link.field, (*held, named) if isinstance(held, tuple) else named)
    start(world, *by_line.values())
    for thing in shift.things:
        if thing.hidden:
            hide(world, by_line[thing.line])
    return {pad.number: by_line[pad.line] for pad in shift.pads if pad.number}


def _put_thing(world: World, described: Piece | Pad | Mover | Spawn) -> Entity:
    parts, (x, y) = parts_of(described)
    thing = put(world, parts, x, y)
    body = world.get(thing, Body)
    world.add(thing, Origin(line=described.line, x=body.x, y=body.y))
    if described.label:
        give_label(world, thing, described.label)
    return thing


def _spawn_riders(world: World, shift: Shift, pads: dict[int, Entity]) -> None:
    gate = (sum(shift.gate) / 2, CEILING)
    for number, (trip, passenger) in enumerate(zip(shift.trips, shift.cast, strict=True), start=1):
        end = gate if trip.destination is None else _middle(shift.pad(trip.destination))
        state = Coming(due=FIRST_RIDER_STEP) if number == 1 else Queued()
        body = Body(width=RIDER_WIDTH, height=RIDER_HEIGHT)
        person = world.spawn(body, state, Look(name="rider"), *map(copy, passenger.parts))
        rider = world.get(person, Rider)
        rider.number, rider.origin = number, pads[trip.origin]
        rider.destination = None if trip.destination is None else pads[trip.destination]
        rider.fare = heads(world, person) * fare_between(_middle(shift.pad(trip.origin)), end)


def _start_rush(world: World, seconds: float) -> None:
    """The riders become the pattern of every round. Nobody goes up."""
    riders = []
    for person, (rider,) in world.query(Rider):
        world.remove(person, Coming, Queued)
        if rider.destination is not None:
            riders.append(world.parts(person))
        world.despawn(person)
    world.set(Rush(ends=steps(seconds), riders=tuple(riders)))


def _middle(pad: Pad) -> Point:
    return pad.x + pad.width / 2, pad.y
