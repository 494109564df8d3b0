"""Which passenger each rider is."""

from typing import TYPE_CHECKING
from zlib import crc32

from hovercab.loading.passengers import Passenger
from hovercab.loading.shifts.description import Trip

if TYPE_CHECKING:
    from hovercab.loading.library import Library


def cast_of(title: str, trips: tuple[Trip, ...], library: "Library") -> tuple[Passenger, ...]:
    """Where the file does not say who, ordinary passengers take turns: the same in each flight."""
    ordinary = [who for who in library.passengers if who.is_ordinary] or [library.usual_passenger]
    first = crc32(title.encode(errors="replace"))
    return tuple(
        library.passenger(trip.who) if trip.who else ordinary[(first + number) % len(ordinary)]
        for number, trip in enumerate(trips, start=1)
    )
