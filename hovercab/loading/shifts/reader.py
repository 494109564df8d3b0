"""Reads a shift file whole, or says all that is wrong with it.

One mistake gives one message, so the reader remembers what a broken line was probably meant to
be: a mistyped pad is not also missing.
"""

from collections import Counter
from contextlib import suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any
from zlib import crc32

from components.places import Deck
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.loading.blueprints.reader import fault_as_craft
from hovercab.loading.mistakes import ContentError, Mistake, Mistakes, closest, unknown
from hovercab.loading.numbers import WordError
from hovercab.loading.passengers import Passenger
from hovercab.loading.shifts.bounds import LARGEST_FIELD, fault_of_gate, fault_of_pad
from hovercab.loading.shifts.description import Mover, Pad, Piece, Shift, Spawn, Trip
from hovercab.loading.shifts.grammar import FORMS, PAD_NUMBERS, read_pad_number, read_values
from hovercab.loading.shifts.spawns import as_pad, label_of, read_spawn
from hovercab.loading.shifts.start import check_start
from hovercab.loading.shifts.things import MAKERS, check_gate
from hovercab.loading.shifts.trips import check_order, read_trips
from hovercab.loading.shifts.wiring import check_wiring
from hovercab.loading.shifts.words import Line, cut, keyword_of
from hovercab.loading.text import read_text
from hovercab.loading.themes import USUAL_THEME

if TYPE_CHECKING:
    from hovercab.loading.library import Library

KEYWORDS = (*FORMS, "riders", "spawn")
LIMITS = {
    "shapes": 5000,
    "corners": 20_000,
    "decorations": 5000,
    "fuel pads": 200,
    "movers": 200,
    "riders": 200,
    "spawns": 200,
}
_COUNTS_AS = {
    **dict.fromkeys(("block", "poly", "oval", "beam", "sign"), "shapes"),
    "deco": "decorations",
    "fuel": "fuel pads",
    "mover": "movers",
}
_NUMBERED = ("pad", "lift")


def load_shift(path: Path, library: "Library") -> Shift:
    return read_shift(read_text(path), library, str(path))


def read_shift(text: str, library: "Library", file: str = "shift.txt") -> Shift:
    """The shift in a text, or a ContentError. The library has what it names."""
    shift, mistakes = read_draft(text, library, file)
    if mistakes:
        raise ContentError(mistakes)
    return shift


def read_draft(text: str, library: "Library", file: str) -> tuple[Shift, list[Mistake]]:
    """What the good lines make, and the mistakes. Past a limit, it is still a ContentError."""
    reader = _Reader(file, library)
    for number, raw in enumerate(text.splitlines(), start=1):
        reader.read(raw, number)
    return reader.finish(text), reader.mistakes.found


