"""The list of riders, which may be spread over several lines."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from hovercab.editor.text.edits import added
from hovercab.editor.text.items import item_of, items_in
from hovercab.editor.text.rows import RowId, Text

UP = "up"
_RIDE = re.compile(r"(.*?)(?:->|→|>)([^:]*):?(.*)")


class Ride(NamedTuple):
    """One rider of a `riders` line. Its ends are as typed: a pad's number, `up`, or a mistake."""

    origin: str
    destination: str
    who: str = ""

    def __str__(self) -> str:
        return f"{self.origin}>{self.destination}" + (f":{self.who}" if self.who else "")


class _Word(NamedTuple):
    """Where one ride is written."""

    row: RowId
    place: int  # among the words of its line
    word: str


def rides_in(text: Text) -> list[Ride]:
    found = ((_RIDE.fullmatch(entry.word.lower()), entry.word) for entry in _words_in(text))
    return [Ride(*ends.groups()) if ends else Ride(word, "?") for ends, word in found]


def with_ride(text: Text, ride: Ride) -> Text:
    """The one who wants up stays the last, where the cab has come to; or is made up."""
    rides, listed = rides_in(text), _words_in(text)
    ends_up = bool(rides) and rides[-1].destination == UP
    if ride.destination == UP and ends_up:
        return changed(text, len(rides) - 1, ride._replace(who=rides[-1].who))
    words = [str(ride)]
    if ends_up and rides[1:] and rides[-1].origin == rides[-2].destination:
        text = changed(text, len(rides) - 1, rides[-1]._replace(origin=ride.destination))
        listed = _words_in(text)
    if not ends_up and ride.destination != UP:
        words.append(str(Ride(ride.destination, UP)))
    if not listed:
        empty = [row for row, _ in items_in(text, "riders")]
        return added(text.without(empty), [" ".join(("riders", *words))])
    last = listed[-1]
    return _put(text, last, *([*words, last.word] if ends_up else [last.word, *words]))


def next_ride(text: Text, pads: list[int]) -> Ride:
    """From where the last one got out, to the pad that has been called at least."""
    rides = [ride for ride in rides_in(text) if ride.destination != UP]
    names = [*map(str, pads)]
    origin = rides[-1].destination if rides and rides[-1].destination in names else names[0]
    called = [end for ride in rides for end in ride[:2]]
    others = [name for name in names if name != origin]
    return Ride(origin, min(others, key=called.count, default=UP))


def changed(text: Text, index: int, ride: Ride) -> Text:
    return _put(text, _words_in(text)[index], str(ride))


def without(text: Text, index: int) -> Text:
    return _put(text, _words_in(text)[index])


def without_pads(text: Text, gone: Collection[str], left: Sequence[str]) -> Text:
    """Rides from and to these pads go. The one who wants up waits on a pad that is `left`."""
    rides = rides_in(text)
    kept = [ride for ride in rides if ride.origin not in gone and ride.destination not in gone]
    last_stop = next((it.destination for it in kept[::-1] if it.destination in left), None)
    for index, ride in reversed([*enumerate(rides)]):
        if ride in kept:
            continue
        if ride.destination == UP and left:
            text = changed(text, index, ride._replace(origin=last_stop or left[0]))
        else:
            text = without(text, index)
    return text


def with_pads_renamed(text: Text, names: Mapping[str, str]) -> Text:
    for index, ride in enumerate(rides_in(text)):
        origin, destination = (names.get(end, end) for end in ride[:2])
        if (origin, destination) != ride[:2]:
            text = changed(text, index, Ride(origin, destination, ride.who))
    return text


def swapped(text: Text, first: int, second: int) -> Text:
    one, other = _words_in(text)[first], _words_in(text)[second]
    return _put(_put(text, one, other.word), other, one.word)


def _words_in(text: Text) -> list[_Word]:
    return [
        _Word(row, index, word)
        for row, item in items_in(text, "riders")
        for index, word in enumerate(item.words)
    ]


def _put(text: Text, entry: _Word, *words: str) -> Text:
    item = item_of(text.lines[entry.row])
    if new := (*item.words[: entry.place], *words, *item.words[entry.place + 1 :]):
        return text.rewritten({entry.row: item.with_words(new)})
    return text.without([entry.row])
