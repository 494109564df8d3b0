"""A shift's description, made into entities."""

from copy import copy

from components.base import Component, Entity
from components.bosses import Phase
from components.flight import Body, Seat
from components.hazards import Deadly, Swing
from components.looks import Look
from components.mask import Mask
from components.places import Deck, Gate, Origin, Pump, Scenery, Sea
from components.players import Garage, Purse, Spares
from components.resources import Air, Bounds, Gravity, Wind
from components.riders import Coming, Queued, Rider
from components.shapes import Box, Point
from components.spawners import Spawner
from components.travellers import Mounted
from components.units import CEILING, TOP, steps
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.shifts import solids
from hovercab.loading.shifts.description import Motion, Pad, Shift, Spawn
from systems.bosses.change_phases import put_away
from systems.shared.decks import new_craft
from systems.shared.money import fare_between
from systems.shared.placing import placed_at
from systems.shared.raster import pack, rasterize
from systems.travellers.follow import catch_up
from systems.world import World

FIRST_RIDER_STEP = steps(1)
RIDER_WIDTH, RIDER_HEIGHT = 6, 13


def spawn_shift(world: World, shift: Shift) -> dict[int, Entity]:
    """Everything but the players. Returns the numbered pads."""
    steady, gust, seconds = shift.wind
    world.set(
        Bounds(width=shift.width, height=shift.height),
        Gravity(factor=shift.gravity),
        Air(thickness=shift.air),
        Wind(steady=steady, gust=gust, seconds=seconds),
    )
    _spawn_scenery(world, shift)
    left, right = shift.gate
    world.spawn(*_box(Box(x=left, y=TOP, width=right - left, height=CEILING - TOP), None), Gate())
    if shift.sea is not None:
        world.spawn(Sea(surface=shift.sea))

    pads = _spawn_things(world, shift)
    _spawn_riders(world, shift, pads)
    for thing, _ in world.query(Phase):
        put_away(world, thing)
    return pads


def kinds_in(shift: Shift) -> set[type[Component]]:
    """The kinds of component that its blueprints and passengers have, or will send out."""
    spawns = [*shift.spawns, *(pad.spawn for pad in shift.pads if pad.spawn)]
    parts = [*shift.craft.parts]
    parts += [part for spawn in spawns for part in spawn.blueprint.parts]
    parts += [part for passenger in shift.cast for part in passenger.parts]
    parts += [sent for part in parts if isinstance(part, Spawner) for sent in part.parts]
    return set(map(type, parts))


def spawn_player(
    world: World, craft: Blueprint, deck: Entity, purse: Purse, spares: Spares
) -> tuple[Entity, Entity]:
    """A player, and their first craft."""
    player = world.spawn(purse, spares, Garage(deck=deck, parts=craft.parts))
    return player, world.spawn(*new_craft(world, player))


def _spawn_scenery(world: World, shift: Shift) -> None:
    """All shapes become one mask, so that their number costs nothing in a step."""
    outlines = [*solids.ceiling(shift), *solids.shapes(shift).values()]
    top = -solids.OVERHANG
    height = shift.height + 2 * solids.OVERHANG
    pixels = pack(rasterize(outlines, 0, top, shift.width, height))
    world.spawn(Body(y=top, width=shift.width, height=height), Mask(pixels=pixels), Scenery())


def _spawn_things(world: World, shift: Shift) -> dict[int, Entity]:
    """Pads, blueprints and movers. Returns the numbered pads."""
    pads, spawned = {}, []
    for pad in shift.pads:
        entity = world.spawn(*(_parts_of(pad.spawn) if pad.spawn else _plain_pad(pad)))
        if pad.spawn:
            spawned.append((pad.spawn, entity))
        if pad.number is not None:
            pads[pad.number] = entity
    spawned += [(spawn, world.spawn(*_parts_of(spawn))) for spawn in shift.spawns]
    _link(world, spawned)
    for mover in shift.movers:
        parts = _box(mover.box, mover.motion)
        world.spawn(*parts, Deadly(), Look(name=mover.look), Origin(line=mover.line))
    return pads


def _plain_pad(pad: Pad) -> list[Component]:
    parts = [*_box(pad.deck, pad.motion), Deck(number=pad.number), Look(name="pad")]
    parts.append(Origin(line=pad.line))
    return parts if pad.stock is None else [*parts, Pump(stock=pad.stock)]


def _parts_of(spawn: Spawn) -> list[Component]:
    # Nobody drives it, so nobody is to get in.
    parts = [part for part in spawn.blueprint.parts if not isinstance(part, Seat)]
    return [*placed_at(parts, spawn.x, spawn.y), Origin(line=spawn.line)]


def _link(world: World, spawned: list[tuple[Spawn, Entity]]) -> None:
    by_label = {spawn.label: entity for spawn, entity in spawned}
    for spawn, entity in spawned:
        for link in spawn.links:
            part = world.get(entity, link.kind)
            named = by_label[link.label]
            held = getattr(part, link.field)
            setattr(part, link.field, (*held, named) if isinstance(held, tuple) else named)

    # A carrier may start some way along its path, and has then taken its things with it.
    put_at = {entity: (spawn.x, spawn.y) for spawn, entity in spawned}
    for thing, (mounted,) in world.query(Mounted):
        if mounted.on is not None:
            mounted.seen_at = put_at[mounted.on]
            catch_up(world, thing)


def _box(box: Box, motion: Motion | None) -> list[Component]:
    parts = [Body(width=box.width, height=box.height), Mask()]
    if motion:
        parts.append(Swing(dx=motion.dx, dy=motion.dy, seconds=motion.seconds, ahead=motion.ahead))
    return placed_at(parts, box.x, box.y)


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
