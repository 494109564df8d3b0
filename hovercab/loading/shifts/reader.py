"""Reads a shift file whole, or says all that is wrong with it.

One mistake gives one message, so the reader remembers what a broken line was probably meant to
be: a mistyped pad is not also missing.
"""

from collections import Counter
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

from hovercab.loading.blueprints import Blueprint
from hovercab.loading.mistakes import Mistakes, closest, unknown
from hovercab.loading.numbers import WordError
from hovercab.loading.shifts.description import Mover, Pad, Piece, Shift, Trip
from hovercab.loading.shifts.grammar import FORMS, PAD_NUMBERS, read_pad_number, read_values
from hovercab.loading.shifts.start import check_start
from hovercab.loading.shifts.things import MAKERS, check_gate
from hovercab.loading.shifts.trips import check_order, read_trips
from hovercab.loading.shifts.words import Line, cut, keyword_of
from hovercab.loading.text import read_text

KEYWORDS = (*FORMS, "riders")
LIMITS = {
    "shapes": 5000,
    "corners": 20_000,
    "decorations": 5000,
    "fuel pads": 200,
    "movers": 200,
    "riders": 200,
}
_COUNTS_AS = {
    **dict.fromkeys(("block", "poly", "oval", "beam", "sign"), "shapes"),
    "deco": "decorations",
    "fuel": "fuel pads",
    "mover": "movers",
}
_NUMBERED = ("pad", "lift")


def load_shift(path: Path, craft: Blueprint) -> Shift:
    return read_shift(read_text(path), craft, str(path))


def read_shift(text: str, craft: Blueprint, file: str = "shift.txt") -> Shift:
    """The shift in a text, or a ContentError. `craft` must fit on its start pad."""
    reader = _Reader(file)
    for number, raw in enumerate(text.splitlines(), start=1):
        reader.read(raw, number)
    return reader.finish(craft)


class _Reader:
    def __init__(self, file: str) -> None:
        self.mistakes = Mistakes(file)
        self.settings: dict[str, Any] = {"name": PurePath(file).stem}
        self.setting_lines: dict[str, int] = {}
        self.things: list[Piece | Pad | Mover] = []
        self.trips: list[Trip | None] = []
        self.counts: Counter[str] = Counter()
        self.pad_lines: dict[int, int] = {}  # by number, broken lines too
        self.misnumbered_pads = 0
        self.start_is_unclear = False

    def read(self, raw: str, number: int) -> None:
        keyword = keyword_of(raw)
        if keyword is None:
            return
        form = FORMS.get(keyword)
        line = cut(raw, number, keyword, len(form.slots) if form and form.text else None)
        if keyword == "riders":
            trips = read_trips(line, self.mistakes)
            self._count(line, "riders", len(trips))
            self.trips += trips
        elif form is None:
            self._read_unknown(line)
        else:
            try:
                self._read_setting(line) if form.once else self._read_thing(line)
            except WordError as error:
                self.mistakes.add(number, str(error))

    def finish(self, craft: Blueprint) -> Shift:
        check_order(self.trips, self.mistakes)
        self._check_pads_are_there()
        shift = Shift(
            **{"start": min(self.pad_lines, default=1), **self.settings},
            file=self.mistakes.file,
            scenery=tuple(thing for thing in self.things if isinstance(thing, Piece)),
            pads=tuple(thing for thing in self.things if isinstance(thing, Pad)),
            movers=tuple(thing for thing in self.things if isinstance(thing, Mover)),
            trips=tuple(filter(None, self.trips)),
            lines=self.setting_lines,
        )
        if not self.start_is_unclear and any(pad.number == shift.start for pad in shift.pads):
            check_start(shift, craft, self.mistakes)
        self.mistakes.raise_any()
        return shift

    def _read_unknown(self, line: Line) -> None:
        self.mistakes.add(line.number, unknown("keyword", line.keyword, KEYWORDS))
        meant = closest(line.keyword, KEYWORDS)
        if meant == "riders" or any(">" in word for word in line.words):
            self.trips.append(None)
        elif meant == "start":
            self.start_is_unclear = True
        elif line.words and meant in (*_NUMBERED, None):
            with suppress(WordError):
                self.pad_lines.setdefault(read_pad_number(line.words[0]), 0)

    def _read_setting(self, line: Line) -> None:
        keyword = line.keyword
        if first := self.setting_lines.get(keyword):
            raise WordError(_twice(f"`{keyword}`", first, line.number, "remove one"))
        self.setting_lines[keyword] = line.number
        values = read_values(line, self.mistakes)
        match keyword, values:
            case _, None:
                self.start_is_unclear |= keyword == "start"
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
        values = read_values(line, self.mistakes)
        if line.keyword in _NUMBERED:
            self._claim_number(line)
        if values is not None:
            self.things.append(MAKERS[line.keyword](line, *values))

    def _claim_number(self, line: Line) -> None:
        try:
            number = read_pad_number(line.words[0] if line.words else "")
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
        for line, number in sorted(named):
            if number in missing:
                fix = f"add `pad {number} X Y WIDTH`" + (
                    f", or use one of {there}" if there else ""
                )
                self.mistakes.add(line, f"there is no pad {number}: {fix}")


def _twice(what: str, first: int, second: int, fix: str) -> str:
    return f"{what} is given twice, on line {first} and on line {second}: {fix}"
