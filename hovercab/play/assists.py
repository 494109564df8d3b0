"""The ways of making the game easier."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from components.assists import AutomaticGear, EndlessCabs, EndlessFuel
from components.base import Value
from hovercab.play.flight import Flight


class Assists(Value):
    """The help that a player has switched on."""

    speed: Annotated[int, Meta(ge=50, le=100)] = 100  # per cent; the rules never know of it
    automatic_gear: bool = False
    endless_fuel: bool = False
    endless_cabs: bool = False

    @property
    def help_in_flight(self) -> bool:
        """Endless cabs make no flight faster or richer."""
        return self != Assists(endless_cabs=self.endless_cabs)


NO_ASSISTS = Assists()


def any_help(used: Iterable[Assists]) -> bool:
    return any(assists.help_in_flight for assists in used)


def assist(flight: Flight, assists: Assists) -> None:
    """From the next step on, the flight has these and no others."""
    for wanted, kind in (
        (assists.automatic_gear, AutomaticGear),
        (assists.endless_fuel, EndlessFuel),
        (assists.endless_cabs or flight.match.is_contest, EndlessCabs),
    ):
        for player in flight.players:
            if wanted:
                flight.world.add(player, kind())
            else:
                flight.world.remove(player, kind)
