"""A shift's description, made into entities."""

from components.base import Component, Entity
from components.flight import Body
from components.hazards import Deadly, Swing
from components.looks import Look
from components.mask import Mask
from components.places import Deck, Gate, Origin, Pump, Scenery, Sea
from components.players import Garage, Purse, Spares
from components.resources import Air, Bounds, Gravity, Wind
from components.riders import Coming, Queued, Rider
from components.shapes import Box, Point
from components.units import CEILING, TOP, steps
from hovercab.loading.blueprints import Blueprint
from hovercab.loading.raster import pack, rasterize
from hovercab.loading.shifts import solids
from hovercab.loading.shifts.description import Motion, Pad, Shift
from systems.shared.decks import new_craft
from systems.shared.money import fare_between
from systems.swing import place_at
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
    world.spawn(Body(x=left, y=TOP, width=right - left, height=CEILING - TOP), Mask(), Gate())
    if shift.sea is not None:
        world.spawn(Sea(surface=shift.sea))

    pads = {}
    for pad in shift.pads:
        entity = world.spawn(*_box(pad.deck, pad.motion), Deck(number=pad.number))
        world.add(entity, Look(name="pad"), Origin(line=pad.line))
        if pad.stock is not None:
            world.add(entity, Pump(stock=pad.stock))
        if pad.number is not None:
            pads[pad.number] = entity
    for mover in shift.movers:
        parts = _box(mover.box, mover.motion)
        world.spawn(*parts, Deadly(), Look(name=mover.look), Origin(line=mover.line))
    _spawn_riders(world, shift, pads)
    return pads


def spawn_player(
    world: World, craft: Blueprint, deck: Entity, purse: Purse, spares: Spares
) -> tuple[Entity, Entity]:
    """A player, and their first craft."""
    player = world.spawn(purse, spares, Garage(deck=deck, parts=craft.parts))
    return player, world.spawn(*new_craft(world, player))


def _spawn_scenery(world: World, shift: Shift) -> None:
    """All shapes become one mask, so that their number costs nothing in a step."""
    outlines = [*solids.ceiling(shift), *solids.shapes(shift).values()]
    top, height = -solids.OVERHANG, shift.height + 2 * solids.OVERHANG
    pixels = pack(rasterize(outlines, 0, top, shift.width, height))
    world.spawn(Body(y=top, width=shift.width, height=height), Mask(pixels=pixels), Scenery())


def _box(box: Box, motion: Motion | None) -> list[Component]:
    body = Body(x=box.x, y=box.y, width=box.width, height=box.height)
    parts = [body, Mask()]
    if motion:
        swing = Swing(
            dx=motion.dx,
            dy=motion.dy,
            seconds=motion.seconds,
            ahead=motion.ahead,
            home_x=box.x,
            home_y=box.y,
        )
        place_at(0, body, swing)
        parts.append(swing)
    body.previous_x, body.previous_y = body.x, body.y
    return parts


def _spawn_riders(world: World, shift: Shift, pads: dict[int, Entity]) -> None:
    gate = (sum(shift.gate) / 2, CEILING)
    for number, trip in enumerate(shift.trips, start=1):
        end = gate if trip.destination is None else _middle(shift.pad(trip.destination))
        rider = Rider(
            number=number,
            origin=pads[trip.origin],
            destination=None if trip.destination is None else pads[trip.destination],
            fare=fare_between(_middle(shift.pad(trip.origin)), end),
        )
        state = Coming(due=FIRST_RIDER_STEP) if number == 1 else Queued()
        world.spawn(Body(width=RIDER_WIDTH, height=RIDER_HEIGHT), rider, state, Look(name="rider"))


def _middle(pad: Pad) -> Point:
    return pad.x + pad.width / 2, pad.y
