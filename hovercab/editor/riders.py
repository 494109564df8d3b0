"""The list of riders, which may be spread over several lines."""

import re
from typing import NamedTuple

from hovercab.editor.edits import added
from hovercab.editor.items import item_of, items_in
from hovercab.editor.text import RowId, Text

UP = "up"
_RIDE = re.compile(r"(.*?)(?:->|→|>)([^:]*):?(.*)")


class Ride(NamedTuple):
    """Its ends are as typed: a pad's number, `up`, or a mistake."""

    origin: str
    destination: str
    who: str = ""

    def __str__(self) -> str:
        return f"{self.origin}>{self.destination}" + (f":{self.who}" if self.who else "")


class _Seat(NamedTuple):
    row: RowId
    place: int  # among the words of its line
    word: str


def rides_in(text: Text) -> list[Ride]:
    found = ((_RIDE.fullmatch(seat.word.lower()), seat.word) for seat in _seats(text))
    return [Ride(*ends.groups()) if ends else Ride(word, "?") for ends, word in found]


def with_ride(text: Text, ride: Ride) -> Text:
    """The one who wants up stays the last, where the cab has come to; or is made up."""
    rides, seats = rides_in(text), _seats(text)
    ends_up = bool(rides) and rides[-1].destination == UP
    if ride.destination == UP and ends_up:
        return changed(text, len(rides) - 1, ride._replace(who=rides[-1].who))
    words = [str(ride)]
    if ends_up and rides[1:] and rides[-1].origin == rides[-2].destination:
        text = changed(text, len(rides) - 1, rides[-1]._replace(origin=ride.destination))
        seats = _seats(text)
    if not ends_up and ride.destination != UP:
        words.append(str(Ride(ride.destination, UP)))
    if not seats:
        empty = [row for row, _ in items_in(text, "riders")]
        return added(text.without(empty), [" ".join(("riders", *words))])
    return _put(
        text, seats[-1], *((*words, seats[-1].word) if ends_up else (seats[-1].word, *words))
    )


def next_ride(text: Text, pads: list[int]) -> Ride:
    """From where the last one got out, to the pad that has been called at least."""
    rides, names = [ride for ride in rides_in(text) if ride.destination != UP], [*map(str, pads)]
    origin = rides[-1].destination if rides and rides[-1].destination in names else names[0]
    called = [end for ride in rides for end in ride[:2]]
    others = [name for name in names if name != origin]
    return Ride(origin, min(others, key=called.count, default=UP))


def changed(text: Text, index: int, ride: Ride) -> Text:
    return _put(text, _seats(text)[index], str(ride))


def without(text: Text, index: int) -> Text:
    return _put(text, _seats(text)[index])


def swapped(text: Text, first: int, second: int) -> Text:
    one, other = _seats(text)[first], _seats(text)[second]
    return _put(_put(text, one, other.word), other, one.word)


def _seats(text: Text) -> list[_Seat]:
    return [
        _Seat(row, index, word)
        for row, item in items_in(text, "riders")
        for index, word in enumerate(item.words)
    ]


def _put(text: Text, seat: _Seat, *words: str) -> Text:
    item = item_of(text.lines[seat.row])
    if new := (*item.words[: seat.place], *words, *item.words[seat.place + 1 :]):
        return text.rewritten({seat.row: item.with_words(new)})
    return text.without([seat.row])