class _Reader:
    def __init__(self, file: str, library: "Library") -> None:
        self.mistakes, self.library, self.names = Mistakes(file), library, library.names
        self.settings: dict[str, Any] = {"name": PurePath(file).stem}
        self.labels: dict[str, int] = {}  # their lines
        self.spawns: list[Spawn] = []
        self.setting_lines: dict[str, int] = {}
        self.things: list[Piece | Pad | Mover] = []
        self.trips: list[Trip | None] = []
        self.counts: Counter[str] = Counter()
        self.pad_lines: dict[int, int] = {}  # by number, broken lines too
        self.misnumbered_pads = 0
        self.start_is_unclear = False
        self.size = (SCREEN_WIDTH, SCREEN_HEIGHT)  # the largest, if its line is broken

    def read(self, raw: str, number: int) -> None:
        keyword = keyword_of(raw)
        if keyword is None:
            return
        form = FORMS.get(keyword)
        line = cut(raw, number, keyword, len(form.slots) if form and form.text else None)
        if keyword == "riders":
            trips = read_trips(line, self.mistakes, self.names("passengers"))
            self._count(line, "riders", len(trips))
            self.trips += trips
        elif keyword not in KEYWORDS:
            self._read_unknown(line)
        else:
            try:
                if form is None:
                    self._read_spawn(line)
                else:
                    self._read_setting(line) if form.once else self._read_thing(line)
            except WordError as error:
                self.mistakes.add(number, str(error))

    def finish(self, text: str) -> Shift:
        check_order(self.trips, self.mistakes)
        self._check_bounds()
        self._check_pads_are_there()
        self._check_labels_are_there()
        check_wiring(self.spawns, self.pad_lines, self.mistakes)
        trips, library = tuple(filter(None, self.trips)), self.library
        try:
            craft = library.blueprint(self.settings.pop("craft", "cab"))
            theme = library.theme(self.settings.pop("theme", USUAL_THEME))
            cast = _cast(self.settings["name"], trips, library)
        except ContentError as error:
            raise ContentError(self.mistakes.found + error.mistakes) from None
        if fault := fault_as_craft(craft):
            self.mistakes.add(
                self.setting_lines.get("craft"), f"the craft cannot be flown, as {fault}"
            )
            self.start_is_unclear = True
        shift = Shift(
            **{"start": min(self.pad_lines, default=1), **self.settings},
            file=self.mistakes.file,
            text=text,
            width=self.size[0],
            height=self.size[1],
            theme=theme,
            craft=craft,
            code=library.code,
            cast=cast,
            spawns=tuple(spawn for spawn in self.spawns if not spawn.blueprint.find(Deck)),
            scenery=tuple(thing for thing in self.things if isinstance(thing, Piece)),
            pads=tuple(thing for thing in self.things if isinstance(thing, Pad)),
            movers=tuple(thing for thing in self.things if isinstance(thing, Mover)),
            trips=trips,
            lines=self.setting_lines,
        )
        if not self.start_is_unclear and any(pad.number == shift.start for pad in shift.pads):
            check_start(shift, self.mistakes)
        return shift

    def _read_unknown(self, line: Line) -> None:
        self.mistakes.add(line.number, unknown("keyword", line.keyword, KEYWORDS))
        meant = closest(line.keyword, KEYWORDS)
        if meant == "riders" or any(">" in word for word in line.words):
            self.trips.append(None)
        elif meant == "start":
            self.start_is_unclear = True
        elif meant == "size":
            self.size = LARGEST_FIELD
        elif line.words and meant in (*_NUMBERED, None):
            with suppress(WordError):
                self.pad_lines.setdefault(read_pad_number(line.words[0]), 0)

    def _read_setting(self, line: Line) -> None:
        keyword = line.keyword
        if first := self.setting_lines.get(keyword):
            raise WordError(_twice(f"`{keyword}`", first, line.number, "remove one"))
        self.setting_lines[keyword] = line.number
        values = read_values(line, self.mistakes, self.names)
        match keyword, values:
            case "size", _:
                self.size = (int(values[0]), int(values[1])) if values else LARGEST_FIELD
            case _, None:
                self.start_is_unclear |= keyword in ("start", "craft")
            case "name", _:
                if not line.text:
                    raise WordError("too few values: write `name TEXT`")
                self.settings["name"] = line.text
            case "gate", [left, right]:
                check_gate(left, right)
                self.settings["gate"] = (left, right)
            case "wind", [steady, *gusts]:
                self.settings["wind"] = (steady, *(gusts or (0.0, 1.0)))
            case _, [value]:
                self.settings[keyword] = value

    def _read_thing(self, line: Line) -> None:
        if line.keyword in _COUNTS_AS:
            self._count(line, _COUNTS_AS[line.keyword], 1)
        if line.keyword == "poly":
            self._count(line, "corners", (len(line.words) - 1) // 2)
        values = read_values(line, self.mistakes, self.names)
        if line.keyword in _NUMBERED:
            self._claim_number(line, line.words[0] if line.words else "")
        if values is not None:
            self.things.append(MAKERS[line.keyword](line, *values))

    def _read_spawn(self, line: Line) -> None:
        self._count(line, "spawns", 1)
        if (label := label_of(line)) and self.labels.setdefault(label, line.number) != line.number:
            raise WordError(
                _twice(f"the label `{label}`", self.labels[label], line.number, "rename one")
            )
        self.misnumbered_pads += 1  # for as long as it is broken, it may be a pad
        try:
            spawn = read_spawn(line, self.library)
        except ContentError as error:  # in its blueprint
            self.mistakes.found += [m for m in error.mistakes if m not in self.mistakes.found]
            return
        pad = as_pad(spawn)
        self.misnumbered_pads -= 1
        self.spawns.append(spawn)
        if pad and pad.number:
            self._claim_number(line, str(pad.number))
        if pad:
            self.things.append(pad)

    def _check_bounds(self) -> None:
        if (gate := self.settings.get("gate")) and (fault := fault_of_gate(gate, self.size)):
            self.mistakes.add(self.setting_lines["gate"], fault)
            del self.settings["gate"]
        for pad in [thing for thing in self.things if isinstance(thing, Pad)]:
            if fault := fault_of_pad(pad, self.size):
                self.mistakes.add(pad.line, fault)
                self.things.remove(pad)

    def _check_labels_are_there(self) -> None:
        for spawn in self.spawns:
            for link in spawn.links:
                if link.label not in self.labels:
                    fix = f"; a line gets one by `as {link.label}`"
                    self.mistakes.add(spawn.line, unknown("label", link.label, self.labels) + fix)

    def _claim_number(self, line: Line, word: str) -> None:
        try:
            number = read_pad_number(word)
        except WordError:
            self.misnumbered_pads += 1
            return
        if first := self.pad_lines.get(number):
            self.misnumbered_pads += 1
            raise WordError(_twice(f"pad {number}", first, line.number, "renumber one"))
        self.pad_lines[number] = line.number

    def _count(self, line: Line, what: str, more: int) -> None:
        self.counts[what] += more
        if self.counts[what] > LIMITS[what]:
            message = f"too many {what}: the limit is {LIMITS[what]:,} {what} in a shift"
            raise self.mistakes.refusal(line.number, message)

    def _check_pads_are_there(self) -> None:
        named = {(t.line, n) for t in self.trips if t for n in (t.origin, t.destination) if n}
        if "start" in self.settings:
            named.add((self.setting_lines["start"], self.settings["start"]))
        # A pad whose number is wrong was most likely meant to have the first free one.
        free = [number for number in PAD_NUMBERS if number not in self.pad_lines]
        missing = free[self.misnumbered_pads :]
        there = ", ".join(map(str, sorted(self.pad_lines)))
        spawned = (pad for pad in self.things if isinstance(pad, Pad) and pad.spawn)
        unnumbered = [pad.line for pad in spawned if pad.number is None and pad.stock is None]
        for line, number in sorted(named):
            if number in missing:
                fix = f"add `pad {number} X Y WIDTH`" + (
                    f", or use one of {there}" if there else ""
                )
                if unnumbered:
                    fix += f", or give the one on line {unnumbered[0]} `Deck.number={number}`"
                self.mistakes.add(line, f"there is no pad {number}: {fix}")


def _cast(name: str, trips: tuple[Trip, ...], library: "Library") -> tuple[Passenger, ...]:
    """Where the file does not say who, ordinary passengers take turns: the same in each flight."""
    ordinary = [passenger for passenger in library.passengers if passenger.is_ordinary]
    ordinary, first = ordinary or [library.usual_passenger], crc32(name.encode(errors="replace"))
    return tuple(
        library.passenger(trip.who) if trip.who else ordinary[(first + number) % len(ordinary)]
        for number, trip in enumerate(trips, start=1)
    )


def _twice(what: str, first: int, second: int, fix: str) -> str:
    return f"{what} is given twice, on line {first} and on line {second}: {fix}"
