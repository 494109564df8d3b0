"""A flight's outcome, as plain values for JSON."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import Any

from msgspec import to_builtins

from components.base import Entity
from components.events import NO_CRAFT, Entered, Event, Landed, Left, Limit, Said, Signal, Sounded
from components.flight import Body, Controls, Fuel, Gear
from components.labels import Label
from components.places import Deck, Pump
from components.players import Owner, Player
from components.states import Standing
from components.units import nearest
from hovercab.loading.diagnostics import Diagnostic
from hovercab.play.flight import Flight
from systems.rules.limits import LIMITS

_STANDINGS = "place", "cents", "fares", "crashes", "checkpoints"
_PAST_THE_LIMIT: dict[Limit, str] = {
    "loop": "the rule feeds itself, past the limit of {} times in a step, and is switched off: "
    "give it a `wait`, or a test",
    "work": "rules passed the limit of {} tests and actions in a step: this one is switched off",
    "waits": "the rules passed the limit of {} waits at once: this one is switched off",
    "things": "the rules have spawned {} things, the limit: no more come until some are removed",
    "spawns": "the rules have spawned {} times, the limit in a flight: no more will come",
    "events": "the rules have caused {} events, the limit in a flight: "
    "they no longer pay, say, sound, send or teleport",
    "counter": "a counter has reached the limit of ±{}, and stays there",
}


def fly(flight: Flight, *scripts: Iterable[Controls]) -> dict[str, Any]:
    """Fly a script for each player until the longest runs out or the flight ends, and report."""
    events = []
    for held in zip_longest(*scripts, fillvalue=Controls()):
        events += [_event(flight, it) for it in flight.step(*held) if _concerns(flight, it)]
        if flight.ended:
            break
    return {
        "steps": flight.steps,
        "phase": flight.phase,
        "cents": nearest(flight.savings.cents),
        "spare": flight.savings.spares,
        "cab": _cab(flight, flight.craft),
        **(_of_several(flight) if len(scripts) > 1 else {}),
        "events": events,
    }


def _of_several(flight: Flight) -> dict[str, Any]:
    return {
        "cabs": [_cab(flight, craft) for craft in flight.crafts],
        "way": flight.match.way,
        "standings": [
            {"player": it.number, **{field: getattr(it, field) for field in _STANDINGS}}
            for it in flight.standings
        ],
        "winners": flight.winners if flight.ended else [],
    }


def limit_warning(file: str, line: int, limit: Limit) -> Diagnostic:
    """What to say of a LimitMet."""
    message = _PAST_THE_LIMIT[limit].format(f"{LIMITS[limit]:,}")
    return Diagnostic(file=file, line=line, message=message, code="rule_limit", warning=True)


def _concerns(flight: Flight, event: Event) -> bool:
    is_for_all = event.craft == NO_CRAFT and isinstance(event, Said | Sounded)
    return event.craft in flight.crafts or is_for_all


def _cab(flight: Flight, craft: Entity) -> dict[str, Any]:
    world = flight.world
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
    thing = getattr(event, "thing", getattr(event, "deck", None))
    names_labels = flight.shift.all_rules or isinstance(event, Entered | Left)  # 1.0.0 named none
    if names_labels and thing and (label := flight.world.last_known(thing, Label)):
        fields = {"label": label.name, **fields}
    name = fields.pop("name") if isinstance(event, Signal) else type(event).__name__
    if len(flight.crafts) > 1:
        fields = {"player": _player(flight, event.craft), **fields}
    return {"step": flight.steps, "type": name, **fields}


def _player(flight: Flight, craft: Entity) -> int | None:
    owner = flight.world.find(craft, Owner)
    return flight.world.get(owner.player, Player).number if owner else None


def _pad(flight: Flight, deck: Entity) -> int | str | None:
    return flight.world.get(deck, Deck).number or (
        "fuel" if flight.world.find(deck, Pump) else None
    )
