"""Who flies, and in which way they play."""

from typing import Annotated

from msgspec import Meta

from components.base import Value
from components.matches import MOST_CABS, Way

COLOURS = ("#ffc933", "#3fc5ff", "#ff5f8f", "#7be36b")  # of the seats, unless players choose


class Entrant(Value):
    """What one player has chosen. Empty is the shift's craft, and the seat's colour."""

    craft: Annotated[str, Meta(max_length=200)] = ""  # a blueprint's name
    colour: Annotated[str, Meta(pattern=r"\A(#[0-9a-fA-F]{6})?\Z")] = ""


class Match(Value):
    """All that a flight needs to know of its players. With one seat, the way counts for nothing."""

    way: Way = "together"
    seats: Annotated[tuple[Entrant, ...], Meta(min_length=1, max_length=MOST_CABS)] = (Entrant(),)
    round: Annotated[int, Meta(ge=0, le=10**6)] = 0  # starts and the first turn move on by this
    seconds: Annotated[int, Meta(ge=1, le=3600)] = 300  # the time limit of a fare war or a race

    def __post_init__(self) -> None:
        if not 1 <= len(self.seats) <= MOST_CABS:
            raise ValueError(f"a flight has from 1 to {MOST_CABS} players")

    @property
    def is_contest(self) -> bool:
        """Whether cabs fly against each other, and so never run out."""
        return len(self.seats) > 1 and self.way in ("war", "race")


ALONE = Match()


def match_of(players: int, way: Way = "together") -> Match:
    """For so many players who have chosen nothing."""
    return ALONE if players == 1 else Match(way=way, seats=(Entrant(),) * players)
