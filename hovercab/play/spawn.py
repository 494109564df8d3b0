"""A shift's description, made into entities."""

from copy import copy

from components.base import Component, Entity
from components.flight import Body
from components.hazards import Deadly
from components.looks import Look
from components.mask import Mask
from components.places import Deck, Gate, Origin, Pump, Scenery, Sea
from components.players import Garage, Player, Purse, Spares
from components.resources import Air, Blueprints, Bounds, Gravity, Wind
from components.riders import Coming, Queued, Rider
from components.shapes import Box, Point
from components.units import CEILING, TOP, steps
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.shifts import solids
from hovercab.loading.shifts.description import Motion, Pad, Shift, Spawn
from systems.shared.decks import new_craft
from systems.shared.money import fare_between
from systems.shared.placing import put, start
from systems.shared.raster import pack, rasterize
from systems.travellers.swing import there_and_back
from systems.world import World

FIRST_RIDER_STEP = steps(1)
RIDER_WIDTH, RIDER_HEIGHT = 6, 13


def spawn_shift(world: World, shift: Shift) -> dict[int, Entity]:
    """Everything but the players. Returns the numbered pads."""
    steady, gust, seconds = shift.wind
    world.set(
        Bounds(width=shift.width, height=shift.height),
        Gravity(factor=shift.gravity),
        Blueprints(parts=shift.blueprints),
        Air(thickness=shift.air),
        Wind(steady=steady, gust=gust, seconds=seconds),
    )
    _spawn_scenery(world, shift)
    left, right = shift.gate
    _put_box(world, Box(x=left, y=TOP, width=right - left, height=CEILING - TOP), None, Gate())
    if shift.sea is not None:
        world.spawn(Sea(surface=shift.sea))

    pads = _spawn_things(world, shift)
    _spawn_riders(world, shift, pads)
    return pads


def spawn_player(
    world: World, craft: Blueprint, deck: Entity, purse: Purse, spares: Spares
) -> tuple[Entity, Entity]:
    """A player, and their first craft."""
    player = world.spawn(purse, spares, Garage(deck=deck, parts=craft.parts))
    first = world.spawn(*new_craft(world, player))
    world.add(player, Player(number=len(world.query(Player)) + 1, craft=first))
    return player, first


def _spawn_scenery(world: World, shift: Shift) -> None:
    """All shapes become one mask, so that their number costs nothing in a step."""
    outlines = [*solids.ceiling(shift), *solids.shapes(shift).values()]
    top = -solids.OVERHANG
    height = shift.height + 2 * solids.OVERHANG
    pixels = pack(rasterize(outlines, 0, top, shift.width, height))
    world.spawn(Body(y=top, width=shift.width, height=height), Mask(pixels=pixels), Scenery())


def _spawn_things(world: World, shift: Shift) -> dict[int, Entity]:
    """Pads, blueprints and movers. Returns the numbered pads."""
    decks = [_put_pad(world, pad) for pad in shift.pads]
    spawned = [(pad.spawn, deck) for pad, deck in zip(shift.pads, decks, strict=True) if pad.spawn]
    spawned += [(spawn, _put_spawn(world, spawn)) for spawn in shift.spawns]
    _link(world, spawned)
    for mover in shift.movers:
        origin = Origin(line=mover.line, x=mover.box.x, y=mover.box.y)
        _put_box(world, mover.box, mover.motion, Deadly(), Look(name=mover.look), origin)
    start(world, *(thing for thing, _ in world.query(Origin)))
    return {pad.number: deck for pad, deck in zip(shift.pads, decks, strict=True) if pad.number}


def _put_pad(world: World, pad: Pad) -> Entity:
    if pad.spawn:
        return _put_spawn(world, pad.spawn)
    parts = [Deck(number=pad.number), Look(name="pad"), Origin(line=pad.line, x=pad.x, y=pad.y)]
    pump = [] if pad.stock is None else [Pump(stock=pad.stock)]
    return _put_box(world, pad.deck, pad.motion, *parts, *pump)


def _put_spawn(world: World, spawn: Spawn) -> Entity:
    thing = put(world, spawn.blueprint.parts, spawn.x, spawn.y)
    body = world.get(thing, Body)
    world.add(thing, Origin(line=spawn.line, x=body.x, y=body.y))
    return thing


def _put_box(world: World, box: Box, motion: Motion | None, *more: Component) -> Entity:
    moving = [there_and_back(motion.dx, motion.dy, motion.seconds, motion.ahead)] if motion else []
    body = Body(width=box.width, height=box.height)
    return put(world, [body, Mask(), *moving, *more], box.x, box.y)


def _link(world: World, spawned: list[tuple[Spawn, Entity]]) -> None:
    by_label = {spawn.label: entity for spawn, entity in spawned}
    for spawn, entity in spawned:
        for link in spawn.links:
            part = world.get(entity, link.kind)
            named = by_label[link.label]
            held = getattr(part, link.field)
            setattr(part, link.field, (*held, named) if isinstance(held, tuple) else named)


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
        rider.fare = fare_between(_middle(shift.pad(trip.origin)), end)


def _middle(pad: Pad) -> Point:
    return pad.x + pad.width / 2, pad.y
