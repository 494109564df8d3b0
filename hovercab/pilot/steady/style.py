"""The styles in which the pilot attempts a leg, from its favourite to its last resort."""

from msgspec.structs import replace

from components.base import Value


class Style(Value):
    flights: int  # kept in mind at once
    nudges: tuple[float, ...]  # gentle pushes to try, units/s²
    grain: float  # flights nearer to each other than this count as one
    poise: float  # how much calm and room matter
    thrift: float  # seconds that a unit of wasted fuel is worth
    neighbourhood: float = 12
    crowding: float = 0.02  # seconds against a flight, for each better one in its neighbourhood
    takes_run_ups: bool = False  # flights of another speed are no neighbours
    coarsest_cell: int = 4  # of its map
    chases_lifts_up_to: float = 110  # units/s; a faster one is met at the top of its way
    shy: bool = False  # goes a long way round movers
    lands_hard: bool = False


CALM = Style(flights=110, nudges=(35,), grain=3, poise=1, thrift=0.06)
THRIFTY = replace(CALM, flights=220, poise=0.15, thrift=0.3)
SHY = replace(CALM, shy=True, chases_lifts_up_to=0)
KEEN = Style(
    flights=300,
    nudges=(12, 40),
    grain=1.5,
    poise=0.2,
    thrift=0.03,
    coarsest_cell=2,
    chases_lifts_up_to=1000,
    lands_hard=True,
)
DARING = replace(KEEN, flights=500, neighbourhood=30, crowding=1, takes_run_ups=True)
