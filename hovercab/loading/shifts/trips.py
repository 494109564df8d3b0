"""The `riders` lines: who goes from where to where."""

import re
from collections.abc import Collection
from zlib import crc32

from hovercab.loading.definitions import Definitions
from hovercab.loading.diagnostics import Diagnostics, WordError, quoted, unknown
from hovercab.loading.parsing.numbers import plain_minus
from hovercab.loading.passengers import Passenger
from hovercab.loading.shifts.description import Trip
from hovercab.loading.shifts.grammar import read_pad_number
from hovercab.loading.shifts.words import Line

_ARROW = re.compile(r" ?(?:->|→|>) ?")
_COLON = re.compile(" ?: ?")


def read_trips(line: Line, mistakes: Diagnostics, people: Collection[str]) -> list[Trip | None]:
    """The riders of a line, with None for each that is mistyped."""
    words = _COLON.sub(":", _ARROW.sub(">", plain_minus(" ".join(line.words)))).split()
    if not words:
        mistakes.add(line.number, "too few values: write `riders A>B … A>up`")
        return [None]
    if not any(">" in word for word in words):
        mistakes.add(line.number, f"{quoted(' '.join(words))} has no arrows: write `1>2 2>up`")
        return [None]
    trips: list[Trip | None] = []
    for word in words:
        try:
            trips.append(_read_trip(word, line.number, people))
        except WordError as error:
            mistakes.add(line.number, str(error), error.code)
            trips.append(None)
    return trips


def check_order(trips: list[Trip | None], mistakes: Diagnostics) -> None:
    """The last rider, and only that one, wants up."""
    if not trips:
        mistakes.add(None, "there are no riders: add a line such as `riders 1>2 2>up`", "no_riders")
        return
    early = [trip for trip in trips[:-1] if trip and trip.destination is None]
    for trip in early:
        mistakes.add(
            trip.line,
            f"`{trip.origin}>up` is not the last rider, and only the last may want `up`: "
            "move it to the end, or send it to a pad",
            "last_not_up",
        )
    last = trips[-1]
    if last and last.destination is not None and not early:
        mistakes.add(
            last.line,
            f"the last rider must want `up`: add `{last.destination}>up` at the end",
            "last_not_up",
        )


def check_rush(trips: list[Trip | None], mistakes: Diagnostics) -> None:
    """A Rush leaves out whoever wants up, so it needs somebody else."""
    if all(trip and trip.destination is None for trip in trips):
        message = "a Rush needs riders who go from pad to pad: add a line such as `riders 1>2 2>1`"
        mistakes.add(trips[0].line if trips and trips[0] else None, message, "no_riders")


def cast_of(title: str, trips: tuple[Trip, ...], library: Definitions) -> tuple[Passenger, ...]:
    """Where the file does not say who, ordinary passengers take turns: the same in each flight."""
    ordinary = [who for who in library.passengers if who.is_ordinary] or [library.usual_passenger]
    first = crc32(title.encode(errors="replace"))
    return tuple(
        library.passenger(trip.who) if trip.who else ordinary[(first + number) % len(ordinary)]
        for number, trip in enumerate(trips, start=1)
    )


def _read_trip(word: str, line: int, people: Collection[str]) -> Trip:
    way, named, who = word.partition(":")
    if named and who.lower() not in people:
        raise WordError(unknown("passenger", who, people))
    ends = way.split(">")
    if len(ends) != 2 or not all(ends):
        raise WordError(
            f"{quoted(word)} is no rider: write each as `1>2` or `1>up`, with spaces between them"
        )
    try:
        origin = read_pad_number(ends[0])
        destination = None if ends[1].lower() == "up" else read_pad_number(ends[1])
    except WordError as error:
        raise WordError(f"in the rider {quoted(word)}, {error}, or `up` after the arrow") from None
    if origin == destination:
        raise WordError(
            f"the rider {quoted(word)} wants the same pad that they wait on: name another",
            "same_pad",
        )
    return Trip(line=line, origin=origin, destination=destination, who=who.lower() or None)
