"""Several cabs in one shift, and the ways to play. A flight of one cab has none of this."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from components.base import Component, Entity, Running
from components.declarations import part
from components.shapes import Point

MOST_CABS = 4
Way: TypeAlias = Literal["together", "war", "race", "turns"]


class Round(Component):
    """The resource of a flight of several players."""

    way: Way = "together"
    ends_at: int | None = None  # the step, if there is a time limit
    fewest: int = 1  # with no spare left, it goes on while so many cabs are in play


class Race(Component):
    """The resource of a race: the decks and checkpoints that every cab must reach in turn."""

    course: tuple[Entity, ...] = ()


class Turns(Component):
    """The resource of players who pass one cab round. Its Owner says whose turn it is."""

    is_over: bool = False  # this turn, so that the next step begins another's
    driven: tuple[Entity, ...] = ()  # the players who have had their turn, this time round
    level: tuple[float, ...] = ()  # each one's purse, when all had last had as many turns


class Score(Component):
    """What one of several players has done in this round."""

    cents: Running[int] = 0  # taken, which in a shared purse would not show
    fares: Running[int] = 0
    crashes: Running[int] = 0
    checkpoints: Running[int] = 0  # of the Race's course
    reached_at: Running[int] = 0  # the step of the latest


@part("region", group="machines")
class RaceGate(Component):
    """A race leads through its box; or, if it has a Deck, onto that."""

    number: Annotated[
        int, Meta(ge=1, le=99, description="Its place in the course; equals go by their lines")
    ] = 1


class Parked(Component):
    """On one of several cabs, while it stands."""

    since: Running[int]


class LastStop(Component):
    """On one of several cabs: where its middle was when it last landed."""

    place: Running[Point]


class Passable(Component):
    """A cab that others fly through: it is new, or has stood for long, or is not yet clear."""


class OffDuty(Component):
    """A cab that has kept a rider sitting on a deck. Nobody gets in, for now."""

    until: Running[int]  # or until it takes off
