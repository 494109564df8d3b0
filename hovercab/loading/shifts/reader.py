"""Reads a shift file whole, or says all that is wrong with it.

One mistake gives one message, so the reader remembers what a broken line was probably meant to
be: a mistyped pad is not also missing.
"""

import re
from pathlib import PurePath
from unicodedata import normalize

from msgspec.structs import replace

from components.places import Deck
from components.rules import Rule
from hovercab.loading.blueprints.parts import spelt
from hovercab.loading.blueprints.reader import fault_as_craft
from hovercab.loading.definitions import Definitions
from hovercab.loading.diagnostics import (
    ContentError,
    Diagnostic,
    Diagnostics,
    WordError,
    closest,
    given_twice,
    unknown,
)
from hovercab.loading.looks.themes import USUAL_THEME
from hovercab.loading.rules.checks import UNMADE
from hovercab.loading.rules.reader import read_rule
from hovercab.loading.shifts.checks.bounds import fault_of_gate, fault_of_pad
from hovercab.loading.shifts.checks.links import check_links
from hovercab.loading.shifts.checks.pad_numbers import PadNumbers
from hovercab.loading.shifts.checks.rules import check_shift_rules, rules_within
from hovercab.loading.shifts.checks.start import check_start
from hovercab.loading.shifts.description import Mover, Pad, Piece, Shift, Spawn, Trip
from hovercab.loading.shifts.grammar import FORMS, read_values
from hovercab.loading.shifts.labels import label_in, label_length, take_label
from hovercab.loading.shifts.limits import Tally
from hovercab.loading.shifts.parts import area_of
from hovercab.loading.shifts.settings import Settings
from hovercab.loading.shifts.spawns import as_pad, read_spawn
from hovercab.loading.shifts.stand_ins import StandIns
from hovercab.loading.shifts.things import MAKERS
from hovercab.loading.shifts.trips import check_order, check_rush, read_trips
from hovercab.loading.shifts.words import Line, cut, keyword_of

KEYWORDS = (*FORMS, "riders", "spawn", "when")
NUMBERED = ("pad", "lift")
WAITING_IN_A_RUSH = 3
_AS_HIDDEN = re.compile(r"^\s*+spawn\b.*\sas\s++hidden\b", re.IGNORECASE | re.MULTILINE)


def read_shift(text: str, library: Definitions, file: str = "shift.txt") -> Shift:
    """The shift in a text, or a ContentError. The library has what it names."""
    shift, mistakes = read_draft(text, library, file)
    if mistakes:
        raise ContentError(mistakes)
    return shift


def read_draft(text: str, library: Definitions, file: str) -> tuple[Shift, list[Diagnostic]]:
    """What the good lines make, and the mistakes. Past a limit, it is still a ContentError."""
    reader = _Reader(file, library)
    reader.hidden_is_taken |= bool(_AS_HIDDEN.search(text))
    for number, raw in enumerate(normalize("NFC", text).splitlines(), start=1):
        if keyword := keyword_of(raw):
            reader.read(cut_line(raw, number, keyword))
    return reader.finish(text), reader.mistakes.found


def cut_line(raw: str, number: int, keyword: str) -> Line:
    """Into words, and the text that a name, a sign or a rule has."""
    if keyword == "when":
        return Line(number=number, keyword=keyword, words=(), text=raw)
    line, form = cut(raw, number, keyword, None), FORMS.get(keyword)
    if form and form.text:
        return cut(
            raw, number, keyword, len(form.slots) and len(form.slots) + label_length(line.words)
        )
    return line


