"""A flight's outcome, as plain values for JSON."""

from collections.abc import Iterable
from typing import Any

from msgspec import to_builtins

from components.base import Entity
from components.events import Event, Landed
from components.flight import Body, Controls, Fuel, Gear
from components.places import Deck, Pump
from components.states import Standing
from components.units import nearest
from hovercab.play.flight import Flight


def fly(flight: Flight, controls: Iterable[Controls]) -> dict[str, Any]:
    """Fly until the controls run out or the flight ends, and report."""
    events = []
    for held in controls:
        events += [
            _event(flight, event) for event in flight.step(held) if event.craft == flight.craft
        ]
        if flight.ended:
            break
    return {
        "steps": flight.steps,
        "phase": flight.phase,
        "cents": nearest(flight.savings.cents),
        "spare": flight.savings.spares,
        "cab": _cab(flight),
        "events": events,
    }


def _cab(flight: Flight) -> dict[str, Any]:
    world, craft = flight.world, flight.craft
    body = world.get(craft, Body)
    standing = world.find(craft, Standing)
    return {
        "x": body.x,
        "y": body.y,
        "vx": body.vx,
        "vy": body.vy,
        "fuel": world.get(craft, Fuel).level,
        "gear": gear.position if (gear := world.find(craft, Gear)) else 0.0,
        "pad": _pad(flight, standing.deck) if standing else None,
    }


def _event(flight: Flight, event: Event) -> dict[str, Any]:
    # Entity ids mean nothing outside their world.
    fields = {
        name: value
        for name, value in to_builtins(event, enc_hook=str).items()
        if name not in ("craft", "rider", "thing")
    }
    if isinstance(event, Landed):
        fields = {"pad": _pad(flight, fields.pop("deck")), **fields}
    return {"step": flight.steps, "type": type(event).__name__, **fields}


def _pad(flight: Flight, deck: Entity) -> int | str | None:
    return flight.world.get(deck, Deck).number or (
        "fuel" if flight.world.find(deck, Pump) else None
    )
