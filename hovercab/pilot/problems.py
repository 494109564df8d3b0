"""Why a shift was not cleared, in a modder's words, with the line to blame."""

from components.base import Entity, Value
from components.places import Deck, Origin, Pump
from components.shapes import Point
from hovercab.play.flight import Flight
from systems.world import World


class Problem(Value):
    message: str
    line: int | None = None
    place: Point | None = None  # in the field: where the way ends, if that is one place
    code: str = ""  # for programs, which never read the message
    sure: bool = False  # no pilot can do better


def stuck(flight: Flight, goal: Entity | None, place: Point) -> Problem:
    """For a pilot that knows only how far it came."""
    reason = f"it got stuck near ({place[0]:.0f}, {place[1]:.0f})"
    message = f"the pilot found no way to {name_of(flight.world, goal)}: {reason}"
    return Problem(message=message, line=line_of(flight, goal), place=place, code="stuck")


def name_of(world: World, goal: Entity | None) -> str:
    """A goal is a thing, or None for the gate."""
    if goal is None:
        return "the gate"
    if (deck := world.find(goal, Deck)) and deck.number:
        return f"pad {deck.number}"
    return "the fuel pad" if world.find(goal, Pump) else "what this line puts there"


def line_of(flight: Flight, goal: Entity | None) -> int | None:
    if goal is None:
        return flight.shift.lines.get("gate")
    origin = flight.world.find(goal, Origin)
    return origin.line if origin else None