class _Reader:
    """Gathers the lines of one shift, and their mistakes."""

    def __init__(self, file: str, library: Definitions) -> None:
        self.mistakes, self.library = Diagnostics(file), library
        self.settings, self.numbers, self.tally = Settings(), PadNumbers(), Tally(self.mistakes)
        self.stand_ins = StandIns(library)
        self.things: list[Piece | Pad | Mover] = []
        self.trips: list[Trip | None] = []  # None for one that is mistyped
        self.spawns: list[Spawn] = []
        self.labels: dict[str, int] = {}  # their lines
        self.hidden_is_taken = spelt("hidden", library.kinds) is not None
        self.rules: list[Rule] = []
        self.rules_are_whole = True  # else names that a broken rule makes would seem to be missing

    @property
    def pads(self) -> tuple[Pad, ...]:
        return tuple(thing for thing in self.things if isinstance(thing, Pad))

    def read(self, line: Line) -> None:
        self.tally.count(line)
        with self.mistakes.on_line(line.number):
            if line.keyword == "riders":
                self._read_riders(line)
            elif line.keyword == "spawn":
                self._read_spawn(line)
            elif line.keyword == "when":
                self._read_rule(line)
            elif line.keyword not in FORMS:
                self._read_unknown(line)
            elif FORMS[line.keyword].once:
                self.settings.read(line, self.mistakes, self.library.names)
            else:
                self._read_thing(line)

    def finish(self, text: str) -> Shift:
        is_rush = "rush" in self.settings.values or "rush" in self.settings.broken
        (check_rush if is_rush else check_order)(self.trips, self.mistakes)
        self._drop_what_is_outside()
        self.numbers.check(self._numbers_used(), self.pads, self.mistakes)
        check_links(
            self.spawns,
            self.things,
            self.labels,
            self.numbers.lines,
            self.library.systems,
            self.mistakes,
        )
        shift = self._with_rules_checked(self._shift(text))
        if self.stand_ins.mistakes:
            raise ContentError(self.mistakes.found + self.stand_ins.mistakes)
        start_is_clear = not self.settings.broken & {"start", "craft"}
        if fault := fault_as_craft(shift.craft):
            self.mistakes.add(shift.lines.get("craft"), f"the craft cannot be flown, as {fault}")
        elif start_is_clear:
            for start in sorted({shift.start, *shift.starts} & {it.number for it in shift.pads}):
                check_start(replace(shift, start=start), self.mistakes)
        return shift

    def _read_thing(self, line: Line) -> None:
        values = None
        with self.mistakes.on_line(line.number):
            line, label, hidden = self._labelled(line)
            values = read_values(line, self.mistakes, self.library.names)
        if line.keyword in NUMBERED:
            self.numbers.claim(line.words[0] if line.words else "", line.number)
        if values is not None:
            thing = replace(MAKERS[line.keyword](line, *values), label=label, hidden=hidden)
            if label and isinstance(thing, Piece):
                self.tally.add(line, "labelled pieces of scenery", 1)
                self.tally.add(line, "square units of labelled scenery", area_of(thing))
            self.things.append(thing)

    def _labelled(self, line: Line) -> tuple[Line, str | None, bool]:
        label = label_in(line)
        if label and (first := self.labels.setdefault(label, line.number)) != line.number:
            raise WordError(given_twice(f"the label `{label}`", first, line.number, "rename one"))
        return take_label(line, hidden_is_taken=self.hidden_is_taken)

    def _read_rule(self, line: Line) -> None:
        were_whole, self.rules_are_whole = self.rules_are_whole, False
        rule = read_rule(line.text, self.library, self.mistakes.file, line.number)
        self.rules += [rule] if rule else []
        self.rules_are_whole = were_whole

    def _with_rules_checked(self, shift: Shift) -> Shift:
        draft = replace(shift, blueprints=self.stand_ins)
        rules = rules_within(draft, self.library)
        found = check_shift_rules(draft, rules, self.labels, self.library.systems, self.library)
        if not self.rules_are_whole or self.stand_ins.lacks_a_blueprint:
            found = [it for it in found if it.code != UNMADE]
        self.mistakes.found += [it for it in found if not it.warning]
        warnings = tuple(it for it in found if it.warning)
        if shift.cabs == 1 and shift.way != "together":
            message = f"`{shift.way}` takes several cabs: write `cabs 2 {shift.way}`, or no `cabs`"
            line = shift.lines["cabs"]
            warnings += (Diagnostic(file=shift.file, line=line, message=message, warning=True),)
        return replace(shift, all_rules=tuple(rule for rule, _ in rules), warnings=warnings)

    def _read_riders(self, line: Line) -> None:
        trips = read_trips(line, self.mistakes, self.library.names("passengers"))
        self.tally.add(line, "riders", len(trips))
        self.trips += trips

    def _read_spawn(self, line: Line) -> None:
        self.numbers.unknown += 1  # until it has been read, it may be a pad
        line, label, hidden = self._labelled(line)
        try:
            spawn = replace(read_spawn(line, self.library), label=label, hidden=hidden)
        except ContentError as error:  # in its blueprint
            self.mistakes.found[:] = dict.fromkeys(self.mistakes.found + error.mistakes)
            self.rules_are_whole = False  # it may have had some
            return
        pad = as_pad(spawn)
        self.numbers.unknown -= 1
        self.spawns.append(spawn)
        if pad:
            if pad.number:
                self.numbers.claim(str(pad.number), line.number)
            self.things.append(pad)

    def _read_unknown(self, line: Line) -> None:
        self.mistakes.add(line.number, unknown("keyword", line.keyword, KEYWORDS))
        meant = closest(line.keyword, KEYWORDS)
        if label := label_in(line):
            self.labels.setdefault(label, line.number)
        if meant == "when":
            self.rules_are_whole = False
        elif meant == "riders" or any(">" in word for word in line.words):
            self.trips.append(None)
        elif meant in FORMS and FORMS[meant].once:
            self.settings.broken.add(meant)
        elif line.words and meant in (*NUMBERED, None):
            self.numbers.guess(line.words[0])

    def _drop_what_is_outside(self) -> None:
        size = self.settings.size
        gate = self.settings.values.get("gate")
        if gate and (fault := fault_of_gate(gate, size)):
            self.mistakes.add(self.settings.lines["gate"], fault, "gate_wrong")
            del self.settings.values["gate"]
        for pad in self.pads:
            if fault := fault_of_pad(pad, size):
                self.mistakes.add(pad.line, fault, "pad_outside")
                self.things.remove(pad)

    def _numbers_used(self) -> set[tuple[int, int]]:
        trips = filter(None, self.trips)
        used = {(trip.line, n) for trip in trips for n in (trip.origin, trip.destination) if n}
        if start := self.settings.values.get("start"):
            starts = self.settings.values.get("starts", (start,))
            used |= {(self.settings.lines["start"], number) for number in starts}
        return used

    def _shift(self, text: str) -> Shift:
        given = dict(self.settings.values)
        library = self.library
        file = self.mistakes.file
        name = given.pop("name", normalize("NFC", PurePath(file).stem))
        trips = tuple(filter(None, self.trips))
        given.pop("size", None)
        if "rush" in given:
            given.setdefault("waiting", WAITING_IN_A_RUSH)
        pieces = [thing for thing in self.things if isinstance(thing, Piece)]
        there = self.numbers.lines.keys() - {pad.number for pad in self.pads if pad.hidden}
        return Shift(
            file=file,
            text=text,
            name=name,
            width=self.settings.size[0],
            height=self.settings.size[1],
            craft=self.stand_ins.blueprint(given.pop("craft", "cab")),
            theme=self.stand_ins.theme(given.pop("theme", USUAL_THEME)),
            code=library.code,
            blueprints=library.parts,
            check_voice=library.check_voice,
            start=given.pop("start", min(there or self.numbers.lines, default=1)),
            scenery=tuple(piece for piece in pieces if not piece.label),
            props=tuple(piece for piece in pieces if piece.label),
            rules=tuple(self.rules),
            pads=self.pads,
            movers=tuple(thing for thing in self.things if isinstance(thing, Mover)),
            spawns=tuple(spawn for spawn in self.spawns if not spawn.blueprint.find(Deck)),
            trips=trips,
            cast=self.stand_ins.cast(name, trips),
            lines=self.settings.lines,
            **given,
        )
